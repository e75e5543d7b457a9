"""One transient run, which checks itself."""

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
from jounce.simulate import accuracy, refinement, validity
from jounce.simulate.accuracy import Accuracy
from jounce.simulate.measurement import Measurement, Readings
from jounce.simulate.metric_errors import roundoff
from jounce.simulate.metrics import shown
from jounce.simulate.problem import Progress, checked_problem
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
    """Runs with the steps shortened by `factor`. The metrics `asked` for are judged in place of those shown."""
    setup = study.setup.refined(factor)
    problem = replace(checked_problem(study), grid=setup.grid, tolerance=setup.tolerance)
    measurement = Measurement(setup, problem, setup.values, study.spec.figures.damper_split)
    is_checked = bool(study.spec.solver.check or setup.accuracy or asked is not None)
    total = (1 + 2 * is_checked) * problem.grid.sample_count

    def report(done: int) -> None:
        if progress:
            progress(done, total)

    samples, events, last, warnings = _solved(problem, measurement, report)
    channels, readings, extremes = samples.channels(setup), measurement.readings(), measurement.extremes()
    residual = accuracy.energy_residual(setup.model, extremes, samples.drift)
    stated, judged, needs = Accuracy(None, residual, {}, *setup.control), dict[str, float](), 1
    try:
        if is_checked:
            error, errors = accuracy.estimate(setup, problem, samples.states, readings, report)
            stated = replace(stated, error=error, metrics=dict(errors.absolute))
            judged = errors.relative(shown(setup) if asked is None else asked)
            worst, split = (
                max(judged.values(), default=0.0),
                measurement.piece_count / problem.grid.step_count,
            )
            if worst > (setup.accuracy or refinement.TOLERABLE):
                needs = refinement.factor_for(
                    problem, worst / (setup.accuracy or refinement.TOLERABLE), split
                )
            advised = refinement.factor_for(problem, max(worst / refinement.allowed_by(setup), 1), split)
            subject = "headline figure" if asked is None else "metric that was asked for"
            warnings += accuracy.inaccuracy(
                problem, error, errors, judged, subject, refinement.allowed_by(setup)
            )
            warnings += refinement.inaccurate_metrics(setup, judged, advised)
    except SimulationError as failure:
        warnings.append(
            ResultWarning("inaccurate", f"A finer rerun did not finish, so do not trust this one. {failure}")
        )
        needs = 10
    report(total)
    warnings += setup.warnings
    warnings += validity.watched(setup, channels, extremes)
    warnings += [] if last.ambiguous_time is None else [validity.impact_order(last.ambiguous_time)]
    warnings += accuracy.other_warnings(stated, last.unseen, warnings)
    dampers = measurement.dampers()
    return Run(study, setup, channels, readings, dampers, events, stated, tuple(warnings), judged, needs)


def _solved(
    problem: Problem, measurement: Measurement, report: Callable[[int], None]
) -> tuple[_Samples, tuple[Event, ...], Block, list[ResultWarning]]:
    """Gives the samples, the events, the last block, and any warning that the step is unstable."""
    samples, events, warnings = _Samples(problem), list[Event](), list[ResultWarning]()
    may_stiffen = METHODS[problem.method].fixed_step and not problem.program.layout.linear
    try:
        for number, block in enumerate(trace(problem, measurement.add)):
            if not (number or block.proven_stable):
                warnings = _unstable_at_start(problem)
            samples.add(block)
            events += block.events
            # Ever more rarely, so that a long run does not pay for it.
            if may_stiffen and block.rows.size and not (warnings or number & (number - 1)):
                warnings = accuracy.instability(problem, accuracy.jacobians_along(problem, block.rows))
            report(samples.count)
    except SimulationError as error:
        warnings = warnings or _unstable_at_start(problem)
        raise SimulationError(" ".join([str(error), *(warning.message for warning in warnings)])) from None
    return samples, tuple(events), block, warnings


def _unstable_at_start(problem: Problem) -> list[ResultWarning]:
    is_fixed = METHODS[problem.method].fixed_step
    return accuracy.instability(problem, accuracy.starting_jacobians(problem)) if is_fixed else []


class _Samples:
    """Gathers the samples of a trace, and the largest `drift` of the total energy at any step."""

    def __init__(self, problem: Problem) -> None:
        self._layout = problem.program.layout
        self._total = problem.grid.sample_count
        self._rows = np.empty((0, 0))
        self.count, self.drift = 0, 0.0

    def add(self, block: Block) -> None:
        samples, ledger = block.samples, self._layout.rows["total_energy"]
        if samples.shape[1] == self._total:
            self._rows = samples
        else:
            if not self._rows.size:
                self._rows = np.empty((len(samples), self._total))
            self._rows[:, self.count : self.count + samples.shape[1]] = samples
        self.count += samples.shape[1]
        self.drift = max(self.drift, float(abs(block.rows[ledger] - self._rows[ledger, 0]).max(initial=0)))

    @property
    def states(self) -> Floats:
        return self._rows[self._layout.recorded :][: len(self._layout.states)]

    def channels(self, setup: Setup) -> dict[str, Floats]:
        self._rows.flags.writeable = False
        rows = self._layout.rows.items()
        return {name: self._rows[index] for name, index in rows if name not in setup.model.hidden_channels}
