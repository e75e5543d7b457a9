"""This module sums up the rows of a sweep that differ only in the road's seed."""

from __future__ import annotations

import json
import math
from dataclasses import dataclass

import numpy as np

from jounce.analyses.explore.sweep import Sweep
from jounce.errors import dotted
from jounce.study.sections.cases import is_seed
from jounce.sweep.axes import CASE, CaseAxis
from jounce.sweep.plans import FullFactorial
from jounce.sweep.scores import OK

_MOST_ROWS = 2**18  # A larger table is not loaded for this.


@dataclass(frozen=True)
class OverSeeds:
    """It holds each metric's `mean` and standard deviation over the `count` rows of one design that finished.

    `design` has the values that those rows share, by name, and `row` is the first of them.
    """

    row: int
    design: dict[str, float | str]
    count: int
    mean: dict[str, float | None]
    std: dict[str, float | None]


def over_seeds(sweep: Sweep) -> list[OverSeeds]:
    """Return an entry for each design of a grid that meets several seeds, by an axis or by its cases."""
    designs = sweep.designs
    if not isinstance(designs.plan, FullFactorial) or len(designs) > _MOST_ROWS:
        return []
    seeds = [not isinstance(axis, CaseAxis) and is_seed(dotted(axis.address)) for axis in designs.axes]
    alike = _alike_cases(sweep)
    if not any(seeds) and len(set(alike)) == len(alike):
        return []
    places = [*np.indices(designs.shape).reshape(len(seeds), -1) * ~np.array(seeds)[:, None]]
    if alike:
        places[-1] = np.array(alike)[places[-1]]
    firsts = np.ravel_multi_index(places, designs.shape)
    order, columns, is_ok = np.argsort(firsts, kind="stable"), designs.columns(), sweep.status == OK
    found = []
    for rows in np.split(order, np.flatnonzero(np.diff(firsts[order])) + 1):
        if len(rows) < 2:
            continue
        shared = zip(designs.axes, columns, seeds, strict=True)
        design = {axis.name: column[rows[:1]].item() for axis, column, is_a_seed in shared if not is_a_seed}
        if alike and alike.count(case := rows[0] % len(alike)) > 1:
            design[CASE] += f" to {designs.case_names[len(alike) - 1 - alike[::-1].index(case)]}"
        kept = rows[is_ok[rows]]
        own = {
            name: column[kept] if len(kept) > 1 else np.full(2, np.nan)
            for name, column in sweep.metrics.items()
        }
        mean = {name: _number(values.mean()) for name, values in own.items()}
        std = {name: _number(values.std(ddof=1)) for name, values in own.items()}
        found.append(OverSeeds(int(rows[0]), design, len(kept), mean, std))
    return found


def _alike_cases(sweep: Sweep) -> list[int]:
    """Return, for each case, the first that is the same but for its seeds."""
    firsts, alike = dict[str, int](), []
    for number, changes in enumerate(sweep.study.spec.cases.values()):
        others = {address: None if is_seed(address) else value for address, value in changes.items()}
        key = json.dumps(others, sort_keys=True, default=str) if any(map(is_seed, changes)) else str(number)
        alike.append(firsts.setdefault(key, number))
    return alike


def _number(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None
