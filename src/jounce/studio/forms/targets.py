"""The values that a variant, a case or a sweep can set, gathered from the fields that the form shows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from jounce import units
from jounce.errors import Address, InputError, dotted
from jounce.fields import Trait
from jounce.studio.forms import fields
from jounce.studio.forms.subject import Subject
from jounce.studio.wire.form import (
    CardField,
    Choice,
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


def gathered(subject: Subject, groups: Iterable[Group]) -> Targets:
    found = (
        target.model_copy(update={"section": target.section or group.title})
        for group in groups
        for field in group.fields
        for target in _within(subject, field)
    )
    return {
        dotted(target.address).removeprefix("parameters."): target
        for target in found
        if target.address[0] in (*sections(Trait.MACHINE), *sections(Trait.CONDITION))
    }


def of_the_machine(targets: Targets) -> Targets:
    return {name: target for name, target in targets.items() if target.address[0] in sections(Trait.MACHINE)}


def numbers(targets: Targets) -> dict[str, QuantityField]:
    return {name: target for name, target in targets.items() if isinstance(target, QuantityField)}


def _within(subject: Subject, field: Field) -> Iterator[Target]:
    match field:
        case SignalField():
            yield from _of_signal(subject, field)
        case CardField():
            for item in field.fields:
                if isinstance(item, QuantityField):
                    yield _number(subject, item, item.address, f"{field.label}: {_lower(item.label)}")
        case FlagField():
            choices = [Choice(value="false", label="No"), Choice(value="true", label="Yes")]
            yield ChoiceField(address=field.address, label=field.label, choices=choices, default="false")
        case QuantityField(type="quantity"):
            # Its group's title says which it is, and a variant shows no such title.
            which = {"initial": ["initial"], "hardware": field.address[1:-1]}.get(str(field.address[0]))
            label = f"{str(which[0]).capitalize()} {_lower(field.label)}" if which else field.label
            yield _number(subject, field, field.address, label)
        case ChoiceField():
            yield field


def _of_signal(subject: Subject, field: SignalField) -> Iterator[Target]:
    """Return those of a signal's numbers that have a value."""
    given = subject.typed(*field.address) or field.default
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
                    yield ChoiceField(address=address, label=label, choices=fields.names(_SEEDS), default="")
                elif isinstance(item, ChoiceField) and value:
                    yield item.model_copy(update={"address": address, "label": label})
                elif isinstance(item, QuantityField) and value is not None:
                    yield _number(subject, item, address, label, value)


def _number(
    subject: Subject, field: QuantityField, address: Address, label: str, otherwise: object = None
) -> QuantityField:
    known = (subject.typed(*address), otherwise, subject.values.get(str(address[-1])), field.default)
    is_zero = _is_zero(next((value for value in known if value is not None), None))
    return field.model_copy(update={"address": address, "label": label, "slider": None, "is_zero": is_zero})


def _is_zero(typed: object) -> bool:
    try:
        return units.parse_free(typed)[0] == 0
    except InputError:
        return False


def _lower(label: str) -> str:
    return label[:1].lower() + label[1:]
