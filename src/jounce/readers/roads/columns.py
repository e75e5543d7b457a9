"""This module finds the columns of a table that hold a road profile, and their units."""

import re
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Literal

from jounce.errors import refusal
from jounce.readers.tables import roles
from jounce.readers.tables.headings import Heading
from jounce.readers.tables.roles import Columns, Source, Units, by_role, fits, measures
from jounce.readers.tables.table import Table
from jounce.units import DISTANCE, LENGTH, TIME, is_unit, quoted

Axis = Literal["distance", "time"]

KINDS = {"distance": DISTANCE, "time": TIME, "height": LENGTH, "left": LENGTH, "right": LENGTH}
AXES = ("distance", "time")
SIDES = {
    "left": {"left", "l", "lt", "lh", "lhs", "lwp", "lelev", "zl", "links"},
    "right": {"right", "r", "rt", "rh", "rhs", "rwp", "relev", "zr", "rechts"},
}
# Words that name a role, then words that only hint at one. A single letter counts as the first word only.
_NAMES = (
    {
        "distance": "distance dist station stationing chainage odometer",
        "time": "time timestamp seconds",
        "height": "height heights elevation elevations elev z lelev relev zl zr",
    },
    {
        "distance": "x s u position pos length",
        "time": "t",
        "height": "h y profile road level altitude vertical displacement left right lwp rwp links rechts",
    },
)
_LENGTH_UNIT = r"(?:mm|cm|km|ft|feet|foot|inch|inches|miles?|(?:milli|centi|kilo)met(?:er|re)s?)"
_UNIT_IN_LABEL = re.compile(rf"\(.+\)|(?<![a-z]){_LENGTH_UNIT}(?![a-z])", re.IGNORECASE)
# After a number (`every 25 mm`) or before one (`km 12`), a unit says nothing of the columns.
# In capitals, `(IN)` is Indiana unless it follows a word for what was measured.
_UNIT_IN_TITLE = re.compile(
    rf"(?im)(?<![a-z\d])(?<!\d ){_LENGTH_UNIT}(?![a-z/]| \d)|\bunits?\W+in\W*$|\[in\]|(?-i:\([Ii]n\))"
    r"|\b(?:height|elev|profile|dist|data|value|unit|z\b)\w* *\(in\)"
)
_COUNTERS = {"no", "nr", "number", "index", "sample", "point", "id"}
ALONG = "distance or time"  # The role of a list's first entry, until its column shows which.
_SET_COLUMNS = (
    "Set `columns` to names or numbers: `{distance: 1, height: 2}`, `{distance: 1, left: 2, right: 3}`, "
    "or with `spacing` the heights alone"
)


def choose_columns(table: Table, columns: Columns | None, units: Units | None, spaced: bool) -> list[Source]:
    """Return the distance or time column, if there is one, and then the height, or left and right."""
    given_units = by_track(units, "units")
    chosen = roles.named_columns(table, by_track(columns, "columns"))
    if not _heights(chosen) or not (spaced or chosen.keys() - _heights(chosen)):
        chosen = _completed(table, chosen, spaced)
    if ALONG in chosen:
        index = chosen.pop(ALONG)
        chosen[_axis(table.layout.headings[index], given_units)] = index
    read = [role for role in KINDS if role in chosen]
    if read[0] in AXES and ALONG in given_units:
        given_units[read[0]] = given_units.pop(ALONG)
    if "left" in read and "height" in given_units:
        given_units |= dict.fromkeys(SIDES, given_units.pop("height"))
    for role in given_units.keys() - set(read):
        raise refusal(f"A unit is given for {role}, but no column is read as that", "Remove it", "units")
    sources = [roles.source(table, role, chosen[role], KINDS[role], given_units.get(role)) for role in read]
    for column in sources:
        if not column.unit:
            _check_si(table, column, [other for other in sources if other.role not in given_units])
    return sources


def _heights(chosen: Mapping[str, int]) -> set[str]:
    return chosen.keys() & {"height", *SIDES}


