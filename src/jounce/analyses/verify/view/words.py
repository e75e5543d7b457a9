"""These functions put a verification's findings in sentences."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from jounce.analyses.verify.against import Comparison
from jounce.analyses.verify.check import Check
from jounce.analyses.verify.convergence import ORDER_SLACK, Convergence
from jounce.analyses.verify.order import Fit
from jounce.analyses.verify.reference import PERTURBATION
from jounce.analyses.verify.verification import Evidence
from jounce.engine.methods import METHODS
from jounce.fields import listed
from jounce.report import common
from jounce.simulate.accuracy import INACCURATE


def size(value: float) -> str:
    if not math.isfinite(value):
        return "overflow"
    return "0" if value == 0 else f"{value:.2g}" if 0.01 <= value < 100 else f"{value:.1e}"


def order(fit: Fit) -> str:
    return fit.verdict if fit.order is None else f"{round(fit.order, 2) + 0:.2f}"


def milliseconds(step: float) -> str:
    return f"{1000 * step:.4g} ms"


def verdict(checks: Sequence[Check]) -> str:
    failed = sum(not check.passed for check in checks)
    return f"{failed} of {len(checks)} checks FAILED." if failed else f"All {len(checks)} checks passed."


def catch(evidence: Evidence) -> str:
    """Say in a line whether the checks caught a planted mistake."""
    assert evidence.mistake
    count = sum(not check.passed for check in evidence.checks)
    outcome = f"was caught by {count}" if count else "was MISSED by all"
    return f"The planted fault {evidence.mistake.name} {outcome} of {len(evidence.checks)} checks."


def measure(refinement: Convergence) -> str:
    return f"{'largest to' if refinement.uses_largest else 'at'} {refinement.final_time:.4g} s"


def convergence_notes(evidence: Evidence) -> Iterator[str]:
    for method, reason in evidence.reference.subject.inapplicable.items():
        yield f"{method} does not apply: {reason}."
    own = evidence.convergence[0]
    if own.has_given_steps:
        yield (
            "The steps are those of `verify.steps`. An order that is off may only mean that they are too long: "
            "leave them out, and the asymptotic range is searched for."
        )
    if own.is_kinked:
        yield "The forces have kinks, which fixed steps cross unseen, so only first order is required."
    if not (evidence.study.setup.events or all(check.passed for check in own.checks())):
        yield (
            "With `events: false` the steps tend to another motion than the reference's, in which events are "
            "located. Static friction, for one, acts only on a contact that is found to stop."
        )
    if own.final_time < evidence.reference.duration * (1 - 1e-9):
        yield f"Refinement stops at {own.final_time:.4g} s: over a longer time errors do not follow one power."
    for refinement in evidence.convergence:
        where = f"In the case of {refinement.case}" if refinement.case else "In this study"
        if exact := [series.method for series in refinement.stepped if series.fit.verdict == "exact"]:
            yield f"{where}, the errors of {listed(exact)} are too near roundoff to show an order."
        for series in refinement.stepped:
            exceeds = (series.fit.order or 0) > METHODS[series.method].order + ORDER_SLACK
            if exceeds and not refinement.has_given_steps:
                yield f"{where}, {series.method} exceeds its order: its leading error term is small or absent."


def trust(evidence: Evidence) -> str:
    found, limit = evidence.trust, f"{100 * INACCURATE:g} %"
    own = f"The study's own run ({common.solver_text(evidence.study.setup)})"
    if found.until == evidence.reference.duration:
        text = f"{own} is within {size(found.error[-1])} of each state's peak throughout."
    else:
        text = f"{own} can be trusted to {limit} up to t = {found.until:.3g} s."
    if not found.is_sensitive:
        return text
    return (
        f"{text} Nearby runs part ways: a change of {PERTURBATION:g} in the start has grown a thousandfold by about "
        f"t = {found.predictable_until:g} s, and reaches {size(found.separation[-1])} by the end."
    )


def diagnosis(evidence: Evidence) -> Iterator[str]:
    """Explain what the checks say of a planted mistake."""
    assert evidence.mistake
    caught = sum(not check.passed for check in evidence.checks)
    yield (
        f"The fault {evidence.mistake.name} was planted for this run only: {evidence.mistake.summary}. "
        f"No check is told of it. {caught or 'None'} of {len(evidence.checks)} caught it."
    )
    results = list(zip(evidence.conservation.invariants, evidence.conservation.checks(), strict=True))
    kept = [item.label.lower() for item, check in results if check.passed]
    lost = [f"{item.label.lower()} (by {size(check.value)})" for item, check in results if not check.passed]
    if kept and lost:
        yield f"The motion keeps its {listed(kept)}, and loses its {listed(lost)}. One invariant is not enough."
    if caught and all(check.passed for check in evidence.convergence[0].checks()):
        yield (
            "In this study the methods still converge, which shows that the equations are solved, not that they "
            "are right."
        )
    for case in evidence.convergence[1:]:
        if case.is_analytic and not all(check.passed for check in case.checks()):
            yield f"In the case of {case.case}, which has an analytic solution, they do not converge to it."


def departure(comparison: Comparison) -> Iterator[str]:
    time, limit = comparison.trajectory.time, f"{100 * comparison.tolerance:g} %"
    span = f"{len(time):,} rows, from {time[0]:.6g} s to {time[-1]:.6g} s."
    if first := comparison.first_departure:
        yield f"{span} It first departs from the reference by over {limit} at t = {first[0]:.6g} s, in {first[1]}."
    else:
        yield f"{span} Every channel stays within {limit} of its peak in the reference."
    if comparison.judged_until < time[-1]:
        yield f"Nearby runs part ways, so errors count only up to t = {comparison.judged_until:.4g} s."
    if comparison.drifts is None:
        yield "Its invariants were not checked: that needs a column for every state."
    yield from (f"Hint: {hint.text}" for hint in comparison.hints)
    if not comparison.hints and not all(check.passed for check in comparison.checks):
        yield "It matches no known wrong convention. Compare your parameters, then halve your step."
