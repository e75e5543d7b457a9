"""A model without inputs gets a force on each coordinate here, so that it has a frequency response.

One with no coordinates either gets a term in the rate of each state.
"""

from __future__ import annotations

import functools
from dataclasses import replace

from jounce import mechanics, units
from jounce.models.description import Channel, Description, Options


@functools.lru_cache(maxsize=32)
def with_inputs(model: Description) -> tuple[Description, dict[str, Channel]]:
    """Return the model to linearize, and its inputs by the names that its equations use."""
    if model.input_names:
        return model, {name: model.all_channels[name] for name in model.input_names}
    # A dot keeps these apart from any name that a user can choose.
    drives = [*map(_force_on, model.positions)] or [*map(_added_rate, model.internal_states)]
    forces = {f"drive.{index}": drive for index, drive in enumerate(drives)}

    def build(options: Options) -> mechanics.Mechanism | mechanics.System:
        built = model.build(options)
        if not isinstance(built, mechanics.Mechanism):
            return built
        if not built.coordinates:
            terms = dict(zip(built.states, map(mechanics.symbol, forces), strict=True))
            rates = {state: rate + terms[state] for state, rate in built.states.items()}
            return replace(built, states=rates, inputs=list(terms.values()))
        pushes = [
            mechanics.Force(name=name, along=position, value=mechanics.symbol(name))
            for name, position in zip(forces, built.coordinates, strict=True)
        ]
        return replace(built, elements=[*built.elements, *pushes], inputs=[push.value for push in pushes])

    return replace(model, build=build, structure=f"{model.structure} forced"), forces


def _added_rate(state: Channel) -> Channel:
    return Channel(f"rate_added_to_{state.name}", units.rate_of(state.kind), f"Rate added to {state.name}")


def _force_on(position: Channel) -> Channel:
    word, kind = "torque", units.TORQUE
    if any(position.kind.dimension):
        powers = zip(units.ENERGY.dimension, position.kind.dimension, strict=True)
        word, kind = "force", units.kind_with(energy - length for energy, length in powers)
    return Channel(f"{word}_on_{position.name}", kind, f"{word.capitalize()} on {position.name}")
