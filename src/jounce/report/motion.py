"""This module evaluates a model's shapes at a run's samples, so that the page can animate them."""

from __future__ import annotations

import base64
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol, runtime_checkable

import numpy as np

from jounce.arrays import Floats
from jounce.display import View
from jounce.errors import ResultWarning, refusal
from jounce.mechanics import expressions
from jounce.mechanics.evaluation import evaluated
from jounce.models import shapes
from jounce.models.custom.drawing import gauges
from jounce.report import common, names, replay
from jounce.report.replay import Motion, Track
from jounce.simulate.run import Run
from jounce.study import Study

MOST_SAMPLES = 120_000  # over all the runs
_MOST_READOUTS = 8
_MOST_TRACES = 4
# The road's mean height is taken over this many seconds, about one bounce of a car.
_MEAN_SECONDS = 1.0
# It is followed if it changes by this many meters, and by this many times the road's roughness about it.
_HILL, _HILL_OVER_ROUGHNESS = 0.1, 2.5


@runtime_checkable
class Replayable(Protocol):
    def replayed(self) -> tuple[Study, Mapping[str, Run], Sequence[ResultWarning]]:
        """Return the study, the runs to show by name, and the warnings."""


def schematic_of(study: Study) -> shapes.Schematic:
    model = study.setup.model
    if model.schematic:
        return model.schematic(study.setup.options)
    return gauges({state.name: state.kind for state in model.states})


def motion_of(view: View) -> Motion:
    if not isinstance(view, Replayable):
        raise refusal("only a run or a comparison in time has motion", "Use `run` or `compare`")
    study, runs, warnings = view.replayed()
    stride = math.ceil(sum(len(run.channels["time"]) for run in runs.values()) / MOST_SAMPLES)
    first = next(iter(runs.values()))
    extremes, level = _extremes(runs), _level(first)
    if (schematic := schematic_of(first.study)).gauged:
        extremes |= _bounds(schematic.shapes, _Tracks(first, stride, extremes, level))
    return Motion(
        title=study.title,
        subtitle=common.subtitle(study.setup),
        duration=max(float(run.channels["time"][-1]) for run in runs.values()),
        stride=stride,
        follows_road=level is not None,
        warnings=[names.in_words(study.setup, w.message).replace("`", "") for w in warnings],
        takes=[_take(name, run, _Tracks(run, stride, extremes, level)) for name, run in runs.items()],
    )


def _level(run: Run) -> Callable[[Floats], Floats] | None:
    """Return the road's running mean height against time, where hills would dwarf the ride; else None."""
    wheels, time = run.study.setup.model.wheels, run.channels["time"]
    if not (wheels and schematic_of(run.study).heights):
        return None
    road = np.mean([run.channels[wheel.input] for wheel in wheels], axis=0)
    half = min(round(_MEAN_SECONDS / 2 / (time[1] - time[0])), len(time) - 1)
    # An odd reflection carries a slope on past the ends.
    sums = np.cumsum(np.r_[0, np.pad(road, half, "reflect", reflect_type="odd")])
    mean = (sums[2 * half + 1 :] - sums[: len(time)]) / (2 * half + 1)
    if np.ptp(mean) < max(_HILL, _HILL_OVER_ROUGHNESS * np.abs(road - mean).max()):
        return None
    return lambda times: np.interp(times, time, mean)


def _extremes(runs: Mapping[str, Run]) -> dict[str, float]:
    extremes: dict[str, float] = {}
    for name in {name for run in runs.values() for name in run.channels}:
        columns = [run.channels[name] for run in runs.values() if name in run.channels]
        low, high = min(float(c.min()) for c in columns), max(float(c.max()) for c in columns)
        extremes |= {f"_least_{name}": low, f"_peak_{name}": max(-low, high) or 1.0}
    return extremes


def _bounds(drawn: Sequence[shapes.Shape], track: _Tracks) -> dict[str, float]:
    """Return the picture's right edge and top, and the size of a gauge that suits it."""
    points = [point for shape in drawn for point in (shape.start, shape.end) if point]
    x, y = (np.hstack([track.values(point[axis]) for point in points]) for axis in (0, 1))
    width, height = (float(np.nanmax(v) - np.nanmin(v)) for v in (x, y))
    return {"_right": float(np.nanmax(x)), "_top": float(np.nanmax(y)), "_gauge": max(width / 2, height) / 5}


