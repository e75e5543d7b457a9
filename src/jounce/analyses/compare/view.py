"""A comparison, shown. Deltas give a direction and never a verdict: nothing here ranks or colors them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Generic

from jounce import units
from jounce.analyses.compare.comparison import Comparison, Delta, Record
from jounce.analyses.frequency.response import FrequencyResponse
from jounce.analyses.frequency.view import FREQUENCY_AXIS, HOW_EXACT, PHASE_AXIS, FrequencyView, side_by_side
from jounce.analyses.run.view import RunView
from jounce.display import Block, Column, Figure, Grid, Heading, Plot, Text
from jounce.errors import ResultWarning
from jounce.models.response import compared_channels
from jounce.report import changes, comfort_words, common, frame
from jounce.report.names import metric_name
from jounce.report.ride import RideView
from jounce.report.spectra import requested_spectra
from jounce.simulate.metrics import metric_kinds
from jounce.simulate.run import Run
from jounce.study import Study
from jounce.study.sections.variants import BASELINE
from jounce.units.kinds import suited

_USUAL_PLOTS = 6
_DIRECTION_ONLY = (
    "A delta is the variant minus the baseline. It gives a direction, and does not say which is better."
)
_HOW_CHECKED = "Each run was repeated more finely. A delta's error is the sum of its two metrics' errors."


def overlay(runs: Mapping[str, Run]) -> tuple[Plot, ...]:
    """Return a plot for each channel that their model compares: the first run solid, the others dashed."""
    model = next(iter(runs.values())).study.setup.model
    return tuple(common.overlaid(runs, name) for name in compared_channels(model))


@dataclass(frozen=True)
class _ComparisonView(Generic[Record]):
    comparison: Comparison[Record]

    @property
    def _has_errors(self) -> bool:
        return False

    def deltas(self) -> list[Block]:
        """Show what each variant changes, and how its metrics differ from the baseline's."""
        blocks: list[Block] = []
        for name, variant in self.comparison.variants.items():
            changed = (changes.change(self.comparison.study, variant.machine, at) for at in variant.changed)
            listed = Text("; ".join(changed) or "No change.")
            known = common.damper_notes(self.comparison.study.setup)
            files: list[Text] = [
                Text(note) for note in common.damper_notes(variant.study.setup) if note not in known
            ]
            blocks += [Heading(f"Variant {name}", minor=True), listed, *files]
            blocks += (self._grid(name, corner, kinds) for corner, kinds in self._groups().items() if kinds)
        return [*blocks, Text(_DIRECTION_ONLY, "note")]

    def _groups(self) -> dict[str, Mapping[str, units.Kind]]:
        """Return the metrics to show, by the heading of their grid."""
        return {"metric": self.comparison.headline}

    def _grid(self, name: str, corner: str, kinds: Mapping[str, units.Kind]) -> Grid:
        comparison = self.comparison
        rows: list[tuple[str, ...]] = []
        for metric, usual in kinds.items():
            delta = comparison.deltas[name][metric]
            both = [
                (comparison.records[n].metrics.get(metric), self._error(n, metric)) for n in (BASELINE, name)
            ]
            kind = suited(usual, *(common.significant(*pair) for pair in both))
            least = sum(error or 0 for _, error in both)
            change = common.number(delta.value, kind, least)[0]
            values: list[str] = [common.number(value, kind, error)[0] for value, error in both]
            bar: list[str] = [common.plus_minus(delta.error, kind)] if self._has_errors else []
            label = metric_name(comparison.study.setup.model, metric)
            percent = _percent(delta, least) if common.significant(*both[0]) else ""
            cells: list[str] = [
                *values,
                common.signed(change),
                *bar,
                kind.display,
                percent,
                _direction(delta),
            ]
            rows.append((label, *cells))
        header = (corner, BASELINE, name, "delta", *["error"] * self._has_errors, "unit", "percent", "")
        return Grid(header, tuple(rows), (1, 2, 3, len(header) - 2))

    def _error(self, name: str, metric: str) -> float | None:
        """Return the error that limits the digits of one record's metric."""
        return None

    def _summary(self, own: Mapping[str, dict[str, Any]], notes: list[str]) -> dict[str, Any]:
        comparison, variants = self.comparison, {}
        for name, variant in comparison.variants.items():
            deltas = comparison.deltas[name]
            variants[name] = {
                "changes": {
                    changes.short(at): changes.plain(variant.machine.look_up(at)[0]) for at in variant.changed
                },
                **own[name],
                "deltas": {metric: delta.value for metric, delta in deltas.items()},
                "percent": {metric: delta.percent for metric, delta in deltas.items()},
                "errors": {metric: delta.error for metric, delta in deltas.items()},
                "within_error": [metric for metric, delta in deltas.items() if delta.is_within_error],
            }
        return {
            "model": comparison.study.setup.model.name,
            "headline": list(comparison.headline),
            BASELINE: own[BASELINE],
            "variants": variants,
            "notes": notes,
            "warnings": common.warnings(comparison.warnings),
        }


