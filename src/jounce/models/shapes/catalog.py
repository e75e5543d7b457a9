"""These functions draw the catalog's models other than the cars."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence
from typing import Any

from jounce.models.shapes import Formula, Mount, Point, Schematic, Shape, Solid

_ORIGIN = Point(0, 0)


def _spring_and_damper(low: Point, high: Point, size: Formula) -> tuple[Shape, Shape]:
    left, right = f"-0.8*({size})", f"0.8*({size})"
    return (
        Shape("spring", low.moved(left), high.moved(left), size=size),
        Shape("damper", low.moved(right), high.moved(right), size=size),
    )


def oscillator(options: Mapping[str, Any]) -> Schematic:
    seat = Point(0, 1, "-position")
    return Schematic(
        shapes=(
            Shape("ground", Point(-0.6, 0), Point(0.6, 0)),
            Shape("line", Point(0.45, 1), Point(0.75, 1)),
            Shape("label", Point(0.84, 1), label="0"),
            *_spring_and_damper(_ORIGIN, seat, 0.2),
            Shape("mass", seat.moved(up=0.2), label="Mass", size=0.8),
        ),
        readouts=("position", "velocity", "acceleration"),
        note="Position is positive downward.",
        mounts={"position": Mount(seat.moved(up=0.4), sign=-1)},
    )


def slider(options: Mapping[str, Any]) -> Schematic:
    size = "max(_peak_position, height)/6"
    block, anchor = Point("position", 0), Point(0, "height")
    floor = Point(0, f"-{size}/4")
    return Schematic(
        shapes=(
            Shape("ground", floor.moved(f"-7*{size}"), floor.moved(f"7*{size}")),
            Shape("line", floor, anchor),
            Shape("mass", block, size=size),
            Shape("spring", anchor, block, size=f"{size}/3"),
            Shape("pivot", anchor, size=f"{size}/6"),
            Shape("pivot", block, size=f"{size}/6"),
        ),
        readouts=("position", "velocity", "spring_force", "friction_force"),
    )


def drop(options: Mapping[str, Any]) -> Schematic:
    size = "(_peak_position/2)"
    surface, base = Point(0, "min(position, 0)"), Point(0, f"1.8*min(_least_position, 0) - 0.6*{size}")
    return Schematic(
        shapes=(
            Shape("ground", base.moved(f"-1.2*{size}"), base.moved(f"1.2*{size}")),
            Shape("line", Point(f"0.75*{size}", 0), Point(f"1.2*{size}", 0)),
            Shape("label", Point(f"1.35*{size}", 0), label="0"),
            *_spring_and_damper(base, surface, f"0.3*{size}"),
            Shape("link", surface.moved(f"-0.6*{size}"), surface.moved(f"0.6*{size}")),
            Shape("mass", Point(0, f"position + {size}/4"), label="Body", size=size),
        ),
        readouts=("position", "velocity", "ground_force"),
        note="The spring and damper are leg and surface together.",
    )


def _swung(start: Point, length: str, angle: str) -> Point:
    return start.moved(f"{length}*sin({angle})", f"-{length}*cos({angle})")


def pendulum(options: Mapping[str, Any]) -> Schematic:
    bob = _swung(_ORIGIN, "length", "angle")
    return Schematic(
        shapes=(
            Shape("line", _ORIGIN, Point(0, "-length")),
            Shape("trail", bob),
            Shape("link", _ORIGIN, bob),
            Shape("pivot", _ORIGIN),
            Shape("ball", bob),
        ),
        readouts=("angle", "angle_rate", "mechanical_energy"),
    )


def two_link_arm(options: Mapping[str, Any]) -> Schematic:
    elbow, tip = _swung(_ORIGIN, "length_1", "angle_1"), Point("tip_x", "tip_y")
    return Schematic(
        shapes=(
            Shape("trail", tip, color=1),
            Shape("link", _ORIGIN, elbow),
            Shape("link", elbow, tip),
            Shape("pivot", _ORIGIN),
            Shape("ball", elbow),
            Shape("ball", tip, color=1),
        ),
        readouts=("angle_1", "angle_2", "tip_x", "tip_y"),
    )


# The rows of the rotation matrix, times the quaternion's squared length.
_ROTATION = (
    ("qw^2 + qx^2 - qy^2 - qz^2", "2*(qx*qy - qw*qz)", "2*(qx*qz + qw*qy)"),
    ("2*(qx*qy + qw*qz)", "qw^2 - qx^2 + qy^2 - qz^2", "2*(qy*qz - qw*qx)"),
    ("2*(qx*qz - qw*qy)", "2*(qy*qz + qw*qx)", "qw^2 - qx^2 - qy^2 + qz^2"),
)


def _dot(first: Sequence[Formula], second: Sequence[Formula]) -> str:
    return " + ".join(f"({a})*({b})" for a, b in zip(first, second, strict=True))


def _projected(world: Sequence[Formula]) -> Point:
    """Project a point as it is seen from 35° round and 20° above, with z up."""
    return Point(_dot((-0.574, 0.819, 0), world), _dot((-0.280, -0.196, 0.940), world))


def _on_body(place: Sequence[Formula]) -> Point:
    return _projected([f"({_dot(row, place)})/quaternion_norm^2" for row in _ROTATION])


def rigid_body(options: Mapping[str, Any]) -> Schematic:
    """Return the uniform box that has these inertias' proportions."""
    total = "(inertia_x + inertia_y + inertia_z)"
    sides = tuple(f"sqrt(max(1 - 2*inertia_{axis}/{total}, 0.0004))" for axis in "xyz")
    momentum = tuple(f"momentum_{axis}" for axis in "xyz")
    corners = {
        signs: _on_body([f"{sign}*{side}" for sign, side in zip(signs, sides, strict=True)])
        for signs in itertools.product((-1, 1), repeat=3)
    }
    edges = [
        Shape("link", corners[one], corners[other])
        for one, other in itertools.combinations(corners, 2)
        if sum(a != b for a, b in zip(one, other, strict=True)) == 1
    ]
    axes = [
        Shape("arrow", _ORIGIN, _on_body([1.2 * (other == axis) for other in "xyz"]), axis, color=color)
        for axis, color in zip("xyz", (0, 1, 6), strict=True)
    ]
    size = f"max(sqrt({_dot(momentum, momentum)}), 1e-300)"
    direction = _projected([f"1.4*{part}/{size}" for part in momentum])
    note = "H is the direction of the angular momentum. The box has the inertias' proportions."
    return Schematic(
        shapes=(*edges, *axes, Shape("arrow", _ORIGIN, direction, "H", color=4)),
        readouts=("wx", "wy", "wz", "kinetic_energy"),
        note=note,
        spatial=Solid(sides, ("qw", "qx", "qy", "qz"), momentum, note),
    )
