"""This module gives the names by which people know a model's metrics, channels and values."""

from __future__ import annotations

import re

from jounce.display import Named
from jounce.errors import dotted
from jounce.linear import metrics as frequency
from jounce.measures.residual import ERROR
from jounce.measures.ride import EXPECTED, LOAD_VARIATION
from jounce.models.car.chassis import WHEELS
from jounce.models.description import Channel, Description, State
from jounce.simulate import metrics as transient
from jounce.study.setup import Setup

_FAMILIES = (*transient.FAMILIES, *frequency.FAMILIES, ERROR)


def metric_name(model: Description, key: str) -> Named:
    """Name any metric, such as "Peak heave" for `peak.heave`. One that is in no family is spelled out."""
    family = next((family for family in _FAMILIES if key in family), None)
    if family is None:
        return Named(_spelled_out(key), key)
    subject = family.subject(key)
    if family is EXPECTED:
        own = metric_name(model, subject)
        return Named(
            family.label.format(own if own.split(" ")[0].isupper() else own[:1].lower() + own[1:]), key
        )
    if "{}" in family.label:
        channel = model.all_channels.get(subject)
        return Named(family.label.format(channel_words(channel)) if channel else _spelled_out(key), key)
    if key == LOAD_VARIATION.name() and len(model.wheels) > 1:
        subject = "worst wheel"
    return Named(f"{family.label}, {WHEELS.get(subject, _spaced(subject))}" if subject else family.label, key)


def family_name(stem: str) -> Named:
    return next(Named(family.label, stem) for family in _FAMILIES if family.stem == stem)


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
        is_metric = found[1] in transient.metric_kinds(setup) or frequency.is_metric(found[1])
        return f"{metric_name(setup.model, found[1])} ({found[1]})" if is_metric else found[0]

    return re.sub("`([^`]+)`", worded, message)


def _spaced(key: str) -> str:
    return re.sub("[._]", " ", key)


def _spelled_out(key: str) -> str:
    return _spaced(key[:1].upper() + key[1:])
