"""This module plots dampers' curves, over the points of the files that they came from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from jounce import units
from jounce.display import Curve, Plot
from jounce.models.description import Values
from jounce.report import common

if TYPE_CHECKING:
    from jounce.models.car.suspension import Suspension

VELOCITY_AXIS = common.axis("Velocity, rebound +", units.SHAFT_VELOCITY)
_FEW_POINTS = 100


def curve_plot(title: str, dampers: Mapping[str, tuple[Suspension, Values]], reach: float = 0.0) -> Plot:
    """Plot each named damper as used: whole, or out to the speed `reach`. A file's points are not scaled."""
    curves, drawn = [], set()
    for color, (name, (part, values)) in enumerate(dampers.items()):
        if part.source and part.source.measured and part.source not in drawn:
            drawn.add(part.source)
            velocity, force = part.source.measured
            # A cloud in the curve's own color would hide it.
            shade = color if len(force) <= _FEW_POINTS else None
            points = Curve(f"{name} file".strip(), velocity, force, "points", shade)
            curves.append(_within(points, reach))
        for trace in part.damper_traces(values, reach):
            label = f"{name} {trace.label}".strip() or "as used"
            curves.append(_within(Curve(label, trace.x, trace.force, common.style(color), color), reach))
    return Plot(title, VELOCITY_AXIS, common.axis("Force", units.FORCE), tuple(curves))


def family_plot(title: str, part: Suspension, values: Values) -> Plot:
    """Plot one damper as used, over the curves of its settings if it has any."""
    plot, family = curve_plot(title, {"": (part, values)}), part.family
    if not family:
        return plot
    forces = values[part.axle.name("damper_scale")] * family.table.values.T
    # One curve, with a gap after each setting, takes one line of the legend.
    x, y = map(common.broken, np.broadcast_arrays(family.velocity, forces))
    label = f"settings, {family.clicks[0]:g} to {family.clicks[-1]:g}"
    return replace(plot, curves=(Curve(label, x, y, "solid", None), *plot.curves))


def _within(curve: Curve, reach: float) -> Curve:
    inside = abs(curve.x) <= reach
    return replace(curve, x=curve.x[inside], y=curve.y[inside]) if reach else curve
