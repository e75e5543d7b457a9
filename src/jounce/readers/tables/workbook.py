"""A sheet of an xlsx, xlsb, xls or ods workbook, for the table reader."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterable
from datetime import date
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np

from jounce.errors import refusal, suggestion
from jounce.readers.tables.blocks import Array
from jounce.readers.text import check_size, file_fault
from jounce.units import quoted

_ZIP, _OLD_OFFICE = MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ROWS_TO_JUDGE = 200
_BLANKS = re.compile(r"[\s\x00-\x1f]+")
_DIGITS = re.compile(r"[-+−\d\s.,;eE]*\d\s*")


def open_sheet(path: Path, data: bytes, wanted: object, *, limit: int, what: str) -> Any:
    """The sheet that is `wanted` by name or number, or else the one that holds a table of numbers."""
    from python_calamine import CalamineError, SheetVisibleEnum, load_workbook

    try:
        if data.startswith(_ZIP):
            _check_archive(path, zipfile.ZipFile(io.BytesIO(data)), limit, what)
        book = load_workbook(io.BytesIO(data))
        if wanted is not None:
            return book.get_sheet_by_name(_named(book.sheet_names, wanted))
        shown = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        return _with_numbers(path, [book.get_sheet_by_name(name) for name in shown or book.sheet_names])
    except (CalamineError, OSError, IndexError, zipfile.BadZipFile) as error:
        problem = f"The workbook is damaged, too large, or has a password ({error})"
        raise file_fault(path, problem, "Save it again as xlsx or CSV, without a password") from None


def _check_archive(path: Path, archive: zipfile.ZipFile, limit: int, what: str) -> None:
    check_size(path, f"The {what} unpacks to", sum(part.file_size for part in archive.infolist()), limit)
    if not any(name.startswith(("xl/", "content.xml")) for name in archive.namelist()):
        raise file_fault(path, f"The {what} is a zip archive, not a workbook", "Unpack it")


def _named(names: list[str], wanted: object) -> str:
    known = {str(number): name for number, name in enumerate(names, 1)} | {
        n.strip().lower(): n for n in names
    }
    if (found := known.get(str(wanted).strip().lower())) is None:
        raise refusal(f"The workbook has no sheet {quoted(str(wanted))}", suggestion(wanted, names), "sheet")
    return found


def _with_numbers(path: Path, sheets: list[Any]) -> Any:
    shares = [list(map(_share_of_numbers, sheet.to_python(nrows=_ROWS_TO_JUDGE))) for sheet in sheets]
    # A cover sheet has a label for each number, so it counts only if there is nothing better.
    for least in (0.5, 0):
        found = [
            sheet for sheet, rows in zip(sheets, shares, strict=True) if sum(s > least for s in rows) > 1
        ]
        if len(found) > 1:
            names = ", ".join(quoted(sheet.name) for sheet in found[:6])
            raise file_fault(path, f"Several sheets hold numbers: {names}", "Name one with `sheet`")
        if found:
            return found[0]
    return sheets[0]


def _share_of_numbers(row: list[Any]) -> float:
    cells = list(filter(None, map(_cell, row)))
    return sum(len(cell) < 100 and bool(_DIGITS.fullmatch(cell)) for cell in cells) / max(len(cells), 1)


def as_text(rows: Iterable[list[Any]]) -> str:
    """The rows as lines of tab-separated text."""
    return "".join("\t".join(map(_cell, row)).rstrip("\t") + "\n" for row in rows)


def as_numbers(sheet: Any, first: int) -> Array | None:
    """The sheet's columns from the row `first` on, or None unless every cell there is a number."""
    cells = list(chain.from_iterable(islice(sheet.iter_rows(), first, None)))
    if not set(map(type, cells)) <= {float, int}:
        return None
    numbers = np.fromiter(cells, np.float64, len(cells)).reshape(-1, sheet.width).T
    return np.pad(numbers, ((sheet.start[1], 0), (0, 0)), constant_values=np.nan)


def _cell(value: object) -> str:
    if isinstance(value, str):
        return _BLANKS.sub(" ", value).replace('"', "").strip()
    return f"{value} 00:00:00" if type(value) is date else str(value).removesuffix(".0")
