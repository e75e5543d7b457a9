"""This module runs many designs through one experiment, side by side in SIMD lanes, and keeps their statistics."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jounce.arrays import Floats
from jounce.engine import entries
from jounce.engine.problem import Problem, Workspace, aligned
from jounce.engine.program import Program
from jounce.engine.statistics import StatisticsPlan
from jounce.engine.work import WIDTH, entry_room, has_step_matrix, step_matrix_room
from jounce.measures.meter import Statistic
from jounce.mechanics.layout import LEDGER_CHANNELS, LEDGER_SIZE, Layout

# Designs go through a block of times together, as many as have this many floats between them.
_AT_ONCE = 2**20
_DESIGNS_IN_A_CALL = 512
_BY_GRAMIAN = {"min", "max", "peak", "rms", "final", "variation", "share_negative", "lowest", "highest"}


class BatchResult(NamedTuple):
    """`values` has a row for each statistic, and `finite` marks the designs that did not overflow."""

    values: Floats
    finite: NDArray[np.bool_]
    proven_stable: bool  # For every design. Without the proof, the step may still be stable.
    skipped_steps: int  # By the Gramian, summed over the groups of designs.


def run_batch(
    problem: Problem,
    statistics: Sequence[Statistic],
    poll: Callable[[], None],
    *,
    short_cuts: bool = True,
    width: int = WIDTH,
) -> BatchResult:
    """Run a batch of any size, in groups of `width` designs, and return its statistics.

    `poll` is called between blocks of steps, and may raise to cancel. Without `short_cuts`, linear systems take every
    step.
    """
    layout = problem.program.layout
    kept = states_needed(layout, (statistic.channel for statistic in statistics))
    plan, count = StatisticsPlan.of(statistics, layout), problem.constants.shape[1]
    size = width * max(1, _AT_ONCE // (width * (2 * kept + len(problem.constants) + len(plan.empty))))
    parts = []
    for part in (slice(first, first + size) for first in range(0, count, size)):
        some = replace(problem, constants=problem.constants[:, part], initial=problem.initial[:, part])
        parts.append(_run_part(some, plan, kept, poll, short_cuts, width))
    values, finite, stable, skipped = zip(*parts, strict=True)
    return BatchResult(np.concatenate(values, axis=1), np.concatenate(finite), all(stable), sum(skipped))


def states_needed(layout: Layout, channels: Iterable[str]) -> int:
    """Count the entries of x that must be integrated: the ledger's only if one of its channels is wanted."""
    return layout.size - (0 if any(channel in LEDGER_CHANNELS for channel in channels) else LEDGER_SIZE)


def _has_gramian(program: Program, plan: StatisticsPlan) -> bool:
    """Tell whether the Gramian gives all of a plan's statistics, which must be of affine channels."""
    layout = program.layout
    channels = (layout.recorded + layout.size + index for index in program.affine)
    affine = {*range(1, layout.recorded + len(layout.states)), *channels}
    is_plain = all(source.row in affine and not source.weighting for source in plan.sources)
    return is_plain and all(statistic in _BY_GRAMIAN for statistic, _ in plan.statistics)


def _run_part(
    problem: Problem, plan: StatisticsPlan, kept: int, poll: Callable[[], None], short_cuts: bool, width: int
) -> BatchResult:
    layout, count = problem.program.layout, problem.constants.shape[1]
    is_linear = has_step_matrix(layout, kept)
    skips, stable = is_linear and _has_gramian(problem.program, plan), False
    library = entries.batch(problem.program, problem.method, kept, plan, width, skips)
    groups = in_groups(problem.start[:kept], problem.constants, plan.empty, width)
    work, in_a_call = Workspace(problem), _DESIGNS_IN_A_CALL // width
    work.use_fast_path(library, entry_room(layout) + plan.coefficient_count)
    work.point(pieces=aligned(3 * len(plan.sources) * width))
    if is_linear and short_cuts:
        work.point(matrices=aligned((groups.shape[1] + step_matrix_room(kept, len(plan.sources))) * width))
        work.set(may_skip=skips, longest_step=min(problem.grid.step, problem.grid.duration))
        stable = work.is_proven_stable(library, groups)
    for times, _ in problem.grid.blocks():
        rewind = work.bookmark()
        for first in range(0, len(groups), in_a_call):
            poll()
            rewind()
            batch = groups[first : first + in_a_call]
            work.point(batch=batch)
            work.step_through(times, len(batch), poll)
    with np.errstate(all="ignore"):
        values = np.array(plan.read(groups[:, -len(plan.empty) :].swapaxes(0, 1), problem.span))
        finite = np.isfinite(groups[:, :kept].sum(axis=1))
    skipped = int(work.record["skipped_steps"])
    return BatchResult(values.reshape(len(values), -1)[:, :count], finite.ravel()[:count], stable, skipped)


def in_groups(start: Floats, constants: Floats, empty: Floats, width: int) -> Floats:
    """Lays the designs out by group, row and lane. The last design fills the last group."""
    height, (whole, left) = 2 * len(start) + len(constants) + len(empty), divmod(start.shape[1], width)
    groups = aligned((whole + (left > 0)) * height * width).reshape(-1, height, width)
    for first, rows in ((0, start), (len(start), constants)):
        own = groups[:, first : first + len(rows)].swapaxes(0, 1)
        own[:, :whole] = rows[:, : whole * width].reshape(len(rows), whole, width)
        if left:
            own[:, whole, :left], own[:, whole, left:] = rows[:, -left:], rows[:, -1:]
    groups[:, height - len(empty) :] = empty[:, None]
    return groups
