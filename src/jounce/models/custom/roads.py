"""This module makes the inputs under a definition's `roads` follow the study's road."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

import numpy as np

from jounce import units
from jounce.engine.problem import Problem
from jounce.errors import Fault, faults_under, refusal
from jounce.fields import Faults, each
from jounce.mechanics.evaluation import evaluated
from jounce.mechanics.expressions import Node, parse, walk
from jounce.models.custom.definition import Definition, RoadInput
from jounce.models.custom.scope import ANYTHING, FIXED, Scope, is_quantity
from jounce.models.description import Channel, Description, Rule, Wheel


def declare_roads(definition: Definition, scope: Scope, faults: Faults) -> tuple[Channel, ...]:
    """Declare as inputs those of the `roads` that `inputs` does not list, and return them."""
    roads = []
    for name in definition.roads:
        with faults.under("roads", name):
            if name not in definition.inputs:
                scope.declare_input(name, units.LENGTH)
                roads.append(Channel(name, units.LENGTH, name))
            elif name in scope.kinds:
                scope.expression(name, ANYTHING, units.LENGTH.dimension, "")
    return tuple(roads)


def with_roads(
    model: Description, definition: Definition, scope: Scope, parent: Description | None
) -> Description:
    with faults_under("roads"):
        wheels = tuple(each(definition.roads.items(), lambda name, road: _wheel(name, road, scope)).values())
    roads = tuple(channel for channel in model.inputs if channel.name in definition.roads)
    inherited = parent.wheels if parent else ()
    return replace(
        model,
        wheels=wheels if inherited else _on_axles(wheels),
        inputs=tuple(channel for channel in model.inputs if channel not in roads),
        channels=(*model.channels, *roads),
        rules=(*model.rules, *(rule for wheel in wheels for rule in _rules(wheel))),
        # Adaptive steps gain nothing on a road of many points, and fixed ones sweep side by side.
        method="rk4" if wheels else model.method,
        check_start=functools.partial(_check_start, model, (*wheels, *inherited)),
    )


def _check_start(model: Description, wheels: Iterable[Wheel], problem: Problem) -> Iterator[Fault]:
    """Yield the model's faults. Those of a wheel's input belong to the study's `road`."""
    roads = [("inputs", wheel.input) for wheel in wheels]
    for fault in model.check_start(problem):
        yield replace(fault, address=("road",)) if fault.address in roads else fault


def _wheel(name: str, road: RoadInput, scope: Scope) -> Wheel:
    if road.track is not None and road.side is None:
        raise refusal("it has no effect without a `side`", "Give the side too", "track")
    distances = {"behind": road.behind, "track": road.track}
    found = each(distances.items(), lambda _, text: None if text is None else _distance(text, scope))
    behind = found["behind"]
    return Wheel(name, None, behind if behind and behind.value != 0 else None, road.side, found["track"])


def _distance(text: str, scope: Scope) -> Node:
    if is_quantity(text):
        return parse(repr(units.parse(text, units.DISTANCE)))
    node = scope.expression(text, FIXED, units.DISTANCE.dimension, "Use parameters")
    if any(part.operation in ("rate", "table") for part in walk(node)):
        raise refusal(f"'{text[:60]}' holds a rate or a table", "Use parameters")
    return node


def _on_axles(wheels: tuple[Wheel, ...]) -> tuple[Wheel, ...]:
    """Give wheels that stand as a car's do, on two axles, the keys for roads of their own in a study."""
    keys = [
        f"{axle[0]}{wheel.side[0]}" if wheel.side else axle
        for wheel in wheels
        for axle in ["rear" if wheel.behind else "front"]
    ]
    is_car = sorted(keys) in (["front", "rear"], ["fl", "fr", "rl", "rr"])
    if not is_car or len({wheel.behind.form() for wheel in wheels if wheel.behind}) > 1:
        return wheels
    return tuple(replace(wheel, key=key) for wheel, key in zip(wheels, keys, strict=True))


def _rules(wheel: Wheel) -> Iterator[Rule]:
    def rule(key: str, node: Node, least: float, problem: str) -> Rule:
        def holds(values: Mapping[str, object]) -> object:
            with np.errstate(all="ignore"):
                return (least <= (value := evaluated(node, values))) & np.isfinite(value)

        return Rule(("model", "roads", wheel.input, key), holds, problem, "Check its parameters")

    if wheel.behind:
        yield rule("behind", wheel.behind, -np.inf, "the distance is not a finite number")
    if wheel.track:
        yield rule("track", wheel.track, 0.0, "the track is negative, or not a finite number")
