"""A journal writes a sweep's scores as they come, and reads them back by pages. In a file, they outlast a kill.

After a line that names the sweep come records, each with its length and checksum: the rows of one job and their
scores. One page's records come before the next's. A record that is cut short or damaged ends the journal.
"""

from __future__ import annotations

import bisect
import io
import json
import struct
import threading
import zlib
from collections.abc import Iterator, Sequence
from typing import BinaryIO

import numpy as np

from jounce.arrays import Floats, Rows
from jounce.errors import ResultWarning, SimulationError
from jounce.sweep.scores import OK, Scores

# Rows in a page: enough to fill the lanes of many experiments, and a few megabytes.
PAGE = 2**16
MARK = b"Jounce: the finished rows of an unfinished sweep, "
_FRAME = struct.Struct("<II")


def key_of(stream: BinaryIO) -> str:
    """Gives the key under which the stream's rows were written, if it has any."""
    stream.seek(0)
    return stream.readline(1000).removeprefix(MARK).decode(errors="replace").rstrip("\n")


class Journal:
    """Holds `metrics` numbers a row. No page spans two of the `sections`, which are counts of rows.

    It goes on from what `stream` holds if that was written under the same `key`, and otherwise starts afresh.
    """

    def __init__(self, stream: BinaryIO, key: str, metrics: int, sections: Sequence[int]) -> None:
        self._stream, self._metrics, self._lock = stream, metrics, threading.Lock()
        self._edges, self.total = [0], 0
        for count in filter(None, sections):
            self._edges += [*range(self.total + PAGE, self.total + count, PAGE), self.total + count]
            self.total += count
        heading = MARK + key.encode() + b"\n"
        self.done, self._end, self._starts = 0, len(heading), list[int]()
        self._size = stream.seek(0, io.SEEK_END)
        stream.seek(0)
        is_same = stream.read(len(heading)) == heading
        self.replaced_another = bool(self._size) and not is_same
        while is_same and (record := self._record(self._end)):
            self._count(len(self._decoded(record)[0]), record)
        self._size = stream.truncate(self._end if is_same else 0)
        if not is_same:
            self._append(heading)

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_lock": None}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state, _lock=threading.Lock())

    def missing(self) -> Iterator[Rows]:
        """Yields the rows that are still to do, page by page."""
        first = bisect.bisect_right(self._edges, self.done) - 1
        had = [rows for rows, _ in self._parts(first)] if first < len(self._starts) else []
        for page in range(first, len(self._edges) - 1):
            rows = np.arange(self._edges[page], self._edges[page + 1])
            yield (
                np.setdiff1d(rows, np.concatenate(had), assume_unique=True) if had and page == first else rows
            )

    def add(self, rows: Rows, scores: Scores) -> None:
        failed = np.flatnonzero(scores.status != OK)
        warnings = [(warning.code, warning.message) for warning, _ in scores.warnings]
        marks = np.zeros((len(warnings), len(rows)), bool)
        for mark, (_, columns) in zip(marks, scores.warnings, strict=True):
            mark[columns] = True
        words = json.dumps([len(rows), failed.tolist(), scores.status[failed].tolist(), warnings]).encode()
        arrays = (
            rows.astype("<i8"),
            scores.metrics.astype("<f8"),
            scores.touches.astype("<u2"),
            np.packbits(marks),
        )
        record = b"".join([words, b"\n", *(array.tobytes() for array in arrays)])
        self._append(_FRAME.pack(len(record), zlib.crc32(record)) + record)
        self._count(len(rows), record)

    def pages(self, first: int, last: int) -> Iterator[tuple[Rows, Scores]]:
        """Yields the whole pages that hold the rows from `first` up to `last`."""
        for page in range(bisect.bisect_right(self._edges, first) - 1, bisect.bisect_left(self._edges, last)):
            start, stop = self._edges[page : page + 2]
            scores = Scores.blank(self._metrics, stop - start)
            for rows, part in self._parts(page):
                scores.enter(rows - start, part)
            yield np.arange(start, stop), scores

    def read(self, first: int, last: int) -> Scores:
        """Gives the rows from `first` up to `last` in one piece, without their warnings."""
        whole = Scores.blank(self._metrics, last - first)
        for rows, page in self.pages(first, last):
            inside = (first <= rows) & (rows < last)
            places = rows[inside] - first
            whole.metrics[:, places], whole.status[places] = page.metrics[:, inside], page.status[inside]
        return whole

    def metrics_of(self, rows: Rows) -> Floats:
        """Gives the metrics of some sorted rows."""
        pages = self.pages(int(rows[0]), int(rows[-1]) + 1)
        return np.hstack([page.metrics[:, np.isin(own, rows, assume_unique=True)] for own, page in pages])

    def _count(self, rows: int, record: bytes) -> None:
        if self.done == self._edges[len(self._starts)]:
            self._starts.append(self._end)
        self.done += rows
        self._end += _FRAME.size + len(record)

    def _append(self, content: bytes) -> None:
        with self._lock:
            self._size = self._stream.seek(0, io.SEEK_END) + self._stream.write(content)
            self._stream.flush()

    def _parts(self, page: int) -> Iterator[tuple[Rows, Scores]]:
        place, end = [*self._starts[page : page + 2], self._end][:2]
        while place < end:
            if not (record := self._record(place)):
                raise SimulationError("The file that holds the sweep's rows has been damaged. Run it again.")
            place += _FRAME.size + len(record)
            yield self._decoded(record)

    def _record(self, place: int) -> bytes | None:
        with self._lock:
            self._stream.seek(place)
            if len(frame := self._stream.read(_FRAME.size)) < _FRAME.size:
                return None
            length, checksum = _FRAME.unpack(frame)
            record = self._stream.read(min(length, self._size - place))
        return record if len(record) == length and zlib.crc32(record) == checksum else None

    def _decoded(self, record: bytes) -> tuple[Rows, Scores]:
        words, _, numbers = record.partition(b"\n")
        count, failed, causes, warnings = json.loads(words)
        status, shared = Scores.blank(0, count).status, dict[str, str]()
        status[failed] = np.array([shared.setdefault(cause, cause) for cause in causes], object)
        metrics = np.frombuffer(numbers, "<f8", self._metrics * count, 8 * count).reshape(-1, count)
        touches = np.frombuffer(numbers, "<u2", count, 8 * count + metrics.nbytes)
        bits = np.frombuffer(numbers, np.uint8, offset=10 * count + metrics.nbytes)
        marks = np.unpackbits(bits, count=len(warnings) * count).reshape(-1, count) > 0
        found = [
            (ResultWarning(*words), np.flatnonzero(mark)) for words, mark in zip(warnings, marks, strict=True)
        ]
        return np.frombuffer(numbers, "<i8", count), Scores(metrics, status, touches, found)
