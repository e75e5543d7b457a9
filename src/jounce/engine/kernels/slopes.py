"""The general solver evaluates a system through these functions."""

from __future__ import annotations

from jounce.engine.compiler.translation import inline, jit
from jounce.engine.compiler.values import call
from jounce.engine.kernels import Run, Vector
from jounce.engine.kernels.constraints import held_slope
from jounce.engine.kernels.inputs import read_inputs


@inline
def copy(run: Run, source: Vector, target: Vector) -> None:
    for i in range(run.size):
        target[i] = source[i]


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
