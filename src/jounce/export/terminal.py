"""Commands print results on standard output, and progress, warnings and errors on standard error."""

from __future__ import annotations

import re
import shutil
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

from jounce.display import Beside, Block, Equation, Figure, Grid, Heading, Text, Title, key_of
from jounce.errors import ResultWarning
from jounce.simulate.problem import Progress

Row = Sequence[str | Equation]

INDENT = "  "
GAP = "  "
# Long lines are hard to read, however wide the window.
WIDEST_PROSE = 110
NARROWEST_PROSE = 24
PROGRESS_LINES = 4

# Control codes, line separators, overrides of the writing direction, and bytes that were not text.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# A space, except the one that ties a number to its unit.
_BREAK = re.compile(r"(?<![\d ]) (?! )")


def show(blocks: Sequence[Block]) -> None:
    """Print the blocks that are text. Prose is wrapped on a terminal; a number is never cut."""
    stream = sys.stdout
    width = min(shutil.get_terminal_size().columns, WIDEST_PROSE) if stream.isatty() else sys.maxsize
    previous: Block | None = None
    for block in _in_order(blocks):
        if previous is not None and _stand_apart(previous, block):
            stream.write("\n")
        for text, style in _lines(block, width):
            stream.write(_styled(text, style, stream) + "\n")
        previous = block
    stream.flush()


def warn(warnings: Iterable[ResultWarning]) -> None:
    for warning in warnings:
        _tell(f"warning [{warning.code}]:", "yellow", warning.message)


def note(message: str) -> None:
    _tell("note:", "blue", message)


def fail(message: str) -> None:
    """Print each line of the message, which is one fault, as an error."""
    for fault in message.strip("\n").split("\n"):
        _tell("error:", "bold red", fault)


@contextmanager
def progress(label: str) -> Iterator[Progress]:
    """Give a `report(done, total)` that any thread may call: a bar on a terminal, else a few lines."""
    label = _printable(label)
    if not sys.stderr.isatty():
        yield _line_reporter(label)
        return

    from rich import progress as bars
    from rich.console import Console

    if not (console := Console(file=sys.stderr)).is_interactive:
        yield _line_reporter(label)
        return

    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(complete_style="blue", finished_style="blue", pulse_style="blue"),
        bars.MofNCompleteColumn(),
        bars.TimeRemainingColumn(),
    )
    with bars.Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _line_reporter(label: str) -> Progress:
    lock = threading.Lock()
    printed = 0

    def report(done: int, total: int) -> None:
        nonlocal printed
        reached = PROGRESS_LINES * done // total if total else PROGRESS_LINES
        with lock:
            if reached > printed:
                printed = reached
                print(f"{label}: {done}/{total}", file=sys.stderr, flush=True)

    return report


def _tell(prefix: str, style: str, message: str) -> None:
    print(_styled(_printable(prefix), style, sys.stderr), _printable(message), file=sys.stderr)


def _in_order(blocks: Iterable[Block]) -> Iterator[Heading | Text | Grid | Equation]:
    for block in blocks:
        if isinstance(block, Beside):
            yield from _in_order((*block.left, *block.right))
        elif isinstance(block, Title):
            yield Heading(block.text)
            yield Text(block.subtitle)
        elif not isinstance(block, Figure):
            yield block


def _stand_apart(above: Block, below: Block) -> bool:
    if isinstance(below, Heading):
        return True
    return not isinstance(above, Heading) and Grid in (type(above), type(below))


def _lines(block: Heading | Text | Grid | Equation, width: int) -> list[tuple[str, str]]:
    """Return the block's lines, each with its style."""
    if isinstance(block, Grid):
        return _keyed_lines(block, width)
    paragraphs = [_printable(line) for line in block.text.expandtabs(4).split("\n")]
    if isinstance(block, Equation):
        return [(INDENT + line.rstrip(), "") for line in paragraphs]
    if isinstance(block, Text) and block.role == "item":
        lines = _wrapped(" ".join(paragraphs), width - 4)
        return [(INDENT + ("  " if number else "- ") + line, "") for number, line in enumerate(lines)]
    style = "bold" if isinstance(block, Heading) else ""
    return [(line, style) for paragraph in paragraphs for line in _wrapped(paragraph, width)]


def _keyed_lines(grid: Grid, width: int) -> list[tuple[str, str]]:
    """A name's key stands beside it; or under it, in a header and where the window is too narrow."""
    under = tuple(map(key_of, grid.header))
    heads = [grid.header, under] if any(under) else [grid.header]
    keyed = sorted({index for row in grid.rows for index, cell in enumerate(row) if key_of(cell)})

    def widened(row: Row, key: Callable[[object], str] = key_of) -> Row:
        return [part for index, cell in enumerate(row) for part in (cell, key(cell))[: 1 + (index in keyed)]]

    numeric = [index + sum(other < index for other in keyed) for index in grid.numeric]
    wide_heads = [widened(head, lambda _: "") for head in heads]
    lines = _grid_lines(wide_heads, list(map(widened, grid.rows)), numeric, width)
    if not keyed or all(_width(text) <= width for text, _ in lines):
        return lines
    pairs = ((row, [key_of(cell) and INDENT + key_of(cell) for cell in row]) for row in grid.rows)
    return _grid_lines(heads, [row for pair in pairs for row in pair if any(row)], grid.numeric, width)


def _grid_lines(
    heads: Sequence[Row], body: Sequence[Row], numeric: Sequence[int], width: int
) -> list[tuple[str, str]]:
    # Not rich's Table, which squeezes cells to fit: a row too wide for the window must run on instead.
    texts = ([c if isinstance(c, str) else c.text for c in row] for row in (*heads, *body))
    rows = [[_printable(cell) for cell in row] for row in texts if row]
    count = max(map(len, rows), default=0)
    rows = [row + [""] * (count - len(row)) for row in rows]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    # A last column of words may wrap.
    room = width - len(INDENT) - sum(size + len(GAP) for size in widths[:-1])
    wraps = count - 1 not in numeric and room >= NARROWEST_PROSE

    lines = []
    for number, (*cells, last) in enumerate(rows):
        style = "dim" if heads[0] and number < len(heads) else ""
        for part in _wrapped(last, room) if wraps else [last]:
            padded = (_padded(cell, widths[i], right=i in numeric) for i, cell in enumerate([*cells, part]))
            lines.append(((INDENT + GAP.join(padded)).rstrip(), style))
            cells = [""] * len(cells)
    return lines


def _padded(text: str, width: int, *, right: bool) -> str:
    padding = " " * (width - _width(text))
    return padding + text if right else text + padding


def _wrapped(text: str, width: int) -> list[str]:
    if _width(text) <= width:
        return [text]
    first, *words = _BREAK.split(text)
    lines = [first]
    for word in words:
        if _width(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def _styled(text: str, style: str, stream: TextIO) -> str:
    if not (style and stream.isatty()):
        return text
    from rich.console import Console

    console = Console(file=stream, markup=False, emoji=False, highlight=False, soft_wrap=True)
    if console.legacy_windows:
        return text
    with console.capture() as capture:
        console.print(text, style=style, end="")
    return capture.get()


def _printable(text: str) -> str:
    """Return the text as one line that cannot steer the terminal."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)
