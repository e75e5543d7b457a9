"""Where in a study a dropped file belongs, told by which reader can read it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal

from jounce.errors import InputError
from jounce.studio import reading
from jounce.studio.forms import experiment, hardware
from jounce.studio.forms.subject import Subject
from jounce.studio.valid_part import valid_part
from jounce.studio.wire.form import SignalField
from jounce.studio.wire.messages import Destination, Dropping, Placed, Reading
from jounce.studio.workspace import Workspace

_NAMES_A_MODEL = re.compile(rb'^(\xef\xbb\xbf)?(model|\s*\{?\s*"model")\s*:', re.MULTILINE)


def place(request: Dropping, workspace: Workspace) -> Placed:
    if _NAMES_A_MODEL.search(request.content):
        return Placed(is_study=True, destinations=[])
    valid = valid_part(workspace, request.study)
    subject = Subject(request.study, valid.study.setup, valid) if valid.study else None
    kinds = [list(_roads(subject)), list(_dampers(subject))] if subject else []
    for kind in filter(None, kinds):
        fit = _fit(request, kind[0], workspace)
        for destination in kind:
            destination.fit = fit
    return Placed(is_study=False, destinations=[destination for kind in kinds for destination in kind])


def _roads(subject: Subject) -> Iterator[Destination]:
    fields = (field for group in experiment.groups(subject) for field in group.fields)
    roads = [field for field in fields if isinstance(field, SignalField) and field.questions]
    for field in roads:
        label = field.label if len(roads) > 1 else "Road"
        yield Destination(address=field.address, label=label, questions=field.questions)


def _dampers(subject: Subject) -> Iterator[Destination]:
    """Offer each axle as a place for a damper's table, whether or not it has a damper's card yet."""
    additions = {action.edits[0].address: action.edits[1:] for action in hardware.additions(subject)}
    for part in subject.model.suspension:
        address = (*part.axle.address, "damper")
        yield Destination(
            address=address,
            label=part.axle.label("damper"),
            questions=reading.DAMPER_QUESTIONS,
            replaces=[edit.address for edit in additions.get(address, ())],
        )


def _fit(
    request: Dropping, destination: Destination, workspace: Workspace
) -> Literal["refused", "doubtful", "clean"]:
    asked = Reading.model_construct(**dict(request), address=destination.address)
    try:
        return "doubtful" if reading.read(asked, workspace).warnings else "clean"
    except InputError:
        return "refused"
