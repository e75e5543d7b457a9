"""A damper is given by a rate, a damping ratio, slopes with a knee, a table, a file, clicks or a skyhook law."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from operator import itemgetter
from typing import Any, ClassVar

import numpy as np

from jounce import mechanics, units
from jounce.arrays import Floats
from jounce.engine.curve import Curve
from jounce.engine.table import Stack, Table
from jounce.errors import dotted
from jounce.fields import Range
from jounce.models.car.chassis import LINEAR, SIDES
from jounce.models.car.damper_curve import MARGIN, DamperCurve, Equivalent, usual_speed
from jounce.models.car.damper_family import Family
from jounce.models.car.parts import series
from jounce.models.car.parts.damper_keys import CLICKS, Damper, Skyhook
from jounce.models.car.parts.part import RATE, TABLE, CornerSymbols, Entry, Installer, Part, Plausible, Writer
from jounce.models.variables import Rule, Surrogate, Values, Watch

RATIO, SLOPES, KNEE, FILE, SKYHOOK = "Damping ratio", "Bump and rebound", "With a knee", "File", "Skyhook"
SETTINGS = "Clicks"
FIXED_FORMS = RATE, SLOPES, KNEE, TABLE
_FORM_BY_KEY = {
    "settings": SETTINGS,
    "damping_ratio": RATIO,
    "knee": KNEE,
    "bump": SLOPES,
    "rebound": SLOPES,
    "path": FILE,
    "velocity": TABLE,
    "skyhook": SKYHOOK,
}
_ENTRIES = {
    RATE: [Entry(RATE, ("rate",))],
    RATIO: [Entry(RATIO, ("damping_ratio",))],
    KNEE: [Entry("Knee", ("knee",))],
    TABLE: [
        Entry("Points", columns=("velocity", "force")),
        Entry("Measured: extend along the trend", ("measured",)),
    ],
    FILE: [Entry("Path", ("path",)), Entry("Positive in the file", ("positive",), "As it says")],
    SETTINGS: [Entry("Bump clicks", ("bump_clicks",)), Entry("Rebound clicks", ("rebound_clicks",))],
    SKYHOOK: [
        Entry("Least rate", ("skyhook", "min")),
        Entry("Greatest rate", ("skyhook", "max")),
        Entry("Gain", ("skyhook", "gain")),
    ],
}
# A usual damper is twice as stiff in rebound as in bump, and half as stiff past its knee.
_BUMP, _REBOUND, _PAST_THE_KNEE = 2 / 3, 4 / 3, 1 / 2
_KNEE = 0.1  # m/s
_UNIT_RATE = Curve(np.array([-1.0, 0.0, 1.0]), np.array([-1.0, 0.0, 1.0]))
_UNIT_RATES = Stack(_UNIT_RATE.x, np.transpose([_UNIT_RATE.y] * 2))
_UNIT_INVERSES = Table(_UNIT_RATES.axes, _UNIT_RATES.values, 1)


class DamperPart(Part):
    key, label, schema, replaces = "damper", "damper", Damper, "damping"
    description = "Takes the place of the parameter `damping`."
    linear_forms = (RATE, RATIO)
    letters: ClassVar = {
        "scale": "s",
        "knee": "v",
        "skyhook": "c",
        "clicks": "n",
        "setting": "p",
        "inverse": "g",
        "stretch": "σ",
        "damper": "c",
    }
    plausible = (
        Plausible("damper_rate", "rate", units.DAMPING, least=20),
        Plausible("series_stiffness", "series_stiffness", units.STIFFNESS, least=5000),
        Plausible("knee", "knee", units.SHAFT_VELOCITY, most=10),
        *(Plausible(f"{side}_damping_low", side, units.DAMPING, least=20) for side in SIDES),
    )

    def install(self, given: Damper, into: Installer) -> str:
        law = self._install_curve(given, into)
        return law if given.series_stiffness is None else series.install(given, law, into)

    def _install_curve(self, given: Damper, into: Installer) -> str:
        """The parameter `damping` becomes the damper's rate at the wheel for small motions."""
        scale = into.number("damper_scale", "scale")
        if given.form == "damping_ratio":
            ratio = into.number("damping_ratio", "damping_ratio")
            into.replace("damping", lambda v: v[scale] * v[ratio] * into.axle.critical_damping(v))
            return LINEAR
        if given.form == "rate":
            law, slopes = LINEAR, [into.number("damper_rate", "rate")]
        elif given.form == "bump":
            law, slopes = "knee", _install_knee(given, into)
        elif given.form == "skyhook":
            law, slopes = "skyhook", _install_skyhook(into)
        elif given.form == "settings":
            _install_settings(given, into, scale)
            return "clicks"
        else:
            curve = _install_table(given, into, scale)
            into.replace("damping", lambda v: into.leverage(v) * v[scale] * curve.slope_at_zero)
            return "table"
        into.replace("damping", lambda v: into.leverage(v) * v[scale] * _mean(v, slopes))
        return law

    def elements(self, law: str, at: CornerSymbols) -> Iterator[mechanics.Element]:
        yield self._element(law, at)

    def _element(self, law: str, at: CornerSymbols) -> mechanics.Element:
        where, scale = {"name": at.name("damper"), "along": at.travel}, at.lumps * at.symbol("damper_scale")
        if law.endswith(series.IN_SERIES):
            return series.element(law.removesuffix(series.IN_SERIES), at)
        if law == LINEAR:
            change = (at.ratio / at.symbol("motion_ratio")) ** 2 if at.is_levered else 1
            return mechanics.Damper(**where, damping=change * at.symbol("damping"))
        if law == "clicks":
            table, (bump, rebound) = (
                at.symbol("damper_table"),
                (at.symbol(f"{side}_setting") for side in SIDES),
            )
            return mechanics.AdjustableDamper(
                **where, table=table, ratio=at.ratio, scale=scale, closing=bump, opening=rebound
            )
        if law == "table":
            return mechanics.TableDamper(
                **where, table=at.symbol("damper_table"), ratio=at.ratio, scale=scale
            )
        scale *= at.ratio**2
        if law == "knee":
            bump, rebound = ((at.symbol(f"{s}_damping_low"), at.symbol(f"{s}_damping_high")) for s in SIDES)
            knee = at.symbol("knee") / at.ratio
            return mechanics.KneeDamper(**where, closing=bump, opening=rebound, knee=knee, scale=scale)
        least, most, gain = (at.symbol(f"skyhook_{key}") for key in Skyhook.attributes())
        return mechanics.Skyhook(**where, wanted=gain * at.body_velocity, least=least, most=most, scale=scale)

    def starters(self, rates: Mapping[str, float], write: Writer) -> dict[str, Any]:
        def rate(share: float) -> str:
            return write(share * rates["damper_rate"], units.DAMPING)

        def force(velocity: float) -> str:
            slow = min(max(velocity, -_KNEE), _KNEE)
            slope = rates["damper_rate"] * (_BUMP if velocity < 0 else _REBOUND)
            return write(slope * (slow + _PAST_THE_KNEE * (velocity - slow)), units.FORCE)

        velocities = (-5 * _KNEE, -_KNEE, 0.0, _KNEE, 5 * _KNEE)
        return {
            RATE: {"rate": rate(1)},
            RATIO: {"damping_ratio": write(rates["damping_ratio"], units.NUMBER)},
            SLOPES: {"bump": rate(_BUMP), "rebound": rate(_REBOUND)},
            KNEE: {
                "bump": [rate(_BUMP), rate(_BUMP * _PAST_THE_KNEE)],
                "rebound": [rate(_REBOUND), rate(_REBOUND * _PAST_THE_KNEE)],
                "knee": write(_KNEE, units.SHAFT_VELOCITY),
            },
            TABLE: {
                "velocity": [write(velocity, units.SHAFT_VELOCITY) for velocity in velocities],
                "force": [force(velocity) for velocity in velocities],
            },
            SETTINGS: {
                "settings": {
                    click: {"bump": rate(share * _BUMP), "rebound": rate(share * _REBOUND)}
                    for click, share in (("0", 0.5), ("12", 1.5))
                },
                **dict.fromkeys(CLICKS, 6),
            },
            SKYHOOK: {"skyhook": {"min": rate(0.3), "max": rate(2), "gain": rate(2)}},
        }

    def form_of(self, typed: Mapping[str, Any]) -> str:
        return next((form for key, form in _FORM_BY_KEY.items() if key in typed), RATE)

    def entries(self, form: str, typed: Mapping[str, Any]) -> Iterable[Entry]:
        if isinstance(typed.get("settings"), dict) and "path" in typed["settings"]:
            yield Entry("Path", ("settings", "path"))
        yield from self.curve_entries(form, typed)
        yield Entry("Scale", ("scale",))
        yield Entry("Series stiffness", ("series_stiffness",), "None")

    def curve_entries(self, form: str, typed: Mapping[str, Any]) -> Iterator[Entry]:
        """Yield the fields of a form alone, which are all that a setting has."""
        for side in SIDES if form in (SLOPES, KNEE) else ():
            if isinstance(typed.get(side), list):
                yield Entry(f"{side.capitalize()}, low speed", (side, 0))
                yield Entry(f"{side.capitalize()}, high speed", (side, 1))
            else:
                yield Entry(side.capitalize(), (side,))
        yield from _ENTRIES.get(form, ())


