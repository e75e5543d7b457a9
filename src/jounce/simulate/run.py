"""This module makes one transient run, which checks itself."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from jounce.arrays import Floats
from jounce.engine.methods import METHODS
from jounce.engine.problem import Problem
from jounce.engine.trace import Block, Event, trace
from jounce.errors import ResultWarning, SimulationError
from jounce.measures.histogram import Distribution
from jounce.simulate import accuracy, control, growth, refinement, validity
from jounce.simulate.accuracy import Accuracy
from jounce.simulate.measurement import Measurement, Readings
from jounce.simulate.metric_errors import roundoff
from jounce.simulate.metrics import shown
from jounce.simulate.problem import Progress, checked_problem
from jounce.simulate.seed_scatter import seed_scatter
from jounce.study import Study
from jounce.study.setup import Setup


@dataclass(frozen=True, eq=False)
class Run:
    """`channels` holds `time` and every channel at the samples, read-only, and `dampers` each axle's velocities.

    `setup` is the study's, with the step that `solver.accuracy` chose. `judged` has the relative error of each
    metric that is shown or was asked for, the worst first, and `needs` the factor by which shorter steps would
    make them all accurate enough.
    """

    study: Study
    setup: Setup
    channels: Mapping[str, Floats]
    readings: Readings
    dampers: Mapping[str, Distribution]
    events: tuple[Event, ...]
    accuracy: Accuracy
    warnings: tuple[ResultWarning, ...]
    judged: Mapping[str, float]
    needs: int

    @property
    def metrics(self) -> Mapping[str, float | None]:
        return self.readings.metrics

    @cached_property
    def roundoff(self) -> Mapping[str, float]:
        return roundoff(self.readings)

    @cached_property
    def scatter(self) -> Mapping[str, float]:
        """Gives the standard deviation, from one seed of a generated road to the next, of figures that are shown."""
        return seed_scatter(self.setup, self.channels, self.metrics, shown(self.setup))

    @property
    def least_errors(self) -> Mapping[str, float]:
        """Gives the metrics' errors; or their roundoff, which is known even without the check."""
        return self.accuracy.metrics or self.roundoff


def run(study: Study, progress: Progress | None = None) -> Run:
    def attempt(factor: int) -> tuple[Run, int]:
        found = run_once(study, progress, factor)
        return found, found.needs

    return refinement.refined(study.setup, attempt)


def run_once(
    study: Study, progress: Progress | None = None, factor: int = 1, asked: Collection[str] | None = None
) -> Run:
    """Run with the steps shortened by `factor`. The metrics `asked` for are judged in place of those shown."""
    setup = study.setup.refined(factor)
    problem = replace(checked_problem(study), grid=setup.grid, tolerance=setup.tolerance)
    total = (3 if _is_checked(study, asked) else 1) * problem.grid.sample_count

    def report(done: int) -> None:
        if progress:
            progress(done, total)

    found = MeasuredRun(study, setup, problem, report).checked(asked, report)
    report(total)
    return found


def _is_checked(study: Study, asked: Collection[str] | None) -> bool:
    return bool(study.spec.solver.check or study.setup.accuracy or asked is not None)


def unreported(done: int) -> None:
    """Stand in for a report of progress."""


def states_of(setup: Setup, problem: Problem) -> tuple[dict[str, Floats], tuple[Event, ...]]:
    """Return the samples of the time, the inputs and the states, and the events. Nothing is measured."""
    samples = _Samples(problem)
    events = _solved(problem, None, samples, unreported)[0]
    return samples.channels(setup), events


