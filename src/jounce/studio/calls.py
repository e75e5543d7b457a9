"""`CALLS` lists the page's calls, each with the function that answers it.

A function takes the workspace and its `request`. One that also takes `progress` is run as a job that can be cancelled.
The page's types are generated from these functions' annotations.
"""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from typing import Any

from jounce.errors import InputError
from jounce.studio import (
    designs,
    exports,
    fits,
    records,
    results,
    signal_edits,
    study_files,
    time_responses,
    uploads,
)
from jounce.studio.check import check
from jounce.studio.model_change import change_model
from jounce.studio.wire import messages as wire
from jounce.studio.workspace import Workspace, shipped, start
from jounce.study import saving


def _keep_draft(workspace: Workspace, request: wire.DraftToStore) -> wire.Nothing:
    name, draft = request.workspace, request.draft
    if isinstance(draft, wire.WholeDraft):
        workspace.keep(draft)
    else:
        with contextlib.suppress(InputError):
            workspace.keep(wire.WholeDraft(id=name, workspace=name, **dict(draft)), if_newer=False)
    return wire.Nothing()


def _recent(workspace: Workspace, request: wire.Nothing) -> wire.Recent:
    return workspace.recent()


def _resume(workspace: Workspace, request: wire.OfDraft) -> wire.WholeDraft:
    return workspace.drafts.read(request.id)


def _example(workspace: Workspace, request: wire.Named) -> wire.OfStudy:
    return wire.OfStudy(study=shipped(request.name))


def _save(workspace: Workspace, request: wire.Save) -> wire.Text:
    if request.as_typed:
        return wire.Text(text=study_files.text_of(request.study, workspace.source))
    return wire.Text(text=saving.to_text(workspace.study(request.study), embed=True))


def _split_road(workspace: Workspace, request: wire.RoadSplit) -> wire.OfStudy:
    return wire.OfStudy(study=signal_edits.split_road(workspace.study(request.study), request.by_side))


CALLS: dict[str, Callable[..., Any]] = {
    "start": start,
    "draft": _keep_draft,
    "recent": _recent,
    "resume": _resume,
    "check": check,
    "vet": results.validate,
    "example": _example,
    "open": uploads.open_study,
    "save": _save,
    "script": exports.script,
    "independent": _split_road,
    "carry": change_model,
    "convert": signal_edits.convert,
    "place": uploads.destinations,
    "read": uploads.read,
    "columns": records.columns,
    "record": records.read,
    "analyze": results.analyze,
    "responses": time_responses.of_designs,
    "bands": time_responses.bands,
    "redraw": results.redraw,
    "detail": results.zoom,
    "candidates": designs.rank,
    "promote": designs.promote,
    "front": designs.front,
    "trial": time_responses.of_trial,
    "adopt": designs.adopt,
    "fitted": fits.promote,
    "motion": results.motion,
    "export": exports.export,
    "fmu": exports.as_fmu,
}
