"""A spring in series with a damper of any form gives it hysteresis. The spring's stretch is a state."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from jounce import mechanics, units
from jounce.errors import refusal
from jounce.models.car.chassis import LINEAR, SIDES
from jounce.models.car.damper_curve import DamperCurve
from jounce.models.car.damper_family import inverse_curve
from jounce.models.car.parts.damper_keys import CLICKS, FIT, Damper
from jounce.models.car.parts.part import CornerSymbols, Installer
from jounce.models.variables import Rule, State

# This ends the name of a force law.
IN_SERIES = " in series"
_RATES = {
    LINEAR: ["damping"],
    "knee": [f"{side}_damping_{end}" for side in SIDES for end in ("low", "high")],
    "skyhook": ["skyhook_min"],
}


def install(given: Damper, law: str, into: Installer) -> str:
    """Put the spring in series with a damper that has been installed, and name the law of both."""
    axle, added, address = into.axle, into.added, (*into.address, "series_stiffness")
    if (stiffness := given.series_stiffness) == FIT:
        stiffness = fitted_stiffness(added.damper_curves.get(axle.place), has_file=bool(given.paths))
    into.found("series_stiffness", "series_stiffness", float(stiffness or 0))
    if law == "clicks":
        added.tables[axle.name("damper_inverse")], warnings = added.families[axle.place].inverse
    elif law == "table":
        added.curves[axle.name("damper_inverse")], warnings = inverse_curve(
            added.curves[axle.name("damper_table")]
        )
    else:
        warnings = []
    added.warnings += [(axle.place, warning) for warning in warnings]
    for name in map(axle.name, ("damper_scale", *_RATES.get(law, ()))):
        problem, remedy = "a damper with a slope of zero can have no spring in series", "Raise it above zero"
        added.rules.append(
            Rule(address, partial(lambda name, values: values[name] > 0, name), problem, remedy)
        )
    for corner in axle.corners:
        name, label = corner.name("damper_stretch"), corner.label("damper stretch")
        added.states.append(State(name, units.LENGTH, label, set_by=address, is_internal=True))
    return law + IN_SERIES


def fitted_stiffness(source: DamperCurve | None, *, has_file: bool) -> float:
    """Return the stiffness that a damper's logs gave, or refuse if they gave none."""
    if source and source.series_stiffness:
        return source.series_stiffness
    needs = (
        "a log of time, displacement and force that shows hysteresis"
        if has_file
        else "the `path` of a dyno's log"
    )
    raise refusal(
        f"`fit` needs {needs}", "Type a stiffness, such as 450 N/mm, or leave it out", "series_stiffness"
    )


def element(law: str, at: CornerSymbols) -> mechanics.Element:
    return mechanics.CurvedSeriesDamper(
        name=at.name("damper"),
        along=at.travel,
        flow=partial(_flow, law, at),
        series_stiffness=at.symbol("series_stiffness"),
        stretch=mechanics.symbol(at.name("damper_stretch")),
        ratio=at.ratio,
        scale=at.lumps,
    )


def _flow(law: str, at: CornerSymbols, force: mechanics.Expr) -> mechanics.Expr:
    """Return the velocity at which the damper itself gives a force at its shaft."""
    if law == LINEAR:
        return force * at.lumps * at.symbol("motion_ratio") ** 2 / at.symbol("damping")
    force, select = force / at.symbol("damper_scale"), mechanics.Select
    if law == "table":
        return mechanics.Lookup(at.symbol("damper_inverse"), force)
    if law == "clicks":
        clicks = select(force, *map(at.symbol, CLICKS))
        return mechanics.Interpolated(at.symbol("damper_inverse"), 1, 0, 0, force, clicks)
    if law == "knee":
        slopes, knee = [at.symbol(name) for name in _RATES[law]], at.symbol("knee")
        return select(force, -_past_a_knee(-force, slopes[:2], knee), _past_a_knee(force, slopes[2:], knee))
    least, most, gain = (at.symbol(f"skyhook_{key}") for key in ("min", "max", "gain"))
    wanted, rate = gain * at.body_velocity, at.travel_rate
    firm = select((wanted - most * rate) * rate, wanted / select(-(rate**2), rate, 1), most)
    return force / select((wanted - least * rate) * rate, least, firm)


def _past_a_knee(
    force: mechanics.Expr, slopes: Sequence[mechanics.Expr], knee: mechanics.Expr
) -> mechanics.Expr:
    excess = force - slopes[0] * knee
    return mechanics.Select(excess, force / slopes[0], knee + excess / slopes[1])
