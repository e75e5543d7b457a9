"""Skipping over a stretch of constant inputs in a single run of a linear system, by powers of its step matrix."""

from __future__ import annotations

from collections.abc import Callable

from jounce.engine.kernels.arithmetic import Memory, Number, formula
from jounce.engine.kernels.compiler import inline, jit
from jounce.engine.kernels.equations import Numbers
from jounce.engine.kernels.primitives import Run, Values, floats
from jounce.engine.kernels.step_matrix import StepMatrices, changes
from jounce.engine.work import MAX_PIECES, NODE_STRIDE, ROWS_AT_ONCE, TRACE_ROWS

# skip(run, row, end, u) goes from the time before `row` to that before `end`.
Skip = Callable[[Run, int, int, Values], None]
# Finding the matrix pays only over this many steps.
_SHORTEST = 32


@inline
def _holds_still(run: Run) -> bool:
    still: bool = run.may_skip != 0 and run.waves == 0
    for i in range(run.inputs):
        still &= run.incline[i] == 0.0
    return still


@jit
def _end_of_stretch(run: Run, row: int) -> int:
    """Gives the end of the rows that have the same step before and after them, on one side of the window's ends."""
    times, end, last = floats(run.times, 0), row, run.time_count
    if run.rows:  # A trace needs room for the pieces.
        last = min(last, row + (MAX_PIECES - run.piece_count) // run.substeps)
    h, limit = times[row] - times[row - 1], run.corner - run.instant
    for edge in (run.window_start, run.window_end):
        limit = min(limit, edge) if times[row - 1] + run.instant < edge else limit
    while end < last and times[end] < limit and abs(times[end] - times[end - 1] - h) <= 1e-8 * h:
        end += 1
    return end - 1


def skipper(skip: Skip | None) -> Callable[[Run, int, Values], int]:
    """Builds skip_ahead(run, row, u), which goes on from the row before `row` and returns the first not done."""
    if skip is None:
        return inline(lambda run, row, u: row)

    @inline
    def skip_ahead(run: Run, row: int, u: Values) -> int:
        end = _end_of_stretch(run, row) if row < run.time_count and _holds_still(run) else row
        if end < row + _SHORTEST:
            return row
        skip(run, row, end, u)
        run.t = floats(run.times, 0)[end - 1]
        return end

    return skip_ahead


def trace_skipper(matrices: StepMatrices) -> Skip:
    """Powers of the matrix give each piece its first state, so that all of them can take their step together."""
    equations = matrices.equations
    recorded, whole = equations.layout.recorded, equations.kept
    size, find, compose, room = matrices.size, matrices.find, matrices.compose, matrices.room

    def advance_starts(out: Memory, x: Memory, d: Memory) -> None:
        states = x.every(TRACE_ROWS).read(size)
        added = changes(d.shared(), states, size)
        out.every(TRACE_ROWS).write(state + change for state, change in zip(states, added, strict=True))

    def step_pieces(pieces: Memory, design: Memory, u: Numbers, h: Number) -> None:
        x = [*pieces.every(TRACE_ROWS).read(size, recorded), *[pieces.zero] * (whole - size)]
        for node, states in enumerate(equations.piece(x, (u, u, u), design.shared().after(whole), h)):
            pieces.every(NODE_STRIDE).after(node).every(TRACE_ROWS).write([*u[1:recorded], *states], 1)

    advance, step = (formula(f, width=ROWS_AT_ONCE) for f in (advance_starts, step_pieces))

    @jit
    def skip(run: Run, row: int, end: int, u: Values) -> None:
        parts, times, design = run.substeps, floats(run.times, row), floats(run.batch, 0)
        count, pieces = (end - row) * parts, floats(run.pieces, run.piece_count)
        h, x = (times[end - row - 1] - run.t) / count, floats(pieces, recorded * TRACE_ROWS)
        power, spare = floats(run.matrices, 0), floats(run.matrices, room)
        find(power, design, u, h)
        for i in range(size):
            x[i * TRACE_ROWS] = design[i]
        done = span = 1
        while done < count:
            advance(floats(x, done), floats(x, done - span), power)
            done += min(span, ROWS_AT_ONCE)
            if span <= ROWS_AT_ONCE:
                compose(spare, power, power)
                power, spare, span = spare, power, 2 * span
        for i in range(0, count, ROWS_AT_ONCE):
            step(floats(pieces, i), design, u, h)
        for i in range(count):
            for node in range(3):
                pieces[node * NODE_STRIDE + i] = run.t + (i + 0.5 * node) * h
        # So far the ledger's rows hold what each piece has added.
        for entry in range(size, whole):
            total, ledger = design[entry], floats(x, entry * TRACE_ROWS)
            for i in range(count):
                ledger[i] = total
                ledger[NODE_STRIDE + i] += total
                ledger[2 * NODE_STRIDE + i] = total = total + ledger[2 * NODE_STRIDE + i]
        for entry in range(recorded + whole):
            samples = floats(run.rows, entry * TRACE_ROWS + row)
            ends = floats(pieces, entry * TRACE_ROWS + 2 * NODE_STRIDE + parts - 1)
            for i in range(end - row):
                samples[i] = ends[i * parts] if entry else times[i]
        for i in range(whole):
            design[i] = x[i * TRACE_ROWS + 2 * NODE_STRIDE + count - 1]
        run.piece_count += count
        run.skipped_steps += count

    return skip
