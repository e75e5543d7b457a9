"""The design space holds the designs that a search may try. A place in the unit cube stands for each."""

from __future__ import annotations

import itertools
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from jounce import units
from jounce.arrays import Floats, Rows
from jounce.errors import Fault, InputError, refusal
from jounce.fields import Faults
from jounce.simulate.metrics import headline
from jounce.study import Study
from jounce.study.addresses import typed_at
from jounce.study.sections.explore import Steps
from jounce.sweep.axes import Axis
from jounce.sweep.changes import Settings, outermost_first
from jounce.sweep.designs import Designs, designs_of


@dataclass(frozen=True, eq=False)
class Varied:
    """The search varies this value from `low` to `high`, taking only the `choices` if it has any.

    A value is a number in SI, or else the index of what was listed. `own` is the study's value, if it has one.
    """

    axis: Axis
    low: float
    high: float
    choices: Floats | None
    own: float | None

    @property
    def name(self) -> str:
        return self.axis.name

    @property
    def kind(self) -> units.Kind:
        return self.axis.kind or units.NUMBER

    def setting(self, value: float | None) -> Any:
        """Return what a study is given for a value."""
        return None if value is None else self.axis.changes(value)[self.axis.address]

    def values(self, places: Floats) -> Floats:
        if self.choices is not None:
            return self.choices[self._indices(places)]
        low, high = self.low, self.high
        between = low * (high / low) ** places if self.axis.log else low + (high - low) * places
        return np.where(places == 1, high, between.clip(low, high))

    def place(self, value: float) -> float:
        if self.choices is not None:
            return float(np.interp(value, self.choices, np.linspace(0, 1, len(self.choices))))
        ends = (self.low, self.high, value)
        low, high, value = np.log(ends) if self.axis.log else ends
        return float((value - low) / (high - low))

    def snapped(self, places: Floats, steps: int = 0) -> Floats:
        """Return the one place that stands for each choice, or for the choice so many steps beyond it."""
        return places if self.choices is None else (self._indices(places) + steps) / (len(self.choices) - 1)

    def _indices(self, places: Floats) -> Rows:
        """Give each choice an equal share of the places."""
        assert self.choices is not None
        return np.minimum(places * len(self.choices), len(self.choices) - 1).astype(np.intp)


@dataclass(frozen=True, eq=False)
class Space:
    designs: Designs
    varied: tuple[Varied, ...]

    @property
    def study(self) -> Study:
        return self.designs.study

    @property
    def cases(self) -> list[str]:
        return list(self.study.spec.cases)

    @property
    def size(self) -> float:
        """The number of designs is infinite if any value is continuous."""
        return math.prod(math.inf if v.choices is None else len(v.choices) for v in self.varied)

    def every_place(self, numbers: Rows) -> Floats:
        """Return the places of some of a finite number of designs, by their numbers."""
        counts = [len(v.choices) for v in self.varied if v.choices is not None]
        return np.column_stack(
            [i / (n - 1) for i, n in zip(np.unravel_index(numbers, counts), counts, strict=True)]
        )

    def snapped(self, places: Floats) -> Floats:
        """Return places with which designs that are the same are also in the same place."""
        return np.column_stack([v.snapped(column) for v, column in zip(self.varied, places.T, strict=True)])

    def neighbors(self, place: Floats) -> Floats:
        """Return the places of the designs that take the next choice, either way, for one value."""
        found = []
        for (column, varied), steps in itertools.product(enumerate(self.varied), (-1, 1)):
            found.append(place.copy())
            found[-1][column] = varied.snapped(place[column], steps)
        rows = np.array(found)
        return rows[(rows != place).any(axis=1) & (rows == rows.clip(0, 1)).all(axis=1)]  # type: ignore[no-any-return]

    def values(self, places: Floats) -> Floats:
        """Convert `places` in the unit cube to values in SI, with a row for each design."""
        return np.column_stack([v.values(column) for v, column in zip(self.varied, places.T, strict=True)])

    def table(self, places: Floats) -> Designs:
        """Make a table with a row for each design and case, the case changing fastest."""
        return self.designs.listed(list(self.values(places).T))

    def studies(self, place: Floats) -> list[Study]:
        """Return the study of one design under each case."""
        table = self.table(place[None])
        return [self.study.with_values(table.settings(row)) for row in range(len(table))]

    def settings(self, place: Floats) -> Settings:
        values = self.values(place[None])[0].tolist()
        return outermost_first(
            {v.axis.address: v.setting(x) for v, x in zip(self.varied, values, strict=True)}
        )

    def can_widen(self, varied: Varied, end: int) -> bool:
        """Tell whether the study takes a value below the range (`end` 0) or above it, as no last click does."""
        nudge = 1e-6 * (varied.high - varied.low)
        try:
            self.study.with_values({varied.axis.address: varied.high + nudge if end else varied.low - nudge})
        except InputError:
            return False
        return True

    def shown(self, place: Floats) -> str:
        pairs = zip(self.varied, self.values(place[None])[0], strict=True)
        return ", ".join(f"{v.name} = {v.axis.text(value)}" for v, value in pairs)

    def own_places(self) -> Floats:
        """Return the study's own design as a row, if it is within the ranges; else no rows."""
        places = [v.place(v.own) for v in self.varied if v.own is not None and v.low <= v.own <= v.high]
        return np.array([places] if len(places) == len(self.varied) else []).reshape(-1, len(self.varied))


def space_of(study: Study) -> Space:
    _check_asked(study)
    vary = {
        name: typed if isinstance(typed, list) else Steps.parse(typed.model_dump(by_alias=True))
        for name, typed in study.spec.optimize.vary.items()
    }
    designs, faults, varied = designs_of(study, vary, "optimize"), Faults(), []
    for axis in designs.varied:
        with faults.under("optimize", "vary", axis.name):
            varied.append(_varied(study, axis))
    if faults:
        raise study.source.located(InputError(*faults))
    return Space(designs, tuple(varied))


def _varied(study: Study, axis: Axis) -> Varied:
    if axis.address[0] == "solver":
        raise refusal("a search would only find the solver's error", "Vary the machine or the road")
    values = np.unique(axis.at(np.arange(len(axis)))).astype(float)
    if len(values) == 1:
        raise refusal("the range is a single value", "Widen it, or set the value in the study")
    if axis.kind:
        own = study.look_up(axis.address)[0]
    else:
        typed = typed_at(study.data, axis.address)
        own = next((float(index) for index, item in enumerate(axis.settings) if item == typed), None)
    choices = None if axis.is_range else values
    return Varied(axis, values[0].item(), values[-1].item(), choices, own if isinstance(own, float) else None)


def _check_asked(study: Study) -> None:
    """Refuse a study that has nothing to vary, or nothing to seek."""
    asked, problems = study.spec.optimize, {}
    if not asked.vary:
        name = next((parameter.name for parameter in study.setup.model.parameters), "ADDRESS")
        problems["there is nothing to vary"] = f"Add `vary: {{{name}: {{from: -50%, to: +50%}}}}`"
    if not (asked.minimize or asked.maximize):
        problems["there is no objective"] = f"Add one, such as `minimize: [{headline(study.setup)[0]}]`"
    if problems:
        raise study.source.located(InputError(*(Fault(*pair, ("optimize",)) for pair in problems.items())))
