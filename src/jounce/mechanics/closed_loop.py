"""This module closes the loops of controllers round a system.

A driven input becomes a definition: its signal plus the controllers' outputs. A continuous controller's states are
internal states. All that a sampled one remembers is hidden states of zero rate, which change when a clock ticks.
"""

from __future__ import annotations

import graphlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import sympy

from jounce.errors import InputError, refusal
from jounce.mechanics.elements import Stroke
from jounce.mechanics.feedback import Controller, power_of
from jounce.mechanics.inertia import dot
from jounce.mechanics.layout import LEDGER_SIZE
from jounce.mechanics.mechanism import Mechanism, input_rate, push
from jounce.mechanics.system import TIME, Expr, Lookup, Select, System, greatest, least, symbol


def with_powers(mechanism: Mechanism, driven: Iterable[str]) -> Mechanism:
    """Add a channel for the power of the elements that each input acts on, at once or through first-order states."""
    powers = {}
    for name in driven:
        reached, power = {symbol(name)}, sympy.S.Zero
        while more := {x for x, rate in mechanism.states.items() if sympy.S(rate).has(*reached)} - reached:
            reached |= more
        for element in mechanism.elements:
            along, force = element.along, push(element.name)
            if moved := [state for state in mechanism.states if state in reached and along.has(state)]:
                power -= force * sum(along.diff(state) * mechanism.states[state] for state in moved)
            elif sympy.S(element.force(Stroke(along, mechanism.rate(along)))).has(*reached):
                power += force * mechanism.rate(along)
        powers[power_of(name)] = power
    return replace(mechanism, channels={**powers, **mechanism.channels})


def closed(plant: System, controllers: Sequence[Controller], *, is_steady: bool = False) -> System:
    """Return the system with its controllers.

    If it `is_steady`, a sampled controller's states and outputs are internal states, whose rates are their changes
    at a sample. That system has the true one's equilibrium, and its slopes give the true one's linearization.
    """
    loops = _Loops(plant)
    for controller in controllers:
        loops.add(controller, is_steady)
    return loops.system()


