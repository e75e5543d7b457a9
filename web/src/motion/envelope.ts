// One scale and one extent for every recording at every time, so that the picture never rescales.
import type { Drawn, Place } from "../api/wire";
import { type Range, type Read, type Recording, type Reel, spanning } from "./reel";

export interface Envelope {
  /** How many times larger than life vertical motion is drawn. */
  gain: number;
  isAmplified: boolean;
  x: Range;
  y: Range;
  /** Of the amplified motion alone. */
  lift: Range;
  /** The width of a mass that has no size of its own. */
  unit: number;
  /** The largest of any car, in meters. */
  wheelbase: number;
  track: number;
  /** Of the traces, in their display unit. */
  traces: Range;
  /** The largest size of each readout, in its display unit. */
  readouts: number[];
}

// The automatic scale moves no point by more than this share of the model's height,
const ROOM = 0.16;
// and changes no spring or tire by more than this share of its length.
const STRETCH = 0.3;
const ROUND_GAINS = [8, 6, 5, 4, 3, 2, 1.5, 1];
const MOST_GAIN = 1000;

/** Its half width and half height about its points, in units of its size. */
const REACH: Partial<Record<Drawn["kind"], [number, number]>> = {
  mass: [0.5, 0.25],
  ball: [0.5, 0.5],
  circle: [0.5, 0.5],
  body: [2, 0.9],
  spring: [0.5, 0],
  damper: [0.5, 0],
};

const known = new WeakMap<Reel, Map<number | undefined, Envelope>>();

/** With no gain given, it takes the largest round one that keeps the parts clear of each other. */
export function envelopeOf(reel: Reel, gain?: number): Envelope {
  const byGain = known.get(reel) ?? new Map<number | undefined, Envelope>();
  const envelope = byGain.get(gain) ?? measured(reel, gain);
  known.set(reel, byGain.set(gain, envelope));
  return envelope;
}

const largest = ([low, high]: Range) => Math.max(-low, high);

/** A stop's tip is left out: it is no part of the motion while the stop is clear. */
const placesOf = ({ kind, start, via, end }: Drawn) => (kind === "stop" ? [start] : [start, ...via, end]);

function measured({ recordings }: Reel, chosen?: number): Envelope {
  const over = (ranges: (recording: Recording) => Range[]) => spanning(recordings.flatMap(ranges));
  const overPoints = (measure: (read: Read, place: Place, shape: Drawn) => number) =>
    over((recording) =>
      recording.take.shapes.flatMap((shape) =>
        placesOf(shape).map((place) => recording.range((read) => measure(read, place, shape))),
      ),
    );
  const lift = overPoints((read, place) => read(place.lift));
  const isAmplified = largest(lift) > 0;
  const [floor, top] = overPoints((read, place) => read(place.y));
  const fitting = () =>
    Math.min((ROOM * (top - floor || 1)) / largest(lift), ...recordings.flatMap(mostGains));
  const gain = isAmplified ? (chosen ?? rounded(fitting())) : 1;

  const extent = (axis: 0 | 1, coordinate: (read: Read, place: Place) => number) =>
    spanning(
      [-1, 1].map((side) =>
        overPoints((read, place, { kind, size }) => {
          const reach = size === null ? 0 : (REACH[kind]?.[axis] ?? 0) * read(size);
          return coordinate(read, place) + side * reach;
        }),
      ),
    );
  const x = extent(0, (read, place) => read(place.x));
  const y = extent(1, (read, place) => read(place.y) + gain * read(place.lift));
  const shown = (recording: Recording, { track, factor }: { track: number; factor: number }) =>
    recording.range((read) => factor * read(track));
  const across = (axis: "x" | "y") => (recording: Recording) => {
    const { spatial } = recording.take;
    const corners = spatial && "corners" in spatial ? spatial.corners : [];
    const [low, high] = spanning(corners.map((corner) => recording.range((read) => read(corner[axis]))));
    return high - low;
  };
  return {
    gain,
    wheelbase: Math.max(...recordings.map(across("x"))),
    track: Math.max(...recordings.map(across("y"))),
    isAmplified,
    x,
    y,
    lift: [gain * lift[0], gain * lift[1]],
    unit: Math.max((x[1] - x[0]) / 2, y[1] - y[0]) / 6 || 1,
    traces: over((recording) => recording.take.traces.map((trace) => shown(recording, trace))),
    readouts: recordings[0].take.readouts.map((_, index) =>
      largest(over((one) => one.take.readouts.slice(index, index + 1).map((readout) => shown(one, readout)))),
    ),
  };
}

function mostGains(recording: Recording): number[] {
  const first = recording.at(0);
  return recording.take.shapes
    .filter(({ kind }) => kind === "spring" || kind === "tire")
    .map(({ start, end }) => {
      const change = largest(recording.range((read) => read(end.lift) - read(start.lift)));
      return (STRETCH * Math.abs(first(end.y) - first(start.y))) / change;
    })
    .filter((gain) => gain > 0);
}

function rounded(most: number): number {
  const gain = Math.min(most, MOST_GAIN);
  const decade = 10 ** Math.floor(Math.log10(gain));
  return Number((decade * (ROUND_GAINS.find((round) => round * decade <= gain) ?? 1)).toPrecision(2));
}
