"""A step response ends at the static equilibrium under the inputs' final values, or where friction holds it."""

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
_TAIL, _POINTS = 0.2, 1001  # The final level is the mean of this share of a response, at so many points.
_STEADY = 2e-3  # It counts if twice as long a tail gives the same, to this share of the step.


def meters_of(setup: Setup, problem: Problem, values: Values) -> Sequence[Meter]:
    """Return the meters of one run, with a target for any step response whose model does not know its own."""
    has_friction = any(switch.kind in ("friction", "plane") for switch in problem.program.layout.switches)

    def aimed(meter: StepResponse) -> Meter:
        return _ToRest(meter) if has_friction else _ToEquilibrium(meter, setup, problem, values)

    return [aimed(m) if isinstance(m, StepResponse) and m.target is None else m for m in setup.meters(values)]


class _ToRest:
    """Friction stops a response anywhere near its target, so this measures against the level that the run ends at."""

    kinds = StepResponse.kinds

    def __init__(self, meter: StepResponse) -> None:
        self._meter, self._pieces = meter, list[Floats]()

    def add(self, columns: Columns) -> None:
        self._pieces.append(np.array([columns["time"], columns[self._meter.channel]]))

    def result(self) -> dict[str, float | None]:
        meter, (time, values) = self._meter.without_target(), np.concatenate(self._pieces, axis=2)
        end, span = time[2, -1], time[2, -1] - meter.onset
        if span <= 0:
            return dict.fromkeys(self.kinds)
        # A car whose dampers stick still bounces on its tires. A tapered mean sees through that.
        taper = np.hanning(_POINTS)
        level, earlier = (
            float(
                np.interp(np.linspace(end - share * span, end, _POINTS), time[2], values[2])
                @ taper
                / taper.sum()
            )
            for share in (_TAIL, 2 * _TAIL)
        )
        step = abs(level - np.interp(meter.onset, time[0], values[0]))
        if abs(level - earlier) >= _STEADY * step or step <= _NO_STEP * max(abs(values).max(), 1e-3):
            return dict.fromkeys(self.kinds)
        meter.target = level
        meter.add({"time": time, meter.channel: values})
        return meter.result()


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
        if not is_held or (
            poles.real.max() > stability.NEUTRAL * np.abs(poles).max() and not self._is_sampled
        ):
            return math.nan
        if any(signal.terms for signal in problem.inputs):
            before = Statics(problem.program, problem.constants).equilibrium(start)[0]
            # A car's pitch ends where it began, so a share of that step would be a share of roundoff.
            if abs(rest - before)[0, index] <= _NO_STEP * np.abs([rest, before]).max():
                return math.nan
        return float(rest[0, index])
