"""How a delimited table is laid out, worked out from its first rows."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from jounce.readers.tables.cells import SPACES, decimal_marks, is_comment, is_missing, is_numeric, split
from jounce.readers.tables.headings import Heading, headings_of, spaced_names, units_row
from jounce.readers.text import file_fault

_SAMPLE_LINES = 500
_SAMPLE_CHARACTERS = 1 << 20
_TYPICAL_ROWS = 9
_LONGEST_LINE = 20_000
_NUMBER_LIKE = re.compile(r"[-+(]?[.,]?\d")
_DECIMAL_COMMA = re.compile(r",(?:(?<=\D0,)\d|(?<=\d,)(?:\d{1,2}(?!\d)|\d{4}))")


@dataclass(frozen=True)
class Layout:
    """Columns are counted from 0."""

    separator: str
    decimal: str | None  # None where no number shows which mark it is.
    start: int  # Where the first row of numbers starts in the text.
    headings: tuple[Heading, ...]
    first_cells: tuple[str, ...]  # Each column's first cell that is not empty.
    numeric: tuple[int, ...]  # The columns that hold numbers,
    whole: frozenset[int]  # and those among them that show no decimals.
    notes: str  # Titles and comments above the header.


@dataclass(frozen=True)
class _Line:
    number: int
    start: int
    text: str


def layout_of(text: str, file: str, *, one_column: bool, separator: str = "") -> Layout:
    """`one_column` settles rows such as `1,25` as one number where nothing else does."""
    lines = _sample(text)
    if not lines:
        raise file_fault(file, "The file is empty", "Export it again")
    for line in lines:
        if len(line.text) > _LONGEST_LINE:
            problem = f"This line has more than {_LONGEST_LINE} characters"
            raise file_fault(file, problem, "Put one point on each row", line.number)
    rows = [line for line in lines if not is_comment(line.text)]
    separator = separator or _separator(rows, one_column)
    rows = [line for line in rows if split(line.text, separator)]
    cells = [split(line.text, separator) for line in rows]
    typical = _typical(cells)
    if not typical:
        raise file_fault(file, "The file has no rows of numbers", "Export it as CSV, with one point a row")

    first = _first_row(rows, cells, typical)
    start = rows[first].start
    body = cells[first:]
    above = [line for line in lines if line.number < rows[first].number and split(line.text, separator)]
    names, units, notes = _header(above, separator, typical, file)
    # A few overlong rows are faults, not a wider table.
    width = max(len(names), len(units), len(typical))
    columns = [[row[index] for row in body if index < len(row) and row[index]] for index in range(width)]
    numeric = [index for index, column in enumerate(columns) if any(map(is_numeric, column))]
    decimal = _decimal([columns[index] for index in numeric], separator, text, start)
    return Layout(
        separator=separator,
        decimal=decimal,
        start=start,
        headings=headings_of(names, units, width),
        first_cells=tuple(column[0] if column else "" for column in columns),
        numeric=tuple(numeric),
        whole=frozenset(index for index in numeric if decimal and decimal not in "".join(columns[index])),
        notes="\n".join(line.text for line in notes),
    )


def _sample(text: str) -> list[_Line]:
    lines: list[_Line] = []
    start = rows = 0
    for number, line in enumerate(text[:_SAMPLE_CHARACTERS].split("\n"), 1):
        if line.strip():
            lines.append(_Line(number, start, line))
            rows += not is_comment(line)
        if rows == _SAMPLE_LINES:
            break
        start += len(line) + 1
    return lines


def _numeric_cells(cells: list[str]) -> frozenset[int]:
    return frozenset(index for index, cell in enumerate(cells) if is_numeric(cell))


def _typical(rows: list[list[str]]) -> list[str]:
    """A row of the most common shape among the last ones, which are the furthest from any title."""
    last = [row for row in rows[-_SAMPLE_LINES // 5 :] if _numeric_cells(row)][-_TYPICAL_ROWS:]
    shapes = Counter((len(row), _numeric_cells(row)) for row in last)
    weighted = (
        ((shapes[len(row), _numeric_cells(row)] * len(_numeric_cells(row)), -len(row)), row) for row in last
    )
    return max(weighted, default=(0, []))[1]


def _separator(rows: list[_Line], one_column: bool) -> str:
    if rows and (stated := re.fullmatch(r'"?sep=([,;\t| ])"?', rows[0].text, re.IGNORECASE)):
        return stated[1]
    if _is_one_column_with_decimal_commas([row.text.strip() for row in rows], one_column):
        return SPACES
    scores = {}
    for separator in (SPACES, ",", ";", "\t", "|"):
        cells = [split(row.text, separator) for row in rows[-_SAMPLE_LINES // 5 :]]
        typical = _typical(cells)
        rows_split = sum(
            len(_numeric_cells(row)) > 1 and is_numeric(row[0]) for row in cells[-_TYPICAL_ROWS:]
        )
        numbers = len(_numeric_cells(typical))
        # Commas and blanks also occur inside numbers, so another separator that does as well wins.
        scores[separator] = (
            rows_split,
            numbers > 1 and separator not in ", ",
            numbers,
            numbers - len(typical),
        )
    return max(scores, key=scores.__getitem__)


def _is_one_column_with_decimal_commas(rows: list[str], expected: bool) -> bool:
    """Tell `0,25` as one number from the same as two whole numbers."""
    matches = [re.fullmatch(r"([-+]?\d{1,15})(?:,(\d+))?(?:[eE][-+]?\d+)?", row) for row in rows]
    first = next((index for index, match in enumerate(matches) if match), len(rows))
    numbers = [match for match in matches if match]
    if not numbers or 2 * len(numbers) < len(rows) - first:
        return False
    if any(match[1] == "-0" or re.match(r"0\d", match[2] or "") for match in numbers):
        return True
    two_names = first > 0 and "," in rows[first - 1] and not units_row(split(rows[first - 1], ",")[1:])
    counting_up = all(int(a[1]) < int(b[1]) for a, b in pairwise(numbers))
    return expected and not two_names and not counting_up


def _first_row(rows: list[_Line], cells: list[list[str]], typical: list[str]) -> int:
    """Where the data start. A damaged first row counts, or it would be dropped as a title in silence."""
    wanted = _numeric_cells(typical)
    first = next(index for index, row in enumerate(cells) if _numeric_cells(row) >= wanted)
    while (
        first and rows[first - 1].number == rows[first].number - 1 and _is_damaged(cells[first - 1], typical)
    ):
        first -= 1
    # Rows with empty cells may also stand further up, across a blank line.
    while (
        first
        and all(is_numeric(cell) or is_missing(cell) for cell in cells[first - 1])
        and _numeric_cells(cells[first - 1])
    ):
        first -= 1
    return first


def _is_damaged(row: list[str], typical: list[str]) -> bool:
    if row[0].endswith((":", "=")) or all(set(cell) <= set("-=") for cell in row):
        return False
    numbers, wanted = _numeric_cells(row), _numeric_cells(typical)
    if all(map(is_missing, row)) or (len(row) == len(typical) and all(map(_NUMBER_LIKE.match, row))):
        return True
    if all(map(is_numeric, re.findall(r"[^\s,;|]+", " ".join(row)))):
        return True  # Numbers with another separator.
    if len(row) > len(typical):
        return len(row) == len(typical) + 1 and len(numbers) >= len(wanted)
    return bool(numbers & wanted)


def _header(
    above: list[_Line], separator: str, typical: list[str], file: str
) -> tuple[list[str], list[str], list[_Line]]:
    """The columns' names, their units, and the lines that are neither."""
    notes = [
        line for line in above if re.search(r"\w", line.text) and not line.text.startswith(("```", "sep="))
    ]
    # A comment serves as the header only where there is no other.
    for candidates in ([line for line in notes if not is_comment(line.text)][-2:], notes[-2:]):
        names: list[str] = []
        units: list[str] = []
        used = []
        for line in reversed(candidates):
            cells = _header_cells(line, separator, typical, file)
            if cells is None:
                break
            used.append(line)
            if not units and (found := units_row(cells)):
                units = found
            else:
                names = cells
                break
        if used:
            return names, units, [line for line in notes if line not in used]
    return [], [], notes


