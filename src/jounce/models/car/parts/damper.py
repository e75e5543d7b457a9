"""A damper is given by a rate, a damping ratio, slopes with a knee, a table, a file or a skyhook law."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from operator import itemgetter
from typing import Annotated, Any, ClassVar

import numpy as np

from jounce import mechanics, units
from jounce.arrays import Floats
from jounce.engine.curve import Curve
from jounce.errors import dotted, refusal
from jounce.fields import Flag, Key, Origin, Quantities, Quantity, Section, one_of, quoted
from jounce.models.car.chassis import LINEAR, SIDES
from jounce.models.car.damper_curve import MARGIN, Equivalent, usual_speed
from jounce.models.car.parts.part import RATE, TABLE, CornerSymbols, Entry, Installer, Part, Plausible, Writer
from jounce.models.car.sections import ABOVE_ZERO, AT_LEAST_ZERO, SIGNED, WithForms
from jounce.models.variables import Rule, Surrogate, Values, Watch

RATIO, SLOPES, KNEE, FILE, SKYHOOK = "Damping ratio", "Bump and rebound", "With a knee", "File", "Skyhook"
_FORM_BY_KEY = {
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
_RATE = Quantity(units.DAMPING, AT_LEAST_ZERO)
Rate = Annotated[float, _RATE]
Factor = Annotated[float, Quantity(units.NUMBER, AT_LEAST_ZERO)]
Speed = Annotated[float, Quantity(units.SHAFT_VELOCITY, ABOVE_ZERO)]


class _Slopes(Quantity):
    """This marks a field as one rate, or two."""

    def parse(self, value: object, context: Mapping[str, Any] | None = None) -> Any:
        if not isinstance(value, list | tuple):
            return _RATE.parse(value)
        if len(value) != 2:
            problem = f"{quoted(value)} has {len(value)} values"
            raise refusal(problem, "Give one slope, or two: below and above the knee")
        return tuple(Quantities(_RATE.kind, _RATE.allowed).parse(value).tolist())

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        one = super().__get_pydantic_json_schema__(schema, handler)
        return {"anyOf": [one, {"type": "array", "items": one, "minItems": 2, "maxItems": 2}]}


Slopes = Annotated[float | tuple[float, ...], _Slopes(_RATE.kind, _RATE.allowed)]


class Skyhook(Section):
    """The rate is gain × body velocity / travel rate, held between min and max."""

    min: Rate = Key(..., "The softest rate.")
    max: Rate = Key(..., "The firmest rate.")
    gain: Rate = Key(..., "The force wanted per body velocity.")


class Damper(WithForms):
    """This is one corner's damper, measured at its own shaft."""

    forms = (
        ("rate",),
        ("damping_ratio",),
        ("bump", "rebound", "knee"),
        ("velocity", "force", "measured", "origin"),
        ("path", "sheet", "columns", "units", "positive"),
        ("skyhook",),
    )
    optional = ("knee", "measured", "origin", "sheet", "columns", "units", "positive")
    rate: Rate | None = Key(None, "The rate of a linear damper.")
    damping_ratio: Factor | None = Key(None, "Of 2·√(wheel rate × the corner's unladen sprung mass).")
    bump: Slopes | None = Key(None, "One slope, or those below and above the knee.")
    rebound: Slopes | None = Key(None, "As `bump`, for extension.")
    knee: Speed | None = Key(None, "The shaft speed at which the slopes change.")
    velocity: Annotated[Any, Quantities(units.SHAFT_VELOCITY, SIGNED)] | None = Key(
        None, "Positive in extension, as is the force."
    )
    force: Annotated[Any, Quantities(units.FORCE, SIGNED)] | None = Key(None, "The force at each velocity.")
    measured: Flag = Key(
        False, "Extend the lists along their trend, and warn of a run beyond them, as for a file."
    )
    origin: Origin | None = Key(None, "Where the lists came from.")
    path: str | None = Key(None, "A file with a curve or a dyno's log.")
    sheet: Any = Key(None, "A workbook's sheet, by name or number; or a MATLAB variable.")
    columns: Any = Key(None, "[velocity, force], by name or by number from 1.")
    column_units: Any = Key(None, "Where the file does not say.", alias="units")
    positive: Annotated[str, one_of(("bump", "rebound"), "direction")] | None = Key(
        None, "The direction that is positive in the file."
    )
    skyhook: Skyhook | None = Key(None, "Makes the damper semi-active.")
    equivalent_speed: Speed | None = Key(
        None, "The peak shaft speed at which a linear rate stands for a knee or a table."
    )
    scale: Factor = Key(1.0, "Multiplies the force.")


class DamperPart(Part):
    key, label, schema, replaces = "damper", "damper", Damper, "damping"
    description = "Takes the place of the parameter `damping`."
    linear_forms = (RATE, RATIO)
    letters: ClassVar = {"scale": "s", "knee": "v", "skyhook": "c", "damper": "c"}
    plausible = (
        Plausible("damper_rate", "rate", units.DAMPING, least=20),
        Plausible("knee", "knee", units.SHAFT_VELOCITY, most=10),
        *(Plausible(f"{side}_damping_low", side, units.DAMPING, least=20) for side in SIDES),
    )

    def install(self, given: Damper, into: Installer) -> str:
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
        else:
            curve = _install_table(given, into, scale)
            into.replace("damping", lambda v: into.leverage(v) * v[scale] * curve.slope_at_zero)
            return "table"
        into.replace("damping", lambda v: into.leverage(v) * v[scale] * _mean(v, slopes))
        return law

    def element(self, law: str, at: CornerSymbols) -> mechanics.Element:
        where, scale = {"name": at.name("damper"), "along": at.travel}, at.lumps * at.symbol("damper_scale")
        if law == LINEAR:
            return mechanics.Damper(**where, damping=at.symbol("damping"))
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
            SKYHOOK: {"skyhook": {"min": rate(0.3), "max": rate(2), "gain": rate(2)}},
        }

    def form_of(self, typed: Mapping[str, Any]) -> str:
        return next((form for key, form in _FORM_BY_KEY.items() if key in typed), RATE)

    def entries(self, form: str, typed: Mapping[str, Any]) -> Iterable[Entry]:
        for side in SIDES if form in (SLOPES, KNEE) else ():
            if isinstance(typed.get(side), list):
                yield Entry(f"{side.capitalize()}, low speed", (side, 0))
                yield Entry(f"{side.capitalize()}, high speed", (side, 1))
            else:
                yield Entry(side.capitalize(), (side,))
        yield from _ENTRIES.get(form, ())
        yield Entry("Scale", ("scale",))


def _install_knee(damper: Damper, into: Installer) -> list[str]:
    """Add the four slopes and the knee, and return the names of the slopes at rest."""
    bent = [side for side in SIDES if isinstance(getattr(damper, side), tuple)]
    if bent and damper.knee is None:
        raise refusal(f"`{bent[0]}` has two slopes, and there is no `knee`", "Add it, such as 50 mm/s")
    if not bent and damper.knee is not None:
        remedy = "Leave it out, or give `bump` or `rebound` as [below, above]"
        raise refusal("it has no effect, because each direction has one slope", remedy, "knee")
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
            into.added.watches.append(
                Watch(channel, "damper_extrapolated", problem, remedy, bump, rebound, MARGIN)
            )
    return curve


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
