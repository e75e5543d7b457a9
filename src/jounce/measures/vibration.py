"""This module computes the figures of ISO 2631-1 from evenly spaced samples, and finds their comfort bands."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from jounce.arrays import Floats
from jounce.measures.weighting import MTVV_WINDOW, SEATED, Weighting

BAND = (0.5, 80.0)  # Hz
# Above this crest factor, RMS understates the shocks.
HIGH_CREST = 9.0
_REACTIONS = (
    (0.0, 0.315, "not uncomfortable"),
    (0.315, 0.63, "a little uncomfortable"),
    (0.5, 1.0, "fairly uncomfortable"),
    (0.8, 1.6, "uncomfortable"),
    (1.25, 2.5, "very uncomfortable"),
    (2.0, math.inf, "extremely uncomfortable"),
)
_RINGING = 10.0  # s: by then a weighting has forgotten its input.
_SHORTEST_SUSTAINED = 2.0  # s


@dataclass(frozen=True)
class Vibration:
    """MTVV is None for less than a second, and the crest factor where nothing moves."""

    rms: float
    vdv: float
    mtvv: float | None
    crest: float | None


def weighted(values: Floats, step: float, weighting: Weighting, finer: int = 1) -> Floats:
    """Return the causal response from rest, with `finer` samples for each one given."""
    from scipy import fft

    length = 2 * fft.next_fast_len(math.ceil((len(values) + _RINGING / step) / 2), real=True)
    spectrum = fft.rfft(values, length) * weighting.response(fft.rfftfreq(length, step))
    if finer > 1:
        spectrum[-1] /= 2  # The last line stood for two.
    response: Floats = finer * fft.irfft(spectrum, finer * length)[: finer * len(values)]
    return response


def running_rms(values: Floats, step: float) -> Floats:
    """Return the RMS over the second that ends at each sample, from the first whole second on."""
    count = round(MTVV_WINDOW / step)
    sums = np.r_[0, np.cumsum(values**2)]
    energies: Floats = sums[count:] - sums[: max(len(sums) - count, 0)]
    return np.sqrt(energies / count)


def vibration(values: Floats, step: float) -> Vibration:
    """Return the figures of an acceleration that is already weighted."""
    rms, running = float(np.sqrt(np.mean(values**2))), running_rms(values, step)
    return Vibration(
        rms,
        float((np.sum((values**2) ** 2) * step) ** 0.25),
        float(running.max()) if len(running) else None,
        float(np.abs(values).max()) / rms if rms else None,
    )


def total(rms: Mapping[str, float]) -> float:
    """Return the total value for a seated person, from the weighted RMS along or about each axis."""
    return math.hypot(*(SEATED[axis][1] * value for axis, value in rms.items()))


def reactions(value: float) -> list[str]:
    """Return the comfort band of a total value in m/s². The bands overlap, so there may be two."""
    return [words for low, high, words in _REACTIONS if low <= value < high]


def is_sustained(values: Floats, duration: float) -> bool:
    """Say whether a usual stretch is about as rough as the whole, so that RMS does not depend on the length."""
    parts = min(max(10, round(duration)), len(values))
    if duration < _SHORTEST_SUSTAINED or parts < 10:
        return False
    powers = np.mean(values[: len(values) // parts * parts].reshape(parts, -1) ** 2, axis=1)
    return bool(np.median(powers) > 0.1 * powers.mean())
