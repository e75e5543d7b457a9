"""This module works out from a table's first rows how it is laid out."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, filterfalse, pairwise, takewhile, zip_longest
from typing import NamedTuple

from jounce.readers.tables.cells import SPACES, decimal_marks, is_comment, is_missing, is_numeric, split
from jounce.readers.tables.headings import Heading, heading, spaced_names, units_row
from jounce.readers.text import file_fault
from jounce.units import quoted

SAMPLE_LINES = 500
_SAMPLE_CHARACTERS = 1 << 20
_TYPICAL_ROWS = 9
_LONGEST_LINE = 20_000
_NUMBER_LIKE = re.compile(r"[-+(]?[.,]?\d(?!.*[ )][A-Za-z])")  # but not a name, such as `(2-4) bump`
_DECIMAL_COMMA = re.compile(r",(?:(?<=\D0,)\d|(?<=\d,)(?:\d{1,2}(?!\d)|\d{4}))")
_MAKER = re.compile(r"\A\W*Format\W+(MoTeC|AiM) CSV File|^\[column names\]", re.IGNORECASE | re.MULTILINE)
_MAKERS = {"motec": "MoTeC", "aim": "AiM", "": "VBOX"}
_REMARKS = re.compile(r"|(note|comment|remark|marker|event|label|flag)s?", re.IGNORECASE)
_CHANGING = re.compile(r"[-\d.,:/]*\d(?: [AP]M)?")  # What differs between two blocks' titles.


@dataclass(frozen=True)
class Layout:
    """A layout says what a table's columns are and how its rows are written. Columns count from 0."""

    headings: tuple[Heading, ...]
    numeric: tuple[int, ...]  # The columns that hold numbers,
    whole: frozenset[int] = frozenset()  # and those among them that show no decimals.
    empty: tuple[int, ...] = ()  # The columns that have a heading, and no values in the first rows.
    first_cells: dict[int, str] = field(default_factory=dict)  # Of the columns that hold text.
    separator: str = SPACES
    decimal: str | None = "."  # None where no number shows which mark it is.
    spans: tuple[tuple[int, int], ...] = ((0, 0),)  # Where each block of rows starts and ends in the text.
    notes: str = ""  # Titles and comments above the header.
    maker: str = ""  # Of the logger, where its program has customs of its own.
    unit_keyword: str = ""  # Where a format has a keyword for its units, none is assumed.

    @property
    def candidates(self) -> list[int]:
        """Return the columns that may get a role. An empty one is among them, so that none takes its place."""
        return sorted({*self.numeric, *self.empty})


class _Line(NamedTuple):
    number: int
    start: int
    text: str


def layout_of(text: str, file: str, *, one_column: bool, separator: str = "") -> Layout:
    """Work out the layout. With `one_column`, a row such as `1,25` is one number where nothing else tells."""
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
    # Cut at its blanks, a header such as `Route 9 left` holds a number.
    is_header = separator == SPACES and len(cells) < 3 and all(row[0][:1].isalpha() for row in cells)
    if is_header or not (typical := _typical(cells)):
        raise file_fault(file, "The file has no rows of numbers", "Export it as CSV, with one point a row")

    first, signature = _first_row(rows, cells, typical), _MAKER.search(text, 0, rows[-1].start)
    maker = _MAKERS[(signature[1] or "").lower()] if signature else ""
    # AiM's older layout numbers its channels in a row of their own.
    first += maker == "AiM" and first + 1 < len(rows) and _is_numbering(cells[first])
    above = [line for line in lines if line.number < rows[first].number and split(line.text, separator)]
    names, units, header = _header(above, separator, typical, file, has_units=maker in ("MoTeC", "AiM"))
    spans = tuple(_spans(text, file, rows[first].start, (above, header), separator, typical))
    # A position lies within a block if an odd number of the blocks' ends come before it.
    ends = [end for span in spans for end in span]
    body = [row for line, row in zip(rows, cells, strict=True) if bisect(ends, line.start) % 2]
    # A few overlong rows are faults, not a wider table.
    width = max(len(names), len(units), len(typical))
    if width == 1 and separator == "," and all("," in line.text for line in rows[first:]):
        width = min(2, max(map(len, body)))  # The second column is mostly empty.
    columns = [[row[index] for row in body if index < len(row) and row[index]] for index in range(width)]
    numeric = [index for index, column in enumerate(columns) if any(map(is_numeric, column))]
    decimal = _decimal([columns[index] for index in numeric], separator, text, spans[0][0])
    return Layout(
        headings=tuple(heading(n, unit) for n, unit, _ in zip_longest(names, units, columns, fillvalue="")),
        numeric=tuple(numeric),
        whole=frozenset(index for index in numeric if decimal and decimal not in "".join(columns[index])),
        empty=tuple(i for i, name in enumerate(names) if not (columns[i] or _REMARKS.fullmatch(name))),
        first_cells={i: column[0] for i, column in enumerate(columns) if column and i not in numeric},
        separator=separator,
        decimal=decimal,
        spans=spans,
        notes="\n".join(line.text for line in above if line not in header),
        maker=maker,
    )


