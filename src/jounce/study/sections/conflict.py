"""This module defines the `conflict` section."""

from __future__ import annotations

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from jounce import units
from jounce.errors import refusal
from jounce.fields import POSITIVE, Flag, Key, Quantity, Range, Section, as_list

_MOST_LINES = 12


def _rising(factors: tuple[float, ...]) -> tuple[float, ...]:
    if not 2 <= len(distinct := set(factors)) <= _MOST_LINES:
        problem = f"a carpet has 2 to {_MOST_LINES} lines each way, not {len(distinct):,}"
        raise refusal(problem, "List factors on the present car's, as in [0.5, 1, 2]")
    return tuple(sorted(distinct))


_Factor = Annotated[float, Quantity(units.NUMBER, Range(0.01, 100))]
_Factors = Annotated[tuple[_Factor, ...], BeforeValidator(as_list), AfterValidator(_rising)]


class Conflict(Section):
    springs: _Factors = Key((0.5, 0.7, 1.0, 1.4, 2.0), "A line for each of these factors on all the springs.")
    dampers: _Factors = Key((0.35, 0.5, 0.7, 1.0, 1.4, 2.0, 2.8), "The same for the dampers' forces.")
    travel_limit: Annotated[float, Quantity(units.LENGTH, POSITIVE)] | None = Key(
        None,
        "The limit either way, sag included. Default: the stops' gaps, or else the present car's travel.",
    )
    expected: Flag | None = Key(
        None,
        "Use the expected ride, and not runs on the study's road. Default: on an `iso8608` road, if the springs and "
        "dampers are linear.",
    )
