"""This module has the function `jounce.run`, its result and its declaration."""

from __future__ import annotations

from collections.abc import Mapping

from jounce.analyses import freshness
from jounce.analyses.declaration import Analysis
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.analyses.run.view import RunView
from jounce.arrays import Floats
from jounce.errors import ResultWarning
from jounce.simulate import run as simulation
from jounce.simulate.accuracy import Accuracy
from jounce.simulate.deferred import DeferredRun, on_first_read
from jounce.simulate.problem import Progress


class RunResult(Result):
    """A simulation in time. `result[name]` gives any channel at the sample times, read-only.

    Attributes:
        time: The sample times, in seconds.
        metrics: Each metric by name, or None where it has no value.
        events: Impacts, sticking and the like, each with its `time`, `kind` and `element`.
        accuracy: The estimated errors: `metrics` has that of each metric, and `error` that of the states.
        fingerprint: The study's fingerprint.
    """

    def __init__(self, record: simulation.Run | DeferredRun) -> None:
        self._run, self.study, self.events, self._copies = record, record.study, list(record.events), {}

    @on_first_read
    def record(self) -> simulation.Run:
        return self._run.finished if isinstance(self._run, DeferredRun) else self._run

    @on_first_read
    def view(self) -> RunView:  # type: ignore[override]
        return RunView(self.record)

    @on_first_read
    def metrics(self) -> dict[str, float | None]:
        return dict(self._run.metrics)

    @on_first_read
    def accuracy(self) -> Accuracy:
        return self.record.accuracy

    @on_first_read
    def warnings(self) -> list[ResultWarning]:
        return list(self.record.warnings)

    @property
    def _columns(self) -> Mapping[str, Floats]:
        return self._run.channels

    @property
    def time(self) -> Floats:
        return self["time"]

    @property
    def fingerprint(self) -> str:
        return self.study.fingerprint


def run(study: StudyOrName, *, progress: Progress | None = None) -> RunResult:
    """Simulate a study, and return its channels and metrics with their estimated errors.

    The states are worked out at once, and the rest when it is first read. With `progress`, all of it is done at once.

    Args:
        study: A Study, or whatever `load` takes.
        progress: Is called with (done, total) as the work goes on, and may raise to cancel it.

    Raises:
        InputError: The study is invalid.
        SimulationError: The run could not finish.

    Example:
        >>> result = jounce.run("half_car")
        >>> result.accuracy.metrics["peak.pitch"] < 0.01 * result.metrics["peak.pitch"]
        True
    """
    study = as_study(study)
    return RunResult(
        simulation.run(study, progress) if progress or study.setup.accuracy else DeferredRun(study)
    )


ANALYSES = [
    Analysis(
        run,
        help="Simulate STUDY, and say how accurate the answer is.",
        tab="Study",
        purpose="Simulates the study in time, and estimates its own error.",
        depends_on=freshness.in_time,
        has_video=True,
    )
]
