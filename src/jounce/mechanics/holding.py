"""The solver finds the forces of these elements, and passes them in as `hold`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import sympy

from jounce.mechanics.elements import Dissipative, Element, Stroke
from jounce.mechanics.inertia import dot
from jounce.mechanics.layout import SwitchKind
from jounce.mechanics.mechanism import Mechanism
from jounce.mechanics.system import Definitions, Expr


@dataclass(frozen=True, kw_only=True)
class Constraint(Element):
    """A constraint keeps d = 0, pushing or pulling."""

    switch = "constraint"

    def force(self, at: Stroke) -> Expr:
        return -at.hold


@dataclass(frozen=True, kw_only=True)
class PlaneFriction(Dissipative):
    """This is the first direction of the friction called `whole`. `rates` are those of both directions."""

    whole: str
    rates: tuple[Expr, Expr]
    sliding: Expr
    static: Expr
    switch: ClassVar[SwitchKind] = "plane"

    def force(self, at: Stroke) -> Expr:
        if at.mode is None:
            return self.sliding * at.rate / sympy.sqrt(dot(self.rates, self.rates))
        return -at.hold

    def watched(self, at: Stroke) -> tuple[Expr, Expr]:
        return self.sliding, self.static


class _Across(PlaneFriction):
    switch = "across"


def plane_friction(frame: Mechanism, name: str, along: Expr, across: Expr, **forces: Expr) -> list[Element]:
    """Return friction in a plane as an element for each direction, called NAME_1 and NAME_2."""
    rates = frame.rate(along), frame.rate(across)
    return [
        PlaneFriction(name=f"{name}_1", along=along, whole=name, rates=rates, **forces),
        _Across(name=f"{name}_2", along=across, whole=name, rates=rates, **forces),
    ]


def massless(mechanism: Mechanism) -> list[Expr]:
    """Return the positions that have no inertia of their own."""
    return [q for i, q in enumerate(mechanism.coordinates) if mechanism.mass_matrix[i][i] == 0]


def with_unit_inertia(mechanism: Mechanism) -> Mechanism:
    """Give inertia to the coordinates that have none, so that the equations can be checked without constraints."""
    lent = [mechanism.coordinates[position] ** 2 / 2 for position in massless(mechanism)]
    return replace(mechanism, kinetic=mechanism.kinetic + sympy.Add(*lent)) if lent else mechanism


class BorrowedInertia:
    """A coordinate with no inertia borrows some through its constraints, so that the mass matrix can be factored.

    Each adds w·Jᵀ·d̈ to the equations, which is zero while it holds. Any w > 0 will do; this one keeps M's scale.
    """

    def __init__(self, mechanism: Mechanism, held: Sequence[Element], definitions: Definitions) -> None:
        name, lacking = definitions.name, massless(mechanism)
        self._terms = []
        for element in held:
            if lacking and isinstance(element, Constraint) and element.along.has(*lacking):
                levers = [name("lever", slope) for slope in mechanism.gradient(element.along)]
                scale = sum(row[i] for i, row in enumerate(mechanism.mass_matrix)) or 1
                weight = name("weight", scale / (1 + dot(levers, levers)))
                self._terms.append((weight, levers, mechanism.rate(mechanism.rate(element.along))))

    def mass(self, matrix: Sequence[Sequence[Expr]]) -> list[list[Expr]]:
        return [
            [entry + sum(w * J[i] * J[j] for w, J, _ in self._terms) for j, entry in enumerate(row)]
            for i, row in enumerate(matrix)
        ]

    def bias(self, index: int) -> Expr:
        return sum(w * J[index] * drift for w, J, drift in self._terms)

    def energy(self, velocities: Sequence[Expr]) -> Expr:
        """Return the kinetic energy that the borrowed inertia would have, and the mechanism does not."""
        return sum(w * dot(J, velocities) ** 2 / 2 for w, J, _ in self._terms)
