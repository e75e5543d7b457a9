"""These types hold a model's named quantities, and the conditions that they must meet."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from jounce import units
from jounce.errors import Address, Fault
from jounce.fields import ANY, POSITIVE, Range

# Parameters and initial states by name. In a sweep, a value is an array with an entry per design.
Values = Mapping[str, Any]
Options = Mapping[str, Any]

# An event's roundoff carries a channel past a bound by less than this share of its peak.
_ROUNDOFF = 1e-9


@dataclass(frozen=True)
class Channel:
    name: str
    kind: units.Kind
    label: str


@dataclass(frozen=True)
class Parameter(Channel):
    """A parameter's `default` may be a function of the other values and the options.

    One that is `set_by` a part of the study cannot be given.
    """

    default: float | Callable[[Values, Options], Any]
    allowed: Range = POSITIVE
    group: str = "Model"
    set_by: Address | None = None


@dataclass(frozen=True)
class EquipmentParameter(Parameter):
    """Hardware or a load brings this number. It stands at `address` in the study, or follows from others."""

    address: Address | None = None


@dataclass(frozen=True)
class State(Parameter):
    """A state is a position, its velocity, or else internal: one that has a first-order equation of its own."""

    default: float | Callable[[Values, Options], Any] = 0.0
    allowed: Range = ANY
    group: str = "Initial state"
    is_internal: bool = False


@dataclass(frozen=True)
class Rule:
    """A rule must hold between values. `problem` may name them in braces."""

    address: Address
    holds: Callable[[Values], Any]
    problem: str
    remedy: str

    def fault(self, values: Values) -> Fault:
        return Fault(self.problem.format(**values), self.remedy, self.address)


@dataclass(frozen=True)
class TableArgument(Channel):
    """This hidden channel is where a `table` is looked up. One that `is_geometric` holds no rate or state."""

    table: str = ""
    axis: int = 0
    is_geometric: bool = False


@dataclass(frozen=True)
class Watch:
    """A watch warns if its channel leaves the range from `low` to `high`.

    A bound that is a function follows the design's values. `margin` is the share of a bound by which the
    channel may pass it without a warning, and `slack` a further distance.
    """

    channel: str
    code: str
    problem: str
    remedy: str
    low: float | Callable[[Values], Any] = 0.0
    high: float | Callable[[Values], Any] = math.inf
    margin: float = 0.0
    slack: float = 0.0

    def excess(self, least: Any, greatest: Any, values: Values) -> Any:
        """Return how far these extremes lie outside the range, or 0 where that deserves no warning."""
        low, high = (bound(values) if callable(bound) else bound for bound in (self.low, self.high))
        roundoff = _ROUNDOFF * np.maximum(np.abs(least), np.abs(greatest))
        with np.errstate(invalid="ignore"):  # An infinite bound has no share, and is never passed.
            below, above = (
                np.where(past > self.margin * np.abs(bound) + self.slack + roundoff, past, 0.0)
                for past, bound in ((low - least, low), (greatest - high, high))
            )
        return np.maximum(below, above)


@dataclass(frozen=True)
class Surrogate:
    """A surrogate gives values to linearize with for a part that has no slope, and a warning that says so."""

    values: Callable[[Values], Values]
    message: str
