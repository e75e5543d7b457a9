"""This module makes damper histograms from measured travel, and in the same way from the simulated."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.errors import ResultWarning
from jounce.measures.residual import GAP
from jounce.study.setup import Setup

# A velocity is the travel over this long, in s. That calms a sensor's noise, and takes 2 % off a wheel hop at 12 Hz.
_SPAN = 0.01
# Over a longer span than this, a wheel hop at 12 Hz loses more than a tenth.
_LONGEST = 0.021
_NOISY = 0.25  # of the split between low and high speed


@dataclass(frozen=True, eq=False)
class PairedHistogram:
    """These are a damper's shaft velocities from a `channel`. Each lasted for its `weight`, a share of the time.

    `span` is the time over which travel was differenced, and `noise` the RMS that the sensor's noise then adds.
    Both are zero where the velocity itself was measured.
    """

    wheel: str
    channel: str
    measured: Floats
    simulated: Floats
    weight: Floats
    span: float
    noise: float

    def shares(self, velocities: Floats, edges: Floats | list[float]) -> Floats:
        """Return the share of the time between each two edges. A velocity on an edge counts half to each side."""
        slack = 1e-9  # m/s; a sensor's steps put many velocities exactly on an edge, such as zero.
        halves = (np.histogram(velocities + way, edges, weights=self.weight)[0] for way in (-slack, slack))
        return np.asarray(sum(halves) / 2)


def paired_histograms(
    setup: Setup, samples: Mapping[str, tuple[Floats, Floats, Floats]]
) -> Iterator[PairedHistogram]:
    """Yield one for each wheel whose travel or damper is among the `samples`: times, measured and simulated."""
    for part in setup.model.suspension:
        channels = part.travel_channels, part.damper_travel_channels, part.damper_velocity_channels
        for travel, shaft, velocity in zip(*channels, strict=True):
            wheel = travel.partition("_")[2]
            if velocity in samples:
                time, measured, simulated = samples[velocity]
                steps = np.gradient(time)
                weight = np.minimum(steps, GAP / 2 * np.median(steps))
                yield PairedHistogram(wheel, velocity, measured, simulated, weight / weight.sum(), 0.0, 0.0)
            elif shaft in samples:
                yield _differenced(wheel, shaft, *samples[shaft])
            elif travel in samples:
                time, *travels = samples[travel]
                yield _differenced(
                    wheel, travel, time, *(part.shaft_travel(setup.values, x) for x in travels)
                )


def _differenced(
    wheel: str, channel: str, time: Floats, measured: Floats, simulated: Floats
) -> PairedHistogram:
    steps = np.diff(time)
    step = float(np.median(steps))
    gaps = np.concatenate([[0], np.cumsum(steps > GAP * step)])
    longest = int(np.bincount(gaps).max()) - 1
    stride = min(max(round(_SPAN / step), 1), longest)
    is_whole = gaps[stride:] == gaps[:-stride]
    spans = (time[stride:] - time[:-stride])[is_whole]
    measured_rate, simulated_rate = (
        (travel[stride:] - travel[:-stride])[is_whole] / spans for travel in (measured, simulated)
    )
    noise = math.sqrt(2) * _noise(measured) / (stride * step)
    return PairedHistogram(
        wheel, channel, measured_rate, simulated_rate, spans / spans.sum(), stride * step, noise
    )


def _noise(values: Floats) -> float:
    """Estimate a sensor's RMS noise from its resolution, and from sixth differences, which leave little motion."""
    # White noise gains √924 in them, and half of a normal distribution lies within 0.6745 of its deviation.
    white = float(np.median(abs(np.diff(values, 6)))) / 0.6745 / math.sqrt(924) if len(values) > 6 else 0.0
    return max(white, float(np.diff(np.unique(values)).min()) / math.sqrt(12))


def noise_warnings(histograms: Iterable[PairedHistogram], split: float) -> Iterator[ResultWarning]:
    for one in histograms:
        if one.noise > _NOISY * split:
            noise, limit = (units.show(speed, units.SHAFT_VELOCITY, 2) for speed in (one.noise, split))
            message = (
                f"The noise or the resolution of {one.channel} adds about {noise} RMS to its damper's velocity, "
                f"beside a split at {limit}, and so blurs the histogram. Filter the log, or use a finer sensor."
            )
            yield ResultWarning("coarse_travel", message)
        if one.span > _LONGEST:
            message = (
                f"{one.channel} is logged every {units.show(one.span, units.TIME, 3)}, so its histogram misses "
                "the damper's fast motion. Log it at 100 Hz or more."
            )
            yield ResultWarning("coarse_travel", message)
