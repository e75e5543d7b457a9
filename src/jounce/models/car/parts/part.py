"""What a part of a car declares: its keys, its numbers, its force element, its symbols and its form."""

from __future__ import annotations

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

import numpy as np
from pydantic import model_validator

from jounce import units
from jounce.arrays import Floats
from jounce.engine.curve import Curve
from jounce.errors import Address, refusal
from jounce.fields import Section, quoted
from jounce.models.car.additions import Additions
from jounce.models.car.chassis import Axle
from jounce.models.car.damper_curve import DamperCurve
from jounce.models.variables import Values

if TYPE_CHECKING:
    from jounce.mechanics.elements import Element
    from jounce.mechanics.system import Expr

# Writes a number in SI as a user would type it, with a unit.
Writer = Callable[[float, units.Kind], str]
# The labels of the forms that several parts have.
RATE, TABLE = "Rate", "Table"


class Entry(NamedTuple):
    """An entry is a field of a part's card in the Studio. `keys` lead to its value; a table has `columns`."""

    label: str
    keys: Address = ()
    hint: str = ""
    columns: tuple[str, ...] = ()


class Plausible(NamedTuple):
    """Outside this range, in SI, the number `name` at `key` was likelier typed without its unit."""

    name: str
    key: str
    kind: units.Kind
    least: float = 0.0
    most: float = math.inf


@dataclass(frozen=True)
class Installer:
    """An installer adds one key of an axle's `hardware` to the car. `read` gives a damper's table or file."""

    axle: Axle
    hardware: Section
    key: str
    added: Additions
    read: Callable[[Any], DamperCurve]

    @property
    def address(self) -> Address:
        return (*self.axle.address, self.key)

    def number(self, base: str, *keys: str | int) -> str:
        """Make the value that `keys` lead to a parameter of the equations, and return its name on this axle."""
        section = self.hardware
        for key in [key for key in (self.key, *keys) if isinstance(key, str)][:-1]:
            section = getattr(section, key)
        self.added.add(self.axle.name(base), self.axle.label(base), section, (*self.address, *keys))
        return self.axle.name(base)

    def replace(self, parameter: str, value: Callable[[Values], Any]) -> None:
        """Make one of the axle's parameters follow from the part."""
        self.added.replaced[self.axle.name(parameter)] = (self.address, value)

    def leverage(self, values: Values) -> Any:
        """Return the factor from a rate at one shaft to the model's rate at the wheel."""
        return self.axle.lumps * np.square(values[self.axle.name("motion_ratio")])


@dataclass(frozen=True)
class CornerSymbols:
    """An element is built from these expressions at one wheel.

    `symbol` gives one of the axle's numbers, and `name` names an element. `ratio` is the motion ratio, and `lumps`
    counts the real wheels that this one stands for.
    """

    symbol: Callable[[str], Expr]
    name: Callable[[str], str]
    travel: Expr
    body_velocity: Expr
    ratio: Expr
    lumps: int


class Part(ABC):
    """A part acts between the body and a wheel. The defaults here suit one that is a few plain numbers."""

    key: str  # under `hardware`
    label: str
    description: str  # of the key, for the schema
    schema: Any  # what the key takes: a Section, or a single quantity
    replaces = (
        ""  # A part that takes the place of a parameter is in every car, and linear unless it is given.
    )
    linear_forms: tuple[str, ...] = ()  # the labels of the forms that give nothing but that parameter
    is_on_shaft = True  # whether the motion ratio applies
    letters: ClassVar[Mapping[str, str]] = {}  # for the words in its numbers' names, in a derivation
    plausible: tuple[Plausible, ...] = ()

    def install(self, given: Any, into: Installer) -> str:
        """Add its numbers, and name its force law. By default the key `gap` of `stop` becomes `stop_gap`."""
        for entry in self.entries("", {}):
            into.number("_".join(map(str, (self.key, *entry.keys))), *entry.keys)
        return "plain"

    @abstractmethod
    def element(self, law: str, at: CornerSymbols) -> Element:
        """Return its force element at one wheel. Import the element's class here, since that imports SymPy."""

    def kinks(self, axle: Axle, values: Values, curves: Mapping[str, Curve]) -> Iterable[float]:
        """Return the wheel travels at which `static_force` bends."""
        return ()

    def static_force(self, axle: Axle, values: Values, curves: Mapping[str, Curve], travel: Floats) -> Any:
        """Return its force at one real wheel that is held at these travels, for the setup sheet."""
        return 0.0

    @abstractmethod
    def starters(self, rates: Mapping[str, float], write: Writer) -> dict[str, Any]:
        """Return what the Studio fills in, by the label of each form. `rates` are those of the setup sheet."""

    def form_of(self, typed: Mapping[str, Any]) -> str:
        """Return the label of the form that is typed, which is empty for a part with only one."""
        return ""

    def entries(self, form: str, typed: Mapping[str, Any]) -> Iterable[Entry]:
        """Return the fields of its card in the Studio."""
        return [Entry(key.replace("_", " ").capitalize(), (key,)) for key in self.schema.attributes()]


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
