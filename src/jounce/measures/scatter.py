"""These functions estimate from one record how much its RMS and its vibration dose vary from road to road.

The variance of a Gaussian signal's mean square is ∫S² df over the record's length. A generated road draws only
its waves' phases, so that over its whole period the mean square would not vary at all. The scatter is that of the
part which was left out, as in sampling without replacement.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from jounce.arrays import Floats
from jounce.measures.meter import PartialFractions
from jounce.measures.weighting import filter_gain

# The start from rest spoils about so many of a signal's correlation times.
_START = 4.0


class Scatter(NamedTuple):
    """It holds the standard deviation of a signal's mean square about its mean, and of its dose, as shares of them."""

    variance: float
    dose: float


def scatter(
    values: Floats,
    step: float,
    weighting: PartialFractions,
    covered: float,
    uneven: Callable[[Floats], Floats | float],
) -> Scatter:
    """Estimate the scatter of a record that has `covered` this share of the road's period.

    `uneven` gives, at each frequency in Hz, the relative variance of one wave's power from road to road.
    """
    count, duration = len(values), len(values) * step
    hertz = np.arange(count // 2 + 1.0) / duration
    power = (abs(np.fft.rfft(values - values.mean())) * filter_gain(weighting, math.tau * hertz)) ** 2
    if not power.any():
        return Scatter(0.0, 0.0)
    power /= power.sum()
    # A line's square would count its own noise, which its product with the next one does not.
    squares = power[1:] * power[:-1]
    squares[0] = power[1] ** 2 / 2
    covered *= max(0.0, 1 - _START * squares.sum() / 2)
    variance = float((squares * (1 - covered + covered * uneven(hertz[1:]))).sum())
    # The fourth power has a part that follows the square, and a part that is its own.
    correlation = np.fft.irfft(power, count) * count / 2
    own = (correlation**4).sum() * step / duration
    return Scatter(math.sqrt(variance), math.sqrt(4 * variance + 8 / 3 * own) / 4)
