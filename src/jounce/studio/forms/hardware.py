"""These cards show the parts that are fitted to each axle, and a menu offers those that could be."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from jounce import units
from jounce.display import Curve, Plot
from jounce.errors import Address
from jounce.fields import Section, as_label
from jounce.models.car import describe
from jounce.models.car.chassis import Axle
from jounce.models.car.hardware import CornerHardware
from jounce.models.car.linkage import RATIO, RatioTable
from jounce.models.car.parts import PARTS
from jounce.models.car.parts.damper import FIXED_FORMS, DamperPart
from jounce.models.car.parts.damper_keys import Setting
from jounce.models.car.parts.heave import HeavePart
from jounce.models.car.parts.part import TABLE, Entry, Part
from jounce.models.car.suspension import Suspension
from jounce.models.description import Parameter, Values
from jounce.report import common
from jounce.report.dampers import family_plot
from jounce.studio import figures
from jounce.studio.formatting import as_typed, written
from jounce.studio.forms import dampers, fields
from jounce.studio.forms.context import FormContext
from jounce.studio.forms.questions import DAMPER_QUESTIONS
from jounce.studio.wire.form import Action, CardField, Edit, Field, Group, PlainField, TableField, TextField

_NOTE = "For one corner. Springs and dampers are at their own shafts, and stops at the wheel."
_TRAVEL = common.axis("Travel: bump −, rebound +", units.LENGTH)
_FROM_A_DEFAULT = "{} starts from a default, because a value that it follows from is at fault. Check it."


@functools.cache
def wheel_parameters(axle: Axle) -> tuple[Parameter, ...]:
    """Return the parameters that are given for as many wheels as the axle lumps together."""
    return describe.parameters(axle, mass=0, stiffness=0, damping=0, tire=0)


def per(context: FormContext) -> dict[str, str]:
    """Say for each parameter of a wheel whether it is given per wheel or per axle."""
    axles = (suspension.axle for suspension in context.model.suspension)
    return {p.name: "per axle" if a.lumps > 1 else "per wheel" for a in axles for p in wheel_parameters(a)}


def replaced(context: FormContext) -> set[str]:
    """Return the parameters that a part takes the place of. One that is given as well stays, to show its fault."""
    names = (axle.parameter(part) for axle in _axles(context) for part in axle.fitted if part.replaces)
    return {name for name in names if context.typed("parameters", name) is None}


def additions(context: FormContext) -> Iterator[Action]:
    for axle in _axles(context):
        for part in PARTS.values():
            if part not in axle.fitted:
                first = {"label": axle.label(part.label), "section": axle.label("hardware")}
                yield axle.forms(part)[0].model_copy(update=first)
        if not isinstance(axle.typed.get(RATIO), dict):
            yield axle.ratio_table()


def groups(context: FormContext) -> list[Group]:
    found = [Group(title=axle.label("hardware"), fields=axle.fields()) for axle in _axles(context)]
    for group in [group for group in found if group.fields][:1]:
        group.note = _NOTE
    return found


def _axles(context: FormContext) -> list[_Axle]:
    return [_Axle(context, suspension) for suspension in context.model.suspension]


@dataclass(frozen=True)
class _Axle:
    context: FormContext
    suspension: Suspension

    @property
    def address(self) -> Address:
        return self.suspension.axle.address

    @property
    def typed(self) -> dict[str, Any]:
        return self.context.mapping(*self.address)

    @property
    def fitted(self) -> list[Part]:
        return [part for key, part in PARTS.items() if key in self.typed]

    def label(self, words: str) -> str:
        return self.suspension.axle.label(words)

    def parameter(self, part: Part) -> str:
        return self.suspension.axle.name(part.replaces)

    def _typed_rate(self, part: Part) -> Any:
        """Return the part's rate as it was typed, which shows the unit that the user prefers."""
        if not part.replaces:
            return None
        own = self.context.mapping(*self.address, part.key)
        given = own.get("rate") or own.get("bump") or self.context.typed("parameters", self.parameter(part))
        return given[0] if isinstance(given, list) else given

    @functools.cached_property
    def _certain(self) -> Values:
        """Return the values in force, with NaN for each that rests on one at fault."""
        setup, valid = self.context.setup, self.context.valid
        names = [variable.name for at, variable in setup.model.variables.items() if valid.lacks(at)]
        for part in self.fitted:
            if part.replaces and any(valid.lacks((*self.address, key)) for key in (part.key, "motion_ratio")):
                names.append(self.parameter(part))
        return setup.model.completed({**setup.given, **dict.fromkeys(names, math.nan)}, setup.options)

    def _rates(self, values: Values) -> dict[str, float]:
        gaps = {f"{side}_stop_gap": gap for side, gap in self.suspension.gaps(values).items()}
        return self.suspension.rates(values) | gaps

    def forms(self, part: Part) -> list[Action]:
        """Return the ways to fit a part."""
        typed = self._typed_rate(part)
        outdated = [Edit(address=("parameters", self.parameter(part)))] if part.replaces else []
        starters, certain = (
            part.starters(self._rates(values), lambda x, kind: written(x, as_typed(kind, typed)))
            for values in (self.context.values, self._certain)
        )
        return [
            Action(
                label=label,
                edits=[Edit(address=(*self.address, part.key), value=value), *outdated],
                warning="" if value == certain[label] else _FROM_A_DEFAULT.format(self.label(part.label)),
            )
            for label, value in starters.items()
        ]

    def removal(self, part: Part) -> list[Edit]:
        """Return the edits that remove a part. A spring or a damper leaves its rate at the wheel behind."""
        address = (*self.address, part.key) if len(self.fitted) > 1 else self.address
        if address == self.address and len(self.context.mapping("hardware")) == 1:
            address = ("hardware",)
        if not part.replaces:
            return [Edit(address=address)]
        (left,) = (p for p in self.context.model.parameters if p.name == self.parameter(part))
        rate = written(self.context.values[left.name], as_typed(left.kind, self._typed_rate(part)))
        return [Edit(address=address), Edit(address=("parameters", left.name), value=rate)]

    def fields(self) -> list[Field]:
        found = list[Field]()
        if isinstance(self.typed.get(RATIO), dict):
            found.append(self._ratio_card())
        elif RATIO in self.typed or any(part.is_on_shaft for part in self.fitted):
            found.append(self.context.number(CornerHardware, (*self.address, RATIO), "Motion ratio"))
        for part in self.fitted:
            found += [self._card(part), *(self._settings(part) if isinstance(part, DamperPart) else ())]
        return found

    @property
    def _ratio_at_rest(self) -> float:
        return self.suspension.rates(self.context.values)[RATIO]

    def ratio_table(self) -> Action:
        """Return the action that turns the motion ratio into a table with that value throughout."""
        table = RatioTable.level(written(self._ratio_at_rest, units.NUMBER))
        edits = [Edit(address=(*self.address, RATIO), value=table)]
        return Action(label=self.label("motion ratio by travel"), section=self.label("hardware"), edits=edits)

    def _ratio_card(self) -> CardField:
        address = (*self.address, RATIO)
        columns = [
            self.context.number(RatioTable, (*address, key), as_label(key)) for key in RatioTable.attributes()
        ]
        card = CardField(
            address=address,
            label=self.label("motion ratio"),
            fields=[TableField(address=address, label="Points", columns=columns)],
            removal=[Edit(address=address, value=written(self._ratio_at_rest, units.NUMBER))],
        )
        if table := self.suspension.added.curves.get(self.suspension.axle.name("motion_ratio_table")):
            curves = (Curve("", table.x, table.y),)
            card.plot = figures.plot(Plot("Motion ratio", _TRAVEL, common.axis("", units.NUMBER), curves))
        return card

    def _settings(self, damper: DamperPart) -> Iterator[Field]:
        """Yield a card for each of a damper's settings, which is named by its click."""
        address = (*self.address, damper.key, "settings")
        if "path" in (settings := self.context.mapping(*address)):
            return
        starters = {action.label: action.edits[0].value for action in self.forms(damper)} if settings else {}
        for click in settings:
            at, typed = (*address, click), self.context.mapping(*address, click)
            entries = damper.curve_entries(form := damper.form_of(typed), typed)
            yield CardField(
                address=at,
                label=self.label(f"damper at click {click}"),
                fields=[self._field(Setting, at, entry) for entry in entries],
                removal=[Edit(address=at)],
                is_named=True,
                form=form,
                forms=[Action(label=f, edits=[Edit(address=at, value=starters[f])]) for f in FIXED_FORMS],
                questions=[question for question in DAMPER_QUESTIONS if question.key != "series_stiffness"],
            )
        yield from dampers.addition(
            self.context, address, f"Add a setting to the {self.label('damper').lower()}"
        )

    def _card(self, part: Part) -> CardField:
        address = (*self.address, part.key)
        typed = self.context.mapping(*address)
        form = part.form_of(typed)
        entries = list(part.entries(form, typed))
        own = [self._field(CornerHardware, self.address, entry, part.key) for entry in entries]
        card = CardField(
            address=address, label=self.label(part.label), fields=own, removal=self.removal(part)
        )
        if form:
            card.form, card.forms = form, self.forms(part)
        if part.replaces and math.isnan(self._certain[self.parameter(part)]):
            card.removal_warning = _FROM_A_DEFAULT.format(self.label(part.replaces))
        if part.replaces and form not in part.linear_forms:
            for other in card.forms:
                other.note = f"{card.label} keeps only its rate at rest. Undo brings back the other values."
        if isinstance(part, DamperPart):
            self._add_damper_curve(card)
        elif (form == TABLE or isinstance(part, HeavePart)) and not self.context.valid.lacks(address):
            trace = self.suspension.wheel_trace(self.context.values)
            curves = (Curve("", trace.x, trace.force),)
            card.plot = figures.plot(
                Plot("Force at the wheel", _TRAVEL, common.axis("", units.FORCE), curves)
            )
        return card

    def _field(
        self, schema: type[Section], start: Address, entry: Entry, *way: str
    ) -> PlainField | TableField:
        """Make an entry's field. `schema` is that at `start`, and `way` leads from there to the entry's keys."""
        address = (*start, *way, *entry.keys)
        keys = [key for key in (*way, *entry.keys) if isinstance(key, str)]
        path = keys if entry.columns else keys[:-1]
        if path[-1:] == ["settings"]:
            return TextField(address=address, label=entry.label)
        section = functools.reduce(lambda outer, key: outer.subsection(key), path, schema)
        if entry.columns:
            columns = [self.context.number(section, (*address, key), as_label(key)) for key in entry.columns]
            return TableField(address=address, label=entry.label, columns=columns)
        if not section.quantity(keys[-1]):
            return fields.of_key(section, address, entry.label, entry.hint)
        field = self.context.number(section, address, entry.label)
        field.hint, field.is_required = entry.hint, field.is_required and not entry.hint
        return field

    def _add_damper_curve(self, card: CardField) -> None:
        """Add what the setup sheet knows of the damper: its curve, its equivalent rate and how its file was read."""
        values, source = self.context.values, self.suspension.source
        if equivalent := self.suspension.equivalent:
            address, speed = (*card.address, "equivalent_speed"), equivalent.speed(values)
            card.fields.append(
                fields.quantity(address, "Linear rate at", units.SHAFT_VELOCITY, default=speed)
            )
        if family := self.suspension.family:
            dampers.add_sliders(card, family, self.suspension.rates(values))
        card.questions = DAMPER_QUESTIONS
        card.notes = list(source.notes) if source else []
        own = [warning for place, warning in self.suspension.added.warnings if place == self.suspension.key]
        found = (*(source.warnings if source else ()), *(w for w in own if w.code.startswith("damper")))
        card.warnings = [warning.message for warning in found]
        if self.suspension.family and "path" not in self.context.mapping(*card.address, "settings"):
            card.notes.append("Each setting has a card below, named by its click.")
        if not self.context.valid.lacks(card.address):
            card.plot = figures.plot(family_plot("Force at the shaft", self.suspension, values))
