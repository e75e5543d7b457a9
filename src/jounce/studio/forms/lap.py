"""These cards show a car's geometry, ride heights and aero map, and these actions add them or a lap's signals."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from jounce import units
from jounce.errors import Address
from jounce.fields import as_label
from jounce.models.car.aero import AeroMap, RideHeights, axes_of
from jounce.models.car.chassis import ACCELERATIONS, AERO_MAP
from jounce.models.car.sections import Geometry
from jounce.report.aero_map import map_plots
from jounce.studio import figures
from jounce.studio.forms import fields
from jounce.studio.forms.context import FormContext
from jounce.studio.forms.questions import MAP_QUESTIONS
from jounce.studio.wire.form import Action, CardField, Edit, PlainField, TableField

SPEED, MAP, _HEIGHT = ("road", "speed"), ("aero", "map"), ("aero", "ride_height")
_GEOMETRY = {
    "cg_height": "Center of mass height",
    "hub_height": "Hub height",
    "roll_center_front": "Front roll center",
    "roll_center_rear": "Rear roll center",
    "anti_dive": "Anti-dive",
    "anti_squat": "Anti-squat",
}
_FIRST_MAP = {
    "front_height": ["20 mm", "80 mm", "160 mm"],
    "rear_height": ["20 mm", "80 mm", "160 mm"],
    "downforce_area": [[1.2, 1.4, 1.3], [1.0, 1.2, 1.15], [0.8, 0.9, 0.9]],
}
_FIRST_CURVE = {"height": ["20 mm", "80 mm", "160 mm"], "downforce_area": [0.35, 0.3, 0.2]}
_MOST_ROWS = 8  # A larger map is only drawn.


def has_speed_signal(context: FormContext) -> bool:
    return isinstance(context.typed(*SPEED), dict | list)


def changing_speed(context: FormContext) -> Action:
    now = context.typed(*SPEED) or units.show(context.setup.context.speed or 0.0, units.SPEED)
    rise = {"kind": "ramp", "height": "20 km/h", "start": "1 s", "duration": "2 s"}
    edit = Edit(address=SPEED, value=[{"kind": "step", "height": now, "start": "0 s"}, rise])
    return Action(label="A changing speed", edits=[edit])


def additions(context: FormContext) -> Iterator[Action]:
    def action(label: str, *changes: tuple[Address, Any]) -> Action:
        edits = [Edit(address=address, value=value) for address, value in changes]
        return Action(label=label, section="A lap", edits=edits)

    has_axles = len(context.model.suspension) > 1
    if has_axles and context.typed("geometry") is None:
        yield action(
            "Geometry and accelerations", (("geometry",), {"cg_height": "500 mm", "hub_height": "300 mm"})
        )
    heights = [(_HEIGHT, {"front": "100 mm", "rear": "110 mm"} if has_axles else "100 mm")]
    heights *= context.typed(*_HEIGHT) is None
    if heights:
        yield action("Ride height", *heights)
    if context.typed(*MAP) is None:
        area = [(("aero", "downforce_area"), None)] * ("downforce_area" in context.mapping("aero"))
        yield action("Aero map", (MAP, _FIRST_MAP if has_axles else _FIRST_CURVE), *heights, *area)


def cards(context: FormContext) -> Iterator[CardField]:
    if context.typed(*_HEIGHT) is not None:
        yield _heights(context)
    if context.typed(*MAP) is not None:
        yield _map(context)
    if context.typed("geometry") is not None:
        rolls, typed = any(wheel.side for wheel in context.model.wheels), context.mapping("geometry")
        keys = [key for key in _GEOMETRY if rolls or "roll_center" not in key or typed.get(key)]
        inputs = [("inputs", name) for name in ACCELERATIONS.values() if name in context.mapping("inputs")]
        yield CardField(
            address=("geometry",),
            label="Geometry",
            fields=[context.number(Geometry, ("geometry", key), _GEOMETRY[key]) for key in keys],
            removal=[Edit(address=address) for address in [("geometry",), *inputs]],
            notes=["The accelerations are under Inputs."],
        )


def _heights(context: FormContext) -> CardField:
    found: list[PlainField | TableField] = [
        fields.quantity(_HEIGHT, "At rest", units.LENGTH, is_required=True)
    ]
    if len(context.model.suspension) > 1:
        found = [
            context.number(RideHeights, (*_HEIGHT, key), as_label(key)) for key in RideHeights.attributes()
        ]
    removal = Edit(address=_HEIGHT if "downforce_area" in context.mapping("aero") else ("aero",))
    return CardField(address=_HEIGHT, label="Ride height, unladen", fields=found, removal=[removal])


def _map(context: FormContext) -> CardField:
    typed, axes = context.mapping(*MAP), axes_of(len(context.model.suspension))

    def listed(label: str, key: str, *row: int) -> PlainField:
        mark = AeroMap.quantity(key)
        assert mark and mark.kind
        return fields.quantity((*MAP, key, *row), label, mark.kind, type="quantities")

    found: list[PlainField | TableField] = []
    if "path" in typed:
        found.append(fields.of_key(AeroMap, (*MAP, "path"), "File"))
    elif len(axes) == 1:
        found += [listed("Ride heights", axes[0]), listed("Downforce areas", "downforce_area")]
    elif (count := len(rows) if isinstance(rows := typed.get(axes[0]), list) else 0) <= _MOST_ROWS:
        found += [listed(f"{as_label(key)}s", key) for key in axes]
        for key in (key for key in AERO_MAP if isinstance(typed.get(key), list)):
            name = "Area" if key == "downforce_area" else "Share"
            rows = range(max(count, len(typed[key])))
            found += [listed(f"{name} at front height {row + 1}", key, row) for row in rows]
    return CardField(
        address=MAP,
        label="Aero map",
        fields=found,
        removal=[Edit(address=MAP)],
        plot=next(map(figures.plot, map_plots(context.model)), None),
        questions=MAP_QUESTIONS,
    )
