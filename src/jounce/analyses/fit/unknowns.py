"""This module lists the numbers that a fit seeks: those under `fit.vary`, and the offsets and delays marked `fit`."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from jounce import units
from jounce.errors import Address, InputError, dotted, refusal
from jounce.fields import ANY, Faults, Quantity, Range
from jounce.study import Study
from jounce.study.records import Record
from jounce.study.sections.fit import FitBounds
from jounce.study.sections.optimize import MAX_VARIED
from jounce.sweep.axes import is_fixed, lane_variable

MAX_SAMPLES = 10**7
# A value that keeps its sign moves by factors down to this share of its start, and from there evenly to zero.
_LINEAR_BELOW = 0.1
# A value that must be above zero stays above this share of its start.
_LEAST = 1e-9


class Role(Enum):
    """A role says how an unknown reaches the simulation."""

    LANE = auto()  # It is a parameter or an initial state, in which the designs of one batch may differ.
    EXPERIMENT = auto()  # It changes an input or a table, so the study is built anew for it.
    INPUT_OFFSET = auto()
    INPUT_DELAY = auto()
    OFFSET = auto()  # of a channel
    DELAY = auto()  # of a channel
    RESTART = auto()  # It is a state at the start of a later segment.


@dataclass(eq=False)
class Unknown:
    """An unknown is one number that the fit seeks.

    Attributes:
        address: Where it stands in a record's study, or an offset's or a delay's place in the whole study.
        target: The name of its variable in the equations, or of its input or channel.
        record: The one record that it belongs to, if it does. Otherwise it acts on all but those `excepted`.
        scale: Below this size it moves by sums, and above it by factors. Unless it `is_scaled` by its start, the
            search sets this from its effect.
        segment: The one segment of a record that starts from it, if it is a state.
    """

    name: str
    address: Address
    kind: units.Kind
    role: Role
    target: str
    start: float
    low: float = -math.inf
    high: float = math.inf
    record: str | None = None
    excepted: frozenset[str] = frozenset()
    scale: float = 1.0
    is_scaled: bool = False
    segment: int | None = None

    def acts_on(self, record: str, segment: int = 0) -> bool:
        return (
            self.record in (None, record) and record not in self.excepted and self.segment in (None, segment)
        )

    def within(self, value: float) -> float:
        return min(max(value, self.low), self.high)

    def beside(self, value: float, share: float) -> float:
        """Return a value that differs by this share of its size, on a side where it is allowed."""
        step = share * math.hypot(self.scale, value)
        return value + step if value + step <= self.high else value - step


def unknowns_of(study: Study, records: Sequence[Record]) -> list[Unknown]:
    """Return the unknowns: the shared ones, then those of the fitted records, and last the validating records' own."""
    faults, found, seen = Faults(), list[Unknown](), dict[Address, str]()
    with faults.under():
        _check_records(study, records)
    for name, bounds in study.spec.fit.vary.items() if not faults else ():
        with faults.under("fit", "vary", name):
            try:
                if (other := seen.setdefault(study.address(name), name)) != name:
                    raise refusal(f"it is the same address as `{other}`", "Keep one of them")
                found += _varied(study, records, name, bounds)
            except InputError as error:
                raise InputError(*(replace(fault, address=(), line=None) for fault in error.faults)) from None
    found += (unknown for record in records for unknown in _marked(record))
    fitted = {None, *(record.name for record in records if record.is_fitted)}
    with faults.under("fit"):
        if not faults:
            _check_count(study, [unknown for unknown in found if unknown.record in fitted])
    if faults:
        raise study.source.located(InputError(*faults))
    return sorted(found, key=lambda unknown: (unknown.record not in fitted, unknown.record is not None))


def _check_records(study: Study, records: Sequence[Record]) -> None:
    if not records:
        channel = next(iter(study.setup.model.all_channels))
        remedy = f"Add one, as in `measured: {{rig: {{path: rig.csv, channels: {{{channel}: COLUMN}}}}}}`"
        raise refusal("there is no record to fit to", remedy, "measured")
    if not any(record.is_fitted for record in records):
        remedy = "Remove `use: validate` from one; or score a record as it is, with `jounce run`"
        raise refusal("every record only validates", remedy, "measured")
    if (count := sum(len(channel.time) for record in records for channel in record.channels)) > MAX_SAMPLES:
        problem = f"{count:,} scored samples are past the limit of {MAX_SAMPLES:,}"
        raise refusal(problem, "Cut the records with `rows`, or leave a channel out", "measured")


def _check_count(study: Study, fitted: Sequence[Unknown]) -> None:
    if not fitted:
        name = next((parameter.name for parameter in study.setup.model.parameters), "ADDRESS")
        raise refusal("there is nothing to fit", f"Add `vary: {{{name}: {{}}}}`")
    if len(fitted) > MAX_VARIED:
        problem = f"with each record's own, {len(fitted)} fitted values are past the limit of {MAX_VARIED}"
        raise refusal(problem, "Fix those that are known best, or fit fewer records at once")


