"""The best design, or the Pareto front of designs, within ranges and under limits."""

from __future__ import annotations

import time
from dataclasses import dataclass

import numpy as np

from jounce.analyses.optimize import pareto, refining, reruns
from jounce.analyses.optimize.goals import check_asked, goals_of
from jounce.analyses.optimize.reruns import Design
from jounce.analyses.optimize.search import Search, Watcher, search
from jounce.analyses.optimize.space import space_of
from jounce.analyses.optimize.warnings import search_warnings
from jounce.errors import ResultWarning, refusal, suggestion
from jounce.fields import quoted
from jounce.simulate import refinement
from jounce.simulate.problem import Progress
from jounce.study import Study
from jounce.sweep.changes import Settings
from jounce.sweep.evaluator import Evaluator, available_threads


@dataclass(frozen=True, eq=False)
class Optimum:
    """A search's outcome: undominated `designs` within the limits, or if there are none, the `nearest`.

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
    watch: Watcher | None = None,
) -> Optimum:
    """Search, and confirm the best designs by reruns. `watch` is shown the search after each generation."""
    began = time.perf_counter()
    check_asked(study)
    space, pace = space_of(study), _Pace(progress)
    goals, starts, reasons = goals_of(space.designs), space.own_places(), list[ResultWarning]()
    factor, most = 1, refinement.most_refined(study.setup)
    while True:
        with Evaluator(space.designs, goals.judged, threads=threads, scheduler=scheduler) as evaluator:
            found = search(space, goals, evaluator, starts, pace.report, watch)
        best = reruns.confirmed(found, threads or available_threads(), pace.poll)
        further, why = refining.needed(found, best, factor)
        further = min(further, most // factor)
        if further <= 1 or not (finer := refining.refined(study, factor * further)):
            break
        factor, reasons = factor * further, reasons or list(filter(None, [why]))
        space, starts = space_of(finer), np.unique([design.place for design in best], axis=0)
    designs = tuple(design for design in best if not design.excess)
    nearest = best[0] if best and not designs else None
    warnings = (*reasons, *search_warnings(found, designs, nearest))
    own = reruns.own_design(space, goals, pace.poll)
    pace.report(found.count, found.count)
    return Optimum(study, found, designs, nearest, own, time.perf_counter() - began, warnings)


class _Pace:
    """A progress report that can be repeated, so that work which has none to give can still be cancelled."""

    def __init__(self, progress: Progress | None) -> None:
        self._progress, self._last = progress, (0, 1)

    def report(self, done: int, total: int) -> None:
        self._last = done, total
        self.poll()

    def poll(self) -> None:
        if self._progress:
            self._progress(*self._last)
