"""One transient run, which checks itself."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from jounce import units
from jounce.analyses import accuracy
from jounce.analyses.accuracy import Accuracy
from jounce.analyses.metrics import Measurement, Tallies
from jounce.analyses.problem import Progress, checked_problem
from jounce.engine.methods import METHODS
from jounce.engine.problem import Problem
from jounce.engine.program import Floats
from jounce.engine.trace import Block, Event, row_names, trace
from jounce.errors import Caveat, SimulationError
from jounce.study import Study


@dataclass(frozen=True, eq=False)
class Run:
    """`channels` holds `time` and every channel at the samples, read-only."""

    study: Study
    channels: Mapping[str, Floats]
    metrics: Mapping[str, float | None]
    events: tuple[Event, ...]
    accuracy: Accuracy
    warnings: tuple[Caveat, ...]


def run(study: Study, progress: Progress | None = None) -> Run:
    setup, problem = study.setup, checked_problem(study)
    layout, is_fixed = problem.program.layout, METHODS[problem.method].fixed_step
    measurement, samples = Measurement(setup, problem, setup.values), _Samples(problem)
    events: list[Event] = []
    passes = 1 + study.spec.solver.check
    warnings: list[Caveat] = []
    try:
        for number, block in enumerate(trace(problem)):
            if not (number or block.proven_stable):
                warnings = _unstable_at_start(problem)
            measurement.add(block)
            samples.add(block)
            events += block.events
            # Ever more rarely, so that a long run does not pay for it.
            if is_fixed and not (layout.linear or warnings or number & (number - 1)):
                warnings = accuracy.instability(problem, accuracy.jacobians_along(problem, block.rows))
            if progress:
                progress(samples.count, passes * problem.grid.sample_count)
    except SimulationError as error:
        warnings = warnings or _unstable_at_start(problem)
        raise SimulationError(" ".join([str(error), *(warning.message for warning in warnings)])) from None
    channels, whole, error_estimate = samples.channels(), measurement.whole.total, None
    if study.spec.solver.check:
        try:
            error_estimate = accuracy.estimate_error(problem, samples.states, progress)
            warnings += accuracy.inaccuracy(problem, error_estimate)
        except SimulationError as error:
            warnings.append(
                Caveat("inaccurate", f"A finer rerun did not finish, so do not trust this one. {error}")
            )
    warnings += setup.warnings
    warnings += _watched(study, problem, channels, whole)
    residual = accuracy.energy_residual(problem, whole, float(channels["total_energy"][0]))
    warnings += accuracy.other_doubts(residual, block.unseen, warnings)
    return Run(
        study,
        channels,
        measurement.metrics(),
        tuple(events),
        Accuracy(error_estimate, residual),
        tuple(warnings),
    )


def _unstable_at_start(problem: Problem) -> list[Caveat]:
    is_fixed = METHODS[problem.method].fixed_step
    return accuracy.instability(problem, accuracy.starting_jacobians(problem)) if is_fixed else []


class _Samples:
    def __init__(self, problem: Problem) -> None:
        self._layout = problem.program.layout
        self._total = problem.grid.sample_count
        self._rows = np.empty((0, 0))
        self.count = 0

    def add(self, block: Block) -> None:
        samples = block.samples
        if samples.shape[1] == self._total:
            self._rows = samples
        else:
            if not self._rows.size:
                self._rows = np.empty((len(samples), self._total))
            self._rows[:, self.count : self.count + samples.shape[1]] = samples
        self.count += samples.shape[1]

    @property
    def states(self) -> Floats:
        return self._rows[self._layout.recorded :][: len(self._layout.states)]

    def channels(self) -> dict[str, Floats]:
        self._rows.flags.writeable = False
        return {name: self._rows[index] for name, index in row_names(self._layout).items()}


def _watched(
    study: Study, problem: Problem, channels: Mapping[str, Floats], whole: Tallies
) -> Iterator[Caveat]:
    model, rows = study.setup.model, row_names(problem.program.layout)
    for watch in model.watches:
        row, samples, values = rows[watch.channel], channels[watch.channel], study.setup.values
        if excess := float(watch.excess(whole.least[row], whole.greatest[row], values)):
            outside = np.flatnonzero(watch.excess(samples, samples, values))
            when = f"From t = {channels['time'][outside[0]]:.4g} s" if outside.size else "Between samples"
            size = units.show(excess, model.all_channels[watch.channel].kind)
            yield Caveat(watch.code, f"{when} {watch.problem}, by up to {size}. {watch.remedy}.")
    for name in model.all_channels if np.isnan(whole.least).any() else ():
        if np.isnan(whole.least[rows[name]]):
            yield Caveat("undefined_channel", f"The channel '{name}' leaves its domain, and has gaps.")
