"""The accuracy check reruns every design of a small sweep, and those most at risk in a large one."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from jounce.analyses.explore.starts import chaos_warning, chaotic_rows
from jounce.arrays import Floats, Rows
from jounce.engine.work import LANES
from jounce.errors import InputError, ResultWarning, SimulationError
from jounce.linear import metrics as frequency
from jounce.simulate import refinement
from jounce.simulate.metric_errors import SAFETY, SMALL
from jounce.simulate.problem import problem_of, unsettled
from jounce.simulate.run import run_once
from jounce.sweep.batch import fits_lanes
from jounce.sweep.designs import Designs
from jounce.sweep.evaluator import Evaluator
from jounce.sweep.jobs import Poll
from jounce.sweep.journal import Journal
from jounce.sweep.overview import Overview, in_rows
from jounce.sweep.scores import OK, TOUCH_BITS
from jounce.threads import map_in_threads

# Every design is run on its own if they are no more than the first of these, or no more than the second and
# take no more steps in all than the third.
_FEW, _SEVERAL, _STEPS = 16, 64, 10**6
# The most designs to rerun for their metrics alone, side by side. A large sweep has up to four times as many.
_IN_LANES = 16 * LANES
# The same where they run one by one.
_ONE_BY_ONE = 256
# So many of those that this moves most are then run on their own too, unless it moves them by less than this share.
_WORST, _NEGLIGIBLE = 4, 1e-6
_ANY = 2**TOUCH_BITS - 1
_FINE = 1e-8  # a solver's tolerance


@dataclass(frozen=True, eq=False)
class Check:
    """This holds what the check found in so many `checked` designs.

    `error` is the largest error of a metric, relative to its largest value, and `metrics` the largest absolute
    error of each. `by_row` has those of the designs that were run on their own. `needs` is the factor by which
    shorter steps would make them accurate enough.
    """

    error: float | None = None
    checked: int = 0
    metrics: Mapping[str, float] = field(default_factory=dict)
    by_row: Mapping[int, Mapping[str, float]] = field(default_factory=dict)
    warnings: Sequence[ResultWarning] = ()
    needs: int = 1

    def error_of(self, row: int, metric: str) -> float | None:
        """Gives a design's own error where that is known, and otherwise the largest that was found."""
        return self.by_row.get(row, self.metrics).get(metric)


@dataclass(frozen=True, eq=False)
class Finding:
    """A finding holds the absolute and relative errors of a design's own run, and its warnings."""

    absolute: Mapping[str, float]
    relative: Mapping[str, float]
    warnings: Sequence[ResultWarning]
    needs: int


def finding_of(designs: Designs, row: int, metrics: Sequence[str], factor: int, poll: Poll) -> Finding:
    """Runs a design on its own, with its accuracy check."""
    try:
        found = run_once(designs.study_of(row), lambda done, total: poll(), factor, metrics)
    except (InputError, SimulationError) as error:
        return Finding({}, {}, [ResultWarning("inaccurate", f"On its own it did not finish. {error}")], 1)
    errors = found.accuracy.metrics
    return Finding({n: errors[n] for n in metrics if n in errors}, found.judged, found.warnings, found.needs)


def check(evaluator: Evaluator, designs: Designs, journal: Journal, overview: Overview, poll: Poll) -> Check:
    names = [name for name in evaluator.metrics if not frequency.is_metric(name)]
    if not names or not (finished := len(designs) - overview.failed):
        return Check()
    places = [evaluator.metrics.index(name) for name in names]
    ends = [overview.extremes.get(place) for place in places]
    largest = np.array([max(-end.least, end.greatest) if end else 0.0 for end in ends])
    steps = finished * designs.specimens[0].setup.grid.step_count * evaluator.factor
    if finished <= _FEW or (finished <= _SEVERAL and steps <= _STEPS):
        alone = rows = _spread(journal, len(designs), finished, finished)
        absolute, relative = np.zeros((2, len(names), len(rows)))
    else:
        alone = np.unique([row for end in filter(None, ends) for row in (end.row, end.row_of_greatest)])
        rows = np.union1d(alone, _at_risk(designs, journal, overview, names)).astype(np.intp)
        values = journal.metrics_of(rows)[places]
        better = evaluator.scores(designs, lambda done, total: poll(), refined=True, rows=rows)
        absolute = np.nan_to_num(SAFETY * abs(better.metrics[places] - values))
        relative = absolute / np.fmax(abs(values), SMALL * largest[:, None] + 1e-300)
        moved = np.where(better.status == OK, relative.max(axis=0), np.inf)
        worst = np.argsort(-moved, kind="stable")[:_WORST]
        # There must be one, whose own run judges the others.
        worst = worst[: max(np.count_nonzero(moved[worst] > _NEGLIGIBLE), not len(alone))]
        alone = np.union1d(alone, rows[worst]).astype(np.intp)
    each = map_in_threads(
        lambda row: finding_of(designs, row, names, evaluator.factor, poll), alone.tolist(), evaluator.threads
    )
    findings = dict(zip(alone.tolist(), each, strict=True))
    columns = np.searchsorted(rows, alone)
    # Only a run of its own tells roundoff from error. Where it clears the worst designs, it clears the others.
    relative *= [[any(f.relative.get(name, 0) > SMALL for f in findings.values())] for name in names]
    for column, found in zip(columns, findings.values(), strict=True):
        absolute[:, column] = [found.absolute.get(name, 0.0) for name in names]
        relative[:, column] = [found.relative.get(name, 0.0) for name in names]
    errors = absolute.max(axis=1)
    error = float(np.minimum(errors / (largest + 1e-300), relative.max(axis=1)).max())
    needs = max(found.needs for found in findings.values())
    is_doubtful = relative.max(axis=0) > refinement.allowed_by(designs.specimens[0].setup)
    is_doubtful[columns] |= [any(w.code == "inaccurate" for w in f.warnings) for f in findings.values()]
    chaotic = chaotic_rows(designs, rows[is_doubtful].tolist(), evaluator.factor, poll)
    # A coarse solver can make chaos of its own. Past that, advice to refine it is of no use.
    hopeless = chaotic if (designs.specimens[0].setup.control[1] or 1) <= _FINE else []
    relative[:, np.isin(rows, hopeless)] = 0
    warnings = [
        *_of_the_metrics(designs, evaluator.factor, needs, rows, dict(zip(names, relative, strict=True))),
        *_of_the_runs(designs, findings, {warning.code for warning in overview.warnings}, hopeless),
        *([chaos_warning(_among(designs, chaotic, len(rows)))] if chaotic else []),
    ]
    by_row = {row: found.absolute for row, found in findings.items()}
    with_values = {name: float(e) for name, e, end in zip(names, errors, ends, strict=True) if end}
    return Check(error, len(rows), with_values, by_row, warnings, needs)


