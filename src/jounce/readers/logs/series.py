"""This module reads one quantity against time, such as a measured force, from any table."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from jounce.errors import ResultWarning, refusal
from jounce.readers.tables.blocks import Array
from jounce.readers.tables.clock import joined_clock, stated_rate, steadied, time_column, written_clock
from jounce.readers.tables.roles import (
    Columns,
    Source,
    Units,
    as_written,
    by_role,
    fits,
    likeliest,
    named_columns,
    only,
    source,
)
from jounce.readers.tables.table import Table, read_table
from jounce.units import Kind

# With fewer rows, a file holds corners that were typed by hand, whose times are meant as they stand.
_SAMPLED = 50
_NO_DATA_MARKS = (999, 9999, 99999, 999999)
# A first time beyond this, in seconds, is a calendar's or a machine's, and nobody means the run to wait for it.
_FAR = 1e4
_GAP = 10  # usual steps
_SET_COLUMNS = "Name them, as in `columns: {time: 1, value: 3}`"


@dataclass(frozen=True, eq=False)
class Series:
    """A series holds values in SI, at times that start from zero and never fall, and says how it was read.

    `lead` is the time that the file gives its first row, where that may have been meant as a time of the run.
    """

    time: Array
    values: Array
    description: str
    warnings: tuple[ResultWarning, ...]
    lead: float


def read_series(
    path: Path,
    *,
    name: str,
    kind: Kind,
    columns: Columns | None = None,
    units: Units | None = None,
    rate: float | None = None,
    sheet: object = None,
) -> Series:
    """Read the quantity of this name and kind. `rate`, in Hz, takes the place of a time column.

    `columns` and `units` are each a list [time, value], a mapping with those keys, or the value's alone.
    """
    table = read_table(path, what="signal's file", one_column=rate is not None, sheet=sheet)
    given, given_units = named_columns(table, _by_role(columns, "columns")), _by_role(units, "units")
    if rate and "time" in given:
        raise refusal("both a time column and `sample_rate` are given", "Keep one of them", "sample_rate")
    is_bare = not table.has_header and len(table.layout.numeric) > 1
    clock = time_column(table, given, table.layout.numeric[0] if is_bare else None)
    if clock is None and not (rate or stated_rate(table)):
        remedy = "Name it, as in `columns: {time: 1, value: 2}`, or give `sample_rate`"
        raise table.fault("No column is named as the time", remedy)
    index = given["value"] if "value" in given else _value_column(table, clock, name, kind)
    if kind.si == "1" and "value" not in given_units and not fits(table.layout.headings[index], kind):
        problem = f"{name} has no unit, but {table.name_of(index)} has one"
        raise table.fault(problem, "Set `units: 1` to take its numbers as they stand")
    column = source(table, name, index, kind, given_units.get("value"))
    (written,) = as_written(table, [column], gaps=True)
    check_no_data_marks(table, column, written)

    warnings, notes, lead = list[ResultWarning](), list[str](), 0.0
    if rate or clock is None:
        rate = rate or stated_rate(table)
        time, told = np.arange(len(written)) / rate, f"{rate:g} rows a second"
    else:
        stamps, told = written_clock(table, clock, given_units.get("time"))
        time, restarts = joined_clock(table, clock, stamps)
        if restarts.any():
            notes.append(f"The time starts again at each lap or block; the {restarts.sum() + 1} are joined.")
        time = mended(table, time, notes, warnings)
        is_first_tick = len(time) >= _SAMPLED and 0 < stamps[0] < 1.5 * time[1]
        lead = 0.0 if is_first_tick or abs(stamps[0]) > _FAR else float(stamps[0])
        notes += [f"Time counts from the first row, at {stamps[0]:.12g} s."] if stamps[0] else []
    values, span = column.in_si(written), time[[0, -1]]
    if (missing := np.isnan(values)).any():
        notes.append(f"Rows with no value are left out: {missing.sum()}.")
        time, values = time[~missing], values[~missing]
    if len(time) < 2 or time[0] == time[-1]:
        raise table.fault(f"There are not two times with a value in {column.name}", "Give at least two")
    warnings += gaps(np.insert(time, [0, len(time)], span), True) if missing.any() else gaps(time, False)
    description = " ".join([table.told(f"{len(time)} points", [told, column]), *notes])
    return Series(time, values, description, tuple(warnings), lead)


def _by_role(setting: Columns | None, key: str) -> dict[str, str]:
    return by_role(setting, key, ("time", "value"), ["value"], ["time", "value"])


def _value_column(table: Table, clock: int | None, name: str, kind: Kind) -> int:
    """Return the column that has the quantity's name, or else a unit of its kind, or else the only one left."""
    headings = table.layout.headings
    free = [index for index in table.layout.candidates if index != clock]
    if not free:
        raise table.fault("There is no column of numbers beside the time", _SET_COLUMNS)
    # A name may mislead, as F does for a temperature, so its unit has to fit too.
    fitting = [index for index in free if fits(headings[index], kind)]
    named = [index for index in fitting if headings[index].answers_to(name)]
    measured = [index for index in fitting if headings[index].unit]
    # Beside columns of other kinds, one with no unit may as well count the rows.
    found = likeliest(table, named or measured or free, lambda heading: 0)
    return only(table, name, found, _SET_COLUMNS)


