"""This module measures the overshoot, rise time and settling time of a response that ends at a known level."""

from __future__ import annotations

import math
from typing import ClassVar

import numpy as np

from jounce import units
from jounce.measures.meter import Columns, crossing, highest

_BAND = 0.02


class StepResponse:
    """This measures a response on its way from the first value to `target`. Settling is timed from `onset`.

    A target that `is_relative` is counted from the first value. One that is None must be set before the run;
    such a model may not start at rest, so its first value is taken at `onset`.
    """

    kinds: ClassVar = {"overshoot": units.FRACTION, "rise_time": units.TIME, "settling_time": units.TIME}

    def __init__(
        self, channel: str, target: float | None, onset: float = 0.0, *, is_relative: bool = False
    ) -> None:
        self._is_relative, self._waits = is_relative, target is None
        self.channel, self.target, self.onset = channel, target, onset
        self._target = math.nan
        self._start: float | None = None
        self._highest = self._end = self._last = self._pace = 0.0
        self._reached: dict[float, float] = {}
        self._entered: float | None = None

    def without_target(self) -> StepResponse:
        return StepResponse(self.channel, None, self.onset)

    def add(self, columns: Columns) -> None:
        time, values = columns["time"], columns[self.channel]
        if self._start is None and self._waits:
            first = np.searchsorted(time[2], self.onset + 1e-9)
            time, values = time[:, first:], values[:, first:]
            if not time.size:
                return
        if self._start is None:
            assert self.target is not None
            self._target = self.target + (float(values[0, 0]) if self._is_relative else 0.0)
            # Pieces that begin after the step has do not show where it started.
            self._start = float(values[0, 0]) if time[0, 0] <= self.onset + 1e-9 else self._target
        if not self._is_step():
            return
        share = (values - self._start) / (self._target - self._start)
        high, low = highest(share)[1], -highest(-share)[1]
        self._highest, self._end, self._last = max(self._highest, high.max()), time[2, -1], share[2, -1]
        self._pace = (share[2, -1] - share[0, -1]) / (time[2, -1] - time[0, -1])
        for level in (0.1, 0.9):
            if level not in self._reached and self._highest >= level:
                piece = np.argmax(high >= level)
                self._reached[level] = crossing(time[:, piece], share[:, piece], level)
        if len(outside := np.flatnonzero((high > 1 + _BAND) | (low < 1 - _BAND))):
            piece = outside[-1]
            edge = 1 + _BAND if high[piece] > 1 + _BAND else 1 - _BAND
            self._entered = crossing(time[:, piece], share[:, piece], edge, last=True)
        if abs(self._last - 1) > _BAND:
            self._entered = None

    def result(self) -> dict[str, float | None]:
        if not self._is_step():
            return dict.fromkeys(self.kinds)
        overshoot = max(0.0, float(self._highest) - 1)
        rise = self._reached[0.9] - self._reached[0.1] if 0.9 in self._reached else None
        settling = None
        # A run that ends while passing through the band has not settled.
        if rise is not None and self._entered is not None:
            stayed = self._end - self._entered >= (rise if overshoot else 0.1 * rise)
            settling = self._entered - self.onset if stayed else None
        # Creeping up to the level closes about 2.2 gaps in a rise time. Anything much quicker is yet to peak.
        is_quick = self._pace * (rise or 0) > 5 * max(1 - self._last, 1e-6)
        is_rising = self._last >= self._highest - 1e-12 and is_quick
        is_known = rise is not None and not is_rising
        return {"overshoot": overshoot if is_known else None, "rise_time": rise, "settling_time": settling}

    def _is_step(self) -> bool:
        return self._start is not None and abs(self._target - self._start) > 1e-12 * abs(self._target)
