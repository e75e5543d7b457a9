"""These fields show a damper's settings, and the sliders for its clicks."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress

from jounce import units
from jounce.errors import Address, InputError
from jounce.models.car.damper_family import Family
from jounce.models.car.parts.damper_keys import CLICKS
from jounce.studio.forms.context import FormContext
from jounce.studio.wire.form import Action, CardField, Edit, Field, MenuField, QuantityField, Slider


def add_sliders(card: CardField, family: Family, rates: Mapping[str, float]) -> None:
    """Let each click's slider span the settings, in whole clicks unless some are not."""
    low, high = family.clicks[[0, -1]].tolist()
    step = 0.25 if (family.clicks % 1).any() or high - low < 2 else 1.0
    for field in card.fields:
        if isinstance(field, QuantityField) and field.address[-1] in CLICKS:
            field.slider = Slider(low=low, high=high, step=step, value=rates[str(field.address[-1])])


def addition(context: FormContext, address: Address, label: str) -> Iterator[Field]:
    """Offer a further setting, as a copy of the last one."""
    typed, clicks = context.mapping(*address), {}
    for key in typed:
        with suppress(InputError):
            clicks[units.parse(key, units.NUMBER)] = key
    if clicks:
        new = f"{max(clicks) + 1:g}"
        copy = Edit(address=(*address, new), value=typed[clicks[max(clicks)]])
        yield MenuField(address=address, label=label, actions=[Action(label=f"Click {new}", edits=[copy])])
