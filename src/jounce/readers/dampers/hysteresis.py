"""This module plays a dyno's stroke through a damper with a spring in series, and fits that spring to the log."""

from __future__ import annotations

from bisect import bisect
from dataclasses import dataclass, replace

import numpy as np

from jounce.readers.tables.blocks import Array
from jounce.units import FORCE, show

_MOST_STEPS = 40_000  # A longer log is played no further.
# The stiffnesses to try, as multiples of the forces' span over the stroke. Much softer, and it would be a spring.
_TRIALS = np.geomspace(1, 1000, 10)
_SLOWEST = 0.03  # of the top speed: nearer to rest, noise and smoothing would put a notch in the curve
_NEAR_REST = 5  # points of the curve in each direction, which reach past a usual knee
_MATTERS = 0.025  # of the forces' span
_WORTHWHILE = 0.95  # of the error without the spring or the bend in question


@dataclass(frozen=True, eq=False)
class DynoLog:
    """These are a dyno's samples, positive in extension. The velocity is NaN at rest, and was taken over `width`.

    The `gas_force` has been taken off the force.
    """

    time: Array
    displacement: Array
    velocity: Array
    force: Array
    gas_force: float
    width: int

    def turned(self, motion: float, force: float) -> DynoLog:
        return replace(
            self,
            displacement=motion * self.displacement,
            velocity=motion * self.velocity,
            force=force * self.force,
            gas_force=force * self.gas_force,
        )

    def played(self, velocity: Array, force: Array, series_stiffness: float | None) -> Array:
        """Return the force of a damper with this curve at each sample, or NaN where that is not judged."""
        # The curve goes on along its last segments.
        far = 1e3 * np.array([velocity[0] - velocity[1], velocity[-1] - velocity[-2]])
        force = np.r_[
            force[0] + 1e3 * (force[0] - force[1]), force, force[-1] + 1e3 * (force[-1] - force[-2])
        ]
        velocity = np.r_[velocity[0] + far[0], velocity, velocity[-1] + far[1]]
        if series_stiffness is None:
            return np.interp(self.velocity, velocity, force)
        from scipy.signal import savgol_filter

        first = int(np.isfinite(self.velocity).argmax())
        step = float(np.median(np.diff(self.time))) / 2
        grid = self.time[first] + step * np.arange(
            min((self.time[-1] - self.time[first]) / step, _MOST_STEPS)
        )
        stroke = np.interp(grid, self.time, savgol_filter(self.displacement, self.width, 3))
        # By the two-step backward formula, which a level stretch of the curve cannot make unstable.
        stretch = _never_falling(velocity, force) / series_stiffness
        reach = stretch + 2 * step / 3 * velocity
        slopes = np.diff(stretch) / np.diff(reach)
        knots, values, slope, top = reach.tolist(), stretch.tolist(), slopes.tolist(), len(slopes)
        last = float(stroke[0] - self.force[first] / series_stiffness)
        before, found = last - step * float(self.velocity[first]), [self.force[first] / series_stiffness]
        for x in stroke[1:].tolist():
            ahead = x - (4 * last - before) / 3
            i = bisect(knots, ahead, 1, top) - 1
            found.append(values[i] + slope[i] * (ahead - knots[i]))
            before, last = last, x - found[-1]
        played = series_stiffness * np.interp(self.time, grid, found, np.nan, np.nan)
        return np.where(np.isfinite(self.velocity), played, np.nan)

    def error(self, played: Array) -> float:
        """Return the RMS of the difference between these forces and the log's."""
        return float(np.sqrt(np.nanmean(np.square(played - self.force))))


InSeries = tuple[float, Array, Array, DynoLog]  # the stiffness, the curve, and the log less its gas force


def _never_falling(velocity: Array, force: Array) -> Array:
    """Level a curve wherever it falls, going outward from rest."""
    bump, rebound = force[velocity < 0], force[velocity >= 0]
    bump = np.minimum.accumulate(bump[::-1].clip(max=0))[::-1]
    return np.concatenate([bump, np.maximum.accumulate(rebound.clip(0))])


