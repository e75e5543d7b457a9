"""This module says what data loggers call the things that the models name."""

from __future__ import annotations

from collections.abc import Iterable

from jounce.models.description import Description

_SPELLINGS = {
    "acceleration": "acc accel accn az",
    "velocity": "vel rate",
    "position": "pos disp displacement",
    "travel": "pot stroke susp suspension",
    "damper travel": "damper shock",
    "road": "post pan actuator platform",
    "heave": "body chassis sprung",
    "wheel": "hub unsprung upright",
    "tire": "tyre",
    "front left": "fl lf",
    "front right": "fr rf",
    "rear left": "rl lr",
    "rear right": "rr",
}
MEANINGS = {word: meant.split() for meant, words in _SPELLINGS.items() for word in words.split()}
_OF_TRAVEL = (
    "Travel is at the wheel, and damper travel at the shaft. "
    "Both are positive in extension, so a pot that counts compression needs a scale of −1."
)


def caution(model: Description, measured: Iterable[str]) -> str:
    """Say how a logger's usual sensor differs from one of these channels, if it does."""
    return _OF_TRAVEL if model.suspension and any("travel" in name for name in measured) else ""
