"""These fields hold the measured records, and the values that are fitted to them."""

from __future__ import annotations

from jounce import units
from jounce.studio.forms import fields, targets
from jounce.studio.forms.context import FormContext
from jounce.studio.wire.form import Field, FittedField, Group, QuantityField, RecordsField
from jounce.study.logs import kinds_of
from jounce.study.sections.fit import Fit


def groups(context: FormContext, settable: targets.Targets) -> list[Group]:
    labels = {name: channel.label for name, channel in context.model.all_channels.items()}
    numbers = {
        name: field
        for name, field in settable.items()
        if isinstance(field, QuantityField) and field.address[0] not in ("solver", "duration", "window")
    }
    records = RecordsField(
        address=("measured",),
        label="Records",
        quantities=[
            fields.quantity((role, name), labels.get(name, name), kind, section=role.capitalize())
            for role, kinds in kinds_of(context.model).items()
            for name, kind in kinds.items()
        ],
        targets=numbers,
    )
    effort: list[Field] = [
        fields.of_key(Fit, ("fit", "starts"), "Most starts"),
        fields.quantity(("fit", "segment"), "Segment length", units.TIME, hint="auto"),
        fields.of_key(Fit, ("fit", "seed"), "Seed"),
    ]
    fitted = FittedField(address=("fit", "vary"), label="Values to fit", targets=numbers)
    return [
        Group(title="Records", fields=[records], analyses=["fit"]),
        Group(title="Values to fit", fields=[fitted], analyses=["fit"]),
        Group(title="Fit effort", fields=effort, advanced=True, analyses=["fit"]),
    ]
