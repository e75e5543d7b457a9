"""An axle's spring and damper can be made stiffer by a factor, in whichever form the study gives them."""

from __future__ import annotations

import math
from typing import Any

from jounce.errors import Address
from jounce.models.car import linkage
from jounce.models.car.suspension import Suspension
from jounce.models.variables import Values


def has_damping(suspension: Suspension, values: Values) -> bool:
    """Tell whether a factor on the damper could change anything."""
    return bool(values[suspension.axle.name("damping")] or suspension.is_curved)


def scaled(suspension: Suspension, values: Values, spring: float, damper: float) -> dict[Address, Any]:
    """Return the settings that multiply the spring's forces by one factor, and the damper's by another."""
    axle, found = suspension.axle, dict[Address, Any]()
    name, of_load = axle.name, linkage.load_stiffness(axle, values)
    before = values[name("stiffness")]
    after = spring * (before - of_load) + of_load
    if table := suspension.added.curves.get(name("spring_table")):
        found[*axle.address, "spring"] = {"travel": table.x.tolist(), "force": (spring * table.y).tolist()}
    elif name("spring_rate") in values:
        found[*axle.address, "spring", "rate"] = spring * values[name("spring_rate")]
    elif name("ride_frequency") in values:
        ride_rate = 1 / (1 / after + 1 / values[name("tire_stiffness")])
        found[*axle.address, "spring", "ride_frequency"] = (
            math.sqrt(ride_rate / axle.sprung_mass(values)) / math.tau
        )
    else:
        found["parameters", name("stiffness")] = after
    if name("damping_ratio") in values:  # That damper would follow the spring.
        damper *= math.sqrt(before / after)
    if name("damper_scale") in values:
        return found | {(*axle.address, "damper", "scale"): damper * values[name("damper_scale")]}
    return found | {("parameters", name("damping")): damper * values[name("damping")]}
