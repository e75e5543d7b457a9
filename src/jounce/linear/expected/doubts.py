"""This module tells when the motion that a linearization predicts is too large for the linearization to hold."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence

import numpy as np

from jounce.arrays import Floats, Mask
from jounce.engine.loops import Loops, pseudo_inverse
from jounce.errors import ResultWarning
from jounce.linear.linearize import Linear
from jounce.mechanics.layout import AIRBORNE, PRESSED
from jounce.simulate.equilibrium import Statics

OFTEN = 2.326  # A Gaussian is this many standard deviations below its mean for 1 % of the time.
_FAR = 0.1  # of a channel's RMS
_POINTS = 256
_DESIGNS_AT_ONCE = 32
_CLOSING_STEPS = 6


def doubtful(reason: str) -> ResultWarning:
    message = f"The expected figures are those of small motions, but {reason}. Check them with a run in time."
    return ResultWarning("expected_doubtful", message)


def departures(
    statics: Statics, linear: Linear, roads: Sequence[str], covariance: Floats, channels: Sequence[str]
) -> Iterator[tuple[ResultWarning, Mask]]:
    """Evaluate the full equations at states drawn from the predicted motion, and warn where they differ much.

    The `channels` are judged, and the rates of the states. `covariance` is that of `Variances`.
    """
    layout = statics.layout
    channels = [name for name in channels if name in layout.channels]
    parts = np.array_split(np.arange(len(covariance)), -(-len(covariance) // _DESIGNS_AT_ONCE))
    found = [
        _compared(
            Statics(statics.program, statics.constants[:, part]),
            linear.of_designs(part),
            roads,
            covariance[part],
            channels,
        )
        for part in parts
    ]
    shares, crossings = (np.concatenate(each) for each in zip(*found, strict=True))
    names = [*(f"`{name}`" for name in channels), *(f"the rate of `{name}`" for name in layout.states)]
    # A force points to the part that is to blame.
    worst = (shares + (shares > _FAR) * ["_force" in name for name in names]).argmax(axis=1)
    is_far = shares.max(axis=1) > _FAR
    for index in np.unique(worst[is_far]):
        reason = f"on this road {names[index]} is more than {100 * _FAR:g} % from its linearization"
        yield doubtful(reason), is_far & (worst == index)
    for switch, share in zip(layout.switches, crossings.T, strict=True):
        if switch.kind == "impact":
            yield doubtful(f"on this road it would strike '{switch.name}'"), share > 0


def _compared(
    statics: Statics, linear: Linear, roads: Sequence[str], covariance: Floats, channels: Sequence[str]
) -> tuple[Floats, Floats]:
    """Return by design each row's relative RMS departure, and the share of the time that each switch is closed."""
    layout, count = statics.layout, len(covariance)
    size, columns = len(layout.states), [layout.inputs.index(name) for name in roads]
    offsets = _square_root(covariance) @ _normal_points(covariance.shape[1])
    x, u = (np.repeat(array, _POINTS, axis=1) for array in statics.point(linear.rest, 1e-10))
    flat = offsets.transpose(1, 0, 2).reshape(-1, count * _POINTS)
    x[:size] += flat[:size]
    firsts = (1, 1 + len(layout.inputs), *[layout.first_acceleration] * bool(layout.inertial))
    driven = [first + column for first in firsts for column in columns]
    u[driven] += flat[size : size + len(driven)]
    moved = Statics(statics.program, np.repeat(statics.constants, _POINTS, axis=1))
    if layout.constraints:
        _close(moved, x, u)
    gaps = moved.gaps(x, u)
    for index, switch in enumerate(layout.switches):
        if switch.kind == "contact":
            u[layout.first_mode + index] = np.where(gaps[index] <= 1e-10, PRESSED, AIRBORNE)
    if layout.constraints:
        _hold(moved, x, u)
    own = moved.values("channels", x, u)[[layout.channels.index(name) for name in channels]]
    full = np.concatenate([own, moved.values("derivative", x, u)[:size]]).reshape(-1, count, _POINTS)
    slopes = _slopes(linear, channels, layout.states, columns)
    change, predicted = (full - full[..., :1]).swapaxes(0, 1), slopes @ offsets
    departure, *sizes = (np.linalg.norm(each, axis=2) for each in (change - predicted, change, predicted))
    roundoff = 1e-6 * np.linalg.norm(abs(slopes) @ abs(offsets), axis=2) + 1e-300
    shares = np.nan_to_num(departure / (np.maximum(*sizes) + roundoff), nan=1.0)
    return shares, (gaps < 0).reshape(-1, count, _POINTS).mean(axis=2).T


def _slopes(linear: Linear, channels: Sequence[str], states: Sequence[str], columns: Sequence[int]) -> Floats:
    """Return the slopes of the channels and the states' rates in all the `states`, and the roads' u, u̇ and ü."""
    B = np.block([m[..., columns] for m in (linear.B, linear.B_rate, linear.B_acceleration)])
    D = np.block([m[..., columns] for m in (linear.D, linear.D_rate, linear.D_acceleration)])
    rows, every = linear.rows(channels), linear.rows(states)
    if len(states) == len(linear.states):
        return np.block([[linear.C[:, rows], D[:, rows]], [linear.A, B]])
    # Constraints leave fewer states, from which all of them follow.
    basis, carried = linear.C[:, every], D[:, every]
    of_rates = basis @ B
    of_rates[..., len(columns) :] += carried[..., : -len(columns)]
    in_states = np.concatenate([linear.C[:, rows], basis @ linear.A], axis=1) @ np.linalg.pinv(basis)
    return np.block([in_states, np.concatenate([D[:, rows], of_rates], axis=1) - in_states @ carried])


def _close(statics: Statics, x: Floats, u: Floats) -> None:
    """Move the positions onto the constraints, and then the velocities, by the least change."""
    layout = statics.layout
    for rows in (*[layout.positions] * _CLOSING_STEPS, layout.velocities):
        loops = Loops.at(statics.program, x, u, statics.constants)
        gaps = loops.gaps if rows == layout.positions else loops.rates
        x[rows] -= (pseudo_inverse(loops.levers) @ gaps[..., None])[..., 0].T


def _hold(statics: Statics, x: Floats, u: Floats) -> None:
    """Put into u the forces that keep the accelerations to the constraints."""
    layout, width = statics.layout, 2 * statics.layout.coordinates + 1
    u[layout.constraint_forces] = 0
    loops = Loops.at(statics.program, x, u, statics.constants)
    free = statics.values("derivative", x, u)[layout.velocities].T[..., None]
    drifts = statics.values("constraints", x, u)[width - 1 :: width][: layout.constraints].T[..., None]
    u[layout.constraint_forces] = loops.forces(loops.levers @ free + drifts)[..., 0].T


def _square_root(covariance: Floats) -> Floats:
    """Return a Cholesky factor. It is found for the correlations, so that the units do not matter."""
    sizes = np.sqrt(np.diagonal(covariance, axis1=1, axis2=2))[..., None] + 1e-100
    correlation = covariance / sizes / sizes.swapaxes(1, 2) + 1e-10 * np.eye(covariance.shape[1])
    return np.asarray(sizes * np.linalg.cholesky(correlation))


@functools.cache
def _normal_points(size: int) -> Floats:
    """Return independent standard normal values, a row for each variable. The first point is the equilibrium."""
    return np.pad(np.random.RandomState(0).standard_normal((size, _POINTS - 1)), ((0, 0), (1, 0)))