def _header_cells(line: _Line, separator: str, typical: list[str], file: str) -> list[str] | None:
    """The line's cells, if it has the shape of a header."""
    text = line.text.lstrip("#%/ ") if is_comment(line.text) else line.text
    cells = split(text, separator)
    if separator == SPACES or (len(cells) == 1 and is_comment(line.text)):
        plain = len(cells) == len(typical) and units_row(cells)
        return cells if plain else spaced_names(text, len(typical))
    if len(cells) < min(2, len(typical)) or _numeric_cells(cells) or cells[0].endswith((":", "=")):
        return None
    needed = max(_numeric_cells(typical)) + 1
    if text.count(separator) + 1 >= needed:
        return cells
    if is_comment(line.text):
        return None
    raise file_fault(
        file,
        f"The header has {len(cells)} names, but the rows have {needed} cells",
        "Name every column, start a title with #, and separate by semicolons if numbers have decimal commas",
        line.number,
    )


def _decimal(columns: list[list[str]], separator: str, text: str, start: int) -> str | None:
    numbers = [cell for column in columns for cell in column]
    votes = Counter(marks for marks in map(decimal_marks, numbers) if len(marks) == 1)
    if votes:
        return votes.most_common(1)[0][0]
    if any("." in cell for cell in numbers):
        return "."
    if separator == ",":
        return None
    # Semicolons are what a spreadsheet uses when the comma is taken.
    by_custom = separator == ";" and any(all("," in cell for cell in column) for column in columns)
    return "," if by_custom or _DECIMAL_COMMA.search(text, start) else None
