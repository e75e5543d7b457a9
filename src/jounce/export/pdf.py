"""Typst sets reports as PDF. The blocks reach its template as JSON, so no text is ever read as markup."""

from __future__ import annotations

import io
import json
import re
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, BinaryIO

from jounce.display import Beside, Block, Equation, Figure, Grid, Title, key_of
from jounce.export import figures

_TEMPLATE = Path(__file__).with_name("report.typ")
# Control codes, overrides of the writing direction, and bytes that were not text.
_UNWRITABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_LONG_WORD = re.compile(r"\S{45,}")
_MAY_BREAK = "\u200b"


def write_pdf(blocks: Sequence[Block], stream: BinaryIO, *, label: str = "") -> None:
    """Write a report, with `label` at the top of every page. The same blocks give the same bytes."""
    import matplotlib
    import typst

    from jounce.export import theme

    title = next((block.text for block in blocks if isinstance(block, Title)), "")
    report = {"title": _text(title), "label": _text(label), "blocks": [_block(block) for block in blocks]}
    data = json.dumps(report, ensure_ascii=False)
    with tempfile.TemporaryDirectory() as folder:
        # The figures' font alone: Matplotlib has another that shows any script as placeholders.
        for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"):
            shutil.copyfile(Path(matplotlib.get_data_path(), "fonts", "ttf", name), Path(folder, name))
        # The machine's fonts are let in only for a script that the bundled ones lack.
        needs_more = not all(map(theme.in_font, set(data)))
        fonts = typst.Fonts(include_system_fonts=needs_more, font_paths=[folder])
        template, inputs = _TEMPLATE.read_bytes(), {"report": data}
        pdf = typst.Compiler(template, root=folder, font_paths=fonts, sys_inputs=inputs).compile()
    assert isinstance(pdf, bytes)
    stream.write(pdf)


def _block(block: Block) -> dict[str, Any]:
    fields: dict[str, Any]
    if isinstance(block, Figure):
        figures.write_svg(replace(block, title="", subtitle=""), svg := io.BytesIO(), in_report=True)
        fields = {
            "title": _text(block.title),
            "subtitle": _text(block.subtitle),
            "svg": svg.getvalue().decode(),
        }
    elif isinstance(block, Grid):
        fields = _grid(block)
    elif isinstance(block, Beside):
        fields = {"left": list(map(_block, block.left)), "right": list(map(_block, block.right))}
    elif isinstance(block, Equation):
        fields = {"math": block.typst}
    else:
        fields = {key: _text(v) if isinstance(v, str) else v for key, v in asdict(block).items()}
    return {"kind": type(block).__name__.lower(), **fields}


def _grid(grid: Grid) -> dict[str, Any]:
    count = max(map(len, (grid.header, *grid.rows)))

    def cells(row: Sequence[str | Equation]) -> list[Any]:
        return [_cell(cell) for cell in row] + [""] * (count - len(row))

    return {
        "header": cells(grid.header) if grid.header else [],
        "cells": [cell for row in grid.rows for cell in cells(row)],
        "numeric": [column in grid.numeric for column in range(count)],
    }


def _cell(cell: str | Equation) -> str | dict[str, Any]:
    if not isinstance(cell, str):
        return _block(cell)
    return {"name": _text(cell), "key": _text(key)} if (key := key_of(cell)) else _text(cell)


def _text(text: str) -> str:
    text = _UNWRITABLE.sub("\ufffd", text.replace("\r\n", "\n").expandtabs(4))
    return _LONG_WORD.sub(lambda word: _MAY_BREAK.join(re.findall(".{1,15}", word[0])), text)
