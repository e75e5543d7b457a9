"""This view shows a finished fit. Its report is a validation report."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

import numpy as np

from jounce.analyses.fit import validation
from jounce.analyses.fit.outcome import Fit, FittedRecord, FittedValue
from jounce.display import Block, Column, Figure, Grid, Heading, Named, Plot, Text
from jounce.measures.residual import Pair
from jounce.report import common, frame, overlays
from jounce.report.names import value_name
from jounce.units.kinds import suited

# Correlations are listed from this size on, and at most so many.
_STRONG, _MOST_PAIRS = 0.9, 6
_MOST_DIGITS = 7
_MOST_ROWS = 8  # of plots in one figure
_INTERVALS = (
    "An interval is where the records' noise and drift leave a value, with 95 % confidence, if the model is right. "
    "It does not cover a wrong calibration, noise on a measured input, or an error in a value that was not fitted."
)


@dataclass(frozen=True)
class FitView:
    fit: Fit

    def table(self) -> tuple[Column, ...]:
        values = self.fit.values

        def text(name: str, cells: list[str]) -> Column:
            return Column(name, None, np.array(cells, object))

        keys = ("value", "low", "high", "start")
        return (
            text("address", [one.name for one in values]),
            *(Column(key, "SI", np.array([getattr(one, key) for one in values], float)) for key in keys),
            text("unit", [one.kind.si for one in values]),
            text("status", [_status(one) or "ok" for one in values]),
        )

    def summary(self) -> dict[str, Any]:
        fit, names = self.fit, [one.name for one in self.fit.values]
        rows = zip(names, fit.correlation.tolist(), strict=True)
        return {
            "values": {
                one.name: {"value": one.value, "low": one.low, "high": one.high} for one in fit.values
            },
            "records": {
                record.name: {
                    c.name: {"rms_error": c.rms_error, "explained": c.explained} for c in record.channels
                }
                for record in fit.records
            },
            "correlation": {name: dict(zip(names, row, strict=True)) for name, row in rows},
            "validating": [record.name for record in fit.records if not record.is_fitted],
            "unidentifiable": [list(group) for group in fit.unidentifiable],
            "seconds": fit.seconds,
            **common.remarks(fit.notes, fit.warnings),
        }

    def figure(self) -> Figure:
        rows = [row for record in self.fit.records for row in self._plots(record, is_named=True)]
        subtitle = " · ".join([self._subtitle(), *common.warning_codes(self.fit.warnings)])
        if len(rows) > _MOST_ROWS:  # The report has the residuals and spectra too.
            return Figure(self.fit.study.title, tuple(row[0] for row in rows), subtitle, columns=3)
        return Figure(self.fit.study.title, tuple(plot for row in rows for plot in row), subtitle, columns=3)

    def brief(self) -> list[Block]:
        fit = self.fit
        texts = map(Text, [f"{self._subtitle()} · {fit.seconds:.3g} s", *fit.notes])
        return [
            Heading(fit.study.title),
            *texts,
            self.values(),
            *self.trading(),
            *self.scores(),
            self.accuracy(),
        ]

    def report(self) -> list[Block]:
        fit = self.fit
        results: list[Block] = [
            Text(validation.verdict(fit)),
            Heading("Fitted values", minor=True),
            self.values(),
            *self.trading(),
            Text(_INTERVALS, "note"),
            Heading("How well the model follows", minor=True),
            *self.scores(),
            Text(overlays.HOW_SCORED, "note"),
            *validation.not_fitted(fit),
            *validation.data(fit),
        ]
        for record in fit.records:
            use = "fitted" if record.is_fitted else "validating"
            plots = [plot for row in self._plots(record, is_named=False) for plot in row]
            results += [Heading(f"Record {record.name}, {use}", minor=True), *frame.paged(plots, columns=3)]
        first = next(record for record in fit.records if record.is_fitted)
        method = (
            f"Least squares took {fit.simulations:,} simulations, from {_counted(fit.starts, 'start')}. "
            f"The definition below is the run of record {first.name}, with the fitted values."
        )
        if fit.unidentifiable:
            method += " Where a value is not determined, it shows one of many that fit."
        accuracy = [self.accuracy(), Text(method)]
        return frame.engineering(
            first.study,
            "Validation report",
            results,
            fit.warnings,
            first.study.setup,
            accuracy,
            validation.limits(fit),
        )

    def _subtitle(self) -> str:
        fit = self.fit
        fitted = sum(record.is_fitted for record in fit.records)
        others = f", and {len(fit.records) - fitted} to validate" if fitted < len(fit.records) else ""
        return f"{common.model_text(fit.study.setup)} · fitted to {_counted(fitted, 'record')}{others}"

    def _plots(self, record: FittedRecord, *, is_named: bool) -> Iterator[list[Plot]]:
        """Yield for each channel its overlay, its residual and its spectra."""
        for channel in (channel for channel in record.channels if math.isfinite(channel.rms_error)):
            pair = Pair(channel.time, channel.measured, channel.simulated, None)
            first, *rest = overlays.plots(record.study.setup.model, channel.name, pair)
            if is_named and len(self.fit.records) > 1:
                use = "" if record.is_fitted else " (validating)"
                first = replace(first, title=f"{record.name}{use}: {first.title}")
            yield [first, *rest]

    def values(self) -> Grid:
        rows = [self._row(value) for value in self.fit.values]
        remark = "" if any(row[-1] for row in rows) else None
        return Grid.of(("fitted", "value", "95 % from", "to", "unit", "start", remark), rows, (1, 2, 3, 5))

    def _row(self, value: FittedValue) -> tuple[str, ...]:
        kind = suited(value.kind, value.value, value.low, value.high)
        cells = ["?", "", ""]
        if value.low is not None and value.high is not None:
            # Two digits of the half-width show.
            error = (value.high - value.low) / 20
            cells = [
                common.number(v, kind, error, _MOST_DIGITS)[0] for v in (value.value, value.low, value.high)
            ]
        return self._named(value), *cells, kind.display, common.number(value.start, kind)[0], _status(value)

    def _named(self, value: FittedValue) -> Named:
        model = self.fit.study.setup.model
        if not value.name.startswith("measured."):
            return value_name(model, value.name)
        _, record, group, rest = value.name.split(".", 3)
        if group == "set":
            return Named(f"{value_name(model, rest)}, {record}", value.name)
        target, _, key = rest.rpartition(".")
        return Named(f"{key.capitalize()} of {target.replace('_', ' ')}, {record}", value.name)

    def trading(self) -> list[Text]:
        """Name the values that are known better together than each is alone."""
        values, matrix = self.fit.values, self.fit.correlation
        known = [index for index, value in enumerate(values) if value.low is not None]
        pairs = sorted(
            (p for p in combinations(known, 2) if abs(matrix[p]) >= _STRONG), key=lambda p: -abs(matrix[p])
        )
        listed = [
            f"{self._named(values[i])} and {self._named(values[j])} ({matrix[i, j]:+.3f})".replace("(-", "(−")
            for i, j in pairs[:_MOST_PAIRS]
        ]
        more = f"; and {len(pairs) - _MOST_PAIRS} more pairs" if len(pairs) > _MOST_PAIRS else ""
        return [Text(f"Strongly correlated: {'; '.join(listed)}{more}.", "note")] if pairs else []

    def scores(self) -> list[Grid]:
        """Score the fitted records, and apart from them those that validate."""
        grids = []
        for heading, is_fitted in (("fitted to", True), ("validated on", False)):
            rows = [
                row for record in self.fit.records if record.is_fitted is is_fitted for row in _scores(record)
            ]
            header = (heading, "channel", "RMS error", "unit", "explained [%]")
            grids += [Grid.of(header, rows, (2, 4))] if rows else []
        return grids

    def accuracy(self) -> Text:
        channels = [c for record in self.fit.records for c in record.channels if math.isfinite(c.rms_error)]
        share = max(channel.solver_error / float(channel.measured.std()) for channel in channels)
        return Text(
            f"Accuracy: a rerun with shorter steps puts the solver's error at no more than {share:.1e} of each "
            "channel's standard deviation."
        )


def _scores(record: FittedRecord) -> Iterator[tuple[str, ...]]:
    for index, channel in enumerate(record.channels):
        label = Named(record.study.setup.model.all_channels[channel.name].label, channel.name)
        cells = ["failed", "", ""]
        if math.isfinite(channel.rms_error):
            error = common.number(channel.rms_error, suited(channel.kind, channel.rms_error), most=3)
            cells = [*error, overlays.percent(channel.explained)]
        yield "" if index else record.name, label, *cells


def _status(value: FittedValue) -> str:
    return "not determined" if value.low is None else "on a bound" if value.on_bound else ""


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
