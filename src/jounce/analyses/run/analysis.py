"""This module has the function `jounce.run`, its result and its declaration."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from jounce.analyses import freshness
from jounce.analyses.declaration import Analysis
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.analyses.run.overlay import Overlay, overlay
from jounce.analyses.run.overlay_view import OverlayView
from jounce.analyses.run.view import RunView
from jounce.arrays import Floats
from jounce.errors import InputError, ResultWarning
from jounce.measures.residual import Pair
from jounce.simulate import run as simulation
from jounce.simulate.accuracy import Accuracy
from jounce.simulate.deferred import DeferredRun, on_first_read
from jounce.simulate.problem import Progress
from jounce.study import Study
from jounce.study.records import record_of, records_of


class RunResult(Result):
    """A simulation in time. `result[name]` gives any channel at the sample times, read-only.

    Attributes:
        time: The sample times, in seconds.
        metrics: Each metric by name, or None where it has no value.
        events: Impacts, sticking and the like, each with its `time`, `kind` and `element`.
        accuracy: The estimated errors: `metrics` has that of each metric, and `error` that of the states.
        scatter: On a generated road, the comfort and load figures' estimated standard deviations from seed to seed.
        fingerprint: The study's fingerprint; for a record, that of the run with its inputs and its `set`.
        measured: For each channel of a record, its `time`, `measured`, `simulated` and `residual` values,
            with their `rms_error` and the share `explained`. Without a record it is empty.
    """

    def __init__(self, record: simulation.Run | DeferredRun | Overlay) -> None:
        self._given, self._run = record, record.run if isinstance(record, Overlay) else record
        self.study, self.events, self._copies = record.study, list(self._run.events), {}
        self.measured: dict[str, Pair] = dict(record.pairs) if isinstance(record, Overlay) else {}

    def __reduce__(self) -> tuple[Any, ...]:
        # A stepped simulation's study is not that of its replay.
        own = {} if self.study is self._given.study else {"study": self.study}
        return *super().__reduce__(), own

    @on_first_read
    def record(self) -> simulation.Run | Overlay:
        found = self._given.finished if isinstance(self._given, DeferredRun) else self._given
        if not self.study.setup.model.controllers:
            return found
        from jounce.linear.loops import with_loop_checked  # Other runs do without its imports.

        if isinstance(found, Overlay):
            return replace(found, run=with_loop_checked(found.run))
        return with_loop_checked(found)

    @on_first_read
    def view(self) -> RunView:  # type: ignore[override]
        record = self.record
        return OverlayView(record.run, record) if isinstance(record, Overlay) else RunView(record)

    @on_first_read
    def metrics(self) -> dict[str, float | None]:
        return dict(self._run.metrics)

    @on_first_read
    def accuracy(self) -> Accuracy:
        return self.view.run.accuracy

    @on_first_read
    def scatter(self) -> dict[str, float]:
        return dict(self.view.run.scatter)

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
        return self._run.study.fingerprint


def run(study: StudyOrName, *, record: str | None = None, progress: Progress | None = None) -> RunResult:
    """Simulate a study, and return its channels and metrics with their estimated errors.

    The states are worked out at once, and the rest when it is first read. With `progress`, all of it is done at once.
    A study with `measured` runs one of its records, and gains the metrics `error.CHANNEL`.

    Args:
        study: A Study, or whatever `load` takes.
        record: The name of the `measured` record to run. Default: the first.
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
    if study.logs or record is not None:
        return RunResult(overlay(study, record, progress))
    return RunResult(
        simulation.run(study, progress) if progress or study.setup.accuracy else DeferredRun(study)
    )


def _depends_on(study: Study) -> object:
    """Return what a run depends on beside its fingerprint. A record's `set` may name files, and use the road."""
    if not study.logs:
        return freshness.in_time(study)
    with suppress(InputError):
        runs = [record.study.fingerprint for record in records_of(study)]
        return freshness.in_time(study), study.measured_fingerprint, runs
    return study.data


ANALYSES = [
    Analysis(
        run,
        tab="Study",
        purpose="Simulates the study in time, and estimates its own error.",
        depends_on=_depends_on,
        validate=lambda study: study.logs and record_of(study),
    )
]
