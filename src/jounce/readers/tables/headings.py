"""This module reads the names and units of a table's columns from the rows above its numbers."""

import re
from dataclasses import dataclass

from jounce.readers.tables.cells import is_missing
from jounce.units import is_unit

_BRACKETED = re.compile(r"\[([^\[\]]*)\]|\(([^()]*)\)")
# Units, but more often the name of a column (t, h) or a side (L).
_LETTERS = set("tThHlLjJwW")
# Units, but more often part of a road's name: a state, a route or a direction.
_CODES = {"IN", "MI", "MN", "MS", "NM", "NS", "PA", "US", "M", "N", "S"}
_PLAIN = {"mm", "cm", "kN", "lbf", "lbs", "mm/s", "m/s", "in/s"}  # Units that are part of no name.
# What sensors give before they are calibrated, and other units that no reader has a use for.
_FOREIGN = re.compile(r"[mµu]?V(?:/V)?|mA|[Vv]olts?|[Cc]ounts|[Bb]its|(?:°|[Dd]eg ?)[CF]|dps|[µu]T")
# After one of these, a unit need not end the heading: `height_mm_left`.
_QUANTITY = re.compile(
    r"(?:height|elev(?:ation)?|dist(?:ance)?|station|time|force|load|vel(?:ocity)?|speed|disp(?:lacement)?"
    r"|pos(?:ition)?|stroke|travel|acc(?:el(?:eration)?)?|left|right|a?[xyz]|[fhtv])\d*",
    re.IGNORECASE,
)
_FIELDS = re.compile(r'"?([^|"]+)"?\|"?([^|"]*)"?(\|.*)?')
_TYPED = re.compile(r'.*%(?:int|float)\((\w+)\)"?')  # A field of a format, as a YEI logger lists them.
# In brackets after a road's name, these are states: `Route 9 (IN)`.
_STATE = re.compile(
    r"(?i:\b(?:(?:route|rte|highway|hwy|interstate|i|us|sr)[ _-]?\d+|\w+[ _](?:road|street|avenue|county))"
    r"(?:[ _][nsew]b)?)[ _]?\((?:IN|MI|MN|MS|NM|PA)\)$"
)
_FULL_WIDTH = str.maketrans("（）［］", "()[]")
# Units as they are written where a name can hold no slash. Only of a speed is `in_s` inches a second.
_SPELLINGS = (
    (r"(?<=[_ ])([mck]?m|ft|deg|rad)[_ p]((?:s(?:ec)?|h)2?)$", r"\1/\2"),
    (r"(?<![a-z])(ms2|m[ .]?s-2)(?=\W?$)", "m/s2"),
    (r"((?:vel|velocity|speed|^v)_in)_s(?:ec)?$", r"\1/s"),
    (r"\bg's\b", "g"),
)


@dataclass(frozen=True)
class Heading:
    """A heading holds a column's label as written, the lower-case words of its name, and its unit, if any."""

    label: str = ""
    words: tuple[str, ...] = ()
    unit: str = ""

    def answers_to(self, name: str) -> bool:
        """Tell whether `name` is this heading, with or without its unit, in any letter case."""
        asked = heading(name)
        is_alike = asked.words == self.words and asked.unit.lower() in ("", self.unit.lower())
        # The name's last word may look like a unit, as in `Lat G [g]`.
        labels = (label.strip().lower().rstrip(".") for label in (self.label, _bracketed_unit(self.label)[0]))
        return bool(asked.words) and (is_alike or name.lower().rstrip(".") in labels)


def heading(label: str, unit: str = "") -> Heading:
    """Read a label such as `height [mm]`, `heightMm` or `"Height"|"mm"|0`. `unit` comes from a row of units."""
    if (fields := _FIELDS.fullmatch(label)) and (fields[3] or _is_unit_word(fields[2])):
        label, unit = fields[1], fields[2]
    label = typed[1] if (typed := _TYPED.fullmatch(label)) else label
    name, bracketed = _bracketed_unit(_respelled(label))
    name, suffix = (name, "") if bracketed else _suffix(name)
    words = re.findall(r"[^\W\d_]+|\d+", _uncameled(name).lower())
    return Heading(label, tuple(words), bracketed or unit or suffix)


