"""The designs of a finished sweep: ranking them, and promoting one."""

from __future__ import annotations

import numpy as np

from jounce import units
from jounce.analyses.explore.sweep import Sweep
from jounce.analyses.explore.view import SweepView
from jounce.errors import refusal
from jounce.report import common
from jounce.studio.formatting import with_design
from jounce.studio.wire.messages import Candidate, Candidates, OfResult, OfStudy, Promotion, Ranking
from jounce.studio.workspace import Workspace
from jounce.sweep.designs import settings_of
from jounce.sweep.scores import OK

_FEW, _MOST_ROWS = 6, 100


def rank(workspace: Workspace, request: Ranking) -> Candidates:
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
    return Candidates(
        varied=[axis.name for axis in axes],
        metrics=list(sweep.metrics),
        labels=[*view.varied_names(), *map(view.name_of, sweep.metrics)],
        units=[kind.display if kind else "" for kind in (*varied, *scored)],
        metric=metric,
        total=total,
        is_sampled=bool(sweep.spreads),
        rows=[_candidate(sweep, int(design), varied, scored) for design in order],
    )


def promote(workspace: Workspace, request: Promotion) -> OfStudy:
    """Return the present study with a design's values. Its cases stay cases, or they would count twice."""
    study, designs = workspace.study(request.study), sweep_of(workspace, request).designs
    designs.promoted(request.design)  # refuses a design that there is not, or that is at fault
    if not designs.varied:
        raise refusal("this sweep has only cases, and a case is no part of a design", "Vary a value")
    columns = designs.values(np.array([request.design]))
    settings = settings_of((axis, c[0]) for axis, c in zip(designs.varied, columns, strict=False))
    return OfStudy(study=with_design(study, settings))


def sweep_of(workspace: Workspace, request: OfResult) -> Sweep:
    if not isinstance(record := workspace.results[request.result].result.record, Sweep):
        raise refusal("this result has no designs", "Run Explore")
    return record


def _candidate(
    sweep: Sweep, design: int, varied: list[units.Kind | None], scored: list[units.Kind]
) -> Candidate:
    values = [
        common.number(axis.values[index], kind)[0] if kind else axis.shown(index)
        for (axis, index), kind in zip(sweep.designs.used(design), varied, strict=True)
    ]
    metrics = [
        SweepView(sweep).cell(design, name, column[design], kind) if sweep.status[design] == OK else "failed"
        for (name, column), kind in zip(sweep.metrics.items(), scored, strict=True)
    ]
    return Candidate(design=design, cells=[*values, *metrics])