class MeasuredRun:
    """A measured run has every channel and metric, but has not been checked."""

    def __init__(self, study: Study, setup: Setup, problem: Problem, report: Callable[[int], None]) -> None:
        self._study, self._setup, self._problem, self._samples = study, setup, problem, _Samples(problem)
        self._measurement = Measurement(setup, problem, setup.values, study.spec.figures.damper_split)
        self._events, self._last, self._warnings = _solved(problem, self._measurement, self._samples, report)
        self.channels, self.readings = self._samples.channels(setup), self._measurement.readings()

    def checked(self, asked: Collection[str] | None, report: Callable[[int], None]) -> Run:
        """Estimate the errors if the study wants them, and gather the warnings."""
        setup, last, extremes = self._setup, self._last, self._measurement.extremes()
        residual = accuracy.energy_residual(setup.model, extremes, self._samples.drift)
        stated, judged, needs = Accuracy(None, residual, {}, *setup.control), dict[str, float](), 1
        warnings = list(self._warnings or growth.unbounded(self._problem, self._samples.states))
        try:
            if _is_checked(self._study, asked):
                error, errors = accuracy.estimate(
                    setup, self._problem, self._samples.states, self.readings, report
                )
                if accuracy.is_open_loop_error(self._problem, self._samples.rows, error):
                    warnings.append(accuracy.UNCHECKED)
                else:
                    stated = replace(stated, error=error, metrics=dict(errors.absolute))
                    judged = errors.relative(shown(setup) if asked is None else asked)
                    needs, advised = self._factors(max(judged.values(), default=0.0))
                    subject = "headline figure" if asked is None else "metric that was asked for"
                    allowed = refinement.allowed_by(setup)
                    warnings += accuracy.inaccuracy(self._problem, error, errors, judged, subject, allowed)
                    warnings += refinement.inaccurate_metrics(setup, judged, advised)
        except SimulationError as failure:
            message = f"A finer rerun did not finish, so do not trust this one. {failure}"
            warnings, needs = [*warnings, ResultWarning("inaccurate", message)], 10
        warnings += [*setup.warnings, *validity.impulses(self._problem)]
        warnings += validity.watched(setup, self._samples.by_name, extremes)
        warnings += (warning for warning, _ in control.offsets(setup, self._problem, setup.values))
        warnings += accuracy.stiffness(self._problem, self._measurement.piece_count)
        warnings += validity.missed_peaks(setup, self._samples.by_name)
        warnings += [] if last.ambiguous_time is None else [validity.impact_order(last.ambiguous_time)]
        warnings += accuracy.other_warnings(stated, last.unseen, warnings)
        measured = self.channels, self.readings, self._measurement.dampers(), self._events
        return Run(self._study, setup, *measured, stated, tuple(warnings), judged, needs)

    def _factors(self, worst: float) -> tuple[int, int]:
        """Return how much shorter the steps must be to reach the study's accuracy, and to draw no warning."""
        split = self._measurement.piece_count / self._problem.grid.step_count
        needs, advised = (
            refinement.factor_for(self._problem, worst / goal, split) if worst > goal else 1
            for goal in (self._setup.accuracy or refinement.TOLERABLE, refinement.allowed_by(self._setup))
        )
        return needs, advised


def _solved(
    problem: Problem, measurement: Measurement | None, samples: _Samples, report: Callable[[int], None]
) -> tuple[tuple[Event, ...], Block, list[ResultWarning]]:
    """Fill `samples`, and return the events, the last block, and any warning that the step is unstable."""
    events, warnings = list[Event](), list[ResultWarning]()
    blocks = trace(problem, measurement.add) if measurement else trace(problem, channels=False, ledger=False)
    may_stiffen = METHODS[problem.method].fixed_step and not problem.program.layout.linear
    try:
        for number, block in enumerate(blocks):
            if measurement and not (number or block.proven_stable):
                warnings = unstable_at_start(problem)
            samples.add(block)
            events += block.events
            # Ever more rarely, so that a long run does not pay for it.
            if may_stiffen and block.rows.size and not (warnings or number & (number - 1)):
                warnings = accuracy.instability(problem, accuracy.jacobians_along(problem, block.rows))
            report(samples.count)
    except SimulationError as error:
        warnings = warnings or unstable_at_start(problem)
        raise SimulationError(" ".join([str(error), *(warning.message for warning in warnings)])) from None
    return tuple(events), block, warnings


def unstable_at_start(problem: Problem) -> list[ResultWarning]:
    is_fixed = METHODS[problem.method].fixed_step
    return accuracy.instability(problem, accuracy.starting_jacobians(problem)) if is_fixed else []


class _Samples:
    """Gathers the samples of a trace, and the largest `drift` of the total energy at any step."""

    def __init__(self, problem: Problem) -> None:
        self._layout = problem.program.layout
        self._total = problem.grid.sample_count
        self.rows = np.empty((0, 0))
        self.count, self.drift = 0, 0.0

    def add(self, block: Block) -> None:
        samples, ledger = block.samples, self._layout.rows["total_energy"]
        if samples.shape[1] == self._total:
            self.rows = samples
        else:
            if not self.rows.size:
                self.rows = np.empty((len(samples), self._total))
            self.rows[:, self.count : self.count + samples.shape[1]] = samples
        self.count += samples.shape[1]
        if ledger < len(samples):
            self.drift = max(self.drift, float(abs(block.rows[ledger] - self.rows[ledger, 0]).max(initial=0)))

    @property
    def states(self) -> Floats:
        return self.rows[self._layout.recorded :][: len(self._layout.states)]

    @cached_property
    def by_name(self) -> dict[str, Floats]:
        self.rows.flags.writeable = False
        return {name: self.rows[index] for name, index in self._layout.rows.items() if index < len(self.rows)}

    def channels(self, setup: Setup) -> dict[str, Floats]:
        return {name: row for name, row in self.by_name.items() if name not in setup.model.hidden_channels}