def _is_numbering(row: list[str]) -> bool:
    cells = list(filter(None, row))
    return len(cells) > 1 and any(cells == [str(n + i) for i in range(len(cells))] for n in (0, 1))


def _spans(
    text: str, file: str, start: int, top: tuple[list[_Line], list[_Line]], separator: str, typical: list[str]
) -> Iterator[tuple[int, int]]:
    """Yield the blocks of rows, which lie between repeats of the titles and the header, and above any closing text."""
    above, header = top
    heads = [line.text.strip() for line in header if not is_comment(line.text)]
    titles = {_CHANGING.sub("0", line.text.strip()) for line in above if line not in header}

    def is_known(line: str) -> bool:
        return is_comment(line) or line.strip() in heads or _CHANGING.sub("0", line.strip()) in titles

    def is_between(line: str) -> bool:
        cells = [] if is_known(line) else split(line, separator)
        if not cells or (len(cells) < len(typical) and _is_labeled(cells, typical)):
            return True
        return not (_numeric_cells(cells) & _numeric_cells(typical) or _is_damaged(cells, typical))

    openings = {re.split(r"\d", line.text)[0].rstrip() for line in above[-4:] if not is_comment(line.text)}
    patterns = [re.compile(re.escape(f"\n{opening}")) for opening in openings if re.search(r"\w", opening)]
    places = sorted(match.start() + 1 for pattern in patterns for match in pattern.finditer(text, start))
    for place in [*places, len(text)]:
        begin = end = place
        while end < len(text) and is_between(text[end : (after := text.find("\n", end) + 1 or len(text))]):
            end = after
        if place < start or place == end < len(text):
            continue
        while (before := text.rfind("\n", 0, begin - 1) + 1) > start and is_between(text[before:begin]):
            begin = before
        yield start, begin
        if end == len(text):
            return
        lines = [line.strip() for line in text[begin:end].split("\n") if split(line, separator)]
        # Any title will do above a header that is repeated.
        for line in lines[next((i for i, line in enumerate(lines) if [line] == heads[:1]), 0) :]:
            if not is_known(line):
                problem = f"This block has other columns or units than the first: {quoted(line)}"
                raise file_fault(file, problem, "Keep one kind in a file", text.count("\n", 0, end) + 1)
        start = end


def _sample(text: str) -> list[_Line]:
    found = enumerate(re.finditer("(?m)^.*", text[:_SAMPLE_CHARACTERS]), 1)
    lines, rows = (_Line(number, line.start(), line[0]) for number, line in found if line[0].strip()), count()
    return list(takewhile(lambda line: is_comment(line.text) or next(rows) < SAMPLE_LINES, lines))


def _numeric_cells(cells: list[str]) -> frozenset[int]:
    return frozenset(index for index, cell in enumerate(cells) if is_numeric(cell))


