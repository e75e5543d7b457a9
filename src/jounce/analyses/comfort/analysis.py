"""This module has the function `jounce.comfort`, its result and its declaration."""

from __future__ import annotations

import os
from pathlib import Path

from jounce.analyses.comfort import rating
from jounce.analyses.comfort.view import ComfortView
from jounce.analyses.data_files import Columns, listed
from jounce.analyses.declaration import Analysis
from jounce.analyses.result import Result
from jounce.errors import refusal
from jounce.fields import Faults
from jounce.readers.logs.file import read_log
from jounce.readers.tables import roles
from jounce.units import FREQUENCY, parse

# What the items of a list stand for, by its length. The last list of each holds every role.
_LISTS = {
    "columns": (["z"], ["time", "z"], ["x", "y", "z"], ["time", "x", "y", "z"]),
    "units": (["acceleration"], ["time", "acceleration"]),
}


class ComfortResult(Result):
    """The result's table holds the measured and weighted accelerations, and `summary` each axis's figures."""

    def __init__(self, record: rating.Comfort) -> None:
        super().__init__(record, ComfortView(record), None)


def comfort(
    path: str | os.PathLike[str],
    *,
    columns: Columns = None,
    units: Columns = None,
    rate: float | str | None = None,
    sheet: str | None = None,
) -> ComfortResult:
    """Return the ride comfort of an accelerometer's log, by ISO 2631-1.

    Args:
        path: A text table, a workbook or a MATLAB file.
        columns: The columns of `time`, `x`, `y` and `z`, by name or by number from 1, as a list or a mapping.
        units: The unit of the `acceleration`, and of the `time`, where the file gives none.
        rate: The rows a second, in place of a time column.
        sheet: A workbook's sheet, or a MATLAB variable.

    Raises:
        InputError: The file cannot be read as a log, or is too short or too slowly sampled.

    Example:
        >>> numpy.savetxt("log.csv", numpy.sin(2 * numpy.pi * 5 * numpy.arange(4000) / 400))
        >>> round(jounce.comfort("log.csv", columns=[1], units="m/s^2", rate=400).summary["total"], 1)
        0.7
    """
    names, unit_names, faults = by_role("columns", columns), by_role("units", units), Faults()
    with faults.under("rate"):
        hertz = None if rate is None else parse(rate, FREQUENCY)
        if hertz is not None and not 1e-3 < hertz < 1e9:
            raise refusal(f"{hertz:g} Hz is not a logger's rate", "Give one such as 100Hz")
    faults.check()
    log = read_log(Path(path), columns=names, units=unit_names, rate=hertz, sheet=sheet)
    return ComfortResult(rating.comfort(log))


def by_role(key: str, *settings: Columns) -> dict[str, str]:
    """Merge the settings of `columns` or `units` into one mapping by role."""
    given, faults = dict[str, str](), Faults()
    for setting in settings:
        with faults.under(key):
            parsed = listed(setting)
        faults.check()
        given |= roles.by_role(parsed, key, _LISTS[key][-1], *_LISTS[key])
    return given


ANALYSES = [Analysis(comfort)]
