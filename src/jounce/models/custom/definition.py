"""This module defines the keys of a user's own model."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, PlainValidator

from jounce.errors import refusal
from jounce.fields import Key, Section, as_mapping, choose, one_of, quoted
from jounce.models.custom.tables import TypedTable
from jounce.models.shapes import AtPoint, BetweenPoints


def _formula(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float) or value == "":
        raise refusal(f"{quoted(value)} is not an expression", "Write a formula, or a number with its unit")
    return str(value)


Formula = Annotated[str, PlainValidator(_formula, json_schema_input_type=str | float)]


def with_units(value: object) -> object:
    """Read a list of names, and any name with `none` or nothing for its unit, as that of a plain number."""
    if isinstance(value, dict):
        return {name: "1" if unit in (None, "none") else unit for name, unit in value.items()}
    if not isinstance(value, list | tuple):
        return value
    if repeated := [name for name in value if value.count(name) > 1]:
        raise refusal(f"{quoted(repeated[0])} is listed twice", "Keep one of them")
    return {name if isinstance(name, str) else quoted(name): "1" for name in value}


Units = Annotated[
    dict[str, Formula], BeforeValidator(with_units, json_schema_input_type=dict[str, Formula] | list[str])
]


class Element(Section):
    kind: str = Key(..., "The kind of element.")
    name: str | None = Key(None, "Names its force's channel, NAME_force.")
    along: Formula = Key(..., "The deflection that it acts along, from the coordinates and inputs.")


class Spring(Element):
    kind: Literal["spring"] = Key(..., "A linear spring.")
    stiffness: Formula = Key(..., "The force per deflection.")


class Damper(Element):
    kind: Literal["damper"] = Key(..., "A viscous damper.")
    damping: Formula = Key(..., "The force per rate of deflection.")
    series_stiffness: Formula | None = Key(
        None, "A spring in series, whose stretch is the state NAME_stretch."
    )


class Inerter(Element):
    kind: Literal["inerter"] = Key(..., "An inerter, which resists its deflection's acceleration.")
    inertance: Formula = Key(..., "The force per acceleration.")


class Force(Element):
    kind: Literal["force"] = Key(..., "An applied force or torque.")
    value: Formula = Key(..., "The force, positive along the deflection.")


def _parted(text: str) -> list[str]:
    """Part a list that is typed as one text, as in a form. A comma in a call or in a number parts nothing."""
    text = text.strip().removeprefix("[").removesuffix("]")
    commas = (found.start() for found in re.finditer(r"(?<!\d),|,(?!\d)", text))
    cuts = [at for at in commas if text.count("(", 0, at) == text.count(")", 0, at)]
    return [text[first + 1 : last].strip() for first, last in pairwise([-1, *cuts, len(text)])]


def _directions(value: object) -> str | tuple[str, ...]:
    if isinstance(value, str) and len(parts := _parted(value)) > 1:
        value = parts
    if not isinstance(value, list | tuple):
        return _formula(value)
    if len(value) != 2:
        raise refusal(f"a plane has 2 directions, not {len(value)}", "Give one expression, or a list of two")
    return tuple(map(_formula, value))


Directions = Annotated[
    Any, PlainValidator(_directions, json_schema_input_type=str | float | list[str | float])
]


class Friction(Element):
    kind: Literal["friction"] = Key(..., "Coulomb friction, which can stick.")
    along: Directions = Key(..., "The deflection; or a list of two at right angles, for friction in a plane.")
    sliding: Formula = Key(..., "The force while it slides.")
    static: Formula | None = Key(None, "Default: the sliding force.")


class Contact(Element):
    kind: Literal["contact"] = Key(..., "A compliant contact.")
    stiffness: Formula = Key(..., "The force per penetration.")
    damping: Formula = Key("0", "The contact law's damping.")
    law: Annotated[str, one_of(("push_only", "kelvin_voigt", "hunt_crossley"), "contact law")] = Key(
        "push_only", "How the force follows from the penetration."
    )


class Impact(Element):
    kind: Literal["impact"] = Key(..., "A rigid stop.")
    restitution: Formula = Key(..., "The ratio of the speeds after and before.")


class Constraint(Element):
    kind: Literal["constraint"] = Key(..., "Keeps `along` at zero, pushing or pulling.")


_KINDS = {kind.__name__.lower(): kind for kind in Element.__subclasses__()}


def _element(value: object) -> Element:
    keys = as_mapping(value)
    kind = choose(keys.get("kind"), _KINDS, "`kind` of element")
    return _KINDS[kind].parse(keys | {"kind": kind})


AnyElement = Annotated[
    Element,
    PlainValidator(
        _element,
        json_schema_input_type=Spring | Damper | Inerter | Force | Friction | Contact | Impact | Constraint,
    ),
]


class Drawn(Section):
    """The Motion view draws this shape. A point is [x, y] in meters, or [x, y, lift], whose lift is amplified."""

    kind: Annotated[str, one_of((*get_args(AtPoint), *get_args(BetweenPoints)), "`kind` of shape")] = Key(
        ..., "What is drawn."
    )
    at: tuple[Formula, ...] | None = Key(None, "Where it stands.")
    start: tuple[Formula, ...] | None = Key(None, "Its first end.", alias="from")
    end: tuple[Formula, ...] | None = Key(None, "Its other end.", alias="to")
    size: Formula | None = Key(None, "Its width.")
    label: str = Key("", "The text beside it.")


class RoadInput(Section):
    """This input follows the study's `road`. Its distances are lengths, or expressions of parameters."""

    behind: Formula = Key("0", "How far it is behind the front wheel. A negative distance is ahead.")
    side: Annotated[Literal["left", "right"], one_of(("left", "right"), "side")] | None = Key(
        None, "Which of a road's two tracks it follows. Default: the left, or the middle of an OpenCRG road."
    )
    track: Formula | None = Key(None, "The distance between the two sides. Default: 1.55 m, or a car's own.")


