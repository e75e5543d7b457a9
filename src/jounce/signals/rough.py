"""This module generates a random surface whose tracks have the spectrum 1/n², with n in cycles per meter.

Saved studies name a road by its seed, so nothing here may change what a seed gives.
"""

from __future__ import annotations

import functools
import math

import numpy as np
from numpy.typing import NDArray

from jounce.arrays import Floats

# Tracks d apart have the coherence exp(−3.6·d·n) (Bogsjö, 2007).
_COHERENCE_DECAY = 3.6
_CYCLES = 5  # of the longest wave, and of the band's width, in one period at least
_PERIOD_UNIT = 50  # m; whole multiples keep the FFT quick
_POINTS_PER_METER = 20
_POINTS_PER_WAVE = 7
# Platforms differ in the last bits of a sine and of an FFT. Heights are rounded well above that.
_GRAIN = 2.0**-18


def coherence(apart: float, waves: Floats) -> Floats:
    """Return the coherence of two tracks that lie so many meters apart, at these cycles per meter."""
    return np.exp(-_COHERENCE_DECAY * apart * waves)


def period_of(length: float, band: tuple[float, float]) -> int:
    """Return the length in meters after which the generated road would repeat."""
    least = max(length, _CYCLES / band[0], _CYCLES / (band[1] - band[0]))
    return _PERIOD_UNIT * math.ceil(least / _PERIOD_UNIT - 1e-9)


def density_of(band: tuple[float, float]) -> int:
    """Return the number of points per meter."""
    return _POINTS_PER_METER * math.ceil(_POINTS_PER_WAVE * band[1] / _POINTS_PER_METER)


@functools.lru_cache(maxsize=4)
def track(seed: int, length: float, band: tuple[float, float], lateral: float) -> tuple[Floats, Floats]:
    """Return distances and heights, both from zero, along the line that lies `lateral` meters to the left."""
    period, density = period_of(length, band), density_of(band)
    count = period * density
    waves = np.arange(math.ceil(band[0] * period), math.floor(band[1] * period) + 1)
    frequency = waves / period
    # Each wave takes the variance of the part of the band nearest to it, so the total is exact.
    edges = np.concatenate([band[:1], (waves[1:] - 0.5) / period, band[1:]])
    amplitude = np.sqrt(2 * np.diff(-1 / edges))
    # Straight lines between the points weaken short waves by this much.
    amplitude /= np.sinc(frequency / density) ** 2
    # A wave crosses the road at an angle. With its tangent Cauchy-distributed, the coherence decays
    # exponentially, and every track has the whole spectrum.
    tangent = np.tan(math.pi * (_uniform(seed, 2 * waves + 1) - 0.5))
    phase = math.tau * _uniform(seed, 2 * waves) + _COHERENCE_DECAY * lateral * frequency * tangent
    spectrum = np.zeros(count // 2 + 1, complex)
    spectrum[waves] = count / 2 * amplitude * np.exp(1j * phase)
    heights = np.rint(np.fft.irfft(spectrum, count) / _GRAIN) * _GRAIN

    last = max(1, math.ceil(length * density - 1e-6))
    along, heights = np.arange(last + 1) / density, np.append(heights, heights[0])[: last + 1]
    heights[-1] -= (heights[-1] - heights[-2]) * (along[-1] - length) * density
    along[-1] = length
    # A car starts at rest at zero. Shifting the whole road to meet it would add that shift to every RMS height.
    lead_in = np.minimum(4 * band[0] * along, 1)
    heights -= heights[0] * (1 - lead_in * lead_in * (3 - 2 * lead_in))
    along.flags.writeable = heights.flags.writeable = False
    return along, heights


def _uniform(seed: int, indices: NDArray[np.int64]) -> Floats:
    """Return numbers in [0, 1) at these places of the seed's stream, which unlike NumPy's never changes."""
    state = _split_mix(np.array([seed], np.uint64), np.zeros(1, np.int64))
    return (_split_mix(state, indices) >> np.uint64(11)) * 2.0**-53


def _split_mix(state: NDArray[np.uint64], indices: NDArray[np.int64]) -> NDArray[np.uint64]:
    """Return the outputs of SplitMix64 (Steele, Lea and Flood, 2014), counted from 0."""
    bits = state + (indices + 1).astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.asarray(bits ^ (bits >> np.uint64(31)))
