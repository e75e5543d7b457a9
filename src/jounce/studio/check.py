"""What the page needs after each edit: the faults, the form, and which results still hold."""

from __future__ import annotations

from jounce.report.names import metric_name
from jounce.studio import forms
from jounce.studio.forms.context import FormContext
from jounce.studio.forms.sections import metrics, starters
from jounce.studio.interpretation import entries
from jounce.studio.preview import preview
from jounce.studio.results import looks
from jounce.studio.valid_part import valid_part
from jounce.studio.wire.base import ANALYSES
from jounce.studio.wire.messages import Checked, Fault, OfStudy
from jounce.studio.workspace import Workspace


def check(workspace: Workspace, request: OfStudy) -> Checked:
    valid = valid_part(workspace, request.study)
    context = FormContext(request.study, valid.study.setup, valid) if valid.study else None
    faults = list(map(Fault.of, valid.faults))
    checked = Checked(faults=faults, groups=forms.groups(request.study, context), entries=entries(valid))
    if not (context and (study := valid.study)):
        return checked
    setup = study.setup
    checked.title, checked.summary = setup.model.title, setup.model.summary
    checked.names = {c.name: c.label for c in setup.model.all_channels.values() if c.label != c.name}
    checked.names |= {key: metric_name(setup.model, key) for key in metrics(context)}
    checked.changes = [warning.message for warning in setup.changes_since_saved.values()]
    if not valid.faults:
        checked.keys = {name: analysis.key(study) for name, analysis in ANALYSES.items()}
        checked.sections, checked.preview, checked.looks = starters(study), preview(study), looks(study)
        checked.lacks = [name for name, analysis in ANALYSES.items() if not analysis.applies_to(study)]
    return checked
