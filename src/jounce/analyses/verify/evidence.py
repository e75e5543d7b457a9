"""What a verification found: of each study, and of all together."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from jounce.analyses.verify.against import Comparison
from jounce.analyses.verify.check import Check
from jounce.analyses.verify.convergence import Convergence
from jounce.analyses.verify.equations import Equations
from jounce.analyses.verify.invariants import Conservation, Scheme
from jounce.analyses.verify.reference import Reference
from jounce.analyses.verify.trust import Trust
from jounce.errors import ResultWarning
from jounce.models.verification import Mistake
from jounce.study import Study


@dataclass(frozen=True, eq=False)
class Evidence:
    """Holds what was found of one study. The first `convergence` is its own, and the rest its model's cases."""

    study: Study
    mistake: Mistake | None
    reference: Reference
    convergence: tuple[Convergence, ...]
    inapplicable: dict[str, str]
    conservation: Conservation
    schemes: tuple[Scheme, ...]
    equations: Equations
    trust: Trust
    comparison: Comparison | None

    @cached_property
    def checks(self) -> tuple[Check, ...]:
        return (
            *(check for refinement in self.convergence for check in refinement.checks()),
            *self.conservation.checks(),
            *self.equations.checks,
            *self.trust.checks(),
            *(self.comparison.checks if self.comparison else ()),
        )

    @property
    def passed(self) -> bool:
        return all(check.passed for check in self.checks)

    def warnings(self) -> Iterator[ResultWarning]:
        yield from self.trust.warnings()
        if unresolved := [
            series.method for series in self.convergence[0].stepped if series.fit.verdict == "unresolved"
        ]:
            reason = (
                "fewer than two of `verify.steps` bring the run near the answer. List shorter ones"
                if self.convergence[0].has_given_steps
                else "at the shortest step that can be afforded, the run fails or is still far off"
            )
            yield ResultWarning(
                "not_checked", f"No order was measured for {', '.join(unresolved)}: {reason}."
            )
        for label in self.equations.unchecked:
            yield ResultWarning(
                "not_checked", f"{label} was not checked: differences resolved it at no state."
            )
        if not (self.reference.motion.states != self.reference.motion.states[:, :1]).any():
            yield ResultWarning(
                "at_rest", "Nothing moves in this study, so only its equations were put to any test."
            )
        if self.comparison:
            yield from self.comparison.warnings()


@dataclass(frozen=True, eq=False)
class Verified:
    """A `demonstration` is one of the studies again with a mistake planted. It has no bearing on `passed`."""

    studies: tuple[Evidence, ...]
    demonstration: Evidence | None

    @property
    def passed(self) -> bool:
        return all(evidence.passed for evidence in self.studies)

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """Gives a different name for each study."""
        models = [evidence.study.setup.model.name for evidence in self.studies]
        return tuple(name if models.count(name) == 1 else f"{name}_{n}" for n, name in enumerate(models, 1))

    @property
    def checks(self) -> tuple[Check, ...]:
        """Gives every check. Where there are several studies, each name starts with its study's label."""
        return tuple(
            replace(check, name=f"{label}.{check.name}") if len(self.studies) > 1 else check
            for label, evidence in zip(self.labels, self.studies, strict=True)
            for check in evidence.checks
        )

    @property
    def files(self) -> list[Path]:
        """Lists everything that was read."""
        compared = [evidence.comparison.trajectory.path for evidence in self.studies if evidence.comparison]
        return [*compared, *(file for evidence in self.studies for file in evidence.study.files)]

    @property
    def warnings(self) -> tuple[ResultWarning, ...]:
        return tuple(
            replace(warning, message=f"{label}: {warning.message}") if len(self.studies) > 1 else warning
            for label, evidence in zip(self.labels, self.studies, strict=True)
            for warning in evidence.warnings()
        )
