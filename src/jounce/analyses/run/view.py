"""This view shows a run in time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from jounce.display import Axis, Beside, Block, Column, Curve, Figure, Grid, Heading, Mark, Plot, Text
from jounce.errors import ResultWarning
from jounce.models.description import Panel
from jounce.report import comfort_words, common, frame
from jounce.report.aero_map import map_plots
from jounce.report.names import metric_name
from jounce.report.ride import SCATTER, RideView, scatter_text
from jounce.report.xy import requested_plots
from jounce.simulate.metrics import headline, metered_kinds, metric_kinds
from jounce.simulate.refinement import TOLERABLE
from jounce.simulate.run import Run
from jounce.study import Study
from jounce.units.kinds import suited

_EVENTS_SHOWN = 12
_HOW_CHECKED = (
    "Errors are estimated from finer reruns: each figure's own, and the largest of any state at any sample. "
    "The energy residual is the largest drift of kinetic + potential + dissipated energy − work put in, "
    "over the largest of them."
)


def _in_parts(figure: Figure, is_car: bool) -> list[Figure]:
    """Set a car's many plots as several figures, since a page has room for only two columns of them."""
    if not is_car or len(figure.plots) <= 8:
        return [figure]
    return [
        replace(figure, plots=figure.plots[first : first + 6]) for first in range(0, len(figure.plots), 6)
    ]


