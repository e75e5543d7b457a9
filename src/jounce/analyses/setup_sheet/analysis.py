"""This module has the function `jounce.setup`, its result and its declaration."""

from __future__ import annotations

from jounce.analyses.declaration import Analysis
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.analyses.setup_sheet.sheet import SetupSheet, setup_sheet
from jounce.analyses.setup_sheet.view import SetupView


class SetupResult(Result):
    """The result's table has a row for one corner of each axle, whose figures are in `summary` too."""

    def __init__(self, record: SetupSheet) -> None:
        super().__init__(record, SetupView(record), record.study)


def setup(study: StudyOrName) -> SetupResult:
    """Return a car's spring and damper rates, ride frequencies, sag and travel left.

    Args:
        study: A Study, or whatever `load` takes.

    Raises:
        InputError: The study is invalid, or its model has no suspension.

    Example:
        >>> 1 < jounce.setup("half_car").summary["front"]["ride_frequency"] < 2
        True
    """
    return SetupResult(setup_sheet(as_study(study)))


ANALYSES = [
    Analysis(
        setup,
        help="Show a car's spring and damper rates, ride frequencies, sag and travel left.",
        tab="Setup",
        purpose="The setup sheet appears once the study is sound.",
        depends_on=lambda study: study.setup.warnings,
        applies_to=lambda study: bool(study.setup.model.suspension),
    )
]
