"""A damper's points while they are being read: which way is rebound, and the fit that makes samples a curve."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from jounce.errors import ResultWarning
from jounce.readers.dampers import dyno
from jounce.readers.dampers.columns import OPPOSITE
from jounce.readers.tables.blocks import Array
from jounce.readers.tables.table import Table
from jounce.units import FORCE, FRACTION, SHAFT_VELOCITY, show

_SLOW = 0.1  # of the top speed
_ALIKE = 0.02  # Within this share of each other, it hardly matters which direction is which.


@dataclass
class Reading:
    """The points so far, the file's own samples in the same signs, and what was done to them."""

    table: Table
    velocity: Array
    force: Array
    notes: list[str] = field(default_factory=list)
    warnings: list[ResultWarning] = field(default_factory=list)
    samples: tuple[Array, Array] | None = None

    def warn(self, code: str, message: str) -> None:
        self.warnings.append(ResultWarning(code, message))

    def turn(self, velocity: float, force: float) -> None:
        self.velocity, self.force = velocity * self.velocity, force * self.force
        if self.samples:
            self.samples = (velocity * self.samples[0], force * self.samples[1])


def is_loop(velocity: Array, force: Array) -> bool:
    """Whether the points are samples with hysteresis or noise, and not yet a curve."""
    ordered = force[np.argsort(velocity, kind="stable")]
    slow = (velocity * force)[np.abs(velocity) < 0.1 * np.abs(velocity).max()]
    is_rough = np.abs(np.diff(ordered)).sum() > 1.5 * np.ptp(force)
    return bool(is_rough or ((slow < 0).any() and (slow > 0).any()))


def zigzags(velocity: Array, force: Array) -> bool:
    """Two curves shuffled together do, whichever of a repeated speed's forces comes first."""
    return bool(np.diff(force[np.lexsort((-force, velocity))]).min(initial=0) < -0.1 * np.abs(force).max())


def take_fit(reading: Reading, fit: dyno.Fit) -> None:
    reading.samples = (reading.velocity, reading.force - fit.offset)
    speeds = np.sort(reading.velocity)
    reading.velocity, reading.force = fit.velocity, fit.force
    if not fit.scatter < 0.5 * (top := np.abs(fit.force).max()):
        raise reading.table.fault("The force does not follow the velocity", "Check `columns`")
    reading.notes.append(
        f"The curve runs through the middle of the samples, which lie {show(fit.scatter, FORCE, 3)} RMS from it "
        f"(hysteresis and noise). A force at rest of {show(abs(fit.offset), FORCE, 3)} (gas or preload) is taken off."
    )
    if fit.outliers:
        reading.notes[-1] += f" {fit.outliers} samples far from it (free play or spikes) are left out."
    if fit.scatter > 0.15 * top:
        share = show(fit.scatter / top, FRACTION, 2)
        message = f"The samples lie {share} of the top force from the curve, which describes them poorly."
        reading.warn("damper_hysteresis", message)
    # A log that keeps step with the stroke meets the same few speeds in every cycle.
    slow = _SLOW * np.abs(fit.velocity).max()
    gap = np.diff(speeds)[(speeds[1:] > -slow / 2) & (speeds[:-1] < slow / 2)].max()
    if gap > slow:
        message = (
            f"Near rest the samples lie {show(gap, SHAFT_VELOCITY, 3)} apart, so the knee and the force at rest, "
            "which is taken off every point, are uncertain. Log faster, or add a slow stroke."
        )
        reading.warn("damper_offset", message)


def _imbalance(velocity: Array, force: Array) -> float:
    """How much stronger the positive side is, from -1 to 1, over the speeds that both sides reach."""
    speeds = np.linspace(0, min(-velocity.min(), velocity.max()), 20)
    order = np.argsort(np.r_[velocity, 0])
    points = np.r_[velocity, 0][order], np.abs(np.r_[force, 0])[order]
    ahead, behind = np.interp(speeds, *points).sum(), np.interp(-speeds, *points).sum()
    return float((ahead - behind) / (ahead + behind or 1))


def orient_signed(reading: Reading, stated: dict[str, str], motion: str) -> None:
    """The force's sign follows from its having to resist. Which way is rebound, the numbers cannot tell."""
    is_opposed = (reading.velocity * reading.force).sum() < 0
    reading.turn(1, -1 if is_opposed else 1)
    positive = stated.get("motion")
    if not positive and "force" in stated:
        positive = OPPOSITE[stated["force"]] if is_opposed else stated["force"]
    lead = _imbalance(reading.velocity, reading.force)
    taken = positive or ("bump" if is_opposed and lead < -_ALIKE else "rebound")
    remarks = " (assumed)" * (not positive) + ", and the force has the opposite sign" * bool(is_opposed)
    reading.notes.append(f"Positive {motion} is {taken}{remarks}.")
    if not positive and (lead < -_ALIKE or (is_opposed and lead > _ALIKE)):
        effect = "rebound the stronger, as is usual" if is_opposed else "bump the stronger, which is unusual"
        _warn_of_guess(reading, f"Positive {motion} is taken as {taken}, which makes {effect}")
    if taken == "bump":
        reading.turn(-1, -1)


def orient_unsigned(reading: Reading, positive: str | None) -> None:
    """With speeds of one sign, the force's sign tells the directions apart."""
    speed, force = np.abs(reading.velocity), reading.force
    if not force.min() < 0 < force.max():
        _mirror(reading, speed, np.abs(force))
        return
    reading.velocity = np.where(force < 0, -speed, speed)
    lead = _imbalance(reading.velocity, force)
    # Dynos count compression as positive.
    taken = positive or ("rebound" if lead > _ALIKE else "bump")
    assumed = " (assumed)" * (not positive)
    reading.notes.append(f"The speeds have no sign; positive force is {taken}{assumed}.")
    if not positive and taken == "rebound":
        _warn_of_guess(reading, "Positive force is taken as rebound, which makes rebound the stronger")
    if taken == "bump":
        reading.turn(-1, -1)
    is_log = len(force) >= dyno.FEWEST_SAMPLES and is_loop(reading.velocity, reading.force)
    if is_log and (fit := dyno.fitted(reading.velocity, reading.force)):
        take_fit(reading, fit)


def _warn_of_guess(reading: Reading, guess: str) -> None:
    message = f"The file does not say which way is positive. {guess}. Set `positive` to bump or rebound."
    reading.warn("damper_direction", message)


def _mirror(reading: Reading, speed: Array, force: Array) -> None:
    is_one_pass = (np.diff(speed) > 0).all() or (np.diff(speed) < 0).all()
    if not is_one_pass and zigzags(speed, force):
        remedy = "Give each direction a column of its own, or make the forces of one negative"
        raise reading.table.fault("The rows seem to hold both ways, but no sign tells them apart", remedy)
    reading.velocity, reading.force = np.r_[-speed, speed], np.r_[-force, force]
    reading.warn("damper_one_sided", "The file gives one direction only, which is used for both.")
