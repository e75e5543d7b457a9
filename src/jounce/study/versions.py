"""This module tells those who open an older study what has changed in the solver or the model since."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated

from jounce.engine import methods
from jounce.errors import Fault, ResultWarning
from jounce.fields import Key, Section, count
from jounce.models.description import Description

# By "solver" or a model's name, and the version: a sentence on what a user will find different.
CHANGES: dict[tuple[str, int], str] = {}


class Versions(Section):
    """Saving writes these, so that a later change of the equations or the methods cannot pass unnoticed."""

    model: Annotated[int, count(1, 10**6)] | None = Key(None, "The model's version.")
    solver: Annotated[int, count(1, 10**6)] | None = Key(None, "The solver's version.")


def present(model: Description) -> dict[str, int]:
    """Return the section `versions` of a study that is saved now."""
    return {"model": model.version, "solver": methods.SOLVER_VERSION}


def newer_faults(saved: Versions, model: Description) -> Iterator[Fault]:
    for key, now in present(model).items():
        if (then := getattr(saved, key) or now) > now:
            problem = f"the study was saved with version {then} of the {key}, and this is version {now}"
            remedy = "Upgrade Jounce, or remove `versions` to accept that results may differ"
            yield Fault(problem, remedy, ("versions", key))


def changes_since(saved: Versions, model: Description) -> dict[str, ResultWarning]:
    """Return a warning for the `model` and one for the `solver`, where it has changed since the study was saved."""
    warnings = {}
    for key, now in present(model).items():
        if (then := getattr(saved, key) or now) < now:
            name = (model.parent or model).name if key == "model" else key
            changes = " ".join(CHANGES[name, version] for version in range(then + 1, now + 1))
            message = (
                f"The study was saved with version {then} of the {key}, and version {now} may give other "
                f"results. {changes} Save the study again to accept this."
            )
            warnings[key] = ResultWarning("older_version", message)
    return warnings
