"""This module runs every check on each study. No check is told of a planted mistake; each sees only numbers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from jounce.analyses.progress import ProgressCounter
from jounce.analyses.verify import invariants
from jounce.analyses.verify.against import Comparison, compare
from jounce.analyses.verify.check import Check
from jounce.analyses.verify.convergence import Convergence, refine, refine_at
from jounce.analyses.verify.equations import Equations, check_equations
from jounce.analyses.verify.invariants import Conservation, Scheme
from jounce.analyses.verify.planting import demonstration, plant
from jounce.analyses.verify.reference import Reference
from jounce.analyses.verify.subject import FIXED_STEP, Subject
from jounce.analyses.verify.trajectory import Trajectory, read_trajectory
from jounce.analyses.verify.trust import Trust, trust
from jounce.engine.methods import METHODS
from jounce.engine.trace import MAX_STEPS
from jounce.errors import Address, Fault, InputError, ResultWarning, SimulationError, refusal, suggestion
from jounce.fields import quoted
from jounce.models import CATALOG
from jounce.models.verification import Contrast, Mistake
from jounce.simulate.problem import Progress, checked_problem, why_not
from jounce.study import Study, load
from jounce.study.document import read_document
from jounce.study.examples import examples
from jounce.study.source import Source

_STAGES = 5


@dataclass(frozen=True, eq=False)
class Evidence:
    """This holds one study's findings. The first `convergence` is its own, and the rest are its model's cases."""

    study: Study
    reference: Reference
    convergence: Sequence[Convergence]
    conservation: Conservation
    schemes: tuple[Scheme, ...]
    equations: Equations
    trust: Trust
    comparison: Comparison | None

    @property
    def mistake(self) -> Mistake | None:
        return self.reference.subject.mistake

    @property
    def contrast(self) -> Contrast | None:
        return self.study.setup.model.verification.contrast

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
        yield from (w for w in self.study.setup.context.warnings if w.code == "records_unused")
        yield from self.trust.warnings()
        own, states = self.convergence[0], self.reference.motion.states
        if unresolved := [series.method for series in own.stepped if series.fit.verdict == "unresolved"]:
            reason = (
                "fewer than two of `verify.steps` bring the run near the answer. List shorter ones"
                if own.has_given_steps
                else "at the shortest step that can be afforded, the run fails or is still far off"
            )
            yield ResultWarning(
                "not_checked", f"No order was measured for {', '.join(unresolved)}: {reason}."
            )
        for label in self.equations.unchecked:
            message = f"{label} was not checked: differences resolved it at no state."
            yield ResultWarning("not_checked", message)
        if (states == states[:, :1]).all():
            message = "Nothing moves in this study, so only its equations were put to any test."
            yield ResultWarning("at_rest", message)
        if self.comparison:
            yield from self.comparison.warnings()


@dataclass(frozen=True, eq=False)
class Verified:
    """This records a verification. The `demonstration` repeats a study with a planted mistake, and does not count."""

    studies: tuple[Evidence, ...]
    demonstration: Evidence | None

    @property
    def passed(self) -> bool:
        return all(evidence.passed for evidence in self.studies)

    @cached_property
    def labeled(self) -> dict[str, Evidence]:
        """Return the studies' evidence by the model's name, which is numbered if several share it."""
        models = [evidence.study.setup.model.name for evidence in self.studies]
        labels = (name if models.count(name) == 1 else f"{name}_{n}" for n, name in enumerate(models, 1))
        return dict(zip(labels, self.studies, strict=True))

    def prefixed(self, separator: str = ": ") -> list[tuple[str, Evidence]]:
        """Pair each study's evidence with the start of its lines: its label, if there are several."""
        return [(label + separator if len(self.studies) > 1 else "", e) for label, e in self.labeled.items()]

    @property
    def checks(self) -> list[Check]:
        return [replace(c, name=prefix + c.name) for prefix, e in self.prefixed(".") for c in e.checks]

    @property
    def warnings(self) -> list[ResultWarning]:
        return [replace(w, message=prefix + w.message) for prefix, e in self.prefixed() for w in e.warnings()]

    @property
    def files(self) -> list[Path]:
        """List everything that was read."""
        compared = [evidence.comparison.trajectory.path for evidence in self.studies if evidence.comparison]
        return [*compared, *(file for evidence in self.studies for file in evidence.study.files)]


