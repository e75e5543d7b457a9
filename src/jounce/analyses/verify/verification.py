"""Evidence that a study's answer is right. No check is told of a planted mistake; each sees only numbers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jounce.analyses.verify import invariants
from jounce.analyses.verify.against import compare
from jounce.analyses.verify.convergence import refine, refine_at
from jounce.analyses.verify.equations import check_equations
from jounce.analyses.verify.evidence import Evidence, Verified
from jounce.analyses.verify.planting import demonstration, plant
from jounce.analyses.verify.reference import Reference
from jounce.analyses.verify.subject import FIXED_STEP, Subject
from jounce.analyses.verify.trajectory import Trajectory, read_trajectory
from jounce.analyses.verify.trust import trust
from jounce.engine.methods import METHODS
from jounce.engine.trace import MAX_STEPS
from jounce.errors import Address, Fault, InputError, SimulationError, refusal, suggestion
from jounce.fields import quoted
from jounce.models import CATALOG
from jounce.models.verification import Mistake
from jounce.simulate.problem import Progress, checked_problem, why_not
from jounce.study import Study, load
from jounce.study.document import read_document
from jounce.study.examples import examples
from jounce.study.source import Source

_STAGES = 5


def with_companions(studies: Sequence[Study]) -> list[Study]:
    """Lists each study, and after it those that it names in `verify.also`."""
    everything = []
    for study in studies:
        everything.append(study)
        for index, name in enumerate(study.spec.verify.also):
            try:
                everything.append(_companion(name, study.source))
            except InputError as error:
                is_placed = any(fault.line for fault in error.faults)
                raise (
                    error if is_placed else study.source.located(error.under("verify", "also", index))
                ) from None
    return everything


def _companion(name: str, beside: Source) -> Study:
    """A file has an ending, and is found beside the study that names it."""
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
    studies: Study | Sequence[Study],
    progress: Progress | None = None,
    *,
    mistake: str | None = None,
    against: Path | None = None,
) -> Verified:
    """Verifies studies. `mistake` is planted wherever it applies, and `against` is one study's trajectory."""
    asked = [studies] if isinstance(studies, Study) else list(studies)
    if not asked:
        raise refusal("there is no study to verify", "Give one or more")
    if against and (mistake or len(asked) > 1):
        raise refusal(
            "a trajectory is checked against one study, with no fault planted", "Verify the rest apart"
        )
    everything = asked if against else with_companions(asked)
    for study in everything:
        _check_section(study)
    planted = plant(everything, mistake) if mistake is not None else [None] * len(everything)
    work = list(zip(everything, planted, strict=True))
    if not (mistake or against):
        work += demonstration(everything)
    trajectory = read_trajectory(against, asked[0].setup) if against else None
    stages = _Stages(progress, _STAGES * len(work))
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


@dataclass
class _Stages:
    progress: Progress | None
    total: int
    done: int = 0

    def poll(self) -> None:
        if self.progress:
            self.progress(self.done, self.total)

    def advance(self) -> None:
        self.done += 1
        self.poll()


def _evidence(
    study: Study, mistake: Mistake | None, trajectory: Trajectory | None, stages: _Stages
) -> Evidence:
    subject = Subject(study.setup, mistake, stages.poll, study.spec.verify.methods or tuple(METHODS))
    try:
        reference = Reference.of(subject)
    except SimulationError as error:
        raise SimulationError(f"With {mistake.name} planted: {error}" if mistake else str(error)) from None
    trusted = trust(reference)
    stages.advance()
    steps = study.spec.verify.steps
    convergence = [refine_at(reference, steps) if steps else refine(reference)]
    stages.advance()
    for case in subject.offers.cases:
        if (changes := case.changes(study.setup.values)) is not None:
            convergence.append(refine(Reference.of(subject.varied(changes)), case.label))
    stages.advance()
    step = study.spec.verify.step or invariants.common_step(reference)
    conservation = invariants.conservation(reference, step)
    schemes = () if mistake else tuple(invariants.schemes(reference, step))
    stages.advance()
    equations = check_equations(reference)
    comparison = compare(reference, trajectory, study.spec.verify.tolerance) if trajectory else None
    inapplicable = {method: reason for method in FIXED_STEP if (reason := why_not(method, subject.own))}
    stages.advance()
    return Evidence(
        study,
        mistake,
        reference,
        tuple(convergence),
        inapplicable,
        conservation,
        schemes,
        equations,
        trusted,
        comparison,
    )
