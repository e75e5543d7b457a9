"""This module measures how each method's error falls with its step or its tolerance."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

import numpy as np

from jounce.analyses.verify.check import Check
from jounce.analyses.verify.order import STRAIGHT, Fit, fit, fit_at, is_enough
from jounce.analyses.verify.reference import Reference, finished, rounded_down, scales_of, tight_run
from jounce.analyses.verify.subject import ERROR_CONTROLLED, Motion
from jounce.arrays import Floats
from jounce.engine.grid import TimeGrid
from jounce.engine.methods import METHODS

ORDER_SLACK = 0.15
# The error at a kink depends on where in the step it falls, so the points scatter about their line.
_KINKED_SLACK = 0.5
_TOLERANCES = (1e-4, 1e-6, 1e-8, 1e-10)
_CONTROLLED_LIMIT = 1e-6
_ROUNDOFF = 2e-12
_MOST_STEPS = 2**20
_FEWEST_SAMPLES = 10  # Fewer could miss the largest error.
_MOST_SAMPLES = 2000  # More only cost time.
# The final time is at most this many of the fastest time constants after the motion begins.
# The second is tried if some method does not reach its asymptotic range within the first.
_SPANS = (2500, 100)


@dataclass(frozen=True, eq=False)
class Series:
    """A series holds a method's errors at each of its `settings`: steps, or tolerances, which get no `fit`."""

    method: str
    settings: Floats
    final: Floats
    largest: Floats
    fit: Fit = field(default=Fit("measured"))


@dataclass(frozen=True, eq=False)
class Convergence:
    """Each error here is that of the worst state, over its peak. Those below `floor` are not the method's own."""

    case: str
    final_time: float
    is_analytic: bool
    is_kinked: bool
    uses_largest: bool
    floor: float
    stepped: Sequence[Series]
    controlled: Sequence[Series]
    has_given_steps: bool

    def errors(self, series: Series) -> Floats:
        return series.largest if self.uses_largest else series.final

    def checks(self) -> Iterator[Check]:
        case = self.case and f" ({self.case})"
        suffix = self.case and "." + self.case.partition(",")[0].replace(" ", "_")
        for series in self.stepped:
            if (order := series.fit.order) is None:
                continue
            nominal = METHODS[series.method].order
            if self.is_kinked:
                what, gap, slack = "shortfall from order 1, across kinks", max(1 - order, 0), _KINKED_SLACK
            elif order > nominal + ORDER_SLACK:  # the leading error term can vanish on a particular problem
                what, gap, slack = f"shortfall from order {nominal}", 0, ORDER_SLACK
            else:
                what, gap, slack = f"distance from order {nominal}", abs(order - nominal), ORDER_SLACK
            name, label = f"order.{series.method}{suffix}", f"{series.method}: {what}{case}"
            yield Check("convergence", name, label, gap, slack)
        for series in self.controlled:
            label = f"{series.method}: error at tolerance {series.settings[-1]:g}{case}"
            name = f"error.{series.method}{suffix}"
            yield Check("convergence", name, label, float(series.largest[-1]), _CONTROLLED_LIMIT)


def refine(reference: Reference, case: str = "") -> Convergence:
    for grid in dict.fromkeys(_coarsest_grid(reference, span) for span in _SPANS):
        found = _refined(reference, grid, case)
        if all(series.fit.verdict != "unresolved" for series in found.stepped):
            break
    return found


def refine_at(reference: Reference, steps: Sequence[float]) -> Convergence:
    """Refine at the given steps. Runs are compared where all steps end, or at a few times that cut one short."""
    final_time = max(reference.predictable_until, 2 * max(steps))
    ratios = [Fraction(step / max(steps)).limit_denominator(10**6) for step in steps]
    shared = max(steps) * math.lcm(*(ratio.numerator for ratio in ratios))
    longest = max(final_time / _FEWEST_SAMPLES, *steps)
    sample = shared * math.ceil(final_time / shared / _MOST_SAMPLES) if shared <= longest else longest
    return _refined(reference, TimeGrid(final_time, sample, sample), "", sorted(steps, reverse=True))


