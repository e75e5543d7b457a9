"""This view shows the expected ride: its figures, each spectrum, and the share of each by frequency."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from jounce import units
from jounce.display import Axis, Block, Curve, Grid, Heading, Plot, Text
from jounce.linear.expected.ride import (
    ExpectedRide,
    expected_formulas,
    shown_channels,
    shown_metrics,
    weighted,
)
from jounce.linear.expected.variances import Weighted
from jounce.measures import iso8608, ride
from jounce.models.description import Description
from jounce.models.response import response_plots
from jounce.report import common, frame
from jounce.report.names import metric_name
from jounce.study import Study
from jounce.units.kinds import suited

_HERTZ = Axis("Frequency", "Hz", log=True)
_SHARE = Axis("Of RMS², up to here", "%", 100.0)
_DEPTH = 1e-10  # of a spectrum's peak; what goes deeper would flatten the rest
_LINEARIZED = (
    "They are those of the linearization: each force keeps its slope at static equilibrium, "
    "a stop that is clear there stays clear, and a contact that is closed stays closed."
)


def spectrum_groups(study: Study) -> dict[str, dict[str, Weighted]]:
    """Return each plot's title, and its spectra by their labels."""
    model, groups = study.setup.model, dict[str, dict[str, Weighted]]()
    for title, family, plain in (
        ("Weighted acceleration", ride.RMS, "body"),
        ("Tire load", ride.LOAD_VARIATION, ""),
    ):
        members = (f for f in model.formulas if f.headline and f.name in family)
        groups[title] = {family.subject(f.name) or plain: weighted(f.statistics[0]) for f in members}
    chosen = study.spec.frequency.channels
    travels = [name for part in model.suspension for name in part.travel_channels]
    groups["Suspension travel"] = {name.partition("_")[2]: (name, ()) for name in travels if not chosen}
    others = shown_channels(study) if chosen or not travels else []
    for title, names in response_plots(model, others).items() if others else ():
        groups[title] = {model.all_channels[name].label: (name, ()) for name in names}
    return {title: group for title, group in groups.items() if group}


def spectrum_plots(
    title: str, model: Description, lines: Mapping[str, tuple[ExpectedRide | None, Weighted]]
) -> Iterator[tuple[Plot, Plot]]:
    """Yield the plot of some labeled spectra, with that of their shares, if any has a spectrum."""
    densities, shares = [], []
    for color, (label, (found, key)) in enumerate(lines.items()):
        if (
            found
            and found.spectra
            and key in found.spectra.densities
            and (density := found.spectra.densities[key]).any()
        ):
            kind, style = model.all_channels[key[0]].kind, common.style(color)
            label = label * (len(lines) > 1)
            density = np.where(density > _DEPTH * density.max(), density, np.nan)
            densities.append(Curve(label, found.spectra.hertz, density, style, color))
            shares.append(Curve(label, found.spectra.hertz, found.spectra.shares[key], style, color))
    if densities:
        shown = common.axis("", kind)
        unit = shown.unit if shown.unit.isalpha() else f"({shown.unit or 1})"
        yield (
            Plot(
                f"{title}: PSD",
                _HERTZ,
                Axis("", f"{unit}²/Hz", shown.factor**2, log=True),
                tuple(densities),
            ),
            Plot(f"{title}: share", _HERTZ, _SHARE, tuple(shares)),
        )


def overlaid_spectra(study: Study, found: Mapping[str, ExpectedRide | None]) -> list[Plot]:
    """Plot the first spectrum of each group for several named designs, each followed by its shares."""
    plots = list[Plot]()
    for title, group in spectrum_groups(study).items():
        label, key = next(iter(group.items()))
        lines = {name: (own, key) for name, own in found.items()}
        for pair in spectrum_plots(
            f"{title}, {label}" if len(group) > 1 else title, study.setup.model, lines
        ):
            plots += pair
    return plots


@dataclass(frozen=True)
class ExpectedView:
    """It shows nothing of a study that is on no generated road, or that never settles."""

    study: Study
    found: ExpectedRide | None

    def pairs(self) -> Iterator[tuple[Plot, Plot]]:
        for title, group in spectrum_groups(self.study).items():
            lines = {label: (self.found, key) for label, key in group.items()}
            yield from spectrum_plots(title, self.study.setup.model, lines)

    def report(self) -> list[Block]:
        plots = [plot for pair in self.pairs() for plot in pair]
        return [Heading("Expected ride", minor=True), *self.blocks(), *frame.paged(plots)] if plots else []

    def notes(self) -> list[str]:
        if not (self.found and self.found.spectra):
            return []
        road = self.found.road
        classes = " and ".join(sorted({iso8608.class_of(track.roughness) for track in road.tracks}))
        bands = ", ".join(common.bands(self.study.setup))
        speed = units.show(road.speed, units.SPEED)
        note = f"Expected figures are for all roads of ISO 8608 class {classes} at {speed}, whatever the seed; {bands}."
        return [note if self.found.is_linear else f"{note} {_LINEARIZED}"]

    def blocks(self) -> list[Block]:
        if not (self.found and self.found.spectra):
            return []
        model, rows = self.study.setup.model, []
        for name in shown_metrics(self.study):
            value, error = (float(part[name][0]) for part in (self.found.metrics, self.found.errors))
            kind = suited(expected_formulas(model)[name].kind, common.significant(value, error))
            text, unit = common.number(None if np.isnan(value) else value, kind, error)
            rows.append((metric_name(model, name), text, common.plus_minus(error, kind), unit))
        grid = Grid.of(("expected ride", "value", "error", "unit"), rows, (1,))
        return [*map(Text, self.notes()), *[grid] * bool(rows)]
