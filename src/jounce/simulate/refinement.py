"""This module finds how much finer a solver must be for an accuracy, and makes it so for `solver.accuracy`."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Mapping
from typing import TypeVar

from jounce.engine.methods import METHODS
from jounce.engine.problem import Problem
from jounce.errors import ResultWarning, SimulationError
from jounce.study.setup import TIGHTEST, Setup

Result = TypeVar("Result")

# A metric that may be off by more than this share deserves a warning.
TOLERABLE = 0.01
_MOST_REFINED = 10_000  # `solver.accuracy` shortens a step by no more than this factor,
_MOST_STEPS = 2 * 10**7  # and not to more steps than these, so that it ends in good time.
_MOST_NAMED = 4


def factor_for(problem: Problem, excess: float, pieces_a_step: float = 1.0) -> int:
    """Gives the round factor by which to shorten the steps, for errors that are `excess` times too large.

    It aims at half of what is allowed. Where corners already split the steps, a step must first be as short as
    its pieces.
    """
    method, layout = METHODS[problem.method], problem.program.layout
    # A share of the time is of second order at best, and across a kink or a jump no order is dependable.
    order = min(method.order, 1.5 if layout.kinked else 2)
    wanted = (2 * min(excess, 1e6)) ** (1 / order) * (max(pieces_a_step, 1.0) if method.fixed_step else 1.0)
    decade: int = 10 ** max(0, math.floor(math.log10(wanted)))
    return next(size * decade for size in (2, 5, 10) if size * decade >= wanted)


def setting(setup: Setup) -> str:
    """Words the step or the tolerance, with its key."""
    if METHODS[setup.method].fixed_step:
        return f"a `solver.step` of {1000 * setup.grid.step:.4g} ms"
    return f"a `solver.tolerance` of {setup.tolerance:.3g}"


def percent(share: float) -> str:
    """Words an error that is a share, rounded up to two digits."""
    if share >= 1:
        return "more than its size"
    unit = 10.0 ** (math.floor(math.log10(max(share, 1e-14))) - 1)
    return f"{100 * unit * math.ceil(share / unit):.2g} %"


def allowed_by(setup: Setup) -> float:
    """Gives the relative error above which a figure gets a warning."""
    return min(setup.accuracy or TOLERABLE, TOLERABLE)


def inaccurate_metrics(setup: Setup, errors: Mapping[str, float], factor: int) -> list[ResultWarning]:
    """Warns of those relative errors, the worst first, that are too large. `factor` would mend them."""
    if not (doubtful := [(name, error) for name, error in errors.items() if error > allowed_by(setup)]):
        return []
    (name, error), *others = doubtful[:_MOST_NAMED]
    listed = "".join(f", `{other}` by {percent(share)}" for other, share in others)
    more = f", and {len(doubtful) - _MOST_NAMED} more figures too" * (len(doubtful) > _MOST_NAMED)
    remedy = f"Use {setting(setup.refined(factor))}, or {'a smaller' if setup.accuracy else 'set'} `solver.accuracy`."
    if setup.accuracy and error > setup.accuracy:
        remedy = (
            f"`solver.accuracy` was not reached, even with {setting(setup)}. If the motion is chaotic, shorten "
            "the run; or else ask for less."
        )
    return [
        ResultWarning("inaccurate_metric", f"`{name}` may be off by {percent(error)}{listed}{more}. {remedy}")
    ]


def refined(setup: Setup, attempt: Callable[[int], tuple[Result, int]], factor: int = 1) -> Result:
    """Repeats an analysis with ever shorter steps, if the study sets `solver.accuracy`.

    attempt(factor) works with the steps shortened by that factor. It gives its result, and the further factor
    that it needs, which is 1 once it is accurate enough.
    """
    most = most_refined(setup)
    while True:
        is_last = not setup.accuracy or 2 * factor > most
        try:
            result, further = attempt(factor)
        except SimulationError:
            # A step past the stability limit may overflow before any error is known.
            if is_last or not METHODS[setup.method].fixed_step or factor >= 100:
                raise
            further = 10
        else:
            if is_last or further == 1:
                return result
        factor *= min(further, most // factor)


def most_refined(setup: Setup) -> int:
    """Gives the largest factor by which the steps may be shortened."""
    if METHODS[setup.method].fixed_step:
        return min(_MOST_REFINED, _MOST_STEPS // setup.grid.step_count)
    return next(1 << power for power in itertools.count() if setup.refined(2**power).tolerance <= TIGHTEST)
