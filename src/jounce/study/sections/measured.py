"""The `measured` section ties the columns of logs to a model's inputs and channels."""

from __future__ import annotations

import math
from typing import Annotated, Any

import numpy as np
from pydantic import PlainValidator

from jounce import units
from jounce.errors import refusal
from jounce.fields import Key, Origin, Section, as_mapping, count, each, one_of, quoted
from jounce.study.shape import Frequency, Moment, Span

FIT = "fit"
# These keys of a record have the model's names as their own keys.
ROLES = ("inputs", "channels")


def _name(value: object) -> str | int:
    if type(value) is float and value.is_integer():
        return int(value)
    if type(value) is not int and not (isinstance(value, str) and value.strip()):
        raise refusal(f"{quoted(value)} does not name a column", "Give its heading, or its number from 1")
    return value  # type: ignore[return-value, unused-ignore]


def _samples(value: object) -> Any:
    """Parse bare numbers, among which null marks a gap."""
    if not isinstance(value, list):
        raise refusal(f"{quoted(value)} is not a list", "Write the values in brackets: [a, b]")
    if set(map(type, value)) == {float} and np.abs(np.array(value, float)).max() <= 1e100:
        return value.copy()  # This way takes a fraction of the time.
    for index, item in enumerate(value):
        if item is not None and (type(item) not in (float, int) or abs(item) > 1e100):
            raise refusal(f"{quoted(item)} is not a sample", "Give a bare number, or null for a gap", index)
    return [None if item is None or math.isnan(item) else float(item) for item in value]


def is_fit(value: object) -> bool:
    return isinstance(value, str) and value.strip().lower() == FIT


def _delay(value: object) -> float | str:
    return FIT if is_fit(value) else units.parse(value, units.TIME)


def _scale(value: object) -> float | str:
    if isinstance(value, str) and value.strip()[:1].isalpha():
        if is_fit(value):
            raise refusal("a scale cannot be fitted", "Give the sensor's calibration, as a number")
        return value.strip()
    if not 1e-30 < abs(scale := units.parse(value, units.NUMBER)) < 1e30:
        raise refusal(f"{quoted(value)} leaves nothing of the column", "Give the sensor's calibration")
    return scale


_Name = Annotated[str | int, PlainValidator(_name, str | int)]
_Unit = Annotated[str, PlainValidator(lambda value: str(value).strip(), str)]


class Clock(Section):
    column: _Name | None = Key(None, "The time's column, by heading or by number from 1.")
    unit: _Unit | None = Key(None, "Its unit, where the heading does not say.")


def _time(value: object) -> Clock | list[float]:
    if not isinstance(value, list):
        return Clock.parse(value) if isinstance(value, dict) else Clock(column=_name(value))
    times = np.array(listed := _samples(value), float)
    for index in np.flatnonzero(~(np.diff(times, prepend=times[:1]) >= 0))[:1]:
        raise refusal("this time is missing, or runs backwards", "List the times in rising order", int(index))
    return list(listed)


_Time = Annotated[Any, PlainValidator(_time, str | int | Clock | list[float])]


class Column(Section):
    """A column is multiplied by `scale`, and then `offset` is added. A heading alone stands for {column: it}."""

    alternatives = (("column", "values"), ("time", "sample_rate"), ("sheet", "values"))
    column: _Name | None = Key(None, "Its heading, or its number from 1.")
    unit: _Unit | None = Key(None, "Its unit once scaled, in place of the heading's.")
    scale: Annotated[float | str, PlainValidator(_scale, float | str)] = Key(
        1.0, "Multiplies every value: a number, or the name of a single value in a MATLAB file."
    )
    offset: Annotated[Any, PlainValidator(lambda value: FIT if is_fit(value) else value, float | str)] = Key(
        None, "Is added after `scale`; or `fit`. Default: 0, but a road counts from its first value."
    )
    delay: Annotated[float | str, PlainValidator(_delay, float | str)] = Key(
        0.0,
        "How much later a channel is logged than it happens, or an input acts than it is logged; or `fit`.",
    )
    time: _Time = Key(None, "Its own time column, if it is not the record's.")
    sample_rate: Frequency | None = Key(None, "Its own samples per second.")
    sheet: Any = Key(None, "Its own sheet, or a MATLAB variable as long as it.")
    values: Annotated[Any, PlainValidator(_samples, list[float | None])] = Key(
        None, "The samples themselves, in place of `column`. Null marks a gap."
    )


