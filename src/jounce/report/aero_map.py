"""An aero map is drawn as lines of equal downforce area, with the path that a run's ride heights take."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.display import Curve, Plot
from jounce.engine.table import Table
from jounce.models.description import Description
from jounce.report import common
from jounce.report.contours import contour

_LEVELS = 4
_POINTS = 40  # along each axis, beside the map's own


def map_plots(model: Description, channels: Mapping[str, Floats] | None = None) -> Iterator[Plot]:
    """Plot the model's map, if it has one. With a run's `channels`, its path is drawn on top."""
    if not (table := model.aero_map):
        return
    axles = [part.axle for part in model.suspension]
    axes = [common.axis(axle.label("height"), units.LENGTH) for axle in axles]
    path = [channels[axle.name("ride_height")] for axle in axles] if channels else []
    if len(axles) == 1:
        curves = [Curve("map", table.axes[0], table.values, "line_and_points", None)]
        axes.append(common.axis("Downforce area", units.AREA))
        path += [table(*path)] if path else []
    else:
        x, y = table.axes
        curves = [Curve("", x[[0, -1, -1, 0, 0]], y[[0, 0, -1, -1, 0]], "solid", None), *_contours(table)]
    curves += [Curve("", path[0], path[1])] if path else []
    yield Plot("Aero map and path" if path else "Aero map", axes[0], axes[1], tuple(curves))


def _contours(table: Table) -> Iterator[Curve]:
    if not (span := np.ptp(table.values)):
        return
    x, y = (np.union1d(axis, np.linspace(axis[0], axis[-1], _POINTS)) for axis in table.axes)
    areas = table(*np.meshgrid(x, y))
    levels = table.values.min() + span * (np.arange(_LEVELS) + 0.5) / _LEVELS
    for color, level in enumerate(levels.round(1 - int(np.floor(np.log10(span)))).tolist(), start=1):
        if (points := contour(x, y, areas, level))[0].size:
            yield Curve(units.show(level, units.AREA), *points, "dashed", color)
