"""This view draws the conflict diagram, and lists the best designs that keep within the travel limit."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from jounce import units
from jounce.analyses.conflict.carpet import BETWEEN, DEVIATIONS, Carpet
from jounce.analyses.explore.view import SweepView
from jounce.arrays import Floats
from jounce.display import Block, Column, Curve, Figure, Grid, Heading, Label, Plot, Text
from jounce.report import common, frame
from jounce.report.contours import contour
from jounce.report.designs import notes

_FIGURES = {
    "comfort": ("Weighted RMS", units.ACCELERATION),
    "load_variation": ("Tire load variation", units.FRACTION),
    "peak_travel": ("Peak travel", units.LENGTH),
    "travel_used": ("Of the limit", units.FRACTION),
}
_BEST = {"best_comfort": "comfort", "best_grip": "load_variation"}
_SPRINGS, _DAMPERS, _PRESENT, _LIMIT = 0, 3, 1, 7


@dataclass(frozen=True)
class CarpetView:
    carpet: Carpet

    @property
    def _swept(self) -> SweepView:
        return SweepView(self.carpet.sweep)

    def table(self) -> tuple[Column, ...]:
        factors = map(Column, ("springs", "dampers"), [units.NUMBER.si] * 2, self.carpet.factors.T)
        figures = [Column(name, kind.si, self.carpet.figures[name]) for name, (_, kind) in _FIGURES.items()]
        return *factors, *figures, *(column for column in self._swept.table() if column.name not in _FIGURES)

    def _rows(self) -> dict[str, int | None]:
        """Return the present car's row, and the best within the limit in comfort and in grip."""
        figures = self.carpet.figures
        within = np.flatnonzero(figures["travel_used"] <= 1)
        best = {
            key: int(within[figures[name][within].argmin()]) if len(within) else None
            for key, name in _BEST.items()
        }
        return {"present": len(self.carpet.factors) - 1, **best}

    def summary(self) -> dict[str, Any]:
        carpet, columns = self.carpet, self.table()[: 2 + len(_FIGURES)]
        return {
            **{
                key: None if row is None else {"row": row, **{c.name: c.values[row] for c in columns}}
                for key, row in self._rows().items()
            },
            "expected": not carpet.sweep.in_time,
            "travel_limit": carpet.limit,
            "accuracy": asdict(carpet.sweep.accuracy),
            **common.remarks(self._notes(), carpet.warnings),
        }

    def _notes(self) -> list[str]:
        sweep = self.carpet.sweep
        how = (
            f"These figures are the expected ride, for any seed. Travel is the sag and {DEVIATIONS} times the RMS. "
            "For runs in time, change `conflict.expected`."
        )
        cases = ["The study's `cases` are left out."] * bool(self.carpet.study.spec.cases)
        return [*([] if sweep.in_time else [how]), *notes(sweep.designs, True), *cases]

    def _limit(self) -> str:
        if (limit := self.carpet.limit) is None:
            return "reaches a stop"
        whose = "travel limit" if self.carpet.study.spec.conflict.travel_limit else "the present car's travel"
        return f"{whose}, {units.readable(limit, units.LENGTH)}"

    def _subtitle(self) -> str:
        sweep = self.carpet.sweep
        describe = common.experiment_text if sweep.in_time else common.model_text
        road = None if sweep.in_time else sweep.setup.road
        expected = [f"expected ride at {units.show(road.speed, units.SPEED)}"] if road else []
        return " · ".join([describe(sweep.setup), *expected, f"{len(sweep.designs):,} designs"])

    def figure(self) -> Figure:
        carpet = self.carpet
        x, y, used = map(carpet.on_grid, ("load_variation", "comfort", "travel_used"))
        past = np.zeros(used.shape, bool)
        past[::BETWEEN, ::BETWEEN] = used[::BETWEEN, ::BETWEEN] > 1 + 1e-9
        curves = [
            Curve("springs", _joined(x), _joined(y), "solid", _SPRINGS),
            Curve("dampers", _joined(x.T), _joined(y.T), "solid", _DAMPERS),
            Curve(self._limit(), *contour(x, y, used, 1.0), "dashed", _LIMIT),
            Curve("more travel than that", x[past], y[past], "points", _LIMIT),
            Curve(
                "the present car",
                carpet.figures["load_variation"][-1:],
                carpet.figures["comfort"][-1:],
                "points",
                _PRESENT,
            ),
        ]
        labels = tuple(_labels(carpet, x, y))
        across, up = (
            common.axis(*_FIGURES[name], carpet.figures[name]) for name in ("load_variation", "comfort")
        )
        if len(carpet.study.setup.model.wheels) > 1:
            across = replace(across, label=f"{across.label}, worst wheel")
        plot = Plot(
            "Comfort against tire load", across, up, tuple(c for c in curves if len(c.x)), labels=labels
        )
        return Figure(carpet.study.title, (plot,), self._subtitle(), 1, 2.4)

    def _designs(self) -> list[Block]:
        carpet, sweep, rows = self.carpet, self.carpet.sweep, []
        found = {key.replace("_", " "): row for key, row in self._rows().items() if row is not None}
        for name, column in zip(("Springs", "Dampers"), carpet.factors.T, strict=True):
            rows.append((name, *(f"× {column[row]:.3g}" for row in found.values()), ""))
        for name, (label, kind) in _FIGURES.items():
            values = carpet.figures[name][list(found.values())]
            cells = (common.number(value, kind, value * (sweep.check.error or 0), 3)[0] for value in values)
            rows.append((label, *cells, kind.display))
        rows.append(("Row", *map(str, found.values()), ""))
        verdict = "The best designs are among those within" if len(found) > 1 else "No design is within"
        limit = "the stops" if carpet.limit is None else units.readable(carpet.limit, units.LENGTH)
        return [
            Grid(("", *found, "unit"), tuple(rows), tuple(range(1, len(found) + 1))),
            Text(f"{verdict} {limit}."),
        ]

    def brief(self) -> list[Block]:
        texts = map(Text, [self._subtitle(), *self._notes()])
        return [Heading(self.carpet.study.title), *texts, *self._designs(), self._swept.accuracy()]

    def report(self) -> list[Block]:
        carpet = self.carpet
        results = [replace(self.figure(), title="", subtitle=""), *self._designs(), *map(Text, self._notes())]
        solved = carpet.sweep.setup if carpet.sweep.in_time else None
        return frame.engineering(
            carpet.study, "Conflict diagram", results, carpet.warnings, solved, [self._swept.accuracy()]
        )


def _joined(rows: Floats) -> Floats:
    """Make one broken line of those rows that are drawn."""
    return common.broken(rows[::BETWEEN])


def _labels(carpet: Carpet, x: Floats, y: Floats) -> Iterator[Label]:
    """Name each line at its softest end: springs to the right, and dampers outside the softest springs' line."""
    for factor, xs, ys in zip(carpet.springs[::BETWEEN], x[::BETWEEN], y[::BETWEEN], strict=True):
        for end in np.flatnonzero(np.isfinite(xs + ys))[:1]:
            yield Label(f"springs ×{factor:.3g}", xs[end], ys[end], 0.0, _SPRINGS)
    if (known := np.isfinite(x + y)).any():
        row = known.sum(axis=1).argmax()
        across, up = (np.gradient(side[row]) / (np.ptp(side[known]) or 1) for side in (x, y))
        angles = np.nan_to_num(np.arctan2(across, -up), nan=np.pi)
        for end in np.flatnonzero(known[row, ::BETWEEN]) * BETWEEN:
            yield Label(f"dampers ×{carpet.dampers[end]:.3g}", x[row, end], y[row, end], angles[end])
