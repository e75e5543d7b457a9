"""A speed trace relates time to the distance driven, and so turns a road into what a wheel meets in time."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from jounce.arrays import Floats
from jounce.errors import refusal
from jounce.signals.signal import Polyline, Signal, Spline, Wave

Clock = Callable[[Floats], Floats]

# Cubic pieces follow a retimed term to this share of its height, far below the error of any practical step.
_TOLERANCE = 1e-9
_SHORTEST = 1e-7  # in seconds; a shorter piece would have a slope of roundoff
_STANDSTILL = 1e-9  # in m/s
_MOST_POINTS = 10**7
_MOST_WAVES = 32  # Each costs time at every step of a run.


class SpeedTrace:
    """The speed follows a signal from time zero on. Before that it is taken to have been the `starting` one."""

    def __init__(self, signal: Signal) -> None:
        self.signal, self.starting = signal, float(signal.at(0.0))
        # A swept sine has no elementary integral.
        self._terms = [_as_cubics(term) if _is_swept(term) else term for term in signal.terms]
        ends = [term.times if isinstance(term, Polyline) else [term.start, term.end] for term in signal.terms]
        corners = np.unique(np.concatenate([[0.0], *ends]))
        self.corners = corners[(corners >= 0) & (corners < math.inf)]
        self._is_straight = all(type(term) is Polyline for term in signal.terms)

    def at(self, time: ArrayLike) -> Floats:
        return self.signal.at(np.maximum(time, 0.0))

    def distance(self, time: ArrayLike) -> Floats:
        later = np.append(0.0, np.maximum(time, 0.0))
        area = sum((_integral(term, later) for term in self._terms), np.zeros_like(later))
        return np.asarray(
            (area[1:] - area[0]).reshape(np.shape(time)) + self.starting * np.minimum(time, 0.0)
        )

    def samples(self, until: float) -> Floats:
        """Return times up to `until` that show the speed's extremes, with both sides of each corner."""
        corners = self.corners[self.corners <= until]
        times = [corners, np.nextafter(corners[1:], 0.0), [until]]
        if not self._is_straight:
            times.append(_divided(corners, np.full(len(corners) - 1, 8)))
        times += [_phases(term, until, 32) for term in self.signal.terms if isinstance(term, Wave)]
        every = np.unique(np.concatenate(times))
        return np.asarray(every[every <= until])

    def stop(self, until: float) -> float | None:
        """Return when the speed first reaches zero, if it does by `until`."""
        times = self.samples(until)
        speeds = self.at(times)
        for index in np.flatnonzero(speeds <= _STANDSTILL)[:1]:
            pair = [index, max(index - 1, 0)]
            return float(np.interp(0.0, speeds[pair], times[pair]))
        return None

    def time_at(self, distance: ArrayLike) -> Floats:
        """Return when these distances are reached. One that lies beyond a stop gets some time after it."""
        wanted = np.asarray(distance, float)
        farthest, until = wanted[np.isfinite(wanted)].max(initial=0.0), max(self.corners[-1], 1.0)
        while (stop := self.stop(until)) is None and self.distance(until) < farthest:
            until *= 2
        times = self.samples(until if stop is None else stop)
        reached = self.distance(times)
        within = wanted.clip(0.0, reached[-1])
        later = np.searchsorted(reached, within).clip(1, len(times) - 1)
        low, high, time = times[later - 1], times[later], np.interp(within, reached, times)
        for _ in range(60):  # Newton's method, with bisection where it would leave the bracket
            miss = self.distance(time) - within
            if (is_met := np.abs(miss) <= 1e-15 * within).all():
                break
            low, high = np.where(miss < 0, time, low), np.where(miss > 0, time, high)
            guess = time - miss / np.maximum(self.at(time), _STANDSTILL)
            guess = np.where(
                is_met, time, np.where((low <= guess) & (guess <= high), guess, (low + high) / 2)
            )
            time, before = guess, time
            if (np.abs(time - before) <= 1e-14 * time).all():
                break
        return np.asarray(time + (wanted - within) / self.starting)

    def met_by_distance(self, road: Signal, behind: float, until: float) -> Signal:
        """Return what a wheel meets of a road that was timed for a front wheel at the starting speed."""

        def clock(time: Floats) -> Floats:
            return (self.distance(time) - behind) / self.starting

        def inverse(time: Floats) -> Floats:
            return self.time_at(time * self.starting + behind)

        terms = list[Polyline | Wave]()
        for term in road.terms:
            exact = self._chirps(term, clock, inverse) if isinstance(term, Wave) else []
            terms += exact or [_retimed(term, clock, inverse, self.corners, until)]
        return Signal(tuple(terms))

    def met_behind(self, road: Signal, behind: float, until: float) -> Signal:
        """Return what a wheel meets of a road that is given as the front wheel meets it in time."""
        if not behind:
            return road

        def clock(time: Floats) -> Floats:
            return self.time_at(self.distance(time) - behind)

        def inverse(time: Floats) -> Floats:
            return self.time_at(self.distance(time) + behind)

        corners = np.union1d(self.corners, inverse(self.corners))
        return Signal(tuple(_retimed(term, clock, inverse, corners, until) for term in road.terms))

    def _chirps(self, wave: Wave, clock: Clock, inverse: Clock) -> list[Wave]:
        """Return a sine as one swept sine for each straight piece of the speed, which is exact, if they are few."""
        first, last = inverse(np.array([wave.start, wave.end]))
        edges = np.array([first, *self.corners[(self.corners > first) & (self.corners < last)], last])
        if not self._is_straight or len(edges) > _MOST_WAVES:
            return []
        starts, spans, scale = edges[:-1], np.minimum(np.diff(edges), 1e30), wave.omega / self.starting
        speeds = self.at(starts)
        chirps = scale * (self.at(starts + spans / 2) - speeds) / (spans / 2)
        phases = wave.phase + wave.omega * (clock(starts) - wave.start)
        rows = np.column_stack([starts, edges[1:], scale * speeds, chirps, phases]).tolist()
        return [replace(wave, start=a, end=b, omega=w, chirp=c, phase=p) for a, b, w, c, p in rows]


