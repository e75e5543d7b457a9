"""This module checks a damper's force–velocity curve, extends its ends, and finds its equivalent linear rate."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from jounce.arrays import Floats
from jounce.errors import ResultWarning, refusal
from jounce.models.variables import Values
from jounce.units import FORCE, SHAFT_VELOCITY, show

if TYPE_CHECKING:
    from jounce.readers.dampers.hysteresis import DynoLog

# A measured curve is trusted this share of its top speed beyond its end.
MARGIN = 0.1
_LAST_STRETCH = np.linspace(0.75, 1, 33)  # of the top speed: where the trend is taken
NOISE = 0.02  # of the top force
_STEEPEST_FALL = 0.1  # of the last force, over the last stretch: more is not a curve that levels off
# In m/s. The first is the peak shaft speed of a stroke of ±16 mm at 1 Hz; the second ends the low-speed range.
_USUAL_SPEED, _LOW_SPEED = 0.1, 0.025
_PHASES = np.cos(np.pi * (np.arange(256) + 0.5) / 256)  # of half a cycle, which holds each velocity once


@dataclass(frozen=True, eq=False)
class DamperCurve:
    """A damper's curve ascends through zero, in SI. Velocity and force are both positive in extension.

    A measured curve goes on beyond its ends at the slopes `trends`, in bump and in rebound. For a file, `notes` say
    how it was read, and `measured` holds its own velocities and forces. `log` is a dyno's, with the
    `series_stiffness` that fits it if one was asked for. A damper with clicks has its curves in `settings`; its own
    points then only span the speeds at which all of them were measured.
    """

    velocity: Floats
    force: Floats
    warnings: tuple[ResultWarning, ...] = ()
    notes: tuple[str, ...] = ()
    measured: tuple[Floats, Floats] | None = None
    trends: tuple[float, float] | None = None
    log: DynoLog | None = None
    series_stiffness: float | None = None
    settings: Mapping[float, DamperCurve] = field(default_factory=dict)

    def extended(self) -> tuple[Floats, Floats]:
        """Return the points, and a further one at each end whose trend is not the last segment's slope."""
        velocity, force = self.velocity, self.force
        for (end, inner), trend in zip(((0, 1), (-1, -2)), self.trends or (), strict=False):
            step, place = MARGIN * velocity[end], len(velocity) if end else 0
            slope = (force[end] - force[inner]) / (velocity[end] - velocity[inner])
            if step and not np.isclose(trend, slope):
                velocity = np.insert(velocity, place, velocity[end] + step)
                force = np.insert(force, place, force[end] + trend * step)
        return velocity, force


def damper_curve(velocity: ArrayLike, force: ArrayLike, *, is_measured: bool = False) -> DamperCurve:
    """Order and check points in SI, positive in extension. A fault has the list's name as its address."""
    velocities, forces = np.asarray(velocity, dtype=np.float64), np.asarray(force, dtype=np.float64)
    if len(velocities) != len(forces):
        problem = f"There are {len(velocities)} velocities and {len(forces)} forces"
        raise refusal(problem, "Give a force for each velocity", "force")
    if not velocities.any():
        raise refusal("The curve has no point in motion", "Give a velocity other than zero", "velocity")
    if (at_rest := forces[velocities == 0]).any():
        raise refusal(
            f"A force of {show(at_rest[at_rest != 0][0], FORCE)} at rest would add energy",
            "Take the gas force off every point, and give the seal's force as `friction`",
            "force",
        )
    # Adding zero turns -0 into 0.
    velocities, forces = np.unique(np.c_[np.r_[velocities, 0], np.r_[forces, 0]] + 0.0, axis=0).T.copy()
    for index in np.flatnonzero(np.diff(velocities) == 0)[:1]:
        raise refusal(f"There are two forces at {_speed(velocities[index])}", "Keep one", "velocity")
    _refuse_driving(velocities, forces)
    if not is_measured:
        _refuse_falling_ends(velocities, forces)
        return DamperCurve(velocities, forces, (*_falls(velocities, forces, 0), *_one_sided(velocities)))
    slopes = []
    for end in (0, -1):
        slope = _trend(velocities, forces, end)[0] if velocities[end] else 0.0
        if -slope * abs(velocities[end]) * np.ptp(_LAST_STRETCH) > _STEEPEST_FALL * abs(forces[end]):
            problem = f"The force falls over the last quarter of the curve, up to {_speed(velocities[end])}"
            raise refusal(
                f"{problem}. Extended so, it would add energy", "Check those points, or remove them", "force"
            )
        slopes.append(max(slope, 0.0))
    warnings = (*_falls(velocities, forces, NOISE * np.abs(forces).max()), *_one_sided(velocities))
    return DamperCurve(velocities, forces, warnings, trends=(slopes[0], slopes[1]))


