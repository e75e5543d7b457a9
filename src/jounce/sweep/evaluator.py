"""An evaluator cuts a table of designs into jobs, and shares them out among threads or a cluster."""

from __future__ import annotations

import itertools
import math
import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import partial
from typing import Any, Protocol, Self

import numpy as np

from jounce.arrays import Rows
from jounce.engine.work import LANES
from jounce.errors import InputError, refusal
from jounce.linear import metrics as frequency
from jounce.linear.metrics import GAIN
from jounce.simulate.problem import Progress, problem_of, unsettled
from jounce.study import Study
from jounce.sweep.batch import fits_lanes
from jounce.sweep.designs import Designs, settings_of
from jounce.sweep.jobs import Job, Runner
from jounce.sweep.scores import Scores
from jounce.threads import result_of

_SIDE_BY_SIDE = 32 * LANES  # So many designs in a job make its set-up cheap, and still share out well.
_ONE_BY_ONE = 8  # Designs that cannot share lanes take far longer, and progress must still show.
_STEPS_IN_A_JOB = 2**25  # Long runs go in smaller jobs, because an interruption loses those under way.
_RESPONSES_IN_A_JOB = 2**16  # So do designs with many frequencies.
# How many jobs a thread may be ahead of the one that is awaited.
_LEAD = 4

# Starts a job, and gives the call that waits for its scores.
Start = Callable[[Job], Callable[[], Scores]]


class Executor(Protocol):
    """An executor does jobs: on this machine's threads, or on a cluster."""

    threads: int

    def session(self) -> AbstractContextManager[Start]:
        """Gives the call that starts a job. Jobs that are unfinished when the block ends are cancelled."""

    def close(self) -> None: ...


class Evaluator:
    """Scores any table on the axes of `space`. It keeps its threads, or its link to a cluster, until closed.

    It shortens the study's steps by its `factor`. `threads` is how many it may use on this machine.
    """

    def __init__(
        self,
        space: Designs,
        metrics: Sequence[str],
        threads: int | None = None,
        scheduler: str | None = None,
    ) -> None:
        self.metrics, self.factor, self.threads = tuple(metrics), 1, threads or available_threads()
        self._sizes = [_largest_job(study, self.metrics) for study in space.specimens]
        self._executor = _executor(space.study, threads, scheduler)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._executor.close()

    def scores(
        self,
        designs: Designs,
        progress: Progress | None = None,
        *,
        refined: bool = False,
        rows: Rows | None = None,
    ) -> Scores:
        """Scores every row, or else the sorted `rows`. `refined` runs them more finely."""
        rows = np.arange(len(designs)) if rows is None else rows
        scores, done = Scores.blank(len(self.metrics), len(rows)), 0
        with closing(self.parts(designs, [rows], refined=refined)) as parts:
            for finished, part in parts:
                scores.enter(np.searchsorted(rows, finished), part)
                done += len(finished)
                if progress:
                    progress(done, len(rows))
        return scores

    def parts(
        self, designs: Designs, pages: Iterable[Rows], *, refined: bool = False
    ) -> Generator[tuple[Rows, Scores], None, None]:
        """Yields some rows and their scores at a time, page after page. Closing it cancels the rest."""
        with self._executor.session() as start:
            started = (
                (rows, start(job)) for page in pages for rows, job in self._jobs(designs, page, refined)
            )
            waiting = deque[tuple[Rows, Callable[[], Scores]]]()
            while True:
                waiting.extend(
                    itertools.islice(started, max(0, _LEAD * self._executor.threads - len(waiting)))
                )
                if not waiting:
                    return
                rows, wait = waiting.popleft()
                yield rows, wait()

    def _jobs(self, designs: Designs, rows: Rows, refined: bool) -> Iterator[tuple[Rows, Job]]:
        if designs.branches:  # Each has a start of its own.
            for row in rows.tolist():
                job = Job(row, designs.settings(row), {}, 1, self.metrics, refined, self.factor)
                yield np.array([row]), job
            return
        columns = designs.under_cases(rows)
        shared = [(axis, values) for axis, values in columns if not axis.in_lanes]
        fair_share = LANES * math.ceil(len(rows) / (LANES * self._executor.threads))
        for group in _alike([values for _, values in shared], len(rows)):
            experiment = tuple(values[group[0]].item() for _, values in shared)
            settings = settings_of(zip((axis for axis, _ in shared), experiment, strict=True))
            own = [
                (axis, values) for axis, values in columns if axis.in_lanes and axis.address not in settings
            ]
            size = min(fair_share, self._sizes[rows[group[0]] % len(self._sizes)])
            for first in range(0, len(group), size):
                part = group[first : first + size]
                lanes = {axis.address: values[part] for axis, values in own}
                yield (
                    rows[part],
                    Job(experiment, settings, lanes, len(part), self.metrics, refined, self.factor),
                )


def _alike(columns: Sequence[Any], count: int) -> Iterator[Rows]:
    """Yields the places that agree in every column, group by group."""
    if not count:
        return
    order = np.lexsort(columns[::-1]) if columns else np.arange(count)
    is_new = np.zeros(count - 1, bool)
    for column in columns:
        is_new |= np.diff(column[order]) != 0
    for first, last in itertools.pairwise([0, *(np.flatnonzero(is_new) + 1).tolist(), count]):
        yield order[first:last]


def _largest_job(study: Study, metrics: Sequence[str]) -> int:
    size, transient = _SIDE_BY_SIDE, [name for name in metrics if not frequency.is_metric(name)]
    if transient:
        batches = _STEPS_IN_A_JOB * study.setup.grid.step / study.setup.grid.duration / LANES
        size = LANES * max(2, int(min(size / LANES, batches)))
    with suppress(InputError):  # Its rows will say so.
        if transient and not fits_lanes(problem_of(unsettled(study.setup)), transient, study.setup.model):
            size = _ONE_BY_ONE
    if any(name in GAIN for name in metrics):
        size = min(size, 2 ** max(0, int(math.log2(_RESPONSES_IN_A_JOB / len(study.spec.frequency.hertz)))))
    return size


def _executor(study: Study, threads: int | None, scheduler: str | None) -> Executor:
    if threads is not None and (type(threads) is not int or not 1 <= threads <= 1024):
        remedy = "Give a whole number from 1 to 1024"
        raise refusal(f"{threads!r} is not a number of threads", remedy, "threads")
    if scheduler is None:
        return _Threads(study, threads or available_threads())
    if threads is not None:
        raise refusal(
            "a cluster's workers set their own threads", "Leave it out, or the scheduler", "threads"
        )
    from jounce.sweep.cluster import Cluster

    return Cluster(study, scheduler)


def available_threads() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Threads:
    def __init__(self, study: Study, threads: int) -> None:
        self.threads, self._runner, self._pool = threads, Runner(study), ThreadPoolExecutor(threads)

    @contextmanager
    def session(self) -> Iterator[Start]:
        is_over = threading.Event()

        def poll() -> None:
            if is_over.is_set():
                raise CancelledError

        try:
            yield lambda job: partial(result_of, self._pool.submit(self._runner.scores, job, poll))
        finally:
            is_over.set()

    def close(self) -> None:
        # A thread that is compiling cannot be stopped, and is not worth waiting for.
        self._pool.shutdown(wait=False, cancel_futures=True)
