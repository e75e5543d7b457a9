"""The fast path for many designs, which keeps statistics and no trace.

A group has a row of WIDTH designs for each variable: those of `Equations`, then the statistics. What the stepping
loop asks for is queued, and then done to one group after another. So the inputs are worked out once for all
of them, and a group stays in the fastest cache.
"""

from __future__ import annotations

from collections.abc import Callable

from jounce.engine.kernels.arithmetic import Memory, formula
from jounce.engine.kernels.compiler import inline, jit
from jounce.engine.kernels.equations import Equations, Numbers
from jounce.engine.kernels.filters import coefficients_writer
from jounce.engine.kernels.fixed_step import Actions, stepping_loop
from jounce.engine.kernels.gramian import batch_skipper, has_gramian
from jounce.engine.kernels.primitives import Run, Values, Vector, floats
from jounce.engine.kernels.statistics import updater
from jounce.engine.kernels.step_matrix import StepMatrices
from jounce.engine.program import Program
from jounce.engine.statistics import StatisticsPlan
from jounce.engine.work import QUEUE_ROOM, WIDTH, has_step_matrix

# An entry in the queue is its kind, the step, up to three u, and then the filters' coefficients.
_PIECE, _STEP, _KEEP, _RESTORE, _JUMP = map(float, range(5))
_HEAD = 2


def batch_kernel(program: Program, method: str, kept: int, plan: StatisticsPlan) -> Callable[[Run], None]:
    """Builds the kernel that steps the groups in `run.batch`, and updates their statistics in place.

    Only the first `kept` states are integrated. The plan's sources are rows of a trace.
    """
    equations, size = Equations(program, method, kept), program.layout.external_size
    first, filters = equations.height * WIDTH, _HEAD + 3 * size
    group_room, entry_room = first + len(plan.empty) * WIDTH, filters + plan.coefficient_count

    def step_group(nodes: Memory, group: Memory, entry: Memory) -> None:
        inputs = [entry.shared().read(size, _HEAD + i * size) for i in range(3)]
        for node, x in enumerate(equations.take_step(group, inputs, entry.shared()[1])):
            values = equations.trace_row(x, inputs[node], group.after(kept))
            for index, source in enumerate(plan.sources):
                nodes[3 * index + node] = values[source.row]

    take_step, keep, restore = (
        formula(f, width=WIDTH) for f in (step_group, equations.keep, equations.restore)
    )
    jump = formula(lambda group, entry: equations.take_jump(group, entry.shared().after(_HEAD)), width=WIDTH)
    add_statistics = updater(plan, WIDTH, lambda nodes, source: nodes.read(3, 3 * source))

    @jit
    def step(run: Run, group: Vector, entry: Vector) -> None:
        nodes, window = floats(run.pieces, 0), (run.window_start, run.window_end)
        take_step(nodes, group, entry)
        if entry[0] == _PIECE:
            add_statistics(
                floats(group, first), nodes, floats(entry, filters), entry[_HEAD], entry[1], window
            )

    @jit
    def flush(run: Run) -> None:
        queue, length = run.queue, run.queued
        for index in range(run.groups):
            group = floats(run.batch, index * group_room)
            for at in range(0, length, entry_room):
                entry = floats(queue, at)
                if entry[0] <= _STEP:
                    step(run, group, entry)
                elif entry[0] == _KEEP:
                    keep(group)
                elif entry[0] == _RESTORE:
                    restore(group)
                else:
                    jump(group, entry)
        run.queued = 0

    def write_entry(entry: Memory, head: Numbers, inputs: list[Numbers]) -> None:
        entry.write([*head, *(value for u in inputs for value in u)])

    write, write_coefficients = formula(write_entry), coefficients_writer(plan)

    @inline
    def enqueue(run: Run, head: Values, inputs: tuple[Values, ...]) -> None:
        if run.queued + entry_room > QUEUE_ROOM:
            flush(run)
        write(floats(run.queue, run.queued), head, inputs)
        run.queued += entry_room

    @inline
    def enqueue_step(run: Run, inputs: tuple[Values, Values, Values], h: float, counts: bool) -> None:
        enqueue(run, (_PIECE if counts else _STEP, h), inputs)
        write_coefficients(floats(run.queue, run.queued - entry_room + filters), h)

    matrices = StepMatrices(equations, WIDTH) if has_step_matrix(program.layout, kept) else None
    skip_all = batch_skipper(matrices, plan, step) if matrices and has_gramian(equations, plan) else None
    is_stable = matrices.stability_test() if matrices else inline(lambda run, group: False)

    def skip(run: Run, row: int, end: int, u: Values) -> None:
        flush(run)
        entry, count = floats(run.queue, 0), (end - row) * run.substeps
        h = (floats(run.times, 0)[end - 1] - run.t) / count
        write(entry, (_PIECE, h), (u, u, u))
        skip_all(run, count, h, u, entry)  # type: ignore[misc]

    actions = Actions(
        enqueue_step,
        inline(lambda run: enqueue(run, (_KEEP, 0.0), ())),
        inline(lambda run: enqueue(run, (_RESTORE, 0.0), ())),
        inline(lambda run, u: enqueue(run, (_JUMP, 0.0), (u,))),
        inline(lambda run, row, u: None),
        skip_all and inline(skip),
    )
    integrate = inline(stepping_loop(program.layout, actions))

    def integrate_and_flush(run: Run) -> None:
        for index in range(run.groups if run.t == 0.0 else 0):
            run.proven_stable = run.proven_stable != 0 and is_stable(
                run, floats(run.batch, index * group_room)
            )
        integrate(run)
        flush(run)

    return integrate_and_flush
