"""This module plans the statistics that kernels keep as a run goes, and reads them at the end."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from jounce.arrays import Floats
from jounce.engine.work import MARKS
from jounce.measures.meter import PartialFractions, Statistic
from jounce.mechanics.layout import Layout

# What each statistic's totals start from. The integrals are by Simpson's rule on each piece.
EMPTY = {
    "min": (np.inf,),
    "max": (-np.inf,),
    "peak": (0.0,),
    "rms": (0.0,),  # ∫y² dt
    "final": (0.0,),
    "dose": (0.0,),  # ∫y⁴ dt
    "share_negative": (0.0,),
    "lowest": (np.inf,),
    "highest": (-np.inf,),
    # The standard deviation over the mean. The first value, and ∫d dt and ∫d² dt of the distance from it.
    "variation": (np.nan, 0.0, 0.0),
    # The largest RMS over one second. That ∫y² dt, the whole one, and h·y² at the nodes of the last piece.
    "running_rms": (0.0, 0.0, 0.0, 0.0, 0.0),
}
# The extremes of the nodes, whatever the window.
OVER_THE_RUN = ("lowest", "highest")
_STATES = 2  # Each partial fraction of a filter has one complex state,
_COEFFICIENTS = 8  # and four complex coefficients.


class Source(NamedTuple):
    """A source is a row of a trace, after a filter. One that is not smooth may have a kink within a piece."""

    row: int
    weighting: PartialFractions
    is_smooth: bool


@dataclass(frozen=True, eq=False)
class StatisticsPlan:
    """A design's memory is each source's last curvature, the filters' states, the statistics' totals, and history.

    Each of the `statistics` is a name and the index of its source, and may start from one of the `bounds`.
    Each running RMS has a history: its integral at the last second's marks.
    """

    sources: tuple[Source, ...]
    statistics: tuple[tuple[str, int], ...]
    bounds: tuple[float | None, ...] = field(repr=False)  # The rest shapes the kernel.

    @classmethod
    def of(cls, statistics: Sequence[Statistic], layout: Layout) -> StatisticsPlan:
        rows = layout.rows
        wanted = [
            Source(rows[s.channel], s.weighting, bool(s.weighting) or layout.is_smooth(s.channel))
            for s in statistics
        ]
        sources = tuple(dict.fromkeys(wanted))
        named = zip((s.name for s in statistics), map(sources.index, wanted), strict=True)
        return cls(sources, tuple(named), tuple(s.bound for s in statistics))

    @functools.cached_property
    def filters(self) -> list[PartialFractions]:
        return list(dict.fromkeys(source.weighting for source in self.sources))

    def first_coefficient(self, fractions: PartialFractions) -> int:
        return _COEFFICIENTS * sum(map(len, self.filters[: self.filters.index(fractions)]))

    @functools.cached_property
    def coefficient_count(self) -> int:
        return _COEFFICIENTS * sum(map(len, self.filters))

    @functools.cached_property
    def starts(self) -> list[int]:
        """Gives where in memory each statistic's totals start, and then where the history does."""
        first = sum(1 + _STATES * len(source.weighting) for source in self.sources)
        return list(itertools.accumulate((len(EMPTY[name]) for name, _ in self.statistics), initial=first))

    @functools.cached_property
    def running(self) -> tuple[int, ...]:
        """Gives where the totals with a history are."""
        places = zip(self.statistics, self.starts, strict=False)
        return tuple(start for (name, _), start in places if name == "running_rms")

    @functools.cached_property
    def empty(self) -> Floats:
        pairs = zip(self.statistics, self.bounds, strict=True)
        totals = [total if bound is None else bound for (name, _), bound in pairs for total in EMPTY[name]]
        return np.concatenate([np.zeros(self.starts[0]), totals, np.zeros(MARKS * len(self.running))])

    def read(self, memory: Floats, span: float) -> list[Any]:
        """Gives each statistic, from one design's memory or a column of it per design. Some may be NaN."""
        return [
            self._running_rms(memory, start, span)
            if name == "running_rms"
            else _read(name, memory, start, span)
            for (name, _), start in zip(self.statistics, self.starts, strict=False)
        ]

    def _running_rms(self, memory: Floats, start: int, span: float) -> Any:
        """The window's last second need not end on a mark. Its start is drawn on from the marks just after it."""
        if span < 1 - 1e-9:
            return np.nan * memory[start]
        mark, first = math.floor(span * MARKS + 1e-6), self.starts[-1] + MARKS * self.running.index(start)
        a, b, c = (memory[first + (mark + later) % MARKS] for later in (1, 2, 3))
        back = 1 - (span * MARKS - mark)
        earlier = np.clip(a - back * (b - a) + back * (1 + back) / 2 * (a - 2 * b + c), 0, a)
        return np.sqrt(np.maximum(memory[start], (memory[start + 1] - earlier) * (back < 1 - 1e-6)))


def _read(statistic: str, memory: Floats, start: int, span: float) -> Any:
    first = memory[start]
    if statistic == "rms":
        return np.sqrt(first / span)
    if statistic == "dose":
        return np.sqrt(np.sqrt(first))
    if statistic == "share_negative":
        return np.minimum(first / span, 1.0)
    if statistic == "variation":
        shift = memory[start + 1] / span
        mean, variance = first + shift, abs(memory[start + 2] / span - shift * shift)
        # The root of a negative mean is NaN, as a wheel that is pulled more than pressed has no such figure.
        return np.sqrt(variance / mean) / np.sqrt(mean)
    return first
