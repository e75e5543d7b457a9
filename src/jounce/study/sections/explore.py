"""This module defines the `explore` section."""

from __future__ import annotations

from typing import Annotated, Any, Literal, Self

from pydantic import PlainValidator, model_validator

from jounce import units
from jounce.errors import refusal
from jounce.fields import Flag, Key, Section, Trait, as_mapping, check_parted, count, each, quoted

MAX_DESIGNS = 10**8
_Count = Annotated[int, count(1, MAX_DESIGNS)]


class Steps(Section):
    """A grid takes evenly spaced values from this range, both ends included."""

    first: Any = Key(..., "The first value.", alias="from")
    last: Any = Key(..., "The last value.", alias="to")
    points: _Count | None = Key(None, "How many values a grid takes. With `samples` it is not used.")
    step: Any = Key(
        None,
        "In place of `points`: the spacing, from the first value on. Between relative ends it may be a share.",
    )
    log: Flag = Key(False, "Space them evenly in the logarithm.")


def _coefficient(_: str, value: object) -> float:
    if abs(coefficient := units.parse(value, units.NUMBER)) > 1:
        raise refusal(f"{quoted(value)} is not a correlation", "Give a number from -1 to 1")
    return coefficient


_Correlations = Annotated[
    dict[str, float] | None,
    PlainValidator(lambda value: each(as_mapping(value).items(), _coefficient) or None, dict[str, float]),
]


class Scatter(Section):
    """`samples` are drawn from this normal distribution."""

    mean: Any = Key(None, "Default: the study's own value.")
    std: Any = Key(..., "The standard deviation: a quantity, or a share of the mean such as 5%.")
    min: Any = Key(None, "The distribution is cut off below this value.")
    max: Any = Key(None, "The distribution is cut off above this value.")
    correlation: _Correlations = Key(None, "Its correlation with other normal values, by their address.")


Spread = Steps | Scatter | list[Any]


def _spread(address: str, values: object) -> Spread:
    check_parted(values)
    if values == [] or not isinstance(values, list | dict):
        remedy = "Give a list, {from, to, points}, or with `samples` {mean, std}"
        raise refusal(f"{quoted(values)} gives no values to try", remedy)
    if isinstance(values, dict):
        return (Scatter if values.keys() & {"mean", "std", "correlation"} else Steps).parse(values)
    return values


def _axes(value: object) -> dict[str, Spread]:
    return each(as_mapping(value).items(), _spread)


def _continued(value: object) -> bool | str:
    if (word := str(value).strip().lower()) not in ("true", "false", "both"):
        raise refusal(f"{quoted(value)} is not true, false or both", "Write one of them")
    return word if word == "both" else word == "true"


class Explore(Section):
    vary: Annotated[dict[str, Any], PlainValidator(_axes, dict[str, Spread])] = Key(
        {},
        "Each address and its values. Without `samples` they make a full grid, the last changing fastest.",
        Trait.RANGES,
    )
    metrics: tuple[str, ...] = Key((), "Default: those that a run's summary shows.", Trait.RESULTS)
    samples: _Count | None = Key(None, "Draw this many Sobol points in place of a grid: a tolerance study.")
    seed: Annotated[int, count(0, 2**32 - 1)] | None = Key(None, "Of the samples. Default: 0.")
    continued: Annotated[bool | str, PlainValidator(_continued, bool | Literal["both"])] | None = Key(
        None,
        "Along the last varied value, each design starts where the one before ended. `both` goes there and back.",
        alias="continue",
    )

    @model_validator(mode="after")
    def _seeded(self) -> Self:
        """Give samples their default seed, so that a saved study states it."""
        return self.model_copy(update={"seed": 0}) if self.samples and self.seed is None else self
