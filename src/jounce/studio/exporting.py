"""Files of a finished result. Nothing here runs the physics."""

from __future__ import annotations

import io
import threading
from dataclasses import replace

from jounce.analyses.optimize.view import OptimumView
from jounce.errors import InputError
from jounce.export import figures, pdf, tables
from jounce.studio.cache import CachedResult
from jounce.studio.restyling import restyled
from jounce.studio.wire.base import ANALYSES
from jounce.studio.wire.messages import Export
from jounce.studio.workspace import Workspace
from jounce.study import Study

MEDIA_TYPES = {"csv": "text/csv", "png": "image/png", "pdf": "application/pdf"}
STALE = "STALE: the study has been changed since this result"

# Matplotlib's settings are global.
_drawing = threading.Lock()


def exported(cached: CachedResult, request: Export, workspace: Workspace) -> bytes:
    present, stream = _if_current(cached, request, workspace), io.BytesIO()
    view = (restyled(cached, present) if present else cached).result.view
    if isinstance(view, OptimumView) and request.design is not None:
        view.optimum.settings(request.design)  # refuses a design that there is not
        view = replace(view, picked=request.design)
    if request.format == "csv":
        tables.write_csv(view.table(), stream)
        return stream.getvalue()
    with _drawing:
        if request.format == "pdf":
            pdf.write_pdf(view.report(), stream, label="" if present else STALE)
        else:
            figure = view.figure()
            figure = replace(cached.figure, title=figure.title) if cached.is_aside else figure
            figures.write_png(
                figure if present else replace(figure, subtitle=f"STALE · {figure.subtitle}"), stream
            )
    return stream.getvalue()


def _if_current(cached: CachedResult, request: Export, workspace: Workspace) -> Study | None:
    """Return the study being edited, if the result still holds for it."""
    try:
        study = workspace.study(request.study)
    except InputError:
        return None
    return study if ANALYSES[cached.analysis].key(study) == cached.key else None
