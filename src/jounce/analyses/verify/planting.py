"""This module plants a mistake in a study's equations on purpose, to show that the checks find it."""

from __future__ import annotations

from collections.abc import Sequence

from jounce.analyses.verify.equations import possible_mistakes
from jounce.analyses.verify.subject import Subject
from jounce.errors import InputError, refusal, suggestion
from jounce.fields import quoted
from jounce.models import CATALOG
from jounce.models.verification import NO_CORIOLIS, Mistake
from jounce.study import Study

MISTAKES = tuple(item.name for model in CATALOG.values() for item in model.verification.mistakes)


def plant(studies: Sequence[Study], name: str) -> list[Mistake | None]:
    if name not in MISTAKES:
        raise refusal(f"{quoted(name)} is not a fault that can be planted", suggestion(name, MISTAKES))
    possible = [possible_mistakes(Subject(study.setup)) for study in studies]
    if not any(name in mistakes for mistakes in possible):
        models = ", ".join(dict.fromkeys(study.setup.model.name for study in studies))
        owners = [m.name for m in CATALOG.values() if name in (item.name for item in m.verification.mistakes)]
        if name == NO_CORIOLIS.name:
            reason = "it drops velocity-squared terms from Lagrange's equations, and there are none"
        elif any(study.setup.model.name in owners for study in studies):
            reason = "with these parameters it changes nothing"
        else:
            reason = f"it belongs to the model {' or '.join(owners)}"
        others = ", ".join(dict.fromkeys(other for mistakes in possible for other in mistakes))
        remedy = f"Choose from: {others}" if others else "No fault can be planted here"
        raise refusal(f"the fault {name} does not apply to {models}: {reason}", remedy)
    return [mistakes.get(name) for mistakes in possible]


def demonstration(studies: Sequence[Study]) -> list[tuple[Study, Mistake | None]]:
    for study in studies:
        if name := study.spec.verify.demonstrate:
            try:
                return [pair for pair in zip(studies, plant(studies, name), strict=True) if pair[1]][:1]
            except InputError as error:
                raise study.source.located(error.under("verify", "demonstrate")) from None
    return []
