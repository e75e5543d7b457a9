"""The excitation says which inputs a frequency study drives, and with what delay between the wheels."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from jounce.arrays import Floats
from jounce.errors import ResultWarning, refusal, suggestion
from jounce.fields import quoted
from jounce.linear.at_speed import driving
from jounce.linear.linearize import Linear
from jounce.linear.transfer import Drive
from jounce.models.description import Channel, Wheel
from jounce.models.forced import with_inputs
from jounce.signals import Signal
from jounce.study import Study
from jounce.study.setup import Setup

# The phase is followed through every cycle that fits in the delay.
MAX_CYCLES = 5_000


@dataclass(frozen=True, eq=False)
class Excitation:
    """Responses are per unit of `input`. `delays` holds it and every other input that gets the same sine.

    `delay` is that of the rearmost road, if it is driven too; `timing` says where that came from.
    The `inverted` inputs get the sine upside down. `band` is the range of `hertz`, unless they were listed.
    """

    hertz: Floats
    input: Channel
    delays: dict[str, float]
    delay: float | None = None
    timing: str = ""
    warnings: tuple[ResultWarning, ...] = ()
    inverted: tuple[str, ...] = ()
    band: tuple[float, float] | None = None

    def drive(self, linear: Linear) -> Drive:
        names = [channel.name for channel in linear.inputs]
        weights = np.array([-1 if name in self.inverted else name in self.delays for name in names], float)
        return Drive(weights, np.array([self.delays.get(name, 0.0) for name in names]))


def excitation_of(study: Study) -> Excitation:
    section, model = study.spec.frequency, study.setup.model
    inputs = {channel.name: channel for channel in with_inputs(model)[1].values()}
    name, hertz = next(iter(inputs)) if section.input is None else section.input, section.hertz
    if name not in inputs:
        problem = f"{quoted(name)} is not an input of {model.name}"
        raise refusal(problem, suggestion(name, inputs), "frequency", "input")
    wheels = model.wheels if section.input is None else ()
    band = (section.first, section.last) if section.at is None else None
    if not any(wheel.behind for wheel in wheels):
        if section.delay is not None:
            problem = f"it has no effect, because only `{name}` is driven"
            raise refusal(problem, "Leave it out", "frequency", "delay")
        at_once = dict.fromkeys([name, *(wheel.input for wheel in wheels)], 0.0)
        inverted, warnings = _pattern(study.setup, at_once) if wheels else ((), driving(study.setup, name))
        return Excitation(hertz, inputs[name], at_once, warnings=warnings, inverted=inverted, band=band)
    given = section.delay is not None
    delay, timing, problem = (section.delay or 0.0, "as given", "") if given else _road_timing(study.setup)
    if abs(delay) * hertz.max() > MAX_CYCLES:
        problem = f"{hertz.max():g} Hz over a delay of {delay:g} s is past the limit of {MAX_CYCLES:,} cycles"
        raise refusal(problem, "Lower the highest frequency, or shorten the delay", "frequency")
    inverted, warnings = _pattern(study.setup, _delays(study.setup, _road_timing(study.setup)[0]))
    if inverted:
        timing += f"; {' and '.join(inverted)} inverted"
    elif problem and not warnings:
        given_road = f"Both wheels were given one road, {delay:.4g} s apart ({timing})."
        warnings = (ResultWarning("road_timing", f"{problem} {given_road} Set `frequency.delay`."),)
    delays = _delays(study.setup, delay, are_scaled=given)
    return Excitation(hertz, inputs[name], delays, delay, timing, warnings, inverted, band)


def _rearmost(setup: Setup) -> Wheel:
    """Return the wheel that is farthest from the front one. One that can have a road of its own comes first."""
    behind = (wheel for wheel in setup.model.wheels if wheel.behind)
    return max(behind, key=lambda wheel: (bool(wheel.key), abs(wheel.distance(setup.values))))


def _delays(setup: Setup, delay: float, *, are_scaled: bool = False) -> dict[str, float]:
    """Return each wheel's delay when the rear one has this. Any others keep the road's, or are scaled with it."""
    road, rear, delays = setup.road, _rearmost(setup), {}
    assert road is not None
    for wheel in setup.model.wheels:
        if wheel.behind == rear.behind:
            delays[wheel.input] = delay
        elif are_scaled and rear.distance(setup.values):
            delays[wheel.input] = delay * wheel.distance(setup.values) / rear.distance(setup.values)
        else:
            delays[wheel.input] = road.delay_of(wheel, setup.values)
    return delays


def _pattern(setup: Setup, delays: dict[str, float]) -> tuple[tuple[str, ...], tuple[ResultWarning, ...]]:
    """Return the wheels that move against the first, or else a warning, if each side has its own road."""
    road, wheels = setup.road, setup.model.wheels
    assert road is not None
    if len({road.key_of(wheel) for wheel in wheels}) == 1 or not any(wheel.side for wheel in wheels):
        return (), ()
    first, lead = setup.inputs[wheels[0].input], delays[wheels[0].input]
    signs = {
        name: _sign(first, setup.inputs[name], delay - lead, setup.grid.duration)
        for name, delay in delays.items()
    }
    if all(signs.values()):
        return tuple(name for name in signs if signs[name] < 0), ()
    message = (
        "The wheels' roads are not copies of one another, so all were given the same one. "
        f"Set `frequency.input: {wheels[0].input}` to drive one wheel."
    )
    return (), (ResultWarning("road_timing", message),)


def _sign(first: Signal, other: Signal, delay: float, duration: float) -> int:
    """Return 1 if the other signal is the first one delayed, −1 if it is that upside down, and otherwise 0."""
    times = (_onset(first) if first.terms else 0.0) + duration * (np.arange(4096) + np.sqrt(0.5)) / 4096
    heights, others = first.at(times), other.at(times + delay)
    return next((s for s in (1, -1) if np.abs(others - s * heights).max() <= 1e-9 * np.abs(heights).max()), 0)


def _road_timing(setup: Setup) -> tuple[float, str, str]:
    """Return the rear road's delay, its source, and any reason to doubt it."""
    road, wheels = setup.road, setup.model.wheels
    assert road is not None
    behind = _rearmost(setup)
    if road.chosen_mode == "same":
        return 0.0, "both roads are the same", ""
    travel = behind.distance(setup.values) / road.speed
    if road.chosen_mode != "independent":
        return travel, "wheelbase / starting speed" if setup.context.trace else "wheelbase / speed", ""
    leader = next(wheel for wheel in wheels if not wheel.behind)
    front, rear = setup.inputs[leader.input], setup.inputs[behind.input]
    if not (front.terms and rear.terms):
        return travel, "wheelbase / speed", "A flat road has no timing."
    delay = _onset(rear) - _onset(front)
    is_copy = _sign(front, rear, delay, setup.grid.duration) == 1
    doubt = "" if is_copy else "The rear road is not the front one, delayed."
    return delay, "between the roads' starts", doubt


def _onset(signal: Signal) -> float:
    """Return the time at which a signal first moves."""
    return min((term.onset for term in signal.terms if term.onset < math.inf), default=0.0)