class FirstOrder(Section):
    """A first-order state holds no energy. What it does to the mechanism is booked as work put in."""

    unit: Formula = Key("1", "Its unit. Default: none.")
    rate: Formula = Key(..., "Its rate of change.")


class Definition(Section):
    """A definition gives a system's energies and force elements. The rate of a coordinate `x` is `x_rate`."""

    extends: str | None = Key(None, "A catalog model to add to. All of its names may be used.")
    name: str = Key("model", "What results call the model.")
    units: Annotated[str, one_of(("none",), "choice of units")] | None = Key(
        None, "`none` takes a textbook's equations as they stand, with no check of dimensions."
    )
    coordinates: Units = Key({}, "Each coordinate's unit; or a list of names, which have none.")
    parameters: dict[str, Any] = Key({}, "Each parameter's default, whose unit gives its dimension.")
    states: dict[str, FirstOrder] = Key({}, "First-order states, such as a current or a lag.")
    inputs: Units = Key({}, "Each input's unit. The study gives their signals.")
    roads: dict[str, RoadInput] = Key({}, "Inputs that follow the study's `road`.")
    tables: dict[str, TypedTable] = Key({}, "Curves and surfaces, which expressions call by name.")
    define: dict[str, Formula] = Key({}, "Named expressions, in any order. Each is a channel too.")
    kinetic: Formula = Key("0", "The kinetic energy.")
    potential: Formula = Key("0", "The potential energy.")
    elements: tuple[AnyElement, ...] = Key((), "Springs, dampers, forces and contacts.")
    channels: dict[str, Formula] = Key({}, "Further results, as expressions.")
    comfort: dict[str, Formula] = Key({}, "A name for each vertical acceleration to be rated by ISO 2631-1.")
    shapes: tuple[Drawn, ...] = Key((), "How it is drawn. The physics ignores them.")
