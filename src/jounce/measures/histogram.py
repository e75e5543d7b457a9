"""A histogram shows how a damper's time is shared among its velocities, which are positive in rebound."""

from __future__ import annotations

import functools
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from jounce.arrays import Floats

SHARES = ("high_speed_bump", "low_speed_bump", "low_speed_rebound", "high_speed_rebound")
_MOST_BINS = 45  # in each direction
_AT_REST = 1e-9  # m/s
_WIDTHS = [size * 10.0**decade for decade in range(-2, 9) for size in (1, 2, 5)]  # over the split


def equal_bins(top: float, split: float) -> Floats:
    """Return edges that reach past ±`top`, with `split` on one where bins are that fine."""
    top = max(top, split)
    width = split * next((size for size in _WIDTHS if size * _MOST_BINS * split >= top), top / split)
    count = math.floor(top / width) + 1
    return width * np.arange(-count, count + 1.0)


@functools.lru_cache(maxsize=8)
def possible_edges(split: float) -> Floats:
    """Return every edge that `equal_bins` can choose, so that a run can be binned before its peak is known.

    In place of zero it has the ends of a bin for rest, whose time so goes half to each side.
    """
    multiples = np.unique(np.outer(np.rint(100 * np.array(_WIDTHS)), np.arange(1, _MOST_BINS + 2)))
    sizes = np.union1d(split * multiples / 100, [_AT_REST])
    return np.concatenate([-sizes[::-1], sizes])


@dataclass(frozen=True, eq=False)
class Distribution:
    """A distribution holds the share of the time that was spent `below` each of the `edges`."""

    edges: Floats
    below: Floats

    @classmethod
    def of(cls, edges: Floats, spent: Floats) -> Distribution:
        """`spent` is the time below the first edge, between each two, and above the last."""
        total = np.cumsum(spent)
        return cls(edges, total[:-1] / (total[-1] or 1.0))

    def shares(self, edges: ArrayLike) -> Floats:
        """Return the share of the time between each two of these edges."""
        return np.asarray(np.diff(np.interp(np.asarray(edges), self.edges, self.below, 0.0, 1.0)))

    def speed_shares(self, split: float) -> dict[str, float]:
        return dict(zip(SHARES, self.shares([-np.inf, -split, 0, split, np.inf]).tolist(), strict=True))
