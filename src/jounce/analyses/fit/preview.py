"""This module draws a fit that is still under way."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from jounce import units
from jounce.analyses.fit.objective import Point
from jounce.display import Curve, Figure, Plot
from jounce.report import common

_MOST_PLOTS, _MOST_VALUES = 8, 6


def under_way(point: Point, title: str) -> Callable[[], Figure]:
    """Return what draws the measured channels, and the simulated ones as far as the search has come."""
    # The drawing may come much later, and must not keep the Jacobian alive until then.
    shown = [
        (parts[0].stretch.record, name, [(part.time, part.measured, part.simulated) for part in parts])
        for (_, name), parts in list(point.by_channel.items())[:_MOST_PLOTS]
    ]
    objective = point.objective
    values = [(objective.unknowns[column], point.values[column]) for column in objective.free[:_MOST_VALUES]]
    is_named = len(objective.solvers) > 1

    def draw() -> Figure:
        plots = []
        for record, name, pieces in shown:
            channel = record.study.setup.model.all_channels[name]
            time, measured, simulated = map(np.concatenate, zip(*pieces, strict=True))
            curves = Curve("measured", time, measured, color=None), Curve("simulated", time, simulated)
            axes = common.axis("Time", units.TIME, time), common.axis(channel.label, channel.kind, measured)
            plots.append(
                Plot(f"{record.name}: {channel.label}" if is_named else channel.label, *axes, curves)
            )
        shared = (f"{u.name} = {units.readable(value, u.kind)}" for u, value in values if u.record is None)
        return Figure(title, tuple(plots), ", ".join(shared), columns=min(len(plots), 2))

    return draw
