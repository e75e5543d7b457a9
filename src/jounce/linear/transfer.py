"""This module finds steady responses to a sine, and their phase with every whole turn counted."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jounce.arrays import Complex, Floats, Mask
from jounce.linear.linearize import Linear
from jounce.linear.modes import Spectrum
from jounce.linear.poles import solved

_ENTRIES_AT_ONCE = 2**17
# A response below this share of the terms that sum to it is roundoff.
_ROUNDOFF = 1e-13
# The phase is followed this far to the right of the imaginary axis, where a pole or zero on it looks damped.
_BESIDE = 1e-7
# Refining the grid past this many times its size is chasing roundoff.
_MOST_REFINED = 200


@dataclass(frozen=True, eq=False)
class Drive:
    """A drive is one unit sine that reaches each input after its delay, times its weight."""

    weights: Floats
    delays: Floats


def responses(linear: Linear, drive: Drive, outputs: Sequence[str], hertz: Floats) -> Complex:
    """Return the responses by design, output and frequency. An output that only roundoff reaches is zero."""
    values, is_clear = evaluated(linear, drive, outputs, 1j * math.tau * hertz)
    return np.where(is_clear.any(axis=2, keepdims=True), values, 0)


def evaluated(linear: Linear, drive: Drive, outputs: Sequence[str], s: Complex) -> tuple[Complex, Mask]:
    """Return the responses at each s, and which stand above roundoff. Each design may have its own row of s.

    Solving (s² − s·∂q̈/∂q̇ − ∂q̈/∂q)·q = load takes an eighth of the work of the first-order form.
    Internal states follow the positions in q, with s in place of s².
    """
    designs, count, pairs = len(linear.A), len(linear.resting), linear.pairs
    if s.shape[-1] > 1 and designs * count**2 * s.shape[-1] > _ENTRIES_AT_ONCE:
        halves = [evaluated(linear, drive, outputs, half) for half in np.array_split(s, 2, axis=-1)]
        values, is_clear = (np.concatenate(parts, axis=2) for parts in zip(*halves, strict=True))
        return values, is_clear
    s = s[..., None, :]
    inputs = drive.weights[:, None] * np.exp(-drive.delays[:, None] * s)
    B, B_rate = (matrix[:, linear.balanced] for matrix in (linear.B, linear.B_rate))
    loads: NDArray[Any] = B @ inputs + B_rate @ (s * inputs)
    if is_accelerated := linear.D_acceleration.any() or linear.B_acceleration.any():
        loads = loads + linear.B_acceleration[:, linear.balanced] @ (s * s * inputs)
    q = _amplitudes(linear, s[..., 0, :], loads.transpose(0, 2, 1)[..., None])[..., 0].transpose(0, 2, 1)
    C, D, D_rate = (matrix[:, linear.rows(outputs)] for matrix in (linear.C, linear.D, linear.D_rate))
    C, C_rate = C[..., linear.resting], C[..., linear.velocities]
    values = C @ q + C_rate @ (s * q[:, :pairs]) + D @ inputs + D_rate @ (s * inputs)
    if is_accelerated:
        values += linear.D_acceleration[:, linear.rows(outputs)] @ (s * s * inputs)
    on_positions, on_rates = (np.abs(matrix).sum(axis=2, keepdims=True) for matrix in (C, C_rate))
    terms = (on_positions + on_rates * np.abs(s)) * np.abs(q).max(axis=1, keepdims=True)
    return values, np.abs(values) > _ROUNDOFF * terms


def _amplitudes(linear: Linear, s: Complex, loads: Complex) -> Complex:
    """Return q by design and frequency, as a column, from the loads on its equations."""
    if linear.sampling:
        on_all = np.zeros((*loads.shape[:2], len(linear.states), 1), complex)
        on_all[..., linear.balanced, :] = loads
        return linear.sampling.amplitudes(linear.A, s, on_all)[..., linear.resting, :]
    each, A, count, pairs = (
        s[..., None, None],
        linear.A[:, linear.balanced],
        len(linear.resting),
        linear.pairs,
    )
    matrices = (
        each * (each * np.eye(count, pairs) - A[:, None, :, linear.velocities])
        - A[:, None, :, linear.positions]
    )
    if linear.has_internal:
        internal = each * np.eye(count)[:, pairs:] - A[:, None, :, linear.internal]
        matrices = np.concatenate([matrices, internal], axis=3)
    return solved(matrices, loads)


def phases(
    linear: Linear, found: Spectrum, drive: Drive, outputs: Sequence[str], hertz: Floats, values: Complex
) -> tuple[Floats, bool]:
    """Return the phase of the first design's `values`, continuous from far below its modes, and if that is sure.

    It is followed on a grid of its own, so it does not depend on which frequencies were asked for.
    """
    wanted = math.tau * hertz
    anchor, omega = _first_grid(found, float(np.abs(drive.delays).max()), wanted.min(), wanted.max())
    followed, is_clear = (part[0] for part in evaluated(linear, drive, outputs, omega * (1j + _BESIDE)))
    most = _MOST_REFINED * len(omega)
    while len(rough := _rough_intervals(omega, followed, is_clear)) and len(omega) + 5 * len(rough) < most:
        added = (omega[rough, None] + np.diff(omega)[rough, None] * np.arange(1, 6) / 6).ravel()
        more, more_clear = (part[0] for part in evaluated(linear, drive, outputs, added * (1j + _BESIDE)))
        omega, order = np.unique(np.concatenate([omega, added]), return_index=True)
        followed, is_clear = (
            np.hstack(pair)[:, order] for pair in ((followed, more), (is_clear, more_clear))
        )
    wrapped, start = np.angle(followed), np.searchsorted(omega, anchor)
    turns = np.pad(np.cumsum(np.round(np.diff(wrapped) / math.tau), axis=1), ((0, 0), (1, 0)))
    continuous = wrapped - math.tau * (turns - turns[:, start, None])
    guide, angle = np.array([np.interp(wanted, omega, row) for row in continuous]), np.angle(values)
    return np.where(values == 0, 0.0, angle + math.tau * np.round((guide - angle) / math.tau)), not len(rough)


def _first_grid(found: Spectrum, delay: float, low: float, high: float) -> tuple[float, Floats]:
    """Return the frequency whose phase is within ±π, and a grid that resolves the delay and every resonance."""
    rates = [*(math.tau * found.frequency[found.frequency > 0]), *([1 / delay] if delay else [])]
    rates += [rate for rate in np.abs(found.real_poles[0]) if rate > 0]
    anchor = min(rates, default=1.0) / 100
    low, high = min(low, anchor), max(high, anchor)
    poles = found.poles[0, :, :1]
    points = np.concatenate(
        [
            np.exp(np.arange(math.floor(8 * math.log(low)), 8 * math.log(high)) / 8),
            np.arange(1, high * delay * 2) / (2 * delay or 1),
            (poles.imag + (np.abs(poles.real) + _BESIDE * poles.imag) * [-2, -0.5, 0.5, 2]).ravel(),
        ]
    )
    return anchor, np.unique([low, anchor, high, *points[(points > low) & (points < high)]])


def _rough_intervals(omega: Floats, values: Complex, is_clear: Mask) -> NDArray[np.intp]:
    """Find the intervals across which a response changes much, and their neighbors, for double zeros."""
    with np.errstate(all="ignore"):
        change = np.abs(np.diff(values)) / np.abs(values[:, 1:] + values[:, :-1])
    is_rough = ((change > 0.5) & is_clear[:, 1:] & is_clear[:, :-1]).any(axis=0)
    is_wide = np.diff(omega) > _BESIDE / 8 * omega[1:]
    padded = np.pad(is_rough & is_wide, 1)
    return np.flatnonzero((padded[:-2] | padded[1:-1] | padded[2:]) & is_wide)
