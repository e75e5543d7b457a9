"""The setup sheet plays each dyno's log through the damper's model, and compares the two."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.display import Block, Curve, Grid, Plot, Text
from jounce.report import common
from jounce.report.dampers import VELOCITY_AXIS
from jounce.study.setup import Setup

if TYPE_CHECKING:
    from jounce.readers.dampers.hysteresis import DynoLog

_MOST_SHOWN = 3000
_NOTE = (
    "The error is that of the damper's model, unscaled, on the log's own stroke. "
    "The gas force is taken off the log, and left out of the car."
)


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


def blocks(found: Sequence[Replay]) -> Iterator[Block]:
    if found:
        rows = [
            (replay.label, *(f"{replay.figures[key]:.1f}" for key in ("rms_error", "gas_force")), "N")
            for replay in found
        ]
        yield Grid.of(("against the dyno's log", "RMS error", "gas force", "unit"), rows, (1, 2))
        yield Text(_NOTE, "note")


def plots(found: Sequence[Replay]) -> Iterator[Plot]:
    for replay in (replay for replay in found if replay.is_drawn):
        log, judged = replay.log, np.flatnonzero(np.isfinite(replay.force))
        rows = np.arange(judged[0], judged[-1] + 1, -(-len(judged) // _MOST_SHOWN))
        for words, axis, x in (
            ("velocity", VELOCITY_AXIS, log.velocity),
            ("displacement", common.axis("Displacement, rebound +", units.LENGTH), log.displacement),
        ):
            shown = rows[np.isfinite(replay.force[rows])]
            curves = (
                Curve("log", x[shown], log.force[shown], "points", None),
                Curve("model", x[rows], replay.force[rows]),
            )
            yield Plot(f"{replay.label} against {words}", axis, common.axis("Force", units.FORCE), curves)
