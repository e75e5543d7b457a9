"""A damper's force against its velocity, and the checks that every such curve must pass."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from jounce.errors import Caveat, refusal
from jounce.readers.tables.table import Array
from jounce.units import FORCE, SHAFT_VELOCITY, show


@dataclass(frozen=True, eq=False)
class DamperCurve:
    """Ascending points in SI through zero. Both are positive in extension, so the force resists.

    For a file, `notes` say how it was read, and `measured` holds its own velocities and forces.
    """

    velocity: Array
    force: Array
    warnings: tuple[Caveat, ...] = ()
    notes: tuple[str, ...] = ()
    measured: tuple[Array, Array] | None = None


def damper_curve(velocity: ArrayLike, force: ArrayLike) -> DamperCurve:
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
    _refuse_added_energy(velocities, forces)
    return DamperCurve(velocities, forces, (*_falls(velocities, forces), *_one_sided(velocities)))


def _speed(velocity: float) -> str:
    return f"{show(abs(velocity), SHAFT_VELOCITY)} in {'rebound' if velocity > 0 else 'bump'}"


def _refuse_added_energy(velocity: Array, force: Array) -> None:
    for index in np.flatnonzero(velocity * force < 0)[:1]:
        raise refusal(
            f"At {_speed(velocity[index])}, a force of {show(abs(force[index]), FORCE)} drives the motion "
            "instead of resisting it, which would add energy",
            "Give bump and rebound forces opposite signs, each that of its velocity, and take off any gas force",
            "force",
        )
    for end, inner in ((0, 1), (-1, -2)):
        slope = (force[end] - force[inner]) / (velocity[end] - velocity[inner])
        if slope < 0:
            raise refusal(
                f"The force falls on the way to the last point, at {_speed(velocity[end])}. Extended along that "
                f"line, it would add energy beyond {_speed(velocity[end] - force[end] / slope)}",
                "Remove that point, or add a faster one whose force is no smaller",
                "force",
            )


def _falls(velocity: Array, force: Array) -> list[Caveat]:
    changes = np.diff(force)
    if changes.min() >= 0:
        return []
    worst, count = int(changes.argmin()), int((changes < 0).sum())
    slow, fast = sorted((worst, worst + 1), key=lambda index: abs(velocity[index]))
    message = (
        f"The damper curve is not monotonic: its force falls from {show(abs(force[slow]), FORCE)} at "
        f"{show(abs(velocity[slow]), SHAFT_VELOCITY)} to {show(abs(force[fast]), FORCE)} at "
        f"{_speed(velocity[fast])}{f', the largest of {count} falls' if count > 1 else ''}. "
        "It is used as it is; look for a typing error."
    )
    return [Caveat("damper_not_monotonic", message)]


def _one_sided(velocity: Array) -> list[Caveat]:
    if len(velocity) == 2 or velocity[0] < 0 < velocity[-1]:
        return []
    missing = "bump" if velocity[0] == 0 else "rebound"
    message = (
        f"The damper curve has no point in {missing}, so it keeps its low-speed slope there at every speed. "
        "Bump is negative and rebound positive, in velocity and in force."
    )
    return [Caveat("damper_one_sided", message)]
