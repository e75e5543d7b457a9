"""These kernels keep a state on its constraints, and notice a dead center, where their forces are undefined."""

from __future__ import annotations

from jounce.engine.compiler.translation import inline, jit
from jounce.engine.compiler.values import floats
from jounce.engine.kernels import Run, Vector
from jounce.engine.kernels.constraints import (
    DEFLECTION,
    POSITIONS,
    RATE,
    VELOCITIES,
    couple,
    direction,
    free_the_stuck,
    project,
    reach,
    read_switches,
)
from jounce.engine.kernels.inputs import read_inputs
from jounce.engine.work import Status

_NEWTON_STEPS = 30
# Against a constraint's reach, a gap below the first is roundoff, and one that stays above the second is open.
_CLOSED, _OPEN = 1e-14, 1e-9
# A pivot that has fallen to this share of its peak is lost in roundoff.
_SINGULAR = 1e-10


@jit
def remove_drift(run: Run, x: Vector) -> None:
    """Puts whatever is held back where it is held, at rest, by the least change of x."""
    read_switches(run, x)
    couple(run, x)
    free_the_stuck(run)
    for _ in range(_NEWTON_STEPS):
        for j in range(run.switch_count):
            run.load[j] = run.readings[j, DEFLECTION] - run.anchor[j]
        project(run, x, POSITIONS)
        if run.loops:
            read_switches(run, x)
            couple(run, x)
        if open_loop(run, _CLOSED) < 0:
            break
    for j in range(run.switch_count):
        run.load[j] = run.readings[j, RATE]
    project(run, x, VELOCITIES)


@inline
def close_loops(run: Run, t: float, x: Vector) -> None:
    """Puts a state from within a step on the constraints, if there are any."""
    if run.loops:
        read_inputs(run, t)
        remove_drift(run, x)


@jit
def open_loop(run: Run, share: float) -> int:
    """Gives the first constraint whose gap in `run.readings` is above this share of its reach, or −1."""
    for j in range(run.loops):
        if not abs(run.readings[j, DEFLECTION]) <= share * (reach(run, j, POSITIONS) + 1e-4):
            return j
    return -1


@jit
def check_loops(run: Run) -> None:
    """Sets `run.status` if the last step has left a loop open, or has reached or passed a dead center.

    There J loses rank, so a pivot of J·Jᵀ, with the second J from the step before, falls to zero or changes sign.
    It follows `remove_drift`, and writes how near it came to `run.least_pivot`, for the constraint `run.weakest`.
    """
    count, size = run.loops, run.coordinates
    for j in range(count):
        for k in range(count):
            before = floats(run.earlier, k * size) if run.pivot_peak[k] > 0.0 else direction(run, k)
            lever, total = direction(run, j), 0.0
            for i in range(size):
                total += lever[i] * before[i]
            run.factors[j, k] = total
    run.least_pivot = 1.0
    for j in range(count):
        pivot = run.factors[j, j]
        run.pivot_peak[j] = max(run.pivot_peak[j], pivot)
        if pivot < run.least_pivot * run.pivot_peak[j]:
            run.least_pivot, run.weakest = pivot / run.pivot_peak[j], j
        for k in range(j + 1, count):
            for i in range(j + 1, count):
                run.factors[k, i] -= run.factors[k, j] / pivot * run.factors[j, i]
        for i in range(size):
            run.earlier[j * size + i] = direction(run, j)[i]
    unclosed = open_loop(run, _OPEN)
    if run.status == Status.RUNNING and (unclosed >= 0 or run.least_pivot < _SINGULAR):
        run.status, run.culprit = Status.DEAD_CENTER, unclosed if unclosed >= 0 else run.weakest
