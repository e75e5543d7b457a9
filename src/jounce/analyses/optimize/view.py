"""This view shows the outcome of a search."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from jounce import units
from jounce.analyses.optimize import pareto
from jounce.analyses.optimize import plots as search_plots
from jounce.analyses.optimize.goals import Goals
from jounce.analyses.optimize.optimum import Optimum
from jounce.analyses.optimize.reruns import Design
from jounce.analyses.optimize.search import Search
from jounce.analyses.optimize.space import Space, Varied
from jounce.display import Block, Column, Figure, Grid, Heading, Named, Plot, Text
from jounce.report import common, frame
from jounce.report.designs import bands, further_bands, linear_accuracy, listed, notes
from jounce.report.names import metric_name, value_name
from jounce.units.kinds import suited

_MOST_LISTED, _MOST_NAMED = 12, 5
# In characters. A wider table is split, and a longer title needs more than a third of a page.
_WIDEST, _LONGEST_TITLE = 110, 19


@dataclass(frozen=True)
class OptimumView:
    """The view marks one design and shows it in full: the one `picked`, or else the balanced one."""

    optimum: Optimum
    picked: int | None = None

    @property
    def _space(self) -> Space:
        return self.optimum.search.space

    @property
    def _goals(self) -> Goals:
        return self.optimum.search.goals

    @property
    def _chosen(self) -> int | None:
        return self.optimum.balanced if self.picked is None else self.picked

    def _named(self, metric: str) -> Named:
        return metric_name(self._space.study.setup.model, metric)

    def table(self) -> tuple[Column, ...]:
        designs, kinds, columns = self.optimum.designs, self._goals.kinds, []
        for index, varied in enumerate(self._space.varied):
            values = np.array([design.values[index] for design in designs], float)
            if varied.axis.kind:
                columns.append(Column(varied.name, varied.kind.si, values))
            else:
                columns.append(Column(varied.name, None, varied.axis.values[values.astype(int)]))
        columns += (Column(n, kinds[n].si, np.array([d.metrics[n] for d in designs])) for n in kinds)
        for (index, case), name in itertools.product(enumerate(self._space.cases), kinds):
            values = np.array([design.by_case[name][index] for design in designs])
            columns.append(Column(f"{case}.{name}", kinds[name].si, values))
        return tuple(columns)

    def summary(self) -> dict[str, Any]:
        optimum, search = self.optimum, self.optimum.search
        return {
            "designs": [self._entry(design) for design in optimum.designs],
            "balanced": optimum.balanced,
            "nearest": self._entry(optimum.nearest) if optimum.nearest else None,
            "baseline": self._entry(optimum.own) if optimum.own else None,
            "tried": search.count,
            "failed": search.causes.total(),
            "generations": len(search.history),
            "solver": common.solver_text(self._space.study.setup),
            "seconds": optimum.seconds,
            **common.remarks(notes(self._space.designs, self._goals.in_time), optimum.warnings),
        }

    def _entry(self, design: Design) -> dict[str, Any]:
        space = self._space
        cases = {
            case: {name: float(values[index]) for name, values in design.by_case.items()}
            for index, case in enumerate(space.cases)
        }
        return {
            "values": {
                v.name: v.setting(value) for v, value in zip(space.varied, design.values, strict=True)
            },
            "metrics": dict(design.metrics),
            **({"cases": cases} if cases else {}),
            "accuracy": {"error": design.error, "metrics": dict(design.errors)},
            "neighbors": [
                {
                    "address": near.varied.name,
                    "value": near.varied.setting(near.value),
                    "metrics": {name: x if np.isfinite(x) else None for name, x in near.metrics.items()},
                    "within_limits": near.is_within,
                }
                for near in design.neighbors
            ],
        }

    def figure(self) -> Figure:
        optimum = self.optimum
        line = " · ".join([subtitle(optimum.search), *bands(self._space.designs, self._goals.in_time)])
        return search_plots.finished(optimum.search, line, optimum.shown, optimum.own, self._chosen)

    def brief(self) -> list[Block]:
        line = f"{subtitle(self.optimum.search)} · {self.optimum.seconds:.3g} s"
        texts = map(Text, [line, *notes(self._space.designs, self._goals.in_time)])
        findings = self.question(), *self._front(), *self._focused(), self.accuracy()
        return [Heading(self.optimum.study.title), *texts, *findings]

    def report(self) -> list[Block]:
        optimum, asked = self.optimum, self.optimum.study.spec.optimize
        method = (
            f"Differential evolution (GDE3, seed {asked.seed}) tried {optimum.search.count:,} designs, "
            f"{asked.population} to a generation."
        )
        if optimum.search.is_exhaustive:
            method = f"All {optimum.search.count:,} designs were tried."
        results = [
            *self._focused(),
            *(self._figures() if optimum.shown else []),
            *self._front(),
            Heading("The search", minor=True),
            self.question(),
            *further_bands(self._space.designs, self._goals.in_time),
            Text(f"{method} Each is the study defined below, with its own values."),
        ]
        study, solved = self._space.study, self._space.study.setup if self._goals.in_time else None
        return frame.engineering(study, "Design search", results, optimum.warnings, solved, [self.accuracy()])

    def _figures(self) -> list[Figure]:
        """Split many plots into figures, with the front in one of its own so that it is not lost among them."""
        whole = self.figure()
        if len(whole.plots) <= 4:
            return [whole]
        rest = [_without_legend(plot) for plot in whole.plots[1:] if isinstance(plot, Plot)]
        is_wordy = max(len(plot.title) for plot in rest) > _LONGEST_TITLE
        columns = 3 if len(rest) > 4 and not is_wordy else 2
        return [Figure("", whole.plots[:1], "", 1, 1.8), *frame.paged(rest, columns)]

    def question(self) -> Grid:
        goals, space = self._goals, self._space
        over = f"{'the mean' if goals.over == 'mean' else 'the worst'} of the cases" if space.cases else ""
        always, rows = ", in every case" if space.cases else "", list[tuple[str, str, str]]()
        for name, sign in goals.signs.items():
            rows.append(("minimize" if sign > 0 else "maximize", self._named(name), over))
        for name, limit in goals.limits.items():
            rows.append(("limit", self._named(name), limit.text(goals.kinds[name]) + always))
        rows += (("vary", value_name(space.study.setup.model, v.name), _span(v)) for v in space.varied)
        rows += (("case", name, listed(space.study, typed)) for name, typed in space.study.spec.cases.items())
        return Grid((), tuple(rows))

    def _focused(self) -> list[Block]:
        """Show one design in full: the chosen one, or else the nearest."""
        optimum, number = self.optimum, self._chosen
        if not optimum.shown:
            return [Text("No design could be scored.")]
        if optimum.nearest:
            label, heading = "nearest", "No design meets the limits"
        elif len(optimum.designs) == 1:
            label, heading = "best", "The best design"
        else:
            label = f"design {number}"
            heading = f"{'The most balanced' if number == optimum.balanced else 'The one picked'}: {label}"
        return [Heading(heading, minor=True), *self.in_full(label, optimum.shown[number or 0])]

    def in_full(self, label: str, design: Design) -> Iterator[Grid]:
        yield self._beside_the_study(label, design)
        if self._space.cases:
            yield self._by_case(design)
        if design.neighbors:
            yield self._one_step_away(design)

    def _front(self) -> Iterator[Block]:
        designs = self.optimum.designs
        if len(designs) < 2:
            return
        yield Heading(f"The front: {len(designs)} designs", minor=True)
        spread = pareto.spread_out(np.array([design.costs for design in designs]), _MOST_LISTED)
        numbers = sorted({*spread.tolist(), self.optimum.balanced or 0, self._chosen or 0})
        header = [name for name, _ in self.quantities()]
        rows = {"": [kind.display for _, kind in self.quantities()]}
        rows |= {str(number): self.cells(designs[number]) for number in numbers}
        for part in _parts(header, len(self._space.varied)):
            cells = tuple((label, *row[part]) for label, row in rows.items())
            yield Grid(("design", *header[part]), cells, tuple(range(1 + len(header[part]))))
        if len(numbers) < len(designs):
            yield Text(f"These {len(numbers)} are spread along the front. A table file has them all.", "note")

    def quantities(self) -> list[tuple[Named, units.Kind]]:
        """Name the varied values and then the metrics, each with its kind of quantity."""
        varied = {v.name.removeprefix("hardware."): suited(v.kind, v.low, v.high) for v in self._space.varied}
        named = [(value_name(self._space.study.setup.model, name), kind) for name, kind in varied.items()]
        return named + [(self._named(name), kind) for name, kind in self._kinds.items()]

    @cached_property
    def _kinds(self) -> dict[str, units.Kind]:
        """Return each metric's kind, in the unit that suits its designs."""
        shown = self.optimum.shown
        return {
            name: suited(kind, *(common.significant(d.metrics[name], d.errors.get(name)) for d in shown))
            for name, kind in self._goals.kinds.items()
        }

    def _numbers(self, design: Design) -> list[tuple[float | None, float | None]]:
        """Return the varied values and the metrics, each with its error."""
        metrics = ((value, design.errors.get(name)) for name, value in design.metrics.items())
        values = zip(self._space.varied, design.values, strict=True)
        return [*((value if varied.axis.kind else None, None) for varied, value in values), *metrics]

    def cells(self, design: Design) -> list[str]:
        pairs = zip(self._numbers(design), self.quantities(), strict=True)
        cells = [common.number(value, kind, error)[0] for (value, error), (_, kind) in pairs]
        for index, (varied, value) in enumerate(zip(self._space.varied, design.values, strict=True)):
            if not varied.axis.kind:
                cells[index] = "another" if value is None else varied.axis.text(value)
        return cells

    def _beside_the_study(self, label: str, design: Design) -> Grid:
        own, names = self.optimum.own, self.quantities()
        columns: dict[str, Sequence[str]] = {"": [name for name, _ in names], label: self.cells(design)}
        if design.errors:
            pairs = zip(self._numbers(design), names, strict=True)
            columns["error"] = [common.plus_minus(error, kind) for (_, error), (_, kind) in pairs]
        if own:
            columns["the study"] = self.cells(own)
        columns["unit"] = [kind.display for _, kind in names]
        if own:
            columns["change"] = list(map(_change, self._numbers(design), self._numbers(own)))
        numeric = (index for index, head in enumerate(columns) if head not in ("", "error", "unit"))
        return Grid(tuple(columns), tuple(zip(*columns.values(), strict=True)), tuple(numeric))

    def _by_case(self, design: Design) -> Grid:
        cases, rows = self._space.cases, []
        for name, kind in self._kinds.items():
            cells = (common.number(value, kind, design.errors.get(name))[0] for value in design.by_case[name])
            rows.append((self._named(name), *cells, kind.display))
        return Grid.of(("by case", *cases, "unit"), rows, range(1, 1 + len(cases)))

    def _one_step_away(self, design: Design) -> Grid:
        """Show how each neighbor changes the objectives. A neighbor's error is taken to be the design's."""
        goals, rows = self._goals, []
        for near in design.neighbors:
            name = value_name(self._space.study.setup.model, near.varied.name.removeprefix("hardware."))
            errors = design.errors
            changes = [
                _change((near.metrics[n], errors.get(n)), (design.metrics[n], errors.get(n)))
                for n in goals.signs
            ]
            broken = [n for n, limit in goals.limits.items() if limit.excess(np.array(near.metrics[n])) > 0]
            remark = f"past the limit{' on ' if broken else ''}{', '.join(broken)}"
            if not np.isfinite(list(near.metrics.values())).all():
                remark = "failed"
            rows.append((name, near.varied.axis.text(near.value), *changes, "" if near.is_within else remark))
        header = ("one step away", "to", *map(self._named, goals.signs), "")
        return Grid.of(header, rows, range(1, len(header) - 1))

    def accuracy(self) -> Text:
        if not self._goals.in_time:
            return linear_accuracy(self._goals.kinds)
        if not (errors := [design.error for design in self.optimum.shown if design.error is not None]):
            return Text("Accuracy: the error was not estimated.")
        return Text(
            "Accuracy: the metrics are from a rerun of each design on its own, "
            f"with an estimated error of at most {max(errors):.1e} of each state's peak."
            + common.accuracy_asked(self._space.study.setup)
        )


