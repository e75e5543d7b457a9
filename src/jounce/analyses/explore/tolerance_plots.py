"""These plots show each metric's distribution, its band against what drives it, and its Sobol indices."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from jounce.analyses.explore.percentiles import PERCENTS
from jounce.analyses.explore.plots import scale
from jounce.analyses.explore.sweep import Sweep
from jounce.analyses.explore.tolerance import Indices, Spread
from jounce.arrays import Floats
from jounce.display import (
    Axis,
    Band,
    Bars,
    Chart,
    Curve,
    HeatMap,
    Mark,
    Plot,
)
from jounce.models.description import Description
from jounce.report import common
from jounce.report.names import metric_name, value_name
from jounce.sweep.axes import Axis as Varied

# The first points of a Sobol sequence are an even sample themselves, so a figure needs no more than these.
_MOST_SAMPLES, _MOST_DOTS = 2**14, 256
_MOST_BINS, _IN_A_BIN = 16, 32
_MOST_BARS = 10


def plots(sweep: Sweep, metric: str) -> list[Chart]:
    """Plot a metric's spread. Two varied quantities, without cases, get a map in place of the distribution."""
    designs, cases = sweep.designs, len(sweep.designs.conditions)
    count = cases * min(len(designs.plan), _MOST_SAMPLES)
    values = sweep.journal.read(0, count).metrics[list(sweep.kinds).index(metric)].reshape(-1, cases).T
    columns = dict(zip(designs.axes, designs.columns(np.arange(count)), strict=True))
    quantities = {axis: column.reshape(-1, cases).T for axis, column in columns.items() if axis.kind}
    spreads = [spread for spread in sweep.spreads if spread.metric == metric]
    y, labels = common.axis("", sweep.kinds[metric], values), designs.case_names or [""]
    model = sweep.study.setup.model
    title = metric_name(model, metric)
    is_flat = len(designs.axes) == 2 and all(axis.is_range or axis.std for axis in designs.axes)
    if is_flat and count >= 2 * _IN_A_BIN:
        shown: list[Chart] = [_map(model, title, quantities, values[0], y)]
    else:
        shown = [_distribution(title, values, labels, spreads, y)]
    if quantities:
        driver = max(quantities, key=lambda axis: _influence(quantities[axis], values))
        shown.append(_bands(title, scale(model, driver), quantities[driver], values, labels, y))
    if any(isinstance(spread.indices, Indices) for spread in sweep.spreads):
        shown.append(_bars(title, [value_name(model, axis.name) for axis in designs.varied], spreads, labels))
    return shown


def _distribution(metric: str, values: Floats, labels: list[str], spreads: Sequence[Spread], x: Axis) -> Plot:
    shares, curves = np.linspace(0, 1, 401), []
    for color, (label, row) in enumerate(zip(labels, values, strict=True)):
        if (is_known := np.isfinite(row)).any():
            curves.append(Curve(label, np.quantile(row[is_known], shares), shares, color=color))
    ends = tuple(float(spreads[0].percentiles[PERCENTS.index(percent)]) for percent in (5, 95))
    marks = (Mark("5 % and 95 %", "x", ends),) if len(spreads) == 1 and curves else ()
    return Plot(metric, x, Axis("Designs below", "%", 100), tuple(curves), marks)


def _binned(x: Floats, y: Floats) -> Floats:
    """Return rows of x and of y's 5th, 50th and 95th percentiles, in bins of x that are about equally full."""
    x, y = x[np.isfinite(y)], y[np.isfinite(y)]
    distinct, bins = np.unique(x, return_inverse=True)
    if len(distinct) > _MOST_BINS:
        bins = bins * min(_MOST_BINS, max(2, len(x) // _IN_A_BIN)) // len(distinct)
    insides = (bins == number for number in np.unique(bins))
    rows = [(np.median(x[inside]), *np.percentile(y[inside], [5, 50, 95])) for inside in insides]
    return np.array(rows).reshape(-1, 4).T


def _influence(xs: Floats, values: Floats) -> float:
    """Return how far the median moves along an axis. This needs no Sobol indices, which a study may lack."""
    medians = (_binned(x, y)[2] for x, y in zip(xs, values, strict=True))
    return sum(float(median.std()) for median in medians if len(median))


def _bands(metric: str, x: Axis, xs: Floats, values: Floats, labels: list[str], y: Axis) -> Plot:
    is_alone, bands = len(values) == 1, []
    curves = [Curve("", xs[0, :_MOST_DOTS], values[0, :_MOST_DOTS], "points", None)] if is_alone else []
    for color, label in enumerate(labels):
        along, low, median, high = _binned(xs[color], values[color])
        curves.append(Curve(label or "median", along, median, "solid" if len(along) > 1 else "points", color))
        bands.append(Band("" if color else "5 to 95 %", along, low, high, color))
    return Plot(metric, x, y, tuple(curves), bands=tuple(bands))


def _map(model: Description, title: str, varied: dict[Varied, Floats], values: Floats, z: Axis) -> HeatMap:
    """Map the metric's mean over equally likely cells, all of which a Sobol sample fills."""
    side = min(32, 2 ** int(math.log2(len(values) / 4) / 2))
    (across, x), (up, y) = ((scale(model, axis), column[0]) for axis, column in varied.items())
    column, row = (along.argsort().argsort() * side // len(along) for along in (x, y))
    cells, is_known = row * side + column, np.isfinite(values)
    sums, counts = (np.bincount(cells[is_known], w, side**2) for w in (values[is_known], None))
    means = np.where(counts > 0, sums / np.maximum(counts, 1), np.nan).reshape(side, side)
    middles = (np.arange(side) + 0.5) / side
    return HeatMap(title, across, up, z, np.quantile(x, middles), np.quantile(y, middles), means)


def _bars(metric: str, names: list[str], spreads: Sequence[Spread], labels: list[str]) -> Bars:
    """Chart the Sobol indices; with cases, the total index in each."""
    nothing = np.zeros(len(names))
    found = [s.indices if isinstance(s.indices, Indices) else Indices(nothing, nothing, 0.0) for s in spreads]
    series = [(label, indices.total_order) for label, indices in zip(labels, found, strict=True)]
    if len(series) == 1:
        series = [("total", found[0].total_order), ("first order", found[0].first_order)]
    order = np.argsort(-sum((values for _, values in series), nothing), kind="stable")[:_MOST_BARS]
    x = Axis("Sobol index" if len(spreads) == 1 else "Total Sobol index")
    return Bars(
        metric, x, tuple(names[i] for i in order), tuple((label, row[order]) for label, row in series)
    )
