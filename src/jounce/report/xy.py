"""This module plots any channel against any other: as a line, or as the points of a Poincaré section."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.display import Axis, Curve, Figure, Plot, Style
from jounce.errors import refusal, suggestion
from jounce.fields import quoted
from jounce.models.description import Channel
from jounce.report import common
from jounce.report.names import channel_words
from jounce.report.spectra import requested_spectra
from jounce.simulate.run import Run
from jounce.simulate.section import channels_at
from jounce.study import strobe
from jounce.study.sections.figures import XY

_ONE_POINT = 0.01  # of the motion's range


def requested_plots(runs: Mapping[str, Run]) -> Iterator[Plot]:
    """Make the plots that the study's `figures` ask for."""
    yield from requested_spectra(runs)
    yield from (xy_plot(runs, xy) for xy in next(iter(runs.values())).study.spec.figures.xy)


def chosen_figure(title: str, runs: Mapping[str, Run], names: Sequence[str], x: str) -> Figure:
    """Plot each named channel against the time, or against the channel `x`."""
    known = next(iter(runs.values())).setup.model.all_channels
    for name in (*names, *[x] * (x != "time")):
        if not isinstance(name, str) or name not in known:
            raise refusal(f"{quoted(name)} is not a channel", suggestion(str(name), known))
    plots = tuple(
        common.overlaid({key: run for key, run in runs.items() if y in run.channels}, y)
        if x == "time"
        else xy_plot(runs, XY(x=x, y=y))
        for y in names
    )
    return Figure(title, plots, columns=min(2, len(plots)))


def xy_plot(runs: Mapping[str, Run], xy: XY) -> Plot:
    """Plot the window of every run that has both channels."""
    having = {name: run for name, run in runs.items() if {xy.x, xy.y} <= run.channels.keys()}
    first = next(iter(having.values())).setup
    across, up = (first.model.all_channels[name] for name in (xy.x, xy.y))
    pairs = [_values(run, xy) for run in having.values()]
    names, orbit = list(having), _values(next(iter(having.values())), XY(x=xy.x, y=xy.y))
    points = np.hstack(pairs)
    # Alone, the one point of a periodic motion would be magnified until its errors filled the plot.
    if xy.strobe and points.size and (np.ptp(points, axis=1) < _ONE_POINT * np.ptp(orbit, axis=1)).any():
        names, pairs = [*names, "the motion between"], [*pairs, orbit]
    x, xs = wrapped(across.label, across, [pair[0] for pair in pairs], xy)
    y, ys = wrapped("", up, [pair[1] for pair in pairs], xy)
    curves = []
    for color, (name, pair, own) in enumerate(zip(names, pairs, zip(xs, ys, strict=True), strict=True)):
        is_orbit = color == len(having)
        if is_orbit or not xy.strobe:  # A line must not cross the plot where an angle wraps.
            wraps = np.flatnonzero((abs(np.diff(pair - own)) > math.pi).any(axis=0)) + 1
            own = np.insert(own[0], wraps, np.nan), np.insert(own[1], wraps, np.nan)
        style: Style = "solid" if is_orbit else "points" if xy.strobe else common.style(color)
        curves.append(Curve(name, *own, style, None if is_orbit else color))
    title = f"{up.label} against {channel_words(across)}"
    if xy.strobe:
        count = pairs[0].shape[1]
        title += f" · {strobe_words(xy.strobe)}" + ("" if count else ": never within the window")
    return Plot(title, x, y, tuple(curves))


def strobe_words(period: float | str) -> str:
    return f"each period of {period}" if isinstance(period, str) else f"every {period:.6g} s"


def wrapped(label: str, channel: Channel, values: Sequence[Floats], xy: XY) -> tuple[Axis, list[Floats]]:
    """Return an axis and its values. An angle that winds past half a turn loses its whole turns, if `xy` wraps."""
    wraps = bool(xy.strobe) if xy.wrap is None else xy.wrap
    if wraps and channel.kind.si == units.ANGLE.si and any((abs(own) > math.pi).any() for own in values):
        values = [(own + math.pi) % math.tau - math.pi for own in values]
        label = f"{label}, wrapped" if label else "Wrapped"
    return common.axis(label, channel.kind, *values), list(values)


def _values(run: Run, xy: XY) -> Floats:
    if not xy.strobe:
        return np.array([common.windowed(run, name) for name in (xy.x, xy.y)])
    return channels_at(run.setup, (xy.x, xy.y), strobe.times(run.setup, *strobe.timing(run.setup, xy.strobe)))
