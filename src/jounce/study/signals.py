"""A study can name these kinds of signal, for a road or for another input."""

from __future__ import annotations

import math
from typing import Annotated, Literal

import numpy as np
from pydantic import PlainValidator

from jounce import units
from jounce.errors import faults_under, refusal
from jounce.fields import Key, Quantity, as_mapping, choose, each
from jounce.signals import Polyline, Signal, Wave
from jounce.study.context import Context
from jounce.study.profiles import File, Iso8608, Table
from jounce.study.shape import Frequency, Height, Length, Shape, Span, TimedSignal

ROAD_BUMP = {"height": 0.05, "length": 2.25}
_LONGEST_LAG = 60.0  # No wheel follows the first by more seconds than these.


class Flat(Shape):
    kind: Literal["flat"] = Key(..., "Zero throughout.")


class Sized(Shape):
    alternatives = (*Shape.alternatives, ("height", "value"))
    height: Height | None = Key(None, "The level that it reaches.")
    value: Height | None = Key(None, "Another name for `height`.")

    def size(self, default: float | None = None) -> float:
        for size in (self.height, self.value, default):
            if size is not None:
                return size
        raise refusal("`height` is missing", "Add it")


class Step(Sized):
    kind: Literal["step"] = Key(..., "A sudden rise.")

    def _from(self, start: float, context: Context) -> TimedSignal:
        return TimedSignal(_ramp(self.size(), start, 0), should_reach=start)


class Ramp(Sized):
    alternatives = (*Sized.alternatives, ("duration", "length"))
    kind: Literal["ramp"] = Key(..., "A steady rise.")
    duration: Span | None = Key(None, "How long it rises.")
    length: Length | None = Key(None, "Its length along the road.")

    def _from(self, start: float, context: Context) -> TimedSignal:
        duration = _crossing_time(self.duration, self.length, context)
        return TimedSignal(_ramp(self.size(), start, duration), should_reach=start + duration)


class Bump(Sized):
    """A bump is height/2 · (1 − cos), or a pothole if negative. On a road it defaults to 50 mm by 2.25 m."""

    alternatives = Ramp.alternatives
    default_start = 0.5
    kind: Literal["bump"] = Key(..., "One cosine wave.")
    duration: Span | None = Key(None, "How long it lasts.")
    length: Length | None = Key(None, "Its length along the road.")

    def _from(self, start: float, context: Context) -> TimedSignal:
        height = self.size(context.speed and ROAD_BUMP["height"])
        duration = _crossing_time(
            self.duration, self.length or (context.speed and ROAD_BUMP["length"]), context
        )
        wave = Wave(start, start + duration, height / 2, math.tau / duration, phase=-math.pi / 2)
        return TimedSignal(Signal((wave,)), start + duration, start + duration)


class Sine(Shape):
    alternatives = (*Shape.alternatives, ("frequency", "wavelength"))
    kind: Literal["sine"] = Key(..., "An endless sine.")
    amplitude: Height = Key(..., "Its peak.")
    frequency: Frequency | None = Key(None, "Its cycles per second.")
    wavelength: Length | None = Key(None, "One cycle's length along the road.")
    phase: Annotated[float, Quantity(units.ANGLE)] | None = Key(
        None, "Its angle at `start`. With one, it is already under way when the run begins, at every wheel."
    )

    def _from(self, start: float, context: Context) -> TimedSignal:
        if self.wavelength:
            frequency = 1 / (self.wavelength * context.seconds_per_meter("wavelength"))
        elif not (frequency := self.frequency or 0):
            raise refusal("the sine has no `frequency` or `wavelength`", "Give one of them")
        lead = 0.0
        if self.phase is not None:
            if context.trace:
                raise refusal("a road at a changing speed takes no `phase`", "Use `position`", "phase")
            cycles = math.ceil((start + self.delay + _LONGEST_LAG) * frequency)
            lead = (cycles + self.phase / math.tau % 1) / frequency
        wave = Wave(start - lead, math.inf, self.amplitude, math.tau * frequency)
        return TimedSignal(Signal((wave,)), should_reach=start)


class Sweep(Shape):
    """A sweep is a sine whose frequency changes linearly with time. Afterwards it stays where it ended."""

    alternatives = (*Shape.alternatives, ("amplitude", "peak_velocity"))
    kind: Literal["sweep"] = Key(..., "A swept sine.")
    amplitude: Height | None = Key(None, "Its constant peak.")
    peak_velocity: Annotated[float, Quantity(None, rate=True)] | None = Key(
        None, "The constant peak of its rate."
    )
    first: Frequency = Key(..., "The first frequency.", alias="from")
    last: Frequency = Key(..., "The last frequency.", alias="to")
    duration: Span = Key(..., "How long it lasts.")

    def _from(self, start: float, context: Context) -> TimedSignal:
        size = self.peak_velocity if self.amplitude is None else self.amplitude
        if size is None:
            raise refusal("the sweep has no `amplitude` or `peak_velocity`", "Give one of them")
        first, last, end = math.tau * self.first, math.tau * self.last, start + self.duration
        chirp = (last - first) / self.duration
        wave = Wave(start, end, size, first, chirp, even_velocity=self.amplitude is None)
        return TimedSignal(Signal((wave,)), should_reach=end)


def _ramp(height: float, start: float, duration: float) -> Signal:
    return Signal((Polyline(np.array([start, start + duration]), np.array([0.0, height])),))


def _crossing_time(duration: float | None, length: float | None, context: Context) -> float:
    if duration:
        context.has_timed_obstacle = True
        return duration
    if not length:
        raise refusal("it has no `duration` or `length`", "Give one of them")
    return length * context.seconds_per_meter("length")


SHAPES = {
    shape.__name__.lower(): shape for shape in (Flat, Bump, Step, Ramp, Sine, Sweep, Iso8608, Table, File)
}


def parse_shapes(value: object, kind: units.Kind | None = None) -> Shape | tuple[Shape, ...]:
    """Parse one signal, or a list of them to add up. `kind` is that of an input that is not a road."""
    if not isinstance(value, list):
        keys = {"kind": value} if isinstance(value, str) else as_mapping(value)
        unfit = ("iso8608",) if kind else ()
        if "kind" not in keys:
            raise refusal(
                "`kind` is missing", f"Add one of: {', '.join(s for s in SHAPES if s not in unfit)}"
            )
        with faults_under("kind"):
            name = choose(keys.get("kind"), SHAPES, "kind of signal", unfit)
        return SHAPES[name].parse(
            keys | {"kind": name}, {"input_kind": kind or units.LENGTH, "is_road": not kind}
        )
    return tuple(each(enumerate(value), lambda _, item: parse_shapes(item, kind)).values())


def timed_signal(shape: Shape | tuple[Shape, ...], context: Context) -> TimedSignal:
    if isinstance(shape, Shape):
        return shape.timed(context)
    return sum(each(enumerate(shape), lambda _, part: timed_signal(part, context)).values(), TimedSignal())


AnyShape = Flat | Bump | Step | Ramp | Sine | Sweep | Iso8608 | Table | File
Shapes = Annotated[
    Shape | tuple[Shape, ...], PlainValidator(lambda v: parse_shapes(v), AnyShape | list[AnyShape])
]
