"""Tables of numbers in delimited text or a workbook, as people and spreadsheets save them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from jounce.errors import InputError, refusal, suggestion
from jounce.readers.tables.blocks import quick_columns
from jounce.readers.tables.cells import (
    COMMENT_MARKS,
    FOLD,
    SPACES,
    folded,
    is_comment,
    is_numeric,
    number,
    split,
)
from jounce.readers.tables.layout import Layout, layout_of
from jounce.readers.tables.workbook import ZIP, sheet_text
from jounce.readers.text import file_fault, read_bytes, text_of
from jounce.units import quoted

Array = NDArray[np.float64]

DATA_FILE_LIMIT = 10**9
# NumPy reads a block at a time, so one odd line sends only its own block down the slow path.
_BLOCK = 1 << 18
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_EMPTY_ROW = re.compile(r'\n[ \t,;"]*\n')
_DATA_ROW = re.compile(r'\n[ \t"]*[-+−]?[.,]?\d')
_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars", SPACES: "spaces"}


def read_table(path: Path, *, what: str, one_column: bool = False, sheet: object = None) -> Table:
    """Open a table. With `one_column`, rows such as `1,25` are expected to be one number, not two.

    `sheet` is the name or the number of a workbook's sheet; a fault in it has that word as its address.
    """
    return table_of(
        path, read_bytes(path, DATA_FILE_LIMIT, what), what=what, one_column=one_column, sheet=sheet
    )


def table_of(path: Path, data: bytes, *, what: str, one_column: bool, sheet: object) -> Table:
    if data.startswith(_OLD_OFFICE):
        problem = f"The {what} is an old Excel workbook (xls), or one with a password"
        raise file_fault(path, problem, "Save it as xlsx or CSV, without a password")
    if data.startswith(ZIP):
        name, text = sheet_text(path, data, sheet, limit=DATA_FILE_LIMIT, what=what)
        # Text that was pasted into one column still has its own separator.
        layout = layout_of(text, str(path), one_column=one_column, separator="\t" if "\t" in text else "")
        return Table(str(path), text, layout, name)
    if sheet is not None:
        raise refusal(f"{path.name} is not a workbook, and has no sheets", "Remove it", "sheet")
    text = folded(text_of(path, data, what))
    return Table(str(path), text, layout_of(text, str(path), one_column=one_column))


@dataclass(frozen=True, repr=False)
class Table:
    """A table whose columns are read on request, so a fault in a column that nobody uses does no harm.

    Rows and columns are counted from 0; messages, and users, count from 1.
    """

    file: str
    text: str
    layout: Layout
    sheet: str | None = None

    def find(self, column: object) -> int:
        """The column that a user means by a name or a number."""
        headings, name = self.layout.headings, Path(self.file).name
        if isinstance(column, str) and column.strip().isdecimal() and len(column) < 10:
            column = int(column)
        if isinstance(column, int) and not isinstance(column, bool):
            if not 1 <= column <= len(headings):
                raise refusal(f"{name} has no column {column}", f"Count from 1 to {len(headings)}")
            return column - 1
        wanted = str(column).strip()
        found = [index for index, heading in enumerate(headings) if heading.label == wanted]
        found = found or [index for index, heading in enumerate(headings) if heading.answers_to(wanted)]
        if len(found) > 1:
            raise refusal(
                f"{name} has {len(found)} columns named {quoted(wanted)}", "Give the column's number"
            )
        if not found:
            labels = [heading.label for heading in headings if heading.label]
            remedy = suggestion(wanted, labels) if labels else "It has no header: give the column's number"
            raise refusal(f"{name} has no column {quoted(wanted)}", remedy)
        return found[0]

    def name_of(self, column: int) -> str:
        label = self.layout.headings[column].label
        return f"column {column + 1}" + (f" ({quoted(label)})" if label else "")

    @property
    def form(self) -> str:
        """The separator and the decimal mark, in words."""
        if self.sheet is not None:
            return f"sheet {quoted(self.sheet)}"
        alone = len(self.layout.headings) == 1
        form = "one number a line" if alone else f"separated by {_SEPARATORS[self.layout.separator]}"
        return form + (", with decimal commas" if self.layout.decimal == "," else "")

    def read(self, columns: Sequence[int]) -> list[Array]:
        """The numbers in these columns. Every one is finite; anything else is refused with its line."""
        if len(self.layout.headings) == 1:
            self._refuse_empty_rows()
        values = np.empty((len(columns), self.text.count("\n") + 1))
        count = 0
        for start, block in self._blocks():
            parts = self._quickly(block, columns) or self._cell_by_cell(start, block, columns)
            for column, part in zip(values, parts, strict=True):
                column[count : count + len(part)] = part
            count += len(parts[0])
        return list(values[:, :count])

    def fault(self, problem: str, remedy: str, row: int | None = None) -> InputError:
        """A refusal of this file, at the line of `row` if there is one."""
        return file_fault(self.file, problem, remedy, None if row is None else self._line_of(row))

    def _line_of(self, row: int) -> int:
        for start, block in self._blocks():
            quick = self._quickly(block, self.layout.numeric[:1])
            count = len(quick[0]) if quick else sum(1 for _ in self._rows(block))
            if row < count:
                return self._line_at(start, list(self._rows(block))[row][0])
            row -= count
        raise IndexError(row)

    def _line_at(self, position: int, rows_later: int = 0) -> int:
        for _ in range(rows_later):
            position = self.text.index("\n", position) + 1
        return self.text.count("\n", 0, position) + self.text.count(FOLD, 0, position) + 1

    def _blocks(self) -> Iterator[tuple[int, str]]:
        start = self.layout.start
        while start < len(self.text):
            end = self.text.find("\n", start + _BLOCK) + 1 or len(self.text)
            yield start, self.text[start:end]
            start = end

    def _rows(self, block: str) -> Iterator[tuple[int, list[str]]]:
        """The cells of each line that holds data, with the line's index in the block."""
        for index, line in enumerate(block.split("\n")):
            if not is_comment(line) and (cells := split(line, self.layout.separator)):
                yield index, cells

    def _refuse_empty_rows(self) -> None:
        """In a lone column, skipping an empty row would move every later value up."""
        start = self.layout.start
        empty = _EMPTY_ROW.search(self.text, start)
        # Above the numbers a blank line is only layout, but "" is a cell.
        first_is_empty = self.text.endswith('""\n', 0, start)
        if first_is_empty or (empty and _DATA_ROW.search(self.text, empty.start())):
            line = self._line_at(empty.start() + 1 if empty and not first_is_empty else start - 1)
            raise file_fault(self.file, "A value is missing", "Fill the gap or delete the row", line)

    def _quickly(self, block: str, columns: Sequence[int]) -> list[Array] | None:
        """The block's columns by NumPy's parser, or None if the block needs a closer look."""
        separator, width = self.layout.separator, len(self.layout.headings)
        if block.isspace() or any(mark[0] in block and mark in block for mark in COMMENT_MARKS):
            return None
        if self.layout.decimal == ",":
            if separator == "," or "." in block:
                return None
            block = block.replace(",", ".")
        return quick_columns(block, separator, width, columns)

    def _cell_by_cell(self, start: int, block: str, columns: Sequence[int]) -> list[Array]:
        rows = []
        for index, cells in self._rows(block):
            try:
                rows.append([self._number(cells, column) for column in columns])
                self._check_length(cells)
            except InputError as error:
                (fault,) = error.faults
                raise file_fault(
                    self.file, fault.problem, fault.remedy, self._line_at(start, index)
                ) from None
        return list(np.array(rows, dtype=np.float64).reshape(-1, len(columns)).T)

    def _number(self, cells: list[str], column: int) -> float:
        try:
            cell = cells[column] if column < len(cells) else ""
            return number(cell, self.layout.decimal, column in self.layout.whole)
        except InputError as error:
            (fault,) = error.faults
            raise refusal(f"In {self.name_of(column)}, {fault.problem}", fault.remedy) from None

    def _check_length(self, cells: list[str]) -> None:
        """Refuse a row whose numbers may have slipped into other columns."""
        width = len(self.layout.headings)
        too_long = len(cells) > width and is_numeric(cells[width])
        too_short = self.layout.separator == SPACES and len(cells) <= self.layout.numeric[-1]
        if too_long or too_short:
            raise refusal(
                f"This row has {len(cells)} cells, where the table has {width}",
                "Look for a missing value, or a separator inside a number",
            )
