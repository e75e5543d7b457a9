"""This module chooses the samples of a long curve that the page draws: few enough, with every peak among them."""

from __future__ import annotations

import numpy as np

from jounce.arrays import Floats
from jounce.display import Axis, Band, Curve, Plot
from jounce.export.thinning import Indices, thin_line, thin_points

# Across a plot. Each keeps its lowest and highest sample.
_STRIPS = 600
_POINT_CELLS = 250

Span = tuple[float, float]


def kept_samples(plot: Plot, family: list[Curve], span: Span | None) -> Indices:
    """Choose the samples to draw of curves that share their x, within a `span` of it in its display unit."""
    x = np.asarray(family[0].x, float)
    first, last = _extent(x * plot.x.factor, span) if span else (0, len(x))
    if last - first <= 2 * _STRIPS:
        return np.arange(first, last)
    x, keep = x[first:last], np.zeros(last - first, bool)
    steps = np.diff(x)
    is_even = not plot.x.log and steps.min() >= 0 and steps.max() <= 2 * (x[-1] - x[0]) / len(x)
    for curve in family:
        y = np.asarray(curve.y[first:last], float)
        if curve.style == "points":
            keep[thin_points(_fractions(x, plot.x), _fractions(y, plot.y), _POINT_CELLS)] = True
        elif is_even and not plot.y.log and np.isfinite(y).all():
            keep[_thin_even_line(y)] = True
        else:
            keep[thin_line(_fractions(x, plot.x), _fractions(y, plot.y), _STRIPS)] = True
    return first + np.flatnonzero(keep)


def band_outline(plot: Plot, band: Band, span: Span | None) -> tuple[Floats, Floats, Floats]:
    """Return a band's x, low and high. A long one is as wide throughout each strip as it is anywhere in it."""
    x, low, high = (np.asarray(values, float) for values in (band.x, band.low, band.high))
    first, last = _extent(x * plot.x.factor, span) if span else (0, len(x))
    x, low, high = x[first:last], low[first:last], high[first:last]
    if len(x) <= 2 * _STRIPS:
        return x, low, high
    edges = np.linspace(0, len(x), _STRIPS + 1).astype(int)
    ends = np.column_stack([edges[:-1], edges[1:] - 1]).ravel()
    return x[ends], np.fmin.reduceat(low, edges[:-1]).repeat(2), np.fmax.reduceat(high, edges[:-1]).repeat(2)


def _thin_even_line(y: Floats) -> Indices:
    """Thin an evenly sampled line. This usual case is several times quicker, to keep up with a slider.

    Strips overlap by a sample, so that one in which the curve only rises or falls keeps just its ends.
    """
    width = (len(y) - 1) // _STRIPS
    strips = np.lib.stride_tricks.sliding_window_view(y, width + 1)[::width]
    starts = width * np.arange(len(strips))
    rest = y[starts[-1] + width :]
    of_rest = starts[-1] + width + np.array([0, rest.argmin(), rest.argmax(), len(rest) - 1])
    return np.concatenate([starts, starts + strips.argmin(axis=1), starts + strips.argmax(axis=1), of_rest])


def _extent(x: Floats, span: Span) -> tuple[int, int]:
    """Find the samples in a span, and one more on each side so that the line reaches the edge."""
    if not (x[1:] >= x[:-1]).all():
        return 0, len(x)
    first, last = np.searchsorted(x, span)
    return max(int(first) - 1, 0), min(int(last) + 1, len(x))


def _fractions(values: Floats, axis: Axis) -> Floats:
    with np.errstate(all="ignore"):
        placed = np.log(values) if axis.log else values
        placed = np.where(np.isfinite(placed), placed, np.nan)
        low, high = np.fmin.reduce(placed), np.fmax.reduce(placed)
        return (placed - low) / (high - low or 1)  # type: ignore[no-any-return]
