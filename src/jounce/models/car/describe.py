"""These functions give the fields of a car's description that follow from its chassis."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from jounce import mechanics, units
from jounce.display import Style
from jounce.errors import dotted
from jounce.fields import NOT_NEGATIVE, POSITIVE, as_label
from jounce.measures import ride
from jounce.measures.meter import Formula
from jounce.measures.step import StepResponse
from jounce.mechanics.expressions import parse
from jounce.models.car.chassis import ACCELERATIONS, HEAVE, SIDES, Axle, Chassis, Corner
from jounce.models.description import Centers, Line, Panel, Response, Wheel, panel
from jounce.models.shapes import cars
from jounce.models.variables import Channel, Options, Parameter, State, Values, Watch
from jounce.signals import Polyline, Signal

# Here an angle is 1 % more than its sine, and a lever arm has shortened by 3 %.
_SMALL_ANGLE = math.radians(15)
_CHANNELS = {
    "road": units.LENGTH,
    "travel": units.LENGTH,
    "tire_deflection": units.LENGTH,
    "suspension_force": units.FORCE,
    "tire_load": units.FORCE,
    "damper_velocity": units.SHAFT_VELOCITY,
    "damper_force": units.FORCE,
    "damper_travel": units.LENGTH,
    "stop_force": units.FORCE,
}
_BODY = {
    "heave": units.LENGTH,
    "heave_velocity": units.VELOCITY,
    "heave_acceleration": units.ACCELERATION,
    **dict.fromkeys(("pitch", "roll"), units.ANGLE),
    **dict.fromkeys(("pitch_rate", "roll_rate"), units.ANGULAR_VELOCITY),
    **dict.fromkeys(("pitch_acceleration", "roll_acceleration"), units.ANGULAR_ACCELERATION),
}


def parameters(
    axle: Axle, mass: float, stiffness: float, damping: float, tire: float
) -> tuple[Parameter, ...]:
    rows = (
        ("unsprung_mass", units.MASS, mass, POSITIVE, "Advanced"),
        ("stiffness", units.STIFFNESS, stiffness, POSITIVE, "Suspension"),
        ("damping", units.DAMPING, damping, NOT_NEGATIVE, "Suspension"),
        ("tire_stiffness", units.STIFFNESS, tire, POSITIVE, "Advanced"),
        ("tire_damping", units.DAMPING, 0.0, NOT_NEGATIVE, "Advanced"),
    )
    return tuple(Parameter(axle.name(base), kind, axle.label(base), *rest) for base, kind, *rest in rows)  # type: ignore[arg-type]


def states(chassis: Chassis) -> tuple[State, ...]:
    body = (State(name, _BODY[name], as_label(name)) for m in chassis.motions for name in (m.name, m.rate))
    wheel = {"wheel": units.LENGTH, "wheel_velocity": units.VELOCITY}
    return (
        *body,
        *(State(c.name(base), wheel[base], c.label(base)) for c in chassis.corners for base in wheel),
    )


def per_wheel(corners: Sequence[Corner], *bases: str) -> tuple[Channel, ...]:
    return tuple(Channel(c.name(base), _CHANNELS[base], c.label(base)) for base in bases for c in corners)


def channels(chassis: Chassis) -> tuple[Channel, ...]:
    """Return the channels in the order of a table, where a single corner has its road first."""
    body = [Channel(m.acceleration, _BODY[m.acceleration], as_label(m.acceleration)) for m in chassis.motions]
    roads = per_wheel(chassis.corners, "road")
    first = (*roads, *body) if len(roads) == 1 else (*body, *roads)
    return (*first, *per_wheel(chassis.corners, "travel", "tire_deflection", "suspension_force"))


def kinematic(chassis: Chassis) -> Iterator[tuple[str, tuple[str, ...]]]:
    for c in chassis.corners:
        for base in ("travel", "damper_travel"):
            yield c.name(base), (*(motion.name for motion in chassis.motions), c.name("wheel"))
        yield (
            c.name("damper_velocity"),
            (*(motion.rate for motion in chassis.motions), c.name("wheel_velocity")),
        )
        yield c.name("tire_deflection"), (c.name("wheel"), c.name("road"))


def turning(chassis: Chassis) -> dict[str, str]:
    return {motion.name: motion.acceleration for motion in chassis.motions if motion.lever}


def wheels(chassis: Chassis) -> Iterator[Wheel]:
    for c in chassis.corners:
        wheelbase = parse("distance_front + distance_rear") if c.axle.place == "rear" else None
        track = parse(c.axle.name("track")) if c.side else None
        yield Wheel(c.name("road"), c.place or None, wheelbase, c.side, track)


def panels(chassis: Chassis, angles: Panel) -> tuple[Panel, ...]:
    """Return the plots of a car with two axles. The front wheels' lines are solid, and the rear ones' dashed."""

    def of_wheels(title: str, base: str) -> Panel:
        styles: dict[str, Style] = {"front": "solid", "rear": "dashed"}
        lines = (Line(c.name(base), c.label("").lower(), styles[c.axle.place]) for c in chassis.corners)
        return Panel(title, tuple(lines))

    return (
        panel("Heave", "heave"),
        panel("Heave acceleration", "heave_acceleration"),
        angles,
        of_wheels("Suspension travel (positive in extension)", "travel"),
        of_wheels("Tire deflection", "tire_deflection"),
        of_wheels("Road", "road"),
    )


def response(chassis: Chassis, compared: tuple[str, ...]) -> Response:
    """Return what frequency studies and comparisons show of a car with two axles."""
    angles = tuple(motion.name for motion in chassis.motions if motion.lever)
    pairs = {axle.place: axle.corners for axle in chassis.axles if axle.two_sided}
    return Response(
        plots={
            "Heave": ("heave",),
            " and ".join(angles).capitalize(): angles,
            "Heave acceleration": ("heave_acceleration",),
            "Wheels": chassis.names("wheel"),
            "Suspension travel": chassis.names("travel"),
            "Tire deflection": chassis.names("tire_deflection"),
        },
        labels={
            "heave": "bounce",
            **{a: a for a in angles},
            **dict.fromkeys(chassis.names("wheel"), "wheel hop"),
        },
        twins={place: (left.name("wheel"), right.name("wheel")) for place, (left, right) in pairs.items()},
        centers=Centers("heave", "pitch", "ahead of the center of mass"),
        compared=compared,
        dampers=("damping_front", "damping_rear"),
    )


def assumptions(chassis: Chassis, lift_off: bool) -> tuple[str, ...]:
    is_linear = not any(axle.parts.laws for axle in chassis.axles)
    is_driven = chassis.lap.geometry or chassis.lap.speed_changes
    missing = {1: "pitch or roll, and no ", 2: "roll, and no ", 3: ""}[len(chassis.motions)]
    return (
        "Displacements are upward, from the static equilibrium of the unladen car, whose weight so sets only the "
        "static tire load.",
        *["A run starts from the equilibrium under payload and downforce."]
        * (chassis.payload or chassis.aero),
        "Springs, dampers and tires are linear and passive, and act vertically at the wheel."
        if is_linear
        else "Each part acts vertically at the wheel, through its motion ratio, with no heating.",
        "Each tire touches a prescribed road at one point and "
        + ("pushes but never pulls." if lift_off else "never leaves it."),
        f"There is no {missing}lateral or longitudinal motion{' to solve for' * is_driven}.",
        "The defaults are generic. Numerical verification is not validation against a real car.",
    )


def lift_off_watch(corner: Corner) -> Watch:
    problem = f"the {corner.label('tire').lower()} pulls on the road"
    remedy = (
        "A real tire would lift off, so the response from then on is not a real car's. Set `options.lift_off`"
    )
    return Watch(corner.name("tire_load"), "tire_lift_off", problem, remedy)


def _angle_watches(chassis: Chassis) -> Iterator[Watch]:
    remedy = "The model holds for small angles only, so the response from then on is not a real car's"
    for motion in (motion for motion in chassis.motions if motion.lever):
        problem = f"the {motion.name} passes {math.degrees(_SMALL_ANGLE):.0f}°"
        yield Watch(motion.name, "large_angle", problem, remedy, -_SMALL_ANGLE, _SMALL_ANGLE)


def step_response(chassis: Chassis, values: Values, roads: Mapping[str, Signal]) -> list[StepResponse]:
    """Measure the heave's step response, if the roads are steps or ramps and nothing else moves its level."""
    shares = {c.name("road"): c.axle.share(values, 1.0) for c in chassis.corners}
    terms = [term for name in shares for term in roads[name].terms]
    ramps = [term for term in terms if isinstance(term, Polyline) and len(term.times) == 2]
    is_pushed = chassis.inputs or any(roads[name].terms for name in ACCELERATIONS.values() if name in roads)
    if not ramps or len(ramps) < len(terms) or is_pushed or (chassis.aero and chassis.lap.speed_changes):
        return []
    target = sum(share * float(roads[name].at(float("inf"))) for name, share in shares.items())
    is_loaded = chassis.payload or chassis.aero
    if is_loaded and any(values[state.name] for state in states(chassis)):
        target = math.nan  # The sag is known only from a run that starts at rest.
    onset = min(float(ramp.times[0]) for ramp in ramps)
    return [StepResponse("heave", target, onset, is_relative=is_loaded)]


