"""This module rates the accelerations under a definition's `comfort`, as the cars rate theirs."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from jounce import units
from jounce.errors import faults_under, refusal
from jounce.fields import each
from jounce.measures import ride
from jounce.models.custom.definition import Definition
from jounce.models.custom.scope import ANYTHING, Scope
from jounce.models.description import Description, Line, Panel


def rated_channels(definition: Definition, scope: Scope, known: set[str]) -> dict[str, str]:
    """Return the channel of each place under `comfort`. What is no `known` channel becomes `acceleration_NAME`."""

    def channel(place: str, text: str) -> str:
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,39}", place):
            remedy = "Use letters from A to Z, digits and underscores, such as rear_seat"
            raise refusal("this cannot be part of a metric's name", remedy)
        name = text.strip()
        if name not in known:
            scope.claim(name := f"acceleration_{place}", "a channel")
        node = scope.expression(text, ANYTHING, units.ACCELERATION.dimension, "")
        if name not in known:
            scope.define(name, node, units.ACCELERATION)
        return name

    with faults_under("comfort"):
        return each(definition.comfort.items(), channel)


def with_comfort(model: Description, rated: Mapping[str, str], parent: Description | None) -> Description:
    """Return the model with comfort metrics of the `rated` channels, and a plot of them."""
    if not rated:
        return model
    lines = tuple(Line(channel, place) for place, channel in rated.items())
    turning = parent.turning if parent else {}
    return replace(
        model,
        formulas=tuple(
            f for place, channel in rated.items() for f in ride.comfort(channel, place, **turning)
        ),
        panels=(*model.panels[:1], Panel(f"Acceleration at {', '.join(rated)}", lines), *model.panels[1:]),
    )
