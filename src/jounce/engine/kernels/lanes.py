"""This is the half of the fast path that steps many designs, and keeps statistics and no trace.

A group has a row of `width` designs for each variable: those of `Equations`, then the statistics. The whole queue is
done to one group after another, so that a group stays in the fastest cache.
"""

from __future__ import annotations

from collections.abc import Callable

from jounce.engine.compiler.translation import inline, jit
from jounce.engine.compiler.values import Memory, Number, floats, side_by_side
from jounce.engine.kernels import Run, Vector
from jounce.engine.kernels.equations import Equations
from jounce.engine.kernels.filters import write_coefficients
from jounce.engine.kernels.fixed_step import JUMP, KEEP, KIND, LENGTH, PIECE, SKIP, STEP, TICK
from jounce.engine.kernels.gramian import batch_skipper
from jounce.engine.kernels.statistics import updater
from jounce.engine.kernels.step_matrix import StepMatrices
from jounce.engine.statistics import StatisticsPlan
from jounce.engine.work import ENTRY_HEAD, entry_room


def performer(
    equations: Equations, plan: StatisticsPlan, width: int, matrices: StepMatrices | None
) -> Callable[[Run], None]:
    """Build what works through the queue for the groups in `run.batch`, and updates their statistics in place.

    The plan's sources are rows of a trace. With `matrices`, it can skip steps.
    """
    first, filters = equations.height * width, entry_room(equations.layout)
    group_room, room = first + len(plan.empty) * width, filters + plan.coefficient_count

    def step_group(nodes: Memory, group: Memory, entry: Memory) -> None:
        def write(node: int, x: list[Number], p: Memory) -> None:
            values = equations.trace_row(x, equations.inputs(entry, node), p)
            nodes.after(node).every(3 * width).write(values[source.row] for source in plan.sources)

        # The start comes first, and so LLVM shares its forces with the step's first stage.
        write(0, equations.state(group), group.after(equations.kept))
        for node, x in enumerate(equations.take_step(group, entry)[1:], 1):
            write(node, x, group.after(equations.kept).anew())

    take_step, jump, keep, restore = (
        side_by_side(f, width) for f in (step_group, equations.take_jump, equations.keep, equations.restore)
    )
    tick = side_by_side(equations.take_tick, width)
    add_statistics = updater(plan, width, lambda nodes, source: nodes.read(3, 3 * source))

    @jit
    def step(run: Run, group: Vector, entry: Vector) -> None:
        nodes, window = floats(run.pieces), (run.window_start, run.window_end)
        take_step(nodes, group, entry)
        if entry[KIND] != STEP:
            start, h = entry[ENTRY_HEAD], entry[LENGTH]
            add_statistics(floats(group, first), nodes, floats(entry, filters), start, h, window)

    skip = matrices and batch_skipper(matrices, plan, step)

    @inline
    def perform(run: Run) -> None:
        queue, length = floats(run.queue), run.queued
        for at in range(0, length if plan.coefficient_count else 0, room):
            if queue[at + KIND] == PIECE:
                write_coefficients(plan, floats(queue, at + filters), queue[at + LENGTH])
        for index in range(run.groups):
            group = floats(run.batch, index * group_room)
            for at in range(0, length, room):
                entry = floats(queue, at)
                if entry[KIND] <= STEP:
                    step(run, group, entry)
                elif skip and entry[KIND] == SKIP:
                    skip(run, group, entry)
                elif entry[KIND] == JUMP:
                    jump(group, entry)
                elif entry[KIND] == TICK:
                    tick(group, entry)
                elif entry[KIND] == KEEP:
                    keep(group)
                else:
                    restore(group)

    return perform
