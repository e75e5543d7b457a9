"""This view shows a run beside the record that it reproduces."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from jounce import units
from jounce.analyses.run.dampers import PairedHistogram
from jounce.analyses.run.overlay import Overlay
from jounce.analyses.run.view import RunView
from jounce.arrays import Floats
from jounce.display import Block, Figure, Grid, Heading, Plot, Text
from jounce.measures.histogram import SHARES, equal_bins
from jounce.measures.residual import ERROR
from jounce.models.car.chassis import WHEELS
from jounce.report import common, frame, overlays, ride
from jounce.report.names import metric_name
from jounce.report.xy import requested_plots
from jounce.units.kinds import suited

_DRAWN = 0.995  # of a histogram, so that a few spikes in a log do not squeeze the rest
_HOW_SCORED = f"{overlays.HOW_SCORED} The ± is the solver's error alone, and not the sensor's."


@dataclass(frozen=True)
class OverlayView(RunView):
    overlay: Overlay

    def summary(self) -> dict[str, Any]:
        own, overlay = super().summary(), self.overlay
        channels = {
            name: {
                "rms_error": p.rms_error,
                "explained": p.explained,
                "samples": len(p.time),
                "offset": p.offset,
            }
            for name, p in overlay.pairs.items()
        }
        dampers = {one.wheel or "corner": self._damper_summary(one) for one in overlay.histograms}
        measured = {"record": overlay.name, "channels": channels, "dampers": dampers}
        return own | {"measured": measured, "notes": [*overlay.notes, *own["notes"]]}

    def _damper_summary(self, one: PairedHistogram) -> dict[str, Any]:
        sides = {
            side: {"shares": self._speed_shares(one, side), "histogram": self._histogram(one, side).tolist()}
            for side in overlays.SIDES
        }
        return {"split": self._split, "edges": self._edges.tolist(), **sides}

    def figure(self) -> Figure:
        own = self._figure(())
        histograms, plots = self._histograms(), list[Plot]()
        # With its histogram a channel has four plots, which fill whole rows of two or four.
        for name in sorted(self.overlay.pairs, key=lambda name: name not in histograms):
            plots += [*self._channel_plots(name), *([histograms[name]] if name in histograms else [])]
        plots += requested_plots({"simulated": self.run})
        subtitle = f"{own.subtitle} · record {self.overlay.name}"
        return Figure(
            own.title, tuple(plots), subtitle, columns=2 if histograms else 3 if len(plots) > 3 else 1
        )

    def brief(self) -> list[Block]:
        heading, *rest = super().brief()
        told = len(common.experiment(self.run.setup))
        return [heading, *rest[:told], *self._record(), *self._tables(), *rest[told:]]

    def _leading_results(self) -> list[Block]:
        return [
            Heading("Against the measurement", minor=True),
            *self._record(),
            *self._tables(),
            *frame.paged(
                [plot for name in self.overlay.pairs for plot in self._channel_plots(name)], columns=3
            ),
            *frame.paged(list(self._histograms().values())),
            Text(_HOW_SCORED, "note"),
            Heading("The simulation alone", minor=True),
        ]

    def _record(self) -> list[Text]:
        name, names = self.overlay.name, list(self.overlay.study.logs)
        others = ", ".join(other for other in names if other != name)
        return [
            Text(f"Record {name}{others and f' (not run here: {others})'}."),
            *(Text(note.replace("`", "")) for note in self.overlay.notes),
        ]

    def _tables(self) -> list[Block]:
        run, rows = self.run, []
        for name, pair in self.overlay.pairs.items():
            key, kind = ERROR.name(name), suited(run.setup.model.all_channels[name].kind, pair.rms_error)
            text, unit = common.number(pair.rms_error, kind, run.accuracy.metrics.get(key))
            error = common.plus_minus(run.accuracy.metrics.get(key), kind)
            offset = "" if pair.offset is None else common.number(pair.offset, kind)[0]
            rows.append(
                (
                    metric_name(run.setup.model, key),
                    text,
                    error,
                    offset,
                    unit,
                    overlays.percent(pair.explained),
                )
            )
        has_offsets = any(pair.offset is not None for pair in self.overlay.pairs.values())
        optional = "error" if run.accuracy.metrics else None, "fitted offset" if has_offsets else None
        header = ("against the record", "value", *optional, "unit", "explained [%]")
        return [Grid.of(header, rows, (1, 3, 5)), *self._shares()]

    def _shares(self) -> list[Block]:
        if not (histograms := self.overlay.histograms):
            return []
        rows = [
            (f"{one.wheel} {side}".strip(), *map(ride.percent, self._speed_shares(one, side).values()))
            for one in histograms
            for side in overlays.SIDES
        ]
        corner = f"time [%], split at {units.show(self._split, units.SHAFT_VELOCITY)}"
        blocks: list[Block] = [Grid.of((corner, *map(ride.worded, SHARES)), rows, range(1, 5))]
        if spans := dict.fromkeys(f"{1000 * one.span:.3g} ms" for one in histograms if one.span):
            how = f"the change in travel over {' or '.join(spans)}, times the motion ratio"
            blocks.append(Text(f"Measured and simulated alike, a damper's velocity here is {how}.", "note"))
        return blocks

    def _channel_plots(self, name: str) -> Iterator[Plot]:
        return overlays.plots(self.run.setup.model, name, self.overlay.pairs[name])

    def _validation(self) -> str:
        return (
            f"The comparison with the real machine covers the measured channels of record {self.overlay.name}, and "
            "nothing beyond them. It validates the model only if no value was tuned to this record."
        )

    @property
    def _split(self) -> float:
        return self.run.study.spec.figures.damper_split

    @cached_property
    def _edges(self) -> Floats:
        peaks = (abs(getattr(one, side)).max() for one in self.overlay.histograms for side in overlays.SIDES)
        return equal_bins(float(max(peaks)), self._split)

    def _histogram(self, one: PairedHistogram, side: str) -> Floats:
        return one.shares(getattr(one, side), self._edges)

    def _speed_shares(self, one: PairedHistogram, side: str) -> dict[str, float]:
        shares = one.shares(getattr(one, side), [-math.inf, -self._split, 0, self._split, math.inf])
        return dict(zip(SHARES, shares.tolist(), strict=True))

    def _histograms(self) -> dict[str, Plot]:
        """Return each histogram by the channel that it was made from."""
        sides = (getattr(one, side) for one in self.overlay.histograms for side in overlays.SIDES)
        edges = equal_bins(max((float(np.quantile(abs(v), _DRAWN)) for v in sides), default=0), self._split)
        plots = {}
        for one in self.overlay.histograms:
            title = f"Damper velocity{one.wheel and f' · {WHEELS.get(one.wheel, one.wheel)}'}"
            shares = {side: one.shares(getattr(one, side), edges) for side in overlays.SIDES}
            plots[one.channel] = ride.histogram_plot(title, edges, self._split, shares)
        return plots
