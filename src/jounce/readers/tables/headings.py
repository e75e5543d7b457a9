"""The names and units of a table's columns, from the rows above its numbers."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import zip_longest

from jounce.readers.tables.cells import is_missing
from jounce.units import is_unit

_BRACKETED = re.compile(r"\[([^\[\]]*)\]|\(([^()]*)\)")
# Units, but more often the name of a column (t, h) or a side (L).
_LETTERS = set("tThHlLjJwW")
_FULL_WIDTH = str.maketrans("（）［］", "()[]")
# Units as they are written where a name can hold no slash. Only of a speed is `in_s` inches a second.
_SPELLINGS = (
    (r"(?<=_)([mc]?m|ft)(?:_|p)s(?:ec)?(2?)$", r"\1/s\2"),
    (r"(?<=_)ms2$", "m/s2"),
    (r"((?:vel|velocity|speed|^v)_in)_s(?:ec)?$", r"\1/s"),
    (r"\bg's\b", "g"),
)


@dataclass(frozen=True)
class Heading:
    """A column's heading as written, the lower-case words of its name, and its unit. All may be empty."""

    label: str = ""
    words: tuple[str, ...] = ()
    unit: str = ""

    def answers_to(self, name: str) -> bool:
        """Whether `name` is this heading, with or without its unit, in any letter case."""
        asked = heading(name)
        return (
            bool(asked.words) and asked.words == self.words and asked.unit.lower() in ("", self.unit.lower())
        )


def heading(label: str, unit: str = "") -> Heading:
    """Read `height [mm]`, `Height (mm)`, `height_mm`, `heightMm`, `height in mm`, `speed_m_per_s`."""
    name, own_unit = _bracketed_unit(_respelled(label))
    if not own_unit:
        name, own_unit = _unit_word(name)
    words = re.findall(r"[^\W\d_]+|\d+", _uncameled(name).lower())
    return Heading(label, tuple(words), own_unit or unit)


def _respelled(label: str) -> str:
    for pattern, plain in _SPELLINGS:
        label = re.sub(pattern, plain, label, flags=re.IGNORECASE)
    return label.translate(_FULL_WIDTH)


def _bracketed_unit(label: str) -> tuple[str, str]:
    for match in reversed(list(_BRACKETED.finditer(label))):
        inside = (match[1] or match[2] or "").strip().removeprefix("in ")
        # Square brackets hold a unit even when it is unknown; round ones may hold a remark.
        if (match[1] and not is_missing(inside)) or _is_unit_word(inside):
            return label[: match.start()] + label[match.end() :], inside
    return label, ""


def _unit_word(label: str) -> tuple[str, str]:
    for text in (label, _uncameled(label)):
        text = re.sub(r"[\s_-]per[\s_-]", "/", text, flags=re.IGNORECASE)
        # The first slash of `height/mm` only sets off the unit.
        words = re.findall(r"\([^()]*\)|[^\s_,.:-]+", re.sub(r"^(\w+?)\s*/", _set_off, text))
        for index in range(len(words) - 1, 0, -1):
            if words[index] == "in" and index < len(words) - 1:
                continue
            if _is_unit_word(words[index]):
                name = words[:index] + words[index + 1 :]
                return " ".join(word for word in name if word.lower() != "in"), words[index]
    return label, ""


def _set_off(match: re.Match[str]) -> str:
    """`height/mm` is a height in mm, but the slash in `speed_km/h` belongs to the unit."""
    _, underscore, last = match[1].rpartition("_")
    return match[0] if underscore and _is_unit_word(last) else match[1] + " "


def _uncameled(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)


def _is_unit_word(word: str) -> bool:
    return word not in _LETTERS and not word.isdigit() and is_unit(word)


def units_row(cells: list[str]) -> list[str] | None:
    """The units in a row that holds units, or None for a row of names."""
    units = ["" if is_missing(bare := cell.strip("[]() ")) else bare for cell in cells]
    stated = [unit for unit in units if unit]
    known = [unit for unit in stated if _is_unit_word(unit)]
    bracketed = all(_BRACKETED.fullmatch(cell) for cell in cells if cell)
    # Alone, `s` is as likely the name of a distance.
    is_telling = set(known) - {"s", "S"} or (known and "-" in cells)
    return units if bracketed or (2 * len(known) >= len(stated) and is_telling) else None


def headings_of(names: list[str], units: list[str], width: int) -> tuple[Heading, ...]:
    padded = [*names, *[""] * (width - len(names))]
    return tuple(heading(name, unit) for name, unit in zip_longest(padded, units, fillvalue=""))


def spaced_names(line: str, width: int) -> list[str] | None:
    """Cut a header into `width` names, where blanks separate both the columns and a name's words."""
    line = line.strip()
    words = [word.strip('"') for word in re.findall(r'"[^"]*"|\[[^\]]*\]|\([^)]*\)|\S+', line)]
    with_units: list[str] = []
    for word in words:
        if with_units and (_BRACKETED.fullmatch(word) or _is_unit_word(word)):
            with_units[-1] += f" {word}"
        else:
            with_units.append(word)
    ending_in_units = [name.strip() for name in re.findall(r".+?[\])]|.+", line)]
    cuts = (re.split(r"\s*[,;\t]\s*", line), re.split(r"\s{2,}", line), with_units, ending_in_units, words)
    return next(([name.strip('"') for name in names] for names in cuts if len(names) == width), None)
