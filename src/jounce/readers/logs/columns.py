"""This module finds the columns of a log that hold the acceleration along each axis."""

import re
from collections.abc import Collection

from jounce.readers.tables.headings import Heading
from jounce.readers.tables.roles import fits, likeliest, only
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
_OTHER_SENSORS = re.compile(r"gyr(o(scope)?)?|mag(netometer)?|absolute|combo|combined|total|rate")
_GRAVITY = 9  # The doubt of a column that holds gravity alone.
_SET_COLUMNS = "Name the axes with --columns, such as --columns time=1,z=4"


def words_of(heading: Heading) -> set[str]:
    """Return the words of a heading, with joined ones such as `accz` and `gFz` taken apart."""
    joined = filter(None, map(_JOINED.fullmatch, (*heading.words, "".join(heading.words))))
    return {*heading.words, *(part for match in joined for part in match.groups() if part)}


def _is_other(heading: Heading) -> bool:
    return any(map(_OTHER_SENSORS.fullmatch, words_of(heading))) or not fits(heading, ACCELERATION)


def _doubt(heading: Heading) -> int | None:
    """Return how unsure it is that this is an accelerometer's column, or None if it is something else."""
    words = words_of(heading)
    if _is_other(heading):
        return None
    if words & {"gravity", "grav"}:
        return _GRAVITY
    if "gps" in words:
        return 3 if heading.unit else None
    if heading.unit or any(re.fullmatch(_SENSOR, word) for word in words):
        # A lone g also stands for a gyroscope (gx), and a phone logs gFx beside its plain ax.
        return 1 if words & {"g", "gf"} and not heading.unit else 0
    return 2 if len(words) == 1 and any(words & names for names in _AXIS_WORDS.values()) else None


def axis_of(heading: Heading) -> str:
    return next((axis for axis, names in _AXIS_WORDS.items() if words_of(heading) & names), "")


def _sensor_of(heading: Heading) -> tuple[frozenset[str], bool]:
    """Return what the axes of one sensor share: their other words, and whether they go by x, y and z."""
    parts = {word for word in words_of(heading) if not re.fullmatch(f"{_JOINED.pattern}|f[xyz]", word)}
    return frozenset(parts.difference(*_AXIS_WORDS.values())), bool(parts & set(AXES))


def other_sensors(table: Table, used: Collection[int]) -> list[dict[str, int]]:
    """Return the unused columns of each possible accelerometer, by axis. They may show where gravity lies."""
    sensors: dict[object, dict[str, int]] = {}
    for index in set(table.layout.numeric).difference(used):
        heading = table.layout.headings[index]
        if axis_of(heading) and not _is_other(heading):
            sensors.setdefault(_sensor_of(heading), {})[axis_of(heading)] = index
    return list(sensors.values())


def is_accelerometer(heading: Heading) -> bool:
    """Tell whether the heading surely names an accelerometer. `gx` may as well be a gyroscope."""
    return _doubt(heading) in (0, 1, _GRAVITY) and bool(heading.unit or _sensor_of(heading)[0] != {"g"})


def axis_columns(table: Table, time: int | None) -> dict[str, int]:
    """Find each axis's column by its heading, or by its place where there is no header."""
    headings = table.layout.headings
    free = [index for index in table.in_order if index != time]
    known = [i for i in table.layout.candidates if i != time and _doubt(headings[i]) not in (None, _GRAVITY)]
    if not any(headings[index].words[:1] in (("vert",), ("vertical",)) for index in known):
        # Alone, these are a place on the map.
        known = [i for i in known if headings[i].label.lower() not in ("lat", "lon", "long")]
    found: dict[str, int] = {}
    for axis in "zxy":
        sensor = "z" in found and _sensor_of(headings[found["z"]])
        named = [index for index in known if words_of(headings[index]) & _AXIS_WORDS[axis]]
        named = [index for index in named if _sensor_of(headings[index]) == sensor] or named
        if named := likeliest(table, named, _doubt):
            found[axis] = only(table, f"the {axis} axis", named, _SET_COLUMNS)
    if len(set(found.values())) < len(found):
        raise table.fault("One column is named after two axes", _SET_COLUMNS)
    if found:
        return dict(sorted(found.items()))
    if known or len(set(free).difference(table.layout.empty)) == 1:
        return {"z": only(table, "the vertical acceleration", known or free, _SET_COLUMNS)}
    if len(free) == 3 and not table.has_header:
        return dict(zip(AXES, free, strict=True))
    raise table.fault("No column is named as an acceleration", _SET_COLUMNS)
