"""The keys of `hardware`, `payload`, `aero` and `points` in a study file."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from jounce import units
from jounce.errors import refusal
from jounce.fields import (
    Faults,
    Flag,
    Origin,
    Quantities,
    Quantity,
    Range,
    Section,
    as_mapping,
    one_of,
    quoted,
)

_ANY, _NOT_NEGATIVE, _POSITIVE = (
    Range(moderate=True),
    Range(0, moderate=True),
    Range(0, open=True, moderate=True),
)
RATE = Quantity(units.DAMPING, _NOT_NEGATIVE)
Rate = Annotated[float, RATE]
Offset = Annotated[float, Quantity(units.DISTANCE, _ANY)]
_MOST_POINTS = 16


class Part(Section):
    """A part that is given in one of several `forms`. The first key of a form names it."""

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
        if isinstance(data, str | int | float):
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


class Spring(Part):
    """One corner's spring, at its own shaft."""

    forms = (("rate",), ("ride_frequency",), ("travel", "force"))
    rate: Annotated[float, Quantity(units.STIFFNESS, _POSITIVE)] | None = None
    ride_frequency: Annotated[float, Quantity(units.FREQUENCY, _POSITIVE)] | None = Field(
        default=None, description="Unladen, with the tire in series."
    )
    travel: Annotated[Any, Quantities(units.LENGTH, _ANY)] | None = Field(
        default=None, description="From the unladen position, positive in extension."
    )
    force: Annotated[Any, Quantities(units.FORCE, _ANY)] | None = Field(
        default=None, description="From the unladen force, positive in tension."
    )


class _Slopes(Quantity):
    """Marks a field as one rate, or two."""

    def parse(self, value: object, context: Mapping[str, Any] | None = None) -> Any:
        if not isinstance(value, list | tuple):
            return RATE.parse(value)
        if len(value) != 2:
            problem = f"{quoted(value)} has {len(value)} values"
            raise refusal(problem, "Give one slope, or two: below and above the knee")
        return tuple(Quantities(RATE.kind, RATE.allowed).parse(value).tolist())

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        one = super().__get_pydantic_json_schema__(schema, handler)
        return {"anyOf": [one, {"type": "array", "items": one, "minItems": 2, "maxItems": 2}]}


Slopes = Annotated[float | tuple[float, ...], _Slopes(RATE.kind, RATE.allowed)]


class Skyhook(Section):
    """The rate is gain × body velocity / travel rate, held between min and max."""

    min: Rate
    max: Rate
    gain: Rate


class Damper(Part):
    """One corner's damper, at its own shaft."""

    forms = (
        ("rate",),
        ("damping_ratio",),
        ("bump", "rebound", "knee"),
        ("velocity", "force", "measured", "origin"),
        ("path", "sheet", "columns", "units", "positive"),
        ("skyhook",),
    )
    optional = ("knee", "measured", "origin", "sheet", "columns", "units", "positive")
    rate: Rate | None = None
    damping_ratio: Annotated[float, Quantity(units.NUMBER, _NOT_NEGATIVE)] | None = Field(
        default=None, description="Of 2·√(wheel rate × the corner's unladen sprung mass)."
    )
    bump: Slopes | None = Field(default=None, description="One slope, or those below and above the knee.")
    rebound: Slopes | None = None
    knee: Annotated[float, Quantity(units.SHAFT_VELOCITY, _POSITIVE)] | None = None
    velocity: Annotated[Any, Quantities(units.SHAFT_VELOCITY, _ANY)] | None = Field(
        default=None, description="Positive in extension, as is the force."
    )
    force: Annotated[Any, Quantities(units.FORCE, _ANY)] | None = None
    measured: Flag = Field(
        default=False,
        description="Extend the lists along their trend, and warn of a run beyond them, as for a file.",
    )
    origin: Origin | None = None
    path: str | None = None
    sheet: Any = Field(
        default=None, description="A workbook's sheet, by name or number; or a MATLAB variable."
    )
    columns: Any = Field(default=None, description="[velocity, force], by name or by number from 1.")
    column_units: Any = Field(default=None, alias="units", description="Where the file does not say.")
    positive: Annotated[str, one_of(("bump", "rebound"), "direction")] | None = Field(
        default=None, description="The direction that is positive in the file."
    )
    skyhook: Skyhook | None = None
    equivalent_speed: Annotated[float, Quantity(units.SHAFT_VELOCITY, _POSITIVE)] | None = Field(
        default=None, description="The peak shaft speed at which a linear rate stands for a knee or a table."
    )
    scale: Annotated[float, Quantity(units.NUMBER, _NOT_NEGATIVE)] = 1.0


