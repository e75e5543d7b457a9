"""The fields that describe the machine itself: its options, parameters, initial state and definition."""

from __future__ import annotations

from jounce import units
from jounce.models.custom.definition import Element
from jounce.models.description import Option, Parameter
from jounce.studio.forms import fields, hardware, loads
from jounce.studio.forms.subject import Subject
from jounce.studio.wire.base import StudyData
from jounce.studio.wire.form import (
    ChoiceField,
    DefinitionField,
    Field,
    FlagField,
    Group,
    MenuField,
    PlainField,
    QuantityField,
    ShapeForm,
)

ADVANCED = "Advanced"


def groups(subject: Subject) -> list[Group]:
    model = subject.model
    titles = dict.fromkeys(parameter.group for parameter in model.parameters)
    own = [parameter for parameter in model.parameters if parameter.name not in hardware.replaced(subject)]
    found = [
        Group(title="Options", fields=[option(subject, item) for item in model.options if not item.is_flag]),
        *(
            Group(
                title="Further parameters" if title == ADVANCED else title,
                fields=[variable(subject, "parameters", p) for p in own if p.group == title],
                advanced=title == ADVANCED,
            )
            for title in titles
        ),
    ]
    if model.suspension:
        additions = [*hardware.additions(subject), *loads.additions(subject)]
        last = [group for group in found if not group.advanced][-1]
        last.fields.append(MenuField(address=("hardware",), label="Add a part or a load", actions=additions))
        found += [*hardware.groups(subject), loads.group(subject)]
    states: list[Field] = [variable(subject, "initial", state) for state in model.states]
    # A road moves a car, and a parameter may set the start. Any other model may stand still without these.
    is_moved = bool(model.wheels) or any(callable(state.default) for state in model.states)
    return [*found, Group(title="Initial state", fields=states, advanced=is_moved)]


def option(subject: Subject, source: Option) -> ChoiceField | FlagField:
    if source.is_flag:
        return FlagField(address=("options", source.name), label=source.label, default=False)
    return ChoiceField(
        address=("options", source.name),
        label=source.label,
        choices=fields.choices(source.choices),
        default=source.choices[0],
        idle=subject.idle(("options", source.name)),
    )


def variable(subject: Subject, section: str, source: Parameter) -> QuantityField:
    address, value = (section, source.name), subject.values[source.name]
    usual = subject.defaults[source.name]
    slides = section == "parameters" and source.group != ADVANCED
    kind = units.suited(source.kind, value or usual)
    return fields.quantity(
        address,
        source.label,
        kind,
        default=None if callable(source.default) else usual,
        hint=units.show(value, kind).removesuffix(kind.display).strip(),
        slider=fields.slider(value, usual, kind, source.allowed, subject.typed(*address)) if slides else None,
        idle=subject.idle(address),
        per=hardware.per(subject).get(source.name, ""),
    )


def definition(data: StudyData) -> list[Group]:
    if not isinstance(data.get("model"), dict):
        return []
    elements = [_element(kind) for kind in Element.__subclasses__()]
    field = DefinitionField(address=("model",), label="Definition", elements=elements)
    return [Group(title="Your own model", fields=[field], analyses=["derive"])]


def _element(kind: type[Element]) -> ShapeForm:
    name, schema = kind.__name__.lower(), kind.model_fields
    rows: list[list[PlainField]] = [
        [fields.of_key(kind, (key,), hint="" if field.is_required() else field.default or "optional")]
        for key, field in schema.items()
        if key != "kind"
    ]
    return ShapeForm(kind=name, label=fields.words(name), starter={"kind": name}, rows=rows)