def measured_curve(velocity: Floats, force: Floats) -> DamperCurve:
    """Make a curve of a file's ascending points, less noise that would spoil its ends or add energy."""
    notes, warnings, noise = [], [], NOISE * np.abs(force).max()
    is_slow = np.abs(velocity) < 0.1 * np.abs(velocity).max()
    if (is_noise := is_slow & (velocity * force < 0) & (np.abs(force) < noise)).any():
        notes.append(f"{is_noise.sum()} slow points, whose small force has the wrong sign, are left out.")
    velocity, force = velocity[~is_noise], force[~is_noise].copy()
    for end, way in ((0, -1), (-1, 1)):
        last = way * velocity > _LAST_STRETCH[0] * way * velocity[end]
        if last.sum() > 2 and way * force[end] < (way * force[last]).max():
            written, force[end] = force[end], _trend(velocity, force, end)[1]
            note = (
                f"The last point, {show(abs(written), FORCE)} at {_speed(velocity[end])}, is below an earlier one. "
                f"It is put on the curve's trend, at {show(abs(force[end]), FORCE)}."
            )
            if abs(written - force[end]) < 2 * noise:
                notes.append(note)
            else:
                warnings.append(ResultWarning("damper_not_monotonic", note))
    curve = damper_curve(velocity, force, is_measured=True)
    return replace(curve, notes=tuple(notes), warnings=(*warnings, *curve.warnings))


def _trend(velocity: Floats, force: Floats, end: int) -> tuple[float, float]:
    """Fit a Theil–Sen line, which no stray point tilts, to the last stretch. Return its slope and last force."""
    speeds = velocity[end] * _LAST_STRETCH
    forces = np.interp(speeds, velocity, force)
    first, second = np.triu_indices(len(speeds), 1)
    slope = float(np.median((forces[second] - forces[first]) / (speeds[second] - speeds[first])))
    return slope, float(np.median(forces + slope * (speeds[-1] - speeds)))


def _speed(velocity: float) -> str:
    return f"{show(abs(velocity), SHAFT_VELOCITY)} in {'rebound' if velocity > 0 else 'bump'}"


def _refuse_driving(velocity: Floats, force: Floats) -> None:
    for index in np.flatnonzero(velocity * force < 0)[:1]:
        raise refusal(
            f"At {_speed(velocity[index])}, a force of {show(abs(force[index]), FORCE)} drives the motion "
            "instead of resisting it, which would add energy",
            "Give bump and rebound forces opposite signs, each that of its velocity, and take off any gas force",
            "force",
        )


def _refuse_falling_ends(velocity: Floats, force: Floats) -> None:
    for end, inner in ((0, 1), (-1, -2)):
        slope = (force[end] - force[inner]) / (velocity[end] - velocity[inner])
        if slope < 0:
            raise refusal(
                f"The force falls on the way to the last point, at {_speed(velocity[end])}. Extended along that "
                f"line, it would add energy beyond {_speed(velocity[end] - force[end] / slope)}",
                "Remove that point, or add a faster one whose force is no smaller",
                "force",
            )


def _falls(velocity: Floats, force: Floats, noise: float) -> list[ResultWarning]:
    changes = np.diff(force)
    if changes.min() >= -noise:
        return []
    worst, count = int(changes.argmin()), int((changes < -noise).sum())
    slow, fast = sorted((worst, worst + 1), key=lambda index: abs(velocity[index]))
    message = (
        f"The damper curve is not monotonic: its force falls from {show(abs(force[slow]), FORCE)} at "
        f"{show(abs(velocity[slow]), SHAFT_VELOCITY)} to {show(abs(force[fast]), FORCE)} at "
        f"{_speed(velocity[fast])}{f', the largest of {count} falls' if count > 1 else ''}. "
        "It is used as it is; look for a typing error."
    )
    return [ResultWarning("damper_not_monotonic", message)]


def _one_sided(velocity: Floats) -> list[ResultWarning]:
    if len(velocity) == 2 or velocity[0] < 0 < velocity[-1]:
        return []
    missing = "bump" if velocity[0] == 0 else "rebound"
    message = (
        f"The damper curve has no point in {missing}, so it keeps its low-speed slope there at every speed. "
        "Bump is negative and rebound positive, in velocity and in force."
    )
    return [ResultWarning("damper_one_sided", message)]


@dataclass(frozen=True)
class Equivalent:
    """This finds a curved damper's linear rate. `force` is unscaled, and its last axis is the designs'."""

    speed: Callable[[Values], Any]
    force: Callable[[Values, Floats], Any]

    def rate(self, values: Values) -> Any:
        """Return the rate that takes the same energy out of a sine stroke that peaks at `speed`."""
        speed = np.asarray(self.speed(values))
        phases = _PHASES.reshape(-1, *[1] * max(np.ndim(value) for value in (speed, *values.values())))
        return 2 * np.mean(self.force(values, speed * phases) * phases, axis=0) / speed


def usual_speed(curve: DamperCurve) -> float | None:
    """Return the default equivalent speed, or None if the slopes at rest hold far enough, as in most tables."""
    slopes = np.diff(curve.force) / np.diff(curve.velocity)
    bends = curve.velocity[1:-1][~np.isclose(slopes[1:], slopes[:-1])]
    straight = np.abs(bends[bends != 0]).min(initial=np.inf)
    if straight >= (_USUAL_SPEED if curve.trends else _LOW_SPEED) * (1 - 1e-9):
        return None
    return min(_USUAL_SPEED, float(np.abs(curve.velocity).max())) if curve.trends else _USUAL_SPEED
