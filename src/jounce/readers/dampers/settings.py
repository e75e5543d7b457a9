"""This module finds the column or the sheet that holds each of a damper's settings, by the click in its name."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jounce.readers.dampers.columns import OPPOSITE, direction_in, direction_of, quantity_of
from jounce.readers.tables import workbook
from jounce.readers.tables.table import DATA_FILE_LIMIT, Table, read_table
from jounce.readers.text import file_fault, read_bytes
from jounce.units import quoted

# A minus is a sign only where it joins nothing, as it does in `click-3` and `2-4`.
_NUMBER = re.compile(r"(?:(?<![\w.])-)?\d+(?:[.,]\d+)?")
_ONE_BY_ONE = "Name each by its click, or list them: `settings: {0: {path: FILE, %s}, 6: ...}`"
_BY_COLUMN = _ONE_BY_ONE % "columns: [1, 2]"


def find_settings(path: Path, sheet: object = None) -> dict[float, dict[str, Any]]:
    """Return, for each click, the `sheet` and the `columns` with which `read_damper` reads it."""
    data = read_bytes(path, DATA_FILE_LIMIT, "damper file")
    names = workbook.sheet_names(data) if sheet is None else []
    if len(numbered := [name for name in names if _NUMBER.search(name)]) > 1:
        remedy = _ONE_BY_ONE % "sheet: NAME"
        if all(re.fullmatch(r"(?i)(sheet|tabelle|feuil|hoja|foglio|blad) ?\d+", name) for name in numbered):
            numbered = []
        sheets = dict[float, dict[str, Any]]()
        for name, click in _clicks(path, dict(zip(numbered, numbered, strict=True)), remedy).items():
            if click in sheets:
                raise file_fault(path, f"Two sheets are named for click {click:g}", remedy)
            sheets[click] = {"sheet": name}
        if sheets:
            return sheets
    table = read_table(path, what="damper file", sheet=sheet, data=data)
    return {click: {"sheet": sheet, "columns": columns} for click, columns in _by_column(table).items()}


def _by_column(table: Table) -> dict[float, dict[str, int]]:
    headings, columns = table.layout.headings, table.layout.candidates
    motions = [i for i in columns if quantity_of(headings[i]) in ("velocity", "displacement")]
    speeds = [i for i in motions if quantity_of(headings[i]) == "velocity"] or list(motions or columns)[:1]
    labels = {
        i: headings[i].label.replace(headings[i].unit or "\0", " ")
        for i in columns
        if i not in motions + speeds
    }
    for index in (i for i in labels if quantity_of(headings[i]) == "force" and not _NUMBER.search(labels[i])):
        raise table.fault(f"There is no click in the name of {table.name_of(index)}", _BY_COLUMN)
    numbered = {index: label for index, label in labels.items() if _NUMBER.search(label)}
    sides = {
        i: direction_of(" ".join(headings[i].words)) or direction_in(re.sub(r"[\W\d_]", "", label))
        for i, label in numbered.items()
    }
    is_sided, found = set(sides.values()) == set(OPPOSITE), dict[float, dict[str, int]]()
    for index, click in _clicks(Path(table.file), numbered, _BY_COLUMN).items():
        speed = max((i for i in speeds if i < index), default=speeds[0]) + 1
        own, role = found.setdefault(click, {"velocity": speed}), sides[index] if is_sided else "force"
        if role in own:
            both = f"{table.name_of(list(own.values())[-1] - 1)} and {table.name_of(index)}"
            raise table.fault(f"Click {click:g} has {both}, which do not make one curve", _BY_COLUMN)
        own[role] = index + 1
        if own["velocity"] != speed:
            del own["velocity"]  # Each direction has its own, which `read_damper` finds to its left.
    for click in (click for click, own in found.items() if is_sided and not own.keys() >= set(OPPOSITE)):
        raise table.fault(f"Click {click:g} has a column for one direction only", "Give it one for each")
    if len(found) < 2:
        raise table.fault("Fewer than two columns or sheets have a click in their name", _BY_COLUMN)
    return found


def _clicks(path: Path, names: Mapping[Any, str], remedy: str) -> dict[Any, float]:
    """Return the number in each name. Of several, it is the one that differs between the names."""
    numbers = {
        key: [float(n.replace(",", ".")) for n in _NUMBER.findall(name)] for key, name in names.items()
    }
    places = {column for column in zip(*numbers.values(), strict=False) if len(set(column)) > 1}
    if len(places) > 1 or len(set(map(len, numbers.values()))) > 1:
        listed = ", ".join(map(quoted, list(names.values())[:4]))
        raise file_fault(path, f"It is not clear which number is the click in {listed}", remedy)
    return dict(zip(numbers, places.pop() if places else [own[0] for own in numbers.values()], strict=True))
