"""A single run of a linear system skips a stretch of constant inputs by powers of its step matrix."""

from __future__ import annotations

from collections.abc import Callable

from jounce.engine.compiler.translation import jit
from jounce.engine.compiler.values import Memory, floats, side_by_side
from jounce.engine.kernels import Run, Vector
from jounce.engine.kernels.fixed_step import LENGTH, PLACE, ROW, ROWS
from jounce.engine.kernels.step_matrix import StepMatrices, changes
from jounce.engine.work import ENTRY_HEAD, NODE_STRIDE, ROWS_AT_ONCE, TRACE_ROWS


def trace_skipper(matrices: StepMatrices) -> Callable[[Run, Vector], None]:
    """Build skip(run, entry). The powers give each piece its first state, and then all take their step together."""
    equations = matrices.equations
    recorded, whole = equations.layout.recorded, equations.kept
    size, find, compose, room = matrices.size, matrices.find, matrices.compose, matrices.room

    def advance_starts(out: Memory, x: Memory, d: Memory) -> None:
        states = x.every(TRACE_ROWS).read(size)
        added = changes(d.shared(), states, size)
        out.every(TRACE_ROWS).write(state + change for state, change in zip(states, added, strict=True))

    def step_pieces(pieces: Memory, design: Memory, entry: Memory) -> None:
        x = [*pieces.every(TRACE_ROWS).read(size, recorded), *[0.0] * (whole - size)]
        u, h = equations.inputs(entry), entry.shared()[LENGTH]
        for node, states in enumerate(equations.piece(x, (u, u, u), design.shared().after(whole), h)):
            pieces.every(NODE_STRIDE).after(node).every(TRACE_ROWS).write([*u.read(recorded)[1:], *states], 1)

    # The vectors of the fewest lanes compile soonest, and those of a long step would only spill.
    advance, step = side_by_side(advance_starts, ROWS_AT_ONCE), side_by_side(step_pieces, 4)

    @jit
    def skip(run: Run, entry: Vector) -> None:
        parts, design, h = run.substeps, floats(run.batch), entry[LENGTH]
        row, rows = int(entry[ROW]), int(entry[ROWS])
        count, pieces = rows * parts, floats(run.pieces, int(entry[PLACE]))
        x, power, spare = (
            floats(pieces, recorded * TRACE_ROWS),
            floats(run.matrices),
            floats(run.matrices, room),
        )
        find(power, design, floats(entry, ENTRY_HEAD), h)
        for i in range(size):
            x[i * TRACE_ROWS] = design[i]
        done = span = 1
        while done <= count:
            advance(floats(x, done), floats(x, done - span), power)
            done += min(span, ROWS_AT_ONCE)
            if span <= 2 * ROWS_AT_ONCE and done == 2 * span:
                compose(spare, power, power)
                power, spare, span = spare, power, 2 * span
        times, start = floats(run.times, row), entry[ENTRY_HEAD]
        for k in range(rows):
            floats(run.rows, row)[k] = times[k]
        for i in range(1, recorded):
            samples, level = floats(run.rows, i * TRACE_ROWS + row), entry[ENTRY_HEAD + i]
            for k in range(rows):
                samples[k] = level
        for i in range(size):
            samples, starts = (
                floats(run.rows, (recorded + i) * TRACE_ROWS + row),
                floats(x, i * TRACE_ROWS + parts),
            )
            for k in range(rows):
                samples[k] = starts[k * parts]
            design[i] = samples[rows - 1]
        run.skipped_steps += count
        if run.states_only:
            return
        for k in range(0, count, 4):
            step(floats(pieces, k), design, entry)
        for k in range(count):
            for node in (0, 1, 2):
                pieces[node * NODE_STRIDE + k] = start + (k + 0.5 * node) * h
        # So far the ledger's rows hold what each piece has added.
        for i in range(size, whole):
            total, ledger = design[i], floats(x, i * TRACE_ROWS)
            for k in range(count):
                ledger[k] = total
                ledger[NODE_STRIDE + k] += total
                ledger[2 * NODE_STRIDE + k] = total = total + ledger[2 * NODE_STRIDE + k]
            design[i], samples = total, floats(run.rows, (recorded + i) * TRACE_ROWS + row)
            for k in range(rows):
                samples[k] = ledger[2 * NODE_STRIDE + (k + 1) * parts - 1]

    return skip