def sides_among(headings: Sequence[Heading], candidates: list[int]) -> dict[str, int]:
    """Return the left and the right column if the headings name one of each."""
    found = {side: [i for i in candidates if names & {*headings[i].words}] for side, names in SIDES.items()}
    is_pair = len(found["left"]) == len(found["right"]) == 1 and found["left"] != found["right"]
    return {side: indices[0] for side, indices in found.items() if is_pair}


def by_track(setting: Columns | None, key: str) -> dict[str, str]:
    """Return a road's `columns` or `units` as a mapping by role."""
    given = by_role(setting, key, KINDS, ["height"], [ALONG, "height"], [ALONG, *SIDES])
    if "distance" in given and "time" in given:
        raise refusal("Both distance and time are given", "Keep one of them", key)
    if (sides := given.keys() & SIDES.keys()) and (len(sides) == 1 or "height" in given):
        raise refusal("The tracks are not a pair", "Give `height`, or both `left` and `right`", key)
    return given


def role_of(heading: Heading) -> tuple[int, str]:
    """Return how sure the heading is of its role (0 is the surest), and "distance", "time", "height" or ""."""
    words = [word for index, word in enumerate(heading.words) if len(word) > 1 or index == 0 or word in "xz"]
    for doubt, names in enumerate(_NAMES):
        # A profiler puts the road's name, which may hold any word, before the column's.
        found = [role for word in words for role, known in names.items() if word in known.split()]
        if found:
            return doubt, found[-1] if doubt == 0 else min(found, key=list(names).index)
    return len(_NAMES), "time" if measures(heading.unit, TIME) else ""


def _axis(heading: Heading, given_units: dict[str, str]) -> Axis:
    if "time" in given_units or "distance" in given_units:
        return "time" if "time" in given_units else "distance"
    if unit := given_units.get(ALONG, heading.unit):
        return "time" if measures(unit, TIME) else "distance"
    return "time" if role_of(heading)[1] == "time" else "distance"


def paired(table: Table) -> dict[int, int]:
    """Map each track's column to that of its distance, where each track has a distance of its own."""
    headings = table.layout.headings
    axes = _named(table, {"distance"}, ())
    tracks = [index for index in table.layout.candidates if index not in axes]
    if (ways := sides_among(headings, axes)) and (sides := sides_among(headings, tracks)):
        return {sides[side]: ways[side] for side in SIDES}
    if (
        len(axes) < 2
        or axes[1] > axes[0] + 2 + (axes[0] + 2 not in tracks)
        or not {i + 1 for i in axes} <= {*tracks}
    ):
        return {}
    is_sure = role_of(headings[axes[0]])[0] == 0 or len({headings[i].words[0] for i in axes}) == 1
    # A row above the header may name the tracks.
    is_swapped = re.match(r"\W*right\W+left\W*$", table.layout.notes.lower().rpartition("\n")[2])
    return {index + 1: index for index in axes[:: -1 if is_swapped else 1] if is_sure}


def _named(table: Table, wanted: set[str], taken: Collection[int]) -> list[int]:
    """Return the columns whose headings are surest of one of these roles."""
    headings, kinds = table.layout.headings, [KINDS[role] for role in wanted]
    found = [index for index, h in enumerate(headings) if role_of(h)[1] in wanted and index not in taken]
    # A column of text is no rival: a date beside a distance, or the road's name beside its height.
    numeric = [index for index in found if index in table.layout.candidates]
    found = numeric or [index for index in found if role_of(headings[index])[0] == 0]
    # One in another kind of unit stays only to be refused, where no column is better.
    others = (headings[i] for i in table.layout.numeric if i not in taken and not role_of(headings[i])[1])
    is_replaced = any(heading.unit and fits(heading, *kinds) for heading in others)
    found = [index for index in found if fits(headings[index], *kinds)] or ([] if is_replaced else found)
    return roles.likeliest(table, found, lambda heading: role_of(heading)[0])