def _is_swept(term: Polyline | Wave) -> bool:
    return isinstance(term, Wave) and bool(term.chirp or term.even_velocity)


def _as_cubics(term: Polyline | Wave) -> Polyline:
    return _retimed(term, np.asarray, np.asarray, np.empty(0), term.end)


def _integral(term: Polyline | Wave, time: Floats) -> Floats:
    """Return the area under a term up to each time, from any fixed one."""
    if isinstance(term, Wave):
        elapsed = time.clip(term.start, term.end) - term.start
        area = -np.cos(term.phase + term.omega * elapsed) / term.omega - math.sin(term.phase) * elapsed
        return np.asarray(term.amplitude * area + term.after(elapsed) * np.maximum(time - term.end, 0.0))

    # Simpson's rule is exact for a cubic.
    times, values = term.times, term.values
    areas = np.diff(times) * (values[:-1] + 4 * term.at((times[:-1] + times[1:]) / 2) + values[1:]) / 6
    last = (np.searchsorted(times, time, "right") - 1).clip(0)
    rest = (time - times[last]) * (values[last] + 4 * term.at((time + times[last]) / 2) + term.at(time)) / 6
    return np.asarray(np.append(0.0, np.cumsum(areas))[last] + rest)


def _check_count(points: float) -> None:
    if points > _MOST_POINTS:
        problem = f"at a changing speed this takes more than {_MOST_POINTS:,} points"
        raise refusal(problem, "Shorten the run, or use longer waves")


def _phases(wave: Wave, until: float, per_cycle: int) -> Floats:
    """Return times through a wave, so many to a cycle. An endless one is followed to just past `until`."""
    step = math.tau / wave.highest_omega / per_cycle
    end = wave.end if wave.end < math.inf else max(until, wave.start) + step
    _check_count(count := (end - wave.start) / step)
    return np.append(wave.start + step * np.arange(math.ceil(count - 0.5)), end)


def _divided(times: Floats, counts: Floats) -> Floats:
    """Return the times that divide each span between two into its count of equal parts."""
    _check_count(counts.sum())
    added = counts.astype(int) - 1
    span = np.repeat(np.arange(len(added)), added)
    part = 1 + np.arange(len(span)) - (np.cumsum(added) - added)[span]
    return np.asarray(times[span] + np.diff(times)[span] * part / counts[span])


def _retimed(term: Polyline | Wave, clock: Clock, inverse: Clock, corners: Floats, until: float) -> Polyline:
    """Return term(clock(t)) as cubic pieces, which meet at the term's corners and at the clock's.

    A solver ends its steps there, and so keeps its order. Straight lines met at a steady acceleration are
    parabolas, and need no further pieces. Outside the run, from 0 to `until`, the pieces are left straight.
    """
    if isinstance(term, Wave):
        places = _phases(term, float(clock(np.array(until))), 8)
        before = after = term.at(places)
    elif type(term) is Polyline and not np.diff(term.values)[np.diff(term.times) > 0].any():
        return Polyline(inverse(term.times), term.values)
    else:
        places, first, count = np.unique(term.times, return_index=True, return_counts=True)
        before, after = term.values[first], term.values[first + count - 1]
    times, allowed = inverse(places), _TOLERANCE * np.abs([before, after]).max()
    added = np.union1d(corners[corners < until], [0.0, until])
    for _ in range(8):
        added = added[(added > times[0]) & (added < times[-1]) & (np.diff(added, prepend=-1.0) > _SHORTEST)]
        index = np.searchsorted(times, added)
        is_apart = np.minimum(added - times[index - 1], times[index] - added) > _SHORTEST
        added, index = added[is_apart], index[is_apart]
        values = term.at(clock(added))
        times = np.insert(times, index, added)
        before, after = np.insert(before, index, values), np.insert(after, index, values)
        spans = np.diff(times)
        is_run = (times[1:] > _SHORTEST) & (times[:-1] < until - _SHORTEST) & (spans > _SHORTEST)
        # How far the term lies from the chord. The outer two fix a cubic, and the middle one tests it.
        early, middle, late = (
            is_run * (term.at(clock(times[:-1] + x * spans)) - after[:-1] - x * (before[1:] - after[:-1]))
            for x in (0.25, 0.5, 0.75)
        )
        excess = np.abs(middle - (early + late) * 2 / 3) / (allowed or 1.0)
        if excess.max() <= 1:
            break
        added = _divided(times, np.where(excess > 1, np.ceil(1.1 * excess**0.25), 1))
    bends = (
        np.array([7 * early - 5 * late, 7 * late - 5 * early]) * -16 / 3 / np.maximum(spans, _SHORTEST) ** 2
    )
    # Each time stands twice, so that the curvature may jump there. A level piece leads in.
    return Spline(
        np.append(times[0] - 1, times.repeat(2)),
        np.append(before[0], np.column_stack([before, after])),
        np.concatenate([[0.0, 0.0], bends.T.ravel(), [0.0]]),
    )
