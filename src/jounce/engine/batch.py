"""Many designs through one experiment, side by side in SIMD lanes, keeping tallies and no trajectories."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jounce.arrays import Floats
from jounce.engine import entries
from jounce.engine.problem import Problem, Workspace, aligned
from jounce.engine.tallies import Plan
from jounce.engine.work import QUEUE_ROOM, WIDTH, can_coast, coasting_room
from jounce.measures.meter import Statistic
from jounce.mechanics.layout import LEDGER_CHANNELS, LEDGER_SIZE

# Designs go through a block of times together, as many as have this many floats between them.
_AT_ONCE = 2**20
_GROUPS_IN_A_CALL = 512 // WIDTH


class Tallied(NamedTuple):
    """`values` has a row for each statistic."""

    values: Floats
    finite: NDArray[np.bool_]
    proven_stable: bool  # For every design. Without the proof, the step may still be stable.


def tally(
    problem: Problem,
    statistics: Sequence[Statistic],
    pause: Callable[[], None],
    *,
    coast: bool = True,
) -> Tallied:
    """The statistics of a batch of any size.

    `pause` is called between blocks of steps, and may raise to cancel. Without `coast`, linear systems take
    no short cut.
    """
    layout = problem.program.layout
    kept = layout.size - (0 if any(s.channel in LEDGER_CHANNELS for s in statistics) else LEDGER_SIZE)
    plan, count = Plan.of(statistics, layout), problem.constants.shape[1]
    size = WIDTH * max(1, _AT_ONCE // (WIDTH * (2 * kept + len(problem.constants) + len(plan.empty))))
    parts = []
    for part in (slice(first, first + size) for first in range(0, count, size)):
        some = replace(problem, constants=problem.constants[:, part], initial=problem.initial[:, part])
        parts.append(_tally(some, plan, kept, pause, coast))
    values, finite, stable = zip(*parts, strict=True)
    return Tallied(np.concatenate(values, axis=1), np.concatenate(finite), all(stable))


def _tally(
    problem: Problem,
    plan: Plan,
    kept: int,
    pause: Callable[[], None],
    coast: bool,
) -> Tallied:
    layout, count = problem.program.layout, problem.constants.shape[1]
    kernel = entries.tallying(problem.program, problem.method, kept, plan)
    groups = _in_groups(problem.start[:kept], problem.constants, plan.empty)
    work = Workspace(problem)
    work.point(queue=np.empty(QUEUE_ROOM), pieces=aligned(3 * len(plan.sources) * WIDTH))
    if can_coast(layout, kept) and coast:
        work.point(matrices=aligned((groups.shape[1] + coasting_room(kept, len(plan.sources))) * WIDTH))
        work.set(may_coast=True, decays=True, longest_step=min(problem.grid.step, problem.grid.duration))
    for times, _ in problem.grid.blocks():
        rewind = work.bookmark()
        for first in range(0, len(groups), _GROUPS_IN_A_CALL):
            pause()
            rewind()
            batch = groups[first : first + _GROUPS_IN_A_CALL]
            work.point(batch=batch)
            work.march(kernel, times, len(batch), pause)
    with np.errstate(all="ignore"):
        values = np.array(plan.read(groups[:, -len(plan.empty) :].swapaxes(0, 1), problem.span))
        finite = np.isfinite(groups[:, :kept].sum(axis=1))
    return Tallied(
        values.reshape(len(values), -1)[:, :count], finite.ravel()[:count], bool(work.record["decays"])
    )


def _in_groups(start: Floats, constants: Floats, empty: Floats) -> Floats:
    """As (group, row, lane). The last design fills the last group."""
    height, (whole, left) = 2 * len(start) + len(constants) + len(empty), divmod(start.shape[1], WIDTH)
    groups = aligned((whole + (left > 0)) * height * WIDTH).reshape(-1, height, WIDTH)
    for first, rows in ((0, start), (len(start), constants)):
        own = groups[:, first : first + len(rows)].swapaxes(0, 1)
        own[:, :whole] = rows[:, : whole * WIDTH].reshape(len(rows), whole, WIDTH)
        if left:
            own[:, whole, :left], own[:, whole, left:] = rows[:, -left:], rows[:, -1:]
    groups[:, -len(empty) :] = empty[:, None]
    return groups