class _Loops:
    def __init__(self, plant: System) -> None:
        self.plant, self.definitions = plant, dict(plant.definitions)
        self.channels = dict(zip(plant.layout.channels, plant.functions["channels"], strict=True))
        self.measurable = dict(self.channels)
        self.controllers: list[Controller] = []
        self.added: dict[str, Expr] = {}  # to each driven input
        self.rates: dict[Expr, Expr] = {}
        # What each hidden state becomes in `deliver` and in `update`; and each tick's first time and period.
        self.delivered: dict[Expr, Expr] = {}
        self.updated: dict[Expr, Expr] = {}
        self.clocks: dict[Expr, tuple[Expr, Expr]] = {}

    def add(self, controller: Controller, is_steady: bool) -> None:
        self.controllers.append(controller)
        states, outputs = (list(map(symbol, names)) for names in (controller.states, controller.outputs))
        changes, commands = self._law(controller, states)
        for name, output in zip(controller.drives, outputs, strict=True):
            self.added[name] = self.added.get(name, 0) + output
        if not controller.is_sampled:
            self.rates |= changes
            self.definitions |= zip(outputs, commands, strict=True)
            self.channels |= {output.name: output for output in outputs}
        elif is_steady:
            following = changes | dict(zip(outputs, commands, strict=True))
            self.rates |= {state: value - state for state, value in following.items()}
        else:
            self._sample(controller, changes, dict(zip(outputs, commands, strict=True)))
            self.channels |= {state.name: state for state in (*states, *outputs)}

    def _law(self, controller: Controller, states: list[Expr]) -> tuple[dict[Expr, Expr], list[Expr]]:
        """Return A·x + B·y by state, and C·x + D·y within the limit."""
        measured = [symbol(controller.parameter("y", i)) for i in range(len(controller.measures))]
        self.definitions |= {
            y: sympy.S(self.measurable.get(name, symbol(name)))
            for y, name in zip(measured, controller.measures, strict=True)
        }

        def product(matrix: str, row: int, vector: list[Expr]) -> Expr:
            columns = [j for j in range(len(vector)) if matrix != "D" or (row, j) not in controller.absent]
            gains = [symbol(controller.parameter(matrix, row, j)) for j in columns]
            return sympy.S(dot(gains, [vector[j] for j in columns]))

        changes = {x: product("A", i, states) + product("B", i, measured) for i, x in enumerate(states)}
        commands, limit = [], symbol(controller.parameter("limit"))
        for i in range(len(controller.drives)):
            asked = symbol(controller.parameter("u", i))
            self.definitions[asked] = product("C", i, states) + product("D", i, measured)
            commands.append(greatest(least(asked, limit), -limit) if controller.is_limited else asked)
        return changes, commands

    def _sample(
        self, controller: Controller, changes: Mapping[Expr, Expr], commands: Mapping[Expr, Expr]
    ) -> None:
        """Take readings at one clock's ticks. Delayed outputs wait in a queue, newest first, for another clock's."""
        period, reads = symbol(controller.parameter("sample")), symbol(controller.parameter("reads"))
        self.clocks[reads] = sympy.S.Zero, period
        following = {**changes, **commands}
        if controller.queue:
            arrives, waiting = (symbol(controller.parameter(key)) for key in ("arrives", "waiting"))
            self.clocks[arrives] = symbol(controller.parameter("delay")), period
            self.delivered[waiting], following[waiting] = waiting - arrives, waiting + 1
            for i, (output, command) in enumerate(commands.items()):
                queue = [symbol(controller.parameter("queue", i, age)) for age in range(controller.queue)]
                oldest = queue[0]
                for age, entry in enumerate(queue[1:], 1):
                    oldest = Select(waiting - age - 0.5, oldest, entry)
                self.delivered[output] = Select(-arrives, oldest, output)
                following |= zip(queue, [command, *queue], strict=False)
                # With a delay of zero the delivery has come just before its reading.
                following[output] = Select(waiting, command, output)
        self.updated |= {state: Select(-reads, value, state) for state, value in following.items()}

    def system(self) -> System:
        plant, layout = self.plant, self.plant.layout
        signals = {symbol(name): symbol(f"{name}.signal") for name in self.added}
        self.definitions |= {name: signal + self.added[name.name] for name, signal in signals.items()}
        self.channels |= {name.name: name for name in signals}
        self._check_rates()

        def widened(values: Sequence[Expr], more: Iterable[Expr]) -> list[Expr]:
            return [*values[:-LEDGER_SIZE], *more, *values[-LEDGER_SIZE:]]

        queued = [state for state in self.updated if state.name not in self.channels]
        own = [*self.rates, *(state for state in self.updated if state not in queued), *queued]
        functions = dict(plant.functions)
        states = widened(plant.states, own)
        functions["derivative"] = widened(functions["derivative"], (self.rates.get(x, 0) for x in own))
        functions["channels"] = list(self.channels.values())
        functions |= {key: widened(functions[key], own) for key in ("jump", "after_step") if key in functions}
        if self.clocks:
            functions["clocks"] = [time for times in self.clocks.values() for time in times]
            functions["update"] = [self.updated.get(state, state) for state in states]
        if self.delivered:
            functions["deliver"] = [self.delivered.get(state, state) for state in states]
        definitions = self._in_order()
        self._check_holds()
        external = (*(signals.get(name, name) for name in plant.external), *self.clocks)
        # The plant's own layout says nothing of what the controllers feed back.
        fed = _parts([*self.added.values(), *self.rates.values()], definitions)
        modes = {*external[layout.first_mode : layout.first_acceleration]}
        kinks = (kink for part in fed for kink in part.atoms(Select, Lookup, sympy.Abs))
        moving = functions["derivative"][:-LEDGER_SIZE]
        layout = replace(
            layout,
            states=(*layout.states, *(state.name for state in self.rates)),
            hidden=len(self.updated),
            queued=len(queued),
            clocks=tuple(tick.name for tick in self.clocks),
            channels=tuple(self.channels),
            linear=layout.linear and _are_affine(moving, definitions, {*states}, {*external}),
            kinked=layout.kinked or any(not kink.args[0].free_symbols <= modes for kink in kinks),
            timed=layout.timed or any(part.has(TIME) for part in fed),
        )
        return System(layout, tuple(states), external, definitions, functions)

    def _check_rates(self) -> None:
        """Refuse to drive an input whose rate is needed, which a controller does not give."""
        parts = _parts([*self.plant.functions["derivative"], *self.channels.values()], self.definitions)
        used = set().union(*(part.free_symbols for part in parts))
        for controller in self.controllers:
            for name in (name for name in controller.drives if input_rate(symbol(name)) in used):
                problem = (
                    f"'{name}' moves a part of the model, or its rate is used, so it cannot change at once"
                )
                remedy = (
                    f"Use in its place one of `states` that follows it, with `rate: ({name} - stroke)/lag`"
                )
                raise refusal(problem, remedy, "controllers", controller.name, "drives")

    def _in_order(self) -> dict[Expr, Expr]:
        """Return the definitions, each after those that it uses. Only an algebraic loop allows no such order."""
        known = self.definitions
        uses = {name: sorted(value.free_symbols & known.keys(), key=str) for name, value in known.items()}
        try:
            return {name: known[name] for name in graphlib.TopologicalSorter(uses).static_order()}
        except graphlib.CycleError as error:
            circle = {name.name for name in error.args[1]}
        controller, measured = next(
            (controller, name)
            for controller in self.controllers
            for i, name in enumerate(controller.measures)
            if controller.parameter("y", i) in circle
        )
        driven = next(name for name in self.added if name in circle)
        raise _algebraic_loop(controller, f"'{measured}' follows '{driven}' at once")

    def _check_holds(self) -> None:
        """The solver finds the forces that hold parts together from the applied ones, so those cannot follow them."""
        layout = self.plant.layout
        holds = self.plant.external[layout.first_mode + len(layout.switches) : layout.first_acceleration]
        for controller in (controller for controller in self.controllers if not controller.is_sampled):
            for j, name in enumerate(controller.measures):
                is_fed = any((i, j) not in controller.absent for i in range(len(controller.drives)))
                parts = _parts([symbol(controller.parameter("y", j))], self.definitions)
                if is_fed and any(part.has(*holds) for part in parts):
                    cause = f"'{name}' depends on a force that holds parts together, which reacts at once"
                    raise _algebraic_loop(controller, cause)


