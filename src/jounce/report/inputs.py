"""A report describes the road and the other inputs as they were given, and plots them as the solver saw them."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

import numpy as np

from jounce import units
from jounce.display import Block, Curve, Figure, Grid, Heading, Plot, Text
from jounce.report import common
from jounce.signals import Polyline, Signal
from jounce.study import Study
from jounce.study.defaults import signals_of

_POINTS, _POINTS_PER_WAVE = 4_000, 400
_MOST_PLOTS = 4
_MEASURED = "measured, in the record"
_HELD = "given step by step, and otherwise "
_KINDS = {
    **dict.fromkeys(("start", "duration", "delay", "time", "between"), units.TIME),
    **dict.fromkeys(
        ("position", "length", "wavelength", "spacing", "distance", "offset", "skip"), units.DISTANCE
    ),
    **dict.fromkeys(("frequency", "from", "to", "sample_rate"), units.FREQUENCY),
    "contact_length": units.LENGTH,
    "phase": units.ANGLE,
}


def section(study: Study, plotted: Collection[str]) -> list[Block]:
    """Describe the road and the other inputs. One whose title is among those `plotted` is not drawn again."""
    setup, (given, others) = study.setup, signals_of(study)
    channels, blocks = setup.model.all_channels, list[Block]()
    measured, held = study.source.measured_inputs, setup.holds.held if setup.holds else []
    if road := setup.road:
        lags = {wheel: f"{road.delay_of(wheel, setup.values):.6g}" for wheel in setup.model.wheels}
        rows = [(w.input, _described(given[road.key_of(w)], units.LENGTH), lag) for w, lag in lags.items()]
        rows = [(row[0], _MEASURED, "0") if row[0] in measured else row for row in rows]
        rows = [(name, _HELD * (name in held) + signal, lag) for name, signal, lag in rows]
        mode = (
            f"Mode {road.chosen_mode}. "
            if len(rows) > 1 and not any(w.input in measured for w in lags)
            else ""
        )
        speed = f"The speed is {units.readable(road.speed, units.SPEED, 10)}."
        if setup.context.trace:
            speed = f"The speed is {_described(given['speed'], units.SPEED)}. Lags are those at the start."
        blocks += [
            Heading("Road"),
            Text(mode + (speed if setup.context.uses_speed else "The speed has no effect on this road.")),
            Grid.of(("input", "signal", "lag [s]"), rows, numeric=(2,)),
        ]
    if others:
        listed = tuple(
            (
                name,
                _HELD * (name in held)
                + (_MEASURED if name in measured else _described(signal, channels[name].kind)),
            )
            for name, signal in others.items()
        )
        blocks += [Heading("Inputs"), Grid(("input", "signal"), listed)]
    groups = {"Road": [wheel.input for wheel in setup.model.wheels]} | {name: [name] for name in others}
    plots = [
        Plot(title, common.TIME_AXIS, common.axis("", channels[names[0]].kind), tuple(_curves(study, names)))
        for title, names in groups.items()
        if title not in plotted and any(setup.inputs[name].terms or name in held for name in names)
    ]
    return [*blocks, Figure("", tuple(plots[:_MOST_PLOTS]), height=0.8)] if plots else blocks


def _described(signal: Any, kind: units.Kind) -> str:
    if isinstance(signal, list):
        return "; plus ".join(_described(part, kind) for part in signal) or "flat"
    kinds = _KINDS | dict.fromkeys(("height", "value", "left", "right", "amplitude"), kind)
    kinds["peak_velocity"] = units.rate_of(kind)
    parts = []
    for key, value in signal.items():
        if key in kinds and isinstance(value, list):
            span = " to ".join(units.readable(end, kinds[key], 6) for end in (min(value), max(value)))
            parts.append(f"{key} {span}" + f" ({len(value):,} points)" * (key != "between"))
        elif key in kinds and (value or key not in ("delay", "offset", "skip", "contact_length")):
            parts.append(f"{key} {units.readable(value, kinds[key], 10)}")
        elif value and key != "kind":
            parts.append(key if value is True else f"{key} {value}")
    return f"{signal['kind']}: {', '.join(parts)}" if parts else str(signal["kind"])


def _curves(study: Study, names: list[str]) -> Iterator[Curve]:
    for index, name in enumerate(names):
        signal = study.setup.inputs[name]
        times = _times(signal, study.duration)
        if holds := study.setup.holds:
            times = np.union1d(times, [holds.rows[:, 0], np.nextafter(holds.rows[:, 0], 0)])
        values = holds.over(name, times, signal.at(times)) if holds else signal.at(times)
        yield Curve(name, times, values, "dashed" if index % 2 else "solid", index)


def _times(signal: Signal, duration: float) -> Any:
    """Choose enough times to show a short bump in a long run, and both sides of a jump."""
    times = [np.linspace(0, duration, _POINTS)]
    for term in signal.terms:
        if isinstance(term, Polyline):
            times += [term.times, np.nextafter(term.times, -np.inf)]
        elif term.start < (end := min(term.end, duration)):
            count = min(_POINTS_PER_WAVE + 4 * term.highest_omega * (end - term.start), 1e6)
            times.append(np.linspace(term.start, end, int(count)))
    every = np.unique(np.concatenate(times))
    return every[(every >= 0) & (every <= duration)]
