"""This module reads a damper's points from a table of forces or from a dyno's raw log."""

from pathlib import Path

import numpy as np

from jounce.errors import refusal, suggestion
from jounce.readers.dampers import dyno
from jounce.readers.dampers.columns import OPPOSITE, Chosen, choose_columns, direction_in, stated_signs
from jounce.readers.dampers.hysteresis import DynoLog
from jounce.readers.dampers.reading import Reading, fit_if_loop, orient, take_fit, zigzags
from jounce.readers.tables.blocks import Array
from jounce.readers.tables.clock import read_clock, steadied
from jounce.readers.tables.roles import Columns, Source, Units, in_si
from jounce.readers.tables.table import Table, read_table
from jounce.units import FORCE, quoted, show

_FASTEST = 5.0  # m/s: a bare number above this is more likely in mm/s or in/s.
_WEAKEST = 10.0  # N: a bare top force below this is more likely in kN.
_LONGEST_STROKE = 0.45  # m, likewise
_LONGEST_STEP = 0.2  # s, likewise
_SAME_SPEED = 1e-5  # of the top speed
_NO_FORCE = 1e-3  # of the top force


def read_damper(
    path: Path,
    *,
    columns: Columns | None = None,
    units: Units | None = None,
    positive: str | None = None,
    sheet: str | int | None = None,
) -> Reading:
    """Read force against velocity, a column for each direction, or time, displacement and force.

    `columns` and `units` are each a list [velocity, force], or a mapping by `ROLES` and `UNIT_ROLES`.
    `positive` is "bump" or "rebound": where the file's velocity or displacement is positive, or, if its
    speeds have no sign, its force.

    A fault in the file has `file` set. A fault in an argument has the argument's name as its address.
    """
    if positive is not None and positive not in OPPOSITE:
        raise refusal(f"Unknown direction {quoted(positive)}", suggestion(positive, OPPOSITE), "positive")
    table = read_table(path, what="damper file", sheet=sheet)
    chosen = choose_columns(table, columns, units)
    if len(chosen.pairs) == 2 or chosen.labels is not None:
        reading = _by_direction(table, chosen)
    else:
        motion, force = chosen.pairs[0]
        stated = {"motion": positive} if positive else stated_signs(table, motion, force)
        reading = (_from_log if motion.role == "displacement" else _from_table)(table, chosen)
        orient(reading, stated, motion.role)
    top = np.abs(reading.force).max()
    if not all(force.unit for _, force in chosen.pairs) and 0 < top < _WEAKEST:
        problem = f"The forces have no unit, and {top:g} N is too weak for a damper"
        raise table.fault(problem, "Set `units`, such as `units: {velocity: m/s, force: kN}`")
    reading.samples = reading.samples or (reading.velocity, reading.force)
    if len(table.layout.spans) > 1 and not chosen.is_timed and zigzags(*reading.samples):
        problem = "The file's blocks hold different curves, as of several settings"
        raise table.fault(problem, "Give each curve a file, a sheet or a column of its own")
    _average_repeats(reading)
    return reading


def _check_speeds(table: Table, column: Source, velocity: Array) -> None:
    if not velocity.any():
        raise table.fault(f"There is no speed but zero in {column.name}", "Set `columns`")
    if not column.unit and (top := np.abs(velocity).max()) > _FASTEST:
        problem = f"The velocities have no unit, and {top:g} m/s is too fast for a damper's test"
        raise table.fault(problem, "Set `units`, such as `units: [mm/s, N]` or `units: [in/s, lbf]`")


def _by_direction(table: Table, chosen: Chosen) -> Reading:
    """Read a file that names each point's direction, so that only the sizes of its numbers count."""
    sources = [column for pair in chosen.pairs for column in pair]
    told = list[object](sources)
    if chosen.labels is None:
        sides = [in_si(table, pair, gaps=True) for pair in chosen.pairs]
        rows = len(sides[0][0])
    else:
        speed, force = in_si(table, sources)
        labels = np.array([direction_in(cell) for cell in table.cells(chosen.labels)])
        for row in np.flatnonzero((labels == "") & (speed != 0))[:1]:
            problem = f"There is no direction in {table.name_of(chosen.labels)}"
            raise table.fault(problem, "Write bump or rebound", int(row))
        sides = [[speed[labels == side], force[labels == side]] for side in OPPOSITE]
        rows, told = len(speed), [*told, f"the direction from {table.name_of(chosen.labels)}"]
    velocities, forces = [], []
    for name, sign, (speed, force) in zip(OPPOSITE, (-1, 1), sides, strict=True):
        for row in np.flatnonzero(np.isnan(speed) & np.isfinite(force))[:1]:
            raise table.fault(f"A {name} force has no velocity", "Fill the gap or delete the row", int(row))
        # Beside signed velocities, a zero only fills the other direction's rows.
        is_filler = (force == 0) & (speed != 0) & (speed < 0).any() & (speed > 0).any()
        is_point = np.isfinite(force) & ~is_filler
        speed, force = np.abs(speed[is_point]), force[is_point]
        if not speed.any():
            raise table.fault(f"There is no point in {name}", "Give both directions")
        _check_speeds(table, sources[0], speed)
        velocities.append(sign * speed)
        forces.append(sign * force * (-1 if force[speed.argmax()] < 0 else 1))
    reading = Reading(table, np.hstack(velocities), np.hstack(forces), [table.told(f"{rows} rows", told)])
    _take_off_rest_force(reading)
    return reading


