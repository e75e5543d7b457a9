"""Plots of spectra."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from jounce.display import Axis, Curve, Plot
from jounce.measures.spectrum import spectrum
from jounce.report import common
from jounce.units import Kind

if TYPE_CHECKING:
    from jounce.simulate.run import Run

_HIGHEST = 100.0  # Hz, unless there is power above it
_DEPTH = 1e-8  # of the highest density: lower ones are left off the plot.


def spectrum_plot(title: str, kind: Kind, curves: Sequence[Curve]) -> Plot:
    """Plot curves of spectral density against frequency."""
    floor = _DEPTH * max(float(np.nanmax(curve.y, initial=0)) for curve in curves)
    top = max(_HIGHEST, *(2 * curve.x[curve.y > 1e5 * floor].max(initial=0) for curve in curves))
    shown = (replace(c, x=c.x[c.x <= top], y=np.where(c.y > floor, c.y, np.nan)[c.x <= top]) for c in curves)
    unit = kind.display if kind.display.isalpha() else f"({kind.display})"
    density = Axis("Density", f"{unit}²/Hz" if kind.display else "1/Hz", kind.scale**2, log=True)
    return Plot(title, Axis("Frequency", "Hz", log=True), density, tuple(shown))


def channel_spectrum(runs: Mapping[str, Run], channel: str) -> Plot:
    """Plot a channel's spectrum over the window of each run that has the channel."""
    having = [(index, name, run) for index, (name, run) in enumerate(runs.items()) if channel in run.channels]
    curves = [
        Curve(name, *spectrum(common.windowed(run, channel), run.study.setup.grid.sample), common.style(i), i)
        for i, name, run in having
    ]
    named = having[0][2].study.setup.model.all_channels[channel]
    return spectrum_plot(f"{named.label}: spectrum", named.kind, curves)


def requested_spectra(runs: Mapping[str, Run]) -> tuple[Plot, ...]:
    """Plot the spectra that the study asks for."""
    return tuple(
        channel_spectrum(runs, name) for name in next(iter(runs.values())).study.spec.figures.spectra
    )
