"""A setup is the run that a checked study describes, with every value, signal and time explicit and in SI."""

from __future__ import annotations

import math
import pickle
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from jounce import units
from jounce.engine.grid import TimeGrid
from jounce.engine.holds import Holds
from jounce.engine.methods import METHODS
from jounce.engine.trace import MAX_STEPS
from jounce.errors import Address, Fault, ResultWarning, faults_under, refusal
from jounce.fields import Faults
from jounce.measures.meter import Meter
from jounce.measures.step import StepResponse
from jounce.models.car.chassis import ACCELERATIONS
from jounce.models.car.damper_curve import DamperCurve
from jounce.models.car.hardware import Equipment
from jounce.models.car.parts.damper_keys import Damper
from jounce.models.description import Description, Idle, Parameter
from jounce.models.settled import settled
from jounce.study import aero_file, damper_file, speed, versions
from jounce.study.context import Context
from jounce.study.control import sample_faults, with_controllers
from jounce.study.road import Road
from jounce.study.road_warnings import (
    Experiment,
    acceleration_mismatch,
    cut_short,
    ended_logs,
    far_ends,
    idle_inputs,
    passed_obstacles,
    road_warnings,
)
from jounce.study.schema import StudyFile, check_channels
from jounce.study.shape import TimedSignal
from jounce.study.signals import timed_signal
from jounce.study.source import Source
from jounce.study.strobe import xy_faults

MAX_STORED = 2 * 10**8
TIGHTEST = 1e-13  # tolerance
_DEFAULT_SAMPLE = 0.001
# A run that is lengthened for its road goes on this long afterwards, in seconds.
_AFTERMATH = 2.0


@dataclass(frozen=True, eq=False)
class Setup(Experiment):
    """A setup holds all that a run needs. `given` has those of the `values` that the study itself states.

    If the speed changes, `road.speed` is the one at the start, and `context.trace` has all of it.
    """

    options: Mapping[str, Any]
    given: Mapping[str, float]
    tolerance: float
    events: bool
    changes_since_saved: Mapping[str, ResultWarning]
    accuracy: float | None  # the relative error that `solver.accuracy` allows
    holds: Holds | None = None  # in the replay of a simulation that was stepped

    @property
    def control(self) -> tuple[float | None, float | None]:
        """Return the step and the tolerance, with None for the one that the method does not take."""
        return (self.grid.step, None) if METHODS[self.method].fixed_step else (None, self.tolerance)

    def refined(self, factor: int) -> Setup:
        """Return the same run with steps shorter by this factor, or with the tolerance that gives such steps."""
        if factor == 1:
            return self
        if METHODS[self.method].fixed_step:
            return replace(self, grid=replace(self.grid, step=self.grid.step / factor))
        return replace(self, tolerance=max(self.tolerance / factor**4, TIGHTEST))

    def meters(self, values: Mapping[str, Any]) -> list[Meter]:
        """Return the model's meters. With inputs that were held, the level that a step leads to is unknown."""
        is_held = self.holds and self.holds.held
        found = self.model.meters(values, self.inputs)
        return [meter for meter in found if not (is_held and isinstance(meter, StepResponse))]

    @property
    def road_parameters(self) -> set[str]:
        """Return the parameters that time the road, or place the wheels on it."""
        timed = (wheel for wheel in self.model.wheels if self.road and self.road.is_delayed(wheel))
        return self.context.track_parameters.union(*(wheel.distance_parameters for wheel in timed))

    @property
    def stored_values(self) -> int:
        """Return how many numbers the run's samples hold."""
        return self.grid.sample_count * (1 + len(self.model.all_channels))

    def variable_at(self, address: Address) -> Parameter | None:
        """Return the number of the equations that stands at an address of the study, if one does."""
        return self.model.variables.get(address)

    @cached_property
    def warnings(self) -> list[ResultWarning]:
        """Return the warnings about what the study gives, which every result carries."""
        parts = (
            warning for suspension in self.model.suspension for warning in suspension.warnings(self.values)
        )
        return [*self.changes_since_saved.values(), *self.experiment_warnings, *parts]

    @cached_property
    def experiment_warnings(self) -> list[ResultWarning]:
        """Return the warnings that hold for every design that meets these inputs."""
        if (
            self.holds
        ):  # A simulation that has only been stepped part of the way is not a study that is too short.
            return replace(
                self, grid=replace(self.grid, duration=self.holds.duration), holds=None
            ).experiment_warnings
        return [
            *cut_short(self),
            *idle_inputs(self),
            *acceleration_mismatch(self),
            *passed_obstacles(self),
            *ended_logs(self),
            *far_ends(self),
            *road_warnings(self),
        ]

    @property
    def idle(self) -> dict[str, Idle]:
        """Return the addresses that have no effect on this run."""
        unused, used = ("tolerance", "step") if METHODS[self.method].fixed_step else ("step", "tolerance")
        idle = {f"solver.{unused}": Idle(f"the method {self.method} takes a `{used}`", "solver.method")}
        if self.accuracy:
            idle["solver.check"] = Idle("`solver.accuracy` needs the check", "solver.accuracy")
        if self.road and not self.context.uses_speed:
            idle["road.speed"] = Idle("nothing on this road is given as a distance", "road")
        return idle | dict(self.model.idle(self.given, self.options))

    def __getstate__(self) -> bytes:
        """Pickle it as it stands, with its model's local functions, so that a copy runs even if a file has gone."""
        import cloudpickle

        return bytes(cloudpickle.dumps(vars(self)))

    def __setstate__(self, pickled: bytes) -> None:
        state = pickle.loads(pickled)
        handles = {name: curve.handle for name, curve in state["model"].curves.items()}  # They are addresses.
        vars(self).update(state, values=state["values"] | handles)


