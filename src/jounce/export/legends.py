"""Legends are measured before they are drawn, so that the layout can keep them off the data."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from jounce.display import Bars, Chart, HeatMap, Plot
from jounce.export import theme
from jounce.export.panels import BAND_ALPHA, curve_style, fill_style, mark_style

Entry = tuple[str, dict[str, Any]]

ROW_HEIGHT = 21
# In multiples of the type size, as Matplotlib takes them.
_SAMPLE = 2.0  # This much of a line shows its dashes.
_SAMPLE_GAP = 0.5
_COLUMN_GAP = 1.4
_EM = theme.LEGEND.size * theme.PIXELS_PER_POINT
_SHORTEST_LABEL = 80
_ROOMY = 6  # plots


def entries(plot: Chart) -> list[Entry]:
    """Return what the plot's legend lists. A lone curve needs no entry, since the title names it."""
    if isinstance(plot, HeatMap):
        return []
    if isinstance(plot, Bars):
        return [(name, fill_style(color)) for color, (name, _) in enumerate(plot.series) if name]
    is_alone = len(plot.curves) == 1 and not any(band.label for band in plot.bands)
    curves = {(c.label, c.style, c.color): c for c in plot.curves if c.label and not is_alone}
    return [
        *((curve.label, curve_style(curve)) for curve in curves.values()),
        *((band.label, fill_style(band.color, BAND_ALPHA)) for band in plot.bands if band.label),
        *((m.label, mark_style(m, index)) for index, m in enumerate(plot.marks) if m.label and len(m.values)),
    ]


def divided(plots: Sequence[Chart]) -> tuple[list[Entry], list[list[Entry]]]:
    """Return the entries for one legend above all the plots, and those left to each.

    Curves go up only all together, unless the page is crowded.
    """
    listed = [entries(plot) for plot in plots]
    if len(plots) < 2:
        return [], listed
    shared = [entry for entry in listed[0] if all(entry in others for others in listed)]
    if len(plots) <= _ROOMY and any(own != shared for own in listed):
        marked = {mark.label for mark in plots[0].marks} if isinstance(plots[0], Plot) else set()
        shared = [entry for entry in shared if entry[0] in marked]
    return shared, [[entry for entry in own if entry not in shared] for own in listed]


@dataclass(frozen=True)
class Legend:
    entries: list[Entry]
    columns: int

    @classmethod
    def fitted(cls, entries: list[Entry], width: float, rows: int) -> Legend:
        """Set the entries in as few rows as fit `width`. Past `rows`, labels are shortened, and at last left out."""
        longest = width - (_SAMPLE + _SAMPLE_GAP) * _EM
        while True:
            short = [(theme.LEGEND.fitted(label, longest), style) for label, style in entries]
            for count in range(1, rows + 1):
                legend = cls(short, max(math.ceil(len(short) / count), 1))
                if legend.width <= width:
                    return legend
            if longest <= _SHORTEST_LABEL:
                break
            longest = max(0.8 * longest, _SHORTEST_LABEL)
        columns = max(int(width / (_SHORTEST_LABEL + (_SAMPLE + _SAMPLE_GAP + _COLUMN_GAP) * _EM)), 1)
        kept = short[: columns * rows - 1]
        return cls([*kept, (f"{len(short) - len(kept)} more", {"linestyle": "none"})], columns)

    @property
    def height(self) -> int:
        return ROW_HEIGHT * math.ceil(len(self.entries) / self.columns)

    @property
    def width(self) -> float:
        labels = sum(max(theme.LEGEND.width(label) for label, _ in column) for column in self._by_column())
        return labels + (self.columns * (_SAMPLE + _SAMPLE_GAP + _COLUMN_GAP) - _COLUMN_GAP) * _EM

    def draw(self, page: Figure, corner: Literal["upper left", "lower right"], x: float, y: float) -> None:
        """Put the named corner at a position given as fractions of the page."""
        listed = [entry for column in self._by_column() for entry in column]
        if not listed:
            return
        legend = page.legend(
            [Line2D([], [], **style) for _, style in listed],
            # The labels come afterward: here Matplotlib would drop any that begins with an underscore.
            ["label"] * len(listed),
            loc=corner,
            bbox_to_anchor=(x, y),
            ncols=self.columns,
            prop=theme.LEGEND.font,
            frameon=False,
            borderpad=0,
            borderaxespad=0,
            labelspacing=0.35,
            handlelength=_SAMPLE,
            handletextpad=_SAMPLE_GAP,
            columnspacing=_COLUMN_GAP,
        )
        for text, (label, _) in zip(legend.get_texts(), listed, strict=True):
            text.set(text=label, **theme.LEGEND.options)

    def _by_column(self) -> list[list[Entry]]:
        """Deal the entries into columns so that they read along the rows."""
        return [self.entries[index :: self.columns] for index in range(min(self.columns, len(self.entries)))]
