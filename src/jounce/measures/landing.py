"""This module measures a landing. All its figures but the count of bounces describe the first contact."""

from __future__ import annotations

from typing import ClassVar

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.measures.family import Family
from jounce.measures.meter import Columns, highest

FAMILIES = (
    Family("peak_body_weights", "Peak force in body weights"),
    Family("time_to_peak", "Time to peak force"),
)


class Landing:
    """`channels` names the height above the ground, its rate, and the ground's force.

    A mass that is not `alone` has other forces on it than the ground's and its weight.
    """

    kinds: ClassVar = {
        "peak_body_weights": units.NUMBER,
        "time_to_peak": units.TIME,
        "loading_rate": units.FORCE_RATE,
        "impulse": units.IMPULSE,
        "depth": units.LENGTH,
        "rebound_height": units.LENGTH,
        "bounces": units.NUMBER,
    }

    def __init__(
        self, channels: tuple[str, str, str], mass: float, gravity: float, *, alone: bool = True
    ) -> None:
        self._channels, self._mass, self._gravity = channels, mass, gravity
        self._is_alone, self._impulse, self._apex, self._has_peaked = alone, 0.0, 0.0, False
        self._is_first = True
        self._touchdown: Floats | None = None
        self._latest = np.zeros(4)
        self._touching = self._has_landed = self._released = self._began_in_contact = False
        self._peak = self._peak_time = self._depth = 0.0
        self._bounces = 0

    def in_company(self) -> Landing:
        """Return a new meter for the same mass, once other forces act on it too."""
        return Landing(self._channels, self._mass, self._gravity, alone=False)

    def add(self, columns: Columns) -> None:
        # By time, height, rate and force; then by node and piece. Events end pieces, so each has one mode.
        block = np.array([columns[name] for name in ("time", *self._channels)])
        touching = block[3, 1] != 0
        before = np.append(self._touching, touching[:-1])
        self._bounces += int(np.count_nonzero(before & ~touching))
        self._touching, is_first = bool(touching[-1]), self._is_first
        self._is_first = False
        if self._released:
            self._fly(block)
        if self._released or not (touching.any() or before[0]):
            return
        first = 0 if before[0] else int(touching.argmax())
        if self._touchdown is None:
            self._touchdown = block[:, 0, first]
            self._began_in_contact = bool(is_first and not first and block[3, 0, 0])
        self._released = not touching[first:].all()
        end = first + int(touching[first:].argmin()) if self._released else len(touching)
        self._latest = block[:, 0, end] if self._released else block[:, 2, -1]
        self._fly(block[:, :, end:])
        if end == first:
            return
        time, height, _, force = block[:, :, first:end]
        self._impulse += float((time[2] - time[0]) @ (force[0] + 4 * force[1] + force[2])) / 6
        self._depth = max(self._depth, highest(-height)[1].max())
        shares, peaks = highest(force)
        if peaks[top := peaks.argmax()] > self._peak:
            self._peak = float(peaks[top])
            self._peak_time = float(time[0, top] + shares[top] * (time[2, top] - time[0, top]))

    def _fly(self, block: Floats) -> None:
        """Follow the flight after the first contact, until the next one."""
        if self._is_alone or self._has_landed or not block.size:
            return
        touching = block[3, 1] != 0
        self._has_landed = bool(touching.any())
        _, height, rate, _ = block[:, :, : int(touching.argmax()) if self._has_landed else None]
        self._apex = max(self._apex, float(highest(height)[1].max(initial=0)))
        self._has_peaked |= self._has_landed or bool((rate < 0).any())

    def result(self) -> dict[str, float | None]:
        # A landing whose start or lowest point lies outside the pieces has no figures.
        is_sinking = (
            not self._released and -self._latest[1] >= self._depth * (1 - 1e-12) and self._latest[2] < -1e-6
        )
        if self._touchdown is None or self._began_in_contact or is_sinking:
            return dict.fromkeys(self.kinds) | {"bounces": self._bounces}
        elapsed, _, speed_gain, _ = (self._latest - self._touchdown).tolist()
        _, height, velocity, _ = self._latest.tolist()
        to_peak = self._peak_time - float(self._touchdown[0])
        # Impulse and rebound follow from momentum and energy, which no sampling blurs.
        apex = height + max(velocity, 0) ** 2 / (2 * self._gravity) if self._released else 0.0
        impulse, rebound = self._mass * (speed_gain + self._gravity * elapsed), max(apex, 0.0)
        is_known = self._is_alone or self._has_peaked or not self._released
        if not self._is_alone:
            impulse, rebound = self._impulse, self._apex
        return {
            "peak_body_weights": self._peak / (self._mass * self._gravity),
            "time_to_peak": to_peak,
            "loading_rate": self._peak / to_peak if to_peak > 0 else None,
            "impulse": impulse,
            "depth": float(self._depth),
            "rebound_height": rebound if is_known else None,
            "bounces": self._bounces,
        }
