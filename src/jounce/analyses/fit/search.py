"""This module looks for the best minimum: on a short stretch first, then on ever longer ones, from several starts."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from jounce.analyses.fit import guesses
from jounce.analyses.fit.convergence import solvers_for
from jounce.analyses.fit.descent import descend
from jounce.analyses.fit.objective import Key, Objective, Point, Workers
from jounce.analyses.fit.stretch import Stretch
from jounce.analyses.fit.unknowns import Role, Unknown
from jounce.arrays import Floats
from jounce.study.records import Record
from jounce.study.sections.fit import Fit

_GROWTH = 4  # Each stretch is this many times as long as the last.
_SAMPLES_A_VALUE = 10  # in the first stretch, at the least
# A search ends where a step would gain less than this share of the cost, or after so many steps.
ROUGHLY, MOST_STEPS = 0.01, 40
# Further starts are the best of this many times as many, drawn within this factor of the study's values.
_DRAWN, _SPREAD = 16, 10.0
# No other start is tried once the error of every channel is below this share of its deviation, or is noise.
_CLOSE = 0.05
# A later start goes on only while its error is below this share of the best so far.
_BETTER = 0.98
# A start that overflows is tried again with steps shorter by these factors.
_RETRIES = 1, 4, 16


@dataclass(frozen=True)
class Candidate:
    """A candidate is where one start has come to. It `is_good` if no other is worth trying, and keeps no samples."""

    values: Floats
    misfit: float
    is_good: bool
    is_noise: bool = False


def deviations(records: Sequence[Record]) -> dict[Key, float]:
    """Return the standard deviation of each measured channel."""
    return {(record.name, c.name): float(c.values.std()) for record in records for c in record.channels}


def simulable(objective: Objective, values: Floats, *, slopes: bool = True) -> Point:
    """Return the point at some values, with solvers that suit them."""
    suited = objective.suited_to(values)
    for factor in _RETRIES:
        point = suited.finer(dict.fromkeys(suited.solvers, factor)).at(values, slopes=slopes)
        if point.misfit < math.inf:
            break
    return point


class Search:
    """A search fits the `free` unknowns to some records, each in one simulation. `watch` is shown every step."""

    def __init__(
        self,
        records: Sequence[Record],
        unknowns: Sequence[Unknown],
        free: list[int],
        values: Floats,
        workers: Workers,
        settings: Fit,
        watch: Callable[[Point], None],
    ) -> None:
        self.records, self.unknowns, self.free = records, unknowns, free
        self._settings, self._watch, self._deviations = settings, watch, deviations(records)
        self.weights = {key: 1 / deviation for key, deviation in self._deviations.items()}
        self.stages = [Objective(stretches, free, workers) for stretches in self._lengthening()]
        self.whole = self.stages[-1]
        self._latest: Point | None = None
        self.start = self._scaled(self._with_measured_states(values))
        self._starts, self.tried = self._all_starts(), 0
        self._least = [math.inf] * len(self.stages)  # the misfit at each stage
        self._waiting: list[Candidate] = []

    def opening(self) -> Candidate:
        """Fit the first stretch, from one start after another until one does well, and return the best."""
        while not any(candidate.is_good for candidate in self._waiting) and self._try_another():
            pass
        self._waiting.sort(key=_rank)
        return self._waiting.pop(0)

    def first(self) -> Candidate:
        """Carry the best opening through to the whole records."""
        return self._carried(self.opening())

    def others(self, best: Candidate) -> Candidate:
        """Return the best of this candidate and the other starts, which are tried until one is good."""
        if not best.is_good and len(self.stages) > 1:  # A short stretch may mislead.
            best = min(best, self._fitted(len(self.stages) - 1, self.start), key=_rank)
        while not best.is_good and (self._waiting or self._try_another()):
            if self._waiting:
                best = min(best, self._carried(self._waiting.pop(0)), key=_rank)
        return best

    def _try_another(self) -> bool:
        if (start := next(self._starts, None)) is None:
            return False
        self.tried += 1
        self._waiting.append(self._fitted(0, self._centered(start)))
        return True

    def point_of(self, candidate: Candidate) -> Point:
        """Return a candidate's point on the whole records."""
        latest, self._latest = self._latest, None
        is_at_hand = (
            latest
            and latest.values is candidate.values
            and latest.objective.stretches is self.whole.stretches
        )
        return latest if latest and is_at_hand else simulable(self.whole, candidate.values)

    def _carried(self, candidate: Candidate) -> Candidate:
        for stage in range(1, len(self.stages)):
            least, candidate = self._least[stage], self._fitted(stage, candidate.values, candidate.is_good)
            if least < math.inf and not candidate.misfit < _BETTER * least:
                return Candidate(candidate.values, math.inf, False)
        return candidate

    def _begun(self, stage: int, values: Floats, is_good: bool) -> Point:
        """Return a stage's first point. After a good fit the whole records get their final solvers at once."""
        latest, self._latest, objective = self._latest, None, self.stages[stage]
        if is_good and objective is self.whole and latest and latest.values is values:
            samples = sum(len(channel.time) for record in self.records for channel in record.channels)
            return replace(objective, solvers=solvers_for(latest, self._deviations, samples)).at(values)
        return simulable(objective, values)

    def _fitted(self, stage: int, values: Floats, is_good: bool = False) -> Candidate:
        limits, is_short = (ROUGHLY, MOST_STEPS), self.stages[stage] is not self.whole
        point, _ = descend(
            self._begun(stage, values, is_good), self.weights, *limits, self._watch, restrained=is_short
        )
        self._latest, self._least[stage] = point, min(self._least[stage], point.misfit)
        # Channels that have hardly moved yet are judged by the little that they have.
        sizes = {
            key: min(self._deviations[key], parts[0].measured.std())
            for key, parts in point.by_channel.items()
        }
        is_good = all(
            error < _CLOSE * sizes[key] or point.is_noise[key] for key, error in point.errors.items()
        )
        return Candidate(point.values, point.misfit, is_good, all(point.is_noise.values()))

    def _lengthening(self) -> Iterator[list[Stretch]]:
        count = _SAMPLES_A_VALUE * max(len(self.free), 3)
        spans, factor = [guesses.first_stretch(record, count) for record in self.records], 1
        lasts = [max(channel.time[-1] for channel in record.channels) for record in self.records]
        while True:
            ends = [begin + factor * (end - begin) for begin, end in spans]
            ends = [
                end if self.free and end < last / 2 else math.inf
                for end, last in zip(ends, lasts, strict=True)
            ]
            yield [Stretch.until(r, self.unknowns, end) for r, end in zip(self.records, ends, strict=True)]
            if min(ends) == math.inf:
                return
            factor *= _GROWTH

    def _with_measured_states(self, values: Floats) -> Floats:
        values = values.copy()
        for record in self.records:
            own = [
                c
                for c in self.free
                if self.unknowns[c].segment == 0 and self.unknowns[c].record == record.name
            ]
            shown = guesses.measured_states(record, np.zeros(1)) if own else {}
            for column in own:
                unknown = self.unknowns[column]
                if unknown.target in shown and np.isfinite(value := shown[unknown.target][0]):
                    values[column] = unknown.within(value)
        return values

    def _scaled(self, values: Floats) -> Floats:
        """Give each unknown that its start does not scale the size that moves the channels by their deviation."""
        unscaled = [column for column in self.free if not self.unknowns[column].is_scaled]
        if not unscaled:
            return values
        first = self.stages[0]
        point = simulable(Objective(first.stretches, unscaled, first.workers), values)
        if point.misfit < math.inf:
            effects = np.sqrt(np.diag(point.normal_equations(self.weights)[0]) / max(point.counts.values()))
            for column, effect in zip(unscaled, effects.tolist(), strict=True):
                unknown = self.unknowns[column]
                if effect * unknown.scale > 1e-7:  # Less may be roundoff.
                    unknown.scale = min(1 / effect, unknown.high - unknown.low)
        return values

    def _centered(self, values: Floats) -> Floats:
        """Return the values with the offsets that put each channel's mean on the simulation's."""
        values = values.copy()
        if any(self.unknowns[column].role is Role.OFFSET for column in self.free):
            for part in simulable(self.stages[0], values, slopes=False).responses:
                column = part.stretch.column_of(Role.OFFSET, part.key[1])
                if column is not None and part.squares < math.inf:
                    values[column] += part.residuals.mean()
        return values

    def _all_starts(self) -> Iterator[Floats]:
        yield self.start
        if self._settings.starts > 1 and self.free:
            yield from self._screened(self._drawn(_DRAWN * (self._settings.starts - 1)))

    def _drawn(self, count: int) -> Floats:
        """Draw starts about the study's values. Of those with two bounds, every other one covers the whole range."""
        random, designs = np.random.default_rng(self._settings.seed), np.tile(self.start, (count, 1))
        for column in self.free:
            unknown = self.unknowns[column]
            if unknown.role in (Role.OFFSET, Role.INPUT_OFFSET):
                continue
            low, own, high = np.arcsinh(
                np.array([unknown.low, self.start[column], unknown.high]) / unknown.scale
            )
            places = random.uniform(
                max(low, own - math.log(_SPREAD)), min(high, own + math.log(_SPREAD)), count
            )
            if high - low < math.inf and unknown.record is None:
                places[1::2] = random.uniform(low, high, count // 2)
            # A state that the record shows is better left as it is.
            kept = count // 2 if unknown.segment == 0 else 0
            designs[kept:, column] = np.clip(unknown.scale * np.sinh(places), unknown.low, unknown.high)[
                kept:
            ]
        return designs

    def _screened(self, designs: Floats) -> Floats:
        """Return those of the designs that follow the first stretch best.

        An error counts against the size of both curves. Otherwise standing still would beat being out of phase.
        """
        objective, costs = self.stages[0].suited_to(self.start), np.zeros(len(designs))
        objective = objective.finer(dict.fromkeys(objective.solvers, 2))
        found = objective.simulated([designs] * len(objective.stretches))
        with np.errstate(all="ignore"):
            for stretch, channels in zip(objective.stretches, found, strict=True):
                for index, (channel, rows) in enumerate(zip(stretch.record.channels, channels, strict=True)):
                    measured = stretch.measured(index, self.start)[1]
                    rows -= rows.mean(axis=1, keepdims=True) if channel.fits_offset else measured.mean()
                    measured = measured - measured.mean()
                    sizes = (rows**2).sum(axis=1) + measured @ measured
                    costs += ((rows - measured) ** 2).sum(axis=1) / (sizes + 1e-300)
        return designs[np.argsort(costs)[: self._settings.starts - 1]]


def _rank(candidate: Candidate) -> float:
    return candidate.misfit
