"""This part is the Coulomb friction of a damper's seal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any

from jounce import mechanics, units
from jounce.fields import Quantity
from jounce.models.car.parts.part import CornerSymbols, Entry, Part, Writer
from jounce.models.car.sections import AT_LEAST_ZERO


class FrictionPart(Part):
    key, label, description = "friction", "seal friction", "The seal's Coulomb force, at the shaft."
    schema = Annotated[float, Quantity(units.FORCE, AT_LEAST_ZERO)]

    def elements(self, law: str, at: CornerSymbols) -> Iterator[mechanics.Element]:
        force = at.lumps * at.ratio * at.symbol("friction")
        yield mechanics.Friction(name=at.name("seal"), along=at.travel, sliding=force, static=force)

    def starters(self, rates: Mapping[str, float], write: Writer) -> dict[str, Any]:
        return {"": "20 N"}

    def entries(self, form: str, typed: Mapping[str, Any]) -> Iterable[Entry]:
        return [Entry("Force")]
