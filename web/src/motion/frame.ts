// One whole picture. The screen and the video both come from here, and it depends on nothing but its arguments.
import { type Envelope, envelopeOf } from "./envelope";
import { drawFlags } from "./flags";
import { type Box, figure, type Look, type Pen, stroke, widthOf, write } from "./look";
import type { Recording, Reel } from "./reel";
import { drawSchematic, type Shot } from "./schematic";
import type { Space } from "./space/space";
import { drawTraces } from "./traces";

/** In radians. The azimuth is zero from the side that has the front on the right. */
export interface Orbit {
  azimuth: number;
  elevation: number;
}

export const CAMERAS = {
  "3/4": { azimuth: 0.68, elevation: 0.22 },
  Side: { azimuth: 0, elevation: 0 },
  Behind: { azimuth: -Math.PI / 2, elevation: 0 },
} satisfies Record<string, Orbit>;

export interface Scene {
  reel: Reel;
  shown: Recording[];
  /** With none, it is the Model view. */
  space?: Space;
  orbit: Orbit;
  gain?: number;
  title: string;
  isStale: boolean;
}

const SIDE = 16;
// A readout that stays this much smaller than another, as heave does in pure roll, is zero.
const ROUNDOFF = 1e-12;

export function drawFrame(pen: Pen, scene: Scene, time: number, look: Look, box: Box): void {
  const { reel, shown } = scene;
  const envelope = envelopeOf(reel, scene.gain);
  pen.lineJoin = pen.lineCap = "round";
  pen.fillStyle = look.paper;
  pen.fillRect(box.x, box.y, box.width, box.height);
  const columns = shown.length < 4 ? shown.length : Math.ceil(Math.sqrt(shown.length));
  const rows = Math.ceil(shown.length / columns);
  const [width, height] = [box.width / columns, (box.height - 26) / rows];
  shown.forEach((recording, index) => {
    const [x, y] = [box.x + width * (index % columns), box.y + height * Math.floor(index / columns)];
    pen.save();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    drawPane(pen, scene, { recording, time, envelope, look, box: { x, y, width, height } });
    pen.restore();
    pen.fillStyle = look.line;
    if (index % columns) pen.fillRect(x, y + 8, 1, height - 16);
  });
  const small = { color: look.softInk, size: 11, room: box.width - 2 * SIDE };
  write(pen, notes(scene, envelope), box.x + SIDE, box.y + box.height - 14, small);
}

function notes({ reel, space }: Scene, { gain }: Envelope): string {
  const { note, spatial } = reel.recordings[0].take;
  const isTilted =
    gain !== 1 && reel.recordings[0].take.shapes.some(({ kind }) => kind === "body" || kind === "plate");
  return [
    reel.follows_road && "The picture follows the road's mean height.",
    space && spatial ? spatial.note : note,
    isTilted && "The drawn angle follows the scale; the readouts are true.",
    reel.stride > 1 && `One sample in ${reel.stride} is shown.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function drawPane(pen: Pen, { reel, space, orbit }: Scene, shot: Shot): void {
  const { recording, look, box } = shot;
  const [top, strip] = [recording.take.name ? 72 : 50, box.height > 300 ? 96 : 0];
  const picture = { ...box, y: box.y + top, height: Math.max(box.height - top - strip, 1) };
  const view = { ...shot, box: picture };
  const scale = space && recording.take.spatial ? space.draw(pen, view, orbit) : drawSchematic(pen, view);
  drawScale(pen, view, scale);
  const inner = { x: box.x + SIDE, width: box.width - 2 * SIDE };
  drawFlags(pen, { ...shot, box: { ...picture, ...inner } });
  if (strip)
    drawTraces(pen, { ...shot, box: { ...inner, y: box.y + box.height - strip, height: strip } }, reel);
  write(pen, nameOf(recording), inner.x, box.y + 17, {
    color: look.ink,
    size: 13,
    weight: 600,
    room: inner.width,
  });

  drawReadouts(pen, shot, { ...inner, y: box.y + top - 42, height: 42 });
}

/** As many as fit. Their places do not depend on the time, and so hold still. */
function drawReadouts(pen: Pen, { recording, envelope, time, look }: Shot, box: Box): void {
  const readouts = readoutsAt(recording, envelope, time);
  const [size, least, gap] = box.width < 124 * readouts.length ? [10, 74, 12] : [11, 100, 24];
  let x = box.x;
  for (const { label, text, longest } of readouts) {
    const room = box.x + box.width - x;
    if (room < least) return;
    const width = write(pen, label, x, box.y + 9, { color: look.softInk, size, room });
    const digits = { color: look.ink, size: 1.3 * size, weight: 500 };
    write(pen, text, x, box.y + 27, digits);
    x += Math.max(width, least, widthOf(pen, longest, digits)) + gap;
  }
}

export function nameOf({ take: { name } }: Recording): string {
  return name === "baseline" ? "Baseline" : name && `Variant ${name}`;
}

/** Always the physical values, whatever the scale. */
export function readoutsAt(recording: Recording, envelope: Envelope, time: number) {
  const read = recording.at(time);
  const roundoff = ROUNDOFF * Math.max(...envelope.readouts);
  return recording.take.readouts.map(({ label, unit, factor, track }, index) => {
    const largest = envelope.readouts[index] ?? 0;
    const said = (value: number) =>
      `${largest > roundoff ? figure(value, largest) : figure(0, 0)} ${unit}`.trim();
    return { label, text: said(factor * read(track)), longest: said(-largest) };
  });
}

/** The factor, and a bar for it if the view has `scale` pixels per meter all over. */
function drawScale(pen: Pen, { envelope, look, box }: Shot, scale: number | undefined): void {
  if (!envelope.isAmplified) return;
  const [x, y] = [box.x + box.width - SIDE, box.y + 10];
  const small = { color: look.softInk, size: 11, align: "right" } as const;
  write(pen, `Vertical motion ×${envelope.gain}`, x, y, { ...small, color: look.ink, weight: 600 });
  if (!scale) return;
  const longest = 44 / (scale * envelope.gain);
  const decade = 10 ** Math.floor(Math.log10(longest));
  const meters = decade * ([5, 2].find((round) => round * decade <= longest) ?? 1);
  const [top, bottom] = [y + 14, y + 14 + meters * scale * envelope.gain];
  stroke(pen, look.softInk, 1.25, [
    [x - 6, top],
    [x, top],
    [x, bottom],
    [x - 6, bottom],
  ]);
  const [value, unit] = meters < 1 ? [1000 * meters, "mm"] : [meters, "m"];
  write(pen, `${Number(value.toPrecision(1))} ${unit}`, x - 10, (top + bottom) / 2, small);
}
