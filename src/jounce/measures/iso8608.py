"""ISO 8608 classes a road by its height spectrum, roughness·(n/0.1)^−2, with n in cycles per meter."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from jounce.arrays import Floats

REFERENCE = 0.1  # cycles/m
BAND = (0.011, 2.83)
# The middle of each class, in m³. It reaches from half of that to twice that.
CLASSES = {letter: 16e-6 * 4**index for index, letter in enumerate("ABCDEFGH")}
_WINDOW = 200.0  # m
_THIRD_OCTAVES = BAND[0] * 2 ** (np.arange(25) / 3)
# The standard smooths in octaves up to 0.044 cycles/m, in third octaves up to 0.28, and in twelfths above.
_OWN_BANDS = 2.0 ** np.r_[-6.5, -5.5, -4.5 + np.arange(8) / 3, -11 / 6 + np.arange(42) / 12]
NEAR = 0.1  # A roughness within this share of a class's limit could fall on either side.
_AT_ONCE = 1 << 17  # points, which stay in the processor's cache
_EMPTY = 1e-3  # of the usual band's roughness: at either end, less is what a filter has left
_ROUNDOFF = 1e-18  # m³; a road below this is a straight line


@dataclass(frozen=True, eq=False)
class Spectrum:
    """The `density` is one-sided, in m³, and the `frequency` is in cycles/m."""

    frequency: Floats
    density: Floats


@dataclass(frozen=True, eq=False)
class Classification:
    """`roughness` is fitted with a waviness of 2, as the classes are; `waviness` comes from a free fit.

    `alternatives` are the roughnesses from the standard's own bands: with a waviness of 2, and with a free one.
    """

    spectrum: Spectrum
    smoothed: Spectrum
    roughness: float
    waviness: float | None
    alternatives: tuple[float, ...] = ()

    @property
    def letter(self) -> str:
        return class_of(self.roughness)

    @property
    def is_near_a_limit(self) -> bool:
        return class_of(self.roughness * (1 - NEAR)) != class_of(self.roughness * (1 + NEAR))

    @property
    def other_letters(self) -> list[str]:
        """List the classes that another sound way of rating could give."""
        levels = (self.roughness * (1 - NEAR), self.roughness * (1 + NEAR), *self.alternatives)
        return sorted({*map(class_of, levels)} - {self.letter})

    @property
    def band(self) -> tuple[float, float]:
        return float(self.spectrum.frequency[0]), float(self.spectrum.frequency[-1])


def class_of(roughness: float) -> str:
    return next((letter for letter, middle in CLASSES.items() if roughness < 2 * middle), "H")


def classify(heights: Floats, step: float, highest: float = math.inf) -> Classification | None:
    """Classify heights at even steps, up to the frequency `highest`. Return None if they miss the band."""
    frequency, density = _welch(heights, step)
    used = (frequency >= BAND[0]) & (frequency < min(_THIRD_OCTAVES[-1], 0.4 / step, highest))
    used[:2] = False  # Taking out each window's trend distorts these.
    if not used.any():
        return None
    frequency, density = frequency[used], density[used]
    # In the narrowest bands, to find where the road's own content ends.
    bands = np.unique(np.searchsorted(_OWN_BANDS, frequency, "right"), return_inverse=True)[1]
    usual = np.median(_smoothed(frequency, density, _THIRD_OCTAVES)[1])
    filled = np.flatnonzero(_smoothed(frequency, density, _OWN_BANDS)[1] >= _EMPTY * usual)
    held = (bands >= filled[0]) & (bands <= filled[-1])
    frequency, density = frequency[held], density[held]
    centers, levels = _smoothed(frequency, density, _THIRD_OCTAVES)
    spectra = Spectrum(frequency, density), Spectrum(centers, levels * (centers / REFERENCE) ** -2)
    if levels.max() < _ROUNDOFF:
        return Classification(*spectra, 0.0, None)
    roughness = _fitted(centers, levels, 0)[0]
    if len(levels) < 3:
        return Classification(*spectra, roughness, None)
    own = _smoothed(frequency, density, _OWN_BANDS)
    alternatives = tuple(_fitted(*own, degree)[0] for degree in (0, 1)) if len(own[0]) > 2 else ()
    return Classification(*spectra, roughness, _fitted(centers, levels, 1)[1], alternatives)


def _smoothed(frequency: Floats, density: Floats, edges: Floats) -> tuple[Floats, Floats]:
    """Return the center of each band that holds a frequency, and the mean roughness in it."""
    _, bands = np.unique(np.searchsorted(edges, frequency, "right"), return_inverse=True)
    counts = np.bincount(bands)
    levels = np.bincount(bands, density * (frequency / REFERENCE) ** 2) / counts
    return np.exp(np.bincount(bands, np.log(frequency)) / counts), levels


def _fitted(centers: Floats, levels: Floats, degree: int) -> tuple[float, float]:
    """Fit a line through the bands, and return its roughness and waviness. A degree of 0 holds the latter at 2."""
    *slope, level = np.polyfit(np.log(centers / REFERENCE), np.log(np.maximum(levels, _ROUNDOFF)), degree)
    return math.exp(level), 2 - float(sum(slope))


def _welch(heights: Floats, step: float) -> tuple[Floats, Floats]:
    """Return Welch's spectrum: the mean over Hann windows that overlap by half, each less its own trend."""
    size = min(round(_WINDOW / step), len(heights))
    hop = size - size // 2
    starts = np.arange(0, len(heights) - size + 1, hop)
    if len(heights) - size - starts[-1] > hop / 2:
        starts = np.append(starts, len(heights) - size)
    taper = np.sin(np.pi * np.arange(size) / size) ** 2
    line = np.array([np.ones(size), np.arange(size) - (size - 1) / 2])
    line /= np.linalg.norm(line, axis=1, keepdims=True)
    frequency = np.arange(min(size // 2, math.ceil(BAND[1] * size * step)) + 1) / (size * step)
    power = np.zeros(len(frequency))
    for some in np.array_split(starts, min(len(starts), math.ceil(len(starts) * size / _AT_ONCE))):
        windows = sliding_window_view(heights, size)[some]
        windows -= (windows @ line.T) @ line
        windows *= taper
        power += (np.abs(np.fft.rfft(windows)[:, : len(frequency)]) ** 2).sum(axis=0)
    return frequency, 2 * step * power / (len(starts) * (taper @ taper))
