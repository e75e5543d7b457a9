"""This module finds the columns that hold a damper's curve, their units, and what the file says of their signs."""

import re
from dataclasses import dataclass
from functools import partial

from jounce.errors import refusal
from jounce.readers.tables import roles
from jounce.readers.tables.clock import stated_rate, time_column
from jounce.readers.tables.headings import Heading
from jounce.readers.tables.roles import Columns, Source, Units, by_role, fits, measures
from jounce.readers.tables.table import Table
from jounce.units import FORCE, LENGTH, VELOCITY, quoted

ROLES = ("velocity", "force", "bump", "rebound", "time", "displacement")
UNIT_ROLES = ("velocity", "force", "time", "displacement")
OPPOSITE = {"bump": "rebound", "rebound": "bump"}

_KINDS = {"velocity": VELOCITY, "force": FORCE, "displacement": LENGTH}
_QUANTITIES = {
    "velocity": "velocity vel speed geschwindigkeit v",
    "force": "force load kraft f",
    "displacement": "displacement disp position pos travel stroke weg pot lvdt x",
}
_DIRECTIONS = {
    "bump": "bump compression compress comp jounce bound druck druckstufe",
    "rebound": "rebound reb extension ext tension droop zug zugstufe",
}
_UNIT_REMARK = re.compile(r"\b(?:lbs?f?|pounds?|kgf|kN|daN|[mc]m/s(?:ec)?|in/s(?:ec)?|ips)\b", re.IGNORECASE)
# A plus is a sign in `(+)`, `+ve`, `+ = bump`, `bump: +` and `+ bump`, but not in a setting such as `bump +2`.
_POSITIVE = r"positiv|\(\+\)|\+ ?(?:ve\b|[=:]|is\b)|^\W*\+ ?[a-z]+\W*$|[a-z=:] ?\+\W*$"
_NEGATIVE = r"negativ|-ve\b|\(-\)"
_SET_COLUMNS = (
    "Set `columns` to names or numbers: `{velocity: 1, force: 2}`, `{velocity: 1, bump: 2, rebound: 3}` "
    "or `{time: 1, displacement: 2, force: 3}`"
)


@dataclass(frozen=True)
class Chosen:
    """The chosen columns form pairs of a motion and a force: one pair, or one for bump and one for rebound."""

    pairs: tuple[tuple[Source, Source], ...]
    is_timed: bool = False  # by the column `time`, or else by a stated sample rate
    time: int | None = None
    time_unit: str | None = None
    labels: int | None = None  # A column that names each row's direction.


def direction_of(text: str) -> str:
    """Return bump or rebound if the text names just one of them."""
    words = set(re.findall(r"[a-z]+", text.lower()))
    found = [direction for direction, names in _DIRECTIONS.items() if words & set(names.split())]
    return found[0] if len(found) == 1 else ""


def direction_in(cell: str) -> str:
    """Return the direction in a cell of a column of directions, where a letter will do."""
    return {"c": "bump", "b": "bump", "r": "rebound"}.get(cell.lower()) or direction_of(cell)


def choose_columns(table: Table, columns: Columns | None, units: Units | None) -> Chosen:
    given_units = by_role(units, "units", UNIT_ROLES, ROLES[:2])
    given = roles.named_columns(table, by_role(columns, "columns", ROLES, ROLES[:2]))
    if "force" in given and given.keys() & OPPOSITE:
        raise refusal("`force` is given beside a column for one direction", _SET_COLUMNS, "columns")
    time = time_column(table, given)
    found, is_timed = _by_quantity(table, given, time), time is not None or bool(stated_rate(table))

    def pick(role: str, candidates: list[int]) -> Source:
        quantity = "force" if role in OPPOSITE else role
        if role not in given and not candidates:
            other = ", or as a displacement" * (role == "velocity")
            raise table.fault(f"No column of numbers is named as the {role}{other}", _SET_COLUMNS)
        what = f"the {role}{' force' * (role in OPPOSITE)}"
        doubt = partial(_doubt, quantity)
        likely = [given[role]] if role in given else roles.likeliest(table, candidates, doubt)
        index = roles.only(table, what, likely, _SET_COLUMNS)
        return roles.source(table, role, index, _KINDS[quantity], given_units.get(quantity))

    # Beside a stroke with a unit, a bare `Motor Speed` or `V` is something else.
    headings = table.layout.headings
    has_stroke = is_timed and any(measures(headings[i].unit, LENGTH) for i in found["displacement"])
    speeds = [i for i in found["velocity"] if headings[i].unit or not has_stroke or "velocity" in given_units]
    has_velocity = any(fits(headings[index], VELOCITY) for index in speeds)
    sides = [direction_of(" ".join(heading.words)) for heading in headings]
    is_sided = {sides[i] for i in found["force"]} >= {*OPPOSITE} or given.keys() & OPPOSITE
    if is_sided and "force" not in given:
        pairs = []
        for force in [pick(side, [i for i in found["force"] if sides[i] == side]) for side in OPPOSITE]:
            # Each direction may have its own speeds: those named after it, or else the nearest to its left.
            named = [i for i in found["velocity"] if sides[i] == force.role]
            nearest = [i for i in named or found["velocity"] if i < force.index][-1:]
            # Of several named ones, each belongs to a setting only if the force was picked among those.
            named = nearest if force.role in given and nearest else named
            pairs.append((pick("velocity", named or nearest or found["velocity"]), force))
        chosen = Chosen(tuple(pairs))
    elif "velocity" in given or not ("displacement" in given or (found["displacement"] and not has_velocity)):
        pair = (pick("velocity", found["velocity"]), pick("force", found["force"]))
        chosen = Chosen((pair,), is_timed, labels=_labels(table))
    elif not is_timed:
        raise table.fault("There is a displacement, but neither a time nor a velocity", _SET_COLUMNS)
    else:
        pair = (pick("displacement", found["displacement"]), pick("force", found["force"]))
        chosen = Chosen((pair,), is_timed, time, given_units.get("time"))
    _check_units(table, chosen, given_units)
    return chosen


