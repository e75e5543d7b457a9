"""This module reads a 2D poly-line road in the `.rdf` format of Adams and FTire."""

import re
from pathlib import Path

import numpy as np

from jounce.readers.roads.columns import ALONG, by_track, choose_columns
from jounce.readers.roads.erd import fortran_numbers
from jounce.readers.roads.profile import Profile
from jounce.readers.tables.headings import Heading
from jounce.readers.tables.layout import Layout
from jounce.readers.tables.roles import Units, as_written
from jounce.readers.tables.table import Table
from jounce.readers.text import file_fault
from jounce.units import quoted

_COMMENT = re.compile(r"[$!].*|\{.*")
_SETTING = re.compile(r"^[ \t]*(?:\[[ \t]*(\w+)[ \t]*\]|(\w+)[ \t]*=(.*))", re.MULTILINE)
_POINTS = re.compile(r"\([ \t]*XZ_DATA[ \t]*\)", re.IGNORECASE)
_AFTER_POINTS = re.compile(r"\n[ \t]*(?:[\[(]|[A-Za-z_]\w*[ \t]*=)")
_EXPORT = "Export it as a 2D poly_line road, as OpenCRG, or as distance and height in CSV"


def read_rdf(path: Path, text: str, units: Units | None) -> Profile:
    """Read a poly-line, in which two points at one distance make a vertical edge."""
    text = _COMMENT.sub("", text)
    points = _POINTS.search(text)
    after = points and _AFTER_POINTS.search(text, points.end())
    end = after.start() + 1 if after else len(text)
    settings = _settings(text[: points.start()] + text[end:] if points else text)
    for key, wanted in (("METHOD", "2d"), ("ROAD_TYPE", "poly_line")):
        if (found := settings.get(("MODEL", key), wanted)).lower() != wanted:
            raise file_fault(path, f"An rdf road whose {key} is {quoted(found)} cannot be read", _EXPORT)
    if not points:
        raise file_fault(path, "This rdf file has no table (XZ_DATA)", _EXPORT)

    first = re.compile(r"\S.*").search(text, points.end(), end)
    width = len(first[0].split()) if first else 0
    if not first or width not in (2, 3):
        problem = f"The table (XZ_DATA) has {width} columns"
        raise file_fault(path, problem, "Give the distance, the left height and the right height")
    stated, given = settings.get(("UNITS", "LENGTH"), "").lower(), by_track(units, "units")
    # The format has one unit of length, so a single given unit stands for both.
    if distance_unit := given.pop(ALONG, given.get("distance", given.get("height"))):
        given["distance"] = distance_unit
    roles = ("distance", "height") if width == 2 else ("distance", "left", "right")
    headings, spans = tuple(Heading(role, (), stated) for role in roles), ((first.start(), end),)
    layout = Layout(headings, (0, 1, 2)[:width], spans=spans, unit_keyword="LENGTH in [UNITS]")
    table = Table(str(path), text, layout, "rdf poly-line")
    sources = choose_columns(table, [1, 2, 3][:width], given, spaced=False)
    along, *tracks = as_written(table, sources, largest=1e15)
    if (backward := np.diff(along) < 0).any():
        row = int(backward.argmax()) + 1
        problem = f"The distance runs backwards, from {along[row - 1]:.10g} to {along[row]:.10g}"
        raise table.fault(problem, "Sort the rows by distance", row)
    if along[-1] - along[0] < 1e-9:
        raise table.fault("There is only one point", "A profile needs at least two")
    offset = settings.get(("PARAMETERS", "OFFSET"), "0")
    if len(lift := fortran_numbers(offset)) != 1:
        raise file_fault(path, f"The OFFSET {quoted(offset)} is no number, or is too large", "Correct it")
    told = table.told(f"{len(along)} points", [*sources])
    heights = tuple(c.in_si(track + lift) for track, c in zip(tracks, sources[1:], strict=True))
    return Profile("distance", sources[0].in_si(along), heights, told)


def _settings(text: str) -> dict[tuple[str, str], str]:
    """Return the file's settings by their block and key, both in upper case."""
    settings, block = {}, ""
    for name, key, value in _SETTING.findall(text):
        if name:
            block = name.upper()
        else:
            settings[block, key.upper()] = value.strip().strip("'\"").strip()
    return settings
