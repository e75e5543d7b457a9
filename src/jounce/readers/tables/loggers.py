"""The CSV exports of MoTeC i2 and AiM Race Studio: their headers, and their clocks."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

import numpy as np

from jounce.readers.tables.cells import is_numeric, split
from jounce.readers.tables.headings import heading
from jounce.readers.tables.layout import layout_of
from jounce.readers.tables.table import Array, Table

_SIGNATURE = re.compile(r"\W*Format\W+(MoTeC|AiM) CSV File", re.IGNORECASE)
_RATE = re.compile(r"^\W*Sample Rate\W+(\d{1,6}(?:[.,]\d+)?)", re.IGNORECASE | re.MULTILINE)
_HEADER_LINES = 200
_ROUNDING = 0.0011  # s: time is written in milliseconds.


@dataclass(frozen=True)
class Export:
    maker: str
    table: Table
    rate: float | None


def logger_export(table: Table) -> Export | None:
    """The table with its names and units taken from the right rows, if a logger's program wrote it."""
    signature = _SIGNATURE.match(table.text[:200])
    if not signature:
        return None
    lines = table.text[: 1 << 20].split("\n")[:_HEADER_LINES]
    rows = [split(line, table.layout.separator) for line in lines]
    first = next((index for index, row in enumerate(rows) if _is_sample(row)), 0)
    named = [index for index, row in enumerate(rows[:first]) if row and not any(map(is_numeric, row))]
    if len(named) < 3:
        raise table.fault("The rows of channel names and units are missing", "Export the log again")
    names, units = rows[named[-2]], rows[named[-1]]
    # Blank lines stand in for the header, so that faults keep their line numbers.
    text = "\n" * first + table.text[sum(len(line) + 1 for line in lines[:first]) :]
    layout = layout_of(text, table.file, one_column=False, separator=table.layout.separator)
    width = max(len(names), len(layout.headings))
    headings = tuple(
        replace(heading(name), unit=unit)
        for name, unit in zip((*names, *[""] * width)[:width], (*units, *[""] * width), strict=False)
    )
    layout = replace(layout, headings=headings, first_cells=(*layout.first_cells, *[""] * width)[:width])
    rate = _RATE.search("\n".join(lines[:first]))
    return Export(
        "AiM" if signature[1].lower() == "aim" else "MoTeC",
        replace(table, text=text, layout=layout),
        float(rate[1].replace(",", ".")) or None if rate else None,
    )


def _is_sample(row: list[str]) -> bool:
    """AiM's older layout numbers its channels in a row of their own."""
    cells = [cell for cell in row if cell]
    is_numbering = len(cells) > 1 and any(cells == [str(n + i) for i in range(len(cells))] for n in (0, 1))
    return bool(row) and is_numeric(row[0]) and not is_numbering


def unlapped(time: Array, values: Array, rate: float) -> tuple[Array, Array, int]:
    """Time that runs on through the laps at the stated rate, the values once each, and the count of laps."""
    steps = np.diff(time, prepend=time[0] - 1 / rate)
    restarts = (steps < 0) & (time <= max(time.min(), 0) + 1 / rate + _ROUNDING)
    repeats = restarts & (values == np.roll(values, 1, axis=1)).all(axis=0)
    steps = np.where(restarts | (np.abs(steps - 1 / rate) <= _ROUNDING), 1 / rate, steps)[~repeats]
    return np.cumsum(steps) - steps[0], values[:, ~repeats], int(restarts.sum()) + 1
