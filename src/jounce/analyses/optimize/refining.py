"""A search may have found the solver's error in place of a good design."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from jounce.analyses.optimize.reruns import Design
from jounce.analyses.optimize.search import Search
from jounce.engine.methods import METHODS
from jounce.errors import InputError, ResultWarning
from jounce.simulate import refinement
from jounce.simulate.accuracy import INACCURATE
from jounce.simulate.problem import problem_of, unsettled
from jounce.study import Study
from jounce.sweep.changes import Settings

# Unless `solver.accuracy` asks for more, the steps are shortened by no more than this factor.
_MOST_UNASKED = 100


def needed(search: Search, designs: Sequence[Design], factor: int) -> tuple[int, ResultWarning | None]:
    """Gives the further factor by which to shorten the steps, now shortened by `factor`, and any warning."""
    needs = max((design.needs for design in designs), default=1)
    if search.space.study.setup.accuracy or needs == 1:
        return needs, None
    if (error := _largest_error(search, designs)) <= refinement.TOLERABLE or 2 * factor > _MOST_UNASKED:
        return 1, None
    # The best design moves several times as far as its metric is off, so this aims well below the limit.
    further = refinement.factor_for(problem_of(unsettled(search.space.study.setup)), error / INACCURATE)
    return min(further, _MOST_UNASKED // factor), ResultWarning(
        "inaccurate",
        f"The study's solver is too coarse to rank these designs: a metric may be off by {refinement.percent(error)}. "
        "The search was therefore repeated with a finer one, which its metrics and promoted designs use.",
    )


def _largest_error(search: Search, designs: Sequence[Design]) -> float:
    """Return the largest error of a ranking metric, relative to its limit or its largest among the designs."""
    shares = [0.0]
    for name in search.goals.judged:
        limit = search.goals.limits.get(name)
        values = [
            *(limit.ends if limit else ()),
            *np.concatenate([design.by_case[name] for design in designs]),
        ]
        # A design has no errors if its finer rerun did not finish.
        errors = (d.errors.get(name, 0.0) if d.error is not None else np.inf for d in designs)
        shares.append(max(errors) / (np.abs(values).max() + 1e-300))
    return float(max(shares))


def refined(study: Study, factor: int) -> Study | None:
    """Gives the study with its steps shortened by that factor, or None if that is past the limit of steps."""
    setup = study.setup.refined(factor)
    finer: Settings = {("solver", "step"): setup.grid.step, ("solver", "sample"): setup.grid.sample}
    try:
        return study.with_values(
            finer if METHODS[setup.method].fixed_step else {("solver", "tolerance"): setup.tolerance}
        )
    except InputError:
        return None
