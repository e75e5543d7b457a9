"""The cache keeps finished results for zooming and exporting, within a bound on memory."""

from __future__ import annotations

import dataclasses
import secrets
import threading
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from jounce.analyses.result import Result
from jounce.display import Figure
from jounce.errors import refusal
from jounce.models.description import Description
from jounce.simulate.metrics import FormulaSet
from jounce.studio.wire.base import Analysis
from jounce.study import Study
from jounce.study.setup import Setup

MOST_RESULTS = 32
MOST_BYTES = 2**30
# These are not looked into: they are small, or shared between results, or counted with their study.
_SMALL = (float, str, int, type(None), Description, Setup, FormulaSet)
_OBJECT_BYTES = 100


@dataclass(frozen=True, eq=False)
class CachedResult:
    """A result is stale once its `key` differs from the study's. One that `is_aside` has a figure of further runs."""

    analysis: Analysis
    key: str
    result: Result
    figure: Figure
    is_aside: bool = False
    promoted: set[str] = field(default_factory=set)  # It holds too for these keys, of studies made from it.

    def holds_for(self, key: str) -> bool:
        return key == self.key or key in self.promoted


class ResultCache:
    """This drops the least recently used results first. The newest stays whatever its size."""

    def __init__(self, most_results: int = MOST_RESULTS, most_bytes: int = MOST_BYTES) -> None:
        self._most_results, self._most_bytes = most_results, most_bytes
        self._results: dict[str, tuple[CachedResult, int]] = {}
        self._lock = threading.Lock()

    def add(self, cached: CachedResult, keep: Iterable[str] = ()) -> str:
        name, size = secrets.token_hex(8), _size((cached.result.record, cached.figure), set())
        with self._lock:
            for kept in keep:
                self._touch(kept)
            self._results[name] = cached, size
            while len(self._results) > 1 and self._is_overfull():
                del self._results[next(iter(self._results))]
        return name

    def __getitem__(self, name: str) -> CachedResult:
        with self._lock:
            self._touch(name)
            if name not in self._results:
                problem = "the server no longer holds this result: it was restarted, or needed the room"
                raise refusal(problem, "Run the study again")
            return self._results[name][0]

    def _touch(self, name: str) -> None:
        if name in self._results:
            self._results[name] = self._results.pop(name)

    def _is_overfull(self) -> bool:
        total = sum(size for _, size in self._results.values())
        return len(self._results) > self._most_results or total > self._most_bytes


def _size(value: Any, counted: set[int]) -> int:
    """Estimate the size in bytes. An array that several others are slices of counts once."""
    if isinstance(value, _SMALL):
        return _OBJECT_BYTES
    if isinstance(value, np.ndarray):
        whole = value.base if isinstance(value.base, np.ndarray) else value
        is_new = id(whole) not in counted
        counted.add(id(whole))
        return int(whole.nbytes) * is_new
    if isinstance(value, Study):
        # Its tables are held as typed too, at several times their size as arrays.
        return 5 * _size(value.setup.inputs, counted)
    if isinstance(value, Mapping):
        value = list(value.values())
    elif dataclasses.is_dataclass(value):
        value = list(getattr(value, "__dict__", {}).values())
    if not isinstance(value, list | tuple):
        return _OBJECT_BYTES
    if len(value) > 1000 or (len(value) > 20 and isinstance(value[0], float)):
        return len(value) * _size(value[0], counted)
    return sum(_size(item, counted) for item in value)
