"""This module reads tables of numbers from text, workbooks and MATLAB files, as people and programs save them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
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
_LINE = re.compile(".+")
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
    """Open a sheet as numbers if it holds nothing else below its header, and otherwise as text."""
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
    """A table reads its columns on request, so a fault in a column that nobody uses does no harm.

    Rows and columns are counted from 0; messages, and users, count from 1. Where a file holds `numbers` as such,
    they are its columns, and `text` is only its beginning. `origin` names the part of a file that is not text.
    """

    file: str
    text: str
    layout: Layout
    origin: str = ""
    numbers: Array | None = None

    def find(self, column: object) -> int:
        """Return the column that a user means by a name or a number."""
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
        """Return the columns that may get a role by their order. In a sheet, an empty one may hold formulas."""
        return self.layout.candidates if self.origin else self.layout.numeric

    @property
    def has_header(self) -> bool:
        return any(heading.label for heading in self.layout.headings)

    def name_of(self, column: int) -> str:
        label = self.layout.headings[column].label
        return f"column {column + 1}" + (f" ({quoted(label)})" if label else "")

    def told(self, count: str, sources: Sequence[object]) -> str:
        """Return a sentence that says how many rows or points were read, and from which columns."""
        layout = self.layout
        form = f"separated by {_SEPARATORS[layout.separator]}" if layout.headings[1:] else "one number a line"
        form = self.origin or form + ", with decimal commas" * (layout.decimal == ",")
        form = f"{layout.maker} export, " * bool(layout.maker) + form
        form += f", {len(layout.spans)} blocks joined" * (len(layout.spans) > 1)
        return f"Read {count} from {Path(self.file).name} ({form}): {', '.join(dict.fromkeys(map(str, sources)))}."

    def read(self, columns: Sequence[int], *, gaps: bool = False) -> list[Array]:
        """Return these columns' numbers, and refuse anything else by its line. With `gaps`, a missing one is NaN."""
        for column in columns:
            if column in self.layout.empty and set(self.cells(column)) <= {"", "0"}:
                remedy = "If it holds formulas, open the workbook and save it, so that they are calculated"
                raise self.fault(f"There is a heading but no value in {self.name_of(column)}", remedy)
        if self.numbers is not None:
            values = np.where(np.isfinite(taken := self.numbers[list(columns)]), taken, np.nan)
            for row, place in np.argwhere(np.isnan(values.T))[: int(not gaps)]:
                raise self.fault(f"In {self.name_of(columns[place])}, a value is missing", FILL, int(row))
            return list(values)
        parts = [np.empty((len(columns), 0))]
        for start, stop in self.layout.spans:
            # In a lone column, skipping an empty row would move every later value up. Above it, "" is a cell too.
            top = start - 4 * self.text.endswith('\n""\n', 0, start)
            if len(self.layout.headings) == 1 and (empty := _EMPTY_ROW.search(self.text, top, stop)):
                raise file_fault(self.file, "A value is missing", FILL, self._line_at(empty.start() + 1))
            while start < stop:
                end = self.text.find("\n", start + _BLOCK, stop) + 1 or stop
                quick = self._quickly(self.text[start:end], columns)
                parts.append(np.array(quick) if quick else self._cell_by_cell(start, end, columns, gaps))
                start = end
        return list(np.hstack(parts))

    def cells(self, column: int) -> list[str]:
        """Return a column's cells as they are written, one for each row."""
        return [cells[column] if column < len(cells) else "" for _, cells in self._rows(*self.layout.spans)]

    def fault(self, problem: str, remedy: str, row: int | None = None) -> InputError:
        """Return a refusal of this file, at the line of `row` if there is one."""
        if row is None:
            return file_fault(self.file, problem, remedy)
        if self.numbers is not None:
            return file_fault(self.file, problem, remedy, self._line_at(self.layout.spans[0][0]) + row)
        position, _ = next(islice(self._rows(*self.layout.spans), row, None))
        return file_fault(self.file, problem, remedy, self._line_at(position))

    def _line_at(self, position: int) -> int:
        return self.text.count("\n", 0, position) + self.text.count(FOLD, 0, position) + 1

    def _rows(self, *spans: tuple[int, int]) -> Iterator[tuple[int, list[str]]]:
        """Yield the position and the cells of each line that holds data."""
        for line in (line for span in spans for line in _LINE.finditer(self.text, *span)):
            if not is_comment(line[0]) and (cells := split(line[0], self.layout.separator)):
                yield line.start(), cells

    def _quickly(self, block: str, columns: Sequence[int]) -> list[Array] | None:
        """Return the block's columns by NumPy's parser, or None if the block needs a closer look."""
        if self.layout.decimal == ",":
            if self.layout.separator == "," or "." in block:
                return None
            block = block.replace(",", ".")
        return quick_columns(block, self.layout.separator, len(self.layout.headings), columns)

    def _cell_by_cell(self, start: int, end: int, columns: Sequence[int], gaps: bool) -> Array:
        layout, values = self.layout, []
        for position, cells in self._rows((start, end)):
            for column in columns:
                try:
                    cell = cells[column] if column < len(cells) else ""
                    values.append(number(cell, layout.decimal, column in layout.whole, gaps))
                except InputError as error:
                    problem = f"In {self.name_of(column)}, {(fault := error.faults[0]).problem}"
                    raise file_fault(self.file, problem, fault.remedy, self._line_at(position)) from None
            # The numbers of a row that is too long or too short may have slipped into other columns.
            too_long = len(cells) > len(layout.headings) and is_numeric(cells[len(layout.headings)])
            if too_long or (layout.separator == SPACES and len(cells) <= layout.numeric[-1]):
                problem = f"This row has {len(cells)} cells, where the table has {len(layout.headings)}"
                remedy = "Look for a missing value, or a separator inside a number"
                raise file_fault(self.file, problem, remedy, self._line_at(position))
        return np.array(values, dtype=np.float64).reshape(-1, len(columns)).T
