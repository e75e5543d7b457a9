"""This module takes the shaft's velocity from a dyno's samples, and fits a curve through the force's loop."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import maximum_filter1d, median_filter, minimum_filter1d

from jounce.readers.tables.blocks import Array

FEWEST_SAMPLES = 50
_SEGMENTS = 16  # at most, in each direction
_SAMPLES_A_SEGMENT = 4
_VELOCITY_NOISE = 0.003  # of the top speed: what smoothing aims for
_RIPPLE = 0.02  # of the forces' span: smaller dips in a fitted curve are noise
_SLOW = 0.1  # of the top speed
_STIFFNESS = 0.3  # A bend weighs this much, where a sample weighs 1.
_MOST_SAMPLES = 50_000  # More would fit no better.
_BAND = 0.015  # of the forces' span: a smaller miss is no outlier, and a force within it stands still
_FOURTH = 70**0.5  # Fourth differences multiply noise by this.


@dataclass(frozen=True, eq=False)
class Fit:
    """A fit is a curve with no force at rest, as `offset` was taken off. The samples lie `scatter` RMS from it."""

    velocity: Array
    force: Array
    offset: float
    scatter: float
    outliers: int


def despiked(displacement: Array) -> Array:
    """Put each sample that jumps off its neighbors' course, as a worn potentiometer's do, back between them."""
    middle = median_filter(displacement, 5, mode="nearest")
    steps = median_filter(np.pad(np.abs(np.diff(middle)), (0, 1), "edge"), 9, mode="nearest")
    noise = max(_noise(np.abs(np.diff(displacement, 4))), 1e-3 * float(np.ptp(middle)))
    sound = np.flatnonzero(np.abs(displacement - middle) <= 2 * steps + 5 * noise)
    return np.interp(np.arange(len(displacement)), sound, displacement[sound])


def shaft_velocity(time: Array, displacement: Array) -> tuple[Array, int]:
    """Return the velocity, from a cubic through the nearest samples, and how many samples those are.

    It is NaN at the ends, across a pause in the log or a sudden reversal, and where the shaft is at rest.
    """
    steps = np.diff(time)
    travel = maximum_filter1d(np.abs(np.diff(displacement)), 4)[2:-1]
    roughness = np.abs(np.diff(displacement, 4))
    noise, jitter = _noise(roughness[travel > 0]), _noise(np.abs(np.diff(time, 4)))
    breaks = np.r_[False, steps[1:-1] > 3 * np.maximum(steps[:-2], steps[2:]), False]
    breaks[1:-2] |= roughness > np.maximum(travel / 2, 6 * _FOURTH * noise)
    longest = max(2, min(_shortest_stroke(displacement) // 8, len(time) // 8))
    reach = 2
    while True:
        weights = np.linalg.pinv(np.vander(np.arange(-reach, reach + 1.0), 4))[2]
        paces = np.correlate(time, weights)
        is_clear = (np.convolve(breaks, np.ones(2 * reach), "valid") == 0) & (paces > 0)
        rate = np.where(is_clear, np.correlate(displacement, weights), 0) / np.where(is_clear, paces, 1)
        top = float(np.quantile(np.abs(rate), 0.99))
        gain = float(np.linalg.norm(weights)) / float(np.median(steps) or steps.mean())
        if gain * np.hypot(noise, top * jitter) <= _VELOCITY_NOISE * top or reach == longest:
            break
        reach = min(longest, reach + 1 + reach // 3)
    is_still = np.abs(rate) <= max(5 * gain * noise, 0.002 * top)
    # Smoothing smears a sudden stop into slow motion that never was.
    is_parked = minimum_filter1d(is_still & is_clear, 2 * reach + 1, mode="constant")
    rate[~is_clear | maximum_filter1d(is_parked, 6 * reach + 1, mode="constant")] = np.nan
    return np.pad(rate, reach, constant_values=np.nan), 2 * reach + 1


def _noise(fourth_differences: Array) -> float:
    """Estimate a signal's noise from the sizes of its fourth differences, which a smooth stroke hardly affects."""
    return 1.19 * float(np.quantile(fourth_differences, 0.6)) / _FOURTH if len(fourth_differences) else 0.0


def _shortest_stroke(displacement: Array) -> int:
    """Return the fewest samples between passes from one outer third of the travel to the other."""
    share = (displacement - displacement.min()) / (np.ptp(displacement) or 1)
    outer = np.flatnonzero(np.abs(share - 0.5) > 1 / 6)
    passes = outer[1:][np.diff(share[outer] > 0.5)]
    return int(np.diff(passes).min()) if len(passes) > 1 else len(displacement) // 2


