"""This module makes a car's description, and extends it with a study's hardware and loads."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from jounce.errors import Fault, dotted
from jounce.fields import Faults
from jounce.models.car import describe, lap, loads
from jounce.models.car.additions import Additions
from jounce.models.car.chassis import Chassis
from jounce.models.car.hardware import Equipment, with_hardware
from jounce.models.car.suspension import Suspension
from jounce.models.description import Description, Idle, Option, Parameter

LIFT_OFF = Option("lift_off", "Tires can leave the road", ("false", "true"))


def car(chassis: Chassis, *, assumptions: tuple[str, ...] = (), **fields: Any) -> Description:
    return Description(
        assumptions=(*assumptions, *describe.assumptions(chassis, False)),
        states=describe.states(chassis),
        options=(LIFT_OFF,),
        wheels=tuple(describe.wheels(chassis)),
        optional_inputs=(*describe.body_loads(chassis), *lap.accelerations(chassis)),
        optional_names=partial(describe.optional_name, chassis),
        kinematic=dict(describe.kinematic(chassis)),
        turning=describe.turning(chassis),
        method="rk4",
        first_to_vary=chassis.axles[0].name("stiffness"),
        suspension=tuple(map(Suspension, chassis.axles)),
        equip=partial(_equipped, chassis, assumptions),
        **describe.fitted_fields(chassis),
        **fields,
    )


def _equipped(
    bare: Chassis, assumptions: tuple[str, ...], model: Description, equipment: Equipment
) -> Description:
    lift_off = bool(equipment.options.get(LIFT_OFF.name))
    has_loads = equipment.payload or equipment.aero or equipment.points or equipment.inputs
    if not (equipment.hardware or has_loads or lift_off or equipment.geometry or equipment.speed_changes):
        return model
    added = Additions()
    chassis = _equipped_chassis(bare, equipment, added)
    is_loaded = chassis.payload or chassis.aero
    idle = {dotted(address): Idle(reason, "model") for address, reason in added.idle.items()}
    dampers = (
        dotted((*part[0], "scale")) if (part := added.replaced.get(name)) else name
        for name in model.response.dampers
    )
    fitted = describe.fitted_fields(chassis, lift_off)
    fitted["watches"] += tuple(added.watches)
    model = replace(
        model,
        assumptions=(*assumptions, *describe.assumptions(chassis, lift_off)),
        parameters=tuple(_following_its_part(parameter, added) for parameter in model.parameters),
        equipment_parameters=tuple(added.equipment_parameters),
        curves={**added.curves, **added.tables},
        states=(*model.states, *added.states),
        rules=(
            *model.rules,
            *added.rules,
            *(loads.standing_rules(chassis) if is_loaded and lift_off else ()),
        ),
        is_equipped=True,
        form=chassis.form if chassis != bare else "",
        starts_settled=is_loaded,
        surrogates=tuple(added.surrogates),
        idle=lambda given, options: idle,
        suspension=tuple(Suspension(axle, added) for axle in chassis.axles),
        response=replace(model.response, dampers=tuple(dampers)),
        **fitted,
    )
    return lap.with_lap(model, chassis)


def _equipped_chassis(bare: Chassis, equipment: Equipment, added: Additions) -> Chassis:
    faults, axles = Faults(), []
    for axle in bare.axles:
        parts = getattr(equipment.hardware, axle.place, None) if axle.place else equipment.hardware
        with faults.under():
            axles.append(with_hardware(axle, parts, added, equipment.read) if parts else axle)
    for name, (part, _) in added.replaced.items():
        if name in equipment.given:
            remedy = f"Keep one of them: the part gives the rate at its shaft, and `{name}` that at the wheel"
            faults.append(Fault(f"`{dotted(part)}` takes its place", remedy, ("parameters", name)))
    faults.check()
    inputs = tuple(motion.load for motion in bare.motions if motion.load in equipment.inputs)
    has_payload, has_aero = bool(equipment.payload), bool(equipment.aero)
    chassis = Chassis(bare.motions, tuple(axles), has_payload, has_aero, inputs, tuple(equipment.points))
    if equipment.payload:
        loads.add_payload(chassis, equipment.payload, added)
    chassis = lap.with_equipment(chassis, equipment, added)
    loads.add_points(chassis, equipment.points, added)
    return chassis


def _following_its_part(parameter: Parameter, added: Additions) -> Parameter:
    if parameter.name not in added.replaced:
        return parameter
    address, rate = added.replaced[parameter.name]
    return replace(parameter, default=lambda values, options: rate(values), set_by=address)
