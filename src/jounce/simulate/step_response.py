"""A step response ends at the static equilibrium under the inputs' final values."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from jounce.engine.problem import Problem
from jounce.measures.meter import Meter
from jounce.measures.step import StepResponse
from jounce.models.description import Values
from jounce.models.programs import program_of
from jounce.simulate.equilibrium import Statics
from jounce.study.setup import Setup

_NO_STEP = 1e-9  # of the largest state


def meters_of(setup: Setup, problem: Problem, values: Values) -> Sequence[Meter]:
    """Return the meters of one run, with a target for any step response whose model does not know its own."""
    meters = setup.model.meters(values, setup.inputs)
    for meter in meters:
        if isinstance(meter, StepResponse) and meter.target is None:
            meter.target = _final_level(setup, problem, values, meter.channel)
    return meters


def _final_level(setup: Setup, problem: Problem, values: Values, state: str) -> float:
    """Return a state's value in the end, or NaN if no spring holds it at one, or the inputs do not move it."""
    program = program_of(setup.model, setup.options)
    layout, levels = program.layout, [float(signal.at(math.inf)) for signal in problem.inputs]
    constants, start = program.constants(values).reshape(-1, 1), problem.initial[layout.resting][None]
    statics = Statics(program, constants, levels)
    rest, found = statics.equilibrium(start)
    if layout.timed or not found[0]:
        return math.nan
    index, slopes = layout.resting.index(layout.states.index(state)), statics.slopes(rest)[0]
    # This row of the product is the identity's unless the state can drift with no force to stop it.
    is_held = abs((np.linalg.pinv(slopes, rcond=1e-13) @ slopes)[index, index] - 1) < 1e-6
    if is_held and any(signal.terms for signal in problem.inputs):
        before = Statics(program, constants).equilibrium(start)[0]
        # A car's pitch ends where it began, so a share of that step would be a share of roundoff.
        if abs(rest - before)[0, index] <= _NO_STEP * np.abs([rest, before]).max():
            return math.nan
    return float(rest[0, index]) if is_held else math.nan
