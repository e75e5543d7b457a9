"""This module adds a study's controllers to its model: their numbers, states, channels and plots."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from jounce import mechanics, units
from jounce.errors import Address
from jounce.fields import as_label
from jounce.measures.meter import Meter
from jounce.measures.step import StepResponse
from jounce.mechanics.feedback import Controller, power_of
from jounce.models.description import Channel, Description, EquipmentParameter, Options, State, Values, panel
from jounce.models.verification import Verification
from jounce.signals import Signal


def controlled(
    plant: Description, controllers: Sequence[Controller], numbers: Iterable[EquipmentParameter]
) -> Description:
    """Return the model in a closed loop. A driven input's channel is then its signal plus what is added to it."""
    driven = list(dict.fromkeys(name for controller in controllers for name in controller.drives))
    powers = {power_of(name): name for name in driven}
    known, states, extra = plant.all_channels, list[State](), list[Channel]()
    for controller in controllers:
        (extra if controller.is_sampled else states).extend(_states(controller))
        extra += _outputs(controller, plant)

    def build(options: Options) -> mechanics.Mechanism:
        built = plant.build(options)
        assert isinstance(built, mechanics.Mechanism)
        return mechanics.with_powers(built, driven)

    def meters(values: Values, inputs: Mapping[str, Signal]) -> list[Meter]:
        """A controller may move the level that a step leads to."""
        return [
            m.without_target() if isinstance(m, StepResponse) else m for m in plant.meters(values, inputs)
        ]

    shown = [*driven, *(powers if plant.has_energy else ())]
    plotted = {line.channel for each in plant.panels for line in each.lines}
    plots = [known.get(name) or Channel(name, units.POWER, f"Power of {powers[name]}") for name in shown]
    laws = [(c.name, c.measures, c.drives, c.order, c.is_sampled) for c in controllers]
    return replace(
        plant,
        plant=plant,
        controllers=tuple(controllers),
        build=build,
        form=f"{plant.form} {controllers!r}",
        physics=f"{plant.physics or plant.name + plant.form} {laws!r}",
        equipment_parameters=(*plant.equipment_parameters, *numbers),
        states=(*plant.states, *states),
        channels=(*plant.channels, *(known[name] for name in driven if known[name] not in plant.channels)),
        extra_channels=(*plant.extra_channels, *extra, *(c for c in plots if c.name not in known)),
        panels=(*plant.panels, *(panel(c.label, c.name) for c in plots if c.name not in plotted)),
        headline=(*plant.headline, *(f"peak.{name}" for name in shown)),
        meters=meters,
        verification=Verification(),  # The plant's closed forms and known values no longer hold.
    )


def steady(model: Description) -> Description:
    """Return the model to linearize, in which the states and outputs of sampled controllers are first-order states."""
    if not (model.plant and any(controller.is_sampled for controller in model.controllers)):
        return model
    added: list[State] = []
    for controller in model.controllers:
        added += [*_states(controller), *(_outputs(controller, model) if controller.is_sampled else ())]
    return replace(model, states=(*model.plant.states, *added), form=f"{model.form} steady", is_steady=True)


def _state(name: str, kind: units.Kind, controller: Controller) -> State:
    address: Address = ("controllers", controller.name)
    return State(name, kind, as_label(name), set_by=address, is_internal=True)


def _states(controller: Controller) -> list[State]:
    return [_state(name, units.NUMBER, controller) for name in controller.states]


def _outputs(controller: Controller, model: Description) -> list[State]:
    pairs = zip(controller.outputs, controller.drives, strict=True)
    return [_state(output, model.all_channels[name].kind, controller) for output, name in pairs]
