"""This module finds the moments and exact percentiles of series that are too long to hold in memory."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from jounce.arrays import Floats

PERCENTS = (1, 5, 50, 95, 99)

_MOST_EDGES = 4096


class Quantiles:
    """This finds the moments and exact percentiles of a long series, in two passes over its values.

    The first pass counts them in bins, whose edges are some of the first values. The second keeps only the bins
    that hold a percentile. Each edge is a bin of its own, so that many equal values need not be kept.
    """

    def __init__(self) -> None:
        self.count, self._shift, self._sum, self._squares = 0, 0.0, 0.0, 0.0
        self._edges, self._counts = np.empty(0), np.zeros(1, np.intp)
        self._kept: dict[int, list[Floats]] = defaultdict(list)

    def add(self, values: Floats) -> None:
        if not self.count and len(values):
            self._edges, self._shift = np.unique(values[:_MOST_EDGES]), float(values.mean())
            self._counts = np.zeros(2 * len(self._edges) + 1, np.intp)
        self.count += len(values)
        self._sum += float((values - self._shift).sum())
        self._squares += float(np.square(values - self._shift).sum())
        self._counts += np.bincount(self._bins(values), minlength=len(self._counts))

    def keep(self, values: Floats) -> None:
        bins = self._bins(values)
        for wanted in set(self._bins_of(self._ranks()).ravel().tolist()):
            if wanted % 2 == 0:
                self._kept[wanted].append(values[bins == wanted])

    def moments(self) -> tuple[float, float]:
        """Return the mean and the standard deviation."""
        if not self.count:
            return math.nan, math.nan
        variance = (self._squares - self._sum**2 / self.count) / max(1, self.count - 1)
        return self._shift + self._sum / self.count, math.sqrt(max(0.0, variance))

    def percentiles(self) -> Floats:
        """Return the percentiles. Between two values they are interpolated, as NumPy's are."""
        if not self.count:
            return np.full(len(PERCENTS), np.nan)
        below, above = (np.array([self._ranked(rank) for rank in ranks]) for ranks in self._ranks())
        return np.asarray(below + (above - below) * (self._places() % 1))

    def _places(self) -> Floats:
        return np.array([percent * (self.count - 1) / 100 for percent in PERCENTS])

    def _ranks(self) -> NDArray[np.intp]:
        return np.array([np.floor(self._places()), np.ceil(self._places())], np.intp)

    def _bins(self, values: Floats) -> NDArray[np.intp]:
        return self._edges.searchsorted(values, "left") + self._edges.searchsorted(values, "right")

    def _bins_of(self, ranks: NDArray[np.intp]) -> NDArray[np.intp]:
        return self._counts.cumsum().searchsorted(ranks, "right")

    def _ranked(self, rank: int) -> float:
        number = int(self._bins_of(np.array(rank)))
        if number % 2:
            return float(self._edges[number // 2])
        return float(np.sort(np.concatenate(self._kept[number]))[rank - self._counts[:number].sum()])


def quantiles_of(pages: Callable[[], Iterable[Sequence[Floats]]], count: int) -> list[Quantiles]:
    """Find the statistics of `count` series from pages with some values of each. Only finite values count."""
    series = [Quantiles() for _ in range(count)]
    for step in (Quantiles.add, Quantiles.keep):
        for page in pages():
            for quantiles, values in zip(series, page, strict=True):
                step(quantiles, values[np.isfinite(values)])
    return series
