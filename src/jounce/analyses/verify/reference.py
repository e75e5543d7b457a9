"""The reference is the best answer to be had for a study. This module says how good it is, and for how long."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from jounce.analyses.verify.subject import Motion, Subject
from jounce.arrays import Floats
from jounce.engine.grid import TimeGrid
from jounce.errors import SimulationError
from jounce.signals import Wave
from jounce.simulate import accuracy

PERTURBATION = 1e-9
# Once a difference has grown by this factor, runs are no longer compared point by point.
MOST_GROWTH = 1e3
# A state smaller than this share of the largest is judged against that share: it may be only roundoff.
NEGLIGIBLE = 1e-4
_SAMPLES = 2000
_TOLERANCES = {"adaptive": 1e-14, "stiff": 1e-12}


def tight_run(subject: Subject, grid: TimeGrid, *, looser: float = 1.0) -> Motion:
    method = "stiff" if subject.setup.method == "stiff" else "adaptive"
    return subject.solve(subject.controlled(method, grid, looser * _TOLERANCES[method]))


def finished(motion: Motion) -> Motion:
    if motion.failure:
        raise SimulationError(f"There is no reference to verify against. {motion.failure}")
    return motion


def scales_of(states: Floats) -> Floats:
    """Return a column of each state's peak."""
    peaks = np.abs(states).max(axis=1, keepdims=True)
    return np.asarray(np.maximum(peaks, NEGLIGIBLE * peaks.max() or 1))


def away_from(times: Floats, instants: Iterable[float], reach: float) -> NDArray[np.bool_]:
    ends = np.array([-math.inf, *sorted(instants), math.inf])
    following = np.searchsorted(ends, times)
    return np.asarray(np.minimum(ends[following] - times, times - ends[following - 1]) > reach)


def first_time(times: Floats, happens: NDArray[np.bool_]) -> float | None:
    return float(times[happens.argmax()]) if happens.any() else None


def rounded_down(value: float) -> float:
    """Round a value down to two significant digits."""
    unit = 10.0 ** (math.floor(math.log10(value)) - 1)
    return float(f"{math.floor(value / unit + 1e-9) * unit:.2g}")


@dataclass(frozen=True, eq=False)
class Reference:
    """A reference is a run at a tight tolerance over the whole study, on some of the study's own samples."""

    subject: Subject
    motion: Motion

    @classmethod
    def of(cls, subject: Subject) -> Reference:
        grid = subject.setup.grid
        sample = grid.sample * math.ceil((grid.sample_count - 1) / _SAMPLES)
        return cls(subject, finished(tight_run(subject, TimeGrid(grid.duration, sample, sample))))

    @property
    def duration(self) -> float:
        return self.subject.setup.grid.duration

    @cached_property
    def scales(self) -> Floats:
        return scales_of(self.motion.states)

    def is_smooth(self, motion: Motion) -> NDArray[np.bool_]:
        """Mark the samples away from impacts, where the least error in timing is a whole jump in velocity."""
        impacts = [event.time for event in self.motion.events if event.kind == "impact"]
        reach = self.duration * min(1 / _SAMPLES, 0.1 / (1 + len(impacts)))
        # One at the very end may have fallen just outside the reference.
        impacts += [e.time for e in motion.events if e.kind == "impact" and e.time > self.duration - reach]
        return away_from(motion.time, impacts, reach)

    def errors(self, motion: Motion, right: Floats, scales: Floats) -> Floats:
        """Return the largest error of any state at each sample, over its scale. A failed run's is infinite."""
        with np.errstate(all="ignore"):
            errors = (np.abs(motion.states - right) / scales).max(axis=0)
        return np.where(np.isnan(errors), math.inf, np.where(self.is_smooth(motion), errors, 0.0))

    def departure(self, motion: Motion) -> Floats:
        """Return the largest error so far, of a run on the same samples."""
        return np.maximum.accumulate(self.errors(motion, self.motion.states, self.scales))

    @cached_property
    def separation(self) -> Floats:
        """Return how far a run has strayed that starts with every state off by `PERTURBATION` of its peak."""
        problem, layout = self.motion.problem, self.motion.problem.program.layout
        # Uneven, or a symmetric system would only be perturbed along its symmetry.
        offsets = PERTURBATION * self.scales[:, 0] * np.linspace(1, 0.5, len(layout.states))
        if layout.switches:
            # The least velocity would set a stuck contact sliding, which is another motion altogether.
            offsets[layout.velocities] *= problem.initial[layout.velocities] != 0
        twin = self.subject.solve(replace(problem, initial=problem.initial + offsets))
        return self.departure(self.motion if twin.failure else twin)

    @cached_property
    def predictable_until(self) -> float:
        parted = first_time(self.motion.time, self.separation > MOST_GROWTH * PERTURBATION)
        return rounded_down(parted) if parted else self.duration

    @cached_property
    def onset(self) -> float:
        """Return the time at which anything first moves."""
        states = self.motion.states
        moved = (np.abs(states - states[:, :1]) > 1e-6 * self.scales).any(axis=0)
        return float(self.motion.time[max(int(moved.argmax()) - 1, 0)])

    @cached_property
    def fastest_rate(self) -> float:
        """Return the largest eigenvalue along the motion, or the highest frequency that drives it, in 1/s."""
        problem, motion = self.motion.problem, self.motion
        layout = problem.program.layout
        slopes = [*accuracy.starting_jacobians(problem), *accuracy.jacobians_along(problem, motion.rows)]
        waves = [term for signal in problem.inputs for term in signal.terms if isinstance(term, Wave)]
        rates = [np.abs(np.linalg.eigvals(slopes)).max(), *(wave.highest_omega for wave in waves)]
        if layout.hidden:
            hidden = slice(len(layout.states), len(layout.states) + layout.hidden)
            derivative = problem.program.evaluate("derivative", motion.x, motion.u, problem.constants)
            rates.append(np.abs(derivative[hidden]).max())
        return float(max(*rates, 1 / self.duration))
