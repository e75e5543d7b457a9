"""A measurement gathers one run's metrics from every piece that the solver took."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from jounce.arrays import Floats
from jounce.engine.accumulators import ChannelStatistics, Histogram, PlannedStatistics
from jounce.engine.problem import Problem
from jounce.engine.statistics import StatisticsPlan
from jounce.measures.histogram import Distribution, possible_edges
from jounce.mechanics.layout import Layout
from jounce.models.description import Description, Values
from jounce.simulate.control import limits
from jounce.simulate.metrics import FormulaSet, channel_kinds
from jounce.simulate.step_response import meters_of
from jounce.study.setup import Setup


@dataclass(frozen=True, eq=False)
class Readings:
    """The readings are what a run's metrics are made of.

    `channels` has a row for each of the model's channels and a column for each of `STATISTICS`, and
    `unseen` how much of each a kink between two nodes may hide.
    `statistics` are those that the `formula_set` of its formulas needs, and `metered` the results of its meters.
    """

    model: Description
    channels: Floats
    unseen: Floats
    formula_set: FormulaSet
    statistics: Floats
    metered: dict[str, float | None]

    @functools.cached_property
    def metrics(self) -> dict[str, float | None]:
        """Gives every metric by name, with None where the run does not define it."""
        with np.errstate(all="ignore"):
            computed = self.formula_set.read(self.statistics)
        found = self.metered | {name: float(v) if np.isfinite(v) else None for name, v in computed.items()}
        found.update(zip(channel_kinds(self.model), self.channels.ravel().tolist(), strict=True))
        return found


@functools.lru_cache(maxsize=64)
def _prepared(model: Description, layout: Layout) -> tuple[FormulaSet, StatisticsPlan, list[str]]:
    """Gives the model's formulas, the plan of their statistics, and the channels to keep statistics of."""
    formula_set = FormulaSet(model.formulas)
    channels = list(dict.fromkeys([*model.all_channels, *sorted(model.hidden_channels)]))
    return formula_set, StatisticsPlan.of(formula_set.needs, layout), channels


class Measurement:
    """Takes the pieces of a run as `trace` hands them over.

    With a `split`, it also keeps how each damper's time is shared among velocities on either side of that.
    Unless it is `metered`, it leaves out the metrics of steps and landings.
    """

    def __init__(
        self, setup: Setup, problem: Problem, values: Values, split: float | None = None, metered: bool = True
    ) -> None:
        self._model, self._problem, self._rows = setup.model, problem, problem.program.layout.rows
        self._meters = meters_of(setup, problem, values) if metered else ()
        self._formula_set, plan, self._channels = _prepared(setup.model, problem.program.layout)
        self._planned = PlannedStatistics(plan, problem) if plan.statistics else None
        self._inside = ChannelStatistics(self._channels, problem.program.layout)
        self._outside = (
            ChannelStatistics(self._channels, problem.program.layout)
            if problem.span < problem.grid.duration
            else None
        )
        self._edges = possible_edges(split) if split else np.empty(0)
        self._histograms = {
            part.key: Histogram([self._rows[name] for name in part.damper_velocity_channels], self._edges)
            for part in setup.model.suspension
            if split
        }
        self._limits, self.piece_count = limits(setup, values), 0

    def add(self, pieces: Floats) -> None:
        self.piece_count += pieces.shape[2]
        if self._planned:
            self._planned.add(pieces)
        if self._outside:
            first, last = np.searchsorted(pieces[0, 1], self._problem.window)
            self._outside.add(pieces[:, :, :first])
            if first:
                self._inside.last_shape[:] = self._outside.last_shape
            self._outside.add(pieces[:, :, last:])
            pieces = pieces[:, :, first:last]
        if pieces.size:
            self._inside.add(pieces)
            for histogram in self._histograms.values():
                histogram.add(pieces)
            for meter in self._meters:
                meter.add({name: pieces[index] for name, index in self._rows.items()})

    def readings(self) -> Readings:
        """Gives what has been gathered within the window."""
        inside, count = self._inside, len(self._model.all_channels)
        for name, limit in self._limits.items():
            for row in (inside.least, inside.greatest, inside.floor, inside.ceiling):
                index = self._channels.index(name)
                row[index] = min(max(row[index], -limit), limit)
        with np.errstate(all="ignore"):
            peak, rms = (
                np.maximum(-inside.least, inside.greatest),
                np.sqrt(inside.squares / self._problem.span),
            )
            statistics = np.array(self._planned.read() if self._planned else [])
        channels = np.array([inside.least, inside.greatest, abs(peak), rms, inside.last]).T[:count]
        beyond = inside.least - inside.floor, inside.ceiling - inside.greatest
        unseen = np.array([*beyond, np.maximum(-inside.floor, inside.ceiling) - peak, 0 * rms, 0 * rms])
        metered = {name: value for meter in self._meters for name, value in meter.result().items()}
        return Readings(
            self._model, channels, np.fmax(unseen, 0).T[:count], self._formula_set, statistics, metered
        )

    def extremes(self) -> dict[str, Sequence[float]]:
        """Gives each channel's least and greatest value over the whole run, whatever the window."""
        inside, outside = self._inside, self._outside or self._inside
        ends = np.minimum(inside.least, outside.least), np.maximum(inside.greatest, outside.greatest)
        return dict(zip(self._channels, np.transpose(ends).tolist(), strict=True))

    def dampers(self) -> dict[str, Distribution]:
        """Gives the distribution of each axle's damper velocity within the window."""
        return {key: Distribution.of(self._edges, kept.spent) for key, kept in self._histograms.items()}
