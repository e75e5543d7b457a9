"""Runs and fits show a measured channel beside the simulated one in the same way."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.display import Curve, Plot
from jounce.measures.residual import GAP, Pair
from jounce.measures.spectrum import spectrum
from jounce.models.description import Description
from jounce.report import common
from jounce.report.spectra import spectrum_plot
from jounce.units.kinds import suited

SIDES = ("measured", "simulated")
HOW_SCORED = (
    "The residual is measured − simulated, at the record's own times within its window. Explained is 1 − its mean "
    "square over the measured variance; below zero, the measured mean does better than the model."
)


def plots(model: Description, name: str, pair: Pair) -> Iterator[Plot]:
    """Yield a channel's overlay, its residual and its spectra."""
    downward = {line.channel for panel in model.panels if panel.downward for line in panel.lines}
    label, kind = model.all_channels[name].label, model.all_channels[name].kind
    curves = (_broken("measured", pair, pair.measured), _broken("simulated", pair, pair.simulated, 1))
    y = common.axis("", kind, pair.measured, pair.simulated, downward=name in downward)
    yield Plot(label, common.TIME_AXIS, y, curves)
    y = common.axis("", kind, pair.residual, downward=name in downward)
    rms = units.show(pair.rms_error, suited(kind, pair.rms_error), 3)
    yield Plot(f"{label} · residual · RMS {rms}", common.TIME_AXIS, y, (_broken("", pair, pair.residual, 2),))
    yield spectrum_plot(f"{label} · spectrum", kind, _spectra(pair))


def percent(share: float) -> str:
    """Word a share that is explained. It reads as 100 only if nothing but roundoff is left."""
    if 0.9999 < share < 1 - 1e-12:
        return "> 99.99"
    return f"{100 * share:.2f}" if share > -10 else "below -1000"


def _broken(label: str, pair: Pair, values: Floats, color: int = 0) -> Curve:
    """Return a curve that stops at each gap in the record."""
    steps = np.diff(pair.time)
    gaps = np.flatnonzero(steps > GAP * np.median(steps)) + 1
    time = np.insert(pair.time, gaps, pair.time[gaps] - steps[gaps - 1] / 2)
    return Curve(label, time, np.insert(values, gaps, np.nan), "dashed" if color == 1 else "solid", color)


def _spectra(pair: Pair) -> list[Curve]:
    """Return both spectra, from even samples of each stretch between gaps, joined end to end."""
    steps = np.diff(pair.time)
    step = float(np.median(steps))
    joined = np.concatenate([[0], np.cumsum(np.where(steps > GAP * step, step, steps))])
    even = step * np.arange(round(joined[-1] / step) + 1)
    return [
        Curve(side, *spectrum(np.interp(even, joined, getattr(pair, side)), step), common.style(color), color)
        for color, side in enumerate(SIDES)
    ]
