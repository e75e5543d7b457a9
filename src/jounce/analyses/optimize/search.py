"""A search scores generations of designs until they converge."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from jounce.analyses.optimize.evolution import Generation, Trials, evolve
from jounce.analyses.optimize.goals import Goals
from jounce.analyses.optimize.space import Space
from jounce.arrays import Floats
from jounce.simulate.problem import Progress
from jounce.sweep.evaluator import Evaluator
from jounce.sweep.scores import OK

_MOST_KEPT = 4000


@dataclass(frozen=True, eq=False)
class Search:
    """This is a search's state. `tried` is an even sample of its designs, and `causes` counts why any failed.

    `history` has a row for each generation: the least of each cost so far, or NaN until the limits are met.
    """

    space: Space
    goals: Goals
    last: Generation
    tried: Trials
    history: Floats
    causes: Counter[str]

    @property
    def count(self) -> int:
        return len(self.history) * len(self.last.tried)


def search(
    space: Space, goals: Goals, evaluator: Evaluator, starts: Floats, progress: Progress
) -> Iterator[Search]:
    """Yield the state of a search after each generation, until it settles or has had as many as were asked for."""
    asked, causes, history = space.study.spec.optimize, Counter[str](), list[Floats]()
    size = asked.population

    def report(done: int, total: int) -> None:
        progress(len(history) * size + done * size // total, asked.generations * size)

    def evaluate(places: Floats) -> Trials:
        scores = evaluator.scores(space.table(places), report)
        values = scores.metrics.reshape(len(goals.judged), len(places), -1)
        causes.update(_failures(space, goals, values, scores.status.reshape(len(places), -1)))
        metrics = dict(zip(goals.judged, values, strict=True))
        return Trials(places, goals.costs(metrics), goals.excess(metrics))

    generations = evolve(evaluate, starts, len(goals.signs), size, asked.seed)
    tried, stride = None, 1
    for generation in itertools.islice(generations, asked.generations):
        tried = generation.tried if tried is None else tried + generation.tried[::stride]
        if len(tried) > _MOST_KEPT:
            tried, stride = tried[::2], 2 * stride
        history.append(np.where(generation.best.excess[0], np.nan, generation.best.costs.min(axis=0)))
        yield Search(space, goals, generation, tried, np.array(history), causes.copy())
        if generation.has_settled:
            break


def _failures(space: Space, goals: Goals, values: Floats, status: np.ndarray) -> Iterator[str]:
    """Yield the cause for each design that lacks a value. `values` are by metric, design and case."""
    for design in np.flatnonzero(~np.isfinite(values).all(axis=(0, 2))):
        metric, case = np.argwhere(~np.isfinite(values[:, design]))[0]
        cause = f"{goals.judged[metric]} has no value" if status[design, case] == OK else status[design, case]
        yield (f"in the case '{space.cases[case]}', " if space.cases else "") + cause.rstrip(".")
