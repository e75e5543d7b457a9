"""This module defines the keys of `payload`, `geometry` and `points`, and what the parts' sections share."""

from __future__ import annotations

import re
from typing import Annotated, Any, ClassVar, Self

import numpy as np
from pydantic import model_validator

from jounce import units
from jounce.arrays import Floats
from jounce.errors import refusal
from jounce.fields import Key, Quantity, Range, Section, as_mapping, each, quoted

# The equations multiply and divide these numbers, so none may be extreme.
SIGNED = Range(moderate=True)
AT_LEAST_ZERO = Range(0, moderate=True)
ABOVE_ZERO = Range(0, open=True, moderate=True)
Offset = Annotated[float, Quantity(units.DISTANCE, SIGNED)]
_RollCenter = Annotated[float, Quantity(units.LENGTH, Range(-2, 2))]
_Anti = Annotated[float, Quantity(units.FRACTION, Range(-2, 2))]
_MOST_POINTS = 16


class Point(Section):
    """A point is a place on the body, measured from the unladen center of mass."""

    x: Offset = Key(0.0, "How far ahead it is.")
    y: Offset = Key(0.0, "How far to the left it is.")


class Payload(Point):
    """A payload is a point mass, whose place is measured from the unladen center of mass."""

    mass: Annotated[float, Quantity(units.MASS, AT_LEAST_ZERO)] = Key(..., "The mass of this item.")


class Geometry(Section):
    """These heights above the road, and these shares, decide how accelerations transfer load."""

    cg_height: Annotated[float, Quantity(units.LENGTH, Range(0, 10))] = Key(
        ..., "Of the sprung mass's center, payload included."
    )
    hub_height: Annotated[float, Quantity(units.LENGTH, Range(0, 10))] = Key(
        0.0, "Of the unsprung masses. At 0 they transfer no load."
    )
    roll_center_front: _RollCenter = Key(0.0, "The front roll center's height.")
    roll_center_rear: _RollCenter = Key(0.0, "The rear roll center's height.")
    anti_dive: _Anti = Key(
        0.0, "In braking, the share of the sprung transfer that bypasses the front springs."
    )
    anti_squat: _Anti = Key(0.0, "In accelerating, the share that bypasses the rear springs.")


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


def ordered_points(travel: Floats, values: Floats, key: str) -> tuple[Floats, Floats]:
    """Return the lists of `travel` and of `key` in the order of the travel, which must not repeat."""
    if len(travel) != len(values) or len(travel) < 2:
        problem = f"`travel` has {len(travel)} values and `{key}` has {len(values)}"
        raise refusal(problem, "Give as many of each, and at least two", key)
    order = np.argsort(travel, kind="stable")
    travel, values = travel[order], values[order]
    if (repeated := travel[1:][np.diff(travel) == 0]).size:
        raise refusal(f"{units.show(repeated[0], units.LENGTH)} stands twice", "Keep one of them", "travel")
    return travel, values


class WithForms(Section):
    """Such a section is given in one of several `forms`. The first key of a form names it."""

    forms: ClassVar[tuple[tuple[str, ...], ...]] = ()
    optional: ClassVar[tuple[str, ...]] = ()

    @property
    def form(self) -> str:
        return self._stated()[0][0]

    def _stated(self) -> list[tuple[str, ...]]:
        names = self.attributes()
        values = {key: getattr(self, name) for key, name in names.items()}
        return [
            form for form in self.forms if any(values[k] is not None and values[k] is not False for k in form)
        ]

    @model_validator(mode="wrap")
    @classmethod
    def _not_a_number(cls, data: Any, handler: Any) -> Any:
        if isinstance(data, str | int | float) and "rate" in cls.attributes():
            key = "path" if "path" in cls.attributes() and re.search(r"\.[A-Za-z]+$", str(data)) else "rate"
            raise refusal(f"{quoted(data)} does not say which form it is", f"Write it as {{{key}: {data}}}")
        return handler(data)

    @model_validator(mode="after")
    def _in_one_form(self) -> Self:
        stated, names = self._stated(), self.attributes()
        given = [next(key for key in form if getattr(self, names[key]) is not None) for form in stated]
        if not stated:
            ways = (" and ".join(f"`{k}`" for k in form if k not in self.optional) for form in self.forms)
            raise refusal("it has no rate or curve", f"Give one of: {'; '.join(ways)}")
        if len(stated) > 1:
            raise refusal(f"both `{given[0]}` and `{given[1]}` are given", "Keep one of them", given[1])
        for key in stated[0]:
            if getattr(self, names[key]) is None and key not in self.optional:
                raise refusal(f"`{given[0]}` is given without `{key}`", "Add it")
        return self