def _typical(rows: list[list[str]]) -> list[str]:
    """Return a row of the most common shape among the last ones, which are the furthest from any title."""
    last = [row for row in rows[-SAMPLE_LINES // 5 :] if _numeric_cells(row)][-_TYPICAL_ROWS:]
    shapes = Counter((len(row), _numeric_cells(row)) for row in last)
    weights = {shape: (n * len(shape[1]), -shape[0]) for shape, n in shapes.items()}
    return max(last, key=lambda row: (weights[len(row), _numeric_cells(row)], row), default=[])


def _separator(rows: list[_Line], one_column: bool) -> str:
    if rows and (stated := re.fullmatch(r'"?sep=([,;\t| ])"?', rows[0].text, re.IGNORECASE)):
        return stated[1]
    if _is_one_column_with_decimal_commas([row.text.strip() for row in rows], one_column):
        return SPACES
    scores = {}
    for separator in (SPACES, ",", ";", "\t", "|"):
        cells = [split(row.text, separator) for row in rows[-SAMPLE_LINES // 5 :]]
        typical = _typical(cells)
        numbers, last = len(_numeric_cells(typical)), cells[-_TYPICAL_ROWS:]
        is_short = any(row and is_numeric(row[0]) for row in cells)  # The first column may end before others.
        rows_split = sum(
            len(_numeric_cells(row)) > 1 and (is_numeric(row[0]) or (is_short and not row[0])) for row in last
        )
        # Commas and blanks also occur inside numbers, so another separator that does as well wins.
        scores[separator] = rows_split, numbers > 1 and separator not in ", ", numbers, numbers - len(typical)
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
    halves = (row.partition(",") for row in rows[first:])
    has_gap = any(
        comma and left.lstrip("+-").isdecimal() and (not right or is_missing(right))
        for left, comma, right in halves
    )
    return expected and not (two_names or counting_up or has_gap)


def _first_row(rows: list[_Line], cells: list[list[str]], typical: list[str]) -> int:
    """Find the first row of data. A damaged one counts, or it would be dropped as a title in silence."""
    wanted = _numeric_cells(typical)
    first = next(
        i for i, row in enumerate(cells) if _numeric_cells(row) >= wanted and not _is_labeled(row, typical)
    )
    follows = [False, *(line.number == before.number + 1 for before, line in pairwise(rows))]
    while follows[first] and _is_damaged(cells[first - 1], typical):
        first -= 1
    # Rows with empty cells may also stand further up, across a blank line.
    while first and (filled := [*filterfalse(is_missing, cells[first - 1])]) and all(map(is_numeric, filled)):
        first -= 1
    return first


def _is_labeled(row: list[str], typical: list[str]) -> bool:
    """Tell whether a word opens the row, as in `Sample Rate,200`, where none opens the rows of data."""
    cell, usual = next(pair for pair in zip_longest(row, typical, fillvalue="") if pair[0])
    return cell[0].isalpha() and not (is_missing(cell) or usual[:1].isalpha())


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
    above: list[_Line], separator: str, typical: list[str], file: str, *, has_units: bool
) -> tuple[list[str], list[str], list[_Line]]:
    """Return the columns' names, their units, and the lines that hold them."""
    notes = [line for line in above if re.match(r"(?!```|sep=).*\w", line.text)]
    higher, last = (split(notes[index].text, separator) if len(notes) > 1 else [] for index in (-2, -1))
    # Below the units, some loggers number their channels or name each one's sensor. VBOX opens a section.
    if last == ["[data]"] or (has_units and _is_numbering(last)) or (last[:1] == [""] and units_row(higher)):
        notes.pop()
    # A comment serves as the header only where there is no other.
    for candidates in ([line for line in notes if not is_comment(line.text)][-2:], notes[-2:]):
        rows = [_header_cells(line, separator, typical, file) for line in candidates[-1:]]
        if rows and (last := rows[0] or []):
            units = units_row(last) or (last if has_units else [])
            names = units and candidates[1:] and _header_cells(candidates[0], separator, typical, file)
            return (names, units, candidates) if names else ([] if units else last, units, candidates[-1:])
    return [], [], []


def _header_cells(line: _Line, separator: str, typical: list[str], file: str) -> list[str] | None:
    """Return the line's cells if it has the shape of a header."""
    text = line.text.lstrip("#%/ ") if is_comment(line.text) else line.text
    cells = split(text, separator)
    if separator == SPACES or (len(cells) == 1 and is_comment(line.text)):
        plain = len(cells) == len(typical) and units_row(cells)
        is_setting = re.search(r"[:=] *\d", text)
        return cells if plain else None if is_setting else spaced_names(text, len(typical))
    is_key = "".join(cells[:1]).endswith((":", "=")) and len(cells) < max(3, len(typical))
    if is_key or len(cells) < min(2, len(typical)) or _numeric_cells(cells[: len(typical) + 1]):
        return None
    needed = max(_numeric_cells(typical)) + 1
    if text.count(separator) + 1 >= needed:
        return cells
    if is_comment(line.text):
        return None
    problem = f"The header has {len(cells)} names, but the rows have {needed} cells"
    remedy = "Name every column, start a title with #, and separate decimal commas by semicolons"
    raise file_fault(file, problem, remedy, line.number)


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
