"""This module finds how far, and for how long, the study's own run can be trusted."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from jounce.analyses.verify.check import Check
from jounce.analyses.verify.reference import MOST_GROWTH, PERTURBATION, Reference, first_time, tight_run
from jounce.arrays import Floats
from jounce.engine.methods import METHODS
from jounce.errors import ResultWarning
from jounce.simulate.accuracy import INACCURATE, instability, starting_jacobians


@dataclass(frozen=True, eq=False)
class Trust:
    """The study's own `error` and the `separation` of a perturbed run are each the largest up to `time`.

    Up to `until` the error is within `INACCURATE`, and the reference is good enough to tell.
    `gross_error` covers the predictable time, and where there are impacts only the positions.
    """

    time: Floats
    error: Floats
    separation: Floats
    gross_error: float
    until: float
    predictable_until: float
    failure: str | None
    remedy: str
    instability: tuple[ResultWarning, ...]

    @property
    def growth(self) -> float:
        return float(self.separation[-1] / PERTURBATION)

    @property
    def is_sensitive(self) -> bool:
        return self.growth > MOST_GROWTH

    @property
    def predictable_error(self) -> float:
        return float(self.error[np.searchsorted(self.time, self.predictable_until, "right") - 1])

    def checks(self) -> Iterator[Check]:
        """A coarse run earns a warning, as it does from `run`. One with no right digit fails."""
        yield Check("solver", "own_run", "The study's own run: error", self.gross_error, 1.0)

    def warnings(self) -> Iterator[ResultWarning]:
        yield from self.instability
        trusted = f"It is within {100 * INACCURATE:g} % up to t = {self.until:.3g} s"
        if self.failure:
            yield ResultWarning("inaccurate", f"The study's own run did not finish. {self.failure}")
        elif (error := self.predictable_error) > INACCURATE:
            size = f"{100 * error:.2g} % of" if error < 0.99 else "more than"
            message = f"The study's own run is off by {size} a state's peak. {trusted}. {self.remedy}."
            yield ResultWarning("inaccurate", message)
        elif self.until < self.time[-1]:
            yield ResultWarning(
                "sensitive",
                f"Nearby runs part ways, so trust this one only up to t = {self.until:.3g} s. "
                "Errors grow so fast that a finer solver only puts that time off.",
            )


def trust(reference: Reference) -> Trust:
    subject, grid = reference.subject, reference.motion.problem.grid
    own, is_fixed = subject.own, METHODS[subject.own.method].fixed_step
    problem = replace(own, grid=replace(grid, step=own.grid.step) if is_fixed else grid)
    # By the very solver that `run` uses, unless that would mean compiling one for planted equations.
    motion = subject.solve(problem, plain=bool(subject.mistake))
    error, time = reference.departure(motion), reference.motion.time
    noise = reference.departure(tight_run(subject, grid, looser=10))
    lost = first_time(time, np.maximum(error, noise) > INACCURATE)
    scales = reference.scales.copy()
    if any(event.kind == "impact" for event in reference.motion.events):
        # A bounce that comes a little late puts the velocity wholly wrong.
        scales[own.program.layout.velocities] = np.inf
    gross = reference.errors(motion, reference.motion.states, scales)[time <= reference.predictable_until]
    return Trust(
        time,
        error,
        reference.separation,
        float(gross.max()),
        reference.duration if lost is None else float(time[max(int(np.searchsorted(time, lost)) - 1, 0)]),
        reference.predictable_until,
        motion.failure,
        "Use a shorter `solver.step`" if is_fixed else "Use a smaller `solver.tolerance`",
        tuple(instability(own, starting_jacobians(own)) if is_fixed else ()),
    )
