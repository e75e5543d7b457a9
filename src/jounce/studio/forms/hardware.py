"""The parts that are fitted to each axle, and those that could be."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from jounce import units
from jounce.display import Curve, Plot
from jounce.errors import Address
from jounce.fields import Section
from jounce.models.car import describe
from jounce.models.car.chassis import Axle
from jounce.models.car.hardware import hardware_address
from jounce.models.car.sections import CornerHardware, Damper, Skyhook, Spring, Stop
from jounce.models.car.suspension import Suspension
from jounce.models.description import Parameter, Values
from jounce.report import common
from jounce.report.dampers import curve_plot
from jounce.studio import figures
from jounce.studio.forms import fields, parts
from jounce.studio.forms.subject import Subject
from jounce.studio.reading import DAMPER_QUESTIONS
from jounce.studio.typed import as_typed, written
from jounce.studio.wire.form import (
    Action,
    CardField,
    Edit,
    Field,
    Group,
    PlainField,
    QuantityField,
    TableField,
)

_PARTS = {
    "spring": "spring",
    "damper": "damper",
    "bump_stop": "bump stop",
    "rebound_stop": "rebound stop",
    "friction": "seal friction",
}
# The parameter that each takes the place of.
_REPLACES = {"spring": "stiffness", "damper": "damping"}
_ON_A_SHAFT = {"spring", "damper", "friction", "motion_ratio"}
_NOTE = "For one corner. Springs and dampers are at their own shafts, and stops at the wheel."
_FROM_A_DEFAULT = "{} starts from a default, because a value that it follows from is at fault. Check it."


@functools.cache
def wheel_parameters(axle: Axle) -> tuple[Parameter, ...]:
    """Those that are given for as many wheels as the axle lumps together."""
    return describe.parameters(axle, mass=0, stiffness=0, damping=0, tire=0)


def per(subject: Subject) -> dict[str, str]:
    """By a parameter's name, what it is given for."""
    axles = (suspension.axle for suspension in subject.model.suspension)
    return {
        p.name: "per axle" if axle.lumps > 1 else "per wheel"
        for axle in axles
        for p in wheel_parameters(axle)
    }


def replaced(subject: Subject) -> set[str]:
    """The parameters that a part takes the place of. One that is given as well stays, to show its fault."""
    names = (axle.parameter(part) for axle in _axles(subject) for part in axle.fitted if part in _REPLACES)
    return {name for name in names if subject.typed("parameters", name) is None}


def additions(subject: Subject) -> Iterator[Action]:
    for axle in _axles(subject):
        for part, words in _PARTS.items():
            if part not in axle.fitted:
                first = {"label": axle.label(words), "section": axle.label("hardware")}
                yield axle.forms(part)[0].model_copy(update=first)


def groups(subject: Subject) -> list[Group]:
    found = [Group(title=axle.label("hardware"), fields=axle.fields()) for axle in _axles(subject)]
    for group in [group for group in found if group.fields][:1]:
        group.note = _NOTE
    return found


def _axles(subject: Subject) -> list[_Axle]:
    return [_Axle(subject, suspension) for suspension in subject.model.suspension]


