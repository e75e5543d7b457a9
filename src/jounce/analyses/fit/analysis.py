"""This module has the function `jounce.fit`, its result and its declaration."""

from __future__ import annotations

from dataclasses import dataclass
from typing import cast

from jounce.analyses import freshness
from jounce.analyses.declaration import Analysis, Previewing
from jounce.analyses.fit import fitting, outcome, preview
from jounce.analyses.fit.objective import Point
from jounce.analyses.fit.tolerances import tolerance_study
from jounce.analyses.fit.unknowns import unknowns_of
from jounce.analyses.fit.view import FitView
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.errors import refusal
from jounce.fields import quoted
from jounce.simulate.problem import Progress
from jounce.study import Study
from jounce.study.records import records_of


@dataclass(frozen=True)
class Estimate:
    """A fitted `value` in SI, with its 95 % interval. `low` and `high` are None where the data cannot tell."""

    value: float
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Score:
    """A channel's `rms_error` is in SI, and `explained` is the share of its measured variance."""

    rms_error: float
    explained: float


class FitResult(Result):
    """The result holds the fitted values, and how well the model then follows each record.

    Attributes:
        values: Each address's `value`, and the `low` and `high` ends of its 95 % interval.
        records: For each record and channel, its `rms_error` and the share of its variance that is `explained`.
        correlation: The matrix of the correlations between the `values`, in their order.
        seconds: How long the fit took.
    """

    def __init__(self, record: outcome.Fit) -> None:
        super().__init__(record, FitView(record), record.study)
        self.values = {one.name: Estimate(one.value, one.low, one.high) for one in record.values}
        self.records = {
            one.name: {channel.name: Score(channel.rms_error, channel.explained) for channel in one.channels}
            for one in record.records
        }
        self.correlation, self.seconds = record.correlation.copy(), record.seconds

    def promote(self, *, samples: int | None = None) -> Study:
        """Return the study with the fitted values, offsets and delays in place, and nothing left to fit.

        Args:
            samples: Adds an `explore` section that draws this many sets of values from within their intervals.
                The default is the study's `fit.samples`.
        """
        samples = self.study.spec.fit.samples if samples is None else samples
        return cast(Study, self.record.fitted if samples is None else tolerance_study(self.record, samples))


def fit(study: StudyOrName, *, threads: int | None = None, progress: Progress | None = None) -> FitResult:
    """Fit the values of a study's `fit` section to its `measured` records, and return them with their intervals.

    Args:
        study: A Study, or whatever `load` takes.
        threads: How many threads to use. The default is one for each core.
        progress: Is called with (done, total) as the work goes on, and may raise to cancel it.

    Raises:
        InputError: The study is invalid, or has no record or nothing to fit.
        SimulationError: No start could be simulated through the records.

    Example:
        >>> run = jounce.run("oscillator")
        >>> log = {"time": run["time"][::20].tolist(), "channels": {"position": run["position"][::20].tolist()}}
        >>> study = run.study.replace({"damping": "+200%", "measured": {"rig": log}, "fit.vary": {"damping": {}}})
        >>> round(jounce.fit(study).values["damping"].value / run.study.parameters["damping"], 4)
        1.0
    """
    checked = as_study(study)
    if threads is not None and (type(threads) is not int or threads < 1):
        raise refusal(
            f"{quoted(threads)} is not a number of threads", "Give 1 or more, or leave it out", "threads"
        )

    def show(point: Point) -> None:
        if isinstance(progress, Previewing):
            progress.preview(preview.under_way(point, checked.title))

    return FitResult(fitting.fit(checked, threads, progress, show))


ANALYSES = [
    Analysis(
        fit,
        tab="Fit",
        purpose="Finds the values at which the model follows measured logs, and says how well each is known.",
        sections=("fit",),
        depends_on=freshness.of_fit,
        validate=lambda study: unknowns_of(study, records_of(study)),
    )
]
