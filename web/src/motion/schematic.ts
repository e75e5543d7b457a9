// The Model view.
import type { Drawn, Place } from "../api/wire";
import type { Envelope } from "./envelope";
import { isOn } from "./flags";
import { type Box, curveColor, type Look, type Pen, stroke, write } from "./look";
import type { Read, Recording } from "./reel";
import { drawPlate, SYMBOLS } from "./symbols";

/** What a view needs to draw one recording. */
export interface Shot {
  recording: Recording;
  time: number;
  envelope: Envelope;
  look: Look;
  box: Box;
}

/** Shares of the envelope's unit. */
const SIZES: Partial<Record<Drawn["kind"], number>> = {
  mass: 1,
  ball: 0.5,
  circle: 1,
  pivot: 0.2,
  spring: 0.35,
  damper: 0.35,
  body: 0.6,
};
const TRAIL_SECONDS = 1.5;
const TRAIL_POINTS = 150;

/** Gives the pixels per meter. */
export function drawSchematic(pen: Pen, { recording, time, envelope, look, box }: Shot): number {
  const { x, y, gain, unit } = envelope;
  const margin = recording.take.shapes.some(({ kind, size }) => kind in SIZES && size === null) ? unit : 0;
  const scale = Math.min(
    Math.max(box.width - 48, 1) / (x[1] - x[0] + margin || unit),
    Math.max(box.height - 56, 1) / (y[1] - y[0] + margin / 2 || unit),
  );
  const onScreen = (read: Read, place: Place): [number, number] => [
    box.x + box.width / 2 + scale * (read(place.x) - (x[0] + x[1]) / 2),
    box.y + box.height / 2 - 6 - scale * (read(place.y) + gain * read(place.lift) - (y[0] + y[1]) / 2),
  ];
  const [read, first] = [recording.at(time), recording.at(0)];
  // In a small pane, lines are thinner.
  const fine = Math.min(Math.max(box.width / 760, 0.65), 1);
  const labels: (() => void)[] = [];
  for (const shape of recording.take.shapes) {
    const { kind, start, end } = shape;
    const [from, to] = [onScreen(read, start), onScreen(read, end)];
    const size = scale * (shape.size === null ? unit * (SIZES[kind] ?? 0) : Math.abs(read(shape.size)));
    if (![...from, ...to, size].every(Number.isFinite)) continue;
    const color = shape.color === null ? undefined : curveColor(look, shape.color);
    const isLit = isOn(read, shape.lit);
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const length = Math.hypot(dx, dy);
    pen.save();
    if (kind === "trail") {
      const before = (step: number) => Math.max(0, time - (TRAIL_SECONDS * step) / TRAIL_POINTS);
      const path = Array.from({ length: TRAIL_POINTS }, (_, step) =>
        onScreen(recording.at(before(step)), start),
      );
      pen.globalAlpha = 0.4;
      stroke(pen, color ?? curveColor(look, 0), 1.5, path);
    } else if (kind === "plate") {
      drawPlate(pen, look, [from, ...shape.via.map((place) => onScreen(read, place)), to], size);
    } else if (kind === "stop") {
      // It keeps its direction, and some length, however far the scale would take its tip.
      const rest = scale * (first(start.y) - first(end.y));
      pen.translate(...from);
      pen.rotate((Math.sign(rest) * Math.PI) / 2);
      const reach = Math.max(dy / rest, 0.2) * Math.abs(rest);
      SYMBOLS.stop(pen, look, { length: reach, size, rest, color, isLit });
    } else if (kind !== "label") {
      const rest = scale * Math.hypot(first(end.x) - first(start.x), first(end.y) - first(start.y));
      pen.translate(...from);
      pen.rotate(Math.atan2(dy, dx));
      pen.scale(fine, fine);
      SYMBOLS[kind](pen, look, {
        length: length / fine,
        size: size / fine,
        rest: (rest || length) / fine,
        color,
        isLit,
      });
    }
    pen.restore();
    const [labelX, labelY] = labelPlace(kind, from, to, size);
    const lettering = {
      color: color ?? look.softInk,
      align: "center",
      weight: 500,
      size: 8 + 4 * fine,
    } as const;
    if (shape.label) labels.push(() => write(pen, shape.label, labelX, labelY, lettering));
  }
  for (const label of labels) label();
  return scale;
}

function labelPlace(kind: Drawn["kind"], from: [number, number], to: [number, number], size: number) {
  const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const beyond = 14 / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1);
  const places: Partial<Record<Drawn["kind"], [number, number]>> = {
    mass: [x, y],
    label: [x, y],
    ground: [x, y + 22],
    body: [x, y - 0.52 * size],
    arrow: [to[0] + beyond * (to[0] - from[0]), to[1] + beyond * (to[1] - from[1])],
  };
  return places[kind] ?? [x, y - size / 2 - 12];
}
