"""A bifurcation diagram draws each design's strobed channel against the value that is varied."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from jounce.analyses.explore.plots import scale
from jounce.analyses.explore.sweep import Sweep
from jounce.arrays import Floats
from jounce.display import Curve, Plot
from jounce.errors import InputError, SimulationError
from jounce.report.xy import strobe_words, wrapped
from jounce.simulate.section import channels_at
from jounce.study import strobe
from jounce.study.sections.figures import XY
from jounce.sweep.scores import OK

# Each design is run again for its points, and each branch takes a color.
MOST_DESIGNS, MOST_BRANCHES = 4000, 9


def diagrams(sweep: Sweep) -> tuple[list[Plot], list[str]]:
    """Return a diagram for each strobed channel of the study's `figures`, or else why there is none."""
    designs, strobed = sweep.designs, [xy for xy in sweep.study.spec.figures.xy if xy.strobe]
    numbers = [index for index, axis in enumerate(designs.axes) if axis.kind and len(axis) > 1]
    if not (strobed and numbers and sweep.in_time) or sweep.spreads:
        return [], []
    if len(designs) > min(MOST_DESIGNS, MOST_BRANCHES * len(designs.axes[numbers[-1]])):
        return [], [f"bifurcation diagrams of over {MOST_DESIGNS:,} designs or {MOST_BRANCHES} branches"]
    return [plot for xy in strobed for plot in _diagrams(sweep, xy, numbers[-1])], []


def _diagrams(sweep: Sweep, xy: XY, along: int) -> Iterator[Plot]:
    designs, model = sweep.designs, sweep.designs.specimens[0].setup.model
    values, points = designs.columns()[along], [_points(sweep, xy, row) for row in range(len(designs))]
    branches: dict[str, list[int]] = {}
    for row in range(len(designs)):
        others = (
            f"{axis.name} = {own.shown(index)}" if axis.kind else own.shown(index)
            for axis, (own, index) in zip(designs.axes, designs.used(row), strict=True)
            if len(axis) > 1 and axis is not designs.axes[along]
        )
        branches.setdefault(", ".join(others), []).append(row)
    xs = [np.repeat(values[rows], [points[row].shape[1] for row in rows]) for rows in branches.values()]
    for name, place in {xy.x: 0, xy.y: 1}.items():
        channel = model.all_channels[name]
        found = [np.concatenate([points[row][place] for row in rows]) for rows in branches.values()]
        y, ys = wrapped("", channel, found, xy)
        curves = (Curve(*own, "points", i) for i, own in enumerate(zip(branches, xs, ys, strict=True)))
        title = f"{channel.label} · {strobe_words(xy.strobe or 0.0)}"
        yield Plot(title, scale(model, designs.axes[along]), y, tuple(curves))


def _points(sweep: Sweep, xy: XY, row: int) -> Floats:
    assert xy.strobe
    with suppress(InputError, SimulationError):
        if sweep.status[row] == OK:
            setup = sweep.designs.study_of(row).setup
            if any(strobe.xy_faults([xy], setup)):  # The figures may have changed since the sweep.
                return np.empty((2, 0))
            period, origin = strobe.timing(setup, xy.strobe)
            if sweep.designs.branches and not origin:  # Or each design would be strobed at another phase.
                origin = next((sine.start for sine in strobe.sines_of(setup.inputs.values())), 0.0)
            return channels_at(setup.refined(sweep.factor), (xy.x, xy.y), strobe.times(setup, period, origin))
    return np.empty((2, 0))
