"""Files of a finished result. Nothing here runs the physics."""

from __future__ import annotations

import io
import threading
from dataclasses import replace

from jounce.analyses.optimize.view import OptimumView
from jounce.errors import InputError
from jounce.export import figures, pdf, tables
from jounce.studio.analyses import ANALYSES
from jounce.studio.restyling import restyled
from jounce.studio.shelf import Finished
from jounce.studio.wire.messages import Export
from jounce.studio.workspace import Workspace
from jounce.study import Study

MEDIA_TYPES = {"csv": "text/csv", "png": "image/png", "pdf": "application/pdf"}
STALE = "STALE: the study has been changed since this result"

# Matplotlib's settings are global.
_drawing = threading.Lock()


def exported(result: Finished, request: Export, workspace: Workspace) -> bytes:
    present, stream = _if_current(result, request, workspace), io.BytesIO()
    view = restyled(result, present).view if present else result.view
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
            figure = replace(result.figure, title=figure.title) if result.is_aside else figure
            figures.write_png(
                figure if present else replace(figure, subtitle=f"STALE · {figure.subtitle}"), stream
            )
    return stream.getvalue()


def _if_current(result: Finished, request: Export, workspace: Workspace) -> Study | None:
    """The study being edited, if the result still holds for it."""
    try:
        study = workspace.study(request.study)
    except InputError:
        return None
    return study if ANALYSES[result.analysis].key(study) == result.key else None
