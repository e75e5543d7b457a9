"""These are the kernels of a single run that are compiled with a model's equations."""

from __future__ import annotations

from collections.abc import Callable

from jounce.engine.compiler.translation import inline
from jounce.engine.compiler.values import Memory, Number, floats, side_by_side
from jounce.engine.kernels import Run, Vector
from jounce.engine.kernels.equations import Equations
from jounce.engine.kernels.fixed_step import JUMP, KEEP, KIND, PLACE, RECORD, ROW, SKIP, STEP, TICK
from jounce.engine.work import NODE_STRIDE, ROWS_AT_ONCE, TRACE_ROWS
from jounce.mechanics.layout import LEDGER_SIZE


def performer(equations: Equations, skip: Callable[[Run, Vector], None] | None) -> Callable[[Run], None]:
    """Build what works through the queue for one design, `run.batch`. It writes `run.rows` and `run.pieces`."""
    recorded, ledger = equations.layout.recorded, equations.layout.size - LEDGER_SIZE

    def write(column: Memory, inputs: Memory, x: list[Number]) -> None:
        """Nothing reads the outputs that wait in a controller's queue, so they are left out."""
        column.every(TRACE_ROWS).write([*inputs.read(recorded), *x[: ledger - equations.layout.queued]])
        column.every(TRACE_ROWS).write(x[ledger:], recorded + ledger)

    def step(piece: Memory, design: Memory, entry: Memory) -> None:
        for node, x in enumerate(equations.take_step(design, entry)):
            write(piece.every(NODE_STRIDE).after(node), equations.inputs(entry, node), x)

    def record(row: Memory, design: Memory, entry: Memory) -> None:
        write(row, equations.inputs(entry), equations.state(design))

    @inline
    def perform(run: Run) -> None:
        design = floats(run.batch)
        for index in range(run.queued // run.entry_room):
            entry = floats(run.queue, index * run.entry_room)
            if entry[KIND] <= STEP:
                step(floats(run.pieces, int(entry[PLACE])), design, entry)
            elif entry[KIND] == RECORD:
                record(floats(run.rows, int(entry[ROW])), design, entry)
            elif skip and entry[KIND] == SKIP:
                skip(run, entry)
            elif entry[KIND] == JUMP:
                equations.take_jump(design, entry)
            elif entry[KIND] == TICK:
                equations.take_tick(design, entry)
            elif entry[KIND] == KEEP:
                equations.keep(design)
            else:
                equations.restore(design)

    return perform


def channel_writer(equations: Equations) -> Callable[[int, int, int], None]:
    """Build the kernel that writes the channels of some columns of a trace, from their inputs and states."""
    layout = equations.layout

    def fill_rows(rows: Memory, constants: Memory) -> None:
        rows = rows.every(TRACE_ROWS)
        u, x = rows.read(layout.recorded), rows.read(layout.size, layout.recorded)
        rows.write(equations.evaluate("channels", x, u, constants.shared()), len(u) + len(x))

    fill_some = side_by_side(fill_rows, ROWS_AT_ONCE)

    @inline
    def fill(rows: int, count: int, constants: int) -> None:
        for row in range(0, count, ROWS_AT_ONCE):
            fill_some(floats(rows, row), floats(constants))

    return fill
