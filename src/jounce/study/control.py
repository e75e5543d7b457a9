"""This module checks a study's controllers against its model, and closes their loops."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from jounce import units
from jounce.engine.work import MAX_CLOCKS, MAX_STATES
from jounce.errors import Fault, refusal, suggestion
from jounce.fields import ANY, NOT_NEGATIVE, SPAN, Faults, Range, quoted
from jounce.mechanics.feedback import Controller, power_of
from jounce.mechanics.layout import LEDGER_CHANNELS, LEDGER_SIZE
from jounce.models.controlled import controlled
from jounce.models.description import Description, EquipmentParameter
from jounce.study.sections import controllers as section

# A queue has one of these lengths, so that most changes of a delay or a sample leave the equations alone.
_QUEUES = (8, 32, 128)
_MOST_SAMPLES = 10**8


def with_controllers(model: Description, given: Mapping[str, section.Controller]) -> Description:
    """Return the model with its controllers, if it has any."""
    if not given:
        return model
    if len(given) > MAX_CLOCKS // 2:
        problem = f"{len(given)} controllers are past the limit of {MAX_CLOCKS // 2}"
        raise refusal(problem, "Join some into one, with several outputs", "controllers")
    faults, forms = Faults(), [_form(name, typed, model) for name, typed in given.items()]
    taken = {*model.all_channels, *model.added_names, *(parameter.name for parameter in model.parameters)}
    own = [name for form in forms for name in (*form.states, *form.outputs)]
    taken |= {power_of(name) for form in forms for name in form.drives}
    for form, typed in zip(forms, given.values(), strict=True):
        found = [*_name_faults(form, model, own, taken), *_size_faults(typed)]
        if typed.delay and not typed.sample:
            found.append(Fault("a delay needs a `sample`", "Add one, such as `sample: 1 ms`", ("delay",)))
        faults += (replace(fault, address=("controllers", form.name, *fault.address)) for fault in found)
    faults.check()
    forms = _with_queues(forms, list(given.values()), MAX_STATES - LEDGER_SIZE - len(model.states))
    numbers = [number for form in forms for number in _numbers(form, given[form.name], model)]
    return controlled(model, forms, numbers)


def sample_faults(given: Mapping[str, section.Controller], duration: float) -> Iterator[Fault]:
    for name, typed in given.items():
        if typed.sample and duration / typed.sample > _MOST_SAMPLES:
            problem = f"{duration:g} s sampled every {typed.sample:g} s is past the limit of {_MOST_SAMPLES:,} samples"
            remedy = "Use a longer sample, or leave it out for a continuous controller"
            yield Fault(problem, remedy, ("controllers", name, "sample"))


def _form(name: str, typed: section.Controller, model: Description) -> Controller:
    """A zero in D is left out where a gain there might close an algebraic loop."""
    states, is_sampled = {state.name for state in model.states}, typed.sample is not None
    roads = {wheel.input for wheel in model.wheels}
    gains = {(i, j): gain for i, row in enumerate(typed.D) for j, gain in enumerate(row)}
    absent = tuple(
        (i, j)
        for i in range(len(typed.drives))
        for j, channel in enumerate(typed.measures)
        if not (
            is_sampled or gains.get((i, j)) or {*model.kinematic.get(channel, [channel])} <= states | roads
        )
    )
    is_limited = is_sampled or typed.limit is not None  # At a sample a limit costs nothing, and is no kink.
    return Controller(name, typed.measures, typed.drives, len(typed.A), is_sampled, is_limited, 0, absent)


def _name_faults(
    form: Controller, model: Description, own: Sequence[str], taken: set[str]
) -> Iterator[Fault]:
    known = [name for name in (*model.all_channels, *own) if name not in LEDGER_CHANNELS]
    for index, name in enumerate(form.measures):
        if name not in known:
            problem = f"{quoted(name)} is not a channel that can be measured"
            yield Fault(problem, suggestion(name, known), ("measures", index))
    for name in form.drives:
        if name not in model.input_names:
            yield Fault(f"this study has no input '{name}'", f"Add `inputs: {{{name}: flat}}`", ("drives",))
    for name in (*form.states, *form.outputs):
        if name in taken or own.count(name) > 1:
            yield Fault(f"its channel '{name}' has a name that is in use", "Rename the controller")


def _size_faults(typed: section.Controller) -> Iterator[Fault]:
    if not (typed.A or typed.B or typed.C or typed.D):
        yield Fault("it has no gains", "Give `D`, or `A`, `B` and `C` for a controller with states")
    if not typed.A and (any(typed.B) or any(typed.C)):
        yield Fault("`A` is missing", "Give `A`, `B` and `C` together, or only `D`")
        return
    states = len(typed.A), "state"
    measures, drives = (len(typed.measures), "of `measures`"), (len(typed.drives), "of `drives`")
    sizes = {"A": (states, states), "B": (states, measures), "C": (drives, states), "D": (drives, measures)}
    for key, ((rows, by_row), (columns, by_column)) in sizes.items():
        lengths = [len(row) for row in getattr(typed, key)]
        if lengths == [columns] * rows or (not any(lengths) and (key == "D" or not typed.A)):
            continue
        found = (
            f"is {len(lengths)} × {lengths[0]}" if len(set(lengths)) == 1 else "has rows of unequal length"
        )
        problem = f"it {found if lengths else 'is missing'}, and must be {rows} × {columns}"
        yield Fault(problem, f"Give a row for each {by_row}, with a column for each {by_column}", (key,))


def _with_queues(
    forms: Sequence[Controller], given: Sequence[section.Controller], room: int
) -> list[Controller]:
    """Give each delay the next of the usual queues or, if those do not fit, just the one that it needs."""
    needs = [
        math.floor(min(c.delay / c.sample, room)) + 1 if c.sample and c.delay is not None else 0
        for c in given
    ]
    usual = [need and next((size for size in _QUEUES if size >= need), need) for need in needs]
    for sizes in (usual, needs):
        queued = [replace(form, queue=size) for form, size in zip(forms, sizes, strict=True)]
        if sum(form.size for form in queued) <= room:
            return queued
    problem = f"their states and delayed outputs are past the limit of {room} numbers beside this model"
    raise refusal(problem, "Use fewer states, a shorter delay or a longer sample", "controllers")


def _numbers(form: Controller, typed: section.Controller, model: Description) -> Iterator[EquipmentParameter]:
    def number(
        keys: tuple[str | int, ...], label: str, value: float, kind: units.Kind, allowed: Range
    ) -> EquipmentParameter:
        address = ("controllers", form.name, *keys)
        label = f"{form.name}: {label}"
        return EquipmentParameter(
            form.parameter(*keys), kind, label, value, allowed, "Controllers", address=address
        )

    zeros = np.zeros((len(form.drives), len(form.measures)))
    for key in section.MATRICES:
        matrix = zeros if key == "D" and not any(typed.D) else np.array(getattr(typed, key))
        for place, gain in np.ndenumerate(matrix):
            if key != "D" or place not in form.absent:
                yield number((key, *place), f"{key}[{place[0]}][{place[1]}]", float(gain), units.NUMBER, ANY)
    if typed.sample:
        yield number(("sample",), "sample", typed.sample, units.TIME, SPAN)
        yield number(("delay",), "delay", typed.delay or 0.0, units.TIME, NOT_NEGATIVE)
    if form.is_limited:
        limit = math.inf if typed.limit is None else typed.limit
        yield number(("limit",), "limit", limit, section.driven_kind(form.drives, model), NOT_NEGATIVE)
