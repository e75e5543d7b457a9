"""This module reads a trajectory from a user's own code, as a model's channels in SI."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.errors import InputError, ResultWarning
from jounce.readers.tables.headings import heading
from jounce.readers.tables.table import Table, read_table
from jounce.study.setup import Setup

_TIME_WORDS = (("time",), ("t",), ("times",), ("timestamp",))
_FEWEST_ROWS = 3


@dataclass(frozen=True, eq=False)
class Trajectory:
    """A trajectory's `columns` are the channels that its file has. Rows after the study's end are left out."""

    path: Path
    time: Floats
    columns: Mapping[str, Floats]
    warnings: tuple[ResultWarning, ...]


def read_trajectory(path: Path, setup: Setup) -> Trajectory:
    table, model = read_table(path, what="trajectory"), setup.model
    places, warnings = _places(table, setup)
    kinds = {"time": units.TIME} | {name: channel.kind for name, channel in model.all_channels.items()}
    with np.errstate(over="ignore"):
        columns = {
            name: values * _factor(table, place, name, kinds[name])
            for (name, place), values in zip(places.items(), table.read(list(places.values())), strict=True)
        }
    time, duration = columns.pop("time"), setup.grid.duration
    if time[0] < 0:
        raise table.fault(f"The time starts at {time[0]:g} s, before the study does", "Count it from 0", 0)
    if (backward := np.diff(time) < 0).any():
        row = int(backward.argmax()) + 1
        problem = f"The time goes back from {time[row - 1]:g} s to {time[row]:g} s"
        raise table.fault(problem, "Give one run, with its rows in order", row)
    count = int(np.searchsorted(time, duration * (1 + 1e-9), "right"))
    if len(np.unique(time[:count])) < _FEWEST_ROWS:
        raise table.fault(
            f"Fewer than {_FEWEST_ROWS} different times lie within the study's {duration:g} s",
            "Give more rows; if the time is not in seconds, give its unit, as in `time [ms]`",
        )
    if count < len(time):
        message = f"{path.name} goes on to {time[-1]:g} s, but only the study's {duration:g} s were checked."
        warnings.append(ResultWarning("partly_checked", f"{message} Set `duration` to check more."))
    kept = {name: values[:count] for name, values in columns.items()}
    return Trajectory(path, time[:count], kept, tuple(warnings))


def _places(table: Table, setup: Setup) -> tuple[dict[str, int], list[ResultWarning]]:
    """Find the column of the time, and of each channel that is there."""
    headings, name = table.layout.headings, Path(table.file).name
    states = ["time", *(state.name for state in setup.model.states)]
    remedy = f"Head the columns with any of the model's channels, such as: {', '.join(states)}"
    if not any(item.label for item in headings):
        if len(table.layout.numeric) != len(states):
            problem = f"There is no header, and not the {len(states)} columns of time and states"
            raise table.fault(problem, remedy)
        message = f"{name} has no header, so its columns were taken as {', '.join(states)}, in SI."
        assumed = ResultWarning("assumed_columns", message)
        return dict(zip(states, table.layout.numeric, strict=True)), [assumed]
    places: dict[str, int] = {}
    unknown = []
    for place, item in enumerate(headings):
        channel = _channel_of(table, place, list(setup.model.all_channels))
        if channel in places:
            both = f"{table.name_of(places[channel])} and {table.name_of(place)}"
            raise table.fault(f"Both {both} hold `{channel}`", "Remove or rename one of them")
        if channel:
            places[channel] = place
        elif item.label:
            unknown.append(units.quoted(item.label))
    if "time" not in places:
        raise table.fault("No column is the time", "Head one `time`, or with its unit, `time [ms]`")
    if len(places) == 1:
        raise table.fault(f"No column is a channel of {setup.model.name}", remedy)
    listed = ", ".join(unknown[:6]) + ", ..." * (len(unknown) > 6)
    message = f"In {name}, these columns name no channel and were not checked: {listed}. {remedy}."
    return places, [ResultWarning("ignored_columns", message)] if unknown else []


def _channel_of(table: Table, place: int, channels: list[str]) -> str | None:
    item = table.layout.headings[place]
    if (spelled := item.label.partition("[")[0].partition("(")[0].strip()) in channels:
        return spelled
    # Without the gaps, so that `angle1` and `Q w` are found too.
    alike = [name for name in channels if "".join(item.words) == name.replace("_", "").lower()]
    if len(alike) > 1:
        problem = f"{table.name_of(place)} could be {' or '.join(alike)}"
        raise table.fault(problem, "Spell it as the model does")
    return alike[0] if alike else "time" if item.words in _TIME_WORDS else None


def _factor(table: Table, place: int, name: str, kind: units.Kind) -> float:
    item = table.layout.headings[place]
    # The end of a model's own name, as in `x_m`, only looks like a unit.
    if item.unit in ("", "1", "-") or (item.label == name and item.unit == heading(name).unit):
        return 1.0
    try:
        return float(units.factor(item.unit, kind))
    except InputError as error:
        (fault,) = error.faults
        raise table.fault(f"In {table.name_of(place)}, {fault.problem}", fault.remedy) from None
