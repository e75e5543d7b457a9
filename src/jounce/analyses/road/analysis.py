"""This module has the function `jounce.road`, its result and its declaration."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from jounce import units as si
from jounce.analyses.data_files import Columns, listed
from jounce.analyses.declaration import Analysis
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.analyses.road import rating
from jounce.analyses.road.view import RoadView
from jounce.errors import refusal
from jounce.fields import SPAN, Quantity, each
from jounce.study import Study
from jounce.study.document import plain
from jounce.study.examples import examples

_QUANTITIES = {"segment": si.DISTANCE, "track_width": si.DISTANCE, "speed": si.SPEED}


class RoadResult(Result):
    """The result's table has each segment's IRI in m/km, and `summary` each track's IRI and ISO 8608 class."""

    def __init__(self, record: rating.Rating) -> None:
        super().__init__(record, RoadView(record), record.study)


def road(
    path: StudyOrName,
    *,
    segment: float | str | None = None,
    track_width: float | str | None = None,
    speed: float | str | None = None,
    columns: Columns = None,
    units: Columns = None,
    spacing: float | str | None = None,
    sheet: str | None = None,
    offset: float | str | None = None,
) -> RoadResult:
    """Return a road's length, roughness index (IRI) and ISO 8608 class. A number is SI, and text has its unit.

    Args:
        path: A table, OpenCRG, ERD or rdf file; or a study, whose road is rated, and which takes only `segment`.
        segment: The stretch that each IRI covers. The default is 100 m.
        track_width: The distance between the two tracks on an OpenCRG surface. The default is 1.55 m.
        speed: The speed at which a profile along time was driven.
        columns: The columns of the distance and the heights, by name or by number from 1.
        units: The units of the distance and the height, such as ["m", "mm"].
        spacing: The distance between heights that have no distance column.
        sheet: A workbook's sheet, or a MATLAB variable.
        offset: How far the car's middle is to the left of an OpenCRG reference line.

    Raises:
        InputError: The file cannot be read as a road, or an argument does not suit it.

    Example:
        >>> study = jounce.Study("quarter_car", road={"profile": {"kind": "iso8608", "class": "C"}})
        >>> jounce.road(study).summary["tracks"][0]["class"]
        'C'
    """
    own: dict[str, Any] = {"segment": segment, "track_width": track_width, "speed": speed}
    keys = {"columns": columns, "units": units, "spacing": spacing, "sheet": sheet, "offset": offset}
    given = each((pair for pair in (own | keys).items() if pair[1] is not None), _parsed)
    length = given.pop("segment", rating.SEGMENT)
    if isinstance(path, Study) or is_study(os.fspath(path)):
        for key in given:
            raise refusal("a study gives this itself", "Change it with `replace`", key)
        return RoadResult(rating.rate_study(as_study(path), length))
    if not os.path.lexists(path):
        raise refusal(f"there is no file {str(path)!r}", "Check the path")
    width, pace = given.pop("track_width", None), given.pop("speed", None)
    return RoadResult(rating.rate_file(Path(path), given, segment=length, width=width, speed=pace))


def _parsed(key: str, value: Any) -> Any:
    value = plain(value)
    if key in _QUANTITIES:
        return Quantity(_QUANTITIES[key], SPAN).parse(value)
    return listed(value) if key in ("columns", "units") else value


def is_study(file: str) -> bool:
    if not os.path.isfile(file):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return file in examples()
    return Path(file).suffix.lower() in (".yaml", ".yml", ".json")


ANALYSES = [
    Analysis(
        road,
        tab="Road",
        purpose="The road's class, IRI and spectrum appear once the study is sound.",
        depends_on=lambda study: study.setup.road and study.setup.road.speed,
        applies_to=lambda study: study.setup.context.has_profile,
    )
]
