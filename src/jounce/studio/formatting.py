"""This module writes a value in the unit that the user typed."""

from __future__ import annotations

import contextlib
import math
from dataclasses import replace

from jounce import units
from jounce.errors import InputError


def as_typed(kind: units.Kind, typed: object) -> units.Kind:
    """Return the kind, shown in the unit of a typed value if that has one which suits it."""
    with contextlib.suppress(InputError):
        if (unit := units.unit_of(typed)) and units.factor(unit, kind):
            return replace(kind, display=unit)
    return kind


def written(value: float, kind: units.Kind, digits: int = 4) -> str:
    """Write a value as someone would type it. It is rounded unless it is short already."""
    shown = value * kind.scale
    is_short = math.isclose(shown, float(f"{shown:.7g}"), rel_tol=1e-13)
    return f"{float(f'{shown:.{max(digits, 7 * is_short)}g}'):.12g} {kind.display}".strip()
