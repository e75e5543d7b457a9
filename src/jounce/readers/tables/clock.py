"""This module finds when a log's rows were taken, from seconds, time stamps or a stated sample rate."""

import re
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from jounce.readers.tables.blocks import Array
from jounce.readers.tables.roles import as_written, measures, size_of, source
from jounce.readers.tables.table import Table
from jounce.units import FREQUENCY, TIME, quoted

_STAMP = re.compile(r"(?<![\d:])(\d{1,4}):(\d\d?)(?::(\d\d?))?(?:[.,:](\d+))?(?!\d)")
_WORDS = {"time", "timestamp", "datetime", "elapsed", "seconds", "sec", "zeit", "millis", "micros"}
_UNIT_WORDS = {"millis": "ms", "ms": "ms", "micros": "us", "us": "us", "ns": "ns"}
_LAP_WORDS = {"lap", "sector", "split"}
# Time since 1970 tells its unit by its size.
_EPOCH_UNITS = {"ms": 1e12, "us": 1e15, "ns": 1e18}
_RATE = re.compile(
    r"(?:\b(?:(?:sampl(?:e|ing)|logging|abtast)[ _\xa0]?(?:rate|freq[a-z]*|(interval|period|(?<!logging.)time))"
    r"|sampled at|samples per second|odr|(?:fs|(dt|ts))(?= ?=)|(delta_x))|^\W*rate)"
    r"[\W_]*?(?:[(\[]([a-zµ/]+)[)\]]\W*?|(k?hz|m?s)\W*?)?(\d{1,7}(?:[.,]\d+| \d00\b)?(?:e[-+]?\d\d?)?)(?![\d:])"
    r"(?:[^\w\n]*(k?hz|[mµu]?s(?:ec)?)\b(?!/)| ?([a-zµ/]+))?",
    re.IGNORECASE | re.MULTILINE,
)
_ROUNDING = 0.0011  # s: MoTeC and AiM write the time in milliseconds.
_HOUR = 3600.0


def stated_rate(table: Table) -> float:
    """Return the rate in Hz that a title such as `Sample Rate,100,Hz` states, or 0 unless all titles agree."""
    rates, thousands = set(), r"[. ]" if table.layout.decimal == "," else "[, ]"
    for *periods, bracketed, before, digits, cell, word in _RATE.findall(table.layout.notes):
        value = float(re.sub(rf"^([1-9]\d*){thousands}(\d{{3}})$| ", r"\1\2", digits).replace(",", "."))
        unit = bracketed or before or cell or word or ("s" if any(periods) else "Hz")
        unit = re.sub(r"(?i)(?:sa?|samples?)/s(?:ec)?$|sps$", "Hz", unit)
        if value and measures(unit, FREQUENCY):
            rates.add(value * size_of(unit, FREQUENCY))
        elif value and measures(unit, TIME):
            rates.add(1 / (value * size_of(unit, TIME)))
    # Where each sensor has its own rate, or `Sample Time` is the log's length, none can be trusted.
    return max(rates) if rates and max(rates) < 1.001 * min(rates) else 0


def time_column(table: Table, given: dict[str, int], default: int | None = None) -> int | None:
    """Return the column that is `given` as the time, or else the likeliest clock, unless a stated rate is surer."""
    if "time" in given:
        return given["time"]
    layout, doubts = table.layout, {}
    for index, heading in enumerate(layout.headings):
        words, is_timed = set(heading.words), measures(heading.unit, TIME)
        is_plain = bool(words) and (words <= _WORDS | {"t"} or (index, words) == (0, {"interval"}))
        is_named = is_plain or bool(words & _WORDS) or heading.label.lower() in _UNIT_WORDS
        is_numeric = index in layout.candidates and (is_timed or (is_named and not heading.unit))
        if is_numeric or _has_stamps(table, index):
            is_named &= is_numeric
            doubts[index] = bool(words & _LAP_WORDS), not is_named, not is_plain, is_timed != is_named
    column = min(doubts, key=doubts.__getitem__, default=default)
    if column is None or column in given.values():
        return None
    if doubts and doubts[column][2] and ((rate := stated_rate(table)) or doubts[column][0]):
        # A lap's time or a pulse's width is a clock only if it keeps step with the rows, or at least runs.
        steps = np.diff(written_clock(table, column, None, gaps=True)[0])
        is_clock = np.mean(np.abs(steps * rate - 1) < 0.5) > 0.5 if rate else np.sum(steps > 0) > 10
        return column if is_clock else None
    return column


