"""This module plays a dyno's stroke through a damper with a spring in series, and fits that spring to the log."""

from __future__ import annotations

from bisect import bisect
from dataclasses import dataclass, replace

import numpy as np

from jounce.readers.tables.blocks import Array

_MOST_STEPS = 40_000  # A longer log is played no further.
# The stiffnesses to try, as multiples of the forces' span over the stroke. Much softer, and it would be a spring.
_TRIALS = np.geomspace(1, 1000, 10)
_SLOWEST = 0.03  # of the top speed: nearer to rest, noise and smoothing would put a notch in the curve
_WORTHWHILE = 0.95  # of the error without a spring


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
        stretch = force / series_stiffness
        reach = np.maximum.accumulate(stretch + 2 * step / 3 * velocity)
        slopes = np.diff(stretch) / np.maximum(np.diff(reach), 1e-300)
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


def fitted_in_series(
    log: DynoLog, velocity: Array, force: Array
) -> tuple[float, Array, Array, DynoLog] | None:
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
    rows, tried = moving[some], dict[float, tuple[float, Array, Array, DynoLog]]()
    smooth = savgol_filter(log.force, log.width, 3)[rows]  # as the velocity is

    def error(exponent: float) -> float:
        stiffness = float(np.exp(exponent))
        own_velocity = log.velocity[rows] - rise[some] / stiffness
        fast = np.abs(own_velocity) > _SLOWEST * np.abs(velocity).max()
        fit = dyno.fitted(own_velocity[fast], smooth[fast], log.displacement[rows][fast])
        if fit is None:
            return float(np.ptp(log.force))
        own = replace(log, force=log.force - fit.offset, gas_force=log.gas_force + fit.offset)
        miss = own.error(own.played(fit.velocity, fit.force, stiffness))
        tried[miss] = stiffness, fit.velocity, fit.force, own
        return miss

    trials = np.log(_TRIALS * np.ptp(force) / np.ptp(log.displacement))
    best = int(np.argmin([error(trial) for trial in trials]))
    bounds = trials[max(best - 1, 0)], trials[min(best + 1, len(trials) - 1)]
    minimize_scalar(error, bounds=bounds, method="bounded", options={"xatol": 0.01})
    is_better = tried and min(tried) < _WORTHWHILE * log.error(log.played(velocity, force, None))
    return tried[min(tried)] if is_better else None
