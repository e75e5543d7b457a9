"""`Additions` gathers what a study's hardware and loads add to a car's description."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from jounce import units
from jounce.engine.curve import Curve
from jounce.engine.table import Table
from jounce.errors import Address, ResultWarning
from jounce.fields import Section, as_label
from jounce.models.car.damper_curve import DamperCurve, Equivalent
from jounce.models.car.damper_family import Family
from jounce.models.variables import EquipmentParameter, Rule, State, Surrogate, Values, Watch


@dataclass
class Additions:
    """A study's hardware and loads add these numbers, tables and checks to a car.

    `replaced` gives, for a parameter, the part that takes its place and what its value then is. `damper_curves`,
    `families`, `equivalents` and `warnings` are by axle.
    """

    equipment_parameters: list[EquipmentParameter] = field(default_factory=list)
    replaced: dict[str, tuple[Address, Callable[[Values], Any]]] = field(default_factory=dict)
    curves: dict[str, Curve] = field(default_factory=dict)
    damper_curves: dict[str, DamperCurve] = field(default_factory=dict)
    families: dict[str, Family] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    states: list[State] = field(default_factory=list)
    equivalents: dict[str, Equivalent] = field(default_factory=dict)
    warnings: list[tuple[str, ResultWarning]] = field(default_factory=list)
    watches: list[Watch] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    surrogates: list[Surrogate] = field(default_factory=list)
    idle: dict[Address, str] = field(default_factory=dict)

    def add(self, name: str, section: Section, address: Address, label: str = "") -> None:
        """Add the number of `section` that the address ends in: a key, or an index into one."""
        key, index = address[-2:] if isinstance(address[-1], int) else (address[-1], None)
        value, quantity = getattr(section, str(key)), section.quantity(str(key))
        assert quantity and quantity.kind
        value = value if index is None else value[index]
        self.equipment_parameters.append(
            EquipmentParameter(
                name, quantity.kind, label or as_label(name), value, quantity.allowed, address=address
            )
        )

    def derive(self, name: str, kind: units.Kind, value: Callable[[Values], Any]) -> None:
        """Add a number that follows from the others."""
        self.equipment_parameters.append(
            EquipmentParameter(name, kind, as_label(name), lambda v, _: value(v))
        )
