"""These views show a comparison. A delta gives a direction, not a verdict, so nothing ranks or colors it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Generic

from jounce import units
from jounce.analyses.compare.comparison import Comparison, Delta, Record
from jounce.analyses.frequency.expected_view import overlaid_spectra
from jounce.analyses.frequency.response import FrequencyResponse
from jounce.analyses.frequency.view import FREQUENCY_AXIS, PHASE_AXIS, FrequencyView
from jounce.analyses.run.view import RunView
from jounce.display import Block, Column, Figure, Grid, Heading, Plot, Text
from jounce.errors import ResultWarning
from jounce.models.response import compared_channels
from jounce.report import changes, comfort_words, common, frame
from jounce.report.names import metric_name
from jounce.report.ride import RideView
from jounce.report.xy import requested_plots
from jounce.simulate.metrics import metric_kinds
from jounce.simulate.run import Run
from jounce.study import Study
from jounce.study.sections.variants import BASELINE
from jounce.units.kinds import suited

Kinds = Mapping[str, units.Kind]
# The errors that limit the digits shown, by the name of a record and then by metric.
Errors = Mapping[str, Mapping[str, float]]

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

    def _deltas(self, groups: Mapping[str, Kinds], errors: Errors, *, with_bars: bool = False) -> list[Block]:
        """Show what each variant changes, and how it differs in each of the `groups` of metrics, by heading."""
        study = self.comparison.study
        blocks: list[Block] = []
        known, bar = common.damper_notes(study.setup), "error" if with_bars else None
        for name, variant in self.comparison.variants.items():
            changed = "; ".join(changes.change(study, variant.machine, at) for at in variant.changed)
            blocks += [Heading(f"Variant {name}", minor=True), Text(changed or "No change.")]
            blocks += (Text(note) for note in common.damper_notes(variant.study.setup) if note not in known)
            for corner, kinds in groups.items():
                header = (corner, BASELINE, name, "delta", bar, "unit", "percent", "")
                rows = [self._row(name, metric, kind, errors) for metric, kind in kinds.items()]
                blocks += [Grid.of(header, rows, (1, 2, 3, 6))] if rows else []
        return [*blocks, Text(_DIRECTION_ONLY, "note")]

    def _row(self, name: str, metric: str, usual: units.Kind, errors: Errors) -> tuple[str, ...]:
        values = [self.comparison.records[who].metrics.get(metric) for who in (BASELINE, name)]
        own = [errors.get(who, {}).get(metric) for who in (BASELINE, name)]
        delta, least = self.comparison.deltas[name][metric], sum(filter(None, own))
        kind = suited(usual, *map(common.significant, values, own))
        return (
            metric_name(self.comparison.study.setup.model, metric),
            *(common.number(value, kind, error)[0] for value, error in zip(values, own, strict=True)),
            common.signed(common.number(delta.value, kind, least)[0]),
            common.plus_minus(delta.error, kind),
            kind.display,
            _percent(delta, least) if common.significant(values[0], own[0]) else "",
            _direction(delta),
        )

    def _summary(self, own: Mapping[str, dict[str, Any]], notes: list[str]) -> dict[str, Any]:
        comparison, variants = self.comparison, {}
        for name, variant in comparison.variants.items():
            changed = {
                changes.short(at): changes.plain(variant.machine.look_up(at)[0]) for at in variant.changed
            }
            variants[name] = {"changes": changed, **own[name], **comparison.differences(name)}
        return {
            "model": comparison.study.setup.model.name,
            "headline": list(comparison.headline),
            BASELINE: own[BASELINE],
            "variants": variants,
            **common.remarks(notes, comparison.warnings),
        }


class ComparisonView(_ComparisonView[Run]):
    @cached_property
    def _ride(self) -> RideView:
        return RideView(self.comparison.records)

    def replayed(self) -> tuple[Study, Mapping[str, Run], tuple[ResultWarning, ...]]:
        return self.comparison.study, self.comparison.records, self.comparison.warnings

    def _findings(self) -> list[Block]:
        comparison, ride, kinds = self.comparison, self._ride, metric_kinds(self.comparison.study.setup)
        of_ride = {name: kinds[name] for name in (*ride.comfort_metrics(), *ride.wheel_metrics())}
        others = {name: kind for name, kind in comparison.headline.items() if name not in of_ride}
        errors = {name: run.least_errors for name, run in comparison.records.items()}
        groups = {"metric": others, "comfort and grip": of_ride}
        deltas = self._deltas(groups, errors, with_bars=self._has_errors)
        return [*deltas, *ride.judgments(), *ride.shares(), *ride.extrapolations()]

    @property
    def _has_errors(self) -> bool:
        return all(run.accuracy.metrics for run in self.comparison.records.values())

    def _plots(self, further: tuple[Plot, ...]) -> tuple[Plot, ...]:
        runs = self.comparison.records
        return (*overlay(runs), *further, *requested_plots(runs))

    def table(self) -> tuple[Column, ...]:
        return _joined({name: RunView(run).table() for name, run in self.comparison.records.items()})

    def summary(self) -> dict[str, Any]:
        own = {
            name: {"fingerprint": run.study.fingerprint, "metrics": dict(run.metrics)}
            | {"accuracy": asdict(run.accuracy), **self._ride.summary(name)}
            for name, run in self.comparison.records.items()
        }
        return self._summary(own, common.notes(self.comparison.study.setup))

    def figure(self) -> Figure:
        subtitle = common.subtitle(self.comparison.baseline.setup)
        return Figure(self.comparison.study.title, self._plots(self._ride.usual_plots()), subtitle)

    def brief(self) -> list[Block]:
        experiment = common.experiment(self.comparison.baseline.setup)
        return [Heading(self.comparison.study.title), *experiment, *self._findings(), self.accuracy()]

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
        rows = []
        for name, run in comparison.records.items():
            figures = run.accuracy.error, run.accuracy.energy_residual
            rows.append((name, *("none" if figure is None else f"{figure:.1e}" for figure in figures)))
        note = Text(_HOW_CHECKED, "note") if self._has_errors else self.accuracy()
        accuracy: list[Block] = [Grid.of(("run", "estimated error", "energy residual"), rows, (1, 2)), note]
        study, solved = comparison.study, comparison.baseline.setup
        return frame.engineering(study, "Comparison in time", results, comparison.warnings, solved, accuracy)


class FrequencyComparisonView(_ComparisonView[FrequencyResponse]):
    @property
    def _views(self) -> dict[str, FrequencyView]:
        return {name: FrequencyView(record) for name, record in self.comparison.records.items()}

    def table(self) -> tuple[Column, ...]:
        return _joined({name: view.table() for name, view in self._views.items()})

    def summary(self) -> dict[str, Any]:
        excitation = self.comparison.baseline.excitation
        own = {name: view.findings() for name, view in self._views.items()}
        notes = [*common.damper_notes(self.comparison.study.setup), *self._views[BASELINE].expected.notes()]
        return {"input": excitation.input.name, "delay": excitation.delay, **self._summary(own, notes)}

    def figure(self) -> Figure:
        magnitudes = (*self._spectra(), *self._plots())[::2]
        return Figure(self.comparison.study.title, magnitudes, self._views[BASELINE].experiment_text())

    def _spectra(self) -> list[Plot]:
        return overlaid_spectra(
            self.comparison.study, {who: r.expected for who, r in self.comparison.records.items()}
        )

    def _plots(self) -> Iterator[Plot]:
        """Yield each channel's magnitudes, and then its phases."""
        study, views = self.comparison.study, self._views
        model, responses = study.setup.model, self.comparison.baseline.responses
        names = study.spec.frequency.channels or (model.response.compared or tuple(responses))[:_USUAL_PLOTS]
        for name in dict.fromkeys(name for name in names if name in responses):
            pairs = (views[who].curves(name, who, common.style(i), i) for i, who in enumerate(views))
            label, (magnitudes, phases) = model.all_channels[name].label, zip(*pairs, strict=True)
            yield Plot(label, FREQUENCY_AXIS, views[BASELINE].gain_axis(name), magnitudes)
            yield Plot(f"{label}: phase", FREQUENCY_AXIS, PHASE_AXIS, phases)

    def _findings(self) -> list[Block]:
        """Show the deltas, and note any modes that come in another order, so that one number means two motions."""
        records = self.comparison.records
        orders = {
            name: ", ".join(mode.coordinate for mode in records[name].modes) or "none" for name in records
        }

        def how(name: str) -> str:
            is_as_many = len(records[name].modes) == len(records[BASELINE].modes)
            return "come in another order" if is_as_many else "differ in number"

        return self._deltas({"metric": self.comparison.headline}, {}) + [
            Text(f"The modes of {name} {how(name)}: {order}. The baseline's: {orders[BASELINE]}.")
            for name, order in orders.items()
            if order != orders[BASELINE]
        ]

    def brief(self) -> list[Block]:
        lines = [self._views[BASELINE].experiment_text(), *common.damper_notes(self.comparison.study.setup)]
        lines += self._views[BASELINE].expected.notes()
        return [Heading(self.comparison.study.title), *map(Text, lines), *self._findings()]

    def report(self) -> list[Block]:
        study, warnings = self.comparison.study, self.comparison.warnings
        shared = (
            f"{self._views[BASELINE].experiment_text()}. Every variant is driven just as the baseline is."
        )
        results = [*self._findings(), Text(shared), *frame.paged([*self._spectra(), *self._plots()])]
        return frame.engineering(study, "Comparison in frequency", results, warnings)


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
