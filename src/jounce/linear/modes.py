"""A linearized system has one mode for each degree of freedom, however heavily it is damped.

With first-order states, nothing says which real poles belong together. Then only what oscillates is a mode,
and the real poles stand apart.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from jounce.arrays import Complex, Floats, Mask
from jounce.linear.linearize import Linear
from jounce.linear.poles import RealPole, is_regular, participation, sorted_poles
from jounce.models.description import Response

# A stiffness below this share of the greatest is roundoff. A double pole at zero has its square root.
_FREE = 1e-13
_NEUTRAL = 1e-9
# A mass that swings on a series spring shares its mode about evenly with the stretch, and should still name it.
_MOSTLY = 0.75


@dataclass(frozen=True)
class Mode:
    """A mode's frequencies are in Hz. `shape` has each coordinate's motion in SI, per unit of `coordinate`.

    A mode that nothing holds has no frequency, and None for a damping ratio.
    First-order states count among the coordinates here.
    """

    frequency: float
    damped_frequency: float
    damping_ratio: float | None
    label: str
    coordinate: str
    shape: Mapping[str, complex]
    poles: tuple[complex, complex]


@dataclass(frozen=True, eq=False)
class Spectrum:
    """The arrays go by design and mode, in rising frequency. A mode has two `poles`, and a shape by coordinate.

    With first-order states the number of modes, and of `real_poles`, varies by design. NaN fills the other places.
    """

    poles: Complex
    shapes: Complex
    frequency: Floats
    damped_frequency: Floats
    damping_ratio: Floats
    real_poles: Floats

    @property
    def is_unstable(self) -> Mask:
        grows = (self.poles.real > _NEUTRAL * np.abs(self.poles)).any(axis=(1, 2))
        return np.asarray(grows | (self.real_poles > 0).any(axis=1))


def spectrum(linear: Linear) -> Spectrum:
    if linear.has_internal:
        return _with_real_poles(linear)
    count = linear.freedoms
    roots, vectors = (part.astype(complex) for part in np.linalg.eig(linear.A))
    _zero_the_free(roots, linear)
    shapes = (linear.basis @ vectors[:, linear.positions]).transpose(0, 2, 1)
    leading = np.argsort(-roots.imag, axis=1, kind="stable")[:, :count]
    first = np.take_along_axis(roots, leading, axis=1)
    second = first.conj()
    for design in np.flatnonzero((roots.imag == 0).any(axis=1)):
        pairs = _real_pairs(roots[design], shapes[design], linear.mass[design])
        for mode, (one, other) in enumerate(pairs, count - len(pairs)):
            leading[design, mode] = one
            first[design, mode], second[design, mode] = roots[design, [one, other]]
    # Both kinds of pair are the roots of s² + 2ζω·s + ω², unless one grows and the other decays.
    product = (first * second).real
    omega = np.where(product < 0, first.real, np.sqrt(np.abs(product)))
    with np.errstate(all="ignore"):
        ratio = np.where(product < 0, -1.0, -(first + second).real / (2 * omega))
    ratio = np.where(omega == 0, np.nan, np.where(np.abs(ratio) < 1e-12, 0.0, ratio))
    order = np.arange(len(roots))[:, None], np.argsort(omega, axis=1, kind="stable")
    return Spectrum(
        np.stack([first, second], axis=2)[order],
        shapes[order[0], leading[order]],
        omega[order] / math.tau,
        first.imag[order] / math.tau,
        ratio[order],
        np.empty((len(roots), 0)),
    )


def _poles(linear: Linear, designs: slice = slice(None)) -> tuple[Complex, Complex]:
    return (linear.sampling.poles if linear.sampling else sorted_poles)(linear.A[designs])


def _with_real_poles(linear: Linear) -> Spectrum:
    roots, vectors = _poles(linear)
    # A sampled pole that changes its sign at every sample has no conjugate.
    most = max(roots.shape[1] // 2, (roots.imag > 0).sum(axis=1).max())
    first = np.where(roots.imag > 0, roots, complex(np.nan, np.nan))[:, :most]
    shapes = np.concatenate(
        [linear.basis @ vectors[:, linear.positions], vectors[:, linear.internal]], axis=1
    )
    ratio = -first.real / np.abs(first)
    return Spectrum(
        np.stack([first, first.conj()], axis=2),
        shapes.transpose(0, 2, 1)[:, :most],
        np.abs(first) / math.tau,
        first.imag / math.tau,
        np.where(np.abs(ratio) < 1e-12, 0.0, ratio),
        np.where(roots.imag == 0, roots.real + 0.0, np.nan),
    )


def _zero_the_free(roots: Complex, linear: Linear) -> None:
    """A motion that meets no stiffness has a pole at zero, and two if it meets no damping either."""
    stiffness = np.abs(np.linalg.eigvals(linear.A[:, linear.velocities, linear.positions]))
    free = (stiffness <= _FREE * stiffness.max(axis=1, keepdims=True)).sum(axis=1, keepdims=True)
    sizes = np.abs(roots)
    is_tiny = sizes <= math.sqrt(_FREE) * sizes.max(axis=1, keepdims=True)
    # By size and not by rank, so that a conjugate pair is never parted.
    ranked = np.column_stack([np.sort(sizes, axis=1), np.full(len(sizes), np.inf)])
    roots[is_tiny & (sizes < np.take_along_axis(ranked, 2 * free, axis=1))] = 0


def is_unresolved(linear: Linear, found: Spectrum) -> bool:
    """Say whether the first design has more modes at zero than motions that meet no stiffness."""
    if linear.has_internal:
        return bool((found.real_poles[0] == 0).any()) and is_regular(linear.A[0])
    stiffness = np.linalg.svd(
        linear.reduced_mass[0] @ linear.A[0, linear.velocities, linear.positions], compute_uv=False
    )
    return bool((found.frequency[0] == 0).sum() > (stiffness <= _FREE * stiffness.max()).sum())


def _real_pairs(roots: Complex, shapes: Complex, mass: Floats) -> list[tuple[int, int]]:
    """Pair the real poles of like shape, as an overdamped mode has them. The one that lasts longer comes first."""
    waiting = sorted(np.flatnonzero(roots.imag == 0).tolist(), key=lambda index: -roots[index].real)
    overlap = np.abs(shapes.conj() @ mass @ shapes.T)
    likeness = overlap / np.sqrt(np.diag(overlap) + 1e-300)
    pairs = []
    while waiting:
        one = waiting.pop(0)
        # From the fast end, so that two slow poles pair up only if their shapes say so.
        pairs.append((one, waiting.pop(len(waiting) - 1 - int(likeness[one, waiting[::-1]].argmax()))))
    return pairs


def modes_of(linear: Linear, found: Spectrum, response: Response) -> tuple[Mode, ...]:
    """Return the modes of the first design."""
    modes, names = [], linear.resting_names
    leaders = (
        _mixed_leaders(linear, found) if linear.has_internal else _leaders(found.shapes[0], linear.mass[0])
    )
    for index, leader in enumerate(leaders):
        name, shape = names[leader], found.shapes[0, index]
        shape = shape / (shape[leader] or shape[np.abs(shape).argmax()])
        real, imaginary = (np.where(np.abs(part) < 1e-13, 0.0, part) for part in (shape.real, shape.imag))
        ratio = float(found.damping_ratio[0, index])
        modes.append(
            Mode(
                float(found.frequency[0, index]),
                float(found.damped_frequency[0, index]),
                None if math.isnan(ratio) else ratio,
                response.labels.get(name, name),
                name,
                dict(zip(names, (real + 1j * imaginary).tolist(), strict=True)),
                tuple(found.poles[0, index].tolist()),
            )
        )
    return tuple(modes)


def real_poles_of(linear: Linear, found: Spectrum) -> tuple[RealPole, ...]:
    """Return the first design's real poles that belong to no mode, the slowest first."""
    if not linear.has_internal:
        return ()
    leaders = participation(_poles(linear, slice(1))[1][0]).argmax(axis=0)
    return tuple(
        RealPole(pole, -1 / pole if pole else None, linear.states[leader])
        for pole, leader in zip(found.real_poles[0].tolist(), leaders, strict=True)
        if not math.isnan(pole)
    )