class Stop(Section):
    """At the wheel. The gap is that of the unladen car."""

    gap: Annotated[float, Quantity(units.LENGTH, _NOT_NEGATIVE)]
    stiffness: Annotated[float, Quantity(units.STIFFNESS, _NOT_NEGATIVE)]


class CornerHardware(Section):
    """One corner's parts, as they are bought and measured."""

    motion_ratio: Annotated[float, Quantity(units.NUMBER, Range(0.01, 100))] = Field(
        default=1.0, description="Shaft travel per wheel travel."
    )
    spring: Spring | None = None
    damper: Damper | None = None
    bump_stop: Stop | None = None
    rebound_stop: Stop | None = None
    friction: Annotated[float, Quantity(units.FORCE, _NOT_NEGATIVE)] | None = Field(
        default=None, description="The seal's Coulomb force, at the shaft."
    )


class AxleHardware(Section):
    front: CornerHardware | None = None
    rear: CornerHardware | None = None


class Point(Section):
    """Forward and left of the unladen center of mass."""

    x: Offset = 0.0
    y: Offset = 0.0


class Payload(Point):
    """A point mass, forward and left of the unladen center of mass."""

    mass: Annotated[float, Quantity(units.MASS, _NOT_NEGATIVE)]


class Aero(Section):
    """A downforce of ½·air_density·downforce_area·speed². A negative area gives lift."""

    downforce_area: Annotated[float, Quantity(units.AREA, _ANY)]
    front_share: Annotated[float, Quantity(units.FRACTION, Range(0, 1))] = 0.5
    air_density: Annotated[float, Quantity(units.DENSITY, _POSITIVE)] = 1.225


def parse_hardware(value: object, by_axle: bool) -> CornerHardware | AxleHardware:
    wanted, other = (AxleHardware, CornerHardware) if by_axle else (CornerHardware, AxleHardware)
    if misplaced := next((key for key in as_mapping(value) if key in other.attributes()), None):
        if by_axle:
            remedy = "Put it under `hardware.front` or `hardware.rear`"
            raise refusal("this car has two axles, each with its own parts", remedy, misplaced)
        raise refusal("this car is a single corner", "Put its parts directly under `hardware`", misplaced)
    return wanted.parse(value)


def parse_payload(value: object) -> tuple[Payload, ...]:
    if not isinstance(value, list | tuple):
        raise refusal(f"{quoted(value)} is not a list", "Write it as [{mass: 80 kg, x: 0.3 m}]")
    faults, items = Faults(), []
    for index, item in enumerate(value):
        with faults.under(index):
            items.append(Payload.parse(item))
    faults.check()
    return tuple(items)


def parse_points(value: object) -> dict[str, Point]:
    faults, points = Faults(), {}
    if len(given := as_mapping(value)) > _MOST_POINTS:
        raise refusal(f"{len(given)} points are past the limit of {_MOST_POINTS}", "Keep fewer")
    for name, item in given.items():
        with faults.under(name):
            if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,39}", str(name)):
                remedy = "Use letters from A to Z, digits and underscores, such as rear_seat"
                raise refusal("this cannot be part of a channel's name", remedy)
            points[name] = Point.parse(item)
    faults.check()
    return points
