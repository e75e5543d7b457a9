"""This module says how much a run's figures on a generated road would vary with the road's seed."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable, Mapping

import numpy as np

from jounce.arrays import Floats
from jounce.measures.meter import PartialFractions, Statistic
from jounce.measures.scatter import Scatter, scatter
from jounce.signals import rough
from jounce.simulate.metrics import formulas
from jounce.study.random_road import RandomRoad, random_road
from jounce.study.setup import Setup

_ESTIMATED = ("rms", "variation", "dose")
_LONGEST_SAMPLE = 0.02  # s; with longer ones a wheel's hop would be aliased
_FINE_ENOUGH = 0.004  # s
_FEWEST_SAMPLES = 64
# A wheel feels the other track only through the body, which leaves it about this share of that variance.
_AT_A_WHEEL = 0.04


def seed_scatter(
    setup: Setup, channels: Mapping[str, Floats], metrics: Mapping[str, float | None], names: Iterable[str]
) -> dict[str, float]:
    """Return the standard deviation from seed to seed of those metrics that are an RMS, a variation or a dose.

    It is estimated from the run's own samples, and only where the generated road is all that drives it.
    """
    road, sample = random_road(setup), setup.grid.sample
    if not road or road.other or sample > _LONGEST_SAMPLE:
        return {}
    begins = max(setup.window[0], min(track.delay for track in road.tracks))
    first, last = np.searchsorted(channels["time"], [begins, setup.window[1]]).tolist()
    stride = max(1, int(_FINE_ENOUGH / sample))
    if (count := (last - first) // stride) < _FEWEST_SAMPLES:
        return {}
    count -= count % 2 ** (count.bit_length() - 6)  # Small factors keep the FFT quick.
    trace, ends = setup.context.trace, (begins, setup.window[1])
    distance = float(np.diff([trace.distance(t) if trace else road.speed * t for t in ends])[0])
    covered = min(1.0, distance / max(road.periods))

    @functools.cache
    def of_channel(name: str, weighting: PartialFractions, is_body: bool) -> tuple[Scatter, float]:
        values = channels[name][last - count * stride : last : stride]
        uneven = functools.partial(_uneven, road, 1.0 if is_body else _AT_A_WHEEL)
        moving = 1.0 if weighting else float(values.var() / (np.mean(values**2) + 1e-300))
        return scatter(values, stride * sample, weighting, covered, uneven), moving

    def share(statistic: Statistic) -> float:
        """Return the relative scatter. A steady part of an RMS does not vary."""
        found, moving = of_channel(statistic.channel, statistic.weighting, statistic.name != "variation")
        return {"dose": found.dose, "variation": found.variance / 2, "rms": moving * found.variance / 2}[
            statistic.name
        ]

    known = formulas(setup.model)
    # A total goes mostly by its first axis, and the worst wheel by any wheel.
    firsts = {name: known[name].statistics[0] for name in names if name in known and known[name].statistics}
    found = {
        name: abs(value) * share(first)
        for name, first in firsts.items()
        if first.name in _ESTIMATED and (value := metrics.get(name)) is not None
    }
    return {name: deviation for name, deviation in found.items() if math.isfinite(deviation)}


def _uneven(road: RandomRoad, share: float, hertz: Floats) -> Floats | float:
    """Return a share of the relative variance of a wave's power in the mean of two tracks."""
    firsts = {track.input: (track.surface, track.lateral) for track in reversed(road.tracks)}.values()
    (surface, right), (other, left) = min(firsts), max(firsts)
    coherence = rough.coherence(left - right, hertz / road.speed) if surface == other else 0.0
    return share * (1 - coherence) / (2 * (1 + coherence))
