"""These kernels take the general solver through one step of a program's own loop, in a single call."""

from __future__ import annotations

from typing import Any

from jounce.engine.compiler.translation import inline, jit
from jounce.engine.compiler.values import call, floats, record_at
from jounce.engine.kernels import Run
from jounce.engine.kernels.driver import drive
from jounce.engine.work import ADAPTIVE, CONDITION, ROWS_AT_ONCE, TRACE_ROWS, WORK, Status

# A step that ends within so many instants of a time of the grid ends on it.
_NEAR = 10.0


@jit
def take_step(step: Any) -> None:
    """Begin the step that a STEP record asks for, or go on with it. At its end, write the first column of `run.rows`.

    It returns without `step.is_done` on a failure, and when short of steps, of times or of room for holds.
    """
    run = record_at(step.run, 0, WORK)
    if step.is_done:
        _begin(step, run)
    if run.reached == step.time_count or run.hold_count == step.hold_room:
        return
    times, last, near = floats(run.times), run.reached, _NEAR * run.instant
    while last < step.time_count - 1 and times[last] < step.end - near:
        last += 1
    planned = times[last]
    step.end = planned if abs(planned - step.end) <= near else step.end
    # The end of the step stands in for the next time of the grid, which is then still to be reached.
    times[last] = min(planned, step.end)
    run.time_count, run.row_count, run.event_count, run.steps = last + 1, ROWS_AT_ONCE, 0, step.allowance
    drive(run)
    times[last] = planned
    if run.reached > last and planned >= step.end and run.status == Status.RUNNING:
        run.reached -= planned > step.end
        step.splits = planned > step.end or (run.method >= ADAPTIVE and step.end > 0.0)
        _show(step, run)
        step.is_done = True


@inline
def _begin(step: Any, run: Run) -> None:
    """Add a row to the holds wherever a run without one would step differently, and set `step.end`."""
    row, differs = floats(run.holds, run.hold_count * (1 + run.inputs)), step.splits != 0
    row[0] = step.end
    for i in range(run.inputs):
        row[1 + i] = value = step.given[i]
        differs |= (value != run.held[i] or not run.is_held[i]) if value == value else run.is_held[i] != 0
    if differs:
        run.hold_count += 1
        run.next_hold = step.end
    # Equal steps are counted, since a sum of them would drift.
    if step.dt != step.last_dt:
        step.last_dt, step.origin, step.count = step.dt, step.end, 0
    step.count += 1
    step.end = min(step.origin + step.count * step.dt, step.duration)
    step.is_done = False


@inline
def _show(step: Any, run: Run) -> None:
    """Copy the last sample to the first column, and work out its channels."""
    rows = floats(run.rows)
    for i in range(run.recorded + run.size):
        rows[i * TRACE_ROWS] = rows[i * TRACE_ROWS + run.row_count - 1]
    for j in range(run.switch_count):
        if run.kinds[j] == CONDITION:  # As in a run's samples, a comparison is as it was typed.
            rows[(1 + 2 * run.inputs + j) * TRACE_ROWS] = 0.0
    run.row_count = 1
    call(step.channels, run.rows, run.row_count, run.constants)
