"""Scores are what a sweep keeps of each design: its metrics, how it fared, and its warnings."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from jounce.arrays import Floats, Rows
from jounce.errors import ResultWarning

OK = "ok"
TOUCH_BITS = 16


@dataclass(frozen=True, eq=False)
class Scores:
    """Each design has a column: its metrics (NaN if it failed), and `ok` or the cause of its failure.

    `touches` has a bit for each way in which a design met a stop, left the ground or had an event. `warnings` has each
    warning with the columns that it applies to, perhaps in several parts.
    """

    metrics: Floats
    status: NDArray[np.object_]
    touches: NDArray[np.uint16]
    warnings: list[tuple[ResultWarning, Rows]]

    @classmethod
    def blank(cls, metrics: int, count: int, status: str = OK) -> Scores:
        statuses = np.empty(count, object)
        statuses[:] = status  # Unlike `np.full`, this shares one string.
        return cls(np.full((metrics, count), np.nan), statuses, np.zeros(count, np.uint16), [])

    def enter(self, columns: Rows, part: Scores) -> None:
        """Copies the scores of some designs into these columns."""
        self.metrics[:, columns], self.status[columns] = part.metrics, part.status
        self.touches[columns] = part.touches
        self.warnings.extend((warning, columns[own]) for warning, own in part.warnings)
