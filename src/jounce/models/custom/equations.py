"""`Equations` holds a checked model's expressions, and builds its mechanism from them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from jounce import mechanics
from jounce.errors import faults_under, refusal
from jounce.mechanics.expressions import Node

_IF_MASSLESS = (
    "If it has no mass, list it under `states` with its `rate`; "
    "for a spring in series with a damper, give the damper `series_stiffness`"
)


@dataclass(frozen=True)
class Part:
    """This holds an element as it was parsed. A contact's `kind` is its law."""

    kind: str
    name: str
    along: Node
    values: Mapping[str, Node]

    def forces(self) -> dict[str, mechanics.Expr]:
        """Return its force by the channel's name. In a plane that is the size, followed by each direction's."""
        import sympy

        if "across" not in self.values:
            return {f"{self.name}_force": mechanics.push(self.name)}
        first, second = (mechanics.push(f"{self.name}_{number}") for number in (1, 2))
        return {
            f"{self.name}_force": sympy.sqrt(first**2 + second**2),
            first.name: first,
            second.name: second,
        }


@dataclass(frozen=True)
class Equations:
    coordinates: tuple[str, ...]
    inputs: tuple[str, ...]
    kinetic: Node
    potential: Node
    parts: tuple[Part, ...]
    channels: Mapping[str, Node]
    states: Mapping[str, Node] = field(default_factory=dict)  # the rate of each

    @property
    def physics(self) -> str:
        """Return a text that is the same whatever the order of keys, the spaces or the further channels."""
        parts = [
            (part.kind, part.name, part.along.form(), sorted((k, v.form()) for k, v in part.values.items()))
            for part in self.parts
        ]
        names = sorted(self.coordinates), sorted(self.inputs)
        states = sorted((name, rate.form()) for name, rate in self.states.items())
        return repr((*names, self.kinetic.form(), self.potential.form(), parts, *states))

    @property
    def motion(self) -> tuple[Node, ...]:
        """Return every expression that the motion depends on."""
        of_parts = (node for part in self.parts for node in (part.along, *part.values.values()))
        return self.kinetic, self.potential, *of_parts, *self.states.values()

    @property
    def names(self) -> set[str]:
        """Return the declared names that the motion depends on."""
        return {name for node in self.motion for name in node.names()}

    def mechanism(self, base: mechanics.Mechanism | None = None) -> mechanics.Mechanism:
        """Return the mechanism, added to that of the model that it extends, whose channels it may use."""
        import sympy

        from jounce.mechanics.symbolic import Translator

        rates = {name: mechanics.symbol(f"{name}_rate") for name in self.coordinates}
        accelerations = {f"{name}_acceleration": mechanics.acceleration(rate) for name, rate in rates.items()}
        base = base or mechanics.Mechanism(coordinates={}, kinetic=sympy.S.Zero)
        inherited = {f"{q.name}_acceleration": mechanics.acceleration(v) for q, v in base.coordinates.items()}
        inherited |= base.channels
        frame = replace(
            base,
            coordinates={**base.coordinates, **{mechanics.symbol(name): rates[name] for name in rates}},
            inputs=[*base.inputs, *map(mechanics.symbol, self.inputs)],
            states={
                **base.states,
                **{mechanics.symbol(n): mechanics.symbol(f"{n}_rate") for n in self.states},
            },
        )
        forces = {name: force for part in self.parts for name, force in part.forces().items()}
        translate = Translator({"pi": sympy.pi, **inherited, **accelerations, **forces}, frame.total_rate)

        def expression(node: Node, *address: str | int) -> mechanics.Expr:
            with faults_under("model", *address):
                return translate(node)

        def elements(part: Part, index: int) -> list[mechanics.Element]:
            nodes = {"along": part.along, **part.values}
            kind = mechanics.CONTACT_LAWS.get(part.kind) or getattr(mechanics, part.kind.capitalize())
            values = {key: expression(node, "elements", index, key) for key, node in nodes.items()}
            if "across" in values:
                return mechanics.plane_friction(frame, part.name, **values)
            if "series_stiffness" in values:
                kind, values["stretch"] = mechanics.SeriesDamper, mechanics.symbol(f"{part.name}_stretch")
            return [kind(name=part.name, **values)]

        mechanism = replace(
            frame,
            kinetic=base.kinetic + expression(self.kinetic, "kinetic"),
            potential=base.potential + expression(self.potential, "potential"),
            elements=[
                *base.elements,
                *(each for index, part in enumerate(self.parts) for each in elements(part, index)),
            ],
            channels={
                **base.channels,
                **{name: expression(node, "channels", name) for name, node in self.channels.items()},
                **accelerations,
                **forces,
            },
        )
        states = {name: expression(node, "states", name, "rate") for name, node in self.states.items()}
        mechanism = mechanics.absorb_inerters(_with_states(mechanism, states))
        mechanism = replace(mechanism, conditions=tuple(dict.fromkeys(translate.conditions)))
        linked = {name for part in self.parts if part.kind == "constraint" for name in part.along.names()}
        names = [position.name for position in mechanism.coordinates]
        velocities = set(mechanism.coordinates.values())
        for index, (name, row) in enumerate(zip(names, mechanism.mass_matrix, strict=True)):
            if any(entry.free_symbols & velocities for entry in row):
                problem = f"the kinetic energy is not quadratic in {name}_rate"
                raise refusal(problem, "Write it as a sum of mass × velocity² / 2", "model", "kinetic")
            if row[index] == 0 and name not in linked:
                problem = f"the mass matrix is singular: '{name}' has no inertia"
                raise refusal(problem, f"Add a term in {name}_rate^2. {_IF_MASSLESS}", "model", "kinetic")
        return mechanism


def _with_states(mechanism: mechanics.Mechanism, states: Mapping[str, mechanics.Expr]) -> mechanics.Mechanism:
    """Give the mechanism these states' rates, which until now stood as `NAME_rate`, and a channel for each."""
    rates = {mechanics.symbol(f"{name}_rate"): rate for name, rate in states.items()}
    channels = {name: value.xreplace(rates) for name, value in mechanism.channels.items()}
    return replace(
        mechanism,
        states={state: rates.get(rate, rate) for state, rate in mechanism.states.items()},
        channels=channels | {name.name: rate for name, rate in rates.items()},
    )
