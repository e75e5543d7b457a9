"""This module holds what a run says of its controllers: the bounds that their limits set, and likely mistakes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from jounce.arrays import Mask
from jounce.engine.problem import Problem
from jounce.errors import ResultWarning
from jounce.mechanics.feedback import Controller
from jounce.models.description import Values
from jounce.simulate.equilibrium import Statics
from jounce.study.setup import Setup

_OFFSET = 1e-7  # In SI, a channel that is smaller than this at rest may be only roundoff.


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


def offsets(setup: Setup, problem: Problem, values: Values) -> Iterator[tuple[ResultWarning, Mask]]:
    """Warn of a measured channel that is not zero in designs that start undisturbed, at their static equilibrium."""
    model, layout = setup.model, problem.program.layout
    if not (model.controllers and model.starts_settled):
        return
    if any(signal.value(0.0) for signal in setup.inputs.values()):
        return
    start = problem.initial.reshape(len(layout.states), -1)
    statics = Statics(problem.program, problem.constants.reshape(-1, start.shape[1]))
    with np.errstate(all="ignore"):
        channels = statics.values("channels", *statics.point(start[layout.resting].T))
    at_rest = dict(zip((*layout.states, *layout.channels), (*start, *channels), strict=False))
    is_undisturbed = sum(abs(values[state.name]) for state in model.states) == 0
    for controller in model.controllers:
        for name, is_used in controller.uses(values).items():
            if name in at_rest and (which := (abs(at_rest[name]) > _OFFSET) & is_used & is_undisturbed).any():
                message = (
                    f"The controller {controller.name} measures {name}, which is not zero at rest, so it acts from "
                    "the start. Gains from `linearize` are for offsets from rest: measure one of `channels` of "
                    "your own, with that value taken off."
                )
                yield ResultWarning("controller_offset", message), which


def resampled(setup: Setup, others: Sequence[Setup]) -> Iterator[ResultWarning]:
    """Warn of a controller whose A and B are kept at another `sample`, where they mean other dynamics."""

    def form(of: Setup, controller: Controller) -> tuple[float | None, list[float]]:
        matrices = tuple(controller.parameter(key, "") for key in "AB")
        gains = [value for name, value in sorted(of.values.items()) if name.startswith(matrices)]
        return of.values.get(controller.parameter("sample")), gains

    for controller in (controller for controller in setup.model.controllers if controller.order):
        sample, gains = form(setup, controller)
        if any(
            own != sample and kept == gains for own, kept in (form(other, controller) for other in others)
        ):
            yield ResultWarning(
                "sample_changed",
                f"The controller {controller.name} keeps its A and B at another `sample`, so its filters and "
                "integrators change too. To see the effect of sampling alone, give each `sample` its own "
                "matrices, in `variants` or `cases`.",
            )
