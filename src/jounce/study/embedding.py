"""This module puts tables in place of a study's road, input, damper, aero, table and log files."""

from __future__ import annotations

import math
from pathlib import PureWindowsPath
from typing import Any

from jounce import units
from jounce.errors import Address, faults_under, refusal, suggestion
from jounce.fields import quoted
from jounce.models.car.parts.damper_keys import FIT, Damper
from jounce.models.custom import table_files
from jounce.models.description import Description
from jounce.study import aero_file, damper_file
from jounce.study.addresses import typed_paths
from jounce.study.context import Context, Place
from jounce.study.logs import Log
from jounce.study.profiles import File
from jounce.study.setup import Setup
from jounce.study.source import Source

_ABOUT_A_SIGNAL_FILE = ("path", "columns", "units", "spacing", "sample_rate", "sheet")
_ABOUT_A_LOG = ("path", "sheet", "time", "sample_rate", "rows", "column", "unit")
_ABOUT_A_DAMPER_FILE = ("path", "columns", "units", "sheet", "positive")


def embedded(address: Address, value: Any, setup: Setup, names_a_file: bool) -> Any:
    """Return the value at an address of a study, as a table if it is a signal, damper or table that reads a file."""
    if address[-3:-1] == ("model", "tables") and isinstance(value, dict) and value.get("path") is not None:
        with faults_under(*address):
            return table_files.read(value, setup.context.source.path_of)
    if address[0] == "model":
        return value
    if names_a_file or _changes_what_is_read(address, setup):
        problem = "this changes which file is read, or how, so the saved study needs its files"
        raise refusal(problem, "Save it without embedding, or give a whole signal or damper here", *address)
    if not isinstance(value, dict):
        return value
    *_, section, key = "", "", *(str(part) for part in address if not str(part).isdecimal())
    with faults_under(*address):
        is_file = str(value.get("kind")).strip().lower() == "file"
        if is_file and section == "inputs":
            return signal_table(value, input_context(setup.context.source, setup.model, key), [])
        if is_file and (section, key) == ("road", "speed"):
            return signal_table(value, speed_context(setup.context.source), [])
        if (section, key) == ("aero", "map") and value.get("path") is not None:
            return aero_file.as_lists(value, len(setup.model.suspension), Context(setup.context.source))
        if is_file and "road" in address:
            places = Place.under(key, setup.model.wheels, setup.values)
            return signal_table(value, Context(setup.context.source, speed=1.0), places)
        if "hardware" in address and str(address[-1]) == "damper":
            return _embedded_damper(value, setup.context.source)
    return value


def _embedded_damper(typed: dict[str, Any], source: Source, in_series: object = None) -> dict[str, Any]:
    """Return a damper, or a setting of one that is `in_series` with a spring, with lists in place of its files."""
    if not any(typed_paths(typed)):
        return typed
    in_series = typed.get("series_stiffness", in_series)
    curve = damper_file.read(Damper.parse(typed | {"series_stiffness": in_series}), source)
    kept = {name: item for name, item in typed.items() if name not in _ABOUT_A_DAMPER_FILE}
    if kept.get("series_stiffness") == FIT:
        kept["series_stiffness"] = curve.series_stiffness
    if not curve.settings or "path" in typed["settings"]:
        return kept | damper_file.as_lists(curve)
    return kept | {
        "settings": {k: _embedded_damper(own, source, in_series) for k, own in typed["settings"].items()}
    }


def embedded_record(record: dict[str, Any], log: Log) -> dict[str, Any]:
    """Return a record with lists in place of its file: the rows that it keeps, in SI and before any `scale`."""
    if "path" not in record:
        return record
    recording = log.recording
    warnings = [warning.message for warning in recording.warnings]
    origin = {
        "file": PureWindowsPath(record["path"]).name,
        "notes": list(recording.notes),
        "warnings": warnings,
    }
    listed = {key: item for key, item in record.items() if key not in _ABOUT_A_LOG}
    for (role, name), parsed in log.section.columns.items():
        samples = recording.columns[role, name]
        column = {key: item for key, item in listed[role][name].items() if key not in _ABOUT_A_LOG}
        column |= {"scale": samples.factor} if isinstance(parsed.scale, str) else {}
        column |= {} if samples.time is recording.time else {"time": samples.time.tolist()}
        values = [None if math.isnan(value) else value for value in samples.values.tolist()]
        listed[role] = listed[role] | {name: column | {"values": values}}
    return listed | {"origin": origin, "time": recording.time.tolist()}


def _changes_what_is_read(address: Address, setup: Setup) -> bool:
    """Tell whether a variant, a case or a sweep changes, at this address, which file is read or how."""
    from jounce.readers.roads.crg import Surface

    is_about_a_file = address[-1] in _ABOUT_A_SIGNAL_FILE or address[-2:-1] in (("columns",), ("units",))
    if {"road", "inputs", "aero"} & {*address[1:-2]} and is_about_a_file:
        return True
    if "hardware" in address[1:] and address[-1] in _ABOUT_A_DAMPER_FILE:
        return True
    moves_a_track = address[-1] == "offset" or address[-1] in setup.context.track_parameters
    has_surface = any(isinstance(content, Surface) for content in setup.context.contents)
    return address[0] != "road" and moves_a_track and has_surface


def speed_context(source: Source) -> Context:
    return Context(source, quantity=("speed", units.SPEED))


def input_context(source: Source, model: Description, name: str) -> Context:
    """Return the context in which to read a file for one of a model's inputs."""
    kinds = model.input_kinds
    if name not in kinds:
        raise refusal(f"the model has no input {quoted(name)}", suggestion(name, kinds))
    return Context(source, quantity=(name, kinds[name]))


def signal_table(typed: dict[str, Any], context: Context, places: list[Place]) -> dict[str, Any]:
    """Turn a `file` signal into a `table` that gives the same input, or the same road at these places.

    The context is told how the file was read.
    """
    from jounce.readers.roads.profile import Profile

    shape = File.parse(typed | {"kind": "file"})
    kept = {key: item for key, item in typed.items() if key not in (*_ABOUT_A_SIGNAL_FILE, "offset")}
    if shape.is_in_time(context):
        series = shape.series(context)
        points = {"time": series.time.tolist(), "value": series.values.tolist()}
        return kept | {"kind": "table", "measured": True} | points
    content = shape.content(context)
    if isinstance(content, Profile):
        axis, tracks = content.axis, list(content.tracks)
    else:
        if len({place.own_width[1] for place in places}) > 1:
            problem = (
                "the front and rear wheels run on different tracks of this surface, and a table holds two"
            )
            raise refusal(problem, "Keep the road in its file, or give each wheel its own road")
        axis, tracks = "distance", []
        by_side: dict[str, Place | None] = {place.side: place for place in places} or {"": None}
        for context.place in (by_side[side] for side in sorted(by_side)):
            tracks.append(shape.cut(content, context))
    names = ("height",) if len(tracks) == 1 else ("left", "right")
    heights = {name: track.tolist() for name, track in zip(names, tracks, strict=True)}
    return kept | {"kind": "table", axis: content.along.tolist()} | heights
