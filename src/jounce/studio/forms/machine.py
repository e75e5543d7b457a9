"""These fields describe the model itself: its options, parameters, initial state and definition."""

from __future__ import annotations

from jounce import units
from jounce.fields import as_label
from jounce.mechanics.layout import ENERGY_CHANNELS
from jounce.models import CATALOG
from jounce.models.custom.definition import Element
from jounce.models.description import Description, Option, Parameter
from jounce.studio.forms import controllers, fields, hardware, loads
from jounce.studio.forms.context import FormContext
from jounce.studio.wire import form
from jounce.studio.wire.base import StudyData
from jounce.study.addresses import typed_at

ADVANCED = "Advanced"


def groups(context: FormContext) -> list[form.Group]:
    model = context.model
    titles = dict.fromkeys(parameter.group for parameter in model.parameters)
    own = [parameter for parameter in model.parameters if parameter.name not in hardware.replaced(context)]
    found = [
        form.Group(
            title="Options", fields=[option(context, item) for item in model.options if not item.is_flag]
        ),
        *(
            form.Group(
                title="Further parameters" if title == ADVANCED else title,
                fields=[variable(context, "parameters", p) for p in own if p.group == title],
                advanced=title == ADVANCED,
            )
            for title in titles
        ),
    ]
    if model.suspension:
        additions = [*hardware.additions(context), *loads.additions(context)]
        last = [group for group in found if not group.advanced][-1]
        last.fields.append(
            form.MenuField(address=("hardware",), label="Add a part or a load", actions=additions)
        )
        found += [*hardware.groups(context), loads.group(context)]
    states: list[form.Field] = [variable(context, "initial", s) for s in model.states if s.set_by is None]
    if model.has_coordinates and not model.suspension:
        origins = {"initial": "Zero", "equilibrium": "Equilibrium"}
        states.insert(0, fields.choice(("start",), "Counted from", origins, "initial"))
    # A road moves a car, and a parameter may set the start. Any other model may stand still without these.
    is_moved = bool(model.wheels) or any(callable(state.default) for state in model.states)
    is_own = isinstance(context.typed("model"), dict) and not model.suspension
    note = "Those left empty are set so that the constraints hold." * model.has_constraints
    return [
        *found,
        controllers.group(context),
        form.Group(title="Initial state", note=note, fields=states, advanced=is_moved and not is_own),
    ]


def option(context: FormContext, source: Option) -> form.PlainField:
    address, ways = ("options", source.name), fields.labeled(source.choices)
    if source.is_flag:
        return form.FlagField(address=address, label=source.label, default=False)
    return fields.choice(address, source.label, ways, source.choices[0], idle=context.idle(address))


def variable(context: FormContext, section: str, source: Parameter) -> form.QuantityField:
    address, value = (section, source.name), context.values[source.name]
    usual = context.defaults[source.name]
    slides = section == "parameters" and source.group != ADVANCED
    kind = units.suited(source.kind, value or usual)
    if section == "initial" and context.model.has_constraints:
        return fields.quantity(address, source.label, kind, hint="auto")
    return fields.quantity(
        address,
        source.label,
        kind,
        default=None if callable(source.default) else usual,
        hint=units.show(value, kind).removesuffix(kind.display).strip(),
        slider=fields.slider(value, usual, kind, source.allowed, context.typed(*address)) if slides else None,
        idle=context.idle(address),
        per=hardware.per(context).get(source.name, ""),
    )


def extended(data: StudyData) -> Description | None:
    """Return the catalog model that the study's definition extends, even while that definition is at fault."""
    return CATALOG.get(str(typed_at(data, ("model", "extends"))).strip().lower())


def definition(data: StudyData) -> list[form.Group]:
    if not isinstance(data.get("model"), dict):
        return []
    elements = [_element(kind) for kind in Element.__subclasses__()]
    field = form.DefinitionField(address=("model",), label="Definition", elements=elements)
    if parent := extended(data):
        states = {state.name for state in parent.states}
        field.inherited = {
            "States": [state.name for state in parent.states],
            "Parameters": [parameter.name for parameter in parent.parameters],
            "Channels": [name for name in parent.all_channels if name not in {*states, *ENERGY_CHANNELS}],
        }
    title = f"Added to {parent.name}" if parent else "Your own model"
    return [form.Group(title=title, fields=[field], analyses=["derive"])]


def _element(kind: type[Element]) -> form.ShapeForm:
    name, schema = kind.__name__.lower(), kind.model_fields
    rows: list[list[form.PlainField]] = [
        [fields.of_key(kind, (key,), hint="" if field.is_required() else field.default or "optional")]
        for key, field in schema.items()
        if key != "kind"
    ]
    return form.ShapeForm(kind=name, label=as_label(name), starter={"kind": name}, rows=rows)
