"""This module prepares a model with controllers for its linearization, and says how they are sampled."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from jounce.arrays import Floats, Mask
from jounce.engine.problem import Problem
from jounce.errors import ResultWarning, refusal
from jounce.linear.sampled import Sampling
from jounce.models.description import Description, Values
from jounce.simulate.equilibrium import Statics
from jounce.study.setup import Setup

_ALIASED = ResultWarning(
    "aliased_mode",
    "A mode of the open loop lies above half the controller's sampling frequency, and is listed at the lower "
    "frequency that the samples show. The responses, margins and stability are right. Use a shorter `sample`.",
)


def near_set_point(problem: Problem, model: Description, values: Values) -> Problem:
    """Move the start to the nearest equilibrium that unlimited actuators would hold, stable or not."""
    layout, limits = (
        problem.program.layout,
        [controller.parameter("limit") for controller in model.controllers],
    )
    initial = problem.initial.reshape(len(layout.states), -1).copy()
    constants = problem.program.constants({**values, **dict.fromkeys(limits, np.inf)})
    constants = np.broadcast_to(constants.reshape(len(constants), -1), (len(constants), initial.shape[1]))
    with np.errstate(all="ignore"):
        nearest, found = Statics(problem.program, constants).newton(initial[layout.resting].T)
    initial[layout.resting] = np.where(found, nearest.T, initial[layout.resting])
    return replace(problem, initial=initial.reshape(problem.initial.shape))


def sampling_of(setup: Setup, states: Sequence[str]) -> Sampling | None:
    if not (sampled := [controller for controller in setup.model.controllers if controller.is_sampled]):
        return None
    periods = [setup.values[controller.parameter("sample")] for controller in sampled]
    delays: dict[int, float] = {}
    if max(periods) > min(periods) * (1 + 1e-12):
        problem = "controllers with different samples have no single linearization"
        raise refusal(problem, "Give them one `sample`, or make the fast ones continuous", "controllers")
    for controller in sampled:
        delays |= dict.fromkeys(map(states.index, controller.states), 0.0)
        delays |= dict.fromkeys(
            map(states.index, controller.outputs), setup.values[controller.parameter("delay")]
        )
    return Sampling(periods[0], delays)


def aliased(sampling: Sampling | None, matrices: Floats) -> Iterator[tuple[ResultWarning, Mask]]:
    if sampling:
        rows = sampling.flowing(matrices)
        yield _ALIASED, np.linalg.eigvals(matrices[:, rows][..., rows]).imag.max(axis=1) > sampling.nyquist
