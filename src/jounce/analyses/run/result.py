"""`jounce.run`."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.analyses.run.view import RunView
from jounce.arrays import Floats
from jounce.engine.trace import Event
from jounce.simulate import run as _run
from jounce.simulate.accuracy import Accuracy
from jounce.simulate.problem import Progress


class RunResult(Result):
    """The samples of every channel, with the metrics, events and accuracy of the run."""

    def __init__(self, run: _run.Run) -> None:
        super().__init__(run.study, RunView(run), run.warnings)
        self._columns = run.channels
        self.time: Floats = run.channels["time"]
        self.metrics: Mapping[str, float | None] = MappingProxyType(run.metrics)
        self.events: list[Event] = list(run.events)
        self.accuracy: Accuracy = run.accuracy

    @property
    def fingerprint(self) -> str:
        return self.study.fingerprint


def run(study: StudyOrName, *, progress: Progress | None = None) -> RunResult:
    """Simulate a study, and check the answer. `progress(done, total)` is called as it goes."""
    return RunResult(_run.run(as_study(study), progress))
