// What a chart shows of a plot or a heat map: its ranges, its painting and its readout.
import type { Axis, HeatMap, Plot } from "../api/wire";
import {
  at,
  canPlace,
  closest,
  edgesOf,
  extent,
  heightsWithin,
  type Line,
  linesOf,
  nearest,
  type Panel,
  type Span,
  unpacked,
} from "./data";
import { type Canvas, paintBand, paintCells, paintLabel, paintLine, paintMark } from "./painting";
import { padded, withUnit } from "./scales";

export interface Reading {
  /** Whether the cursor is in the right half. */
  isFarAlong: boolean;
  place: string;
  values: { line?: Line; text: string }[];
}

export interface Scene {
  /** All that there is along x; `x` is the part in view. */
  whole: Span;
  x: Span;
  y: Span;
  z?: Span;
  /** Why its frame is empty, if it is. */
  blank?: string;
  paint(canvas: Canvas): void;
  read(x: number, y: number): Reading;
}

interface Extras {
  zoom?: Span;
  /** The plot with more samples in the zoomed span. */
  detail?: Panel;
  ghost?: Panel;
}

export function sceneOf(panel: Panel, extras: Extras): Scene {
  return panel.type === "plot" ? ofPlot(panel, extras) : ofHeatMap(panel, extras);
}

function ofPlot(plot: Plot, { zoom, detail, ghost }: Extras): Scene {
  const shown = detail?.type === "plot" ? detail : plot;
  const [lines, ghosts] = [linesOf(shown), linesOf(ghost)];
  const bands = edgesOf(shown);
  const along = [...linesOf(plot), ...edgesOf(plot).flat()].map((line) => line.x);
  const hasPoints = lines.some((line) => line.style.endsWith("points"));
  const turnsBack = along.some((x) => x.some((value, index) => value < at(x, index - 1)));
  const margin = plot.labels.length ? 0.14 : hasPoints || turnsBack ? 0.04 : 0;
  const whole = padded(extent(along, plot.x), plot.x, margin);
  const heights = [...lines, ...ghosts, ...bands.flat()].map((line) =>
    zoom ? heightsWithin(line, zoom) : line.y,
  );
  const levels = zoom ? [] : plot.marks.filter((mark) => mark.axis === "y").map((mark) => mark.values);
  const [x, y] = [zoom ?? whole, padded(extent([...heights, ...levels], plot.y), plot.y, 0.07)];

  // Where a curve has several heights at one x, the one nearest the pointer is read.
  const indexIn = (line: Line, across: number, up: number) =>
    line.x.every((value, index) => !index || value > at(line.x, index - 1)) || Number.isNaN(up)
      ? nearest(line.x, across)
      : closest(line.x.length, (index) =>
          Math.hypot(apart(at(line.x, index), across, x, plot.x), apart(at(line.y, index), up, y, plot.y)),
        );

  return {
    whole,
    x,
    y,
    blank: blankness(plot),
    paint(canvas) {
      for (const band of bands) paintBand(canvas, band);
      for (const [index, mark] of shown.marks.entries()) paintMark(canvas, mark, index);
      for (const line of ghosts) paintLine(canvas, line, true);
      for (const line of lines) paintLine(canvas, line, false);
      for (const label of plot.labels) paintLabel(canvas, label);
    },
    read(across, up) {
      const samples = [...lines, ...bands.flat()].map((line) => ({ line, index: indexIn(line, across, up) }));
      const places = Float64Array.from(samples, ({ line, index }) => at(line.x, index));
      const place = at(places, nearest(places, across));
      const beside = samples.filter(
        (_, index) => Math.abs(apart(at(places, index), place, x, plot.x)) < 0.01,
      );
      const digits = 4 + Math.max(0, Math.round(Math.log10(Math.abs(place) / (x[1] - x[0]))) || 0);
      return {
        isFarAlong: apart(across, x[0], x, plot.x) > 0.5,
        place: withUnit(place, plot.x, Math.min(digits, 12)),
        values: beside.map(({ line, index }) => ({ line, text: withUnit(at(line.y, index), plot.y) })),
      };
    },
  };
}

function blankness(plot: Plot): string | undefined {
  const heights = linesOf(plot).map((line) => line.y);
  if (plot.bands.length || heights.some((y) => y.some((value) => canPlace(value, plot.y)))) return undefined;
  return heights.some((y) => y.includes(0)) ? "Zero throughout" : "No values";
}

/** As a share of the span in view. */
export function apart(value: number, from: number, [low, high]: Span, axis: Axis): number {
  return axis.log ? Math.log(value / from) / Math.log(high / low) : (value - from) / (high - low);
}

function ofHeatMap(map: HeatMap, { zoom }: Extras): Scene {
  const [xs, ys, values] = [unpacked(map.xs), unpacked(map.ys), unpacked(map.values)];
  const [across, up, z] = [edges(xs, map.x), edges(ys, map.y), extent([values], map.z)];
  const shares = values.map((value) => (z[0] === z[1] ? value * 0 + 0.5 : apart(value, z[0], z, map.z)));
  const whole = padded(extent([across], map.x), map.x, 0);
  const view = zoom ?? whole;
  return {
    whole,
    x: view,
    y: padded(extent([up], map.y), map.y, 0),
    z,
    paint: (canvas) => paintCells(canvas, across, up, shares),
    read(x, y) {
      const [column, row] = [nearest(xs, x), nearest(ys, y)];
      return {
        isFarAlong: apart(x, view[0], view, map.x) > 0.5,
        place: `${withUnit(at(xs, column), map.x)}, ${withUnit(at(ys, row), map.y)}`,
        values: [{ text: withUnit(at(values, row * xs.length + column), map.z) }],
      };
    },
  };
}

/** Halfway between the centers of cells, and as far again beyond the outer ones. */
function edges(centers: Float64Array, axis: Axis): number[] {
  const placed = Array.from(centers, (center) => (axis.log ? Math.log(center) : center));
  const beyond = (end = 0, next = end) => 2 * end - next;
  const wider = [beyond(placed[0], placed[1]), ...placed, beyond(placed.at(-1), placed.at(-2))];
  const middles = wider.slice(1).map((center, index) => (center + (wider[index] ?? center)) / 2);
  return axis.log ? middles.map(Math.exp) : middles;
}
