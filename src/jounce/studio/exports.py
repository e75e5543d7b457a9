"""Files of a finished result. Nothing here runs the physics."""

from __future__ import annotations

import io
import threading
from dataclasses import replace

from fastapi import Response

from jounce.analyses.optimize.view import OptimumView
from jounce.errors import InputError
from jounce.export import figures, pdf, tables
from jounce.studio.cache import CachedResult
from jounce.studio.results import with_presentation
from jounce.studio.wire.base import ANALYSES
from jounce.studio.wire.messages import Export
from jounce.studio.workspace import Workspace
from jounce.study import Study

_MEDIA_TYPES = {"csv": "text/csv", "png": "image/png", "pdf": "application/pdf"}
STALE = "STALE: the study has been changed since this result"

# Matplotlib's settings are global.
_drawing = threading.Lock()


def export(workspace: Workspace, request: Export) -> Response:
    cached = workspace.results[request.result]
    present, stream = _if_current(cached, request, workspace), io.BytesIO()
    view = (with_presentation(cached, present) if present else cached).result.view
    if isinstance(view, OptimumView) and request.design is not None:
        view.optimum.settings(request.design)  # refuses a design that there is not
        view = replace(view, picked=request.design)
    if request.format == "csv":
        tables.write_csv(view.table(), stream)
        return Response(stream.getvalue(), media_type=_MEDIA_TYPES[request.format])
    with _drawing:
        if request.format == "pdf":
            pdf.write_pdf(view.report(), stream, label="" if present else STALE)
        else:
            figure = view.figure()
            figure = replace(cached.figure, title=figure.title) if cached.is_aside else figure
            figures.write_png(
                figure if present else replace(figure, subtitle=f"STALE · {figure.subtitle}"), stream
            )
    return Response(stream.getvalue(), media_type=_MEDIA_TYPES[request.format])


def _if_current(cached: CachedResult, request: Export, workspace: Workspace) -> Study | None:
    """Return the study being edited, if the result still holds for it."""
    try:
        study = workspace.study(request.study)
    except InputError:
        return None
    return study if ANALYSES[cached.analysis].key(study) == cached.key else None
