"""This module checks the `tables` of a user's model, and lays them out for the engine."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.engine.curve import equal_cells
from jounce.engine.table import CUBIC, LINEAR, Table
from jounce.errors import faults_under, refusal
from jounce.fields import Key, Quantities, Section, as_list, each, one_of, quoted
from jounce.mechanics.expressions import FUNCTIONS, Signature

_MOST_VALUES = 100_000
_LARGEST = 1e30  # Also one over the shortest step, since a spline divides by a step's cube.
ABOUT_A_FILE = ("path", "sheet", "columns", "units")


class TypedTable(Section):
    """A table is called like a function, as in `rubber(d)`. Beyond its ends it goes on in straight lines."""

    x: list[Any] | None = Key(None, "The points of its first argument, with their unit.")
    y: list[Any] | None = Key(None, "For a surface: the points of its second argument.")
    value: list[Any] | None = Key(
        None, "A value for each x. For a surface, a row for each x, with a value for each y."
    )
    interpolation: Annotated[str, one_of(("linear", "smooth"), "interpolation")] = Key(
        "linear", "`smooth` is a natural cubic spline, whose slope has no jumps."
    )
    path: str | None = Key(None, "A file in place of `x`, `y` and `value`.")
    sheet: str | int | None = Key(None, "The file's sheet or array.")
    columns: dict[str, str | int] = Key(
        {}, "The name or number of the file's column for `x`, `y` and `value`."
    )
    units: dict[str, str | int] = Key({}, "The units of `x`, `y` and `value`, where the file has none.")
    alternatives = tuple((key, "path") for key in ("x", "y", "value"))


@dataclass(frozen=True)
class Numbers:
    """These are the SI numbers under one key of a table, in the order in which they were typed."""

    values: Floats
    kind: units.Kind

    @classmethod
    def of(cls, typed: list[Any]) -> Numbers:
        """Parse a list, or a list of rows. The first unit in it gives the kind, and beside SI a number may be bare."""
        is_nested = any(isinstance(row, list) for row in typed)
        rows = list(each(enumerate(typed), lambda _, row: as_list(row)).values()) if is_nested else [typed]
        if sum(map(len, rows)) > _MOST_VALUES:
            raise refusal(f"there are more than {_MOST_VALUES:,} numbers", "Keep fewer points")
        for index, row in enumerate(rows):
            if len(row) != len(rows[0]):
                problem = f"this row has {len(row)} values, where the first has {len(rows[0])}"
                raise refusal(problem, "Give a value for each y", index)
        flat = [item for row in rows for item in row]
        first = next(filter(units.unit_of, flat), None)
        kind = units.parse_free(first)[1] if first else units.NUMBER
        bare = (item for item in flat if item not in (0, "0") and not units.unit_of(item))
        if kind.scale != 1 and (item := next(bare, None)):
            raise refusal(f"{quoted(item)} has no unit, beside {quoted(first)}", "Give each number its own")
        parse = Quantities(kind).parse
        parsed = (
            list(each(enumerate(typed), lambda _, row: parse(row)).values()) if is_nested else parse(typed)
        )
        if np.abs(parsed).max(initial=0) > _LARGEST:
            raise refusal("a number is too large to compute with", "Check its exponent")
        return cls(np.array(parsed), kind)

    def typed(self) -> Any:
        """Return them as a study holds them: in SI, and the first with its unit."""
        items = self.values.astype(object)
        if self.kind.si != units.NUMBER.si:
            items.flat[0] = f"{float(self.values.flat[0])!r} {self.kind.si}"
        return items.tolist()


def table_of(name: str, typed: TypedTable) -> tuple[Table, Signature, units.Kind]:
    """Return a table whose file, if any, has been read; with what equations know of it, and its value's kind."""
    if name.lower() in (*FUNCTIONS, "where"):
        raise refusal(f"the name '{name}' is already a function", "Choose another")
    for key in ABOUT_A_FILE:
        if getattr(typed, key):
            raise refusal(f"`{key}` is for a file, and there is no `path`", "Give each number its unit", key)
    if typed.x is None or typed.value is None:
        raise refusal(
            "a table needs `x` and `value`, or a `path`", "Write {x: [0 mm, 9 mm], value: [0 N, 5 N]}"
        )
    lists = {key: getattr(typed, key) for key in ("x", "y", "value") if getattr(typed, key) is not None}
    numbers: dict[str, Numbers] = each(lists.items(), lambda _, items: Numbers.of(items))
    dimensions, value = tuple(part.kind.dimension for part in numbers.values()), numbers.pop("value")
    orders = each(numbers.items(), lambda _, axis: _order(axis))
    with faults_under("value"):
        _check_shape(value.values.shape, numbers)
    axes = [axis.values[orders[key]] for key, axis in numbers.items()]
    degree = CUBIC if typed.interpolation == "smooth" else LINEAR
    table = Table(axes, value.values[tuple(orders.values())], degree)
    return table, Signature(name, dimensions, degree), value.kind


def _order(axis: Numbers) -> slice:
    """Return the order in which an axis rises."""
    if axis.values.ndim > 1 or len(axis.values) < 2:
        raise refusal("an axis needs a plain list of two points or more", "Write it as [0 mm, 10 mm]")
    direction = 1 if axis.values[-1] >= axis.values[0] else -1
    for index in np.flatnonzero(direction * np.diff(axis.values) < 1 / _LARGEST).tolist():
        problem = f"{units.show(axis.values[index + 1], axis.kind)} follows {units.show(axis.values[index], axis.kind)}"
        raise refusal(problem, "List the points in order, each once and with its unit", index + 1)
    equal_cells(axis.values[::direction])
    return slice(None, None, direction)


def _check_shape(shape: tuple[int, ...], axes: Mapping[str, Numbers]) -> None:
    if shape != (wanted := tuple(len(axis.values) for axis in axes.values())):
        found, needed = (" rows of ".join(map(str, sizes)) for sizes in (shape, wanted))
        remedy = (
            "Give a row for each x, with a value for each y" if "y" in axes else "Give one value for each x"
        )
        raise refusal(f"there are {found} values, where {needed} are needed", remedy)
