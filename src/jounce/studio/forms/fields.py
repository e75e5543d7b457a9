"""These functions make single fields, from a kind of quantity or from a key of the schema."""

from __future__ import annotations

import math
import typing
from collections.abc import Iterable
from typing import Any

from jounce import units
from jounce.errors import Address
from jounce.fields import Range, Section, as_label
from jounce.studio.formatting import as_typed
from jounce.studio.wire import form

# A slider reaches from nothing to this many times its usual value.
_REACH = 2.5
# Below this share of its usual value, its steps would be too coarse.
_LEAST = 0.125


def labeled(names: Iterable[str]) -> dict[str, str]:
    return {name: as_label(name) for name in names}


def choice(
    address: Address, label: str, options: form.Labels, default: str = "", **rest: Any
) -> form.ChoiceField:
    return form.ChoiceField(
        address=address, label=label, choices=form.choices(options), default=default, **rest
    )


def several(address: Address, label: str, options: form.Labels, **rest: Any) -> form.SeveralField:
    return form.SeveralField(address=address, label=label, choices=form.choices(options), **rest)


def quantity(address: Address, label: str, kind: units.Kind, **rest: Any) -> form.QuantityField:
    si = units.pretty(kind.si)
    return form.QuantityField(
        address=address, label=label, unit=kind.display, si=si, scale=kind.scale, **rest
    )


def _listed(section: type[Section], key: str) -> tuple[str, ...]:
    """Return the words that a key may hold, if they are few."""
    inputs = (getattr(mark, "json_schema_input_type", None) for mark in section.marks(key))
    return next((typing.get_args(each) for each in inputs if typing.get_origin(each) is typing.Literal), ())


def of_key(
    section: type[Section],
    address: Address,
    label: str = "",
    hint: str = "",
    given: units.Kind = units.LENGTH,
) -> form.PlainField:
    """Return the field for the key that ends `address`. `given` is the kind of a signal's own values."""
    key = str(address[-1])
    default, label = section.model_fields[section.attributes()[key]].default, label or as_label(key)
    if isinstance(default, bool):
        return form.FlagField(address=address, label=label, default=default)
    number = default if isinstance(default, int | float) else None
    if mark := section.quantity(key):
        return quantity(address, label, mark.kind_for(given), default=number, hint=hint)
    if known := _listed(section, key):
        return choice(address, label, ({"": hint} if hint else {}) | labeled(known), default or "")
    if number is not None:
        return form.QuantityField(address=address, label=label, default=number)
    return form.TextField(address=address, label=label, hint=hint)


def slider(value: float, usual: float, kind: units.Kind, allowed: Range, typed: object) -> form.Slider | None:
    made, own = _slider(value, usual, kind, allowed), as_typed(kind, typed)
    if made and own != kind:
        made.as_typed = _slider(value, usual, own, allowed)
    return made


def _slider(value: float, usual: float, kind: units.Kind, allowed: Range) -> form.Slider | None:
    """Make a slider around the usual value, unless the one in force is far from it. Zero gives no scale."""
    middle = usual if usual and (not value or _LEAST <= value / usual <= _REACH) else value
    reach = abs(middle) * kind.scale * _REACH
    if not 1e-9 < reach < 1e15:
        return None
    step = 10.0 ** math.floor(math.log10(reach / 50))
    low, high = (0.0, reach) if middle > 0 else (-reach, 0.0)
    first = math.ceil(max(low, allowed.low * kind.scale) / step - 1e-9)
    last = math.floor(min(high, allowed.high * kind.scale) / step + 1e-9)
    first += allowed.open and first * step <= allowed.low * kind.scale
    low, high = (float(f"{count * step:.12g}") for count in (first, last))
    return form.Slider(low=low, high=high, step=step, value=value * kind.scale, unit=kind.display)
