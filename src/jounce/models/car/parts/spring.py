"""A spring is given by its rate, by a ride frequency or as a table."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Annotated, Any, ClassVar

import numpy as np

from jounce import mechanics, units
from jounce.arrays import Floats
from jounce.engine.curve import Curve
from jounce.errors import ResultWarning, dotted, faults_under, refusal
from jounce.fields import Key, Quantities, Quantity
from jounce.models.car import linkage
from jounce.models.car.chassis import LINEAR, Axle
from jounce.models.car.parts.part import RATE, TABLE, CornerSymbols, Entry, Installer, Part, Plausible, Writer
from jounce.models.car.sections import ABOVE_ZERO, SIGNED, WithForms, ordered_points
from jounce.models.variables import Rule, Values

FREQUENCY = "Ride frequency"
_DRAWN_POINTS = 81


class Spring(WithForms):
    """This is one corner's spring, measured at its own shaft."""

    forms = (("rate",), ("ride_frequency",), ("travel", "force"))
    rate: Annotated[float, Quantity(units.STIFFNESS, ABOVE_ZERO)] | None = Key(
        None, "The rate of a linear spring."
    )
    ride_frequency: Annotated[float, Quantity(units.FREQUENCY, ABOVE_ZERO)] | None = Key(
        None, "Unladen, with the tire in series."
    )
    travel: Annotated[Any, Quantities(units.LENGTH, SIGNED)] | None = Key(
        None, "From the unladen position, positive in extension."
    )
    force: Annotated[Any, Quantities(units.FORCE, SIGNED)] | None = Key(
        None, "From the unladen force, positive in tension."
    )


class SpringPart(Part):
    key, label, schema, replaces = "spring", "spring", Spring, "stiffness"
    description = "Takes the place of the parameter `stiffness`."
    linear_forms = (RATE, FREQUENCY)
    letters: ClassVar = {"spring": "k", "frequency": "f"}
    plausible = (Plausible("spring_rate", "rate", units.STIFFNESS, least=1000),)

    def install(self, given: Spring, into: Installer) -> str:
        if given.form == "rate":
            rate = into.number("spring_rate", "rate")
            _set_rate(into, lambda values: values[rate])
        elif given.form == "ride_frequency":
            _install_by_frequency(into)
        else:
            _install_table(given, into)
            return "table"
        return LINEAR

    def elements(self, law: str, at: CornerSymbols) -> Iterator[mechanics.Element]:
        where, table = {"name": at.name("spring"), "along": at.travel}, at.symbol("spring_table")
        if at.is_levered:
            yield mechanics.Elastic(**where, **_levered(law, at))
        elif law == LINEAR:
            yield mechanics.Spring(**where, stiffness=at.symbol("stiffness"))
        else:
            yield mechanics.TableSpring(**where, table=table, ratio=at.ratio, scale=at.lumps)

    def kinks(self, axle: Axle, values: Values, curves: Mapping[str, Curve]) -> Iterable[float]:
        if ratios := curves.get(axle.name("motion_ratio_table")):
            return np.union1d(ratios.x, np.linspace(ratios.x[0], ratios.x[-1], _DRAWN_POINTS))
        table = curves.get(axle.name("spring_table"))
        return table.x / values[axle.name("motion_ratio")] if table else ()

    def static_force(self, axle: Axle, values: Values, curves: Mapping[str, Curve], travel: Floats) -> Any:
        ratio, shaft = linkage.numbers(axle, values, curves, travel)
        at_rest, load = values.get(axle.name("motion_ratio"), 1.0), values.get(axle.name("sprung_load"), 0.0)
        table = curves.get(axle.name("spring_table"))
        force = table.at(shaft) if table else shaft_rate(axle, values) * shaft
        return ratio * force + load / axle.lumps * (1 - ratio / at_rest)

    def starters(self, rates: Mapping[str, float], write: Writer) -> dict[str, Any]:
        rate, travels = rates["spring_rate"], (-0.1, -0.05, 0.0, 0.05)
        return {
            RATE: {"rate": write(rate, units.STIFFNESS)},
            FREQUENCY: {"ride_frequency": write(rates["ride_frequency"], units.FREQUENCY)},
            TABLE: {
                "travel": [write(travel, units.LENGTH) for travel in travels],
                "force": [write(rate * travel, units.FORCE) for travel in travels],
            },
        }

    def form_of(self, typed: Mapping[str, Any]) -> str:
        return FREQUENCY if "ride_frequency" in typed else TABLE if "travel" in typed else RATE

    def entries(self, form: str, typed: Mapping[str, Any]) -> Iterable[Entry]:
        if form == TABLE:
            return [Entry("Points", columns=("travel", "force"))]
        return [Entry(form, ("rate" if form == RATE else "ride_frequency",))]


def shaft_rate(axle: Axle, values: Values) -> Any:
    """Return the rate at rest of one corner's spring, at its own shaft."""
    own = values[axle.name("stiffness")] - linkage.load_stiffness(axle, values)
    return own / axle.lumps / values.get(axle.name("motion_ratio"), 1.0) ** 2


def _levered(law: str, at: CornerSymbols) -> dict[str, mechanics.Expr]:
    """Return the tension and the energy, both counted from rest, of a spring that carries the car's weight."""
    at_rest, load = at.symbol("motion_ratio"), at.symbol("sprung_load")
    if law == LINEAR:
        force = (at.symbol("stiffness") - at.symbol("linkage_stiffness")) / at_rest**2 * at.shaft
        energy = force * at.shaft / 2
    else:
        force, energy = (
            at.lumps * f(at.symbol("spring_table"), at.shaft) for f in (mechanics.Lookup, mechanics.Area)
        )
    return {
        "tension": at.ratio * force + load * (1 - at.ratio / at_rest),
        "energy": energy + load * (at.travel - at.shaft / at_rest),
    }


def _set_rate(into: Installer, rate: Callable[[Values], Any]) -> None:
    into.replace("stiffness", lambda v: into.leverage(v) * rate(v) + linkage.load_stiffness(into.axle, v))


def _install_by_frequency(into: Installer) -> None:
    frequency, tire = into.number("ride_frequency", "ride_frequency"), into.axle.name("tire_stiffness")

    def ride_rate(values: Values) -> Any:
        return into.axle.sprung_mass(values) * np.square(math.tau * values[frequency])

    into.replace("stiffness", lambda values: 1 / (1 / ride_rate(values) - 1 / values[tire]))
    problem = f"no spring gives {{{frequency}:.4g}} Hz, because the tire alone is softer than that takes"
    address, remedy = (*into.address, "ride_frequency"), f"Lower it, or raise `{tire}`"
    into.added.rules.append(Rule(address, lambda values: ride_rate(values) < values[tire], problem, remedy))


def _install_table(given: Spring, into: Installer) -> None:
    curve = into.added.curves[into.axle.name("spring_table")] = spring_curve(given.travel, given.force)
    _set_rate(into, lambda values: curve.slope_at_zero)
    if curve.x[0] == 0 and len(curve.x) > 2:
        message = (
            f"`{dotted(into.address)}` has no point in bump, where its first slope is used throughout. "
            "Travel is positive in extension: give a compression as negative travel and force."
        )
        into.added.warnings.append((into.axle.place, ResultWarning("spring_without_bump", message)))


def spring_curve(travel: Any, force: Any) -> Curve:
    """Check a spring's points, which must rise through zero."""
    travel, force = ordered_points(travel, force, "force")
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
    with faults_under("travel"):
        return Curve(np.insert(travel[kept], place, 0.0), np.insert(force[kept], place, 0.0))
