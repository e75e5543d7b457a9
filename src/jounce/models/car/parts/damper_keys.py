"""This module defines the keys of a damper, and of each of its settings."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

import numpy as np
from pydantic import PlainValidator

from jounce import units
from jounce.arrays import Floats
from jounce.errors import InputError, refusal
from jounce.fields import Flag, Key, Origin, Quantities, Quantity, Section, as_mapping, each, one_of, quoted
from jounce.models.car.chassis import SIDES
from jounce.models.car.sections import ABOVE_ZERO, AT_LEAST_ZERO, SIGNED, WithForms

FIT = "fit"
CLICKS = tuple(f"{side}_clicks" for side in SIDES)
_MOST_SETTINGS = 64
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


class TypedDamper(WithForms):
    """This is a damper's curve, typed as a rate, as slopes or as points."""

    forms: ClassVar[tuple[tuple[str, ...], ...]] = (
        ("rate",),
        ("bump", "rebound", "knee"),
        ("velocity", "force"),
    )
    optional = ("knee", "measured", "origin", "sheet", "columns", "units", "positive")
    rate: Rate | None = Key(None, "The rate of a linear damper.")
    bump: Slopes | None = Key(None, "One slope, or those below and above the knee.")
    rebound: Slopes | None = Key(None, "As `bump`, for extension.")
    knee: Speed | None = Key(None, "The shaft speed at which the slopes change.")
    velocity: Annotated[Any, Quantities(units.SHAFT_VELOCITY, SIGNED)] | None = Key(
        None, "Positive in extension, as is the force."
    )
    force: Annotated[Any, Quantities(units.FORCE, SIGNED)] | None = Key(None, "The force at each velocity.")
    scale: Factor = Key(1.0, "Multiplies the force.")

    def bent_sides(self) -> list[str]:
        """Return the directions that have two slopes, and refuse those without a knee, or a knee without them."""
        bent = [side for side in SIDES if isinstance(getattr(self, side), tuple)]
        if bent and self.knee is None:
            raise refusal(f"`{bent[0]}` has two slopes, and there is no `knee`", "Add it, such as 50 mm/s")
        if not bent and self.knee is not None:
            remedy = "Leave it out, or give `bump` or `rebound` as [below, above]"
            raise refusal("it has no effect, because each direction has one slope", remedy, "knee")
        return bent

    def points(self) -> tuple[Floats, Floats]:
        """Return velocities and unscaled forces on its curve."""
        if self.velocity is not None:
            return self.velocity, np.asarray(self.force)
        self.bent_sides()
        knee, slopes = (
            self.knee or 0.25,
            (getattr(self, side) if self.rate is None else self.rate for side in SIDES),
        )
        bump, rebound = (knee * np.cumsum(np.broadcast_to(each, 2)) for each in slopes)
        return knee * np.array([-2.0, -1, 0, 1, 2]), np.array([*-bump[::-1], 0.0, *rebound])


class Setting(TypedDamper):
    """This is a damper's curve at one click, typed or from a file."""

    forms: ClassVar[tuple[tuple[str, ...], ...]] = (
        *TypedDamper.forms[:2],
        ("velocity", "force", "measured", "origin"),
        ("path", "sheet", "columns", "units", "positive"),
    )
    measured: Flag | None = Key(
        None, "Extend the lists along their trend, and warn of a run beyond them, as for a file."
    )
    origin: Origin | None = Key(None, "Where the lists came from.")
    path: str | None = Key(None, "A file with a curve or a dyno's log.")
    sheet: Any = Key(None, "A workbook's sheet, by name or number; or a MATLAB variable.")
    columns: Any = Key(None, "[velocity, force], by name or by number from 1.")
    column_units: Any = Key(None, "Where the file does not say.", alias="units")
    positive: Annotated[str, one_of(SIDES, "direction")] | None = Key(
        None, "The direction that is positive in the file."
    )


class SettingsFile(Section):
    """This file has a column or a sheet for each setting, with the click in its name."""

    path: str = Key(..., "The file.")
    sheet: Any = Key(None, "The sheet that holds a column for each setting.")
    column_units: Any = Key(None, "[velocity, force], where the file does not say.", alias="units")
    positive: Annotated[str, one_of(SIDES, "direction")] | None = Key(
        None, "The direction that is positive in the file."
    )


def _settings(value: object) -> SettingsFile | dict[str, Setting]:
    if not isinstance(value, Mapping):
        remedy = "Write {0: {path: soft.csv}, 12: {rate: 900}}, or {path: all.csv}"
        raise refusal(f"{quoted(value)} does not give dampers by click", remedy)
    if "path" in value:
        return SettingsFile.parse(value)
    if not 2 <= len(value) <= _MOST_SETTINGS:
        raise refusal(f"it has {len(value)} of them", f"Give from 2 to {_MOST_SETTINGS} settings")
    clicks = set[float]()

    def setting(key: str, item: object) -> Setting:
        try:
            click = SIGNED.check(units.parse(key, units.NUMBER), key, units.NUMBER)
        except InputError:
            raise refusal("this is not a number of clicks", "Name each setting by a number") from None
        if click in clicks:
            raise refusal(f"click {click:g} stands twice", "Keep one of them")
        clicks.add(click)
        for own in sorted(
            as_mapping(item).keys() & {"damping_ratio", "skyhook"} if isinstance(item, Mapping) else ()
        ):
            raise refusal("a setting is a fixed curve, and this is none", "Give its `rate`", own)
        return Setting.parse(item)

    return each(((str(key), item) for key, item in value.items()), setting)


class _SeriesStiffness(Quantity):
    """This marks a field as a stiffness, or the word `fit`."""

    def parse(self, value: object, context: Mapping[str, Any] | None = None) -> Any:
        return FIT if str(value).strip().lower() == FIT else super().parse(value, context)


Clicks = Annotated[float, Quantity(units.NUMBER, SIGNED)]


class Damper(Setting):
    """This is one corner's damper, measured at its own shaft."""

    forms = (Setting.forms[0], ("damping_ratio",), *Setting.forms[1:], ("skyhook",), ("settings", *CLICKS))
    damping_ratio: Factor | None = Key(None, "Of 2·√(wheel rate × the corner's unladen sprung mass).")
    skyhook: Skyhook | None = Key(None, "Makes the damper semi-active.")
    settings: Annotated[Any, PlainValidator(_settings, json_schema_input_type=dict[str, Any])] | None = Key(
        None, "A damper for each click, or the `path` of a file with a column or sheet for each."
    )
    bump_clicks: Clicks | None = Key(None, "Between two settings, forces are interpolated.")
    rebound_clicks: Clicks | None = Key(None, "As `bump_clicks`, for extension.")
    series_stiffness: Annotated[Any, _SeriesStiffness(units.STIFFNESS, ABOVE_ZERO)] | None = Key(
        None, "A spring in series, for hysteresis; or `fit`, to take it from a dyno's log."
    )
    equivalent_speed: Speed | None = Key(
        None, "The peak shaft speed at which a linear rate stands for a knee or a table."
    )
    scale: Factor = Key(1.0, "Multiplies the force.")

    def _stated(self) -> list[tuple[str, ...]]:
        """Settings that the Studio has read have an `origin` too."""
        is_read = self.settings is not None and self.velocity is None and self.force is None
        return [form for form in super()._stated() if not (is_read and "origin" in form)]

    @property
    def paths(self) -> list[str]:
        """Return the paths of all the files that it reads."""
        own = self.settings.values() if isinstance(self.settings, dict) else [self.settings or self]
        return [each.path for each in own if each.path is not None]
