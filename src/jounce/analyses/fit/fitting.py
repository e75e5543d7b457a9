"""This module runs a fit from its study to its record: the search, the accuracy check, and the validating records."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from jounce import units
from jounce.analyses.fit import promotion, segments
from jounce.analyses.fit.convergence import Minimum, converge
from jounce.analyses.fit.descent import descend
from jounce.analyses.fit.estimates import estimates
from jounce.analyses.fit.objective import Objective, Point, Workers
from jounce.analyses.fit.outcome import Fit, FittedChannel, FittedRecord
from jounce.analyses.fit.search import MOST_STEPS, ROUGHLY, Search, deviations, simulable
from jounce.analyses.fit.unknowns import Unknown, unknowns_of
from jounce.analyses.fit.warnings import warnings_of
from jounce.analyses.progress import ProgressCounter
from jounce.arrays import Floats
from jounce.engine.grid import TimeGrid
from jounce.errors import InputError, ResultWarning, SimulationError
from jounce.simulate.problem import Progress, checked_problem
from jounce.simulate.run import MeasuredRun
from jounce.study import Study
from jounce.study.records import Record, records_of
from jounce.sweep.evaluator import available_threads

# Segments take the place of one long simulation if they leave less than this share of its error.
_DRIFTING = 1 / 3
# A fit in segments is repeated with lengths that differ by these factors. One with so many times the error is lost.
_OTHER_LENGTHS, _LOST = (1 / 3, 3), 100
# Each step of the search stands for this share of the work that is left of its part.
_PACE = 0.04
# The fit has checked its own solver, on the channels that count. The rerun's samples only date its warnings.
_OF_THE_SOLVER, _RERUN_SAMPLES = ("coarse_sample", "energy_drift", "unstable_step"), 2000


@dataclass
class _Run:
    """This holds what the parts of one fit share. `values` has the best so far of every unknown."""

    study: Study
    unknowns: Sequence[Unknown]
    values: Floats
    workers: Workers
    counter: ProgressCounter
    show: Callable[[Point], None]
    starts: int = 0
    done: float = 0.0
    goal: float = 0.0  # in percent, at the end of the part under way

    def watch(self, point: Point) -> None:
        self.done += _PACE * (self.goal - self.done)
        self.show(point)
        self.counter.report(int(self.done))

    def solve(
        self, records: Sequence[Record], owners: set[str | None], goal: float, length: float | None
    ) -> Minimum:
        """Fit the unknowns of some owners to some records. With no `length` of segments, cut those that drift."""
        self.done, self.goal = self.goal, goal
        self.counter.report(int(self.done))
        free = [column for column, unknown in enumerate(self.unknowns) if unknown.record in owners]
        search = Search(
            records, self.unknowns, free, self.values, self.workers, self.study.spec.fit, self.watch
        )
        if length:
            lengths = {record.name: length for record in records}
            point = self._in_segments(search, [search.start, search.opening().values], lengths)
        else:
            point = self._whole(search, may_cut=length is None)
        minimum = converge(point, deviations(records), self.watch)
        self.values, self.starts = minimum.point.values[: len(self.unknowns)], self.starts or search.tried
        if None in owners and (lengths := segments.lengths_of(minimum.point.objective)):
            return replace(minimum, spread=self._spread(search.whole, minimum, lengths))
        return minimum

    def _spread(self, whole: Objective, minimum: Minimum, lengths: Mapping[str, float]) -> Floats:
        """Return how far other segments move the values. They would not, if the model missed nothing but noise."""
        final, spread = minimum.point.objective, np.zeros(len(self.values))
        for factor in () if all(minimum.point.is_noise.values()) else _OTHER_LENGTHS:
            with suppress(InputError):  # Shorter ones may be past the limit.
                other, values = segments.cut(whole, self.values, {n: factor * s for n, s in lengths.items()})
                start = replace(other, solvers=final.solvers, has_jumps=final.has_jumps).at(values)
                point, _ = descend(start, minimum.weights, ROUGHLY, MOST_STEPS, lambda _: self.counter.poll())
                if point.misfit < _LOST * minimum.point.misfit:
                    spread = np.maximum(spread, np.abs(point.values[: len(spread)] - self.values))
        return spread

    def _whole(self, search: Search, may_cut: bool) -> Point:
        best, whole = search.first(), search.whole
        if may_cut and not best.is_noise:
            # A search that is lost may have taken a spring away, and segments would then hide that it is lost.
            drifting = [
                stretch.record
                for stretch in whole.stretches
                if all(segments.may_drift(stretch, at, best.is_good) for at in (best.values, search.start))
            ]
            if drifting:
                length = segments.usual_length(drifting)
                point = self._in_segments(
                    search, [best.values, search.start], {r.name: length for r in drifting}
                )
                if point.misfit < _DRIFTING * best.misfit:
                    return point
        return search.point_of(search.others(best))

    def _in_segments(self, search: Search, starts: Sequence[Floats], lengths: Mapping[str, float]) -> Point:
        """Fit in segments, from the start that follows them best."""
        cuts = [segments.cut(search.whole, start, lengths) for start in starts]
        objective, values = min(cuts, key=lambda cut: simulable(*cut, slopes=False).misfit)
        return descend(simulable(objective, values), search.weights, ROUGHLY, MOST_STEPS, self.watch)[0]


def fit(
    study: Study,
    threads: int | None = None,
    progress: Progress | None = None,
    show: Callable[[Point], None] = lambda point: None,
) -> Fit:
    """Fit a study's values to its records, and score those that validate. `show` is given each step of the search."""
    from scipy.linalg import block_diag

    began, records, counter = time.perf_counter(), records_of(study), ProgressCounter(progress, 100)
    unknowns = unknowns_of(study, records)
    for record in records:
        checked_problem(record.study)
    workers = Workers(threads or available_threads(), counter.poll)
    run = _Run(study, unknowns, np.array([unknown.start for unknown in unknowns]), workers, counter, show)
    fitted, validating = ([record for record in records if record.is_fitted is use] for use in (True, False))
    length, goals = study.spec.fit.segment, np.linspace(95, 75, len(validating) + 1)[::-1].tolist()
    main = run.solve(fitted, {None, *(record.name for record in fitted)}, goals[0], length)
    if main.point.misfit == math.inf:
        raise SimulationError(_failure(main, run.starts))
    if length is None:  # The validating records are scored in the same way as the fitted ones.
        length = max(segments.lengths_of(main.point.objective).values(), default=0.0)
    run.show = lambda point: None
    minima = [
        main,
        *(run.solve([r], {r.name}, goal, length) for r, goal in zip(validating, goals[1:], strict=True)),
    ]
    parts = [estimates(minimum) for minimum in minima]
    values = tuple(value for part in parts for value in part.values)
    owner = {record.name: m for m in minima for record in records if record.name in m.point.objective.solvers}
    promoted, notes = promotion.fitted_study(study, values, main.point.objective.solvers)
    followed = [_followed(record, owner[record.name]) for record in records_of(promoted)]
    notes = [*notes, *(note for record in records for note in record.notes), *_segment_notes(followed)]
    notes += _defaults(study, fitted, unknowns)
    warnings = [warning for record in records for warning in record.warnings]
    warnings += (warning for minimum in minima for warning in _doubts(minimum))
    warnings += (w for own in followed for w in _rerun(own, owner[own.name], counter.poll, len(records) > 1))
    counter.report(100)
    found = Fit(
        study=study,
        fitted=promoted,
        values=values,
        correlation=block_diag(*(part.correlation for part in parts)),
        unidentifiable=tuple(group for part in parts for group in part.unidentifiable),
        records=tuple(followed),
        starts=run.starts,
        simulations=workers.simulations,
        seconds=time.perf_counter() - began,
        notes=tuple(dict.fromkeys(notes)),
        warnings=tuple(dict.fromkeys(warnings)),
    )
    return replace(found, warnings=tuple(warnings_of(found)))


