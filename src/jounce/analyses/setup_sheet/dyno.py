"""The setup sheet plays each dyno's log through the damper's model, and compares the two."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from jounce.arrays import Floats
from jounce.study.setup import Setup

if TYPE_CHECKING:
    from jounce.readers.dampers.hysteresis import DynoLog


@dataclass(frozen=True, eq=False)
class Replay:
    """A replay has the force that the model gives on a log's stroke. Of a family's, the one in use `is_drawn`."""

    label: str
    log: DynoLog
    force: Floats
    is_drawn: bool

    @property
    def figures(self) -> dict[str, Any]:
        return {
            "damper": self.label,
            "rms_error": self.log.error(self.force),
            "gas_force": -self.log.gas_force,
        }


def replays(setup: Setup) -> Iterator[Replay]:
    for part in setup.model.suspension:
        rates, label = part.rates(setup.values), part.axle.label("damper")
        settings = part.source.settings or {0.0: part.source} if part.source else {}
        logs = {click: (curve, curve.log) for click, curve in settings.items() if curve.log}
        in_use = (rates.get("bump_clicks", 0.0) + rates.get("rebound_clicks", 0.0)) / 2
        for click, (curve, log) in logs.items():
            force = log.played(*curve.extended(), rates.get("series_stiffness"))
            is_nearest = click == min(logs, key=lambda other: abs(other - in_use))
            yield Replay(f"{label}, click {click:g}" if part.family else label, log, force, is_nearest)
