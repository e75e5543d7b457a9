"""This module adds downforce, ride heights and load transfer to a car's equations. It imports SymPy."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from jounce.engine.table import LINEAR
from jounce.mechanics.elements import Force
from jounce.mechanics.mechanism import Mechanism
from jounce.mechanics.system import Expr, Interpolated, greatest
from jounce.models.car.aero import downforce
from jounce.models.car.chassis import (
    ACCELERATIONS,
    AERO_MAP,
    SPEED_CHANGE,
    STARTING_SPEED,
    Axle,
    Chassis,
    payload_moment,
)
from jounce.models.variables import Values


def with_lap(car: Mechanism, chassis: Chassis, s: Values, height: Callable[[Axle], Expr]) -> Mechanism:
    """Return the car on its lap. `s` gives each name's symbol, and `height` the body's rise over an axle."""
    lap, channels, inputs, forces, speed = chassis.lap, {}, [], list[Force](), s[STARTING_SPEED]
    if lap.speed_changes:
        inputs.append(s[SPEED_CHANGE])
        speed = channels["speed"] = speed + s[SPEED_CHANGE]
    for axle in chassis.axles if lap.ride_height else ():
        road = sum(s[corner.name("road")] for corner in axle.corners) / len(axle.corners)
        channels[axle.name("ride_height")] = s[axle.name("static_height")] + height(axle) - road
    if chassis.downforce_changes:
        aero = {key: s[key] for key in ("air_density", *AERO_MAP)}
        for key in lap.aero_map:
            point = [channels[axle.name("ride_height")] for axle in chassis.axles]
            aero[key] = Interpolated(s[AERO_MAP[key]], LINEAR, *[0] * len(point), *point)
        for axle in chassis.axles:
            force = channels[axle.name("downforce")] = downforce(axle, aero, speed)
            forces.append(Force(name=axle.name("aero"), along=height(axle), value=-force))
    if lap.geometry:
        inputs += [s[ACCELERATIONS[lever]] for lever in chassis.levers]
        forces += _longitudinal(chassis, s, height)
        forces += _lateral(chassis, s) if "y" in chassis.levers else ()
    return replace(
        car,
        inputs=[*car.inputs, *inputs],
        elements=[*car.elements, *forces],
        channels={**car.channels, **channels},
    )


def _sprung(chassis: Chassis, s: Values) -> tuple[Expr, Expr]:
    """Return the laden sprung mass, and its moment about the unladen center of mass."""
    if not chassis.payload:
        return s["sprung_mass"], 0
    return s["sprung_mass"] + s[payload_moment()], s[payload_moment("x")]


def _longitudinal(chassis: Chassis, s: Values, height: Callable[[Axle], Expr]) -> Iterator[Force]:
    """The sprung mass pitches the body, and links carry a share of that past the springs (Milliken, chapter 17).

    The unsprung masses load the tires directly.
    """
    forward, wheelbase = s[ACCELERATIONS["x"]], s["distance_front"] + s["distance_rear"]
    moment = _sprung(chassis, s)[0] * s["cg_height"]
    unsprung = sum(s[corner.axle.name("unsprung_mass")] for corner in chassis.corners) * s["hub_height"]
    front, rear = (
        sum(s[c.name("wheel")] for c in axle.corners) / len(axle.corners) for axle in chassis.axles
    )
    yield Force(name="pitch_transfer", along=s["pitch"], value=moment * forward)
    yield Force(name="unsprung_transfer", along=front - rear, value=unsprung * forward / wheelbase)
    shares = (("anti_dive", front, -forward), ("anti_squat", rear, forward))
    for axle, (key, wheel, loading) in zip(chassis.axles, shares, strict=True):
        value = s[key] * moment * greatest(loading, 0) / wheelbase
        yield Force(name=axle.name("links"), along=height(axle) - wheel, value=value)


def _lateral(chassis: Chassis, s: Values) -> Iterator[Force]:
    """The sprung mass rolls the body about the roll axis, and the rest loads the tires directly (chapter 18)."""
    leftward, moment = s[ACCELERATIONS["y"]], 0
    for axle in chassis.axles:
        mass, center = 2 * axle.share(s, *_sprung(chassis, s)), s[axle.name("roll_center")]
        moment += mass * (s["cg_height"] - center)
        direct = mass * center + 2 * s[axle.name("unsprung_mass")] * s["hub_height"]
        left, right = (s[corner.name("wheel")] for corner in axle.corners)
        tilt = (left - right) / s[axle.name("track")]
        yield Force(name=axle.name("direct_transfer"), along=tilt, value=direct * leftward)
    yield Force(name="roll_transfer", along=s["roll"], value=moment * leftward)
