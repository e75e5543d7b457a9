"""This module checks a user's own trajectory against the reference, and looks for the cause of its errors."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from jounce.analyses.verify.check import Check
from jounce.analyses.verify.equations import possible_mistakes
from jounce.analyses.verify.invariants import LEDGER, Drifts, drifts, invariants_of, largest_energy
from jounce.analyses.verify.reference import NEGLIGIBLE, Reference, away_from, finished, first_time, tight_run
from jounce.analyses.verify.subject import FIXED_STEP, GivenTimes, Motion
from jounce.analyses.verify.trajectory import Trajectory
from jounce.arrays import Floats
from jounce.engine.grid import TimeGrid
from jounce.errors import ResultWarning
from jounce.mechanics.layout import ENERGY_CHANNELS

# An explanation must leave no more than this share of the error.
_LEFT_OVER = 0.2
_FACTORS = {
    -1.0: "has the opposite sign",
    180 / math.pi: "is in degrees: put the unit in its heading",
    1000.0: "is 1000 times too large: if it is in mm, put the unit in its heading",
}

Channels = Mapping[str, Floats]


@dataclass(frozen=True)
class Hint:
    name: str
    text: str


@dataclass(frozen=True, eq=False)
class Comparison:
    """This compares a file with the reference. `errors` are over the peaks in `scales`, up to `judged_until`.

    `drifts` needs every state to be in the file.
    """

    trajectory: Trajectory
    right: Channels
    errors: Channels
    scales: Mapping[str, float]
    tolerance: float
    judged_until: float
    drifts: Drifts | None
    checks: tuple[Check, ...]
    hints: tuple[Hint, ...] = ()

    def largest(self, name: str) -> float:
        return float(self.errors[name][self.trajectory.time <= self.judged_until].max())

    def departs(self, name: str) -> float | None:
        return first_time(self.trajectory.time, self.errors[name] > self.tolerance)

    @property
    def first_departure(self) -> tuple[float, str] | None:
        return min(((t, name) for name in self.errors if (t := self.departs(name)) is not None), default=None)

    def warnings(self) -> Iterator[ResultWarning]:
        yield from self.trajectory.warnings
        if (first := self.first_departure) and first[0] > self.judged_until:
            yield ResultWarning(
                "partly_checked",
                f"{self.trajectory.path.name} departs at t = {first[0]:.4g} s. That is not counted, because "
                f"after t = {self.judged_until:.4g} s right runs part ways too.",
            )


class _Comparer:
    def __init__(self, reference: Reference, trajectory: Trajectory) -> None:
        self.reference, self.subject, self.mine = reference, reference.subject, trajectory.columns
        self.time, self.grid = trajectory.time, GivenTimes.of(trajectory.time)
        self.right = finished(tight_run(self.subject, self.grid))
        self.states = self.right.problem.program.layout.states
        self.scales = {name: self._scale(name) for name in self.mine}
        # At a jump, either side's value is right.
        jumps = [time for line in self.subject.polylines for time in line.times[1:][np.diff(line.times) == 0]]
        is_continuous = away_from(self.time, jumps, 1e-9 * reference.duration)
        self.is_smooth = reference.is_smooth(self.right) & is_continuous
        events = [event.time for event in self.right.events]
        self.uneventful = self.is_smooth & away_from(self.time, events, 1e-4 * reference.duration)

    def _scale(self, name: str) -> float:
        known, whole = self.subject.setup.model.all_channels, self.reference.motion
        if name in ENERGY_CHANNELS:
            return largest_energy(whole) or 1.0
        alike = [other for other in known if known[other].kind.si == known[name].kind.si]
        peaks = {other: float(np.fmax.reduce(np.abs(whole.channels[other]), initial=0)) for other in alike}
        return max(peaks[name], NEGLIGIBLE * max(peaks.values())) or 1.0

    def aligned(self, other: Channels) -> dict[str, Floats]:
        """Return the file's columns without what makes no difference: a quaternion's sign, and an angle's turns."""
        mine, known = dict(self.mine), self.subject.setup.model.all_channels
        signed = [name for name in self.subject.verification.either_sign if name in mine and name in other]
        if len(signed) > 1:
            sign = np.where(sum(mine[name] * other[name] for name in signed) < 0, -1, 1)
            mine |= {name: sign * mine[name] for name in signed}
        for name in mine.keys() & other.keys():
            if known[name].kind.si == "rad" and np.ptp(mine[name]) <= math.tau:
                turns = np.nan_to_num(np.round((mine[name] - other[name]) / math.tau))
                mine[name] = mine[name] - math.tau * turns
        return mine

    def errors(self, other: Channels) -> dict[str, Floats]:
        """Return each channel's error over its peak, but for where it has left its domain in the reference."""
        errors = {}
        for name, values in self.aligned(other).items():
            if name in other:
                counts = self.is_smooth if name in self.states else self.uneventful
                counts = counts & np.isfinite(self.right.channels[name])
                error = np.abs(values - other[name]) / self.scales[name]
                errors[name] = np.where(counts, np.nan_to_num(error, nan=np.inf, posinf=np.inf), 0.0)
        return errors

    def file_drifts(self) -> Drifts | None:
        """Return the drifts of the file's invariants, with the losses and the work put in from the reference."""
        if not self.mine.keys() >= set(self.states):
            return None
        mine = self.aligned(self.right.channels)
        motion = self.right.with_states(np.array([mine[name] for name in self.states]))
        found = drifts("file", motion, self.reference)
        return replace(
            found, of={name: np.where(self.is_smooth, drift, 0.0) for name, drift in found.of.items()}
        )

    def hints(self, errors: Channels, tolerance: float) -> Iterator[Hint]:
        """Yield what might explain the errors, judged before the file's own integration error has grown."""
        worst = np.maximum.accumulate(np.max(list(errors.values()), axis=0))
        early = slice(max(int((worst >= min(0.3, worst[-1])).argmax()), len(worst) // 20, 2) + 1)

        def left_over(other: Channels) -> float:
            remaining = self.errors(other)
            before = max((errors[name][early].max() for name in remaining), default=0)
            return max(e[early].max() for e in remaining.values()) / before if before > tolerance else np.inf

        shares = [(left_over(channels), hint) for hint, channels in self._explanations()]
        share, hint = min(shares, key=lambda pair: pair[0], default=(math.inf, None))
        if hint and share < _LEFT_OVER:
            yield hint
            return
        for name, values in self.mine.items():
            for factor, text in _FACTORS.items():
                gap = np.abs(values / factor - self.right.channels[name])[early].max() / self.scales[name]
                if errors[name][early].max() > tolerance and gap < 0.1 * min(1, errors[name][early].max()):
                    yield Hint("scale", f"`{name}` {text}.")

    def _explanations(self) -> Iterator[tuple[Hint, Channels]]:
        subject, options, problem = self.subject, self.subject.setup.options, self.right.problem
        for name, mistake in possible_mistakes(subject).items():
            wrong = tight_run(replace(subject, mistake=mistake), self.grid)
            yield Hint(name, f"It matches the wrong convention {name}: {mistake.summary}."), wrong.channels
        for item in subject.verification.misreadings:
            motion = self._started_at(item.started(problem.initial, options)) if item.started else self.right
            states = dict(zip(self.states, item.reported(motion.states, options), strict=True))
            yield Hint(item.name, f"It matches the wrong convention {item.name}: {item.summary}."), states
        if self.time[0] == 0:
            yield from self._other_start()
            yield from self._plain_loops()

    def _started_at(self, initial: Floats) -> Motion:
        return self.subject.solve(replace(self.right.problem, initial=initial))

    def _other_start(self) -> Iterator[tuple[Hint, Channels]]:
        study = dict(zip(self.states, self.right.problem.initial, strict=True))
        start = {name: self.mine[name][0] if name in self.mine else value for name, value in study.items()}
        if differing := [f"{name}: {value:.9g}" for name, value in start.items() if value != study[name]]:
            text = f"It is a right motion from another start. Give the study `initial: {{{', '.join(differing)}}}`."
            yield Hint("initial_state", text), self._started_at(np.array(list(start.values()))).channels

    def _plain_loops(self) -> Iterator[tuple[Hint, Channels]]:
        """Yield a run of each fixed-step method, with one step from row to row."""
        step = float(self.time[-1] / (len(self.time) - 1))
        if np.ptp(np.diff(self.time)) > 0.01 * step:
            return
        setup = self.subject.setup
        textbook = replace(setup, events=not self.right.events, method="euler")
        loop = replace(self.subject, setup=textbook, methods=FIXED_STEP)
        for method in loop.fixed_step_methods:
            motion = loop.solve(loop.stepped(method, TimeGrid(self.grid.duration, step, step)))
            text = (
                f"It matches {method} at a step of {1000 * step:.4g} ms, so the equations look right and the error "
                "is the method's. Use a shorter step, or a method of higher order."
            )
            yield Hint(method, text), motion.channels


def compare(reference: Reference, trajectory: Trajectory, tolerance: float) -> Comparison:
    time = trajectory.time
    with np.errstate(all="ignore"):
        comparer = _Comparer(reference, trajectory)
        is_cut = reference.predictable_until < reference.duration
        until = float(max(min(reference.predictable_until, time[-1]), time[2]) if is_cut else time[-1])
        errors, found = comparer.errors(comparer.right.channels), comparer.file_drifts()
        judged = {name: np.where(time <= until, values, 0.0) for name, values in errors.items()}
        checks = [
            Check("file", f"against.{name}", f"{name}: error", float(values.max()), tolerance)
            for name, values in judged.items()
        ]
        hints = () if all(check.passed for check in checks) else tuple(comparer.hints(judged, tolerance))
    channels = comparer.right.channels
    is_conservative = not (channels["dissipated_energy"].any() or channels["input_work"].any())
    if found:
        for item in invariants_of(reference.subject):
            span = time <= (until if item is LEDGER and not is_conservative else math.inf)
            name, drift = f"against.invariant.{item.name}", float(found.of[item.name][span].max())
            checks.append(Check("file", name, f"{item.label}: drift", drift, tolerance))
    right = {name: channels[name] for name in errors}
    return Comparison(
        trajectory, right, errors, comparer.scales, tolerance, until, found, tuple(checks), hints
    )
