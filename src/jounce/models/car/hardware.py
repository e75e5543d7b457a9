"""From an axle's hardware, as a study gives it, to the numbers and tables that its equations use."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.engine.curve import Curve
from jounce.errors import Address, InputError, dotted, refusal
from jounce.fields import Faults
from jounce.models.car import sections
from jounce.models.car.chassis import Axle, Parts, Values
from jounce.models.car.damper_curve import MARGIN, DamperCurve
from jounce.models.car.equivalent import Equivalent, usual_speed
from jounce.models.car.kit import Kit
from jounce.models.description import Rule, Surrogate, Watch

Reader = Callable[[sections.Damper], DamperCurve]
_UNIT_RATE = Curve(np.array([-1.0, 0.0, 1.0]), np.array([-1.0, 0.0, 1.0]))


def with_hardware(axle: Axle, hardware: sections.CornerHardware, kit: Kit, read: Reader) -> Axle:
    """The axle with these parts. Their numbers go into the kit."""
    fitter, faults = _Fitter(axle, kit, read), Faults()
    fitter.number("motion_ratio", hardware, "motion_ratio")
    stops = {"bump": hardware.bump_stop, "rebound": hardware.rebound_stop}
    parts = Parts(
        True, stops=tuple(side for side in stops if stops[side]), friction=hardware.friction is not None
    )
    with faults.under(*fitter.address, "spring"):
        parts = replace(parts, spring=fitter.spring(hardware.spring)) if hardware.spring else parts
    with faults.under(*fitter.address, "damper"):
        parts = replace(parts, damper=fitter.damper(hardware.damper)) if hardware.damper else parts
    faults.check()
    for side, stop in stops.items():
        for key in ("gap", "stiffness") if stop else ():
            fitter.number(f"{side}_stop_{key}", stop, f"{side}_stop", key)
    if parts.friction:
        fitter.number("friction", hardware, "friction")
    return replace(axle, parts=parts)


def hardware_address(axle: Axle) -> Address:
    return ("hardware", axle.place) if axle.place else ("hardware",)


class _Fitter:
    def __init__(self, axle: Axle, kit: Kit, read: Reader) -> None:
        self.axle, self.kit, self.read, self.address = axle, kit, read, hardware_address(axle)

    def number(self, base: str, section: Any, *keys: str | int) -> str:
        name = self.axle.name(base)
        self.kit.add(name, self.axle.label(base), section, (*self.address, *keys))
        return name

    def spring(self, spring: sections.Spring) -> Any:
        axle = self.axle
        if spring.form == "rate":
            rate = self.number("spring_rate", spring, "spring", "rate")
            self._replace("stiffness", "spring", lambda values: self._leverage(values) * values[rate])
        elif spring.form == "ride_frequency":
            self._size_spring(self.number("ride_frequency", spring, "spring", "ride_frequency"))
        else:
            curve = self.kit.curves[axle.name("spring_table")] = _spring_curve(spring.travel, spring.force)
            self._replace("stiffness", "spring", lambda values: self._leverage(values) * curve.slope_at_zero)
            return "table"
        return "linear"

    def damper(self, damper: sections.Damper) -> Any:
        """`damping` becomes its rate at the wheel for small motions."""
        axle, scale = self.axle, self.number("damper_scale", damper, "damper", "scale")
        if damper.form == "damping_ratio":
            ratio = self.number("damping_ratio", damper, "damper", "damping_ratio")
            self._replace("damping", "damper", lambda v: v[scale] * v[ratio] * critical_damping(axle, v))
            return "linear"
        if damper.form == "rate":
            form, slopes = "linear", [self.number("damper_rate", damper, "damper", "rate")]
        elif damper.form == "bump":
            form, slopes = "knee", self._knee(damper)
        elif damper.form == "skyhook":
            form, slopes = "skyhook", self._skyhook(damper)
        else:
            curve = self._table(damper, scale)
            self._replace("damping", "damper", lambda v: self._leverage(v) * v[scale] * curve.slope_at_zero)
            return "table"
        self._replace("damping", "damper", lambda v: self._leverage(v) * v[scale] * _mean(v, slopes))
        return form

    def _size_spring(self, frequency: str) -> None:
        axle, tire = self.axle, self.axle.name("tire_stiffness")

        def ride_rate(values: Values) -> Any:
            return axle.sprung_mass(values) * np.square(math.tau * values[frequency])

        self._replace("stiffness", "spring", lambda values: 1 / (1 / ride_rate(values) - 1 / values[tire]))
        problem = f"no spring gives {{{frequency}:.4g}} Hz, because the tire alone is softer than that takes"
        address, remedy = (*self.address, "spring", "ride_frequency"), f"Lower it, or raise `{tire}`"
        self.kit.rules.append(Rule(address, lambda values: ride_rate(values) < values[tire], problem, remedy))

    def _knee(self, damper: sections.Damper) -> list[str]:
        bent = [side for side in ("bump", "rebound") if isinstance(getattr(damper, side), tuple)]
        if bent and damper.knee is None:
            raise refusal(f"`{bent[0]}` has two slopes, and there is no `knee`", "Add it, such as 50 mm/s")
        if not bent and damper.knee is not None:
            remedy = "Leave it out, or give `bump` or `rebound` as [below, above]"
            raise refusal("it has no effect, because each direction has one slope", remedy, "knee")
        for side in ("bump", "rebound"):
            low = self.number(f"{side}_damping_low", damper, "damper", side, *[0] * (side in bent))
            if side in bent:
                self.number(f"{side}_damping_high", damper, "damper", side, 1)
            else:
                self.kit.derive(self.axle.name(f"{side}_damping_high"), units.DAMPING, _value_of(low))
        if bent:
            self.number("knee", damper, "damper", "knee")
        else:
            self.kit.derive(self.axle.name("knee"), units.SHAFT_VELOCITY, lambda values: 1.0)
        slopes = [
            self.axle.name(f"{s}_damping_{end}") for s in ("bump", "rebound") for end in ("low", "high")
        ]

        def force(values: Values, velocity: Floats) -> Any:
            knee = values[self.axle.name("knee")]
            slow = np.clip(velocity, -knee, knee)
            bump_low, bump_high, low, high = (values[name] for name in slopes)
            fast = velocity - slow
            return np.where(velocity < 0, bump_low * slow + bump_high * fast, low * slow + high * fast)

        self._equivalent(damper, None, force, lambda values, rate: dict.fromkeys(slopes, rate))
        return [self.axle.name("bump_damping_low"), self.axle.name("rebound_damping_low")]

    def _table(self, damper: sections.Damper, scale: str) -> Curve:
        axle, table = self.axle, self.axle.name("damper_table")
        source = self.kit.damper_curves[axle.place] = self.read(damper)
        curve = self.kit.curves[table] = Curve(*source.extended())
        self._equivalent(
            damper,
            usual_speed(source),
            lambda values, velocity: curve.at(velocity),
            lambda values, rate: {table: _UNIT_RATE.handle + 0 * rate, scale: values[scale] * rate},
        )
        if source.trends:
            bump, rebound = source.velocity[[0, -1]].tolist()
            speeds = [units.show(abs(speed), units.SHAFT_VELOCITY) for speed in (bump, rebound)]
            remedy = (
                f"Its curve ends at {speeds[0]} in bump and {speeds[1]} in rebound, and its force beyond is a "
                "guess along the curve's trend. Measure it at higher speeds"
            )
            for corner in axle.corners:
                problem = f"the {corner.label('damper').lower()} moves faster than it was measured"
                channel = corner.name("damper_velocity")
                self.kit.watches.append(
                    Watch(channel, "damper_extrapolated", problem, remedy, bump, rebound, MARGIN)
                )
        return curve

    def _equivalent(
        self,
        damper: sections.Damper,
        usual: float | None,
        force: Callable[[Values, Floats], Any],
        straightened: Callable[[Values, Any], Values],
    ) -> None:
        """`straightened` gives the values that make the damper a linear one of some rate."""
        if (speed := damper.equivalent_speed or usual) is None:
            return
        name = self.axle.name("equivalent_speed")
        if damper.equivalent_speed:
            self.number("equivalent_speed", damper, "damper", "equivalent_speed")
        equivalent = self.kit.equivalents[self.axle.place] = Equivalent(lambda v: v.get(name, speed), force)
        message = (
            f"The damper ({dotted((*self.address, 'damper'))}) has no single slope. It was taken at the rate that "
            f"absorbs as much in a sine stroke of {units.show(speed, units.SHAFT_VELOCITY)} at the shaft; "
            "`equivalent_speed` sets another speed."
        )
        self.kit.surrogates.append(Surrogate(lambda v: straightened(v, equivalent.rate(v)), message))

    def _skyhook(self, damper: sections.Damper) -> list[str]:
        least, most, _ = (
            self.number(f"skyhook_{key}", damper.skyhook, "damper", "skyhook", key)
            for key in ("min", "max", "gain")
        )
        address = (*self.address, "damper", "skyhook")
        problem = f"`min`, {{{least}:g}} N·s/m, is above `max`, {{{most}:g}} N·s/m"
        self.kit.rules.append(Rule(address, lambda v: v[least] <= v[most], problem, "Exchange them"))
        message = (
            f"The skyhook ({dotted(address)}) has no slope at rest. It was taken as a plain damper midway "
            "between its min and max, so only a run shows what it does."
        )
        self.kit.surrogates.append(
            Surrogate(lambda values: dict.fromkeys((least, most), _mean(values, [least, most])), message)
        )
        return [least, most]

    def _leverage(self, values: Values) -> Any:
        """From a rate at one shaft to the model's rate at the wheel."""
        return self.axle.lumps * np.square(values[self.axle.name("motion_ratio")])

    def _replace(self, parameter: str, part: str, rate: Callable[[Values], Any]) -> None:
        self.kit.replaced[self.axle.name(parameter)] = ((*self.address, part), rate)


