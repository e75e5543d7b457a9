// How each kind of shape is drawn, in pixels, from the origin along +x for `length`.
import type { Drawn } from "../api/wire";
import { type Look, type Pen, stroke } from "./look";

export interface Symbol {
  length: number;
  size: number;
  /** Of a tire: its length when it is not deflected. */
  rest: number;
  color: string | undefined;
  isLit: boolean;
}

type Line = [number, number][];

function outlined(pen: Pen, fill: string, edge: string): void {
  pen.fillStyle = fill;
  pen.fill();
  pen.strokeStyle = edge;
  pen.lineWidth = 1.75;
  pen.stroke();
}

function disc(pen: Pen, x: number, radius: number, fill: string, edge: string): void {
  pen.beginPath();
  pen.arc(x, 0, radius, 0, 2 * Math.PI);
  outlined(pen, fill, edge);
}

/** A helix from the side: the far half of each turn is paler. */
function coil(pen: Pen, look: Look, length: number, size: number, turns: number): void {
  const lead = Math.min(0.15 * length, 0.9 * size);
  const pitch = (length - 2 * lead) / (2 * turns);
  const along = (half: number) => lead + pitch * Math.min(Math.max(half - 0.5, 0), 2 * turns);
  const across = (half: number) => (half < 1 || half > 2 * turns ? 0 : half % 2 ? size / 2 : -size / 2);
  const halves: Line[] = Array.from({ length: 2 * turns + 1 }, (_, half) => [
    [along(half), across(half)],
    [along(half + 1), across(half + 1)],
  ]);
  const weight = Math.min(Math.max(size / 10, 1.25), 3);
  stroke(pen, look.quiet, weight, ...halves.filter((_, half) => half % 2));
  stroke(pen, look.ink, weight, ...halves.filter((_, half) => half % 2 === 0));
  stroke(pen, look.ink, weight, rod(0, lead), rod(length - lead, length));
}

const rod = (from: number, to: number, across = 0): Line => [
  [from, across],
  [to, across],
];

const bar = (at: number, half: number): Line => [
  [at, -half],
  [at, half],
];

/** A slab from above, in the picture's own pixels. What is behind it shows through. */
export function drawPlate(pen: Pen, look: Look, outline: Line, thickness: number): void {
  const [first, last] = [outline[0], outline.at(-1)] as Line as [[number, number], [number, number]];
  const edge: Line = [first, last, [last[0], last[1] + thickness], [first[0], first[1] + thickness]];
  for (const face of [outline, edge]) {
    pen.beginPath();
    for (const [x, y] of face) pen.lineTo(x, y);
    pen.closePath();
    outlined(pen, `${look.wash}${face === edge ? "" : "b0"}`, look.ink);
  }
}

export const SYMBOLS: Record<
  Exclude<Drawn["kind"], "trail" | "label" | "plate">,
  (pen: Pen, look: Look, symbol: Symbol) => void
