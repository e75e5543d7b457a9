// The axes, cursor and drag-to-zoom of one plot, by uPlot.
import uPlot from "uplot";
import type { Axis } from "../api/wire";
import { canPlace, type Panel, type Span } from "./data";
import { themed } from "./palette";
import { ticks, worded } from "./scales";
import type { Scene } from "./scene";

export interface Settings {
  /** Charts that name the same group share a cursor. */
  group?: string;
  compact?: boolean;
  onCursor(place: [number, number] | undefined): void;
  onZoom?(span: Span | undefined): void;
}

// A whole number, or uPlot does not scale it for a dense screen.
const FONT = '11px "Inter", system-ui, sans-serif';
const LEAST_DRAG = 4;
// Far outside the frame a canvas loses its precision, and dashes take forever.
const FARTHEST = 1e5;

export class Chart {
  private readonly plot: uPlot;
  private readonly observer: ResizeObserver;

  constructor(
    host: HTMLElement,
    private readonly panel: Panel,
    private scene: Scene,
    private readonly settings: Settings,
  ) {
    const size = () => ({ width: Math.max(host.clientWidth, 100), height: Math.max(host.clientHeight, 60) });
    this.plot = new uPlot({ ...size(), ...this.options() }, this.corners(), host);
    this.observer = new ResizeObserver(() => this.plot.setSize(size()));
    this.observer.observe(host);
  }

  show(scene: Scene): void {
    if (scene === this.scene) return;
    this.scene = scene;
    this.plot.setData(this.corners());
  }

  /** By shares of the width and height. */
  moveCursor(across: number, up: number): void {
    const { width, height } = this.plot.over.getBoundingClientRect();
    const from = (place = -1, length: number) => (place < 0 ? length / 2 : place);
    const left = Math.min(Math.max(from(this.plot.cursor.left, width) + across * width, 2), width - 2);
    const top = Math.min(Math.max(from(this.plot.cursor.top, height) - up * height, 2), height - 2);
    this.setCursor(left, top);
  }

  hideCursor(): void {
    this.setCursor(-10, -10);
  }

  destroy(): void {
    this.observer.disconnect();
    this.plot.destroy();
  }

  private setCursor(left: number, top: number): void {
    const group = this.settings.group ? uPlot.sync(this.settings.group).plots : [this.plot];
    const x = this.plot.posToVal(left, "x");
    for (const plot of group) plot.setCursor({ left: left < 0 ? left : plot.valToPos(x, "x"), top });
  }

  /** uPlot is given only the corners of the view. */
  private corners(): uPlot.AlignedData {
    return [this.scene.x, this.scene.y];
  }

  private options(): Omit<uPlot.Options, "width" | "height"> {
    const { panel, settings } = this;
    const [second, isMap] = [panel.type === "plot" ? panel.second_y : null, panel.type === "heat_map"];
    const scale = (axis: Axis, range: () => Span): uPlot.Scale => ({
      time: false,
      distr: axis.log ? 3 : 1,
      dir: axis.downward ? -1 : 1,
      range,
    });
    const secondRange = () => this.scene.y.map((end) => end * (second?.ratio ?? 1)) as Span;
    return {
      legend: { show: false },
      padding: [6, second ? 0 : 16, 0, 0],
      scales: {
        x: scale(panel.x, () => this.scene.x),
        y: scale(panel.y, () => this.scene.y),
        second: { ...scale(panel.y, secondRange), from: "y" },
      },
      series: [{}, { paths: () => null, points: { show: false } }],
      axes: [
        { ...this.axis(panel.x, "width"), size: 20 },
        this.axis(panel.y, "height"),
        { ...this.axis(panel.y, "height"), scale: "second", side: 1, show: !!second, grid: { show: false } },
      ],
      cursor: {
        y: isMap,
        points: { show: false },
        drag: { x: !!settings.onZoom, y: false, setScale: false },
        bind: { dblclick: () => () => null },
        sync: settings.group
          ? { key: settings.group, scales: ["x", isMap ? "y" : null], filters: { pub: isPointerMove } }
          : undefined,
      },
      hooks: {
        draw: [(plot) => this.paint(plot)],
        setCursor: [(plot) => this.reportCursor(plot)],
        setSelect: [(plot) => this.reportSelection(plot)],
      },
    };
  }

  private axis(axis: Axis, along: "width" | "height"): uPlot.Axis {
    const room = along === "width" ? 52 : 25;
    // With fewer, a low plot may be left with a zero alone, which gives no scale.
    const fewest = along === "width" ? 2 : 3;
    const count = (plot: uPlot) => Math.max(plot.bbox[along] / uPlot.pxRatio / room, fewest);
    const least = this.settings.compact ? 30 : 38;
    return {
      stroke: themed("--soft-ink"),
      font: FONT,
      gap: 4,
      ticks: { show: false },
      grid: { stroke: themed("--grid"), width: 1 },
      splits: (plot, _, low, high) => ticks([low, high], axis.log, count(plot)),
      filter: (_, values) => values,
      values: (_, values) => values.map((value) => worded(value, 12)),
      size: (_, labels) => Math.max(least, ...(labels ?? []).map((label) => 8 + 6.8 * label.length)),
    };
  }

  private paint(plot: uPlot): void {
    const { ctx: context, bbox: box } = plot;
    const placer = (key: "x" | "y") => {
      const [axis, [low, high]] = [this.panel[key], this.scene[key]];
      const along = axis.log ? Math.log : (value: number) => value;
      const [origin, start] = [along(low), plot.valToPos(low, key, true)];
      const slope = (plot.valToPos(high, key, true) - start) / (along(high) - origin);
      return (value: number) =>
        canPlace(value, axis)
          ? Math.min(Math.max(start + slope * (along(value) - origin), -FARTHEST), FARTHEST)
          : Number.NaN;
    };
    context.save();
    context.strokeStyle = themed("--line");
    context.lineWidth = 1;
    context.strokeRect(
      Math.round(box.left) + 0.5,
      Math.round(box.top) + 0.5,
      Math.round(box.width),
      Math.round(box.height),
    );
    context.beginPath();
    context.rect(box.left, box.top, box.width, box.height);
    context.clip();
    this.scene.paint({ context, box, ratio: uPlot.pxRatio, x: placer("x"), y: placer("y") });
    context.restore();
  }

  private reportCursor(plot: uPlot): void {
    const { left = -1, top = -1 } = plot.cursor;
    const y = top < 0 ? Number.NaN : plot.posToVal(top, "y");
    this.settings.onCursor(left < 0 ? undefined : [plot.posToVal(left, "x"), y]);
  }

  private reportSelection(plot: uPlot): void {
    const { left, width } = plot.select;
    plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
    if (width >= LEAST_DRAG)
      this.settings.onZoom?.([plot.posToVal(left, "x"), plot.posToVal(left + width, "x")]);
  }
}

/** A drag belongs to the chart that it began in. */
function isPointerMove(type: string): boolean {
  return type === "mousemove";
}
