"""The cars, from their right side, so that the front is on the right."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from jounce.models.shapes import Car, Point, Schematic, Shape
from jounce.models.shapes.corner import BODY_HEIGHT, Gaps, Station

# Sizes are those of a car with this wheelbase, and grow with it.
_WHEELBASE, _TRACK = 2.7, 1.55
_SCALE = f"((distance_front + distance_rear)/{_WHEELBASE})"
_NO_STOPS: Gaps = MappingProxyType({})
# Each axle's place ahead of the center of mass, and its share of the sprung mass.
_AXLES = {
    "front": ("distance_front", "distance_rear/(distance_front + distance_rear)"),
    "rear": ("-distance_rear", "distance_front/(distance_front + distance_rear)"),
}
# How far the full car's left side is drawn to the right of its center line, and above it.
_DEPTH = (0.68, 0.24)


def quarter_car(options: Mapping[str, Any], gaps: Gaps = _NO_STOPS) -> Schematic:
    wheel = Station("", "", "", "heave", "sprung_mass", bool(options.get("lift_off")), gaps)
    body = Shape("mass", Point(0, BODY_HEIGHT + 0.16, "heave"), label="Body", size=0.8)
    corners = (wheel.corner(x * _WHEELBASE / 2, y * _TRACK / 2) for x in (1, -1) for y in (1, -1))
    return Schematic(
        shapes=(*wheel.shapes(0, 0, 1), body),
        readouts=("heave", "wheel", "heave_acceleration", "travel", "tire_deflection"),
        traces=(wheel.trace,),
        flags=wheel.flags,
        note="The pad shows the wheel's input, not a stretch of road.",
        spatial=Car(tuple(corners), "All four corners repeat the one that is modeled."),
        heights=_heights([wheel]),
    )


def _axle(name: str, options: Mapping[str, Any], gaps: Gaps) -> Station:
    x, share = _AXLES[name]
    height, lifts = f"heave + ({x})*pitch", bool(options.get("lift_off"))
    color = int(name == "rear")
    return Station(name, name, name.capitalize(), height, f"sprung_mass*{share}", lifts, gaps, color)


def half_car(options: Mapping[str, Any], gaps: Gaps = _NO_STOPS) -> Schematic:
    axles = {x: _axle(name, options, gaps) for name, (x, _) in _AXLES.items()}
    nose, tail = (Point(x, f"{BODY_HEIGHT}*{_SCALE}", axle.body) for x, axle in axles.items())
    corners = (axle.corner(x, f"{y * _TRACK / 2}*{_SCALE}") for x, axle in axles.items() for y in (1, -1))
    return Schematic(
        shapes=(
            *(shape for x, axle in axles.items() for shape in axle.shapes(x, 0, _SCALE)),
            Shape("body", tail, nose, "Body", f"0.4*{_SCALE}"),
            Shape("pivot", Point(0, f"{BODY_HEIGHT}*{_SCALE}", "heave"), size=f"0.14*{_SCALE}"),
        ),
        readouts=("heave", "pitch", "heave_acceleration", "travel_front", "travel_rear"),
        traces=tuple(axle.trace for axle in axles.values()),
        flags=tuple(flag for axle in axles.values() for flag in axle.flags),
        note="The pads show each axle's input, not a stretch of road.",
        spatial=Car(tuple(corners), "Left and right wheels mirror each other; there is no roll."),
        heights=_heights(axles.values()),
    )


def full_car(options: Mapping[str, Any], gaps: Gaps = _NO_STOPS) -> Schematic:
    wheels, corners, pins, drawn = [], [], [], []
    # In the order of the plots' curves, which gives each wheel its color there.
    for color, (name, side) in enumerate((("front", 1), ("front", -1), ("rear", 1), ("rear", -1))):
        axle, hand = _axle(name, options, gaps), "left" if side > 0 else "right"
        x, y = _AXLES[name][0], f"{side / 2}*track_{name}"
        wheel = replace(
            axle,
            key=name[0] + hand[0],
            label=f"{axle.label} {hand}",
            body=f"{axle.body} + ({y})*roll",
            sprung_mass=f"{axle.sprung_mass}/2",
            color=color,
        )
        right, up = f"{x} + ({side * _DEPTH[0]})*{_SCALE}", f"{side * _DEPTH[1]}*{_SCALE}"
        wheels.append(wheel)
        corners.append(wheel.corner(x, y))
        pins.append(Point(right, f"{up} + {BODY_HEIGHT}*{_SCALE}", wheel.body))
        drawn.append(wheel.shapes(right, up, _SCALE))
    fl, fr, rl, rr = pins
    return Schematic(
        shapes=(
            *drawn[0],
            *drawn[2],
            Shape("plate", rr, fr, size=f"0.06*{_SCALE}", via=(rl, fl)),
            Shape("pivot", Point(0, f"{BODY_HEIGHT}*{_SCALE}", "heave"), size=f"0.14*{_SCALE}"),
            *drawn[1],
            *drawn[3],
            *(Shape("pin", pin, size=f"0.07*{_SCALE}") for pin in pins),
            *_roll_gauge(),
        ),
        readouts=("heave", "pitch", "roll", "heave_acceleration", *(f"travel_{w.key}" for w in wheels)),
        traces=tuple(wheel.trace for wheel in wheels),
        flags=tuple(flag for wheel in wheels for flag in wheel.flags),
        note="The pads show each wheel's input. The roll gauge is seen from behind.",
        spatial=Car(tuple(corners), "The pads show each wheel's input.", rolls=True),
        heights=_heights(wheels),
    )


def _heights(wheels: Iterable[Station]) -> tuple[str, ...]:
    return ("heave", *(f"{base}_{wheel.key}".rstrip("_") for wheel in wheels for base in ("wheel", "road")))


def _roll_gauge() -> tuple[Shape, ...]:
    """Return the body's slope from behind, where its left is on the left."""

    def at(right: float, up: float = 0.0, rolls: bool = False) -> Point:
        lift = f"{-right}*{_SCALE}*roll" if rolls else 0.0
        return Point(f"distance_front + {right + 2.05}*{_SCALE}", f"{0.2 + up}*{_SCALE}", lift)

    return (
        Shape("line", at(-0.6), at(0.6)),
        Shape("link", at(-0.5, rolls=True), at(0.5, rolls=True)),
        Shape("pivot", at(0), size=f"0.1*{_SCALE}"),
        Shape("label", at(-0.5, 0.16, rolls=True), label="L"),
        Shape("label", at(0.5, 0.16, rolls=True), label="R"),
        Shape("label", at(0, -0.36), label="Roll"),
    )
