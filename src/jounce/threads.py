"""Waiting for other threads in a way that Ctrl-C can end. On Windows it does not end a plain wait for a lock."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

Item = TypeVar("Item")
Value = TypeVar("Value")
_LOOK_EVERY = 0.1  # s


def result_of(future: Future[Value], timeout: float = math.inf) -> Value:
    """Return what `future.result(timeout)` returns."""
    end = time.monotonic() + timeout
    while not future.done() and time.monotonic() < end:
        with suppress(TimeoutError):
            future.exception(_LOOK_EVERY)
    return future.result(0)


def map_in_threads(function: Callable[[Item], Value], items: Iterable[Item], threads: int) -> list[Value]:
    """Return the function's value for each item. An exception drops the rest, and waits for none of them."""
    pool = ThreadPoolExecutor(threads)
    try:
        return [result_of(future) for future in [pool.submit(function, item) for item in items]]
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
