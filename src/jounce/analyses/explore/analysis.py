"""This module has the function `jounce.explore`, its result and its declaration."""

from __future__ import annotations

from functools import cached_property
from typing import Any, cast

from jounce.analyses import freshness
from jounce.analyses.declaration import Analysis
from jounce.analyses.explore import sweep
from jounce.analyses.explore.view import SweepView
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.errors import refusal
from jounce.simulate.problem import Progress
from jounce.study import Study
from jounce.sweep.designs import designs_of
from jounce.sweep.metrics import sweep_metrics

# The Studio holds a sweep in memory, where the command writes it to a file.
_MOST_VALUES = 50_000_000


class ExploreResult(Result):
    """The result has a row for each design: its varied values, any `case`, its metrics and its `status`.

    Attributes:
        designs, failed: How many rows there are, and how many of their runs did not finish.
        tolerance: With `samples`, the statistics of each metric and case, as `--json` prints them.
        seeds: For each `design` that meets several seeds of a road, each metric's `mean` and `std` over them.
        accuracy: The largest error of each metric among the designs that were checked.
        seconds: How long the sweep took.
    """

    def __init__(self, record: sweep.Sweep) -> None:
        super().__init__(record, SweepView(record), record.study)
        self.designs, self.failed, self.seconds = len(record.designs), record.failed, record.seconds
        self.accuracy = record.accuracy

    @cached_property
    def tolerance(self) -> list[dict[str, Any]]:
        return list(self.view.summary().get("tolerance", []))

    @cached_property
    def seeds(self) -> list[dict[str, Any]]:
        return list(self.view.summary().get("seeds", []))

    def promote(self, row: int) -> Study:
        """Return the design in `row`, counted from 0, as a study of its own that gives that row's metrics."""
        return cast(Study, self.record.designs.promoted(row))


def explore(
    study: StudyOrName,
    *,
    threads: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> ExploreResult:
    """Run every design of a study's `explore` section, and return a table of their metrics.

    Args:
        study: A Study, or whatever `load` takes.
        threads: How many threads to use. The default is one for each core.
        scheduler: The address of a Dask cluster to run on instead, as "tcp://HOST:PORT".
        progress: Is called with (done, total) as the work goes on, and may raise to cancel it.

    Raises:
        InputError: The study is invalid. A design that fails raises nothing, and has the cause in `status`.

    Example:
        >>> study = jounce.Study("half_car", explore={"vary": {"damping_front": [2000, 4000]}})
        >>> jounce.explore(study).promote(1).parameters["damping_front"]
        4000.0
    """
    return ExploreResult(sweep.explore(as_study(study), threads, progress, scheduler=scheduler))


def _validate(study: Study) -> None:
    designs = designs_of(study)
    if (count := len(designs) * len(sweep_metrics(designs))) > _MOST_VALUES:
        problem = f"the designs' metrics are {count:,} values, past the Studio's limit of {_MOST_VALUES:,}"
        remedy = (
            "Use fewer designs or metrics, or save the study and run `jounce explore FILE -o designs.parquet`"
        )
        raise refusal(problem, remedy, "explore", "vary")


ANALYSES = [
    Analysis(
        explore,
        tab="Explore",
        purpose="Runs every combination of the values under Designs. The study changes only if you promote one.",
        sections=("explore", "cases"),
        depends_on=lambda study: freshness.of_sweep(study, study.spec.explore),
        as_run=freshness.without_swept,
        validate=_validate,
    )
]
