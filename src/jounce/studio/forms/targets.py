"""A target is a value that a variant, a case or a sweep can set. Targets are gathered from the form's fields."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from jounce import units
from jounce.errors import Address, InputError, dotted
from jounce.fields import Trait
from jounce.studio.forms import fields
from jounce.studio.forms.context import FormContext
from jounce.studio.wire.form import (
    CardField,
    ChoiceField,
    Field,
    FlagField,
    Group,
    QuantityField,
    SignalField,
)
from jounce.study.schema import sections

Target = QuantityField | ChoiceField
# By the name that a study file gives each.
Targets = dict[str, Target]

_SEEDS = "12345"


def gathered(context: FormContext, groups: Iterable[Group]) -> Targets:
    found = (
        target.model_copy(update={"section": target.section or group.title})
        for group in groups
        for field in group.fields
        for target in _within(context, field)
    )
    return {
        dotted(target.address).removeprefix("parameters."): target
        for target in found
        if target.address[0] in (*sections(Trait.MACHINE), *sections(Trait.CONDITION))
    }


def _within(context: FormContext, field: Field) -> Iterator[Target]:
    match field:
        case SignalField():
            yield from _of_signal(context, field)
        case CardField():
            for item in field.fields:
                if isinstance(item, QuantityField) and item.type == "quantity":
                    if item.hint and item.default is None and context.typed(*item.address) is None:
                        continue  # It is left out, and so has no value to change.
                    yield _number(context, item, item.address, f"{field.label}: {_lower(item.label)}")
        case FlagField():
            yield fields.choice(field.address, field.label, {"false": "No", "true": "Yes"}, "false")
        case QuantityField(type="quantity"):
            # Its group's title says which it is, and a variant shows no such title.
            which = {"initial": ["initial"], "hardware": field.address[1:-1]}.get(str(field.address[0]))
            label = f"{str(which[0]).capitalize()} {_lower(field.label)}" if which else field.label
            yield _number(context, field, field.address, label)
        case ChoiceField():
            yield field


def _of_signal(context: FormContext, field: SignalField) -> Iterator[Target]:
    """Return those of a signal's numbers that have a value."""
    given = context.typed(*field.address) or field.default
    parts = {(index,): part for index, part in enumerate(given)} if isinstance(given, list) else {(): given}
    for place, part in parts.items():
        keys = part if isinstance(part, dict) else {"kind": part}
        name = " ".join([field.label, *(str(index + 1) for index in place)])
        for row in (row for shape in field.shapes if shape.kind == keys.get("kind") for row in shape.rows):
            in_force = [item for item in row if item.address[0] in keys] or row
            for item in in_force:
                value = keys.get(str(item.address[0]), getattr(item, "default", None))
                address, label = (*field.address, *place, *item.address), f"{name}: {_lower(item.label)}"
                if item.address == ("seed",):
                    yield fields.choice(address, label, _SEEDS)
                elif isinstance(item, ChoiceField) and value:
                    yield item.model_copy(update={"address": address, "label": label})
                elif isinstance(item, QuantityField) and value is not None:
                    yield _number(context, item, address, label, value)


def _number(
    context: FormContext, field: QuantityField, address: Address, label: str, otherwise: object = None
) -> QuantityField:
    known = (context.typed(*address), otherwise, context.values.get(str(address[-1])), field.default)
    is_zero = _is_zero(next((value for value in known if value is not None), None))
    return field.model_copy(update={"address": address, "label": label, "slider": None, "is_zero": is_zero})


def _is_zero(typed: object) -> bool:
    try:
        return units.parse_free(typed)[0] == 0
    except InputError:
        return False


def _lower(label: str) -> str:
    return label[:1].lower() + label[1:]
