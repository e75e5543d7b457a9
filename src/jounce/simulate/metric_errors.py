"""This module estimates each metric's error from finer reruns, and the size against which it is judged."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from jounce import units
from jounce.arrays import Floats
from jounce.mechanics.layout import LEDGER_CHANNELS
from jounce.models.description import Description
from jounce.simulate.measurement import Readings
from jounce.simulate.metrics import STATISTICS, channel_kinds

# Halving the steps at least halves an error, so the error is at most twice the change that this makes.
SAFETY = 2.0
# Roundoff adds up to less than this share of the largest quantity that a channel may be a difference of.
_ROUNDOFF = 1e-12
# Two runs can agree by chance. So up to this share of its value, no metric is called better than the states.
# Past it, a run is checked by a second rerun.
DOUBT = 9e-5
# A statistic is taken to have at least this share of the relative error of its channel's extremes.
_OF_THE_EXTREMES = 0.05
# The largest RMS over one second is sought a thousand times a second, in every run alike.
_BETWEEN_MARKS = 5e-5
# A figure below this share of its channel's peak, or a fraction below it, is judged against that much.
SMALL = 1e-4
_NEGLIGIBLE = 1e-6
_PEAK = STATISTICS.index("peak")


@dataclass(frozen=True, eq=False)
class MetricErrors:
    """`absolute` has the error of every metric with a value, and `sizes` what it is judged against.

    That is the metric's own value, unless this is as good as nothing. `worst` names the statistic of a channel
    whose error is the largest share of that channel's peak, and gives the share.
    """

    absolute: Mapping[str, float]
    sizes: Mapping[str, float]
    worst: tuple[str, float]
    irreducible: Mapping[str, float]  # the part of an error that no shorter step removes

    def relative(self, names: Iterable[str]) -> dict[str, float]:
        """Gives the solver's error in each of these that has one, as a share of its size, the worst first."""
        known = (name for name in names if name in self.absolute)
        shares = {n: (self.absolute[n] - self.irreducible.get(n, 0.0)) / self.sizes[n] for n in known}
        return dict(sorted(shares.items(), key=lambda item: -item[1]))


def metric_errors(own: Readings, reruns: Sequence[Readings], of_states: float) -> MetricErrors:
    """Estimates the errors from ever finer `reruns`. `of_states` is the states' relative error."""
    model, runs = own.model, [own, *reruns]
    peaks = own.channels[:, _PEAK]
    largest = np.where(_kindred(model) & np.isfinite(peaks), peaks, 0).max(axis=1)
    with np.errstate(all="ignore"):
        changes = _change([run.channels for run in runs])
        # Samples may be too few to show the states' error, but their statistics are not.
        states = slice(len(model.states))
        scales = np.maximum(peaks[states], _NEGLIGIBLE * peaks[states].max() + 1e-300)
        of_states = max(of_states, float((changes[states].max(axis=1) / scales).max()))
        chance = np.minimum(of_states * peaks[:, None], DOUBT * abs(own.channels))
        of_extremes = changes[:, :_PEAK].max(axis=1) / peaks
        chance = np.fmax(chance, _OF_THE_EXTREMES * of_extremes[:, None] * abs(own.channels))
        # A kink may lie just beside a node that all the runs share.
        errors = np.maximum(np.maximum(changes, chance), runs[-1].unseen / 2) + _ROUNDOFF * largest[:, None]
        floors = np.maximum(SMALL * peaks, _NEGLIGIBLE * largest + 1e-300)
        computed, formula_sizes = _of_formulas(
            runs, dict(zip(model.all_channels, largest, strict=True)), of_states
        )
        # The ledger's channels come last, and have a check of their own.
        shares = np.fmax(errors / np.maximum(peaks, floors)[:, None], 0)[: -len(LEDGER_CHANNELS)]
    # Its total may be nothing but error, which no step makes small beside itself.
    names, floors[-1] = list(channel_kinds(model)), largest[-1] + 1e-300
    absolute = {name: _of_meter([run.metered.get(name) for run in runs], of_states) for name in own.metered}
    running = (f.name for f in model.formulas if any(s.name == "running_rms" for s in f.statistics))
    irreducible = {name: _BETWEEN_MARKS * abs(own.metrics[name] or 0) for name in running}
    absolute |= {name: error + irreducible.get(name, 0.0) for name, error in computed.items()}
    absolute.update(zip(names, errors.ravel().tolist(), strict=True))
    sizes = {name: max(abs(value or 0), SMALL) for name, value in own.metered.items()} | formula_sizes
    sizes.update(zip(names, np.maximum(abs(own.channels), floors[:, None]).ravel().tolist(), strict=True))
    values = own.metrics
    return MetricErrors(
        # A metric that a finer run lacks is not known at all.
        {
            name: error if math.isfinite(error) else abs(value)
            for name, error in absolute.items()
            if (value := values[name]) is not None and math.isfinite(value)
        },
        sizes,
        (names[shares.argmax()], float(shares.max())),
        irreducible,
    )


