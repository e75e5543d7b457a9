"""After each edit, `check` gives the page the faults, the form, and which results still hold."""

from __future__ import annotations

from jounce.report.names import metric_name
from jounce.studio.forms import experiment, machine, sections, targets
from jounce.studio.forms.context import FormContext
from jounce.studio.interpretation import entries
from jounce.studio.preview import preview
from jounce.studio.results import looks
from jounce.studio.valid_part import valid_part
from jounce.studio.wire.base import ANALYSES
from jounce.studio.wire.messages import Checked, Fault, OfStudy
from jounce.studio.workspace import Workspace


def check(workspace: Workspace, request: OfStudy) -> Checked:
    valid, definition = valid_part(workspace, request.study), machine.definition(request.study)
    checked = Checked(faults=list(map(Fault.of, valid.faults)), groups=definition, entries=entries(valid))
    if (study := valid.study) is None:  # The model itself is at fault.
        if parent := machine.extended(
            request.study
        ):  # Its form stays in place while the additions are typed.
            data = request.study | {"model": parent.name}
            if (valid := valid_part(workspace, data)).study:
                context = FormContext(data, valid.study.setup, valid)
                checked.groups += [
                    g for g in (*machine.groups(context), *experiment.groups(context)) if g.fields
                ]
        return checked
    setup, context = study.setup, FormContext(request.study, study.setup, valid)
    shared = [*machine.groups(context), *experiment.groups(context)]
    of_analyses = sections.groups(context, targets.gathered(context, shared))
    checked.groups += [group for group in (*of_analyses, *shared) if group.fields]
    checked.title, checked.summary = setup.model.title, setup.model.summary
    checked.can_be_extended = setup.model.has_coordinates and not definition
    checked.names = {c.name: c.label for c in setup.model.all_channels.values() if c.label != c.name}
    checked.names |= {key: metric_name(setup.model, key) for key in sections.metrics(context)}
    checked.changes = [warning.message for warning in setup.changes_since_saved.values()]
    if not valid.faults:
        checked.keys = {name: analysis.key(study) for name, analysis in ANALYSES.items()}
        checked.sections, checked.preview, checked.looks = (
            sections.starters(study),
            preview(study),
            looks(study),
        )
        checked.lacks = [name for name, analysis in ANALYSES.items() if not analysis.applies_to(study)]
    return checked
