"""Which columns of a log hold the acceleration along each axis."""

from __future__ import annotations

import re

from jounce.readers.tables.headings import Heading
from jounce.readers.tables.roles import measures, open_choice
from jounce.readers.tables.table import Table
from jounce.units import ACCELERATION

AXES = ("x", "y", "z")

_AXIS_WORDS = {
    "x": {"x", "long", "lon", "longitudinal", "inline", "surge"},
    "y": {"y", "lat", "lateral", "sway"},
    "z": {"z", "vert", "ver", "vertical", "heave"},
}
_SENSOR = r"ac|acc(?:el(?:eration|erometer)?)?|beschleunigung|gforce|gf|a|g"
_JOINED = re.compile(rf"({_SENSOR})([xyz]|vert|lat|long?)|([xyz]|vert|lat|long?)({_SENSOR})")
_OTHER_SENSORS = {"gyro", "gyroscope", "gyr", "mag", "magnetometer", "gravity", "absolute", "total", "rate"}
_SET_COLUMNS = "Name the axes with --columns, such as --columns time=1,z=4"


def _words(heading: Heading) -> set[str]:
    """With `accz` and `gFz` taken apart."""
    joined = (
        match.groups()
        for word in (*heading.words, "".join(heading.words))
        if (match := _JOINED.fullmatch(word))
    )
    return {*heading.words, *(part for parts in joined for part in parts if part)}


def _doubt(heading: Heading) -> int | None:
    """How unsure it is that this is an accelerometer's column; None if it is something else."""
    words = _words(heading)
    if words & _OTHER_SENSORS or (heading.unit and not measures(heading.unit, ACCELERATION)):
        return None
    if "gps" in words:
        return 3 if heading.unit else None
    if heading.unit or any(re.fullmatch(_SENSOR, word) for word in words):
        # A lone g also stands for a gyroscope: gx, gy, gz.
        return 1 if "g" in words and not heading.unit else 0
    return 2 if len(words) == 1 and any(words & names for names in _AXIS_WORDS.values()) else None


def axis_columns(table: Table, time: int | None) -> dict[str, int]:
    """By their headings, or else, where there is no header, by their order."""
    headings = table.layout.headings
    free = [index for index in table.layout.numeric if index != time]
    doubts = {index: doubt for index in free if (doubt := _doubt(headings[index])) is not None}
    found: dict[str, int] = {}
    for axis, names in _AXIS_WORDS.items():
        candidates = [index for index in doubts if _words(headings[index]) & names]
        candidates = [
            index for index in candidates if doubts[index] == min(map(doubts.__getitem__, candidates))
        ]
        if len(candidates) > 1:
            raise open_choice(table, f"the {axis} axis", candidates, _SET_COLUMNS)
        found |= {axis: candidates[0]} if candidates else {}
    if len(set(found.values())) < len(found):
        raise table.fault("One column is named after two axes", _SET_COLUMNS)
    if found:
        return found
    if len(doubts) > 1:
        raise open_choice(table, "the vertical acceleration", list(doubts), _SET_COLUMNS)
    if doubts or len(free) == 1:
        return {"z": next(iter(doubts or free))}
    if len(free) == 3 and not any(heading.label for heading in headings):
        return dict(zip(AXES, free, strict=True))
    raise table.fault("No column is named as an acceleration", _SET_COLUMNS)


def is_named_g(heading: Heading) -> bool:
    return bool(_words(heading) & {"g", "gf", "gforce"})