def critical_damping(axle: Axle, values: Values) -> Any:
    return 2 * np.sqrt(values[axle.name("stiffness")] * axle.sprung_mass(values))


def _mean(values: Values, names: list[str]) -> Any:
    return sum(values[name] for name in names) / len(names)


def _value_of(name: str) -> Callable[[Values], Any]:
    return lambda values: values[name]


def _spring_curve(travel: Any, force: Any) -> Curve:
    if len(travel) != len(force) or len(travel) < 2:
        problem = f"`travel` has {len(travel)} values and `force` has {len(force)}"
        raise refusal(problem, "Give as many of each, and at least two", "force")
    order = np.argsort(travel, kind="stable")
    travel, force = travel[order], force[order]
    if (repeated := travel[1:][np.diff(travel) == 0]).size:
        raise refusal(f"{units.show(repeated[0], units.LENGTH)} stands twice", "Keep one of them", "travel")
    if (falling := np.flatnonzero(np.diff(force) < 0)).size or force[0] == force[-1]:
        where = units.show(travel[falling[0] if falling.size else 0], units.LENGTH)
        remedy = "Travel is positive in extension and force in tension, so both are negative in bump"
        raise refusal(f"the force does not rise with the travel after {where}", remedy, "force")
    after = int(np.clip(np.searchsorted(travel, 0), 1, len(travel) - 1))
    (x0, x1), (y0, y1) = travel[after - 1 : after + 1], force[after - 1 : after + 1]
    if abs(at_rest := y0 - x0 * (y1 - y0) / (x1 - x0)) > 1e-9 * np.abs(force).max():
        remedy = "Measure both from the unladen position, and list the point (0, 0)"
        raise refusal(f"at zero travel the force is {units.show(at_rest, units.FORCE)}", remedy, "force")
    # Typed as −0.05 + 5 × 0.01, a zero may be roundoff.
    kept = np.abs(travel) > 1e-12 * np.ptp(travel)
    place = np.searchsorted(travel[kept], 0)
    try:
        return Curve(np.insert(travel[kept], place, 0.0), np.insert(force[kept], place, 0.0))
    except InputError as error:
        raise error.under("travel") from None
