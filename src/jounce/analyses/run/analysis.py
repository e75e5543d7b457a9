"""`jounce.run`."""

from __future__ import annotations

from jounce.analyses import freshness
from jounce.analyses.declaration import Analysis
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.analyses.run.view import RunView
from jounce.arrays import Floats
from jounce.simulate import run as simulation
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

    def __init__(self, record: simulation.Run) -> None:
        super().__init__(record, RunView(record), record.study)
        self._columns, self.accuracy = record.channels, record.accuracy
        self.metrics, self.events = dict(record.metrics), list(record.events)

    @property
    def time(self) -> Floats:
        return self["time"]

    @property
    def fingerprint(self) -> str:
        return self.study.fingerprint


def run(study: StudyOrName, *, progress: Progress | None = None) -> RunResult:
    """Simulate a study, and return its channels and metrics with their estimated errors.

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
    return RunResult(simulation.run(as_study(study), progress))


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
