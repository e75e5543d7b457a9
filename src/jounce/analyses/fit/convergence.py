"""This module takes a rough minimum to the final one, with weights and a solver that suit it."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from jounce.analyses.fit.descent import descend, newton_step
from jounce.analyses.fit.objective import Key, Point
from jounce.analyses.fit.stretch import Solver
from jounce.arrays import Floats

# The minimum is found, and the solver's error may move it, to these shares of the standard errors in white noise.
_FOUND_TO, _SOLVER_MAY_MOVE = 0.1, 0.3
# Nor may the solver's error be more than this share of the residual.
_SOLVER_SHARE = 0.03
# An error below this share of a channel's deviation counts as none. Across kinks that would cost far more steps.
_EXACT, _EXACT_WITH_KINKS = 1e-6, 2e-5
# Where the steps can be no shorter, an error below this share deserves no warning.
_HARMLESS = 1e-4
# Against its deviation, no channel is weighted more than so many times as heavily as another.
_MOST_UNEVEN = 1000
_SAME_WEIGHT = 1.05
# Steps are shortened by this factor more than their order says, so that one change is enough.
_MARGIN = 1.1
# A check still holds after a descent that has lowered the error by less than this factor.
_SAME_MISFIT = 1.1
_MOST_STEPS, _MOST_ROUNDS = 100, 10
# Wide differences are kept if they lower the cost by this share, within so many steps.
_CLEAR_GAIN, _TRIAL_STEPS = 0.005, 12
# Steps are not cut into more parts than these, at once or in all, nor a record into more steps.
_MOST_AT_ONCE, _MOST_SUBSTEPS, _MOST_TAKEN = 8, 1024, 10**8


@dataclass(frozen=True, eq=False)
class SolverCheck:
    """This is what a rerun with half the step has shown.

    Attributes:
        errors: The RMS error of each channel's simulation.
        shifts: How far those errors move each free unknown.
        factors: By how much each record's steps should be shortened, and can be.
        is_accurate: Whether the errors do no harm.
    """

    errors: Mapping[Key, float]
    shifts: Floats
    factors: Mapping[str, float]
    is_accurate: bool

    @property
    def is_final(self) -> bool:
        return max(self.factors.values(), default=1) == 1


@dataclass(frozen=True, eq=False)
class Minimum:
    """`spread` is how far each unknown moves when the records are cut into other segments, if they are cut."""

    point: Point
    weights: Mapping[Key, float]
    check: SolverCheck
    is_converged: bool
    spread: Floats | None = None


def converge(point: Point, deviations: Mapping[Key, float], watch: Callable[[Point], None]) -> Minimum:
    """Weight each channel by its own residual, which is the likeliest fit, and shorten the steps until it stays put."""
    if any(stretch.layout.kinked for stretch in point.objective.stretches) and not all(
        point.is_noise.values()
    ):
        point = _across_jumps(point, _weights(point, deviations), watch)
    weights, is_converged = _weights(point, deviations), False
    for rounds_left in reversed(range(_MOST_ROUNDS)):
        if point.misfit == math.inf:
            failed = SolverCheck(
                dict.fromkeys(weights, math.inf), np.zeros(len(point.objective.free)), {}, False
            )
            return Minimum(point, weights, failed, False)
        check, before = _checked(point, weights, deviations), point.misfit
        if (check.is_final and is_converged) or not rounds_left:
            break
        if not check.is_final:
            point = point.objective.finer(check.factors).at(point.values)
        point, weights, is_converged = _reweighted(point, deviations, watch)
        if check.is_final and _SAME_MISFIT * point.misfit > before:
            break
    return Minimum(point, weights, check, is_converged)


def solvers_for(point: Point, deviations: Mapping[Key, float], samples: int) -> Mapping[str, Solver]:
    """Return the solvers that a fit to so many samples will need, as far as a good fit to fewer can tell."""
    more = samples / sum(point.counts.values())
    return point.objective.finer(
        _checked(point, _weights(point, deviations), deviations, more).factors
    ).solvers


def _across_jumps(point: Point, weights: Mapping[Key, float], watch: Callable[[Point], None]) -> Point:
    """Go on with wide differences if they lead lower, as they do where a force jumps with the `sign` of a velocity."""
    point = descend(point, weights, _CLEAR_GAIN / 10, _TRIAL_STEPS, watch)[0]
    wide = replace(point.objective, has_jumps=True)
    trial = descend(wide.at(point.values), weights, _CLEAR_GAIN / 10, _TRIAL_STEPS, watch)[0]
    return trial if trial.cost(weights) < (1 - _CLEAR_GAIN) * point.cost(weights) else point


def _reweighted(
    point: Point, deviations: Mapping[Key, float], watch: Callable[[Point], None]
) -> tuple[Point, dict[Key, float], bool]:
    """Descend until the weights hold still. Return the point, its weights, and whether it is a minimum."""
    tolerance, weights = _FOUND_TO**2 / sum(point.counts.values()), _weights(point, deviations)
    for _ in range(_MOST_ROUNDS):
        point, is_converged = descend(point, weights, tolerance, _MOST_STEPS, watch)
        used, weights = weights, _weights(point, deviations)
        changes = [weights[key] / used[key] for key in weights]
        if max(changes) <= _SAME_WEIGHT * min(changes) or not is_converged:
            break
    return point, {key: weight * min(changes) for key, weight in used.items()}, is_converged


def _weights(point: Point, deviations: Mapping[Key, float]) -> dict[Key, float]:
    shares = {key: min(error / deviations[key], 1e9) for key, error in point.errors.items()}
    least = max(_EXACT, max(shares.values()) / _MOST_UNEVEN)
    return {key: 1 / (max(share, least) * deviations[key]) for key, share in shares.items()}


def _checked(
    point: Point, weights: Mapping[Key, float], deviations: Mapping[Key, float], more: float = 1.0
) -> SolverCheck:
    """Rerun with half the step, and judge the difference for a fit that has `more` times the samples."""
    objective = point.objective
    finer = objective.finer(dict.fromkeys(objective.solvers, 2)).at(point.values, slopes=False)
    squares, gradient = dict.fromkeys(weights, 0.0), np.zeros(len(point.values))
    for own, better in zip(point.responses, finer.responses, strict=True):
        # Richardson's factor. Across a kink the error falls only as the square of the step.
        difference = replace(own, measured=better.simulated)
        factor = 4 / 3 if own.stretch.layout.kinked else 16 / 15
        squares[own.key] += factor**2 * difference.squares
        if difference.squares < math.inf:
            gradient[own.columns] += factor * weights[own.key] ** 2 * difference.gradient
    errors = {key: math.sqrt(total / point.counts[key]) for key, total in squares.items()}
    shifts = newton_step(point.normal_equations(weights)[0], gradient[objective.free])
    moved = math.sqrt(more * max(0.0, -float(shifts @ gradient[objective.free])))  # in standard errors
    worst = max(error * weights[key] for key, error in errors.items())
    factors, is_accurate = {}, True
    for stretch in (stretch for stretch in objective.stretches if not stretch.segment):
        name, is_kinked = stretch.record.name, stretch.layout.kinked
        keys = [key for key in errors if key[0] == name]
        share, size = max(errors[k] * weights[k] for k in keys), max(errors[k] / deviations[k] for k in keys)
        blame = share / worst if 0 < worst < math.inf else 0.0
        excess = max(share / _SOLVER_SHARE, blame * moved / _SOLVER_MAY_MOVE)
        excess = min(excess, size / (_EXACT_WITH_KINKS if is_kinked else _EXACT), 1e9)
        factors[name] = 1.0
        if excess > 1:
            wanted = _MARGIN * excess ** (1 / 2 if is_kinked else 1 / 4)
            factors[name] = max(1.0, min(wanted, _room(point, name)))
        is_accurate &= excess <= 1 or size < _HARMLESS
    return SolverCheck(errors, shifts, factors, is_accurate)


def _room(point: Point, name: str) -> float:
    """Return the largest factor by which a record's steps may now be shortened."""
    solver = point.objective.solvers[name]
    span = max(float(part.time[-1]) for part in point.responses if part.key[0] == name)
    most = _MOST_AT_ONCE if solver.is_stiff else min(_MOST_SUBSTEPS, int(_MOST_TAKEN * solver.step / span))
    return min(most / solver.substeps, _MOST_AT_ONCE)
