"""This module runs many designs through one experiment, and keeps some of their channels at given times."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from jounce.arrays import Floats
from jounce.engine import entries
from jounce.engine.batch import in_groups, states_needed
from jounce.engine.grid import ListedGrid
from jounce.engine.problem import Problem, Workspace, aligned
from jounce.engine.trace import trace
from jounce.engine.work import MAX_BLOCK, WIDTH, entry_room
from jounce.errors import SimulationError
from jounce.mechanics.layout import LEDGER_CHANNELS


def sample_batch(
    problem: Problem,
    channels: Sequence[str],
    times: Floats,
    poll: Callable[[], None],
    *,
    plain: bool = False,
    width: int = WIDTH,
) -> Floats:
    """Return the channels of a batch at rising times from zero on, by design, channel and time.

    Steps land on every one of the times, so nothing is interpolated. A design that fails has samples that are not
    finite. `poll` may raise to cancel, and `plain` keeps to the general solver.
    """
    problem = replace(problem, grid=ListedGrid.at(times, problem.grid), window=(0.0, math.inf))
    if problem.has_fast_path and not plain:
        return _side_by_side(problem, channels, poll, width)
    samples = np.full((problem.initial.shape[1], len(channels), len(times)), np.nan)
    for design, own in enumerate(samples):
        single = replace(problem, constants=problem.constants[:, design], initial=problem.initial[:, design])
        with suppress(SimulationError):
            _alone(single, channels, own, poll)
    return samples


def _alone(problem: Problem, channels: Sequence[str], samples: Floats, poll: Callable[[], None]) -> None:
    rows, done = [problem.program.layout.rows[name] for name in channels], 0
    for block in trace(problem, ledger=any(name in LEDGER_CHANNELS for name in channels), plain=True):
        poll()
        found = block.rows[rows] if block.is_sample is None else block.rows[rows][:, block.is_sample]
        samples[:, done : done + found.shape[1]] = found
        done += found.shape[1]


def _side_by_side(problem: Problem, channels: Sequence[str], poll: Callable[[], None], width: int) -> Floats:
    layout, work = problem.program.layout, Workspace(problem)
    kept, rows = states_needed(layout, channels), tuple(layout.rows[name] for name in channels)
    groups = in_groups(problem.start[:kept], problem.constants, np.empty(0), width)
    room = aligned(len(groups) * min(MAX_BLOCK, problem.grid.step_count + 1) * len(rows) * width)
    work.use_fast_path(
        entries.samples(problem.program, problem.method, kept, rows, width), entry_room(layout)
    )
    work.point(batch=groups, rows=room)

    def forget_pieces() -> None:
        work.set(piece_count=0)
        poll()

    # A group that is not full has copies in its other lanes, which are left behind.
    lanes = min(width, problem.initial.shape[1])
    samples, done = np.empty((len(groups), lanes, len(rows), problem.grid.sample_count)), 0
    for times, is_sample in problem.grid.blocks():
        forget_pieces()
        work.step_through(times, len(groups), forget_pieces)
        found = room[: groups[:, 0].size * len(times) * len(rows)].reshape(len(groups), len(times), -1, width)
        found = found[..., :lanes] if is_sample is None else found[:, is_sample, :, :lanes]
        samples[..., done : done + found.shape[1]] = found.transpose(0, 3, 2, 1)
        done += found.shape[1]
    return samples.reshape(-1, *samples.shape[2:])[: problem.initial.shape[1]]
