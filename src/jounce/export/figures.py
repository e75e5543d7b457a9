"""This module draws figures as Matplotlib objects, PNG and SVG. It imports Matplotlib only to draw one."""

from __future__ import annotations

import logging
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, BinaryIO

from jounce import display

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Steps across a plot to which long curves are thinned: finer than a pixel, or with room to zoom in.
FILE_RESOLUTION = 3_000
WINDOW_RESOLUTION = 50_000

# Matplotlib's settings and fonts are shared by all threads.
_LOCK = threading.RLock()


def draw(figure: display.Figure, *, pyplot: bool = False, in_report: bool = False) -> Figure:
    """Draw a figure. With `pyplot` it is registered there, so that `plt.show()` or a notebook shows it."""
    with _LOCK:
        from matplotlib.figure import Figure

        from jounce.export import layout, theme

        width, height = layout.report_size(figure) if in_report else layout.file_size(figure)
        size = (width / theme.DPI, height / theme.DPI)
        if pyplot:
            import matplotlib.pyplot as plt

            page = plt.figure(figsize=size, facecolor=theme.PAPER)
            if "inline" in plt.get_backend():
                page._repr_mimebundle_ = partial(_shown, page)  # type: ignore[attr-defined]
        else:
            page = Figure(figsize=size, dpi=theme.DPI, facecolor=theme.PAPER)
        page.set_layout_engine("none")
        layout.fill(page, figure, WINDOW_RESOLUTION if pyplot else FILE_RESOLUTION, in_report=in_report)
        theme.add_fallback_fonts(page)
        return page


def _shown(page: Figure, **_: object) -> None:
    """A notebook shows a cell's value, and then every open figure. So one that it shows is closed."""
    import matplotlib.pyplot as plt

    plt.close(page)


def write_png(figure: display.Figure, stream: BinaryIO) -> None:
    with _repeatable():
        draw(figure).savefig(stream, format="png", metadata={"Software": None})


def write_svg(figure: display.Figure, stream: BinaryIO, *, in_report: bool = False) -> None:
    """Write a figure as SVG. `in_report`, it is as wide as a page, and any image in it is twice as fine."""
    with _repeatable():
        page = draw(figure, in_report=in_report)
        dpi = 2 * page.dpi if in_report else page.dpi
        page.savefig(stream, format="svg", dpi=dpi, metadata={"Creator": None, "Date": None})


@contextmanager
def _repeatable() -> Iterator[None]:
    """Set the user's Matplotlib settings aside for a moment, so that a file depends on the figure alone."""
    with _LOCK:
        import matplotlib

        with matplotlib.rc_context(), warnings.catch_warnings():
            matplotlib.rcdefaults()
            matplotlib.rcParams["svg.hashsalt"] = "jounce"
            # Text stays text, which can be searched and which the viewer's fonts can show in any script.
            matplotlib.rcParams["svg.fonttype"] = "none"
            # Agg gives up on a long, tangled path unless it comes in pieces.
            matplotlib.rcParams["agg.path.chunksize"] = 5_000
            # A missing glyph or a missing bold shows in the picture, and is no reason for noise.
            warnings.filterwarnings("ignore", r"Glyph \d+|Matplotlib currently does not support")
            font_log = logging.getLogger("matplotlib.font_manager")
            level = font_log.level
            font_log.setLevel(logging.ERROR)
            try:
                yield
            finally:
                font_log.setLevel(level)