def _install_knee(damper: Damper, into: Installer) -> list[str]:
    """Add the four slopes and the knee, and return the names of the slopes at rest."""
    bent = damper.bent_sides()
    for side in SIDES:
        low = into.number(f"{side}_damping_low", side, *[0] * (side in bent))
        if side in bent:
            into.number(f"{side}_damping_high", side, 1)
        else:
            into.added.derive(into.axle.name(f"{side}_damping_high"), units.DAMPING, itemgetter(low))
    if bent:
        into.number("knee", "knee")
    else:
        into.added.derive(into.axle.name("knee"), units.SHAFT_VELOCITY, lambda values: 1.0)
    slopes = [into.axle.name(f"{s}_damping_{end}") for s in SIDES for end in ("low", "high")]

    def force(values: Values, velocity: Floats) -> Any:
        knee = values[into.axle.name("knee")]
        slow = np.clip(velocity, -knee, knee)
        bump_low, bump_high, low, high = (values[name] for name in slopes)
        fast = velocity - slow
        return np.where(velocity < 0, bump_low * slow + bump_high * fast, low * slow + high * fast)

    _equivalent(damper, into, None, force, lambda values, rate: dict.fromkeys(slopes, rate))
    return [into.axle.name("bump_damping_low"), into.axle.name("rebound_damping_low")]


