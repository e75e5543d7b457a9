"""These warnings say at what speed a car was linearized, and what its aero map does there."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import numpy as np

from jounce import units
from jounce.arrays import Complex, Floats, Mask
from jounce.errors import ResultWarning
from jounce.mechanics.layout import Layout
from jounce.models.car.chassis import ACCELERATIONS
from jounce.models.description import Values
from jounce.study.setup import Setup

FORWARD = ACCELERATIONS["x"]
_ALSO_AT_REST = ("ground_contact", "off_aero_map")


def out_of_range(
    setup: Setup, channels: Mapping[str, Floats] | Values
) -> Iterator[tuple[ResultWarning, Mask]]:
    """Yield the warnings about ride heights in equilibrium, each with the designs that it applies to."""
    for watch in setup.model.watches:
        if watch.code in _ALSO_AT_REST:
            level = channels[watch.channel]
            warning = ResultWarning(watch.code, f"In equilibrium {watch.problem}. {watch.remedy}.")
            yield warning, np.asarray(watch.excess(level, level, setup.values) > 0)


def two_sloped(setup: Setup, layout: Layout) -> list[int]:
    """Return the probes' column of an input whose kink matters only where it is the one that is driven."""
    is_there = setup.model.suspension and FORWARD in layout.inputs
    return [1 + len(layout.states) + layout.inputs.index(FORWARD)] if is_there else []


def driving(setup: Setup, name: str) -> tuple[ResultWarning, ...]:
    """Warn if this is that input."""
    message = "Anti-dive acts only in braking, and anti-squat only in accelerating. Half of each was used."
    is_kinked = name == FORWARD and (setup.values.get("anti_dive") or setup.values.get("anti_squat"))
    return (ResultWarning("no_single_slope", message),) if is_kinked else ()


def speed_taken(setup: Setup) -> list[ResultWarning]:
    if not (trace := setup.context.trace):
        return []
    message = (
        f"The speed changes, and this holds at the one at the start, {units.show(trace.starting, units.SPEED)}. "
        "For another, set `road.speed` to a number."
    )
    return [ResultWarning("starting_speed", message)]


def porpoising(setup: Setup, poles: Complex) -> list[ResultWarning]:
    """Name the pole that grows fastest, if an unstable car has an aero map."""
    if not (setup.model.aero_map and setup.road):
        return []
    pole, speed = poles.flat[np.nanargmax(poles.real)], units.show(setup.road.speed, units.SPEED)
    what = (
        f"porpoises at {abs(pole.imag) / (2 * np.pi):.3g} Hz"
        if pole.imag
        else "runs away from its ride height"
    )
    message = (
        f"At {speed} the car {what}: the motion doubles in {np.log(2) / pole.real:.3g} s. The slopes of an aero map "
        "can feed such a mode. Add damping or stiffness, or run where the map is flatter."
    )
    return [ResultWarning("porpoising", message)]