def _algebraic_loop(controller: Controller, cause: str) -> InputError:
    remedy = (
        "Give the controller a `sample`, or pass that measurement through a filter in A, B and C, with 0 in D"
    )
    problem = f"this is an algebraic loop: {cause}, and D feeds it straight back"
    return refusal(problem, remedy, "controllers", controller.name, "D")


def _parts(values: Iterable[Expr], definitions: Mapping[Expr, Expr]) -> list[Expr]:
    """Return the values, and those of all the definitions that they depend on."""
    parts, seen = list(map(sympy.S, values)), set[Expr]()
    for part in parts:
        new = part.free_symbols & definitions.keys() - seen
        seen |= new
        parts += (definitions[name] for name in new)
    return parts


def _are_affine(
    values: Iterable[Expr], definitions: Mapping[Expr, Expr], states: set[Expr], external: set[Expr]
) -> bool:
    """Tell whether each value is constant multiples of the states, plus terms that hold no state."""
    constant, driven, affine, other = range(4)
    sorts = dict.fromkeys(external, driven) | dict.fromkeys(states, affine)

    def sort(value: Expr) -> int:
        if value.is_Atom:
            return sorts.get(value, constant)
        *rest, highest = sorted(map(sort, value.args))
        is_kept = highest < affine or value.is_Add or (value.is_Mul and not any(rest))
        return highest if is_kept else other

    for name, value in definitions.items():
        sorts[name] = sort(value)
    return all(sort(sympy.S(value)) < other for value in values)