def _install_table(damper: Damper, into: Installer, scale: str) -> Curve:
    axle, table = into.axle, into.axle.name("damper_table")
    source = into.added.damper_curves[axle.place] = into.read(damper)
    curve = into.added.curves[table] = Curve(*source.extended())
    _equivalent(
        damper,
        into,
        usual_speed(source),
        lambda values, velocity: curve.at(velocity),
        _straightener(into, scale, _UNIT_RATE, _UNIT_RATE),
    )
    _watch_speed(source, into)
    return curve


def _install_settings(damper: Damper, into: Installer, scale: str) -> None:
    """The clicks are numbers of the equations, which look one table up by velocity and click."""
    axle, added = into.axle, into.added
    source = added.damper_curves[axle.place] = into.read(damper)
    family = added.families[axle.place] = Family(source.settings)
    added.tables[axle.name("damper_table")] = family.table
    added.warnings += [(axle.place, warning) for warning in family.crossings()]
    allowed = Range(*family.clicks[[0, -1]].tolist())
    bump, rebound = (_install_clicks(key, getattr(damper, key), allowed, into) for key in CLICKS)
    for side, clicks in zip(SIDES, (bump, rebound), strict=True):
        place = partial(lambda name, values: family.place(values[name]), clicks)
        added.derive(axle.name(f"{side}_setting"), units.NUMBER, place)
    into.replace("damping", lambda v: into.leverage(v) * v[scale] * family.slope_at_zero(v[bump], v[rebound]))
    _equivalent(
        damper,
        into,
        min(filter(None, map(usual_speed, source.settings.values())), default=None),
        lambda values, velocity: family.force(velocity, values[bump], values[rebound]),
        _straightener(into, scale, _UNIT_RATES, _UNIT_INVERSES),
    )
    _watch_speed(source, into)


