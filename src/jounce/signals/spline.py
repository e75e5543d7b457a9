"""This module finds the cubic spline through points, in a time proportional to their number and without SciPy."""

from __future__ import annotations

import numpy as np

from jounce.arrays import Floats


def curvatures(times: Floats, values: Floats) -> Floats:
    """Return the spline's second derivative at each point. The times must rise strictly.

    At each end it has the slope of the cubic through the nearest four points, so its error is of fourth order
    there too (de Boor, A Practical Guide to Splines, chapter 4).
    """
    first, last = _end_slope(times[:4], values[:4]), _end_slope(times[:-5:-1], values[:-5:-1])
    slopes = np.concatenate([[first], np.diff(values) / np.diff(times), [last]])
    spans = np.pad(np.diff(times), 1)
    return _solved(spans[:-1], 2 * (spans[:-1] + spans[1:]), spans[1:], 6 * np.diff(slopes))


def _end_slope(times: Floats, values: Floats) -> float:
    """Return the slope at the first point of the polynomial through all, from Newton's divided differences."""
    slope, product = 0.0, 1.0
    for order in range(1, len(times)):
        values = np.diff(values) / (times[order:] - times[:-order])
        slope += product * values[0]
        product *= times[0] - times[order]
    return slope


def _solved(below: Floats, diagonal: Floats, above: Floats, right: Floats) -> Floats:
    """Solve a tridiagonal system by cyclic reduction, which is stable since the diagonal dominates."""
    if len(diagonal) == 1:
        return right / diagonal
    # The odd rows are put into their even neighbors. `a`, `c` and `d` are they, divided by their diagonal.
    a, c, d = (row[1::2] / diagonal[1::2] for row in (below, above, right))
    low, middle, high, side = (row[::2].copy() for row in (below, diagonal, above, right))
    odd, inner = len(a), len(middle) - 1
    middle[1:] -= low[1:] * c[:inner]
    middle[:odd] -= high[:odd] * a
    side[1:] -= low[1:] * d[:inner]
    side[:odd] -= high[:odd] * d
    low[1:] *= -a[:inner]
    high[:odd] *= -c
    found = np.empty(len(diagonal))
    even = found[::2] = _solved(low, middle, high, side)
    d -= a * even[:odd]
    d[:inner] -= c[:inner] * even[1:]
    found[1::2] = d
    return found
