"""These types hold tables, figures and text as plain data, for any renderer to draw.

Values are SI. A unit here is the one to show them in, with the factor that converts to it.
Every string is plain text, never markup, except the typeset forms of an `Equation`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, count
from typing import Any, Literal, Protocol

from numpy.typing import NDArray

Style = Literal["solid", "dashed", "dotted", "points", "line_and_points"]


class Named(str):
    """This is a name for people, such as "Peak heave". In a grid, a renderer keeps its `key` at hand."""

    key: str

    def __new__(cls, name: str, key: str = "") -> Named:
        named = super().__new__(cls, name)
        named.key = key
        return named


def key_of(cell: object) -> str:
    """Return the key that goes with a cell of a grid, if it has one and it adds something."""
    return cell.key if isinstance(cell, Named) and cell.key != cell else ""


@dataclass(frozen=True)
class Column:
    """A column of a data table holds floats in the SI `unit`, or text, which has no unit."""

    name: str
    unit: str | None
    values: NDArray[Any]


@dataclass(frozen=True)
class Axis:
    label: str
    unit: str = ""
    factor: float = 1.0
    log: bool = False
    downward: bool = False


@dataclass(frozen=True)
class Curve:
    """Curves with the same `color`, an index into the palette, are drawn alike; None is a quiet gray."""

    label: str
    x: NDArray[Any]
    y: NDArray[Any]
    style: Style = "solid"
    color: int | None = 0


@dataclass(frozen=True)
class Mark:
    """A mark draws labeled lines across a plot, at `values` of one axis: events, or a level to compare with."""

    label: str
    axis: Literal["x", "y"]
    values: tuple[float, ...]


@dataclass(frozen=True)
class Band:
    """A band is a translucent fill between `low` and `high`, behind the curves."""

    label: str
    x: NDArray[Any]
    low: NDArray[Any]
    high: NDArray[Any]
    color: int | None = 0


@dataclass(frozen=True)
class Label:
    """A label stands beside a point of a plot, in the direction `angle`, counted in radians from the x axis."""

    text: str
    x: float
    y: float
    angle: float
    color: int | None = None


@dataclass(frozen=True)
class Plot:
    """A plot draws curves on one pair of axes. `second_y` is another scale for them, on the right."""

    title: str
    x: Axis
    y: Axis
    curves: tuple[Curve, ...]
    marks: tuple[Mark, ...] = ()
    second_y: Axis | None = None
    bands: tuple[Band, ...] = ()
    labels: tuple[Label, ...] = ()


@dataclass(frozen=True)
class Bars:
    """A bar chart has a row for each of `names`, from the top, and a color for each named series."""

    title: str
    x: Axis
    names: tuple[str, ...]
    series: tuple[tuple[str, NDArray[Any]], ...]


@dataclass(frozen=True)
class HeatMap:
    """A heat map colors `values[j, i]` at `xs[i]` and `ys[j]`, and leaves a gap for NaN."""

    title: str
    x: Axis
    y: Axis
    z: Axis
    xs: NDArray[Any]
    ys: NDArray[Any]
    values: NDArray[Any]


Chart = Plot | HeatMap | Bars


@dataclass(frozen=True)
class Figure:
    """A figure lays plots out row by row. In a report, `height` scales the height of their frames."""

    title: str
    plots: tuple[Chart, ...]
    subtitle: str = ""
    columns: int = 2
    height: float = 1.0


@dataclass(frozen=True)
class Title:
    """A title is the first block of a report."""

    text: str
    subtitle: str = ""


@dataclass(frozen=True)
class Heading:
    text: str
    minor: bool = False


@dataclass(frozen=True)
class Text:
    """A text is one paragraph. Its `role` matters only in a report: a note is small, and code keeps its spaces."""

    text: str
    role: Literal["prose", "note", "item", "warning", "code"] = "prose"


@dataclass(frozen=True)
class Equation:
    """An equation holds one piece of mathematics as plain text, and for two typesetters."""

    text: str
    latex: str
    typst: str


@dataclass(frozen=True)
class Grid:
    """A grid is a table to read. `header` may be empty; `numeric` lists the columns to align on the right."""

    header: tuple[str, ...]
    rows: tuple[tuple[str | Equation, ...], ...]
    numeric: tuple[int, ...] = ()

    @classmethod
    def of(
        cls,
        header: Sequence[str | None],
        rows: Iterable[Iterable[str | Equation]],
        numeric: Iterable[int] = (),
    ) -> Grid:
        """Make a grid, without the columns that are headed None."""
        kept, right = [head is not None for head in header], set(numeric)
        heads: tuple[Any, ...] = tuple(compress(header, kept))
        aligned = (new for new, old in enumerate(compress(count(), kept)) if old in right)
        return cls(heads, tuple(tuple(compress(row, kept)) for row in rows), tuple(aligned))


@dataclass(frozen=True)
class Beside:
    """This block sets two columns, without figures, side by side. A terminal shows one after the other."""

    left: tuple[Block, ...]
    right: tuple[Block, ...]


Block = Title | Heading | Text | Grid | Equation | Figure | Beside


class View(Protocol):
    """A view gives everything that can be shown of one finished result."""

    def table(self) -> tuple[Column, ...]:
        """Return the data, as a CSV file holds it."""

    def summary(self) -> dict[str, Any]:
        """Return the object that `--json` prints."""

    def figure(self) -> Figure: ...

    def brief(self) -> list[Block]:
        """Return what the terminal shows."""

    def report(self) -> list[Block]:
        """Return what a PDF file holds."""
