import { effect, signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { theme } from "../state/theme";
import { time } from "./clock";
import { envelopeOf } from "./envelope";
import { flagsAt } from "./flags";
import { CAMERAS, drawFrame, nameOf, type Orbit, readoutsAt, type Scene } from "./frame";
import { LOOKS, type Pen } from "./look";

export const orbit = signal<Orbit>(CAMERAS["3/4"]);

const RADIANS_PER_PIXEL = 0.008;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-20, 0],
  ArrowRight: [20, 0],
  ArrowUp: [0, -20],
  ArrowDown: [0, 20],
};

function turn(right: number, down: number): void {
  const { azimuth, elevation } = orbit.value;
  orbit.value = {
    azimuth: azimuth - right * RADIANS_PER_PIXEL,
    elevation: Math.min(Math.max(elevation + down * RADIANS_PER_PIXEL, 0.02), 1.4),
  };
}

export function Screen({ scene }: { scene: Scene }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) size.value = { width: entry.contentRect.width, height: entry.contentRect.height };
    });
    observer.observe(canvas.current as HTMLCanvasElement);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(
    () =>
      effect(() => {
        const [element, { width, height }] = [canvas.current, size.value];
        if (!element || !width || !height) return;
        element.width = Math.round(width * devicePixelRatio);
        element.height = Math.round(height * devicePixelRatio);
        const pen = element.getContext("2d") as Pen;
        pen.scale(devicePixelRatio, devicePixelRatio);
        drawFrame(pen, scene, time.value, LOOKS[theme.value], { x: 0, y: 0, width, height });
      }),
    [scene],
  );
  const canOrbit = scene.space !== undefined;
  return (
    <div class="screen">
      <canvas
        ref={canvas}
        class={canOrbit ? "orbits" : undefined}
        tabIndex={canOrbit ? 0 : undefined}
        aria-label={canOrbit ? "Vehicle view. Drag, or press the arrow keys, to orbit." : "Model view"}
        onPointerDown={(event) => canOrbit && event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={(event) => {
          const isHeld = event.currentTarget.hasPointerCapture(event.pointerId);
          if (isHeld && (event.movementX || event.movementY)) turn(event.movementX, event.movementY);
        }}
        onKeyDown={(event) => {
          const step = ARROWS[event.key];
          if (canOrbit && step) turn(...step);
        }}
      />
      <Readouts scene={scene} />
    </div>
  );
}

/** What the canvas says, for a screen reader. */
function Readouts({ scene }: { scene: Scene }) {
  const envelope = envelopeOf(scene.reel, scene.gain);
  return (
    <ul class="unseen" aria-label="Readouts">
      {envelope.isAmplified && <li>Vertical motion ×{envelope.gain}</li>}
      {scene.shown.flatMap((recording) =>
        readoutsAt(recording, envelope, time.value).map(({ label, text }) => (
          <li key={`${recording.take.name} ${label}`}>{`${nameOf(recording)} ${label}: ${text}`.trim()}</li>
        )),
      )}
      {scene.shown.flatMap((recording) =>
        flagsAt(recording, recording.at(time.value)).map(({ text, row }) => (
          <li key={`${recording.take.name} ${row}`}>{`${nameOf(recording)} ${text}`.trim()}</li>
        )),
      )}
    </ul>
  );
}
