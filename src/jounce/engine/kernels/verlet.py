"""The variational method is Störmer–Verlet, with its implicit halves solved by fixed-point iteration."""

from __future__ import annotations

from jounce.engine.compiler.translation import jit
from jounce.engine.compiler.values import call
from jounce.engine.kernels import Run, Vector
from jounce.engine.kernels.inputs import read_inputs
from jounce.engine.kernels.slopes import copy, slope
from jounce.engine.work import Status

_PATIENCE = 20  # After so many iterations, a change that moves no position is taken as roundoff.
_ITERATIONS = 200  # After so many, the iteration has failed.


@jit
def verlet(run: Run, h: float, out: Vector) -> None:
    """Steps from `run.x` to `out` in positions and momenta, which is symplectic with any mass matrix.

    Until the end `out` holds the positions and momenta, and `run.stage` the positions and velocities that go with
    them.
    """
    count, half = run.coordinates, 0.5 * h
    copy(run, run.x, out)
    copy(run, run.x, run.stage)
    read_inputs(run, run.t)
    call(run.momenta, run.x, run.u, run.constants, run.momentum)
    for iteration in range(_ITERATIONS + 1):
        _kick(run, run.t, half, out)
        if _follow_momenta(run, out, iteration):
            break
    for i in range(run.size - 2, run.size):
        out[i] += half * run.rate[i]
    for i in range(count):
        run.momentum[i], run.stages[0, i] = out[2 * i + 1], run.stage[2 * i + 1]
    read_inputs(run, run.t + h)
    for iteration in range(_ITERATIONS + 1):
        for i in range(count):
            out[2 * i] = run.x[2 * i] + half * (run.stages[0, i] + run.stage[2 * i + 1])
        if _follow_momenta(run, out, iteration):
            break
    _kick(run, run.t + h, half, out)
    _follow_momenta(run, out, 0)
    for i in range(count):
        out[2 * i + 1] = run.stage[2 * i + 1]
    for i in range(run.size - 2, run.size):
        out[i] += half * run.rate[i]


@jit
def _kick(run: Run, t: float, duration: float, out: Vector) -> None:
    slope(run, t, run.stage)
    call(run.momentum_rates, run.stage, run.u, run.constants, run.spare)
    for i in range(run.coordinates):
        out[2 * i + 1] = run.momentum[i] + duration * run.spare[i]


@jit
def _follow_momenta(run: Run, canonical: Vector, iteration: int) -> bool:
    """Bring `run.stage` into line with the momenta; True if that hardly changed it."""
    call(run.velocities, canonical, run.u, run.constants, run.spare)
    change, size, reach = 0.0, 0.0, 0.0
    for i in range(run.coordinates):
        change += abs(run.spare[i] - run.stage[2 * i + 1])
        size += abs(run.spare[i]) + run.peak[2 * i + 1] + run.h * abs(run.start[2 * i + 1])
        reach += abs(canonical[2 * i])
        run.stage[2 * i], run.stage[2 * i + 1] = canonical[2 * i], run.spare[i]
    # At rest under a load the velocities are roundoff, and never settle; but they move no position.
    if iteration >= _PATIENCE and run.h * change <= 1e-16 * reach:
        return True
    if iteration == _ITERATIONS and not change <= 1e-10 * size:
        run.status = Status.NOT_CONVERGED
    return change <= 1e-15 * size