def _varied(study: Study, records: Sequence[Record], name: str, bounds: FitBounds) -> Iterator[Unknown]:
    address, fitted = study.address(name), [record for record in records if record.is_fitted]
    if address[0] == "measured":
        owner = [record for record in records if address[1:3] == (record.name, "set")]
        if not (owner and address[3:]):
            remedy = "Write `offset: fit` or `delay: fit` at its column, or name a value as measured.NAME.set.ADDRESS"
            raise refusal("of a record, only offsets, delays and what it sets can be fitted", remedy)
        own = _unknown(owner[0].study, owner, name, study.address(dotted(address[3:])), bounds)
        yield replace(own, record=owner[0].name)
    elif address[0] == "initial":
        for record in records:
            apart = f"measured.{record.name}.set.{dotted(address)}"
            if apart not in study.spec.fit.vary:
                own = _unknown(record.study, [record], name if fitted == [record] else apart, address, bounds)
                yield replace(own, record=record.name)
    else:
        setting = {r.name for r in records if any(address[: len(at)] == at for at in r.settings)}
        if all(record.name in setting for record in fitted):
            remedy = f"Remove it from `set`, or fit one record's as measured.{fitted[0].name}.set.{name}"
            raise refusal("it has no effect, because every fitted record sets it", remedy)
        users = [record for record in records if record.name not in setting and _has(record, address)]
        if not any(record.is_fitted for record in users):
            raise refusal("it has no effect, because the records measure this input", "Leave it out")
        excepted = frozenset(record.name for record in records if record not in users)
        first = next(record for record in users if record.is_fitted)
        yield replace(_unknown(first.study, users, name, address, bounds), excepted=excepted)


def _has(record: Record, address: Address) -> bool:
    """Tell whether an address is still a part of a record's study, once the measured inputs have taken their place."""
    driven, wheels = {one.name for one in record.inputs}, record.study.setup.model.wheels
    if address[0] == "road" and address[1:2] != ("speed",):
        return not wheels or any(wheel.input not in driven for wheel in wheels)
    return not (address[0] == "inputs" and driven & {*address[1:2]})


def _unknown(
    study: Study, records: Sequence[Record], name: str, address: Address, bounds: FitBounds
) -> Unknown:
    if is_fixed(address) or address[0] in ("solver", "duration", "window", "frequency"):
        remedy = (
            "Name a parameter by its bare name, a part's value, an initial state, or a number of the road"
        )
        raise refusal(f"`{dotted(address)}` cannot be fitted", remedy)
    start, kind = study.look_up(address)
    if kind is None:
        study.parse_at(address, 1.0)  # It words the fault of an unknown key.
        start, kind = study.of(study.to_dict(), study.source).look_up(address)  # a default, spelled out
    if kind is None:
        remedy = "Give it a number in the study to start from; of a list, name one item by its index from 0"
        raise refusal("there is no single number here", remedy)
    idle = [record.study.idle_faults([address]) for record in records if record.is_fitted]
    if idle and all(idle):
        raise InputError(*idle[0])
    variable, is_state = study.setup.variable_at(address), address[0] == "initial"
    is_in_lanes = variable and all(lane_variable(record.study.setup, address) for record in records)
    role = Role.LANE if is_in_lanes else Role.EXPERIMENT
    low, high = _bounds(study, address, bounds, Quantity(kind, variable.allowed if variable else ANY), start)
    if not low <= start <= high:
        start = _middle(low, high)
    if role is Role.EXPERIMENT:
        study.with_values({address: start})  # It words the fault of a value that cannot be set.
    is_scaled = not is_state and start != 0 and (low >= 0 or high <= 0)
    scale = _LINEAR_BELOW * abs(start) if is_scaled else abs(start) or min(1.0, high - low)
    target = variable.name if variable and role is Role.LANE else name
    unknown = Unknown(name, address, kind, role, target, start, low, high, scale=scale, is_scaled=is_scaled)
    return replace(unknown, segment=0) if is_state else unknown


def _bounds(
    study: Study, address: Address, bounds: FitBounds, quantity: Quantity, start: float
) -> tuple[float, float]:
    allowed: Range = quantity.allowed
    closed = replace(quantity, allowed=replace(allowed, open=False))  # `from: 0` means as near as it may be.
    first, last = (
        None if end is None else closed.parse(study.absolute(address, end))
        for end in (bounds.first, bounds.last)
    )
    if first is not None and last is not None:
        low, high = sorted((first, last))
    else:
        sign = 0.0 if address[0] == "initial" else start
        low = first if first is not None else 0.0 if sign > 0 and (last is None or last > 0) else -math.inf
        high = last if last is not None else 0.0 if sign < 0 and (first is None or first < 0) else math.inf
    low, high = max(low, allowed.low), min(high, allowed.high)
    if low >= high:
        raise refusal("the range is a single value", "Widen it, or set the value in the study")
    if allowed.open and low == allowed.low:
        low += _LEAST * min(start - low, high - low)
    return low, high


def _middle(low: float, high: float) -> float:
    """Return where to start in a range that the study's own value is outside of."""
    if math.isinf(high - low):
        return low + abs(low) / 2 if math.isinf(high) else high - abs(high) / 2
    return (
        math.copysign(math.sqrt(low * high), low)
        if low * high > 1e-6 * (high - low) ** 2
        else (low + high) / 2
    )


def _marked(record: Record) -> Iterator[Unknown]:
    """Yield the offsets and delays of a record that are marked `fit`."""
    model, span = record.study.setup.model, record.study.duration

    def unknown(group: str, name: str, role: Role, start: float) -> Unknown:
        is_delay = role in (Role.DELAY, Role.INPUT_DELAY)
        address = ("measured", record.name, group, name, "delay" if is_delay else "offset")
        kind = model.all_channels[name].kind if name in model.all_channels else units.LENGTH
        kind, most = (units.TIME, span / 4) if is_delay else (kind, math.inf)
        return Unknown(dotted(address), address, kind, role, name, start, -most, most, record.name)

    for one in record.inputs:
        yield from [unknown("inputs", one.name, Role.INPUT_OFFSET, one.offset)] * one.fits_offset
        yield from [unknown("inputs", one.name, Role.INPUT_DELAY, one.delay)] * one.fits_delay
    for channel in record.channels:
        yield from [unknown("channels", channel.name, Role.OFFSET, 0.0)] * channel.fits_offset
        yield from [unknown("channels", channel.name, Role.DELAY, 0.0)] * channel.fits_delay