def _install_clicks(key: str, value: float, allowed: Range, into: Installer) -> str:
    name, low, high = into.found(key, key, value, allowed), allowed.low, allowed.high
    problem, remedy = f"click {{{name}:g}} is outside the settings", f"Give one from {low:g} to {high:g}"
    into.added.rules.append(
        Rule((*into.address, key), lambda v: (low <= v[name]) & (v[name] <= high), problem, remedy)
    )
    return name


def _straightener(into: Installer, scale: str, *unit: Curve | Table) -> Callable[[Values, Any], Values]:
    """Return what makes a table's damper linear: a table with a slope of one, and its inverse."""
    tables = dict(zip(map(into.axle.name, ("damper_table", "damper_inverse")), unit, strict=True))
    return lambda values, rate: (
        {name: table.handle + 0 * rate for name, table in tables.items()} | {scale: values[scale] * rate}
    )


def _watch_speed(source: DamperCurve, into: Installer) -> None:
    if source.trends:
        bump, rebound = source.velocity[[0, -1]].tolist()
        speeds = [units.show(abs(speed), units.SHAFT_VELOCITY) for speed in (bump, rebound)]
        remedy = (
            f"Its curve ends at {speeds[0]} in bump and {speeds[1]} in rebound, and its force beyond is a "
            "guess along the curve's trend. Measure it at higher speeds"
        )
        for corner in into.axle.corners:
            problem = f"the {corner.label('damper').lower()} moves faster than it was measured"
            channel = corner.name("damper_velocity")
            into.added.watches.append(
                Watch(channel, "damper_extrapolated", problem, remedy, bump, rebound, MARGIN)
            )


def _equivalent(
    damper: Damper,
    into: Installer,
    usual: float | None,
    force: Callable[[Values, Floats], Any],
    straightened: Callable[[Values, Any], Values],
) -> None:
    """Add the linear rate that stands for a curved damper. `straightened` gives the values that make it linear."""
    if (speed := damper.equivalent_speed or usual) is None:
        return
    name = into.axle.name("equivalent_speed")
    if damper.equivalent_speed:
        into.number("equivalent_speed", "equivalent_speed")
    equivalent = into.added.equivalents[into.axle.place] = Equivalent(lambda v: v.get(name, speed), force)
    message = (
        f"The damper ({dotted(into.address)}) has no single slope. It was taken at the rate that "
        f"absorbs as much in a sine stroke of {units.show(speed, units.SHAFT_VELOCITY)} at the shaft; "
        "`equivalent_speed` sets another speed."
    )
    into.added.surrogates.append(Surrogate(lambda v: straightened(v, equivalent.rate(v)), message))


def _install_skyhook(into: Installer) -> list[str]:
    least, most, _ = (into.number(f"skyhook_{key}", "skyhook", key) for key in ("min", "max", "gain"))
    address = (*into.address, "skyhook")
    problem = f"`min`, {{{least}:g}} N·s/m, is above `max`, {{{most}:g}} N·s/m"
    into.added.rules.append(Rule(address, lambda v: v[least] <= v[most], problem, "Exchange them"))
    message = (
        f"The skyhook ({dotted(address)}) has no slope at rest. It was taken as a plain damper midway "
        "between its min and max, so only a run shows what it does."
    )
    into.added.surrogates.append(
        Surrogate(lambda values: dict.fromkeys((least, most), _mean(values, [least, most])), message)
    )
    return [least, most]


def _mean(values: Values, names: list[str]) -> Any:
    return sum(values[name] for name in names) / len(names)
