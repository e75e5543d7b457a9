"""The linear rate that stands for a curved damper, on a setup sheet and in a linearization."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from jounce.arrays import Floats
from jounce.models.car.damper_curve import DamperCurve
from jounce.models.variables import Values

# In m/s. The first is the peak shaft speed of a stroke of ±16 mm at 1 Hz; the second ends the low-speed range.
_USUAL_SPEED, _LOW_SPEED = 0.1, 0.025
_PHASES = np.cos(np.pi * (np.arange(256) + 0.5) / 256)  # of half a cycle, which holds each velocity once


@dataclass(frozen=True)
class Equivalent:
    """This finds a curved damper's linear rate. `force` is unscaled, and its last axis is the designs'."""

    speed: Callable[[Values], Any]
    force: Callable[[Values, Floats], Any]

    def rate(self, values: Values) -> Any:
        """Return the rate that takes the same energy out of a sine stroke that peaks at `speed`."""
        speed = np.asarray(self.speed(values))
        phases = _PHASES.reshape(-1, *[1] * max(np.ndim(value) for value in (speed, *values.values())))
        return 2 * np.mean(self.force(values, speed * phases) * phases, axis=0) / speed


def usual_speed(curve: DamperCurve) -> float | None:
    """Return the default equivalent speed, or None if the slopes at rest hold far enough, as in most tables."""
    slopes = np.diff(curve.force) / np.diff(curve.velocity)
    bends = curve.velocity[1:-1][~np.isclose(slopes[1:], slopes[:-1])]
    straight = np.abs(bends[bends != 0]).min(initial=np.inf)
    if straight >= (_USUAL_SPEED if curve.trends else _LOW_SPEED) * (1 - 1e-9):
        return None
    return min(_USUAL_SPEED, float(np.abs(curve.velocity).max())) if curve.trends else _USUAL_SPEED
