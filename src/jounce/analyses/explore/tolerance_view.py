"""This module shows a tolerance study's percentiles and Sobol indices, in words and tables."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from jounce.analyses.explore.percentiles import PERCENTS
from jounce.analyses.explore.sweep import Sweep
from jounce.analyses.explore.tolerance import Indices, Spread
from jounce.display import (
    Block,
    Grid,
    Heading,
    Named,
    Text,
)
from jounce.report import common
from jounce.report.names import metric_name, value_name
from jounce.sweep.plans import Samples
from jounce.units.kinds import suited

_MEANING = (
    "A Sobol index is a share of a metric's variance. The first-order index is what a value causes alone, and the "
    "total index adds what it causes together with others. The values are drawn independently."
)


def summary(sweep: Sweep, spread: Spread) -> dict[str, Any]:
    designs, sobol = sweep.designs, None
    if isinstance(indices := spread.indices, Indices):
        names = [axis.name for axis in designs.varied]
        sobol = {
            "first_order": dict(zip(names, indices.first_order.tolist(), strict=True)),
            "total_order": dict(zip(names, indices.total_order.tolist(), strict=True)),
            "error": indices.error,
        }
    return {
        "metric": spread.metric,
        "case": designs.case_names[spread.case] if designs.case_names else None,
        "count": spread.count,
        "mean": spread.mean,
        "std": spread.std,
        "percentiles": dict(zip(map(str, PERCENTS), spread.percentiles.tolist(), strict=True)),
        "sobol": sobol,
    }


def blocks(sweep: Sweep, *, explained: bool = False) -> Iterator[Block]:
    yield _percentiles(sweep)
    if most := len(sweep.designs.plan) - min(spread.count for spread in sweep.spreads):
        yield Text(
            f"These leave out the samples that failed or gave no value: up to {most:,} a line.", "note"
        )
    yield from _indices(sweep, explained)
    yield from _without_indices(sweep)


def _named(sweep: Sweep, spread: Spread) -> str:
    name, cases = metric_name(sweep.study.setup.model, spread.metric), sweep.designs.case_names
    return Named(f"{name}, {cases[spread.case]}", name.key) if cases else name


def _percentiles(sweep: Sweep) -> Grid:
    header = ("metric", "mean", "std", *(f"{percent} %" for percent in PERCENTS), "unit")
    rows = []
    for spread in sweep.spreads:
        error = sweep.check.metrics.get(spread.metric)
        kind = suited(sweep.kinds[spread.metric], *(common.significant(v, error) for v in spread.percentiles))
        numbers = (common.number(v, kind, error)[0] for v in (spread.mean, spread.std, *spread.percentiles))
        rows.append((_named(sweep, spread), *numbers, kind.display))
    return Grid.of(header, rows, range(1, len(header) - 1))


def _indices(sweep: Sweep, explained: bool) -> list[Block]:
    rows, errors, samples = [], [], sweep.designs.plan
    for spread in sweep.spreads:
        if isinstance(indices := spread.indices, Indices):
            errors.append(indices.error)
            for place, index in enumerate(np.argsort(-indices.total_order, kind="stable").tolist()):
                shares = (_share(order[index]) for order in (indices.first_order, indices.total_order))
                driver = value_name(sweep.study.setup.model, sweep.designs.axes[index].name)
                rows.append(("" if place else _named(sweep, spread), driver, *shares))
    if not rows:
        return []
    assert isinstance(samples, Samples)
    source = f"From {samples.base:,} samples and {samples.probes:,} more designs"
    source += f"; standard error up to {max(errors):.1g}."
    return [
        Heading("Sobol indices: each value's share of the variance", minor=True),
        Grid(("metric", "driven by", "first order", "total"), tuple(rows), (2, 3)),
        Text(f"{_MEANING} {source}" if explained else source, "note"),
    ]


def _share(index: float) -> str:
    return f"{round(index, 3) + 0.0:.3f}".replace("-", "−")


def _without_indices(sweep: Sweep) -> Iterator[Text]:
    causes = defaultdict[str, list[str]](list)
    for spread in sweep.spreads:
        if isinstance(spread.indices, str):
            causes[spread.indices].append(_named(sweep, spread))
    for cause, names in causes.items():
        which = "" if len(names) == len(sweep.spreads) else f" for {'; '.join(names)}"
        yield Text(f"No Sobol indices{which}: {cause}.")
