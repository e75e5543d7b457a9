"""A scale turns any finite SI values into the numbers along an axis."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from jounce.arrays import Floats
from jounce.display import Axis

LARGEST = float(np.finfo(float).max)
# A log axis ends at these powers of ten.
DECADES = (-307, 308)

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def power_of_ten(exponent: int) -> str:
    return "10" + str(exponent).translate(_SUPERSCRIPTS)


@dataclass(frozen=True)
class Scale:
    """A scale is an axis over the SI range from `low` to `high`, with `margin` of that to spare at each end.

    A linear axis shows `(value * factor - offset) / 10**exponent` and says so in its label. That keeps
    tick labels short, and keeps from Matplotlib the values whose differences would overflow.
    """

    axis: Axis
    low: float
    high: float
    margin: float = 0.0
    offset: Decimal = Decimal(0)
    exponent: int = 0

    @classmethod
    def covering(cls, axis: Axis, arrays: Iterable[ArrayLike], margin: float = 0.0) -> Scale:
        low, high = _extent(axis, arrays)
        if axis.log:
            return cls(axis, low, high, margin)
        start, end = sorted(Decimal(value) * Decimal(axis.factor) for value in (low, high))
        offset = Decimal(0)
        if 1000 * (end - start) < abs(start):
            offset = round((start + end) / 2, -(end - start).adjusted() - 1).normalize()
        magnitude = max(abs(start - offset), abs(end - offset)).adjusted()
        return cls(axis, low, high, margin, offset, 0 if -2 <= magnitude <= 4 else 3 * (magnitude // 3))

    def shown(self, values: ArrayLike) -> Floats:
        """Return the values as the axis shows them; NaN for those that it cannot."""
        si = np.asarray(values, dtype=float)
        with np.errstate(all="ignore"):
            if self.axis.log:
                shown = np.clip(si * self.axis.factor, 10.0 ** DECADES[0], 10.0 ** DECADES[1])
            else:
                # In two halves, as the whole power of ten may not be a float.
                half = self.exponent // 2
                shown = (si - float(self.offset / Decimal(self.axis.factor))) * 10.0**-half
                shown *= self.axis.factor * 10.0 ** (half - self.exponent)
        return np.where(_showable(self.axis, si), shown, np.nan)

    @property
    def limits(self) -> tuple[float, float]:
        """Return the shown values at the two ends of the axis, that of `low` first."""
        start, end = self.straightened(self.shown([self.low, self.high]))
        spare = self.margin * (end - start) if start != end else 1.0
        first, last = self.unstraightened(np.array([start - spare, end + spare]))
        return float(first), float(last)

    def straightened(self, shown: Floats) -> Floats:
        """Return numbers that are proportional to distance along the axis."""
        return np.log10(shown) if self.axis.log else shown

    def unstraightened(self, straight: Floats) -> Floats:
        return 10.0 ** np.clip(straight, *DECADES) if self.axis.log else straight

    def fraction(self, shown: Floats) -> Floats:
        """Return how far along the axis each shown value lies, from 0 to 1."""
        start, end = sorted(self.straightened(np.array(self.limits)))
        fraction: Floats = (self.straightened(shown) - start) / (end - start)
        return fraction

    @property
    def suffix(self) -> str:
        """Return what follows the axis's name in its label, such as `[mm]` or `− 12.5 [10⁻⁹ J]`."""
        unit = "" if self.axis.unit == "1" else self.axis.unit
        if self.exponent:
            unit = f"{'' if unit else '×'}{power_of_ten(self.exponent)} {unit}".strip()
        parts = [f"[{unit}]"] if unit else []
        if self.offset:
            size = format(abs(self.offset), "f" if -5 < self.offset.adjusted() < 9 else "e")
            own_unit = self.axis.unit if self.exponent and self.axis.unit != "1" else ""
            parts.insert(0, f"{'−' if self.offset > 0 else '+'} {size} {own_unit}".strip())
        return " ".join(parts)


def _showable(axis: Axis, values: NDArray[Any]) -> NDArray[np.bool_]:
    finite: NDArray[np.bool_] = np.isfinite(values)
    return finite & (values > 0) if axis.log else finite


def _extent(axis: Axis, arrays: Iterable[ArrayLike]) -> tuple[float, float]:
    """Return the range of the values that the axis can show, widened if it is a single value."""
    low, high = math.inf, -math.inf
    for array in arrays:
        values = np.asarray(array, dtype=float)
        showable = _showable(axis, values)
        low = float(values.min(where=showable, initial=low))
        high = float(values.max(where=showable, initial=high))
    if low > high:
        low = high = 1 / abs(axis.factor) if axis.log else 0.0
    if high - low > 4 * math.ulp(high):
        return low, high
    if axis.log:
        return low / 2 or low, min(high * 2, LARGEST)
    spare = abs(high) / 20 or 1 / abs(axis.factor)
    return max(low - spare, -LARGEST), min(high + spare, LARGEST)
