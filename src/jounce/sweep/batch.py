"""This module gives the metrics of many designs that share one experiment, without their trajectories."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from jounce.arrays import Floats, Mask
from jounce.engine.batch import run_batch
from jounce.engine.methods import METHODS
from jounce.engine.problem import Problem
from jounce.engine.trace import trace
from jounce.errors import ResultWarning, SimulationError
from jounce.linear import margins
from jounce.linear import metrics as frequency
from jounce.linear.excitation import excitation_of
from jounce.linear.expected.ride import expected_kinds, expected_ride
from jounce.linear.linearize import Linear, linearize, static_problem
from jounce.linear.loops import unstable_loops
from jounce.linear.metrics import GAIN
from jounce.linear.modes import spectrum
from jounce.measures.meter import Statistic
from jounce.measures.ride import EXPECTED
from jounce.models.description import Description, Watch
from jounce.simulate import accuracy, validity
from jounce.simulate.control import limits, offsets
from jounce.simulate.measurement import Measurement
from jounce.simulate.metrics import STATISTICS, FormulaSet, formulas
from jounce.simulate.problem import finer, no_equilibrium, problem_of
from jounce.study import Study
from jounce.study.random_road import random_road
from jounce.study.setup import Setup
from jounce.sweep.scores import TOUCH_BITS, Scores


def fits_lanes(problem: Problem, metrics: Sequence[str], model: Description) -> bool:
    """Tells whether designs can run side by side."""
    return problem.has_fast_path and all(name in formulas(model) for name in metrics)


def score(
    study: Study,
    columns: Mapping[str, Floats],
    count: int,
    metrics: Sequence[str],
    poll: Callable[[], None],
    *,
    refined: bool = False,
) -> Scores:
    """Scores designs whose own parameters and initial states are the `columns`. `poll` may raise, to cancel."""
    batch = _Batch(study.setup, columns, count, poll)
    found: dict[str, Floats] = {}
    if spectral := [name for name in metrics if frequency.is_metric(name)]:
        found |= batch.in_frequency(study, spectral)
    if transient := [name for name in metrics if name not in spectral]:
        found |= batch.in_time(transient, refined)
    values = np.where(batch.alive, [found[name] for name in metrics], np.nan)
    warnings = ((warning, np.flatnonzero(which & batch.alive)) for warning, which in batch.warnings.items())
    return Scores(
        values, batch.status, batch.touches * batch.alive, [pair for pair in warnings if len(pair[1])]
    )


class _Batch:
    def __init__(
        self, setup: Setup, columns: Mapping[str, Floats], count: int, poll: Callable[[], None]
    ) -> None:
        self.setup, self.poll = setup, poll
        if swept := columns.keys() & {state.name for state in setup.model.states}:
            # An assembly keeps these too.
            self.setup = replace(setup, given={**setup.given, **{name: setup.values[name] for name in swept}})
        completed = setup.model.completed({**setup.given, **columns}, setup.options)
        table = np.empty((len(completed), count))
        for row, value in zip(table, completed.values(), strict=True):
            row[:] = value
        self.values = dict(zip(completed, table, strict=True))
        self.status, self.alive = Scores.blank(0, count).status, np.ones(count, bool)
        self.warnings: dict[ResultWarning, Mask] = {}
        self.touches = np.zeros(count, np.uint16)
        for rule in setup.model.rules:
            for design in np.flatnonzero(~rule.holds(self.values)).tolist():
                self._fail(design, str(rule.fault(self._values_of(design))))

    def in_frequency(self, study: Study, metrics: Sequence[str]) -> dict[str, Floats]:
        problem = self._checked(static_problem(self.setup, self.values))
        linear = linearize(self.setup, problem)
        for cause, which in linear.failures.items():
            self._fail(which, cause)
        self.warnings |= linear.warnings
        self.warnings |= margins.idle_loops(linear, self.setup, self.values)
        expected = [name for name in metrics if name in EXPECTED]
        found = {name: np.full(len(self.alive), np.nan) for name in expected}
        if others := [name for name in metrics if name not in expected]:
            found |= self._of_the_modes(study, linear, others)
        if known := [name for name in expected if name in expected_kinds(self.setup)]:
            road = random_road(self.setup)
            assert road
            ride = expected_ride(self.setup.model, road, problem, linear, known, self.poll)
            found |= ride.metrics
            self.warnings |= ride.warnings
        return found

    def _of_the_modes(self, study: Study, linear: Linear, metrics: Sequence[str]) -> dict[str, Floats]:
        modes = spectrum(linear)
        self.warnings[frequency.UNSTABLE] = modes.is_unstable
        # Constraints leave fewer modes than the model has names for.
        asked = {name: np.full(len(self.alive), np.nan) for name in metrics if name in frequency.MODE}
        found = asked | frequency.modal_metrics(modes)
        if asked:
            self.warnings[frequency.RENUMBERED] = frequency.is_renumbered(linear, modes)
        if wanted := [name for name in metrics if name in margins.KINDS]:
            found |= {name: np.full(len(self.alive), np.nan) for name in wanted}
            for design in np.flatnonzero(self.alive).tolist():
                self.poll()
                loops = margins.margins_of(linear, modes, self.setup.model.controllers, design)
                worst = margins.margin_metrics(loops, is_stable=not modes.is_unstable[design])
                for name in wanted:
                    found[name][design] = worst[name]
        if channels := [GAIN.subject(name) for name in metrics if name in GAIN]:
            excitation = excitation_of(study)
            self.warnings |= dict.fromkeys(excitation.warnings, self.alive)
            gains, places = frequency.largest_gains(linear, modes, excitation, channels)
            found |= frequency.gain_metrics(channels, gains)
            self.warnings[frequency.UNBOUNDED] = frequency.resonates(modes, gains, places)
        return found

    def in_time(self, metrics: Sequence[str], refined: bool) -> dict[str, Floats]:
        setup = self.setup
        problem = problem_of(setup, self.values)
        if setup.model.starts_settled:
            self._fail(np.isnan(problem.initial.sum(axis=0)), no_equilibrium(setup.model).problem)
        self._checked(problem)
        problem = finer(problem)[0] if refined else problem
        side_by_side = fits_lanes(problem, metrics, setup.model)
        self.warnings |= dict.fromkeys([*setup.experiment_warnings, *validity.impulses(problem)], self.alive)
        self.warnings |= [*offsets(setup, problem, self.values), *unstable_loops(setup, self.values)]
        found, ranges = (self._side_by_side if side_by_side else self._one_by_one)(problem, metrics)
        for watch, (least, greatest) in zip(setup.model.watches, ranges, strict=True):
            warning = ResultWarning(
                watch.code, f"{watch.problem[0].upper()}{watch.problem[1:]}. {watch.remedy}."
            )
            self._warn(watch.excess(least, greatest, self.values) > 0, warning)
        for name in metrics:
            what, _, channel = name.partition(".")
            if what in STATISTICS:
                self._warn(np.isnan(found[name]), validity.undefined(channel))
        return found

    def _side_by_side(self, problem: Problem, metrics: Sequence[str]) -> tuple[dict[str, Floats], Floats]:
        """Gives the metrics, and for each watch the least and greatest value of its channel, where they matter."""
        model = self.setup.model
        formula_set = FormulaSet([formulas(model)[name] for name in metrics])
        clearances = [Statistic("lowest", name, bound=0.0) for name in model.clearances]
        watched = [list(_past_bounds(watch)) for watch in model.watches]
        # Something must be kept, if only to learn which designs overflow.
        needed = list(dict.fromkeys([*formula_set.needs, *clearances, *(s for own in watched for s in own)]))
        rows, finite, proven_stable, _ = run_batch(problem, needed or [Statistic("final", "time")], self.poll)
        if not proven_stable:
            self._fail_unstable(problem)
        self._fail(~finite, "a state overflowed")
        for kind, statistic in enumerate(clearances):
            self._touch(rows[needed.index(statistic)] < 0, kind)
        with np.errstate(all="ignore"):
            found = {name: np.broadcast_to(row, finite.shape) for name, row in formula_set.read(rows).items()}
        for channel, limit in limits(self.setup, self.values).items():
            for name in found.keys() & {f"{what}.{channel}" for what in STATISTICS}:
                found[name] = np.clip(found[name], -limit, limit)
        return found, rows[[[needed.index(own[end]) for end in (0, -1)] for own in watched]]

    def _one_by_one(self, problem: Problem, metrics: Sequence[str]) -> tuple[dict[str, Floats], Floats]:
        self._fail_unstable(problem)
        model, count = self.setup.model, len(self.alive)
        rows, ranges = np.full((len(metrics), count), np.nan), np.full((len(model.watches), 2, count), np.nan)
        switches = [switch.name for switch in problem.program.layout.switches]
        metered = any(name not in formulas(model) for name in metrics)
        for design in np.flatnonzero(self.alive).tolist():
            single = _single(problem, design)
            measurement = Measurement(self.setup, single, self._values_of(design), metered=metered)
            try:
                for block in trace(single, measurement.add, channels=False):
                    self.poll()
                    for element in {event.element for event in block.events}:
                        self._touch(design, len(model.clearances) + switches.index(element))
            except SimulationError as error:
                self._fail(design, str(error))
                continue
            measured, extremes = measurement.readings().metrics, measurement.extremes()
            rows[:, design] = [measured.get(name) for name in metrics]
            ranges[..., design] = np.reshape([extremes[watch.channel] for watch in model.watches], (-1, 2))
            for kind, name in enumerate(model.clearances):
                if extremes[name][0] < 0:
                    self._touch(design, kind)
            if accuracy.is_coarse(block.unseen):
                self._warn(design, accuracy.COARSE_SAMPLE)
            if block.ambiguous_time is not None:
                self._warn(design, validity.impact_order())
            for name in model.all_channels:
                if math.isnan(extremes[name][0]):
                    self._warn(design, validity.undefined(name))
        return dict(zip(metrics, rows, strict=True)), ranges

    def _touch(self, which: int | Mask, kind: int) -> None:
        self.touches[which] |= 1 << kind % TOUCH_BITS

    def _warn(self, which: int | Mask, warning: ResultWarning) -> None:
        self.warnings.setdefault(warning, np.zeros(len(self.alive), bool))[which] = True

    def _fail_unstable(self, problem: Problem) -> None:
        """Fails the designs whose step is unstable. Those of a finer rerun have passed at the longer step."""
        if METHODS[problem.method].fixed_step and problem.substeps == 1:
            cause = f"unstable_step: the step is past the stability limit of {problem.method}"
            self._fail(accuracy.unstable(problem, accuracy.starting_jacobians(problem)), cause)

    def _checked(self, problem: Problem) -> Problem:
        """Only a model of one's own can be at fault once its numbers are in."""
        for design in np.flatnonzero(self.setup.model.suspects(problem)).tolist():
            if fault := next(iter(self.setup.model.check_start(_single(problem, design))), None):
                self._fail(design, fault.problem)
        return problem

    def _fail(self, which: int | Mask, cause: str) -> None:
        """Marks some designs as failed. A design keeps its first cause."""
        failing = np.zeros(len(self.alive), bool)
        failing[which] = self.alive[which]
        self.status[failing], self.alive[failing] = cause, False

    def _values_of(self, design: int) -> dict[str, float]:
        return {name: float(column[design]) for name, column in self.values.items()}


def _past_bounds(watch: Watch) -> Iterator[Statistic]:
    """Yields the statistics that tell how far a channel goes beyond each bound that it has."""
    for name, bound in (("lowest", watch.low), ("highest", watch.high)):
        if callable(bound) or math.isfinite(bound):
            yield Statistic(name, watch.channel, bound=None if callable(bound) else bound)


def _single(problem: Problem, design: int) -> Problem:
    return replace(problem, constants=problem.constants[:, design], initial=problem.initial[:, design])