def subtitle(search: Search) -> str:
    """Describe the study's experiment, unless the search or its cases change it or have no use for it."""
    setup, designs = search.space.study.setup, search.space.designs
    in_time = search.goals.in_time
    is_shared = not search.space.cases and all(axis.in_lanes for axis in designs.varied)
    plain = common.model_text(setup) + (f" · {common.solver_text(setup)}" if in_time else "")
    experiment = common.experiment_text(setup) if in_time and is_shared else plain
    failed = f", {search.causes.total():,} failed" if search.causes else ""
    every = "all " if search.count == search.space.size and search.is_exhaustive else ""
    return f"{experiment} · {every}{search.count:,} designs tried{failed}"


def _span(varied: Varied) -> str:
    if varied.choices is not None and (len(varied.choices) <= _MOST_NAMED or not varied.axis.kind):
        return ", ".join(map(varied.axis.text, varied.choices))
    span = f"from {varied.axis.text(varied.low)} to {varied.axis.text(varied.high)}"
    if varied.choices is None:
        return span + (", log spaced" if varied.axis.log else "")
    return f"{len(varied.choices):,} values {span}"


def _without_legend(plot: Plot) -> Plot:
    return replace(plot, curves=tuple(replace(curve, label="") for curve in plot.curves))


def _parts(header: Sequence[Named], varied: int) -> Iterator[slice]:
    """Yield all the columns as one slice; or, if they are too wide, the values apart from the metrics."""
    first = 0
    for last in range(1, len(header)):
        end = len(header) if last == varied else last + 1
        heads = (max(name, name.key, key=len) for name in header[first:end])
        if len("  ".join(["design", *heads])) > _WIDEST:
            yield slice(first, last)
            first = last
    yield slice(first, None)


def _change(new: tuple[float | None, float | None], old: tuple[float | None, float | None]) -> str:
    """Format the change between two values, each given with its error, in percent."""
    value, before = new[0], common.significant(*old)
    if value is None or not before or not np.isfinite([value, before]).all():
        return ""
    change, error = (100 * amount / abs(before) for amount in (value - before, (new[1] or 0) + (old[1] or 0)))
    decimals = 2 if error < 0.01 <= 2 * abs(change) < 1 else 1
    text = (
        f"{change:+.{decimals}f}"
        if error < 0.1
        else common.signed(common.number(change, units.NUMBER, error)[0])
    )
    return f"{text} %".replace("-", "−")
