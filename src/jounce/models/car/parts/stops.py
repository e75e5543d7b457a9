"""The bump stop and the rebound stop are springs that act beyond a gap, at one rate or along a curve."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, ClassVar

import numpy as np

from jounce import mechanics, units
from jounce.arrays import Floats
from jounce.engine.curve import Curve
from jounce.errors import refusal
from jounce.fields import Key, Quantities, Quantity
from jounce.models.car.chassis import Axle
from jounce.models.car.parts.part import RATE, TABLE, CornerSymbols, Entry, Installer, Part, Plausible, Writer
from jounce.models.car.parts.spring import spring_curve
from jounce.models.car.sections import AT_LEAST_ZERO, WithForms, ordered_points
from jounce.models.variables import Values, Watch

_MARGIN = 0.1  # of a curve's length


class Stop(WithForms):
    """A stop is measured at the wheel."""

    forms = (("stiffness",), ("travel", "force"))
    gap: Annotated[float, Quantity(units.LENGTH, AT_LEAST_ZERO)] = Key(..., "The unladen car's free travel.")
    stiffness: Annotated[float, Quantity(units.STIFFNESS, AT_LEAST_ZERO)] | None = Key(
        None, "Its rate in contact."
    )
    travel: Annotated[Any, Quantities(units.LENGTH, AT_LEAST_ZERO)] | None = Key(
        None, "How far it is pressed in, past the gap."
    )
    force: Annotated[Any, Quantities(units.FORCE, AT_LEAST_ZERO)] | None = Key(
        None, "The size of its force there."
    )


class StopPart(Part):
    schema, is_on_shaft = Stop, False
    letters: ClassVar = {"gap": "δ"}

    def __init__(self, side: str) -> None:
        self.key, self.label = f"{side}_stop", f"{side} stop"
        self.description = f"Limits the travel in {side}."
        self.sign = -1 if side == "bump" else 1
        self.gap, self.stiffness = f"{self.key}_gap", f"{self.key}_stiffness"
        self.table = f"{self.key}_table"
        self.plausible = (
            Plausible(self.gap, "gap", units.LENGTH, most=10),
            Plausible(self.stiffness, "stiffness", units.STIFFNESS, least=1000),
        )

    def install(self, given: Stop, into: Installer) -> str:
        gap = into.number(self.gap, "gap")
        if given.form == "stiffness":
            into.number(self.stiffness, "stiffness")
            return "plain"
        curve = into.added.curves[into.axle.name(self.table)] = _rubber(given.travel, given.force)
        end, bound = float(curve.x[-1]), "low" if self.sign < 0 else "high"
        bounds: Any = {"low": -np.inf, bound: lambda values: self.sign * (values[gap] + end)}
        remedy = f"That ends at {units.show(end, units.LENGTH)}, and goes on along its last segment. Measure it further"
        for corner in into.axle.corners:
            problem = f"the {corner.label(self.label).lower()} is pressed in beyond its curve"
            watched = corner.name("travel"), "table_extrapolated"
            into.added.watches.append(Watch(*watched, problem, remedy, **bounds, slack=_MARGIN * end))
        return "table"

    def elements(self, law: str, at: CornerSymbols) -> Iterator[mechanics.Element]:
        where: Any = {
            "name": at.name(self.key),
            "along": at.travel,
            "gap": at.symbol(self.gap),
            "sign": self.sign,
        }
        if law == "table":
            yield mechanics.TableStop(**where, stiffness=at.lumps, table=at.symbol(self.table))
        else:
            yield mechanics.Stop(**where, stiffness=at.lumps * at.symbol(self.stiffness))

    def kinks(self, axle: Axle, values: Values, curves: Mapping[str, Curve]) -> Iterable[float]:
        table = curves.get(axle.name(self.table))
        return [self.sign * (values[axle.name(self.gap)] + x) for x in (table.x if table else [0.0])]

    def static_force(self, axle: Axle, values: Values, curves: Mapping[str, Curve], travel: Floats) -> Any:
        beyond = np.maximum(self.sign * travel - values[axle.name(self.gap)], 0)
        table = curves.get(axle.name(self.table))
        return self.sign * (table.at(beyond) if table else values[axle.name(self.stiffness)] * beyond)

    def starters(self, rates: Mapping[str, float], write: Writer) -> dict[str, Any]:
        rate, travels = 10 * rates["wheel_rate"], (0.0, 0.005, 0.01, 0.02)
        gap = write(rates.get(self.gap, 0.04), units.LENGTH)
        return {
            RATE: {"gap": gap, "stiffness": write(rate, units.STIFFNESS)},
            TABLE: {
                "gap": gap,
                "travel": [write(travel, units.LENGTH) for travel in travels],
                "force": [write(rate * travel**2 / 0.01, units.FORCE) for travel in travels],
            },
        }

    def form_of(self, typed: Mapping[str, Any]) -> str:
        return TABLE if "travel" in typed else RATE

    def entries(self, form: str, typed: Mapping[str, Any]) -> Iterable[Entry]:
        own = (
            Entry("Points", columns=("travel", "force"))
            if form == TABLE
            else Entry("Stiffness", ("stiffness",))
        )
        return [Entry("Gap", ("gap",)), own]


def _rubber(travel: Any, force: Any) -> Curve:
    if len(travel) == len(force) and 0 not in travel:
        travel, force = np.append(0.0, travel), np.append(0.0, force)
    travel, force = ordered_points(travel, force, "force")
    if force[0]:
        problem = f"where it first touches, the force is {units.show(force[0], units.FORCE)}"
        raise refusal(problem, "Start from (0, 0)", "force")
    if (falling := np.flatnonzero(np.diff(force) < 0)).size or not force[-1]:
        where = units.show(travel[falling[0] if falling.size else 0], units.LENGTH)
        raise refusal(f"the force does not rise after {where}", "Check the points", "force")
    return spring_curve(travel, force)