def _doubt(quantity: str, heading: Heading) -> tuple[bool, bool]:
    """Rank a heading, so that a unit of another kind or a one-letter name counts only if nothing is better."""
    names = {word for word in _QUANTITIES[quantity].split() if len(word) > 1}
    return not fits(heading, _KINDS[quantity]), not (heading.unit or names & {*heading.words})


def _labels(table: Table) -> int | None:
    """Find the column that names the rows' directions. A remark, or a valve named B, does not name both."""
    texts = table.layout.first_cells
    return next((i for i in texts if {*map(direction_in, set(table.cells(i)))} >= {*OPPOSITE}), None)


def _by_quantity(table: Table, given: dict[str, int], time: int | None) -> dict[str, list[int]]:
    """Find the columns that may hold each quantity, by their headings or else by their order."""
    layout = table.layout
    free = [index for index in layout.candidates if index != time and index not in given.values()]
    quantities = {index: quantity_of(table.layout.headings[index]) for index in free}
    found = {name: [index for index in free if quantities[index] == name] for name in _KINDS}
    there = {*given, *filter(found.get, found)}
    missing = ["velocity"] * (not there & {"velocity", "displacement"})
    missing += ["force"] * (not there & {"force", *OPPOSITE})
    unknown = [i for i in free if i in table.in_order and not (quantities[i] or layout.headings[i].unit)]
    if time is None and len(unknown) == len(missing):
        found |= {name: [index] for name, index in zip(missing, unknown, strict=True)}
    return found


def quantity_of(heading: Heading) -> str:
    if heading.unit.lower() in ("rpm", "hz"):
        return "crank speed"
    by_unit = (name for name, kind in _KINDS.items() if measures(heading.unit, kind))
    by_word = (name for name, words in _QUANTITIES.items() if set(heading.words) & set(words.split()))
    return next(by_unit, "") or next(by_word, "force" if direction_of(" ".join(heading.words)) else "")


def _check_units(table: Table, chosen: Chosen, given: dict[str, str]) -> None:
    sources = [column for pair in chosen.pairs for column in pair]
    read = {"force", sources[0].role, *(["time"] if sources[0].role == "displacement" else [])}
    for role in sorted(given.keys() - read):
        raise refusal(f"A unit is given for the {role}, but no column is read as that", "Remove it", "units")
    mentions = " ".join([table.layout.notes, *(heading.label for heading in table.layout.headings)])
    remark = _UNIT_REMARK.search(mentions.replace("_", " "))
    others = [remark[0]] if remark else [s.unit for s in sources if s.size != 1]
    for column in sources:
        if not column.unit and others:
            doubt = f"{quoted(others[0])} elsewhere suggests that it may not be SI"
            problem = f"There is no unit in {column.name}, and {doubt}"
            raise table.fault(problem, "Set `units`, such as `units: {velocity: in/s, force: lbf}`")


def stated_signs(table: Table, motion: Source, force: Source) -> dict[str, str]:
    """Return the direction in which the file says that its "motion" or its "force" is positive."""
    headings, stated = table.layout.headings, {}
    places = (("", table.layout.notes), ("force", headings[force.index].label))
    for subject, text in (*places, ("motion", headings[motion.index].label)):
        for clause in re.split(r"[,;\n]|\. | and | / ", text.lower().replace("_", " ")):
            is_positive, is_negative = (re.search(sign, clause) for sign in (_POSITIVE, _NEGATIVE))
            # A heading such as `compression velocity` needs no word for its sign.
            is_told = bool(is_positive) != bool(is_negative) or (subject and not is_negative)
            if is_told and (direction := direction_of(clause)):
                about = subject or ("force" if "force" in clause and "velo" not in clause else "motion")
                stated[about] = OPPOSITE[direction] if is_negative else direction
    return stated