def set_up(spec: StudyFile, model: Description, source: Source) -> Setup:
    faults = Faults(versions.newer_faults(spec.versions, model))
    road = (spec.road or Road()) if model.wheels else None
    context, timed_inputs = Context(source, road.speed if road else None), dict[str, TimedSignal]()
    if road and not isinstance(road.speed, float):
        with faults_under("road", "speed"):
            timed_inputs[speed.ADDRESS] = speed.timed_speed(road.speed, context)
        road = road.model_copy(update={"speed": context.speed})
    model = equipped(spec, model, context)
    model = settled(model) if spec.start == "equilibrium" else model
    model = with_controllers(model, spec.controllers)
    with faults.under("extra_channels"):
        check_channels(spec.extra_channels, model)
    with faults.under("figures", "spectra"):
        check_channels(spec.figures.spectra, model)
    options = {option.name: option.default for option in model.options} | spec.options
    given = spec.parameters | spec.initial
    values = {name: float(value) for name, value in model.completed(given, options).items()}
    faults += (rule.fault(values) for rule in model.rules if not rule.holds(values))
    with faults.under("road"):
        if spec.road and not road:
            remedy = "Remove this section, or list inputs that follow it under `roads` in a model of your own"
            raise refusal(f"the model {model.name} does not run on a road", remedy)
        timed_inputs |= road.timed_signals(model.wheels, values, context) if road else {}
    for channel in model.inputs:
        with faults.under("inputs", channel.name):
            own = context.off_road(channel.name, channel.kind)
            timed_inputs[channel.name] = timed_signal(spec.inputs.get(channel.name, ()), own)
    faults.check()
    timed_inputs |= {name: TimedSignal(signal, begins=0.0) for name, signal in source.measured_inputs.items()}
    if spec.geometry and any(
        abs(timed_inputs[n].signal.value(0.0)) > 1 for n in ACCELERATIONS.values() if n in timed_inputs
    ):
        context.note("The car starts unaccelerated, and so with a jolt. `window` can leave that out.")
    roads = {wheel.input: timed_inputs[wheel.input] for wheel in model.wheels}
    # An input's file may end before a bump in the road does.
    needed = sum(roads.values(), TimedSignal()).must_reach
    duration = spec.duration or max(
        _default_duration(model, sum(timed_inputs.values(), TimedSignal())), needed
    )
    if road and context.trace:
        with faults_under("road", "speed"):
            speed.check_speed(context.trace, duration)
        with faults_under("road"):
            retimed = road.timed_signals(model.wheels, values, context, duration)
        timed_inputs |= {name: timed for name, timed in retimed.items() if name not in source.measured_inputs}
    faults += _duration_faults(duration, roads)
    method, solver = spec.solver.method or model.method, spec.solver
    sample = solver.sample or (solver.step if METHODS[method].fixed_step else _DEFAULT_SAMPLE)
    grid = TimeGrid(duration, solver.step if METHODS[method].fixed_step else sample, sample)
    window = (spec.window.first, spec.window.last or duration)
    faults += _grid_faults(grid, METHODS[method].fixed_step, 1 + len(model.all_channels))
    faults += _window_faults(window, grid)
    faults += sample_faults(spec.controllers, duration)
    faults.check()
    inputs = {name: timed.signal for name, timed in timed_inputs.items() if name != speed.ADDRESS}
    if context.trace and model.speed_input:
        inputs[model.speed_input] = speed.change_of(context.trace)
    changes = versions.changes_since(spec.versions, model)
    experiment = (model, values, inputs, road, grid, window, method, context, timed_inputs)
    setup = Setup(*experiment, options, given, solver.tolerance, solver.events, changes, solver.accuracy)
    Faults(xy_faults(spec.figures.xy, setup)).check()
    return setup


