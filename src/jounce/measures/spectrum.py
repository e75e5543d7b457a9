"""This module estimates the power spectral density of evenly spaced samples."""

from __future__ import annotations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from jounce.arrays import Floats

_SEGMENT = 8.0  # s: an eighth of a hertz tells a car's body modes apart.


def spectrum(values: Floats, step: float) -> tuple[Floats, Floats]:
    """Return frequencies above zero, in Hz, and the one-sided density, whose integral is the variance.

    It is Welch's average, but with sine windows that also run off both ends. Their squares add up to one,
    so a bump at the start counts as much as one in the middle.
    """
    half = max(min(round(_SEGMENT / step / 2), len(values)), 1)
    padded = np.pad(values - values.mean(), (half, half + -len(values) % half))
    window = np.sin(np.pi * (np.arange(2 * half) + 0.5) / (2 * half))
    lines = np.fft.rfft(sliding_window_view(padded, 2 * half)[::half] * window)
    density = 2 * step / len(values) * np.sum(np.abs(lines) ** 2, axis=0)
    density[-1] /= 2
    return np.arange(1.0, half + 1) / (2 * half * step), density[1:]
