"""This module plots power spectral densities."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from jounce.display import Axis, Curve, Plot
from jounce.measures.spectrum import spectrum
from jounce.report import common
from jounce.simulate.run import Run
from jounce.units import Kind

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


def requested_spectra(runs: Mapping[str, Run]) -> Iterator[Plot]:
    """Plot the spectra that the study asks for, each over the window of every run that has its channel."""
    study = next(iter(runs.values())).study
    for key in study.spec.figures.spectra:
        curves = [
            Curve(name, *spectrum(common.windowed(run, key), run.study.setup.grid.sample), common.style(i), i)
            for i, (name, run) in enumerate(runs.items())
            if key in run.channels
        ]
        channel = study.setup.model.all_channels[key]
        yield spectrum_plot(f"{channel.label}: spectrum", channel.kind, curves)
