"""A study's form, made from its model's description and from the schema of the study file."""

from __future__ import annotations

from jounce.studio.forms import experiment, machine, sections, targets
from jounce.studio.forms.context import FormContext
from jounce.studio.wire.base import StudyData
from jounce.studio.wire.form import Group


def groups(data: StudyData, context: FormContext | None) -> list[Group]:
    """Return the form's groups of fields. There is no `context` while the model itself is at fault."""
    found = machine.definition(data)
    if context:
        shared = [*machine.groups(context), *experiment.groups(context)]
        found += [*sections.groups(context, targets.gathered(context, shared)), *shared]
    return [group for group in found if group.fields]
