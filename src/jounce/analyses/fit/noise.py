"""The spectrum of a record's residuals, from which follows how far their noise can move a fitted value.

Cosine coefficients of white noise, of a random walk and, nearly, of any stationary noise are independent (Ahmed,
Natarajan and Rao, 1974). So noise of any memory is described by one variance for each frequency, found here in bands.
Frequency ``k`` makes ``k`` half cycles in the record.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np

from jounce.arrays import Complex, Floats, Mask, Rows

# A band has at least this many degrees of freedom, and ends at least this many times as high as it starts.
BAND_FREEDOM = 10
BAND_RATIO = 1.25
# The lowest frequencies, to which a drift is fitted, because the spectrum is steep there and an offset hides its end.
DRIFT_FREQUENCIES = 48
# At this frequency a random walk's spectrum, 1/k², is the variance of its mean: √3/π.
MEAN_FREQUENCY = 0.55
# Below this frequency sines are left out: they would take a drift's two ends for a jump.
FIRST_SINE = 8
# Uneven times are put on a grid of at most this many cells a sample.
MOST_CELLS = 8
# From so many cells on, a grid is padded by about 1 %, since a prime length takes ten times as long.
PADDED_FROM = 4000
# A gap is long from this share of the record on.
LONG_GAP = 0.02
# Before the residuals are seen: the chance of no drift at all, and the chance that a drift is a random walk.
CHANCE_WHITE = 0.9
CHANCE_WALK = 0.5


@dataclass(frozen=True)
class CosineGrid:
    """Equal cells over a record's span, and the cell of each sample of one channel. `length` includes padding."""

    cells: Rows
    size: int
    length: int

    def transform(self, rows: Floats, padding: Literal["constant", "symmetric"]) -> Complex:
        """Return each row's orthonormal cosine coefficients, with the sine coefficients as their imaginary part."""
        from scipy.fft import dct, dst

        if not np.array_equal(self.cells, np.arange(self.size)):
            rows = np.array([np.bincount(self.cells, row, self.size) for row in rows], rows.dtype)
        rows = np.pad(rows, ((0, 0), (0, self.length - self.size)), padding)
        coefficients = dct(rows, norm="ortho").astype(np.result_type(rows, np.complex64))
        coefficients.imag[:, FIRST_SINE:] = dst(rows, norm="ortho")[:, FIRST_SINE - 1 : -1]
        coefficients[:, FIRST_SINE:] *= (
            0.5**0.5
        )  # The two parts each hold the whole power, so each gives half.
        return np.asarray(coefficients)


def grids(times: Sequence[Floats]) -> list[CosineGrid]:
    """Return a grid for each channel of a record, with about one sample to a cell.

    Time is counted in samples of the densest channel, which keeps white noise white and a drift a drift however uneven
    they are. A long gap in which another channel goes on keeps its length, as empty cells.
    """
    from scipy.fft import next_fast_len

    start, end = min(time[0] for time in times), max(time[-1] for time in times)
    knots = np.unique(np.concatenate([[start], max(times, key=len), [end]]))
    if len(knots) < 2:
        return [CosineGrid(np.zeros(len(time), np.intp), 1, 1) for time in times]
    steps, is_gap = _steps(knots)
    # Empty cells look like two jumps in a drift, so a gap that every channel has is closed.
    inside = sum(
        np.searchsorted(time, knots[1:]) - np.searchsorted(time, knots[:-1], "right") for time in times
    )
    lengths = np.clip(steps / steps[~is_gap].mean(), 1, len(steps))
    clock = np.append(0, np.cumsum(np.where(is_gap & (inside > 0), lengths, 1)))
    found = list[tuple[Rows, int]]()
    for time in times:
        if found and np.array_equal(time, times[0]):
            found.append(found[0])
            continue
        ticks = np.interp(time, knots, clock)
        steps, is_gap = _steps(ticks if len(ticks) > 1 else clock[[0, -1]])
        step = max(steps[~is_gap].mean(), clock[-1] / (MOST_CELLS * len(time)))
        found.append((np.rint(ticks / step).astype(np.intp), int(np.rint(clock[-1] / step)) + 1))
    # All are padded by the same share, so that their frequencies stay the same.
    most = max(size for _, size in found)
    growth = next_fast_len(most) / most if most > PADDED_FROM else 1
    return [CosineGrid(cells, size, round(size * growth)) for cells, size in found]


def _steps(time: Floats) -> tuple[Floats, Mask]:
    """Return the steps between samples, and which of them are long gaps."""
    steps = np.diff(time)
    return steps, steps > max(LONG_GAP * (time[-1] - time[0]), 5 * float(np.median(steps)))


def cosine_power(coefficients: Complex) -> Floats:
    """Return the squared cosine coefficients of what `CosineGrid.transform` gave, summed over its rows."""
    power = np.einsum("rf,rf->f", coefficients.real, coefficients.real).astype(float)
    power[FIRST_SINE:] *= 2
    return np.asarray(power)


def bands(freedom: Floats) -> list[slice]:
    """Divide the frequencies, of which each has the given degrees of freedom, into bands."""
    total = np.concatenate([[0.0], np.cumsum(freedom)])
    edges = [0]
    while edges[-1] < len(freedom):
        end = max(int(np.searchsorted(total, total[edges[-1]] + BAND_FREEDOM)), int(edges[-1] * BAND_RATIO))
        is_last = end >= len(freedom) or total[-1] - total[end] < BAND_FREEDOM
        edges.append(len(freedom) if is_last else end)
    return [slice(*pair) for pair in pairwise(edges)]


def drift_shape(power: Floats, freedom: Floats) -> Floats:
    """Return the shape of the spectrum, as white noise plus a drift with one time constant.

    A short record says little about a long memory, and the likeliest one is too short. So this is the mean of all
    such shapes, each weighted by its likelihood (Whittle, 1953).
    """
    count = min(len(power), DRIFT_FREQUENCIES)
    low, free = power[:count], freedom[:count]
    if not low.any():
        return np.ones(len(power))
    squares = np.maximum(np.arange(count), MEAN_FREQUENCY) ** 2
    corners = np.array([0, 1, 2, 4, 8, 16])[:, None, None] ** 2
    heights = np.append(0, np.geomspace(3, 1e6, 12))[:, None]
    prior = np.outer(_chances(CHANCE_WALK, len(corners)), _chances(CHANCE_WHITE, len(heights))).ravel()
    shapes = (1 + heights * (1 + corners) / (squares + corners)).reshape(-1, count)
    levels = (low / shapes).sum(axis=1) / max(free.sum(), 1)
    likelihood = -0.5 * (np.log(shapes) @ free + free.sum() * np.log(levels))
    shape = (prior * np.exp(likelihood - likelihood.max()) * levels) @ shapes
    return np.pad(shape / shape[-1], (0, len(power) - count), "edge")


def _chances(first: float, count: int) -> Floats:
    return np.append(first, np.full(count - 1, (1 - first) / (count - 1)))
