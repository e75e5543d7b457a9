"""The bump stop and the rebound stop are springs that act beyond a gap."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar

import numpy as np

from jounce import mechanics, units
from jounce.arrays import Floats
from jounce.engine.curve import Curve
from jounce.fields import Key, Quantity, Section
from jounce.models.car.chassis import Axle
from jounce.models.car.parts.part import CornerSymbols, Part, Plausible, Writer
from jounce.models.car.sections import AT_LEAST_ZERO
from jounce.models.variables import Values


class Stop(Section):
    """A stop is measured at the wheel."""

    gap: Annotated[float, Quantity(units.LENGTH, AT_LEAST_ZERO)] = Key(..., "The unladen car's free travel.")
    stiffness: Annotated[float, Quantity(units.STIFFNESS, AT_LEAST_ZERO)] = Key(..., "Its rate in contact.")


class StopPart(Part):
    schema, is_on_shaft = Stop, False
    letters: ClassVar = {"gap": "δ"}

    def __init__(self, side: str) -> None:
        self.key, self.label = f"{side}_stop", f"{side} stop"
        self.description = f"Limits the travel in {side}."
        self.sign = -1 if side == "bump" else 1
        self.gap, self.stiffness = f"{self.key}_gap", f"{self.key}_stiffness"
        self.plausible = (
            Plausible(self.gap, "gap", units.LENGTH, most=10),
            Plausible(self.stiffness, "stiffness", units.STIFFNESS, least=1000),
        )

    def element(self, law: str, at: CornerSymbols) -> mechanics.Element:
        gap, stiffness = at.symbol(self.gap), at.lumps * at.symbol(self.stiffness)
        return mechanics.Stop(
            name=at.name(self.key), along=at.travel, gap=gap, sign=self.sign, stiffness=stiffness
        )

    def kinks(self, axle: Axle, values: Values, curves: Mapping[str, Curve]) -> Iterable[float]:
        return [self.sign * values[axle.name(self.gap)]]

    def static_force(self, axle: Axle, values: Values, curves: Mapping[str, Curve], travel: Floats) -> Any:
        beyond = np.maximum(self.sign * travel - values[axle.name(self.gap)], 0)
        return self.sign * values[axle.name(self.stiffness)] * beyond

    def starters(self, rates: Mapping[str, float], write: Writer) -> dict[str, Any]:
        return {"": {"gap": "40 mm", "stiffness": write(10 * rates["wheel_rate"], units.STIFFNESS)}}
