"""`Equations` holds a checked model's expressions, and builds its mechanism from them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from jounce import mechanics
from jounce.errors import faults_under, refusal
from jounce.mechanics.expressions import Node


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

    def mechanism(self) -> mechanics.Mechanism:
        import sympy

        from jounce.mechanics.symbolic import to_sympy

        rates = {name: mechanics.symbol(f"{name}_rate") for name in self.coordinates}
        accelerations = {f"{name}_acceleration": mechanics.acceleration(rate) for name, rate in rates.items()}

        def expression(node: Node, *address: str | int) -> mechanics.Expr:
            with faults_under("model", *address):
                return to_sympy(node, {"pi": sympy.pi, **accelerations})

        def element(part: Part, index: int) -> mechanics.Element:
            nodes = {"along": part.along, **part.values}
            kind = mechanics.CONTACT_LAWS.get(part.kind) or getattr(mechanics, part.kind.capitalize())
            return kind(name=part.name, **{k: expression(v, "elements", index, k) for k, v in nodes.items()})

        mechanism = mechanics.Mechanism(
            coordinates={mechanics.symbol(name): rate for name, rate in rates.items()},
            kinetic=expression(self.kinetic, "kinetic"),
            potential=expression(self.potential, "potential"),
            elements=[element(part, index) for index, part in enumerate(self.parts)],
            inputs=[mechanics.symbol(name) for name in self.inputs],
            channels={
                **{name: expression(node, "channels", name) for name, node in self.channels.items()},
                **accelerations,
                **{f"{part.name}_force": mechanics.push(part.name) for part in self.parts},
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
