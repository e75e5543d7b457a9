"""This module puts an aero map's numbers in the place of its file."""

from __future__ import annotations

from typing import Any

from jounce.errors import faults_under
from jounce.models.car.aero import HIGHEST, Aero, AeroMap, axes_of
from jounce.study.context import Context
from jounce.study.signal_files import content_of


def as_lists(typed: dict[str, Any], axles: int, context: Context) -> dict[str, Any]:
    """Return the keys that give a file's map without the file. The context is told how it was read."""
    return _read(AeroMap.parse(typed), axles, context)


def with_map_read(aero: Aero, axles: int, context: Context) -> Aero:
    if aero.map is None or aero.map.path is None:
        return aero
    with faults_under("aero", "map"):
        return aero.model_copy(update={"map": AeroMap.parse(_read(aero.map, axles, context))})


def _read(given: AeroMap, axles: int, context: Context) -> dict[str, Any]:
    from jounce.readers.aero_map import read_map

    with faults_under("path"):
        path = context.source.path_of(given.path or "")
    choices = {"columns": given.columns, "units": given.column_units, "sheet": given.sheet}
    found = content_of(read_map, path, axes=axes_of(axles), highest=HIGHEST, **choices)
    context.files.append(path)
    context.contents.append(found)
    context.note(found.description)
    return {key: numbers.tolist() for key, numbers in found.numbers.items()}
