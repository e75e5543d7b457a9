"""This module reads an aero map: a row for each pair of ride heights, or a matrix of downforce areas."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from jounce.errors import faults_under
from jounce.readers.tables.blocks import Array
from jounce.readers.tables.grids import gridded, matrix
from jounce.readers.tables.roles import (
    Columns,
    Source,
    Units,
    by_role,
    fits,
    in_si,
    named_columns,
    only,
    size_of,
    source,
)
from jounce.readers.tables.table import Table, read_table
from jounce.units import AREA, FRACTION, LENGTH

_AREA, _SHARE = "downforce_area", "front_share"
_AS_A_GRID = "Give a row for every pair of heights; or a matrix, with the rear heights just above its values"
_HEIGHT = "(ride)?(height|rh|h)"
# What a heading's words spell, run together.
_NAMES = {
    "front_height": f"(front|f){_HEIGHT}|{_HEIGHT}(front|f)|front",
    "rear_height": f"(rear|r){_HEIGHT}|{_HEIGHT}(rear|r)|rear",
    "height": _HEIGHT,
    _AREA: "(downforce)?area|c[lz]a|sc[lz]",
    _SHARE: "(aero)?(front)?(aero)?(share|balance|bal)(front)?",
}


@dataclass(frozen=True, eq=False)
class Map:
    """`numbers` has each axis, and the values on their grid, in SI."""

    numbers: Mapping[str, Array]
    description: str


def read_map(
    path: Path,
    *,
    axes: Sequence[str],
    highest: float,
    columns: Columns | None = None,
    units: Units | None = None,
    sheet: object = None,
) -> Map:
    """Read a map over these `axes`. A height beyond `highest` is taken to have lost its unit."""
    table = read_table(path, what="aero map", sheet=sheet)
    kinds = dict.fromkeys(axes, LENGTH) | {_AREA: AREA} | ({_SHARE: FRACTION} if len(axes) > 1 else {})
    orders = [*axes, _AREA], list(kinds)
    given, given_units = (by_role(s, k, kinds, *orders) for k, s in (("columns", columns), ("units", units)))
    if not given and len(axes) > 1 and (found := matrix(table)):
        with faults_under("units"):
            sizes = [float(size_of(given_units.get(key, ""), kinds[key])) for key in orders[0]]
        numbers = {key: part * size for key, part, size in zip(orders[0], found.values(), sizes, strict=True)}
        told: Sequence[object] = ["front heights down the first column", "rear heights along the first row"]
    else:
        chosen = _columns(table, named_columns(table, given), list(kinds), len(axes) + 1)
        told = sources = [
            source(table, key, at, kinds[key], given_units.get(key)) for key, at in chosen.items()
        ]
        numbers = _on_grid(table, sources, axes)
    for key in axes:
        if (most := np.abs(numbers[key]).max()) > highest:
            remedy = f"Give its unit, as in `units: {{{', '.join(f'{axis}: mm' for axis in axes)}}}`"
            raise table.fault(f"The {key} reaches {most:g} m", remedy)
    if _SHARE in numbers and (most := numbers[_SHARE].max()) > 1:
        raise table.fault(
            f"The {_SHARE} reaches {most:g}", f"Give its unit, as in `units: {{{_SHARE}: '%'}}`"
        )
    if (numbers[_AREA] < 0).all():
        remedy = (
            "Downforce is positive here, unlike a lift coefficient: change the signs. Type in a map of lift"
        )
        raise table.fault("Every area is negative", remedy)
    told = [*told, *["no front share"] * (_SHARE in kinds.keys() - numbers.keys())]
    return Map(numbers, table.told(" by ".join(str(len(numbers[key])) for key in axes) + " heights", told))


def _columns(table: Table, given: Mapping[str, int], keys: Sequence[str], needed: int) -> dict[str, int]:
    """Find each key's column by its heading, or by its place if there are none. The first few are `needed`."""
    headings, found = table.layout.headings, dict[str, int]()
    remedy = f"Name them, as in `columns: {{{', '.join(f'{key}: {n + 1}' for n, key in enumerate(keys))}}}`"
    if not (given or table.has_header) and needed <= len(table.in_order) <= len(keys):
        return dict(zip(keys, table.in_order, strict=False))
    free = [index for index in range(len(headings)) if index not in given.values()]
    for key in keys:
        named = [index for index in free if re.fullmatch(_NAMES[key], "".join(headings[index].words))]
        if key == _SHARE:  # A column called `front` may be either.
            named += [i for i in free if headings[i].words == ("front",) and headings[i].unit == "%"]
        elif key != _AREA:
            named = [index for index in named if fits(headings[index], LENGTH)]
        if key in given or named:
            found[key] = given[key] if key in given else only(table, key, named, remedy)
        elif key in keys[:needed]:
            raise table.fault(f"No column is named as the {key}", remedy)
    return found


def _on_grid(table: Table, sources: Sequence[Source], axes: Sequence[str]) -> dict[str, Array]:
    read = dict(zip((column.role for column in sources), in_si(table, sources), strict=True))
    heights = {key: read.pop(key) for key in axes}
    return gridded(table, heights, read, _AS_A_GRID)
