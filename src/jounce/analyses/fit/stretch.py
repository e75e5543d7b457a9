"""A stretch is a part of one record that is simulated in one go. This module simulates it for many designs at once."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from jounce.analyses.fit.unknowns import Role, Unknown
from jounce.arrays import Floats
from jounce.engine.assembly import assembled, is_open, loops_at
from jounce.engine.grid import TimeGrid
from jounce.engine.problem import Problem
from jounce.engine.sampling import sample_batch
from jounce.engine.work import WIDTH
from jounce.errors import Address, InputError
from jounce.mechanics.layout import Layout
from jounce.models.programs import program_of
from jounce.simulate import accuracy
from jounce.simulate.problem import problem_of
from jounce.study.records import Record
from jounce.study.setup import Setup

# A step spans at most this much of the fastest motion, in radians, before the accuracy check has its say.
_LONGEST_TURN = 0.5
# A model that would need more steps than these between two samples goes to the stiff method.
_MOST_STEPS_A_SAMPLE = 1000
# Substeps cost less than steps, whose channels are computed. More than these are left for the accuracy check to ask.
_FIRST_SUBSTEPS = 4
# One batch keeps about this many samples at the most.
_ROOM = 2**23
_SHARED_BY_A_BATCH = Role.EXPERIMENT, Role.INPUT_OFFSET, Role.INPUT_DELAY, Role.DELAY


@dataclass(frozen=True)
class Solver:
    """The fit takes steps of RK4, each cut into `substeps`, so that its differences are smooth; or else `stiff`."""

    step: float
    substeps: int = 1
    is_stiff: bool = False

    def finer(self, factor: float) -> Solver:
        return replace(self, substeps=math.ceil(self.substeps * factor - 1e-9))

    @property
    def shortest(self) -> float:
        return self.step / self.substeps

    @property
    def tolerance(self) -> float:
        return max(1e-9 / self.substeps**4, 1e-13)

    def applied(self, problem: Problem, duration: float) -> Problem:
        method, substeps = ("stiff", 1) if self.is_stiff else ("rk4", self.substeps)
        grid = TimeGrid(duration, 1.01 * self.step, self.step)  # A clock's rounding must not add a step.
        return replace(problem, method=method, grid=grid, substeps=substeps, tolerance=self.tolerance)


@dataclass(frozen=True, eq=False)
class Batch:
    """These `rows` of a table of designs meet the same inputs, and are sampled at the same times."""

    rows: list[int]
    problem: Problem
    times: Floats
    picks: Sequence[slice | np.ndarray]  # which of the times each channel takes
    setup: Setup  # It keeps the tables alive that the constants point to.

    @property
    def work(self) -> float:
        """Estimate the time that it takes, in seconds."""
        problem = self.problem
        steps = max(len(self.times), self.times[-1] / problem.grid.step) * problem.substeps
        runs = math.ceil(len(self.rows) / WIDTH) if problem.has_fast_path else 25 * len(self.rows)
        return float(1e-8 * steps * runs * problem.program.layout.size)

    def split(self, threads: int) -> Iterator[Batch]:
        """Yield parts for so many threads, or more if memory asks for it. None leaves lanes empty without need."""
        width = WIDTH if self.problem.has_fast_path else 1
        groups, room = math.ceil(len(self.rows) / width), _ROOM // (width * len(self.times) * len(self.picks))
        size = width * max(1, min(math.ceil(groups / threads), room))
        for part in (slice(first, first + size) for first in range(0, len(self.rows), size)):
            constants, initial = self.problem.constants[:, part], self.problem.initial[:, part]
            problem = replace(self.problem, constants=constants, initial=initial)
            yield replace(self, rows=self.rows[part], problem=problem)

    def run(self, channels: Sequence[str], poll: Callable[[], None]) -> list[Floats]:
        """Return each channel by design and sample."""
        samples = sample_batch(self.problem, channels, self.times, poll)
        return [samples[:, index, pick] for index, pick in enumerate(self.picks)]


@dataclass(frozen=True, eq=False)
class Stretch:
    """A stretch holds these `samples` of each channel of a record. A later `segment` starts at the time `begin`.

    A design is a row with a value for each of the `unknowns` of the whole fit.
    """

    record: Record
    unknowns: Sequence[Unknown]
    samples: tuple[slice, ...]
    segment: int = 0
    begin: float = 0.0

    @classmethod
    def until(cls, record: Record, unknowns: Sequence[Unknown], end: float = math.inf) -> Stretch:
        ends = (int(np.searchsorted(channel.time, end, side="right")) for channel in record.channels)
        return cls(record, unknowns, tuple(slice(0, count) for count in ends))

    @cached_property
    def columns(self) -> list[int]:
        """Return the indices of the unknowns that act on it."""
        return [
            i for i, unknown in enumerate(self.unknowns) if unknown.acts_on(self.record.name, self.segment)
        ]

    @cached_property
    def names(self) -> list[str]:
        return [channel.name for channel in self.record.channels]

    @cached_property
    def layout(self) -> Layout:
        setup = self.record.study.setup
        return program_of(setup.model, setup.options, events=setup.events).layout

    @cached_property
    def _roles(self) -> defaultdict[Role, dict[str, int]]:
        roles = defaultdict[Role, dict[str, int]](dict)
        for column in self.columns:
            roles[self.unknowns[column].role][self.unknowns[column].target] = column
        return roles

    def column_of(self, role: Role, target: str) -> int | None:
        return self._roles[role].get(target)

    def measured(self, index: int, design: Floats) -> tuple[Floats, Floats]:
        """Return the times and the values of one channel, with a design's delay and offset applied."""
        channel, samples = self.record.channels[index], self.samples[index]
        time, values = channel.time[samples], channel.values[samples]
        delay, offset = (self.column_of(role, channel.name) for role in (Role.DELAY, Role.OFFSET))
        time = time if delay is None else time - design[delay]
        return time, values if offset is None else values + design[offset]

    def solver(self, design: Floats) -> Solver:
        """Return a solver whose step suits the fastest motion of a design, and divides the time between samples."""
        spacing = min(float(np.median(np.diff(c.time[:1000]))) for c in self.record.channels)
        rate = 0.0
        for batch in self.batches(design[None], Solver(spacing)):
            rate = float(np.abs(np.linalg.eigvals(accuracy.starting_jacobians(batch.problem))).max())
        steps = max(1, math.ceil(spacing * rate / _LONGEST_TURN))
        if self.record.study.setup.method == "stiff" or steps > _MOST_STEPS_A_SAMPLE:
            return Solver(spacing, is_stiff=True)
        substeps = min(steps, _FIRST_SUBSTEPS)
        return Solver(spacing / math.ceil(steps / substeps), substeps)

    def batches(self, designs: Floats, solver: Solver) -> Iterator[Batch]:
        """Yield the batches that simulate the designs. Those that the study would refuse are in none."""
        shared = [c for role in _SHARED_BY_A_BATCH for c in self._roles[role].values()]
        alike = defaultdict[bytes, list[int]](list)
        for row, design in enumerate(designs):
            alike[design[shared].tobytes()].append(row)
        for rows in alike.values():
            try:
                with np.errstate(all="ignore"):
                    setup, problem = self._problem(designs[rows])
            except InputError:
                continue
            times, picks = self._times(designs[rows[0]]) if self._roles[Role.DELAY] else self._plain_times
            yield Batch(rows, solver.applied(problem, times[-1]), times, picks, setup)

    @cached_property
    def _rebuilt(self) -> Callable[[tuple[tuple[Address, float], ...]], Setup]:
        study = self.record.study
        return lru_cache(4)(lambda settings: (study.with_values(dict(settings)) if settings else study).setup)

    def _problem(self, designs: Floats) -> tuple[Setup, Problem]:
        """Return the problem of designs that differ only in what goes in lanes."""
        roles, first = self._roles, designs[0].tolist()
        rebuilding = roles[Role.EXPERIMENT].values()
        setup = self._rebuilt(tuple((self.unknowns[column].address, first[column]) for column in rebuilding))
        given: dict[str, Any] = dict(setup.given)
        given |= {name: designs[:, column] for name, column in roles[Role.LANE].items()}
        state = setup.model.states[0].name
        values = setup.model.completed(given, setup.options)
        # It is a batch, even with nothing in lanes.
        values[state] = np.broadcast_to(values[state], len(designs))
        inputs = dict(setup.inputs)
        for fitted in self.record.fitted_inputs:
            offset, delay = (
                self.column_of(role, fitted.name) for role in (Role.INPUT_OFFSET, Role.INPUT_DELAY)
            )
            inputs[fitted.name] = fitted.signal(
                *(None if at is None else first[at] for at in (offset, delay))
            )
        inputs = {name: signal.delayed(-self.begin) for name, signal in inputs.items()}
        problem = problem_of(replace(setup, inputs=inputs, given=given, method="rk4"), values)
        if self.segment:
            states = [roles[Role.RESTART][name] for name in problem.program.layout.states]
            problem = replace(problem, initial=designs[:, states].T.copy())
            problem = assembled(problem, ()) if problem.program.layout.constraints else problem
        is_allowed = np.ones(len(designs), bool)
        for rule in setup.model.rules:
            is_allowed &= rule.holds(values)
        if problem.program.layout.constraints:
            loops, layout = loops_at(problem, problem.start, problem.constants), problem.program.layout
            for gaps, rows in ((loops.gaps, layout.positions), (loops.rates, layout.velocities)):
                is_allowed &= ~is_open(gaps, loops.levers, problem.start[rows].T).any(axis=1)
        return setup, replace(problem, initial=np.where(is_allowed, problem.initial, np.nan))

    @cached_property
    def _plain_times(self) -> tuple[Floats, Sequence[slice | np.ndarray]]:
        return self._times(np.zeros(len(self.unknowns)))

    def _times(self, design: Floats) -> tuple[Floats, Sequence[slice | np.ndarray]]:
        own = [np.maximum(self.measured(i, design)[0] - self.begin, 0) for i in range(len(self.samples))]
        if all(np.array_equal(own[0], time) for time in own[1:]) and own[0][:2][-1] > 0:
            return own[0], [slice(None)] * len(own)
        times = np.unique(np.concatenate(own))
        return times, [np.searchsorted(times, time) for time in own]
