"""This module makes any model start from its static equilibrium, as `start: equilibrium` asks."""

from __future__ import annotations

import functools
from dataclasses import replace

from jounce.errors import refusal
from jounce.models.description import Description, Idle, Options, Values
from jounce.models.verification import Verification


@functools.lru_cache(maxsize=32)
def settled(model: Description) -> Description:
    """Return the model with its initial state counted from equilibrium, as a car's always is."""
    if model.suspension:
        return model
    if not model.has_coordinates:
        reason = f"{model.name} is not made of coordinates and forces, so it has no static equilibrium"
        raise refusal(reason, "Give the start in `initial`", "start")

    def idle(given: Values, options: Options) -> dict[str, Idle]:
        # What only sets a default start, as a drop's height does, is as idle as when the start is given.
        stated = model.idle({**dict.fromkeys((state.name for state in model.states), 0.0), **given}, options)
        replaced = dict.fromkeys(stated, Idle("the run starts from equilibrium", "start"))
        return replaced | dict(model.idle(given, options))

    return replace(
        model,
        states=tuple(replace(state, default=0.0) for state in model.states),
        starts_settled=True,
        physics=f"{model.physics or model.name + model.form} from equilibrium",
        idle=idle,
        verification=Verification(),  # Its closed forms and cases count the initial state from zero.
    )
