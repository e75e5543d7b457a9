"""A long analysis counts its work here, for the caller's progress callback."""

from __future__ import annotations

from dataclasses import dataclass

from jounce.simulate.problem import Progress


@dataclass
class ProgressCounter:
    """The counter repeats its last report on each `poll`, so that work with no count can still be cancelled."""

    progress: Progress | None
    total: int = 1
    done: int = 0

    def report(self, done: int, total: int | None = None) -> None:
        self.done, self.total = done, total or self.total
        self.poll()

    def poll(self) -> None:
        if self.progress:
            self.progress(self.done, self.total)
