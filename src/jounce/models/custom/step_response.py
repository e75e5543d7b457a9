"""This module gives a user's model the metrics of a step response, where its inputs are steps or ramps."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping
from dataclasses import replace

from jounce.measures.step import StepResponse
from jounce.models.custom.definition import Definition
from jounce.models.description import Description, Values
from jounce.signals import Polyline, Signal


def with_step_response(model: Description, definition: Definition) -> Description:
    first = (*model.positions, *model.internal_states)[:1]
    # Dry friction or a rigid stop can hold a model away from the level that its springs give.
    if not first or any(element.kind in ("friction", "impact") for element in definition.elements):
        return model
    return replace(
        model,
        meters=functools.partial(_step_response, first[0].name),
        # Off a road the first coordinate may come to no level at all, as a motor's angle does not.
        meters_are_headline=bool(definition.roads),
    )


def step_onset(signals: Iterable[Signal]) -> float | None:
    """Return when the first input moves, if some do and all that do are steps or ramps."""
    terms = [term for signal in signals for term in signal.terms]
    ramps = [term for term in terms if isinstance(term, Polyline) and len(term.times) == 2]
    return min(float(ramp.times[0]) for ramp in ramps) if ramps and len(ramps) == len(terms) else None


def _step_response(channel: str, values: Values, inputs: Mapping[str, Signal]) -> list[StepResponse]:
    onset = step_onset(inputs.values())
    return [] if onset is None else [StepResponse(channel, None, onset)]
