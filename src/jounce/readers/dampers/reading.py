"""This module turns a damper's points so that rebound is positive, and replaces noisy samples by a fitted curve."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from jounce.errors import ResultWarning
from jounce.readers.dampers import dyno
from jounce.readers.dampers.columns import OPPOSITE
from jounce.readers.dampers.hysteresis import DynoLog
from jounce.readers.tables.blocks import Array
from jounce.readers.tables.table import Table
from jounce.units import FORCE, FRACTION, SHAFT_VELOCITY, show

_SLOW = 0.1  # of the top speed
_ALIKE = 0.02  # Within this share of each other, it hardly matters which direction is which.
_GUESS = (
    "The file does not say which way is positive. Positive {} is taken as {}, which makes {}. "
    "Set `positive` to bump or rebound."
)


@dataclass
class Reading:
    """A reading holds a damper's points, the file's own samples in the same signs, and notes on what was done."""

    table: Table
    velocity: Array
    force: Array
    notes: list[str] = field(default_factory=list)
    warnings: list[ResultWarning] = field(default_factory=list)
    samples: tuple[Array, Array] | None = None
    log: DynoLog | None = None

    def warn(self, code: str, message: str) -> None:
        self.warnings.append(ResultWarning(code, message))

    def turn(self, velocity: float, force: float) -> None:
        self.velocity, self.force = velocity * self.velocity, force * self.force
        if self.samples:
            self.samples = (velocity * self.samples[0], force * self.samples[1])
        self.log = self.log and self.log.turned(velocity, force)


def fit_if_loop(reading: Reading, used: NDArray[np.bool_] | slice, *, is_log: bool = False) -> bool:
    """Fit a curve to the `used` points if they are samples with hysteresis or noise, and say whether they were."""
    velocity, force = reading.velocity, reading.force
    slow = (velocity * force)[np.abs(velocity) < _SLOW * np.abs(velocity).max()]
    is_rough = np.abs(np.diff(force[np.argsort(velocity, kind="stable")])).sum() > 1.5 * np.ptp(force)
    is_loop = is_log or is_rough or ((slow < 0).any() and (slow > 0).any())
    fit = is_loop and len(force) >= dyno.FEWEST_SAMPLES and dyno.fitted(velocity[used], force[used])
    if fit:
        take_fit(reading, fit)
    return bool(fit)


def zigzags(velocity: Array, force: Array) -> bool:
    """Tell whether the force falls back sharply as the velocity rises, as two curves shuffled together do."""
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
    """Return how much stronger the positive side is, from -1 to 1, over the speeds that both sides reach."""
    speeds = np.linspace(0, min(-velocity.min(), velocity.max()), 20)
    order = np.argsort(np.r_[velocity, 0])
    points = np.r_[velocity, 0][order], np.abs(np.r_[force, 0])[order]
    ahead, behind = np.interp(speeds, *points).sum(), np.interp(-speeds, *points).sum()
    return float((ahead - behind) / (ahead + behind or 1))


def orient(reading: Reading, stated: dict[str, str], motion: str) -> None:
    """Make rebound positive. The force must resist the motion, but the numbers cannot tell which way is rebound."""
    if not reading.velocity.min() < 0 < reading.velocity.max():
        _orient_by_force(reading, stated.get("force") or stated.get("motion"))
        return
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
        reading.warn("damper_direction", _GUESS.format(motion, taken, effect))
    if taken == "bump":
        reading.turn(-1, -1)


def _orient_by_force(reading: Reading, positive: str | None) -> None:
    """Tell the directions apart by the force's sign, where all speeds have the same sign."""
    speed, force = np.abs(reading.velocity), reading.force
    if not force.min() < 0 < force.max():
        force, is_one_pass = np.abs(force), (np.diff(speed) > 0).all() or (np.diff(speed) < 0).all()
        if not is_one_pass and zigzags(speed, force):
            remedy = "Give each direction a column of its own, or make the forces of one negative"
            raise reading.table.fault("The rows seem to hold both ways, but no sign tells them apart", remedy)
        reading.velocity, reading.force = np.r_[-speed, speed], np.r_[-force, force]
        reading.warn("damper_one_sided", "The file gives one direction only, which is used for both.")
        return
    reading.velocity = np.where(force < 0, -speed, speed)
    lead = _imbalance(reading.velocity, force)
    # Dynos count compression as positive.
    taken = positive or ("rebound" if lead > _ALIKE else "bump")
    assumed = " (assumed)" * (not positive)
    reading.notes.append(f"The speeds have no sign; positive force is {taken}{assumed}.")
    if not positive and taken == "rebound":
        reading.warn("damper_direction", _GUESS.format("force", taken, "rebound the stronger"))
    if taken == "bump":
        reading.turn(-1, -1)
    fit_if_loop(reading, slice(None))
