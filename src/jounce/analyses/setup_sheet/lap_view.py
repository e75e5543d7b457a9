"""These functions show a setup sheet's gradients, and its ride heights against speed."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping

from jounce import units
from jounce.arrays import Floats
from jounce.display import Block, Curve, Grid, Mark, Plot, Text
from jounce.report import common

_DEGREES_PER_G = math.degrees(9.80665)
_ROWS = (
    ("roll_gradient", "Roll gradient", _DEGREES_PER_G, "deg/g"),
    ("pitch_gradient", "Pitch gradient, braking", _DEGREES_PER_G, "deg/g"),
    ("pitch_gradient_accelerating", "Pitch gradient, accelerating", _DEGREES_PER_G, "deg/g"),
    ("lateral_transfer_front", "Front share of lateral load transfer", 100.0, "%"),
)
_LISTED_EVERY = 10  # speeds


def blocks(found: Mapping[str, float | None], heights: Mapping[str, Floats]) -> Iterator[Block]:
    rows = [
        (label, f"{x * scale:.4g}", unit)
        for key, label, scale, unit in _ROWS
        if (x := found.get(key)) is not None
    ]
    if rows:
        yield Grid.of(("", "value", "unit"), rows, (1,))
        yield Text("Gradients are for small accelerations from equilibrium, and include the tires.", "note")
    if heights:
        speeds, *axles = (values[::_LISTED_EVERY] for values in heights.values())
        lines = [
            (f"Ride height at {units.show(speed, units.SPEED)}", *map(_millimeters, row), "mm")
            for speed, *row in zip(speeds, *axles, strict=True)
        ]
        yield Grid.of(("", *list(heights)[1:], "unit"), lines, range(1, len(heights)))


def _millimeters(height: float) -> str:
    return common.number(None if math.isnan(height) else float(height), units.LENGTH)[0]


def plots(heights: Mapping[str, Floats]) -> Iterator[Plot]:
    if heights:
        axles = enumerate(list(heights)[1:])
        curves = tuple(Curve(key, heights["speed"], heights[key], common.style(n), n) for n, key in axles)
        axes = common.axis("Speed", units.SPEED), common.axis("", units.LENGTH)
        yield Plot("Ride height against speed", *axes, curves, (Mark("ground", "y", (0.0,)),))
