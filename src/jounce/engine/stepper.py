"""A stepper takes the general solver through a problem a step at a time, for a program's own loop."""

from __future__ import annotations

import ctypes
import functools
import math
from typing import Any

import numpy as np

from jounce.engine import entries, trace
from jounce.engine.holds import Holds
from jounce.engine.problem import Problem, Workspace, address, aligned
from jounce.engine.work import STEP, TRACE_ROWS

_FIRST_HOLDS = 1024


class Stepper:
    """A caller writes the step's length and then each input, or NaN, to `request`, and calls `step`.

    `present[row * TRACE_ROWS]` is a row of a trace as it stands after the last step that was finished. Both are
    memory views, because NumPy would take longer over them than the solver does over its step.
    """

    def __init__(self, problem: Problem) -> None:
        self._problem, layout = problem, problem.program.layout
        self._rows = aligned((layout.recorded + layout.size + len(layout.channels)) * TRACE_ROWS)
        self._rows[:] = 0.0
        self._memory = np.zeros(1, STEP)
        self._record: Any = self._memory[0]
        self._fields: Any = self._memory.view(float).data
        self._call = functools.partial(
            entries.solvers().kernel("take_step"), ctypes.c_void_p(address(self._memory))
        )
        self._channels = ctypes.cast(entries.channels_kernel(problem.program), ctypes.c_void_p).value  # type: ignore[arg-type]
        self.request: Any = self._fields[1 : 2 + len(layout.inputs)]
        self.blank: Any = np.append(0.0, np.full(len(layout.inputs), math.nan)).data
        self.present: Any = self._rows.data
        self.reset()

    def reset(self) -> None:
        """Go back to time zero."""
        problem, record = self._problem, self._record
        work = self._work = Workspace(problem)
        trace.prepare_driver(problem, work)
        self._holds = np.empty((_FIRST_HOLDS, len(self.request)))
        work.point(constants=problem.constants, rows=self._rows, holds=self._holds)
        self._blocks, self._steps = problem.grid.blocks(), 0
        self._memory[:] = 0
        record["run"], record["channels"], record["hold_room"] = work.address, self._channels, _FIRST_HOLDS
        record["duration"], record["allowance"] = problem.grid.duration, trace.steps_per_call(problem)
        record["is_done"], self.request[:] = True, self.blank
        self.step()

    @property
    def is_stopped(self) -> bool:
        """Tell whether the last step failed, or was interrupted. Only `reset` mends that."""
        return not self._fields[0]

    def step(self) -> None:
        self._call()
        while not self._fields[0]:
            self._go_on()

    def _go_on(self) -> None:
        """Give the kernel what it ran short of."""
        problem, work, record = self._problem, self._work, self._record
        run, began = work.record, work.record["t"]
        if run["hold_count"] == len(self._holds):
            self._holds = np.concatenate([self._holds, np.empty_like(self._holds)])
            work.point(holds=self._holds)
            record["hold_room"] = len(self._holds)
        if run["reached"] == record["time_count"] and not run["status"]:
            times = next(self._blocks)[0].copy()
            work.point(times=times)
            run["reached"], record["time_count"] = 0, len(times)
        self._call()
        self._steps = trace.check_call(problem, run, began, self._steps)

    def holds(self) -> Holds:
        """Return what was held in the steps that were finished."""
        rows, problem = self._holds[: self._work.record["hold_count"]], self._problem
        return Holds(problem.program.layout.inputs, rows[rows[:, 0] < self.present[0]], problem.grid.duration)
