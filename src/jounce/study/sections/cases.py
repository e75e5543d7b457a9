"""This module defines the `cases` section, in which a range of seeds stands for a case with each."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import PlainValidator

from jounce.errors import refusal
from jounce.fields import Faults, Key, Section, count, quoted
from jounce.study.sections.variants import NamedChanges, named_changes

MOST_SEEDS = 10_000
_Seed = Annotated[int, count(0, 2**63 - 1)]


class Seeds(Section):
    first: _Seed = Key(..., "The first seed.", alias="from")
    last: _Seed = Key(..., "The last seed.", alias="to")


def is_seed(address: str) -> bool:
    keys = [key.strip().lower() for key in address.split(".")]
    return (keys[0], keys[-1]) == ("road", "seed")


def _range(typed: object) -> range:
    seeds = Seeds.parse(typed)
    if not 0 <= seeds.last - seeds.first < MOST_SEEDS:
        raise refusal(
            f"{seeds.first} to {seeds.last} is not 1 to {MOST_SEEDS:,} seeds", "Give a few, the lowest first"
        )
    return range(seeds.first, seeds.last + 1)


def _for_each_seed(name: str, changes: dict[str, Any]) -> NamedChanges:
    """Return a case for each seed, named after it. Several ranges, as of a road's two sides, go in step."""
    faults, ranges = Faults(), dict[str, range]()
    for address, typed in changes.items():
        if is_seed(address) and isinstance(typed, dict):
            with faults.under(address):
                ranges[address] = _range(typed)
    faults.check()
    if len(set(map(len, ranges.values()))) > 1:
        raise refusal("its ranges of seeds differ in length", "Give each as many, since they go in step")
    rows = zip(*ranges.values(), strict=True)
    return {f"{name} {row[0]}": changes | dict(zip(ranges, row, strict=True)) for row in rows} or {
        name: changes
    }


def _cases(value: object) -> NamedChanges:
    faults, cases = Faults(), NamedChanges()
    for name, changes in named_changes(value).items():
        with faults.under(name):
            own = _for_each_seed(name, changes)
            if twice := next((other for other in own if other in cases), None):
                raise refusal(f"there are two cases called {quoted(twice)}", "Give it another name")
            cases |= own
    faults.check()
    return cases


Cases = Annotated[NamedChanges, PlainValidator(_cases, NamedChanges)]
