"""These plots show a sweep's metrics: as curves for one varied value, heat maps for two, and ranges for more."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from jounce.analyses.explore.sweep import Sweep
from jounce.arrays import Floats
from jounce.display import Axis, Chart, Curve, HeatMap, Plot, Style
from jounce.models.description import Description
from jounce.report import common
from jounce.report.names import metric_name, value_name
from jounce.sweep.axes import Axis as Varied
from jounce.sweep.axes import CaseAxis
from jounce.sweep.branches import DirectionAxis

_MOST_CURVES, _MOST_MAPS = 9, 4
# Up to this many values are each marked with a point.
_FEW = 30


def plots(sweep: Sweep, metric: str) -> list[Chart]:
    """Plot a metric. Cases and choices, which have no order, each get a curve or a map of their own."""
    model = sweep.study.setup.model
    axes = [axis for axis in sweep.designs.axes if len(axis) > 1] or [sweep.designs.axes[0]]
    values = sweep.metrics[metric].reshape([len(axis) for axis in axes])
    ranges = sorted((axis for axis in axes if axis.kind), key=len, reverse=True)
    # Two values make a poor side of a map, and good curves.
    spread = [axis for axis in axes if axis.kind and len(axis) > 2] or ranges[:1] or [max(axes, key=len)]
    others = [axis for axis in axes if axis not in spread]
    order = [axes.index(axis) for axis in (*others, *spread)]
    series = values.transpose(order).reshape(-1, *map(len, spread))
    # A case that sets a varied value itself has the same curve for each of that one's values.
    pairs = zip(_labels(model, others, spread), series, strict=True)
    labeled = list({(label, row.tobytes()): (label, row) for label, row in pairs}.values())
    title, y = metric_name(model, metric), common.axis("", sweep.kinds[metric], values)
    if len(spread) == 1 and len(labeled) <= _MOST_CURVES:
        curves = [_curve(spread[0], label, row, color) for color, (label, row) in enumerate(labeled)]
        if isinstance(axes[0], DirectionAxis):  # The way back mostly lies on the way there.
            curves[len(curves) // 2 :] = [replace(c, style="dashed") for c in curves[len(curves) // 2 :]]
        if not spread[0].kind:  # Set apart a little, or equal values would hide each other.
            curves = [replace(c, x=c.x + 0.06 * (i - (len(curves) - 1) / 2)) for i, c in enumerate(curves)]
        return [Plot(title, scale(model, spread[0]), y, tuple(curves))]
    if len(spread) == 2 and len(labeled) <= _MOST_MAPS:
        return [_map(model, title, label, spread, grid, y) for label, grid in labeled]
    return [_envelope(model, title, axis, np.moveaxis(values, i, 0), y) for i, axis in enumerate(axes)]


def _map(model: Description, metric: str, label: str, axes: list[Varied], values: Floats, z: Axis) -> HeatMap:
    """Make a heat map. One of several has its label for a title, and the metric on its color bar."""
    xs, ys = (axis.values for axis in axes)
    rising = values[np.ix_(np.argsort(xs), np.argsort(ys))].T
    z = replace(z, label=metric) if label else z
    x, y = (scale(model, axis) for axis in axes)
    return HeatMap(label or metric, x, y, z, np.sort(xs), np.sort(ys), rising)


def _labels(model: Description, others: list[Varied], spread: list[Varied]) -> Iterator[str]:
    """Label the curves with the values that were run, which are a case's own where it sets one."""
    for indices in np.ndindex(*map(len, others)):
        case = indices[-1] if others and isinstance(others[-1], CaseAxis) else -1
        used = [
            (axis.overruled[case], 0) if case in axis.overruled else (axis, index)
            for axis, index in zip(others, indices, strict=True)
        ]
        used += ((axis.overruled[case], 0) for axis in spread if case in axis.overruled)
        yield ", ".join(
            f"{value_name(model, axis.name)} = {axis.shown(i)}" if axis.kind else axis.shown(i)
            for axis, i in used
        )


def _envelope(model: Description, metric: str, axis: Varied, values: Floats, y: Axis) -> Plot:
    """Plot a metric's range along one axis, over everything else that is varied."""
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # Where every design failed.
        greatest, median, least = np.nanquantile(values.reshape(len(axis), -1), [1, 0.5, 0], axis=1)
    curves = (
        _curve(axis, "greatest", greatest, 1, "dashed"),
        _curve(axis, "median over the rest", median, 0),
        _curve(axis, "least", least, 3, "dashed"),
    )
    return Plot(metric, scale(model, axis), y, curves)


def _curve(axis: Varied, label: str, values: Floats, color: int, style: Style | None = None) -> Curve:
    if not axis.kind:
        return Curve(label, _places(axis), values, "points", color)
    rising = np.arange(len(axis)) if axis.keeps_order else np.argsort(axis.values)
    style = style or ("line_and_points" if len(axis) <= _FEW else "solid")
    return Curve(label, axis.values[rising], values[rising], style, color)


def _is_counted(axis: Varied) -> bool:
    """Say whether an axis holds whole numbers, such as seeds."""
    return all(type(setting) is int for setting in axis.settings)


def _places(axis: Varied) -> Floats:
    return np.array(axis.settings, float) if _is_counted(axis) else np.arange(1.0, len(axis) + 1)


def scale(model: Description, axis: Varied) -> Axis:
    """Return an axis to plot along. Values that are not numbers are numbered, and listed in its label."""
    name = value_name(model, axis.name)
    if axis.kind:
        return common.axis(name, axis.kind, axis.values, log=axis.log)
    key = ", ".join(f"{number} = {value}" for number, value in enumerate(axis.values, 1))
    return Axis(name if _is_counted(axis) else f"{name}: {key}")
