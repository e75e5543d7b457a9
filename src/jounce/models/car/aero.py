"""This module defines the keys of `aero`, and turns them into the numbers and tables that the equations use."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Self, cast

import numpy as np
from pydantic import PlainValidator, model_validator

from jounce import units
from jounce.engine.table import LINEAR, Table
from jounce.errors import Fault, refusal
from jounce.fields import Faults, Key, Origin, Quantities, Quantity, Range, Section, as_list, each
from jounce.models.car.additions import Additions
from jounce.models.car.chassis import AERO_MAP, STARTING_SPEED, Axle, Chassis
from jounce.models.car.sections import ABOVE_ZERO, SIGNED
from jounce.models.variables import EquipmentParameter, Values

# No car rides higher, in m, so a larger number has lost its unit.
HIGHEST = 2.0
_HEIGHT = Quantity(units.LENGTH, Range(0, HIGHEST))
_SHARE = Range(0, 1)
Heights = Annotated[Any, Quantities(units.LENGTH, Range(-HIGHEST, HIGHEST))]
AXES = ("front_height", "rear_height", "height")


@dataclass(frozen=True)
class _Rows(Quantities):
    """This marks a field as a list of quantities, or as equally long rows of them."""

    def parse(self, value: Any, context: Mapping[str, Any] | None = None) -> Any:
        if not any(isinstance(row, list | tuple) for row in as_list(value)):
            return super().parse(value, context)
        rows = each(enumerate(value), lambda _, row: Quantities.parse(self, row, context))
        usual = np.bincount([len(row) for row in rows.values()]).argmax()
        for index in (index for index, row in rows.items() if len(row) != usual):
            problem = (
                f"the map is not a grid: this row has {len(rows[index])} values, and another has {usual}"
            )
            raise refusal(problem, "Give one for each rear height", index)
        return np.array(list(rows.values()))

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        row = super().__get_pydantic_json_schema__(schema, handler)
        return {"type": "array", "items": {"anyOf": [row, row["items"]]}}


class AeroMap(Section):
    """A map has a row for each front ride height, with a value for each rear one. Between them it is linear."""

    alternatives = tuple(("path", key) for key in (*AXES, *AERO_MAP))
    front_height: Heights | None = Key(None, "The front ride height of each row.")
    rear_height: Heights | None = Key(None, "The rear ride height of each column.")
    height: Heights | None = Key(None, "The quarter car's ride heights, each with one value.")
    downforce_area: Annotated[Any, _Rows(units.AREA, SIGNED)] | None = Key(None, "Rows of areas.")
    front_share: Annotated[Any, _Rows(units.FRACTION, _SHARE)] | None = Key(
        None, "Rows of shares. Default: `aero.front_share` throughout."
    )
    path: str | None = Key(None, "A file with a column for each of these keys, or a matrix of areas.")
    columns: Any = Key(None, "Each key's column, where the headings do not tell.")
    column_units: Any = Key(None, "Each key's unit, where the file does not say.", alias="units")
    sheet: Any = Key(None, "A workbook's sheet, by name or number.")
    origin: Origin | None = Key(None, "Where the lists came from.")

    @property
    def tabulated(self) -> tuple[str, ...]:
        return tuple(key for key in AERO_MAP if getattr(self, key) is not None)


class RideHeights(Section):
    front: Annotated[float, _HEIGHT] = Key(..., "At the front axle.")
    rear: Annotated[float, _HEIGHT] = Key(..., "At the rear axle.")


def _ride_height(value: object) -> RideHeights | float:
    return RideHeights.parse(value) if isinstance(value, Mapping) else _HEIGHT.parse(value)


class Aero(Section):
    """The downforce is ½·air_density·downforce_area·speed². A negative area gives lift."""

    alternatives = (("downforce_area", "map"),)
    downforce_area: Annotated[float, Quantity(units.AREA, SIGNED)] | None = Key(
        None, "The coefficient times its area."
    )
    front_share: Annotated[float, Quantity(units.FRACTION, _SHARE)] = Key(0.5, "The share on the front axle.")
    air_density: Annotated[float, Quantity(units.DENSITY, ABOVE_ZERO)] = Key(
        1.225, "The default is that at sea level."
    )
    ride_height: (
        Annotated[RideHeights | float, PlainValidator(_ride_height, RideHeights | float | str)] | None
    ) = Key(None, "`front` and `rear`, unladen and at rest; one number for the quarter car.")
    map: AeroMap | None = Key(None, "The area and the share against ride height.")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.map and self.ride_height is None:
            raise refusal("a `map` needs `ride_height`", "Add it, such as {front: 35 mm, rear: 45 mm}")
        if self.downforce_area is None and self.ride_height is None:
            raise refusal("`downforce_area` is missing", "Add it")
        return self


def downforce(axle: Axle, values: Values, speed: Any) -> Any:
    whole = values["air_density"] * values["downforce_area"] * speed**2 / 2
    if not axle.place:
        return whole
    return whole * (values["front_share"] if axle.place == "front" else 1 - values["front_share"])


def add_aero(chassis: Chassis, aero: Aero, speed: float, added: Additions) -> None:
    """Add the numbers of `aero`, whose map has been read. `speed` is the one at the start."""
    mapped, aero = (
        chassis.lap.aero_map,
        aero.model_copy(update={"downforce_area": aero.downforce_area or 0.0}),
    )
    if len(chassis.axles) == 1:
        added.idle["aero", "front_share"] = "this car is a single corner, which takes all of the downforce"
    elif "front_share" in mapped:
        added.idle["aero", "front_share"] = "the map gives the share"
    for key in ("downforce_area", "air_density", "front_share"):
        if key not in mapped and ("aero", key) not in added.idle:
            added.add(key, aero, ("aero", key))
    if aero.ride_height is not None:
        _add_ride_heights(chassis, aero.ride_height, added)
    if aero.map:
        _add_map(chassis, aero.map, added)

    def steady(axle: Axle, values: Values) -> Any:
        return downforce(axle, values, values.get(STARTING_SPEED, speed))

    for axle in () if chassis.downforce_changes else chassis.axles:
        added.derive(axle.name("downforce"), units.FORCE, partial(steady, axle))


def _add_ride_heights(chassis: Chassis, heights: RideHeights | float, added: Additions) -> None:
    address = ("aero", "ride_height")
    if isinstance(heights, RideHeights) and len(chassis.axles) == 1:
        raise refusal("this car is a single corner", "Give one height, such as 35 mm", *address)
    if not isinstance(heights, RideHeights) and len(chassis.axles) > 1:
        raise refusal("this car has two axles", "Give both, as in {front: 35 mm, rear: 45 mm}", *address)
    for axle in chassis.axles:
        value, at = (
            (getattr(heights, axle.place), (*address, axle.place)) if axle.place else (heights, address)
        )
        name, label = axle.name("static_height"), axle.label("ride height")
        added.equipment_parameters.append(
            EquipmentParameter(name, units.LENGTH, label, cast(float, value), _HEIGHT.allowed, address=at)
        )


def axes_of(count: int) -> tuple[str, ...]:
    """Return the keys of a map's heights, for a car with this many axles."""
    return AXES[:2] if count > 1 else AXES[2:]


