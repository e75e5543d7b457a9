"""A notebook shows a result's summary as this HTML."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from jounce.display import Beside, Block, Equation, Grid, Heading, Text, key_of
from jounce.errors import ResultWarning


def html(blocks: Iterable[Block], warnings: Iterable[ResultWarning]) -> str:
    paragraphs = (f"<p><b>Warning ({escape(w.code)}):</b> {escape(w.message)}</p>" for w in warnings)
    # These classes keep a notebook from typesetting what stands between two dollar signs.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join([*map(_block, blocks), *paragraphs])}</div>'


def _block(block: Block) -> str:
    match block:
        case Heading():
            return f"<p><b>{escape(block.text)}</b></p>" if block.minor else f"<h4>{escape(block.text)}</h4>"
        case Equation() | Text(role="code"):
            return f"<pre>{escape(block.text)}</pre>"
        case Text():
            return f"<p>{escape(block.text)}</p>"
        case Grid():
            rows = (_row(row, "td", block.numeric) for row in block.rows)
            return f"<table>{_row(block.header, 'th', block.numeric)}{''.join(rows)}</table>"
        case Beside():
            return "".join(map(_block, (*block.left, *block.right)))
    return ""


def _row(cells: Iterable[str | Equation], tag: str, numeric: tuple[int, ...]) -> str:
    written = []
    for index, cell in enumerate(cells):
        text = escape(cell if isinstance(cell, str) else cell.text)
        text += f" <small><code>{escape(key)}</code></small>" if (key := key_of(cell)) else ""
        written.append(f'<{tag} style="text-align: {"right" if index in numeric else "left"}">{text}</{tag}>')
    return f"<tr>{''.join(written)}</tr>"
