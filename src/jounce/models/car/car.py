"""A car's description: as the catalog has it, and as a study's hardware and loads make it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from jounce.errors import Fault, dotted
from jounce.fields import Faults
from jounce.models.car import describe, loads, sections
from jounce.models.car.chassis import Chassis
from jounce.models.car.hardware import Reader, with_hardware
from jounce.models.car.kit import Kit
from jounce.models.car.suspension import Suspension
from jounce.models.description import Description, Idle, Option, Options, Parameter

LIFT_OFF = Option("lift_off", "Tires can leave the road", ("false", "true"))


@dataclass(frozen=True)
class Equipment:
    """What a study adds to a car. `given` names the parameters that it states, and `inputs` the loads."""

    hardware: sections.CornerHardware | sections.AxleHardware | None
    payload: Sequence[sections.Payload]
    aero: sections.Aero | None
    points: Mapping[str, sections.Point]
    inputs: Collection[str]
    options: Options
    given: Collection[str]
    speed: float
    read: Reader

    @property
    def lift_off(self) -> bool:
        return bool(self.options.get(LIFT_OFF.name))


def car(chassis: Chassis, *, assumptions: tuple[str, ...] = (), **fields: Any) -> Description:
    return Description(
        assumptions=(*assumptions, *describe.assumptions(chassis, False)),
        states=describe.states(chassis),
        options=(LIFT_OFF,),
        optional_inputs=describe.body_loads(chassis),
        method="rk4",
        suspension=tuple(map(Suspension, chassis.axles)),
        equip=partial(_equipped, chassis, assumptions),
        **describe.following(chassis),
        **fields,
    )


def _equipped(
    bare: Chassis, assumptions: tuple[str, ...], model: Description, added: Equipment
) -> Description:
    if not (added.hardware or added.payload or added.aero or added.points or added.inputs or added.lift_off):
        return model
    kit = Kit()
    chassis = _fitted(bare, added, kit)
    is_loaded = chassis.payload or chassis.aero
    idle = {dotted(address): Idle(reason, "model") for address, reason in kit.idle.items()}
    gaps = {(a.place, side): a.name(f"{side}_stop_gap") for a in chassis.axles for side in a.parts.stops}
    dampers = (
        dotted((*part[0], "scale")) if (part := kit.replaced.get(name)) else name
        for name in model.response.dampers
    )
    following = describe.following(chassis, added.lift_off)
    following["watches"] += tuple(kit.watches)
    return replace(
        model,
        assumptions=(*assumptions, *describe.assumptions(chassis, added.lift_off)),
        parameters=tuple(_following_its_part(parameter, kit) for parameter in model.parameters),
        fittings=tuple(kit.fittings),
        curves=kit.curves,
        rules=(
            *model.rules,
            *kit.rules,
            *(loads.standing_rules(chassis) if is_loaded and added.lift_off else ()),
        ),
        is_equipped=True,
        form=repr(chassis) if chassis != bare else "",
        starts_settled=is_loaded,
        surrogates=tuple(kit.surrogates),
        idle=lambda given, options: idle,
        suspension=tuple(
            Suspension(axle, kit.curves, kit.damper_curves.get(axle.place), kit.equivalents.get(axle.place))
            for axle in chassis.axles
        ),
        schematic=partial(model.schematic, gaps=gaps) if gaps and model.schematic else model.schematic,  # type: ignore[call-arg]
        response=replace(model.response, dampers=tuple(dampers)),
        **following,
    )


def _fitted(bare: Chassis, added: Equipment, kit: Kit) -> Chassis:
    faults, axles = Faults(), []
    for axle in bare.axles:
        parts = getattr(added.hardware, axle.place, None) if axle.place else added.hardware
        with faults.under():
            axles.append(with_hardware(axle, parts, kit, added.read) if parts else axle)  # type: ignore[arg-type]
    for name, (part, _) in kit.replaced.items():
        if name in added.given:
            remedy = f"Keep one of them: the part gives the rate at its shaft, and `{name}` that at the wheel"
            faults.append(Fault(f"`{dotted(part)}` takes its place", remedy, ("parameters", name)))
    faults.check()
    inputs = tuple(motion.load for motion in bare.motions if motion.load in added.inputs)
    chassis = Chassis(
        bare.motions, tuple(axles), bool(added.payload), bool(added.aero), inputs, tuple(added.points)
    )
    if added.payload:
        loads.add_payload(chassis, added.payload, kit)
    if added.aero:
        loads.add_aero(chassis, added.aero, added.speed, kit)
    loads.add_points(chassis, added.points, kit)
    return chassis


def _following_its_part(parameter: Parameter, kit: Kit) -> Parameter:
    if parameter.name not in kit.replaced:
        return parameter
    address, rate = kit.replaced[parameter.name]
    return replace(parameter, default=lambda values, options: rate(values), set_by=address)
