"""These kernels take one step of each explicit method, from `run.x` with its slope `run.start`."""

from __future__ import annotations

import numpy as np

from jounce.engine.compiler.translation import jit
from jounce.engine.kernels import Run, Vector
from jounce.engine.kernels.slopes import flowing, slope
from jounce.engine.kernels.verlet import verlet
from jounce.engine.work import ADAPTIVE, RK4, SEMI_IMPLICIT_EULER, VERLET

# Dormand and Prince's 5(4) pair. Its last stage is the new state, whose slope starts the next step.
NODES = np.array([0, 1 / 5, 3 / 10, 4 / 5, 8 / 9, 1, 1])
WEIGHTS = np.array(
    [
        [0, 0, 0, 0, 0, 0],
        [1 / 5, 0, 0, 0, 0, 0],
        [3 / 40, 9 / 40, 0, 0, 0, 0],
        [44 / 45, -56 / 15, 32 / 9, 0, 0, 0],
        [19372 / 6561, -25360 / 2187, 64448 / 6561, -212 / 729, 0, 0],
        [9017 / 3168, -355 / 33, 46732 / 5247, 49 / 176, -5103 / 18656, 0],
        [35 / 384, 0, 500 / 1113, 125 / 192, -2187 / 6784, 11 / 84],
    ]
)
ERROR = np.array([71 / 57600, 0, -71 / 16695, 71 / 1920, -17253 / 339200, 22 / 525, -1 / 40])
# Added to the cubic Hermite interpolant as θ²(1 − θ)², this makes it fourth order.
QUARTIC = np.array(
    [
        -12715105075 / 11282082432,
        0,
        87487479700 / 32700410799,
        -10690763975 / 1880347072,
        701980252875 / 199316789632,
        -1453857185 / 822651844,
        69997945 / 29380423,
    ]
)


@jit
def fixed_step(run: Run, h: float, out: Vector) -> None:
    """Writes to `out` the state after a step of `run.method` from `run.x`, whose slope is `run.start`."""
    if run.method == RK4:
        _rk4(run, h, out)
    elif run.method == VERLET:
        verlet(run, h, out)
    else:
        for i in range(run.size):
            out[i] = run.x[i] + h * run.start[i]
        for i in range(run.coordinates if run.method == SEMI_IMPLICIT_EULER else 0):
            out[2 * i] = run.x[2 * i] + h * out[2 * i + 1]


@jit
def _rk4(run: Run, h: float, out: Vector) -> None:
    """Takes a classical Runge–Kutta step, and leaves the slopes in `run.stages` for the interpolant."""
    for i in range(run.size):
        out[i] = run.rate[i] = run.start[i]
    for stage in range(3):
        weight = 1.0 if stage == 2 else 2.0
        reach = h / weight
        for i in range(run.size):
            run.stage[i] = run.x[i] + reach * run.rate[i]
        slope(run, run.t + reach, run.stage)
        for i in range(run.size):
            out[i] += weight * run.rate[i]
            run.stages[1 + stage, i] = run.rate[i]
    for i in range(run.size):
        out[i] = run.x[i] + h / 6.0 * out[i]


@jit
def fit_interpolant(run: Run, h: float) -> None:
    """Set the dense output of the last fixed step, to `run.end`: RK4's own cubic, Verlet's parabola, or a line."""
    for i in range(run.size):
        change = run.end[i] - run.x[i]
        first, third = h * run.start[i] if run.method >= RK4 else change, 0.0
        if run.method == RK4:
            third = 2.0 / 3.0 * (first - h * (run.stages[1, i] + run.stages[2, i] - run.stages[3, i]))
        run.dense[0, i], run.dense[1, i] = first, change - first - third
        run.dense[2, i], run.dense[3, i] = third, 0.0


@jit
def dormand_prince(run: Run, h: float) -> None:
    """Steps from `run.x` and its slope `run.start`, by Dormand and Prince's 5(4) pair.

    It writes the new state to `run.end`, the interpolant to `run.dense` and the error estimate to `run.trial`.
    """
    count = run.size - run.discrete
    for i in range(run.size):
        run.stages[0, i], run.end[i] = run.start[i], run.x[i]
    for stage in range(1, 7):
        for k in range(count):
            i, total = flowing(run, k), 0.0
            for earlier in range(stage):
                total += WEIGHTS[stage, earlier] * run.stages[earlier, i]
            run.end[i] = run.x[i] + h * total
        slope(run, run.t + NODES[stage] * h, run.end)
        for k in range(count):
            run.stages[stage, flowing(run, k)] = run.rate[flowing(run, k)]
    for k in range(count):
        i, error, quartic = flowing(run, k), 0.0, 0.0
        for stage in range(7):
            error += h * ERROR[stage] * run.stages[stage, i]
            quartic += h * QUARTIC[stage] * run.stages[stage, i]
        change, first, last = run.end[i] - run.x[i], h * run.start[i], h * run.rate[i]
        run.trial[i] = error
        run.dense[0, i] = first
        run.dense[1, i] = 3.0 * change - 2.0 * first - last + quartic
        run.dense[2, i] = first + last - 2.0 * (change + quartic)
        run.dense[3, i] = quartic


@jit
def state_within(run: Run, share: float) -> None:
    """Set `run.trial` to the state part-way through the step.

    A fixed-step method takes that shorter step, so an event costs it none of its order.
    """
    if run.method < ADAPTIVE:
        fixed_step(run, share * run.h, run.trial)
    else:
        interpolate(run, share)


@jit
def interpolate(run: Run, share: float) -> None:
    """Set `run.trial` from the dense output."""
    for i in range(run.size - 2 - run.discrete, run.size - 2):
        run.trial[i] = run.x[i]
    for k in range(run.size - run.discrete):
        i = flowing(run, k)
        upper = run.dense[2, i] + share * run.dense[3, i]
        run.trial[i] = run.x[i] + share * (run.dense[0, i] + share * (run.dense[1, i] + share * upper))


@jit
def set_scale(run: Run) -> None:
    """Writes to `run.scale` the error allowed in each state: the tolerance times that state's peak."""
    largest = 1e-6
    for i in range(run.size - 2):
        run.scale[i] = abs(run.end[i]) if abs(run.end[i]) > run.peak[i] else run.peak[i]
        if i < run.size - 2 - run.discrete:
            largest = run.scale[i] if run.scale[i] > largest else largest
    for i in range(run.size - 2):
        run.scale[i] = run.tolerance * (run.scale[i] + 1e-4 * largest)
    # The ledger is held more loosely. It starts from nothing, so the states lend it a size.
    energy = run.peak[run.size - 2] + run.peak[run.size - 1] + largest * largest
    run.scale[run.size - 2] = run.scale[run.size - 1] = 100.0 * run.tolerance * energy
