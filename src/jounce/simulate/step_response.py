"""A step response ends at the static equilibrium under the inputs' final values."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from jounce.arrays import Floats
from jounce.engine import stability
from jounce.engine.problem import Problem
from jounce.measures.meter import Columns, Meter
from jounce.measures.step import StepResponse
from jounce.models.controlled import steady
from jounce.models.description import Values
from jounce.models.programs import program_of
from jounce.simulate.equilibrium import Statics
from jounce.study.setup import Setup

_NO_STEP = 1e-9  # of the largest state
_NEUTRAL = 1e-6  # A pole that grows at this share of the fastest one's rate may be only roundoff.


def meters_of(setup: Setup, problem: Problem, values: Values) -> Sequence[Meter]:
    """Return the meters of one run, with a target for any step response whose model does not know its own."""
    return [
        _ToEquilibrium(m, setup, problem, values) if isinstance(m, StepResponse) and m.target is None else m
        for m in setup.meters(values)
    ]


class _ToEquilibrium:
    """This measures a step response against the equilibrium ahead of it, unless the run ends near another."""

    kinds = StepResponse.kinds

    def __init__(self, meter: StepResponse, setup: Setup, problem: Problem, values: Values) -> None:
        program = program_of(steady(setup.model), setup.options)
        layout, constants = program.layout, program.constants(values).reshape(-1, 1)
        self._meter, self._problem = meter, replace(problem, program=program, constants=constants)
        self._statics = Statics(program, constants, [float(signal.at(math.inf)) for signal in problem.inputs])
        self._names = [layout.states[index] for index in layout.resting]
        initial = dict(zip(problem.program.layout.states, problem.initial, strict=True))
        self._index, self._is_sampled = self._names.index(meter.channel), bool(problem.program.layout.clocks)
        self._last = np.array([[initial.get(name, 0.0) for name in self._names]])
        meter.target = self._level = math.nan if layout.timed else self._final_level(self._last)

    def add(self, columns: Columns) -> None:
        self._meter.add(columns)
        self._last = np.array([[columns[name][2, -1] for name in self._names]])

    def result(self) -> dict[str, float | None]:
        found = self._meter.result()
        is_unsettled = found["rise_time"] is not None and found["settling_time"] is None
        if is_unsettled and not self._problem.program.layout.linear:
            # Its swing may have carried it over a summit, as when a spring snaps through.
            rest, exists = self._statics.equilibrium(self._last)
            size = np.abs([rest, self._last]).max()
            if not (exists[0] and abs(rest[0, self._index] - self._level) <= 1e-6 * size):
                return dict.fromkeys(found)
        return found

    def _final_level(self, start: Floats) -> float:
        """Return the state's value in the end, or NaN if nothing holds it at one, or the inputs do not move it."""
        problem, index = self._problem, self._index
        rest, found = self._statics.equilibrium(start)
        if not found[0]:
            return math.nan
        slopes = self._statics.slopes(rest)[0]
        # This row of the product is the identity's unless the state can drift with no force to stop it.
        is_held = abs((np.linalg.pinv(slopes, rcond=1e-13) @ slopes)[index, index] - 1) < 1e-6
        poles = np.linalg.eigvals(stability.jacobians(problem, *self._statics.point(rest))[0])
        # A sampled loop has other poles. If it is unstable, it shows that by never settling.
        if not is_held or (poles.real.max() > _NEUTRAL * np.abs(poles).max() and not self._is_sampled):
            return math.nan
        if any(signal.terms for signal in problem.inputs):
            before = Statics(problem.program, problem.constants).equilibrium(start)[0]
            # A car's pitch ends where it began, so a share of that step would be a share of roundoff.
            if abs(rest - before)[0, index] <= _NO_STEP * np.abs([rest, before]).max():
                return math.nan
        return float(rest[0, index])
