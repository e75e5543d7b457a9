"""The form's fields are made from a `FormContext`, which holds the study as typed and as understood."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from jounce import units
from jounce.errors import Address, dotted
from jounce.fields import Section
from jounce.models.description import Description, Values
from jounce.studio.forms import fields
from jounce.studio.valid_part import ValidPart
from jounce.studio.wire.base import StudyData
from jounce.studio.wire.form import QuantityField
from jounce.study.addresses import typed_at
from jounce.study.setup import Setup


@dataclass(frozen=True)
class FormContext:
    """A form is made for a study's `data`. `setup` is that of its `valid` part, which leaves out what is at fault."""

    data: StudyData
    setup: Setup
    valid: ValidPart

    @property
    def model(self) -> Description:
        return self.setup.model

    @cached_property
    def defaults(self) -> Values:
        return self.model.completed({}, {option.name: option.default for option in self.model.options})

    @property
    def values(self) -> Values:
        return self.setup.values

    def idle(self, address: Address) -> str:
        idle = self.setup.idle.get(dotted(address))
        return f"No effect, because {idle.reason}." if idle else ""

    def typed(self, *address: str | int) -> Any:
        """Return what the study holds there, if anything."""
        return typed_at(self.data, address)

    def mapping(self, *address: str | int) -> dict[str, Any]:
        typed = self.typed(*address)
        return typed if isinstance(typed, dict) else {}

    def number(
        self, section: type[Section], address: Address, label: str, kind: units.Kind | None = None
    ) -> QuantityField:
        """Return the field for a quantity, or for an item of one. The address ends in its key or its index."""
        key = next(key for key in reversed(address) if isinstance(key, str))
        field = fields.quantity(address, label, kind) if kind else fields.of_key(section, (key,), label)
        assert isinstance(field, QuantityField)
        field.address, field.idle, field.is_required = address, self.idle(address), field.default is None
        if variable := self.setup.variable_at(address):
            value = self.setup.values[variable.name]
            field.slider = fields.slider(
                value, _round(value), variable.kind, variable.allowed, self.typed(*address)
            )
        return field


def _round(value: float) -> float:
    """Return the 1, 2 or 5 times a power of ten that is next below it, so that a slider's range seldom changes."""
    decade = math.copysign(10.0 ** math.floor(math.log10(abs(value))), value) if value else 0.0
    return decade and decade * next(step for step in (5, 2, 1, 0.5) if step <= value / decade)
