"""This module assembles a linkage: it finds the nearest start that closes its loops, and moves as they allow."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from jounce.arrays import Floats, Mask
from jounce.engine.loops import Loops, pseudo_inverse
from jounce.engine.problem import Problem

# Newton's method cannot leave a symmetric pose, and may not find the nearest closure. So it starts so many times.
_STARTS = 12
_ITERATIONS = 120
_SEARCHING = 80  # After so many iterations it only closes the loops, and no longer seeks the least change.
# The longest first step, in SI, and its growth. Short steps keep an angle from gaining whole turns.
_FIRST_STEP, _GROWTH = 0.25, 1.12
# Against the size of a pose, a gap below the first is closed, and one below the second comes of rounded values.
_CLOSED, _ROUNDED = 1e-12, 1e-5


def assembled(problem: Problem, given: Collection[str]) -> Problem:
    """Keeps the `given` states, and changes the others as little as it can, in SI.

    A design that cannot be assembled comes as near as it can; `is_open` tells.
    """
    layout = problem.program.layout
    x = problem.start.reshape(layout.size, -1)
    constants = np.broadcast_to(
        problem.constants.reshape(len(problem.constants), -1), (len(problem.constants), x.shape[1])
    )
    movable = np.array([name not in given for name in layout.states])
    with np.errstate(all="ignore"):
        x = _nearest(problem, x, constants, movable[layout.positions])
        for part, rows in enumerate((layout.positions, layout.velocities)):
            loops = loops_at(problem, x, constants)
            if part:
                x[rows] -= _least_change(loops.levers * movable[rows], loops.rates).T
                loops = loops_at(problem, x, constants)
            gaps = loops.rates if part else loops.gaps
            is_rounded = ~is_open(gaps, loops.levers, x[rows].T, _ROUNDED).any(axis=1)
            is_rounded &= is_open(gaps, loops.levers, x[rows].T, _CLOSED).any(axis=1)
            x[rows] -= np.where(is_rounded, _least_change(loops.levers, gaps).T, 0)
    return replace(problem, initial=x[: len(layout.states)].reshape(problem.initial.shape))


def loops_at(problem: Problem, x: Floats, constants: Floats, count: int | None = None) -> Loops:
    """Evaluates the constraints with the inputs as they are just after the start."""
    u, inputs = problem.external(), len(problem.inputs)
    u[1 + inputs : 1 + 2 * inputs] = [signal.starting_rate for signal in problem.inputs]
    return Loops.at(problem.program, x, u, constants, count)


def is_open(gaps: Floats, levers: Floats, values: Floats, share: float = 1e-9) -> Mask:
    """Tells which gaps, or rates of gaps, are above this share of what the positions, or velocities, could make."""
    reach = np.abs(levers).sum(axis=2) * (np.abs(values).max(axis=1, keepdims=True) + 1e-3)
    return np.asarray(~(np.abs(gaps) <= share * reach + 1e-15))


def _least_change(levers: Floats, gaps: Floats) -> Floats:
    return np.asarray((pseudo_inverse(levers) @ np.nan_to_num(gaps)[..., None])[..., 0])


def _nearest(problem: Problem, x: Floats, constants: Floats, movable: Mask) -> Floats:
    rows, count = problem.program.layout.positions, x.shape[1]
    loops = loops_at(problem, x, constants)
    if not movable.any() or not is_open(loops.gaps, loops.levers, x[rows].T, _CLOSED).any():
        return x
    tries, constants = np.tile(x, _STARTS), np.tile(constants, _STARTS)
    wanted = tries[rows].T.copy()
    # Pairs of opposite starts, ever further away. Of two closures that are equally near, the positive one wins.
    nudges = np.random.default_rng(0).normal(size=(_STARTS // 2, 1, len(movable)))
    nudges[0] = np.abs(nudges[0])
    nudges = nudges * np.geomspace(1e-3, 1.5, _STARTS // 2)[:, None, None] * [[1], [-1]] * movable
    tries[rows] += np.repeat(nudges.reshape(_STARTS, -1), count, axis=0).T
    _close(problem, tries, constants, wanted, movable)
    loops = loops_at(problem, tries, constants)
    distances = np.linalg.norm(tries[rows].T - wanted, axis=1)
    misses = 1e100 * (1 + np.linalg.norm(loops.gaps, axis=1))
    costs = np.where(is_open(loops.gaps, loops.levers, tries[rows].T).any(axis=1), misses, distances)
    costs = np.nan_to_num(costs, nan=np.inf, posinf=np.inf).reshape(_STARTS, count)
    best = (costs <= costs.min(axis=0) * (1 + 1e-6)).argmax(axis=0)
    return tries[:, best * count + np.arange(count)]


def _close(problem: Problem, x: Floats, constants: Floats, wanted: Floats, movable: Mask) -> None:
    """Moves each column of x onto the constraints by Newton's method, and along them toward what is `wanted`."""
    rows, active = problem.program.layout.positions, np.arange(x.shape[1])
    shares, last = np.ones((len(wanted), 1)), np.zeros_like(wanted)
    for iteration in range(_ITERATIONS):
        loops, positions = loops_at(problem, x[:, active], constants[:, active]), x[rows, active].T
        levers, away = np.nan_to_num(loops.levers) * movable, wanted[active] - positions
        inverse = pseudo_inverse(levers)
        along = (away - (inverse @ levers @ away[..., None])[..., 0]) * (iteration < _SEARCHING)
        # Along a tight curve a whole step overshoots.
        overshoots = (along * last[active]).sum(axis=1) < -0.5 * (last[active] ** 2).sum(axis=1)
        shares[active[overshoots]] /= 2
        last[active] = along
        step = (shares[active] * along - (inverse @ loops.gaps[..., None])[..., 0]) * movable
        size = np.abs(step).max(axis=1)
        x[rows, active] += step.T * np.minimum(1, _FIRST_STEP * _GROWTH**iteration / (size + 1e-300))
        active = active[size > 1e-13 * np.abs(positions).max(axis=1)]
        if not len(active):
            return
