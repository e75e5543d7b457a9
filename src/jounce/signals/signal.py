"""Every signal is a sum of polylines and waves, which is all that a solver has to know."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True, eq=False)
class Polyline:
    """A polyline joins points by straight lines, and is level beyond them. Two points at one time make a jump."""

    times: NDArray[np.float64]
    values: NDArray[np.float64]

    def delayed(self, delay: float) -> Polyline:
        return Polyline(self.times + delay, self.values)

    def at(self, time: ArrayLike) -> NDArray[np.float64]:
        return np.asarray(np.interp(np.asarray(time, dtype=float), self.times, self.values))

    @property
    def onset(self) -> float:
        """Return when it first moves, which may be never."""
        moves = self.values != self.values[0]
        return float(self.times[moves.argmax() - 1]) if moves.any() else math.inf

    @property
    def starting_rate(self) -> float:
        later = int(np.searchsorted(self.times, 0.0, side="right"))
        if not 0 < later < len(self.times):
            return 0.0
        return float(
            (self.values[later] - self.values[later - 1]) / (self.times[later] - self.times[later - 1])
        )

    @property
    def end(self) -> float:
        """Return when it last moves."""
        moves = np.flatnonzero(self.values != self.values[-1])
        return float(self.times[moves[-1] + 1]) if len(moves) else -math.inf


@dataclass(frozen=True)
class Wave:
    """A wave is amplitude·(sin(phase + ω·τ + chirp·τ²/2) − sin(phase)), with τ from `start` and held at `end`.

    With `even_velocity` it is divided by its present angular frequency, so `amplitude` is a velocity.
    """

    start: float
    end: float
    amplitude: float
    omega: float
    chirp: float = 0.0
    phase: float = 0.0
    even_velocity: bool = False

    def delayed(self, delay: float) -> Wave:
        return replace(self, start=self.start + delay, end=self.end + delay)

    def at(self, time: ArrayLike) -> NDArray[np.float64]:
        elapsed = np.clip(np.asarray(time, dtype=float), self.start, self.end) - self.start
        return np.asarray(self.after(elapsed))

    def after(self, elapsed: Any) -> Any:
        angle = self.phase + (self.omega + self.chirp * elapsed / 2) * elapsed
        value = self.amplitude * (np.sin(angle) - math.sin(self.phase))
        return value / (self.omega + self.chirp * elapsed) if self.even_velocity else value

    @property
    def onset(self) -> float:
        return self.start if self.amplitude else math.inf

    @property
    def starting_rate(self) -> float:
        """Return its rate just after time zero, by the complex step."""
        return float(self.after(1e-100j - self.start).imag * 1e100) if self.start <= 0 < self.end else 0.0

    @property
    def highest_omega(self) -> float:
        return self.omega + self.chirp * (self.end - self.start) if self.chirp > 0 else self.omega


@dataclass(frozen=True)
class Signal:
    terms: tuple[Polyline | Wave, ...] = ()

    def __add__(self, other: Signal) -> Signal:
        return Signal(self.terms + other.terms)

    def delayed(self, delay: float) -> Signal:
        return Signal(tuple(term.delayed(delay) for term in self.terms)) if delay else self

    def at(self, time: ArrayLike) -> NDArray[np.float64]:
        return sum((term.at(time) for term in self.terms), np.zeros(np.shape(time)))

    def value(self, time: float) -> float:
        """Return what `at` does, but quickly where the waves have yet to start."""
        return float(sum(t.at(time) for t in self.terms if isinstance(t, Polyline) or t.start < time))

    @property
    def starting_rate(self) -> float:
        """Return its rate just after time zero."""
        return sum(term.starting_rate for term in self.terms)

    @property
    def jumps(self) -> bool:
        lines = (term for term in self.terms if isinstance(term, Polyline))
        return any(((np.diff(line.times) == 0) & (np.diff(line.values) != 0)).any() for line in lines)
