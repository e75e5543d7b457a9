"""This module shows each damper's model beside its dyno's log."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from jounce import units
from jounce.analyses.setup_sheet.dyno import Replay
from jounce.display import Block, Curve, Grid, Plot, Text
from jounce.report import common
from jounce.report.dampers import VELOCITY_AXIS

_MOST_SHOWN = 3000
_NOTE = (
    "The error is that of the damper's model, unscaled, on the log's own stroke. "
    "The gas force is taken off the log, and left out of the car."
)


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