def _build(chassis: Chassis, options: Options) -> mechanics.Mechanism:
    from jounce.models.car.equations import mechanism

    return mechanism(chassis, bool(options.get("lift_off")))


def fitted_fields(chassis: Chassis, lift_off: bool = False) -> dict[str, Any]:
    """Return the fields of a description that change with what is fitted."""
    corners = chassis.corners
    points = (
        Channel(f"acceleration_{n}", units.ACCELERATION, f"Acceleration at {n}") for n in chassis.points
    )
    with_stops = [corner for corner in corners if corner.axle.parts.stops]
    return {
        "build": partial(_build, chassis),
        "schematic": partial(cars.schematic, chassis),
        "inputs": tuple(load for load in body_loads(chassis) if load.name in chassis.inputs),
        "channels": (*channels(chassis), *points),
        "extra_channels": (
            *per_wheel(corners, "tire_load", "damper_velocity"),
            *per_wheel(with_stops, "stop_force"),
            *per_wheel(corners, "damper_force", "damper_travel"),
        ),
        "watches": (*map(lift_off_watch, () if lift_off else corners), *_angle_watches(chassis)),
        "clearances": tuple(name for corner in corners for name in _clearances(corner, lift_off)),
        "meters": partial(step_response, chassis),
        "formulas": tuple(_formulas(chassis, lift_off)),
    }


