"""The metrics that a model has, and which of them are shown."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from typing import Any

from jounce.arrays import Floats
from jounce.measures.meter import Gauge, Statistic
from jounce.models.description import Description
from jounce.study.setup import Setup
from jounce.units import Kind

STATISTICS = ("min", "max", "peak", "rms", "final")


@functools.lru_cache(maxsize=64)
def channel_kinds(model: Description) -> dict[str, Kind]:
    return {
        f"{what}.{name}": channel.kind for name, channel in model.all_channels.items() for what in STATISTICS
    }


@functools.lru_cache(maxsize=64)
def gauges(model: Description) -> Mapping[str, Gauge]:
    """Every metric that designs can gather side by side."""
    plain = (
        Gauge(name, kind, (Statistic(*name.split(".", 1)),))  # type: ignore[arg-type]
        for name, kind in channel_kinds(model).items()
    )
    return {gauge.name: gauge for gauge in (*model.gauges, *plain)}


class Dashboard:
    """Some gauges, and the statistics that they need between them."""

    def __init__(self, chosen: Sequence[Gauge]) -> None:
        self.needs = tuple(dict.fromkeys(statistic for gauge in chosen for statistic in gauge.statistics))
        self._wiring = [(gauge, list(map(self.needs.index, gauge.statistics))) for gauge in chosen]

    def read(self, found: Sequence[Any] | Floats) -> dict[str, Any]:
        return {gauge.name: gauge.formula(*[found[i] for i in wires]) for gauge, wires in self._wiring}


def _metered_kinds(setup: Setup) -> dict[str, Kind]:
    meters = setup.model.meters(setup.values, setup.inputs)
    return {name: kind for meter in meters for name, kind in meter.kinds.items()}


def metric_kinds(setup: Setup) -> Mapping[str, Kind]:
    """Every metric of a run."""
    return _metered_kinds(setup) | {name: gauge.kind for name, gauge in gauges(setup.model).items()}


def headline(setup: Setup) -> list[str]:
    """The metrics that a summary shows."""
    chosen = (gauge.name for gauge in setup.model.gauges if gauge.headline)
    return list(dict.fromkeys([*_metered_kinds(setup), *chosen, *setup.model.headline]))


def shown(setup: Setup) -> list[str]:
    """The headline, and the other metrics that a summary or a plot may state."""
    in_plots = (name for panel in setup.model.panels for name in panel.metrics)
    return list(dict.fromkeys([*headline(setup), *(gauge.name for gauge in setup.model.gauges), *in_plots]))
