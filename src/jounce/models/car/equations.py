"""This module writes a car's energies and elements. Importing it imports SymPy."""

from __future__ import annotations

import functools
import itertools
from dataclasses import replace

import sympy

from jounce.mechanics.elements import Damper, Element, Force, Spring, Stroke
from jounce.mechanics.kinked import PreloadedContact, Stop
from jounce.mechanics.mechanism import Mechanism, acceleration, input_rate, push
from jounce.mechanics.system import Expr, least, symbol
from jounce.models.car import linkage
from jounce.models.car.chassis import ROLL, Chassis, Corner, payload_moment
from jounce.models.car.lap_equations import with_lap
from jounce.models.car.parts import parts_of
from jounce.models.car.parts.part import CornerSymbols


class _Symbols(dict[str, Expr]):
    def __missing__(self, name: str) -> Expr:
        return symbol(name)


_S = _Symbols()


def mechanism(chassis: Chassis, lift_off: bool) -> Mechanism:
    car = _body(chassis)
    for axle in chassis.axles:
        for corner in axle.corners:
            car = _with_corner(car, corner, _height(chassis, axle.x(_S), corner.y(_S)), lift_off)
        if axle.two_sided:
            left, right = (car.channels[corner.name("travel")] for corner in axle.corners)
            twist = (left - right) / _S[axle.name("track")]
            bar = Spring(name=axle.name("bar"), along=twist, stiffness=_S[axle.name("anti_roll")])
            car = replace(car, elements=[*car.elements, bar], terms={**car.terms, axle.name("twist"): twist})
    car = replace(car, inputs=[*car.inputs, *(_S[name] for name in chassis.inputs)])
    car = with_lap(car, chassis, _S, lambda axle: _height(chassis, axle.x(_S), 0))
    is_short = len(chassis.corners) < 4 and not lift_off and not any(a.parts.laws for a in chassis.axles)
    return car if is_short else replace(car, terms={**_terms(chassis, car, lift_off), **car.terms})


def _terms(chassis: Chassis, car: Mechanism, lift_off: bool) -> dict[str, Expr]:
    names = chassis.names("suspension_force", "travel", "tire_deflection")
    loads = {axle.name("static_load"): axle.weight(_S) for axle in chassis.axles if lift_off}
    return {name: car.channels[name] for name in names} | loads


def _height(chassis: Chassis, x: Expr, y: Expr) -> Expr:
    """Return the height of the body's point that is x ahead of the unladen center of mass and y to its left."""
    return sum({"": 1, "x": x, "y": y}[motion.lever] * _S[motion.name] for motion in chassis.motions)


def _body(chassis: Chassis) -> Mechanism:
    motions = chassis.motions
    kinetic, potential = sum(_S[m.inertia] * _S[m.rate] ** 2 / 2 for m in motions), sympy.S.Zero
    if chassis.payload:
        pairs = itertools.product(motions, repeat=2)
        kinetic += sum(_S[payload_moment(m.lever, n.lever)] * _S[m.rate] * _S[n.rate] / 2 for m, n in pairs)
        potential = _S["gravity"] * sum(_S[payload_moment(m.lever)] * _S[m.name] for m in motions)
    loads = [
        Force(name=m.load, along=_S[m.name], value=_S[m.load]) for m in motions if m.load in chassis.inputs
    ]
    for axle in chassis.axles if chassis.aero and not chassis.downforce_changes else ():
        height = _height(chassis, axle.x(_S), 0)
        loads.append(Force(name=axle.name("aero"), along=height, value=-_S[axle.name("downforce")]))
    accelerations = {_S[m.name]: acceleration(_S[m.rate]) for m in motions}
    points = {
        f"acceleration_{name}": _height(chassis, _S[f"x_{name}"], _S[f"y_{name}"]).xreplace(accelerations)
        for name in chassis.points
    }
    return Mechanism(
        coordinates={_S[m.name]: _S[m.rate] for m in motions},
        kinetic=kinetic,
        potential=potential,
        elements=loads,
        channels={m.acceleration: acceleration(_S[m.rate]) for m in motions} | points,
    )


def _with_corner(car: Mechanism, corner: Corner, height: Expr, lift_off: bool) -> Mechanism:
    axle = corner.axle
    wheel, velocity, road = (_S[corner.name(base)] for base in ("wheel", "wheel_velocity", "road"))
    travel, deflection = height - wheel, wheel - road
    ratio, shaft = linkage.symbols(axle, travel)
    wheels = sympy.Add(*(_S[each.name("wheel")] for each in axle.corners)) / len(axle.corners)
    at = CornerSymbols(
        symbol=lambda base: _S[axle.name(base)],
        name=corner.name,
        travel=travel,
        travel_rate=car.rate(height) - velocity,
        axle_travel=height.xreplace({_S[ROLL.name]: 0}) - wheels,
        body_velocity=car.rate(height),
        ratio=ratio,
        shaft=shaft,
        is_levered=linkage.is_levered(axle),
        lumps=axle.lumps,
    )
    strut = [each for part in parts_of(axle) for each in part.elements(axle.parts.law(part.key), at)]
    strut.sort(key=lambda element: isinstance(element, Stop))  # A derivation lists the stops last.
    stops = [element for element in strut if isinstance(element, Stop)]
    tire = _tire(corner, deflection, lift_off)
    channels = {
        "travel": travel,
        "tire_deflection": deflection,
        "suspension_force": -sum(push(element.name) for element in strut),
        "tire_load": axle.weight(_S) + sum(push(element.name) for element in tire),
        "damper_velocity": ratio * at.travel_rate,
        "damper_travel": shaft,
        "damper_force": -push(corner.name("damper")) / (axle.lumps * ratio),
    }
    if stops:
        channels["stop_force"] = -sum(push(stop.name) for stop in stops)
        channels["stop_clearance"] = functools.reduce(least, (stop.clearance(travel) for stop in stops))
    if isinstance(contact := tire[0], PreloadedContact):
        channels["tire_grip"] = contact.grip(Stroke(deflection, velocity - input_rate(road)))
    return replace(
        car,
        coordinates={**car.coordinates, wheel: velocity},
        kinetic=car.kinetic + _S[axle.name("unsprung_mass")] * velocity**2 / 2,
        elements=[*car.elements, *strut, *tire],
        inputs=[*car.inputs, road],
        channels={**car.channels, **{corner.name(base): value for base, value in channels.items()}},
    )


def _tire(corner: Corner, deflection: Expr, lift_off: bool) -> list[Element]:
    axle, name = corner.axle, corner.name("tire")
    stiffness, damping = _S[axle.name("tire_stiffness")], _S[axle.name("tire_damping")]
    if lift_off:
        weight = axle.weight(_S)
        return [
            PreloadedContact(
                name=name, along=deflection, stiffness=stiffness, damping=damping, preload=weight
            )
        ]
    return [
        Spring(name=name, along=deflection, stiffness=stiffness),
        Damper(name=corner.name("tire_damper"), along=deflection, damping=damping),
    ]
