"""The `fit` section keeps its bounds as typed, because their units depend on the address."""

from __future__ import annotations

from typing import Annotated, Any, Self

from pydantic import PlainValidator, model_validator

from jounce import units
from jounce.errors import refusal
from jounce.fields import NOT_NEGATIVE, Key, Quantity, Section, Trait, as_mapping, count
from jounce.study.sections.explore import MAX_DESIGNS
from jounce.study.sections.optimize import MAX_VARIED, by_name


class FitBounds(Section):
    """The fitted value stays within these. Without them it keeps its sign, unless it is an initial state."""

    first: Any = Key(None, "The least value allowed.", alias="from")
    last: Any = Key(None, "The greatest value allowed.", alias="to")


def _bounds(value: object) -> dict[str, Any]:
    entries: dict[str, Any] = {name: {} if keys is None else keys for name, keys in as_mapping(value).items()}
    return by_name(entries, FitBounds, "{from: LOW, to: HIGH}, or {} for no bounds")


class Fit(Section):
    vary: Annotated[dict[str, FitBounds], PlainValidator(_bounds, dict[str, FitBounds])] = Key(
        {}, "Each address to fit, from the study's value on, and its bounds.", Trait.RANGES
    )
    segment: Annotated[float, Quantity(units.TIME, NOT_NEGATIVE)] | None = Key(
        None,
        "Simulate a record in segments this long, each from fitted states; 0 never. Default: if it drifts.",
    )
    starts: Annotated[int, count(1, 1000)] = Key(
        8, "The most starts that are tried. The first that leaves little but noise ends the search."
    )
    seed: Annotated[int, count(0, 2**32 - 1)] = Key(0, "The same seed gives the same starts.")

    samples: Annotated[int, count(1, MAX_DESIGNS)] | None = Key(
        None, "Promote the intervals too, as a tolerance study with this many samples."
    )

    @model_validator(mode="after")
    def _is_within_limits(self) -> Self:
        if len(self.vary) > MAX_VARIED:
            problem = f"{len(self.vary)} fitted values are past the limit of {MAX_VARIED}"
            raise refusal(problem, "Fix those that are known best", "vary")
        return self
