"""An accumulator gathers the statistics of one run from its pieces, as the solver hands them over."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np

from jounce.arrays import Floats
from jounce.engine import entries
from jounce.engine.problem import Problem, address, aligned
from jounce.engine.statistics import StatisticsPlan
from jounce.engine.work import NODE_STRIDE, ROWS_AT_ONCE
from jounce.mechanics.layout import Layout


@functools.lru_cache(maxsize=64)
def _chosen(channels: tuple[str, ...], layout: Layout) -> Floats:
    return np.array([(layout.rows[name], layout.is_smooth(name)) for name in channels], float)


class ChannelStatistics:
    """Keeps the extremes, ∫y² dt and the last value of some channels.

    At a kink between two nodes, a channel may have gone beyond its extremes: as far as `floor` and `ceiling`.
    """

    def __init__(self, channels: Sequence[str], layout: Layout) -> None:
        self._rows = _chosen(tuple(channels), layout)
        self._results, self._room = np.zeros((8, len(channels))), aligned(5 * ROWS_AT_ONCE + 4 * NODE_STRIDE)
        self.least, self.greatest, self.squares, self.floor, self.ceiling, self.last = self._results[:6]
        self.last_shape = self._results[6:]
        self.least[:] = self.floor[:] = np.inf
        self.greatest[:] = self.ceiling[:] = -np.inf

    def add(self, pieces: Floats) -> None:
        if count := pieces.shape[2]:
            kept = len(self._rows), address(self._results), address(self._room)
            entries.solvers().kernel("channel_statistics", 6)(
                address(pieces), count, address(self._rows), *kept
            )


class Histogram:
    """Keeps the time that some rows, taken together, spend below, between and above the edges."""

    def __init__(self, rows: Sequence[int], edges: Floats) -> None:
        self._rows, self._edges = rows, np.concatenate([[-np.inf], edges, [np.inf]])
        self.spent = np.zeros(len(edges) + 1)

    def add(self, pieces: Floats) -> None:
        bins = address(self._edges), len(self.spent), address(self.spent)
        for row in self._rows:
            entries.solvers().kernel("histogram", 6)(address(pieces), pieces.shape[2], row, *bins)


class PlannedStatistics:
    """Keeps the statistics that a plan lists, such as those of a weighted channel."""

    def __init__(self, plan: StatisticsPlan, problem: Problem) -> None:
        self._plan, self._span, self._kernel = plan, problem.span, entries.statistics_kernel(plan)
        self._memory, self._shared = plan.empty.copy(), np.zeros(3 + plan.coefficient_count)
        self._shared[:2] = problem.window

    def add(self, pieces: Floats) -> None:
        self._kernel(address(self._memory), address(pieces), pieces.shape[2], address(self._shared))

    def read(self) -> list[Any]:
        return self._plan.read(self._memory, self._span)