def _from_table(table: Table, chosen: Chosen) -> Reading:
    velocity, force = in_si(table, chosen.pairs[0])
    if chosen.is_timed and len(force) >= dyno.FEWEST_SAMPLES:
        velocity = dyno.despiked(velocity)
    _check_speeds(table, chosen.pairs[0][0], velocity)
    reading = Reading(table, velocity, force, [table.told(f"{len(force)} rows", chosen.pairs[0])])
    if not fit_if_loop(reading, velocity != 0, is_log=chosen.is_timed):
        _take_off_rest_force(reading)
    return reading


def _from_log(table: Table, chosen: Chosen) -> Reading:
    displacement, force = in_si(table, chosen.pairs[0])
    time, told, _ = read_clock(table, chosen.time, chosen.time_unit, len(force))
    if len(force) < dyno.FEWEST_SAMPLES:
        problem = f"The log has {len(force)} rows, too few to take a velocity from"
        raise table.fault(problem, f"Give at least {dyno.FEWEST_SAMPLES}, or a table of velocity and force")
    time = steadied(table, time)
    if (step := np.median(np.diff(time))) > _LONGEST_STEP:
        problem = f"The rows are {step:g} s apart, too far for a dyno's log"
        raise table.fault(problem, "If the time is not in seconds, set `units`, such as `units: {time: ms}`")
    if not chosen.pairs[0][0].unit and (stroke := np.ptp(displacement)) > _LONGEST_STROKE:
        problem = f"The displacement has no unit, and {stroke:g} m is too long for a damper's stroke"
        raise table.fault(problem, "Set `units`, such as `units: {displacement: mm, force: N}`")
    displacement = dyno.despiked(displacement)
    velocity, width = dyno.shaft_velocity(time, displacement)
    moving = np.isfinite(velocity)
    fit = dyno.fitted(velocity[moving], force[moving], displacement[moving])
    if fit is None:
        problem = "The shaft does not move both ways" if np.ptp(force) else "The force never changes"
        raise table.fault(problem, "Log a whole cycle, and check `columns`")
    notes = [
        table.told(f"{len(time)} rows", [told, *chosen.pairs[0]]),
        f"The velocity is the displacement's rate over {width} samples; rows at rest are left out.",
    ]
    reading = Reading(table, velocity[moving], force[moving], notes)
    reading.log = DynoLog(time, displacement, velocity, force - fit.offset, fit.offset, width)
    take_fit(reading, fit)
    return reading


def _take_off_rest_force(reading: Reading) -> None:
    at_rest = np.abs(reading.velocity) <= _SAME_SPEED * np.abs(reading.velocity).max()
    if not at_rest.any():
        return
    offset, spread = float(reading.force[at_rest].mean()), float(np.ptp(reading.force[at_rest]))
    offset *= abs(offset) > _NO_FORCE * np.abs(reading.force).max()
    reading.velocity = np.where(at_rest, 0, reading.velocity)
    reading.force = np.where(at_rest, 0, reading.force - offset)
    if offset:
        gas = f"The force at rest, {show(abs(offset), FORCE)}, is taken as gas force, and off every point."
        reading.warn("damper_offset", gas)
    if spread:
        note = f"The forces at rest differ by {show(spread, FORCE)} (friction or hysteresis)."
        reading.notes.append(f"{note} The curve passes through zero.")


def _average_repeats(reading: Reading) -> None:
    order = np.argsort(reading.velocity)
    velocities, forces = reading.velocity[order], reading.force[order]
    is_new = np.diff(velocities, prepend=-np.inf) > _SAME_SPEED * np.abs(velocities).max()
    places = np.cumsum(is_new) - 1
    velocity, force = velocities[is_new], np.bincount(places, forces) / np.bincount(places)
    if spread := np.abs(forces - force[places]).max():
        moved = show(spread, FORCE, 3)
        reading.notes.append(f"Forces at the same velocity are averaged, which moves them by up to {moved}.")
    reading.velocity, reading.force = velocity, force
