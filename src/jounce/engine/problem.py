"""A problem holds all that a solver needs for one run, and a workspace hands it to a kernel."""

from __future__ import annotations

import ctypes
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jounce.arrays import Floats
from jounce.engine import entries, native
from jounce.engine.grid import TimeGrid
from jounce.engine.holds import Holds
from jounce.engine.methods import METHODS
from jounce.engine.program import Program
from jounce.engine.work import CLOCK_BYTES, QUEUE_ROOM, TERM, WORK, ZEROED_BYTES
from jounce.signals import Polyline, Signal, Spline, Wave


@dataclass(frozen=True, eq=False)
class Problem:
    """A problem is one run made explicit. In a batch, `constants` and `initial` have a column per design.

    `substeps` splits every fixed step, and `window` is the span that statistics cover.
    """

    program: Program
    constants: Floats
    initial: Floats
    inputs: tuple[Signal, ...]
    grid: TimeGrid
    method: str
    tolerance: float
    substeps: int = 1
    window: tuple[float, float] = (0.0, math.inf)
    holds: Holds | None = None

    @property
    def planned_duration(self) -> float:
        """Gives the duration that the steps are chosen for. A replay may end sooner."""
        return self.holds.duration if self.holds else self.grid.duration

    @property
    def span(self) -> float:
        """Gives how much of the run lies in the window."""
        return min(self.window[1], self.grid.duration) - self.window[0]

    @property
    def has_fast_path(self) -> bool:
        return METHODS[self.method].has_fast_path and not (self.program.layout.switches or self.holds)

    @property
    def instant(self) -> float:
        """Times closer than this are the same time."""
        return 1e-13 * self.planned_duration

    @property
    def start(self) -> Floats:
        """Gives the whole of x at time zero: hidden states and the ledger start from nothing."""
        x = np.zeros((self.program.layout.size, *self.initial.shape[1:]))
        x[: len(self.initial)] = self.initial
        return x

    @property
    def clocks(self) -> Floats:
        """Gives a row for each clock: the time of its first tick, and its period. A batch's designs share them."""
        if not (count := len(self.program.layout.clocks)):
            return np.empty((0, 2))
        times = self.program.evaluate("clocks", (), (), self.constants).reshape(count, 2, -1)
        assert (times == times[..., :1]).all()
        return times[..., 0]

    def external(self, time: float = 0.0) -> Floats:
        """A u with the inputs at their values but at rest, and every mode zero."""
        u = np.zeros(self.program.layout.external_size)
        u[: 1 + len(self.inputs)] = [time, *(signal.value(time) for signal in self.inputs)]
        return u


def address(array: NDArray[Any]) -> int:
    if array.flags.carray and array.size:  # This way takes a third of the time.
        return ctypes.addressof(ctypes.c_char.from_buffer(array))  # type: ignore[arg-type]
    return array.ctypes.data


def aligned(size: int) -> Floats:
    """Allocates floats that start on a cache line, so that no vector straddles two."""
    memory = np.empty(size + 8)
    first = -address(memory) % 64 // 8
    return memory[first : first + size]


class Workspace:
    """A workspace is a WORK record set up for a problem. It keeps alive the arrays that the record points to."""

    # A step's cost goes roughly by the length of its code. This much of both takes about a tenth of a second.
    WORK_PER_CALL = 10**9

    def __init__(self, problem: Problem) -> None:
        layout = problem.program.layout
        memory = self._memory = np.empty(WORK.itemsize, np.uint8)
        memory[: ZEROED_BYTES + 8 * len(layout.switches) * (2 * layout.coordinates + 1)] = 0
        self.address = address(memory)
        self.record = np.ndarray(1, WORK, memory)[0]
        self._held: dict[object, NDArray[Any]] = {}
        self._allowance = self.WORK_PER_CALL // len(problem.program.source)
        terms = [self._term(i, term) for i, signal in enumerate(problem.inputs) for term in signal.terms]
        self._terms = np.array(terms, TERM)
        self.point(terms=self._terms)
        self.set(term_count=len(terms), inputs=len(layout.inputs), recorded=layout.recorded)
        # An input that ends with the run must not jolt the masses in the last sample.
        last_corner = max(problem.planned_duration - problem.instant, 0.0) if layout.inertial else np.inf
        self.set(first_acceleration=layout.first_acceleration, last_corner=last_corner)
        self.set(substeps=problem.substeps, instant=problem.instant)
        self.set(window_start=problem.window[0], window_end=problem.window[1])
        self.set(clock_count=len(layout.clocks), discrete=len(layout.discrete), delayed=layout.queued)
        self.set(next_tick=0.0 if layout.clocks else math.inf)
        for index, times in enumerate(problem.clocks):
            self.record["clock_start"][index], self.record["clock_period"][index] = times

    def set(self, **values: float) -> None:
        for name, value in values.items():
            self.record[name] = value

    def point(self, **arrays: NDArray[Any]) -> None:
        for name, array in arrays.items():
            self.record[name] = self._hold(name, array)

    def use_fast_path(self, library: native.Library, room: int) -> None:
        """Set up the queue, whose entries have `room` floats, for a model's half of the fast path."""
        self.point(queue=np.empty(QUEUE_ROOM))
        self.set(perform=library.address("perform"), entry_room=room)

    def is_proven_stable(self, library: native.Library, groups: Floats) -> bool:
        """Try to prove the step stable for each group of linear designs, before they start."""
        self.point(batch=groups)
        self.set(groups=len(groups), proven_stable=True)
        library.kernel("prove_stable", 2)(self.address, groups[0].size)
        return bool(self.record["proven_stable"])

    def step_through(self, times: Floats, groups: int = 1, poll: Callable[[], None] = lambda: None) -> None:
        """Take the fast path through the times, in short calls, so that Ctrl-C is heard and `poll` may raise."""
        kernel = entries.solvers().kernel("take_fixed_steps")
        self.point(times=times)
        self.set(time_count=len(times), reached=0, groups=groups, steps=1 + self._allowance // groups)
        kernel(self.address)
        while self.record["reached"] < len(times):
            poll()
            kernel(self.address)

    def bookmark(self) -> Callable[[], None]:
        """Gives a function that takes the time and the inputs back to where they now are."""
        clock, passed = self._memory[:CLOCK_BYTES].copy(), self._terms["passed"].copy()

        def rewind() -> None:
            self._memory[:CLOCK_BYTES], self._terms["passed"] = clock, passed

        return rewind

    def _hold(self, key: object, array: NDArray[Any]) -> int:
        held = self._held[key] = np.ascontiguousarray(array)
        return address(held)

    def _term(self, index: int, term: Polyline | Wave) -> tuple[float, ...]:
        if isinstance(term, Polyline):
            times, values = self._hold(len(self._held), term.times), self._hold(len(self._held), term.values)
            curvatures = self._hold(len(self._held), term.curvatures) if isinstance(term, Spline) else 0
            return (index, len(term.times), times, values, curvatures, *[0] * 9)
        times = self._hold(len(self._held), np.array([term.start, term.end]))
        final = term.after(term.end - term.start) if term.end < math.inf else 0.0
        shape = (term.amplitude, term.omega, term.chirp, term.phase, term.amplitude * math.sin(term.phase))
        return (index, 2, times, 0, 0, 0, term.even_velocity, term.start, *shape, final)
