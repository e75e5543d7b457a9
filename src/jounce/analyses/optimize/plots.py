"""These plots show a search's designs against its objectives and its varied values, also while it runs."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from jounce.analyses.optimize.evolution import Trials
from jounce.analyses.optimize.reruns import Design
from jounce.analyses.optimize.search import Search
from jounce.arrays import Floats
from jounce.display import Axis, Curve, Figure, Mark, Named, Plot, key_of
from jounce.report import common
from jounce.report.names import metric_name, value_name

# The color of the curve that has a point for each returned design, in their order.
LEADING = 0
_OWN, _CHOSEN, _PAST_A_LIMIT = 1, 2, 4
_MOST_PLOTS, _MOST_TRIED = 9, 800
# Designs that were tried are drawn this far round a front, in multiples of its extent.
_REACH = 0.5


@dataclass(frozen=True, eq=False)
class _Points:
    """Each row holds a design's objectives, its varied values, and each other limited metric at its tightest."""

    label: str
    rows: Floats
    color: int | None


def under_way(search: Search, subtitle: str) -> Figure:
    best = search.last.best.best(len(search.last.population))
    best = best[np.isfinite(best.excess)]
    leaders = _Points(_name(search, is_met=not best.excess.any()), _rows(search, best), LEADING)
    return _figure(search, subtitle, [leaders], has_margins=False)


def finished(
    search: Search, subtitle: str, designs: Sequence[Design], own: Design | None, chosen: int | None
) -> Figure:
    """Plot a finished search. `designs` are those that it returned, or else the nearest."""
    rows = np.reshape([_row(search, design) for design in designs], (-1, len(_axes(search))))
    groups = [_Points(_name(search, is_met=not any(design.excess for design in designs)), rows, LEADING)]
    if own:
        label = "the study, past a limit" if own.excess else "the study"
        groups.append(_Points(label, _row(search, own), _OWN))
    if chosen is not None and len(designs) > 1:
        groups.append(_Points(f"design {chosen}", rows[[chosen]], _CHOSEN))
    return _figure(search, subtitle, groups, has_margins=len(designs) > 1)


def _figure(search: Search, subtitle: str, groups: list[_Points], *, has_margins: bool) -> Figure:
    axes, count = _axes(search), len(search.goals.signs)
    last = len(axes) if has_margins else count + len(search.space.varied)
    groups = [*_tried(search, groups), *groups]
    if count > 1:
        pairs = [*itertools.combinations(range(count), 2), *((0, column) for column in range(count, last))]
        plots = [_plot(search, groups, axes, x, y) for x, y in pairs[:_MOST_PLOTS]]
    else:
        plots = [_plot(search, groups, axes, x, 0) for x in range(1, min(last, _MOST_PLOTS))]
        plots += (
            [_history(search, axes[0])]
            if np.isfinite(search.history).any() and not search.is_exhaustive
            else []
        )
    columns = 1 if len(plots) == 1 else 2 if len(plots) <= 4 else 3
    return Figure(search.space.study.title, tuple(plots), subtitle, columns)


def _name(search: Search, *, is_met: bool) -> str:
    return "nearest" if not is_met else "best" if len(search.goals.signs) == 1 else "front"


def _limited(search: Search) -> list[str]:
    return [name for name in search.goals.limits if name not in search.goals.signs]


def _axes(search: Search) -> list[Axis]:
    kinds, model = search.goals.kinds, search.space.study.setup.model
    best = zip(search.goals.signs, search.last.best.costs.T, strict=True)
    axes = [common.axis(metric_name(model, name), kinds[name], costs) for name, costs in best]
    for v in search.space.varied:
        name = value_name(model, v.name)
        label = name if v.axis.kind else Named(f"{name}: place in its list, from 0", name.key)
        axes.append(common.axis(label, v.kind, v.low, v.high, log=v.axis.log))
    return axes + [common.axis(metric_name(model, name), kinds[name]) for name in _limited(search)]


def _row(search: Search, design: Design) -> Floats:
    goals = search.goals
    tightest = (goals.limits[name].tightest(design.by_case[name][None])[0] for name in _limited(search))
    return np.array([[*(design.metrics[name] for name in goals.signs), *design.values, *tightest]], float)


def _rows(search: Search, trials: Trials) -> Floats:
    objectives = trials.costs * list(search.goals.signs.values())
    unknown = np.full((len(trials), len(_limited(search))), np.nan)
    return np.hstack([objectives, search.space.values(trials.places), unknown])


def _tried(search: Search, groups: Sequence[_Points]) -> Iterator[_Points]:
    """Yield the designs that were tried, but for those so far from a front as to squeeze it into a corner."""
    tried, count = search.tried[np.isfinite(search.tried.excess)], len(search.goals.signs)
    if len(groups[0].rows) > 2:
        shown = np.vstack([group.rows for group in groups])[:, :count]
        middle, extent = (shown.max(axis=0) + shown.min(axis=0)) / 2, np.ptp(shown, axis=0)
        apart = np.abs(_rows(search, tried)[:, :count] - middle)
        tried = tried[(apart <= (0.5 + _REACH) * extent).all(axis=1)]
    tried = tried[:: len(tried) // _MOST_TRIED + 1]
    rows = _rows(search, tried)
    if len(groups[0].rows) > 2:
        rows[:, count:] = np.nan  # They would hide how the values run along the front.
    if (is_past := tried.excess > 0).any():
        yield _Points("past a limit", rows[is_past], _PAST_A_LIMIT)
    if not is_past.all():
        yield _Points("tried", rows[~is_past], None)


def _plot(search: Search, groups: Sequence[_Points], axes: Sequence[Axis], x: int, y: int) -> Plot:
    curves = tuple(Curve(g.label, g.rows[:, x], g.rows[:, y], "points", g.color) for g in groups)
    sides: dict[Literal["x", "y"], str] = {"x": key_of(axes[x].label), "y": key_of(axes[y].label)}
    limits = search.goals.limits
    marks = tuple(Mark("limit", side, limits[key].ends) for side, key in sides.items() if key in limits)
    return Plot(axes[y].label, axes[x], replace(axes[y], label=""), curves, marks)


def _history(search: Search, axis: Axis) -> Plot:
    least = search.history[:, 0] * next(iter(search.goals.signs.values()))
    curve = Curve("best", np.arange(1.0, len(least) + 1), least, "line_and_points")
    return Plot(f"{axis.label}: the best so far", Axis("Generation"), replace(axis, label=""), (curve,))
