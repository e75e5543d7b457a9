"""This module runs a search, and repeats it with a finer solver if the solver's error could decide it."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from jounce.analyses.optimize import pareto, reruns
from jounce.analyses.optimize.goals import goals_of
from jounce.analyses.optimize.neighbors import neighbors_of
from jounce.analyses.optimize.reruns import Design
from jounce.analyses.optimize.search import Search, search
from jounce.analyses.optimize.space import space_of
from jounce.analyses.optimize.warnings import search_warnings, within_scatter
from jounce.analyses.progress import ProgressCounter
from jounce.engine.methods import METHODS
from jounce.errors import InputError, ResultWarning, refusal, suggestion
from jounce.fields import quoted
from jounce.simulate import refinement
from jounce.simulate.accuracy import INACCURATE
from jounce.simulate.problem import Progress, problem_of, unsettled
from jounce.study import Study
from jounce.sweep.changes import Settings
from jounce.sweep.evaluator import Evaluator, available_threads

# Unless `solver.accuracy` asks for more, the steps are shortened by no more than this factor.
_MOST_UNASKED = 100


@dataclass(frozen=True, eq=False)
class Optimum:
    """This records a search: the undominated `designs` within the limits, or if there are none, the `nearest`.

    `own` is the study as it stands. The study of `search` differs from `study` if it had to be made finer.
    """

    study: Study
    search: Search
    designs: tuple[Design, ...]
    nearest: Design | None
    own: Design | None
    seconds: float
    warnings: tuple[ResultWarning, ...]

    @property
    def shown(self) -> tuple[Design, ...]:
        return (self.nearest,) if self.nearest else self.designs

    @property
    def balanced(self) -> int | None:
        return pareto.balanced(np.array([design.costs for design in self.designs])) if self.designs else None

    def settings(self, number: int) -> Settings:
        """Return what a design sets, by address."""
        count = len(self.designs)
        if isinstance(number, bool) or not isinstance(number, int | np.integer) or not 0 <= number < count:
            remedy = f"Count the designs from 0 to {count - 1}" if count else "The search found none"
            raise refusal(f"there is no design {quoted(number)}", remedy)
        return self.search.space.settings(self.designs[number].place)

    def promoted(self, number: int, case: str | None = None) -> Study:
        """Return a design as a study with nothing left to search. It keeps the cases, unless one is named."""
        space, settings = self.search.space, self.settings(number)
        place, under = self.designs[number].place, ""
        if case is not None:
            if case not in space.cases:
                raise refusal(f"there is no case {quoted(case)}", suggestion(case, space.cases))
            settings = space.table(place[None]).settings(space.cases.index(case)) | {("cases",): None}
            under = f", in the case '{case}'"
        notes = f"{self.study.spec.notes}\nDesign {number} of a search{under}: {space.shown(place)}.".strip()
        return space.study.with_values({**settings, ("optimize",): None, ("notes",): notes})


def optimize(
    study: Study,
    threads: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    watch: Callable[[Search], None] = lambda state: None,
) -> Optimum:
    """Search, and confirm the best designs by reruns. `watch` is shown the search after each generation."""
    began = time.perf_counter()
    space, counter = space_of(study), ProgressCounter(progress)
    goals, starts, reasons = goals_of(space.designs), space.own_places(), list[ResultWarning]()
    factor, most = 1, refinement.most_refined(study.setup)
    while True:
        with Evaluator(space.designs, goals.judged, threads=threads, scheduler=scheduler) as evaluator:
            for found in search(space, goals, evaluator, starts, counter.report):
                watch(found)
            best = [
                replace(design, neighbors=neighbors_of(found, design.place, evaluator, counter.poll))
                for design in reruns.confirmed(found, threads or available_threads(), counter.poll)
            ]
        further, why = _needed(found, best, factor)
        further = min(further, most // factor)
        if further <= 1 or not (finer := _refined(study, factor * further)):
            break
        factor, reasons = factor * further, reasons or list(filter(None, [why]))
        space, starts = space_of(finer), np.unique([design.place for design in best], axis=0)
    designs = tuple(design for design in best if not design.excess)
    nearest = best[0] if best and not designs else None
    own = reruns.rerun(space, None, goals, counter.poll)
    warnings = (*reasons, *search_warnings(found, designs, nearest), *within_scatter(found, designs, own))
    counter.report(found.count, found.count)
    return Optimum(study, found, designs, nearest, own, time.perf_counter() - began, warnings)


def _needed(search: Search, designs: Sequence[Design], factor: int) -> tuple[int, ResultWarning | None]:
    """Return the further factor by which to shorten the steps, now shortened by `factor`, and any warning."""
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
        values = np.concatenate([limit.ends if limit else (), *(design.by_case[name] for design in designs)])
        # A design has no errors if its finer rerun did not finish.
        errors = (d.errors.get(name, 0.0) if d.error is not None else np.inf for d in designs)
        shares.append(max(errors) / (np.abs(values).max() + 1e-300))
    return float(max(shares))


def _refined(study: Study, factor: int) -> Study | None:
    """Return the study with its steps shortened by that factor, or None if that is past the limit of steps."""
    setup = study.setup.refined(factor)
    finer: Settings = {("solver", "tolerance"): setup.tolerance}
    if METHODS[setup.method].fixed_step:
        finer = {("solver", "step"): setup.grid.step, ("solver", "sample"): setup.grid.sample}
    try:
        return study.with_values(finer)
    except InputError:
        return None
