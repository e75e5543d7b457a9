"""The times that a run lands on: every fixed step and every sample, ending at the duration exactly."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from jounce.engine.work import MAX_BLOCK

# A step and a sample this close, as a share of the step, are one time.
_SAME = 1e-6


@dataclass(frozen=True)
class TimeGrid:
    """A run lands on every `step` and every `sample`. The step is never the longer of the two."""

    duration: float
    step: float
    sample: float

    @property
    def sample_count(self) -> int:
        return self._intervals(self.sample) + 1

    @property
    def step_count(self) -> int:
        return self._intervals(self.step)

    def _intervals(self, spacing: float) -> int:
        return max(1, math.ceil((self.duration - _SAME * min(self.step, self.duration)) / spacing))

    def blocks(self) -> Iterator[tuple[NDArray[np.float64], NDArray[np.bool_] | None]]:
        """Yields the times a block at a time, and which of them are samples (None if all are)."""
        size, steps = MAX_BLOCK if self.sample == self.step else MAX_BLOCK // 2 - 2, self.step_count
        done = 0
        for first in range(0, steps + 1, size):
            end = min(first + size, steps + 1)
            times = np.arange(first, end, dtype=float) * self.step
            if end > steps:
                times[-1] = self.duration
            if self.sample == self.step:
                yield times, None
                continue
            limit = times[-1] + _SAME * self.step
            last = min(math.floor(limit / self.sample) + 1, self.sample_count - 1)
            samples = np.arange(done, max(done, last), dtype=float) * self.sample
            done += len(samples)
            yield self._merged(times, np.append(samples, self.duration) if end > steps else samples)

    def _merged(
        self, steps: NDArray[np.float64], samples: NDArray[np.float64]
    ) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        following = np.minimum(np.searchsorted(steps, samples - _SAME * self.step), len(steps) - 1)
        shared = np.abs(steps[following] - samples) <= _SAME * self.step
        is_sample = np.zeros(len(steps), dtype=bool)
        steps[following[shared]], is_sample[following[shared]] = samples[shared], True
        if shared.all():
            return steps, is_sample
        between = following[~shared]
        return np.insert(steps, between, samples[~shared]), np.insert(is_sample, between, True)
