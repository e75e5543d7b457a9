"""These messages carry the figures and text of `jounce.display` to the page, in their display units."""

from __future__ import annotations

from typing import Literal

from jounce.display import Style
from jounce.studio.wire.base import Message

# Little-endian doubles, in base64.
Packed = str


class Axis(Message):
    label: str
    unit: str
    log: bool
    downward: bool


class Curve(Message):
    """A curve's `x` is an index into its plot's `xs`."""

    label: str
    x: int
    y: Packed
    style: Style
    color: int | None


class Mark(Message):
    label: str
    axis: Literal["x", "y"]
    values: list[float]


class Label(Message):
    text: str
    x: float
    y: float
    angle: float
    color: int | None


class Band(Message):
    label: str
    x: Packed
    low: Packed
    high: Packed
    color: int | None


class SecondScale(Message):
    axis: Axis
    ratio: float


class Plot(Message):
    """A `thinned` plot keeps every peak, and has more samples to give for a narrower span."""

    type: Literal["plot"] = "plot"
    title: str
    x: Axis
    y: Axis
    xs: list[Packed]
    curves: list[Curve]
    marks: list[Mark]
    bands: list[Band]
    labels: list[Label]
    second_y: SecondScale | None
    thinned: bool


class HeatMap(Message):
    """A heat map's `values` run along x first."""

    type: Literal["heat_map"] = "heat_map"
    title: str
    x: Axis
    y: Axis
    z: Axis
    xs: Packed
    ys: Packed
    values: Packed


class Series(Message):
    label: str
    values: list[float | None]


class Bars(Message):
    type: Literal["bars"] = "bars"
    title: str
    x: Axis
    names: list[str]
    series: list[Series]


Chart = Plot | HeatMap | Bars


class Figure(Message):
    type: Literal["figure"] = "figure"
    title: str
    subtitle: str
    columns: int
    plots: list[Chart]


class Prose(Message):
    type: Literal["heading", "text", "item", "accuracy"]
    text: str


class Equation(Message):
    type: Literal["equation"] = "equation"
    text: str
    latex: str


class Grid(Message):
    """A grid is a table to read. A cell that is among the keys of `names` is shown by its name."""

    type: Literal["grid"] = "grid"
    header: list[str]
    rows: list[list[str | Equation]]
    numeric: list[int]
    names: dict[str, str]


Block = Prose | Equation | Grid | Figure
