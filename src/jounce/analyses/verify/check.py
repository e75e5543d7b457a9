"""A check compares one number with one limit."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Topic = Literal["convergence", "invariants", "equations", "solver", "file"]


@dataclass(frozen=True)
class Check:
    """A check has a `name` for programs and a `label` for people. A value that is not a number fails."""

    topic: Topic
    name: str
    label: str
    value: float
    limit: float

    @property
    def passed(self) -> bool:
        return bool(self.value <= self.limit)
