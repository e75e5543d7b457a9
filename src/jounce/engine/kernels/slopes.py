"""The general solver evaluates a system through these functions."""

from __future__ import annotations

from jounce.engine.compiler.translation import inline, jit
from jounce.engine.compiler.values import call
from jounce.engine.kernels import Run, Vector
from jounce.engine.kernels.constraints import (
    couple,
    direction,
    free_the_stuck,
    holds,
    load_accelerations,
    only_coordinate,
    read_switches,
    solve_free,
)
from jounce.engine.kernels.inputs import read_inputs
from jounce.engine.kernels.planes import solve_sliding


@inline
def copy(run: Run, source: Vector, target: Vector) -> None:
    for i in range(run.size):
        target[i] = source[i]


@inline
def flowing(run: Run, k: int) -> int:
    """Give the index in x of the k-th of the `run.size - run.discrete` states that change within a step."""
    return k if k < run.size - run.discrete - 2 else k + run.discrete


@jit
def slope(run: Run, t: float, x: Vector) -> None:
    """Set `run.rate` to the derivative at (t, x), and `run.u` to all that went into it."""
    read_inputs(run, t)
    if run.holding:
        held_slope(run, x)
    else:
        call(run.derivative, x, run.u, run.constants, run.rate)


@jit
def observe(run: Run, t: float, x: Vector) -> None:
    """Set `run.u` for (t, x), holding forces included."""
    read_inputs(run, t)
    if run.holding:
        held_slope(run, x)


@jit
def held_slope(run: Run, x: Vector) -> None:
    """Set `run.rate` to the derivative at x, under the forces that hold what is stuck, and those of planes."""
    couple(run, x)
    load_accelerations(run, x)
    free_the_stuck(run)
    if run.planes:
        read_switches(run, x)
        solve_sliding(run)
    else:
        solve_free(run)
    hold = holds(run)
    for j in range(run.switch_count):
        hold[j] = run.force[j]
    call(run.derivative, x, run.u, run.constants, run.rate)
    for j in range(run.switch_count):
        i = only_coordinate(run, j)
        if i >= 0:
            lever = direction(run, j)
            run.rate[2 * i + 1] = -lever[2 * run.coordinates] / lever[i]