def channels_at(
    point: Point, record: Record, errors: Mapping[tuple[str, str], float]
) -> Iterator[FittedChannel]:
    """Yield a record's channels as they are at a point, each with its segments joined."""
    for (name, channel), parts in point.by_channel.items():
        if name == record.name:
            times, measured, simulated = (
                np.concatenate([getattr(p, curve) for p in parts])
                for curve in ("time", "measured", "simulated")
            )
            kind = record.study.setup.model.all_channels[channel].kind
            yield FittedChannel(channel, kind, times, measured, simulated, errors.get((name, channel), 0.0))


def _followed(record: Record, minimum: Minimum) -> FittedRecord:
    objective = minimum.point.objective
    solver = objective.solvers[record.name]
    restarts = tuple(s.begin for s in objective.stretches if s.segment and s.record.name == record.name)
    channels = tuple(channels_at(minimum.point, record, minimum.check.errors))
    step = None if solver.is_stiff else solver.shortest
    return FittedRecord(record.name, record.is_fitted, record.study, channels, restarts, step)


def _segment_notes(records: Sequence[FittedRecord]) -> Iterator[str]:
    for record in (record for record in records if record.restarts):
        time, count = record.channels[0].time, len(record.restarts) + 1
        yield (
            f"Record {record.name} was simulated in {count} segments of {(time[-1] - time[0]) / count:.3g} s, "
            "each from fitted states, so that errors do not add up. Its scores and curves are those of the segments: "
            "one long simulation, as `jounce run` makes, drifts further. `fit.segment: 0` fits that instead. The "
            "intervals include how far the values move with segments a third and three times as long."
        )


