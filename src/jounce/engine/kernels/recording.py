"""These kernels add the general solver's samples and pieces to a trace."""

from __future__ import annotations

from jounce.engine.compiler.translation import jit
from jounce.engine.compiler.values import call, floats
from jounce.engine.kernels import Run, Vector
from jounce.engine.kernels.inputs import end_of_piece, read_inputs
from jounce.engine.kernels.loops import close_loops
from jounce.engine.kernels.slopes import copy, observe
from jounce.engine.kernels.steppers import interpolate
from jounce.engine.work import ADAPTIVE, MAX_PARTS, NODE_STRIDE, TRACE_ROWS


@jit
def note_rate_swings(run: Run) -> None:
    """Keep in `unseen` how far each rate has strayed, between two rows, beyond its values next to them."""
    for i in range(run.size - 2 - run.discrete):
        rate = run.start[i]
        if run.has_recorded:
            first, last = run.first_rate[i], run.last_rate[i]
            above = run.greatest_rate[i] - (first if first > last else last)
            below = (first if first < last else last) - run.least_rate[i]
            unseen = above if above > below else below
            run.unseen[i] = unseen if unseen > run.unseen[i] else run.unseen[i]
            run.first_rate[i] = run.least_rate[i] = run.greatest_rate[i] = rate
        run.last_rate[i] = rate
        run.least_rate[i] = rate if rate < run.least_rate[i] else run.least_rate[i]
        run.greatest_rate[i] = rate if rate > run.greatest_rate[i] else run.greatest_rate[i]
        run.peak_rate[i] = abs(rate) if abs(rate) > run.peak_rate[i] else run.peak_rate[i]
    run.has_recorded = False


@jit
def record_samples(run: Run, until: float) -> None:
    """Writes to `run.rows` the samples within an adaptive step: a variable at a time if it can, for speed."""
    times, count = floats(run.times, run.reached), 0
    while times[count] < until:
        count += 1
    if run.holding or run.after_step or run.inputs:
        for k in range(count):
            _look_within(run, times[k], (times[k] - run.t) / run.h)
            record_sample(run, times[k], run.trial)
        return
    rows, start, pace = floats(run.rows, run.row_count), run.t, 1.0 / run.h
    for k in range(count):
        rows[k] = times[k]
    for i in range(1, run.recorded):
        row, value = floats(rows, i * TRACE_ROWS), run.u[i]
        for k in range(count):
            row[k] = value
    for i in range(run.size):
        row, x = floats(rows, (run.recorded + i) * TRACE_ROWS), run.x[i]
        a, b, c, d = run.dense[0, i], run.dense[1, i], run.dense[2, i], run.dense[3, i]
        for k in range(count):
            share = (times[k] - start) * pace
            row[k] = x + share * (a + share * (b + share * (c + share * d)))
    run.row_count += count
    run.reached += count
    run.has_recorded |= count > 0


@jit
def record_pieces(run: Run, arrival: float, reach: float) -> None:
    """Add the step up to `arrival`, which is the share `reach` of its dense output, to the table of pieces.

    An adaptive step follows the states alone, and a channel may turn faster than they do. So it makes three
    pieces or more, of no more than `run.longest_piece`.
    """
    start, length, parts = run.t, arrival - run.t, 1
    if run.method >= ADAPTIVE:
        parts = max(3, int(min(length / run.longest_piece + 1, MAX_PARTS)))
    left = parts - 1
    while start < arrival:
        while arrival - left * length / parts <= start:
            left -= 1
        end = end_of_piece(run, start, arrival - left * length / parts)
        for node in range(3):
            t = end if node == 2 else start + 0.5 * node * (end - start)
            _look_within(run, t, reach * ((t - run.t) / length))
            _write(run, floats(run.pieces, node * NODE_STRIDE + run.piece_count), t, run.trial)
        run.piece_count += 1
        start = end


@jit
def record_sample(run: Run, t: float, x: Vector) -> None:
    _write(run, floats(run.rows, run.row_count), t, x)
    run.row_count += 1
    run.reached += 1
    run.has_recorded = True


@jit
def _look_within(run: Run, t: float, share: float) -> None:
    if share < 1.0:
        interpolate(run, share)
    else:
        copy(run, run.end, run.trial)
    close_loops(run, t, run.trial)
    if run.after_step:
        read_inputs(run, t)
        call(run.after_step, run.trial, run.u, run.constants, run.trial)


@jit
def _write(run: Run, column: Vector, t: float, x: Vector) -> None:
    observe(run, t, x)
    for i in range(run.recorded):
        column[i * TRACE_ROWS] = run.u[i]
    for i in range(run.size - 2 - run.delayed):
        column[(run.recorded + i) * TRACE_ROWS] = x[i]
    for i in range(run.size - 2, run.size):
        column[(run.recorded + i) * TRACE_ROWS] = x[i]
