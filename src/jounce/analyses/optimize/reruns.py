"""The best designs of a search are each run again on their own, with the accuracy check."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from jounce.analyses.optimize import pareto
from jounce.analyses.optimize.evolution import Trials
from jounce.analyses.optimize.goals import Goals
from jounce.analyses.optimize.neighbors import Neighbor
from jounce.analyses.optimize.search import Search
from jounce.analyses.optimize.space import Space
from jounce.arrays import Floats
from jounce.errors import InputError, ResultWarning, SimulationError
from jounce.linear import metrics as frequency
from jounce.linear.loops import with_loop_checked
from jounce.simulate.run import Run, run_once
from jounce.simulate.seed_scatter import seed_scatter
from jounce.sweep.batch import score
from jounce.sweep.jobs import Poll
from jounce.threads import map_in_threads


@dataclass(frozen=True, eq=False)
class Design:
    """This records a design's rerun. `by_case` has each metric in each case, and `metrics` combines them.

    `error` is the largest that its runs estimated, if there were any, and `errors` has the largest of each metric.
    `needs` is the factor by which shorter steps would make those small enough. `excess` is 0 within the limits.
    `scatter` is how much an objective would vary with a generated road's seed, in its most varying case.
    """

    place: Floats
    values: Sequence[float | None]
    by_case: Mapping[str, Floats]
    metrics: Mapping[str, float]
    costs: Floats
    excess: float
    error: float | None
    errors: Mapping[str, float]
    needs: int
    warnings: tuple[ResultWarning, ...]
    scatter: Mapping[str, float]
    neighbors: tuple[Neighbor, ...] = ()


def confirmed(search: Search, threads: int, poll: Poll) -> list[Design]:
    """Return the front by the reruns' own metrics; or the nearest design, if none keeps within the limits."""
    last, designs = search.last, list[Design]()
    finalists = last.best[pareto.finalists(last.best.costs, len(last.population))]
    # A design that sits right on a limit may pass it by roundoff. Then the rest of its generation stand in.
    for trials in (finalists, last.population):
        designs += _rerun_all(search, trials[np.isfinite(trials.excess)], threads, poll)
        if within := [design for design in designs if not design.excess]:
            return [within[row] for row in pareto.front(np.array([design.costs for design in within]))]
        if designs and finalists.excess[0]:
            break
    return sorted(designs, key=lambda design: design.excess)[:1]


def _rerun_all(search: Search, trials: Trials, threads: int, poll: Poll) -> list[Design]:
    designs = map_in_threads(lambda at: rerun(search.space, at, search.goals, poll), trials.places, threads)
    return list(filter(None, designs))


def rerun(space: Space, place: Floats | None, goals: Goals, poll: Poll) -> Design | None:
    """Run the design at a place in every case, unless it fails. With no place, run the study as it stands."""
    cases, runs, warnings = list[dict[str, float | None]](), list[Run](), list[ResultWarning]()
    scatter = dict[str, float]()
    try:
        for study in space.designs.conditions if place is None else space.studies(place):
            metrics: dict[str, float | None] = {}
            if spectral := [name for name in goals.kinds if frequency.is_metric(name)]:
                scores = score(study, {}, 1, spectral, poll)
                metrics |= zip(spectral, scores.metrics[:, 0].tolist(), strict=True)
                warnings += (warning for warning, _ in scores.warnings)
            if goals.in_time:
                run = run_once(study, lambda done, total: poll(), asked=goals.kinds)
                metrics = {**run.metrics, **metrics}
                warnings += with_loop_checked(run).warnings
                for name, own in seed_scatter(run.setup, run.channels, run.metrics, goals.signs).items():
                    scatter[name] = max(own, scatter.get(name, 0.0))
                # The samples go, because those of all the cases might not fit in memory.
                runs.append(replace(run, channels={}))
            cases.append(metrics)
    except (InputError, SimulationError):
        return None
    rows = {name: np.array([[case.get(name) for case in cases]], float) for name in goals.kinds}
    if np.isinf(excess := float(goals.excess(rows)[0])):
        return None
    errors = {name: [run.accuracy.metrics.get(name) for run in runs] for name in goals.kinds}
    return Design(
        np.empty(0) if place is None else place,
        [v.own for v in space.varied] if place is None else space.values(place[None])[0].tolist(),
        {name: row[0] for name, row in rows.items()},
        {name: float(goals.combined(name, row)[0]) for name, row in rows.items()},
        goals.costs(rows)[0],
        excess,
        max((run.accuracy.error for run in runs if run.accuracy.error is not None), default=None),
        {n: max(filter(None, own), default=0.0) for n, own in errors.items() if own and None not in own},
        max((run.needs for run in runs), default=1),
        tuple(warnings),
        scatter,
    )
