"""The metrics of many designs that share one experiment, without their trajectories."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from jounce.analyses import accuracy, frequency, transfer
from jounce.analyses.equilibrium import Mask
from jounce.analyses.excitation import excitation_of
from jounce.analyses.linearize import linearize, static_problem
from jounce.analyses.metrics import STATISTICS, Dashboard, Measurement, gauges, window_of
from jounce.analyses.modes import spectrum
from jounce.analyses.problem import OVERLOADED, finer, problem_of
from jounce.engine.batch import tally
from jounce.engine.methods import METHODS
from jounce.engine.problem import Problem
from jounce.engine.program import Floats
from jounce.engine.trace import trace
from jounce.errors import Caveat, SimulationError
from jounce.measures.meter import Statistic
from jounce.models.description import Description
from jounce.study import Study
from jounce.study.setup import Setup

OK = "ok"


@dataclass(frozen=True, eq=False)
class Scores:
    """A column per design: its metrics (NaN if it failed), and `ok` or the cause of its failure.

    `doubts` counts the designs that each warning applies to.
    """

    metrics: Floats
    status: NDArray[np.object_]
    doubts: Counter[Caveat]

    @classmethod
    def blank(cls, metrics: int, count: int, status: str = OK) -> Scores:
        statuses = np.empty(count, object)
        statuses[:] = status  # Unlike `np.full`, this shares one string.
        return cls(np.full((metrics, count), np.nan), statuses, Counter())


def fits_lanes(problem: Problem, metrics: Sequence[str], model: Description) -> bool:
    """Whether designs can run side by side."""
    return problem.has_fast_path and all(name in gauges(model) for name in metrics)


def score(
    study: Study,
    columns: Mapping[str, Floats],
    count: int,
    metrics: Sequence[str],
    pause: Callable[[], None],
    *,
    refined: bool = False,
) -> Scores:
    """`columns` holds each design's own parameters and initial states. `pause` may raise, to cancel."""
    batch = _Batch(study.setup, columns, count, pause)
    found: dict[str, Floats] = {}
    if spectral := [name for name in metrics if frequency.is_metric(name)]:
        found |= batch.in_frequency(study, spectral)
    if transient := [name for name in metrics if name not in spectral]:
        found |= batch.in_time(transient, refined)
    values = np.where(batch.alive, [found[name] for name in metrics], np.nan)
    doubts = {caveat: int(np.count_nonzero(which & batch.alive)) for caveat, which in batch.doubts.items()}
    return Scores(values, batch.status, +Counter(doubts))


