// A plot's numbers, unpacked, and what can be looked up in them.
import type { Axis, Curve, HeatMap, Plot } from "../api/wire";

export type Panel = Plot | HeatMap;
export type Span = [number, number];

export interface Line extends Omit<Curve, "x" | "y"> {
  x: Float64Array;
  y: Float64Array;
}

export function unpacked(packed: string): Float64Array {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Float64Array(bytes.buffer);
}

const known = new WeakMap<Plot, Line[]>();

export function linesOf(panel: Panel | undefined): Line[] {
  if (panel?.type !== "plot") return [];
  let lines = known.get(panel);
  if (!lines) {
    const xs = panel.xs.map(unpacked);
    lines = panel.curves.map((curve) => ({
      ...curve,
      x: xs[curve.x] ?? new Float64Array(),
      y: unpacked(curve.y),
    }));
    known.set(panel, lines);
  }
  return lines;
}

/** Each band as its lower and its upper edge. */
export function edgesOf(panel: Panel): [Line, Line][] {
  if (panel.type !== "plot") return [];
  return panel.bands.map(({ x, low, high, color }) => {
    const edge = (y: string): Line => ({ label: "", style: "dotted", color, x: unpacked(x), y: unpacked(y) });
    return [edge(low), edge(high)];
  });
}

export const at = (values: Float64Array, index: number): number => values[index] ?? Number.NaN;
export const canPlace = (value: number, axis: Axis): boolean =>
  Number.isFinite(value) && (!axis.log || value > 0);

/** The least and greatest of the values that the axis can show. */
export function extent(groups: ArrayLike<number>[], axis: Axis): Span {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const values of groups) {
    for (let index = 0; index < values.length; index++) {
      const value = values[index] ?? Number.NaN;
      if (!canPlace(value, axis)) continue;
      if (value < low) low = value;
      if (value > high) high = value;
    }
  }
  return low <= high ? [low, high] : axis.log ? [1, 10] : [0, 1];
}

/** The heights of the points and segments that reach into a span. */
export function heightsWithin({ x, y }: Line, [low, high]: Span): Float64Array {
  return y.filter((_, index) => {
    const before = at(x, Math.max(index - 1, 0));
    const after = at(x, Math.min(index + 1, x.length - 1));
    return Math.max(before, after) >= low && Math.min(before, after) <= high;
  });
}

/** The index of the least `distance`, or -1. */
export function closest(count: number, distance: (index: number) => number): number {
  let [best, least] = [-1, Number.POSITIVE_INFINITY];
  for (let index = 0; index < count; index++) {
    const away = distance(index);
    if (away < least) [best, least] = [index, away];
  }
  return best;
}

export const nearest = (values: Float64Array, value: number): number =>
  closest(values.length, (index) => Math.abs(at(values, index) - value));

/** Whether a span lies along a panel's data: mostly within a line's reach, or around one of its points. */
export function isInView(panel: Panel, [low, high]: Span): boolean {
  const fills = (values: Float64Array[]) => {
    const [first, last] = extent(values, panel.x);
    return Math.min(last, high) - Math.max(first, low) > 0.5 * (high - low);
  };
  if (panel.type === "heat_map") return fills([unpacked(panel.xs)]);
  return linesOf(panel).some(({ x, style }) =>
    style === "points" ? x.some((value) => low <= value && value <= high) : fills([x]),
  );
}