def fitted_in_series(log: DynoLog, velocity: Array, force: Array) -> InSeries | None:
    """Find the spring in series and the curve that best give the log. Return None if this curve alone does as well.

    For each stiffness the curve is fitted anew, to the velocity of the damper itself: the shaft's less the spring's.
    """
    from scipy.optimize import minimize_scalar
    from scipy.signal import savgol_filter

    from jounce.readers.dampers import dyno

    moving = np.flatnonzero(np.isfinite(log.velocity))
    rise = (
        savgol_filter(log.force, log.width, 3, 1)[moving] / savgol_filter(log.time, log.width, 3, 1)[moving]
    )
    some = np.random.default_rng(0).permutation(len(moving))[:4000]
    rows, tried = moving[some], dict[float, InSeries]()
    smooth = savgol_filter(log.force, log.width, 3)[rows]  # as the velocity is

    def error(exponent: float) -> float:
        stiffness = float(np.exp(exponent))
        own_velocity = log.velocity[rows] - rise[some] / stiffness
        fast = np.abs(own_velocity) > _SLOWEST * np.abs(velocity).max()
        fit = dyno.fitted(own_velocity[fast], smooth[fast], log.displacement[rows][fast])
        if fit is None:
            return float(np.ptp(log.force))
        own = replace(log, force=log.force - fit.offset, gas_force=log.gas_force + fit.offset)
        miss = _error(stiffness, fit.velocity, fit.force, own)
        tried[miss] = stiffness, fit.velocity, fit.force, own
        return miss

    trials = np.log(_TRIALS * np.ptp(force) / np.ptp(log.displacement))
    best = int(np.argmin([error(trial) for trial in trials]))
    bounds = trials[max(best - 1, 0)], trials[min(best + 1, len(trials) - 1)]
    minimize_scalar(error, bounds=bounds, method="bounded", options={"xatol": 0.01})
    is_better = tried and min(tried) < _WORTHWHILE * log.error(log.played(velocity, force, None))
    if not is_better:
        return None
    # A bend beside rest can stand in for a change of the gas force, so it stays only if the log calls for it.
    stiffness, velocity, force, log = tried[min(tried)]
    kept = (velocity == 0) | (np.abs(velocity) > 3 * _SLOWEST * np.abs(velocity).max())
    bent, straight = (_refined(stiffness, velocity[at], force[at], log) for at in (slice(None), kept))
    return bent if _error(*bent) < _WORTHWHILE * _error(*straight) else straight


def misplaced_rest(log: DynoLog, velocity: Array, force: Array) -> str | None:
    """Say so if hysteresis has shifted this curve: the middle of a lopsided loop is not the force at rest."""
    least, error = _MATTERS * np.ptp(force), log.error(log.played(velocity, force, None))
    if error < least or not (fit := fitted_in_series(log, velocity, force)):
        return None
    if (shift := abs(fit[3].gas_force - log.gas_force)) < least or _error(*fit) > error / 2:
        return None
    return (
        f"Hysteresis hides the force at rest, so the whole curve is probably off by {show(shift, FORCE, 3)}. "
        f"Read the log again with a fitted series stiffness (`series_stiffness: fit`), which cuts the error from "
        f"{show(error, FORCE, 3)} to {show(_error(*fit), FORCE, 3)} RMS."
    )


def _error(stiffness: float, velocity: Array, force: Array, log: DynoLog) -> float:
    return log.error(log.played(velocity, force, stiffness))


def _refined(stiffness: float, velocity: Array, force: Array, log: DynoLog) -> InSeries:
    """Adjust the stiffness, the gas force and the curve near rest, so that the played force best meets the log.

    The damper's own velocity comes from the force's derivative, which is noisy and blurred where the force
    changes fastest: near rest, where the gas force is read. Playing the stroke takes no derivative.
    """
    from scipy.optimize import least_squares

    rest, span = int(np.flatnonzero(velocity == 0)[0]), float(np.ptp(force))
    slow = [i for i in range(rest - _NEAR_REST, rest + _NEAR_REST + 1) if 0 < i < len(velocity) - 1]

    def changed(by: Array) -> InSeries:
        moved = force.copy()
        moved[slow] += span * by[2:]
        own = replace(log, force=log.force - moved[rest], gas_force=log.gas_force + moved[rest])
        return stiffness * float(np.exp(by[0])), velocity, _never_falling(velocity, moved - moved[rest]), own

    def misses(by: Array) -> Array:
        series, *curve, own = changed(by)
        gas_spring = span * by[1] * (log.displacement - log.displacement.mean()) / np.ptp(log.displacement)
        miss: Array = own.played(curve[0], curve[1], series) + gas_spring - own.force
        return miss[np.isfinite(miss)]

    start = np.zeros(2 + len(slow))
    usual = 3 * float(np.median(np.abs(misses(start))))  # Larger misses, such as free play's, weigh less.
    return changed(least_squares(misses, start, loss="soft_l1", f_scale=usual, ftol=1e-3, max_nfev=8).x)
