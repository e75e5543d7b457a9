"""Many designs through one experiment, side by side in SIMD lanes, keeping statistics and no trajectories."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jounce.arrays import Floats
from jounce.engine import entries
from jounce.engine.problem import Problem, Workspace, aligned
from jounce.engine.statistics import StatisticsPlan
from jounce.engine.work import QUEUE_ROOM, WIDTH, has_step_matrix, step_matrix_room
from jounce.measures.meter import Statistic
from jounce.mechanics.layout import LEDGER_CHANNELS, LEDGER_SIZE

# Designs go through a block of times together, as many as have this many floats between them.
_AT_ONCE = 2**20
_GROUPS_IN_A_CALL = 512 // WIDTH


class BatchResult(NamedTuple):
    """`values` has a row for each statistic, and `finite` marks the designs that did not overflow."""

    values: Floats
    finite: NDArray[np.bool_]
    proven_stable: bool  # For every design. Without the proof, the step may still be stable.
    skipped_steps: int  # By the Gramian, summed over the groups of designs.


def run_batch(
    problem: Problem, statistics: Sequence[Statistic], poll: Callable[[], None], *, short_cuts: bool = True
) -> BatchResult:
    """Runs a batch of any size, and gives its statistics.

    `poll` is called between blocks of steps, and may raise to cancel. Without `short_cuts`, linear systems take every
    step.

    `poll` is called between blocks of steps, and may raise to cancel. Without `short_cuts`, linear systems take no
    short cut.
    """
    layout = problem.program.layout
    kept = layout.size - (0 if any(s.channel in LEDGER_CHANNELS for s in statistics) else LEDGER_SIZE)
    plan, count = StatisticsPlan.of(statistics, layout), problem.constants.shape[1]
    size = WIDTH * max(1, _AT_ONCE // (WIDTH * (2 * kept + len(problem.constants) + len(plan.empty))))
    parts = []
    for part in (slice(first, first + size) for first in range(0, count, size)):
        some = replace(problem, constants=problem.constants[:, part], initial=problem.initial[:, part])
        parts.append(_run_part(some, plan, kept, poll, short_cuts))
    values, finite, stable, skipped = zip(*parts, strict=True)
    return BatchResult(np.concatenate(values, axis=1), np.concatenate(finite), all(stable), sum(skipped))


def _run_part(
    problem: Problem, plan: StatisticsPlan, kept: int, poll: Callable[[], None], short_cuts: bool
) -> BatchResult:
    layout, count = problem.program.layout, problem.constants.shape[1]
    kernel = entries.batch_kernel(problem.program, problem.method, kept, plan)
    groups = _in_groups(problem.start[:kept], problem.constants, plan.empty)
    work = Workspace(problem)
    work.point(queue=np.empty(QUEUE_ROOM), pieces=aligned(3 * len(plan.sources) * WIDTH))
    if has_step_matrix(layout, kept) and short_cuts:
        work.point(matrices=aligned((groups.shape[1] + step_matrix_room(kept, len(plan.sources))) * WIDTH))
        work.set(
            may_skip=True, proven_stable=True, longest_step=min(problem.grid.step, problem.grid.duration)
        )
    for times, _ in problem.grid.blocks():
        rewind = work.bookmark()
        for first in range(0, len(groups), _GROUPS_IN_A_CALL):
            poll()
            rewind()
            batch = groups[first : first + _GROUPS_IN_A_CALL]
            work.point(batch=batch)
            work.step_through(kernel, times, len(batch), poll)
    with np.errstate(all="ignore"):
        values = np.array(plan.read(groups[:, -len(plan.empty) :].swapaxes(0, 1), problem.span))
        finite = np.isfinite(groups[:, :kept].sum(axis=1))
    stable, skipped = bool(work.record["proven_stable"]), int(work.record["skipped_steps"])
    return BatchResult(values.reshape(len(values), -1)[:, :count], finite.ravel()[:count], stable, skipped)


def _in_groups(start: Floats, constants: Floats, empty: Floats) -> Floats:
    """Lays the designs out by group, row and lane. The last design fills the last group."""
    height, (whole, left) = 2 * len(start) + len(constants) + len(empty), divmod(start.shape[1], WIDTH)
    groups = aligned((whole + (left > 0)) * height * WIDTH).reshape(-1, height, WIDTH)
    for first, rows in ((0, start), (len(start), constants)):
        own = groups[:, first : first + len(rows)].swapaxes(0, 1)
        own[:, :whole] = rows[:, : whole * WIDTH].reshape(len(rows), whole, WIDTH)
        if left:
            own[:, whole, :left], own[:, whole, left:] = rows[:, -left:], rows[:, -1:]
    groups[:, -len(empty) :] = empty[:, None]
    return groups
