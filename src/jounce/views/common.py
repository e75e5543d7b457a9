"""Wording and axes that the views share."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING

import numpy as np

from jounce import units
from jounce.display import Axis, Block, Curve, Plot, Style, Text
from jounce.engine.methods import METHODS
from jounce.errors import Caveat
from jounce.study.setup import Setup
from jounce.units.kinds import suited

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from jounce.analyses.run import Run
    from jounce.measures.meter import Floats

TIME_AXIS = Axis("Time", "s")


def axis(label: str, kind: units.Kind, *values: ArrayLike, log: bool = False, downward: bool = False) -> Axis:
    """Make an axis in the unit that suits the values that it is to hold."""
    kind = suited(kind, *values)
    return Axis(label, kind.display, kind.scale, log, downward)


def style(index: int) -> Style:
    """The first of several curves is solid, so that it shows where the others lie on it."""
    return "dashed" if index else "solid"


def overlaid(runs: Mapping[str, Run], channel: str) -> Plot:
    """One channel of runs of the same model."""
    model = next(iter(runs.values())).study.setup.model
    downward = any(
        line.channel == channel for panel in model.panels if panel.downward for line in panel.lines
    )
    curves = tuple(
        Curve(label, run.channels["time"], run.channels[channel], style(index), index)
        for index, (label, run) in enumerate(runs.items())
        if channel in run.channels
    )
    named = model.all_channels[channel]
    return Plot(
        named.label, TIME_AXIS, axis("", named.kind, *(c.y for c in curves), downward=downward), curves
    )


def windowed(run: Run, channel: str) -> Floats:
    """The samples that metrics cover: at least one, and evenly spaced but for the run's last."""
    time, (first, last) = run.channels["time"], run.study.setup.window
    start, stop = np.searchsorted(time, (first * (1 - 1e-12), last * (1 + 1e-12)))
    return run.channels[channel][start : max(stop, start + 1)]


def number(value: float | None, kind: units.Kind) -> tuple[str, str]:
    """A value in its display unit, and that unit, for two columns of a grid."""
    if value is None or math.isnan(value):
        return "none", ""
    text = units.show(value, kind)
    return text.removesuffix(kind.display).strip(), kind.display


def warnings(caveats: Iterable[Caveat]) -> list[dict[str, str]]:
    return [asdict(caveat) for caveat in caveats]


def warning_texts(caveats: Iterable[Caveat]) -> list[Text]:
    """For a report."""
    return [Text(f"{caveat.code}: {caveat.message}".replace("`", ""), "warning") for caveat in caveats]


def warning_codes(caveats: Iterable[Caveat]) -> list[str]:
    """For a subtitle."""
    codes = ", ".join(dict.fromkeys(caveat.code for caveat in caveats))
    return [f"warnings: {codes}"] if codes else []


def solver_text(setup: Setup) -> str:
    is_fixed = METHODS[setup.method].fixed_step
    control = f"{1000 * setup.grid.step:.6g} ms" if is_fixed else f"tolerance {setup.tolerance:.3g}"
    return f"{setup.method} at {control}{'' if setup.events else ', events off'}"


def experiment_text(setup: Setup) -> str:
    parts = [setup.model.name, f"{setup.grid.duration:.6g} s", solver_text(setup)]
    if road := setup.road:
        if setup.context.uses_speed:
            parts.insert(1, units.show(road.speed, units.SPEED))
        if delay := max(road.delay_of(wheel, setup.values) for wheel in setup.model.wheels):
            parts.insert(2, f"rear delay {delay:.3f} s")
    return " · ".join(parts)


def bands(*setups: Setup) -> list[str]:
    """For a subtitle. Figures on a generated road depend on its band, so they never go without it."""
    return band_words(band for setup in setups for band in setup.context.bands)


def band_words(found: Iterable[tuple[float, float]]) -> list[str]:
    spans = ", ".join(f"{low:g} to {high:g}" for low, high in dict.fromkeys(found))
    return [f"road band {spans} cycles/m"] if spans else []


def subtitle(setup: Setup, *more: str) -> str:
    return " · ".join([experiment_text(setup), *bands(setup), *more])


def options(setup: Setup) -> list[Text]:
    """Those that have an effect."""
    used = (option for option in setup.model.options if f"options.{option.name}" not in setup.idle)
    return [
        Text(f"{option.label}." if option.is_flag else f"{option.label}: {value}")
        for option in used
        if (value := setup.options[option.name])
    ]


def damper_notes(setup: Setup) -> list[str]:
    """How each damper's file was read."""
    return [
        f"{part.axle.label('damper')}: {' '.join(part.source.notes)}"
        for part in setup.model.suspension
        if part.source and part.source.notes
    ]


def notes(setup: Setup) -> list[str]:
    """A generated road's band, and how each file was read."""
    return [*dict.fromkeys(setup.context.notes), *damper_notes(setup)]


def experiment(setup: Setup) -> list[Block]:
    """The lines under a summary's title."""
    lines = [experiment_text(setup), *notes(setup), *(text.text for text in options(setup))]
    if setup.window != (0, setup.grid.duration):
        lines.append(f"Metrics cover {setup.window[0]:.6g} s to {setup.window[1]:.6g} s.")
    return [Text(line) for line in lines]
