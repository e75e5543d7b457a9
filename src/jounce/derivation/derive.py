"""This module derives a study's equations from the definition that runs. Importing it imports SymPy."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

import numpy as np
import sympy

from jounce.arrays import Floats
from jounce.derivation.tidying import Tidier, size
from jounce.engine.codegen import generate
from jounce.engine.program import Program
from jounce.errors import InputError, ResultWarning
from jounce.mechanics.elements import Element, Stroke
from jounce.mechanics.inertia import dot
from jounce.mechanics.layout import ENERGY_CHANNELS, Layout, SwitchKind
from jounce.mechanics.mechanism import Mechanism, acceleration, input_rate, push
from jounce.mechanics.system import DISSIPATED, TIME, WORK, Expr, Select, System, symbol
from jounce.simulate.problem import problem_of, starting_values
from jounce.study import Study

# A smooth element's force is written into the equations if it is no longer than this.
_INLINE = 12
# A kinetic energy that stays longer than this gives terms that nobody could read, and they are not formed.
_LARGEST_KINETIC = 2_500
TERMS = ("mass_matrix", "coriolis", "gravity")


@dataclass(frozen=True)
class Law:
    """A law gives an element's force along its deflection. Where `named`, the equations hold `symbol` instead.

    The `ratings` of a friction are its sliding and static forces; an impact's first is its restitution.
    """

    name: str
    switch: SwitchKind | None
    along: Expr
    rate: Expr
    symbol: Expr
    force: Expr
    ratings: tuple[Expr, ...]
    named: bool


@dataclass(frozen=True)
class Motion:
    """These are the terms of mass_matrix · accelerations + bias = applied, where bias = coriolis + gravity."""

    mass_matrix: Sequence[Sequence[Expr]]
    coriolis: Sequence[Expr]
    gravity: Sequence[Expr]
    applied: Sequence[Expr]

    @property
    def bias(self) -> list[Expr]:
        return [first + second for first, second in zip(self.coriolis, self.gravity, strict=True)]


@dataclass(frozen=True, eq=False)
class Derivation:
    """This holds a model's equations. `rates` has the derivative of each state that is not among the `velocities`,
    but for a mechanism's first-order states, whose rates are `internal`.

    `motion` is None if it would be too long to read. `corrections` are made to the states after every step.
    Those two may hold `shorthands`, which stand for long terms. `terms` are those that the model itself names.
    """

    study: Study
    definition: Mechanism | System
    velocities: tuple[Expr, ...]
    rates: Mapping[Expr, Expr]
    internal: Mapping[Expr, Expr]
    kinetic: Expr
    potential: Expr
    elastic: Expr
    motion: Motion | None
    laws: tuple[Law, ...]
    channels: Mapping[str, Expr]
    corrections: Mapping[Expr, Expr]
    shorthands: Mapping[Expr, Expr]
    terms: Mapping[Expr, Expr]
    tidy: Tidier

    @property
    def coordinates(self) -> tuple[str, ...]:
        """Name what each row of the equations belongs to: a position, or else a velocity that has none."""
        positions = {rate: state.name for state, rate in self.rates.items()}
        return tuple(positions.get(velocity, velocity.name) for velocity in self.velocities)

    def at(self, state: Mapping[str, float], time: float = 0.0) -> dict[str, Floats]:
        """Evaluate the `TERMS` in SI, from the definition as written. States not given are the initial ones."""
        setup, program = self.study.setup, self._program
        x = [state.get(name, self._start.get(name, 0.0)) for name in program.layout.states]
        signals = [setup.inputs[name] for name in program.layout.inputs]
        u = [
            time,
            *(value for s in signals for value in (float(s.at(time)), s.rate(time), s.acceleration(time))),
        ]
        arguments = np.array(x, float), np.array(u), program.constants(setup.values)
        terms = {name: program.evaluate(name, *arguments).astype(float) + 0.0 for name in TERMS}
        terms["mass_matrix"] = terms["mass_matrix"].reshape((len(self.velocities),) * 2)
        return terms | {"bias": terms["coriolis"] + terms["gravity"]}

    @property
    def warnings(self) -> tuple[ResultWarning, ...]:
        start = self.at({})
        if not all(np.isfinite(term).all() for term in start.values()):
            return (ResultWarning("undefined_at_start", "M or c has no finite value at the initial state."),)
        # Constraints may lend inertia to a coordinate that has none.
        if not self.study.setup.model.has_constraints and not _is_positive_definite(start["mass_matrix"]):
            problem = "The mass matrix is not positive definite at the initial state"
            return (ResultWarning("singular_mass", f"{problem}, so no run can start there."),)
        return ()

    @cached_property
    def _start(self) -> Mapping[str, Any]:
        setup = self.study.setup
        if setup.model.starts_settled:
            with suppress(InputError):  # With no equilibrium to start from, the equations still stand.
                problem = problem_of(replace(setup, method="rk4", events=True))
                return dict(zip(problem.program.layout.states, problem.initial.tolist(), strict=True))
        return starting_values(setup)

    @cached_property
    def _program(self) -> Program:
        written = self.definition
        if isinstance(written, Mechanism):
            motion = Motion(written.mass_matrix, written.coriolis, written.gravity, ())
            inputs = written.inputs
        else:
            motion, inputs = _implied_motion(written), ()
        states = (*self.rates, *self.velocities, *self.internal)
        names = [tuple(variable.name for variable in group) for group in (states, inputs)]
        layout = Layout(names[0], 0, 0, names[1], (), (), linear=False, kinked=False)
        flat = [entry for row in motion.mass_matrix for entry in row]
        functions = dict(zip(TERMS, (flat, motion.coriolis, motion.gravity), strict=True))
        return Program(generate(System(layout, states, (TIME, *_driving(inputs)), {}, functions)))


def _driving(inputs: Sequence[Expr]) -> list[Expr]:
    """List each input, followed by its rate and its acceleration."""
    return [name for u in inputs for name in (u, input_rate(u), acceleration(input_rate(u)))]


def derive(study: Study) -> Derivation:
    try:
        definition = study.setup.model.build(study.setup.options)
    except InputError as error:
        raise study.source.located(error) from None
    if isinstance(definition, Mechanism):
        return _of_mechanism(study, definition)
    return _of_system(study, definition)


def _of_mechanism(study: Study, mechanism: Mechanism) -> Derivation:
    positions, velocities = mechanism.coordinates.keys(), tuple(mechanism.coordinates.values())
    tidy = Tidier([TIME, *positions, *velocities, *mechanism.internal_rates, *_driving(mechanism.inputs)])
    # Its derivatives are tidied with less work if it is multiplied out first, even where that is longer.
    expansions = tidy.expansions(mechanism.kinetic)
    kinetic = min(expansions, key=size, default=mechanism.kinetic)
    short = replace(mechanism, kinetic=kinetic, potential=tidy(mechanism.potential))
    names = {value: symbol(name) for name, value in mechanism.terms.items()}
    elements = [_abridged(element, names) for element in mechanism.elements]
    laws = tuple(_law(mechanism, element) for element in elements)
    forces = {law.symbol: law.symbol if law.named else law.force for law in laws}
    motion = None
    if size(short.kinetic) <= _LARGEST_KINETIC:
        pushes = [(along, force.xreplace(forces)) for along, force in _pushes(mechanism.elements, names)]
        levers = [mechanism.gradient(along) for along, _ in pushes]
        applied = [
            dot([force for _, force in pushes], [row[i] for row in levers]) for i in range(len(positions))
        ]
        mass_matrix = [[entry if entry == 0 else tidy(entry) for entry in row] for row in short.mass_matrix]
        motion = Motion(mass_matrix, list(map(tidy, short.coriolis)), list(map(tidy, short.gravity)), applied)
    return Derivation(
        study=study,
        definition=mechanism,
        velocities=velocities,
        rates=mechanism.coordinates,
        internal={state: rate.xreplace(forces) for state, rate in mechanism.internal_rates.items()},
        kinetic=tidy.shortest(mechanism.kinetic, expansions),
        potential=short.potential,
        elastic=sympy.Add(*(element.stored(element.along) for element in elements)),
        motion=motion,
        laws=laws,
        channels={name: sympy.S(value).xreplace(forces) for name, value in mechanism.channels.items()},
        corrections={},
        shorthands={},
        terms={name: value.xreplace(forces) for value, name in names.items()},
        tidy=tidy,
    )


def _abridged(element: Element, names: Mapping[Expr, Expr]) -> Element:
    values = {field.name: getattr(element, field.name) for field in fields(element)}
    return replace(element, **{key: names[value] for key, value in values.items() if value in names})


def _pushes(elements: Sequence[Element], names: Mapping[Expr, Expr]) -> Iterator[tuple[Expr, Expr]]:
    """Return each deflection with a force along it. Elements whose joint tension has a name count as one."""
    for along in dict.fromkeys(element.along for element in elements):
        each = [push(element.name) for element in elements if element.along == along]
        tension = -sympy.Add(*each)
        yield from ((along, force) for force in ([-names[tension]] if tension in names else each))


def _law(mechanism: Mechanism, element: Element) -> Law:
    along = element.along
    is_term = along.is_Symbol and along.name in mechanism.terms
    stroke = Stroke(along, symbol(f"{along.name}.rate") if is_term else mechanism.rate(along))
    force = sympy.Mul(-1, *sympy.Mul.make_args(sympy.S(element.force(stroke))))
    ratings = tuple(map(sympy.S, element.watched(stroke)))
    named = element.switch is not None or size(force) > _INLINE
    return Law(element.name, element.switch, stroke.d, stroke.rate, push(element.name), force, ratings, named)


def _of_system(study: Study, system: System) -> Derivation:
    rates, channels = _rates(system), _channels(system)
    velocities, tidy, written = _velocities(system), Tidier(rates), _implied_motion(system)
    after = dict(zip(system.states, _function(system, "after_step"), strict=False))
    selects = sympy.ordered(sympy.Tuple(*rates.values(), *after.values()).atoms(Select))
    short = {select: symbol(f"{number}.s") for number, select in enumerate(selects, 1)}
    return Derivation(
        study=study,
        definition=system,
        velocities=velocities,
        rates={state: rate.xreplace(short) for state, rate in rates.items() if state not in velocities},
        internal={},
        kinetic=channels["kinetic_energy"],
        potential=channels["gravity_energy"],
        elastic=channels["elastic_energy"],
        motion=replace(written, coriolis=list(map(tidy, written.coriolis))),
        laws=(),
        channels={name: value for name, value in channels.items() if name not in ENERGY_CHANNELS},
        corrections={state: value.xreplace(short) for state, value in after.items() if value != state},
        shorthands={name: select for select, name in short.items()},
        terms={},
        tidy=tidy,
    )


def _function(system: System, name: str) -> list[Expr]:
    values = [sympy.S(value) for value in system.functions.get(name, ())]
    for defined, value in reversed(list(system.definitions.items())):
        values = [item.xreplace({defined: value}) for item in values]
    return values


def _rates(system: System) -> dict[Expr, Expr]:
    pairs = zip(system.states, _function(system, "derivative"), strict=True)
    return {state: rate for state, rate in pairs if state not in (DISSIPATED, WORK)}


def _channels(system: System) -> dict[str, Expr]:
    return dict(zip(system.layout.channels, _function(system, "channels"), strict=True))


def _velocities(system: System) -> tuple[Expr, ...]:
    kinetic = _channels(system)["kinetic_energy"]
    return tuple(state for state in map(symbol, system.layout.states) if kinetic.has(state))


def _implied_motion(system: System) -> Motion:
    """Take a first-order system's M from its kinetic energy, and its bias from what its rates imply."""
    velocities, rates = _velocities(system), _rates(system)
    mass_matrix = sympy.hessian(_channels(system)["kinetic_energy"], velocities)
    bias = -mass_matrix * sympy.Matrix([rates[velocity] for velocity in velocities])
    nothing = [sympy.S.Zero] * len(velocities)
    return Motion(mass_matrix.tolist(), list(bias), nothing, nothing)


def _is_positive_definite(matrix: Floats) -> bool:
    diagonal = np.diag(matrix)
    # Scaled first, since its entries have different units.
    return bool(
        (diagonal > 0).all()
        and np.linalg.eigvalsh(matrix / np.outer(*[diagonal**0.5] * 2)).min(initial=1) > 1e-14
    )
