"""This module holds what a run says of its controllers: the bounds that their limits set, and any offset."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.errors import ResultWarning
from jounce.models.description import Values
from jounce.study.setup import Setup

_OFFSET = 0.01  # A channel that starts at this share of its peak does not start from zero.


def limits(setup: Setup, values: Values) -> dict[str, Any]:
    """Return the size that each limited channel never passes, though a parabola through its kink would."""
    found: dict[str, Any] = {}
    held = setup.holds.held if setup.holds else ()
    for controller in setup.model.controllers:
        limit = values.get(controller.parameter("limit"), np.inf)
        for name, output in zip(controller.drives, controller.outputs, strict=True):
            found[output] = limit
            if not (setup.inputs[name].terms or name in held):
                found[name] = found.get(name, 0.0) + limit
    return found


def offsets(setup: Setup, samples: Mapping[str, Floats]) -> Iterator[ResultWarning]:
    """Warn of a measured channel that is not zero in a model that starts undisturbed, at its static equilibrium."""
    model, values = setup.model, setup.values
    if not (model.controllers and model.starts_settled) or any(values[state.name] for state in model.states):
        return
    if any(signal.value(0.0) for signal in setup.inputs.values()):
        return
    for controller in model.controllers:
        for name in controller.used(values):
            if abs(first := samples[name][0]) > _OFFSET * abs(samples[name]).max() + 1e-9:
                size = units.show(first, model.all_channels[name].kind)
                yield ResultWarning(
                    "controller_offset",
                    f"The controller {controller.name} measures {name}, which is {size} at rest, so it acts from "
                    "the start. Gains from `linearize` are for offsets from rest: measure one of `channels` of "
                    "your own, with that value taken off.",
                )
