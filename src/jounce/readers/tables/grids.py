"""These functions read values on a grid from a table: as a matrix, or from a row for each point."""

import numpy as np

from jounce.arrays import Floats
from jounce.errors import InputError
from jounce.readers.tables.cells import is_numeric, number
from jounce.readers.tables.table import Table


def matrix(table: Table) -> dict[str, Floats] | None:
    """Read a surface with x down its first column and y along its first row, if the file is such a one."""
    headings = table.layout.headings
    if len(headings) < 3:
        return None
    if all(is_numeric(heading.label) for heading in headings[1:]):
        x, *columns = table.read(range(len(headings)))
        y = [number(heading.label, table.layout.decimal, False) for heading in headings[1:]]
        return {"x": x, "y": np.array(y), "value": np.transpose(columns)}
    if table.has_header or table.numbers is not None or is_numeric(table.cells(0)[0]):
        return None
    points, values = list[float](), np.transpose(table.read(range(1, len(headings))))
    for row, cell in list(enumerate(table.cells(0)))[1:]:
        try:
            points.append(number(cell, table.layout.decimal, False))
        except InputError as error:
            raise table.fault(
                f"In column 1, {error.faults[0].problem}", error.faults[0].remedy, row
            ) from None
    return {"x": np.array(points), "y": values[0], "value": values[1:]}


def gridded(
    table: Table, columns: dict[str, Floats], values: dict[str, Floats], remedy: str
) -> dict[str, Floats]:
    """Sort rows, in any order, onto the grid of their `columns`. The `remedy` is for a grid with a hole."""
    count = len(next(iter(values.values())))
    axes, indices = zip(*(np.unique(column, return_inverse=True) for column in columns.values()), strict=True)
    shape = tuple(map(len, axes))
    places = np.ravel_multi_index(indices, shape)
    _, firsts = np.unique(places, return_index=True)
    for row in np.setdiff1d(np.arange(count), firsts).tolist():
        at = ", ".join(f"{key} = {column[row]:g}" for key, column in columns.items())
        raise table.fault(
            f"There is a second value at {at}", "Keep one of them, or choose other `columns`", row
        )
    if count < np.prod(shape):
        first = np.unravel_index(np.append(np.sort(places) != np.arange(count), True).argmax(), shape)
        at = ", ".join(f"{key} = {axis[i]:g}" for key, axis, i in zip(columns, axes, first, strict=True))
        raise table.fault(f"As a surface, it has no value at {at}", remedy)
    on_grid = {key: value[places.argsort()].reshape(shape) for key, value in values.items()}
    return dict(zip(columns, axes, strict=True)) | on_grid
