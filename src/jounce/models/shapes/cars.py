"""The cars are drawn from their right side, so that the front is on the right."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from jounce.models.car.chassis import Chassis
from jounce.models.shapes import Car, Mount, Point, Schematic, Shape
from jounce.models.shapes.corner import BODY_HEIGHT, Station

# Sizes are those of a car with this wheelbase, and grow with it.
_WHEELBASE, _TRACK = 2.7, 1.55
_SCALE = f"((distance_front + distance_rear)/{_WHEELBASE})"
# How far the full car's left side is drawn to the right of its center line, and above it.
_DEPTH = (0.68, 0.24)
_CENTER = Shape("pivot", Point(0, f"{BODY_HEIGHT}*{_SCALE}", "heave"), size=f"0.14*{_SCALE}")


def schematic(chassis: Chassis, options: Mapping[str, Any]) -> Schematic:
    wheels = [Station(c, bool(options.get("lift_off")), color) for color, c in enumerate(chassis.corners)]
    return replace(
        {1: _quarter_car, 2: _half_car, 4: _full_car}[len(wheels)](*wheels),
        traces=tuple(wheel.trace for wheel in wheels),
        flags=tuple(flag for wheel in wheels for flag in wheel.flags),
        heights=("heave", *(c.name(base) for c in chassis.corners for base in ("wheel", "road"))),
    )


def _quarter_car(*wheels: Station) -> Schematic:
    body = Shape("mass", Point(0, BODY_HEIGHT + 0.16, "heave"), label="Body", size=0.8)
    corners = (wheels[0].corner(x * _WHEELBASE / 2, y * _TRACK / 2) for x in (1, -1) for y in (1, -1))
    return Schematic(
        shapes=(*wheels[0].shapes(0, 0, 1), body),
        readouts=("heave", "wheel", "heave_acceleration", "travel", "tire_deflection"),
        note="The pad shows the wheel's input, not a stretch of road.",
        spatial=Car(tuple(corners), "All four corners repeat the one that is modeled."),
        mounts={"heave": Mount(body.start.moved(up=0.2)), **wheels[0].mount(0, 0, 1)},
    )


def _half_car(*axles: Station) -> Schematic:
    nose, tail = (Point(axle.x, f"{BODY_HEIGHT}*{_SCALE}", axle.body) for axle in axles)
    corners = (axle.corner(axle.x, f"{y * _TRACK / 2}*{_SCALE}") for axle in axles for y in (1, -1))
    front, rear = (axle.shapes(axle.x, 0, _SCALE) for axle in axles)
    roof = Point("{pitch}", f"{BODY_HEIGHT + 0.3}*{_SCALE}", "heave + {pitch}*pitch")
    return Schematic(
        shapes=(*front, *rear, Shape("body", tail, nose, "Body", f"0.4*{_SCALE}"), _CENTER),
        readouts=("heave", "pitch", "heave_acceleration", "travel_front", "travel_rear"),
        note="The pads show each axle's input, not a stretch of road.",
        spatial=Car(tuple(corners), "Left and right wheels mirror each other; there is no roll."),
        mounts={"heave": Mount(roof, _SCALE, ("pitch",))}
        | axles[0].mount(axles[0].x, 0, _SCALE)
        | axles[1].mount(axles[1].x, 0, _SCALE),
    )


def _full_car(*wheels: Station) -> Schematic:
    pins, drawn, across = [], [], f"2*{{roll}}/track_front*{_SCALE}"
    floor = Point("{pitch}", f"{BODY_HEIGHT}*{_SCALE}", "heave + {pitch}*pitch + {roll}*roll")
    mounts = {"heave": Mount(floor.moved(*(f"{d}*{across}" for d in _DEPTH)), _SCALE, ("pitch", "roll"))}
    for wheel in wheels:
        side = 1 if wheel.place.side == "left" else -1
        right, up = f"{wheel.x} + ({side * _DEPTH[0]})*{_SCALE}", f"{side * _DEPTH[1]}*{_SCALE}"
        pins.append(Point(right, f"{up} + {BODY_HEIGHT}*{_SCALE}", wheel.body))
        drawn.append(wheel.shapes(right, up, _SCALE))
        mounts |= wheel.mount(right, up, _SCALE)
    fl, fr, rl, rr = pins
    return Schematic(
        shapes=(
            *drawn[0],
            *drawn[2],
            Shape("plate", rr, fr, size=f"0.06*{_SCALE}", via=(rl, fl)),
            _CENTER,
            *drawn[1],
            *drawn[3],
            *(Shape("pin", pin, size=f"0.07*{_SCALE}") for pin in pins),
            *_roll_gauge(),
        ),
        readouts=("heave", "pitch", "roll", "heave_acceleration", *(w.place.name("travel") for w in wheels)),
        note="The pads show each wheel's input. The roll gauge is seen from behind.",
        spatial=Car(
            tuple(w.corner(w.x, w.y) for w in wheels), "The pads show each wheel's input.", rolls=True
        ),
        mounts=mounts,
    )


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
