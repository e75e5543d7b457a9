"""`jounce.optimize`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.simulate.problem import Progress
from jounce.study import Study

if TYPE_CHECKING:
    from jounce.analyses.optimize.optimum import Optimum


@dataclass(frozen=True)
class Design:
    """In SI. `metrics` combine the cases, and `cases` has those of each. `errors` are the metrics' own."""

    values: Mapping[str, float]
    metrics: Mapping[str, float]
    cases: Mapping[str, Mapping[str, float]]
    errors: Mapping[str, float]


class OptimizeResult(Result):
    """A row per design: the varied values and the metrics. None dominates another, and all meet the limits.

    `balanced` numbers the design that gives up least in any one objective. If no design meets the limits,
    `designs` is empty and `nearest` is the one that came nearest.
    """

    def __init__(self, optimum: Optimum) -> None:
        from jounce.analyses.optimize.view import OptimumView

        view = OptimumView(optimum)
        super().__init__(optimum.study, view, optimum.warnings)
        summary, self._optimum = view.summary(), optimum
        self.designs = [_design(entry) for entry in summary["designs"]]
        self.nearest = _design(summary["nearest"]) if optimum.nearest else None
        self.balanced, self.seconds = optimum.balanced, optimum.seconds

    def promote(self, design: int, case: str | None = None) -> Study:
        """The study that a design stands for, counting from 0; with `case`, under that case."""
        return self._optimum.promoted(design, case)


def _design(entry: Mapping[str, Any]) -> Design:
    return Design(entry["values"], entry["metrics"], entry.get("cases", {}), entry["accuracy"]["metrics"])


def optimize(
    study: StudyOrName,
    *,
    threads: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> OptimizeResult:
    """Search the ranges of the study's `optimize` section, on all cores or on the Dask cluster at `scheduler`."""
    from jounce.analyses.optimize.optimum import optimize as find

    return OptimizeResult(find(as_study(study), threads, scheduler, progress))
