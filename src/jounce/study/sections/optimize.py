"""The `optimize` section keeps its values as typed, because their units depend on the address or the metric."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Annotated, Any, Self

from pydantic import PlainValidator, model_validator

from jounce.errors import refusal
from jounce.fields import (
    Flag,
    Key,
    Section,
    Trait,
    as_list,
    as_mapping,
    check_parted,
    count,
    each,
    one_of,
    quoted,
)

MAX_OBJECTIVES, MAX_VARIED = 3, 50


class Bounds(Section):
    """This range is searched, both ends included."""

    first: Any = Key(..., "The lower end.", alias="from")
    last: Any = Key(..., "The upper end.", alias="to")
    step: Any = Key(None, "Take only `from` and the values that are whole steps beyond it, such as clicks.")
    log: Flag = Key(False, "Search it evenly in the logarithm.")


class Limit(Section):
    least: Any = Key(None, "The least value allowed.", alias="min")
    most: Any = Key(None, "The greatest value allowed.", alias="max")


def by_name(value: object, entry: type[Section], example: str, *, lists: bool = False) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for name, keys in _dotted(as_mapping(value)):
        before = merged.get(name)
        merged[name] = before | keys if isinstance(before, dict) and isinstance(keys, dict) else keys

    def parse(name: str, keys: object) -> Section | list[Any]:
        check_parted(keys)
        if lists and keys and isinstance(keys, list):
            return keys
        if not isinstance(keys, Mapping):
            raise refusal(f"{quoted(keys)} does not fit here", f"Write {example}")
        return entry.parse(keys)

    return each(merged.items(), parse)


def _dotted(entries: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Join the names again that `--set optimize.limits.peak.travel.max=...` has nested at their dots."""
    for key, value in entries.items():
        if isinstance(value, dict) and value and all(isinstance(part, dict) for part in value.values()):
            yield from _dotted(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _metric_names(value: object) -> tuple[str, ...]:
    names = [value] if isinstance(value, str) else as_list(value)
    for index, name in enumerate(names):
        if not isinstance(name, str):
            raise refusal(f"{quoted(name)} is not the name of a metric", "Write it as in peak.travel", index)
    return tuple(name.strip() for name in names)


Metrics = Annotated[tuple[str, ...], PlainValidator(_metric_names, str | list[str])]
_Vary = dict[str, Bounds | list[Any]]
_bounds = partial(by_name, entry=Bounds, example="{from: LOW, to: HIGH}, or list the values", lists=True)
_limits = partial(by_name, entry=Limit, example="{max: VALUE} or {min: VALUE}")


class Optimize(Section):
    vary: Annotated[_Vary, PlainValidator(lambda v: _bounds(v), _Vary)] = Key(
        {},
        "Each address, and the range in which to search it or a list of the values to choose from.",
        Trait.RANGES,
    )
    minimize: Metrics = Key((), "One metric, or two or three for their Pareto front.", Trait.RESULTS)
    maximize: Metrics = Key((), "Objectives of which more is better.", Trait.RESULTS)
    limits: Annotated[dict[str, Limit], PlainValidator(lambda v: _limits(v), dict[str, Limit])] = Key(
        {}, "What a metric must keep within, in every case.", Trait.LIMITS
    )
    metrics: Metrics = Key((), "Further metrics to report for the designs found.", Trait.RESULTS)
    over: Annotated[str, one_of(("worst", "mean"), "way to combine the cases")] = Key(
        "worst", "How an objective combines the cases."
    )
    population: Annotated[int, count(8, 4096)] = Key(64, "Designs in a generation.")
    generations: Annotated[int, count(1, 100_000)] = Key(
        200, "The most that are tried. The search ends sooner when it has settled."
    )
    seed: Annotated[int, count(0, 2**32 - 1)] = Key(0, "The same seed gives the same search.")

    @model_validator(mode="after")
    def _can_be_searched(self) -> Self:
        objectives = [*self.minimize, *self.maximize]
        if twice := next((name for name in objectives if objectives.count(name) > 1), None):
            key = "maximize" if twice in self.maximize else "minimize"
            raise refusal(f"{quoted(twice)} is an objective twice", "Keep one of them", key)
        if len(objectives) > MAX_OBJECTIVES:
            problem = f"{len(objectives)} objectives are past the limit of {MAX_OBJECTIVES}"
            key = "minimize" if self.minimize else "maximize"
            raise refusal(problem, "Turn the others into `limits`", key)
        if len(self.vary) > MAX_VARIED:
            problem = f"{len(self.vary)} varied values are past the limit of {MAX_VARIED}"
            raise refusal(problem, "Fix those that matter least", "vary")
        return self
