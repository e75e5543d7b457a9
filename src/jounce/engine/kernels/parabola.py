"""Over one piece, a channel is taken as the parabola through its values at the start, the middle and the end."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Sequence

from jounce.engine.compiler.values import Number

# A value below this share of its piece's second difference is zero but for roundoff.
_ZERO = 1e-9


def least(values: Iterable[Number]) -> Number:
    return functools.reduce(lambda a, b: (b < a).choose(b, a), values)


def greatest(values: Iterable[Number]) -> Number:
    return functools.reduce(lambda a, b: (b > a).choose(b, a), values)


def simpson(y: Sequence[Number], h: Number) -> Number:
    return h * (1 / 6) * (y[0] + y[2] + 4.0 * y[1])


def curvature(y: Sequence[Number], h: Number) -> Number:
    """Gives a quarter of the size of the second derivative."""
    return abs(y[0] + y[2] - 2.0 * y[1]) * (1.0 / (h * h))


def extremes(y: Sequence[Number], h: Number, curvature_before: Number | None) -> tuple[Number, Number]:
    """Gives the least and the greatest value.

    A parabola overshoots a kink or a jump. So its vertex is never believed past zero, which an energy or a force
    that cannot pull does not pass. And where there may be kinks, it is believed only as far as four times the
    curvature of the piece before could carry it beyond the nodes.
    """
    bend, slope = y[0] + y[2] - 2.0 * y[1], 0.5 * (y[2] - y[0])
    vertex = (abs(slope) < abs(bend)).choose(y[1] - 0.5 * slope * slope / bend, y[1])
    low, high, zero = least(y), greatest(y), _ZERO * abs(bend)
    if curvature_before is not None:
        reach = curvature_before * (0.5 * h * h)
        vertex = least([greatest([vertex, low - reach]), high + reach])
    vertex = (((low > -zero) & (vertex < 0.0)) | ((high < zero) & (vertex > 0.0))).choose(0.0, vertex)
    return least([low, vertex]), greatest([high, vertex])


def bounds(y: Sequence[Number], h: Number, slope_before: Number) -> tuple[Number, Number]:
    """Gives how low and how high the apex of a kink between the nodes may lie.

    It is no further than the slope of the piece before could carry it, so a level that a channel jumps to has
    none. Nor has a value that lies flat at zero.
    """
    bend, low, high = y[0] + y[2] - 2.0 * y[1], least(y), greatest(y)
    zero, beyond = _ZERO * abs(bend), least([greatest([bend, -h * slope_before]), h * slope_before])
    return (abs(low) > zero).choose(low - beyond, low), (abs(high) > zero).choose(high - beyond, high)


def share_negative(y: Sequence[Number]) -> Number:
    """Gives the share of the piece that is below zero, along straight lines between the nodes."""

    def half(a: Number, b: Number) -> Number:
        return (abs(a) - a + abs(b) - b) / (abs(a) + abs(b) + 1e-300)

    return 0.25 * (half(y[0], y[1]) + half(y[1], y[2]))
