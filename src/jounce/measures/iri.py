"""This module computes the International Roughness Index, as World Bank Technical Paper 46 defines it."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from jounce.arrays import Floats

BASE = 0.25  # m, of the moving average
LEAD_IN = 11.0  # m, whose mean slope the car starts on
_SPEED = 80 / 3.6
# The golden car, per unit of sprung mass. Its states are the body, its rate, the wheel and its rate.
_TIRE = 653.0  # 1/s²
_SPRING = 63.3  # 1/s²
_DAMPER = 6.0  # 1/s
_WHEEL = 0.15
_A = np.array(
    [
        [0, 1, 0, 0],
        [-_SPRING, -_DAMPER, _SPRING, _DAMPER],
        [0, 0, 0, 1],
        np.array([_SPRING, _DAMPER, -_TIRE - _SPRING, -_DAMPER]) / _WHEEL,
    ]
)
_B = np.array([0, 0, 0, _TIRE / _WHEEL])
_TRAVEL = np.array([1.0, 0, -1, 0])
_BLOCK = 64  # A matrix for so many inputs stays in the cache.
_BLOCKS_AT_ONCE = 64  # A product of so many stays on one thread.


@dataclass(frozen=True, eq=False)
class Roughness:
    """This holds the golden car's rectified slope in m/km, at even steps from the distance `first`."""

    slopes: Floats
    first: float
    step: float

    @property
    def whole(self) -> float:
        return float(self.slopes.mean())

    def between(self, edges: Floats) -> Floats:
        """Return the index of each stretch, from one pass of the car. It is NaN where a stretch holds no step."""
        bounds = np.clip(np.ceil((edges - self.first) / self.step - 1e-6), 0, len(self.slopes)).astype(int)
        is_filled = np.diff(bounds) > 0
        means = np.full(len(is_filled), math.nan)
        sums = np.add.reduceat(self.slopes[: bounds[-1]], bounds[:-1][is_filled])
        means[is_filled] = sums / np.diff(bounds)[is_filled]
        return means


def roughness(heights: Floats, step: float) -> Roughness:
    """Drive the golden car over heights at even steps, which must span more than `BASE`."""
    base = max(1, math.floor(BASE / step + 0.5 + 1e-9))
    lead = min(round(LEAD_IN / step), len(heights) - 1)
    inputs = np.zeros(_BLOCK * math.ceil((len(heights) - base) / _BLOCK))
    slopes = np.subtract(heights[base:], heights[:-base], out=inputs[: len(heights) - base])
    slopes *= 1000 / (base * step)
    # Starting on a slope is the same as starting from rest with that slope taken out.
    slopes -= 1000 * (heights[lead] - heights[0]) / (lead * step)
    _rectify(inputs.reshape(-1, _BLOCK), *transition(step))
    return Roughness(slopes, base * step / 2, step)


def transition(step: float) -> tuple[Floats, Floats]:
    """Return S and P of the exact step: state ← S·state + P·slope."""
    rates, modes = np.linalg.eig(_A)
    s = ((modes * np.exp(rates * step / _SPEED)) @ np.linalg.inv(modes)).real
    return s, np.asarray(np.linalg.solve(_A, (s - np.eye(4)) @ _B), float)


def _rectify(blocks: Floats, s: Floats, p: Floats) -> None:
    """Replace each input by the size of the travel after it, for a car that starts from rest.

    By matrix products over blocks of inputs, which takes less time than importing SciPy's filter does.
    """
    powers = np.array([np.linalg.matrix_power(s, count) for count in range(_BLOCK + 1)])
    pushes = powers[:-1] @ p
    to_end, from_start = pushes[::-1].copy(), (_TRAVEL @ powers[1:]).T
    within = np.triu((pushes @ _TRAVEL)[np.arange(_BLOCK) - np.arange(_BLOCK)[:, None]])
    parts = [slice(first, first + _BLOCKS_AT_ONCE) for first in range(0, len(blocks), _BLOCKS_AT_ONCE)]
    # The state before each block: the part of the block before it, and then of 1, 2, 4... earlier ones.
    states = np.concatenate([np.zeros((1, 4)), *(blocks[part] @ to_end for part in parts)])[:-1]
    power, reach = powers[-1], 1
    while reach < len(states) and np.abs(power).max() > 1e-20:
        states[reach:] += states[:-reach] @ power.T
        power, reach = power @ power, 2 * reach
    for part in parts:
        np.abs(blocks[part] @ within + states[part] @ from_start, out=blocks[part])
