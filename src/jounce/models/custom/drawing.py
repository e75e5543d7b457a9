"""The `shapes` of a model of one's own. They are checked here, and reach neither its equations nor its code."""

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
from jounce.models.shapes.plain import gauges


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
