"""The time column of a log: seconds or date-time stamps, often rounded more coarsely than they were taken."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np

from jounce.readers.tables.roles import in_si, measures, source, texts
from jounce.readers.tables.table import Array, Table
from jounce.units import TIME, quoted

_STAMP = re.compile(r"(?<![\d:])(\d{1,4}):(\d\d?)(?::(\d\d?))?(?:[.,:](\d+))?(?!\d)")
_WORDS = {"time", "timestamp", "datetime", "elapsed", "seconds", "sec", "zeit", "millis", "micros"}
_UNIT_WORDS = {"millis": "ms", "ms": "ms", "micros": "us", "us": "us", "ns": "ns"}
# Time since 1970 tells its unit by its size.
_EPOCH_UNITS = {"ms": 1e12, "us": 1e15, "ns": 1e18}
_HOUR = 3600.0


def time_column(table: Table) -> int | None:
    """The first column that is surely a time, or else the first that may be."""
    layout, doubts = table.layout, {}
    for index, heading in enumerate(layout.headings):
        is_named = bool(_WORDS & set(heading.words)) or heading.words == ("t",)
        if index not in layout.numeric:
            if _has_stamps(table, index):
                doubts[index] = 2
        elif measures(heading.unit, TIME):
            doubts[index] = 0 if is_named else 3
        elif not heading.unit and (is_named or heading.label.lower() in _UNIT_WORDS):
            doubts[index] = 1
    return min(doubts, key=doubts.__getitem__, default=None)


def read_times(table: Table, column: int, unit: str | None) -> tuple[Array, str]:
    """Seconds from the first row, and a phrase on where they come from."""
    if _has_stamps(table, column):
        return _from_stamps(table, column), f"time from the stamps in {table.name_of(column)}"
    chosen = source(table, "time", column, TIME, unit)
    (times,) = in_si(table, [chosen])
    if not chosen.unit:
        implied = [_UNIT_WORDS[word] for word in table.layout.headings[column].words if word in _UNIT_WORDS]
        implied += [name for name, size in _EPOCH_UNITS.items() if size < times[0] < 4 * size]
        if implied:
            chosen = replace(chosen, unit=implied[0])
            (times,) = in_si(table, [chosen])
    return times - times[0], chosen.told(table)


def _has_stamps(table: Table, column: int) -> bool:
    return bool(_STAMP.search(table.layout.first_cells[column]))


def _from_stamps(table: Table, column: int) -> Array:
    """Only the time of day is read, so the order of day and month does not matter."""
    seconds, period = [], 12 * _HOUR
    for row, cell in enumerate(texts(table, column)):
        match = _STAMP.search(cell)
        if not match:
            problem = f"In {table.name_of(column)}, {quoted(cell)} is not a time of day"
            raise table.fault(problem, "Correct it or delete the row", row)
        first, second, third, part = match.groups()
        whole = 60 * int(first) + int(second)
        if third is not None:
            whole = 60 * whole + int(third)
        elif part is None and match.start():
            raise table.fault(
                f"In {table.name_of(column)}, {quoted(cell)} has no seconds",
                "Use the logger's own file: a spreadsheet cuts stamps short when it saves them",
                row,
            )
        else:
            period = _HOUR
        seconds.append(whole + float(f"0.{part or 0}"))
    times = np.array(seconds) - seconds[0]
    # A clock starts again at midnight, at one o'clock, or, with minutes alone, on the hour.
    steps = np.diff(times, prepend=0.0)
    turns = np.where(steps < -0.9 * period, np.round(-steps / period), 0)
    unwrapped: Array = times + period * np.cumsum(turns)
    return unwrapped


def steadied(table: Table, times: Array) -> Array:
    """Even times, where the given ones are those rounded. Times that run backwards are refused."""
    steps = np.diff(times)
    for row in np.flatnonzero(steps < 0)[:1]:
        problem = f"The time runs backwards, by {-steps[row]:.6g} s"
        raise table.fault(problem, "Sort the rows by time, or keep one recording to a file", int(row) + 1)
    # Where stamps repeat, only the rows on which the clock ticks tell the time.
    rows = np.arange(len(times))
    ticks = rows if steps.all() else np.flatnonzero(steps) + 1
    if len(ticks) < 2:
        raise table.fault("The time hardly advances", "Record for longer, or write the time with more digits")
    step, start = np.polyfit(ticks, times[ticks], 1)
    even: Array = step * rows
    if np.abs(start + even - times).max() <= _resolution(times) * (1.0 if steps.all() else 1.05):
        return even
    return times


def _resolution(times: Array) -> float:
    for size in (1.0, 0.1, 0.01, 1e-3, 1e-4):
        if np.abs(times / size - np.round(times / size)).max() < 0.01:
            return size
    return 1e-5