def _clearances(corner: Corner, lift_off: bool) -> list[str]:
    """Return the channel that is negative while the wheel is in the air, and any that is while it is on a stop."""
    stops = [corner.name("stop_clearance")] if corner.axle.parts.stops else []
    return [corner.name("tire_grip" if lift_off else "tire_load"), *stops]


def _formulas(chassis: Chassis, lift_off: bool) -> Iterator[Formula]:
    yield from ride.comfort(HEAVE.acceleration, **turning(chassis))
    for point in chassis.points:
        yield from ride.comfort(f"acceleration_{point}", point, **turning(chassis))
    for corner in chassis.corners:
        yield from ride.wheel(corner.place, corner.name("tire_load"), *_clearances(corner, lift_off))
    if len(chassis.corners) > 1:
        yield ride.worst_wheel(chassis.names("tire_load"))


def optional_name(chassis: Chassis, name: str) -> tuple[Channel, str] | None:
    """Find a parameter or channel that hardware, loads or points bring, with the address that brings it."""
    found = [(load, f"inputs.{load.name}") for load in body_loads(chassis)]
    for axle in chassis.axles:
        hardware = dotted(axle.address)
        numbers = [
            ("motion_ratio", units.NUMBER, f"{hardware}.motion_ratio"),
            ("friction", units.FORCE, f"{hardware}.friction"),
            ("downforce", units.FORCE, "aero"),
        ]
        for stop in (f"{side}_stop" for side in SIDES):
            numbers.append((f"{stop}_gap", units.LENGTH, f"{hardware}.{stop}"))
            numbers.append((f"{stop}_stiffness", units.STIFFNESS, f"{hardware}.{stop}"))
        found += [(Parameter(axle.name(base), kind, axle.label(base), 0.0), at) for base, kind, at in numbers]
        found += [(force, f"{hardware}.bump_stop") for force in per_wheel(axle.corners, "stop_force")]
        found.append((Channel(axle.name("ride_height"), units.LENGTH, name), "aero.ride_height"))
    if (point := name.removeprefix("acceleration_")) != name:
        return Channel(name, units.ACCELERATION, name), f"points.{point}"
    return next((pair for pair in found if pair[0].name == name), None)


def body_loads(chassis: Chassis) -> tuple[Channel, ...]:
    return tuple(Channel(motion.load, motion.load_kind, as_label(motion.load)) for motion in chassis.motions)
