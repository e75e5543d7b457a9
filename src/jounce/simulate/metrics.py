"""This module lists the metrics that a model has, and which of them are shown."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from typing import Any

from jounce.arrays import Floats
from jounce.measures import landing, ride
from jounce.measures.family import Family
from jounce.measures.meter import Formula, Statistic
from jounce.models.description import Description
from jounce.study.setup import Setup
from jounce.units import Kind

# The statistics that every channel has.
OF_CHANNELS = (
    MINIMUM := Family("min", "Minimum {}", "."),
    Family("max", "Maximum {}", "."),
    Family("peak", "Peak {}", "."),
    Family("rms", "RMS {}", "."),
    Family("final", "Final {}", "."),
)
STATISTICS = tuple(family.stem for family in OF_CHANNELS)
FAMILIES = (*OF_CHANNELS, *ride.FAMILIES, *landing.FAMILIES)


@functools.lru_cache(maxsize=64)
def channel_kinds(model: Description) -> dict[str, Kind]:
    return {
        f"{what}.{name}": channel.kind for name, channel in model.all_channels.items() for what in STATISTICS
    }


@functools.lru_cache(maxsize=64)
def formulas(model: Description) -> Mapping[str, Formula]:
    """Return every metric that designs can gather side by side."""
    plain = (
        Formula(name, kind, (Statistic(*name.split(".", 1)),))  # type: ignore[arg-type]
        for name, kind in channel_kinds(model).items()
    )
    return {formula.name: formula for formula in (*model.formulas, *plain)}


class FormulaSet:
    """A set of formulas shares the statistics that they need."""

    def __init__(self, chosen: Sequence[Formula]) -> None:
        self.needs = tuple(dict.fromkeys(statistic for formula in chosen for statistic in formula.statistics))
        self._wiring = [(formula, list(map(self.needs.index, formula.statistics))) for formula in chosen]

    def read(self, found: Sequence[Any] | Floats) -> dict[str, Any]:
        return {formula.name: formula.function(*[found[i] for i in wires]) for formula, wires in self._wiring}


def metered_kinds(setup: Setup) -> dict[str, Kind]:
    """Return the metrics of a step or a landing."""
    return {name: kind for meter in setup.meters(setup.values) for name, kind in meter.kinds.items()}


def metric_kinds(setup: Setup) -> Mapping[str, Kind]:
    """Return every metric of a run."""
    return metered_kinds(setup) | {name: formula.kind for name, formula in formulas(setup.model).items()}


def headline(setup: Setup) -> list[str]:
    """Return the metrics that a summary shows."""
    chosen = (formula.name for formula in setup.model.formulas if formula.headline)
    metered = metered_kinds(setup) if setup.model.meters_are_headline else ()
    return list(dict.fromkeys([*metered, *chosen, *setup.model.headline]))


def shown(setup: Setup) -> list[str]:
    """Return the headline, and the other metrics that a summary or a plot may state."""
    in_plots = (name for panel in setup.model.panels for name in panel.metrics)
    return list(
        dict.fromkeys([*headline(setup), *(formula.name for formula in setup.model.formulas), *in_plots])
    )
