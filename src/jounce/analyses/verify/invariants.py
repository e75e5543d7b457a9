"""This module measures how well each method conserves what the true motion conserves."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from jounce.analyses.verify.check import Check
from jounce.analyses.verify.reference import Reference, finished, rounded_down, tight_run
from jounce.analyses.verify.subject import Motion, Subject
from jounce.arrays import Floats
from jounce.engine.grid import TimeGrid
from jounce.mechanics.layout import ENERGY_CHANNELS
from jounce.models.verification import Invariant

LEDGER = Invariant("energy", "Energy ledger", ("total_energy",))
DRIFT_LIMIT = 1e-6
_MOST_STEPS = 2**18
_SAMPLES = 1000


@dataclass(frozen=True, eq=False)
class Drifts:
    """This holds how far each invariant, by name, is from its starting value along one run."""

    label: str
    time: Floats
    of: Mapping[str, Floats]

    @property
    def largest(self) -> dict[str, float]:
        """Return each invariant's largest drift, which is infinite for a run that did not finish."""
        return {
            n: float(np.nan_to_num(drift, nan=np.inf, posinf=np.inf).max()) for n, drift in self.of.items()
        }


@dataclass(frozen=True, eq=False)
class Conservation:
    """The checks judge the `reference`, where any drift is the equations' own. The `methods` share one `step`."""

    invariants: tuple[Invariant, ...]
    reference: Drifts
    step: float
    methods: tuple[Drifts, ...]

    def checks(self) -> Iterator[Check]:
        for item in self.invariants:
            drift = self.reference.largest[item.name]
            yield Check("invariants", f"invariant.{item.name}", f"{item.label}: drift", drift, DRIFT_LIMIT)


@dataclass(frozen=True, eq=False)
class Scheme:
    """A scheme is one choice of a model's contrasted option, with one method, in one case."""

    case: str
    choice: str
    method: str
    error: Floats
    drifts: Drifts


def invariants_of(subject: Subject) -> tuple[Invariant, ...]:
    return (*[LEDGER] * subject.setup.model.has_energy, *subject.verification.invariants)


def conserved(invariant: Invariant, channels: Mapping[str, Floats]) -> Floats:
    """Return the quantity that should not change, with a row for each of its parts."""
    vector = np.array([channels[name] for name in invariant.channels])
    if invariant is LEDGER:
        return vector
    length = np.linalg.norm(vector, axis=0, keepdims=True)
    return np.asarray(length if invariant.keeps == "length" else vector / np.where(length, length, 1))


def largest_energy(motion: Motion) -> float:
    return max(float(np.abs(motion.channels[name]).max()) for name in ENERGY_CHANNELS)


def drifts(label: str, motion: Motion, reference: Reference) -> Drifts:
    """Return the ledger's drift over the reference's largest energy, and any other's over its own size."""
    found = {}
    with np.errstate(all="ignore"):
        for invariant in invariants_of(reference.subject):
            values = conserved(invariant, motion.channels)
            size = largest_energy(reference.motion) if invariant is LEDGER else np.linalg.norm(values[:, 0])
            found[invariant.name] = np.linalg.norm(values - values[:, :1], axis=0) / (size or 1)
    return Drifts(label, motion.time, found)


def common_step(reference: Reference) -> float:
    """Return a round step of about a tenth of the fastest time constant."""
    most = min(0.12 / reference.fastest_rate, reference.duration / 200)
    decade = 10.0 ** math.floor(math.log10(most))
    return next(round_ * decade for round_ in (5, 2, 1) if round_ * decade <= most * (1 + 1e-9))


def _grid(reference: Reference, step: float) -> TimeGrid:
    duration = min(reference.duration, rounded_down(_MOST_STEPS * step))
    return TimeGrid(duration, step, step * math.ceil(duration / step / _SAMPLES))


def conservation(reference: Reference, step: float) -> Conservation:
    subject, grid = reference.subject, _grid(reference, step)
    runs = {method: subject.solve(subject.stepped(method, grid)) for method in subject.fixed_step_methods}
    methods = tuple(drifts(method, motion, reference) for method, motion in runs.items())
    return Conservation(
        invariants_of(subject), drifts("reference", reference.motion, reference), step, methods
    )


def schemes(reference: Reference, step: float) -> Iterator[Scheme]:
    subject, contrast, grid = (
        reference.subject,
        reference.subject.verification.contrast,
        _grid(reference, step),
    )
    if not contrast:
        return
    (option,) = (option for option in subject.setup.model.options if option.name == contrast.option)
    for case in contrast.cases:
        varied = subject.varied(case.changes(subject.setup.values) or {})
        tight = Reference(varied, finished(tight_run(varied, replace(grid, step=grid.sample))))
        analytic = subject.verification.solution(varied.setup.values, tight.motion.time)
        right = tight.motion.states if analytic is None else analytic
        for method in subject.fixed_step_methods:
            for choice in option.choices:
                chosen = varied.varied({}, **{option.name: choice})
                motion = chosen.solve(chosen.stepped(method, grid))
                with np.errstate(all="ignore"):
                    error = contrast.error(motion.states, right)
                yield Scheme(case.label, choice, method, error, drifts(choice, motion, tight))
