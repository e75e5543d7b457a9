"""This module has the function `jounce.verify`, its result and its declaration."""

from __future__ import annotations

import os
from pathlib import Path

from jounce.analyses.declaration import Analysis
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.analyses.verify import verification
from jounce.analyses.verify.verification import Verified
from jounce.analyses.verify.view import VerifyView
from jounce.simulate.problem import Progress


class VerifyResult(Result):
    """The result holds the evidence that an answer is right. Its table has each method's error at each step.

    Attributes:
        passed: Whether every check passed.
        checks: Each check's `name`, `label`, `topic`, `value`, `limit` and `passed`.
        orders: Each method's observed order of convergence, or None where there is none to see.
        trusted_until: The time up to which the study's own run can be trusted, in seconds.
        details: All that `jounce verify --json` prints.
    """

    def __init__(self, record: Verified) -> None:
        super().__init__(record, VerifyView(record), record.studies[0].study)
        self.details, self.passed, self.checks = self.view.summary(), record.passed, list(record.checks)
        self.orders: dict[str, float | None] = self.details["orders"]
        self.trusted_until = min(evidence.trust.until for evidence in record.studies)


def verify(
    study: StudyOrName,
    *others: StudyOrName,
    fault: str | None = None,
    against: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
) -> VerifyResult:
    """Test a study's equations and solvers, and return every check with its verdict.

    Args:
        study: A Study, or whatever `load` takes.
        others: Further studies for the same report.
        fault: The name of a mistake to plant in the equations, to see that the checks find it.
        against: A file with a trajectory from another program, to be checked against the study.
        progress: Is called with (done, total) as the work goes on, and may raise to cancel it.

    Raises:
        InputError: A study, the fault or the file is invalid. A check that fails raises nothing.

    Example:
        >>> round(jounce.verify("pendulum").orders["rk4"])
        4
    """
    studies = [as_study(each) for each in (study, *others)]
    path = None if against is None else Path(against)
    return VerifyResult(verification.verify(*studies, progress=progress, mistake=fault, against=path))


ANALYSES = [
    Analysis(
        verify,
        tab="Verify",
        purpose="Checks the numerical methods against independent answers, on this study.",
        depends_on=lambda study: study.spec.verify,
    )
]
