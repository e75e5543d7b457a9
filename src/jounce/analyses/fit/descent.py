"""This module takes one start down to the nearest minimum, by SciPy's trust-region least squares.

SciPy is given a problem with one more row than there are unknowns, which has the cost, the gradient and JᵀJ of the real
one. So its own work does not grow with the samples.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress

import numpy as np

from jounce.analyses.fit.objective import Key, Point
from jounce.arrays import Floats

# Directions in which the scaled JᵀJ is below this have no effect that finite differences could show.
_NO_EFFECT = 1e-11
# On a short stretch, a value that moves by a factor of e adds this share to the cost. So what the stretch cannot
# tell stays where it was.
_RESTRAINT = 0.02
# The method needs a start that is strictly inside the bounds.
_INSIDE = 1e-9
# Within this many factors of e of its scale, a value and its square stay finite.
_FAR = 200
# The search also ends once so many trials in a row have all but the same cost. Sticking and striking leave the cost
# rough at about this share, where its slopes no longer say anything.
_PATIENCE, _ROUGHNESS = 4, 2e-4
# Wide differences cannot aim a step that is far shorter than they are.
_LEAST_ACROSS_JUMPS = 1e-3


class _Settled(Exception):
    """No further step could gain what the tolerance asks."""


def decomposed(gram: Floats) -> tuple[Floats, Floats, Floats]:
    """Return the columns' norms, and the eigenvalues and vectors of the scaled JᵀJ that have an effect."""
    norms = np.sqrt(np.diag(gram))
    norms = np.where(norms > 0, norms, 1.0)
    squares, directions = np.linalg.eigh(gram / np.outer(norms, norms))
    return norms, squares[squares > _NO_EFFECT], directions[:, squares > _NO_EFFECT]


def newton_step(gram: Floats, gradient: Floats) -> Floats:
    """Return the Gauss-Newton step. It lowers the sum of squares by minus its product with the gradient."""
    norms, squares, directions = decomposed(gram)
    return np.asarray(-directions @ (gradient / norms @ directions / squares) / norms)


def held_by_bounds(point: Point, gram: Floats, gradient: Floats, share: float = 1e-4) -> np.ndarray:
    """Tell which free unknowns lie on a bound, to this share of their scale, and would go past it."""
    held = []
    for index, column in enumerate(point.objective.free):
        unknown, value = point.objective.unknowns[column], point.values[column]
        gap = value - unknown.low if gradient[index] > 0 else unknown.high - value
        held.append(gram[index, index] > 0 and gap <= share * math.hypot(unknown.scale, value))
    return np.array(held, bool)


def descend(
    start: Point,
    weights: Mapping[Key, float],
    tolerance: float,
    most: int,
    watch: Callable[[Point], None],
    *,
    restrained: bool = False,
) -> tuple[Point, bool]:
    """Return the best point found in at `most` so many steps, and whether it is a minimum.

    It is one if a further step would lower the cost by less than the share `tolerance`.
    """
    from scipy.optimize import least_squares

    objective, first = start.objective, start.cost(weights)
    if not objective.free or not 0 < first < math.inf:
        return start, True
    unknowns = [objective.unknowns[column] for column in objective.free]
    scales, lows, highs = np.array([(u.scale, u.low, u.high) for u in unknowns]).T
    # The coordinate asinh(value/scale) is a logarithm far from zero, and passes through zero. SciPy's first step is as
    # long as its start, so that is moved to a length of one.
    origin = np.full(len(scales), len(scales) ** -0.5)
    shift = np.arcsinh(start.values[objective.free] / scales) - origin
    lower = np.minimum(np.arcsinh(lows / scales) - shift, origin - _INSIDE)
    upper = np.maximum(np.arcsinh(highs / scales) - shift, origin + _INSIDE)
    restraints = _RESTRAINT * np.array([restrained and u.record is None for u in unknowns])
    best = latest = start
    values, costs = start.values, deque([first], _PATIENCE)
    is_rough = objective.has_jumps or any(stretch.layout.switches for stretch in objective.stretches)
    level = min(max(100 * tolerance, _ROUGHNESS * is_rough), 10 * _ROUGHNESS)
    del start  # Its Jacobian may be large.

    def penalty(x: Floats) -> float:
        return float(1 + restraints @ (x - origin) ** 2)

    def residuals(x: Floats) -> Floats:
        nonlocal latest, best
        if not np.array_equal(x, origin):
            latest, moved = best, values.copy()
            moved[objective.free] = np.clip(scales * np.sinh(np.clip(x + shift, -_FAR, _FAR)), lows, highs)
            latest = objective.at(moved)
            costs.append(latest.cost(weights))
            if len(costs) == _PATIENCE and max(costs) - min(costs) < level * min(costs):
                best = min(best, latest, key=lambda point: point.cost(weights))
                raise _Settled
        return np.append(math.sqrt(latest.cost(weights) * penalty(x) / first), np.zeros(len(x)))

    def jacobian(x: Floats) -> Floats:
        nonlocal best
        watch(best := latest)  # SciPy asks for it only at the point that it has just accepted.
        gram, gradient = best.normal_equations(weights)
        cost, rates = best.cost(weights) / first, np.hypot(scales, best.values[objective.free])
        gram = penalty(x) / first * gram * np.outer(rates, rates) + cost * np.diag(restraints)
        gradient = penalty(x) / first * gradient * rates + cost * restraints * (x - origin)
        movable, cost = ~held_by_bounds(best, gram, gradient, 1e-7), cost * penalty(x)
        if (
            -newton_step(gram[np.ix_(movable, movable)], gradient[movable]) @ gradient[movable]
            <= tolerance * cost
        ):
            raise _Settled
        return _condensed(cost, gram, gradient)

    with suppress(_Settled):
        found = least_squares(
            residuals,
            origin,
            jacobian,
            (lower, upper),
            ftol=tolerance / 10,
            xtol=_LEAST_ACROSS_JUMPS if objective.has_jumps else 1e-9,
            gtol=None,
            max_nfev=most,
        )
        return best, found.status > 0
    return best, True


def _condensed(cost: float, gram: Floats, gradient: Floats) -> Floats:
    """Return a Jacobian that has this JᵀJ and gradient with the residuals (√cost, 0, ..., 0)."""
    norms, squares, directions = decomposed(gram)
    top = directions @ (gradient / norms @ directions) / math.sqrt(cost)
    rest, turned = np.linalg.eigh(directions * squares @ directions.T - np.outer(top, top))
    # What has no effect gets a little, or SciPy would step along it as far as it may.
    return np.asarray(np.vstack([top, (turned * np.sqrt(np.maximum(rest, _NO_EFFECT))).T]) * norms)
