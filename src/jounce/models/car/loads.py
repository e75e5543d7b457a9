"""This module turns a study's payload, geometry and points into the numbers that the equations use."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from jounce import units
from jounce.errors import Address, refusal
from jounce.models.car import sections
from jounce.models.car.additions import Additions
from jounce.models.car.chassis import Axle, Chassis, payload_moment
from jounce.models.variables import Rule, Values

_MOMENTS = (units.MASS, units.kind_with((1, 1, 0, 0)), units.INERTIA)


def add_payload(chassis: Chassis, payload: Sequence[sections.Payload], added: Additions) -> None:
    """Add the payload's numbers. The equations use only their sums, and so suit any number of items."""
    for index, item in enumerate(payload):
        added.add(f"payload_{index}_mass", item, ("payload", index, "mass"))
        _add_position(chassis, item, f"payload_{index}_{{}}", ("payload", index), added)

    def total(levers: Sequence[str], values: Values) -> Any:
        keys = ("mass", *levers)
        return sum(
            math.prod(values[f"payload_{index}_{key}"] for key in keys) for index in range(len(payload))
        )

    for order, kind in enumerate(_MOMENTS):
        for levers in itertools.combinations_with_replacement(chassis.levers, order):
            added.derive(payload_moment(*levers), kind, partial(total, levers))


def add_points(chassis: Chassis, points: Mapping[str, sections.Point], added: Additions) -> None:
    for name, point in points.items():
        _add_position(chassis, point, f"{{}}_{name}", ("points", name), added)


def _add_position(
    chassis: Chassis, point: sections.Point, name: str, address: Address, added: Additions
) -> None:
    for lever, motion in (("x", "pitch"), ("y", "roll")):
        if lever in chassis.levers:
            added.add(name.format(lever), point, (*address, lever))
        else:
            added.idle[(*address, lever)] = f"this car does not {motion}"


def add_geometry(chassis: Chassis, geometry: sections.Geometry, added: Additions) -> None:
    if not chassis.levers:
        raise refusal("a single corner has no load transfer", "Use the half car or the full car", "geometry")
    for key in geometry.attributes():
        if key.startswith("roll_center") and "y" not in chassis.levers:
            added.idle["geometry", key] = "this car does not roll"
        else:
            added.add(key, geometry, ("geometry", key))


def laden_mass(axle: Axle, values: Values) -> Any:
    """Return the sprung mass on one of the axle's wheels, payload included."""
    mass, moment = (values.get(payload_moment(*levers), 0.0) for levers in ((), ("x",)))
    return axle.share(values, values["sprung_mass"] + mass, moment)


def added_load(axle: Axle, values: Values) -> Any:
    """Return what payload and downforce put on one of the axle's wheels: the mean, if it has two."""
    payload = (laden_mass(axle, values) - axle.sprung_mass(values)) * values["gravity"]
    return payload + values.get(axle.name("downforce"), 0.0) / len(axle.corners)


def standing_rules(chassis: Chassis) -> list[Rule]:
    """Return the rules that a car on tires that cannot pull is neither lifted nor tipped by its loads."""

    def load(axle: Axle, values: Values) -> Any:
        return axle.weight(values) + added_load(axle, values)

    def is_upright(values: Values) -> Any:
        most = sum(load(axle, values) * values[axle.name("track")] for axle in chassis.axles)
        return np.abs(values[payload_moment("y")]) * values["gravity"] < most

    def rule(holds: Callable[[Values], Any], problem: str) -> Rule:
        address = ("payload" if chassis.payload else "aero",)
        return Rule(address, holds, f"at rest {problem}", "Lessen the load, or move it inward")

    def stays_down(axle: Axle) -> Rule:
        return rule(
            lambda v: load(axle, v) > 0, f"the loads lift the {axle.label('tire').lower()} off the road"
        )

    rules = list(map(stays_down, chassis.axles))
    if chassis.payload and "y" in chassis.levers:
        rules.append(rule(is_upright, "the payload tips the car over"))
    return rules
