"""Every signal is a sum of polylines, splines and waves, which is all that a solver has to know."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import ArrayLike, NDArray

from jounce.signals import spline

_INSTANT = 1e-7  # in seconds


@dataclass(frozen=True, eq=False)
class Polyline:
    """A polyline joins points by straight lines, and is level beyond them. Two points at one time make a jump."""

    times: NDArray[np.float64]
    values: NDArray[np.float64]

    @staticmethod
    def held(times: NDArray[np.float64], values: NDArray[np.float64]) -> Polyline:
        """Return the staircase that keeps each value until the next point."""
        return Polyline(times.repeat(2)[1:], values.repeat(2)[:-1])

    def delayed(self, delay: float) -> Self:
        return replace(self, times=self.times + delay)

    def at(self, time: ArrayLike) -> NDArray[np.float64]:
        return np.asarray(np.interp(np.asarray(time, dtype=float), self.times, self.values))

    @cached_property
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

    @cached_property
    def end(self) -> float:
        """Return when it last moves."""
        moves = self.values[::-1] != self.values[-1]
        return float(self.times[-moves.argmax()]) if moves.any() else -math.inf

    @cached_property
    def jumps(self) -> bool:
        return bool(((self.times[1:] == self.times[:-1]) & (self.values[1:] != self.values[:-1])).any())


@dataclass(frozen=True, eq=False)
class Spline(Polyline):
    """A cubic spline is its points' polyline, plus a bow between each two that the `curvatures` there give."""

    curvatures: NDArray[np.float64]

    @staticmethod
    def through(times: NDArray[np.float64], values: NDArray[np.float64]) -> Spline:
        """Return the spline through these points. While it lives, the same two arrays are not solved for again."""
        key = id(times), id(values)
        if (found := _splines.get(key)) is None:
            found = _splines[key] = Spline(times, values, spline.curvatures(times, values))
        return found

    def at(self, time: ArrayLike) -> NDArray[np.float64]:
        within = np.clip(time, self.times[0], self.times[-1])
        later = np.searchsorted(self.times, within).clip(1)
        behind, ahead = within - self.times[later - 1], self.times[later] - within
        span = behind + ahead
        bow = self.curvatures[later - 1] * (span + ahead) + self.curvatures[later] * (span + behind)
        return np.asarray(super().at(time) - behind * ahead * bow / (6 * span))

    @property
    def starting_rate(self) -> float:
        later = int(np.searchsorted(self.times, 0.0, side="right"))
        if not 0 < later < len(self.times):
            return 0.0
        behind, ahead = -self.times[later - 1], self.times[later]
        span, (first, second) = behind + ahead, self.curvatures[later - 1 : later + 1]
        bow = (second * behind**2 - first * ahead**2) / (2 * span) - (second - first) * span / 6
        return float(super().starting_rate + bow)

    @cached_property
    def overshoot(self) -> float:
        """Return how far it leaves the range of its points, midway between two, as a share of that range."""
        bows = np.diff(self.times) ** 2 * (self.curvatures[1:] + self.curvatures[:-1])
        middles = (self.values[1:] + self.values[:-1]) / 2 - bows / 16
        low, high = self.values.min(), self.values.max()
        return float(max(middles.max() - high, low - middles.min(), 0) / (high - low or 1))


# A sweep or a form rebuilds its study, with a file's points as they were cached.
_splines: WeakValueDictionary[tuple[int, int], Spline] = WeakValueDictionary()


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


def _ends(term: Polyline | Wave) -> list[float]:
    if isinstance(term, Wave):
        return [term.start, term.end]
    return [*term.times[term.times >= max(term.onset, 0)][:8].tolist(), term.end]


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

    def rate(self, time: float) -> float:
        """Return its rate just after a time."""
        return self.delayed(-time).starting_rate

    def acceleration(self, time: float) -> float:
        """Return its second derivative just after a time, to about six digits."""
        now, later, last = (self.rate(time + step * _INSTANT) for step in range(3))
        return (4 * later - 3 * now - last) / (2 * _INSTANT)

    def first_corner(self, duration: float) -> float | None:
        """Return a time within a run at which its rate jumps. Of many points, only the first few and the last count."""
        ends = [t for term in self.terms for t in _ends(term) if 0 < t < duration]
        fastest = max(abs(self.rate(t)) for t in (*ends, *np.linspace(0, duration, 17)))
        changes = ((t, self.rate(t + 1e-11) - self.rate(t - 1e-11)) for t in sorted(ends))
        return next((t for t, change in changes if abs(change) > 1e-5 * fastest + 1e-8), None)

    @property
    def jumps(self) -> bool:
        return any(term.jumps for term in self.terms if isinstance(term, Polyline))
