"""The preview plots a study's roads and other inputs before it is run."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator

import numpy as np

from jounce import units
from jounce.analyses.road.rating import rate_study
from jounce.analyses.road.view import RoadView
from jounce.arrays import Floats
from jounce.display import Curve, Plot
from jounce.errors import InputError
from jounce.report import common
from jounce.signals import Polyline, Signal
from jounce.studio import figures
from jounce.studio.wire.messages import Preview
from jounce.study import Study
from jounce.study.setup import Setup

_EVEN_SAMPLES = 300
_PER_CYCLE, _MOST_PER_WAVE = 40, 200_000
# Rating a longer road than this, in meters, would hold up the form.
_LONGEST_RATED = 5000


def preview(study: Study) -> Preview:
    setup, model = study.setup, study.setup.model
    roads = {wheel.key or wheel.input: setup.inputs[wheel.input] for wheel in model.wheels}
    plots = {
        "road": [_plot("Road", units.LENGTH, roads, setup)] if roads else [],
        "inputs": [_plot(c.label, c.kind, {c.label: setup.inputs[c.name]}, setup) for c in model.inputs],
    }
    if trace := setup.context.trace:
        plots["road"].append(_plot("Speed", units.SPEED, {"Speed": trace.signal}, setup))
    return Preview(
        plots={section: [figures.plot(plot) for plot in shown] for section, shown in plots.items()},
        notes=list(dict.fromkeys([*_delays(setup), *setup.context.notes, *_rating(study)])),
    )


def _plot(title: str, kind: units.Kind, signals: dict[str, Signal], setup: Setup) -> Plot:
    time = _times(signals.values(), setup.grid.duration)
    curves = tuple(
        Curve(label, time, signal.at(time), "dashed" if index else "solid", index)
        for index, (label, signal) in enumerate(signals.items())
    )
    return Plot(title, common.TIME_AXIS, common.axis("", kind), curves)


def _times(signals: Iterable[Signal], duration: float) -> Floats:
    """Choose times at both sides of every corner, and enough in every wave that a short one is not missed."""
    parts = [np.linspace(0, duration, _EVEN_SAMPLES)]
    for term in (term for signal in signals for term in signal.terms):
        if isinstance(term, Polyline):
            parts += [term.times, np.nextafter(term.times[1:][np.diff(term.times) == 0], -np.inf)]
        elif (span := min(term.end, duration) - term.start) > 0:
            count = min(_PER_CYCLE * span * term.highest_omega / (2 * np.pi), _MOST_PER_WAVE)
            parts.append(term.start + np.linspace(0, span, round(count) + 1))
    times = np.unique(np.concatenate(parts))
    return times[(times >= 0) & (times <= duration)]


def _delays(setup: Setup) -> Iterator[str]:
    road = setup.road
    for wheel in setup.model.wheels:
        if road and (delay := road.delay_of(wheel, setup.values)):
            distance = units.show(delay * road.speed, units.DISTANCE)
            speed = units.show(road.speed, units.SPEED)
            name = "Rear delay" if wheel.key else f"Delay of {wheel.input}"
            yield f"{name} {delay:.3f} s: {distance} at {speed}" + ", at the start" * bool(
                setup.context.trace
            )


def _rating(study: Study) -> Iterator[str]:
    road, spans = study.setup.road, study.setup.context.profile_spans
    if road and spans and min(last - first for first, last in spans) * road.speed <= _LONGEST_RATED:
        with contextlib.suppress(InputError):  # The Road tab says why.
            yield f"Rated: {RoadView(rate_study(study)).headline()}"
