"""The comfort of a measured log, shown."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np

from jounce import units
from jounce.analyses.comfort.rating import Comfort
from jounce.display import Block, Column, Curve, Figure, Grid, Heading, Plot, Text, Title
from jounce.measures import vibration
from jounce.measures.spectrum import spectrum
from jounce.measures.weighting import MTVV_WINDOW, SEATED
from jounce.report import common
from jounce.report.comfort_words import FIGURES, METHOD, NOT_SUSTAINED, judgment
from jounce.report.spectra import spectrum_plot

_COLORS = {"x": 1, "y": 3, "z": 0}


@dataclass(frozen=True)
class ComfortView:
    record: Comfort

    @property
    def _title(self) -> str:
        return f"Ride comfort of {Path(self.record.file).name}"

    def table(self) -> tuple[Column, ...]:
        record, unit = self.record, units.ACCELERATION.si
        measured = [Column(f"acceleration_{axis}", unit, values) for axis, values in record.measured.items()]
        weighted = [
            Column(f"weighted_{a}", unit, values[:: record.finer]) for a, values in record.weighted.items()
        ]
        return (Column("time", "s", record.step * np.arange(len(measured[0].values))), *measured, *weighted)

    def summary(self) -> dict[str, Any]:
        record = self.record
        return {
            "axes": {axis: asdict(figures) for axis, figures in record.axes.items()},
            "total": record.total,
            "reactions": vibration.reactions(record.total) if record.is_sustained else None,
            "duration": record.duration,
            "rate": 1 / record.step,
            "band": list(record.band),
            "notes": list(record.notes),
            "warnings": common.warnings(record.warnings),
        }

    def figure(self) -> Figure:
        record, step = self.record, self.record.step / self.record.finer
        measured, weighted = record.measured.items(), record.weighted.items()

        def curves(lines: Iterable[tuple[str, Any, Any]]) -> tuple[Curve, ...]:
            return tuple(Curve(axis, x, y, color=_COLORS[axis]) for axis, x, y in lines)

        def in_time(title: str, rows: Iterable[tuple[str, Any]], step: float, start: float = 0) -> Plot:
            lines = ((axis, start + step * np.arange(len(values)), values) for axis, values in rows)
            return Plot(title, common.TIME_AXIS, common.axis("", units.ACCELERATION), curves(lines))

        # The vertical is usually the largest, so it goes underneath.
        measured_rows, weighted_rows = list(measured)[::-1], list(weighted)[::-1]
        running = ((axis, vibration.running_rms(values, step)) for axis, values in weighted_rows)
        spectra = curves((axis, *spectrum(values, record.step)) for axis, values in measured_rows)
        plots = (
            in_time("Measured, without the mean", measured_rows, record.step),
            in_time("Weighted", weighted_rows, step),
            spectrum_plot("Spectrum, as measured", units.ACCELERATION, spectra),
            in_time("Weighted RMS over the last second", running, step, MTVV_WINDOW),
        )
        total = f"total value {units.show(record.total, units.ACCELERATION, 3)}"
        codes = common.warning_codes(record.warnings)
        return Figure(self._title, plots, " · ".join([self._extent(), total, *codes]))

    def _extent(self) -> str:
        record = self.record
        low, high = record.band
        return f"{record.duration:.4g} s at {1 / record.step:.4g} Hz · covers {low:g} to {high:.3g} Hz"

    def _findings(self) -> list[Block]:
        record = self.record
        names = sorted(FIGURES, key=lambda name: not record.is_sustained and name != "vdv")
        rows = tuple(
            (
                FIGURES[name][0],
                *(common.number(getattr(axis, name), FIGURES[name][1])[0] for axis in record.axes.values()),
                FIGURES[name][1].display,
            )
            for name in names
        )
        header = ("", *(f"{axis} ({SEATED[axis][0].name})" for axis in record.axes), "unit")
        unjudged = f"{NOT_SUSTAINED} The total value is {units.show(record.total, units.ACCELERATION, 3)}."
        strongest = max(record.axes.values(), key=lambda axis: axis.rms)
        return [
            Grid(header, rows, tuple(range(1, len(header) - 1))),
            Text(judgment(record.total, strongest.crest) if record.is_sustained else unjudged),
        ]

    def brief(self) -> list[Block]:
        return [Heading(self._title), Text(self._extent()), *map(Text, self.record.notes), *self._findings()]

    def report(self) -> list[Block]:
        record = self.record
        return [
            Title(self._title, self._extent()),
            *common.warning_texts(record.warnings),
            Heading("Results"),
            *self._findings(),
            Figure("", self.figure().plots, height=1.4),
            Heading("How the log was read"),
            *(Text(note, "item") for note in record.notes),
            Heading("Method"),
            Text(f"{METHOD} The sensor, its mounting and its calibration are not checked."),
            Text(f"Jounce {metadata.version('jounce')}", "note"),
        ]