def _add_map(chassis: Chassis, given: AeroMap, added: Additions) -> None:
    keys, faults = axes_of(len(chassis.axles)), Faults()
    with faults.under("aero", "map"):
        Faults(_map_faults(given, keys)).check()
    faults.check()
    axes = [getattr(given, key) for key in keys]
    for key in given.tabulated:
        values = getattr(given, key)[np.ix_(*map(np.argsort, axes))]
        added.tables[AERO_MAP[key]] = Table(list(map(np.sort, axes)), values, LINEAR)


def _map_faults(given: AeroMap, keys: tuple[str, ...]) -> Iterator[Fault]:
    wanted = (*keys, "downforce_area")
    known = (*wanted, "front_share") if len(keys) > 1 else wanted
    remedy = f"Give {', '.join(f'`{key}`' for key in wanted)}; or a `path`"
    for key in (key for key in (*AXES, *AERO_MAP) if key not in known and getattr(given, key) is not None):
        yield Fault("this car's map has no such key", remedy, (key,))
    if missing := [key for key in wanted if getattr(given, key) is None]:
        yield Fault(f"`{missing[0]}` is missing", remedy)
        return
    axes = [getattr(given, key) for key in keys]
    for key, axis in zip(keys, axes, strict=True):
        if len(axis) < 2:
            yield Fault("a map needs at least two heights", "Add one", (key,))
        steps = np.diff(axis)
        for index in (np.flatnonzero(steps * steps[:1] <= 0)[:1] + 1).tolist():
            problem = " follows ".join(units.show(axis[i], units.LENGTH) for i in (index, index - 1))
            yield Fault(problem, "List the heights in order, each once", (key, index))
    for key in given.tabulated:
        if (shape := getattr(given, key).shape) != tuple(map(len, axes)):
            found, needed = (" by ".join(map(str, sizes)) for sizes in (shape, map(len, axes)))
            rows = "a row for each front height, with a value for each rear one"
            problem = f"the map is not a grid: it has {found} values for {needed} heights"
            yield Fault(problem, f"Give {rows if len(keys) > 1 else 'one for each height'}", (key,))
