"""This module finds the poles of a system with first-order states, where real poles do not come in pairs."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from jounce.arrays import Complex, Floats

# Roundoff scatters a pole that is repeated four times by about this share, into what look like complex pairs.
_SCATTER = 1e-3
# A singular value below this share of the greatest is roundoff.
_SINGULAR = 1e-14


@dataclass(frozen=True)
class RealPole:
    """A real pole is a motion that decays or grows without oscillating, as exp(pole·t). `pole` is in 1/s.

    `state` takes the greatest part in it. `time_constant` is −1/pole, or None for a pole at zero.
    """

    pole: float
    time_constant: float | None
    state: str


def sorted_poles(matrices: Floats) -> tuple[Complex, Complex]:
    """Return each design's poles, and its eigenvectors as columns.

    Those above the real axis come first, then those on it, then the conjugates. Each group rises in size.
    """
    roots, vectors = (part.astype(complex) for part in np.linalg.eig(matrices))
    roots = np.where(np.abs(roots.imag) <= _SCATTER * np.abs(roots), roots.real, roots)
    sizes = np.abs(roots)
    is_slow = (sizes > 0) & (sizes <= _SCATTER * np.abs(matrices).max(axis=(1, 2))[:, None])
    for design in np.flatnonzero(is_slow.any(axis=1)):
        if count := _poles_at_zero(matrices[design]):
            # By size and not by rank, so that a conjugate pair is never parted.
            roots[design, sizes[design] <= np.sort(sizes[design])[count - 1]] = 0
    order = np.lexsort((np.abs(roots), -np.sign(roots.imag)), axis=1)
    return np.take_along_axis(roots, order, axis=1), np.take_along_axis(vectors, order[:, None], axis=2)


def _poles_at_zero(matrix: Floats) -> int:
    """Count them by taking off one null space after another, which tells them from poles that are only slow."""
    from scipy.linalg import matrix_balance

    left = matrix_balance(matrix, permute=False)[0]
    noise = _SINGULAR * np.linalg.norm(left)
    while len(left):
        _, sizes, directions = np.linalg.svd(left)
        if len(kept := directions[sizes > noise]) == len(left):
            break
        left = kept @ left @ kept.T
    return len(matrix) - len(left)


def is_regular(matrix: Floats) -> bool:
    """Tell whether a matrix has no pole at zero, whatever the scales of its rows and columns."""
    for axis in (0, 1):
        matrix = matrix / (np.abs(matrix).max(axis=axis, keepdims=True) + 1e-300)
    return bool(np.linalg.svd(matrix, compute_uv=False).min() > 100 * _SINGULAR)


def participation(vectors: Complex) -> Floats:
    """Return the part that each state takes in each pole, by state and pole. It does not depend on the units."""
    right = vectors / (np.abs(vectors).max(axis=1, keepdims=True) + 1e-300)
    return np.asarray(np.abs(right * np.linalg.pinv(right).T))


def solved(matrices: Complex, loads: Complex) -> Complex:
    """Solve for responses. Exactly at an undamped resonance the answer is as large as roundoff allows."""
    try:
        return np.linalg.solve(matrices, loads).astype(complex, copy=False)
    except np.linalg.LinAlgError:
        nudge = 1e-16j * np.abs(matrices).max(axis=(2, 3), keepdims=True) + 1e-30j
        return np.linalg.solve(matrices + nudge * np.eye(matrices.shape[-1]), loads).astype(complex)