@dataclass(frozen=True)
class RunView:
    run: Run

    @cached_property
    def _ride(self) -> RideView:
        return RideView({"": self.run})

    def replayed(self) -> tuple[Study, Mapping[str, Run], tuple[ResultWarning, ...]]:
        return self.run.study, {"": self.run}, self.run.warnings

    def table(self) -> tuple[Column, ...]:
        model = self.run.study.setup.model
        names = [channel.name for channel in (*model.states, *model.channels)]
        names += holds.held if (holds := self.run.setup.holds) else []
        kinds = {
            name: model.all_channels[name].kind for name in (*names, *self.run.study.spec.extra_channels)
        }
        columns = (Column(name, kind.si, self.run.channels[name]) for name, kind in kinds.items())
        return (Column("time", "s", self.run.channels["time"]), *columns)

    def summary(self) -> dict[str, Any]:
        run = self.run
        return {
            "model": run.study.setup.model.name,
            "fingerprint": run.study.fingerprint,
            "metrics": dict(run.metrics),
            "events": [asdict(event) for event in run.events],
            "accuracy": asdict(run.accuracy),
            **self._ride.summary(""),
            **common.remarks(common.notes(run.study.setup), run.warnings),
        }

    def figure(self) -> Figure:
        return self._figure(self._ride.usual_plots())

    def _figure(self, further: tuple[Plot, ...]) -> Figure:
        run, setup = self.run, self.run.setup
        times = defaultdict(list)
        for event in run.events:
            times[event.kind].append(event.time)
        marks = tuple(Mark(kind, "x", tuple(values)) for kind, values in times.items())
        error = "not checked" if run.accuracy.error is None else f"estimated error {run.accuracy.error:.1e}"
        subtitle = common.subtitle(setup, error, *common.warning_codes(run.warnings))
        panels = (self._plot(panel, marks) for panel in setup.model.panels)
        further = (*map_plots(setup.model, run.channels), *further)
        return Figure(run.study.title, (*panels, *further, *requested_plots({"": run})), subtitle)

    def _plot(self, panel: Panel, marks: tuple[Mark, ...]) -> Plot:
        setup, channels = self.run.study.setup, self.run.channels
        curves = tuple(
            Curve(line.label, channels["time"], common.drawn(self.run, line.channel), line.style, color)
            for color, line in enumerate(panel.lines)
        )
        kind = setup.model.all_channels[panel.lines[0].channel].kind
        second = None
        if panel.second_scale:
            second = Axis(panel.second_scale[0], factor=1 / panel.second_scale[1](setup.values))
        if panel.band and (first := float(curves[0].y[0])):
            ends = (first * (1 - panel.band), first * (1 + panel.band))
            marks = (*marks, Mark(f"±{100 * panel.band:g} %", "y", ends))
        y = common.axis("", kind, *(curve.y for curve in curves), downward=panel.downward)
        title = " · ".join([panel.title, *self._stated(panel.metrics)])
        return Plot(title, common.TIME_AXIS, y, curves, marks, second)

    def _stated(self, names: Iterable[str]) -> Iterator[str]:
        model, kinds = self.run.study.setup.model, metric_kinds(self.run.study.setup)
        for name in names:
            if (value := self.run.metrics.get(name)) is not None:
                shown = common.number(value, kinds[name], self.run.least_errors.get(name), 3)
                yield " ".join([metric_name(model, name), *shown]).strip()

    def brief(self) -> list[Block]:
        return [
            Heading(self.run.study.title),
            *common.experiment(self.run.setup),
            self.metrics(),
            *self._comfort(),
            *self._ride.wheels(),
            *self._ride.shares(),
            *self._ride.extrapolations(),
            *self.events(),
            self.accuracy(),
        ]

    def report(self) -> list[Block]:
        run = self.run
        events = (Heading("Events", minor=True), *self.events()) if run.events else ()
        comfort = self._comfort()
        results: list[Block] = [
            *self._leading_results(),
            Beside((self.metrics(),), tuple(comfort) or events),
            *self._ride.wheels(),
            *_in_parts(self._figure(()), bool(run.setup.model.suspension)),
            *(events if comfort else ()),
        ]
        if plots := self._ride.plots(every=True):
            results += [
                Heading("Tires and dampers", minor=True),
                *self._ride.shares(),
                *self._ride.extrapolations(),
                Figure("", plots),
                Text(comfort_words.METHOD, "note"),
            ]
        accuracy = [self.accuracy(), Text(_HOW_CHECKED, "note")]
        return frame.engineering(
            run.study, "Transient run", results, run.warnings, run.setup, accuracy, self._validation()
        )

    def _validation(self) -> str:
        """Say how far the run was compared with measurements, if it was."""
        return ""

    def _leading_results(self) -> list[Block]:
        """Return what a report shows ahead of the run's own results."""
        return []

    def metrics(self) -> Grid:
        elsewhere = {*self._ride.comfort_metrics(), *self._ride.wheel_metrics()}
        run, names = self.run, headline(self.run.study.setup)
        # No warning covers a step's figures that are not headline, so those that would need one stay unsaid.
        sound = [
            name
            for name in metered_kinds(run.study.setup)
            if (value := run.metrics[name]) is not None
            and run.accuracy.metrics.get(name, 0.0) <= TOLERABLE * abs(value)
        ]
        first = [name for name in sound if name not in names]
        return self._grid("metric", [*first, *(name for name in names if name not in elsewhere)])

    def _comfort(self) -> list[Block]:
        names = self._ride.comfort_metrics()
        return [self._grid("ISO 2631-1", names), *self._ride.judgments()] if names else []

    def _grid(self, corner: str, names: Iterable[str]) -> Grid:
        run, kinds, rows = self.run, metric_kinds(self.run.setup), []
        for name in names:
            value, least = run.metrics[name], run.least_errors.get(name)
            kind = suited(kinds[name], common.significant(value, least))
            text, unit = common.number(value, kind, least)
            error = common.plus_minus(run.accuracy.metrics.get(name), kind)
            scatter = scatter_text(run.scatter.get(name), kind)
            rows.append((metric_name(run.setup.model, name), text, error, scatter, unit))
        scattered = SCATTER if any(row[3] for row in rows) else None
        return Grid.of(
            (corner, "value", "error" if run.accuracy.metrics else None, scattered, "unit"), rows, (1,)
        )

    def events(self) -> list[Block]:
        events = self.run.events
        rows = [(f"{event.time:.6f}", event.kind, event.element) for event in events]
        if len(rows) > _EVENTS_SHOWN:
            rows[_EVENTS_SHOWN - 3 : -2] = [("", f"{len(rows) - _EVENTS_SHOWN + 1:,} more", "")]
        return [Grid(("time [s]", "event", "element"), tuple(rows), numeric=(0,))] if events else []

    def accuracy(self) -> Text:
        accuracy, asked = self.run.accuracy, common.accuracy_asked(self.run.setup)
        error = "the error was not estimated"
        if accuracy.error is not None:
            error = f"estimated error {accuracy.error:.1e} of each state's peak"
        if accuracy.energy_residual is not None:
            error += f"; energy residual {accuracy.energy_residual:.1e}"
        return Text(f"Accuracy: {error}.{asked}")
