"""The fast path: fixed steps of a system without switches, compiled together with its equations."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from jounce.engine.kernels.arithmetic import Memory, Number, formula
from jounce.engine.kernels.compiler import inline
from jounce.engine.kernels.equations import Equations, Numbers
from jounce.engine.kernels.inputs import end_of_piece, pass_corner, read_so_many_inputs
from jounce.engine.kernels.matrix_powers import Skip, skipper, trace_skipper
from jounce.engine.kernels.primitives import Run, Values, floats
from jounce.engine.kernels.step_matrix import StepMatrices
from jounce.engine.program import Program
from jounce.engine.work import MAX_PIECES, NODE_STRIDE, ROWS_AT_ONCE, TRACE_ROWS, has_step_matrix
from jounce.mechanics.layout import Layout


class Actions(NamedTuple):
    """These change the state as time goes on. Only a linear system can `skip` a stretch of constant inputs.

    A `step` is told whether it counts as a piece. `restore` goes back to the state of the last `keep`.
    """

    step: Callable[[Run, tuple[Values, Values, Values], float, bool], None]
    keep: Callable[[Run], None]
    restore: Callable[[Run], None]
    jump: Callable[[Run, Values], None]
    record: Callable[[Run, int, Values], None]
    skip: Skip | None


def stepping_loop(layout: Layout, actions: Actions) -> Callable[[Run], None]:
    """Builds the loop that goes through `run.times`, and splits the steps at the inputs' corners.

    It returns early once it has taken `run.steps` or is short of room for pieces, and goes on from
    `run.reached` when it is called again.
    """
    step, keep, restore, jump, record, skip = actions
    input_count, recorded, skip_ahead = len(layout.inputs), layout.recorded, skipper(skip)
    load_u = formula(lambda u: u.read(layout.external_size), layout.external_size)

    @inline
    def inputs(run: Run, t: float) -> Values:
        read_so_many_inputs(run, t, input_count, recorded)
        return load_u(floats(run.u, 0))  # type: ignore[no-any-return]

    @inline
    def advance(run: Run, u: Values, start: float, stop: float) -> Values:
        """A step across an end of the window is measured in parts and then taken whole, so no sample changes."""
        now, counts = start, True
        while True:
            end = end_of_piece(run, now, stop) if counts else stop
            if now == start and end < stop:
                keep(run)
            middle, last = inputs(run, end - 0.5 * (end - now)), inputs(run, end)
            step(run, (u, middle, last), end - now, counts)
            if end < stop:
                now, u = end, last
            elif now > start:
                restore(run)
                now, u, counts = start, inputs(run, start), False
            else:
                return last

    def integrate(run: Run) -> None:
        times, row, allowance = floats(run.times, 0), run.reached, run.steps
        u = inputs(run, run.t)
        while row < run.time_count:
            goal = times[row]
            while True:
                if run.corner <= run.t + run.instant:
                    jumped = pass_corner(run)
                    u = inputs(run, run.t)
                    if jumped:
                        jump(run, u)
                if run.t == goal:
                    break
                if allowance <= 0 or run.piece_count + run.substeps + 2 > MAX_PIECES:
                    run.reached = row
                    return
                allowance -= run.substeps
                stop = goal if run.corner >= goal - run.instant else run.corner
                h = (stop - run.t) / run.substeps
                for left in range(run.substeps - 1, -1, -1):
                    u = advance(run, u, run.t, stop - left * h)
                    run.t = stop - left * h
            record(run, row, u)
            done, row = row + 1, skip_ahead(run, row + 1, u)
            if row > done:
                u = inputs(run, run.t)
        run.reached = row

    return integrate


def trace_kernel(program: Program, method: str) -> Callable[[Run], None]:
    """Builds the kernel of one design, `run.batch`. It writes `run.rows` for each time, and `run.pieces`."""
    equations, layout = Equations(program, method), program.layout

    def write_row(rows: Memory, design: Memory, u: Numbers) -> None:
        rows.every(TRACE_ROWS).write([*u[: layout.recorded], *equations.state(design)])

    def write_piece(piece: Memory, design: Memory, inputs: Numbers, h: Number) -> None:
        for node, (x, u) in enumerate(zip(equations.take_step(design, inputs, h), inputs, strict=True)):
            piece.every(NODE_STRIDE).after(node).every(TRACE_ROWS).write([*u[: layout.recorded], *x])

    write, take_step = formula(write_row), formula(write_piece)
    keep, restore, jump = formula(equations.keep), formula(equations.restore), formula(equations.take_jump)

    @inline
    def step(run: Run, inputs: tuple[Values, Values, Values], h: float, counts: bool) -> None:
        take_step(floats(run.pieces, run.piece_count), floats(run.batch, 0), inputs, h)
        run.piece_count += counts

    actions = Actions(
        step,
        inline(lambda run: keep(floats(run.batch, 0))),
        inline(lambda run: restore(floats(run.batch, 0))),
        inline(lambda run, u: jump(floats(run.batch, 0), u)),
        inline(lambda run, row, u: write(floats(run.rows, row), floats(run.batch, 0), u)),
        None,
    )
    if not has_step_matrix(layout, len(layout.states)):
        return stepping_loop(layout, actions)
    matrices = StepMatrices(equations, 1)
    integrate = inline(stepping_loop(layout, actions._replace(skip=trace_skipper(matrices))))
    is_stable = matrices.stability_test()

    def test_and_integrate(run: Run) -> None:
        if run.t == 0.0:
            run.proven_stable = is_stable(run, floats(run.batch, 0))
        integrate(run)

    return test_and_integrate


def channels(program: Program) -> Callable[[int, int, int], None]:
    """Builds the kernel that writes the channels of some columns of a trace, from their inputs and states."""
    equations, layout = Equations(program), program.layout

    def fill_rows(rows: Memory, constants: Memory) -> None:
        rows = rows.every(TRACE_ROWS)
        u, x = rows.read(layout.recorded), rows.read(layout.size, layout.recorded)
        rows.write(equations.evaluate("channels", x, u, constants.shared()), len(u) + len(x))

    fill_some = formula(fill_rows, width=ROWS_AT_ONCE)

    def fill(rows: int, count: int, constants: int) -> None:
        for row in range(0, count, ROWS_AT_ONCE):
            fill_some(floats(rows, row), floats(constants, 0))

    return fill
