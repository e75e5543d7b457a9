"""This module tells whether a fixed step makes motion grow falsely, and finds the largest step that does not."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from jounce.arrays import Floats
from jounce.engine.loops import Loops
from jounce.engine.problem import Problem

NEUTRAL = 1e-6  # A pole that grows at this share of the fastest one's rate may be only roundoff.
# Growth by less than this over a whole run is an error like any other, and left to the accuracy check.
_HARMLESS = 0.01
# RK4 is stable throughout the left half of a disk of this radius.
_RK4_RADIUS = 2.6


def jacobians(problem: Problem, x: Floats, u: Floats) -> Floats:
    """Gives ∂(state rates)/∂states, one matrix for each column of x."""
    count = len(problem.program.layout.states)
    constants = problem.constants if problem.constants.ndim > 1 else problem.constants[:, None]
    slopes = problem.program.slopes("derivative", x, u, constants, count=count)[:, :count]
    slopes = np.where(np.isfinite(slopes), slopes, 0.0)
    if (layout := problem.program.layout).constraints:
        # Only the motion that the constraints leave can grow.
        allowed = np.nan_to_num(Loops.at(problem.program, x, u, constants).projector)
        slopes[:, layout.velocities] = allowed @ slopes[:, layout.velocities]
        for part in (layout.positions, layout.velocities):
            slopes[..., part] = slopes[..., part] @ allowed
    return slopes


def is_unstable(problem: Problem, matrices: Floats, step: float, duration: float) -> NDArray[np.bool_]:
    """Tells, for each Jacobian, whether the method grows over the run by more than the system could."""
    unstable = np.zeros(len(matrices), dtype=bool)
    doubtful = np.ones(len(matrices), dtype=bool)
    with np.errstate(all="ignore"):
        # ‖Aᵏ‖^(1/k) bounds the eigenvalues, ever more closely, and costs far less to find.
        power = step / _RK4_RADIUS * matrices
        for _ in range(3 if problem.method == "rk4" else 0):
            power = power @ power
            unclear = ~(np.einsum("nij,nij->n", power, power) < 1)
            doubtful[doubtful], power = unclear, power[unclear]
            if not len(power):
                break
        if doubtful.any():
            unstable[doubtful] = _excess_growth(problem, matrices[doubtful], step) * duration > _HARMLESS
    return unstable


def largest_stable_step(problem: Problem, matrices: Floats, step: float) -> float | None:
    """Gives the stability limit below an unstable `step`, or None if the method grows at any step."""
    noise = 1e-13
    with np.errstate(all="ignore"):
        stable = step
        while (growth := _excess_growth(problem, matrices, stable).max() * stable) > noise:
            stable /= 2
        # Growth that only fades into roundoff has no limit below which it stops.
        if growth > -noise and _excess_growth(problem, matrices, 2 * stable).max() * stable < 100 * noise:
            return None
        unstable = 2 * stable
        for _ in range(30):
            middle = (stable + unstable) / 2
            if _excess_growth(problem, matrices, middle).max() * middle > noise:
                unstable = middle
            else:
                stable = middle
    return stable


def _excess_growth(problem: Problem, matrices: Floats, h: float) -> Floats:
    """Gives the method's fastest rate of growth, less a generous bound on the system's own."""
    own = np.maximum(np.linalg.eigvals(matrices).real.max(axis=1), 0)
    amplification = np.nan_to_num(
        _amplification(problem, h * matrices), nan=1e300, posinf=1e300, neginf=-1e300
    )
    return np.asarray(np.log(np.abs(np.linalg.eigvals(amplification)).max(axis=1)) / h - 2 * own)


def _amplification(problem: Problem, z: Floats) -> Floats:
    """Gives the matrix that one step applies to the linear system, from z = h·A."""
    method, identity = problem.method, np.eye(z.shape[-1])
    if method == "euler":
        return identity + z
    if method == "rk4":
        return identity + z @ (identity + z @ (identity + z @ (identity + z / 4) / 3) / 2)
    # Internal states move with the velocities, by an explicit step.
    is_kicked = identity[:, problem.program.layout.balanced].sum(axis=1, keepdims=True)
    kick, drift = z * is_kicked, identity + z * (1 - is_kicked)
    if method == "semi_implicit_euler":
        return np.asarray(drift @ (identity + kick))
    return np.asarray((identity + kick / 2) @ drift @ np.linalg.pinv(identity - kick / 2))
