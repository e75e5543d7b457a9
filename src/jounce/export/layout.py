"""This module places a figure's title, plots and legends on the page.

Lengths are pixels from the top left corner. They are worked out here because Matplotlib's constrained layout
takes about twice as long, and still needs legends and labels to be measured and cut to fit.
"""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from matplotlib.figure import Figure

from jounce import display
from jounce.display import Bars, Chart, HeatMap, Plot
from jounce.export import legends, panels, theme
from jounce.export.legends import Legend

MARGIN = 36
TOP_MARGIN = 4
BOTTOM_MARGIN = 8
COLUMN_GAP = 30
ROW_GAP = 14
FOR_Y_AXIS = 88  # The widest tick labels and a label of two lines fit into this.
FOR_HEADING = 28
FOR_X_TICKS = 24
FOR_X_LABEL = 22
SMALLEST_FRAME = 20
MOST_ROWS = MOST_COLUMNS = MOST_TITLE_PARTS = 4
# From this many rows on, plots that have the same x axis label it only at the bottom.
CROWDED_ROWS = 4


@dataclass(frozen=True)
class _Cell:
    plot: Chart
    left: float
    for_left: float
    width: float
    legend: Legend

    @cached_property
    def heading(self) -> list[str]:
        """Return the title's lines. If it is too long, what follows a ·, or a remark in brackets, gets its own."""
        if theme.HEADING.width(self.plot.title) <= self.width:
            return [self.plot.title]
        lines: list[str] = []
        for part in re.split(r" · | (?=\([^()]*\)$)", self.plot.title, maxsplit=MOST_TITLE_PARTS - 1):
            if len(lines) > 1 and theme.LABEL.width(f"{lines[-1]} · {part}") <= self.width:
                lines[-1] += f" · {part}"
            else:
                lines.append(part)
        return lines

    @property
    def for_legend(self) -> int:
        """Return the height that the legend needs of its own: none if it fits beside the title."""
        fits = theme.HEADING.width(self.plot.title) + 24 + self.legend.width <= self.width
        return 0 if fits and self.legend.height <= legends.ROW_HEIGHT else self.legend.height

    @property
    def above(self) -> int:
        return FOR_HEADING + legends.ROW_HEIGHT * (len(self.heading) - 1) + self.for_legend


class _Plan:
    """A plan holds the rows of plots on a page of some width, and the room that each needs above and below."""

    def __init__(self, figure: display.Figure, page_width: float, *, in_report: bool) -> None:
        plots = figure.plots
        shared, listed = legends.divided(plots)
        self.shared = Legend.fitted(shared, page_width - 2 * MARGIN, rows=3)
        self.for_shared = self.shared.height + 10 if shared else 0
        self.rows = _rows(figure, listed, page_width, in_report)
        count = len(self.rows)
        self.x_labels = [count < CROWDED_ROWS or not _share_x(plots)] * (count - 1) + [True] * bool(count)
        self.above = [max(cell.above for cell in row) for row in self.rows]
        self.below = [FOR_X_TICKS + FOR_X_LABEL * labeled + ROW_GAP for labeled in self.x_labels]
        self.beside_frames = self.for_shared + sum(self.above) + sum(self.below) + BOTTOM_MARGIN


def report_size(figure: display.Figure) -> tuple[float, float]:
    """In a report a figure has no titles, and grows with its rows and legends."""
    plan = _Plan(figure, theme.REPORT_WIDTH, in_report=True)
    frames = theme.REPORT_FRAME_HEIGHT * figure.height * len(plan.rows)
    return theme.REPORT_WIDTH, TOP_MARGIN + plan.beside_frames + frames


def file_size(figure: display.Figure) -> tuple[float, float]:
    """A figure of its own has one size, unless it has more rows of plots than that holds."""
    rows = math.ceil(len(figure.plots) / _columns(figure, in_report=False))
    return theme.WIDTH, theme.HEIGHT * max(rows / MOST_ROWS, 1)


def fill(page: Figure, figure: display.Figure, resolution: int, *, in_report: bool) -> None:
    top, (page_width, page_height) = _draw_titles(page, figure), theme.size_of(page)
    if not figure.plots:
        return
    plan = _Plan(figure, page_width, in_report=in_report)
    plan.shared.draw(page, "upper left", *_on_page(page, MARGIN, top - 2))
    height = max((page_height - top - plan.beside_frames) / len(plan.rows), SMALLEST_FRAME)
    top += plan.for_shared
    for row, x_label, over, under in zip(plan.rows, plan.x_labels, plan.above, plan.below, strict=True):
        for cell in row:
            _draw_heading(page, cell, top + over - cell.above)
            left, bottom = _on_page(page, cell.left, top + over + height)
            axes = page.add_axes((left, bottom, cell.width / page_width, height / page_height))
            if isinstance(cell.plot, HeatMap):
                panels.draw_heat_map(axes, cell.plot, x_label=x_label)
            elif isinstance(cell.plot, Bars):
                panels.draw_bars(axes, cell.plot, room=cell.for_left - 8)
            else:
                panels.draw_plot(axes, cell.plot, resolution, x_label=x_label)
        top += over + height + under


