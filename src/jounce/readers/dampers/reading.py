"""A damper's points while they are being read, and the fit that turns samples into a curve."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from jounce.errors import Caveat
from jounce.readers.dampers import dyno
from jounce.readers.tables.table import Array, Table
from jounce.units import FORCE, FRACTION, show


@dataclass
class Reading:
    """The points so far, the file's own samples in the same signs, and what was done to them."""

    table: Table
    velocity: Array
    force: Array
    notes: list[str] = field(default_factory=list)
    warnings: list[Caveat] = field(default_factory=list)
    samples: tuple[Array, Array] | None = None

    def warn(self, code: str, message: str) -> None:
        self.warnings.append(Caveat(code, message))

    def turn(self, velocity: float, force: float) -> None:
        self.velocity, self.force = velocity * self.velocity, force * self.force
        if self.samples:
            self.samples = (velocity * self.samples[0], force * self.samples[1])


def is_loop(velocity: Array, force: Array) -> bool:
    """Whether the points are samples with hysteresis or noise, and not yet a curve."""
    ordered = force[np.argsort(velocity, kind="stable")]
    slow = (velocity * force)[np.abs(velocity) < 0.1 * np.abs(velocity).max()]
    return bool(
        np.abs(np.diff(ordered)).sum() > 1.5 * np.ptp(force) or ((slow < 0).any() and (slow > 0).any())
    )


def take_fit(reading: Reading, fit: dyno.Fit) -> None:
    reading.samples = (reading.velocity, reading.force - fit.offset)
    reading.velocity, reading.force = fit.velocity, fit.force
    if not fit.scatter < 0.5 * (top := np.abs(fit.force).max()):
        raise reading.table.fault("The force does not follow the velocity", "Check `columns`")
    reading.notes.append(
        f"The curve runs through the middle of the samples, which lie {show(fit.scatter, FORCE, 3)} RMS from it "
        f"(hysteresis and noise). A force at rest of {show(abs(fit.offset), FORCE, 3)} (gas or preload) is taken off."
    )
    if fit.scatter > 0.15 * top:
        share = show(fit.scatter / top, FRACTION, 2)
        message = (
            f"The samples lie {share} of the top force from the curve, so one curve describes them poorly."
        )
        reading.warn("damper_hysteresis", message)