def _at_risk(designs: Designs, journal: Journal, overview: Overview, metrics: Sequence[str]) -> Rows:
    """Choose designs that meet a stop or leave the ground, where steps are least accurate, and some others."""
    setup, finished = designs.specimens[0].setup, len(designs) - overview.failed
    experiments = math.prod(
        finished if axis.is_range or axis.std else len(axis) for axis in designs.axes if not axis.in_lanes
    )
    is_cheap = fits_lanes(problem_of(unsettled(setup)), metrics, setup.model) and 16 * experiments <= finished
    room = min(max(_IN_LANES, finished // 8), 4 * _IN_LANES) if is_cheap else _ONE_BY_ONE
    rows = _spread(journal, len(designs), finished, finished if finished <= _ONE_BY_ONE else LANES)
    if overview.touching <= room:
        return np.union1d(rows, _spread(journal, len(designs), overview.touching, room, bits=_ANY))
    # The kinds share the room, the rarest first, so that a common one cannot crowd it out.
    for left, (bit, count) in reversed(list(enumerate(overview.touching_by_kind.most_common(), 1))):
        chosen = _spread(journal, len(designs), count, room // left, bits=bit)
        rows, room = np.union1d(rows, chosen), room - len(chosen)
    return rows


def _spread(journal: Journal, count: int, among: int, most: int, *, bits: int = 0) -> Rows:
    """Choose rows spread evenly `among` those that did not fail, or those whose `touches` have one of the `bits`."""
    wanted = np.unique(np.linspace(0, among - 1, min(most, among)).round()).astype(np.intp)
    chosen = [wanted[:0]]
    for rows, page in journal.pages(0, count) if among else ():
        sound = np.flatnonzero(page.touches & bits if bits else page.status == OK)
        chosen.append(rows[sound[wanted[wanted < len(sound)]]])
        wanted = wanted[len(chosen[-1]) :] - len(sound)
    return np.concatenate(chosen)


def _among(designs: Designs, rows: Sequence[int], checked: int) -> str:
    some = "" if checked == len(designs) else " checked"
    return f"In {len(rows):,} of {checked:,}{some} designs{in_rows(rows, len(rows), len(designs))}"


def _of_the_metrics(
    designs: Designs, factor: int, needs: int, rows: Rows, relative: Mapping[str, Floats]
) -> Iterator[ResultWarning]:
    setup = designs.specimens[0].setup.refined(factor)
    worst = dict(
        sorted(((name, float(own.max())) for name, own in relative.items()), key=lambda pair: -pair[1])
    )
    for warning in refinement.inaccurate_metrics(setup, worst, needs):
        doubtful = rows[np.max(list(relative.values()), axis=0) > refinement.allowed_by(setup)].tolist()
        yield ResultWarning(warning.code, f"{_among(designs, doubtful, len(rows))}: {warning.message}")


def _of_the_runs(
    designs: Designs, findings: Mapping[int, Finding], told: set[str], hopeless: Sequence[int]
) -> Iterator[ResultWarning]:
    """Yield each warning code once, as its first design words it, unless it is known for every design."""
    by_code: dict[str, dict[int, str]] = {}
    for row, found in findings.items():
        for warning in found.warnings:
            if warning.code not in (*told, "inaccurate_metric", *["inaccurate"] * (row in hopeless)):
                by_code.setdefault(warning.code, {}).setdefault(row, warning.message)
    for code, messages in by_code.items():
        first, message = next(iter(messages.items()))
        which = f". In row {first}" if len(set(messages.values())) > 1 else ""
        yield ResultWarning(code, f"{_among(designs, list(messages), len(findings))}{which}: {message}")
