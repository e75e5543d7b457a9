"""A curve is a table that generated code looks values up in. Straight lines join its points and extend its ends.

Its axis is cut into equal cells that hold at most one point, so a lookup needs no search and vectorizes. Code
gets the cells' address as an ordinary constant, and so serves a table of any length.
"""

from __future__ import annotations

import math
import weakref
from typing import Any

import numpy as np

from jounce.arrays import Floats
from jounce.errors import refusal

# The memory holds a header, and then for each cell what belongs to the point nearest its middle.
FIRST, DENSITY, LAST_CELL = range(HEADER := 3)
X, Y, SLOPE_BEFORE, SLOPE_AFTER, AREA = range(CELL := 5)
_MOST_CELLS = 2**18

_living: weakref.WeakValueDictionary[float, Curve] = weakref.WeakValueDictionary()


def equal_cells(x: Floats) -> tuple[list[float], Any]:
    """Cut a rising axis into cells, and return their header and the index of the point nearest each one's middle."""
    span, steps = x[-1] - x[0], np.diff(x)
    if steps.min() * _MOST_CELLS < span:
        at = x[steps.argmin()]
        raise refusal(f"two points near {at:g} are only {steps.min():g} apart", "Merge them, or part them")
    count = math.ceil(span / steps.min()) + 1
    middles = x[0] + span * (np.arange(count) + 0.5) / count
    return [x[0], count / span, count - 1], np.searchsorted((x[:-1] + x[1:]) / 2, middles)


class Curve:
    """A curve's `x` rises, and includes zero. The curve must outlive any use of its `handle`."""

    def __init__(self, x: Floats, y: Floats) -> None:
        self.x, self.y = x, y
        (header, nearest), steps = equal_cells(x), np.diff(x)
        slopes = np.diff(y) / steps
        areas = np.concatenate([[0], np.cumsum(steps * (y[:-1] + y[1:]) / 2)])
        self.areas = areas - areas[x == 0]  # from zero to each point
        before, after = np.append(slopes[0], slopes), np.append(slopes, slopes[-1])
        points = np.column_stack([x, y, before, after, self.areas])
        self._memory = np.concatenate([header, points[nearest].ravel()])
        self.handle = float(self._memory.ctypes.data)
        _living[self.handle] = self

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy lays the table out anew, and so has a handle of its own."""
        return Curve, (self.x, self.y)

    @property
    def numbers(self) -> Floats:
        return np.append(self.x, self.y)

    @property
    def slope_at_zero(self) -> float:
        """Gives the mean of the slopes on the two sides of zero."""
        return float(self._cell(0.0)[[SLOPE_BEFORE, SLOPE_AFTER]].mean())

    def at(self, x: Any) -> Any:
        return lookup(self.handle, x)

    def piece(self, at: Any) -> tuple[Any, Any, Any, Any]:
        """Gives the distance from a nearby point, the value and area there, and the slope on this side of it."""
        x, y, before, after, area = self._cell(np.real(at))
        return at - x, y, area, np.where(at - x < 0, before, after)

    def _cell(self, at: Any) -> Floats:
        first, density, last = self._memory[:HEADER]
        index = np.clip(np.nan_to_num((at - first) * density), 0, last).astype(int)
        cells: Floats = self._memory[HEADER:].reshape(-1, CELL)[index]
        return np.moveaxis(cells, -1, 0)


def _piece(handle: Any, at: Any) -> tuple[Any, Any, Any, Any]:
    """Looks up the first design's table, since designs that run together share theirs."""
    return _living[float(np.ravel(handle)[0])].piece(at)


def lookup(handle: Any, at: Any) -> Any:
    distance, value, _, slope = _piece(handle, at)
    return value + slope * distance


def area(handle: Any, at: Any) -> Any:
    """Gives the table's integral from zero."""
    distance, value, area, slope = _piece(handle, at)
    return area + (value + slope * distance / 2) * distance
