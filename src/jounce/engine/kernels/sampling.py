"""This is the half of the fast path that steps many designs, and writes some of their channels at every time."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from jounce.engine.compiler.translation import inline
from jounce.engine.compiler.values import Memory, floats, side_by_side
from jounce.engine.kernels import Run
from jounce.engine.kernels.equations import Equations
from jounce.engine.kernels.fixed_step import JUMP, KIND, RECORD, ROW, STEP, TICK
from jounce.engine.work import entry_room


def performer(equations: Equations, rows: Sequence[int], width: int) -> Callable[[Run], None]:
    """Build what works through the queue for the groups in `run.batch`.

    It writes these rows of a trace to `run.rows`, by group, time, row and lane.
    """

    def step_group(group: Memory, entry: Memory) -> None:
        equations.take_step(group, entry)

    def record_group(out: Memory, group: Memory, entry: Memory) -> None:
        values = equations.trace_row(
            equations.state(group), equations.inputs(entry), group.after(equations.kept)
        )
        out.write(values[row] for row in rows)

    step, record, jump = (side_by_side(f, width) for f in (step_group, record_group, equations.take_jump))
    tick = side_by_side(equations.take_tick, width)
    room, group_room, time_room = entry_room(equations.layout), equations.height * width, len(rows) * width

    @inline
    def perform(run: Run) -> None:
        for at in range(0, run.queued, room):
            entry = floats(run.queue, at)
            # The groups take turns, so that the processor works on one while another waits for its last result.
            for index in range(run.groups):
                group = floats(run.batch, index * group_room)
                if entry[KIND] <= STEP:
                    step(group, entry)
                elif entry[KIND] == RECORD:
                    record(
                        floats(run.rows, (index * run.time_count + int(entry[ROW])) * time_room), group, entry
                    )
                elif entry[KIND] == JUMP:
                    jump(group, entry)
                elif entry[KIND] == TICK:
                    tick(group, entry)

    return perform
