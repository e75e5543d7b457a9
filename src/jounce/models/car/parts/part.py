"""A car's part declares its keys, its numbers, its force element, its symbols and its card in the Studio."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple

import numpy as np

from jounce import mechanics, units
from jounce.arrays import Floats
from jounce.engine.curve import Curve
from jounce.errors import Address
from jounce.fields import Range, Section, as_label
from jounce.models.car.additions import Additions
from jounce.models.car.chassis import Axle
from jounce.models.car.damper_curve import DamperCurve
from jounce.models.variables import Values

# Writes a number in SI as a user would type it, with a unit.
Writer = Callable[[float, units.Kind], str]
# The labels of the forms that several parts have.
RATE, TABLE = "Rate", "Table"


class Entry(NamedTuple):
    """An entry is a field of a part's card in the Studio. `keys` lead to its value; a table has `columns`.

    One with a `hint` may be left empty.
    """

    label: str
    keys: Address = ()
    hint: str = ""
    columns: tuple[str, ...] = ()


class Plausible(NamedTuple):
    """Outside this range, in SI, the number `name` at `key` was probably typed without its unit."""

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
        self.added.add(self.axle.name(base), section, (*self.address, *keys), self.axle.label(base))
        return self.axle.name(base)

    def found(self, base: str, key: str, value: float, allowed: Range | None = None) -> str:
        """Do as `number` does, for a key whose value or range follows from a file."""
        name, numbers = self.number(base, key), self.added.equipment_parameters
        numbers[-1] = replace(numbers[-1], default=value, allowed=allowed or numbers[-1].allowed)
        return name

    def replace(self, parameter: str, value: Callable[[Values], Any]) -> None:
        """Make one of the axle's parameters follow from the part."""
        self.added.replaced[self.axle.name(parameter)] = (self.address, value)

    def leverage(self, values: Values) -> Any:
        """Return the factor from a rate at one shaft to the model's rate at the wheel."""
        return self.axle.lumps * np.square(values[self.axle.name("motion_ratio")])


@dataclass(frozen=True)
class CornerSymbols:
    """An element is built from these expressions at one wheel.

    `symbol` gives one of the axle's numbers, and `name` names an element. `axle_travel` is the mean of both sides'.
    `ratio` is the motion ratio, which changes with the travel if it `is_levered`, and `shaft` the travel through it.
    `lumps` counts the real wheels that this one stands for.
    """

    symbol: Callable[[str], mechanics.Expr]
    name: Callable[[str], str]
    travel: mechanics.Expr
    travel_rate: mechanics.Expr
    axle_travel: mechanics.Expr
    body_velocity: mechanics.Expr
    ratio: mechanics.Expr
    shaft: mechanics.Expr
    is_levered: bool
    lumps: int


class Part(ABC):
    """A part acts between the body and a wheel. The defaults here suit one that is a few plain numbers."""

    key: str  # under `hardware`
    label: str
    description: str  # of the key, for the schema
    schema: Any  # what the key takes: a Section, or a single quantity
    # A part that takes the place of a parameter is in every car, and linear unless it is given.
    replaces = ""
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
    def elements(self, law: str, at: CornerSymbols) -> Iterator[mechanics.Element]:
        """Yield its force elements at one wheel."""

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
        return [Entry(as_label(key), (key,)) for key in self.schema.attributes()]
