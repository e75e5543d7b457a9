"""This module reads the logs that a study's `measured` section names, into signals and scored samples in SI."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.engine.cache import digest
from jounce.errors import Address, InputError, ResultWarning, faults_under, refusal, suggestion
from jounce.fields import Faults, each
from jounce.models.description import Description
from jounce.signals import Polyline, Signal
from jounce.study.context import Context
from jounce.study.profiles import interpolated
from jounce.study.sections.measured import FIT, Clock, Column, InputColumn, RecordSection, Scored
from jounce.study.signal_files import content_of

if TYPE_CHECKING:
    from jounce.readers.logs.record import Recording, Samples, Timing

_FEWEST = 3  # scored samples
# A window that was rounded up by this share of the record still ends with it.
_SLACK = 1e-9


@dataclass(frozen=True, eq=False)
class MeasuredChannel:
    """These are the scored samples of one of the model's channels: in the window, with no gaps, and in SI.

    `time` rises strictly, and counts from the record's first row. A fixed `scale`, `offset` and `delay` have been
    applied, and one that is `fit` counts as zero. So simulated(time − delay) is to equal values + offset.
    """

    name: str
    time: Floats
    values: Floats
    fits_offset: bool
    fits_delay: bool


@dataclass(frozen=True, eq=False)
class MeasuredInput:
    """This is a measured input, with the `offset` and `delay` in force. Those that are `fit` start from them."""

    name: str
    term: Polyline  # after `scale` alone
    offset: float
    delay: float
    fits_offset: bool
    fits_delay: bool

    def signal(self, offset: float | None = None, delay: float | None = None) -> Signal:
        """Return the input with another offset or delay in place of its own. No spline is solved again."""
        offset, delay = self.offset if offset is None else offset, self.delay if delay is None else delay
        term = replace(self.term, values=self.term.values + offset) if offset else self.term
        return Signal((term,)).delayed(delay)


@dataclass(frozen=True, eq=False)
class Log:
    """A log is what one record holds. `recording` has its columns as they were read, before any `scale`."""

    section: RecordSection
    recording: Recording
    duration: float
    window: tuple[float, float]
    inputs: tuple[MeasuredInput, ...]
    channels: tuple[MeasuredChannel, ...]
    notes: tuple[str, ...]
    warnings: tuple[ResultWarning, ...]

    @cached_property
    def fingerprint(self) -> str:
        """The fingerprint names all that the record gives, whether from a file or from lists."""
        return digest(repr((self.duration, self.window, self.section.use)), *self._parts())[:16]

    def _parts(self) -> Iterator[str | bytes]:
        for one in self.inputs:
            yield repr((one.name, type(one.term), one.offset, one.delay, one.fits_offset, one.fits_delay))
            yield from ((array + 0.0).tobytes() for array in (one.term.times, one.term.values))
        for channel in self.channels:
            yield repr((channel.name, channel.fits_offset, channel.fits_delay))
            yield from ((array + 0.0).tobytes() for array in (channel.time, channel.values))


def kinds_of(model: Description) -> dict[str, dict[str, units.Kind]]:
    """Return what a record may tie columns to, under `inputs` and under `channels`."""
    return {
        "inputs": {wheel.input: units.LENGTH for wheel in model.wheels} | model.input_kinds,
        "channels": {name: channel.kind for name, channel in model.all_channels.items()},
    }


def read_logs(records: Mapping[str, RecordSection], model: Description, context: Context) -> dict[str, Log]:
    """Read each record. The context is told of the files."""
    with faults_under("measured"):
        return each(records.items(), lambda name, record: _log(name, record, model, context))


def is_given(signal: object) -> bool:
    """Tell whether a signal, as it was typed, is more than nothing."""
    return signal not in (None, "flat", {"kind": "flat"})


def road_signals(data: Mapping[str, Any]) -> dict[str, Any]:
    """Return the signals that are typed in a study's `road`."""
    road = data.get("road") or {}
    return {key: signal for key, signal in road.items() if key not in ("mode", "speed") and signal}


def tell_of_unused(
    logs: Mapping[str, Log], data: Mapping[str, Any], model: Description, context: Context
) -> None:
    """Say that the study's own run is not a record's, and warn if only the records give one of its inputs."""
    if not logs:
        return
    context.note(
        "Only run and fit take their inputs and duration from the measured records. Other analyses use the study's own."
    )
    given = {name for name, signal in (data.get("inputs") or {}).items() if is_given(signal)}
    given |= {wheel.input for wheel in model.wheels if road_signals(data)}
    measured = dict.fromkeys(one.name for log in logs.values() for one in log.inputs)
    if lacking := [name for name in measured if name not in given]:
        message = (
            f"This analysis runs no measured record, so it takes the model's default for {', '.join(lacking)}. Give "
            "that in the study's own `road` or `inputs`; a signal of `kind: file` can read the same log."
        )
        context.warn("records_unused", message)


