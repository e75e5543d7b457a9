"""The compiled forms of the lookups in `engine/curve.py`. The lanes share a table."""

from __future__ import annotations

from typing import Any

from llvmlite import ir

from jounce.engine.curve import AREA, CELL, DENSITY, FIRST, HEADER, LAST_CELL, X
from jounce.engine.kernels.arithmetic import FLOAT, INDEX, LANE, Memory, Number


def _cells(handle: Number, at: Number) -> list[Any]:
    """Gives a pointer to each lane's cell."""
    builder = at.builder
    start = builder.inttoptr(builder.fptosi(handle.lane(0), INDEX), FLOAT.as_pointer())
    header = Memory(start, at.like(0.0), 1).shared()
    place = (at - header[FIRST]) * header[DENSITY]
    # In this order, a NaN falls into the first cell.
    place = (place > 0.0).choose(place, 0.0)
    place = (place < header[LAST_CELL]).choose(place, header[LAST_CELL])
    offsets = Number(builder, builder.fptosi((place.intrinsic("trunc") * CELL).code, at.kind(LANE)))
    return [builder.gep(header.after(HEADER).pointer, [offsets.lane(lane)]) for lane in range(at.width)]


def _fields(builder: Any, cells: list[Any], first: int, count: int) -> list[Number]:
    """Reading a cell's fields together, and then sorting them, is quicker than gathering each."""

    def picked(left: Any, right: Any, indices: range) -> Any:
        return builder.shuffle_vector(left, right, ir.VectorType(LANE, len(indices))(list(indices)))

    kind = ir.VectorType(FLOAT, count).as_pointer()
    parts = [
        builder.load(builder.bitcast(builder.gep(cell, [INDEX(first)]), kind), align=8) for cell in cells
    ]
    if len(cells) == 1:
        return [Number(builder, builder.extract_element(parts[0], LANE(i))) for i in range(count)]
    while len(parts) > 1:
        pairs = zip(parts[::2], parts[1::2], strict=True)
        parts = [picked(left, right, range(2 * left.type.count)) for left, right in pairs]
    (whole,) = parts
    return [Number(builder, picked(whole, whole, range(i, whole.type.count, count))) for i in range(count)]


def _piece(cells: list[Any], at: Number) -> tuple[Number, Number, Number]:
    """Gives the value at the cell's point, the distance from there, and the slope on this side of it."""
    x, y, before, after = _fields(at.builder, cells, X, 4)
    return y, at - x, (at >= x).choose(after, before)


def lookup(handle: Number, at: Number | float) -> Number:
    at = handle.like(at)
    value, distance, slope = _piece(_cells(handle, at), at)
    return value + slope * distance


def area(handle: Number, at: Number | float) -> Number:
    at = handle.like(at)
    cells = _cells(handle, at)
    value, distance, slope = _piece(cells, at)
    return _fields(at.builder, cells, AREA, 1)[0] + (value + 0.5 * slope * distance) * distance
