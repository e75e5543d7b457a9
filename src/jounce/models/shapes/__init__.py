"""A model is drawn as shapes whose points are formulas of its channels and parameters.

Formulas are in SI and give meters; x is to the right and y is up. They are worked out from a finished run's
samples, so they have no part in its equations. Beside each channel `c` stand `_peak_c` (its largest size, or
1 if it never leaves zero) and `_least_c`, both over every run that is shown.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from jounce.units import Kind as Quantity

Formula = str | float
AtPoint = Literal["mass", "ball", "circle", "pivot", "trail", "label"]
BetweenPoints = Literal["spring", "damper", "tire", "link", "line", "arrow", "body", "ground"]
# The last three are for the catalog's models alone.
Kind = AtPoint | BetweenPoints | Literal["pin", "plate", "stop"]
Tone = Literal["caution", "alarm"]


class Point(NamedTuple):
    """A point is drawn at the height y + scale × lift, with one scale for every point."""

    x: Formula
    y: Formula
    lift: Formula = 0.0

    def moved(self, right: Formula = 0.0, up: Formula = 0.0) -> Point:
        return Point(f"({self.x}) + ({right})", f"({self.y}) + ({up})", self.lift)


@dataclass(frozen=True)
class Shape:
    """A shape with no `size` takes one that suits the picture. `color` counts as a plot's curves do.

    A plate's outline passes through `via`. A stop or ground is marked while `lit` is 1.
    """

    kind: Kind
    start: Point
    end: Point | None = None
    label: str = ""
    size: Formula | None = None
    color: int | None = None
    via: tuple[Point, ...] = ()
    lit: Formula = 0.0


class Mount(NamedTuple):
    """A body that is added to a model stands at this point, on the part that one coordinate moves.

    In the point's formulas, each of the angles `levers` stands in braces for the body's lever arm in it. `size` is
    the picture's scale there, and `sign` is −1 if the coordinate counts downward. A bracket from the point
    `held_at` carries it, if that is elsewhere.
    """

    point: Point = Point(0, 0)
    size: Formula = 1.0
    levers: tuple[str, ...] = ()
    sign: int = 1
    held_at: Point | None = None


class Trace(NamedTuple):
    channel: str
    color: int
    dashed: bool = False


class Flag(NamedTuple):
    """A flag says that its subject is in this state while `when` is 1."""

    subject: str
    state: str
    when: Formula
    tone: Tone


class Corner(NamedTuple):
    """A corner is x ahead and y to the left. It has displacements, and two states that are 0 or 1.

    The tread is the tire's lowest point.
    """

    x: Formula
    y: Formula
    body: Formula
    wheel: Formula
    tread: Formula
    road: Formula
    flying: Formula
    stopped: Formula
    label: str
    color: int


@dataclass(frozen=True)
class Car:
    """A car's corners are the front left, front right, rear left and rear right."""

    corners: tuple[Corner, ...]
    note: str
    rolls: bool = False


@dataclass(frozen=True)
class Solid:
    """A solid is a box with these half sides, turned by a wxyz quaternion in a world whose z is up."""

    half_sides: tuple[Formula, ...]
    attitude: tuple[Formula, ...]
    momentum: tuple[Formula, ...]
    note: str


@dataclass(frozen=True)
class Schematic:
    """A schematic is a model's moving picture. `traces` are plotted in step with it, or else the first panel.

    `heights` are the channels that rise with the road, and so are drawn from its mean height where it is hilly.
    `places` are further names for formulas, each a function of the parameters. The coordinates that are `gauged`
    have no shapes, and get a gauge beside the picture.
    """

    shapes: tuple[Shape, ...]
    readouts: tuple[str, ...]
    traces: tuple[Trace, ...] = ()
    flags: tuple[Flag, ...] = ()
    note: str = ""
    spatial: Car | Solid | None = None
    heights: tuple[str, ...] = ()
    mounts: Mapping[str, Mount] = field(default_factory=dict)
    places: Mapping[str, Callable[[Mapping[str, Any]], float]] = field(default_factory=dict)
    gauged: Mapping[str, Quantity] = field(default_factory=dict)
