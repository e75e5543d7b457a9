"""The names by which people know a model's metrics, channels and values, each with its key."""

from __future__ import annotations

import re

from jounce.display import Named
from jounce.errors import dotted
from jounce.linear import metrics as frequency
from jounce.models.description import Channel, Description, State
from jounce.simulate.metrics import metric_kinds
from jounce.study.setup import Setup

# Metrics of the form PREFIX.CHANNEL.
_OF_A_CHANNEL = {
    "min": "Minimum {}",
    "max": "Maximum {}",
    "peak": "Peak {}",
    "rms": "RMS {}",
    "final": "Final {}",
    "gain": "Largest gain of {}",
}
# Metrics whose key may end in a wheel or a point of the body.
PER_PLACE = {
    "comfort.rms": "Weighted RMS",
    "comfort.vdv": "Vibration dose (VDV)",
    "comfort.mtvv": "Worst second (MTVV)",
    "comfort.crest": "Crest factor",
    "comfort.total": "Total value",
    "load_variation": "Tire load variation",
    "airborne": "Time airborne",
    "on_stops": "Time on stops",
}
_WHEELS = {"fl": "front left", "fr": "front right", "rl": "rear left", "rr": "rear right"}
_OTHERS = {"peak_body_weights": "Peak force in body weights", "time_to_peak": "Time to peak force"}


def metric_name(model: Description, key: str) -> Named:
    """Name any metric, such as "Peak heave" for `peak.heave`. One that is not listed here is spelled out."""
    prefix, _, rest = key.partition(".")
    if prefix in _OF_A_CHANNEL and (channel := model.all_channels.get(rest)):
        return Named(_OF_A_CHANNEL[prefix].format(channel_words(channel)), key)
    for base, name in PER_PLACE.items():
        if f"{key}_".startswith(f"{base}_"):
            place = key[len(base) + 1 :] or "worst wheel" * (
                key == "load_variation" and len(model.wheels) > 1
            )
            return Named(f"{name}, {_WHEELS.get(place, _spaced(place))}" if place else name, key)
    return Named(_OTHERS.get(key) or _spelled_out(key), key)


def channel_name(model: Description, key: str) -> Named:
    return Named(model.all_channels[key].label, key)


def channel_words(channel: Channel) -> str:
    """Name a channel within a sentence. A name that a user gave keeps its case, since `X` and `x` may both exist."""
    label = channel.label
    return _spaced(label) if label == channel.name else label[:1].lower() + label[1:]


def value_name(model: Description, key: str) -> Named:
    """Name a value by the address that a sweep, a search or a variant gives, such as `damping_front`."""
    for address, variable in model.variables.items():
        if dotted(address) in (key, f"parameters.{key}", f"hardware.{key}"):
            is_state = isinstance(variable, State)
            return Named(f"Initial {channel_words(variable)}" if is_state else variable.label, key)
    return Named(_spelled_out(key.removeprefix("hardware.")), key)


def in_words(setup: Setup, message: str) -> str:
    """Put a message's metrics by name, each with its key, where the message has the key in backticks."""

    def worded(found: re.Match[str]) -> str:
        is_metric = found[1] in metric_kinds(setup) or frequency.is_metric(found[1])
        return f"{metric_name(setup.model, found[1])} ({found[1]})" if is_metric else found[0]

    return re.sub("`([^`]+)`", worded, message)


def _spaced(key: str) -> str:
    return re.sub("[._]", " ", key)


def _spelled_out(key: str) -> str:
    return _spaced(key[:1].upper() + key[1:])
