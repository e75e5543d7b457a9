"""This module checks a user's `shapes`, which never reach the equations, or else draws gauges."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any, get_args

from jounce import units
from jounce.errors import faults_under, refusal, suggestion
from jounce.fields import Faults, each
from jounce.mechanics import expressions
from jounce.models.custom.definition import Drawn
from jounce.models.custom.scope import is_quantity
from jounce.models.shapes import AtPoint, Formula, Point, Schematic, Shape

_PER_ROW = 6


def schematic(
    drawn: Sequence[Drawn], coordinates: Mapping[str, units.Kind], names: Collection[str]
) -> Schematic:
    """Make the picture of a model of one's own. `names` are those that a formula may use."""
    with faults_under("shapes"):
        shapes = each(enumerate(drawn), lambda _, item: _shape(item, names)).values()
    return Schematic(tuple(shapes), tuple(coordinates)) if shapes else gauges(coordinates)


def _shape(drawn: Drawn, names: Collection[str]) -> Shape:
    wanted = ("at",) if drawn.kind in get_args(AtPoint) else ("from", "to")
    places = {"at": drawn.at, "from": drawn.start, "to": drawn.end}
    faults, points, size = Faults(), [], None
    for key, place in places.items():
        if (place is None) == (key in wanted):
            problem = f"`{key}` is missing" if place is None else f"a {drawn.kind} has no `{key}`"
            raise refusal(problem, f"Place a {drawn.kind} with `{'` and `'.join(wanted)}`")
        if place is not None:
            with faults.under(key):
                points.append(_point(place, names))
    if drawn.size is not None:
        with faults.under("size"):
            size = _length(drawn.size, names)
            if isinstance(size, float) and size <= 0:
                raise refusal(f"the size {drawn.size} is not positive", "Give a width, or leave it out")
    faults.check()
    kind: Any = drawn.kind
    return Shape(kind, points[0], points[1] if points[1:] else None, drawn.label, size)


def _point(place: Sequence[str], names: Collection[str]) -> Point:
    if len(place) not in (2, 3):
        raise refusal(f"a point has 2 or 3 entries, not {len(place)}", "Write [x, y] or [x, y, lift]")
    return Point(*(_length(text, names) for text in place))


def _length(text: str, names: Collection[str]) -> Formula:
    if is_quantity(text):
        return units.parse(text, units.DISTANCE)
    for name in sorted(expressions.parse(text).names()):
        if name not in names:
            raise refusal(f"a shape cannot use the name '{name[:60]}'", suggestion(name, names))
    return text


def gauges(coordinates: Mapping[str, units.Kind]) -> Schematic:
    """Draw a dial for each angle, and a block on a rail for any other coordinate."""

    shapes: list[Shape] = []
    for index, (name, kind) in enumerate(coordinates.items()):
        row, column = divmod(index, _PER_ROW)
        center = Point(2.2 * column, -3.2 * row)
        if kind.si == units.ANGLE.si:
            tip = center.moved(f"0.9*sin({name})", f"-0.9*cos({name})")
            shapes += [
                Shape("line", center, center.moved(up=-0.9)),
                Shape("link", center, tip),
                Shape("pivot", center, size=0.14),
                Shape("ball", tip, size=0.3, color=index),
            ]
        else:
            shapes += [
                Shape("line", center.moved(up=-1), center.moved(up=1)),
                Shape("line", center.moved(-0.6), center.moved(0.6)),
                Shape("mass", center.moved(up=f"{name}/_peak_{name}"), size=0.7, color=index),
            ]
        shapes.append(Shape("label", center.moved(up=-1.45), label=name))
    return Schematic(
        tuple(shapes),
        readouts=tuple(coordinates),
        note="Gauges, each block scaled to its own peak. Give the model shapes to have it drawn.",
    )
