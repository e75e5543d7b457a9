"""A design's neighbors show what the next choice either way, such as one click, would cost."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from jounce.analyses.optimize.search import Search
from jounce.analyses.optimize.space import Varied
from jounce.arrays import Floats
from jounce.sweep.evaluator import Evaluator
from jounce.sweep.jobs import Poll


@dataclass(frozen=True, eq=False)
class Neighbor:
    """A neighbor has another `value` for one that is `varied`. Its `metrics` are NaN if it fails."""

    varied: Varied
    value: float
    metrics: Mapping[str, float]
    is_within: bool


def neighbors_of(search: Search, place: Floats, evaluator: Evaluator, poll: Poll) -> tuple[Neighbor, ...]:
    space, goals = search.space, search.goals
    if not len(places := space.neighbors(place)):
        return ()
    scores = evaluator.scores(space.table(places), lambda done, total: poll())
    by_case = dict(zip(goals.judged, scores.metrics.reshape(len(goals.judged), len(places), -1), strict=True))
    combined = {name: goals.combined(name, values) for name, values in by_case.items()}
    values, excess = space.values(places), goals.excess(by_case)
    return tuple(
        Neighbor(
            space.varied[column],
            float(values[row, column]),
            {name: float(metric[row]) for name, metric in combined.items()},
            not excess[row],
        )
        for row, column in np.argwhere(places != place)
    )
