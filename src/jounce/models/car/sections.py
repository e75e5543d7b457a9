"""The keys of `payload`, `aero` and `points` in a study file."""

from __future__ import annotations

import re
from typing import Annotated

from jounce import units
from jounce.errors import refusal
from jounce.fields import Key, Quantity, Range, Section, as_mapping, each, quoted

# The equations multiply and divide these numbers, so none may be extreme.
SIGNED = Range(moderate=True)
AT_LEAST_ZERO = Range(0, moderate=True)
ABOVE_ZERO = Range(0, open=True, moderate=True)
Offset = Annotated[float, Quantity(units.DISTANCE, SIGNED)]
_MOST_POINTS = 16


class Point(Section):
    """A place on the body, measured from the unladen center of mass."""

    x: Offset = Key(0.0, "How far ahead it is.")
    y: Offset = Key(0.0, "How far to the left it is.")


class Payload(Point):
    """A point mass, whose place is measured from the unladen center of mass."""

    mass: Annotated[float, Quantity(units.MASS, AT_LEAST_ZERO)] = Key(..., "The mass of this item.")


class Aero(Section):
    """A downforce of ½·air_density·downforce_area·speed². A negative area gives lift."""

    downforce_area: Annotated[float, Quantity(units.AREA, SIGNED)] = Key(
        ..., "The coefficient times its area."
    )
    front_share: Annotated[float, Quantity(units.FRACTION, Range(0, 1))] = Key(
        0.5, "The share on the front axle."
    )
    air_density: Annotated[float, Quantity(units.DENSITY, ABOVE_ZERO)] = Key(
        1.225, "The default is that at sea level."
    )


def parse_payload(value: object) -> tuple[Payload, ...]:
    if not isinstance(value, list | tuple):
        raise refusal(f"{quoted(value)} is not a list", "Write it as [{mass: 80 kg, x: 0.3 m}]")
    return tuple(each(enumerate(value), lambda _, item: Payload.parse(item)).values())


def parse_points(value: object) -> dict[str, Point]:
    if len(given := as_mapping(value)) > _MOST_POINTS:
        raise refusal(f"{len(given)} points are past the limit of {_MOST_POINTS}", "Keep fewer")
    return each(given.items(), _point)


def _point(name: str, item: object) -> Point:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,39}", str(name)):
        remedy = "Use letters from A to Z, digits and underscores, such as rear_seat"
        raise refusal("this cannot be part of a channel's name", remedy)
    return Point.parse(item)
