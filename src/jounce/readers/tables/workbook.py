"""A sheet of an xlsx workbook as tab-separated text, a line to a row, for the table reader."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from jounce.errors import InputError, refusal, suggestion
from jounce.readers.text import file_fault, size_text
from jounce.units import quoted

ZIP = b"PK\x03\x04"
_ROWS_TO_JUDGE = 200
# Rows and cells that a file only skips take time to read, though they take no room in it.
_MOST_ROWS, _MOST_CELLS = 2**22, 10**8
_BLANKS = re.compile(r"[\s\x00-\x1f]+")
_DIGITS = re.compile(r"[-+−\d\s.,;eE]*\d\s*")


def sheet_text(path: Path, data: bytes, sheet: object, *, limit: int, what: str) -> tuple[str, str]:
    """The sheet's name and its text. With no `sheet`, it is the one that holds a table of numbers."""
    import openpyxl

    try:
        _check_archive(path, data, limit, what)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and other parts that are not read.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            chosen = _with_numbers(path, book.worksheets) if sheet is None else _named(book.worksheets, sheet)
            return chosen.title, "".join(_lines(path, chosen, limit))
    except (InputError, MemoryError):
        raise
    except Exception:  # openpyxl lets through whatever a damaged part happens to raise.
        raise file_fault(path, "The workbook is damaged", "Save it again, as xlsx or CSV") from None


def _check_archive(path: Path, data: bytes, limit: int, what: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names, unpacked = archive.namelist(), sum(part.file_size for part in archive.infolist())
    # zipfile reads no more of a part than its stated size.
    if unpacked > limit:
        problem = f"The {what} unpacks to {size_text(unpacked)}, over the limit of {size_text(limit)}"
        raise file_fault(path, problem, "Split it, or leave out what is not needed")
    others = {"content.xml": "an OpenDocument file", "xl/workbook.bin": "a binary Excel workbook (xlsb)"}
    if found := next((name for part, name in others.items() if part in names), None):
        raise file_fault(path, f"The {what} is {found}", "Save it as xlsx or CSV")
    if not any(name.startswith("xl/") for name in names):
        raise file_fault(path, f"The {what} is a zip archive, not a workbook", "Unpack it")


def _named(sheets: list[Any], wanted: object) -> Any:
    by_name = {sheet.title.strip().lower(): sheet for sheet in sheets}
    by_number = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
    if (found := (by_number | by_name).get(str(wanted).strip().lower())) is None:
        remedy = suggestion(wanted, [sheet.title for sheet in sheets])
        raise refusal(f"The workbook has no sheet {quoted(str(wanted))}", remedy, "sheet")
    return found


def _with_numbers(path: Path, sheets: list[Any]) -> Any:
    shown = [sheet for sheet in sheets if sheet.sheet_state == "visible"] or sheets
    if len(shown) == 1:
        return shown[0]
    shares = [[_share_of_numbers(row) for row in islice(_rows(sheet), _ROWS_TO_JUDGE)] for sheet in shown]
    # A cover sheet has a label for each number, so it counts only if there is nothing better.
    for least in (0.5, 0):
        found = [sheet for sheet, rows in zip(shown, shares, strict=True) if sum(s > least for s in rows) > 1]
        if len(found) > 1:
            names = ", ".join(quoted(sheet.title) for sheet in found[:6])
            remedy = "Name one with `sheet`, or save it as a file of its own"
            raise file_fault(path, f"Several sheets hold numbers: {names}", remedy)
        if found:
            return found[0]
    return shown[0]


def _share_of_numbers(row: tuple[Any, ...]) -> float:
    cells = [_cell(value) for value in row if value is not None]
    return sum(len(cell) < 100 and bool(_DIGITS.fullmatch(cell)) for cell in cells) / max(len(cells), 1)


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # Some programs state too small a range.
    yield from sheet.iter_rows(values_only=True)


def _lines(path: Path, sheet: Any, limit: int) -> Iterator[str]:
    size = cells = 0
    for number, row in enumerate(_rows(sheet)):
        line = "\t".join(map(_cell, row)).rstrip("\t") + "\n"
        size, cells = size + len(line), cells + len(row)
        if size > limit or cells > _MOST_CELLS or number >= _MOST_ROWS:
            limits = f"{size_text(limit)} of text, {_MOST_ROWS:,} rows and {_MOST_CELLS:,} cells"
            raise file_fault(path, f"The sheet is past the limits of {limits}", "Split it, or save it as CSV")
        yield line


def _cell(value: object) -> str:
    if isinstance(value, str):
        return _BLANKS.sub(" ", value).replace('"', "").strip()
    return "" if value is None else str(value)
