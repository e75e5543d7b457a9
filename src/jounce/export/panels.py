"""These functions draw one plot, heat map or bar chart into its axes."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from jounce.arrays import Floats
from jounce.display import Axis, Band, Bars, Curve, HeatMap, Label, Mark, Plot
from jounce.export import theme
from jounce.export.scales import LARGEST, Scale
from jounce.export.thinning import thin_line, thin_points
from jounce.export.ticks import runs_backward, set_up_axis

# Past this many, marks are short ticks along the edge: lines would bury the data.
MOST_LINES = 24
# Past this many samples, a curve goes into an SVG file as an image.
MOST_VECTORS = 20_000
COLOR_BAR_GAP = 14
COLOR_BAR_WIDTH = 16
BAND_ALPHA = 0.22
LABEL_MARGIN = 0.14

_DASHES = {"dashed": (0, (4, 2)), "dotted": (0, (1, 1.6)), "points": "none"}
_SINGLED_OUT = {"markersize": 8, "markeredgewidth": 0.9, "markeredgecolor": theme.PAPER}
_MARK_COLORS = ("#55606e", "#9a7432", "#8a6bb0", "#3d8f96")
_MARK_DASHES = ((0, (6, 3)), (0, (1.5, 2)), (0, (7, 2, 1.5, 2)))


def _color(index: int | None) -> str:
    return theme.QUIET if index is None else theme.PALETTE[index % len(theme.PALETTE)]


def fill_style(color: int | None, alpha: float = 1.0) -> dict[str, Any]:
    """Return the style of a thick line, which stands for a band or a bar in a legend."""
    return {"color": _color(color), "alpha": alpha, "linewidth": 7, "solid_capstyle": "butt"}


def curve_style(curve: Curve) -> dict[str, Any]:
    has_points = curve.style in ("points", "line_and_points")
    style = {
        "color": _color(curve.color),
        "linestyle": _DASHES.get(curve.style, "solid"),
        "linewidth": 1.0 if curve.color is None else 1.2,
        "marker": "o" if has_points else "none",
        "markersize": 4.2,
        "markeredgewidth": 0,
    }
    return style | _SINGLED_OUT if _is_one_point(curve) else style


def _is_one_point(curve: Curve) -> bool:
    return curve.style == "points" and len(curve.x) == 1


def mark_style(mark: Mark, index: int) -> dict[str, Any]:
    return {
        "color": _MARK_COLORS[index % len(_MARK_COLORS)],
        "linestyle": "solid" if len(mark.values) > MOST_LINES else _MARK_DASHES[index % len(_MARK_DASHES)],
        "linewidth": 0.7,
    }


def x_scale(plot: Plot) -> Scale:
    has_points = any(curve_style(curve)["marker"] != "none" for curve in plot.curves)
    values = [*(curve.x for curve in plot.curves), *(band.x for band in plot.bands), *_marked(plot, "x")]
    turns_back = any((curve.x[1:] < curve.x[:-1]).any() for curve in plot.curves)
    margin = LABEL_MARGIN if plot.labels else 0.03 * (has_points or turns_back)
    return Scale.covering(plot.x, values, margin=margin)


def _marked(plot: Plot, axis: str) -> list[Floats]:
    return [np.asarray(mark.values) for mark in plot.marks if mark.axis == axis]


def draw_plot(axes: Axes, plot: Plot, resolution: int, *, x_label: bool) -> None:
    x = x_scale(plot)
    lanes = sum(len(values) > MOST_LINES for values in _marked(plot, "x"))
    heights = [*(curve.y for curve in plot.curves), *_marked(plot, "y")]
    heights += [edge for band in plot.bands for edge in (band.low, band.high)]
    y = Scale.covering(plot.y, heights, margin=0.08 + 0.03 * lanes)
    _frame(axes, "left", "bottom")
    set_up_axis(axes, "bottom", x, label=x_label)
    set_up_axis(axes, "left", y)
    axes.set_axisbelow(True)
    axes.grid(True, which="major", color=theme.RULE, linewidth=0.6, linestyle="solid")
    axes.grid(True, which="minor", color=theme.FAINT_RULE, linewidth=0.5, linestyle="solid")

    if plot.second_y is not None:
        second = replace(plot.second_y, log=plot.y.log)
        twin, scale = axes.twinx(), Scale.covering(second, [(y.low, y.high)], y.margin)
        _frame(twin, "right")
        set_up_axis(twin, "right", scale, backward=runs_backward(y))

    drawn = [_draw_curve(axes, curve, x, y, resolution) for curve in plot.curves]
    drawn += [_draw_band(axes, band, x, y, resolution) for band in plot.bands]
    lane = 0
    for index, mark in enumerate(plot.marks):
        _draw_mark(axes, mark, mark_style(mark, index), x if mark.axis == "x" else y, lane)
        lane += len(mark.values) > MOST_LINES
    for label in plot.labels:
        _draw_label(axes, label, x, y)
    if not any(drawn):
        _say_empty(axes)


def _draw_label(axes: Axes, label: Label, x: Scale, y: Scale) -> None:
    across, up = np.cos(label.angle), np.sin(label.angle)
    axes.annotate(
        label.text,
        (x.shown([label.x])[0], y.shown([label.y])[0]),
        (5 * across, 5 * up),
        textcoords="offset points",
        ha=("center", "left", "right")[round(across)],
        va=("center", "bottom", "top")[round(up)],
        color=theme.SOFT_INK if label.color is None else _color(label.color),
        fontsize=8,
        parse_math=False,
    )


def _draw_curve(axes: Axes, curve: Curve, x: Scale, y: Scale, resolution: int) -> bool:
    """Draw a curve, and return whether any of it could be shown."""
    xs, ys = x.shown(curve.x), y.shown(curve.y)
    style = curve_style(curve)
    if curve.style == "points":
        kept = thin_points(x.fraction(xs), y.fraction(ys), resolution // 2)
        style |= {"markersize": 2.2} if len(kept) >= 500 else {}
    else:
        kept = thin_line(x.fraction(xs), y.fraction(ys), resolution)
    xs, ys = xs[kept], ys[kept]

    present = np.isfinite(xs) & np.isfinite(ys)
    padded = np.pad(present, 1)
    alone = present & ~padded[:-2] & ~padded[2:]
    if style["marker"] == "none" and alone.any():
        # A line cannot show a sample that has a gap on either side.
        style |= {"marker": "o", "markersize": 3, "markevery": alone}
    if len(kept) > 2_000 and _strokes(y.fraction(ys)) > 40:
        style["linewidth"] = 0.7
    layer = 2.2 if _is_one_point(curve) else 2.0 if curve.color is None else 2.1
    axes.plot(xs, ys, **style, zorder=layer, rasterized=len(kept) > MOST_VECTORS, scalex=False, scaley=False)
    return bool(present.any())


def _draw_band(axes: Axes, band: Band, x: Scale, y: Scale, resolution: int) -> bool:
    xs, low, high = x.shown(band.x), y.shown(band.low), y.shown(band.high)
    kept = np.union1d(*(thin_line(x.fraction(xs), y.fraction(edge), resolution) for edge in (low, high)))
    color = _color(band.color)
    axes.fill_between(xs[kept], low[kept], high[kept], color=color, alpha=BAND_ALPHA, lw=0, zorder=1.85)
    return bool(np.isfinite(xs + low + high).any())


def _strokes(heights: Floats) -> float:
    """Count how many times over the curve climbs or falls the height of the plot."""
    return float(np.nansum(np.abs(np.diff(heights))))


def _draw_mark(axes: Axes, mark: Mark, style: dict[str, Any], scale: Scale, lane: int) -> None:
    values = scale.shown(mark.values)
    values = values[np.isfinite(values)]
    values = values[thin_points(scale.fraction(values), np.zeros(len(values)), theme.WIDTH)]
    span = (0.972 - 0.035 * lane, 1 - 0.035 * lane) if len(mark.values) > MOST_LINES else (0.0, 1.0)
    # One broken line draws much faster than thousands of whole ones.
    along, across = np.repeat(values, 3), np.tile([*span, np.nan], len(values))
    xy = (along, across) if mark.axis == "x" else (across, along)
    transform = axes.get_xaxis_transform() if mark.axis == "x" else axes.get_yaxis_transform()
    axes.plot(*xy, **style, transform=transform, zorder=1.9, scalex=False, scaley=False)


def draw_bars(axes: Axes, bars: Bars, *, room: float) -> None:
    """Draw a bar chart, whose names take `room` on the left."""
    x = Scale.covering(bars.x, [[0.0], *(values for _, values in bars.series)], margin=0.03)
    _frame(axes, "bottom")
    set_up_axis(axes, "bottom", x)
    axes.set_axisbelow(True)
    axes.grid(True, axis="x", color=theme.RULE, linewidth=0.6, linestyle="solid")
    rows, thickness = np.arange(len(bars.names)), 0.72 / max(len(bars.series), 1)
    axes.set(ylim=(max(len(rows), 1) - 0.5, -0.5))
    axes.set_yticks(rows, [theme.LABEL.fitted(name, room) for name in bars.names], **theme.LABEL.options)
    axes.tick_params(axis="y", length=0)
    for color, (_, values) in enumerate(bars.series):
        places = rows + thickness * (color - (len(bars.series) - 1) / 2)
        axes.barh(places, np.nan_to_num(x.shown(values)), thickness, color=_color(color), linewidth=0)
    axes.axvline(0, color=theme.FRAME, linewidth=0.6)


def draw_heat_map(axes: Axes, heat: HeatMap, *, x_label: bool) -> None:
    (columns, x_edges), (rows, y_edges) = _cells(heat.x, heat.xs), _cells(heat.y, heat.ys)
    x, y = Scale.covering(heat.x, [x_edges]), Scale.covering(heat.y, [y_edges])
    values = np.asarray(heat.values, dtype=float)[np.ix_(rows, columns)]
    z = Scale.covering(heat.z, [values])
    _frame(axes, "left", "bottom", "right", "top")
    set_up_axis(axes, "bottom", x, label=x_label)
    set_up_axis(axes, "left", y)
    for axis, scale, centers in ((axes.xaxis, x, heat.xs[columns]), (axes.yaxis, y, heat.ys[rows])):
        if len(centers) == 1:
            shown = scale.shown(centers)
            axis.set_ticks(shown, [f"{shown[0]:.4g}".replace("-", "−")])

    shades = z.fraction(z.shown(values))
    if np.isnan(shades).all():
        _say_empty(axes)
        return
    # Gaps let the hatching through, which no shade of the map resembles.
    hatching = Rectangle((0, 0), 1, 1, transform=axes.transAxes, hatch="////", linewidth=0, zorder=0)
    hatching.set(facecolor=theme.PAPER, edgecolor=theme.FRAME)
    axes.add_artist(hatching)
    _shade(axes, x.shown(x_edges), y.shown(y_edges), shades)

    box, (page_width, _) = axes.get_position(), theme.size_of(axes.figure)
    left, width = box.x1 + COLOR_BAR_GAP / page_width, COLOR_BAR_WIDTH / page_width
    bar = axes.figure.add_axes((left, box.y0, width, box.height))
    _frame(bar)
    bar.set(xlim=(0, 1), xticks=[])
    set_up_axis(bar, "right", z)
    start, end = sorted(z.straightened(np.array(z.limits)))
    steps = z.unstraightened(np.linspace(start, end, 257))
    _shade(bar, np.array([0.0, 1.0]), steps, np.linspace(0, 1, 256)[:, None])


def _cells(axis: Axis, centers: Floats) -> tuple[Any, Floats]:
    """Return the indices of the centers that the axis can show, ascending, and the edges of their cells."""
    values, order = np.unique(np.asarray(centers, dtype=float), return_index=True)
    usable = np.isfinite(values) & ((values > 0) | (not axis.log))
    values, order = values[usable], order[usable]
    if len(values) < 2:
        scale = Scale.covering(axis, [values])
        return order, np.array([scale.low, scale.high])
    straight = np.log(values) if axis.log else values
    middles = straight[:-1] / 2 + straight[1:] / 2
    with np.errstate(over="ignore"):
        ends = straight[[0, -1]] + (straight[[0, -1]] - middles[[0, -1]])
        edges = np.concatenate([ends[:1], middles, ends[1:]])
        edges = np.exp(np.maximum(edges, -744)) if axis.log else edges
    return order, np.clip(edges, -LARGEST, LARGEST)


def _shade(axes: Axes, x_edges: Floats, y_edges: Floats, shades: Floats) -> None:
    axes.grid(False)
    # As an image, because SVG viewers draw seams between separate cells.
    axes.pcolormesh(
        x_edges, y_edges, shades, cmap=theme.HEAT, vmin=0, vmax=1, shading="flat", rasterized=True
    )


def _frame(axes: Axes, *sides: str) -> None:
    axes.set_facecolor(theme.PAPER)
    axes.grid(False)
    for side, spine in axes.spines.items():
        spine.set(visible=side in sides, color=theme.FRAME, linewidth=0.6, zorder=1.8)


def _say_empty(axes: Axes) -> None:
    axes.text(0.5, 0.5, "No values to show", ha="center", transform=axes.transAxes, **theme.LABEL.options)
