"""This module integrates the spectra of channels on a random road, for many designs at once."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from jounce.arrays import Complex, Floats, Mask
from jounce.linear.expected.quadrature import GAUSS, KRONROD, NODES, panels
from jounce.linear.expected.response import Responses
from jounce.linear.gains import NARROWEST
from jounce.linear.linearize import Linear
from jounce.measures.meter import PartialFractions
from jounce.measures.weighting import SEATED, filter_gain
from jounce.study.random_road import RandomRoad

# A channel, and the filter that it passes first.
Weighted = tuple[str, PartialFractions]

_ENTRIES_AT_ONCE = 2**17  # They stay in the processor's cache.
_ROUNDOFF = 1e-15  # of a pole, as a share of the largest
_LEAST_ERROR = 1e-9  # of a variance: what partial fractions may lose,
_LEAST_IF_SAMPLED = 2e-4  # and what the images that are not followed may add.
ROUNDOFF_SHARE = 1e-26  # of the largest variance: what a channel that nothing reaches is left with
_FILTER_POLES = sorted({pole for weighting, _ in SEATED.values() for pole, _ in weighting.fractions}, key=abs)


@dataclass(frozen=True, eq=False)
class Spectra:
    """One design's one-sided `densities` per hertz, and the `shares` of each variance below each of `hertz`."""

    hertz: Floats
    densities: dict[Weighted, Floats]
    shares: dict[Weighted, Floats]


@dataclass(frozen=True, eq=False)
class Variances:
    """`values` and their `errors` are by design and channel. They are NaN for a design that never settles.

    `covariance` is that of the states, the road's inputs, their rates and their accelerations, if it was asked for.
    Only a single design has `spectra`.
    """

    values: Floats
    errors: Floats
    is_unstable: Mask
    is_undamped: Mask
    covariance: Floats
    spectra: Spectra | None


def variances(
    linear: Linear,
    road: RandomRoad,
    wanted: Sequence[Weighted],
    states: Sequence[str] = (),
    poll: Callable[[], None] = lambda: None,
) -> Variances:
    """Integrate the `wanted` spectra, and with `states` the covariance too. `poll` may raise, to cancel."""
    outputs = list(dict.fromkeys([*states, *(name for name, _ in wanted)]))
    responses, count = Responses(linear, road.inputs, outputs), len(linear.A)
    poles, largest = responses.poles, np.nan_to_num(abs(responses.poles)).max(axis=1, keepdims=True)
    least_decay = np.maximum(NARROWEST * abs(poles), 100 * _ROUNDOFF * largest)
    is_unstable = (poles.real > 10 * least_decay).any(axis=1)
    is_undamped = (poles.real >= -least_decay).any(axis=1) & ~is_unstable
    settling = np.flatnonzero(~(is_unstable | is_undamped))
    values, errors = np.full((2, count, len(wanted)), np.nan)
    size = len(states) + 3 * len(road.inputs) if states else 0
    covariance = np.zeros((count, size, size))
    if not len(settling):
        return Variances(values, errors, is_unstable, is_undamped, covariance, None)

    values[settling] = errors[settling] = 0
    owners, low, high = panels(road.edges, _singularities(linear, poles[settling], road), road.ripple)
    # Designs have most of their panels in common, and the road and the filters are the same on those.
    ends, shared = np.unique(low + 1j * high, return_inverse=True)
    halves = (ends.imag - ends.real)[:, None] / 2
    omega = ends.real[:, None] + halves * (1 + NODES)
    factor, columns = road.factor(omega), [outputs.index(name) for name, _ in wanted]
    filters, kept = {0.0: _filtered(wanted, omega)}, list[Floats]()
    entries = len(NODES) * (poles.shape[1] + len(outputs) * len(road.inputs))
    for part in np.array_split(np.arange(len(owners)), math.ceil(len(owners) * entries / _ENTRIES_AT_ONCE)):
        poll()
        designs, at = settling[owners[part]], shared[part]
        density = np.zeros((len(part), len(NODES), len(wanted)))
        for shift, response in responses.at(designs, omega[at], factor[at]):
            if shift not in filters:
                filters[shift] = _filtered(wanted, omega + shift)
            density += (response.real**2 + response.imag**2).sum(axis=2)[..., columns] * filters[shift][at]
            if states and not shift:
                roads, s = factor[at].swapaxes(2, 3), 1j * omega[at, :, None, None]
                every = np.concatenate([response[..., : len(states)], roads, s * roads, s * s * roads], 3)
                every = (every * np.sqrt(halves[at] * KRONROD)[..., None, None]).reshape(len(part), -1, size)
                np.add.at(covariance, designs, (every.swapaxes(1, 2) @ every.conj()).real)
        np.add.at(values, designs, halves[at] * (KRONROD @ density))
        np.add.at(errors, designs, halves[at] * abs((KRONROD - GAUSS) @ density))
        kept += [density] * (count == 1)
    # A sharp resonance's variance is only as good as its pole's distance from the axis.
    roundoff = _ROUNDOFF * np.nanmax(
        largest[settling] / -poles[settling].real, axis=1, keepdims=True, initial=0
    )
    errors[settling] += values[settling] * (
        roundoff + (_LEAST_IF_SAMPLED if linear.sampling else _LEAST_ERROR)
    )
    errors += ROUNDOFF_SHARE * values.max(axis=1, keepdims=True, initial=0)
    spectra = _spectra(wanted, omega, halves * KRONROD, np.concatenate(kept)) if kept else None
    return Variances(values, errors, is_unstable, is_undamped, covariance, spectra)


def _singularities(linear: Linear, poles: Complex, road: RandomRoad) -> Complex:
    """Return every pole that a spectrum may have. Sampling repeats them at each multiple of its frequency."""
    poles = np.hstack([poles, np.tile(_FILTER_POLES, (len(poles), 1))])
    if not linear.sampling:
        return poles
    period = 2 * linear.sampling.nyquist
    folded = poles.real + 1j * (poles.imag % period)
    shifts = 1j * period * np.arange(min(64, math.ceil(road.edges[-1] / period) + 2))
    return np.hstack([own + shift for own in (folded, folded.conj()) for shift in shifts])


def _filtered(wanted: Sequence[Weighted], omega: Floats) -> Floats:
    gains = {fractions: filter_gain(fractions, omega) ** 2 for fractions in {own for _, own in wanted}}
    return np.stack([gains[fractions] for _, fractions in wanted], axis=-1)


def _spectra(wanted: Sequence[Weighted], omega: Floats, weights: Floats, density: Floats) -> Spectra:
    densities = density.reshape(-1, len(wanted)).T
    parts = densities * weights.ravel()
    shares = (parts.cumsum(axis=1) - parts / 2) / (parts.sum(axis=1, keepdims=True) + 1e-300)
    by_name = (dict(zip(wanted, rows, strict=True)) for rows in (math.tau * densities, shares))
    return Spectra(omega.ravel() / math.tau, *by_name)
