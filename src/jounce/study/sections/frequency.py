"""This module defines the `frequency` section."""

from __future__ import annotations

from typing import Annotated, Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import model_validator

from jounce import units
from jounce.errors import refusal
from jounce.fields import NOT_NEGATIVE, Key, Quantities, Quantity, Range, Section, Trait, count

MAX_POINTS = 10**6
_ALLOWED = Range(1e-9, 1e9)
Hertz = Annotated[float, Quantity(units.FREQUENCY, _ALLOWED)]


class Frequencies(Section):
    """The frequencies are evenly spaced in the logarithm, unless `at` lists them."""

    alternatives = (("from", "at"), ("to", "at"), ("points", "at"))
    first: Hertz = Key(0.1, "The lowest frequency.", alias="from")
    last: Hertz = Key(30.0, "The highest frequency.", alias="to")
    points: Annotated[int, count(2, MAX_POINTS)] = Key(400, "How many frequencies.")
    at: Annotated[Any, Quantities(units.FREQUENCY, _ALLOWED)] | None = Key(
        None, "The frequencies, as a list."
    )
    delay: Annotated[float, Quantity(units.TIME, NOT_NEGATIVE)] | None = Key(
        None, "Of the rear road. Default: from the road's timing."
    )
    input: str | None = Key(None, "One input to drive alone. Default: the road, or else the first input.")
    channels: tuple[str, ...] = Key((), "Default: the model's choice.", Trait.FIXED)

    @model_validator(mode="after")
    def _has_frequencies(self) -> Self:
        if self.at is not None and not 1 <= len(self.at) <= MAX_POINTS:
            raise refusal(f"it lists {len(self.at):,} frequencies", f"List from 1 to {MAX_POINTS:,}", "at")
        if self.first >= self.last:
            problem = f"{self.first:g} Hz to {self.last:g} Hz is not a rising range"
            key = "to" if "last" in self.model_fields_set else "from"
            raise refusal(problem, "Put `to` above `from`, or list the frequencies in `at`", key)
        return self

    @property
    def hertz(self) -> NDArray[np.float64]:
        return np.geomspace(self.first, self.last, self.points) if self.at is None else np.array(self.at)
