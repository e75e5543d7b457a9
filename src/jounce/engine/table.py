"""A table gives values on a grid of one or more axes, and generated code looks up any derivative of it.

It is a polynomial in each patch between its points, and straight beyond its ends. As for a `Curve`, equal cells
find the patch with no search, and code gets the memory's address as a constant, so new numbers need no compiling.
"""

from __future__ import annotations

import math
import weakref
from collections.abc import Sequence
from typing import Any

import numpy as np

from jounce.arrays import Floats
from jounce.engine.curve import HEADER, equal_cells

# The memory starts with these for each axis, after its cells' header: where the cells begin, and how far apart
# two patches lie along it. A cell holds a point, and how far the patch below that point is from the first one.
CELLS, STRIDE = HEADER, HEADER + 1
AXIS = HEADER + 2
# Then come the patches, each with its origin and its coefficients, and last the cells.
LINEAR, CUBIC = 1, 3
# A stack has the place of its last curve after its cells' header, and then cells of this size.
LAST_CURVE, STACK_CELL = HEADER, 8
STACKED = 0  # In generated code this takes the place of a stack's degree.

_living: weakref.WeakValueDictionary[float, Table] = weakref.WeakValueDictionary()


class Table:
    """Each axis rises. A cubic table is a natural spline. The table must outlive any use of its `handle`."""

    def __init__(self, axes: Sequence[Floats], values: Floats, degree: int) -> None:
        self.axes, self.values, self.degree = tuple(axes), values, degree
        count, terms = len(axes), values
        for index, axis in enumerate(axes):
            terms = np.moveaxis(_polynomials(axis, np.moveaxis(terms, index, 0), degree), (0, 1), (index, -1))
        origins = np.meshgrid(*(np.append(axis[0], axis) for axis in axes), indexing="ij")
        self.patches = np.concatenate([np.stack(origins, -1), terms.reshape(*terms.shape[:count], -1)], -1)
        heads, cells = list[float](), list[Floats]()
        for index, axis in enumerate(axes):
            (header, nearest), stride = equal_cells(axis), math.prod(self.patches.shape[index + 1 :])
            heads += [*header, count * AXIS + self.patches.size + sum(map(len, cells)), stride]
            cells.append(np.column_stack([axis[nearest], stride * nearest]).ravel())
        self._memory = np.concatenate([heads, self.patches.ravel(), *cells])
        self.handle = float(self._memory.ctypes.data)
        _living[self.handle] = self

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy lays the table out anew, and so has a handle of its own."""
        return Table, (self.axes, self.values, self.degree)

    @property
    def numbers(self) -> Floats:
        return np.concatenate([*self.axes, self.values.ravel()])

    def __call__(self, *point: Any, orders: Sequence[float] = ()) -> Any:
        """Give the value at a point, or a derivative. A complex step decides on which side of a kink it lies."""
        indices = [np.searchsorted(axis, at, side="right") for axis, at in zip(self.axes, point, strict=True)]
        patch = np.moveaxis(self.patches[tuple(indices)], -1, 0)
        return polynomial(list(patch), self.degree, orders or [0] * len(point), point)

    def unseen(self, at: Floats) -> Floats:
        """Give, for each move along a curve, how far the values passed lie outside those at its two ends."""
        places, seen = np.searchsorted(self.axes[0], at), self(at)
        spans = np.sort([places[:-1], places[1:]], axis=0)
        edges, values = spans.T.ravel(), np.append(self.values, 0.0)
        above = np.maximum.reduceat(values, edges)[::2] - np.maximum(seen[:-1], seen[1:])
        below = np.minimum(seen[:-1], seen[1:]) - np.minimum.reduceat(values, edges)[::2]
        return np.where(spans[0] < spans[1], np.maximum(above, below), 0.0)


class Stack(Table):
    """A stack of curves, the columns of `values`, is a linear table whose second axis counts them from zero.

    Code finds a point with one read, where a `Table` takes three: each cell of each curve holds its nearest point,
    the value there and the slopes on both sides, and how those three change to the next curve.
    """

    def __init__(self, x: Floats, values: Floats) -> None:
        super().__init__((x, np.arange(float(values.shape[1]))), values, LINEAR)
        (header, nearest), slopes = equal_cells(x), np.diff(values, axis=0) / np.diff(x)[:, None]
        own = np.stack([values, np.vstack([slopes[:1], slopes]), np.vstack([slopes, slopes[-1:]])])
        at = np.broadcast_to(x[:, None], (1, *values.shape))
        points = np.concatenate([at, own, np.diff(own, append=own[..., -1:]), at]).T
        del _living[self.handle]
        self._memory = np.concatenate([header, [values.shape[1] - 1], points[:, nearest].ravel()])
        self.handle = float(self._memory.ctypes.data)
        _living[self.handle] = self

    def __reduce__(self) -> tuple[Any, ...]:
        return Stack, (self.axes[0], self.values)


def polynomial(patch: Sequence[Any], degree: int, orders: Sequence[float], point: Sequence[Any]) -> Any:
    """Evaluate a derivative of a patch by Horner's rule, the last axis first, on arrays or on a kernel's numbers."""
    terms = patch[len(point) :]
    for axis in reversed(range(len(point))):
        distance, order, sums = point[axis] - patch[axis], int(orders[axis]), []
        for first in range(0, len(terms), degree + 1):
            total = terms[first + degree] * float(math.perm(degree, order))
            for power in range(degree - 1, order - 1, -1):
                total = total * distance + terms[first + power] * float(math.perm(power, order))
            sums.append(total)
        terms = sums
    return terms[0]


def interpolated(handle: Any, degree: float, *rest: Any) -> Any:
    """Look up the first design's table, since designs that run together share theirs."""
    count = len(rest) // 2
    return _living[float(np.ravel(handle)[0])](*rest[count:], orders=rest[:count])


def _polynomials(x: Floats, y: Floats, degree: int) -> Floats:
    """Return coefficients by patch and power, for values along their first axis. The outer patches are straight."""
    steps = np.diff(x).reshape(-1, *[1] * (y.ndim - 1))
    chords = np.diff(y, axis=0) / steps
    bends = _second_derivatives(steps, chords) if degree == CUBIC else np.zeros_like(y)
    slopes = chords - steps * (2 * bends[:-1] + bends[1:]) / 6
    within = np.stack([y[:-1], slopes, bends[:-1] / 2, np.diff(bends, axis=0) / (6 * steps)], axis=1)
    zero = np.zeros_like(y[0])
    before, after = [y[0], slopes[0], zero, zero], [y[-1], chords[-1] + steps[-1] * bends[-2] / 6, zero, zero]
    return np.concatenate([[before], within, [after]])[:, : degree + 1]


def _second_derivatives(steps: Floats, chords: Floats) -> Floats:
    """Solve a natural spline's tridiagonal equations, since a warm run may not import SciPy."""
    bends = np.zeros((len(steps) + 1, *chords.shape[1:]))
    bends[1:-1], pivots = 6 * np.diff(chords, axis=0), 2 * (steps[:-1] + steps[1:])
    for i in range(1, len(pivots)):
        share = steps[i] / pivots[i - 1]
        pivots[i] -= share * steps[i]
        bends[i + 1] -= share * bends[i]
    for i in reversed(range(len(pivots))):
        bends[i + 1] = (bends[i + 1] - steps[i + 1] * bends[i + 2]) / pivots[i]
    return bends
