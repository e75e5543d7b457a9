"""This view shows a sweep."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np

from jounce import units
from jounce.analyses.explore import plots as sweep_plots
from jounce.analyses.explore import tolerance_plots, tolerance_view
from jounce.analyses.explore.bifurcation import diagrams
from jounce.analyses.explore.seeds import over_seeds
from jounce.analyses.explore.seeds_view import seed_blocks
from jounce.analyses.explore.sweep import Sweep
from jounce.analyses.frequency.view import span_text
from jounce.arrays import Floats, Rows
from jounce.display import Block, Chart, Column, Figure, Grid, Heading, HeatMap, Named, Plot, Text
from jounce.linear.excitation import excitation_of
from jounce.linear.metrics import GAIN
from jounce.report import common, frame
from jounce.report.designs import bands, further_bands, linear_accuracy, listed, notes
from jounce.report.names import metric_name, value_name
from jounce.study.sections.explore import Scatter
from jounce.sweep.axes import STATUS, Axis, CaseAxis
from jounce.units.kinds import suited

_MOST_PLOTS = 72
_MOST_LISTED, _MOST_CAUSES = 8, 6
# A report lists every row of a table that is no larger than this.
_ROWS, _COLUMNS = 40, 7


@dataclass(frozen=True)
class SweepView:
    sweep: Sweep

    def table(self) -> tuple[Column, ...]:
        return self._columns(None, self.sweep.metrics.values(), self.sweep.status)

    def name_of(self, metric: str) -> Named:
        return metric_name(self.sweep.study.setup.model, metric)

    def varied_names(self) -> list[Named]:
        return [value_name(self.sweep.study.setup.model, axis.name) for axis in self.sweep.designs.axes]

    def pages(self) -> Iterator[tuple[Column, ...]]:
        pages = self.sweep.journal.pages(0, len(self.sweep.designs))
        return (self._columns(rows, page.metrics, page.status) for rows, page in pages)

    def _columns(
        self, rows: Rows | None, metrics: Iterable[Floats], status: np.ndarray
    ) -> tuple[Column, ...]:
        designs = self.sweep.designs
        varied = zip(designs.axes, designs.columns(rows), strict=True)
        scored = zip(self.sweep.kinds.items(), metrics, strict=True)
        return (
            *(Column(axis.name, axis.kind.si if axis.kind else None, values) for axis, values in varied),
            *(Column(name, kind.si, values) for (name, kind), values in scored),
            Column(STATUS, None, status),
        )

    def summary(self) -> dict[str, Any]:
        sweep = self.sweep
        return {
            "designs": len(sweep.designs),
            "failed": sweep.failed,
            "seconds": sweep.seconds,
            "resumed": sweep.resumed,
            **(
                {"tolerance": [tolerance_view.summary(sweep, s) for s in sweep.spreads]}
                if sweep.spreads
                else {}
            ),
            **({"seeds": list(map(asdict, seeds))} if (seeds := over_seeds(sweep)) else {}),
            "accuracy": asdict(sweep.accuracy),
            **common.remarks(notes(sweep.designs, sweep.in_time), sweep.warnings),
        }

    def figure(self) -> Figure:
        shown, columns, left_out = self._plots()
        parts = [self._experiment(), *bands(self.sweep.designs, self.sweep.in_time), self._count()]
        parts += [f"not drawn: {', '.join(left_out)}"] if left_out else []
        return Figure(self.sweep.study.title, shown, " · ".join(parts), columns)

    @cached_property
    def _bifurcations(self) -> tuple[list[Plot], list[str]]:
        return diagrams(self.sweep)

    def _plots(self) -> tuple[tuple[Chart, ...], int, list[str]]:
        """Return the plots of as many metrics as fit, the number of columns, and the metrics left out."""
        first, *rest = self.sweep.kinds
        plots = tolerance_plots.plots if self.sweep.spreads else sweep_plots.plots
        shown = plots(self.sweep, first)
        each = len(shown)
        while rest and len(shown) + each <= _MOST_PLOTS:
            shown += plots(self.sweep, rest.pop(0))
        shown = [*self._bifurcations[0], *shown]
        columns = each if each in (2, 3) else 1 if len(shown) == 1 else 3 if len(shown) > 8 else 2
        return tuple(shown), columns, [*map(self.name_of, rest), *self._bifurcations[1]]

    def _experiment(self) -> str:
        """Describe the study's experiment, unless the sweep changes it or has no use for it."""
        designs = self.sweep.designs
        is_shared = all(
            axis.in_lanes or axis.address[0] in ("options", "hardware", "explore") for axis in designs.axes
        )
        describe = common.experiment_text if self.sweep.in_time and is_shared else common.model_text
        return describe(self.sweep.setup)

    def _count(self) -> str:
        failed, explore = self.sweep.failed, self.sweep.study.spec.explore
        drawn = f" from {explore.samples:,} Sobol points, seed {explore.seed}" if explore.samples else ""
        drawn += ", each from the end of the last" * bool(explore.continued)
        return f"{len(self.sweep.designs):,} designs{drawn}" + (f", {failed:,} failed" if failed else "")

    def brief(self) -> list[Block]:
        sweep, line = self.sweep, f"{self._experiment()} · {self._count()} · {self.sweep.seconds:.3g} s"
        texts = map(Text, [line, *notes(sweep.designs, sweep.in_time)])
        findings = tolerance_view.blocks(sweep) if sweep.spreads else [self.ranges(), *seed_blocks(sweep)]
        return [Heading(sweep.study.title), *texts, self.varied(), *findings, self.accuracy()]

    def report(self) -> list[Block]:
        sweep = self.sweep
        shown, columns, left_out = self._plots()
        height = 1.4 if isinstance(shown[0], HeatMap) and columns < 3 else 1.0
        results = [
            *(tolerance_view.blocks(sweep, explained=True) if sweep.spreads else ()),
            self.ranges(),
            *seed_blocks(sweep),
            Text(f"{self._count()}. Each is the study defined below, with these values in place of its own."),
            self.varied(),
            *further_bands(sweep.designs, sweep.in_time),
            *self._frequencies(),
            *frame.paged(shown, columns, height),
            *([Text(f"Not drawn: {', '.join(left_out)}.", "note")] if left_out else []),
            *self._rows(),
            *self._failures(),
        ]
        name = "Tolerance study" if sweep.spreads else "Design sweep"
        solved = sweep.setup if sweep.in_time else None
        return frame.engineering(sweep.study, name, results, sweep.warnings, solved, [self.accuracy()])

    def varied(self) -> Grid:
        study, rows = self.sweep.study, list[tuple[str, str]]()
        for axis, label in zip(self.sweep.designs.axes, self.varied_names(), strict=True):
            if isinstance(axis, CaseAxis):
                rows += ((f"case {name}", listed(study, typed)) for name, typed in study.spec.cases.items())
            elif self.sweep.spreads:
                rows.append((label, _drawn(axis) + _correlations(study.spec.explore.vary[axis.name])))
            else:
                rows.append((label, _values(axis)))
        return Grid.of(("varied", "values"), rows)

    def ranges(self) -> Grid:
        error = "error" if self.sweep.check.metrics else None
        header = ("metric", "least", "greatest", error, "unit", "least in row", "which is")
        return Grid.of(header, map(self._range, self.sweep.kinds), (1, 2, 5))

    def cell(self, row: int, metric: str, value: float, kind: units.Kind) -> str:
        """Format one design's metric, with no digit that its error does not support."""
        return common.number(value, kind, self.sweep.check.error_of(row, metric))[0]

    def _range(self, metric: str) -> tuple[str, ...]:
        if not (found := self.sweep.overview.extremes.get(list(self.sweep.kinds).index(metric))):
            return self.name_of(metric), "none", "none", "", "", "", ""
        error = self.sweep.check.metrics.get(metric)
        ends = [(found.row, found.least), (found.row_of_greatest, found.greatest)]
        kind = suited(self.sweep.kinds[metric], *(common.significant(value, error) for _, value in ends))
        cells = (self.cell(row, metric, value, kind) for row, value in ends)
        which = ", ".join(axis.shown(index) for axis, index in self.sweep.designs.used(found.row))
        return (
            self.name_of(metric),
            *cells,
            common.plus_minus(error, kind),
            kind.display,
            str(found.row),
            which,
        )

    def accuracy(self) -> Text:
        sweep = self.sweep
        if not sweep.in_time:
            return linear_accuracy(sweep.kinds)
        if (error := sweep.check.error) is None:
            return Text("Accuracy: the error was not estimated.")
        count = sweep.check.checked
        which = f"all {count:,} designs" if count == len(sweep.designs) > 1 else f"{count:,} of the designs"
        source = f"from finer reruns of {which}.{common.accuracy_asked(sweep.setup)}"
        return Text(f"Accuracy: estimated error {error:.1e} of each metric's largest value, {source}")

    def _frequencies(self) -> list[Text]:
        if not any(name in GAIN for name in self.sweep.kinds):
            return []
        excitation = excitation_of(self.sweep.designs.conditions[0])
        band = excitation.band
        where = f"from {band[0]:.4g} to {band[1]:.4g} Hz" if band else span_text(excitation.hertz)
        return [Text(f"A gain is the largest per unit of {excitation.input.name}, {where}.")]

    def _rows(self) -> list[Block]:
        sweep, axes = self.sweep, self.sweep.designs.axes
        if len(sweep.designs) > _ROWS or len(axes) + len(sweep.kinds) > _COLUMNS:
            return []
        kinds = {name: suited(kind, sweep.metrics[name]) for name, kind in sweep.kinds.items()}
        header = ["row", *self.varied_names()]
        header += (Named(f"{self.name_of(n)} [{k.display}]".removesuffix(" []"), n) for n, k in kinds.items())
        rows = []
        for row in range(len(sweep.designs)):
            varied = (axis.shown(index) for axis, index in sweep.designs.used(row))
            metrics = (self.cell(row, name, sweep.metrics[name][row], kind) for name, kind in kinds.items())
            rows.append((str(row), *varied, *metrics))
        return [Heading("Every design", minor=True), Grid.of(header, rows, range(1 + len(axes), len(header)))]

    def _failures(self) -> list[Block]:
        causes = self.sweep.overview.causes.most_common(_MOST_CAUSES)
        rows = tuple((f"{count:,}", cause) for cause, count in causes)
        return [Heading("Failed designs", minor=True), Grid(("designs", "cause"), rows, (0,))] if rows else []


def _values(axis: Axis) -> str:
    if len(axis) <= _MOST_LISTED:
        return ", ".join(axis.shown(index) for index in range(len(axis)))
    return f"{len(axis):,} from {axis.shown(0)} to {axis.shown(-1)}{', log spaced' if axis.log else ''}"


def _correlations(spread: object) -> str:
    others = spread.correlation if isinstance(spread, Scatter) else None
    listed = ", ".join(f"{value:.2f} with {name}" for name, value in (others or {}).items())
    return listed and f"; correlation {listed}".replace("-", "−")


def _drawn(axis: Axis) -> str:
    if axis.kind and axis.std:
        keys = zip(("std", "min", "max"), (axis.std, *axis.limits), strict=True)
        given = (f"{key} {units.readable(value, axis.kind)}" for key, value in keys if np.isfinite(value))
        return f"normal, mean {axis.shown(0)}, {', '.join(given)}"
    if axis.is_range:
        return f"{'log-' if axis.log else ''}uniform from {axis.shown(0)} to {axis.shown(-1)}"
    return f"one of {_values(axis)}"
