"""This module shows a car's comfort, its tire loads and its dampers' work."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.display import Axis, Band, Block, Curve, Grid, Mark, Plot, Text
from jounce.measures import vibration
from jounce.measures.histogram import SHARES, equal_bins
from jounce.measures.meter import Formula
from jounce.report import comfort_words, common
from jounce.report.dampers import VELOCITY_AXIS, curve_plot
from jounce.report.names import family_name
from jounce.simulate.run import Run

_WHEEL_METRICS = ("load_variation", "airborne", "on_stops")
_FEWEST_WAVES = 5
SCATTER = "scatter by seed"


class RideView:
    """This shows the ride of one experiment's runs, by name. Of a model that is no car it shows only comfort."""

    def __init__(self, runs: Mapping[str, Run]) -> None:
        self.runs, self._first = runs, next(iter(runs.values()))
        self._model, self._split = self._first.study.setup.model, self._first.study.spec.figures.damper_split
        self._is_equipped = any(run.study.setup.model.is_equipped for run in runs.values())

    @cached_property
    def is_sustained(self) -> bool:
        """Say whether the road, or without one an input, is rough throughout the window, and not one bump or step."""
        run = self._first
        first, last = run.study.setup.window
        rated_inputs = self._model.input_names if self._model.formulas else ()
        for name in [wheel.input for wheel in self._model.wheels] or rated_inputs:
            rises = np.diff(common.windowed(run, name))
            uneven = rises - rises.sum() / max(len(rises), 1)
            signs = uneven[np.abs(uneven) > 1e-6 * np.abs(rises).max(initial=0)] > 0
            if np.diff(signs).sum() >= 2 * _FEWEST_WAVES and vibration.is_sustained(uneven, last - first):
                return True
        return False

    def usual_plots(self) -> tuple[Plot, ...]:
        """Return the plots for a result's own figure: by default, none for a plain car on one bump."""
        wanted = self._first.study.spec.figures.ride
        is_shown = (self._is_equipped or self.is_sustained) if wanted is None else wanted
        return self.plots() if is_shown else ()

    def _formulas(self, base: str) -> dict[str, Formula]:
        """Group the metrics by the wheel or the point that each belongs to."""
        formulas = (formula for formula in self._model.formulas if f"{formula.name}_".startswith(f"{base}_"))
        found = {formula.name[len(base) + 1 :]: formula for formula in formulas}
        # Beside the wheels' own, a figure with no suffix is that of the worst of them.
        is_summed_up = base in _WHEEL_METRICS and len(found) > 1
        return {place: formula for place, formula in found.items() if place or not is_summed_up}

    def comfort_metrics(self) -> list[str]:
        """Name the comfort metrics, the one to go by first. A point on the body has only the main ones."""
        lead = ["rms", "vdv"] if self.is_sustained else ["vdv", "rms"]
        return [
            self._formulas(f"comfort.{figure}")[place].name
            for place in self._formulas("comfort.rms")
            for figure in (lead if place else [*lead, "mtvv", "crest", "total"])
        ]

    def wheel_metrics(self) -> list[str]:
        """Name the wheels' metrics. Time in the air or on the stops is listed only if there is some."""
        return [
            formula.name
            for base in _WHEEL_METRICS
            for formula in self._formulas(base).values()
            if formula.headline or any(run.metrics[formula.name] for run in self.runs.values())
        ]

    def judgments(self) -> list[Text]:
        totals = self._formulas("comfort.total")
        if not self.is_sustained:
            return [Text(comfort_words.NOT_SUSTAINED)] if totals else []
        lines = []
        for name, run in self.runs.items():
            for place, formula in totals.items():
                crest = run.metrics[self._formulas("comfort.crest")[place].name]
                whose = ", ".join(filter(None, [name, place and f"at {place}"]))
                lines.append(Text(comfort_words.judgment(run.metrics[formula.name] or 0, crest, whose)))
        return lines

    def wheels(self) -> list[Block]:
        """Tabulate the first run's wheels, with the largest error of each row."""
        run, rows = self._first, []
        for base in _WHEEL_METRICS:
            names = [formula.name for formula in self._formulas(base).values()]
            cells = [common.number(run.metrics[n], units.FRACTION, run.least_errors.get(n))[0] for n in names]
            errors = [run.accuracy.metrics.get(name, 0.0) for name in names]
            error = common.plus_minus(max(errors), units.FRACTION) if any(errors) else ""
            rows.append((family_name(base), *cells, error))
        own = [run.scatter.get(formula.name) for formula in self._formulas(_WHEEL_METRICS[0]).values()]
        if any(own):
            rows.insert(1, (f"Its {SCATTER}", *(scatter_text(one, units.FRACTION) for one in own), ""))
        places = [place or "wheel" for place in self._formulas(_WHEEL_METRICS[0])]
        header = ("tires and stops [%]", *places, "error" if run.accuracy.metrics else None)
        return [Grid.of(header, rows, range(1, len(header)))] if places else []

    @cached_property
    def _edges(self) -> Floats:
        channels = [name for part in self._model.suspension for name in part.damper_velocity_channels]
        peaks = (run.metrics[f"peak.{name}"] or 0 for run in self.runs.values() for name in channels)
        return equal_bins(max(peaks), self._split)

    def shares(self) -> list[Block]:
        """Tabulate the dampers' time in each range of speed: a column for each axle, or for each of several runs."""
        found = {
            (key, name): run.dampers[key].speed_shares(self._split)
            for key in self._first.dampers
            for name, run in self.runs.items()
        }
        if not found:
            return []
        if len(self.runs) == 1:
            heads = [key or "damper" for key, _ in found]
            rows = tuple((worded(s), *(percent(own[s]) for own in found.values())) for s in SHARES)
        else:
            heads = list(self.runs)
            rows = tuple(
                (f"{key} {worded(share)}".strip(), *(percent(found[key, name][share]) for name in heads))
                for key in self._first.dampers
                for share in SHARES
            )
        split = units.show(self._split, units.SHAFT_VELOCITY)
        return [Grid.of((f"time [%], split at {split}", *heads), rows, range(1, 1 + len(heads)))]

    def extrapolations(self) -> Iterator[Text]:
        """Say where a damper moves faster than its table goes."""
        for name, run in self.runs.items():
            for part in run.study.setup.model.suspension:
                if part.source:
                    known = part.source.velocity
                    if (share := 1 - run.dampers[part.key].shares(known[[0, -1]]).item()) > 1e-9:
                        yield Text(
                            f"{part.axle.label('damper')}{name and f' ({name})'}: for {percent(share)} % of the "
                            "time it moves faster than its table goes, along the table's extension."
                        )

    def summary(self, name: str) -> dict[str, Any]:
        """Return what `--json` adds for one of the runs."""
        scatter = {"scatter": dict(own)} if (own := self.runs[name].scatter) else {}
        if not self._model.suspension:
            return scatter
        total = self.runs[name].metrics.get("comfort.total") or 0
        dampers = {
            key or "corner": {
                "split": self._split,
                "shares": spent.speed_shares(self._split),
                "edges": self._edges.tolist(),
                "histogram": spent.shares(self._edges).tolist(),
            }
            for key, spent in self.runs[name].dampers.items()
        }
        reactions = vibration.reactions(total) if self.is_sustained else None
        return {"reactions": reactions, "dampers": dampers, **scatter}

    def plots(self, *, every: bool = False) -> tuple[Plot, ...]:
        """Plot the ride. Without `every`, a comparison leaves out tire loads, and a plain car its damper curves."""
        loads = self.tire_loads() if every or len(self.runs) == 1 else ()
        curves = self._damper_curves() if every or self._is_equipped else ()
        return (*loads, *curves, *self.histograms())

    def tire_loads(self) -> Iterator[Plot]:
        formulas = self._formulas(_WHEEL_METRICS[0])
        channels = {place: formula.statistics[0].channel for place, formula in formulas.items()}
        if len(self.runs) > 1:
            yield from (common.overlaid(self.runs, channel) for channel in channels.values())
        elif set(channels.values()) - {line.channel for panel in self._model.panels for line in panel.lines}:
            samples = self._first.channels
            curves = (
                Curve(place, samples["time"], samples[channel], common.style(color), color)
                for color, (place, channel) in enumerate(channels.items())
            )
            yield Plot("Tire load", common.TIME_AXIS, common.axis("", units.FORCE), tuple(curves))

    def _damper_curves(self) -> Iterator[Plot]:
        setups = {name: run.study.setup for name, run in self.runs.items()}
        parts = self._model.suspension
        if len(setups) == 1 and parts:
            (setup,) = setups.values()
            yield curve_plot("Damper curve", {p.key: (p, setup.values) for p in parts}, self._edges[-1])
            return
        for index, part in enumerate(parts):
            dampers = {name: (s.model.suspension[index], s.values) for name, s in setups.items()}
            yield curve_plot(part.axle.label("damper curve"), dampers, self._edges[-1])

    def histograms(self) -> Iterator[Plot]:
        """Plot the dampers' velocity histograms, all with the same bins."""
        for part in self._model.suspension:
            shares = {name: run.dampers[part.key].shares(self._edges) for name, run in self.runs.items()}
            yield histogram_plot(part.axle.label("damper velocity"), self._edges, self._split, shares)


def histogram_plot(title: str, edges: Floats, split: float, shares: Mapping[str, Floats]) -> Plot:
    """Plot named histograms of a damper's velocity, the first of them filled."""
    x = np.repeat(edges, 2)
    curves = tuple(
        Curve(name, x, np.pad(np.repeat(heights, 2), 1), common.style(color), color)
        for color, (name, heights) in enumerate(shares.items())
    )
    mark = Mark(f"±{units.show(split, units.SHAFT_VELOCITY)}", "x", (-split, split))
    filled = Band("", x, 0 * x, curves[0].y)
    return Plot(title, VELOCITY_AXIS, Axis("Time", "%", 100.0), curves, (mark,), bands=(filled,))


def scatter_text(deviation: float | None, kind: units.Kind) -> str:
    return f"±{common.number(deviation, kind, None, 2)[0]}" if deviation else ""


def worded(share: str) -> str:
    return share.replace("_", "-", 1).replace("_", " ")


def percent(share: float | None) -> str:
    return "none" if share is None else "0" if share == 0 else f"{100 * share:.{1 if share >= 1e-3 else 3}f}"
