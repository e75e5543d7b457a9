"""A study's form, made from its model's description and from the schema of the study file."""

from __future__ import annotations

from jounce.studio.forms import experiment, machine, sections, targets
from jounce.studio.forms.subject import Subject
from jounce.studio.wire.base import StudyData
from jounce.studio.wire.form import Group


def groups(data: StudyData, subject: Subject | None) -> list[Group]:
    """Return the form's groups of fields. There is no `subject` while the model itself is at fault."""
    found = machine.definition(data)
    if subject:
        shared = [*machine.groups(subject), *experiment.groups(subject)]
        found += [*sections.groups(subject, targets.gathered(subject, shared)), *shared]
    return [group for group in found if group.fields]