> = {
  mass(pen, look, { size, color }) {
    pen.beginPath();
    pen.roundRect(-size / 2, -size / 4, size, size / 2, Math.min(size / 14, 6));
    outlined(pen, look.wash, color ?? look.ink);
  },
  ball: (pen, look, { size, color }) => disc(pen, 0, size / 2, color ?? (look.curves[0] as string), look.ink),
  circle(pen, look, { size, color }) {
    disc(pen, 0, size / 2, "transparent", color ?? look.ink);
  },
  pivot: (pen, look, { size }) => disc(pen, 0, size / 2, look.paper, look.ink),
  pin: (pen, look, { size }) => disc(pen, 0, size / 2, look.pin, look.pin),
  stop(pen, look, { length, size, isLit }) {
    pen.beginPath();
    pen.moveTo(0, -size / 2);
    pen.arcTo(length, -0.3 * size, length, 0, Math.min(0.2 * size, length));
    pen.arcTo(length, 0.3 * size, 0, size / 2, Math.min(0.2 * size, length));
    pen.lineTo(0, size / 2);
    pen.closePath();
    outlined(pen, isLit ? look.alarm : look.quiet, isLit ? look.alarm : look.ink);
  },
  link: (pen, look, { length, color }) => stroke(pen, color ?? look.ink, 3, rod(0, length)),
  line(pen, look, { length }) {
    pen.setLineDash([4, 5]);
    stroke(pen, look.quiet, 1, rod(0, length));
  },
  arrow(pen, look, { length, color = look.ink }) {
    const head = Math.min(12, length);
    stroke(pen, color, 2.5, rod(0, length - head));
    pen.beginPath();
    for (const [x, y] of [...bar(length - head, 0.4 * head), [length, 0]] as Line) pen.lineTo(x, y);
    outlined(pen, color, color);
  },
  spring: (pen, look, { length, size }) => coil(pen, look, length, size, 6),
  damper(pen, look, { length, size, rest }) {
    // The cylinder and the rod keep their lengths for as long as they fit.
    const reach = Math.min(Math.max(rest, length / 1.35), length / 0.68);
    const [bottom, mouth, piston, half] = [0.08 * reach, 0.66 * reach, length - 0.6 * reach, 0.36 * size];
    pen.fillStyle = look.floor;
    pen.fillRect(bottom, -half, mouth - bottom, 2 * half);
    const cylinder = [rod(bottom, mouth, -half), rod(bottom, mouth, half), bar(bottom, half)];
    stroke(pen, look.ink, 2, rod(0, bottom), rod(piston, length), ...cylinder);
    stroke(pen, look.ink, 3.5, bar(piston, 0.6 * half));
  },
  tire(pen, look, { length, rest }) {
    // The half toward the road flattens or stretches by the deflection.
    const wall = 0.22 * rest;
    const radius = rest - wall / 2;
    pen.beginPath();
    pen.arc(0, 0, radius, Math.PI / 2, -Math.PI / 2);
    pen.ellipse(0, 0, Math.max(length - wall / 2, 0), radius, 0, -Math.PI / 2, Math.PI / 2);
    pen.strokeStyle = look.rubber;
    pen.lineWidth = wall;
    pen.stroke();
    pen.translate(0.25 * rest, 0);
    coil(pen, look, Math.max(length - wall - 0.25 * rest, 0), 0.4 * rest, 3);
  },
  body(pen, look, { length, size }) {
    // It rests on its two points, and tapers toward the second, which is its front.
    const [tail, nose] = [-1.7 * size, length + 1.9 * size];
    const corners: [number, number, number][] = [
      [nose, 0.15 * size, 0.15],
      [nose, -0.55 * size, 0.35],
      [0.8 * length, -0.85 * size, 0.3],
      [tail, -0.85 * size, 0.25],
      [tail, 0.15 * size, 0.15],
      [nose, 0.15 * size, 0],
    ];
    pen.beginPath();
    pen.moveTo(length / 2, 0.15 * size);
    corners.forEach(([x, y, radius], index) => {
      const next = corners[index + 1];
      if (next) pen.arcTo(x, y, next[0], next[1], radius * size);
    });
    pen.closePath();
    outlined(pen, look.wash, look.ink);
    for (const x of [0, length]) disc(pen, x, 0.07 * size, look.pin, look.pin);
  },
  ground(pen, look, { length, isLit }) {
    pen.fillStyle = look.vacant;
    if (isLit) pen.fillRect(0, 0, length, 9);
    const hatches = Array.from({ length: Math.min(Math.floor(length / 9), 500) }, (_, index): Line => {
      const x = 9 * (index + 1);
      return [
        [x, 0],
        [x - 8, 9],
      ];
    });
    stroke(pen, look.quiet, 1, ...hatches);
    stroke(pen, look.ink, 2, rod(0, length));
  },
};
