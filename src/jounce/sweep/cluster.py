"""Jobs on a Dask cluster. The study travels with its files, so the workers need Jounce and no shared disk."""

from __future__ import annotations

import functools
import logging
import pickle
import re
import threading
import time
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

PATIENCE = 10.0  # s: a scheduler that has not answered by then is not there.
SILENCE = 60.0  # s: one that is at work may be slower to answer.
WITHOUT_WORKERS = 30.0  # s: workers that restart are back by then.
_LOOK_EVERY = 1.0
_ADDRESS = re.compile(r"(?:(?:tcp|tls|ws|wss)://)?(?:[\w.-]+|\[[\da-fA-F:.]+\]):(\d{1,5})|inproc://.+")


class Cluster:
    def __init__(self, study: Study, address: str) -> None:
        self._address, self._client = address, _connected(address)
        try:
            self._looked = self._had_workers = time.monotonic()
            self.threads = 0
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
        running, task = set[Any](), _remote_task(self._key)

        def start(job: Job) -> Callable[[], Scores]:
            with self._explained():
                future = self._client.submit(task, self._packed, pickle.dumps(job), pure=False)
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
            with self._explained(), suppress(TimeoutError):
                theirs, scores = future.result(timeout=_LOOK_EVERY)
                break
            self._count_threads()
        if scores is None:
            problem = f"a worker of {self._address} has {theirs}, and this is Jounce {build()}"
            raise refusal(problem, "Install the same Jounce on every worker", "scheduler")
        if time.monotonic() - self._looked > _LOOK_EVERY:
            self._count_threads()
        return pickle.loads(scores)  # type: ignore[no-any-return]

    def _count_threads(self) -> int:
        """Counts the cluster's threads anew, since workers may come and go."""
        with self._explained():
            if self._client.status != "running":
                raise OSError("the connection closed")
            count = sum(self._client.nthreads(callback_timeout=SILENCE).values())
        self._looked = time.monotonic()
        if count:
            self.threads, self._had_workers = count, self._looked
        elif self._looked - self._had_workers > WITHOUT_WORKERS:
            raise SimulationError(
                f"The cluster at {self._address} has had no workers for {WITHOUT_WORKERS:.0f} s. "
                f"Start one with `dask worker {self._address}`, and run this again."
            )
        return int(count)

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
            return attempt.result(1.2 * PATIENCE)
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
    """Silences Dask, which logs a traceback for what is explained here in a line."""
    log = logging.getLogger("distributed.client")
    was, log.disabled = log.disabled, True
    try:
        yield
    finally:
        log.disabled = was


def _remote_task(key: str) -> Callable[[bytes, bytes], tuple[str, bytes | None]]:
    """Gives a closure over plain text, which a scheduler, or a worker without Jounce, can still unpickle."""
    wanted = build()

    def jounce_job(packed: bytes, job: bytes) -> tuple[str, bytes | None]:
        try:
            from jounce.sweep import packed_study, worker
        except ImportError:
            return "no Jounce that can work in a cluster", None
        own = packed_study.build()
        return f"Jounce {own}", worker.work(key, packed, job) if own == wanted else None

    return jounce_job
