"""A `Suspension` gives one corner's rates and the curves of its parts, as a setup sheet shows them."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.errors import ResultWarning, dotted
from jounce.models.car import linkage
from jounce.models.car.additions import Additions
from jounce.models.car.chassis import LINEAR, Axle
from jounce.models.car.damper_curve import DamperCurve, Equivalent
from jounce.models.car.damper_family import Family
from jounce.models.car.loads import added_load, laden_mass
from jounce.models.car.parts import heave, parts_of
from jounce.models.car.parts.damper_keys import CLICKS
from jounce.models.car.parts.series import IN_SERIES
from jounce.models.car.parts.spring import shaft_rate
from jounce.models.variables import Values

# How far a curve is drawn where nothing else says, in m/s and m.
_SHOWN_SPEED, _SHOWN_TRAVEL = 0.5, 0.05
# The travel to either side, in m, over which a slope is taken.
_NUDGE = 1e-6


class Trace(NamedTuple):
    """A trace is a force against a velocity or a travel, both positive in extension."""

    label: str
    x: Floats
    force: Floats


@dataclass(frozen=True, eq=False)
class Suspension:
    """A suspension is one axle of a car, with what the study's hardware has `added`."""

    axle: Axle
    added: Additions = field(default_factory=Additions)

    @property
    def source(self) -> DamperCurve | None:
        """Return the damper's table as it was read, if it has one."""
        return self.added.damper_curves.get(self.key)

    @property
    def family(self) -> Family | None:
        """Return the damper's curves by click, if it has `settings`."""
        return self.added.families.get(self.key)

    @property
    def equivalent(self) -> Equivalent | None:
        """Return the linear rate that stands for a curved damper."""
        return self.added.equivalents.get(self.key)

    @property
    def key(self) -> str:
        """Return `front` or `rear`, or nothing for a single corner."""
        return self.axle.place

    @property
    def travel_channels(self) -> tuple[str, ...]:
        return self._for_each_wheel("travel")

    @property
    def tire_load_channels(self) -> tuple[str, ...]:
        return self._for_each_wheel("tire_load")

    @property
    def damper_velocity_channels(self) -> tuple[str, ...]:
        return self._for_each_wheel("damper_velocity")

    @property
    def wheel_coordinates(self) -> tuple[str, ...]:
        return self._for_each_wheel("wheel")

    def _for_each_wheel(self, base: str) -> tuple[str, ...]:
        return tuple(corner.name(base) for corner in self.axle.corners)

    @property
    def is_curved(self) -> bool:
        """Tell whether the spring or the damper has more than one slope."""
        return any(self.axle.parts.law(key).removesuffix(IN_SERIES) != LINEAR for key in ("spring", "damper"))

    def gaps(self, values: Values) -> dict[str, float]:
        """Return the gap of each stop that the axle has, by `bump` or `rebound`."""
        return {side: values[self.axle.name(f"{side}_stop_gap")] for side in self.axle.parts.stops}

    @property
    def damper_travel_channels(self) -> tuple[str, ...]:
        return self._for_each_wheel("damper_travel")

    def rates(self, values: Values) -> dict[str, float]:
        """Return one corner's rates, for small motions about the unladen position."""
        axle = self.axle
        wheel, damping, tire = (
            values[axle.name(n)] / axle.lumps for n in ("stiffness", "damping", "tire_stiffness")
        )
        mass, ratio = axle.sprung_mass(values) / axle.lumps, values.get(axle.name("motion_ratio"), 1.0)
        if self.equivalent:
            damping = ratio**2 * values[axle.name("damper_scale")] * float(self.equivalent.rate(values))
        ride, critical = wheel * tire / (wheel + tire), float(axle.critical_damping(values)) / axle.lumps
        return {
            "sprung_mass": mass,
            "static_deflection": mass * values["gravity"] / wheel if wheel else math.nan,
            "laden_mass": laden_mass(axle, values) / axle.lumps,
            "motion_ratio": ratio,
            "spring_rate": shaft_rate(axle, values),
            "wheel_rate": wheel,
            "ride_rate": ride,
            "ride_frequency": math.sqrt(ride / mass) / math.tau,
            "damper_rate": damping / ratio**2,
            "equivalent_speed": self.equivalent.speed(values) if self.equivalent else math.nan,
            "wheel_damping": damping,
            "damping_ratio": damping / critical if critical else math.nan,
            **{
                key: values[axle.name(key)]
                for key in (*CLICKS, "series_stiffness")
                if axle.name(key) in values
            },
            **(self._in_heave(values, wheel, damping) if "heave" in dict(axle.parts.laws) else {}),
        }

    def _in_heave(self, values: Values, wheel: float, damping: float) -> dict[str, float]:
        """Return one corner's rates with the heave spring and damper acting too."""
        axle = self.axle
        wheel, damping = np.add((wheel, damping), heave.wheel_rates(axle, values, self.added.curves)).tolist()
        mass, tire = axle.sprung_mass(values) / axle.lumps, values[axle.name("tire_stiffness")] / axle.lumps
        return {
            "heave_wheel_rate": wheel,
            "heave_ride_frequency": math.sqrt(wheel * tire / (wheel + tire) / mass) / math.tau,
            "heave_damping_ratio": damping / (2 * math.sqrt(wheel * mass)),
        }

    def shaft_travel(self, values: Values, travel: Floats) -> Floats:
        """Return how far the damper has moved at these wheel travels."""
        return np.asarray(linkage.numbers(self.axle, values, self.added.curves, travel)[1])

    def added_mass(self, values: Values, tire_load: float) -> float:
        """Return the mass on one corner that explains a tire's load at rest, beside the car's own and its loads."""
        known = self.axle.weight(values) + added_load(self.axle, values)
        return float((tire_load - known) / values["gravity"] / self.axle.lumps)

    def laden_frequency(self, values: Values, sag: float, mass: float) -> float | None:
        """Return this mass's ride frequency, on the slope that the spring and any stop have at that sag."""
        axle = self.axle
        below, above = self._static_force(values, np.array([-sag - _NUDGE, -sag + _NUDGE]))
        wheel, tire = (above - below) / (2 * _NUDGE), values[axle.name("tire_stiffness")] / axle.lumps
        return math.sqrt(wheel * tire / (wheel + tire) / mass) / math.tau if mass > 0 and wheel >= 0 else None

    def warnings(self, values: Values) -> Iterator[ResultWarning]:
        """Warn of parts that are allowed, but that are probably a typing error."""
        axle = self.axle
        for warning in self.source.warnings if self.source else ():
            yield ResultWarning(warning.code, f"{axle.label('damper')}: {warning.message}")
        for part in parts_of(axle):
            for name, key, kind, least, most in part.plausible:
                if (value := values.get(axle.name(name))) and not least <= value <= most:
                    yield ResultWarning(
                        "implausible_part",
                        f"`{dotted((*axle.address, part.key, key))}` is {units.show(value, kind)}, unlike any car's. "
                        f"A bare number is in {units.pretty(kind.si)}: give its unit.",
                    )
        yield from (warning for place, warning in self.added.warnings if place == self.key)

    def wheel_trace(self, values: Values, reach: float = 0.0) -> Trace:
        """Return the static force of one corner's parts at the wheel, out to at least the travel `reach`."""
        axle, curves, parts = self.axle, self.added.curves, parts_of(self.axle)
        reach = max(reach, 1.2 * max(self.gaps(values).values(), default=0.0) or _SHOWN_TRAVEL)
        travel = np.unique(
            [-reach, 0.0, reach, *(x for part in parts for x in part.kinks(axle, values, curves))]
        )
        return Trace("", travel, self._static_force(values, travel))

    def _static_force(self, values: Values, travel: Floats) -> Floats:
        forces = (
            part.static_force(self.axle, values, self.added.curves, travel) for part in parts_of(self.axle)
        )
        return sum(forces, np.zeros_like(travel))

    def damper_traces(self, values: Values, reach: float = 0.0) -> list[Trace]:
        """Return the damper's scaled force at its shaft, out to at least `reach`. A skyhook has two bounds."""
        axle = self.axle

        def own(base: str) -> float:
            return float(values[axle.name(base)])

        scale = values.get(axle.name("damper_scale"), 1.0)
        if family := self.family:
            velocity = np.union1d(family.velocity, [-reach, reach])
            return [Trace("", velocity, scale * family.force(velocity, *map(own, CLICKS)))]
        if table := self.added.curves.get(axle.name("damper_table")):
            velocity = np.union1d(table.x, [-reach, reach])
            return [Trace("", velocity, scale * table.at(velocity))]
        ends = np.array([-1.0, 0.0, 1.0]) * (reach or _SHOWN_SPEED)
        law = axle.parts.law("damper").removesuffix(IN_SERIES)
        if law == "skyhook":
            return [Trace(end, ends, scale * own(f"skyhook_{end}") * ends) for end in ("min", "max")]
        if law == LINEAR:
            return [Trace("", ends, self.rates(values)["damper_rate"] * ends)]
        speed = np.array([0.0, min(own("knee"), ends[-1]), ends[-1]])
        low = np.minimum(speed, own("knee"))
        bump, rebound = (
            own(f"{s}_damping_low") * low + own(f"{s}_damping_high") * (speed - low)
            for s in ("bump", "rebound")
        )
        return [Trace("", np.append(-speed[:0:-1], speed), scale * np.append(-bump[:0:-1], rebound))]
