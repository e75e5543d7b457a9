"""`jounce comfort`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from jounce import units
from jounce.cli.data_files import keys_as_flags, listed
from jounce.cli.options import Request, output_options
from jounce.errors import InputError, refusal


@click.command("comfort")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--columns", multiple=True, metavar="time=T,x=X,y=Y,z=Z", help="Names, or numbers from 1.")
@click.option("--units", "unit_texts", multiple=True, metavar="g|time=ms", help="Where the file gives none.")
@click.option("--rate", metavar="100Hz", help="Rows a second, in place of a time column.")
@click.option("--sheet", help="A workbook's sheet, or a MATLAB variable.")
@output_options
def comfort_command(
    file: Path,
    columns: tuple[str, ...],
    unit_texts: tuple[str, ...],
    rate: str | None,
    sheet: str | None,
    **options: Any,
) -> int:
    """Rate the ride comfort in FILE, an accelerometer's log, by ISO 2631-1."""
    from jounce.analyses.comfort.rating import comfort
    from jounce.analyses.comfort.view import ComfortView
    from jounce.readers.logs.file import read_log

    request = Request(settings=(), **options)
    request.check_outputs(file)
    with keys_as_flags():
        log = read_log(
            file,
            columns=_by_role(
                columns, "columns", ["z"], ["time", "z"], ["x", "y", "z"], ["time", "x", "y", "z"]
            ),
            units=_by_role(unit_texts, "units", ["acceleration"], ["time", "acceleration"]),
            rate=_hertz(rate),
            sheet=sheet,
        )
    record = comfort(log)
    return request.deliver(ComfortView(record), record.warnings)


def _by_role(texts: tuple[str, ...], key: str, *lists: list[str]) -> dict[str, str]:
    """An option that may be repeated. The last of the `lists` holds every role."""
    from jounce.readers.tables.roles import by_role

    given = dict[str, str]()
    for text in texts:
        try:
            setting = listed(text)
        except InputError as error:
            raise error.under(key) from None
        given |= by_role(setting, key, lists[-1], *lists)
    return given


def _hertz(text: str | None) -> float | None:
    try:
        rate = None if text is None else units.parse(text, units.FREQUENCY)
    except InputError as error:
        raise error.under("rate") from None
    if rate is not None and not 1e-3 < rate < 1e9:
        raise refusal(f"{rate:g} Hz is not a logger's rate", "Give one such as 100Hz", "rate")
    return rate


COMMANDS = (comfort_command,)