class InputColumn(Column):
    interpolation: Annotated[str, one_of(("linear", "hold", "smooth"), "interpolation")] = Key(
        "linear", "Between the samples: straight lines, each value held, or a cubic spline."
    )


def _columns(kind: type[Column]) -> PlainValidator:
    def parse(_: str, value: object) -> Column:
        if not isinstance(value, dict):
            value = {"values": value} if isinstance(value, list) else {"column": _name(value)}
        column = kind.parse({key: item for key, item in value.items() if item is not None})
        if column.column is None and column.values is None:
            raise refusal("`column` is missing", "Add its heading, or its number from 1")
        return column

    return PlainValidator(lambda value: each(as_mapping(value).items(), parse), dict[str, str | int | kind])  # type: ignore[valid-type]


class Rows(Section):
    first: Annotated[int, count(1, 10**9)] = Key(1, "The first row of numbers to keep, from 1.", alias="from")
    last: Annotated[int, count(1, 10**9)] | None = Key(None, "The last. Default: the file's.", alias="to")


class Scored(Section):
    first: Moment = Key(0.0, "When it begins, from the record's first row.", alias="from")
    last: Span | None = Key(None, "Default: the end of the record.", alias="to")


class RecordSection(Section):
    """A record is one log of the real machine. It sets the run's duration, and its time counts from its first row."""

    alternatives = (("time", "sample_rate"),)
    path: str | None = Key(None, "The log (text, workbook or MATLAB), from the study's folder.")
    sheet: Any = Key(None, "A workbook's sheet, by name or number; or a MATLAB variable.")
    time: _Time = Key(None, "The time's column, where the file does not say; or the times themselves, in s.")
    sample_rate: Frequency | None = Key(None, "The rows per second, in place of a time column.")
    rows: Rows | None = Key(None, "Cuts the file, before anything else is done.")
    inputs: Annotated[dict[str, InputColumn], _columns(InputColumn)] = Key(
        {}, "For each input or road that was measured, its column."
    )
    channels: Annotated[dict[str, Column], _columns(Column)] = Key(
        ..., "For each channel that was measured, its column."
    )
    window: Scored | None = Key(None, "The span that is scored. Default: all of the record.")
    use: Annotated[str, one_of((FIT, "validate"), "use")] = Key(
        FIT, "With `validate` it is scored, and not fitted to."
    )
    settings: Annotated[dict[str, Any], PlainValidator(as_mapping, dict[str, Any])] = Key(
        {}, "Values by address that hold for this record alone.", alias="set"
    )
    origin: Origin | None = Key(None, "Where the lists came from.")

    @property
    def columns(self) -> dict[tuple[str, str], Column]:
        """Return every column by its place in the record, such as (`channels`, `travel`)."""
        return {(role, name): column for role in ROLES for name, column in getattr(self, role).items()}


def _record(name: str, value: object) -> RecordSection:
    if name in RecordSection.attributes() and not (isinstance(value, dict) and "channels" in value):
        raise refusal("a record needs a name", "Put its keys under one, as in `measured: {rig: {path: ...}}`")
    if not name.strip() or "." in name:
        raise refusal(
            "a record's name is a part of addresses", "Give it one that is not empty and has no dot"
        )
    record = RecordSection.parse(value)
    if not record.channels:
        raise refusal("no channel is measured", "Tie one to a column, as in {travel: pot}", "channels")
    return record


Measured = Annotated[
    dict[str, RecordSection],
    PlainValidator(lambda value: each(as_mapping(value).items(), _record), dict[str, RecordSection]),
]
