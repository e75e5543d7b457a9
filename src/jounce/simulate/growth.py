"""This module warns of motion that grows without bound, and tells it from a fall or a swing that does end."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.engine.grid import TimeGrid
from jounce.engine.problem import Problem
from jounce.engine.stability import NEUTRAL
from jounce.engine.trace import trace
from jounce.errors import ResultWarning, SimulationError
from jounce.simulate.accuracy import starting_jacobians

_GROWS = 1.1  # A smaller factor over a run is not told.
_FAR = 1e6  # No machine's state is so large, in SI.
_MOST_COLUMNS = 200_000  # A longer look ahead would take a noticeable time.


def swings(states: Floats) -> Floats:
    """Return the range of each state in each quarter of a run, by quarter."""
    quarters = np.array_split(states, min(4, states.shape[1]), axis=1)
    return np.array([np.ptp(quarter, axis=1) for quarter in quarters])


def unbounded(problem: Problem, states: Floats) -> Iterator[ResultWarning]:
    """Warn of a model that is unstable at its start, if nothing stops the growth in the run or after it."""
    layout, ranges = problem.program.layout, swings(states)
    # The slopes leave out any feedback that is sampled, or that a program gives.
    if layout.clocks or problem.holds or not (ranges[-1] > ranges[:-1].max(axis=0, initial=0)).any():
        return
    poles = np.linalg.eigvals(starting_jacobians(problem)[0])
    rate = float(poles.real.max())
    if rate <= max(NEUTRAL * abs(poles).max(), math.log(_GROWS) / problem.grid.duration):
        return
    if (layout.linear and not layout.timed) or _runs_away(problem, rate, float(ranges.max())):
        yield ResultWarning(
            "unbounded_growth",
            f"The model is unstable: its motion doubles every {units.show(math.log(2) / rate, units.TIME, 3)} at "
            "first, and grows without bound, so the metrics depend on the duration. Check the signs of its "
            "stiffnesses, dampings and gains; `jounce frequency` shows the mode.",
        )


def _runs_away(problem: Problem, rate: float, size: float) -> bool:
    """Run on for as long as that rate needs to reach an absurd size, and say whether the motion does."""
    far, grid, layout = _FAR * max(size, 1.0), problem.grid, problem.program.layout
    longer = TimeGrid(grid.duration + 2 * math.log(far / size) / rate, grid.step, grid.sample)
    columns = 0
    try:
        for block in trace(replace(problem, grid=longer), channels=False, ledger=False):
            if abs(block.rows[layout.recorded :][: len(layout.states)]).max(initial=0) > far:
                return True
            if (columns := columns + block.rows.shape[1]) > _MOST_COLUMNS:
                break
    except SimulationError:
        return not layout.switches  # Only they can stop a run that stays finite.
    return False
