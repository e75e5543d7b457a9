// What goes inside a plot's frame. Each curve has an x of its own, which uPlot's series cannot have.
import type { Label, Mark } from "../api/wire";
import { at, type Line } from "./data";
import { curveVariable, DASHES, heat, MARK_DASHES, themed } from "./palette";
import { Pen } from "./pen";

/** `x` and `y` take a value to a canvas pixel, or to NaN if the axis cannot show it. */
export interface Canvas {
  context: CanvasRenderingContext2D;
  box: { left: number; top: number; width: number; height: number };
  ratio: number;
  x(value: number): number;
  y(value: number): number;
}

const FILL_OPACITY = 0.28;
const MOST_FULL_MARKS = 24;
const TICK = 4;
const GHOST_OPACITY = 0.35;
// A line this many times as long as its plot is wide is a band, in which dashes cost much and show nothing.
const DENSE = 30;
const BAND_OPACITY = 0.65;

export function paintLine(canvas: Canvas, line: Line, isGhost: boolean): void {
  const { context, ratio, box } = canvas;
  const color = themed(curveVariable(line.color));
  const radius = line.style.endsWith("points") ? pointRadius(line.x.length) * ratio : 0;
  const [path, points] = [new Path2D(), new Path2D()];
  const pen = new Pen(path);
  let [lastY, climb] = [Number.NaN, 0];
  for (let index = 0; index < line.x.length; index++) {
    const x = canvas.x(at(line.x, index));
    const y = canvas.y(at(line.y, index));
    const isGap = Number.isNaN(x + y);
    if (isGap) pen.lift();
    else pen.to(x, y);
    climb += Math.abs(y - lastY) || 0;
    if (!isGap && radius) {
      points.moveTo(x + radius, y);
      points.arc(x, y, radius, 0, 2 * Math.PI);
    }
    lastY = isGap ? Number.NaN : y;
  }
  pen.lift();
  const isDense = climb > DENSE * box.width;
  context.globalAlpha = isGhost ? GHOST_OPACITY : isDense ? BAND_OPACITY : 1;
  context.strokeStyle = context.fillStyle = color;
  context.lineWidth = isDense ? 1 : 1.5 * ratio;
  context.lineJoin = "bevel";
  context.setLineDash(isDense ? [] : (DASHES[line.style] ?? []).map((length) => length * ratio));
  if (line.style !== "points") context.stroke(path);
  if (radius && line.x.length === 1) {
    context.strokeStyle = themed("--paper");
    context.lineWidth = 3 * ratio;
    context.stroke(points);
  }
  if (radius) context.fill(points);
}

/** A lone point must be found among many. */
const pointRadius = (count: number) => (count === 1 ? 4.5 : count > 200 ? 1.5 : 2.75);

export function paintBand(canvas: Canvas, [low, high]: [Line, Line]): void {
  const corner = (line: Line, index: number) =>
    [canvas.x(at(line.x, index)), canvas.y(at(line.y, index))] as const;
  const known = [...low.x.keys()].filter(
    (index) => ![...corner(low, index), ...corner(high, index)].some(Number.isNaN),
  );
  const path = new Path2D();
  for (const index of known) path.lineTo(...corner(low, index));
  for (const index of known.toReversed()) path.lineTo(...corner(high, index));
  canvas.context.globalAlpha = FILL_OPACITY;
  canvas.context.fillStyle = themed(curveVariable(low.color));
  canvas.context.fill(path);
  canvas.context.globalAlpha = 1;
}

export function paintMark(canvas: Canvas, mark: Mark, index: number): void {
  const { context, ratio, box } = canvas;
  const path = new Path2D();
  const places = mark.values.map((value) => Math.round(canvas[mark.axis](value)) + 0.5);
  // A crowd of events would hide the curves, so each kind becomes a row of ticks along the top.
  const inView = places.filter((place) => place >= box.left && place <= box.left + box.width);
  const isCrowd = mark.axis === "x" && inView.length > MOST_FULL_MARKS;
  const top = box.top + (isCrowd ? index * TICK * ratio : 0);
  for (const place of places) {
    if (mark.axis === "x") path.moveTo(place, top);
    else path.moveTo(box.left, place);
    if (mark.axis === "x") path.lineTo(place, top + (isCrowd ? (TICK - 1) * ratio : box.height));
    else path.lineTo(box.left + box.width, place);
  }
  context.strokeStyle = themed("--quiet");
  context.lineWidth = ratio;
  context.setLineDash((MARK_DASHES[index % MARK_DASHES.length] ?? []).map((length) => length * ratio));
  context.stroke(path);
}

export function paintLabel({ context, ratio, x, y }: Canvas, label: Label): void {
  const [across, up] = [Math.cos(label.angle), Math.sin(label.angle)];
  context.font = `${11 * ratio}px Inter`;
  context.textAlign = across > 0.5 ? "left" : across < -0.5 ? "right" : "center";
  context.textBaseline = up > 0.5 ? "bottom" : up < -0.5 ? "top" : "middle";
  context.fillStyle = themed(label.color === null ? "--soft-ink" : curveVariable(label.color));
  context.fillText(label.text, x(label.x) + 6 * ratio * across, y(label.y) - 6 * ratio * up);
}

/** `shares` runs along x first, from 0 to 1; `across` and `up` are the edges of the cells. */
export function paintCells(canvas: Canvas, across: number[], up: number[], shares: Float64Array): void {
  const xs = Float64Array.from(across, (edge) => Math.round(canvas.x(edge)));
  const ys = Float64Array.from(up, (edge) => Math.round(canvas.y(edge)));
  shares.forEach((share, index) => {
    if (Number.isNaN(share)) return;
    const [column, row] = [index % (xs.length - 1), Math.floor(index / (xs.length - 1))];
    const [x, y] = [at(xs, column), at(ys, row)];
    canvas.context.fillStyle = heat(share);
    canvas.context.fillRect(x, y, at(xs, column + 1) - x, at(ys, row + 1) - y);
  });
}
