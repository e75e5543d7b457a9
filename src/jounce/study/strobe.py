"""A strobe picks the instants of a Poincaré section: one in each period of a time, a sine or a parameter."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

import numpy as np

from jounce.arrays import Floats
from jounce.errors import Fault, suggestion
from jounce.fields import quoted
from jounce.signals import Signal, Wave
from jounce.study.road_warnings import Experiment
from jounce.study.sections.figures import XY

_MOST_POINTS = 10**6


def sines_of(signals: Iterable[Signal]) -> list[Wave]:
    """Return the endless sines among some signals' terms."""
    terms = (term for signal in signals for term in signal.terms)
    return [term for term in terms if isinstance(term, Wave) and term.end == math.inf]


def periods(experiment: Experiment) -> dict[str, tuple[float, float]]:
    """Return what a strobe may follow, by name: its period, and a time at which one begins."""
    found, model = {}, experiment.model
    for parameter in model.parameters:
        if (value := experiment.values[parameter.name]) > 0:
            by_unit = {"s": value, "Hz": 1 / value, "rad/s": math.tau / value}
            if period := by_unit.get(parameter.kind.si):
                found[parameter.name] = period, 0.0
    roads = [experiment.inputs[wheel.input] for wheel in model.wheels]
    for name, signals in {"road": roads, **{n: [s] for n, s in experiment.inputs.items()}}.items():
        if sines := sines_of(signals):
            slowest = min(sines, key=lambda sine: sine.omega)
            found[name] = math.tau / slowest.omega, slowest.start
    return found


def timing(experiment: Experiment, strobe: float | str) -> tuple[float, float]:
    """Return a strobe's period, and a time at which one begins."""
    return periods(experiment)[strobe] if isinstance(strobe, str) else (strobe, 0.0)


def times(experiment: Experiment, period: float, origin: float) -> Floats:
    """Return the instants within the window that are whole periods from `origin`."""
    first, last = experiment.window[0], min(experiment.window[1], experiment.grid.duration)
    counts = np.arange(
        math.ceil((first - origin) / period - 1e-9), math.floor((last - origin) / period + 1e-9) + 1
    )
    return np.clip(origin + period * counts, first, last)


def xy_faults(plots: Iterable[XY], experiment: Experiment) -> Iterator[Fault]:
    for index, plot in enumerate(plots):
        place, channels = ("figures", "xy", index), experiment.model.all_channels
        for key, name in (("x", plot.x), ("y", plot.y)):
            if name not in channels:
                yield Fault(f"{quoted(name)} is not a channel", suggestion(name, channels), (*place, key))
        if isinstance(plot.strobe, str) and plot.strobe not in (known := periods(experiment)):
            problem = f"{quoted(plot.strobe)} is no input with a sine, nor a parameter in s, Hz or rad/s"
            remedy = "Give a period, such as 2 s" + f", or one of: {', '.join(known)}" * bool(known)
            yield Fault(problem, remedy, (*place, "strobe"))
        elif plot.strobe and experiment.grid.duration > _MOST_POINTS * timing(experiment, plot.strobe)[0]:
            problem = f"it gives more than the limit of {_MOST_POINTS:,} points"
            yield Fault(problem, "Use a longer period, or leave it out for a line", (*place, "strobe"))
