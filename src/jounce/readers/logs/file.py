"""This module reads an accelerometer's log, plain or as a phone or a data logger exports it."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from jounce.errors import InputError, ResultWarning
from jounce.readers.logs.columns import AXES, axis_columns, axis_of, is_accelerometer, other_sensors, words_of
from jounce.readers.tables.blocks import Array
from jounce.readers.tables.clock import read_clock, stated_rate, steadied, time_column
from jounce.readers.tables.roles import Source, in_si, named_columns, size_of, source
from jounce.readers.tables.table import Table, read_table
from jounce.units import ACCELERATION

GRAVITY = 9.80665
_USUAL_UNITS = ("m/s^2", "g", "mg")
TILT = 15.0  # degrees: a sensor that leans more gets a warning.
_FEWEST_ROWS = 20
_LARGEST = 900.0  # m/s²: no seat feels this, and marks of a missing value start at 999.
_NO_UNIT = (
    "The accelerations have no unit, and no gravity to tell it by. They are taken as m/s²; set --units."
)
_TURNED = "The sensor turns during the log, so gravity counts as vibration. Fix it in place, or cut the log."


@dataclass(frozen=True, eq=False)
class Log:
    """A log holds accelerations in m/s² as they were measured, at times that never fall but may be uneven."""

    file: str
    time: Array
    axes: Mapping[str, Array]
    notes: tuple[str, ...]
    warnings: tuple[ResultWarning, ...]


def read_log(
    path: Path,
    *,
    columns: Mapping[str, str | int] | None = None,
    units: Mapping[str, str] | None = None,
    rate: float | None = None,
    sheet: str | None = None,
) -> Log:
    """Read a log. `columns` has the keys time, x, y and z, and `units` time and acceleration. `rate` sets the time."""
    table = read_table(path, what="log", one_column=rate is not None, sheet=sheet)
    given, given_units = named_columns(table, columns or {}), units or {}
    is_bare = not table.has_header and len(table.layout.numeric) in (2, 4)
    column = time_column(table, given, table.layout.numeric[0] if is_bare else None)
    indices = {axis: given[axis] for axis in AXES if axis in given} or axis_columns(table, column)
    unit = given_units.get("acceleration")
    sources = [source(table, axis, index, ACCELERATION, unit) for axis, index in indices.items()]
    values = np.array(in_si(table, sources, gaps=True))
    if (count := np.isfinite(values).all(axis=0).sum()) < _FEWEST_ROWS:
        raise table.fault(f"The log has only {count} rows with every axis", "Record for longer")
    notes, warnings = [], []
    if any(bare := [not column.unit for column in sources]):
        unit, reason = _missing_unit(table, sources, values)
        values[bare] *= float(size_of(unit, ACCELERATION))
        sources = [replace(column, unit=column.unit or unit) for column in sources]
        notes += [f"Accelerations with no unit are taken as {unit}, {reason}."] if unit else []
        warnings += [] if unit else [ResultWarning("unit_assumed", _NO_UNIT)]
    elif not is_gravity(mean := _mean_size(values)) and (unit := _gravity_unit(mean / sources[0].size, 0.05)):
        message = (
            f"The accelerations are read in {sources[0].unit}, but their mean, {mean / sources[0].size:.4g}, would "
            f"be gravity in {unit}. If that is their unit, set --units {unit}."
        )
        warnings.append(ResultWarning("unit_doubtful", message))
    values[:, _asleep(values)] = np.nan
    for row in np.flatnonzero((np.abs(values) > _LARGEST).any(axis=0))[:1]:
        problem = f"{np.nanmax(np.abs(values[:, row])):g} m/s² is too large for a ride"
        raise table.fault(problem, "If it marks a missing value, delete the row; else set --units", int(row))
    if "z" in indices and not is_gravity(_mean_size(values)):
        warnings += _gravity_elsewhere(table, indices, values)

    if column is None and not (rate or stated_rate(table)):
        raise table.fault("No column is named as the time", "Name it with --columns time=1, or give --rate")
    rows, column = values.shape[1], None if rate else column
    time, told, restarts = read_clock(table, column, given_units.get("time"), rows, rate)
    # A lap's first row may repeat the last one before it.
    repeats = restarts & (values == np.roll(values, 1, axis=1)).all(axis=0)
    time = (time - np.cumsum(np.diff(time, prepend=0) * repeats))[~repeats]
    if laps := restarts.sum():
        notes.append(f"The time starts again at each lap or block; the {laps + 1} are joined.")
    time, values = steadied(table, time), values[:, ~repeats]
    is_whole = np.isfinite(values).all(axis=0)
    if not is_whole.all():
        notes.append(f"{(~is_whole).sum()} rows with a missing value are left out.")
    notes.insert(0, table.told(f"{rows} rows", [told, *sources]))
    axes = dict(zip(indices, values[:, is_whole], strict=True))
    return Log(str(path), time[is_whole], axes, tuple(notes), tuple(warnings))


def _gravity_elsewhere(table: Table, used: dict[str, int], values: Array) -> list[ResultWarning]:
    """Warn if gravity wanders among the axes, or if unused columns show that it does not lie along z."""
    if is_gravity(_turned_gravity(values)):
        return [ResultWarning("sensor_tilted", _TURNED)]
    headings = table.layout.headings
    vertical = axis_of(headings[used["z"]])
    for sensor in other_sensors(table, used.values()) if vertical else ():
        with suppress(InputError):  # A fault in a column that is not used does no harm.
            means = {axis: float(np.nanmean(table.read([i], gaps=True))) for axis, i in sensor.items()}
            size, most = math.hypot(*means.values()), max(means, key=lambda axis: abs(means[axis]))
            is_level = abs(means.get(vertical, 0)) > size * math.cos(math.radians(TILT))
            # Where the name leaves it open, only gravity's very size shows an accelerometer.
            within = 0.15 if is_accelerometer(headings[sensor[most]]) else 0.02 * (len(sensor) == 3)
            if not is_level and _gravity_unit(size, within):
                message = (
                    f"Gravity lies most along {most}, as {table.name_of(sensor[most])} shows, and not squarely along "
                    f"{table.name_of(used['z'])}, which counts as vertical. Set --columns z=NAME."
                )
                return [ResultWarning("sensor_tilted", message)]
    return []


def is_gravity(size: float, within: float = 0.15) -> bool:
    return abs(size / GRAVITY - 1) < within


def _mean_size(values: Array) -> float:
    return float(np.linalg.norm(np.nanmean(values, axis=1)))


def _asleep(values: Array) -> np.typing.NDArray[np.intp]:
    """Return the rows of zeros that a sensor gives while it is off. Beside gravity, each would be a shock."""
    is_zero = (values == 0).all(axis=0) & is_gravity(_mean_size(values))
    # One axis alone may really pass through zero.
    return np.flatnonzero(is_zero if len(values) > 1 else np.logical_and.accumulate(is_zero))


def _gravity_unit(size: float, within: float = 0.15) -> str:
    """Return the usual unit, if any, in which so large an acceleration is gravity."""
    return next((u for u in _USUAL_UNITS if is_gravity(size * size_of(u, ACCELERATION), within)), "")


def _turned_gravity(values: Array) -> float:
    """Return the size that three axes keep while their direction wanders, as gravity's does, or else 0."""
    sizes = np.linalg.norm(values, axis=0)
    usual = float(np.nanmedian(sizes))
    return usual * (len(values) == 3 and np.mean(abs(sizes - usual) < 0.1 * usual) > 0.5)


def _missing_unit(table: Table, sources: list[Source], values: Array) -> tuple[str, str]:
    """Return the unit for columns that state none, and the reason for it. Both are empty if nothing shows one."""
    stated = {column.unit for column in sources} - {""}
    if len(stated) == 1:
        return stated.pop(), "like the others"
    for name, size in (("mean", _mean_size(values)), ("usual size", _turned_gravity(values))):
        if not stated and (unit := _gravity_unit(size)):
            return unit, f"since the {name}, {size:.4g}, is then gravity"
    names = [words_of(table.layout.headings[column.index]) for column in sources]
    return ("g", "as their names suggest") if all(n & {"g", "gf", "gforce"} for n in names) else ("", "")
