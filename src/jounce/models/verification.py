"""With these types a model adds its own checks to those that `verify` makes of every model."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from jounce import mechanics
from jounce.arrays import Floats
from jounce.models.variables import Options, Values

# An array of states has a row for each state, in the model's order, and a column for each time.


@dataclass(frozen=True)
class Invariant:
    """An invariant is the length or the direction of a vector of channels, which the true motion keeps."""

    name: str
    label: str
    channels: tuple[str, ...]
    keeps: Literal["length", "direction"] = "length"


@dataclass(frozen=True)
class KnownMass:
    """This holds the mass matrix at `values`, worked out apart from the derivation."""

    name: str
    label: str
    values: Mapping[str, float]
    matrix: Callable[[Options], list[list[float]]]


@dataclass(frozen=True)
class Case:
    """A case varies a study. `changes` gives the new values, or None where the case makes no sense."""

    label: str
    changes: Callable[[Values], Mapping[str, float] | None]


@dataclass(frozen=True)
class Contrast:
    """A contrast compares the numerical schemes that an option offers. `error` compares states, in `unit`."""

    option: str
    cases: tuple[Case, ...]
    label: str
    unit: str
    error: Callable[[Floats, Floats], Floats]
    remark: str


@dataclass(frozen=True)
class Mistake:
    """`--break` can plant these wrong equations. With no `build`, Lagrange's lose their velocity-squared terms."""

    name: str
    summary: str
    build: Callable[[Options], mechanics.System] | None = None


NO_CORIOLIS = Mistake("no_coriolis", "the velocity-squared (Coriolis and centrifugal) terms are dropped")


@dataclass(frozen=True)
class Misreading:
    """A misreading has the right equations, but its states are `reported`, or `started`, in another convention."""

    name: str
    summary: str
    reported: Callable[[Floats, Options], Floats]
    started: Callable[[Floats, Options], Floats] | None = None


@dataclass(frozen=True)
class Verification:
    """This lists what `verify` checks. `solution` gives the states in closed form, or None if there is none.

    `cases` are refined beside the study itself. `either_sign` names states that mean the same when all are negated.
    """

    solution: Callable[[Values, Floats], Any] = lambda values, times: None
    cases: tuple[Case, ...] = ()
    invariants: tuple[Invariant, ...] = ()
    known: tuple[KnownMass, ...] = ()
    contrast: Contrast | None = None
    mistakes: tuple[Mistake, ...] = ()
    misreadings: tuple[Misreading, ...] = ()
    either_sign: tuple[str, ...] = ()
