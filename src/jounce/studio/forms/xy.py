"""These cards each plot one channel against another, and a menu adds one."""

from __future__ import annotations

from jounce import units
from jounce.studio.forms import fields
from jounce.studio.forms.context import FormContext
from jounce.studio.wire.form import Action, CardField, Edit, Field, MenuField, PlainField, TextField
from jounce.study.sections.figures import MOST_PLOTS
from jounce.study.strobe import periods

_PLACE = ("figures", "xy")


def cards(context: FormContext) -> list[Field]:
    typed = context.typed(*_PLACE)
    plots = typed if isinstance(typed, list) else []
    found: list[Field] = [_card(context, index, len(plots)) for index in range(len(plots))]
    states = context.model.states
    line = {"x": states[0].name, "y": states[:2][-1].name}
    offers = {
        "Line": line,
        "Poincaré section": line | {"strobe": next(reversed(periods(context.setup)), "1 s")},
    }
    actions = [
        Action(label=label, edits=[Edit(address=_PLACE, value=[*plots, plot])])
        for label, plot in offers.items()
    ]
    menu = MenuField(address=_PLACE, label="Plot one channel against another", actions=actions)
    return [*found, menu] if len(plots) < MOST_PLOTS else found


def _card(context: FormContext, index: int, count: int) -> CardField:
    address, channels = (*_PLACE, index), context.model.all_channels
    labels = {name: channel.label for name, channel in channels.items()}
    hint = ", or ".join(["A period", *list(periods(context.setup))[-1:]])
    own: list[PlainField] = [
        fields.choice((*address, "x"), "Across", labels),
        fields.choice((*address, "y"), "Up", labels),
        TextField(address=(*address, "strobe"), label="Strobe", hint=hint),
    ]
    if any(channel.kind.si == units.ANGLE.si for channel in channels.values()):
        ways = {"": "If strobed", "true": "Yes", "false": "No"}
        own.append(fields.choice((*address, "wrap"), "Wrap angles", ways))
    removal = [Edit(address=_PLACE if count == 1 else address)]
    return CardField(address=address, label=f"Plot {index + 1}", fields=[*own], removal=removal)
