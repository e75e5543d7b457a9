"""A sweep runs every design of a grid or a sample into a journal, and then sums the rows up and checks them."""

from __future__ import annotations

import io
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from jounce.analyses.explore.check import Check, check, finding_of
from jounce.analyses.explore.starts import other_branch
from jounce.analyses.explore.tolerance import Spread, spreads
from jounce.analyses.progress import ProgressCounter
from jounce.arrays import Floats
from jounce.errors import ResultWarning, SimulationError
from jounce.linear import metrics as frequency
from jounce.simulate import refinement
from jounce.simulate.problem import Progress
from jounce.study import Study
from jounce.study.setup import Setup
from jounce.sweep.designs import Designs, design_warnings, designs_of
from jounce.sweep.evaluator import Evaluator
from jounce.sweep.jobs import Poll
from jounce.sweep.journal import Journal, key_of
from jounce.sweep.metrics import in_time, sweep_metrics
from jounce.sweep.overview import Overview, in_rows, overview_of
from jounce.sweep.packed_study import PackedStudy, files_of
from jounce.sweep.plans import Probed, Samples
from jounce.sweep.scores import Scores
from jounce.units import Kind


@dataclass(frozen=True)
class Store:
    """A sweep keeps its rows in this `stream`. With `on_open`, which is shown the rows found there, it can resume."""

    stream: BinaryIO
    on_open: Callable[[Journal], None] | None = None


@dataclass(frozen=True)
class SweepAccuracy:
    """This holds the errors that finer reruns found in the designs, of which `checked` gives the number.

    `metrics` has the largest absolute error of each metric, in SI, and `error` the largest of those relative to
    the metric's largest value. `step` or `tolerance` is the study's, as `solver.accuracy` left it.
    """

    error: float | None
    checked: int
    metrics: dict[str, float]
    step: float | None
    tolerance: float | None


@dataclass(frozen=True, eq=False)
class Sweep:
    """This records a sweep. Only `metrics` and `status`, which load every row, grow with the number of designs.

    `solver.accuracy` has shortened the steps by `factor`.
    `resumed` counts the runs that an earlier attempt had finished. Only samples have `spreads`.
    """

    designs: Designs
    kinds: Mapping[str, Kind]
    journal: Journal
    overview: Overview
    spreads: tuple[Spread, ...]
    check: Check
    factor: int
    resumed: int
    seconds: float
    warnings: tuple[ResultWarning, ...]

    @property
    def study(self) -> Study:
        return self.designs.study

    @property
    def setup(self) -> Setup:
        """Return the study's setup, with the step that `solver.accuracy` chose."""
        return self.study.setup.refined(self.factor)

    @property
    def accuracy(self) -> SweepAccuracy:
        found = self.check
        return SweepAccuracy(found.error, found.checked, dict(found.metrics), *self.setup.control)

    @property
    def failed(self) -> int:
        return self.overview.failed

    @property
    def in_time(self) -> bool:
        return in_time(self.kinds)

    @property
    def metrics(self) -> Mapping[str, Floats]:
        return dict(zip(self.kinds, self._whole.metrics, strict=True))

    @property
    def status(self) -> NDArray[np.object_]:
        return self._whole.status

    @cached_property
    def _whole(self) -> Scores:
        scores = self.journal.read(0, len(self.designs))
        scores.metrics.flags.writeable = scores.status.flags.writeable = False
        return scores


