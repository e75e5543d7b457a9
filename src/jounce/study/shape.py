"""Every kind of signal has a start and a delay, and times at which it begins and ends."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, ClassVar

from jounce import units
from jounce.fields import NOT_NEGATIVE, SPAN, Key, Quantity, Section
from jounce.signals import Signal
from jounce.study.context import Context

_OF_A_ROAD = [
    "position",
    "length",
    "wavelength",
    "distance",
    "skip",
    "contact_length",
    "spacing",
    "offset",
    "side",
    "left",
    "right",
]

Height = Annotated[float, Quantity(None)]
Moment = Annotated[float, Quantity(units.TIME, NOT_NEGATIVE)]
Span = Annotated[float, Quantity(units.TIME, SPAN)]
Length = Annotated[float, Quantity(units.DISTANCE, SPAN)]
Frequency = Annotated[float, Quantity(units.FREQUENCY, SPAN)]


@dataclass(frozen=True)
class TimedSignal:
    """This holds a signal, and the times that bear on a run's duration."""

    signal: Signal = field(default_factory=Signal)
    must_reach: float = -math.inf  # a run that ends sooner cuts a bump short
    should_reach: float = -math.inf
    runs_out: float = math.inf
    begins: float = math.inf

    def __add__(self, other: TimedSignal) -> TimedSignal:
        reach = max(self.must_reach, other.must_reach), max(self.should_reach, other.should_reach)
        first = min(self.runs_out, other.runs_out), min(self.begins, other.begins)
        return TimedSignal(self.signal + other.signal, *reach, *first)

    def delayed(self, delay: float) -> TimedSignal:
        reach = self.must_reach + delay, self.should_reach + delay
        return TimedSignal(self.signal.delayed(delay), *reach, self.runs_out + delay, self.begins + delay)


class Shape(Section):
    alternatives: ClassVar[tuple[tuple[str, str], ...]] = (("start", "position"),)
    default_start: ClassVar[float] = 0.0
    kind: str = Key(..., "The kind of signal.")
    start: Moment | None = Key(None, "When it begins. Default: 0 s, and 0.5 s for a bump.")
    position: Annotated[float, Quantity(units.DISTANCE, NOT_NEGATIVE)] | None = Key(
        None, "Where along the road it begins, in place of `start`."
    )
    delay: Moment = Key(0.0, "Shifts the whole signal later.")

    @classmethod
    def unfit(cls, context: Mapping[str, Any]) -> Collection[str]:
        return () if context.get("is_road", True) else _OF_A_ROAD

    def timed(self, context: Context) -> TimedSignal:
        start = self.default_start if self.start is None else self.start
        if self.position is not None:
            start = self.position * context.seconds_per_meter("position")
        timed = self._from(start, context)
        return replace(timed, begins=start if timed.signal.terms else math.inf).delayed(self.delay)

    def _from(self, start: float, context: Context) -> TimedSignal:
        return TimedSignal()
