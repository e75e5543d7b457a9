"""This module gives the table reader a sheet of an xlsx, xlsb, xls or ods workbook."""

import io
import re
import zipfile
from collections.abc import Iterable
from datetime import date
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np

from jounce.errors import InputError, refusal, suggestion
from jounce.readers.tables.blocks import Array
from jounce.readers.text import check_size, file_fault
from jounce.units import quoted

MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # of a zip archive, and of an old Office file
_ROWS_TO_JUDGE = 200
_BLANKS = re.compile(r"[\s\x00-\x1f]+")
_ZERO_FORMULA = re.compile(rb'<c r="([A-Z]+)\d+"[^>]*><f[^<]*</f><v>0</v>')
_DIGITS = re.compile(r"[-+−\d\s.,;eE]*\d\s*")


def open_sheet(path: Path, data: bytes, wanted: object, *, limit: int, what: str) -> tuple[Any, list[int]]:
    """Return the `wanted` sheet, or else the one with numbers, and its columns of uncalculated formulas."""
    from python_calamine import SheetVisibleEnum, load_workbook

    try:
        archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(MARKS[0]) else None
        parts = {part.filename: part.file_size for part in archive.infolist()} if archive else {}
        check_size(path, f"The {what} unpacks to", sum(parts.values()), limit)
        if archive and not any(name.startswith(("xl/", "content.xml")) for name in parts):
            raise file_fault(path, f"The {what} is a zip archive, not a workbook", "Unpack it")
        book = load_workbook(io.BytesIO(data))
        shown = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        names = (shown or book.sheet_names) if wanted is None else [_named(book.sheet_names, wanted)]
        sheet = _with_numbers(path, [book.get_sheet_by_name(name) for name in names])
        part = f"xl/worksheets/sheet{book.sheet_names.index(sheet.name) + 1}.xml"
        # A program that leaves the calculating to Excel asks for that, and may write 0 for each formula.
        is_unsaved = archive and part in parts and b"fullCalcOnLoad" in archive.read("xl/workbook.xml")
        letters = _ZERO_FORMULA.findall(archive.open(part).read(1 << 18)) if archive and is_unsaved else ()
        return sheet, [sum((c - 64) * 26**i for i, c in enumerate(name[::-1])) - 1 for name in set(letters)]
    except InputError:
        raise
    except Exception as error:  # Both libraries let through whatever a damaged part happens to raise.
        problem = f"The workbook is damaged, too large, or has a password ({error})"
        raise file_fault(path, problem, "Save it again as xlsx or CSV, without a password") from None


def sheet_names(data: bytes) -> list[str]:
    """Return the names of the visible sheets. A file that is no sound workbook has none."""
    from python_calamine import SheetVisibleEnum, load_workbook

    try:
        sheets = load_workbook(io.BytesIO(data)).sheets_metadata if data.startswith(MARKS) else []
    except Exception:  # `open_sheet` says what is wrong.
        return []
    return [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]


def _named(names: list[str], wanted: object) -> str:
    known = {str(i): name for i, name in enumerate(names, 1)} | {name.strip().lower(): name for name in names}
    if (found := known.get(str(wanted).strip().lower())) is None:
        raise refusal(f"The workbook has no sheet {quoted(str(wanted))}", suggestion(wanted, names), "sheet")
    return found


def _with_numbers(path: Path, sheets: list[Any]) -> Any:
    shares = {sheet: [*map(_share_of_numbers, sheet.to_python(nrows=_ROWS_TO_JUDGE))] for sheet in sheets}
    # A cover sheet has a label for each number, so it counts only if there is nothing better.
    for least in (0.5, 0):
        found = [sheet for sheet in sheets if sum(share > least for share in shares[sheet]) > 1]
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
    """Return the rows as lines of tab-separated text."""
    return "".join("\t".join(map(_cell, row)).rstrip("\t") + "\n" for row in rows)


def as_numbers(sheet: Any, first: int) -> Array | None:
    """Return the sheet's columns from the row `first` on, or None unless every cell there is a number."""
    cells = list(chain.from_iterable(islice(sheet.iter_rows(), first, None)))
    if not set(map(type, cells)) <= {float, int}:
        return None
    numbers = np.fromiter(cells, np.float64, len(cells)).reshape(-1, sheet.width).T
    return np.pad(numbers, ((sheet.start[1], 0), (0, 0)), constant_values=np.nan)


def _cell(value: object) -> str:
    if isinstance(value, str):
        return _BLANKS.sub(" ", value).replace('"', "").strip()
    return f"{value} 00:00:00" if type(value) is date else str(value).removesuffix(".0")
