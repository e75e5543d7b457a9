"""This is the compiled form of the lookup in `engine/table.py`. The lanes share a table."""

from __future__ import annotations

from typing import Any

from jounce.engine.compiler.values import FLOAT, Number, floats, number
from jounce.engine.kernels.curve import cell_at, fields, rows_at
from jounce.engine.table import AXIS, CELLS, STRIDE, polynomial


def interpolated(handle: Number, degree: float, *rest: Any) -> Number:
    count, table = len(rest) // 2, floats(handle.lane(0).truncated())
    point, place = [number(at).to(FLOAT) for at in rest[count:]], number(float(count * AXIS))
    for index, at in enumerate(point):
        axis = table.after(index * AXIS)
        cells = table.after(axis[CELLS].truncated()).every(2)
        nearest, below = fields(rows_at(cells, cell_at(axis, at)), 0, 2)
        place = place + below + (at >= nearest).choose(axis[STRIDE], 0.0)
    patch = fields(rows_at(table, place), 0, count + (int(degree) + 1) ** count)
    return number(polynomial(patch, int(degree), rest[:count], point))
