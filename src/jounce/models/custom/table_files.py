"""This module reads the tables that a model gives by `path`, and puts their numbers in the file's place."""

from __future__ import annotations

import functools
import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jounce import units
from jounce.errors import InputError, faults_under, refusal
from jounce.fields import each, named
from jounce.models.custom.tables import ABOUT_A_FILE, Numbers, TypedTable

if TYPE_CHECKING:
    from jounce.readers.tables.table import Table

_KEYS = ("x", "y", "value")
_LARGEST = 2 * 10**7  # bytes


def paths_of(definition: Any) -> dict[str, str]:
    """Return the path of each table that has one, from a model as it was typed."""
    tables = definition.get("tables") if isinstance(definition, dict) else None
    entries = tables.items() if isinstance(tables, dict) else ()
    return {n: t["path"] for n, t in entries if isinstance(t, dict) and isinstance(t.get("path"), str)}


def with_tables_read(definition: dict[str, Any], locate: Callable[[str], Path] = Path) -> dict[str, Any]:
    """Return a model with numbers in place of its tables' files, which `locate` finds."""
    if not (paths := paths_of(definition)):
        return definition
    with faults_under("tables"):
        tables = each(paths.items(), lambda name, _: read(definition["tables"][name], locate))
    return definition | {"tables": definition["tables"] | tables}


def read(keys: dict[str, Any], locate: Callable[[str], Path]) -> dict[str, Any]:
    """Return the keys that give a file's table without the file."""
    from jounce.readers.text import read_bytes

    typed = TypedTable.parse(keys)
    with faults_under("path"):
        path = locate(keys["path"])
        if not path.is_file():
            raise refusal(
                f"there is no file {str(path)!r}", "Give its path relative to the file that names it"
            )
    choices = json.dumps([typed.sheet, typed.columns, typed.units])
    numbers = _numbers(path, read_bytes(path, _LARGEST, "table"), choices)
    kept = {key: item for key, item in keys.items() if key not in ABOUT_A_FILE}
    return kept | {key: part.typed() for key, part in numbers.items()}


@functools.lru_cache(maxsize=16)
def _numbers(path: Path, data: bytes, choices: str) -> dict[str, Numbers]:
    """Parse a file only once, because a sweep rebuilds its study many times."""
    from jounce.readers.tables.grids import gridded, matrix
    from jounce.readers.tables.table import read_table

    sheet, chosen, given = json.loads(choices)
    table = read_table(path, what="table", sheet=sheet, data=data)
    with faults_under("columns"):
        columns = named(chosen, dict.fromkeys(_KEYS, table.find), "key")
    if columns or not (found := matrix(table)):
        columns = _columns(table, columns)
        points = dict(zip(columns, table.read(list(columns.values())), strict=True))
        values = {"value": points.pop("value")}
        remedy = "Give one for each x and y; or for a curve, choose `columns: {x: ..., value: ...}`"
        found = gridded(table, points, values, remedy)
    stated = {key: table.layout.headings[column].unit for key, column in columns.items()}
    with faults_under("units"):
        kinds = named(given, dict.fromkeys(found, _unit), "key")
    for key in found.keys() - kinds.keys():
        try:
            kinds[key] = _unit(stated.get(key) or "1")
        except InputError as error:
            problem = f"In the heading of {table.name_of(columns[key])}, {error.faults[0].problem}"
            raise table.fault(problem, f"Give its unit as `units: {{{key}: ...}}`") from None
    return {key: Numbers(values * kinds[key][0], kinds[key][1]) for key, values in found.items()}


def _unit(unit: object) -> tuple[float, units.Kind]:
    kind = units.kind_of(str(unit))
    return float(units.factor(str(unit), kind)), kind


def _columns(table: Table, chosen: dict[str, int]) -> dict[str, int]:
    """Without a choice, two columns are x and the value, and three are x, y and the value."""
    present = table.in_order
    if not chosen and len(present) in (2, 3):
        return dict(zip(_KEYS if len(present) == 3 else _KEYS[::2], present, strict=True))
    if not {"x", "value"} <= chosen.keys() or len(set(chosen.values())) < len(chosen):
        problem = f"the table needs a column for `x` and another for `value`, of the file's {len(present)}"
        raise refusal(
            problem,
            "Name them, as in {x: travel, value: force}. A grid needs its y in the row just above its values",
            "columns",
        )
    return {key: chosen[key] for key in _KEYS if key in chosen}