def _mixed_leaders(linear: Linear, found: Spectrum) -> list[int]:
    """Choose a first-order state for each mode in which those take much the greater part, or else a coordinate."""
    count, coordinates = np.isfinite(found.frequency[0]).sum(), len(linear.coordinates)
    parts = participation(_poles(linear, slice(1))[1][0])[:, :count]
    leaders = coordinates + parts[linear.internal].argmax(axis=0)
    shares = parts[linear.internal].sum(axis=0) / (parts.sum(axis=0) + 1e-300)
    mechanical = [mode for mode in np.argsort(shares)[:coordinates] if shares[mode] < _MOSTLY]
    if mechanical:
        leaders[mechanical] = _leaders(found.shapes[0, mechanical, :coordinates], linear.mass[0])
    return list(leaders.tolist())


def _leaders(shapes: Complex, mass: Floats) -> list[int]:
    """Choose a coordinate for each mode, none twice: the clearest shares of kinetic energy are given out first."""
    energies = np.abs(shapes) ** 2 * np.diag(mass)
    shares = energies / (energies.sum(axis=1, keepdims=True) + 1e-300)
    leaders = [0] * len(shapes)
    for _ in shapes:
        mode, coordinate = divmod(int(shares.argmax()), shares.shape[1])
        leaders[mode] = coordinate
        shares[mode], shares[:, coordinate] = -1, -1
    return leaders


