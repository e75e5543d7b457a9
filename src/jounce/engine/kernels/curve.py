"""These are the compiled forms of the lookups in `engine/curve.py`. The lanes share a table."""

from __future__ import annotations

from jounce.engine.compiler.values import Memory, Number, Operand, floats, number
from jounce.engine.curve import AREA, CELL, DENSITY, FIRST, HEADER, LAST_CELL, X


def rows_at(memory: Memory, place: Number) -> list[Memory]:
    """Return each lane's row of the memory."""
    indices = place.truncated("i32")
    return [memory.after(indices.lane(lane).to("i64")) for lane in range(place.width)]


def cell_at(header: Memory, at: Number) -> Number:
    """Return a number whose whole part counts the cell."""
    place = (at - header[FIRST]) * header[DENSITY]
    # In this order, a NaN falls into the first cell.
    place = (place > 0.0).choose(place, 0.0)
    return number(place < header[LAST_CELL]).choose(place, header[LAST_CELL])


def _cells(handle: Number, at: Number) -> list[Memory]:
    """Return each lane's cell."""
    table = floats(handle.lane(0).truncated())
    return rows_at(table.after(HEADER).every(CELL), cell_at(table, at))


def fields(cells: list[Memory], first: int, count: int) -> list[Number]:
    """Read each cell's fields together and then sort them, which is quicker than gathering each."""
    parts = [Memory(cell.code, width=count)[first] for cell in cells]
    if len(cells) == 1:
        return [parts[0].lane(i) for i in range(count)]
    while len(parts) > 1:
        pairs = zip(parts[::2], parts[1::2], strict=True)
        parts = [left.shuffled(right, range(2 * left.width)) for left, right in pairs]
    (whole,) = parts
    return [whole.shuffled(whole, range(i, whole.width, count)) for i in range(count)]


def _piece(cells: list[Memory], at: Number) -> tuple[Number, Number, Number]:
    """Return the value at the cell's point, the distance from there, and the slope on this side of it."""
    x, y, before, after = fields(cells, X, 4)
    return y, at - x, (at >= x).choose(after, before)


def lookup(handle: Number, at: Operand) -> Number:
    value, distance, slope = _piece(_cells(handle, number(at)), number(at))
    return value + slope * distance


def area(handle: Number, at: Operand) -> Number:
    cells = _cells(handle, number(at))
    value, distance, slope = _piece(cells, number(at))
    return fields(cells, AREA - 1, 2)[1] + (value + 0.5 * slope * distance) * distance
