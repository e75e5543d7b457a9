"""These cards show a car's payload, downforce and points, and a menu offers further loads."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import Any

from jounce.errors import Address
from jounce.fields import Section
from jounce.models.car.aero import Aero
from jounce.models.car.chassis import ACCELERATIONS
from jounce.models.car.sections import Payload, Point
from jounce.studio.forms import lap
from jounce.studio.forms.context import FormContext
from jounce.studio.wire.form import Action, CardField, Edit, Field, Group

_PLACE = {"x": "Ahead of center of mass", "y": "Left of center of mass"}
_AERO = {"downforce_area": "Downforce area, C·A", "front_share": "Front share", "air_density": "Air density"}
_TITLE = "Loads and points"


def additions(context: FormContext) -> Iterator[Action]:
    def action(label: str, address: Address, value: Any, section: str = _TITLE) -> Action:
        return Action(label=label, section=section, edits=[Edit(address=address, value=value)])

    yield action("Payload", ("payload", len(_payload(context))), {"mass": "80 kg"})
    if context.typed("aero") is None:
        yield action("Downforce", ("aero",), {"downforce_area": "1 m^2"})
    if len(context.model.suspension) > 1:
        names = itertools.chain(["seat"], (f"seat_{number}" for number in itertools.count(2)))
        name = next(name for name in names if name not in context.mapping("points"))
        yield action("A point, such as a seat", ("points", name), {"x": "0.3 m"})
    for channel in context.model.optional_inputs:
        if context.typed("inputs", channel.name) is None and channel.name not in ACCELERATIONS.values():
            step = {"kind": "step", "height": f"-1000 {channel.kind.display}", "start": "0.5 s"}
            yield action(channel.label, ("inputs", channel.name), step, "Braking and cornering")
    yield from lap.additions(context)


def group(context: FormContext) -> Group:
    items = _payload(context)
    cards: list[Field] = []
    for index in range(len(items)):
        label = "Payload" if len(items) == 1 else f"Payload {index + 1}"
        cards.append(_card(context, Payload, ("payload", index), label, {"mass": "Mass", **_PLACE}))
    if context.typed("aero") is not None:
        cards.append(_card(context, Aero, ("aero",), "Downforce", _AERO))
    for name in context.mapping("points"):
        cards.append(_card(context, Point, ("points", name), f"Point {name}", _PLACE))
    return Group(title=_TITLE, fields=[*cards, *lap.cards(context)])


def _payload(context: FormContext) -> list[Any]:
    typed = context.typed("payload")
    return typed if isinstance(typed, list) else []


def _card(
    context: FormContext, section: type[Section], address: Address, label: str, labels: dict[str, str]
) -> CardField:
    """Make a load's card. A key that this car has no use for is shown only if it is given."""
    is_single, has_sides = len(context.model.suspension) == 1, any(w.side for w in context.model.wheels)
    unused = {"x": is_single, "front_share": is_single, "y": not has_sides}
    mapped = context.mapping(*address, "map")
    unused["downforce_area"] = bool(mapped)
    unused["front_share"] |= "front_share" in mapped
    keys = [key for key in labels if not unused.get(key) or key in context.mapping(*address)]
    is_last = len(address) == 1 or len(context.typed(address[0])) == 1
    return CardField(
        address=address,
        label=label,
        fields=[context.number(section, (*address, key), labels[key]) for key in keys],
        removal=[Edit(address=address[:1] if is_last else address)],
        is_named=section is Point,
    )
