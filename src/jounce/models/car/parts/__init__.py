"""A study can give these parts under `hardware`. Each has a file of its own."""

from jounce.models.car.chassis import Axle
from jounce.models.car.parts import damper, friction, heave, spring, stops
from jounce.models.car.parts.part import Part

_ALL = (
    spring.SpringPart(),
    damper.DamperPart(),
    stops.StopPart("bump"),
    stops.StopPart("rebound"),
    friction.FrictionPart(),
    heave.HeavePart(),
)
PARTS: dict[str, Part] = {part.key: part for part in _ALL}


def parts_of(axle: Axle) -> list[Part]:
    """Return the parts that act on an axle: those that the study gives, and those that every car has."""
    return [part for key, part in PARTS.items() if part.replaces or key in dict(axle.parts.laws)]
