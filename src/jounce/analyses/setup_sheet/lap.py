"""A car's gradients, and its ride height against speed, are found from the model's own static equilibrium."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.models.car.chassis import ACCELERATIONS, PITCH, ROLL, STARTING_SPEED
from jounce.simulate.equilibrium import Statics
from jounce.simulate.problem import problem_of
from jounce.study.setup import Setup

_NUDGE = 1e-3  # in m/s²; one-sided, since braking and accelerating differ
_SPEEDS = 41


def gradients(setup: Setup) -> dict[str, float | None]:
    """Return the angles per m/s², and the front axle's share of the load that cornering moves, tires included."""
    forward, leftward = ACCELERATIONS.values()
    if forward not in {channel.name for channel in setup.model.inputs} & setup.inputs.keys():
        return {}
    rest = _settled(setup, {})

    def slopes(name: str, size: float) -> dict[str, float]:
        moved = _settled(setup, {}, {name: size})
        return {key: float(moved[key][0] - rest[key][0]) / size for key in rest}

    found = {
        "pitch_gradient": slopes(forward, -_NUDGE)[PITCH.name],
        "pitch_gradient_accelerating": slopes(forward, _NUDGE)[PITCH.name],
    }
    if leftward in setup.inputs:
        cornering = slopes(leftward, _NUDGE)
        loads = (part.tire_load_channels for part in setup.model.suspension)
        front, rear = (cornering[right] - cornering[left] for left, right in loads)
        found["roll_gradient"] = cornering[ROLL.name]
        found["lateral_transfer_front"] = front / (front + rear or math.nan)
    return {name: value if math.isfinite(value) else None for name, value in found.items()}


def ride_heights(setup: Setup) -> dict[str, Floats]:
    """Return `speed`, from rest to past the run's highest, and each axle's ride height there, or NaN."""
    names = {part.key or "corner": part.axle.name("ride_height") for part in setup.model.suspension}
    if not all(
        ("aero", "ride_height", *filter(None, [p.key])) in setup.model.variables
        for p in setup.model.suspension
    ):
        return {}
    trace = setup.context.trace
    top = trace.at(trace.samples(setup.grid.duration)).max() if trace else setup.values[STARTING_SPEED]
    speeds = np.linspace(0, 40 * math.ceil(1.1 * units.SPEED.scale * top / 40), _SPEEDS) / units.SPEED.scale
    channels = _settled(setup, {STARTING_SPEED: speeds})
    return {"speed": speeds, **{key: channels[name] for key, name in names.items()}}


def _settled(
    setup: Setup, changes: Mapping[str, Floats], held: Mapping[str, float] = {}
) -> dict[str, Floats]:
    """Return the states and channels in equilibrium, with some values changed and some inputs held."""
    given = {**setup.given, **{state.name: 0.0 for state in setup.model.states}, **changes}
    values = setup.model.completed(given, setup.options)
    problem = problem_of(replace(setup, events=True, method="rk4"), values)
    layout = problem.program.layout
    positions = problem.initial.reshape(len(layout.states), -1)[layout.resting].T
    levels = [held.get(name, 0.0) for name in layout.inputs]
    statics = Statics(problem.program, problem.constants.reshape(-1, len(positions)), levels)
    with np.errstate(all="ignore"):
        if held:
            positions, found = statics.newton(positions)
            positions = np.where(found[:, None], positions, np.nan)
        x, u = statics.point(np.nan_to_num(positions))
        rows = np.vstack([x[: len(layout.states)], statics.values("channels", x, u)]) + 0 * positions[:, 0]
    return dict(zip((*layout.states, *layout.channels), rows, strict=False))
