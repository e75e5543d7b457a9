"""This module reads a road profile from a table of heights along a distance or a time."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from jounce.errors import ResultWarning, refusal
from jounce.readers.roads.columns import AXES, Axis, choose_columns, paired, role_of
from jounce.readers.tables.blocks import Array
from jounce.readers.tables.cells import FILL
from jounce.readers.tables.headings import heading
from jounce.readers.tables.roles import Columns, Source, Units, as_written, measures, size_of
from jounce.readers.tables.table import Table
from jounce.units import LENGTH

# From this many points on, a profile is taken as sampled, not as a few corners typed by hand.
_SAMPLED = 20
_GAP = 5  # times the usual step
_USUAL_STEPS = {"distance": (4e-4, 10.0), "time": (0.0, 1.0)}  # m, s
_STEEP = {"distance": 0.25, "time": 2.5}  # m/m, and the same at 10 m/s
_TALL, _CLIFF = 0.5, 5.0  # m
_NO_DATA_MARKS = (999, 9999, 99999, 999999)
_SPACING = re.compile(r"(?im)^(.*(?:spacing|interval)[^:=\d\n]*)[:=] *(\d{1,6}(?:\.\d+)?) *([a-z]*)$")


@dataclass(frozen=True, eq=False)
class Profile:
    """A profile holds one track, or left and right, in SI and rising order, and a sentence on how it was read."""

    axis: Axis
    along: Array
    tracks: tuple[Array, ...]
    description: str
    warnings: tuple[ResultWarning, ...] = ()


def profile_of(table: Table, columns: Columns | None, units: Units | None, spacing: float | None) -> Profile:
    if spacing is None and len(table.layout.numeric) == 1 and (stated := _SPACING.search(table.layout.notes)):
        unit = stated[3] or heading(stated[1].strip()).unit
        spacing = float(stated[2]) * size_of(unit, LENGTH) if measures(unit, LENGTH) else None
    if spacing is not None and not 0 < spacing < 1e30:
        raise refusal(f"{spacing:g} m is not a positive distance", "Give the step between points", "spacing")
    axis, *tracks = chosen = choose_columns(table, columns, units, spaced=spacing is not None)
    pairs = paired(table)
    if axis.index not in pairs.values() or any(track.index not in pairs for track in tracks):
        return _profile(table, chosen, spacing)
    # Each track goes with its own distances, which may start, step and end apart from the other's.
    headings, parts = table.layout.headings, []
    for track in tracks:
        own = headings[index := pairs[track.index]].unit
        unit = axis.unit if own == headings[axis.index].unit else own
        parts.append([replace(axis, index=index, unit=unit, name=table.name_of(index)), track])
    left, *_, right = [_profile(table, part, spacing, ragged=True) for part in parts] * 2
    along = left.along[(left.along >= right.along[0]) & (left.along <= right.along[-1])]
    if len(along) < 2:
        raise table.fault("The two tracks cover different stretches of road", "Set `columns` to one of them")
    heights = tuple(np.interp(along, side.along, side.tracks[0]) for side in (left, right)[: len(parts)])
    told = table.told(f"{len(along)} points", [*parts[0], *parts[-1]])
    return replace(left, along=along, tracks=heights, description=told)


def _profile(table: Table, chosen: list[Source], spacing: float | None, *, ragged: bool = False) -> Profile:
    """Read and check the chosen columns. With `ragged`, they may end before the table does."""
    written = as_written(table, chosen, gaps=ragged, largest=1e15)
    if ragged:
        count = 1 + np.flatnonzero(~np.isnan(written).all(axis=0)).max(initial=0)
        written = [numbers[:count] for numbers in written]
        for row, place in np.argwhere(np.isnan(written).T)[:1]:
            raise table.fault(f"In {chosen[place].name}, a value is missing", FILL, int(row))
    if len(written[0]) < 2:
        raise table.fault("There is only one point", "A profile needs at least two")
    values = [column.in_si(numbers) for column, numbers in zip(chosen, written, strict=True)]
    axis: Axis = "time" if chosen[0].role == "time" else "distance"
    sources, first = list[object](chosen), int(chosen[0].role in AXES)
    warnings: list[ResultWarning] = []
    if spacing is not None and not first:
        along = np.arange(len(values[0]), dtype=np.float64) * spacing
        sources.append(f"{spacing:g} m apart")
    else:
        along = values[0]
        _check_order(table, chosen[:2], written[:2])
        _check_steps(table, chosen, np.diff(along), values[1:], spacing)
        warnings += _imperial_steps(along) if axis == "distance" and not chosen[0].unit else ()
    for column, numbers, heights in zip(chosen[first:], written[first:], values[first:], strict=True):
        _check_no_data_marks(table, column, numbers)
        warnings += _steepness(table, column, axis, along, heights)
    told = table.told(f"{len(along)} points", sources)
    return Profile(axis, along, tuple(values[first:]), told, tuple(warnings[:1]))


def _check_order(table: Table, chosen: list[Source], written: list[Array]) -> None:
    (axis, height), (along, heights) = chosen, written
    forward = along[1:] > along[:-1]
    if forward.all():
        return
    row = int(forward.argmin()) + 1
    where = f"The {axis.role} in {axis.name}"
    if along[row] == along[row - 1]:
        problem = f"{where} repeats {along[row]:.10g}"
        remedy = f"Give each row its own {axis.role}, with more digits if need be"
    else:
        problem = f"{where} runs backwards, from {along[row - 1]:.10g} to {along[row]:.10g}"
        remedy = f"Sort the rows by {axis.role}"
    if (heights[1:] > heights[:-1]).all():
        remedy += f", or set `columns: [{height.index + 1}, {axis.index + 1}]` if the height comes first"
    else:
        remedy += f", or take even rows as they come with `columns: [{height.index + 1}]` and `spacing`"
    raise table.fault(problem, remedy, row)


def _check_steps(
    table: Table, chosen: list[Source], steps: Array, tracks: list[Array], spacing: float | None
) -> None:
    """Refuse steps that suggest another unit, a gap, and a `spacing` that would have no effect."""
    axis = chosen[0]
    unit, sampled = axis.kind.si, len(steps) + 1 >= _SAMPLED
    # An odd stride, so that thinning a long file does not pick every other step.
    median, usual = np.quantile(steps[:: len(steps) // 10_000 | 1], [0.5, 0.9], method="lower")
    least, most = _USUAL_STEPS[axis.role]
    if sampled and not axis.unit and not least <= median < most:
        raise table.fault(
            f"The {axis.role} has no unit, and steps of {median:g} {unit} are unlikely for a road",
            f"Set `units`, such as `units: {{{axis.role}: {'ms' if unit == 's' else 'mm'}}}`",
        )
    is_unnamed = table.has_header and not role_of(table.layout.headings[axis.index])[1]
    if sampled and not axis.unit and is_unnamed and (steps == 1).all():
        heights = [column.index + 1 for column in chosen[1:]]
        names = heights if len(heights) == 1 else f"{{left: {heights[0]}, right: {heights[1]}}}"
        raise table.fault(
            f"The numbers in {axis.name} seem to count the rows, and not to be a {axis.role}",
            f"Set `columns: {names}` and `spacing`, or else `units: {{{axis.role}: {unit}}}`",
        )
    # A long level stretch is how one writes the approach to an obstacle.
    wide = np.flatnonzero(steps > _GAP * usual) if sampled else np.empty(0, dtype=int)
    gaps = wide[np.any([track[wide] != track[wide + 1] for track in tracks], axis=0)]
    if spacing is not None:
        if axis.role == "time" or not (len(gaps) or math.isclose(spacing, median, rel_tol=1e-3)):
            problem = f"{spacing:g} m has no effect, because {axis.name} gives the {axis.role}"
            raise refusal(problem, "Remove it, or name only the height in `columns`", "spacing")
        gaps = gaps[steps[gaps] > spacing * (1 + 1e-5)]
    if len(gaps):
        gap = int(gaps[steps[gaps].argmax()])
        keys = f"`columns: {[column.index + 1 for column in chosen]}` and `spacing: {steps[gap]:g} m`"
        bridge = f", or set {keys} to bridge it with a straight line" if axis.role == "distance" else ""
        problem = f"A gap of {steps[gap]:g} {unit} ends at this row; the usual step is {median:g} {unit}"
        raise table.fault(problem, f"Fill it or cut the file there{bridge}", gap + 1)


def _check_no_data_marks(table: Table, column: Source, written: Array) -> None:
    """Refuse what loggers write where they have no reading: -9999 and the like, or 0 among heights above the sea."""
    if len(written) < _SAMPLED:
        return
    low, high, size, rows = written.min(), written.max(), float(column.size), np.empty(0, dtype=int)
    if max(high, -low) >= _NO_DATA_MARKS[0]:
        marked = np.isin(np.trunc(np.abs(written)), _NO_DATA_MARKS)
        jumps = np.flatnonzero((marked[1:] != marked[:-1]) & (np.abs(np.diff(written)) * size > _TALL))
        rows = jumps + marked[jumps + 1]
    if not len(rows) and low == 0 < high and written[written > 0].min() > max(_CLIFF / size, high / 2):
        rows = np.flatnonzero(written == 0) if np.median(written) else rows
    for row in rows[:1]:
        problem = f"The height {written[row]:g} looks like the mark of a missing value"
        raise table.fault(problem, FILL, int(row))


def _imperial_steps(along: Array) -> Iterator[ResultWarning]:
    """Warn of a step that is round only if it is in inches or feet. A profiler steps by millimeters or an inch."""
    step = float(along[-1] - along[0]) / (len(along) - 1)
    if len(along) < _SAMPLED or abs(1000 * step - round(1000 * step)) < 0.002:
        return
    for unit, size in (("inch", 25.4), ("foot", 304.8)):
        if any(math.isclose(size * step, usual, rel_tol=2e-5) for usual in (1, 2, 25.4, *range(5, 305, 5))):
            yield ResultWarning(
                "unit_doubtful",
                f"The distances have no unit and are read as meters, but a step of {step:.6g} {unit} would be "
                f"{size * step:.4g} mm. Set `units`, such as `units: [{unit}, inch]` or `units: [m, m]`.",
            )


def _steepness(
    table: Table, column: Source, axis: Axis, along: Array, height: Array
) -> Iterator[ResultWarning]:
    """Warn of tall heights that climb so steeply that their unit must be wrong, or refuse them if they have none."""
    if (span := float(np.ptp(height))) <= _TALL or (column.unit and len(along) < _SAMPLED):
        return
    climbs = np.abs(np.diff(height))
    if climbs.sum(where=climbs > _STEEP[axis] * np.diff(along)) > climbs.sum() / 2:
        problem = f"they would span {span:g} m, too steeply for a road"
        if not column.unit:
            remedy = "Set `units: mm` if they are millimeters, or `units: m` to take them as they are"
            raise table.fault(f"The heights have no unit, and as meters {problem}", remedy)
        yield ResultWarning(
            "implausible_road", f"With the heights in {column.unit}, {problem}. Check `units`."
        )
