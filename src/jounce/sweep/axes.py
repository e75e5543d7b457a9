"""An axis is one varied address, with the values that were typed for it checked and turned into SI."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jounce import units
from jounce.errors import Address, InputError, dotted, refusal
from jounce.fields import Quantity, Trait, quoted
from jounce.models.description import Parameter
from jounce.study import Study
from jounce.study.addresses import is_a_wheels_distance, is_in_a_table, relative_change
from jounce.study.schema import StudyFile, sections
from jounce.study.sections.explore import Scatter, Spread, Steps
from jounce.study.setup import Setup
from jounce.sweep.changes import Changes, Settings, changes_of, outermost_first

CASE = "case"
STATUS = "status"
_MOST_STEPS = 10**5
_SHARE = re.compile(r"\s*(?:±|\+/?-|\+)?\s*(\d*[.,]?\d+)\s*%\s*")

# Each case's changes, and the study under them.
Cases = Sequence[tuple[Changes, Study]]


@dataclass(frozen=True, eq=False)
class Axis:
    """`settings` are what the address is set to: SI numbers if it has a `kind`, else choices as typed.

    A design's value on the axis is such a number, or the index of a choice. Where values are drawn, `settings`
    holds the ends of an `is_range`, or the mean that goes with a `std`. Designs that differ only on axes
    `in_lanes` share an experiment. `overruled` holds, by its number, the one value of each case that sets this
    address too; `factors` holds what each case with a relative value there multiplies a design's by.
    """

    name: str
    address: Address
    kind: units.Kind | None
    settings: NDArray[Any] | list[Any]
    in_lanes: bool = False
    log: bool = False
    is_range: bool = False
    keeps_order: bool = False  # A curve goes through its values as they are listed.
    std: float | None = None
    limits: tuple[float, float] = (-np.inf, np.inf)  # at which a normal distribution is cut off
    overruled: Mapping[int, Axis] = field(default_factory=dict)
    factors: Mapping[int, float] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.settings)

    def at(self, indices: Any) -> Any:
        """Gives the values that stand for some of the settings."""
        return self.values[indices] if self.kind else indices

    def changes(self, value: Any) -> Settings:
        return {self.address: float(value) if self.kind else self.settings[int(value)]}

    @cached_property
    def values(self) -> NDArray[Any]:
        """Gives the settings as a table shows them: as numbers, or as text."""
        if self.kind:
            return np.asarray(self.settings)
        return np.array(
            [item if isinstance(item, str) else json.dumps(item) for item in self.settings], object
        )

    def text(self, value: Any) -> str:
        return units.readable(value, self.kind) if self.kind else str(self.values[int(value)])

    def shown(self, index: int) -> str:
        return self.text(self.at(index))


@dataclass(frozen=True, eq=False)
class CaseAxis(Axis):
    """The cases form an axis too, whose settings are their names."""

    cases: Sequence[Changes] = ()

    def changes(self, value: Any) -> Settings:
        return self.cases[int(value)].settings


def is_fixed(address: Address) -> bool:
    is_marked = address[0] in sections(Trait.FIXED) or address in StudyFile.places(Trait.FIXED)
    return is_marked and not (is_in_a_table(address) or is_a_wheels_distance(address))


def lane_variable(setup: Setup, address: Address) -> Parameter | None:
    """Gives what an address stands for in the compiled code, if changing it leaves the experiment alone."""
    variable = setup.variable_at(address)
    is_a_clock = address[0] == "controllers" and address[-1] in ("sample", "delay")
    return variable if variable and variable.name not in setup.road_parameters and not is_a_clock else None


def axis_of(study: Study, name: str, vary: Mapping[str, Spread], cases: Cases) -> Axis:
    """Gives the axis of one varied address. A range without `points` is left as its two ends."""
    address = study.address(name)
    if is_fixed(address):
        raise refusal(f"`{dotted(address)}` cannot be swept", "Vary a parameter, the road or the solver")
    if name in (CASE, STATUS):
        raise refusal(f"the table has a column `{name}` of its own", f"Write `parameters.{name}`")
    factors = _factors(study, address, cases)
    if cases and not factors and all(address in changes.settings for changes, _ in cases):
        raise refusal("it has no effect, because every case sets it too", "Keep one of them")
    axis = _shared_axis(study, name, vary, cases)
    overruled = {
        number: _axis(under, name, {**vary, name: [changes.settings[address]]})
        for number, (changes, under) in enumerate(cases)
        if address in changes.settings and number not in factors
    }
    if (factors and not axis.kind) or any(bool(own.kind) != bool(axis.kind) for own in overruled.values()):
        raise refusal("a case sets it to another kind of value", "Keep one of them")
    times_a_road = any(address[-1] in under.setup.road_parameters for _, under in cases)
    if any(
        other.startswith("road") and other != "road.speed" for other in vary
    ):  # Another road may follow it.
        times_a_road |= any(
            address[-1] in w.distance_parameters | w.track_parameters for w in study.setup.model.wheels
        )
    return replace(axis, in_lanes=axis.in_lanes and not times_a_road, overruled=overruled, factors=factors)


def section_holding(changes: Changes, address: Address) -> Address | None:
    """Gives the section that the changes set as a whole, if the address lies inside one."""
    return next((at for at in changes.settings if address[: len(at)] == at != address), None)


def _factors(study: Study, address: Address, cases: Cases) -> dict[int, float]:
    factors = {}
    for number, (changes, _) in enumerate(cases):
        for at, (_, case, key, *inner) in changes.places.items():
            typed = study.spec.cases[str(case)][str(key)]
            factor = relative_change(typed[inner[0]] if inner else typed)
            if factor is None or at[: len(address)] != address:
                continue
            if at != address:
                problem = f"the case '{case}' has a relative value inside it, at `{dotted(at)}`"
                raise refusal(problem, "Give the case the value itself")
            factors[number] = factor
    return factors


def _shared_axis(study: Study, name: str, vary: Mapping[str, Spread], cases: Cases) -> Axis:
    """A case may replace the section that holds the address. The values must mean the same in what it puts there."""
    address, found = study.address(name), list[Axis]()
    if not any(section_holding(changes, address) for changes, _ in cases):
        return _axis(study, name, vary)
    for changes, under in cases:
        case = f"in the case '{changes.place[-1]}'"
        try:
            found.append(_axis(under if section_holding(changes, address) else study, name, vary))
        except InputError as error:
            raise InputError(*(replace(f, problem=f"{case}, {f.problem}") for f in error.faults)) from None
        if not np.array_equal(found[0].values, found[-1].values):
            problem = "it is relative, and the cases have different values to be relative to"
            raise refusal(problem, "Give the values themselves, or the `mean`")
    return found[0]


def _axis(study: Study, name: str, vary: Mapping[str, Spread]) -> Axis:
    address, spread = study.address(name), vary[name]
    typed = [study.absolute(address, value) for value in _stated(spread)]
    setup = _having(study, address, vary)
    if (variable := setup.variable_at(address)) and not any(isinstance(v, dict | list) for v in typed):
        kind: units.Kind | None = variable.kind
        numbers = [Quantity(variable.kind, variable.allowed).parse(value) for value in typed]
    else:
        numbers, kinds = zip(*(_parsed(study, name, value, vary) for value in typed), strict=True)
        kind = kinds[0] if all(kinds) else None
    if kind is None:
        if isinstance(spread, Steps) and all(type(end) is int for end in numbers):
            return Axis(name, address, None, _counted(numbers, spread))
        if not isinstance(spread, list):
            raise refusal(f"{quoted(typed[0])} is not a quantity, so it has no range", "List the values")
        return Axis(name, address, None, typed)
    if kind.si == "Hz" and units.unit_of(typed[0]) == "rad/s":
        kind = replace(kind, display="rad/s")
    axis = Axis(name, address, kind, np.array(numbers), lane_variable(setup, address) is not None)
    if isinstance(spread, Scatter):
        low, high = (
            default if end is None else units.parse(study.absolute(address, end), kind)
            for end, default in ((spread.min, -np.inf), (spread.max, np.inf))
        )
        if not (low <= numbers[0] <= high and low < high):
            raise refusal("the mean is not between `min` and `max`", "Widen them, or give another `mean`")
        return replace(axis, std=_deviation(spread.std, numbers[0], kind), limits=(low, high))
    if isinstance(spread, Steps) and spread.step is not None:
        share = _SHARE.fullmatch(spread.step) if isinstance(spread.step, str) else None
        if share and None not in map(relative_change, _stated(spread)):
            step = abs(study.absolute(address, f"+{share[1]}%") - study.absolute(address, "+0%"))
            spread = spread.model_copy(update={"step": step})
        return replace(axis, settings=_stepped(numbers, spread, kind))
    if isinstance(spread, Steps):
        return replace(axis, settings=_spaced(numbers, spread), log=spread.log, is_range=True)
    return axis


def _having(study: Study, address: Address, vary: Mapping[str, Spread]) -> Setup:
    """A part that the study lacks has its numbers only once they are set, and they may come as a set."""
    if address[0] in (*sections(Trait.EQUIPMENT), "controllers") and not study.setup.variable_at(address):
        for end in (0, -1):  # Either may break a rule.
            with suppress(InputError):
                ends = {name: _stated(spread)[end] for name, spread in vary.items()}
                return study.with_values(outermost_first(changes_of(study, ends).settings)).setup
    return study.setup


def _stated(spread: Spread) -> list[Any]:
    if isinstance(spread, Scatter):
        return ["+0%" if spread.mean is None else spread.mean]
    return [spread.first, spread.last] if isinstance(spread, Steps) else spread


def _parsed(study: Study, name: str, value: Any, vary: Mapping[str, Spread]) -> tuple[Any, units.Kind | None]:
    """A value may make sense only beside another that is varied, as a kind of signal does beside its height."""
    try:
        return study.parse_at(study.address(name), value)
    except InputError as alone:
        others = {other: _stated(spread)[0] for other, spread in vary.items()}
        try:
            return study.with_values(
                outermost_first(changes_of(study, others | {name: value}).settings)
            ).parse_at(study.address(name), value)
        except InputError:
            raise alone from None


def _deviation(typed: Any, mean: float, kind: units.Kind) -> float:
    share = _SHARE.fullmatch(typed) if isinstance(typed, str) else None
    if share and not mean:
        raise refusal(f"a `std` of {typed} of a mean of zero is zero", "Give it with its unit")
    std = abs(mean) * float(share[1].replace(",", ".")) / 100 if share else units.parse(typed, kind)
    if std <= 0:
        raise refusal(f"the `std` {quoted(typed)} is not above zero", "Give a positive one, such as 5%")
    return std


def _spaced(ends: Sequence[float], steps: Steps) -> NDArray[np.float64]:
    if steps.log and min(ends) <= 0:
        raise refusal("a logarithmic range must be above zero", "Raise its lower end, or leave out `log`")
    return (np.geomspace if steps.log else np.linspace)(ends[0], ends[1], steps.points or 2)


def _stepped(ends: Sequence[float], steps: Steps, kind: units.Kind) -> NDArray[np.float64]:
    if steps.log or steps.points:
        raise refusal(f"it has both `step` and `{'log' if steps.log else 'points'}`", "Keep one of them")
    step, span = units.parse(steps.step, kind), ends[1] - ends[0]
    # Units and decimal fractions leave roundoff, which must neither lose the last value nor show in any.
    count = math.floor(abs(span) / step + 1e-9) if step > 0 else 0
    if not 1 <= count <= _MOST_STEPS:
        problem = f"a `step` of {units.readable(step, kind)} does not suit a range of {units.readable(abs(span), kind)}"
        raise refusal(problem, f"Give one that fits into the range 1 to {_MOST_STEPS:,} times")
    values = ends[0] + math.copysign(step, span) * np.arange(count + 1)
    return values.round(12 - math.ceil(math.log10(np.abs(values).max()))) + 0.0


def _counted(ends: Sequence[float], steps: Steps) -> list[int]:
    """Gives a range of whole numbers, such as seeds."""
    step = abs(ends[1] - ends[0]) / max(1, steps.points - 1) if steps.points else steps.step or 1
    values = _stepped(ends, steps.model_copy(update={"step": step, "points": None}), units.NUMBER)
    if (values % 1).any():
        raise refusal("it takes only whole numbers", "Give a whole `step`, such as 1")
    return [int(value) for value in values]
