"""This module has the function `jounce.optimize`, its result and its declaration."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from jounce.analyses import freshness
from jounce.analyses.declaration import Analysis, Previewing
from jounce.analyses.optimize import optimum, plots
from jounce.analyses.optimize.goals import goals_of
from jounce.analyses.optimize.search import Search
from jounce.analyses.optimize.space import space_of
from jounce.analyses.optimize.view import OptimumView, subtitle
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.simulate.problem import Progress
from jounce.study import Study


@dataclass(frozen=True)
class Design:
    """A design is in SI units. `metrics` combine the cases, `cases` has those of each, and `errors` their errors.

    Each of the `neighbors` takes the next choice for one value. It has `address`, `value`, `metrics` and
    `within_limits`.
    """

    values: Mapping[str, Any]
    metrics: Mapping[str, float]
    cases: Mapping[str, Mapping[str, float]]
    errors: Mapping[str, float]
    neighbors: Sequence[Mapping[str, Any]] = ()


class OptimizeResult(Result):
    """The result lists the best designs that meet the limits. None is better than another in every objective.

    Attributes:
        designs: Each design's `values` and `metrics`, those of its `cases`, the metrics' `errors`, and its `neighbors`.
        balanced: The number of the design that gives up least in any one objective.
        nearest: If no design meets the limits, the one that came nearest.
        seconds: How long the search took.
    """

    def __init__(self, record: optimum.Optimum) -> None:
        super().__init__(record, OptimumView(record), record.study)
        summary = self.view.summary()
        self.designs = [_design(entry) for entry in summary["designs"]]
        self.nearest = _design(summary["nearest"]) if record.nearest else None
        self.balanced, self.seconds = record.balanced, record.seconds

    def promote(self, design: int, case: str | None = None) -> Study:
        """Return a `design`, counted from 0, as a study of its own; with the name of a `case`, under that case."""
        return cast(Study, self.record.promoted(design, case))


def _design(entry: Mapping[str, Any]) -> Design:
    return Design(
        entry["values"],
        entry["metrics"],
        entry.get("cases", {}),
        entry["accuracy"]["metrics"],
        entry["neighbors"],
    )


def optimize(
    study: StudyOrName,
    *,
    threads: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> OptimizeResult:
    """Search the ranges and lists of a study's `optimize` section, and return the best design or the Pareto front.

    Args:
        study: A Study, or whatever `load` takes.
        threads: How many threads to use. The default is one for each core.
        scheduler: The address of a Dask cluster to run on instead, as "tcp://HOST:PORT".
        progress: Is called with (done, total) as the work goes on, and may raise to cancel it.

    Raises:
        InputError: The study is invalid, or has nothing to search.

    Example:
        >>> study = jounce.load("damper_search").replace({"optimize.population": 8, "optimize.generations": 2})
        >>> list(jounce.optimize(study.replace({"optimize.limits": None})).designs[0].values)
        ['damping_front', 'damping_rear']
    """

    def watch(state: Search) -> None:
        if isinstance(progress, Previewing):
            progress.preview(lambda: plots.under_way(state, subtitle(state)))

    return OptimizeResult(optimum.optimize(as_study(study), threads, scheduler, progress, watch))


ANALYSES = [
    Analysis(
        optimize,
        tab="Optimize",
        purpose="Searches the ranges under Search for the best design, or for the best trade-offs between objectives.",
        sections=("optimize", "cases"),
        depends_on=lambda study: freshness.of_sweep(study, study.spec.optimize),
        validate=lambda study: goals_of(space_of(study).designs),
    )
]
