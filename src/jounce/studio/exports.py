"""These calls export a finished result as a file, or a study as an FMU or a Python script. None runs the physics."""

from __future__ import annotations

import base64
import io
import json
import textwrap
import threading
from dataclasses import replace
from typing import Any

from fastapi import Response

from jounce.analyses.optimize.view import OptimumView
from jounce.errors import InputError
from jounce.export import figures, fmu, pdf, tables
from jounce.studio.cache import CachedResult
from jounce.studio.results import analysis_of, with_presentation
from jounce.studio.wire.base import ANALYSES
from jounce.studio.wire.messages import Export, Fmu, OfAnalysis, OfStudy, Text
from jounce.studio.workspace import Workspace, self_contained
from jounce.study import Study

_MEDIA_TYPES = {"csv": "text/csv", "png": "image/png", "pdf": "application/pdf"}
STALE = "STALE: the study has been changed since this result"

# Matplotlib's settings are global.
_drawing = threading.Lock()
_WIDTH = 100
_INDENT = "    "


def export(workspace: Workspace, request: Export) -> Response:
    cached = workspace.results[request.result]
    present, stream = _if_current(cached, request, workspace), io.BytesIO()
    view = (with_presentation(cached, present) if present else cached).result.view
    if isinstance(view, OptimumView) and request.design is not None:
        view.optimum.settings(request.design)  # refuses a design that there is not
        view = replace(view, picked=request.design)
    if request.format == "csv":
        tables.write_csv(view.table(), stream)
    elif request.format == "pdf":
        with _drawing:
            pdf.write_pdf(view.report(), stream, label="" if present else STALE)
    else:
        figure = replace(cached.figure, title=view.figure().title) if cached.is_aside else view.figure()
        figure = figure if present else replace(figure, subtitle=f"STALE · {figure.subtitle}")
        with _drawing:
            figures.write_png(figure, stream)
    return Response(stream.getvalue(), media_type=_MEDIA_TYPES[request.format])


def _if_current(cached: CachedResult, request: Export, workspace: Workspace) -> Study | None:
    """Return the study being edited, if the result still holds for it."""
    try:
        study = workspace.study(request.study)
    except InputError:
        return None
    return study if cached.holds_for(ANALYSES[cached.analysis].key(study)) else None


def as_fmu(workspace: Workspace, request: OfStudy) -> Fmu:
    content = base64.b64encode(fmu.packed(workspace.study(request.study))).decode()
    return Fmu(content=content, warnings=[warning.message for warning in fmu.warnings()])


def script(workspace: Workspace, request: OfAnalysis) -> Text:
    """Return a script that needs no other file: a road that was read from one is written into it."""
    data, analysis = self_contained(workspace.study(request.study)), analysis_of(request)
    arguments = [f"{_INDENT}{key}={_literal(value, 1)}," for key, value in data.items() if value != {}]
    call = ", ".join(["study", *(f"{key}={value!r}" for key, value in analysis.keywords.items())])
    call = f"result = jounce.{analysis.function.__name__}({call})"
    shown = "result.plot()\nplt.show()" if analysis.has_plots else 'result.save("equations.pdf")'
    imports = "import matplotlib.pyplot as plt\n\n" * analysis.has_plots + "import jounce\n"
    return Text(text="\n".join([imports, "study = jounce.Study(", *arguments, ")", call, shown, ""]))


def _literal(value: Any, depth: int) -> str:
    """Write a value as Python source, on one line where that is short enough."""
    if isinstance(value, dict):
        items, ends = [f"{_literal(k, 0)}: {_literal(v, depth + 1)}" for k, v in value.items()], "{}"
    elif isinstance(value, list):
        items, ends = [_literal(item, depth + 1) for item in value], "[]"
    else:
        return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)
    line, indent = ", ".join(items), _INDENT * (depth + 1)
    if len(line) <= _WIDTH - 20 - len(indent) and "\n" not in line:
        return f"{ends[0]}{line}{ends[1]}"
    are_numbers = isinstance(value, list) and all(isinstance(item, int | float) for item in value)
    lines = (
        textwrap.wrap(f"{line},", _WIDTH - len(indent), break_on_hyphens=False)
        if are_numbers
        else [f"{item}," for item in items]
    )
    return "\n".join([ends[0], *(indent + text for text in lines), _INDENT * depth + ends[1]])
