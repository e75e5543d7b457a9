"""This module adds to a car's description what its geometry, ride heights and a changing speed bring."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from jounce import units
from jounce.engine.table import Table
from jounce.errors import refusal
from jounce.fields import as_label
from jounce.models.car.additions import Additions
from jounce.models.car.aero import add_aero
from jounce.models.car.chassis import ACCELERATIONS, AERO_MAP, SPEED_CHANGE, STARTING_SPEED, Chassis, Lap
from jounce.models.car.hardware import Equipment
from jounce.models.car.loads import add_geometry
from jounce.models.description import Channel, Description, EquipmentParameter, Line, Panel, Watch, panel


def accelerations(chassis: Chassis) -> tuple[Channel, ...]:
    """Return the inputs that transfer load: one for a car that pitches, and another if it rolls."""
    names = (ACCELERATIONS[lever] for lever in chassis.levers)
    return tuple(Channel(name, units.ACCELERATION, as_label(name)) for name in names)


def with_equipment(chassis: Chassis, equipment: Equipment, added: Additions) -> Chassis:
    """Return the chassis with the study's aero, geometry and speed, whose numbers go into `added`."""
    aero, geometry = equipment.aero, equipment.geometry
    has_heights = bool(aero and aero.ride_height is not None)
    lap = Lap(
        bool(geometry), equipment.speed_changes, has_heights, aero.map.tabulated if aero and aero.map else ()
    )
    chassis = replace(chassis, lap=lap)
    if lap.speed_changes or lap.ride_height:
        added.equipment_parameters.append(
            EquipmentParameter(STARTING_SPEED, units.SPEED, "Speed at the start", equipment.speed)
        )
    if aero:
        add_aero(chassis, aero, equipment.speed, added)
    if geometry:
        add_geometry(chassis, geometry, added)
    elif name := next((name for name in ACCELERATIONS.values() if name in equipment.inputs), None):
        remedy = "Add it, such as `geometry: {cg_height: 0.3 m, hub_height: 0.23 m}`"
        raise refusal("an acceleration transfers load only with `geometry`", remedy, "inputs", name)
    return chassis


def with_lap(model: Description, chassis: Chassis) -> Description:
    lap, channels, panels, extras = chassis.lap, list[Channel](), list[Panel](), list[Channel]()
    inputs = accelerations(chassis) if lap.geometry else ()

    def by_axle(base: str, kind: units.Kind) -> list[Channel]:
        return [Channel(axle.name(base), kind, axle.label(base)) for axle in chassis.axles]

    if lap.speed_changes:
        channels.append(Channel("speed", units.SPEED, "Speed"))
        extras.append(Channel(SPEED_CHANGE, units.SPEED, "Change of speed"))
        panels.append(panel("Speed", "speed"))
    if inputs:
        lines = (Line(channel.name, channel.name.partition("_")[0]) for channel in inputs)
        panels.append(Panel("Acceleration (positive forward and left)", tuple(lines)))
    if lap.ride_height:
        channels += by_axle("ride_height", units.LENGTH)
        panels.append(
            Panel("Ride height", tuple(Line(a.name("ride_height"), a.place) for a in chassis.axles))
        )
    if chassis.downforce_changes:
        extras += by_axle("downforce", units.FORCE)
    table = model.curves.get(AERO_MAP["downforce_area"])
    assert table is None or isinstance(table, Table)
    return replace(
        model,
        inputs=(*model.inputs, *inputs),
        aero_map=table,
        speed_input=SPEED_CHANGE if lap.speed_changes else "",
        channels=(*model.channels, *channels),
        extra_channels=(*model.extra_channels, *extras),
        panels=(*model.panels, *panels),
        watches=(*model.watches, *_watches(chassis, table)),
        assumptions=(*model.assumptions[:-1], *_assumptions(chassis), model.assumptions[-1]),
    )


def _watches(chassis: Chassis, table: Table | None) -> Iterator[Watch]:
    for index, axle in enumerate(chassis.axles if chassis.lap.ride_height else ()):
        name, label = axle.name("ride_height"), axle.label("ride height").lower()
        remedy = (
            "The car would touch the ground, which the model lets it pass through. Raise it, or stiffen it"
        )
        yield Watch(name, "ground_contact", f"the {label} is below zero", remedy)
        if table:
            low, high = table.axes[index][[0, -1]].tolist()
            ends = " to ".join(units.show(end, units.LENGTH) for end in (low, high))
            remedy = f"It covers {ends}, and beyond that goes on straight. Extend it, or change the setup"
            yield Watch(name, "off_aero_map", f"the {label} leaves the aero map", remedy, low, high)


def _assumptions(chassis: Chassis) -> Iterator[str]:
    if chassis.lap.geometry:
        yield (
            "The accelerations are prescribed, and transfer load through fixed heights, roll centers, anti-dive and "
            "anti-squat. A payload is at `cg_height`. There is no jacking, and leaning does not move the weight."
        )
    if chassis.lap.speed_changes:
        yield "The speed is prescribed, apart from any acceleration. Each wheel meets the road by distance."
    if chassis.lap.aero_map:
        yield "Downforce follows the ride heights at once, linearly between the map's points. There is no drag."
