"""This module finds the catalog model that a definition `extends`, and brings its names into scope."""

from __future__ import annotations

import functools

from jounce import units
from jounce.errors import faults_under, refusal
from jounce.fields import choose
from jounce.mechanics.expressions import Node
from jounce.models import CATALOG
from jounce.models.custom.scope import Scope
from jounce.models.description import Channel, Description, Parameter


def inherit(name: str, scope: Scope) -> Description:
    """Return the catalog's model of this name, and put its names into the scope."""
    with faults_under("extends"):
        unfit = [key for key, model in CATALOG.items() if not model.has_coordinates]
        parent = CATALOG[choose(name, CATALOG, "model of the catalog", unfit)]
        if not parent.has_coordinates:
            problem = f"{parent.name} is not made of coordinates and energies, so none can be added to it"
            raise refusal(problem, "Write the whole system as a model of your own")
    _declare(parent, scope)
    scope.on_unknown = functools.partial(_declare_optional, parent, scope)
    for rate in scope.defined.keys() - scope.claimed:
        scope.claim(rate, "a rate")
    return parent


def _declare(parent: Description, scope: Scope) -> None:
    """Declare the parent's parameters, states, roads and channels, with a `NAME_rate` for all that have one."""
    for parameter in parent.parameters:
        scope.declare(parameter.name, "a parameter", parameter.kind)
        scope.release(parameter.name)  # To say more to whoever meant to change its value.
        scope.claim(parameter.name, f"a parameter of {parent.name}, which the study's `parameters` sets")
    for position, velocity in zip(parent.positions, parent.states[1::2], strict=False):
        scope.declare(position.name, "a coordinate", position.kind)
        scope.declare(velocity.name, "a rate", velocity.kind, position.name)
        acceleration = f"{position.name}_acceleration"
        scope.declare(acceleration, "an acceleration", units.rate_of(velocity.kind), velocity.name)
        if (rate := f"{position.name}_rate") != velocity.name:
            scope.claim(rate, "a rate")
            scope.define(rate, Node("name", velocity.name), velocity.kind)
    for name in parent.input_names:
        scope.declare_input(name, parent.all_channels[name].kind)
    for channel in (c for c in (*parent.channels, *parent.extra_channels) if c.name not in scope.roles):
        if channel.name in parent.kinematic:
            scope.claim(channel.name, f"a channel of {parent.name}")
            scope.define(
                channel.name, Node("name", channel.name), channel.kind, parent.kinematic[channel.name]
            )
        else:
            _declare_output(channel, scope)
    for channel in parent.optional_inputs:
        scope.claim(channel.name, f"an input that a study may give {parent.name}")


def _declare_output(channel: Channel, scope: Scope) -> None:
    is_acceleration = channel.kind.dimension == units.ACCELERATION.dimension
    scope.declare(channel.name, "an acceleration" if is_acceleration else "an element's force", channel.kind)


def _declare_optional(parent: Description, scope: Scope, name: str) -> None:
    """Declare a name that a study may bring, once it is used. Until then a definition may take it for its own."""
    inputs = {channel.name: channel.kind for channel in parent.optional_inputs}
    if (load := name.removesuffix("_rate")) in inputs:
        if load not in scope.roles:
            scope.release(load)
            scope.declare_input(load, inputs[load])
            scope.optional.add(load)
    elif name not in scope.claimed and (found := parent.optional_names(name)):
        if isinstance(found[0], Parameter):
            scope.declare(name, "a parameter", found[0].kind)
        else:
            _declare_output(found[0], scope)
        scope.optional.add(name)