@dataclass(frozen=True)
class _Axle:
    subject: Subject
    suspension: Suspension

    @property
    def address(self) -> Address:
        return hardware_address(self.suspension.axle)

    @property
    def typed(self) -> dict[str, Any]:
        return self.subject.mapping(*self.address)

    @property
    def fitted(self) -> list[str]:
        return [part for part in _PARTS if part in self.typed]

    def label(self, words: str) -> str:
        return self.suspension.axle.label(words)

    def parameter(self, part: str) -> str:
        return self.suspension.axle.name(_REPLACES[part])

    def _typed_rate(self, part: str) -> Any:
        """What shows the unit in which the user gives this rate."""
        if part not in _REPLACES:
            return None
        own = self.subject.mapping(*self.address, part)
        given = own.get("rate") or own.get("bump") or self.subject.typed("parameters", self.parameter(part))
        return given[0] if isinstance(given, list) else given

    @functools.cached_property
    def _certain(self) -> Values:
        """The values in force, with NaN for each that rests on one at fault."""
        setup, sound, axle = self.subject.setup, self.subject.sound, self.suspension.axle
        names = [variable.name for at, variable in setup.model.variables.items() if sound.lacks(at)]
        for part, base in _REPLACES.items():
            if part in self.typed and any(
                sound.lacks((*self.address, key)) for key in (part, "motion_ratio")
            ):
                names.append(axle.name(base))
        return setup.model.completed({**setup.given, **dict.fromkeys(names, math.nan)}, setup.options)

    def forms(self, part: str) -> list[Action]:
        """The ways to fit a part."""
        typed = self._typed_rate(part)
        outdated = [Edit(address=("parameters", self.parameter(part)))] if part in _REPLACES else []
        starters, certain = (
            parts.starters(part, self.suspension.rates(values), typed)
            for values in (self.subject.values, self._certain)
        )
        return [
            Action(
                label=label,
                edits=[Edit(address=(*self.address, part), value=value), *outdated],
                warning="" if value == certain[label] else _FROM_A_DEFAULT.format(self.label(_PARTS[part])),
            )
            for label, value in starters.items()
        ]

    def removal(self, part: str) -> list[Edit]:
        """A spring or a damper leaves its rate at the wheel behind, and the last part takes its section along."""
        address = (*self.address, part) if len(self.fitted) > 1 else self.address
        if address == self.address and len(self.subject.mapping("hardware")) == 1:
            address = ("hardware",)
        left = (
            p for p in self.subject.model.parameters if part in _REPLACES and p.name == self.parameter(part)
        )
        rates = (
            Edit(
                address=("parameters", p.name),
                value=written(self.subject.values[p.name], as_typed(p.kind, self._typed_rate(part))),
            )
            for p in left
        )
        return [Edit(address=address), *rates]

    def fields(self) -> list[Field]:
        ratio = self._number(CornerHardware, "Motion ratio", "motion_ratio")
        return [*([ratio] if self.typed.keys() & _ON_A_SHAFT else ()), *map(self._card, self.fitted)]

    def _card(self, part: str) -> CardField:
        address = (*self.address, part)
        card = CardField(
            address=address, label=self.label(_PARTS[part]), fields=[], removal=self.removal(part)
        )
        if part == "friction":
            card.fields = [self._number(CornerHardware, "Force", part)]
        elif part not in _REPLACES:
            card.fields = [self._number(Stop, fields.words(key), part, key) for key in Stop.attributes()]
        else:
            card.forms = self.forms(part)
            if math.isnan(self._certain[self.parameter(part)]):
                card.removal_warning = _FROM_A_DEFAULT.format(self.label(_REPLACES[part]))
            card.form = parts.form_of(self.subject.mapping(*address))
            if card.form not in (parts.RATE, parts.FREQUENCY, parts.RATIO):
                for form in card.forms:
                    form.note = (
                        f"{card.label} keeps only its rate at rest. Undo brings back the other values."
                    )
            card.fields = list(self._spring(card.form) if part == "spring" else self._damper(card.form))
            self._draw(card, part)
        return card

    def _spring(self, form: str) -> Iterator[PlainField | TableField]:
        if form == parts.TABLE:
            yield self._table(Spring, "spring", "travel")
        else:
            yield self._number(Spring, form, "spring", "rate" if form == parts.RATE else "ride_frequency")

    def _damper(self, form: str) -> Iterator[PlainField | TableField]:
        if form in (parts.RATE, parts.RATIO):
            yield self._number(Damper, form, "damper", "rate" if form == parts.RATE else "damping_ratio")
        elif form == parts.TABLE:
            yield self._table(Damper, "damper", "velocity")
            yield fields.of_key(
                Damper, (*self.address, "damper", "measured"), "Measured: extend along the trend"
            )
        elif form == parts.SKYHOOK:
            labels = {"min": "Least rate", "max": "Greatest rate", "gain": "Gain"}
            yield from (
                self._number(Skyhook, label, "damper", "skyhook", key) for key, label in labels.items()
            )
        elif form == parts.FILE:
            yield fields.of_key(Damper, (*self.address, "damper", "path"))
            yield fields.of_key(
                Damper, (*self.address, "damper", "positive"), "Positive in the file", "As it says"
            )
        else:
            yield from self._slopes(has_knee=form == parts.KNEE)
        yield self._number(Damper, "Scale", "damper", "scale")
        if self.suspension.equivalent:
            address, usual = (*self.address, "damper", "equivalent_speed"), self.suspension.equivalent.speed
            yield fields.quantity(
                address, "Linear rate at", units.SHAFT_VELOCITY, default=usual(self.subject.values)
            )

    def _slopes(self, *, has_knee: bool) -> Iterator[QuantityField]:
        for side in ("bump", "rebound"):
            if isinstance(self.subject.typed(*self.address, "damper", side), list):
                for index, speed in enumerate(("low", "high")):
                    yield self._number(Damper, f"{side.capitalize()}, {speed} speed", "damper", side, index)
            else:
                yield self._number(Damper, side.capitalize(), "damper", side)
        if has_knee:
            yield self._number(Damper, "Knee", "damper", "knee")

    def _number(self, section: type[Section], label: str, *keys: str | int) -> QuantityField:
        return self.subject.number(section, (*self.address, *keys), label)

    def _table(self, section: type[Section], part: str, along: str) -> TableField:
        columns = [self._number(section, fields.words(key), part, key) for key in (along, "force")]
        return TableField(address=(*self.address, part), label="Points", columns=columns)

    def _draw(self, card: CardField, part: str) -> None:
        values, source = self.subject.values, self.suspension.source
        if part == "damper":
            card.questions = DAMPER_QUESTIONS
            card.notes = list(source.notes) if source else []
            card.warnings = [warning.message for warning in source.warnings] if source else []
        if self.subject.sound.lacks(card.address) or (part == "spring" and card.form != parts.TABLE):
            return
        if part == "damper":
            card.plot = figures.plot(curve_plot("Force at the shaft", {"": (self.suspension, values)}))
        else:
            trace, x = (
                self.suspension.wheel_trace(values),
                common.axis("Travel: bump −, rebound +", units.LENGTH),
            )
            curve = Curve("", trace.x, trace.force)
            card.plot = figures.plot(Plot("Force at the wheel", x, common.axis("", units.FORCE), (curve,)))
