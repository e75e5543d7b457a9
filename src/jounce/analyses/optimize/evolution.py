"""This module runs differential evolution (pymoo's GDE3) in the unit cube, a generation at a time."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from jounce.analyses.optimize import pareto
from jounce.arrays import Floats

# The search reaches this far past the cube, and is clipped to it, so that it can land on a bound exactly.
_OVERHANG = 0.02
# One objective has settled when a generation agrees this closely in its costs, or in its places.
_SAME_COST, _SAME_PLACE = 1e-6, 1e-6
# A front has settled when so many generations have added less than this to the volume that it dominates.
_PATIENCE, _LEAST_GAIN = 10, 1e-3
_MOST_REMEMBERED = 2000


@dataclass(frozen=True, eq=False)
class Trials:
    """Each row is a scored design. `excess` is 0 within the limits, positive past them, and infinite on failure."""

    places: Floats
    costs: Floats
    excess: Floats

    def __len__(self) -> int:
        return len(self.excess)

    def __getitem__(self, rows: np.ndarray | slice) -> Trials:
        return Trials(self.places[rows], self.costs[rows], self.excess[rows])

    def __add__(self, other: Trials) -> Trials:
        return Trials(*map(np.concatenate, zip(vars(self).values(), vars(other).values(), strict=True)))

    def best(self, most: int) -> Trials:
        """Return the Pareto front of the designs within the limits, or else the one that comes nearest."""
        within = self[self.excess == 0]
        if not len(within):
            return self[np.lexsort((self.costs[:, 0], self.excess))[:1]]
        front = within[pareto.front(within.costs)]
        return front[pareto.spread_out(front.costs, most)]


@dataclass(frozen=True, eq=False)
class Generation:
    """A generation holds the new designs `tried`, the surviving `population`, and the `best` of all so far."""

    tried: Trials
    population: Trials
    best: Trials
    has_settled: bool

    def joined_by(self, tried: Trials, size: int) -> Generation:
        """Return the generation that follows when these designs are tried, and the best of all survive."""
        pool = self.population + tried
        survivors = pool[np.lexsort((pool.costs[:, 0], pool.excess))[:size]]
        return Generation(
            tried, survivors, (self.best + tried).best(max(size, _MOST_REMEMBERED)), self.has_settled
        )


def evolve(
    evaluate: Callable[[Floats], Trials],
    snapped: Callable[[Floats], Floats],
    starts: Floats,
    objectives: int,
    size: int,
    seed: int,
) -> Iterator[Generation]:
    """Yield generations for ever. The first is a Latin hypercube, but for the designs in `starts`.

    `snapped` moves places to those of designs that can be built.
    """
    from pymoo.algorithms.moo.gde3 import GDE3
    from pymoo.config import Config
    from pymoo.core.problem import Problem
    from pymoo.core.termination import NoTermination
    from pymoo.problems.static import StaticProblem

    Config.warnings["not_compiled"] = False  # It would print to standard output.
    cube = Problem(n_var=starts.shape[1], n_obj=objectives, n_ieq_constr=1, xl=-_OVERHANG, xu=1 + _OVERHANG)
    algorithm = GDE3(size, CR=0.9, F=(0.3, 0.9)).setup(cube, termination=NoTermination(), seed=seed)
    bests = deque[Trials](maxlen=_PATIENCE + 1)
    while True:
        offspring = algorithm.ask()
        if not bests and len(starts):
            offspring[: len(starts)].set("X", starts)
        tried = evaluate(snapped(offspring.get("X").clip(0, 1)))
        # pymoo does arithmetic on these, so a failure is given to it as merely enormous.
        costs, excess = np.nan_to_num(tried.costs), np.minimum(tried.excess, 1e300)
        algorithm.evaluator.eval(StaticProblem(cube, F=costs, G=excess[:, None]), offspring)
        algorithm.tell(infills=offspring)
        places, costs, excesses = algorithm.pop.get("X", "F", "G")
        excess = np.where(excesses[:, 0] < 1e300, excesses[:, 0], np.inf)
        population = Trials(snapped(places.clip(0, 1)), costs, excess)
        bests.append((bests[-1] + tried if bests else tried).best(max(size, _MOST_REMEMBERED)))
        has_settled = len(bests) > _PATIENCE and _has_settled(population, *bests)
        yield Generation(tried, population, bests[-1], has_settled)


def _has_settled(population: Trials, before: Trials, *later: Trials) -> bool:
    now = later[-1]
    if np.isinf(now.excess[0]) or np.ptp(population.places, axis=0).max() <= _SAME_PLACE:
        return True
    if now.excess[0]:
        return agree(population.excess)
    if now.costs.shape[1] == 1:
        return not population.excess.any() and agree(population.costs)
    is_within = not (before.excess[0] or population.excess.any())
    return is_within and pareto.gain(before.costs, now.costs) < _LEAST_GAIN


def agree(values: Floats) -> bool:
    return bool(np.isfinite(values).all() and np.ptp(values) <= _SAME_COST * np.abs(values).max())