def with_companions(studies: Sequence[Study]) -> list[Study]:
    """List each study, and after it those that it names in `verify.also`."""
    everything = []
    for study in studies:
        everything.append(study)
        for index, name in enumerate(study.spec.verify.also):
            try:
                everything.append(_companion(name, study.source))
            except InputError as error:
                if any(fault.line for fault in error.faults):
                    raise
                raise study.source.located(error.under("verify", "also", index)) from None
    return everything


def _companion(name: str, beside: Source) -> Study:
    """Load a model, an example, or a file, which has an ending and lies beside the study that names it."""
    shipped = examples()
    if Path(name).suffix:
        path = beside.path_of(name)
        document = read_document(path)
        source = Source(path.absolute().parent, document, confined=beside.confined)
        return Study.of(document.data, source, document.faults)
    if name not in (*CATALOG, *shipped):
        raise refusal(f"there is no model or example {quoted(name)}", suggestion(name, [*CATALOG, *shipped]))
    return Study(name) if name in CATALOG else load(shipped[name])


def verify(
    *asked: Study, progress: Progress | None = None, mistake: str | None = None, against: Path | None = None
) -> Verified:
    """Verify studies. `mistake` is planted wherever it applies, and `against` is one study's trajectory."""
    if against and (mistake or len(asked) > 1):
        problem = "a trajectory is checked against one study, with no fault planted"
        raise refusal(problem, "Verify the rest apart")
    everything = list(asked) if against else with_companions(asked)
    for study in everything:
        _check_section(study)
    planted = plant(everything, mistake) if mistake is not None else [None] * len(everything)
    work = list(zip(everything, planted, strict=True))
    if not (mistake or against):
        work += demonstration(everything)
    trajectory = read_trajectory(against, asked[0].setup) if against else None
    stages = ProgressCounter(progress, _STAGES * len(work))
    found = [_evidence(study, wrong, trajectory, stages) for study, wrong in work]
    return Verified(tuple(found[: len(everything)]), found[-1] if len(found) > len(everything) else None)


def _check_section(study: Study) -> None:
    section, duration, problem = study.spec.verify, study.duration, checked_problem(study)
    steps: dict[Address, float | None] = {("steps", i): step for i, step in enumerate(section.steps)}
    remedy = f"Give a step from {duration / MAX_STEPS:.3g} s to {duration / 2:.3g} s, or leave it out"
    faults = [
        Fault(f"{step:g} s does not suit the duration", remedy, ("verify", *place))
        for place, step in (steps | {("step",): section.step}).items()
        if step and not duration / MAX_STEPS <= step <= duration / 2
    ]
    faults += [
        Fault(f"{method} does not apply: {reason}", "Leave it out", ("verify", "methods", index))
        for index, method in enumerate(section.methods)
        if method in FIXED_STEP and (reason := why_not(method, problem))
    ]
    if faults:
        raise study.source.located(InputError(*faults))


def _evidence(
    study: Study, mistake: Mistake | None, trajectory: Trajectory | None, stages: ProgressCounter
) -> Evidence:
    subject = Subject(study.setup, mistake, stages.poll, study.spec.verify.methods or tuple(METHODS))
    try:
        reference = Reference.of(subject)
    except SimulationError as error:
        raise SimulationError(f"With {mistake.name} planted: {error}" if mistake else str(error)) from None
    trusted = trust(reference)
    stages.report(stages.done + 1)
    steps = study.spec.verify.steps
    convergence = [refine_at(reference, steps) if steps else refine(reference)]
    stages.report(stages.done + 1)
    for case in subject.verification.cases:
        if (changes := case.changes(study.setup.values)) is not None:
            convergence.append(refine(Reference.of(subject.varied(changes)), case.label))
    stages.report(stages.done + 1)
    step = study.spec.verify.step or invariants.common_step(reference)
    conservation = invariants.conservation(reference, step)
    schemes = () if mistake else tuple(invariants.schemes(reference, step))
    stages.report(stages.done + 1)
    equations = check_equations(reference)
    comparison = compare(reference, trajectory, study.spec.verify.tolerance) if trajectory else None
    stages.report(stages.done + 1)
    return Evidence(study, reference, convergence, conservation, schemes, equations, trusted, comparison)
