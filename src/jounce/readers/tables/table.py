"""Tables of numbers in delimited text, a workbook or a MATLAB file, as people and programs save them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from jounce.errors import InputError, refusal, suggestion
from jounce.readers.tables import matlab, workbook
from jounce.readers.tables.blocks import Array, quick_columns
from jounce.readers.tables.cells import FILL, FOLD, SPACES, folded, is_comment, is_numeric, number, split
from jounce.readers.tables.headings import heading
from jounce.readers.tables.layout import SAMPLE_LINES, Layout, layout_of
from jounce.readers.text import file_fault, read_bytes, text_of
from jounce.units import quoted

DATA_FILE_LIMIT = 10**9
# NumPy reads a block at a time, so one odd line sends only its own block down the slow path.
_BLOCK = 1 << 18
_EMPTY_ROW = re.compile(r'\n[ \t,;"]*\n')
_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars", SPACES: "spaces"}


def read_table(
    path: Path, *, what: str, one_column: bool = False, sheet: object = None, data: bytes | None = None
) -> Table:
    """Open a table. With `one_column`, rows such as `1,25` are expected to be one number, not two.

    `sheet` is the name or the number of a workbook's sheet, or the name of a MATLAB variable; a fault in it has
    that word as its address. `data` is the file's content, if that has been read.
    """
    data = read_bytes(path, DATA_FILE_LIMIT, what) if data is None else data
    # Version 4 has no mark.
    if re.match(rb"MATLAB \d\.\d MAT", data) or (path.suffix.lower() == ".mat" and b"\0\0" in data[:4]):
        names, numbers, notes = matlab.columns_of(path, data, sheet)
        layout = Layout(tuple(map(heading, names)), tuple(range(len(names))), notes=notes)
        return Table(str(path), "", layout, "MATLAB arrays", numbers)
    if data.startswith(workbook.MARKS):
        return _of_sheet(path, data, sheet, what, one_column)
    if sheet is not None:
        raise refusal(f"{path.name} is not a workbook, and has no sheets", "Remove it", "sheet")
    text = folded(text_of(path, data, what))
    return Table(str(path), text, layout_of(text, str(path), one_column=one_column))


def _of_sheet(path: Path, data: bytes, wanted: object, what: str, one_column: bool) -> Table:
    """A sheet of nothing but numbers below its header is taken as it is, and any other as text."""
    sheet, uncalculated = workbook.open_sheet(path, data, wanted, limit=DATA_FILE_LIMIT, what=what)

    def opened(rows: int | None) -> Table:
        text = workbook.as_text(sheet.to_python(skip_empty_area=False, nrows=rows))
        # Text that was pasted into one column still has its own separator.
        layout = layout_of(text, str(path), one_column=one_column, separator="\t" if "\t" in text else "")
        layout = replace(layout, empty=(*layout.empty, *uncalculated))
        return Table(str(path), text, layout, f"sheet {quoted(sheet.name)}")

    head = opened((sheet.start or (0,))[0] + 2 * SAMPLE_LINES)
    numbers = workbook.as_numbers(sheet, head.text.count("\n", 0, head.layout.spans[0][0]))
    return opened(None) if numbers is None else replace(head, numbers=numbers)


@dataclass(frozen=True, repr=False)
class Table:
    """A table whose columns are read on request, so a fault in a column that nobody uses does no harm.

    Rows and columns are counted from 0; messages, and users, count from 1. Where a file holds `numbers` as such,
    they are its columns, and `text` is only its beginning. `origin` names the part of a file that is not text.
    """

    file: str
    text: str
    layout: Layout
    origin: str = ""
    numbers: Array | None = None

    def find(self, column: object) -> int:
        """The column that a user means by a name or a number."""
        headings, name, wanted = self.layout.headings, Path(self.file).name, str(column).strip()
        if wanted.isdecimal() and len(wanted) < 10:
            if not 1 <= int(wanted) <= len(headings):
                raise refusal(f"{name} has no column {wanted}", f"Count from 1 to {len(headings)}")
            return int(wanted) - 1
        found = [index for index, heading in enumerate(headings) if heading.label == wanted]
        found = found or [index for index, heading in enumerate(headings) if heading.answers_to(wanted)]
        if len(found) > 1:
            raise refusal(f"{name} has {len(found)} columns named {quoted(wanted)}", "Give the number of one")
        if not found:
            labels = [heading.label for heading in headings if heading.label]
            remedy = suggestion(wanted, labels) if labels else "It has no header: give the column's number"
            raise refusal(f"{name} has no column {quoted(wanted)}", remedy)
        return found[0]

    @property
    def in_order(self) -> Sequence[int]:
        """The columns that may get a role by their order alone. In a sheet, an empty one may hold formulas."""
        return self.layout.candidates if self.origin else self.layout.numeric

    def name_of(self, column: int) -> str:
        label = self.layout.headings[column].label
        return f"column {column + 1}" + (f" ({quoted(label)})" if label else "")

    def told(self, count: str, sources: Sequence[str]) -> str:
        """A sentence on how so many rows or points were read, and from which columns."""
        layout = self.layout
        form = f"separated by {_SEPARATORS[layout.separator]}" if layout.headings[1:] else "one number a line"
        form = self.origin or form + ", with decimal commas" * (layout.decimal == ",")
        form = f"{layout.maker} export, " * bool(layout.maker) + form
        form += f", {len(layout.spans)} blocks joined" * (len(layout.spans) > 1)
        return f"Read {count} from {Path(self.file).name} ({form}): {', '.join(dict.fromkeys(sources))}."

    def read(self, columns: Sequence[int], *, gaps: bool = False) -> list[Array]:
        """The numbers in these columns. Anything else is refused with its line; with `gaps`, a missing one is NaN."""
        for column in columns:
            if column in self.layout.empty and set(self.cells(column)) <= {"", "0"}:
                remedy = "If it holds formulas, open the workbook and save it, so that they are calculated"
                raise self.fault(f"There is a heading but no value in {self.name_of(column)}", remedy)
        if self.numbers is not None:
            values = np.where(np.isfinite(taken := self.numbers[list(columns)]), taken, np.nan)
            for row, place in np.argwhere(np.isnan(values.T))[: int(not gaps)]:
                raise self.fault(f"In {self.name_of(columns[place])}, a value is missing", FILL, int(row))
            return list(values)
        # In a lone column, skipping an empty row would move every later value up.
        for start, stop in self.layout.spans * (len(self.layout.headings) == 1):
            # Above the numbers a blank line is only layout, but "" is a cell.
            if empty := _EMPTY_ROW.search(
                self.text, start - 4 * self.text.endswith('\n""\n', 0, start), stop
            ):
                raise file_fault(self.file, "A value is missing", FILL, self._line_at(empty.start() + 1))
        values, count = np.empty((len(columns), self.text.count("\n") + 1)), 0
        for start, block in self._blocks():
            parts = self._quickly(block, columns) or self._cell_by_cell(start, block, columns, gaps)
            for row, part in zip(values, parts, strict=True):
                row[count : count + len(part)] = part
            count += len(parts[0])
        return list(values[:, :count])

    def cells(self, column: int) -> list[str]:
        """A column's cells as they are written, one for each row."""
        rows = (cells for _, block in self._blocks() for _, cells in self._rows(block))
        return [cells[column] if column < len(cells) else "" for cells in rows]

    def fault(self, problem: str, remedy: str, row: int | None = None) -> InputError:
        """A refusal of this file, at the line of `row` if there is one."""
        return file_fault(self.file, problem, remedy, None if row is None else self._line_of(row))

    def _line_of(self, row: int) -> int:
        if self.numbers is not None:
            return self._line_at(self.layout.spans[0][0]) + row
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
        for start, stop in self.layout.spans:
            while start < stop:
                end = self.text.find("\n", start + _BLOCK, stop) + 1 or stop
                yield start, self.text[start:end]
                start = end

    def _rows(self, block: str) -> Iterator[tuple[int, list[str]]]:
        """The cells of each line that holds data, with the line's index in the block."""
        for index, line in enumerate(block.split("\n")):
            if not is_comment(line) and (cells := split(line, self.layout.separator)):
                yield index, cells

    def _quickly(self, block: str, columns: Sequence[int]) -> list[Array] | None:
        """The block's columns by NumPy's parser, or None if the block needs a closer look."""
        if self.layout.decimal == ",":
            if self.layout.separator == "," or "." in block:
                return None
            block = block.replace(",", ".")
        return quick_columns(block, self.layout.separator, len(self.layout.headings), columns)

    def _cell_by_cell(self, start: int, block: str, columns: Sequence[int], gaps: bool) -> list[Array]:
        layout, values = self.layout, []
        for index, cells in self._rows(block):
            for column in columns:
                try:
                    cell = cells[column] if column < len(cells) else ""
                    values.append(number(cell, layout.decimal, column in layout.whole, gaps))
                except InputError as error:
                    problem = f"In {self.name_of(column)}, {(fault := error.faults[0]).problem}"
                    raise file_fault(self.file, problem, fault.remedy, self._line_at(start, index)) from None
            # The numbers of a row that is too long or too short may have slipped into other columns.
            too_long = len(cells) > len(layout.headings) and is_numeric(cells[len(layout.headings)])
            if too_long or (layout.separator == SPACES and len(cells) <= layout.numeric[-1]):
                problem = f"This row has {len(cells)} cells, where the table has {len(layout.headings)}"
                remedy = "Look for a missing value, or a separator inside a number"
                raise file_fault(self.file, problem, remedy, self._line_at(start, index))
        return list(np.array(values, dtype=np.float64).reshape(-1, len(columns)).T)