def _gyroscopic(linear: Linear) -> tuple[float | None, ...]:
    """Return the first design's undamped frequencies, if it has gyroscopic terms.

    Those are the skew part of the matrix of forces by velocity, which does no work.
    """
    mass, matrix, rates = linear.reduced_mass[0], linear.A[:1].copy(), linear.velocities
    by_velocity = mass @ matrix[0, rates, rates]
    skew = (by_velocity - by_velocity.T) / 2
    if np.abs(skew).max() <= _NEUTRAL * np.abs(by_velocity).max():
        return ()
    matrix[0, rates, rates] = np.linalg.solve(mass, skew)
    found = spectrum(replace(linear.of_designs(np.array([0])), A=matrix))
    # A double pole, such as a spin has at the edge of stability, moves by the root of roundoff.
    is_neutral = (abs(found.poles[0].real) <= 1e-6 * abs(found.poles[0])).all(axis=1)
    return (*[None] * np.count_nonzero(~is_neutral), *found.frequency[0, is_neutral].tolist())


def undamped(linear: Linear, response: Response) -> tuple[tuple[float | None, ...], dict[str, float | None]]:
    """Return the first design's frequencies without damping, in Hz, and its centers of oscillation by mode label.

    A frequency is None where the motion grows. A center is None if the body does not turn.
    First-order states are held at rest, so a damper with a series spring carries nothing.
    """
    if not linear.freedoms:
        return (), {}
    moving = slice(2 * linear.freedoms)
    linear = replace(linear, states=linear.states[moving], A=linear.A[:, moving, moving], sampling=None)
    squares, vectors = np.linalg.eig(-linear.A[0, linear.velocities, linear.positions])
    vectors = linear.basis[0] @ vectors
    sizes = np.where(np.abs(squares) <= _FREE * np.abs(squares).max(), 0, squares.real)
    frequencies = tuple(math.sqrt(size) / math.tau if size >= 0 else None for size in np.sort(sizes).tolist())
    frequencies = _gyroscopic(linear) or frequencies
    centers: dict[str, float | None] = {}
    if body := response.centers:
        pair = [linear.coordinates.index(name) for name in (body.translation, body.rotation)]
        leaders = _leaders(vectors.T.astype(complex), linear.mass[0])
        for coordinate in pair:
            rise, turn = vectors[pair, leaders.index(coordinate)].real.tolist()
            name = linear.coordinates[coordinate]
            centers[response.labels.get(name, name)] = -rise / turn if abs(turn) > 1e-9 * abs(rise) else None
    return frequencies, centers
