"""A metric comes from a formula or a meter. A formula is a function of statistics that the kernels keep.

A meter is for what they cannot keep: it sees one run some pieces at a time, and holds on to little of it.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np

from jounce.arrays import Floats
from jounce.units import Kind

Columns = Mapping[str, Floats]
Quadratic = tuple[float, float, float]  # The coefficients of s², s and 1.
Section = tuple[Quadratic, Quadratic]  # Numerator and denominator.
# A filter as a pole of each conjugate pair, with twice its residue.
PartialFractions = tuple[tuple[complex, complex], ...]


class Statistic(NamedTuple):
    """A statistic is one of `engine.statistics.EMPTY`, of a channel that has passed the filter `weighting`.

    An extreme that matters only beyond a `bound` starts from it, which lets a linear system skip more steps.
    """

    name: str
    channel: str
    weighting: PartialFractions = ()
    bound: float | None = None


@dataclass(frozen=True)
class Formula:
    """A formula's `function` makes a metric of its statistics, numbers or arrays, or NaN if there is none."""

    name: str
    kind: Kind
    statistics: tuple[Statistic, ...]
    function: Callable[..., Any] = lambda value: value
    headline: bool = False


class Meter(Protocol):
    @property
    def kinds(self) -> Mapping[str, Kind]:
        """Return the kind of each of its metrics."""

    def add(self, columns: Columns) -> None:
        """Take the next pieces of `time` and the channels. Each has a row for their starts, middles and ends."""

    def result(self) -> dict[str, float | None]:
        """Return each metric, or None where the run does not define it."""


def highest(values: Floats) -> tuple[Floats, Floats]:
    """Return, for each piece, the share of it at which its parabola is highest, and that height."""
    first, middle, last = values
    bend, slope = first + last - 2 * middle, (last - first) / 2
    with np.errstate(all="ignore"):
        place = np.where(abs(slope) < -bend, -slope / bend, np.where(slope < 0, -1.0, 1.0))
    return (1 + place) / 2, np.maximum(middle + place * (slope + place * bend / 2), values.max(axis=0))


def crossing(time: Floats, values: Floats, level: float, *, last: bool = False) -> float:
    """Return the time at which one piece's parabola first, or last, passes a level."""
    first, middle, end = (values - level).tolist()
    # With s from −1 to 1 it is middle + slope·s + bend·s². This form of the roots loses no digits.
    bend, slope = (first + end) / 2 - middle, (end - first) / 2
    scaled = -(slope + math.copysign(math.sqrt(max(slope**2 - 4 * bend * middle, 0)), slope)) / 2
    roots = [a / b for a, b in ((middle, scaled), (scaled, bend)) if abs(a) <= abs(b) * (1 + 1e-9) and b]
    place = max(roots, default=1.0) if last else min(roots, default=-1.0)
    return float(time[1] + place * (time[2] - time[1]))