class _Batch:
    def __init__(
        self, setup: Setup, columns: Mapping[str, Floats], count: int, pause: Callable[[], None]
    ) -> None:
        self.setup, self.pause = setup, pause
        completed = setup.model.completed({**setup.given, **columns}, setup.options)
        table = np.empty((len(completed), count))
        for row, value in zip(table, completed.values(), strict=True):
            row[:] = value
        self.values = dict(zip(completed, table, strict=True))
        self.status, self.alive = Scores.blank(0, count).status, np.ones(count, bool)
        self.doubts: dict[Caveat, Mask] = {}
        for rule in setup.model.rules:
            for design in np.flatnonzero(~rule.holds(self.values)).tolist():
                self._fail(design, str(rule.fault(self._values_of(design))))

    def in_frequency(self, study: Study, metrics: Sequence[str]) -> dict[str, Floats]:
        linear = linearize(self.setup, self._checked(static_problem(self.setup, self.values)))
        for cause, which in linear.failures.items():
            self._fail(which, cause)
        modes = spectrum(linear)
        self.doubts |= {**linear.doubts, frequency.UNSTABLE: modes.is_unstable}
        found = frequency.modal_metrics(modes)
        if channels := [name.removeprefix("gain.") for name in metrics if name not in found]:
            excitation = excitation_of(study)
            self.doubts |= dict.fromkeys(excitation.warnings, self.alive)
            responses = transfer.responses(linear, excitation.drive(linear), channels, excitation.hertz)
            found |= frequency.gain_metrics(channels, responses)
        return found

    def in_time(self, metrics: Sequence[str], refined: bool) -> dict[str, Floats]:
        setup = self.setup
        problem = self._checked(problem_of(setup, self.values))
        if setup.model.starts_settled:
            self._fail(np.isnan(problem.initial.sum(axis=0)), OVERLOADED)
        problem = finer(problem)[0] if refined else problem
        side_by_side = fits_lanes(problem, metrics, setup.model)
        found, outside = (self._side_by_side if side_by_side else self._one_by_one)(problem, metrics)
        for watch, which in zip(setup.model.watches, outside, strict=True):
            caveat = Caveat(watch.code, f"{watch.problem[0].upper()}{watch.problem[1:]}. {watch.remedy}.")
            self.doubts[caveat] = which
        for name in metrics:
            what, _, channel = name.partition(".")
            if what in STATISTICS:
                caveat = Caveat("undefined_channel", f"The channel '{channel}' leaves its domain.")
                self.doubts[caveat] = self.doubts.get(caveat, False) | np.isnan(found[name])
        return found

    def _side_by_side(self, problem: Problem, metrics: Sequence[str]) -> tuple[dict[str, Floats], list[Mask]]:
        """The metrics, and for each watch the designs in which its channel leaves its range."""
        model = self.setup.model
        dashboard = Dashboard([gauges(model)[name] for name in metrics])
        # A sign is settled sooner than an extreme, which lets a linear system skip more of its decay.
        watched = [
            Statistic(name, watch.channel)
            for watch in model.watches
            for name in (["turns_negative"] if watch.is_of_sign else ["min", "max"])
        ]
        # Something must be kept, if only to learn which designs overflow.
        needed = [*dashboard.needs, *watched] or [Statistic("final", "time")]
        rows, finite, proven_stable = tally(problem, needed, window_of(self.setup), self.pause)
        if not proven_stable:
            self._fail_unstable(problem)
        self._fail(~finite, "a state overflowed")
        with np.errstate(all="ignore"):
            found = {name: np.broadcast_to(row, finite.shape) for name, row in dashboard.read(rows).items()}
        kept = iter(rows[len(dashboard.needs) :])
        return found, [
            (next(kept) if watch.is_of_sign else watch.excess(next(kept), next(kept), self.values)) > 0
            for watch in model.watches
        ]

    def _one_by_one(self, problem: Problem, metrics: Sequence[str]) -> tuple[dict[str, Floats], list[Mask]]:
        self._fail_unstable(problem)
        watches = self.setup.model.watches
        ends = [(f"min.{watch.channel}", f"max.{watch.channel}") for watch in watches]
        wanted = list(dict.fromkeys(itertools.chain(metrics, *ends)))
        rows = np.full((len(wanted), len(self.alive)), np.nan)
        for design in np.flatnonzero(self.alive).tolist():
            single = _single(problem, design)
            measurement = Measurement(self.setup, single, self._values_of(design))
            try:
                for block in trace(single):
                    self.pause()
                    measurement.add(block)
                measured = measurement.metrics(self.pause)
            except SimulationError as error:
                self._fail(design, str(error))
            else:
                rows[:, design] = [measured.get(name) for name in wanted]
        found = dict(zip(wanted, rows, strict=True))
        return found, [
            watch.excess(found[least], found[greatest], self.values) > 0
            for watch, (least, greatest) in zip(watches, ends, strict=True)
        ]

    def _fail_unstable(self, problem: Problem) -> None:
        """Skips a finer rerun, which has substeps: its designs have passed at the longer step."""
        if METHODS[problem.method].fixed_step and problem.substeps == 1:
            cause = f"unstable_step: the step is past the stability limit of {problem.method}"
            self._fail(accuracy.unstable(problem, accuracy.starting_jacobians(problem)), cause)

    def _checked(self, problem: Problem) -> Problem:
        """Only a model of one's own can be at fault once its numbers are in."""
        for design in range(len(self.alive) if self.setup.model.structure else 0):
            if fault := next(iter(self.setup.model.check_start(_single(problem, design))), None):
                self._fail(design, fault.problem)
        return problem

    def _fail(self, which: int | Mask, cause: str) -> None:
        """The first cause stands."""
        failing = np.zeros(len(self.alive), bool)
        failing[which] = self.alive[which]
        self.status[failing], self.alive[failing] = cause, False

    def _values_of(self, design: int) -> dict[str, float]:
        return {name: float(column[design]) for name, column in self.values.items()}


def _single(problem: Problem, design: int) -> Problem:
    return replace(problem, constants=problem.constants[:, design], initial=problem.initial[:, design])