def _beside(shape: shapes.Shape) -> shapes.Shape:
    """Move a gauge's shape to the right of the picture."""
    start, end = (
        point and shapes.Point(f"_right + (({point.x}) + 2.5)*_gauge", f"_top + (({point.y}) - 1)*_gauge")
        for point in (shape.start, shape.end)
    )
    assert start
    return replace(shape, start=start, end=end, size=shape.size and f"{shape.size}*_gauge")


class _Tracks:
    """This evaluates formulas, and keeps each distinct result once."""

    def __init__(
        self, run: Run, stride: int, extremes: Mapping[str, float], level: Callable[[Floats], Floats] | None
    ) -> None:
        count = len(run.channels["time"])
        kept = np.unique(np.append(np.arange(0, count, stride), count - 1))
        channels = {name: values[kept] for name, values in run.channels.items()}
        self._true = dict(channels)
        if level:
            mean = level(channels["time"])
            channels |= {name: channels[name] - mean for name in schematic_of(run.study).heights}
        self._names = {**extremes, **run.study.setup.values, **channels, "t": channels["time"]}
        self._names |= {
            name: at(run.study.setup.values) for name, at in schematic_of(run.study).places.items()
        }
        self._known: dict[shapes.Formula, Track] = {}
        self.packed: dict[str, Track] = {}

    def __call__(self, formula: shapes.Formula) -> Track:
        if formula not in self._known:
            self._known[formula] = self._kept(self.values(formula))
        return self._known[formula]

    def values(self, formula: shapes.Formula) -> Floats | float:
        with np.errstate(all="ignore"):  # Where a formula has no value, its shape is not drawn.
            return evaluated(expressions.parse(formula), self._names) if isinstance(formula, str) else formula

    def true(self, channel: str) -> Track:
        """Keep a channel as the run has it, wherever the picture's heights are counted from."""
        return self._kept(self._true[channel])

    def _kept(self, values: Floats | float) -> Track:
        encoded = base64.b64encode(np.asarray(values, "<f8").tobytes()).decode()
        return self.packed.setdefault(encoded, len(self.packed))

    def fields(self, part: shapes.Flag | shapes.Corner, *formulas: str) -> dict[str, Any]:
        """Return the fields of a part, with a track in place of each that is named as a formula."""
        return part._asdict() | {name: self(getattr(part, name)) for name in formulas}

    def place(self, point: shapes.Point) -> replay.Place:
        return replay.Place(x=self(point.x), y=self(point.y), lift=self(point.lift))


def _take(name: str, run: Run, track: _Tracks) -> replay.Take:
    model, schematic = run.study.setup.model, schematic_of(run.study)
    traces = schematic.traces or [
        shapes.Trace(line.channel, color, line.style == "dashed")
        for color, line in enumerate(model.panels[0].lines[:_MOST_TRACES])
    ]

    def reading(key: str) -> dict[str, Any]:
        label, kind = model.all_channels[key].label, model.all_channels[key].kind
        return {"label": label, "unit": kind.display, "factor": kind.scale, "track": track.true(key)}

    return replay.Take(
        name=name,
        time=track("time"),
        shapes=[
            replay.Drawn(
                kind=shape.kind,
                start=track.place(shape.start),
                end=track.place(shape.end or shape.start),
                label=shape.label,
                size=None if shape.size is None else track(shape.size),
                color=shape.color,
                via=list(map(track.place, shape.via)),
                lit=track(shape.lit),
            )
            for shape in (*schematic.shapes, *map(_beside, gauges(schematic.gauged).shapes))
        ],
        readouts=[replay.Readout(**reading(key)) for key in schematic.readouts[:_MOST_READOUTS]],
        traces=[replay.Traced(**reading(key), color=color, dashed=dashed) for key, color, dashed in traces],
        flags=[replay.Flagged(**track.fields(flag, "when")) for flag in schematic.flags],
        downward=not schematic.traces and model.panels[0].downward,
        note=schematic.note,
        spatial=_rig(schematic.spatial, track),
        tracks=list(track.packed),
    )


def _rig(spatial: shapes.Car | shapes.Solid | None, track: _Tracks) -> replay.CarRig | replay.SolidRig | None:
    if isinstance(spatial, shapes.Car):
        formulas = [name for name in shapes.Corner._fields if name not in ("label", "color")]
        corners = [replay.CornerRig(**track.fields(corner, *formulas)) for corner in spatial.corners]
        return replay.CarRig(corners=corners, rolls=spatial.rolls, note=spatial.note)
    if isinstance(spatial, shapes.Solid):
        return replay.SolidRig(
            half_sides=list(map(track, spatial.half_sides)),
            attitude=list(map(track, spatial.attitude)),
            momentum=list(map(track, spatial.momentum)),
            note=spatial.note,
        )
    return None
