"""These kernels keep each channel's extremes and squares, and histograms, from the pieces of any run."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from jounce.engine.compiler.translation import inline, jit
from jounce.engine.compiler.values import Memory, floats, side_by_side
from jounce.engine.kernels import Vector, parabola
from jounce.engine.work import NODE_STRIDE, ROWS_AT_ONCE, TRACE_ROWS


def _take(is_smooth: bool, totals: Memory, values: Memory, lengths: Memory, curvatures: Memory) -> None:
    totals, y, h = totals.every(ROWS_AT_ONCE), values.every(NODE_STRIDE).read(3), lengths[0]
    least, greatest, squares = totals.read(3)
    low, high = parabola.extremes(y, h, None if is_smooth else curvatures[0])
    squares += parabola.simpson([value * value for value in y], h)
    totals.write([parabola.least([least, low]), parabola.greatest([greatest, high]), squares])
    if not is_smooth:
        low, high = parabola.bounds(y, h, curvatures.every(NODE_STRIDE)[1])
        totals.write([parabola.least([totals[3], low]), parabola.greatest([totals[4], high])], 3)


def _taker(is_smooth: bool) -> Callable[..., None]:
    many, one = (side_by_side(partial(_take, is_smooth), width) for width in (ROWS_AT_ONCE, 1))

    @inline
    def take(totals: Vector, y: Vector, lengths: Vector, curvatures: Vector, count: int) -> None:
        whole = count - count % ROWS_AT_ONCE
        for i in range(0, whole, ROWS_AT_ONCE):
            many(totals, floats(y, i), floats(lengths, i), floats(curvatures, i))
        for i in range(whole, count):
            one(totals, floats(y, i), floats(lengths, i), floats(curvatures, i))

    return take


def _lengths(out: Memory, times: Memory) -> None:
    length = times.every(NODE_STRIDE)[2] - times[0]
    out.every(NODE_STRIDE).write([length, 1.0 / (length + 1e-150)])


def _shapes(out: Memory, values: Memory, scales: Memory) -> None:
    """Write the curvature and the lesser slope of each piece."""
    y, scale = values.every(NODE_STRIDE).read(3), scales[0]
    first, last = y[1] - y[0], y[2] - y[1]
    slope = 2.0 * parabola.least([abs(first), abs(last)]) * scale
    out.every(NODE_STRIDE).write([abs(last - first) * scale * scale, slope])


_take_smooth, _take_kinked = _taker(True), _taker(False)
_write_lengths, _write_shapes = side_by_side(_lengths, ROWS_AT_ONCE), side_by_side(_shapes, ROWS_AT_ONCE)


@jit
def channel_statistics(pieces: int, count: int, chosen: int, height: int, results: int, room: int) -> None:
    """Adds so many pieces to the `results` of each row that is `chosen`, by its index and whether it is smooth.

    The results are rows of `height`: the least value, the greatest, ∫y² dt, the lowest and highest bound, the
    last value, and the last piece's curvature and slope. `room` is for the totals of each lane, and four numbers
    a piece.
    """
    times, rows, out, width = floats(pieces), floats(chosen), floats(results), ROWS_AT_ONCE
    totals, lengths, scales = floats(room), floats(room, 5 * width), floats(room, 5 * width + NODE_STRIDE)
    curvatures, slopes = floats(scales, NODE_STRIDE), floats(scales, 2 * NODE_STRIDE)
    for i in range(0, count, width):
        _write_lengths(floats(lengths, i), floats(times, i))
    for row in range(height):
        y = floats(pieces, int(rows[2 * row]) * TRACE_ROWS)
        for lane in range(width):
            totals[lane], totals[width + lane], totals[2 * width + lane] = math.inf, -math.inf, 0.0
            totals[3 * width + lane], totals[4 * width + lane] = math.inf, -math.inf
        if rows[2 * row + 1]:
            _take_smooth(totals, y, lengths, curvatures, count)
        else:
            curvatures[0], slopes[0] = out[6 * height + row], out[7 * height + row]
            for i in range(0, count, width):
                _write_shapes(floats(curvatures, i + 1), floats(y, i), floats(scales, i))
            _take_kinked(totals, y, lengths, curvatures, count)
            out[6 * height + row], out[7 * height + row] = curvatures[count], slopes[count]
        least, greatest, squares = out[row], out[height + row], out[2 * height + row]
        for lane in range(width):
            least, greatest = min(least, totals[lane]), max(greatest, totals[width + lane])
            squares += totals[2 * width + lane]
            out[3 * height + row] = min(out[3 * height + row], totals[3 * width + lane])
            out[4 * height + row] = max(out[4 * height + row], totals[4 * width + lane])
        if squares != squares:  # A comparison passes over a NaN, and a sum does not.
            least = greatest = squares
        out[row], out[height + row], out[2 * height + row] = least, greatest, squares
        out[5 * height + row] = y[2 * NODE_STRIDE + count - 1]


@jit
def histogram(pieces: int, count: int, row: int, edges: int, bins: int, spent: int) -> None:
    """Adds the time that a row spends in each bin, along straight lines between the nodes.

    The first edge is −∞, and the last +∞.
    """
    times, y = floats(pieces), floats(pieces, row * TRACE_ROWS)
    edge, out, at = floats(edges), floats(spent), bins // 2
    for piece in range(count):
        for node in (piece, NODE_STRIDE + piece):
            first, last = y[node], y[node + NODE_STRIDE]
            left = times[node + NODE_STRIDE] - times[node]
            if not abs(last - first) < math.inf:
                continue
            while first < edge[at]:
                at -= 1
            while first >= edge[at + 1]:
                at += 1
            while not edge[at] <= last < edge[at + 1]:
                passed = edge[at + 1] if last > first else edge[at]
                part = left * (passed - first) / (last - first)
                out[at] += part
                at += 1 if last > first else -1
                first, left = passed, left - part
            out[at] += left
