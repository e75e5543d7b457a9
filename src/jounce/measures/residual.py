"""The residual is what is left of a measured channel once the simulated one is taken from it."""

from __future__ import annotations

import math
from dataclasses import dataclass

from jounce.arrays import Floats
from jounce.measures.family import Family

ERROR = Family("error", "RMS error of {}", ".")
# A record has a gap where a step is this many times as long as usual.
GAP = 10


def rms(values: Floats) -> float:
    return math.sqrt(values @ values / len(values))


@dataclass(frozen=True, eq=False)
class Pair:
    """A pair holds a channel's `measured` and `simulated` values in SI, at each scored `time`.

    `offset` is what `offset: fit` added to the measured values, if the record says so.
    """

    time: Floats
    measured: Floats
    simulated: Floats
    offset: float | None

    @property
    def residual(self) -> Floats:
        return self.measured - self.simulated

    @property
    def rms_error(self) -> float:
        return rms(self.residual)

    @property
    def explained(self) -> float:
        """Return the share of the measured variance that the model explains. It is negative if the mean does better."""
        return 1 - (self.rms_error / float(self.measured.std())) ** 2
