"""The road, damper and log readers use this module to find columns by their role and read them in SI."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import filterfalse

import numpy as np

from jounce.errors import InputError, refusal, suggestion
from jounce.readers.tables.blocks import Array
from jounce.readers.tables.headings import Heading
from jounce.readers.tables.table import Table
from jounce.units import ACCELERATION, FORCE, Kind, factor, quoted

Columns = Sequence[str | int] | Mapping[str, str | int]
Units = Sequence[str] | Mapping[str, str]

# What instruments write, and mean only of these kinds.
_SHOP_UNITS = {(FORCE, "kg"): "kgf", (ACCELERATION, "mg"): "gn*mm/m", (ACCELERATION, "gs"): "gn"}
# With such a word added to another column's name, a column only stands beside that measurement.
_DERIVED = re.compile(r"calc(ulated)?|filt(ered)?|smoothed|\w+pass|peak|max|min|command|cmd|setpoint|error")


@dataclass(frozen=True)
class Source:
    """A source is a column in a role, such as the force. Its `unit` is empty where nobody gives one."""

    role: str
    index: int
    kind: Kind
    unit: str
    name: str

    @property
    def size(self) -> Fraction:
        return size_of(self.unit, self.kind)

    def in_si(self, numbers: Array) -> Array:
        if (size := self.size) == 1:
            return numbers
        # Dividing by 1000 is exact where multiplying by 0.001 is not.
        return numbers / float(1 / size) if size.numerator == 1 else numbers * float(size)

    def __str__(self) -> str:
        return f"{self.role} in {self.unit or self.kind.si + ' (assumed)'} from {self.name}"


def by_role(
    setting: Columns | None, key: str, roles: Collection[str], *lists: Sequence[str]
) -> dict[str, str]:
    """Return a user's setting as a mapping by role. A list stands for the one of `lists` that is as long."""
    if setting is None:
        return {}
    if isinstance(setting, Mapping):
        for name, synonym in (("height", "value"), ("value", "height")):
            if name in roles and name not in setting:
                setting = {name if role == synonym else role: value for role, value in setting.items()}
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


def fits(heading: Heading, *kinds: Kind) -> bool:
    """Tell whether the column has no unit, or a unit of one of these kinds."""
    return not heading.unit or any(measures(heading.unit, kind) for kind in kinds)


def likeliest(table: Table, candidates: Iterable[int], doubt: Callable[[Heading], object]) -> list[int]:
    """Return the columns in the least doubt. A measurement goes before what is derived from it, and counts once."""
    headings = {index: table.layout.headings[index] for index in candidates}
    plain = {h.words for h in headings.values()}
    stems = {index: tuple(filterfalse(_DERIVED.fullmatch, h.words)) for index, h in headings.items()}
    ranks = {index: (doubt(h), stems[index] in plain - {h.words}) for index, h in headings.items()}
    found = [index for index in ranks if ranks[index] == min(ranks.values())]
    names, units = {headings[i].words for i in found}, {headings[i].unit for i in found} - {""}
    return found[:1] if len(names) == 1 and any(names) and len(units) == len(found) else found


def only(table: Table, what: str, candidates: Sequence[int], remedy: str) -> int:
    """Return the one candidate for a role, and refuse the file if there are several."""
    if len(candidates) > 1:
        names = [table.name_of(index) for index in candidates[:6]] + ["others"] * (len(candidates) > 6)
        raise table.fault(f"It is open whether {what} is in {', '.join(names[:-1])} or {names[-1]}", remedy)
    return candidates[0]


def size_of(unit: str, kind: Kind) -> Fraction:
    return factor(_SHOP_UNITS.get((kind, unit.lower()), unit), kind) if unit else Fraction(1)


def measures(unit: str, kind: Kind) -> bool:
    try:
        return bool(unit and size_of(unit, kind))
    except InputError:
        return False


def source(table: Table, role: str, index: int, kind: Kind, given: str | None) -> Source:
    """Return the column with its unit, which is the one `given` or else its heading's."""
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
        problem = f"There is no unit in {table.name_of(index)}, as {quoted(remark[0])} is not a known one"
        raise table.fault(problem, "Set `units`")
    return Source(role, index, kind, unit, table.name_of(index))


def in_si(table: Table, sources: Sequence[Source], *, gaps: bool = False) -> list[Array]:
    written = as_written(table, sources, gaps=gaps)
    return [column.in_si(numbers) for column, numbers in zip(sources, written, strict=True)]


def as_written(
    table: Table, sources: Sequence[Source], *, gaps: bool = False, largest: float = 1e20
) -> list[Array]:
    """Return the columns' numbers, refusing any beyond `largest` in SI. With `gaps`, a missing one is NaN."""
    written = table.read([column.index for column in sources], gaps=gaps)
    for column, numbers in zip(sources, written, strict=True):
        limit = largest / column.size
        for row in np.flatnonzero((numbers > limit) | (numbers < -limit))[:1]:
            problem = f"In {column.name}, {numbers[row]:g} is too large"
            raise table.fault(problem, "If it marks no value, fill the gap or delete the row", int(row))
    return written