def check_no_data_marks(table: Table, column: Source, written: Array) -> None:
    """Refuse what loggers write where they have no reading: -9999 and the like, far beyond all else."""
    sizes = np.abs(written)
    largest = np.max(sizes, initial=0, where=sizes == sizes)
    if len(written) >= _SAMPLED and int(largest) in _NO_DATA_MARKS:
        rest = np.max(sizes, initial=0, where=sizes < largest)
        if 0 < rest < largest / 3:
            row = int(np.argmax(sizes == largest))
            problem = f"In {column.name}, {written[row]:g} seems to mark a missing value"
            raise table.fault(problem, "Empty the cell, or delete the row", row)


def mended(table: Table, time: Array, notes: list[str], warnings: list[ResultWarning]) -> Array:
    """Return a log's times without their rounding. Two rows at one time stay, and make a jump."""
    steps = np.diff(time)
    repeats = steps == 0
    is_coarse = (repeats[1:] & repeats[:-1]).any()
    is_rounded = (
        len(time) >= _SAMPLED and (is_coarse or not repeats.any()) and np.ptp(steps) > 1e-6 * steps.max()
    )
    if is_rounded or (steps < 0).any():
        even = steadied(table, time)  # This refuses a time that runs backwards.
        if even is not time:
            notes.append(f"The times are rounded, and are taken as evenly {even[1]:.6g} s apart.")
            return even
    if is_coarse:
        row = int(np.argmax(repeats[1:] & repeats[:-1])) + 2
        raise table.fault(
            "Three rows have the same time", "Give the time more digits, or set `sample_rate`", row
        )
    if len(time) >= _SAMPLED and repeats.any():
        message = (
            f"{repeats.sum()} rows repeat the time before them, the first at {time[repeats.argmax()]:.6g} s, and each "
            "is taken as a jump. If the clock is only coarse, set `sample_rate`."
        )
        warnings.append(ResultWarning("uneven_input", message))
    return time


def gaps(time: Array, has_missing: bool) -> list[ResultWarning]:
    """Warn of a pause in a log, or of any missing value among a few points."""
    steps = np.diff(time)
    if len(time) < _SAMPLED:
        message = "A row has no value, and is passed over. Fill it, or delete it."
        return [ResultWarning("uneven_input", message)] if has_missing else []
    widest = int(steps.argmax())
    if steps[widest] <= _GAP * steps.min() or steps[widest] <= _GAP * np.median(steps[steps > 0]):
        return []
    message = (
        f"There is no value from {time[widest]:.6g} s to {time[widest + 1]:.6g} s, so the input is made up "
        "there from the nearest rows. Fill the gap, or keep it out of the `window`."
    )
    return [ResultWarning("uneven_input", message)]
