"""This module checks first-order states: those that a model declares, and those of dampers with a series spring."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from jounce import units
from jounce.errors import faults_under
from jounce.fields import Faults
from jounce.mechanics.expressions import Node
from jounce.models.custom.definition import Element, FirstOrder
from jounce.models.custom.scope import MOTION, STRETCH, Scope
from jounce.models.description import State


def declared_states(entries: Mapping[str, FirstOrder], scope: Scope, faults: Faults) -> list[State]:
    states = []
    for name, entry in entries.items():
        with faults.under("states", name):
            with faults_under("unit"):
                kind = units.kind_of(entry.unit)
            scope.declare(name, "a state", kind)
            scope.declare(f"{name}_rate", "a state's rate", units.rate_of(kind), name)
            states.append(State(name, kind, name, is_internal=True))
    return states


def state_rates(entries: Mapping[str, FirstOrder], scope: Scope, faults: Faults) -> dict[str, Node]:
    rates, remedy = {}, "Write it with the coordinates, their rates, the states and the inputs"
    for name, entry in entries.items():
        with faults.under("states", name, "rate"):
            wanted = scope.kinds[f"{name}_rate"].dimension
            rates[name] = scope.value(f"{name}.rate_given", entry.rate, MOTION, wanted, remedy)
    return rates


def stretch_names(elements: Sequence[Element], names: Sequence[str]) -> list[str]:
    """Name the state of each damper that has a spring in series, which is that spring's stretch."""
    pairs = zip(elements, names, strict=True)
    return [f"{name}_stretch" for element, name in pairs if getattr(element, "series_stiffness", None)]


def declare_stretch(name: str, kind: units.Kind, scope: Scope) -> None:
    with faults_under("name"):
        scope.declare(f"{name}_stretch", STRETCH, kind)
