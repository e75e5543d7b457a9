"""A tolerance study finds how each metric is distributed, and which of the varied values cause its variance."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from jounce.analyses.explore.percentiles import quantiles_of
from jounce.arrays import Floats
from jounce.sweep.designs import Designs
from jounce.sweep.journal import Journal
from jounce.sweep.plans import FEWEST_FOR_INDICES, Samples

# The share of Saltelli's sets of designs that must have a value throughout.
_COMPLETE = 0.95
_BLOCKS = 8
_ROUNDOFF = 1e-11


@dataclass(frozen=True, eq=False)
class Indices:
    """This holds a Sobol index for each varied value. `error` is the largest of their standard errors."""

    first_order: Floats
    total_order: Floats
    error: float


@dataclass(frozen=True, eq=False)
class Spread:
    """This holds one metric's statistics in one case, over `count` samples. `indices` may say why there are none."""

    metric: str
    case: int
    count: int
    mean: float
    std: float
    percentiles: Floats
    indices: Indices | str


def spreads(designs: Designs, samples: Samples, metrics: list[str], journal: Journal) -> tuple[Spread, ...]:
    cases = len(designs.conditions)
    series = [(metric, case) for metric in range(len(metrics)) for case in range(cases)]

    def pages() -> Iterator[list[Floats]]:
        for rows, page in journal.pages(0, len(designs)):
            yield [page.metrics[metric, (case - rows[0]) % cases :: cases] for metric, case in series]

    base = journal.read(0, samples.base * cases).metrics
    probes = journal.read(len(designs), journal.total).metrics

    def indices(metric: int, case: int) -> Indices | str:
        if samples.base:
            values = np.concatenate([base[metric, case::cases], probes[metric, case::cases]])
            return sobol_indices(values.reshape(-1, samples.base))
        if samples.correlation is not None:
            return "correlated values have no separate shares of the variance"
        is_alone = len(samples.axes) == 1
        return "only one value is varied" if is_alone else f"they take {FEWEST_FOR_INDICES} samples or more"

    return tuple(
        Spread(metrics[metric], case, own.count, *own.moments(), own.percentiles(), indices(metric, case))
        for (metric, case), own in zip(series, quantiles_of(pages, len(series)), strict=True)
    )


def sobol_indices(values: Floats) -> Indices | str:
    """Estimate Sobol indices from a metric at the samples A and B, and at each mix of the two, a row each."""
    complete = np.flatnonzero(np.isfinite(values).all(axis=0))
    if len(complete) < _COMPLETE * values.shape[1]:
        return "too many designs failed, or gave it no value"
    # SciPy takes a power of two, so the first few stand in for those that failed.
    values = values[:, np.resize(complete, values.shape[1])]
    if values.std() <= _ROUNDOFF * np.abs(values).max():
        return "it does not vary"
    # Each block of the sequence is a Sobol sample too. They scatter more than the whole errs, so this is cautious.
    blocks = [_estimated(block) for block in np.split(values, _BLOCKS, axis=1)]
    error = float(np.std(blocks, axis=0, ddof=1).max()) / math.sqrt(_BLOCKS)
    first_order, total_order = _estimated(values)
    return Indices(first_order, total_order, error)


def _estimated(values: Floats) -> Floats:
    from scipy import stats

    # SciPy loses an axis if there is only one output.
    twice = np.repeat(values[:, None], 2, axis=1)
    found = stats.sobol_indices(func={"f_A": twice[0], "f_B": twice[1], "f_AB": twice[2:]}, n=values.shape[1])
    return np.array([found.first_order[0], found.total_order[0]])
