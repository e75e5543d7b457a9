"""Writing a value in the unit that the user typed."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from jounce import units
from jounce.errors import Address, InputError
from jounce.studio.valid_part import typed_at
from jounce.studio.wire.base import StudyData
from jounce.study import Study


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


def with_design(study: Study, settings: Mapping[Address, Any]) -> StudyData:
    """Return the study with a design's values, each in the unit that its field has."""

    def in_its_unit(address: Address, value: Any) -> Any:
        kind = study.look_up(address)[1] if isinstance(value, float) else None
        own = kind and as_typed(kind, typed_at(study.data, address))
        return written(value, own, 10) if own and own != kind else value

    return study.with_values({at: in_its_unit(at, value) for at, value in settings.items()}).data
