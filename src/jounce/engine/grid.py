"""A grid lists the times that a run lands on: every fixed step and every sample, and the duration exactly."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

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


@dataclass(frozen=True, eq=False)
class ListedGrid(TimeGrid):
    """A run is sampled at these rising `times`, from zero on. It goes from each to the next in equal steps."""

    times: NDArray[np.float64]

    @classmethod
    def at(cls, times: NDArray[np.float64], grid: TimeGrid) -> ListedGrid:
        """Return the grid that ends at the last of the times, and whose steps are no longer than those of `grid`."""
        return cls(float(times[-1]), grid.step, grid.sample, times)

    @cached_property
    def _numbers(self) -> NDArray[np.int64]:
        """Gives the number of the step that ends at each sample."""
        steps = np.ceil(np.diff(self.times, prepend=0.0) / self.step - _SAME).astype(np.int64)
        steps[1:] = np.maximum(steps[1:], 1)
        return np.cumsum(steps)

    @property
    def sample_count(self) -> int:
        return len(self.times)

    @property
    def step_count(self) -> int:
        return int(self._numbers[-1])

    def blocks(self) -> Iterator[tuple[NDArray[np.float64], NDArray[np.bool_] | None]]:
        if self.step_count == len(self.times) - 1:
            yield from ((self.times[i : i + MAX_BLOCK], None) for i in range(0, len(self.times), MAX_BLOCK))
            return
        for first in range(0, self.step_count + 1, MAX_BLOCK):
            numbers = np.arange(first, min(first + MAX_BLOCK, self.step_count + 1))
            ahead = np.searchsorted(self._numbers, numbers)
            last, left = np.where(ahead, self._numbers[ahead - 1], 0), self._numbers[ahead] - numbers
            span = self.times[ahead] - np.where(ahead, self.times[ahead - 1], 0.0)
            yield self.times[ahead] - span * left / np.maximum(self._numbers[ahead] - last, 1), left == 0
