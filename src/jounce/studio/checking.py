"""What the page needs after each edit: the faults, the form, and which results still hold."""

from __future__ import annotations

import contextlib

from jounce.errors import InputError
from jounce.studio import forms
from jounce.studio.analyses import ANALYSES
from jounce.studio.forms.sections import metrics, starters
from jounce.studio.forms.subject import Subject
from jounce.studio.performing import looks
from jounce.studio.preview import preview
from jounce.studio.refusals import for_the_page
from jounce.studio.wire.base import StudyData
from jounce.studio.wire.messages import Checked
from jounce.studio.workspace import Workspace
from jounce.views.names import metric_name


def check(workspace: Workspace, data: StudyData) -> Checked:
    try:
        study = workspace.study(data)
    except InputError as error:
        model = None
        with contextlib.suppress(InputError):
            model = workspace.study({"model": data.get("model")}).setup.model
        return Checked(
            faults=for_the_page(error.faults),
            groups=forms.groups(data, model, None),
            title=model.title if model else "",
            summary=model.summary if model else "",
        )
    setup = study.setup
    return Checked(
        faults=[],
        groups=forms.groups(data, setup.model, setup),
        title=setup.model.title,
        summary=setup.model.summary,
        keys={name: analysis.key(study) for name, analysis in ANALYSES.items()},
        sections=starters(study),
        preview=preview(study),
        lacks=[name for name, analysis in ANALYSES.items() if not analysis.suits(setup)],
        looks=looks(study),
        names={key: metric_name(setup.model, key) for key in metrics(Subject(data, setup.model, setup))},
    )
