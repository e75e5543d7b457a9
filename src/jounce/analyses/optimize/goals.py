"""A search's goals are its objectives, its limits, and the way in which its cases combine."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.errors import Address, InputError, refusal
from jounce.fields import Faults, each
from jounce.simulate.metrics import MINIMUM
from jounce.study.sections import optimize as section
from jounce.sweep.designs import Designs
from jounce.sweep.metrics import in_time, sweep_metrics

# By metric, a row for each design and a column for each case.
ByCase = Mapping[str, Floats]


@dataclass(frozen=True)
class Limit:
    least: float
    most: float

    @property
    def ends(self) -> tuple[float, ...]:
        return tuple(filter(math.isfinite, (self.least, self.most)))

    @property
    def size(self) -> float:
        return max(map(abs, self.ends)) or 1.0

    def excess(self, values: Floats) -> Floats:
        """Return how far values are past the limit, as a share of its size, so that different units add up."""
        return np.maximum(self.least - values, values - self.most) / self.size

    def tightest(self, values: Floats) -> Floats:
        """Return each design's value in the case that is nearest to breaking the limit, or farthest past it."""
        return np.take_along_axis(values, self.excess(values).argmax(axis=1)[:, None], axis=1)[:, 0]

    def text(self, kind: units.Kind) -> str:
        if math.isfinite(self.least) and math.isfinite(self.most):
            return f"from {units.readable(self.least, kind)} to {units.readable(self.most, kind)}"
        if math.isfinite(self.most):
            return f"at most {units.readable(self.most, kind)}"
        return f"at least {units.readable(self.least, kind)}"


@dataclass(frozen=True)
class Goals:
    """Each objective times its sign is a cost to minimize. `kinds` has every metric that is reported."""

    signs: Mapping[str, int]
    limits: Mapping[str, Limit]
    kinds: Mapping[str, units.Kind]
    over: str

    @property
    def judged(self) -> list[str]:
        return list(dict.fromkeys([*self.signs, *self.limits]))

    @property
    def in_time(self) -> bool:
        return in_time(self.kinds)

    def combined(self, name: str, values: Floats) -> Floats:
        if name in self.limits and name not in self.signs:
            return self.limits[name].tightest(values)
        if self.over == "mean":
            return values.mean(axis=1)  # type: ignore[no-any-return]
        sign = self.signs.get(name, -1 if name in MINIMUM else 1)
        return sign * (sign * values).max(axis=1)  # type: ignore[no-any-return]

    def costs(self, metrics: ByCase) -> Floats:
        return np.column_stack([sign * self.combined(n, metrics[n]) for n, sign in self.signs.items()])

    def excess(self, metrics: ByCase) -> Floats:
        """Return how far each design is past the limits in any case. One that lacks a value is infinitely far."""
        is_whole = np.isfinite(np.hstack([metrics[name] for name in self.judged]).sum(axis=1))
        total = np.zeros(len(is_whole))
        for name, limit in self.limits.items():
            total += limit.excess(np.where(is_whole[:, None], metrics[name], 0)).max(axis=1).clip(0)
        return np.where(is_whole, total, np.inf)


def goals_of(designs: Designs) -> Goals:
    study = designs.study
    asked = study.spec.optimize
    signs = dict.fromkeys(asked.minimize, 1) | dict.fromkeys(asked.maximize, -1)
    places = dict(reversed(list(_places(asked))))
    judged = {name: places[name] for name in (*signs, *asked.limits)}
    # On their own first, because a varied value must have an effect on one of these.
    kinds = sweep_metrics(designs, judged)
    if further := {name: places[name] for name in asked.metrics if name not in judged}:
        kinds = sweep_metrics(designs, judged | further)
    faults, limits = Faults(), {}
    for name, typed in asked.limits.items():
        with faults.under("optimize", "limits", name):
            limits[name] = _limit(typed, kinds[name])
    if faults:
        raise study.source.located(InputError(*faults))
    return Goals(signs, limits, kinds, asked.over)


def _places(asked: section.Optimize) -> Iterator[tuple[str, Address]]:
    for key in ("minimize", "maximize", "limits", "metrics"):
        for index, name in enumerate(getattr(asked, key)):
            yield name, ("optimize", key, name if key == "limits" else index)


def _limit(typed: section.Limit, kind: units.Kind) -> Limit:
    if typed.least is None and typed.most is None:
        raise refusal("it sets no limit", "Give `min`, `max` or both")
    given = [(key, end) for key, end in (("min", typed.least), ("max", typed.most)) if end is not None]
    ends = each(given, lambda _, end: units.parse(end, kind))
    limit = Limit(ends.get("min", -math.inf), ends.get("max", math.inf))
    if limit.least > limit.most:
        least, most = (units.readable(end, kind) for end in limit.ends)
        raise refusal(f"no value is at least {least} and at most {most}", "Put `min` below `max`")
    return limit
