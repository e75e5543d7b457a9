"""`road.speed` is a number or a signal. With a signal, each wheel meets the road by the distance driven."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from jounce import units
from jounce.errors import refusal
from jounce.fields import Quantity, each
from jounce.signals import Polyline, Signal
from jounce.signals.speed import SpeedTrace
from jounce.study.context import Context
from jounce.study.profiles import File, Table
from jounce.study.shape import Shape, TimedSignal
from jounce.study.signals import Bump, Ramp, Sine, Sweep, parse_shapes, timed_signal

ADDRESS = "road.speed"
_FASTEST = 150.0  # m/s; a log in km/h that is taken for m/s passes this


@dataclass(frozen=True)
class SpeedOrSignal(Quantity):
    """This marks a speed, in whose place a signal may stand."""

    def parse(self, value: object, context: Mapping[str, Any] | None = None) -> Any:
        if isinstance(value, Mapping | list):
            return parse_shapes(value, units.SPEED)
        return super().parse(value, context)

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        return super().__get_pydantic_json_schema__(schema, handler) | {
            "type": ["number", "string", "object", "array"]
        }


def timed_speed(shape: Shape | tuple[Shape, ...], context: Context) -> TimedSignal:
    """Return the speed's signal, and give the context its trace and the speed at the start."""
    timed = timed_signal(shape, context.off_road("speed", units.SPEED))
    trace = SpeedTrace(timed.signal)
    if trace.stop(0.0) is not None:
        remedy = "Take a log's moving part with `between: [20 s, 80 s]`, or add a `step` at 0 s to a ramp or a sine"
        raise refusal(f"the speed is {units.show(trace.starting, units.SPEED)} at 0 s", remedy)
    context.speed, context.trace, context.uses_speed = trace.starting, trace, True
    return timed


def check_speed(trace: SpeedTrace, duration: float) -> None:
    if (stop := trace.stop(duration)) is not None:
        remedy = "Keep it above zero, or end the run before that with `duration` or a log's `between`"
        raise refusal(f"the speed reaches zero at {stop:.6g} s", remedy)
    times = trace.samples(duration)
    if (speeds := trace.at(times)).max() > _FASTEST:
        problem = (
            f"the speed is {units.show(float(speeds.max()), units.SPEED)} at {times[speeds.argmax()]:.6g} s"
        )
        raise refusal(f"{problem}, unlike any car's", "Give its unit: a bare number is in m/s")


def change_of(trace: SpeedTrace) -> Signal:
    """Return the speed less the starting one. Like every input, that is zero at the static equilibrium."""
    return trace.signal + Signal((Polyline(np.array([-1.0, 0.0]), np.full(2, -trace.starting)),))


def speed_range(trace: SpeedTrace, duration: float) -> str:
    speeds = trace.at(trace.samples(duration))
    return f"{speeds.min() * units.SPEED.scale:.4g} to {units.show(float(speeds.max()), units.SPEED, 4)}"


def met(
    shape: Shape | tuple[Shape, ...], behind: float, context: Context, until: float | None
) -> TimedSignal:
    """Return the road under a wheel this far behind the front one. With no `until`, only its times are found.

    What is given in seconds is the front wheel's time, and fixes places that the other wheels reach later.
    """
    if not isinstance(shape, Shape):
        parts = each(enumerate(shape), lambda _, part: met(part, behind, context, until))
        return sum(parts.values(), TimedSignal())
    trace, by_distance = context.trace, _is_by_distance(shape, context)
    assert trace
    start = start_of(shape, trace)
    if by_distance:
        start = float(trace.distance(start)) / trace.starting
    timed = shape.model_copy(update={"start": start, "position": None, "delay": 0.0}).timed(context)

    def reached(time: float) -> float:
        if math.isinf(time) or not (by_distance or behind):
            return time
        return float(trace.time_at((time * trace.starting if by_distance else trace.distance(time)) + behind))

    times = {
        key: reached(getattr(timed, key)) for key in ("must_reach", "should_reach", "runs_out", "begins")
    }
    retimed = trace.met_by_distance if by_distance else trace.met_behind
    return replace(timed, signal=retimed(timed.signal, behind, until) if until else Signal(), **times)


def start_of(shape: Shape, trace: SpeedTrace) -> float:
    """Return when the front wheel reaches a shape's beginning."""
    start = shape.default_start if shape.start is None else shape.start
    return shape.delay + (start if shape.position is None else float(trace.time_at(shape.position)))


def _is_by_distance(shape: Shape, context: Context) -> bool:
    match shape:
        case Bump() | Ramp():
            return not shape.duration
        case Sine():
            return bool(shape.wavelength)
        case Table():
            return shape.distance is not None
        case File():
            return not shape.is_in_time(context) and getattr(shape.content(context), "axis", "") != "time"
    return not isinstance(shape, Sweep)