def _log(name: str, record: RecordSection, model: Description, study: Context) -> Log:
    kinds, faults = kinds_of(model), Faults()
    for role, key in record.columns:
        with faults.under(role, key):
            if key not in kinds[role]:
                remedy = suggestion(key, kinds[role]) if kinds[role] else "It has none: remove `inputs`"
                if role == "inputs" and key in ("speed", "road.speed") and model.wheels:
                    remedy = _speed_remedy(record, record.inputs[key])
                raise refusal(f"the model {model.name} has no such {role[:-1]}", remedy)
    faults.check()
    recording = _listed(record, kinds) if record.path is None else _read(record, kinds, study)
    duration, scored = float(recording.time[-1]), record.window or Scored()
    window = _window(scored, duration)
    context = Context(study.source, notes=list(recording.notes), warnings=list(recording.warnings))
    inputs, channels, roads = [], [], {wheel.input for wheel in model.wheels}
    for (role, key), column in record.columns.items():
        with faults.under(role, key):
            samples, own = recording.columns[role, key], context.off_road(key, kinds[role][key])
            if isinstance(column, InputColumn):
                inputs.append(_input(column, samples, duration, key in roads, own))
            else:
                channels.append(_channel(column, samples, window, own))
    faults.check()
    warnings = tuple(replace(w, message=f"Record {name}: {w.message}") for w in context.warnings)
    parts = tuple(inputs), tuple(channels), tuple(context.notes), warnings
    return Log(record, recording, duration, window, *parts)


def _speed_remedy(record: RecordSection, column: Column) -> str:
    signal = f"kind: file, path: {record.path or 'FILE'}, columns: {{value: {column.column or 'COLUMN'}}}"
    return f"The speed belongs to the road. Give the record `set: {{road.speed: {{{signal}}}}}`"


def _window(scored: Scored, duration: float) -> tuple[float, float]:
    first, last = scored.first, scored.last or duration
    if last > duration * (1 + _SLACK) or first >= duration:
        problem = f"the record ends at {duration:.10g} s, before its window {'begins' if first >= duration else 'does'}"
        raise refusal(problem, "Shorten the window. Its times count from the record's first row", "window")
    if first >= last:
        raise refusal(f"{first:g} s to {last:g} s is not a span", "Give a `to` beyond `from`", "window")
    return first, min(last, duration)


def _timing(part: RecordSection | Column, sheet: object) -> Timing:
    from jounce.readers.logs.record import Timing

    if isinstance(part.time, list):
        raise refusal("the times are listed, but the values are in a file", "Name the time's column", "time")
    clock = part.time or Clock()
    return Timing(sheet if part.sheet is None else part.sheet, clock.column, clock.unit, part.sample_rate)


def _read(
    record: RecordSection, kinds: Mapping[str, Mapping[str, units.Kind]], context: Context
) -> Recording:
    from jounce.readers.logs.record import Wanted, read_recording

    with faults_under("path"):
        path = context.source.path_of(record.path or "")
    wanted: dict[Address, Wanted] = {}
    for (role, key), column in record.columns.items():
        with faults_under(role, key):
            if column.column is None:
                raise refusal("both `path` and `values` are given", "Name a `column` of the file", "values")
            is_apart = any(own is not None for own in (column.time, column.sample_rate, column.sheet))
            factor = column.scale if isinstance(column.scale, str) else None
            timing = _timing(column, record.sheet) if is_apart else None
            wanted[role, key] = Wanted(key, kinds[role][key], column.column, column.unit, factor, timing)
    rows = (record.rows.first, record.rows.last) if record.rows else (1, None)
    recording = content_of(read_recording, path, timing=_timing(record, None), wanted=wanted, rows=rows)
    context.files.append(path)
    return recording


