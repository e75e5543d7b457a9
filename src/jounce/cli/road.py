"""`jounce road`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import click

from jounce import units
from jounce.cli.data_files import FILE_KEYS, flag, keys_as_flags, listed
from jounce.cli.options import Request, common_options
from jounce.errors import refusal
from jounce.fields import SPAN, Faults, Quantity
from jounce.study.examples import examples

_QUANTITIES = {"segment": units.DISTANCE, "track_width": units.DISTANCE, "speed": units.SPEED}


@click.command("road")
@click.argument("file")
@click.option("--segment", metavar="LENGTH", help="The stretch that each IRI covers. [100m]")
@click.option("--columns", metavar="X,Z|X,LEFT,RIGHT", help="By name or number, where the file does not say.")
@click.option("--units", metavar="X,Z", help="Those of the distance and the height, such as m,mm.")
@click.option("--spacing", metavar="LENGTH", help="Between heights that have no distance column.")
@click.option("--sheet", metavar="NAME", help="A workbook's sheet, or a MATLAB variable.")
@click.option(
    "--offset", metavar="LENGTH", help="OpenCRG: the car's middle, left of the reference line. [0m]"
)
@click.option("--track-width", metavar="LENGTH", help="OpenCRG: between the two tracks. [1.55m]")
@click.option("--speed", metavar="SPEED", help="At which a profile along time was driven.")
@common_options
def road_command(file: str, **options: Any) -> int:
    """Rate the road in FILE: its length, IRI and ISO 8608 class.

    FILE is a table (text, workbook, MATLAB), OpenCRG, ERD or rdf; or a study, whose road is rated.
    """
    from jounce.analyses.road import rating as road
    from jounce.analyses.road.view import RoadView

    typed = {key: text for key in (*_QUANTITIES, *FILE_KEYS) if (text := options.pop(key)) is not None}
    request, faults, given = Request(**options), Faults(), dict[str, Any]()
    for key, text in typed.items():
        with faults.under(flag(key)):
            given[key] = _parsed(key, text)
    faults.check()
    segment = given.pop("segment", road.SEGMENT)
    if _is_study(file):
        for key in given:
            raise refusal("a study gives this itself", "Change it with --set", flag(key))
        record = road.rate_study(request.study(file), segment)
    else:
        _check(request, Path(file))
        width, speed = given.pop("track_width", None), given.pop("speed", None)
        with keys_as_flags():
            record = road.rate_file(Path(file), given, segment=segment, width=width, speed=speed)
    return request.deliver(RoadView(record), record.warnings)


def _parsed(key: str, text: str) -> Any:
    if key in _QUANTITIES:
        return Quantity(_QUANTITIES[key], SPAN).parse(text)
    return listed(text) if key in ("columns", "units") else text


def _is_study(file: str) -> bool:
    if not os.path.isfile(file):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return file in examples()
    return Path(file).suffix.lower() in (".yaml", ".yml", ".json")


def _check(request: Request, path: Path) -> None:
    if request.settings:
        raise refusal("it changes a study, and this is a road file", "See jounce road --help", "--set")
    if not os.path.lexists(path):
        raise refusal(f"there is no file {str(path)!r}", "Check the path")
    request.check_outputs(path)


COMMANDS = (road_command,)
