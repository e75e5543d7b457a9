"""This view shows a finished fit."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from jounce import units
from jounce.analyses.fit.outcome import Fit
from jounce.display import Block, Column, Curve, Figure, Grid, Heading, Plot, Text, Title
from jounce.report import common


@dataclass(frozen=True)
class FitView:
    record: Fit

    def table(self) -> tuple[Column, ...]:
        values = self.record.values
        names = Column("address", None, np.array([one.name for one in values], object))
        numbers = {
            key: np.array([getattr(one, key) for one in values], float) for key in ("value", "low", "high")
        }
        return (names, *(Column(key, "", column) for key, column in numbers.items()))

    def summary(self) -> dict[str, Any]:
        fit, names = self.record, [one.name for one in self.record.values]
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
            "correlation": {
                name: dict(zip(names, row, strict=True))
                for name, row in zip(names, fit.correlation.tolist(), strict=True)
            },
            "seconds": fit.seconds,
            **common.remarks(fit.notes, fit.warnings),
        }

    def figure(self) -> Figure:
        plots = (
            Plot(
                f"{record.name}: {c.name}",
                common.axis("Time", units.TIME),
                common.axis(c.name, c.kind),
                (Curve("measured", c.time, c.measured, color=None), Curve("simulated", c.time, c.simulated)),
            )
            for record in self.record.records
            for c in record.channels
        )
        return Figure(self.record.study.title, tuple(plots))

    def brief(self) -> list[Block]:
        fit = self.record
        values = (
            (
                one.name,
                *("" if v is None else units.readable(v, one.kind) for v in (one.value, one.low, one.high)),
            )
            for one in fit.values
        )
        scores = (
            (record.name, c.name, units.readable(c.rms_error, c.kind), f"{100 * c.explained:.2f} %")
            for record in fit.records
            for c in record.channels
        )
        return [
            Heading(fit.study.title),
            Grid.of(("", "value", "95 % from", "to"), values, (1, 2, 3)),
            Grid.of(("record", "channel", "RMS error", "explained"), scores, (2, 3)),
            *(Text(note, "note") for note in fit.notes),
        ]

    def report(self) -> list[Block]:
        fit = self.record
        return [
            Title(fit.study.title, "Fit"),
            *common.warning_texts(fit.warnings),
            *self.brief()[1:],
            self.figure(),
        ]