def fitted(velocity: Array, force: Array, displacement: Array | None = None) -> Fit | None:
    """Fit a polyline by least squares, leaving out outliers. Return None unless there is motion both ways.

    A term in `displacement` takes up the gas spring, so that part of a cycle does not tilt the curve.
    """
    stroke = _branches(velocity) if displacement is None else displacement
    if len(velocity) > _MOST_SAMPLES:
        some = np.random.default_rng(0).choice(len(velocity), _MOST_SAMPLES, replace=False)
        velocity, force, stroke = velocity[some], force[some], stroke[some]
    if not velocity.any() or not (band := _BAND * float(np.ptp(np.quantile(force, [0.02, 0.98])))):
        return None
    stroke, is_slack = stroke - stroke.mean(), _in_free_play(velocity, force, band)
    kept = ~is_slack
    for turn in range(5):
        if not (line := _polyline(velocity[kept], force[kept], stroke[kept])):
            return None
        knots, values, spring = line
        misses, used = force - np.interp(velocity, knots, values), kept
        far, segments = np.abs(misses - spring * stroke), np.searchsorted(knots, velocity)
        # With tight mounts, the samples at that level lie on the curve of the others.
        is_slack &= bool(turn or np.sum(far[is_slack] > 3 * band) > is_slack.sum() / 4)
        # Hysteresis widens the loop at some speeds, so each segment has its own measure of a usual miss.
        usual = np.full(len(knots) + 1, np.median(far[used]))
        for segment in np.unique(segments[used]):
            usual[segment] = np.median(far[used & (segments == segment)])
        kept = (far <= np.maximum(band, 4 * usual[segments])) & ~is_slack
    offset = float(values[knots == 0][0])
    return Fit(knots, values - offset, offset, float(np.std(misses[used])), int((~used).sum()))


def _in_free_play(velocity: Array, force: Array, band: float) -> NDArray[np.bool_]:
    """Mark the samples at the one force that stays, in either direction, while a loose mount crosses its play."""
    levels, still = np.quantile(force, np.linspace(0.02, 0.98, 97)), 0.002 * np.abs(velocity).max()
    ways = [np.sort(force[way]) for way in (velocity < -still, velocity > still)]
    counts = np.minimum(*(way.searchsorted(levels + band) - way.searchsorted(levels - band) for way in ways))
    is_at_level = np.abs(force - levels[counts.argmax()]) < band
    # A level that holds a third of the samples is that of a damper with no force at low speed.
    return np.asarray(is_at_level & (0.01 < counts.max() / len(force) < 0.3))


def _polyline(velocity: Array, force: Array, stroke: Array) -> tuple[Array, Array, float] | None:
    """Return the fitted knots, the forces at them, and the factor of the stroke."""
    below, above = _knots(-velocity[velocity < 0]), _knots(velocity[velocity > 0])
    if not below or not above:
        return None
    knots = np.array([*(-knot for knot in reversed(below)), 0.0, *above])
    inside = (velocity >= knots[0]) & (velocity <= knots[-1])
    velocity, force, stroke = velocity[inside], force[inside], stroke[inside]
    while True:
        solution = _least_squares(knots, velocity, force, stroke)
        scatter = float(np.std(force - np.interp(velocity, knots, solution[:-1])))
        if (knot := _rippling(knots, solution[:-1], scatter)) is None:
            return knots, solution[:-1], float(solution[-1])
        knots = np.delete(knots, knot)


def _branches(velocity: Array) -> Array:
    """Return the acceleration of rows that go round a loop, which shows the side of it that each is on."""
    rise: Array = np.gradient(velocity)
    return rise if min((rise > 0).mean(), (rise < 0).mean()) > 0.25 else np.zeros(len(rise))


def _least_squares(knots: Array, velocity: Array, force: Array, stroke: Array) -> Array:
    """Solve for the forces at the knots. Each bend costs a little, which settles knots that no sample is near."""
    units, widths = np.eye(len(knots)), np.diff(knots)[:, None]
    design = np.array([*(np.interp(velocity, knots, unit) for unit in units), stroke]).T
    bends = np.diff(np.diff(units, axis=0) / widths, axis=0) * np.minimum(widths[1:], widths[:-1])
    # At zero, bump meets rebound at any angle.
    bends = np.pad(_STIFFNESS * bends[knots[1:-1] != 0], ((0, 0), (0, 1)))
    return np.linalg.lstsq(np.r_[design, bends], np.r_[force, np.zeros(len(bends))])[0]


def _rippling(knots: Array, force: Array, scatter: float) -> int | None:
    """Find a knot to do without, where the curve dips by no more than noise, or so slowly that hysteresis rules."""
    falls = -np.diff(force) * np.sign(force[-1] - force[0])
    is_slow = np.maximum(np.abs(knots[1:]), np.abs(knots[:-1])) < _SLOW * np.abs(knots).max()
    is_noise = falls < max(_RIPPLE * np.ptp(force), 3 * scatter)
    for segment in np.flatnonzero((falls > 0) & (is_slow | is_noise)):
        for knot in sorted((segment, segment + 1), key=lambda knot: abs(knots[knot])):
            if knots[knot] and 0 < knot < len(knots) - 1:
                return int(knot)
    return None


def _knots(speeds: Array) -> list[float]:
    """Place the knots closer at low speed, where the knee is. Each segment holds enough samples to fix its end."""
    if len(speeds) < 2 * _SAMPLES_A_SEGMENT:
        return []
    speeds = np.sort(speeds)
    top = speeds[int(0.99 * len(speeds))]
    places = top * (np.arange(_SEGMENTS) / _SEGMENTS) ** 1.5
    knots, used = [0.0], 0
    for place, width in zip(places[1:], np.diff(places), strict=True):
        # On a sample, so that a rig that holds a few steady speeds gets its knots at those.
        count = int(np.searchsorted(speeds, place))
        knot = float(speeds[count - 1])
        is_apart = min(knot - knots[-1], top - knot) > width / 2
        if is_apart and min(count - used, len(speeds) - count) >= _SAMPLES_A_SEGMENT:
            knots.append(knot)
            used = count
    return [*knots[1:], float(top)]
