"""`jounce.explore`."""

from __future__ import annotations

from jounce.analyses.explore import sweep as _explore
from jounce.analyses.explore.view import SweepView
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.simulate.problem import Progress
from jounce.study import Study


class ExploreResult(Result):
    """A row per design: the varied values, `case` if there are cases, the metrics and `status`.

    With `samples`, `tolerance` has an entry for each metric and case, as `--json` prints it.
    `accuracy` has the largest error of each metric among the designs that were checked.
    """

    def __init__(self, sweep: _explore.Sweep) -> None:
        super().__init__(sweep.study, view := SweepView(sweep), sweep.warnings)
        self.tolerance = view.summary().get("tolerance", [])
        self._designs, self.accuracy = sweep.designs, sweep.accuracy
        self.designs, self.failed, self.seconds = len(sweep.designs), sweep.failed, sweep.seconds

    def promote(self, row: int) -> Study:
        """The study that a row stands for, counting from 0. It gives that row's metrics."""
        return self._designs.promoted(row)


def explore(
    study: StudyOrName,
    *,
    threads: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> ExploreResult:
    """Run every design of the study's `explore` section.

    That takes all cores unless `threads` says otherwise, or the Dask cluster whose address is `scheduler`.
    """
    return ExploreResult(_explore.explore(as_study(study), threads, progress, scheduler=scheduler))
