"""This module warns of a run that has left the range in which its model holds."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.engine.methods import METHODS
from jounce.engine.problem import Problem
from jounce.engine.table import Table
from jounce.errors import ResultWarning
from jounce.study.setup import Setup

_MISSED = 0.25  # of the range of a table's values
_MOST_STEPS = 2**22


def watched(
    setup: Setup, samples: Mapping[str, Floats], extremes: Mapping[str, Sequence[float]]
) -> Iterator[ResultWarning]:
    """Warns of each channel that left its range or its domain. `extremes` are those of the whole run."""
    model = setup.model
    channels = {**model.all_channels, **{argument.name: argument for argument in model.table_arguments}}
    for watch in model.watches:
        least, greatest = extremes[watch.channel]
        if excess := float(watch.excess(least, greatest, setup.values)):
            outside = np.flatnonzero(
                watch.excess(samples[watch.channel], samples[watch.channel], setup.values)
            )
            when = f"From t = {samples['time'][outside[0]]:.4g} s" if outside.size else "Between samples"
            size = units.show(excess, channels[watch.channel].kind)
            yield ResultWarning(watch.code, f"{when} {watch.problem}, by up to {size}. {watch.remedy}.")
    for name in model.all_channels:
        if math.isnan(extremes[name][0]):
            yield undefined(name)


def missed_peaks(setup: Setup, samples: Mapping[str, Floats]) -> Iterator[ResultWarning]:
    """Warn of a curve's peak that lies wholly within one step, where a finer rerun may miss it too."""
    for argument in setup.model.table_arguments:
        table = setup.model.curves[argument.table]
        if not (argument.is_geometric and isinstance(table, Table) and len(table.axes) == 1):
            continue
        time, at = samples["time"], samples[argument.name]
        if setup.grid.step < setup.grid.sample:
            steps = np.linspace(0, time[-1], min(setup.grid.step_count, _MOST_STEPS) + 1)
            time, at = steps, np.interp(steps, time, at)
        if (missed := np.flatnonzero(table.unseen(at) > _MISSED * np.ptp(table.values))).size:
            key = "step" if METHODS[setup.method].fixed_step else "sample"
            yield ResultWarning(
                "coarse_step",
                f"After t = {time[missed[0]]:.6g} s one step can pass over a peak of the table '{argument.table}'. "
                f"Use a shorter `solver.{key}`. A pulse in time is never missed as an input of the kind `table`.",
            )


def impulses(problem: Problem) -> Iterator[ResultWarning]:
    """Warn of each input whose rate is in the kinetic energy, and jumps."""
    layout = problem.program.layout
    for name, signal in zip(layout.inputs, problem.inputs, strict=True):
        if f"{name}_rate" in layout.inertial and (time := signal.first_corner(problem.grid.duration)):
            yield ResultWarning(
                "impulse",
                f"The rate of {name} jumps, as at t = {time:.6g} s, and jolts the masses that it moves. Their motion "
                "is right, but accelerations and forces leave the impulses out. If those matter, use a smooth signal.",
            )


def undefined(channel: str) -> ResultWarning:
    return ResultWarning("undefined_channel", f"The channel '{channel}' leaves its domain, and has gaps.")


def impact_order(time: float | None = None) -> ResultWarning:
    """Warns that the outcome of simultaneous impacts hangs on their order."""
    when = "" if time is None else f" at t = {time:.6g} s"
    return ResultWarning(
        "impact_order",
        f"Stops were struck together{when}, and struck one after another they would part otherwise. Rigid "
        "impacts cannot tell which happens. Leave a small gap between the bodies, or write the stops as `contact`.",
    )
