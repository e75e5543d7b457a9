"""This module reads several quantities against time from one log, each at the times at which it has a value."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from jounce.errors import Address, InputError, ResultWarning, faults_under, refusal, suggestion
from jounce.fields import Faults
from jounce.readers.logs.series import check_no_data_marks, mended
from jounce.readers.tables.blocks import Array
from jounce.readers.tables.clock import joined_clock, stated_rate, time_column, written_clock
from jounce.readers.tables.roles import Source, as_written, size_of
from jounce.readers.tables.table import Table, read_table
from jounce.units import Kind, quoted

_SINGLE_VALUE = re.compile(r"^([\w.]+) = ([-+]?[\d.]+(?:e[-+]?\d+)?)$", re.MULTILINE)
_MOST_LISTED = 60


@dataclass(frozen=True)
class Timing:
    """A timing says where samples and their times are found. What it leaves out, the file has to show."""

    sheet: object = None
    column: str | int | None = None
    unit: str | None = None
    rate: float | None = None


@dataclass(frozen=True)
class Wanted:
    """This asks for a column as the quantity `name`. `factor` is the name of a single value in a MATLAB file."""

    name: str
    kind: Kind
    column: str | int
    unit: str | None
    factor: str | None
    timing: Timing | None  # if it is not the log's


@dataclass(frozen=True, eq=False)
class Samples:
    """These are values in SI, with NaN for a gap, at times that never fall. `factor` is yet to be applied."""

    time: Array
    values: Array
    factor: float = 1.0


@dataclass(frozen=True, eq=False)
class Recording:
    """A recording holds the times of a log's rows, from zero, and the columns that were asked for."""

    time: Array
    columns: Mapping[Address, Samples]
    notes: tuple[str, ...] = ()
    warnings: tuple[ResultWarning, ...] = ()


@dataclass(frozen=True, repr=False)
class _Cut(Table):
    """This is some of a table's rows. A fault still names the line of the file."""

    kept: range = field(kw_only=True)

    @classmethod
    def of(cls, table: Table, kept: range) -> "_Cut":
        return cls(table.file, table.text, table.layout, table.origin, table.numbers, kept=kept)

    def read(self, columns: Sequence[int], *, gaps: bool = False) -> list[Array]:
        found = [values[self.kept.start : self.kept.stop] for values in super().read(columns, gaps=True)]
        for column, values in zip(columns, found, strict=True):
            for row in np.flatnonzero(np.isnan(values))[: int(not gaps)]:
                problem = f"In {self.name_of(column)}, a value is missing"
                raise self.fault(problem, "Fill it, or delete the row", int(row))
        return found

    def cells(self, column: int) -> list[str]:
        return super().cells(column)[self.kept.start : self.kept.stop]

    def fault(self, problem: str, remedy: str, row: int | None = None) -> InputError:
        return super().fault(problem, remedy, None if row is None else row + self.kept.start)


@dataclass(frozen=True, eq=False)
class _Clock:
    """A clock gives each row of a table its time from the first, which the file has at `origin` if it says."""

    table: Table
    index: int | None
    time: Array
    origin: float | None
    told: str


def read_recording(
    path: Path, *, timing: Timing, wanted: Mapping[Address, Wanted], rows: tuple[int, int | None] = (1, None)
) -> Recording:
    """Read the wanted columns, from the first to the last of `rows`. A fault has its column's address."""
    faults, notes, warnings = Faults(), list[str](), list[ResultWarning]()
    tables: dict[str, Table] = {}

    def opened(sheet: object) -> Table:
        if repr(sheet) not in tables:
            tables[repr(sheet)] = read_table(path, what="log", one_column=bool(timing.rate), sheet=sheet)
        return tables[repr(sheet)]

    if all(asked.timing for asked in wanted.values()) and timing == Timing():
        timing = next(asked.timing for asked in wanted.values() if asked.timing)
    main = _clock(opened(timing.sheet), timing, rows, notes, warnings)
    clocks, columns, told = {repr(timing): main}, {}, list[object]([main.told])
    for address, asked in wanted.items():
        with faults.under(*address):
            if (key := repr(own := asked.timing or timing)) not in clocks:
                clock = _clock(opened(own.sheet), own, (1, None), notes, warnings)
                clocks[key] = _aligned(clock, main, opened(timing.sheet), timing, rows)
            columns[address], source = _samples(clocks[key], asked)
            told.append(source if clocks[key] is main else f"{source} with {clocks[key].told}")
    faults.check()
    notes.insert(0, main.table.told(f"{len(main.time)} rows", told))
    return Recording(main.time, columns, tuple(dict.fromkeys(notes)), tuple(warnings))


def _aligned(
    clock: _Clock, main: _Clock, whole: Table, timing: Timing, rows: tuple[int, int | None]
) -> _Clock:
    """Count a column's own times from the first row that the log keeps."""
    if clock.origin is not None and main.origin is not None:
        return replace(clock, time=clock.time + (clock.origin - main.origin))
    skipped = _clock(whole, timing, (1, None), [], []).time[rows[0] - 1] if rows[0] > 1 else 0.0
    return replace(clock, time=clock.time - skipped)


