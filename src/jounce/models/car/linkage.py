"""The motion ratio is one number, or a table by wheel travel, as a rocker's is."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any

import numpy as np

from jounce import mechanics, units
from jounce.arrays import Floats
from jounce.engine.curve import Curve, area
from jounce.engine.table import LINEAR, Table
from jounce.errors import faults_under, refusal
from jounce.fields import Key, Quantities, Quantity, Range, Section, as_label
from jounce.models.car.additions import Additions
from jounce.models.car.chassis import Axle
from jounce.models.car.damper_family import extended
from jounce.models.car.sections import SIGNED, ordered_points
from jounce.models.variables import EquipmentParameter, Rule, Values, Watch

RATIO = "motion_ratio"
_ALLOWED = Range(0.01, 100)
_MARGIN = 0.1  # of a table's span


class RatioTable(Section):
    """This is a motion ratio that changes with the wheel's travel."""

    travel: Annotated[Any, Quantities(units.LENGTH, SIGNED)] = Key(
        ..., "At the wheel, from the unladen position, positive in extension."
    )
    ratio: Annotated[Any, Quantities(units.NUMBER, _ALLOWED)] = Key(..., "The ratio of the velocities there.")

    @staticmethod
    def level(ratio: object) -> dict[str, Any]:
        """Return the keys of a table that has this ratio throughout."""
        return {"travel": ["-50 mm", "0 mm", "50 mm"], "ratio": [ratio] * 3}


class _Ratio(Quantity):
    """This marks a field as a number, or a `RatioTable`."""

    def parse(self, value: object, context: Mapping[str, Any] | None = None) -> Any:
        return RatioTable.parse(value) if isinstance(value, Mapping) else super().parse(value, context)

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        return {
            "anyOf": [super().__get_pydantic_json_schema__(schema, handler), RatioTable.model_json_schema()]
        }


class Linkage(Section):
    motion_ratio: Annotated[Any, _Ratio(units.NUMBER, _ALLOWED)] = Key(
        1.0, "Shaft travel per wheel travel: a number, or lists of `travel` and `ratio`."
    )


def is_levered(axle: Axle) -> bool:
    """Tell whether the axle's motion ratio changes with travel."""
    return RATIO in dict(axle.parts.laws)


def install(given: RatioTable, axle: Axle, added: Additions) -> None:
    """Add the table. The number `motion_ratio` is then its value at rest, and `stiffness` the wheel rate there."""
    travel, ratio = ordered_points(given.travel, given.ratio, "ratio")
    if not travel[0] <= 0 <= travel[-1]:
        raise refusal("it does not reach the unladen position", "Measure the travel from there", "travel")
    at = np.union1d(travel[np.abs(travel) > 1e-12 * np.ptp(travel)], [0.0])
    with faults_under("travel"):
        curve = added.curves[axle.name("motion_ratio_table")] = Curve(at, extended(at, travel, ratio))
    # Only this one can be differentiated, and only the curve integrated.
    added.tables[axle.name("ratio_table")] = Table((at,), curve.y, LINEAR)
    for base, kind, value in (
        (RATIO, units.NUMBER, float(curve.at(0.0))),
        ("ratio_slope", units.kind_with((0, -1, 0, 0)), curve.slope_at_zero),
    ):
        added.equipment_parameters.append(EquipmentParameter(axle.name(base), kind, as_label(base), value))
    added.derive(axle.name("sprung_load"), units.FORCE, lambda values: _load(axle, values))
    added.derive(axle.name("linkage_stiffness"), units.STIFFNESS, lambda values: load_stiffness(axle, values))
    address, name = (*axle.address, RATIO), axle.name("stiffness")
    for holds, problem in (
        (
            lambda v: v[name] > 0,
            "the ratio falls so fast in bump that the car would collapse under its weight",
        ),
        (
            lambda v: v[name] > load_stiffness(axle, v),
            "the ratio rises so fast in bump that the car's weight alone gives more than the wheel rate",
        ),
    ):
        added.rules.append(Rule(address, holds, problem, "Stiffen the spring, or flatten the ratio"))
    ends = " to ".join(units.show(end, units.LENGTH) for end in at[[0, -1]])
    remedy = f"It covers {ends}, and goes on along its last segments. Measure it further"
    for corner in axle.corners:
        problem = f"the {corner.label('travel').lower()} leaves the motion ratio's table"
        bounds = {"low": float(at[0]), "high": float(at[-1]), "slack": _MARGIN * float(np.ptp(at))}
        added.watches.append(Watch(corner.name("travel"), "table_extrapolated", problem, remedy, **bounds))


def _load(axle: Axle, values: Values) -> Any:
    return axle.sprung_mass(values) * values["gravity"]


def load_stiffness(axle: Axle, values: Values) -> Any:
    """Return what the static load adds to `stiffness`, since the ratio through which it acts changes."""
    slope = values.get(axle.name("ratio_slope"))
    return 0.0 if slope is None else -_load(axle, values) * slope / values[axle.name(RATIO)]


def symbols(axle: Axle, travel: mechanics.Expr) -> tuple[mechanics.Expr, mechanics.Expr]:
    """Return the motion ratio at a travel, and how far the shaft has then moved."""
    if not is_levered(axle):
        ratio = mechanics.symbol(axle.name(RATIO)) if axle.parts.has_ratio else 1
        return ratio, ratio * travel
    ratios, shafts = (mechanics.symbol(axle.name(base)) for base in ("ratio_table", "motion_ratio_table"))
    return mechanics.Interpolated(ratios, LINEAR, 0, travel), mechanics.Area(shafts, travel)


def numbers(axle: Axle, values: Values, curves: Mapping[str, Curve], travel: Floats) -> tuple[Any, Any]:
    """Do as `symbols` does, for numbers."""
    if table := curves.get(axle.name("motion_ratio_table")):
        return table.at(travel), area(table.handle, travel)
    ratio = values.get(axle.name(RATIO), 1.0)
    return ratio, ratio * travel
