"""This module reduces a mechanism to the first-order system that the engine runs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import sympy

from jounce.mechanics.conditions import held, located
from jounce.mechanics.elements import Element, Friction, Impact, Stroke
from jounce.mechanics.holding import BorrowedInertia, Constraint, PlaneFriction, with_unit_inertia
from jounce.mechanics.inertia import Inertia, dot
from jounce.mechanics.layout import Layout, Switch
from jounce.mechanics.mechanism import Mechanism, acceleration, input_rate, push
from jounce.mechanics.system import (
    DISSIPATED,
    TIME,
    WORK,
    Definitions,
    Expr,
    Lookup,
    Select,
    System,
    energy_channels,
    symbol,
)


def reduce(mechanism: Mechanism, *, events: bool = True, coriolis: bool = True) -> System:
    """Make a first-order system. Without `events` switches are kinks; without `coriolis` a fault is planted."""
    is_held = events and any(isinstance(element, Constraint) for element in mechanism.elements)
    return _Reduction(mechanism if is_held else with_unit_inertia(mechanism), events, coriolis).system()


@dataclass(frozen=True)
class _Member:
    """A member is an element together with its deflection, direction and force in one mechanism."""

    element: Element
    stroke: Stroke
    direction: list[Expr]
    force: Expr


class _Reduction:
    def __init__(self, mechanism: Mechanism, events: bool, coriolis: bool) -> None:
        self.mechanism = mechanism
        self.definitions = Definitions()
        self.name = self.definitions.name
        self.positions = list(mechanism.coordinates)
        self.velocities = list(mechanism.coordinates.values())
        self.internal = list(mechanism.internal_rates)
        self.switching = [element for element in mechanism.elements if events and element.switch]
        self.switching.sort(key=lambda element: not isinstance(element, Constraint))
        self.borrowed = BorrowedInertia(mechanism, self.switching, self.definitions)
        self.inertia = Inertia(self.borrowed.mass(mechanism.mass_matrix), self.definitions)
        self.bias = [
            (velocity_terms if coriolis else 0) + gravity
            for velocity_terms, gravity in zip(mechanism.coriolis, mechanism.gravity, strict=True)
        ]
        self.bias = [term + self.borrowed.bias(index) for index, term in enumerate(self.bias)]
        self.conditions = self._conditions() if events and mechanism.conditions else []
        count = len(self.switching) + len(self.conditions) + len(mechanism.limits)
        self.modes = [symbol(f"mode.{i}") for i in range(count)]
        self.holds = [symbol(f"hold.{i}") for i in range(count)]
        self.jumps = [symbol(f"{signal.name}.jump") for signal in mechanism.inputs]
        self.input_rates = [input_rate(signal) for signal in mechanism.inputs]
        driven = (mechanism.rate(e.along) for e in self.switching if isinstance(e, Constraint))
        felt = mechanism.kinetic.free_symbols.union(*(d.free_symbols & {*self.input_rates} for d in driven))
        self.inertial = [name for name in (*mechanism.inputs, *self.input_rates) if name in felt]
        self.rate_jumps = {rate: symbol(f"{rate.name}.jump") for rate in self.input_rates if self.inertial}
        self.members = [self._member(element) for element in mechanism.elements]
        if not events:
            self.members = [self._opposing_the_others(member) for member in self.members]
        self.switches = [m for element in self.switching for m in self.members if m.element is element]
        self.accelerations = self._accelerations(self.members)
        self.elastic = sympy.Add(*(element.stored(element.along) for element in mechanism.elements))

    def system(self) -> System:
        mechanism = self.mechanism
        states = self._state(self.positions, self.velocities, *self.internal, DISSIPATED, WORK)
        channels = self._channels()
        functions = {
            "derivative": self._derivative(),
            "channels": list(channels.values()),
            "mass": [entry for row in self.inertia.matrix for entry in row],
            **self._canonical(),
        }
        if mechanism.inputs:
            functions["jump"] = self._jump()
        if rated := [member for member in self.members if member.element.switch not in (None, "across")]:
            functions["ratings"] = [v for m in rated for v in (m.stroke.d, *m.element.rated(m.stroke))]
        if self.modes:
            functions |= {"switches": self._switches(), "constraints": self._constraints()}
        if not self.switching and any(isinstance(element, Impact) for element in mechanism.elements):
            functions["after_step"] = self._textbook_bounce()
        layout = Layout(
            states=tuple(state.name for state in states[:-2]),
            hidden=0,
            coordinates=len(self.positions),
            inputs=tuple(signal.name for signal in mechanism.inputs),
            switches=(
                *(Switch(e.switch, getattr(e, "whole", e.name)) for e in self.switching if e.switch),
                *(Switch("condition", "where") for _ in self.conditions),
                *(Switch("limit", reason) for reason in mechanism.limits),
            ),
            channels=tuple(channels),
            linear=self._is_linear(),
            timed=self._is_timed(),
            kinked="after_step" in functions or self._is_kinked(),
            needs_events=any(isinstance(e, Constraint | PlaneFriction) for e in mechanism.elements),
            inertial=tuple(name.name for name in self.inertial),
        )
        rates, jumps = self.input_rates, (*self.jumps, *self.rate_jumps.values())
        external = (TIME, *mechanism.inputs, *rates, *self.modes, *self.holds, *map(acceleration, rates))
        definitions = self.definitions.values
        if modes := dict(zip(self.conditions, self.modes[len(self.switching) :], strict=False)):
            definitions = dict(zip(definitions, held(definitions.values(), modes), strict=True))
            for name in ("derivative", "momentum_rates", "channels"):
                functions[name] = held(functions[name], modes)
            of_elements = slice(4 * len(self.switches))
            functions["switches"][of_elements] = held(functions["switches"][of_elements], modes)
        return System(layout, tuple(states), (*external, *jumps), definitions, functions)

    def _conditions(self) -> list[Expr]:
        mechanism = self.mechanism
        solved = (
            *map(acceleration, self.velocities),
            *(push(element.name) for element in mechanism.elements),
        )
        terms = (*self._terms(mechanism.elements), *(element.along for element in mechanism.elements))
        unlocated = (*self.velocities, *self.internal, *solved)
        return located(mechanism, (*terms, *mechanism.channels.values()), unlocated)

    def _member(self, element: Element) -> _Member:
        along = element.along
        stroke = Stroke(self.name("deflection", along), self.name("rate", self.mechanism.rate(along)))
        if element in self.switching:
            index = self.switching.index(element)
            stroke = replace(stroke, mode=self.modes[index], hold=self.holds[index])
        direction = [self.name("lever", slope) for slope in self.mechanism.gradient(along)]
        return _Member(element, stroke, direction, self.name("force", element.force(stroke)))

    def _opposing_the_others(self, member: _Member) -> _Member:
        """Tell a friction with no modes what force would hold it against everything but friction."""
        if not isinstance(member.element, Friction):
            return member
        free = self._accelerations([m for m in self.members if not isinstance(m.element, Friction)])
        hold = -dot(member.direction, free) / dot(member.direction, self._response(member))
        stroke = replace(member.stroke, hold=self.name("holding", hold))
        return replace(member, stroke=stroke, force=self.name("force", member.element.force(stroke)))

    def _response(self, member: _Member) -> list[Expr]:
        return self.inertia.solve(member.direction, "response")

    def _combined(self, forces: Iterable[tuple[_Member, Expr]]) -> list[tuple[_Member, Expr]]:
        """Return one force for each deflection, so that a spring and its damper share their arithmetic."""
        together: dict[Expr, tuple[_Member, Expr]] = {}
        for member, force in forces:
            together[member.stroke.d] = member, force + together.get(member.stroke.d, (member, 0))[1]
        return [(member, self.name("force", force)) for member, force in together.values()]

    def _generalized(self, forces: Iterable[tuple[_Member, Expr]]) -> list[Expr]:
        combined = self._combined(forces)
        tensions = [force for _, force in combined]
        return [-dot(tensions, [m.direction[i] for m, _ in combined]) for i in range(len(self.positions))]

    def _accelerations(self, members: Sequence[_Member]) -> list[Expr]:
        applied = self._generalized((member, member.force) for member in members)
        return self.inertia.solve([a - b for a, b in zip(applied, self.bias, strict=True)], "acceleration")

    @staticmethod
    def _state(positions: Sequence[Expr], velocities: Sequence[Expr], *others: Expr) -> list[Expr]:
        return [*(value for pair in zip(positions, velocities, strict=True) for value in pair), *others]

    def _derivative(self) -> list[Expr]:
        mechanism = self.mechanism
        dissipated = sum(m.element.dissipated(m.stroke, m.force) for m in self.members)
        supplied = sum(m.element.supplied(m.stroke) for m in self.members)
        for member, force in self._combined((m, m.force) for m in self.members):
            supplied += force * mechanism.driven_rate(member.element.along)
        supplied += mechanism.driven_rate(mechanism.potential - mechanism.kinetic) + self._frame_power()
        rest = (*mechanism.internal_rates.values(), dissipated, supplied)
        return self._state(self.velocities, self.accelerations, *map(self._resolved, rest))

    def _frame_power(self) -> Expr:
        """Return the power of whatever drives a moving frame, which shows as terms of T that are not quadratic."""
        mechanism = self.mechanism
        at_rest = dict.fromkeys(self.velocities, sympy.S.Zero)
        linear = [momentum.xreplace(at_rest) for momentum in mechanism.momenta]
        excess = 2 * mechanism.kinetic.xreplace(at_rest) + dot(linear, self.velocities)
        return mechanism.rate(excess) + dot(linear, self.accelerations)

    @cached_property
    def _solved(self) -> dict[Expr, Expr]:
        known = dict(zip(map(acceleration, self.velocities), self.accelerations, strict=True))
        return known | {push(member.element.name): -member.force for member in self.members}

    def _resolved(self, value: Expr) -> Expr:
        """Return a value with the accelerations and the elements' forces in it worked out."""
        return sympy.S(value).xreplace(self._solved)

    def _channels(self) -> dict[str, Expr]:
        further = {name: self._resolved(value) for name, value in self.mechanism.channels.items()}
        parts = (self.mechanism.kinetic, self.mechanism.potential, self.elastic)
        return further | energy_channels(*(self.name("energy", part) for part in parts))

    def _canonical(self) -> dict[str, list[Expr]]:
        """Return the equations in momenta. `velocities` reads momenta where x holds velocities."""
        mechanism = self.mechanism
        at_rest = dict.fromkeys(self.velocities, sympy.S.Zero)
        moving = [p - q.xreplace(at_rest) for p, q in zip(self.velocities, mechanism.momenta, strict=True)]
        return {
            "momenta": mechanism.momenta,
            "velocities": self.inertia.solve(moving, "velocity"),
            "momentum_rates": [
                dot(row, self.accelerations) + mechanism.rate(momentum)
                for row, momentum in zip(self.inertia.matrix, mechanism.momenta, strict=True)
            ],
        }

    def _jump(self) -> list[Expr]:
        """Dampers deliver their impulse, and momenta outlast a jump in an input's rate.

        The net change in energy is booked as work put in.
        """
        mechanism = self.mechanism
        earlier = {signal: signal - jump for signal, jump in zip(mechanism.inputs, self.jumps, strict=True)}
        impulses = self._generalized(
            (m, m.element.impulse(m.element.along.xreplace(earlier), m.element.along)) for m in self.members
        )
        slower = {rate: rate - jump for rate, jump in self.rate_jumps.items()}
        impulses = [i + (p.xreplace(slower) - p) for i, p in zip(impulses, mechanism.momenta, strict=True)]
        kicks = self.inertia.solve(impulses, "kick")
        velocities = [velocity + kick for velocity, kick in zip(self.velocities, kicks, strict=True)]
        gain = sum((p + i / 2) * k for p, i, k in zip(mechanism.momenta, impulses, kicks, strict=True))
        gain += mechanism.kinetic - mechanism.kinetic.xreplace(slower) - self.borrowed.energy(kicks)
        potential = mechanism.potential + self.elastic
        later = {
            state: state + change
            for element in mechanism.elements
            for state, change in element.state_jumps(element.along.xreplace(earlier), element.along).items()
        }
        gain += potential.xreplace(later) - potential.xreplace(earlier)
        internal = (later.get(state, state) for state in self.internal)
        return self._state(self.positions, velocities, *internal, DISSIPATED, WORK + gain)

    def _switches(self) -> list[Expr]:
        values = []
        for member in self.switches:
            values += [member.stroke.d, member.stroke.rate, *member.element.watched(member.stroke)]
        is_projected = any(isinstance(element, Constraint | Impact) for element in self.switching)
        for test in self.conditions:
            slopes = self.mechanism.gradient(test) if is_projected else ()
            values += [test, 0, sum(Select(slope, -slope, slope) for slope in slopes), 0]
        for value in self.mechanism.limits.values():
            values += [value, 0, 0, 0]
        return values

    def _constraints(self) -> list[Expr]:
        values = []
        for member in self.switches:
            drift = self.mechanism.rate(self.mechanism.rate(member.element.along))
            values += [*member.direction, *self._response(member), drift]
        return values + [0] * len(self.conditions) * (2 * len(self.positions) + 1)

    def _textbook_bounce(self) -> list[Expr]:
        """Turn the velocity round if a step has ended beyond a stop, still moving into it."""
        velocities, dissipated, work = list(self.velocities), DISSIPATED, WORK
        for member in self.members:
            if isinstance(member.element, Impact):
                restitution, response = member.element.restitution, self._response(member)
                driven = self.mechanism.driven_rate(member.element.along)
                rate = self.name("rate", dot(member.direction, velocities) + driven)
                approach = Select(member.stroke.d, Select(rate, rate, 0), 0)
                impulse = self.name(
                    "impulse", -(1 + restitution) * approach / dot(member.direction, response)
                )
                velocities = [v + impulse * w for v, w in zip(velocities, response, strict=True)]
                dissipated -= impulse * (1 - restitution) * rate / 2
                work -= impulse * driven
        return self._state(self.positions, velocities, *self.internal, dissipated, work)

    def _raw_forces(self, elements: Iterable[Element]) -> list[Expr]:
        return [sympy.S(e.force(Stroke(e.along, self.mechanism.rate(e.along)))) for e in elements]

    def _terms(self, elements: Iterable[Element]) -> list[Expr]:
        """Return all that moves the states, with the forces of these elements."""
        return [*self.bias, *self._raw_forces(elements), *self.mechanism.internal_rates.values()]

    def _is_timed(self) -> bool:
        """The ledger may depend on the time where the forces do not, as in a frame that accelerates steadily."""
        mechanism = self.mechanism
        rates = (mechanism.rate(element.along) for element in mechanism.elements)
        terms = (*self._terms(mechanism.elements), mechanism.kinetic, mechanism.potential, *rates)
        return any(term.has(TIME) for term in terms)

    def _is_linear(self) -> bool:
        mechanism = self.mechanism
        if any(element.switch for element in mechanism.elements):
            return False
        # Accelerations and forces are themselves linear if all the rest is.
        states = {*self.positions, *self.velocities, *self.internal, *self._solved}
        varying = {TIME, *states, *mechanism.inputs, *self.input_rates, *map(acceleration, self.input_rates)}
        if any(entry.free_symbols & varying for row in mechanism.mass_matrix for entry in row):
            return False
        terms = [*self._terms(mechanism.elements), *(e.along for e in mechanism.elements)]
        # A force that only switches, as sign(x) does, has no slope that would give it away.
        tests = (select.args[0] for term in terms for select in term.atoms(Select))
        if any(term.has(Lookup) for term in terms) or any(test.free_symbols & states for test in tests):
            return False
        slopes = (term.diff(state) for term in terms for state in term.free_symbols & states)
        return not any(slope.free_symbols & varying for slope in slopes)

    def _is_kinked(self) -> bool:
        # A curved slide is not smooth where it starts or stops.
        if any(isinstance(element, PlaneFriction) for element in self.switching):
            return True
        elements = [element for element in self.mechanism.elements if element not in self.switching]
        return any(term.has(Select, Lookup) for term in self._terms(elements))
