"""This module checks a user's definition, and gives it the same `Description` that a catalog model has."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from jounce import units
from jounce.engine.work import MAX_COORDINATES, MAX_INPUTS, MAX_SWITCHES
from jounce.errors import Fault, faults_under, refusal
from jounce.fields import ANY, Faults
from jounce.mechanics.dimensions import NONE, combined
from jounce.mechanics.expressions import Node
from jounce.models.custom.added_bodies import with_added_bodies
from jounce.models.custom.comfort import rated_channels, with_comfort
from jounce.models.custom.continuity import continuity_rules
from jounce.models.custom.definition import Contact, Definition, Element
from jounce.models.custom.drawing import schematic
from jounce.models.custom.equations import Equations, Part
from jounce.models.custom.extension import Extension
from jounce.models.custom.named import NamedExpressions
from jounce.models.custom.parent import inherit
from jounce.models.custom.roads import declare_roads, with_roads
from jounce.models.custom.scope import DRIVEN, FIXED, GEOMETRY, MOTION, Scope
from jounce.models.custom.start import check_start, suspects
from jounce.models.custom.states import declare_stretch, declared_states, state_rates, stretch_names
from jounce.models.custom.step_response import with_step_response
from jounce.models.custom.table_ranges import range_watches, table_arguments
from jounce.models.description import Channel, Description, Line, Panel, Parameter, State, Watch, panel

_KINETIC = (*GEOMETRY, "a rate", "an input's rate")
_ENERGY, _TIME = units.ENERGY.dimension, units.TIME.dimension
_MOST_PANELS = 8
_LEDGER = panel(
    "Energy", "kinetic_energy", "potential_energy", "dissipated_energy", "input_work", "total_energy"
)
_REMEDIES = {"stiffness": "Write a nonlinear spring in `potential`"}
_NO_ACCELERATION = "A force may depend on positions and rates. Write inertia in `kinetic`"
# The elements whose forces are plotted.
_SHOWN = ("constraint", "friction", "push_only", "kelvin_voigt", "hunt_crossley")


def describe(definition: Definition) -> Description:
    scope = Scope(has_units=definition.units is None)
    if definition.extends is None:
        return _own(definition, scope, None)[0]
    parent = inherit(definition.extends, scope)
    inherited = scope.claimed
    own, equations = _own(definition, scope, parent)
    picture = own.schematic({}) if own.schematic and definition.shapes else None
    draw = functools.partial(with_added_bodies, equations, {q.name: q.kind for q in own.positions}, picture)
    names = {*scope.claimed, *scope.constants} - inherited - scope.optional
    return Extension(own, equations, names, frozenset(scope.optional), draw).of(parent)


def _own(definition: Definition, scope: Scope, parent: Description | None) -> tuple[Description, Equations]:
    """Describe what the definition itself gives. The scope already holds the names of any `parent`."""
    faults = Faults(_size_faults(definition, parent))
    faults.check()
    names = _names(definition, scope.claimed)
    inherited = (*parent.parameters, *parent.all_channels.values()) if parent else ()
    states, parameters, inputs = _declare(definition, scope, faults)
    inputs += declare_roads(definition, scope, faults)
    internal = declared_states(definition.states, scope, faults)
    faults.check()
    stretches = stretch_names(definition.elements, names)
    named = NamedExpressions(scope, {"define": definition.define, "channels": definition.channels})
    named.resolve(
        forces=[f for pair in zip(definition.elements, names, strict=True) for f in force_names(*pair)]
        + stretches
    )
    kinetic = potential = Node("number", "0")
    with faults.under("kinetic"):
        remedy = "Use coordinates, inputs, their rates and the time"
        kinetic = scope.expression(definition.kinetic, _KINETIC, _ENERGY, remedy)
    with faults.under("potential"):
        remedy = "Write a force that depends on a rate as an element"
        potential = scope.expression(definition.potential, DRIVEN, _ENERGY, remedy)
    parts, forces = list[Part](), list[Channel]()
    for index, (element, name) in enumerate(zip(definition.elements, names, strict=True)):
        with faults.under("elements", index):
            parts.append(_part(element, name, scope))
            forces += (Channel(force, scope.kinds[force], force) for force in force_names(element, name))
    rates = state_rates(definition.states, scope, faults)
    faults.check()
    named.resolve()
    internal += (State(name, scope.kinds[name], name, is_internal=True) for name in stretches)
    accelerations = [f"{name}_acceleration" for name in definition.coordinates]
    known = {
        *definition.channels,
        *definition.define,
        *accelerations,
        *(parent.all_channels if parent else ()),
    }
    rated = rated_channels(definition, scope, known)
    named_outputs = (*definition.channels, *definition.define, *(n for n in rated.values() if n not in known))
    outputs: dict[str, Node] = {name: scope.defined[name] for name in named_outputs}
    channels = [Channel(name, scope.kinds[name], name) for name in outputs]
    fixed = definition.define.keys() & scope.usable(FIXED)
    plotted = [channel for channel in channels if channel.name not in (*fixed, *rated.values())]
    coordinates = tuple(definition.coordinates)
    equations = Equations(
        coordinates, tuple(c.name for c in inputs), kinetic, potential, tuple(parts), outputs, rates
    )
    rules, arguments = (
        continuity_rules(equations, scope, definition.define),
        table_arguments(equations, scope),
    )
    equations = replace(equations, channels=outputs | {a.name: node for a, node in arguments.items()})
    pulls = (_pull_watch(part.name) for part in parts if part.kind == "kelvin_voigt")
    shown = {f"{part.name}_force" for part in parts if part.kind in _SHOWN}
    contacts = [force for force in forces if force.name in shown]
    extras = [
        Channel(n, scope.kinds[n], n) for n in (*accelerations, *(f"{name}_rate" for name in rates))
    ] + forces
    drawable = [
        "t",
        "pi",
        *(c.name for c in (*states, *internal, *parameters, *inputs, *channels, *extras, *inherited)),
    ]
    drawing = schematic(
        definition.shapes, {state.name: state.kind for state in states[::2] or internal}, drawable
    )
    name = f"extended_{parent.name}" if parent and definition.name == "model" else definition.name
    model = Description(
        name=name,
        title=name,
        summary="A model of one's own.",
        assumptions=("The system is as its definition states; nothing else acts on it.",),
        parameters=parameters,
        states=(*states, *internal),
        inputs=inputs,
        channels=tuple(channels),
        extra_channels=tuple(extras),
        constant_channels=frozenset(fixed),
        build=lambda options: equations.mechanism(),
        structure=repr(equations),
        physics=equations.physics,
        constants=scope.constants,
        curves=scope.tables,
        rules=rules,
        has_constraints=any(part.kind == "constraint" for part in parts),
        check_start=functools.partial(check_start, equations),
        suspects=functools.partial(suspects, equations),
        panels=(
            *_panels(states[::2], states[1::2], internal, plotted, [*inputs, *contacts]),
            *[_LEDGER] * bool(coordinates or parent),
        ),
        schematic=lambda options: drawing,
        headline=tuple(
            f"{what}.{name}"
            for name in (*coordinates, *rates, *definition.channels)[:6]
            for what in ("peak", "final")
        ),
        watches=(*pulls, *range_watches(arguments, scope.tables)),
        table_arguments=tuple(arguments),
    )
    model = with_comfort(with_roads(model, definition, scope, parent), rated, parent)
    return with_step_response(model, definition), equations


def _pull_watch(name: str) -> Watch:
    return Watch(f"{name}_force", "contact_pulls", f"'{name}' pulls", "The law `push_only` never does")


def _size_faults(definition: Definition, parent: Description | None) -> Iterable[Fault]:
    inputs = {*definition.inputs, *definition.roads, *(parent.input_names if parent else ())}
    inherited = len(parent.positions) + len(parent.internal_states) if parent else 0
    switches = [e for e in definition.elements if e.kind in ("friction", "contact", "impact", "constraint")]
    switches += [e for e in definition.elements if isinstance(e.along, tuple)]
    internal = len(definition.states) + len(stretch_names(definition.elements, _names(definition)))
    for key, count, limit, what in (
        (
            "coordinates",
            len(definition.coordinates) + inherited + internal,
            MAX_COORDINATES,
            "coordinates and states",
        ),
        ("inputs", len(inputs), MAX_INPUTS, "inputs"),
        ("elements", len(switches), MAX_SWITCHES, "frictions, contacts, impacts and constraints"),
        ("elements", len(definition.elements), 300, "elements"),
        ("channels", len(definition.channels), 300, "channels"),
        ("define", len(definition.define), 1000, "defined names"),
        ("tables", len(definition.tables), 100, "tables"),
        ("shapes", len(definition.shapes), 100, "shapes"),
    ):
        if count > limit:
            yield Fault(
                f"{count} {what} are past the limit of {limit}", "Split or simplify the model", (key,)
            )
    if not (definition.coordinates or definition.states or parent):
        yield Fault("there are no coordinates", "Give each with its unit, such as {x: m}", ("coordinates",))


def _declare(
    definition: Definition, scope: Scope, faults: Faults
) -> tuple[tuple[State, ...], tuple[Parameter, ...], tuple[Channel, ...]]:
    states, parameters, inputs = [], [], []
    for name, unit in definition.coordinates.items():
        with faults.under("coordinates", name):
            kind = units.kind_of(unit)
            kind = units.ANGLE if kind.si == units.ANGLE.si else kind
            rate = units.rate_of(kind)
            scope.declare(name, "a coordinate", kind)
            scope.declare(f"{name}_rate", "a rate", rate, name)
            scope.declare(f"{name}_acceleration", "an acceleration", units.rate_of(rate), f"{name}_rate")
            states += [
                State(name, kind, name),
                State(f"{name}_rate", scope.kinds[f"{name}_rate"], f"{name}_rate"),
            ]
    for name, typed in definition.parameters.items():
        with faults.under("parameters", name):
            default, kind = units.parse_free(typed)
            scope.declare(name, "a parameter", kind)
            parameters.append(Parameter(name, kind, name, default, ANY))
    for name, unit in definition.inputs.items():
        with faults.under("inputs", name):
            scope.declare_input(name, units.kind_of(unit))
            inputs.append(Channel(name, scope.kinds[name], name))
    for name, table in definition.tables.items():
        with faults.under("tables", name):
            scope.add_table(name, table)
    return tuple(states), tuple(parameters), tuple(inputs)


def _names(definition: Definition, inherited: Iterable[str] = ()) -> list[str]:
    """Name the elements. One without a name takes its kind, and a number if that is not enough."""
    counts = Counter(element.name or element.kind for element in definition.elements)
    taken = {*definition.parameters, *definition.inputs, *definition.channels, *definition.define, *inherited}
    return [
        element.name
        or (element.kind if counts[element.kind] == 1 and f"{element.kind}_force" not in taken else "")
        or f"{element.kind}_{number}"
        for number, element in enumerate(definition.elements, 1)
    ]


def force_names(element: Element, name: str) -> list[str]:
    """Name an element's force. In a plane that is its size, and each direction has its own too."""
    return [
        f"{name}{part}_force" for part in (("", "_1", "_2") if isinstance(element.along, tuple) else ("",))
    ]


