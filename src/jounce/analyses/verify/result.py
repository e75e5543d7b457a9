"""`jounce.verify`."""

from __future__ import annotations

import os
from pathlib import Path

from jounce import export
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.analyses.verify import verification as _verify
from jounce.analyses.verify.check import Check
from jounce.analyses.verify.evidence import Verified
from jounce.analyses.verify.view import VerifyView
from jounce.simulate.problem import Progress


class VerifyResult(Result):
    """Its table is the error table. `details` is all that `jounce verify --json` prints.

    Each of `checks` has a `name`, a `value`, a `limit` and `passed`. An order is None where there is none to see.
    """

    def __init__(self, verified: Verified) -> None:
        view = VerifyView(verified)
        super().__init__(verified.studies[0].study, view, verified.warnings)
        self._inputs = verified.files
        self.details = view.summary()
        self.passed = verified.passed
        self.orders: dict[str, float | None] = self.details["orders"]
        self.checks: list[Check] = list(verified.checks)
        self.trusted_until = min(evidence.trust.until for evidence in verified.studies)

    def save(self, path: str | os.PathLike[str], **video: object) -> None:
        """Write it in the format that the file's ending names."""
        export.check_destination(Path(path), inputs=self._inputs)
        super().save(path, **video)


def verify(
    study: StudyOrName,
    *others: StudyOrName,
    fault: str | None = None,
    against: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
) -> VerifyResult:
    """Test the equations and the solvers. `fault` is the command's `--break`, and `against` its `--against`."""
    studies = [as_study(each) for each in (study, *others)]
    path = None if against is None else Path(against)
    return VerifyResult(_verify.verify(studies, progress, mistake=fault, against=path))