def _defaults(study: Study, records: Sequence[Record], unknowns: Sequence[Unknown]) -> Iterator[str]:
    """Name the parameters that nobody chose: a default mass, say, scales every rate that is fitted."""
    setup, chosen = study.setup, {unknown.address for unknown in unknowns}
    chosen |= set.intersection(*(set(record.settings) for record in records))
    left = [
        f"{one.name} {units.readable(setup.values[one.name], one.kind)}"
        for one in setup.model.parameters
        if setup.values[one.name] and one.name not in study.spec.parameters and one.name != "gravity"
        if ("parameters", one.name) not in chosen and f"parameters.{one.name}" not in setup.idle
    ]
    if left and isinstance(study.data["model"], str):  # A model of one's own has no generic defaults.
        yield f"The fit rests on these defaults, which may not be your machine's: {', '.join(left)}."


def _failure(minimum: Minimum, starts: int) -> str:
    name = next(key[0] for key, error in minimum.point.errors.items() if error == math.inf)
    return (
        f"Record {name} could not be simulated to its end from any of {starts} starts. `jounce run --record {name}` "
        "gives the cause. Start from better values, bound them, or fit it in segments with `fit.segment`."
    )


def _doubts(minimum: Minimum) -> Iterator[ResultWarning]:
    """Warn of a search that did not end, and of a solver that could not be made accurate enough."""
    point, names = minimum.point, ", ".join(minimum.point.objective.solvers)
    if point.misfit == math.inf:
        message = f"The fitted model cannot be simulated through record {names}, so it has no score."
        yield ResultWarning(
            "poor_fit", f"{message} `jounce run --record {names}` on the promoted study says why."
        )
        return
    if not minimum.is_converged:
        yield ResultWarning(
            "not_converged",
            f"The fit to {names} was still moving when it reached its limit of steps, so its values and intervals are "
            "not final. Fit again from these values, or vary fewer.",
        )
    if not minimum.check.is_accurate:
        key = max(minimum.weights, key=lambda key: minimum.check.errors[key] * minimum.weights[key])
        kind = point.by_channel[key][0].stretch.record.study.setup.model.all_channels[key[1]].kind
        error = minimum.check.errors[key]
        size = units.readable(error, kind) if error < math.inf else "any amount"
        yield ResultWarning(
            "inaccurate",
            f"Even with the shortest steps, the solver may put `{key[1]}` of record {key[0]} off by {size} RMS, which "
            "is enough to move the fitted values. If the motion is chaotic, fit it in segments with `fit.segment`.",
        )


def _rerun(
    record: FittedRecord, minimum: Minimum, poll: Callable[[], None], is_named: bool
) -> list[ResultWarning]:
    """Run a record with the fitted values, and warn if the model leaves the range in which it holds."""
    setup = record.study.setup
    found = list(setup.warnings)
    if not record.restarts and (setup.model.watches or checked_problem(record.study).program.layout.inertial):
        solver = minimum.point.objective.solvers[record.name]
        problem = solver.applied(checked_problem(record.study), setup.grid.duration)
        sample = solver.step * math.ceil(setup.grid.duration / solver.step / _RERUN_SAMPLES)
        problem = replace(problem, grid=TimeGrid(setup.grid.duration, solver.step, sample))
        unchecked = record.study.with_values({("solver", "check"): False, ("solver", "accuracy"): None})
        try:
            run = MeasuredRun(unchecked, setup, problem, lambda done: poll()).checked(
                None, lambda done: poll()
            )
            found = [warning for warning in run.warnings if warning.code not in _OF_THE_SOLVER]
        except SimulationError:
            return found  # `_doubts` has said so.
    return [replace(w, message=f"Record {record.name}: {w.message}") if is_named else w for w in found]
