"""A study and its analysis, as a Python script."""

from __future__ import annotations

import json
import textwrap
from typing import Any

from jounce.studio.wire.base import ANALYSES
from jounce.studio.wire.messages import OfAnalysis, Text
from jounce.studio.workspace import Workspace, self_contained

_WIDTH = 100
_INDENT = "    "


def script(workspace: Workspace, request: OfAnalysis) -> Text:
    """Return a script that needs no other file: a road that was read from one is written into it."""
    data, analysis = self_contained(workspace.study(request.study)), ANALYSES[request.analysis]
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
