"""A search scores every design if they are few, and else generations of them until they converge."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from jounce.analyses.optimize.evolution import Generation, Trials, evolve
from jounce.analyses.optimize.goals import Goals
from jounce.analyses.optimize.space import Space
from jounce.arrays import Floats
from jounce.simulate.problem import Progress
from jounce.sweep.evaluator import Evaluator
from jounce.sweep.scores import OK

# So many designs are all tried, which is enough for 13 clicks in bump and rebound on two axles.
FEW = 30_000
_PAGE, _MOST_KEPT = 2048, 4000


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
    count: int
    causes: Counter[str]

    @property
    def is_exhaustive(self) -> bool:
        return _tries_all(self.space)


def search(
    space: Space, goals: Goals, evaluator: Evaluator, starts: Floats, progress: Progress
) -> Iterator[Search]:
    """Yield the state of a search after each generation, until it settles or has had as many as were asked for."""
    asked, causes, history, count = space.study.spec.optimize, Counter[str](), list[Floats](), 0
    total = int(space.size) if _tries_all(space) else asked.generations * asked.population

    def evaluate(places: Floats) -> Trials:
        def report(done: int, rows: int) -> None:
            progress(count + done * len(places) // rows, max(total, count + len(places)))

        scores = evaluator.scores(space.table(places), report)
        values = scores.metrics.reshape(len(goals.judged), len(places), -1)
        causes.update(_failures(space, goals, values, scores.status.reshape(len(places), -1)))
        metrics = dict(zip(goals.judged, values, strict=True))
        return Trials(places, goals.costs(metrics), goals.excess(metrics))

    tried, stride = None, 1
    for generation in (
        _all(space, evaluate) if _tries_all(space) else _evolved(space, goals, evaluate, starts)
    ):
        count += len(generation.tried)
        tried = generation.tried if tried is None else tried + generation.tried[::stride]
        if len(tried) > _MOST_KEPT:
            tried, stride = tried[::2], 2 * stride
        history.append(np.where(generation.best.excess[0], np.nan, generation.best.costs.min(axis=0)))
        yield Search(space, goals, generation, tried, np.array(history), count, causes.copy())


def _tries_all(space: Space) -> bool:
    asked = space.study.spec.optimize
    return space.size <= max(FEW, asked.population * asked.generations)


def _all(space: Space, evaluate: Callable[[Floats], Trials]) -> Iterator[Generation]:
    """Try every design, a page at a time."""
    last = None
    for first in range(0, int(space.size), _PAGE):
        tried = evaluate(space.every_place(np.arange(first, min(first + _PAGE, int(space.size)))))
        last = last or Generation(tried, tried[:0], tried[:0], has_settled=True)
        yield (last := last.joined_by(tried, space.study.spec.optimize.population))


def _evolved(
    space: Space, goals: Goals, evaluate: Callable[[Floats], Trials], starts: Floats
) -> Iterator[Generation]:
    """Evolve designs, and then step from the best to better neighbors, which evolution may have passed over."""
    asked, seen = space.study.spec.optimize, set[tuple[float, ...]]()
    generations = evolve(evaluate, space.snapped, starts, len(goals.signs), asked.population, asked.seed)
    for last in itertools.islice(generations, asked.generations):
        yield last
        if last.has_settled:
            break
    for _ in range(asked.generations):
        leaders = last.best.best(asked.population).places
        seen.update(map(tuple, leaders))
        if not (new := {tuple(near) for place in leaders for near in space.neighbors(place)} - seen):
            break
        seen |= new
        yield (last := last.joined_by(evaluate(np.array(sorted(new))), asked.population))


def _failures(space: Space, goals: Goals, values: Floats, status: np.ndarray) -> Iterator[str]:
    """Yield the cause for each design that lacks a value. `values` are by metric, design and case."""
    for design in np.flatnonzero(~np.isfinite(values).all(axis=(0, 2))):
        metric, case = np.argwhere(~np.isfinite(values[:, design]))[0]
        cause = f"{goals.judged[metric]} has no value" if status[design, case] == OK else status[design, case]
        yield (f"in the case '{space.cases[case]}', " if space.cases else "") + cause.rstrip(".")
