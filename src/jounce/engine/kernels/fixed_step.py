"""The fast path takes fixed steps of a system without switches.

This half serves every model. It goes through the times, splits the steps at the inputs' corners, and queues what is to
be done. The other half, `run.perform`, is compiled with a model's equations and works through the queue. So the inputs
are worked out once for all the designs of a batch.
"""

from __future__ import annotations

from jounce.engine.compiler.translation import inline, jit
from jounce.engine.compiler.values import call, floats
from jounce.engine.kernels import Run, Vector
from jounce.engine.kernels.inputs import end_of_piece, end_of_step, pass_corner, pass_ticks, read_inputs
from jounce.engine.work import ENTRY_HEAD, MAX_PIECES, QUEUE_ROOM

# An entry in the queue starts with these numbers. Then come u at the start, the middle and the end of its step.
KIND, LENGTH, PLACE, ROW, ROWS = range(ENTRY_HEAD)
# A PIECE is a step that is measured, and has a PLACE in the table of pieces. A SKIP passes so many ROWS of
# constant inputs, from ROW on. RESTORE goes back to the state of the last KEEP.
PIECE, STEP, SKIP, RECORD, KEEP, RESTORE, JUMP, TICK = range(8)
# Finding the step matrix pays only over this many steps.
_SHORTEST_SKIP = 32


@jit
def take_fixed_steps(run: Run) -> None:
    """Advance `run.t` and the designs in `run.batch` through `run.times`.

    It returns early once it has taken `run.steps` or is short of room for pieces, and goes on from
    `run.reached` when it is called again.
    """
    times, allowance = floats(run.times), run.steps
    read_inputs(run, run.t)
    while run.reached < run.time_count:
        goal = times[run.reached]
        if run.corner <= run.t + run.instant:
            jumped = pass_corner(run)
            read_inputs(run, run.t)
            if jumped:
                _enqueue(run, JUMP)
        if run.next_tick <= run.t + run.instant:
            pass_ticks(run)
            _enqueue(run, TICK)
        if run.t == goal:
            _reach_row(run)
        elif allowance <= 0 or run.piece_count + run.substeps + 2 > MAX_PIECES:
            break
        else:
            allowance -= run.substeps
            stop = end_of_step(run, goal)
            h = (stop - run.t) / run.substeps
            for left in range(run.substeps - 1, -1, -1):
                _advance(run, stop - left * h)
    _flush(run)


@inline
def _flush(run: Run) -> None:
    call(run.perform, run)
    run.queued = 0


@jit
def _enqueue(run: Run, kind: int) -> Vector:
    """Add an entry that starts from `run.u`, and return it."""
    if run.queued + run.entry_room > QUEUE_ROOM:
        _flush(run)
    entry = floats(run.queue, run.queued)
    run.queued += run.entry_room
    entry[KIND], entry[PLACE], entry[ROW] = kind, run.piece_count, run.reached
    _copy_inputs(run, entry, 0)
    return entry


@inline
def _copy_inputs(run: Run, entry: Vector, node: int) -> None:
    size = run.recorded + 2 * run.inputs + run.clock_count
    u = floats(entry, ENTRY_HEAD + node * size)
    for i in range(size):
        u[i] = run.u[i]


@inline
def _advance(run: Run, stop: float) -> None:
    """Take a step. One across an end of the window is measured in parts and then taken whole, so no sample changes."""
    now, kind = run.t, PIECE
    while True:
        end = end_of_piece(run, now, stop) if kind == PIECE else stop
        if now == run.t and end < stop:
            _enqueue(run, KEEP)
        entry = _enqueue(run, kind)
        entry[LENGTH] = end - now
        read_inputs(run, end - 0.5 * (end - now))
        _copy_inputs(run, entry, 1)
        read_inputs(run, end)
        _copy_inputs(run, entry, 2)
        run.piece_count += kind == PIECE and run.rows
        if end < stop:
            now = end
        elif now > run.t:
            _enqueue(run, RESTORE)
            read_inputs(run, run.t)
            now, kind = run.t, STEP
        else:
            break
    run.t = stop


@inline
def _reach_row(run: Run) -> None:
    """Record the row that has been reached, and skip those after it if the inputs hold still."""
    if run.rows:
        _enqueue(run, RECORD)
    run.reached += 1
    rows = _steady_rows(run) if run.may_skip and run.reached < run.time_count else 0
    if rows >= _SHORTEST_SKIP:
        entry, arrival = _enqueue(run, SKIP), floats(run.times)[run.reached + rows - 1]
        entry[LENGTH], entry[ROWS] = (arrival - run.t) / (rows * run.substeps), rows
        _copy_inputs(run, entry, 1)
        _copy_inputs(run, entry, 2)
        run.piece_count += rows * run.substeps if run.rows else 0
        run.t, run.reached = arrival, run.reached + rows
        read_inputs(run, run.t)


@inline
def _steady_rows(run: Run) -> int:
    """Count the coming rows with constant inputs and the same step before and after them, on one side of the window."""
    for i in range(run.inputs):
        if run.waves or run.incline[i] != 0.0:
            return 0
    times, row, last = floats(run.times), run.reached, run.time_count
    if run.rows:  # A trace needs room for the pieces.
        last = min(last, row + (MAX_PIECES - run.piece_count) // run.substeps)
    h, limit, end = times[row] - times[row - 1], run.corner - run.instant, row
    for edge in (run.window_start, run.window_end):
        limit = min(limit, edge) if times[row - 1] + run.instant < edge else limit
    while end < last and times[end] < limit and abs(times[end] - times[end - 1] - h) <= 1e-8 * h:
        end += 1
    return end - 1 - row  # type: ignore[no-any-return]
