"""This module defines the `hardware` section from the registered parts, and fits them to an axle."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import create_model

from jounce.errors import refusal
from jounce.fields import Faults, Key, Section, as_mapping
from jounce.models.car import linkage, sections
from jounce.models.car.additions import Additions
from jounce.models.car.aero import Aero
from jounce.models.car.chassis import LINEAR, Axle, Parts
from jounce.models.car.damper_curve import DamperCurve
from jounce.models.car.parts import PARTS
from jounce.models.car.parts.part import Installer
from jounce.models.variables import Options

Reader = Callable[[Any], DamperCurve]


_KEYS: dict[str, Any] = {
    key: (part.schema | None, Key(None, part.description)) for key, part in PARTS.items()
}
CornerHardware: Any = create_model(
    "CornerHardware",
    __base__=linkage.Linkage,
    __doc__="These are one corner's parts, as they are bought and measured.",
    **_KEYS,
)


class AxleHardware(Section):
    front: CornerHardware | None = Key(None, "The parts of each front corner.")
    rear: CornerHardware | None = Key(None, "The parts of each rear corner.")


def parse_hardware(value: object, by_axle: bool) -> Any:
    wanted, other = (AxleHardware, CornerHardware) if by_axle else (CornerHardware, AxleHardware)
    if misplaced := next((key for key in as_mapping(value) if key in other.attributes()), None):
        if by_axle:
            remedy = "Put it under `hardware.front` or `hardware.rear`"
            raise refusal("this car has two axles, each with its own parts", remedy, misplaced)
        raise refusal("this car is a single corner", "Put its parts directly under `hardware`", misplaced)
    return wanted.parse(value)


@dataclass(frozen=True)
class Equipment:
    """Equipment is what a study adds to a car. `given` names the parameters that it states, and `inputs` the loads."""

    hardware: Section | None
    payload: Sequence[sections.Payload]
    aero: Aero | None
    geometry: sections.Geometry | None
    points: Mapping[str, sections.Point]
    inputs: Collection[str]
    options: Options
    given: Collection[str]
    speed: float  # at the start
    speed_changes: bool
    read: Reader


def with_hardware(axle: Axle, hardware: Section, added: Additions, read: Reader) -> Axle:
    """Return the axle with these parts, whose numbers go into `added`."""
    faults, laws = Faults(), []
    if isinstance(ratio := getattr(hardware, linkage.RATIO), linkage.RatioTable):
        laws.append((linkage.RATIO, "table"))
        with faults.under(*axle.address, linkage.RATIO):
            linkage.install(ratio, axle, added)
    else:
        Installer(axle, hardware, linkage.RATIO, added, read).number(linkage.RATIO)
    for key, part in PARTS.items():
        if (given := getattr(hardware, key)) is not None:
            with faults.under(*axle.address, key):
                law = part.install(given, Installer(axle, hardware, key, added, read))
                laws += [] if part.replaces and law == LINEAR else [(key, law)]
    faults.check()
    return replace(axle, parts=Parts(True, tuple(laws)))
