"""This view shows the comfort rating of a measured log."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np

from jounce import units
from jounce.analyses.comfort.rating import Comfort
from jounce.arrays import Floats
from jounce.display import Block, Column, Curve, Figure, Grid, Heading, Plot, Text, Title
from jounce.measures import vibration
from jounce.measures.spectrum import spectrum
from jounce.measures.weighting import MTVV_WINDOW, SEATED
from jounce.report import common
from jounce.report.comfort_words import METHOD, NOT_SUSTAINED, judgment
from jounce.report.spectra import spectrum_plot

_FIGURES = {
    "rms": ("Weighted RMS", units.ACCELERATION),
    "vdv": ("VDV", units.DOSE),
    "mtvv": ("MTVV", units.ACCELERATION),
    "crest": ("Crest factor", units.NUMBER),
}
_COLORS = {"x": 1, "y": 3, "z": 0}


@dataclass(frozen=True)
class ComfortView:
    record: Comfort

    @property
    def _title(self) -> str:
        return f"Ride comfort of {Path(self.record.file).name}"

    def table(self) -> tuple[Column, ...]:
        record = self.record
        rows = {f"acceleration_{axis}": values for axis, values in record.measured.items()}
        rows |= {f"weighted_{axis}": values[:: record.finer] for axis, values in record.weighted.items()}
        columns = [Column(name, units.ACCELERATION.si, values) for name, values in rows.items()]
        return (Column("time", "s", record.step * np.arange(len(columns[0].values))), *columns)

    def summary(self) -> dict[str, Any]:
        record = self.record
        return {
            "axes": {axis: asdict(figures) for axis, figures in record.axes.items()},
            "total": record.total,
            "reactions": vibration.reactions(record.total) if record.is_sustained else None,
            "duration": record.duration,
            "rate": 1 / record.step,
            "band": list(record.band),
            **common.remarks(record.notes, record.warnings),
        }

    def figure(self) -> Figure:
        record, step = self.record, self.record.step / self.record.finer
        running = {axis: vibration.running_rms(values, step) for axis, values in record.weighted.items()}
        spectra = _curves({axis: spectrum(values, record.step) for axis, values in record.measured.items()})
        plots = (
            _in_time("Measured, without the mean", record.measured, record.step),
            _in_time("Weighted", record.weighted, step),
            spectrum_plot("Spectrum, as measured", units.ACCELERATION, spectra),
            _in_time("Weighted RMS over the last second", running, step, MTVV_WINDOW),
        )
        total = f"total value {units.show(record.total, units.ACCELERATION, 3)}"
        codes = common.warning_codes(record.warnings)
        return Figure(self._title, plots, " · ".join([self._extent(), total, *codes]))

    def _extent(self) -> str:
        record = self.record
        low, high = record.band
        return f"{record.duration:.4g} s at {1 / record.step:.4g} Hz · covers {low:g} to {high:.3g} Hz"

    def _findings(self) -> list[Block]:
        record, axes, rows = self.record, self.record.axes.values(), []
        for name in sorted(_FIGURES, key=lambda name: not record.is_sustained and name != "vdv"):
            label, kind = _FIGURES[name]
            rows.append(
                (label, *(common.number(getattr(axis, name), kind)[0] for axis in axes), kind.display)
            )
        header = ("", *(f"{axis} ({SEATED[axis][0].name})" for axis in record.axes), "unit")
        unjudged = f"{NOT_SUSTAINED} The total value is {units.show(record.total, units.ACCELERATION, 3)}."
        crest = max(axes, key=lambda axis: axis.rms).crest
        verdict = judgment(record.total, crest) if record.is_sustained else unjudged
        return [Grid.of(header, rows, range(1, len(header) - 1)), Text(verdict)]

    def brief(self) -> list[Block]:
        return [Heading(self._title), Text(self._extent()), *map(Text, self.record.notes), *self._findings()]

    def report(self) -> list[Block]:
        return [
            Title(self._title, self._extent()),
            *common.warning_texts(self.record.warnings),
            Heading("Results"),
            *self._findings(),
            Figure("", self.figure().plots, height=1.4),
            Heading("How the log was read"),
            *(Text(note, "item") for note in self.record.notes),
            Heading("Method"),
            Text(f"{METHOD} The sensor, its mounting and its calibration are not checked."),
            Text(f"Jounce {metadata.version('jounce')}", "note"),
        ]


def _curves(lines: Mapping[str, tuple[Floats, Floats]]) -> tuple[Curve, ...]:
    # The vertical is usually the largest, so it goes underneath.
    return tuple(Curve(axis, x, y, color=_COLORS[axis]) for axis, (x, y) in reversed(list(lines.items())))


def _in_time(title: str, rows: Mapping[str, Floats], step: float, start: float = 0) -> Plot:
    lines = {axis: (start + step * np.arange(len(values)), values) for axis, values in rows.items()}
    return Plot(title, common.TIME_AXIS, common.axis("", units.ACCELERATION), _curves(lines))
