"""This is Radau IIA of order 5, for stiff systems (Hairer and Wanner, Solving ODEs II, section IV.8).

Newton's method needs only a rough Jacobian, so it is taken by differences of `slope`, holding forces and all.
`run.matrices` is room for that Jacobian and for the two matrices that are factored from it.
Each state's three stages lie together, so that a chain's matrix is banded.
"""

from __future__ import annotations

import math

import numpy as np

from jounce.engine.compiler.translation import jit
from jounce.engine.compiler.values import floats
from jounce.engine.kernels import Run, Vector
from jounce.engine.kernels.slopes import copy, slope
from jounce.engine.kernels.steppers import set_scale

_ROOT = math.sqrt(6)
NODES = np.array([(4 - _ROOT) / 10, (4 + _ROOT) / 10, 1])
_POWERS = NODES[:, None] ** np.arange(1, 4)
# The collocation polynomial's coefficients from the stages, and the stages from their slopes.
DENSE = np.ascontiguousarray(np.linalg.inv(_POWERS))
WEIGHTS = (_POWERS / np.arange(1, 4)) @ np.linalg.inv(_POWERS / NODES[:, None])
GAMMA = 1 / (3 + 3 ** (2 / 3) - 3 ** (1 / 3))
ERROR = GAMMA / 3 * np.array([-13 - 7 * _ROOT, -13 + 7 * _ROOT, -1])
_ITERATIONS = 8


@jit
def radau(run: Run, h: float) -> None:
    """Steps from `run.x` and its slope `run.start`, and writes `run.end` and the interpolant `run.dense`.

    The error estimate goes to `run.trial`, and is infinite if Newton's method fails.
    """
    n = run.size
    jacobian, stages = floats(run.matrices), floats(run.matrices, n * n)
    small = floats(stages, 3 * n)
    large = floats(small, n * (n + 3))
    if not 0.8 * h < run.factored_h < 1.25 * h or run.newton_iterations > 3:
        _refresh(run, h, jacobian, small, large)
    converged = _newton(run, h, stages, large)
    for i in range(n):
        run.trial[i] = GAMMA * h * run.start[i]
        run.dense[3, i] = 0.0
        for k in range(3):
            run.trial[i] += ERROR[k] * stages[3 * i + k]
            run.dense[k, i] = (
                DENSE[k, 0] * stages[3 * i]
                + DENSE[k, 1] * stages[3 * i + 1]
                + DENSE[k, 2] * stages[3 * i + 2]
            )
    _solve(small, n, floats(run.trial))
    if not converged:
        run.trial[0] = math.inf


@jit
def _refresh(run: Run, h: float, jacobian: Vector, small: Vector, large: Vector) -> None:
    """Writes the Jacobian at `run.x`, and factors the matrices of the error estimate and of the stages."""
    n = run.size
    copy(run, run.x, run.end)
    set_scale(run)
    for column in range(n):
        copy(run, run.x, run.stage)
        nudge = 1e-7 * run.scale[column] / run.tolerance if column < n - 2 else 1.0
        run.stage[column] += nudge
        slope(run, run.t, run.stage)
        for i in range(n):
            jacobian[i * n + column] = (run.rate[i] - run.start[i]) / nudge
            small[i * n + column] = (i == column) - GAMMA * h * jacobian[i * n + column]
    for i in range(3 * n):
        for j in range(3 * n):
            large[3 * n * i + j] = (i == j) - h * WEIGHTS[i % 3, j % 3] * jacobian[i // 3 * n + j // 3]
    _factor(small, n)
    _factor(large, 3 * n)
    run.factored_h = h


@jit
def _newton(run: Run, h: float, stages: Vector, large: Vector) -> bool:
    """Solves for the `stages`, writes `run.end`, and tells whether the iteration converged."""
    n = run.size
    correction = floats(run.stages)
    for i in range(3 * n):
        stages[i] = 0.0
    for iteration in range(1, _ITERATIONS + 1):
        run.newton_iterations = iteration
        for i in range(3 * n):
            correction[i] = -stages[i]
        for stage in range(3):
            for i in range(n):
                run.stage[i] = run.x[i] + stages[3 * i + stage]
            slope(run, run.t + NODES[stage] * h, run.stage)
            for k in range(3):
                for i in range(n):
                    correction[3 * i + k] += h * WEIGHTS[k, stage] * run.rate[i]
        _solve(large, 3 * n, correction)
        for i in range(3 * n):
            stages[i] += correction[i]
        for i in range(n):
            run.end[i] = run.x[i] + stages[3 * i + 2]
        set_scale(run)
        # The ledger is not tested, and trails the states by one iteration.
        converged, share = iteration > 1, 1e-3 + 1e-15 / run.tolerance
        for k in range(3):
            for i in range(n - 2):
                converged &= abs(correction[3 * i + k]) <= share * run.scale[i]
        if converged:
            return True
    return False


@jit
def _factor(matrix: Vector, n: int) -> None:
    """Factors a matrix in place into LU, with partial pivoting.

    After the matrix come the pivot rows, and then where each row's entries that are not zero begin and end.
    """
    for k in range(n):
        best = k
        for i in range(k + 1, n):
            best = i if abs(matrix[i * n + k]) > abs(matrix[best * n + k]) else best
        matrix[n * n + k] = best
        for j in range(n):
            matrix[k * n + j], matrix[best * n + j] = matrix[best * n + j], matrix[k * n + j]
        first, last = 0, n - 1
        while first < k and matrix[k * n + first] == 0.0:
            first += 1
        while last > k and matrix[k * n + last] == 0.0:
            last -= 1
        matrix[n * (n + 1) + k], matrix[n * (n + 2) + k] = first, last + 1
        for i in range(k + 1, n):
            ratio = matrix[i * n + k] = matrix[i * n + k] / matrix[k * n + k]
            for j in range(k + 1, last + 1 if ratio != 0.0 else 0):
                matrix[i * n + j] -= ratio * matrix[k * n + j]


@jit
def _solve(matrix: Vector, n: int, vector: Vector) -> None:
    for k in range(n):
        best = int(matrix[n * n + k])
        vector[k], vector[best] = vector[best], vector[k]
        total = vector[k]
        for j in range(int(matrix[n * (n + 1) + k]), k):
            total -= matrix[k * n + j] * vector[j]
        vector[k] = total
    for k in range(n - 1, -1, -1):
        total = vector[k]
        for j in range(k + 1, int(matrix[n * (n + 2) + k])):
            total -= matrix[k * n + j] * vector[j]
        vector[k] = total / matrix[k * n + k]