def _refined(reference: Reference, grid: TimeGrid, case: str, steps: Sequence[float] = ()) -> Convergence:
    """Run each method at `steps`; or else halve every step in turn, also those that an input's corners cut short."""
    subject = reference.subject
    tight = finished(tight_run(subject, grid))
    analytic = subject.verification.solution(subject.setup.values, tight.time)
    right = tight.states if analytic is None else analytic
    scales = scales_of(np.hstack([right, reference.motion.states[:, reference.motion.time <= grid.duration]]))
    noise = reference.errors(finished(tight_run(subject, grid, looser=10)), tight.states, scales).max()
    floor, is_kinked = max(5 * float(noise), _ROUNDOFF), subject.own.program.layout.kinked

    def errors(motion: Motion) -> Floats:
        return reference.errors(motion, right, scales)

    runs: dict[str, list[Floats]] = {method: [] for method in subject.fixed_step_methods}
    for method, found in runs.items():
        found += (errors(subject.solve(subject.stepped(method, replace(grid, step=step)))) for step in steps)
        for halvings in range(0 if steps else _levels(reference, grid)):
            found.append(errors(subject.solve(subject.stepped(method, grid, 2**halvings))))
            if is_enough([e.max() for e in found], [e[-1] for e in found], floor):
                break

    def fitted(end: int, largest: bool) -> Iterator[Series]:
        for method, found in runs.items():
            settings = np.array(steps) if steps else grid.step / 2.0 ** np.arange(len(found))
            series = _series(method, settings, found, end)
            measure = series.largest if largest else series.final
            if steps:
                yield replace(series, fit=fit_at(settings, measure, series.largest, floor))
            else:
                yield replace(series, fit=fit(measure, series.largest, floor, scattered=is_kinked))

    def misfit(measure: tuple[int, bool]) -> float:
        """Return zero if every method's points lie on a straight line, of whatever slope."""
        end, largest = measure
        if not largest and (is_kinked or any(map(_fades, fitted(end, True)))):
            return math.inf
        fits = [series.fit for series in fitted(end, largest)]
        bend = 0 if is_kinked else max(max(each.bend for each in fits) - STRAIGHT, 0)
        return min(bend, 1) + sum(each.verdict == "unresolved" for each in fits)

    # Over a shorter time a method is asymptotic at longer steps. Of equals, the first is taken.
    ends = [grid.step_count // n for n in (1, 2, 5, 10) if n == 1 or grid.duration / n > 4 * reference.onset]
    end, uses_largest = min(itertools.product(filter(None, ends), (False, True)), key=misfit)
    controlled = []
    for method in (method for method in ERROR_CONTROLLED if method in subject.methods):
        found = [errors(subject.solve(subject.controlled(method, grid, value))) for value in _TOLERANCES]
        controlled.append(_series(method, np.array(_TOLERANCES), found, end))
    stepped, is_analytic = list(fitted(end, uses_largest)), analytic is not None
    return Convergence(
        case,
        float(tight.time[end]),
        is_analytic,
        is_kinked,
        uses_largest,
        floor,
        stepped,
        controlled,
        bool(steps),
    )


def _coarsest_grid(reference: Reference, span: float) -> TimeGrid:
    """Return a grid whose step is about the fastest time constant, where the explicit methods begin to work."""
    rate = reference.fastest_rate
    final_time = min(reference.predictable_until, rounded_down(reference.onset + span / rate))
    least = 80 if reference.motion.events else 10
    count = least * 2 ** min(max(math.ceil(math.log2(rate * final_time / least)), 0), 11)
    return TimeGrid(final_time, final_time / count, final_time / count)


def _levels(reference: Reference, grid: TimeGrid) -> int:
    corners = (np.searchsorted(line.times, grid.duration) for line in reference.subject.polylines)
    pieces = grid.step_count + int(sum(corners))
    return max(math.floor(math.log2(_MOST_STEPS / pieces)) + 1, 5)


def _series(method: str, settings: Floats, found: list[Floats], end: int) -> Series:
    errors = np.array(found)[:, : end + 1]
    return Series(method, settings, errors[:, -1], errors.max(axis=1))


def _fades(series: Series) -> bool:
    """Say whether the error at the end says little: the motion has died by then, or errors cancel there."""
    return any(series.final[index] < 0.1 * series.largest[index] for index in series.fit.points)