def _listed(record: RecordSection, kinds: Mapping[str, Mapping[str, units.Kind]]) -> Recording:
    """Return the recording of a record that holds its own samples."""
    from jounce.readers.logs.record import Recording, Samples
    from jounce.readers.tables.roles import Source

    if any(column.values is None for column in record.columns.values()):
        raise refusal("`path` is missing", "Add the log's file")
    for key in ("rows", "sheet"):
        if getattr(record, key) is not None:
            raise refusal("it has no effect without a file", "Remove it", key)

    def times(part: RecordSection | Column, count: int) -> Floats:
        if part.sample_rate:
            return np.arange(count) / part.sample_rate
        if not isinstance(part.time, list):
            raise refusal("the samples have no times", "List them as `time`, or give `sample_rate`")
        return np.array(part.time)

    own = {place for place, column in record.columns.items() if column.time is not None or column.sample_rate}
    time = times(record, max((len(c.values) for at, c in record.columns.items() if at not in own), default=0))
    if len(time) < 2 or time[0] == time[-1]:
        raise refusal("there are not two times", "Give at least two", "time")
    origin, time, columns = time[0], time - time[0], dict[Address, Samples]()
    for (role, key), column in record.columns.items():
        with faults_under(role, key):
            at = time
            if (role, key) in own:
                at = times(column, len(column.values)) - (0.0 if column.sample_rate else origin)
            if len(at) != len(column.values):
                problem = f"there are {len(at)} times and {len(column.values)} values"
                raise refusal(problem, "Give as many of each, with null for a gap", "values")
            if isinstance(column.scale, str):
                raise refusal("a name needs a MATLAB file to be found in", "Give a number", "scale")
            with faults_under("unit"):
                source = Source(key, 0, kinds[role][key], column.unit or "", "")
                columns[role, key] = Samples(at, source.in_si(np.array(column.values, float)))
    return Recording(time, columns, record.origin.notes if record.origin else ())


def _scaled(column: Column, samples: Samples) -> tuple[Floats, Floats]:
    """Return the times that have a value, and the scaled values."""
    time, values = samples.time, samples.values
    if (missing := np.isnan(values)).any():
        time, values = time[~missing], values[~missing]
    if not len(time):
        raise refusal("the column has no value in these rows", "Choose another column, or other `rows`")
    scale = samples.factor if isinstance(column.scale, str) else column.scale
    return time, values if scale == 1 else scale * values


def _offset(column: Column, kind: units.Kind, default: float = 0.0) -> float:
    try:
        return default if column.offset in (None, FIT) else units.parse(column.offset, kind) + 0.0
    except InputError as error:
        raise error.under("offset") from None


def _delay(column: Column) -> float:
    return 0.0 if isinstance(column.delay, str) else column.delay + 0.0


def _input(
    column: InputColumn, samples: Samples, end: float, is_road: bool, context: Context
) -> MeasuredInput:
    from jounce.readers.logs.series import gaps

    (name, kind), (time, values) = context.quantity, _scaled(column, samples)
    if time[0] == time[-1]:
        raise refusal("there are not two times with a value", "Choose another column, or other `rows`")
    if abs(_delay(column)) >= end:
        problem = f"{_delay(column):g} s is longer than the record"
        raise refusal(problem, "Give it with its unit, such as `5 ms`", "delay")
    term = interpolated(time, values, column.interpolation, context)
    within = np.unique(np.concatenate([[0, end], (time + _delay(column)).clip(0, end)]))
    for warning in gaps(within, bool(np.isnan(samples.values).any())):
        context.warn(warning.code, f"{name}: {warning.message}")
    level = float(term.at(0.0)) if is_road else 0.0
    if level and column.offset is None:
        context.note(
            f"{name} counts from its first value, {units.show(level, kind)}; `offset: 0` keeps that."
        )
    fits = column.offset == FIT, column.delay == FIT
    return MeasuredInput(name, term, _offset(column, kind, 0.0 - level), _delay(column), *fits)


def _channel(
    column: Column, samples: Samples, window: tuple[float, float], context: Context
) -> MeasuredChannel:
    (name, kind), (time, values) = context.quantity, _scaled(column, samples)
    time, slack = time - _delay(column), _SLACK * window[1]
    # Of two rows at one time, the later counts.
    kept = (time >= window[0] - slack) & (time <= window[1] + slack) & (np.diff(time, append=np.inf) > slack)
    time, values = time[kept].clip(0, window[1]), values[kept]
    if len(time) < _FEWEST:
        problem = f"it has {len(time)} samples from {window[0]:g} s to {window[1]:g} s, too few to score"
        raise refusal(problem, "Check its `delay` and its time, or widen the `window`")
    if values.min() == values.max():
        problem = f"it is flat: every scored sample is {units.show(float(values[0]), kind)}"
        raise refusal(problem, "Check the sensor and the `window`, or leave this channel out")
    return MeasuredChannel(
        name, time, values + _offset(column, kind), column.offset == FIT, column.delay == FIT
    )