def _default_duration(model: Description, timed: TimedSignal) -> float:
    if timed.runs_out < math.inf:
        return timed.runs_out
    is_late = timed.should_reach > model.duration - _AFTERMATH / 2
    return float(math.ceil(min(timed.should_reach, 1e300) + _AFTERMATH)) if is_late else model.duration


def _seconds(time: float) -> str:
    return f"{time:.10g} s"


def _duration_faults(duration: float, roads: Mapping[str, TimedSignal]) -> Iterator[Fault]:
    if not roads:
        return
    whole, slack = sum(roads.values(), TimedSignal()), 1e-9 * duration
    if whole.must_reach > whole.runs_out + slack:
        problem = f"the road ends at {_seconds(whole.runs_out)}, before its bump does at {_seconds(whole.must_reach)}"
        yield Fault(problem, "Move the bump earlier", ("road",))
    elif duration > whole.runs_out + slack:
        remedy = f"Use a duration of {_seconds(whole.runs_out)} or less, or leave it out"
        yield Fault(f"{_seconds(duration)} runs off the end of the road", remedy, ("duration",))
    elif duration < whole.must_reach - slack:
        last = max(roads, key=lambda name: roads[name].must_reach)
        remedy = f"Use a duration of {_seconds(whole.must_reach)} or more, or leave it out"
        yield Fault(f"{_seconds(duration)} cuts the bump short on {last}", remedy, ("duration",))


def _grid_faults(grid: TimeGrid, fixed_step: bool, channels: int) -> Iterator[Fault]:
    step, sample, duration = (
        units.show(time, units.TIME) for time in (grid.step, grid.sample, grid.duration)
    )
    if grid.sample < grid.step * (1 - 1e-9):
        remedy = "Use a sample at least as long as the step"
        yield Fault(f"the sample, {sample}, is shorter than the step, {step}", remedy, ("solver", "sample"))
    elif fixed_step and grid.duration / grid.step > MAX_STEPS:
        problem = f"{duration} in steps of {step} is past the limit of {MAX_STEPS:,} steps"
        yield Fault(problem, "Use a longer step or a shorter duration", ("solver", "step"))
    elif grid.duration / grid.sample * channels > MAX_STORED:
        problem = f"{duration} sampled every {sample} is past the limit of {MAX_STORED:,} stored values"
        yield Fault(problem, "Use a longer `solver.sample`, or a shorter duration", ("solver", "sample"))


def _window_faults(window: tuple[float, float], grid: TimeGrid) -> Iterator[Fault]:
    first, last = window
    span = f"{_seconds(first)} to {_seconds(last)}"
    if last > grid.duration * (1 + 1e-9) or first >= last:
        yield Fault(
            f"{span} is not a span of the run",
            f"Choose one within 0 s to {_seconds(grid.duration)}",
            ("window",),
        )
    elif min(last, grid.duration) - first < 1e-9 * grid.duration:
        yield Fault(f"{span} is no more than an instant", "Widen it", ("window",))


def equipped(spec: StudyFile, model: Description, context: Context) -> Description:
    if model.equip is None or context.speed is None:
        return model

    def read(damper: Damper) -> DamperCurve:
        curve = damper_file.read(damper, context.source)
        context.files.extend(map(context.source.path_of, damper.paths))
        return curve

    context.uses_speed |= spec.aero is not None
    added = Equipment(
        hardware=spec.hardware,
        payload=spec.payload,
        aero=spec.aero and aero_file.with_map_read(spec.aero, len(model.suspension), context),
        geometry=spec.geometry,
        points=spec.points,
        inputs=spec.inputs,
        options=spec.options,
        given=spec.parameters,
        speed=context.speed,
        speed_changes=context.trace is not None,
        read=read,
    )
    return model.equip(model, added)
