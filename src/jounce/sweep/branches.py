"""With `continue`, each design of a sweep starts where the last one ended, and so follows a branch of solutions.

A design's start is made of ordinary settings: `initial`, and the `phase` of each sine. So a row is still a study of its
own, which can be run on any thread or machine, checked and promoted like every other.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from jounce.engine.trace import trace
from jounce.errors import Address, InputError, ResultWarning, SimulationError, refusal
from jounce.fields import Section
from jounce.simulate.problem import checked_problem, problem_of, resting_state, unsettled
from jounce.simulate.run import run
from jounce.study import Study
from jounce.study.checked import model_of
from jounce.study.signals import Sine
from jounce.study.strobe import sines_of
from jounce.sweep.axes import Axis, CaseAxis
from jounce.sweep.changes import Settings

DIRECTION = "direction"
_PLACE = ("explore", "continue")


@dataclass(frozen=True, eq=False)
class DirectionAxis(Axis):
    """With `continue: both`, this first axis tells the way there from the way back. It sets nothing."""

    def changes(self, value: Any) -> Settings:
        return {}


@dataclass(frozen=True)
class End:
    """A run ended in these `states`, and with its sines at these `angles`, by address."""

    states: dict[str, float]
    angles: dict[Address, float]


@dataclass(frozen=True, eq=False)
class Branches:
    """A branch goes along the axis `followed`, whose values are `stride` rows apart, and has all others fixed.

    Any rows from `turn` on go back along it. Starts are worked out when they are first needed, and then kept.
    """

    followed: Axis
    stride: int
    turn: int
    _known: dict[int, tuple[Settings, End | None]] = field(default_factory=dict, repr=False)

    def previous(self, row: int) -> int | None:
        """Return the row that was run before this one on its branch."""
        place = row // self.stride % len(self.followed)
        if row < self.turn:
            return row - self.stride if place else None
        return row + self.stride if place + 1 < len(self.followed) else row - self.turn

    def start(self, row: int, study_of: Callable[[int], Study]) -> Settings:
        """Return the settings that start a row. `study_of` gives any row without its start."""
        pending = []
        earlier: int | None = row
        while earlier is not None and earlier not in self._known:
            pending.append(earlier)
            earlier = self.previous(earlier)
        end = None if earlier is None else self._known[earlier][1]
        for own in reversed(pending):
            start = Settings()
            try:
                study = study_of(own)
                start = _start(study, end) if end else start
                end = _end(study.with_values(start) if start else study)
            except (InputError, SimulationError):
                pass  # Its row will say why, and the next goes on from the last that finished.
            self._known[own] = start, end
        return self._known[row][0]


def along(axes: Sequence[Axis], *, and_back: bool) -> tuple[tuple[Axis, ...], Branches]:
    """Return the axes of a continued sweep, and its branches along the varied value that changes fastest."""
    varied = [axis for axis in axes if len(axis) > 1 and not isinstance(axis, CaseAxis)]
    if not varied:
        raise refusal("there is no value to go along", "Give one under `vary` two values or more", *_PLACE)
    followed, index = replace(varied[-1], keeps_order=True), axes.index(varied[-1])
    axes = [*axes[:index], followed, *axes[index + 1 :]]
    is_a_phase = followed.address[0] in ("road", "inputs") and followed.address[2:][-1:] == ("phase",)
    if is_a_phase or followed.address[0] in ("initial", "start"):
        problem = f"`{followed.name}` has no effect, because each design starts where the last one ended"
        raise refusal(problem, "List it before the value to go along, which comes last under `vary`", *_PLACE)
    branches = Branches(followed, math.prod(map(len, axes[index + 1 :])), math.prod(map(len, axes)))
    if not and_back:
        return tuple(axes), branches
    if any(axis.name == DIRECTION for axis in axes):
        raise refusal(
            f"the table has a column `{DIRECTION}` of its own", f"Vary `parameters.{DIRECTION}`", *_PLACE
        )
    signs = set(np.sign(np.diff(followed.values)).tolist()) if followed.kind else set()
    ways = ["up", "down"] if signs == {1} else ["down", "up"] if signs == {-1} else ["there", "back"]
    return (DirectionAxis(DIRECTION, _PLACE, None, ways), *axes), branches


def restart_warnings(study: Study) -> Iterator[ResultWarning]:
    """Warn of what a design cannot take over from the last."""
    layout = problem_of(unsettled(study.setup)).program.layout
    if layout.timed:
        message = (
            "The equations hold `t`, which starts from zero in each design, so a force written in it may jump"
        )
        yield ResultWarning("not_continued", f"{message}. Use an input with a sine, which keeps its phase.")
    signals = study.setup.inputs.items()
    if replayed := [name for name, own in signals if any(0 < term.end < math.inf for term in own.terms)]:
        message = f"Only a sine goes on, so the rest of {', '.join(replayed)} starts over in each design."
        yield ResultWarning("not_continued", message)
    if layout.clocks or set(layout.states) - {
        s.name for s in model_of(study.data["model"], study.source).states
    }:
        message = "The states of controllers and of a car's parts start from zero in each design"
        yield ResultWarning("not_continued", f"{message}. Leave them time to settle before the `window`.")


def _end(study: Study) -> End:
    setup = study.setup
    if setup.accuracy:  # Only the whole run knows its step.
        channels = run(study).channels
        states = {state.name: float(channels[state.name][-1]) for state in setup.model.states}
    else:
        problem = checked_problem(study)
        for block in trace(problem, channels=False, ledger=False):
            if block.rows.size:
                last = block.rows[problem.program.layout.recorded :, -1].tolist()
        states = dict(zip(problem.program.layout.states, last, strict=False))
    angles = {at: phase + omega * (setup.grid.duration - start) for at, phase, omega, start in _sines(study)}
    return End(states, angles)


def _start(study: Study, end: End) -> Settings:
    start, rest = Settings(), resting_state(study.setup)
    for state in model_of(study.data["model"], study.source).states:
        if state.name in end.states:
            value = end.states[state.name] - rest.get(state.name, 0.0)
            allowed = min(max(value, state.allowed.low), state.allowed.high)
            start["initial", state.name] = (
                allowed if abs(allowed - value) < 1e-9 else value
            )  # Roundoff at a stop.
    for address, _, omega, begins in _sines(study):
        if address in end.angles:
            start[*address, "phase"] = (end.angles[address] + omega * begins) % math.tau
    return start


def _sines(study: Study) -> Iterator[tuple[Address, float, float, float]]:
    """Yield each sine's address, its phase, its angular frequency and the time at which it has that phase."""

    def within(value: object, address: Address) -> Iterator[tuple[Address, Sine]]:
        if isinstance(value, Sine):
            yield address, value
        elif isinstance(value, Section | dict | tuple):
            for key, item in enumerate(value) if isinstance(value, tuple) else dict(value).items():
                yield from within(item, (*address, key))

    context, road = (
        replace(study.setup.context, trace=None),
        None if study.setup.context.trace else study.spec.road,
    )
    for address, sine in within({"road": road, "inputs": study.spec.inputs}, ()):
        timed = sine.timed(context)
        yield address, sine.phase or 0.0, sines_of([timed.signal])[0].omega, timed.begins