class ComparisonView(_ComparisonView[Run]):
    @cached_property
    def _ride(self) -> RideView:
        return RideView(self.comparison.records)

    def replayed(self) -> tuple[Study, Mapping[str, Run], tuple[ResultWarning, ...]]:
        return self.comparison.study, self.comparison.records, self.comparison.warnings

    def _groups(self) -> dict[str, Mapping[str, units.Kind]]:
        kinds = metric_kinds(self.comparison.study.setup)
        ride = {name: kinds[name] for name in (*self._ride.comfort_metrics(), *self._ride.wheel_metrics())}
        others = {name: kind for name, kind in self.comparison.headline.items() if name not in ride}
        return {"metric": others, "comfort and grip": ride}

    @property
    def _has_errors(self) -> bool:
        return all(run.accuracy.metrics for run in self.comparison.records.values())

    def _error(self, name: str, metric: str) -> float | None:
        return self.comparison.records[name].least_errors.get(metric)

    def _findings(self) -> list[Block]:
        return [*self.deltas(), *self._ride.judgments(), *self._ride.shares(), *self._ride.extrapolations()]

    def _plots(self, further: tuple[Plot, ...]) -> tuple[Plot, ...]:
        runs = self.comparison.records
        return (*overlay(runs), *further, *requested_spectra(runs))

    def table(self) -> tuple[Column, ...]:
        return _joined({name: RunView(run).table() for name, run in self.comparison.records.items()})

    def summary(self) -> dict[str, Any]:
        return self._summary(
            {
                name: {
                    "fingerprint": run.study.fingerprint,
                    "metrics": dict(run.metrics),
                    "accuracy": asdict(run.accuracy),
                    **self._ride.summary(name),
                }
                for name, run in self.comparison.records.items()
            },
            common.notes(self.comparison.study.setup),
        )

    def figure(self) -> Figure:
        study = self.comparison.study
        plots = self._plots(self._ride.plots() if self._ride.is_in_figure else ())
        return Figure(study.title, plots, common.subtitle(self.comparison.baseline.setup))

    def brief(self) -> list[Block]:
        baseline = self.comparison.baseline
        return [
            Heading(baseline.study.title),
            *common.experiment(baseline.setup),
            *self._findings(),
            self.accuracy(),
        ]

    def accuracy(self) -> Text:
        errors = [run.accuracy.error for run in self.comparison.records.values()]
        if None in errors:
            return Text("Accuracy: the error was not estimated, so the deltas were not checked against it.")
        worst, asked = max(e or 0 for e in errors), common.accuracy_asked(self.comparison.baseline.setup)
        return Text(f"Accuracy: estimated error at most {worst:.1e} of each state's peak.{asked}")

    def report(self) -> list[Block]:
        comparison = self.comparison
        shared = "Every variant meets the baseline's own inputs, initial state, duration and solver."
        results = [*self._findings(), Text(shared), Figure("", self._plots(()))]
        if plots := self._ride.plots(every=True):
            results += [Text(comfort_words.METHOD, "note"), Figure("", plots)]
        rows = tuple(
            (
                name,
                "none" if (e := run.accuracy.error) is None else f"{e:.1e}",
                f"{run.accuracy.energy_residual:.1e}",
            )
            for name, run in comparison.records.items()
        )
        note = Text(_HOW_CHECKED, "note") if self._has_errors else self.accuracy()
        accuracy: list[Block] = [Grid(("run", "estimated error", "energy residual"), rows, (1, 2)), note]
        solved = comparison.baseline.setup
        return frame.engineering(
            comparison.study, "Comparison in time", results, accuracy, comparison.warnings, solved=solved
        )


