"""This module converts figures and blocks of text into the messages that the page draws."""

from __future__ import annotations

import base64
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import ArrayLike

from jounce import display
from jounce.studio.downsampling import Span, band_outline, kept_samples
from jounce.studio.wire import output

_MOST_MARKS = 400
_MOST_CELLS = 400


def figure(source: display.Figure) -> output.Figure:
    plots = [panel(item) for item in source.plots]
    return output.Figure(title=source.title, subtitle=source.subtitle, columns=source.columns, plots=plots)


def panel(source: display.Chart, span: Span | None = None) -> output.Chart:
    match source:
        case display.Plot():
            return plot(source, span)
        case display.HeatMap():
            return _heat_map(source)
        case display.Bars():
            return _bars(source)


def plot(source: display.Plot, span: Span | None = None) -> output.Plot:
    """Thin a plot to a `span` of x, in its display unit. Curves that share their x keep the same samples."""
    families: dict[int, list[display.Curve]] = {}
    for curve in source.curves:
        families.setdefault(id(curve.x), []).append(curve)
    kept = {key: kept_samples(source, family, span) for key, family in families.items()}
    curves = [
        output.Curve(
            label=curve.label,
            x=list(families).index(id(curve.x)),
            y=_packed(np.asarray(curve.y)[kept[id(curve.x)]], source.y),
            style=curve.style,
            color=curve.color,
        )
        for curve in source.curves
    ]
    second, outlines = source.second_y, [band_outline(source, band, span) for band in source.bands]
    bands = [
        output.Band(
            label=band.label,
            x=_packed(x, source.x),
            low=_packed(low, source.y),
            high=_packed(high, source.y),
            color=band.color,
        )
        for band, (x, low, high) in zip(source.bands, outlines, strict=True)
    ]
    return output.Plot(
        title=source.title,
        x=_axis(source.x),
        y=_axis(source.y),
        xs=[_packed(np.asarray(family[0].x)[kept[key]], source.x) for key, family in families.items()],
        curves=curves,
        marks=[_mark(mark, source, span) for mark in source.marks],
        bands=bands,
        labels=[
            output.Label(
                text=at.text,
                x=at.x * source.x.factor,
                y=at.y * source.y.factor,
                angle=at.angle,
                color=at.color,
            )
            for at in source.labels
        ],
        second_y=output.SecondScale(axis=_axis(second), ratio=second.factor / source.y.factor)
        if second
        else None,
        thinned=any(len(kept[key]) < len(family[0].x) for key, family in families.items()),
    )


def blocks(source: Iterable[display.Block]) -> Iterator[output.Block]:
    for block in source:
        match block:
            case display.Title() | display.Heading():
                yield output.Prose(type="heading", text=block.text)
            case display.Text() if block.text.startswith("Accuracy:"):
                yield output.Prose(type="accuracy", text=block.text)
            case display.Text():
                yield output.Prose(type="item" if block.role == "item" else "text", text=block.text)
            case display.Equation():
                yield _equation(block)
            case display.Grid():
                yield _grid(block)
            case display.Beside():
                yield from blocks((*block.left, *block.right))
            case display.Figure():
                yield figure(block)


def _grid(source: display.Grid) -> output.Grid:
    names: dict[str, str] = {}

    def keyed(cell: str) -> str:
        """Return a cell's key. One key may go by several names, as with cases: the later ones stand as they are."""
        return key if (key := display.key_of(cell)) and names.setdefault(key, cell) == cell else cell

    header = list(map(keyed, source.header))
    rows = [[keyed(c) if isinstance(c, str) else _equation(c) for c in row] for row in source.rows]
    return output.Grid(header=header, rows=rows, numeric=list(source.numeric), names=names)


def _equation(source: display.Equation) -> output.Equation:
    return output.Equation(text=source.text, latex=source.latex)


def _mark(mark: display.Mark, source: display.Plot, span: Span | None) -> output.Mark:
    values = np.array(mark.values, float) * (source.x if mark.axis == "x" else source.y).factor
    values = values[np.isfinite(values)]
    if span and mark.axis == "x":
        values = values[(span[0] <= values) & (values <= span[1])]
    if len(values) > _MOST_MARKS:
        strips = np.floor((values - values.min()) / (np.ptp(values) or 1) * _MOST_MARKS)
        values = values[np.unique(strips, return_index=True)[1]]
    return output.Mark(label=mark.label, axis=mark.axis, values=values.tolist())


def _heat_map(source: display.HeatMap) -> output.HeatMap:
    columns, rows = (
        np.linspace(0, len(a) - 1, min(len(a), _MOST_CELLS)).round().astype(int)
        for a in (source.xs, source.ys)
    )
    return output.HeatMap(
        title=source.title,
        x=_axis(source.x),
        y=_axis(source.y),
        z=_axis(source.z),
        xs=_packed(source.xs[columns], source.x),
        ys=_packed(source.ys[rows], source.y),
        values=_packed(source.values[np.ix_(rows, columns)], source.z),
    )


def _bars(source: display.Bars) -> output.Bars:
    series = [
        output.Series(label=label, values=(np.asarray(values, float) * source.x.factor).tolist())
        for label, values in source.series
    ]
    return output.Bars(title=source.title, x=_axis(source.x), names=list(source.names), series=series)


def _axis(axis: display.Axis) -> output.Axis:
    return output.Axis(label=axis.label, unit=axis.unit, log=axis.log, downward=axis.downward)


def _packed(values: ArrayLike, axis: display.Axis) -> output.Packed:
    """Encode SI values in the axis's display unit."""
    return base64.b64encode((np.asarray(values, "<f8") * axis.factor).tobytes()).decode()