def roundoff(own: Readings) -> Mapping[str, float]:
    """Gives the part of each metric's error that is known without a rerun."""
    return metric_errors(own, [replace(own, unseen=0 * own.unseen)], 0.0).absolute


@functools.lru_cache(maxsize=64)
def _kindred(model: Description) -> NDArray[np.bool_]:
    """Marks, for each channel, those whose roundoff it may hold: the states, and those of its own dimension."""
    dimensions = np.array([channel.kind.dimension for channel in model.all_channels.values()], float)
    is_alike = (dimensions[:, None] == dimensions).all(axis=2)
    return np.asarray(is_alike | (np.arange(len(dimensions)) < len(model.states)))


def _change(values: Sequence[Floats]) -> Floats:
    """The distances from the finest run add up, so a chance agreement of two runs hides nothing."""
    return np.asarray(SAFETY * sum(abs(value - values[-1]) for value in values[:-1]))


def _of_meter(values: Sequence[float | None], of_states: float) -> float:
    change, value = float(_change(list(np.array(values, float)))), values[0] or 0
    is_count = isinstance(value, int)
    return change if is_count else max(change, min(of_states, DOUBT) * abs(value)) + _ROUNDOFF * abs(value)


def _of_formulas(
    runs: Sequence[Readings], largest: Mapping[str, float], of_states: float
) -> tuple[dict[str, float], dict[str, float]]:
    """The errors of a formula's statistics are carried through its function one at a time, and added."""
    formula_set, found = runs[0].formula_set, runs[0].statistics
    if not formula_set.needs:
        return dict.fromkeys(formula_set.read(found), 0.0), dict.fromkeys(formula_set.read(found), 1.0)
    scales = np.array(
        [largest[s.channel] if s.weighting else s.name == "variation" for s in formula_set.needs]
    )
    chance = min(of_states, DOUBT) * abs(found)
    errors = np.maximum(_change([run.statistics for run in runs]), chance) + _ROUNDOFF * scales
    moved = formula_set.read(np.column_stack([found, found[:, None] + np.diag(errors)]))
    is_nothing = dict(zip(formula_set.needs, abs(found) < _NEGLIGIBLE * scales, strict=True))
    absolute, sizes = {}, {}
    for formula in runs[0].model.formulas:
        value, *others = moved[formula.name].tolist() if formula.statistics else [0.0]
        absolute[formula.name] = sum(abs(other - value) for other in others)
        # What is made of roundoff alone, even as a ratio, is past judging.
        is_void = all(is_nothing[statistic] for statistic in formula.statistics)
        sizes[formula.name] = (
            math.inf if is_void else max(abs(value), SMALL * (formula.kind == units.FRACTION), 1e-300)
        )
    return absolute, sizes
