"""A checked model's expressions, and the mechanism that they make."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from jounce.errors import InputError, refusal
from jounce.mechanics.expressions import Node

if TYPE_CHECKING:
    from jounce.mechanics.mechanism import Mechanism
    from jounce.mechanics.system import Expr


@dataclass(frozen=True)
class Part:
    """This holds an element as it was parsed. A contact's `kind` is its law."""

    kind: str
    name: str
    along: Node
    values: Mapping[str, Node]


@dataclass(frozen=True)
class Equations:
    coordinates: tuple[str, ...]
    inputs: tuple[str, ...]
    kinetic: Node
    potential: Node
    parts: tuple[Part, ...]
    channels: Mapping[str, Node]

    @property
    def physics(self) -> str:
        """Return a text that is the same whatever the order of keys, the spaces or the further channels."""
        parts = [
            (part.kind, part.name, _form(part.along), sorted((k, _form(v)) for k, v in part.values.items()))
            for part in self.parts
        ]
        names = sorted(self.coordinates), sorted(self.inputs)
        return repr((*names, _form(self.kinetic), _form(self.potential), parts))

    def mechanism(self) -> Mechanism:
        import sympy

        from jounce.mechanics import elements
        from jounce.mechanics.mechanism import Mechanism, acceleration, push
        from jounce.mechanics.symbolic import to_sympy
        from jounce.mechanics.system import symbol

        rates = {name: symbol(f"{name}_rate") for name in self.coordinates}
        accelerations = {f"{name}_acceleration": acceleration(rate) for name, rate in rates.items()}

        def expression(node: Node, *address: str | int) -> Expr:
            try:
                return to_sympy(node, {"pi": sympy.pi, **accelerations})
            except InputError as error:
                raise error.under("model", *address) from None

        def element(part: Part, index: int) -> elements.Element:
            nodes = {"along": part.along, **part.values}
            kind = elements.CONTACT_LAWS.get(part.kind) or getattr(elements, part.kind.capitalize())
            return kind(name=part.name, **{k: expression(v, "elements", index, k) for k, v in nodes.items()})

        mechanism = Mechanism(
            coordinates={symbol(name): rate for name, rate in rates.items()},
            kinetic=expression(self.kinetic, "kinetic"),
            potential=expression(self.potential, "potential"),
            elements=[element(part, index) for index, part in enumerate(self.parts)],
            inputs=[symbol(name) for name in self.inputs],
            channels={
                **{name: expression(node, "channels", name) for name, node in self.channels.items()},
                **accelerations,
                **{f"{part.name}_force": push(part.name) for part in self.parts},
            },
        )
        for index, (name, row) in enumerate(zip(self.coordinates, mechanism.mass_matrix, strict=True)):
            if any(entry.has(*rates.values()) for entry in row):
                problem = f"the kinetic energy is not quadratic in {name}_rate"
                raise refusal(problem, "Write it as a sum of mass × velocity² / 2", "model", "kinetic")
            if row[index] == 0:
                problem = f"the mass matrix is singular: '{name}' has no inertia"
                raise refusal(problem, f"Add a term in {name}_rate^2", "model", "kinetic")
        return mechanism


def _form(node: Node) -> object:
    if node.parts:
        return (node.operation, *map(_form, node.parts))
    return node.value if node.operation == "number" else node.text
