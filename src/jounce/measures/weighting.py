"""The frequency weightings of ISO 2631-1 are given here as analog second-order sections."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from jounce.measures.meter import PartialFractions, Quadratic, Section


@dataclass(frozen=True)
class Weighting:
    """A weighting is a product of second-order sections in s = j·2πf."""

    name: str
    sections: tuple[Section, ...]

    def response(self, frequency: ArrayLike) -> NDArray[np.complex128]:
        """Return the complex factor at each frequency, in Hz."""
        s = 2j * np.pi * np.asarray(frequency, dtype=np.float64)
        factor = np.ones_like(s, dtype=np.complex128)
        for numerator, denominator in self.sections:
            factor *= np.polyval(numerator, s) / np.polyval(denominator, s)
        return factor

    @cached_property
    def fractions(self) -> PartialFractions:
        """Return the partial fractions. Every weighting has distinct complex poles, and fades at high frequencies."""

        def at(quadratic: Quadratic, s: complex) -> complex:
            return (quadratic[0] * s + quadratic[1]) * s + quadratic[2]

        found = []
        for _, own in self.sections:
            pole = complex(-own[1] / 2, math.sqrt(own[2] - own[1] ** 2 / 4))
            above = math.prod(at(numerator, pole) for numerator, _ in self.sections)
            below = math.prod(at(denominator, pole) for _, denominator in self.sections if denominator != own)
            found.append((pole, above / (below * 1j * pole.imag)))
        return tuple(found)


def filter_gain(fractions: PartialFractions, omega: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return a filter's magnitude at each angular frequency. With no fractions there is no filter."""
    s = 1j * omega
    terms = (twice / (s - pole) + twice.conjugate() / (s - pole.conjugate()) for pole, twice in fractions)
    return abs(np.asarray(sum(terms))) / 2 if fractions else np.ones_like(omega)


def _resonance(frequency: float, quality: float) -> Quadratic:
    omega = 2 * math.pi * frequency
    return 1.0, omega / quality, omega**2


def _low_pass(frequency: float, quality: float, zero: float = math.inf) -> Section:
    denominator = _resonance(frequency, quality)
    return (0.0, denominator[2] / (2 * math.pi * zero), denominator[2]), denominator


_BAND_LIMITS = (((1.0, 0.0, 0.0), _resonance(0.4, math.sqrt(0.5))), _low_pass(100, math.sqrt(0.5)))
_UPWARD_STEP = (_resonance(2.37, 0.91), _resonance(3.35, 0.91))

WK = Weighting("Wk", (*_BAND_LIMITS, _low_pass(12.5, 0.63, zero=12.5), _UPWARD_STEP))  # vertical
WD = Weighting("Wd", (*_BAND_LIMITS, _low_pass(2, 0.63, zero=2)))  # fore-aft and lateral
WE = Weighting("We", (*_BAND_LIMITS, _low_pass(1, 0.63, zero=1)))  # roll and pitch

# For the comfort of a seated person: each axis's weighting, and its factor in the total (m/rad if it turns).
SEATED = {"x": (WD, 1.0), "y": (WD, 1.0), "z": (WK, 1.0), "roll": (WE, 0.63), "pitch": (WE, 0.4)}
MTVV_WINDOW = 1.0  # s