def _plane_part(element: Element, name: str, scope: Scope) -> Part:
    first, second = (
        _part(element.model_copy(update={"along": along}), label, scope)
        for label, along in zip((name, f"{name}_2"), element.along, strict=True)
    )
    kind = scope.kinds[f"{name}_force"]
    if kind.dimension != scope.kinds[f"{name}_2_force"].dimension:
        raise refusal("the two directions have different units", "Give two lengths at right angles", "along")
    with faults_under("name"):
        scope.declare(f"{name}_1_force", "an element's force", kind)
    for key in second.values:
        scope.constants.pop(f"{second.name}.{key}", None)
    return Part(first.kind, name, first.along, {**first.values, "across": second.along})


def _part(element: Element, name: str, scope: Scope) -> Part:
    if isinstance(element.along, tuple):
        return _plane_part(element, name, scope)
    with faults_under("along"):
        allowed: tuple[str, ...] = DRIVEN
        remedy = "Give a position; its rate is worked out"
        if element.kind not in ("spring", "damper", "force"):
            allowed, remedy = GEOMETRY, f"{remedy}. Let a state act through a spring, a damper or a force"
        along, length = scope.measured(element.along, allowed, remedy)
        if length is None or "a coordinate" not in map(scope.roles.get, along.names()):
            raise refusal(f"'{element.along[:60]}' has no coordinate in it", "Say what the element moves")
    faults, force = Faults(), combined((_ENERGY, 1), (length, -1))
    with faults.under("name"):
        is_angle = not any(length)
        scope.declare(
            f"{name}_force", "an element's force", units.TORQUE if is_angle else units.kind_with(force)
        )
    kind = element.law if isinstance(element, Contact) else element.kind
    per_rate = combined((_TIME, 1), (length, -1))
    wanted = {
        "stiffness": (combined((force, 1), (length, -1)), FIXED),
        "damping": (per_rate if kind == "hunt_crossley" else combined((force, 1), (per_rate, 1)), MOTION),
        "series_stiffness": (combined((force, 1), (length, -1)), FIXED),
        "inertance": (combined((force, 1), (per_rate, 1), (_TIME, 1)), FIXED),
        "restitution": (NONE, FIXED),
        **dict.fromkeys(("value", "sliding", "static"), (force, MOTION)),
    }
    if getattr(element, "series_stiffness", None):
        # The damper's own rate is then not that of any deflection that could be typed.
        wanted["damping"] = wanted["damping"][0], DRIVEN
        declare_stretch(name, units.ANGLE if is_angle else scope.kind_for(along, length), scope)
    values = {}
    for key, (dimension, roles) in wanted.items():
        if text := getattr(element, key, None):
            with faults.under(key):
                remedy = _REMEDIES.get(key, "Use parameters" if roles is FIXED else _NO_ACCELERATION)
                values[key] = scope.value(f"{name}.{key}", text, roles, dimension, remedy)
    faults.check()
    if kind == "friction":
        values.setdefault("static", values["sliding"])
    return Part(kind, name, along, values)


def _panels(*groups: Iterable[Channel]) -> tuple[Panel, ...]:
    """Return the plots. Within each group, channels of one unit share one."""
    panels = []
    for group in groups:
        by_unit: dict[str, list[str]] = {}
        for channel in group:
            by_unit.setdefault(channel.kind.display, []).append(channel.name)
        for names in by_unit.values():
            title = ", ".join(names) if len(names) <= 4 else f"{names[0]} to {names[-1]}"
            panels.append(Panel(title, tuple(Line(name, name) for name in names)))
    return tuple(panels[: _MOST_PANELS - 1])
