"""The forms that a part can be given in, and what each starts as: near to the rates that the car now has."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from jounce import units
from jounce.studio.typed import as_typed, written

RATE, FREQUENCY, RATIO, TABLE, FILE = "Rate", "Ride frequency", "Damping ratio", "Table", "File"
SLOPES, KNEE, SKYHOOK = "Bump and rebound", "With a knee", "Skyhook"

_BY_KEY = {
    "ride_frequency": FREQUENCY,
    "damping_ratio": RATIO,
    "knee": KNEE,
    "bump": SLOPES,
    "rebound": SLOPES,
    "path": FILE,
    "travel": TABLE,
    "velocity": TABLE,
    "skyhook": SKYHOOK,
}
# A usual damper is twice as stiff in rebound as in bump, and half as stiff past its knee.
_BUMP, _REBOUND, _PAST_THE_KNEE = 2 / 3, 4 / 3, 1 / 2
_KNEE = 0.1  # m/s


def form_of(typed: Mapping[str, Any]) -> str:
    return next((form for key, form in _BY_KEY.items() if key in typed), RATE)


def starters(part: str, rates: Mapping[str, float], typed: object = None) -> dict[str, Any]:
    """By form. A new part takes the first. A rate keeps the unit of the one that is `typed`."""
    if part == "spring":
        return _springs(rates, as_typed(units.STIFFNESS, typed))
    if part == "damper":
        return _dampers(rates, as_typed(units.DAMPING, typed))
    stop = {"gap": "40 mm", "stiffness": written(10 * rates["wheel_rate"], units.STIFFNESS)}
    return {"": "20 N" if part == "friction" else stop}


def _springs(rates: Mapping[str, float], kind: units.Kind) -> dict[str, Any]:
    rate, travels = rates["spring_rate"], (-0.1, -0.05, 0.0, 0.05)
    return {
        RATE: {"rate": written(rate, kind)},
        FREQUENCY: {"ride_frequency": written(rates["ride_frequency"], units.FREQUENCY)},
        TABLE: {
            "travel": [written(travel, units.LENGTH) for travel in travels],
            "force": [written(rate * travel, units.FORCE) for travel in travels],
        },
    }


def _dampers(rates: Mapping[str, float], kind: units.Kind) -> dict[str, Any]:
    def rate(share: float) -> str:
        return written(share * rates["damper_rate"], kind)

    def force(velocity: float) -> str:
        slow = min(max(velocity, -_KNEE), _KNEE)
        slope = rates["damper_rate"] * (_BUMP if velocity < 0 else _REBOUND)
        return written(slope * (slow + _PAST_THE_KNEE * (velocity - slow)), units.FORCE)

    velocities = (-5 * _KNEE, -_KNEE, 0.0, _KNEE, 5 * _KNEE)
    return {
        RATE: {"rate": rate(1)},
        RATIO: {"damping_ratio": written(rates["damping_ratio"], units.NUMBER)},
        SLOPES: {"bump": rate(_BUMP), "rebound": rate(_REBOUND)},
        KNEE: {
            "bump": [rate(_BUMP), rate(_BUMP * _PAST_THE_KNEE)],
            "rebound": [rate(_REBOUND), rate(_REBOUND * _PAST_THE_KNEE)],
            "knee": written(_KNEE, units.SHAFT_VELOCITY),
        },
        TABLE: {
            "velocity": [written(velocity, units.SHAFT_VELOCITY) for velocity in velocities],
            "force": [force(velocity) for velocity in velocities],
        },
        SKYHOOK: {"skyhook": {"min": rate(0.3), "max": rate(2), "gain": rate(2)}},
    }
