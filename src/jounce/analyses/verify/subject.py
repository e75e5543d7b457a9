"""The subject is the system under test, which can be solved with any method and step."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from jounce.arrays import Floats
from jounce.engine.grid import TimeGrid
from jounce.engine.methods import METHODS
from jounce.engine.problem import Problem
from jounce.engine.program import Program
from jounce.engine.trace import Event, trace
from jounce.engine.work import MAX_BLOCK
from jounce.errors import SimulationError
from jounce.models.programs import program_of
from jounce.models.verification import Mistake, Verification
from jounce.signals import Polyline
from jounce.simulate.problem import problem_of, why_not
from jounce.study.setup import Setup

FIXED_STEP = tuple(name for name, method in METHODS.items() if method.fixed_step)
ERROR_CONTROLLED = tuple(name for name in METHODS if name not in FIXED_STEP)


@dataclass(frozen=True, eq=False)
class Motion:
    """A motion holds a run's samples: `rows` has u, then x. After a `failure` all but the times are NaN."""

    problem: Problem
    rows: Floats
    events: tuple[Event, ...] = ()
    failure: str | None = None

    @property
    def time(self) -> Floats:
        return np.asarray(self.rows[0])

    @property
    def x(self) -> Floats:
        return self.rows[self.problem.program.layout.recorded :]

    @property
    def u(self) -> Floats:
        layout = self.problem.program.layout
        return np.pad(self.rows[: layout.recorded], ((0, layout.external_size - layout.recorded), (0, 0)))

    @property
    def states(self) -> Floats:
        return self.x[: len(self.problem.program.layout.states)]

    @cached_property
    def channels(self) -> dict[str, Floats]:
        program = self.problem.program
        further = program.evaluate("channels", self.x, self.u, self.problem.constants)
        rows = [*self.rows, *(np.broadcast_to(values, self.time.shape) for values in further)]
        return {name: rows[index] for name, index in program.layout.rows.items()}

    def with_states(self, states: Floats) -> Motion:
        motion = replace(self, rows=self.rows.copy())
        motion.states[:] = states
        return motion


@dataclass(frozen=True, eq=False)
class GivenTimes(TimeGrid):
    """This grid has its samples at any times in order, for a method with error control."""

    times: Floats

    @classmethod
    def of(cls, times: Floats) -> GivenTimes:
        return cls(float(times[-1]), float(times[-1]), float(times[-1]), times)

    def blocks(self) -> Iterator[tuple[Floats, None]]:
        for first in range(0, len(self.times), MAX_BLOCK):
            yield self.times[first : first + MAX_BLOCK].copy(), None


@dataclass(frozen=True, eq=False)
class Subject:
    """The subject is solved with each of its `methods`. `poll` is called as the work goes, and may raise to cancel."""

    setup: Setup
    mistake: Mistake | None = None
    poll: Callable[[], None] = lambda: None
    methods: tuple[str, ...] = tuple(METHODS)

    def __reduce__(self) -> tuple[object, ...]:
        """A copy leaves out the caller's `poll`, and `own`, whose constants hold the addresses of tables."""
        return Subject, (self.setup, self.mistake, Subject.poll, self.methods)

    @property
    def verification(self) -> Verification:
        return self.setup.model.verification

    def varied(self, values: Mapping[str, float], **options: str) -> Subject:
        setup = replace(self.setup, values={**self.setup.values, **values})
        return replace(self, setup=replace(setup, options={**setup.options, **options}))

    def program(self, *, events: bool = True, bare: bool = False) -> Program:
        setup = self.setup
        return program_of(setup.model, setup.options, events=events, mistake=self.mistake, bare=bare)

    @cached_property
    def own(self) -> Problem:
        """Return the problem that the study itself poses."""
        return self._with_program(problem_of(self.setup), self.program(events=self.setup.events))

    def stepped(self, method: str, grid: TimeGrid, substeps: int = 1) -> Problem:
        return replace(self.own, method=method, grid=grid, substeps=substeps)

    def controlled(self, method: str, grid: TimeGrid, tolerance: float) -> Problem:
        """Return the problem for a method with error control, always with its events located."""
        problem = replace(self.own, method=method, grid=grid, tolerance=tolerance)
        return self._with_program(problem, self.program())

    def _with_program(self, problem: Problem, program: Program) -> Problem:
        return replace(problem, program=program, constants=program.constants(self.setup.values))

    @property
    def inapplicable(self) -> dict[str, str]:
        """Return the reason for each fixed-step method that cannot solve this system."""
        return {method: reason for method in FIXED_STEP if (reason := why_not(method, self.own))}

    @property
    def fixed_step_methods(self) -> list[str]:
        return [method for method in FIXED_STEP if method in self.methods and method not in self.inapplicable]

    @property
    def polylines(self) -> list[Polyline]:
        return [term for signal in self.own.inputs for term in signal.terms if isinstance(term, Polyline)]

    def solve(self, problem: Problem, *, plain: bool = True) -> Motion:
        layout = problem.program.layout
        times = np.concatenate([t if asked is None else t[asked] for t, asked in problem.grid.blocks()])
        rows = np.full((layout.recorded + layout.size, len(times)), np.nan)
        rows[0], done, events, failure = times, 0, list[Event](), None
        try:
            for block in trace(problem, channels=False, plain=plain):
                self.poll()
                samples = block.samples
                rows[1:, done : done + samples.shape[1]] = samples[1:]
                done += samples.shape[1]
                events += block.events
        except SimulationError as error:
            failure = str(error)
        return Motion(problem, rows, tuple(events), failure)
