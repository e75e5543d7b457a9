"""Which of a damper file's directions is bump, and which is rebound."""

from __future__ import annotations

import numpy as np

from jounce.readers.dampers import dyno
from jounce.readers.dampers.columns import (
    OPPOSITE,
)
from jounce.readers.dampers.reading import Reading, is_loop, take_fit
from jounce.readers.tables.table import Array

_ALIKE = 0.02  # Within this share of each other, it hardly matters which direction is which.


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
    reading.notes.append(
        f"Positive {motion} is {taken}{'' if positive else ' (assumed)'}"
        + (", and the force has the opposite sign." if is_opposed else ".")
    )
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
    reading.notes.append(
        f"The speeds have no sign; positive force is {taken}{'' if positive else ' (assumed)'}."
    )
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
    # Two curves shuffled together zigzag, whichever of a repeated speed's forces comes first.
    zigzag = np.diff(force[np.lexsort((-force, speed))]).min(initial=0)
    if not is_one_pass and zigzag < -0.1 * force.max():
        raise reading.table.fault(
            "The rows seem to hold both directions, but no sign tells them apart",
            "Give each direction a column of its own, or make the forces of one negative",
        )
    reading.velocity, reading.force = np.r_[-speed, speed], np.r_[-force, force]
    reading.warn("damper_one_sided", "The file gives one direction only, which is used for both.")
