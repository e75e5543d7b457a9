"""This module has the function `jounce.conflict`, its result and its declaration."""

from __future__ import annotations

from typing import cast

from jounce.analyses import freshness
from jounce.analyses.conflict.carpet import Carpet, carpet_of
from jounce.analyses.conflict.view import CarpetView
from jounce.analyses.declaration import Analysis
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.simulate.problem import Progress
from jounce.study import Study


class ConflictResult(Result):
    """The result has a row for each pair of factors, `springs` and `dampers`, and a last one for the present car.

    Its columns are `comfort`, the worst wheel's `load_variation`, `peak_travel` and `travel_used`, and the sweep's own.
    """

    def __init__(self, record: Carpet) -> None:
        super().__init__(record, CarpetView(record), record.study)

    def promote(self, row: int) -> Study:
        """Return the study with the springs and dampers of `row`, counted from 0."""
        return cast(Study, self.record.promoted(row))


def conflict(study: StudyOrName, *, progress: Progress | None = None) -> ConflictResult:
    """Return a car's conflict diagram: comfort against tire load, over a grid of springs and dampers.

    Args:
        study: A Study, or whatever `load` takes.
        progress: Is called with (done, total) as the work goes on, and may raise to cancel it.

    Raises:
        InputError: The study is invalid, or its model has no suspension.

    Example:
        >>> jounce.conflict("quarter_car").summary["present"]["travel_used"]
        1.0
    """
    return ConflictResult(carpet_of(as_study(study), progress))


ANALYSES = [
    Analysis(
        conflict,
        help="Draw a car's comfort against its tire load, over a grid of springs and dampers.",
        tab="Conflict",
        purpose="Draws comfort against tire load for softer and stiffer springs and dampers than the study's.",
        depends_on=lambda study: (study.spec.conflict, freshness.in_time(study)),
        applies_to=lambda study: bool(study.setup.model.suspension),
    )
]
