"""This module gives a study's parts, and what a variant changes of them, as plain data and in words."""

from __future__ import annotations

from typing import Any

import numpy as np

from jounce import units
from jounce.errors import Address, dotted
from jounce.fields import Section
from jounce.report.names import value_name
from jounce.study import Study

_MOST_LISTED = 4


def short(address: Address) -> str:
    return dotted(address).removeprefix("parameters.")


def plain(value: Any) -> Any:
    """Return a value of a study in SI, with a whole part as a mapping of what it states."""
    if isinstance(value, Section):
        return {key: plain(item) for key, item in _stated(value).items()}
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, float) and value == np.inf:  # a limit that is not given
        return None
    return [plain(item) for item in value] if isinstance(value, list | tuple | np.ndarray) else value


def change(baseline: Study, machine: Study, address: Address) -> str:
    def shown(study: Study) -> str:
        if address[0] == "options" and len(address) == 2:
            return _worded(study.setup.options[str(address[1])], None)
        return _worded(*study.look_up(address))

    return f"{value_name(machine.setup.model, short(address))}: {shown(baseline)} → {shown(machine)}"


def equipment(study: Study) -> list[tuple[str, str]]:
    """Return the address of each part and load that a car's study gives, and what it gives."""
    parts = [(key,) for key in ("payload", "aero", "geometry") if getattr(study.spec, key)]
    hardware = _stated(study.spec.hardware) if study.spec.hardware else {}
    by_axle = len(study.setup.model.suspension) > 1
    addresses: list[Address] = [
        ("hardware", key, *inner)
        for key, value in hardware.items()
        for inner in ([(name,) for name in _stated(value)] if by_axle else [()])
    ]
    return [(dotted(at), _worded(*study.look_up(at))) for at in (*addresses, *parts)]


def _stated(section: Section) -> dict[str, Any]:
    given = {key: name for key, name in section.attributes().items() if name in section.model_fields_set}
    return {key: value for key, name in given.items() if (value := getattr(section, name)) is not None}


def _worded(value: Any, kind: units.Kind | None) -> str:
    if isinstance(value, Section):
        parts = []
        for key, item in _stated(value).items():
            quantity = value.quantity(key)
            parts.append(f"{key} {_worded(item, quantity.kind_for(units.NUMBER) if quantity else None)}")
        return f"({', '.join(parts)})"
    if isinstance(value, dict) and any(isinstance(item, Section) for item in value.values()):
        return f"({', '.join(f'{key}: {_worded(item, None)}' for key, item in value.items())})"
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple | np.ndarray):
        is_long = kind and len(value) > _MOST_LISTED
        return f"{len(value)} values" if is_long else " and ".join(_worded(v, kind) for v in value) or "none"
    if value in ({}, np.inf):
        return "none"
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return units.readable(value, kind, 10) if kind else str(value)
