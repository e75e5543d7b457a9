"""A plan says which designs there are: a grid, a list, or Sobol samples. It makes only those that are asked for."""

from __future__ import annotations

import math
import threading
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from jounce.arrays import Floats, Rows
from jounce.sweep.axes import Axis

FEWEST_FOR_INDICES = 64  # Sobol indices from fewer samples are noise.
MOST_FOR_INDICES = 2**13  # More samples add nothing to them that can be read.
_BLOCK = 2**14
_REDRAWS = 128


class Plan(Protocol):
    def __len__(self) -> int: ...

    def values(self, numbers: Rows) -> list[NDArray[Any]]:
        """Gives, for each axis, the value of each of these designs."""


@dataclass(frozen=True)
class FullFactorial:
    """A full factorial plan has every mix of the axes' values. The last axis changes fastest."""

    axes: Sequence[Axis]

    def __len__(self) -> int:
        return math.prod(map(len, self.axes))

    def values(self, numbers: Rows) -> list[NDArray[Any]]:
        places = np.unravel_index(numbers, [len(axis) for axis in self.axes]) if self.axes else ()
        return [axis.at(place) for axis, place in zip(self.axes, places, strict=True)]


@dataclass(frozen=True)
class Listed:
    columns: Sequence[NDArray[Any]]

    def __len__(self) -> int:
        return len(self.columns[0])

    def values(self, numbers: Rows) -> list[NDArray[Any]]:
        return [column[numbers] for column in self.columns]


class Samples:
    """The samples are the first `count` points of a scrambled Sobol sequence.

    Sobol indices need `probes` more designs, which are numbered after them. The sequence has two dimensions an
    axis, and its first `base` points make Saltelli's matrices A and B. A is the first samples; the probes are B,
    and then for each axis A with that axis from B.

    Normal values may have a `correlation`, which is then a matrix over all the axes. They have no Sobol indices.
    """

    def __init__(
        self, axes: Sequence[Axis], count: int, seed: int, correlation: Floats | None = None
    ) -> None:
        from scipy.stats import qmc

        self.axes, self.count, self._seed, self.correlation = axes, count, seed, correlation
        has_indices = count >= FEWEST_FOR_INDICES and len(axes) > 1 and correlation is None
        self.base = min(MOST_FOR_INDICES, 2 ** int(math.log2(count))) if has_indices else 0
        self.probes = self.base * (len(axes) + 1)
        self._sequence, self._lock = qmc.Sobol(2 * len(axes), rng=seed), threading.Lock()
        self._kept: tuple[int, Floats] = (-1, np.empty(0))

    def __reduce__(self) -> tuple[Any, ...]:
        return Samples, (self.axes, self.count, self._seed, self.correlation)

    def __len__(self) -> int:
        return self.count

    def values(self, numbers: Rows) -> list[NDArray[Any]]:
        is_probe = numbers >= self.count
        matrix, point = np.divmod(numbers - self.count, self.base or 1)
        points = self._points(np.where(is_probe, point, numbers))
        if self.correlation is not None:
            points = self._jointly(points[:, : len(self.axes)], numbers, self.correlation)
            return [_drawn(axis, shares) for axis, shares in zip(self.axes, points.T, strict=True)]
        columns = []
        for index, axis in enumerate(self.axes):
            from_b = is_probe & ((matrix == 0) | (matrix == index + 1))
            shares = np.where(from_b, points[:, len(self.axes) + index], points[:, index])
            low, high = _allowed_shares(axis)
            columns.append(_drawn(axis, low + (high - low) * shares))
        return columns

    def _jointly(self, points: Floats, numbers: Rows, correlation: Floats) -> Floats:
        """Correlate the shares. A design beyond a limit is drawn anew, since moving one value would undo that."""
        low, high = np.transpose([_allowed_shares(axis) for axis in self.axes])
        points = _correlated(points, correlation)
        for row in np.flatnonzero(((points < low) | (points > high)).any(axis=1)):
            random = np.random.default_rng([self._seed, int(numbers[row])])
            others = _correlated(random.random((_REDRAWS, len(low))), correlation)
            points[row] = others[((low <= others) & (others <= high)).all(axis=1).argmax()]
        return points

    def _points(self, numbers: Rows) -> Floats:
        points, blocks = np.empty((len(numbers), 2 * len(self.axes))), numbers // _BLOCK
        for block in np.unique(blocks).tolist():
            inside = blocks == block
            points[inside] = self._block(block)[numbers[inside] % _BLOCK]
        return points

    def _block(self, number: int) -> Floats:
        with self._lock:
            if self._kept[0] != number:
                sequence, first = self._sequence, number * _BLOCK
                if sequence.num_generated > first:
                    sequence.reset()
                if skipped := first - sequence.num_generated:
                    sequence.fast_forward(skipped)
                with warnings.catch_warnings(action="ignore"):  # SciPy would like a power of two in all.
                    # The middle of each point's cell, because no normal value belongs to zero.
                    self._kept = number, sequence.random(_BLOCK) + 0.5 / sequence.maxn
            return self._kept[1]


@dataclass(frozen=True)
class Probed:
    """This plan has the samples, and then their probes."""

    samples: Samples

    def __len__(self) -> int:
        return self.samples.count + self.samples.probes

    def values(self, numbers: Rows) -> list[NDArray[Any]]:
        return self.samples.values(numbers)


def _correlated(shares: Floats, correlation: Floats) -> Floats:
    """Gives independent uniform shares anew, so that the normal values which they stand for have this correlation."""
    from scipy.special import ndtr, ndtri

    variances, directions = np.linalg.eigh(correlation)
    root = directions * np.sqrt(np.maximum(variances, 0)) @ directions.T
    # A matrix product would round a row by how many others come with it.
    return np.asarray(
        ndtr(sum(np.outer(ndtri(column), row) for column, row in zip(shares.T, root, strict=True)))
    )


def _allowed_shares(axis: Axis) -> Floats:
    """Gives the shares of the axis's distribution that lie below its two limits."""
    from scipy.special import ndtr

    return np.asarray(ndtr((np.array(axis.limits) - axis.values[0]) / axis.std) if axis.std else (0.0, 1.0))


def _drawn(axis: Axis, shares: Floats) -> NDArray[Any]:
    """Gives the values below which these shares of the axis's distribution lie."""
    if axis.std is not None:
        from scipy.special import ndtri

        return np.asarray(np.clip(axis.values[0] + axis.std * ndtri(shares), *axis.limits))
    if not axis.is_range:
        return np.asarray(axis.at((shares * len(axis)).astype(np.intp)))
    first, last = axis.values[[0, -1]]
    return np.asarray(first * (last / first) ** shares if axis.log else first + (last - first) * shares)