def _rows(
    figure: display.Figure, listed: list[list[legends.Entry]], page_width: float, in_report: bool
) -> list[list[_Cell]]:
    """Return the plots row by row. Those of a short last row widen to fill it."""
    plots = figure.plots
    columns = _columns(figure, in_report)
    legend_rows = 5 if in_report else 2 if len(plots) > 3 * columns else 3
    rows = []
    for start in range(0, len(plots), columns):
        count = min(columns, len(plots) - start)
        pitch = (page_width - 2 * MARGIN + COLUMN_GAP) / count
        row = []
        for index in range(count):
            plot = plots[start + index]
            # The plots of a column end alike, so that their x axes line up.
            column = plots[index::columns] if count == columns else [plot]
            for_left = _for_left(plot, pitch)
            width = max(pitch - COLUMN_GAP - for_left - max(map(_for_right, column)), SMALLEST_FRAME)
            legend = Legend.fitted(listed[start + index], width, legend_rows)
            row.append(_Cell(plot, MARGIN + index * pitch + for_left, for_left, width, legend))
        rows.append(row)
    return rows


def _columns(figure: display.Figure, in_report: bool) -> int:
    """Return as many columns as wanted, unless the rows would be too low to read. A file first grows taller."""
    plots, wanted = len(figure.plots), max(figure.columns, 1)
    if plots <= wanted * MOST_ROWS:
        return wanted
    # Full rows may pair plots that belong side by side; a multiple of the columns keeps them so.
    step = 1 if plots % wanted else wanted
    columns = step * math.ceil(plots / (step * MOST_ROWS))
    return columns if in_report else min(columns, step * max(MOST_COLUMNS // step, 1))


def _for_left(plot: Chart, pitch: float) -> float:
    names = plot.names if isinstance(plot, Bars) else ()
    return max([FOR_Y_AXIS, *(min(theme.LABEL.width(name) + 10, 0.4 * pitch) for name in names)])


def _for_right(plot: Chart) -> int:
    if isinstance(plot, HeatMap):
        return panels.COLOR_BAR_GAP + panels.COLOR_BAR_WIDTH + FOR_Y_AXIS
    return 8 if isinstance(plot, Bars) or plot.second_y is None else FOR_Y_AXIS


def _share_x(plots: Sequence[Chart]) -> bool:
    """Say whether one label fits every x axis, with any power of ten that it may carry."""
    scales = [panels.x_scale(plot) for plot in plots if isinstance(plot, Plot)]
    return len(scales) == len(plots) and len({(scale.axis.label, scale.suffix) for scale in scales}) == 1


def _draw_titles(page: Figure, figure: display.Figure) -> float:
    """Draw the title and the subtitle, and return where the room below them begins."""
    baseline = 20
    for text, font, drop in ((figure.title, theme.TITLE, 30), (figure.subtitle, theme.SUBTITLE, 28)):
        if text:
            baseline += drop
            line = font.fitted(text, theme.size_of(page)[0] - 2 * MARGIN)
            page.text(*_on_page(page, MARGIN, baseline), line, **font.options)
    return baseline + 22 if figure.title or figure.subtitle else TOP_MARGIN


def _draw_heading(page: Figure, cell: _Cell, top: float) -> None:
    """Draw the plot's title, and its legend beside or below it."""
    title = theme.HEADING.fitted(cell.heading[0], cell.width)
    page.text(*_on_page(page, cell.left, top + FOR_HEADING - 10), title, **theme.HEADING.options)
    for line in cell.heading[1:]:
        top += legends.ROW_HEIGHT
        place = _on_page(page, cell.left, top + FOR_HEADING - 10)
        page.text(*place, theme.LABEL.fitted(line, cell.width), **theme.LABEL.options)
    if cell.for_legend:
        cell.legend.draw(page, "upper left", *_on_page(page, cell.left, top + FOR_HEADING - 2))
    else:
        cell.legend.draw(page, "lower right", *_on_page(page, cell.left + cell.width, top + FOR_HEADING - 6))


def _on_page(page: Figure, x: float, y: float) -> tuple[float, float]:
    width, height = theme.size_of(page)
    return x / width, 1 - y / height
