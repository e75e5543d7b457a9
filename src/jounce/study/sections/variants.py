"""The `variants` section has the same form as `cases`: each name has values by address."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import PlainValidator

from jounce.errors import refusal
from jounce.fields import Faults, as_mapping

MAX_VARIANTS = 8
BASELINE = "baseline"

NamedChanges = dict[str, dict[str, Any]]


def named_changes(value: object) -> NamedChanges:
    faults, parsed = Faults(), NamedChanges()
    for key, changes in as_mapping(value).items():
        with faults.under(key):
            if not (name := str(key).strip()) or name in parsed:
                raise refusal("the name is empty or repeated", "Give it a name of its own")
            parsed[name] = as_mapping(changes)
    faults.check()
    return parsed


def _variants(value: object) -> NamedChanges:
    variants = named_changes(value)
    if len(variants) > MAX_VARIANTS:
        problem = f"{len(variants)} variants are past the limit of {MAX_VARIANTS}"
        raise refusal(problem, "Use `jounce explore` for more")
    for name in variants:
        if name.lower() == BASELINE:
            raise refusal("the study itself is the baseline", "Give this variant another name", name)
    return variants


Variants = Annotated[NamedChanges, PlainValidator(_variants, NamedChanges)]
