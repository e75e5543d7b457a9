"""Jobs run long work off the server's own thread, with progress and a way to stop it."""

from __future__ import annotations

import asyncio
import contextlib
import functools
import logging
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import CancelledError, Future

from jounce import display
from jounce.simulate.problem import Progress
from jounce.studio import figures
from jounce.studio.wire import messages
from jounce.studio.wire.base import Message
from jounce.studio.wire.output import Figure

_MOST_AT_ONCE = 4
_REPORT_EVERY = 0.15  # s


class Job:
    """A job is one piece of long work. It is also that work's progress callback."""

    def __init__(self) -> None:
        self.answer: Future[Message] = Future()
        self.fraction: float | None = None
        self.compiling = False
        self.cancelled = False
        self.interim: Callable[[], Figure] | None = None

    def __call__(self, done: int, total: int) -> None:
        if self.cancelled:
            raise CancelledError
        self.fraction, self.compiling = min(done / max(total, 1), 1.0), False

    def preview(self, draw: Callable[[], display.Figure]) -> None:
        self.interim = functools.cache(lambda: figures.figure(draw()))

    async def lines(self) -> AsyncIterator[str]:
        """Yield its progress and then its answer. It is cancelled when nobody listens any more."""
        answer = asyncio.wrap_future(self.answer)
        try:
            while not (await asyncio.wait([answer], timeout=_REPORT_EVERY))[0]:
                interim = await asyncio.to_thread(self.interim) if self.interim else None
                progress = messages.Progress(
                    compiling=self.compiling, fraction=self.fraction, interim=interim
                )
                yield progress.model_dump_json() + "\n"
            yield answer.result().model_dump_json() + "\n"
        finally:
            self.cancelled = True


class Jobs(logging.Handler):
    """This holds the running jobs. As a handler of the library's log, it hears when compiling begins."""

    def __init__(self) -> None:
        super().__init__(logging.INFO)
        self.active: set[Job] = set()
        self._places = threading.Semaphore(_MOST_AT_ONCE)

    def emit(self, record: logging.LogRecord) -> None:
        # Every job is told, because those that need the same code wait for it without a word.
        for job in list(self.active):
            job.compiling = True

    def start(self, work: Callable[[Progress], Message]) -> Job:
        job = Job()
        job.compiling = any(other.compiling for other in list(self.active))
        self.active.add(job)
        # A daemon, so that Ctrl-C does not wait for the compiler.
        threading.Thread(target=self._perform, args=(job, work), daemon=True).start()
        return job

    def _perform(self, job: Job, work: Callable[[Progress], Message]) -> None:
        try:
            with self._places, contextlib.suppress(CancelledError):
                if not job.cancelled:
                    job.answer.set_result(work(job))
        except Exception as error:
            job.answer.set_exception(error)
        finally:
            self.active.discard(job)
