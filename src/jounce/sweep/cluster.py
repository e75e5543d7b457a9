"""This module sends jobs to a Dask cluster. The study travels with its files, so workers need no shared disk."""

from __future__ import annotations

import functools
import logging
import pickle
import re
import sys
import threading
import time
import uuid
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from typing import Any

from jounce.errors import InputError, SimulationError, refusal
from jounce.fields import quoted
from jounce.study import Study
from jounce.sweep.jobs import Job
from jounce.sweep.packed_study import PackedStudy, build
from jounce.sweep.scores import Scores
from jounce.threads import result_of

PATIENCE = 10.0  # s: a scheduler that has not answered by then is not there.
SILENCE = 60.0  # s: one that is at work may be slower to answer.
WITHOUT_WORKERS = 30.0  # s: workers that restart are back by then.
_LOOK_EVERY = 1.0
_ADDRESS = re.compile(r"(?:(?:tcp|tls|ws|wss)://)?(?:[\w.-]+|\[[\da-fA-F:.]+\]):(\d{1,5})|inproc://.+")
# The cluster is sent text to evaluate. A function would travel as bytecode, which kills another version of Python.
_PYTHON = "'Python %d.%d' % __import__('sys').version_info[:2]"
_JOUNCE = "'Jounce ' + __import__('pkgutil').resolve_name('jounce.sweep.packed_study:build')()"
_JOB = "__import__('pkgutil').resolve_name('jounce.sweep.worker:work')(wanted, key, packed, job)"


class Cluster:
    """A cluster does the jobs of one study, once its Python and Jounce are found to be the same as here."""

    def __init__(self, study: Study, address: str) -> None:
        self._address, self._client = address, _connected(address)
        try:
            self._looked = self._had_workers = time.monotonic()
            self.threads, self._checked = 0, set[str]()
            with self._explained():
                theirs = self._client.run_on_scheduler(eval, _PYTHON)
            self._check_same("the scheduler", theirs, _python())
            while not self._count_threads():
                time.sleep(0.2)
            packed = PackedStudy.of(study)
            self._key = packed.key
            # As a task and not as scattered data, it outlives any worker.
            with warnings.catch_warnings(action="ignore"):  # Dask remarks on a large road file.
                self._packed = self._client.submit(
                    bytes, pickle.dumps(packed), key=f"jounce-study-{self._key}"
                )
        except BaseException:
            self.close()
            raise

    @contextmanager
    def session(self) -> Iterator[Callable[[Job], Callable[[], Scores]]]:
        running, names = set[Any](), {"wanted": build(), "key": self._key, "packed": self._packed}

        def start(job: Job) -> Callable[[], Scores]:
            own, key = names | {"job": pickle.dumps(job)}, f"jounce-job-{uuid.uuid4().hex}"
            with self._explained():
                future = self._client.submit(eval, _JOB, own, key=key)
            running.add(future)
            return functools.partial(finish, future)

        def finish(future: Any) -> Scores:
            scores = self._awaited(future)
            running.remove(future)
            return scores

        try:
            yield start
        finally:
            running.clear()  # Dask cancels what nobody holds.

    def close(self) -> None:
        with _quiet(), suppress(OSError):
            self._client.close(timeout=1)

    def _awaited(self, future: Any) -> Scores:
        while True:
            try:
                with self._explained(), suppress(TimeoutError):
                    scores = future.result(timeout=_LOOK_EVERY)
                    break
            except SimulationError:
                self._checked.clear()  # The cause may be a worker that has only just joined or restarted.
                self._count_threads()
                raise
            self._count_threads()
        if time.monotonic() - self._looked > _LOOK_EVERY:
            self._count_threads()
        return pickle.loads(scores)  # type: ignore[no-any-return]

    def _count_threads(self) -> int:
        """Count the cluster's threads anew, and check any new worker, since workers may come and go."""
        with self._explained():
            if self._client.status != "running":
                raise OSError("the connection closed")
            threads = self._client.nthreads(callback_timeout=SILENCE)
        if new := threads.keys() - self._checked:
            self._check_workers(list(new))
        self._looked = time.monotonic()
        if count := sum(threads.values()):
            self.threads, self._had_workers = count, self._looked
        elif self._looked - self._had_workers > WITHOUT_WORKERS:
            raise SimulationError(
                f"The cluster at {self._address} has had no workers for {WITHOUT_WORKERS:.0f} s. "
                f"Start one with `dask worker {self._address}`, and run this again."
            )
        return int(count)

    def _check_workers(self, workers: list[str]) -> None:
        for question, ours in ((_PYTHON, _python()), (_JOUNCE, f"Jounce {build()}")):
            with self._explained():
                answers = self._client.run(eval, question, workers=workers, on_error="return")
            for worker, theirs in answers.items():
                if not isinstance(theirs, OSError):  # That one has left.
                    theirs = theirs if isinstance(theirs, str) else f"no Jounce that it can use ({theirs})"
                    self._check_same(f"the worker {worker}", theirs, ours)
        self._checked.update(workers)

    def _check_same(self, member: str, theirs: str, ours: str) -> None:
        if theirs != ours:
            problem = f"{member} of the cluster at {self._address} has {theirs}, and this is {ours}"
            raise _refused(problem, "Install the same Python and the same Jounce on every machine")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        from distributed import KilledWorker
        from distributed.comm import CommClosedError

        try:
            with _quiet():
                yield
        except KilledWorker:
            raise SimulationError(
                f"Several workers of {self._address} died on the same designs. Look at their logs and memory."
            ) from None
        except Exception as error:
            is_cut_off = isinstance(error, CancelledError | TimeoutError | CommClosedError)
            if is_cut_off or self._client.status != "running":
                raise SimulationError(
                    f"The scheduler at {self._address} was lost. Start it, and run this again."
                ) from None
            raise SimulationError(f"The cluster at {self._address} failed: {error!r}.") from error


def _python() -> str:
    return f"Python {sys.version_info.major}.{sys.version_info.minor}"


def _connected(address: str) -> Any:
    match = _ADDRESS.fullmatch(address) if isinstance(address, str) else None
    if not match or int(match[1] or 0) > 65535:
        raise _refused(f"{quoted(address)} is not a scheduler's address", "Write it as tcp://HOST:8786")
    try:
        from distributed import Client
    except ImportError:
        raise _refused("a cluster needs Dask", "Install it: pip install 'jounce[cluster]'") from None
    attempt = Future[Any]()

    def connect() -> None:
        try:
            attempt.set_result(Client(address, timeout=PATIENCE, set_as_default=False))
        except Exception as error:
            attempt.set_exception(error)

    try:
        with _quiet():
            # Dask's own timeout does not cover a port that accepts the connection and then says nothing.
            threading.Thread(target=connect, daemon=True).start()
            return result_of(attempt, 1.2 * PATIENCE)
    except Exception as error:
        attempt.add_done_callback(lambda late: late.exception() or late.result().close())
        cause = "" if isinstance(error, OSError) else f" ({error})"
        remedy = (
            "Check that `dask scheduler` is running there, and that the port is its own, not its dashboard's"
        )
        raise _refused(f"no scheduler answers at {address}{cause}", remedy) from None


def _refused(problem: str, remedy: str) -> InputError:
    return refusal(problem, remedy, "scheduler")


@contextmanager
def _quiet() -> Iterator[None]:
    """Silence Dask, which logs a traceback for what is explained here in a line."""
    log = logging.getLogger("distributed.client")
    was, log.disabled = log.disabled, True
    try:
        yield
    finally:
        log.disabled = was
