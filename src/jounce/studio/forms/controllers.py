"""These cards show each controller's gains, sample, delay and limit, and a menu adds one."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from jounce import units
from jounce.mechanics.layout import LEDGER_CHANNELS
from jounce.studio.forms import fields
from jounce.studio.forms.context import FormContext
from jounce.studio.wire.form import Action, CardField, Edit, Field, Group, MenuField, QuantityField
from jounce.study.sections.controllers import MATRICES, Controller

_SHORT_TIME = replace(units.TIME, display="ms")
_DISCRETE = "A and B are for this sample. Another one changes what they do."


def group(context: FormContext) -> Group:
    given = context.mapping("controllers")
    found: list[Field] = []
    for name in given:
        found.append(_card(context, name))
        if changes := [*_rewirings(context, name, "measures"), *_rewirings(context, name, "drives")]:
            label = f"Change what {name} measures or drives"
            found.append(MenuField(address=("controllers", name, "measures"), label=label, actions=changes))
    if actions := list(_additions(context)):
        found.append(MenuField(address=("controllers",), label="Add a controller", actions=actions))
    return Group(title="Controllers", fields=found, advanced=not given)


def _additions(context: FormContext) -> Iterator[Action]:
    """Offer state feedback with gains of zero, to each input of a model of one's own."""
    plant = context.model.plant or context.model
    names = itertools.chain(["feedback"], (f"feedback_{number}" for number in itertools.count(2)))
    name = next(name for name in names if name not in context.mapping("controllers"))
    states = [state.name for state in plant.states]
    for driven in (name for name in plant.input_names if name in context.mapping("model", "inputs")):
        starter = {"measures": states, "drives": [driven], "D": [[0] * len(states)]}
        yield Action(
            label=f"State feedback to {driven}", edits=[Edit(address=("controllers", name), value=starter)]
        )


def _rewirings(context: FormContext, name: str, key: str) -> Iterator[Action]:
    """Offer to add to its `measures` or `drives`, with gains of zero, or to take one out with its gains."""
    typed, plant = context.mapping("controllers", name), context.model.plant or context.model
    given, is_column = _listed(typed.get(key)), key == "measures"
    verb, gerund = ("Measure", "measuring") if is_column else ("Drive", "driving")
    known = plant.all_channels.keys() - LEDGER_CHANNELS if is_column else context.mapping("model", "inputs")
    width = {"C": len(_listed(typed.get("A"))), "D": len(_listed(typed.get("measures")))}

    def action(label: str, section: str, names: list[Any]) -> Action:
        def arranged(items: object, blank: object) -> list[Any]:
            old = dict(zip(map(str, given), _listed(items), strict=False))
            return [old.get(str(each), blank) for each in names]

        values = {key: names}
        for matrix in (matrix for matrix in ("BD" if is_column else "CD") if typed.get(matrix)):
            rows = _listed(typed[matrix])
            values[matrix] = (
                [arranged(row, 0) for row in rows] if is_column else arranged(rows, [0] * width[matrix])
            )
        edits = [Edit(address=("controllers", name, place), value=value) for place, value in values.items()]
        return Action(label=label, section=section, edits=edits)

    for channel in given if len(given) > 1 else ():
        yield action(f"Stop {gerund} {channel}", "Remove", [each for each in given if each != channel])
    for channel in plant.all_channels:
        if channel in known and channel not in given:
            yield action(f"{verb} {channel}", "Add", [*given, channel])


def _card(context: FormContext, name: str) -> CardField:
    address, typed = ("controllers", name), context.mapping("controllers", name)
    measures, drives = (_listed(typed.get(key)) for key in ("measures", "drives"))
    driven = context.model.all_channels.get(str(drives[0])) if len(drives) == 1 else None
    limit = context.setup.variable_at((*address, "limit")) or driven
    timing = [
        fields.quantity((*address, "sample"), "Sample", _SHORT_TIME, hint="continuous"),
        fields.quantity((*address, "delay"), "Delay", _SHORT_TIME, hint="none"),
        fields.quantity((*address, "limit"), "Limit", limit.kind if limit else units.NUMBER, hint="none"),
    ]
    return CardField(
        address=address,
        label=f"Controller {name}",
        fields=[*_gains(context, name, measures, drives), *timing],
        removal=[Edit(address=address[:1] if len(context.mapping("controllers")) == 1 else address)],
        is_named=True,
        notes=["Gains are in SI.", *[_DISCRETE] * bool(typed.get("A") and typed.get("sample"))],
    )


def _gains(
    context: FormContext, name: str, measures: list[Any], drives: list[Any]
) -> Iterator[QuantityField]:
    """Yield a field for each entry of the matrices, labeled by what it takes and what it gives."""
    states = [
        f"state {number + 1}" for number in range(len(_listed(context.typed("controllers", name, "A"))))
    ]
    for key in reversed(MATRICES):
        rows, columns = drives if key in "CD" else states, measures if key in "BD" else states
        for (i, row), (j, column) in itertools.product(enumerate(rows), enumerate(columns)):
            address = ("controllers", name, key, i, j)
            if context.typed(*address) is not None or j < len(_listed(context.typed(*address[:-1]))):
                yield context.number(Controller, address, f"{column} → {row} ({key})", units.NUMBER)


def _listed(typed: object) -> list[Any]:
    return typed if isinstance(typed, list) else []
