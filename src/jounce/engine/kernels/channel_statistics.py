"""What is kept of any run's pieces, whatever its model: each channel's extremes and squares, and histograms."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from jounce.engine.kernels import parabola
from jounce.engine.kernels.arithmetic import Memory, formula
from jounce.engine.kernels.compiler import inline
from jounce.engine.kernels.primitives import Vector, floats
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
    many, one = (formula(partial(_take, is_smooth), width=width) for width in (ROWS_AT_ONCE, 1))

    @inline
    def take(totals: Vector, y: Vector, lengths: Vector, curvatures: Vector, count: int) -> None:
        whole = count - count % ROWS_AT_ONCE
        for i in range(0, whole, ROWS_AT_ONCE):
            many(totals, floats(y, i), floats(lengths, i), floats(curvatures, i))
        for i in range(whole, count):
            one(totals, floats(y, i), floats(lengths, i), floats(curvatures, i))

    return take


_take_smooth, _take_kinked = _taker(True), _taker(False)


def channel_statistics(pieces: int, count: int, chosen: int, height: int, results: int, room: int) -> None:
    """Adds so many pieces to the `results` of each row that is `chosen`, by its index and whether it is smooth.

    The results are rows of `height`: the least value, the greatest, ∫y² dt, the lowest and highest bound, the
    last value, and the last piece's curvature and slope. `room` is for the totals of each lane, and four numbers
    a piece.
    """
    times, rows, out, width = floats(pieces, 0), floats(chosen, 0), floats(results, 0), ROWS_AT_ONCE
    totals, lengths, scales = floats(room, 0), floats(room, 5 * width), floats(room, 5 * width + NODE_STRIDE)
    curvatures, slopes = floats(scales, NODE_STRIDE), floats(scales, 2 * NODE_STRIDE)
    for i in range(count):
        lengths[i] = times[2 * NODE_STRIDE + i] - times[i]
        scales[i] = 1.0 / (lengths[i] + 1e-150)
    for row in range(height):
        y = floats(pieces, int(rows[2 * row]) * TRACE_ROWS)
        for lane in range(width):
            totals[lane], totals[width + lane], totals[2 * width + lane] = math.inf, -math.inf, 0.0
            totals[3 * width + lane], totals[4 * width + lane] = math.inf, -math.inf
        if rows[2 * row + 1]:
            _take_smooth(totals, y, lengths, curvatures, count)
        else:
            curvatures[0], slopes[0] = out[6 * height + row], out[7 * height + row]
            for i in range(count):
                first, last = y[NODE_STRIDE + i] - y[i], y[2 * NODE_STRIDE + i] - y[NODE_STRIDE + i]
                curvatures[i + 1] = abs(last - first) * scales[i] * scales[i]
                slopes[i + 1] = 2.0 * min(abs(first), abs(last)) * scales[i]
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


def histogram(pieces: int, count: int, row: int, edges: int, bins: int, spent: int) -> None:
    """Adds the time that a row spends in each bin, along straight lines between the nodes.

    The first edge is −∞, and the last +∞.
    """
    times, y = floats(pieces, 0), floats(pieces, row * TRACE_ROWS)
    edge, out, at = floats(edges, 0), floats(spent, 0), bins // 2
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