def _respelled(label: str) -> str:
    for pattern, plain in _SPELLINGS:
        label = re.sub(pattern, plain, label, flags=re.IGNORECASE)
    return label.translate(_FULL_WIDTH)


def _bracketed_unit(label: str) -> tuple[str, str]:
    for match in reversed(list(_BRACKETED.finditer(label))):
        inside = (match[1] or match[2] or "").strip().removeprefix("in ")
        # Square brackets hold a unit even when it is unknown; round ones may hold a remark.
        is_known = _is_any_unit(inside) and not _STATE.search(label, 0, match.end())
        if (match[1] and not is_missing(inside)) or is_known or inside in [*"ACFK"]:
            return label[: match.start()] + label[match.end() :], inside
    return label, ""


def _suffix(label: str) -> tuple[str, str]:
    """Split a label into its name and the unit that ends it or that follows the word for its quantity."""
    for text in (label, _uncameled(label)):
        text = re.sub(r"[\s_-]per[\s_-]", "/", text, flags=re.IGNORECASE)
        words = re.findall(r"\([^()]*\)|[^\s_,.:-]+", re.sub(r"^([\w ]+?)\s*/", _set_off, text))
        for index, word in reversed(list(enumerate(words))[1:]):
            names = [other for other in words[:index] if other not in ("in", "/") and not other.isdigit()]
            is_last = index == len(words) - 1
            # A code may also end a road's name, and any unit may stand within one.
            if is_last and word in _CODES and len(words) > 2 and words[-2] not in ("in", "/"):
                is_sure = not words[-2].isdigit() and any(map(_QUANTITY.fullmatch, names))
            else:
                is_sure = _is_unit_word(word) and (
                    is_last or (word in _PLAIN and not words[index - 1].isdigit())
                )
            follows_its_quantity = names and _QUANTITY.fullmatch(names[-1]) and (is_last or word != "in")
            if _is_any_unit(word) and (is_sure or follows_its_quantity):
                return " ".join(w for w in words[:index] + words[index + 1 :] if w.lower() != "in"), word
    return ("", label) if "/" in label and _is_unit_word(label) and len(words) == 1 else (label, "")


def _set_off(match: re.Match[str]) -> str:
    """Turn the slash of `height/mm` into a blank, but leave that of `speed_km/h`, which is part of the unit."""
    last = re.split("[_ ]", _uncameled(match[1]))[-1]
    return match[0] if len(match[1]) > 1 and _is_unit_word(last) else match[1] + " "


def _uncameled(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)


def _is_unit_word(word: str) -> bool:
    """Tell whether a word is a unit. `S1` and `M25` are names, though they can be read as powers."""
    is_name = word in _LETTERS or re.fullmatch(r"\(?[A-Za-z]*\d+\)?|\([A-Z]{2}\)", word)
    return not is_name and is_unit(word)


def _is_any_unit(word: str) -> bool:
    return _is_unit_word(word) or bool(_FOREIGN.fullmatch(word))


def units_row(cells: list[str]) -> list[str] | None:
    """Return the units in a row that holds units, or None for a row of names."""
    units = ["" if is_missing(bare := cell.strip("[]() ")) else bare for cell in cells]
    stated = [unit for unit in units if unit and not _FOREIGN.fullmatch(unit)]
    known = [unit for unit in stated if _is_unit_word(unit)]
    bracketed = all(_BRACKETED.fullmatch(cell) for cell in cells if cell)
    # Alone, `s` is as likely the name of a distance.
    is_telling = set(known) - {"s", "S"} or (known and len(stated) < len(list(filter(None, cells))))
    return units if bracketed or (2 * len(known) >= len(stated) and is_telling) else None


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