def read_clock(
    table: Table, column: int | None, unit: str | None, rows: int, rate: float | None = None
) -> tuple[Array, str, NDArray[np.bool_]]:
    """Return each row's time in seconds, a phrase that names its source, and the rows at which a lap restarts it."""
    rate = rate or stated_rate(table)
    if column is None:
        return np.arange(rows) / rate, f"{rate:g} rows a second", np.zeros(rows, bool)
    written, told = written_clock(table, column, unit)
    time, restarts = joined_clock(table, column, written, rate)
    return time, told, restarts


def joined_clock(
    table: Table, column: int, time: Array, rate: float | None = None
) -> tuple[Array, NDArray[np.bool_]]:
    """Return the written times from zero and with any laps joined, and the rows at which a lap restarts them."""
    rate = rate or stated_rate(table)
    steps = np.diff(time, prepend=time[0])
    restarts, usual = steps < 0, float(np.median(steps))
    if rate and (table.layout.maker or _LAP_WORDS & {*table.layout.headings[column].words}):
        restarts &= time <= max(time.min(), 0) + 1 / rate + _ROUNDING
        steps[1:] = np.where(restarts | (np.abs(steps - 1 / rate) <= _ROUNDING), 1 / rate, steps)[1:]
    elif 0 < restarts.sum() < len(table.layout.spans):
        steps[restarts] = usual
    else:
        return time - time[0], np.zeros(len(time), bool)
    return np.cumsum(steps), restarts


def written_clock(table: Table, column: int, unit: str | None, *, gaps: bool = False) -> tuple[Array, str]:
    """Return a column's times in seconds, and a phrase that names their source."""
    if _has_stamps(table, column):
        return _from_stamps(table, column), f"time from the stamps in {table.name_of(column)}"
    chosen = source(table, "time", column, TIME, unit)
    (times,) = as_written(table, [chosen], gaps=gaps)
    if not chosen.unit and table.layout.maker == "VBOX":
        seconds = times // 10_000 * _HOUR + times // 100 % 100 * 60 + times % 100
        return np.unwrap(seconds, period=24 * _HOUR), f"time as HHMMSS from {table.name_of(column)}"
    implied = [_UNIT_WORDS[word] for word in table.layout.headings[column].words if word in _UNIT_WORDS]
    implied += [name for name, size in _EPOCH_UNITS.items() if size < times[0] < 4 * size]
    chosen = replace(chosen, unit=chosen.unit or next(iter(implied), ""))
    return chosen.in_si(times), str(chosen)


def _has_stamps(table: Table, column: int) -> bool:
    return bool(_STAMP.search(table.layout.first_cells.get(column, "")))


def _from_stamps(table: Table, column: int) -> Array:
    """Read the time of day from stamps. The date is ignored, so the order of day and month does not matter."""
    seconds, period = [], 12 * _HOUR
    for row, cell in enumerate(table.cells(column)):
        if not (match := _STAMP.search(cell)):
            problem = f"In {table.name_of(column)}, {quoted(cell)} is not a time of day"
            raise table.fault(problem, "Correct it or delete the row", row)
        first, second, third, part = match.groups()
        whole = 60 * int(first) + int(second)
        if third is not None:
            whole = 60 * whole + int(third)
        elif part is None and match.start():
            remedy = "Use the logger's own file: a spreadsheet cuts stamps short when it saves them"
            raise table.fault(f"In {table.name_of(column)}, {quoted(cell)} has no seconds", remedy, row)
        else:
            period = _HOUR
        seconds.append(whole + float(f"0.{part or 0}"))
    times = np.array(seconds) - seconds[0]
    # A clock starts again at midnight, at one o'clock, or, with minutes alone, on the hour.
    steps = np.diff(times, prepend=0.0)
    turns = np.where(steps < -0.9 * period, np.round(-steps / period), 0)
    return np.asarray(times + period * np.cumsum(turns))


def steadied(table: Table, times: Array) -> Array:
    """Return even times if the given ones are those rounded. Times that run backwards are refused."""
    steps = np.diff(times)
    for row in np.flatnonzero(steps < 0)[:1]:
        problem = f"The time runs backwards, by {-steps[row]:.6g} s"
        raise table.fault(problem, "Sort the rows by time, or keep one recording to a file", int(row) + 1)
    # Where stamps repeat, only the rows on which the clock ticks tell the time.
    rows = np.arange(len(times))
    ticks = rows if steps.all() else np.flatnonzero(steps) + 1
    if len(ticks) < 2:
        raise table.fault("The time hardly advances", "Name another time column, or give it more digits")
    step, start = np.polyfit(ticks, times[ticks], 1)
    sizes = (size for size in 0.1 ** np.arange(5) if abs(times / size - np.round(times / size)).max() < 0.01)
    rounding = next(sizes, 1e-5) * (1.0 if steps.all() else 1.05)
    return np.asarray(step * rows) if np.abs(start + step * rows - times).max() <= rounding else times
