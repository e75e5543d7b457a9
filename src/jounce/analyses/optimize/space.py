"""The design space holds the designs that a search may try. A place in the unit cube stands for each."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.errors import Address, Fault, InputError, refusal
from jounce.fields import Faults
from jounce.simulate.metrics import headline
from jounce.study import Study
from jounce.sweep.changes import Settings, outermost_first
from jounce.sweep.designs import Designs, designs_of


@dataclass(frozen=True)
class Varied:
    """The search varies this value from `low` to `high`. `own` is the study's value, if it has one."""

    name: str
    address: Address
    kind: units.Kind
    low: float
    high: float
    log: bool
    own: float | None

    def values(self, places: Floats) -> Floats:
        low, high = self.low, self.high
        between = low * (high / low) ** places if self.log else low + (high - low) * places
        return np.where(places == 1, high, between.clip(low, high))

    def place(self, value: float) -> float:
        low, high, value = np.log([self.low, self.high, value]) if self.log else (self.low, self.high, value)
        return float((value - low) / (high - low))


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
        return outermost_first({v.address: value for v, value in zip(self.varied, values, strict=True)})

    def shown(self, place: Floats) -> str:
        pairs = zip(self.varied, self.values(place[None])[0], strict=True)
        return ", ".join(f"{v.name} = {units.readable(value, v.kind)}" for v, value in pairs)

    def own_places(self) -> Floats:
        """Return the study's own design as a row, if it is within the ranges; else no rows."""
        places = [v.place(v.own) for v in self.varied if v.own is not None and v.low <= v.own <= v.high]
        return np.array([places] if len(places) == len(self.varied) else []).reshape(-1, len(self.varied))


def space_of(study: Study) -> Space:
    _check_asked(study)
    vary = study.spec.optimize.vary
    designs = designs_of(study, {name: [ends.first, ends.last] for name, ends in vary.items()}, "optimize")
    faults, varied = Faults(), []
    for axis in designs.varied:
        with faults.under("optimize", "vary", axis.name):
            if axis.address[0] == "solver":
                raise refusal("a search would only find the solver's error", "Vary the machine or the road")
            if axis.kind is None:
                raise refusal("it is not a quantity, so it has no range", "Try its values with `explore`")
            low, high = sorted(map(float, axis.values))
            if low == high:
                raise refusal("the range is a single value", "Widen it, or set the value in the study")
            if vary[axis.name].log and low <= 0:
                raise refusal("a logarithmic range must be above zero", "Raise it, or leave out `log`")
            own = study.look_up(axis.address)[0]
            own = own if isinstance(own, float) else None
            varied.append(Varied(axis.name, axis.address, axis.kind, low, high, vary[axis.name].log, own))
    if faults:
        raise study.source.located(InputError(*faults))
    return Space(designs, tuple(varied))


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
