"""This module reduces a linearization to the motion that the constraints leave.

The slopes come with the constraints' forces held at their values at rest, so they include the stiffness that those
forces give, as in a pendulum. The changes of the forces, and then one coordinate for each constraint, are eliminated.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from jounce.arrays import Floats, Mask
from jounce.engine.loops import Loops, pseudo_inverse, unit_rows
from jounce.simulate.equilibrium import Statics

# A sum below this share of its terms is roundoff.
_ROUNDOFF = 1e-12
_DEAD_CENTER = 1e-6


@dataclass(frozen=True, eq=False)
class Reduced:
    """`rates` and `outputs` are slopes by design, in the `states` that are left and then in u, u̇ and ü.

    Each design keeps the coordinates that suit it, and `states` names the first one's.
    """

    states: tuple[str, ...]
    rates: Floats
    outputs: Floats
    is_dead_center: Mask


def reduced(statics: Statics, x: Floats, u: Floats, rates: Floats, outputs: Floats) -> Reduced:
    """Reduce the slopes of the states' rates, and of the outputs, which end with the channels."""
    layout, program, constants = statics.layout, statics.program, statics.constants
    size, count, pairs = len(layout.states), layout.constraints, layout.coordinates
    last = layout.first_acceleration + len(layout.inputs)
    driven = [*range(1, layout.first_mode), *range(layout.first_acceleration, last)]

    def slopes(function: str, rows: slice) -> tuple[Floats, Floats]:
        """Return a function's slopes in x, u, u̇ and ü, and those in the constraints' forces."""
        in_x = program.slopes(function, x, u, constants, count=size)[:, rows]
        in_u = program.slopes(function, x, u, constants, count=last, of="u")[:, rows]
        both = np.concatenate([in_x, in_u[..., driven]], axis=2)
        return np.nan_to_num(both), np.nan_to_num(in_u[..., layout.constraint_forces])

    pushed = np.zeros((len(rates), size + outputs.shape[1], count))
    pushed[:, :size] = slopes("derivative", slice(size))[1]
    pushed[:, -len(layout.channels) :] = slopes("channels", slice(None))[1]
    loops, width = Loops.at(program, x, u, constants), 2 * pairs + 1
    drifts = slopes("constraints", slice(width - 1, count * width, width))[0]
    forces = loops.forces(np.nan_to_num(loops.levers) @ rates[:, layout.velocities] + drifts)
    free = np.concatenate([rates, outputs], axis=1)
    held, terms = free + pushed @ forces, np.abs(free) + np.abs(pushed) @ np.abs(forces)

    dependent, is_dead_center = _dependent(loops.levers)
    gone = np.concatenate([2 * dependent, 2 * dependent + 1], axis=1)
    kept = np.array([np.setdiff1d(np.arange(free.shape[2]), row) for row in gone])
    readings = slopes("switches", slice(4 * count))[0]
    conditions = np.concatenate([readings[:, 0::4], readings[:, 1::4]], axis=1)
    designs, identity = np.arange(len(free))[:, None], np.eye(free.shape[2])
    basis = identity[kept].transpose(0, 2, 1).copy()
    basis[designs, gone] = (
        -pseudo_inverse(conditions @ identity[gone].transpose(0, 2, 1)) @ conditions @ basis
    )
    left = held @ basis
    left[np.abs(left) <= _ROUNDOFF * (terms @ np.abs(basis))] = 0
    states = kept[:, : size - 2 * count]
    names = tuple(layout.states[index] for index in states[0])
    return Reduced(names, left[designs, states], left[:, size:], is_dead_center)


def _dependent(levers: Floats) -> tuple[NDArray[np.intp], Mask]:
    """Choose a coordinate for each constraint to fix: the last one that it fixes well. Tell where none will do."""
    rows, designs = unit_rows(levers)[0], np.arange(len(levers))
    chosen, is_singular = np.zeros(levers.shape[:2], np.intp), np.zeros(len(levers), bool)
    is_left = np.ones((len(levers), levers.shape[2]), bool)
    for index in range(levers.shape[1]):
        row = rows[:, index].copy()
        best = np.abs(row).max(axis=1, keepdims=True)
        is_singular |= best[:, 0] < _DEAD_CENTER
        suits = is_left & (np.abs(row) >= 0.1 * best)
        column = chosen[:, index] = row.shape[1] - 1 - suits[:, ::-1].argmax(axis=1)
        is_left[designs, column] = False
        pivot = np.where(is_singular, 1.0, row[designs, column])
        rows -= (rows[designs, :, column] / pivot[:, None])[..., None] * row[:, None]
        rows *= is_left[:, None]
    return chosen, is_singular