def explore(
    study: Study,
    threads: int | None = None,
    progress: Progress | None = None,
    *,
    scheduler: str | None = None,
    store: Store | None = None,
    designs: Designs | None = None,
) -> Sweep:
    """Sweep the designs of the study's `explore` section, or else the `designs` given."""
    began = time.perf_counter()
    designs, stamps = designs or designs_of(study), _stamps(list(files_of(study).values()))
    kinds = sweep_metrics(designs)
    samples = designs.plan if isinstance(designs.plan, Samples) else None
    runs = replace(designs, plan=Probed(samples)) if samples else designs
    setup, transient = study.setup, [name for name in kinds if not frequency.is_metric(name)]
    counter, sections = ProgressCounter(progress, len(runs)), [len(designs), len(runs) - len(designs)]

    store = store or Store(io.BytesIO())
    key = f"{PackedStudy.of(study).key if store.on_open else ''}, steps shortened by "

    def attempt(factor: int) -> tuple[tuple[Journal, int, Overview, Check], int]:
        if factor != first:
            store.stream.truncate(0)
        evaluator.factor = factor
        journal = Journal(store.stream, f"{key}{factor}", len(kinds), sections)
        if store.on_open:
            store.on_open(journal)
        counter.done = resumed = journal.done
        with closing(evaluator.parts(runs, journal.missing())) as parts:
            for rows, scores in parts:
                _check_unchanged(stamps)
                journal.add(rows, scores)
                counter.report(journal.done)
        overview = overview_of(journal.pages(0, len(designs)))
        is_checked = study.spec.solver.check or setup.accuracy
        checked = check(evaluator, designs, journal, overview, counter.poll) if is_checked else Check()
        is_unstable = factor < 100 and any(cause.startswith("unstable_step") for cause in overview.causes)
        return (journal, resumed, overview, checked), 10 if is_unstable else checked.needs

    with Evaluator(designs, list(kinds), threads, scheduler) as evaluator:
        reached = key_of(store.stream).removeprefix(key)
        first = int(reached) if reached.isdecimal() else 1
        if setup.accuracy and transient and not reached.isdecimal():
            first = _pilot(designs, transient, counter.poll)
        journal, resumed, overview, checked = refinement.refined(setup, attempt, first)
    found = spreads(designs, samples, list(kinds), journal) if samples else ()
    warnings = tuple(_warnings(designs, overview, checked))
    if transient and study.spec.solver.check:
        warnings += tuple(other_branch(designs, journal, evaluator.factor, counter.poll))
    factor, seconds = evaluator.factor, time.perf_counter() - began
    return Sweep(designs, kinds, journal, overview, found, checked, factor, resumed, seconds, warnings)


def _stamps(files: Sequence[Path]) -> dict[Path, tuple[int, int] | None]:
    found = {path: path.stat() if path.exists() else None for path in files}
    return {path: status and (status.st_mtime_ns, status.st_size) for path, status in found.items()}


def _check_unchanged(stamps: Mapping[Path, object]) -> None:
    """Stop if a file has changed, since rows from two versions of it must not meet in one table."""
    for path, stamp in _stamps(list(stamps)).items():
        if stamp != stamps[path]:
            raise SimulationError(f"'{path}' changed while the sweep was reading it. Run the sweep again.")


def _pilot(designs: Designs, metrics: Sequence[str], poll: Poll) -> int:
    """Find the refinement that the first and last designs need, so that the table is seldom run twice."""

    def attempt(factor: int) -> tuple[int, int]:
        ends = {0, len(designs) - 1}
        return factor, max(finding_of(designs, row, metrics, factor, poll).needs for row in ends)

    return refinement.refined(designs.study.setup, attempt)


def _warnings(designs: Designs, overview: Overview, checked: Check) -> Iterator[ResultWarning]:
    count, shared = len(designs), list(design_warnings(designs))
    if overview.first_failure:
        row, cause = overview.first_failure
        first = f"The first is row {row} ({designs.shown(row)}): {cause.rstrip('.')}."
        yield ResultWarning("failed_designs", f"{overview.failed:,} of {count:,} designs failed. {first}")
    for warning, affected in sorted(overview.warnings.items(), key=lambda item: item[0].message):
        rows = in_rows(affected.rows.tolist(), affected.count, count)
        example = "" if affected.is_worded_alike else f". In row {affected.rows[0]}"
        is_of_the_study = warning in shared and affected.count == count - overview.failed
        among = f"In {affected.count:,} of {count:,} designs{rows}{example}: "
        yield warning if is_of_the_study else ResultWarning(warning.code, among + warning.message)
    told = {warning.code for warning in overview.warnings}
    yield from (warning for warning in shared if warning.code not in told)
    yield from (own for own in checked.warnings if all(own.code != other.code for other in shared))
