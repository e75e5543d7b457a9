"""This module splits a line of a table into cells, and reads the numbers in them."""

import csv
import math
import re
from contextlib import suppress

from jounce.errors import refusal
from jounce.units import is_unit, quoted

SPACES = " "  # The separator that stands for any run of blanks.
FOLD = "\v"  # Stands for a line break inside a quoted cell, so that a row is always one line.
FILL = "Fill the gap or delete the row"
COMMENT_MARKS = ("#", "%", "//", "```")

# A spreadsheet's error (#N/A, #DIV/0!, ####) starts like a comment, but stands for a value.
_SHEET_ERROR = r"#N/A|#NV\b|#[A-Z/0]+[!?]|#{3,}(?=[,;\t][-0-9])"
_MISSING = re.compile(rf"|[-+]?(nan|inf|infinity)|n/?a|null|none|-+|\?|{_SHEET_ERROR}", re.IGNORECASE)
_NOT_A_COMMENT = re.compile(_SHEET_ERROR)
_SPACERS = " \u00a0\u2009\u202f'’"
_PLAIN = str.maketrans("−–dD", "--ee", _SPACERS)


def _number_pattern(mark: str, other: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{other}{_SPACERS}]\d{{3}})+"
    # A comma with no digit after it is a separator, but "5." is a number.
    decimals = r"\.\d*" if mark == "." else r",\d+"
    return re.compile(rf"[-+−–]?(?:(?:{grouped}|\d+)(?:{decimals})?|[{mark}]\d+)(?:[eEdD][-+−]?\d+)?")


_NUMBER = {".": _number_pattern(".", ","), ",": _number_pattern(",", ".")}
_BROKEN_CELL = re.compile(r'"(?<![^,;\t\n]")[^",;\t\n][^"\n]{0,999}\n[^"]{0,999}"(?![^,;\t\n])')
_WITH_UNIT = re.compile(r"[-+−]?[\d.,]+\s*([A-Za-zµ][A-Za-z/]*)")


def folded(text: str) -> str:
    """Return the text with each row on one line, even where a quoted cell holds a line break."""
    return _BROKEN_CELL.sub(lambda cell: cell[0].replace("\n", FOLD), text) if '"' in text else text


def is_comment(line: str) -> bool:
    line = line.lstrip()
    return line.startswith(COMMENT_MARKS) and not _NOT_A_COMMENT.match(line)


def split(line: str, separator: str) -> list[str]:
    """Return the line's cells, without quotes, padding, a comment at the end, or empty cells at the end."""
    line = (line if line.lstrip().startswith("#") else line.partition(" # ")[0]).replace(FOLD, " ")
    cells = line.split() if separator == SPACES else line.split(separator)
    if '"' in line:
        with suppress(csv.Error):
            spaced = line.replace("\t", " ").strip() if separator == SPACES else line
            cells = next(csv.reader([spaced], delimiter=separator, skipinitialspace=True))
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def decimal_marks(cell: str) -> str:
    """Return the decimal marks under which the cell is a number: none, one, or both (`12`, `1,200`)."""
    return "".join(mark for mark, pattern in _NUMBER.items() if pattern.fullmatch(cell))


def is_numeric(cell: str) -> bool:
    """Tell whether the cell is meant as a number, even if it cannot be read as one."""
    return bool(decimal_marks(cell)) or _has_unit(cell)


def is_missing(cell: str) -> bool:
    return bool(_MISSING.fullmatch(cell))


def _has_unit(cell: str) -> bool:
    match = _WITH_UNIT.fullmatch(cell)
    return bool(match and is_unit(match[1]))


def number(cell: str, decimal: str | None, whole: bool, gaps: bool = False) -> float:
    """Return the cell's value. With `gaps`, a missing one is NaN.

    `decimal` is the table's decimal mark, if it shows one. `whole` says that the column holds whole
    numbers, so that the other mark in `1,200` can only set off thousands.
    """
    marks = decimal_marks(cell)
    if not marks and is_missing(cell):
        if gaps:
            return math.nan
        raise refusal(f"{quoted(cell)} marks a missing value" if cell else "a value is missing", FILL)
    if not marks and _has_unit(cell):
        raise refusal(f"{quoted(cell)} carries a unit", "Keep only the number; put the unit in the header")
    if not marks:
        raise refusal(f"{quoted(cell)} is not a number", "Correct it, or start a line of text with #")
    mark = decimal or marks[0]
    other = "," if mark == "." else "."
    remedy = "Save the file with one decimal mark throughout and no thousands separators"
    if mark not in marks:
        raise refusal(f"{quoted(cell)} has another decimal mark than the rest of the table", remedy)
    if len(marks) == 2 and other in cell and not (decimal and whole):
        raise refusal(f"{quoted(cell)} is ambiguous: the '{other}' may mark thousands or decimals", remedy)
    value = float(cell.replace(other, "").replace(mark, ".").translate(_PLAIN))
    if not math.isfinite(value):
        raise refusal(f"{quoted(cell)} is too large", "Check the exponent")
    return value
