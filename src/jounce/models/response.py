"""These functions choose what frequency studies and comparisons show, where a model does not say."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from jounce import units
from jounce.models.description import Description

_MOST_COMPARED = 6


def response_plots(model: Description, chosen: Sequence[str] = ()) -> Mapping[str, tuple[str, ...]]:
    """Return the frequency plots of the model's own choice of channels, unless some are `chosen`."""
    if model.response.plots and not chosen:
        return model.response.plots
    usual = (*model.positions, *model.internal_states, *model.channels)
    rated = (formula.statistics[0].channel for formula in model.formulas)
    left_out = {*model.constant_channels, *model.input_names}
    names = chosen or [
        name for name in (*(channel.name for channel in usual), *rated) if name not in left_out
    ]
    by_unit: dict[str, list[str]] = {}
    for name in dict.fromkeys(names):
        by_unit.setdefault(model.all_channels[name].kind.si, []).append(name)
    return {_title(model, group): tuple(group) for group in by_unit.values()}


def _title(model: Description, names: Sequence[str]) -> str:
    labels = [model.all_channels[name].label for name in names]
    return ", ".join(labels) if len(labels) <= 3 else f"{labels[0]} to {labels[-1]}"


def compared_channels(model: Description) -> tuple[str, ...]:
    shared = model.input_names
    plotted = dict.fromkeys(line.channel for panel in model.panels for line in panel.lines)
    return model.response.compared or tuple(name for name in plotted if name not in shared)[:_MOST_COMPARED]


def dampers(model: Description) -> tuple[str, ...]:
    rates = (units.DAMPING.dimension, units.ROTARY_DAMPING.dimension)
    return model.response.dampers or tuple(p.name for p in model.parameters if p.kind.dimension in rates)
