"""What the road, damper and log readers share: columns by their role, and their values in SI."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from jounce.errors import InputError, refusal, suggestion
from jounce.readers.tables.cells import is_comment, is_missing, number, split
from jounce.readers.tables.table import Array, Table
from jounce.units import ACCELERATION, FORCE, Kind, factor, quoted

Columns = Sequence[str | int] | Mapping[str, str | int]
Units = Sequence[str] | Mapping[str, str]

# What instruments write, and mean only of these kinds.
_SHOP_UNITS = {(FORCE, "kg"): "kgf", (ACCELERATION, "mg"): "gn*mm/m", (ACCELERATION, "gs"): "gn"}


@dataclass(frozen=True)
class Source:
    """A column in a role. `unit` is empty where neither the file nor the user gives one."""

    role: str
    index: int
    kind: Kind
    unit: str

    @property
    def size(self) -> Fraction:
        return size_of(self.unit, self.kind)

    def told(self, table: Table) -> str:
        return f"{self.role} in {self.unit or self.kind.si + ' (assumed)'} from {table.name_of(self.index)}"


def by_role(
    setting: Columns | None, key: str, roles: Collection[str], *lists: Sequence[str]
) -> dict[str, str]:
    """The argument `key` as a mapping. A list, or a lone value, stands for the one of `lists` that is as long."""
    if setting is None:
        return {}
    if isinstance(setting, Mapping):
        for role in setting:
            if role not in roles:
                raise refusal(f"Unknown key {quoted(str(role))}", suggestion(role, roles), key)
        return {role: str(value) for role, value in setting.items()}
    values = setting if isinstance(setting, list | tuple) else [setting]
    for listed in lists:
        if len(listed) == len(values):
            return dict(zip(listed, map(str, values), strict=True))
    forms = " or ".join(f"[{', '.join(listed)}]" for listed in lists)
    problem = f"The list has {len(values)} {'entry' if len(values) == 1 else 'entries'}"
    raise refusal(problem, f"Give {forms}, or a mapping with keys from: {', '.join(roles)}", key)


def named_columns(table: Table, names: Mapping[str, str | int]) -> dict[str, int]:
    try:
        found = {role: table.find(name) for role, name in names.items()}
    except InputError as error:
        raise error.under("columns") from None
    if len(set(found.values())) < len(found):
        raise refusal("The same column is given twice", "Name different columns", "columns")
    return found


def open_choice(table: Table, what: str, candidates: Sequence[int], remedy: str) -> InputError:
    names = [table.name_of(index) for index in candidates[:6]] + ["others"] * (len(candidates) > 6)
    return table.fault(f"It is open whether {what} is in {', '.join(names[:-1])} or {names[-1]}", remedy)


def size_of(unit: str, kind: Kind) -> Fraction:
    return factor(_SHOP_UNITS.get((kind, unit.lower()), unit), kind) if unit else Fraction(1)


def measures(unit: str, kind: Kind) -> bool:
    try:
        return bool(unit and size_of(unit, kind))
    except InputError:
        return False


def source(table: Table, role: str, index: int, kind: Kind, given: str | None) -> Source:
    """The column with its unit: the one `given`, or else its heading's."""
    heading = table.layout.headings[index]
    unit = heading.unit if given is None else given
    try:
        size_of(unit, kind)
    except InputError as error:
        if given is not None:
            raise error.under("units") from None
        problem = f"In {table.name_of(index)}, {error.faults[0].problem}"
        raise table.fault(problem, f"Set `units` if this is the {kind.name}, or else `columns`") from None
    if not unit and (remark := re.search(r"\([^()+]+\)", heading.label)):
        problem = f"In {table.name_of(index)}, {quoted(remark[0])} is not a known unit"
        raise table.fault(problem, "Set `units`")
    return Source(role, index, kind, unit)


def texts(table: Table, column: int) -> list[str]:
    """A column's cells as they are written, one for each of the table's rows."""
    lines = (line for line in table.text[table.layout.start :].split("\n") if not is_comment(line))
    rows = filter(None, (split(line, table.layout.separator) for line in lines))
    return [cells[column] if column < len(cells) else "" for cells in rows]


def scaled(numbers: Array, size: Fraction) -> Array:
    if size == 1:
        return numbers
    # Dividing by 1000 is exact where multiplying by 0.001 is not.
    return numbers / float(1 / size) if size.numerator == 1 else numbers * float(size)


def in_si(table: Table, sources: Sequence[Source], *, gaps: bool = False) -> list[Array]:
    written = as_written(table, sources, gaps=gaps)
    return [scaled(numbers, column.size) for column, numbers in zip(sources, written, strict=True)]


def as_written(
    table: Table, sources: Sequence[Source], *, gaps: bool = False, largest: float = 1e20
) -> list[Array]:
    """The columns' numbers. With `gaps`, a missing one is NaN instead of a fault. `largest` is in SI."""
    try:
        written = table.read([column.index for column in sources])
    except InputError as error:
        if not gaps or "missing" not in error.faults[0].problem:
            raise
        written = [_with_gaps(table, column.index) for column in sources]
    for column, numbers in zip(sources, written, strict=True):
        limit = largest / column.size
        for row in np.flatnonzero((numbers > limit) | (numbers < -limit))[:1]:
            problem = f"In {table.name_of(column.index)}, {numbers[row]:g} is too large"
            raise table.fault(
                problem, "If it marks a missing value, fill the gap or delete the row", int(row)
            )
    return written


def _with_gaps(table: Table, column: int) -> Array:
    values, is_whole = [], column in table.layout.whole
    for row, cell in enumerate(texts(table, column)):
        try:
            values.append(np.nan if is_missing(cell) else number(cell, table.layout.decimal, is_whole))
        except InputError as error:
            (fault,) = error.faults
            raise table.fault(f"In {table.name_of(column)}, {fault.problem}", fault.remedy, row) from None
    return np.array(values, dtype=np.float64)
