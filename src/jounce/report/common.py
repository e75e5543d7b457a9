"""The views share these axes, number formats and lines of text."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from jounce import units
from jounce.arrays import Floats
from jounce.display import Axis, Block, Curve, Plot, Style, Text
from jounce.engine.methods import METHODS
from jounce.errors import ResultWarning
from jounce.simulate.run import Run
from jounce.study.setup import Setup
from jounce.study.speed import speed_range
from jounce.units.kinds import suited

TIME_AXIS = Axis("Time", "s")


def axis(label: str, kind: units.Kind, *values: ArrayLike, log: bool = False, downward: bool = False) -> Axis:
    """Make an axis in the unit that suits the values that it is to hold."""
    kind = suited(kind, *values)
    return Axis(label, kind.display, kind.scale, log, downward)


def style(index: int) -> Style:
    """The first of several curves is solid, so that it shows where the others lie on it."""
    return "dashed" if index else "solid"


def overlaid(runs: Mapping[str, Run], channel: str) -> Plot:
    """Plot one channel of several runs of the same model."""
    model = next(iter(runs.values())).study.setup.model
    downward = {line.channel for panel in model.panels if panel.downward for line in panel.lines}
    curves = tuple(
        Curve(label, run.channels["time"], drawn(run, channel), style(index), index)
        for index, (label, run) in enumerate(runs.items())
        if channel in run.channels
    )
    named = model.all_channels[channel]
    y = axis("", named.kind, *(curve.y for curve in curves), downward=channel in downward)
    return Plot(named.label, TIME_AXIS, y, curves)


def drawn(run: Run, channel: str) -> Floats:
    """Return a channel's samples, or zeros if they are nothing but roundoff, which a plot would magnify."""
    samples, roundoff = run.channels[channel], run.roundoff.get(f"peak.{channel}", 0.0)
    return 0 * samples if -roundoff <= samples.min() <= samples.max() <= roundoff else samples


def windowed(run: Run, channel: str) -> Floats:
    """Return the samples that metrics cover: at least one, and evenly spaced but for the run's last."""
    time, (first, last) = run.channels["time"], run.study.setup.window
    start, stop = np.searchsorted(time, (first * (1 - 1e-12), last * (1 + 1e-12)))
    return run.channels[channel][start : max(stop, start + 1)]


def number(
    value: float | None, kind: units.Kind, error: float | None = None, most: int = 4
) -> tuple[str, str]:
    """Format a value in its display unit, and that unit, for two columns of a grid.

    It has no more than the `most` digits. The last is no finer than the first of its `error`, so what is only
    roundoff reads 0.
    """
    if value is None or math.isnan(value):
        return "none", ""
    shown, digits = value * kind.scale, most
    if error and shown and math.isfinite(shown + error):
        place = _rounded_up(error * kind.scale)[1]
        if not (shown := round(shown, -place)):
            return "0", kind.display
        digits = math.floor(math.log10(abs(shown))) - place + 1
        if digits < most and place > -7 and abs(shown) < 1e9:
            return f"{shown:.{max(0, -place)}f}", kind.display
        # A large number is written out, with zeros for the digits that are unknown.
        value = shown / kind.scale if digits <= most or place > 0 else value
    text = units.show(value, kind, min(digits, most))
    return text.removesuffix(kind.display).strip(), kind.display


def signed(text: str) -> str:
    """Put a plus before a number that is worded already, if that is positive."""
    return text if text in ("0", "none") or text.startswith("-") else f"+{text}"


def plus_minus(error: float | None, kind: units.Kind) -> str:
    """Format an error in the display unit, rounded up to one digit; or give nothing if it is unknown."""
    if not error or not math.isfinite(error):
        return "" if error is None else f"±{error:g}"
    digit, place = _rounded_up(error * kind.scale)
    return f"±{digit * 10**place}" if 0 <= place < 9 else f"±{digit * 10.0**place:.1g}"


def _rounded_up(error: float) -> tuple[int, int]:
    """Round an error up to one digit, and return that with its power of ten."""
    place = math.floor(math.log10(max(error, 1e-300)))
    digit = math.ceil(error / 10.0**place - 1e-9)
    return (1, place + 1) if digit == 10 else (digit, place)


