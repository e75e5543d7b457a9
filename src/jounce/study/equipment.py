"""The model of a study, with the hardware and loads that the study adds to it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jounce.models.car.hardware import Equipment
from jounce.models.car.parts.damper import Damper
from jounce.models.description import Description
from jounce.study import damper_file
from jounce.study.context import Context
from jounce.study.schema import StudyFile

if TYPE_CHECKING:
    from jounce.models.car.damper_curve import DamperCurve


def equipped(spec: StudyFile, model: Description, context: Context) -> Description:
    if model.equip is None or context.speed is None:
        return model

    def read(damper: Damper) -> DamperCurve:
        curve = damper_file.read(damper, context.source)
        if damper.path is not None:
            context.files.append(context.source.path_of(damper.path))
        return curve

    context.uses_speed |= spec.aero is not None
    added = Equipment(
        hardware=spec.hardware,
        payload=spec.payload,
        aero=spec.aero,
        points=spec.points,
        inputs=spec.inputs,
        options=spec.options,
        given=spec.parameters,
        speed=context.speed,
        read=read,
    )
    return model.equip(model, added)
