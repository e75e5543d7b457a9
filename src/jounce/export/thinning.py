"""These functions choose which samples of a long curve to draw, so that it looks as if all were drawn.

Positions are fractions of the plot's width and height, and NaN is a gap. Each function returns indices.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from jounce.arrays import Floats

Indices = NDArray[np.intp]


def thin_line(x: Floats, y: Floats, resolution: int) -> Indices:
    """Keep the first, lowest, highest and last sample in each of `resolution` strips across the plot."""
    placed = np.flatnonzero(np.isfinite(x))
    if len(placed) <= 4 * resolution:
        return np.arange(len(x))
    first, last = int(placed[0]), int(placed[-1])
    x, y = x[first : last + 1], y[first : last + 1]
    steps = np.diff(x)
    if not ((steps >= 0).all() or (steps <= 0).all()):
        # A path that turns back, such as a phase portrait, can lose only the samples that do not move.
        return first + np.union1d(_run_starts(_cells(x, y, resolution)), [len(x) - 1])

    starts = _run_starts(np.floor(x * resolution))
    lengths = np.diff(starts, append=len(x))
    kept = [starts, starts + lengths - 1]
    for extreme in (np.fmin, np.fmax):
        hits = np.flatnonzero(y == np.repeat(extreme.reduceat(y, starts), lengths))
        kept.append(hits[_run_starts(np.searchsorted(starts, hits, side="right"))])
    return np.unique(first + np.concatenate(kept))


def thin_points(x: Floats, y: Floats, resolution: int) -> Indices:
    """Keep one point of those that share a cell of a grid, `resolution` cells to a side."""
    return np.sort(np.unique(_cells(x, y, resolution), return_index=True)[1])


def _cells(x: Floats, y: Floats, resolution: int) -> Floats:
    cells = np.floor(x * resolution) * (resolution + 2) + np.floor(y * resolution)
    return np.where(np.isnan(cells), -np.inf, cells)


def _run_starts(values: Floats | Indices) -> Indices:
    """Find where each run of equal values begins."""
    begins = np.ones(len(values), dtype=bool)
    begins[1:] = values[1:] != values[:-1]
    return np.flatnonzero(begins)
