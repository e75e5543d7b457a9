"""This module has the command `jounce road`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from jounce.analyses.command import Request, common_options
from jounce.analyses.data_files import keys_as_flags
from jounce.analyses.road.analysis import is_study, road
from jounce.errors import refusal
from jounce.study import Study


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
    request = Request.take(options)
    if is_study(file):
        source: Study | Path = request.study(file)
    elif request.settings:
        raise refusal("it changes a study, and this is a road file", "See jounce road --help", "--set")
    else:
        request.check_outputs(source := Path(file))
    with keys_as_flags(*options):
        result = road(source, **options)
    return request.deliver(result)