def _find(table: Table, column: object) -> int:
    try:
        return table.find(column)
    except InputError as error:
        fault, labels = error.faults[0], [head.label for head in table.layout.headings if head.label]
        if not labels or " has no column " not in fault.problem:
            raise
        listed = ", ".join(map(quoted, labels[:_MOST_LISTED]))
        listed += f" and {len(labels) - _MOST_LISTED} more" * (len(labels) > _MOST_LISTED)
        hint = f". {fault.remedy}" * fault.remedy.endswith("?")
        if table.origin == "MATLAB arrays":
            hint = f". An array of another length needs its own `sheet` and `time`{hint}"
        raise refusal(fault.problem, f"It has {listed}{hint}") from None


def _clock(
    table: Table,
    timing: Timing,
    rows: tuple[int, int | None],
    notes: list[str],
    warnings: list[ResultWarning],
) -> _Clock:
    with faults_under("time"):
        given = {} if timing.column is None else {"time": _find(table, timing.column)}
    is_bare = not table.has_header and len(table.layout.numeric) > 1
    index = None if timing.rate else time_column(table, given, table.layout.numeric[0] if is_bare else None)
    rate = timing.rate or stated_rate(table)
    if index is None and not rate:
        raise table.fault("No column is named as the time", "Name it with `time`, or give `sample_rate`")
    table = _Cut.of(table, kept := _kept(table, index, rows))
    if index is None:
        return _Clock(table, None, np.arange(len(kept)) / rate, None, f"{rate:g} rows a second")
    try:
        stamps, told = written_clock(table, index, timing.unit)
    except InputError as error:
        remedy = "Name the time, as in `time: {column: 1, unit: ms}`"
        raise InputError(
            *(
                replace(fault, address=("time",), remedy=remedy)
                if fault.address or "`units`" in fault.remedy
                else fault
                for fault in error.faults
            )
        ) from None
    time, restarts = joined_clock(table, index, stamps)
    if restarts.any():
        notes.append(f"The time starts again at each lap or block; the {restarts.sum() + 1} are joined.")
    time = mended(table, time, notes, warnings)
    if not time[-1] > 0:
        raise table.fault(
            "The time does not advance", "Name another column with `time`, or give `sample_rate`"
        )
    # Stamps of the time of day are counted from their own first, and so share no origin with another column.
    return _Clock(table, index, time, None if "stamps" in told else float(stamps[0]), told)


def _kept(table: Table, clock: int | None, rows: tuple[int, int | None]) -> range:
    """Return the rows to read. A time column may end before the table does, where its sensor is a slower one."""
    column = table.layout.numeric[0] if clock is None else clock
    try:
        (values,) = table.read([column], gaps=True)
        count = len(values) - (0 if clock is None else int(np.argmax(~np.isnan(values[::-1]))))
    except InputError:  # It holds stamps, or a fault that is told if the column is used.
        count = len(table.cells(column))
    first, last = rows[0], rows[1] or count
    if max(first, last) > count:
        problem = f"{Path(table.file).name} has only {count:,} rows of numbers"
        raise refusal(problem, f"Choose rows from 1 to {count:,}", "rows")
    if last <= first:
        if rows == (1, None):
            raise table.fault("The log has only one row", "Record for longer")
        raise refusal(f"rows {first:,} to {last:,} are not a span", "Give a `to` beyond `from`", "rows")
    return range(first - 1, last)


def _samples(clock: _Clock, asked: Wanted) -> tuple[Samples, Source]:
    table = clock.table
    if (index := _find(table, asked.column)) == clock.index:
        remedy = "Choose another column; if the file has no time, give `sample_rate`"
        raise refusal(f"{table.name_of(index)} is the time", remedy)
    source = Source(asked.name, index, asked.kind, _unit(table, index, asked), table.name_of(index))
    (written,) = as_written(table, [source], gaps=True)
    check_no_data_marks(table, source, written)
    singles = {name: float(value) for name, value in _SINGLE_VALUE.findall(table.layout.notes)}
    if asked.factor and not singles.get(asked.factor):
        problem = f"{Path(table.file).name} has no single value {quoted(asked.factor)} to multiply by"
        known = [name for name, value in singles.items() if value]
        raise refusal(problem, suggestion(asked.factor, known) if known else "Give a number", "scale")
    return Samples(clock.time, source.in_si(written), singles.get(asked.factor or "", 1.0)), source


def _unit(table: Table, index: int, asked: Wanted) -> str:
    heading = table.layout.headings[index]
    if asked.unit is not None:
        with faults_under("unit"):
            size_of(asked.unit, asked.kind)
        return asked.unit
    try:
        size_of(heading.unit, asked.kind)
    except InputError as error:
        problem = f"{table.name_of(index)} cannot be {asked.name}: {error.faults[0].problem}"
        remedy = "Choose another column; or, for a sensor's raw output, give `scale` and the `unit` that it leads to"
        raise refusal(problem, remedy) from None
    if not heading.unit and (remark := re.search(r"\([^()+]+\)", heading.label)):
        problem = f"there is no unit in {table.name_of(index)}, as {quoted(remark[0])} is not a known one"
        raise refusal(problem, "Give its `unit`")
    return heading.unit
