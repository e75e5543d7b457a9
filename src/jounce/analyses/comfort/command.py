"""This module has the command `jounce comfort`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from jounce.analyses.comfort.analysis import by_role, comfort
from jounce.analyses.command import Request, output_options
from jounce.analyses.data_files import keys_as_flags


@click.command("comfort")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--columns", multiple=True, metavar="time=T,x=X,y=Y,z=Z", help="Names, or numbers from 1.")
@click.option("--units", multiple=True, metavar="g|time=ms", help="Where the file gives none.")
@click.option("--rate", metavar="100Hz", help="Rows a second, in place of a time column.")
@click.option("--sheet", help="A workbook's sheet, or a MATLAB variable.")
@output_options
def comfort_command(file: Path, **options: Any) -> int:
    """Rate the ride comfort in FILE, an accelerometer's log, by ISO 2631-1."""
    request = Request.take(options)
    request.check_outputs(file)
    with keys_as_flags(*options):
        options |= {key: by_role(key, *options[key]) for key in ("columns", "units")}
        result = comfort(file, **options)
    return request.deliver(result)
