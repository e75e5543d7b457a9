// Video: each frame is drawn for its own time and handed to the encoder, however long that takes.
import {
  BufferTarget,
  CanvasSource,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  WebMOutputFormat,
} from "mediabunny";
import { drawFrame, type Scene } from "./frame";
import { LOOKS, moment, type Pen, write } from "./look";

export interface Film {
  format: "mp4" | "webm";
  height: number;
  fps: number;
  speed: number;
}

const MOST_FRAMES = 18_000;
// Every size is this one picture, scaled.
const [WIDTH, HEIGHT, HEADER, WARNING] = [1024, 576, 54, 20];

/** Yields its progress after each frame. Leaving it early drops all that was encoded. */
export async function* filming(
  scene: Scene,
  film: Film,
): AsyncGenerator<{ done: number; total: number }, Blob> {
  const { format, height, fps, speed } = film;
  const total = Math.floor((scene.reel.duration / speed) * fps + 1e-6) + 1;
  if (total - 1 > MOST_FRAMES) {
    const problem = `the video would have ${total} frames, past the limit of ${MOST_FRAMES}`;
    throw new Error(`${problem}. Raise the speed, or lower the frame rate.`);
  }
  const [width, codec] = [(height * WIDTH) / HEIGHT, format === "mp4" ? "avc" : "vp9"] as const;
  if (!(await canEncodeVideo(codec, { width, height, quality: QUALITY_HIGH }))) {
    const [name, other] = format === "mp4" ? ["H.264", "WebM"] : ["VP9", "MP4"];
    throw new Error(`this browser cannot encode ${name}. Choose ${other}, or use a recent Chrome or Edge.`);
  }
  await document.fonts.load("12px Inter");
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as Pen;
  pen.scale(width / WIDTH, height / HEIGHT);
  const container =
    format === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format: container, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, quality: QUALITY_HIGH });
  output.addVideoTrack(source, { frameRate: fps });
  output.setMetadataTags({ title: scene.title, creationTime: null });
  try {
    await output.start();
    for (let index = 0; index < total; index++) {
      drawTitled(pen, scene, (index / fps) * speed, speed);
      if (scene.space?.isLost)
        throw new Error("the browser withdrew WebGL. Try again, or use the Model view.");
      await source.add(index / fps, 1 / fps);
      yield { done: index + 1, total };
    }
    await output.finalize();
    return new Blob([output.target.buffer as ArrayBuffer], { type: container.mimeType });
  } finally {
    if (output.state === "started") await output.cancel();
  }
}

function drawTitled(pen: Pen, scene: Scene, time: number, speed: number): void {
  const look = LOOKS.light;
  pen.fillStyle = look.paper;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const [first, ...others] = scene.reel.warnings;
  const top = HEADER + (first ? WARNING : 0);
  drawFrame(pen, scene, time, look, { x: 0, y: top, width: WIDTH, height: HEIGHT - top });
  if (first) {
    const words = `${others.length ? `Warning 1 of ${others.length + 1}` : "Warning"}: ${first}`;
    write(pen, words, 16, HEADER + WARNING / 2 + 2, { color: look.caution, size: 11.5, room: WIDTH - 32 });
  }
  const room = WIDTH - (scene.isStale ? 360 : 170);
  write(pen, scene.title, 16, 20, { color: look.ink, size: 17, weight: 600, room });
  write(pen, scene.reel.subtitle, 16, 40, { color: look.softInk, size: 11.5, room });
  write(pen, `${moment(time, scene.reel.duration)} s`, WIDTH - 16, 20, {
    color: look.ink,
    size: 17,
    weight: 600,
    align: "right",
  });
  write(pen, `Speed ${speed}×`, WIDTH - 16, 40, { color: look.softInk, size: 11.5, align: "right" });
  pen.fillStyle = look.line;
  pen.fillRect(16, HEADER - 1, WIDTH - 32, 1);
  if (!scene.isStale) return;
  pen.beginPath();
  pen.roundRect(WIDTH - 334, 15, 204, 24, 12);
  pen.fillStyle = look.caution;
  pen.fill();
  write(pen, "Stale: the study has changed", WIDTH - 232, 27, {
    color: look.paper,
    weight: 600,
    align: "center",
  });
}
