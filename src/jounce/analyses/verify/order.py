"""This module fits the order of a method to its errors as the step is halved.

Nothing here knows which order to expect, so nothing can stop at, or pick out, a slope that happens to suit.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from jounce.arrays import Floats

# Points lie on a line if the slopes between them differ by no more than this.
STRAIGHT = 0.1
# An error above this share of the motion is not yet in the asymptotic range.
_RESOLVED = 0.03
# A long run's roundoff can reach this. Larger errors are the method's, and no fit may leave them out.
_NOISE = 1e-9

# measured: the slope is an order. exact: the errors are too small to show one. unresolved: they are too large.
Verdict = Literal["measured", "exact", "unresolved"]


@dataclass(frozen=True)
class Fit:
    """A fit uses the errors that `points` indexes. `bend` is the spread of the slopes between them."""

    verdict: Verdict
    order: float | None = None
    points: tuple[int, ...] = ()
    bend: float = 0.0


def _slopes(errors: Sequence[float] | Floats) -> Floats:
    with np.errstate(all="ignore"):
        return np.asarray(-np.diff(np.log2(errors)))


def _has_stalled(errors: Sequence[float] | Floats) -> bool:
    """Say whether the runs agree with one another, though not with the right answer."""
    return len(errors) >= 4 and bool((np.abs(_slopes(errors[-4:])) < 0.02).all())


def is_enough(largest: Sequence[float], final: Sequence[float], floor: float) -> bool:
    """Say whether another halving would tell nothing new."""
    if len(largest) >= 3 and max(largest[-2:]) < floor:
        return True
    if len(largest) >= 5 and 0.8 * largest[-2] < largest[-1] < _NOISE:
        return True
    if len(largest) < 8:
        return False
    if largest[-1] > _RESOLVED / 8:
        return len(largest) >= 10 and _has_stalled(largest)
    measures = [largest, final] if final[-1] > 0.05 * largest[-1] else [largest]
    with np.errstate(invalid="ignore"):
        return len(largest) >= 13 or all(np.ptp(_slopes(errors[-4:])) < 0.03 for errors in measures)


def fit(errors: Floats, largest: Floats, floor: float, *, scattered: bool = False) -> Fit:
    """Fit the slope through the finest steps above roundoff. `scattered` errors are given more points."""
    has_stalled = _has_stalled(largest)
    if largest[-1] > _RESOLVED and not has_stalled:
        return Fit("unresolved")
    if scattered:  # a kink that happens to fall at the end of a step makes one run look too good
        errors = np.fmax.accumulate(np.where(np.isfinite(errors), errors, np.nan)[::-1])[::-1]
    usable = np.flatnonzero((errors > floor) & (largest < (math.inf if has_stalled else 10 * _RESOLVED)))
    noise = max(_NOISE, 30 * floor)
    lines = [
        _line(errors, usable[:end][-10 if scattered else -4 :])
        for end in range(len(usable), 2, -1)
        if (errors[usable[end:]] < noise).all()
    ]
    if not lines:
        return Fit("exact" if errors[-1] < noise and np.isfinite(largest[-3:]).all() else "unresolved")
    lines = [line for line in lines if errors[line.points[0]] >= noise or _falls_evenly(line)]
    return min(lines, key=lambda line: max(line.bend, STRAIGHT), default=Fit("exact"))


def fit_at(steps: Floats, errors: Floats, largest: Floats, floor: float) -> Fit:
    """Fit the slope through falling steps of someone's choice, which may be few and unevenly spaced."""
    usable = np.flatnonzero((errors > floor) & (largest < 10 * _RESOLVED))
    if len(usable) < 2:
        return Fit("exact" if largest[-1] < _RESOLVED and errors[-1] <= floor else "unresolved")
    return _line(errors, usable[-4:], -np.log2(steps[usable[-4:]]))


def _line(errors: Floats, points: np.ndarray, halvings: Floats | None = None) -> Fit:
    sizes, along = -np.log2(errors[points]), points if halvings is None else halvings
    bend = float(np.ptp(np.diff(sizes) / np.diff(along)))
    return Fit("measured", float(np.polyfit(along, sizes, 1)[0]), tuple(points.tolist()), bend)


def _falls_evenly(line: Fit) -> bool:
    """Say whether the points fall as evenly as a method's error does, and roundoff does not."""
    return line.bend <= STRAIGHT and (line.order or 0) * (len(line.points) - 1) > 2.5
