"""This module takes a rough minimum to the final one, with weights and a solver that suit it."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from jounce.analyses.fit.descent import descend, gain
from jounce.analyses.fit.objective import Key, Point

# The minimum is found, and the solver's error may move it, to these shares of the standard errors in white noise.
_FOUND_TO, _SOLVER_MAY_MOVE = 0.03, 0.2
# Nor may the solver's error be more than this share of the residual.
_SOLVER_SHARE = 0.03
# An error below this share of a channel's deviation counts as none.
_EXACT = 1e-6
# Against its deviation, no channel is weighted more than so many times as heavily as another.
_MOST_UNEVEN = 1000
_SAME_WEIGHT = 1.05
_MOST_STEPS, _MOST_ROUNDS = 100, 10
# Steps are not cut into more parts than these, nor a record into more steps.
_MOST_SUBSTEPS, _MOST_TAKEN = 256, 10**8


@dataclass(frozen=True, eq=False)
class Minimum:
    """`solver_errors` has the RMS error of each channel's simulation, and `is_accurate` says that it does no harm."""

    point: Point
    weights: Mapping[Key, float]
    solver_errors: Mapping[Key, float]
    is_accurate: bool
    is_converged: bool


def converge(point: Point, deviations: Mapping[Key, float], watch: Callable[[Point], None]) -> Minimum:
    """Weight each channel by its own residual, which is the likeliest fit, and shorten the steps until it stays put."""
    tolerance, is_converged = _FOUND_TO**2 / sum(point.counts.values()), False
    weights = _weights(point, deviations)
    for rounds_left in reversed(range(_MOST_ROUNDS)):
        if point.misfit == math.inf:
            return Minimum(point, weights, dict.fromkeys(weights, math.inf), False, False)
        errors, needed = _checked(point, weights)
        factors = {name: min(factor, _room(point, name)) for name, factor in needed.items()}
        if max(factors.values()) > 1 and rounds_left:
            point = point.objective.finer(factors).at(point.values)
        elif is_converged or not rounds_left:
            break
        checked, is_converged = point if max(factors.values()) == 1 else None, False
        for _ in range(_MOST_ROUNDS):
            point, is_converged = descend(point, weights, tolerance, _MOST_STEPS, watch)
            used, weights = weights, _weights(point, deviations)
            changes = [weights[key] / used[key] for key in weights]
            if max(changes) <= _SAME_WEIGHT * min(changes) or not is_converged:
                break
        weights = {key: weight * min(changes) for key, weight in used.items()}
        if (
            checked and point.misfit > checked.misfit / 1.1
        ):  # It has moved too little for the check to change.
            break
    return Minimum(point, weights, errors, max(needed.values()) == 1, is_converged)


def _weights(point: Point, deviations: Mapping[Key, float]) -> dict[Key, float]:
    shares = {key: min(error / deviations[key], 1e9) for key, error in point.errors.items()}
    least = max(_EXACT, max(shares.values()) / _MOST_UNEVEN)
    return {key: 1 / (max(share, least) * deviations[key]) for key, share in shares.items()}


def _checked(point: Point, weights: Mapping[Key, float]) -> tuple[dict[Key, float], dict[str, int]]:
    """Rerun with half the step. Return each channel's error, and by what factor each record needs shorter steps."""
    objective = point.objective
    finer = objective.finer(dict.fromkeys(objective.solvers, 2)).at(point.values, slopes=False)
    squares, gradient = dict.fromkeys(weights, 0.0), np.zeros(len(point.values))
    for own, better in zip(point.responses, finer.responses, strict=True):
        # Richardson's factor. Across a kink only the first order can be counted on.
        error = replace(own, measured=better.simulated)
        factor = 2.0 if own.stretch.layout.kinked else 16 / 15
        squares[own.key] += factor**2 * error.squares
        if error.squares < math.inf:
            gradient[own.columns] += factor * weights[own.key] ** 2 * error.gradient
    errors = {key: math.sqrt(total / point.counts[key]) for key, total in squares.items()}
    shift = (
        math.sqrt(gain(point.normal_equations(weights)[0], gradient[objective.free]))
        if objective.free
        else 0.0
    )
    shares = {key: error * weights[key] for key, error in errors.items()}
    factors = {}
    for stretch in objective.stretches:
        own_share = max(share for key, share in shares.items() if key[0] == stretch.record.name)
        blame = min(own_share / max(shares.values()), 1.0) if 0 < own_share < math.inf else 0.0
        excess = min(max(own_share / _SOLVER_SHARE, blame * shift / _SOLVER_MAY_MOVE), 1e4)
        factors[stretch.record.name] = math.ceil(excess ** (1 / 2 if stretch.layout.kinked else 1 / 4)) or 1
    return errors, {name: min(factor, 8) for name, factor in factors.items()}


def _room(point: Point, name: str) -> int:
    """Return the largest factor by which a record's steps may still be shortened."""
    solver = point.objective.solvers[name]
    span = max(float(part.time[-1]) for part in point.responses if part.key[0] == name)
    most = 8 if solver.is_stiff else min(_MOST_SUBSTEPS, int(_MOST_TAKEN * solver.step / span))
    return max(1, most // solver.substeps)
