"""The heave (third) spring and damper act on the mean travel of an axle's two wheels, and so not in roll."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any

import numpy as np

from jounce import mechanics, units
from jounce.arrays import Floats
from jounce.engine.curve import Curve
from jounce.errors import faults_under, refusal
from jounce.fields import Key, Quantities, Quantity, Section
from jounce.models.car.chassis import Axle
from jounce.models.car.damper_curve import damper_curve
from jounce.models.car.parts.damper_keys import TypedDamper
from jounce.models.car.parts.part import CornerSymbols, Entry, Installer, Part, Plausible, Writer
from jounce.models.car.parts.spring import spring_curve
from jounce.models.car.sections import AT_LEAST_ZERO, SIGNED, WithForms
from jounce.models.variables import Values

# Each of the two wheels carries this share.
SHARE = 0.5


class HeaveSpring(WithForms):
    """This is an axle's third spring, measured at the mean travel of its wheels."""

    forms = (("rate",), ("travel", "force"))
    rate: Annotated[float, Quantity(units.STIFFNESS, AT_LEAST_ZERO)] | None = Key(
        None, "The rate of a linear spring."
    )
    travel: Annotated[Any, Quantities(units.LENGTH, SIGNED)] | None = Key(
        None, "Past the gap, and negative in bump."
    )
    force: Annotated[Any, Quantities(units.FORCE, SIGNED)] | None = Key(None, "Negative in compression.")


class Heave(Section):
    """An axle has one heave spring and damper. They carry nothing on the unladen car."""

    spring: HeaveSpring | None = Key(None, "The third spring.")
    damper: TypedDamper | None = Key(None, "The third damper, which always acts.")
    gap: Annotated[float, Quantity(units.LENGTH, AT_LEAST_ZERO)] | None = Key(
        None, "The bump travel at which the spring starts to push. Without it, the spring also pulls."
    )


class HeavePart(Part):
    key, label, schema, is_on_shaft = "heave", "heave spring", Heave, False
    description = "A third spring and damper, on the mean travel of the axle's wheels."
    plausible = (
        Plausible("heave_spring_rate", "spring.rate", units.STIFFNESS, least=1000),
        Plausible("heave_damper_rate", "damper.rate", units.DAMPING, least=20),
        Plausible("heave_gap", "gap", units.LENGTH, most=1),
    )

    def install(self, given: Heave, into: Installer) -> str:
        """The law lists the numbers and tables that it has."""
        spring, damper, names = given.spring, given.damper, []
        if not spring and (not damper or given.gap is not None):
            raise refusal("it has no `spring`", "Add one, such as {rate: 40 N/mm}")
        if given.gap is not None:
            names.append(into.number("heave_gap", "gap"))
        if damper:
            into.number("heave_damper_scale", "damper", "scale")
        for key, part in (("spring", spring), ("damper", damper)):
            if part and part.form == "rate":
                names.append(into.number(f"heave_{key}_rate", key, "rate"))
            elif part:
                names.append(into.axle.name(f"heave_{key}_table"))
                with faults_under(key):
                    into.added.curves[names[-1]] = _curve(part, into)
        return " ".join(name.removesuffix(f"_{into.axle.place}") for name in names)

    def elements(self, law: str, at: CornerSymbols) -> Iterator[mechanics.Element]:
        has, share = law.split(), at.lumps * SHARE
        spring, damper = (
            {"name": at.name(f"heave_{key}"), "along": at.axle_travel} for key in ("spring", "damper")
        )
        x = (
            mechanics.least(at.axle_travel + at.symbol("heave_gap"), 0)
            if "heave_gap" in has
            else at.axle_travel
        )
        if "heave_spring_rate" in has:
            force = share * at.symbol("heave_spring_rate") * x
            yield mechanics.Elastic(**spring, tension=force, energy=force * x / 2)
        if "heave_spring_table" in has:
            force, energy = (
                share * f(at.symbol("heave_spring_table"), x) for f in (mechanics.Lookup, mechanics.Area)
            )
            yield mechanics.Elastic(**spring, tension=force, energy=energy)
        share *= at.symbol("heave_damper_scale")
        if "heave_damper_rate" in has:
            yield mechanics.Damper(**damper, damping=share * at.symbol("heave_damper_rate"))
        if "heave_damper_table" in has:
            yield mechanics.TableDamper(**damper, table=at.symbol("heave_damper_table"), ratio=1, scale=share)

    def kinks(self, axle: Axle, values: Values, curves: Mapping[str, Curve]) -> Iterable[float]:
        table = curves.get(axle.name("heave_spring_table"))
        return [x - values.get(axle.name("heave_gap"), 0.0) for x in (table.x if table else [0.0])]

    def static_force(self, axle: Axle, values: Values, curves: Mapping[str, Curve], travel: Floats) -> Any:
        if (gap := values.get(axle.name("heave_gap"))) is not None:
            travel = np.minimum(travel + gap, 0)
        table = curves.get(axle.name("heave_spring_table"))
        return SHARE * (
            table.at(travel) if table else values.get(axle.name("heave_spring_rate"), 0.0) * travel
        )

    def starters(self, rates: Mapping[str, float], write: Writer) -> dict[str, Any]:
        spring, damper = (
            write(2 * rates["wheel_rate"], units.STIFFNESS),
            write(rates["wheel_damping"], units.DAMPING),
        )
        return {"": {"spring": {"rate": spring}, "damper": {"rate": damper}, "gap": "10 mm"}}

    def entries(self, form: str, typed: Mapping[str, Any]) -> Iterable[Entry]:
        for key, columns in (("spring", ("travel", "force")), ("damper", ("velocity", "force"))):
            own, label = typed[key] if isinstance(typed.get(key), dict) else {}, key.capitalize()
            if columns[0] in own:
                yield Entry(f"{label}'s points", (key,), columns=columns)
            elif "bump" in own:
                for name in (name for name in ("bump", "rebound", "knee") if name in own):
                    ends = (
                        {(0,): ", low speed", (1,): ", high speed"}
                        if isinstance(own[name], list)
                        else {(): ""}
                    )
                    yield from (
                        Entry(f"{label} {name}{words}", (key, name, *end)) for end, words in ends.items()
                    )
            else:
                yield Entry(f"{label} rate", (key, "rate"))
        if typed.get("damper"):
            yield Entry("Damper scale", ("damper", "scale"))
        yield Entry("Gap", ("gap",), "None")


def wheel_rates(axle: Axle, values: Values, curves: Mapping[str, Curve]) -> tuple[float, float]:
    """Return what it adds to one wheel's rate once the gap has closed, and to its damping at low speed."""
    spring, damper = (curves.get(axle.name(f"heave_{key}_table")) for key in ("spring", "damper"))
    stiffness = float(spring.piece(-1e-12)[3]) if spring else values.get(axle.name("heave_spring_rate"), 0.0)
    damping = damper.slope_at_zero if damper else values.get(axle.name("heave_damper_rate"), 0.0)
    return SHARE * stiffness, SHARE * damping * values.get(axle.name("heave_damper_scale"), 1.0)


def _curve(part: HeaveSpring | TypedDamper, into: Installer) -> Curve:
    if isinstance(part, TypedDamper):
        source = damper_curve(*part.points())
        into.added.warnings += [(into.axle.place, warning) for warning in source.warnings]
        return Curve(source.velocity, source.force)
    curve = spring_curve(part.travel, part.force)
    if curve.x[0] == 0:
        raise refusal("it has no point in bump", "Give a compression as negative travel and force", "travel")
    return curve