def significant(value: float | None, error: float | None) -> float | None:
    """Return 0 for a value that is within its error, so that roundoff does not choose a unit."""
    return 0.0 if value and abs(value) <= (error or 0) else value


def accuracy_asked(setup: Setup) -> str:
    """Say what `solver.accuracy` made of the solver, as a sentence to add to others."""
    asked = setup.accuracy and units.show(setup.accuracy, units.FRACTION)
    return f" For the accuracy of {asked} that was asked for, it used {solver_text(setup)}." if asked else ""


def remarks(notes: Iterable[str], warnings: Iterable[ResultWarning]) -> dict[str, Any]:
    """Return the two keys that end a result's summary."""
    return {"notes": list(notes), "warnings": [asdict(warning) for warning in warnings]}


def warning_texts(warnings: Iterable[ResultWarning]) -> list[Text]:
    """Return the warnings as paragraphs of a report."""
    return [Text(f"{warning.code}: {warning.message}".replace("`", ""), "warning") for warning in warnings]


def warning_codes(warnings: Iterable[ResultWarning]) -> list[str]:
    """Return the warnings' codes as a part of a subtitle."""
    codes = ", ".join(dict.fromkeys(warning.code for warning in warnings))
    return [f"warnings: {codes}"] if codes else []


def solver_text(setup: Setup) -> str:
    is_fixed = METHODS[setup.method].fixed_step
    control = f"{1000 * setup.grid.step:.6g} ms" if is_fixed else f"tolerance {setup.tolerance:.3g}"
    return f"{setup.method} at {control}{'' if setup.events else ', events off'}"


def model_text(setup: Setup) -> str:
    """Return the model's title, without its count of degrees of freedom."""
    return setup.model.title.partition(" · ")[0]


def experiment_text(setup: Setup) -> str:
    parts = [model_text(setup), f"{setup.grid.duration:.6g} s", solver_text(setup)]
    if road := setup.road:
        if trace := setup.context.trace:
            return " · ".join([parts[0], speed_range(trace, setup.grid.duration), *parts[1:]])
        if setup.context.uses_speed:
            parts.insert(1, units.show(road.speed, units.SPEED))
        wheels = [wheel for wheel in setup.model.wheels if wheel.key] or setup.model.wheels  # A car's own.
        if (delay := max(road.delay_of(wheel, setup.values) for wheel in wheels)) > 0:
            parts.insert(2, f"rear delay {delay:.3f} s")
    return " · ".join(parts)


def bands(*setups: Setup) -> list[str]:
    """Return the bands of generated roads for a subtitle, since figures on such a road depend on its band."""
    return band_words(band for setup in setups for band in setup.context.bands)


def band_words(found: Iterable[tuple[float, float]]) -> list[str]:
    spans = ", ".join(f"{low:g} to {high:g}" for low, high in dict.fromkeys(found))
    return [f"road band {spans} cycles/m"] if spans else []


def subtitle(setup: Setup, *more: str) -> str:
    return " · ".join([experiment_text(setup), *bands(setup), *more])


def options(setup: Setup) -> list[str]:
    """List the model's options that have an effect."""
    used = (option for option in setup.model.options if f"options.{option.name}" not in setup.idle)
    return [
        f"{option.label}." if option.is_flag else f"{option.label}: {value}"
        for option in used
        if (value := setup.options[option.name])
    ]


def damper_notes(setup: Setup) -> list[str]:
    """Say how each damper's file was read."""
    return [
        f"{part.axle.label('damper')}: {' '.join(part.source.notes)}"
        for part in setup.model.suspension
        if part.source and part.source.notes
    ]


def notes(setup: Setup) -> list[str]:
    """Give a generated road's band, and say how each file was read."""
    return [*dict.fromkeys(setup.context.notes), *damper_notes(setup)]


def experiment(setup: Setup) -> list[Block]:
    """Return the lines under a summary's title."""
    lines = [experiment_text(setup), *notes(setup), *options(setup)]
    if setup.window != (0, setup.grid.duration):
        lines.append(f"Metrics cover {setup.window[0]:.6g} s to {setup.window[1]:.6g} s.")
    return [Text(line) for line in lines]


def broken(rows: Floats) -> Floats:
    """Join rows into one curve, with a gap after each."""
    return np.pad(rows, ((0, 0), (0, 1)), constant_values=np.nan).ravel()
