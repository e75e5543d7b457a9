"""These parsers read many regular rows quickly. Each returns None for rows that it cannot vouch for."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from jounce.readers.tables.cells import COMMENT_MARKS, SPACES

Array = NDArray[np.float64]

_EXACT_DIGITS = 15  # Whole numbers this long are floats exactly, as are their powers of ten.
_POWERS = np.array([float(10**power) for power in range(_EXACT_DIGITS + 1)])


def quick_columns(block: str, separator: str, width: int, columns: Sequence[int]) -> list[Array] | None:
    """Return these columns of a block of rows, whose numbers must have decimal points."""
    if block.isspace() or any(mark[0] in block and mark in block for mark in COMMENT_MARKS):
        return None
    values = _short_decimals(block, separator, width, columns) or _even_rows(block, separator, width, columns)
    return values if values and all(np.isfinite(part).all() for part in values) else None


def _short_decimals(block: str, separator: str, width: int, columns: Sequence[int]) -> list[Array] | None:
    """Read rows such as `12.025,-0.0031` as whole numbers, which NumPy parses much faster.

    Dividing by the power of ten then rounds once, just as reading the decimal would.
    """
    number = r"-?[0-9]{1,15}(?:\.[0-9]{1,15})?"
    if not (first := re.match(rf"(?:{number}{re.escape(separator)}){{{width - 1}}}{number}\n", block)):
        return None
    data, row = block.encode(), first[0].encode().translate(None, b"-0123456789")
    codes = np.frombuffer(data, np.uint8)
    is_digit, is_minus = codes - np.uint8(ord("0")) < 10, codes == ord("-")
    is_mark = ~(is_digit | is_minus)
    marks = np.flatnonzero(is_mark)
    if (
        block[-1] != "\n"
        or codes[marks].tobytes() != row * (len(marks) // len(row))
        or (is_mark[1:] & ~is_digit[:-1]).any()
        or (is_minus[1:] & (~is_mark[:-1] | (codes[:-1] == ord(".")))).any()
    ):
        return None
    lengths = (np.diff(marks, prepend=-1) - 1).reshape(-1, len(row))
    ends = [place for place, mark in enumerate(row) if mark != ord(".")]
    cells = [lengths[:, before + 1 : end + 1].T for before, end in zip([-1, *ends], ends, strict=False)]
    if any(sum(part.max() for part in cell) > _EXACT_DIGITS for cell in cells):
        return None
    digits = data.translate(bytes.maketrans(b"\n" + separator.encode(), b"  "), b".")
    wholes = np.fromstring(digits, np.int64, sep=" ").reshape(-1, width)
    return [wholes[:, i] / (_POWERS[cells[i][1]] if len(cells[i]) > 1 else 1.0) for i in columns]


def _even_rows(block: str, separator: str, width: int, columns: Sequence[int]) -> list[Array] | None:
    """Read rows of equal length, which may be padded or quoted and have text in other columns."""
    lines = block.split("\n")
    cells = width if separator == SPACES else max(width, lines[0].count(separator) + 1)
    # Reading the other columns too, as one character each, makes NumPy check every row's length.
    fields = np.dtype([(str(index), "f8" if index in columns else "U1") for index in range(cells)])
    delimiter = None if separator == SPACES else separator
    try:
        rows = np.loadtxt(lines, fields, comments=None, delimiter=delimiter, quotechar='"', ndmin=1)
    except ValueError:
        return None
    overlong = any((rows[str(index)] != "").any() for index in range(width, cells))
    # An unclosed quote swallows the lines after it.
    swallowed = '"' in block and len(rows) != len(lines) - lines.count("")
    return None if overlong or swallowed else [rows[str(index)] for index in columns]
