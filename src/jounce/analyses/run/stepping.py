"""This module has the function `jounce.start`, and the simulation that it returns."""

from __future__ import annotations

import math
import numbers
from collections.abc import Mapping
from typing import Any

import numpy as np

from jounce.analyses.result import StudyOrName, as_study
from jounce.analyses.run.analysis import RunResult
from jounce.engine.stepper import Stepper
from jounce.engine.work import TRACE_ROWS
from jounce.errors import Fault, InputError, ResultWarning, SimulationError, refusal, suggestion
from jounce.simulate import replay
from jounce.simulate.problem import checked_problem
from jounce.simulate.run import unstable_at_start
from jounce.study import Study

# A step is at least so many of the solver's instants, within which it cannot tell times apart.
_SHORTEST = 100


class Simulation:
    """A simulation is a study under way, made by `start`. `simulation[name]` gives a channel's present value, in SI.

    Attributes:
        time: The present time, in seconds.
        duration: The time at which the study ends.
        warnings: Those that are known before the first step, such as `unstable_step`. `result()` has them all.
    """

    def __init__(self, study: Study) -> None:
        self._given, self._study = study, replay.as_run(study)
        self._problem = problem = checked_problem(self._study)
        self._stepper = stepper = Stepper(problem)
        self._request, self._blank, self._present = stepper.request, stepper.blank, stepper.present
        self._duration, self._shortest = problem.grid.duration, _SHORTEST * problem.instant
        hidden, rows = self._study.setup.model.hidden_channels, problem.program.layout.rows
        self._channels = {name: row * TRACE_ROWS for name, row in rows.items() if name not in hidden}
        self._inputs: dict[str, int] = {}  # Each is checked when it is first given.

    @property
    def time(self) -> float:
        return self._present[0]  # type: ignore[no-any-return]

    @property
    def duration(self) -> float:
        return self._duration

    @property
    def warnings(self) -> list[ResultWarning]:
        return [*unstable_at_start(self._problem), *self._study.setup.warnings]

    def keys(self) -> list[str]:
        """Return the names that `simulation[name]` takes."""
        return list(self._channels)

    def __iter__(self) -> Any:
        return iter(self._channels)

    def __getitem__(self, name: str) -> float:
        try:
            return self._present[self._channels[name]]  # type: ignore[no-any-return]
        except KeyError:
            raise KeyError(f"There is no channel {name!r}. {suggestion(name, self._channels)}") from None

    def step(self, dt: float, inputs: Mapping[str, float] | None = None) -> None:
        """Go on by `dt`, or to the end of the study if that is sooner.

        Args:
            dt: The time to go on by, in seconds. The solver takes its own steps within it.
            inputs: Values in SI, by name, that take the place of those inputs' signals for this step alone.
                The study's own controllers still add to them.

        Raises:
            InputError: An argument is at fault, or the study has ended. The simulation stays as it was.
            SimulationError: The step could not finish. Channels and `result()` stay at the step before it.
        """
        request, stepper = self._request, self._stepper
        request[:] = self._blank
        try:
            request[0] = dt
            is_plain = self._shortest <= request[0] < math.inf and self._present[0] < self._duration
            if inputs is not None:
                for name, value in inputs.items():
                    request[self._inputs[name]] = value
                    is_plain = is_plain and math.isfinite(value)
        except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
            is_plain = False
        if not is_plain or stepper.is_stopped:
            self._write_checked(dt, inputs)
        try:
            stepper.step()
        except SimulationError as error:
            causes = (warning.message for warning in unstable_at_start(self._problem))
            raise SimulationError(" ".join([str(error), *causes])) from None

    def _write_checked(self, dt: object, inputs: Mapping[str, float] | None) -> None:
        """Write the request the slow way, which finds every fault."""
        if self._stepper.is_stopped:
            raise SimulationError(
                f"The step from t = {self.time:.6g} s did not finish. Call `reset()` to go on."
            )
        if self.time >= self._duration:
            raise refusal(
                f"the study has ended, at {self.time:.6g} s", "Call `reset()`, or lengthen its `duration`"
            )
        if not (inputs is None or hasattr(inputs, "items")):
            raise refusal(f"{inputs!r:.60} does not name its values", "Give a dictionary, by input", "inputs")
        faults, self._request[0] = [], _number(dt)
        if not self._request[0] >= self._shortest:
            remedy = f"Give a number of seconds, of at least {self._shortest:.1g}"
            faults.append(Fault(f"{dt!r:.60} is not a length of time", remedy, ("dt",)))
        for name, value in () if inputs is None else inputs.items():
            if name not in self._inputs:
                if found := list(replay.hold_faults(self._study.setup, self._problem, name)):
                    faults += found
                    continue
                self._inputs[name] = 1 + self._problem.program.layout.inputs.index(name)
            self._request[self._inputs[name]] = number = _number(value)
            if math.isnan(number):
                problem = f"{value!r:.60}, at t = {self.time:.6g} s, is not a finite number"
                faults.append(Fault(problem, "Give one, in SI", ("inputs", name)))
        if faults:
            raise InputError(*faults)

    def reset(self) -> None:
        """Go back to time zero, and forget the inputs that were given."""
        self._stepper.reset()

    def result(self) -> RunResult:
        """Return the run so far, as `run` would. It replays the given inputs, and stepping may go on afterwards.

        Raises:
            InputError: No step has been taken.
        """
        if not self.time:
            raise refusal("the simulation is still at its start", "Call `step` first")
        result = RunResult(replay.replayed(self._study, self._stepper.holds(), self.time))
        result.study = self._given
        return result

    def __repr__(self) -> str:
        return f"<jounce.Simulation of {self._given.title!r}, at {self.time:.6g} of {self._duration:.6g} s>"

    def __reduce__(self) -> Any:
        raise TypeError(
            "A simulation cannot be copied or pickled. Call `jounce.start` again, or keep its `result()`."
        )


def _number(value: Any) -> float:
    """Return a finite number, also from an array of one, or else NaN."""
    try:
        item = np.asarray(value).item()
        return float(item) if isinstance(item, numbers.Real) and math.isfinite(item) else math.nan
    except (OverflowError, ValueError):
        return math.nan


def start(study: StudyOrName) -> Simulation:
    """Return a simulation at time zero, to be stepped by a controller or a learning agent of one's own.

    It uses the study's solver, with its events and its controllers, and gives the samples that `run` gives.

    Args:
        study: A Study, or whatever `load` takes.

    Raises:
        InputError: The study is invalid.
        SimulationError: It cannot start.

    Example:
        >>> simulation = jounce.start("quarter_car")
        >>> while simulation.time < 1:
        ...     simulation.step(0.01, {"road": 0.02})
        >>> round(simulation["heave"], 3), simulation.result().time[-1].item()
        (0.02, 1.0)
    """
    return Simulation(as_study(study))
