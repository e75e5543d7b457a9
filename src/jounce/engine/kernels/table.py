"""This is the compiled form of the lookup in `engine/table.py`. The lanes share a table."""

from __future__ import annotations

from typing import Any

from jounce.engine.compiler.values import FLOAT, Number, floats, number
from jounce.engine.curve import LAST_CELL
from jounce.engine.kernels.curve import cell_at, fields, rows_at
from jounce.engine.table import AXIS, CELLS, LAST_CURVE, STACK_CELL, STACKED, STRIDE, polynomial


def interpolated(handle: Number, degree: float, *rest: Any) -> Number:
    if degree == STACKED:
        return _blended(handle, *rest[2:])
    count, table = len(rest) // 2, floats(handle.lane(0).truncated())
    point, place = [number(at).to(FLOAT) for at in rest[count:]], number(float(count * AXIS))
    for index, at in enumerate(point):
        axis = table.after(index * AXIS)
        cells = table.after(axis[CELLS].truncated()).every(2)
        nearest, below = fields(rows_at(cells, cell_at(axis, at)), 0, 2)
        place = place + below + (at >= nearest).choose(axis[STRIDE], 0.0)
    patch = fields(rows_at(table, place), 0, count + (int(degree) + 1) ** count)
    return number(polynomial(patch, int(degree), rest[:count], point))


def _blended(handle: Number, at: Any, place: Any) -> Number:
    table, at, place = floats(handle.lane(0).truncated()), number(at), number(place)
    # A design that has failed may lie anywhere, and must not read outside the table.
    place = (place > 0.0).choose(place, 0.0)
    place = number(place < table[LAST_CURVE]).choose(place, table[LAST_CURVE])
    curve = place.truncated().to(FLOAT)
    cells = table.after(LAST_CURVE + 1).every(STACK_CELL)
    rows = rows_at(cells, cell_at(table, at) + curve * (table[LAST_CELL] + 1.0))
    # Eight fields at once sort far more slowly than twice four.
    (x, value, before, after), changes = fields(rows, 0, 4), fields(rows, 4, 4)
    is_after, distance = at >= x, at - x
    change = changes[0] + is_after.choose(changes[2], changes[1]) * distance
    return number(value + is_after.choose(after, before) * distance + (place - curve) * change)
