"""These calls list the designs of a finished sweep or search, and put one of them into the study."""

from __future__ import annotations

import itertools
from collections.abc import Mapping
from typing import Any

import numpy as np

from jounce import units
from jounce.analyses.compare.variants import variants_of
from jounce.analyses.explore.sweep import Sweep
from jounce.analyses.explore.view import SweepView
from jounce.analyses.optimize import plots as search_plots
from jounce.analyses.optimize.optimum import Optimum
from jounce.analyses.optimize.view import OptimumView
from jounce.display import Block, Heading
from jounce.errors import Address, refusal
from jounce.report import common
from jounce.studio import figures
from jounce.studio.formatting import as_typed, written
from jounce.studio.wire import messages as wire
from jounce.studio.wire.base import StudyData
from jounce.studio.workspace import Workspace
from jounce.study import Study
from jounce.study.addresses import typed_at
from jounce.sweep.designs import settings_of
from jounce.sweep.scores import OK

_FEW, _MOST_ROWS = 6, 100


def rank(workspace: Workspace, request: wire.Ranking) -> wire.Candidates:
    """Rank a sweep's designs, failed ones last. Unless a metric is named, a few stay in their own order."""
    sweep = sweep_of(workspace, request)
    metric, axes, total = request.metric, sweep.designs.axes, len(sweep.designs)
    if metric not in sweep.metrics:
        metric = next(iter(sweep.metrics)) if total > _FEW else None
    values = np.arange(total) if metric is None else sweep.metrics[metric]
    order = np.argsort(-values if request.descending else values, kind="stable")
    order = order[(np.arange(total) < _MOST_ROWS) | np.isin(order, request.also)]
    view = SweepView(sweep)
    varied = [axis.kind and units.suited(axis.kind, axis.values) for axis in axes]
    scored = [units.suited(kind, sweep.metrics[name][order]) for name, kind in sweep.kinds.items()]
    return wire.Candidates(
        varied=[axis.name for axis in axes],
        metrics=list(sweep.metrics),
        labels=[*view.varied_names(), *map(view.name_of, sweep.metrics)],
        units=[kind.display if kind else "" for kind in (*varied, *scored)],
        metric=metric,
        total=total,
        is_sampled=bool(sweep.spreads),
        rows=[_candidate(sweep, int(design), varied, scored) for design in order],
    )


def promote(workspace: Workspace, request: wire.Promotion) -> wire.OfStudy:
    """Return the present study with a design's values. Its cases stay cases, or they would count twice."""
    study, sweep = workspace.study(request.study), sweep_of(workspace, request)
    designs = sweep.designs
    designs.promoted(request.design)  # refuses a design that there is not, or that is at fault
    if not designs.varied:
        raise refusal("this sweep has only cases, and a case is no part of a design", "Vary a value")
    columns = designs.values(np.array([request.design]))
    settings = settings_of((axis, c[0]) for axis, c in zip(designs.varied, columns, strict=False))
    is_chaotic = any(warning.code == "chaotic" for warning in sweep.warnings)
    return wire.OfStudy(study=with_design(study, settings | designs.start(request.design), exact=is_chaotic))


def sweep_of(workspace: Workspace, request: wire.OfResult) -> Sweep:
    if not isinstance(record := workspace.results[request.result].result.record, Sweep):
        raise refusal("this result has no designs", "Run Explore")
    return record


def _candidate(
    sweep: Sweep, design: int, varied: list[units.Kind | None], scored: list[units.Kind]
) -> wire.Candidate:
    values = [
        common.number(axis.values[index], kind)[0] if kind else axis.shown(index)
        for (axis, index), kind in zip(sweep.designs.used(design), varied, strict=True)
    ]
    metrics = [
        SweepView(sweep).cell(design, name, column[design], kind) if sweep.status[design] == OK else "failed"
        for (name, column), kind in zip(sweep.metrics.items(), scored, strict=True)
    ]
    return wire.Candidate(design=design, cells=[*values, *metrics])


def front(workspace: Workspace, request: wire.OfDesign) -> wire.Front:
    optimum = optimum_of(workspace, request)
    number = number_of(optimum, request) if optimum.designs else None
    view, blocks = OptimumView(optimum, number), list[Block]()
    if design := optimum.nearest if number is None else optimum.designs[number]:
        label = "nearest" if number is None else f"design {number}"
        blocks += [Heading(label.capitalize()), *view.in_full(label, design)]
    return wire.Front(
        names=[name.key for name, _ in view.quantities()],
        labels=[name for name, _ in view.quantities()],
        units=[kind.display for _, kind in view.quantities()],
        varied=len(optimum.search.space.varied),
        rows=[view.cells(design) for design in optimum.designs],
        cases=optimum.search.space.cases,
        design=number,
        figure=figures.figure(view.figure()),
        leading=search_plots.LEADING,
        blocks=list(figures.blocks([*blocks, view.accuracy()])),
    )


def adopt(workspace: Workspace, request: wire.Adoption) -> wire.OfStudy:
    """Return the study as it now is, with the design's values in it or in a new variant."""
    study, optimum = workspace.study(request.study), optimum_of(workspace, request)
    number = number_of(optimum, request)
    if not request.as_variant:
        return wire.OfStudy(study=with_design(study, optimum.settings(number)))
    values = zip(optimum.search.space.varied, optimum.designs[number].values, strict=True)
    changes, variants = {varied.name: varied.setting(value) for varied, value in values}, study.spec.variants
    if changes in variants.values():
        return wire.OfStudy(study=study.data)
    labels = itertools.chain([f"design {number}"], (f"design {number} ({n})" for n in itertools.count(2)))
    label = next(label for label in labels if label not in variants)
    compared = study.with_values({("variants",): variants | {label: changes}})
    variants_of(compared)  # refuses a design that changes the experiment
    return wire.OfStudy(study=compared.data)


def optimum_of(workspace: Workspace, request: wire.OfResult) -> Optimum:
    if not isinstance(record := workspace.results[request.result].result.record, Optimum):
        raise refusal("this result is not of a search", "Run Optimize")
    return record


def number_of(optimum: Optimum, request: wire.OfDesign) -> int:
    number = (optimum.balanced or 0) if request.design is None else request.design
    optimum.settings(number)  # refuses a design that there is not
    return number


def with_design(study: Study, settings: Mapping[Address, Any], *, exact: bool = False) -> StudyData:
    """Return the study with a design's values, each in its field's unit, unless that rounds an `exact` one."""

    def in_its_unit(address: Address, value: Any) -> Any:
        kind = study.look_up(address)[1] if isinstance(value, float) else None
        own = kind and as_typed(kind, typed_at(study.data, address))
        if not own or own == kind:
            return value
        text = written(value, own, 10)
        return value if exact and units.parse(text, own) != value else text

    return study.with_values({at: in_its_unit(at, value) for at, value in settings.items()}).data