def _completed(table: Table, given: dict[str, int], spaced: bool) -> dict[str, int]:
    """Fill in the columns that the user did not name: by their headings, or else by their order."""
    layout, chosen, pairs = table.layout, dict(given), paired(table)
    if not _heights(chosen):
        found = list(pairs) or _named(table, {"height"}, chosen.values())
        in_order = dict(zip(SIDES, pairs, strict=True)) if len(pairs) == 2 else {}
        chosen |= (sides := sides_among(layout.headings, found) or in_order)
        # Of several columns that only hint at a height, their order may yet tell.
        if found and not sides and (pairs or len(found) == 1 or role_of(layout.headings[found[0]])[0] == 0):
            chosen["height"] = roles.only(table, "the height", found, _SET_COLUMNS)
    if not chosen.keys() - _heights(chosen):
        own = [pairs[index] for index in chosen.values() if index in pairs]
        if found := own[:1] or _named(table, set(AXES), chosen.values()):
            chosen[ALONG] = roles.only(table, f"the {ALONG}", found, _SET_COLUMNS)

    if not given and {("x",), ("y",), ("z",)} <= {heading.words for heading in layout.headings}:
        problem = "The columns x, y and z may be a map's coordinates, where x is not the distance driven"
        raise table.fault(problem, "If it is, set `columns: [x, z]`")
    unread = (index for index in layout.candidates if index not in chosen.values())
    free = [index for index in unread if index in table.in_order or layout.headings[index].unit]
    if not _heights(chosen) and (sides := sides_among(layout.headings, free)):
        chosen, free = chosen | sides, [index for index in free if index not in sides.values()]
    for index, cell in layout.first_cells.items():
        if not given and index - 1 in free and not layout.headings[index].label and is_unit(cell):
            raise table.fault(f"Column {index + 1} holds a unit, {quoted(cell)}", "Set `columns` and `units`")
    # `spacing` replaces the distance only where no column is left that could be one.
    heights_alone = spaced and len(free) <= (0 if chosen else 1)
    needs_along = not heights_alone and not chosen.keys() - _heights(chosen)
    missing = [ALONG] * needs_along + ["height"] * (not _heights(chosen))
    if len(free) > len(missing) > 0:
        fitting = (index for index in free if fits(layout.headings[index], LENGTH, TIME))
        likely = [index for index in fitting if not _COUNTERS & set(layout.headings[index].words)]
        if len(likely) != len(missing):
            roles.only(table, f"the {missing[-1]}", free, _SET_COLUMNS)
        free = likely
    if len(free) < len(missing):
        if needs_along:
            there = "are two tracks" if "left" in chosen else "is one column of numbers"
            problem = f"There {there}, and nothing says how far apart the points are"
            raise table.fault(problem, "Set `spacing`, such as `spacing: 0.25 m`")
        raise table.fault("There is no column of heights", "Add one, or name it in `columns`")
    return chosen | dict(zip(missing, free, strict=False))


def _check_si(table: Table, bare: Source, stated: Sequence[Source]) -> None:
    """Refuse a column with no unit where the rest of the file suggests that it is not in SI."""
    if keyword := table.layout.unit_keyword:
        problem = f"There is no unit in {bare.name}, as {keyword} is missing"
        raise table.fault(problem, "Set `units`, such as `units: [m, mm]` for the distance and the height")
    remarks = _UNIT_IN_LABEL.findall(table.layout.headings[bare.index].label)
    remarks += _UNIT_IN_TITLE.findall(table.layout.notes) if bare.kind != TIME else ()
    # Meters go with a distance in kilometers, and with a height in any metric unit.
    usual = {Fraction(1, 10**power) for power in range(7)} if bare.role in AXES else {1, 1000}
    remarks += [c.unit for c in stated if TIME not in (bare.kind, c.kind) and c.size not in usual]
    for remark in remarks:
        key = bare.role if bare.role in AXES else "height"
        problem = f"No unit is given for {bare.name}, but the file mentions {quoted(remark)}"
        raise table.fault(problem, f"Set `units`, such as `units: {{{key}: {bare.kind.display}}}`")