class FrequencyComparisonView(_ComparisonView[FrequencyResponse]):
    @property
    def _views(self) -> dict[str, FrequencyView]:
        return {name: FrequencyView(record) for name, record in self.comparison.records.items()}

    def table(self) -> tuple[Column, ...]:
        return _joined({name: view.table() for name, view in self._views.items()})

    def summary(self) -> dict[str, Any]:
        excitation = self.comparison.baseline.excitation
        own = {name: view.findings() for name, view in self._views.items()}
        notes = common.damper_notes(self.comparison.study.setup)
        return {"input": excitation.input.name, "delay": excitation.delay, **self._summary(own, notes)}

    def figure(self) -> Figure:
        return Figure(self.comparison.study.title, self.plots(), self._views[BASELINE].experiment_text())

    def plots(self, *, phase: bool = False) -> tuple[Plot, ...]:
        study, views = self.comparison.study, self._views
        model, responses = study.setup.model, self.comparison.baseline.responses
        names = study.spec.frequency.channels or (model.response.compared or tuple(responses))[:_USUAL_PLOTS]
        return tuple(
            Plot(
                model.all_channels[name].label + ": phase" * phase,
                FREQUENCY_AXIS,
                PHASE_AXIS if phase else views[BASELINE].gain_axis(name),
                tuple(
                    view.curves(name, who, common.style(i), i)[phase]
                    for i, (who, view) in enumerate(views.items())
                ),
            )
            for name in dict.fromkeys(names)
            if name in responses
        )

    def brief(self) -> list[Block]:
        return [
            Heading(self.comparison.study.title),
            Text(self._views[BASELINE].experiment_text()),
            *map(Text, common.damper_notes(self.comparison.study.setup)),
            *self.deltas(),
            *self.orders(),
        ]

    def orders(self) -> list[Text]:
        """Note the variants whose modes come in another order, so that one number stands for two motions."""
        records = self.comparison.records
        orders = {name: ", ".join(mode.coordinate for mode in records[name].modes) for name in records}
        return [
            Text(f"The modes of {name} come in another order: {order}. The baseline's: {orders[BASELINE]}.")
            for name, order in orders.items()
            if order != orders[BASELINE]
        ]

    def report(self) -> list[Block]:
        comparison = self.comparison
        results = [
            *self.deltas(),
            *self.orders(),
            Text(
                f"{self._views[BASELINE].experiment_text()}. Every variant is driven just as the baseline is."
            ),
            *side_by_side(list(zip(self.plots(), self.plots(phase=True), strict=True))),
        ]
        return frame.engineering(
            comparison.study,
            "Comparison in frequency",
            results,
            [Text(HOW_EXACT)],
            comparison.warnings,
            in_time=False,
        )


def _joined(tables: Mapping[str, Sequence[Column]]) -> tuple[Column, ...]:
    named = (replace(c, name=f"{who}.{c.name}") for who, table in tables.items() for c in table[1:])
    return (tables[BASELINE][0], *named)


def _percent(delta: Delta, error: float) -> str:
    """Format a delta's percentage to three digits, or as few as its error supports."""
    if not (delta.percent and delta.value):
        return "" if delta.percent is None else "0 %"
    error = abs(delta.percent) * error / abs(delta.value)
    return f"{common.signed(common.number(delta.percent, units.NUMBER, error, 3)[0])} %"


def _direction(delta: Delta) -> str:
    if delta.value is None or delta.value != delta.value:
        return ""
    if delta.is_within_error:
        return "within error"
    return "higher" if delta.value > 0 else "lower" if delta.value < 0 else "same"
