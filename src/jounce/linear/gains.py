"""This module finds the highest point of a frequency response within a range, however sharp its resonances."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from jounce.arrays import Floats, Mask
from jounce.linear.linearize import Linear
from jounce.linear.modes import Spectrum
from jounce.linear.transfer import Drive, evaluated

_AN_OCTAVE = 4  # The first search has so many frequencies in each octave,
_A_CYCLE = 8  # so many in each cycle of the ripple that a delay makes,
_BESIDE_POLE = np.array([-3, -1.3, -0.45, 0.4, 1.2, 2.9])  # and these at each resonance, in half-widths.
NARROWEST = 1e-10  # An undamped resonance is given this half-width, as a share of its frequency.
# A local maximum is followed up if it reaches this share of the highest.
_PROMISING = 0.8
_SETTLED = 1e-13  # A search ends once a parabola promises less than this share more,
_MOST_ROUNDS = 60  # or after so many rounds, where roundoff keeps it from settling.


def peak_gains(
    linear: Linear, found: Spectrum, drive: Drive, outputs: Sequence[str], band: tuple[float, float]
) -> tuple[Floats, Floats]:
    """Return the largest magnitude between two frequencies in Hz, and its frequency, by design and output."""
    omega = _first_grid(found, float(np.ptp(drive.delays)), *(math.tau * end for end in band))
    values, is_clear = evaluated(linear, drive, outputs, 1j * omega)
    sizes = np.where(is_clear, np.abs(values), 0)
    gains, places = sizes.max(axis=2), np.take_along_axis(omega, sizes.argmax(axis=2), axis=1)
    before, inner, after = sizes[..., :-2], sizes[..., 1:-1], sizes[..., 2:]
    is_summit = (inner > before) & (inner >= after) & (inner >= _PROMISING * gains[..., None])
    design, output, point = np.nonzero(is_summit)
    around = point + np.arange(3)[:, None]
    x, y = omega[design, around], sizes[design, output, around]
    for _ in range(_MOST_ROUNDS):
        trial, is_open = _vertices(x, y)
        if not is_open.any():
            break
        design, output = design[is_open], output[is_open]
        trial, x, y = trial[is_open], x[:, is_open], y[:, is_open]
        tried = evaluated(linear.of_designs(design), drive, outputs, 1j * trial[:, None])[0]
        size = np.abs(tried[np.arange(len(output)), output, 0])
        np.maximum.at(gains, (design, output), size)
        is_best = size == gains[design, output]
        places[design[is_best], output[is_best]] = trial[is_best]
        # Of the four points, the highest and its neighbors go on.
        order = np.argsort(np.vstack([x, trial]), axis=0)
        x, y = (np.take_along_axis(np.vstack(pair), order, axis=0) for pair in ((x, trial), (y, size)))
        kept = (y[2] > y[1]) + np.arange(3)[:, None]
        x, y = np.take_along_axis(x, kept, axis=0), np.take_along_axis(y, kept, axis=0)
    return gains, places / math.tau


def _first_grid(found: Spectrum, delay: float, low: float, high: float) -> Floats:
    """Return, for each design, rising angular frequencies with at least one on every hill of its responses."""
    count = 2 + math.ceil(_AN_OCTAVE * math.log2(high / low))
    ripples = np.arange(low, high, math.tau / (_A_CYCLE * delay))[1:] if delay else np.empty(0)
    # A point just inside each end tells whether the response rises from there.
    inside = low * (1 + 1e-6), high * (1 - 1e-6)
    shared = np.unique(np.clip([*np.geomspace(low, high, count), *ripples, *inside], low, high))
    poles = found.poles[..., :1]
    widths = np.maximum(abs(poles.real), NARROWEST * abs(poles))
    own = (abs(poles.imag) + widths * _BESIDE_POLE).reshape(len(poles), poles.shape[1] * len(_BESIDE_POLE))
    # Those outside the range are spread within it, since equal points would hide a summit.
    spare = np.geomspace(low, high, own.shape[1] + 2)[1:-1] ** 0.999 * math.sqrt(1.0001 * low * high) ** 0.001
    own = np.where((low < own) & (own < high), own, np.clip(spare, low, high))
    return np.sort(np.hstack([np.broadcast_to(shared, (len(own), len(shared))), own]), axis=1)


def _vertices(x: Floats, y: Floats) -> tuple[Floats, Mask]:
    """Return the next frequency to try within each three points, and whether that may still gain anything.

    Near a resonance 1/y² is a parabola, so its vertex is all but exact at once.
    """
    with np.errstate(all="ignore"):
        depth, left, right = (y[1] / y) ** 2 - 1, x[0] - x[1], x[2] - x[1]
        bend = (depth[2] / right - depth[0] / left) / (right - left)
        shift = (right - depth[2] / (right * bend)) / 2
        wider = np.where(right > -left, right, left)
        # A lopsided bracket is cut by the golden section, or its far end would never move.
        is_lopsided = ~(abs(wider) < 30 * np.minimum(right, -left)) | ~np.isfinite(shift)
        is_open = np.where(is_lopsided, bend * wider**2, bend * shift**2) > _SETTLED
        shift = np.where(is_lopsided, np.where(abs(shift) > 0.1 * abs(wider), shift, 0.1 * wider), shift)
    return x[1] + shift, is_open & (x[1] + shift != x[1])
