"""A wheel is an input that follows the study's road, in a car of the catalog or in a model of one's own."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from jounce.mechanics.evaluation import evaluated
from jounce.mechanics.expressions import Node
from jounce.models.variables import Values

TRACK_WIDTH = 1.55  # m, where none is given


@dataclass(frozen=True)
class Wheel:
    """A wheel meets the road the distance `behind` after the front one. On a `side` it is half a `track` off center.

    Both are expressions of parameters. `key` holds its signal when the roads are independent.
    """

    input: str
    key: str | None = None
    behind: Node | None = None
    side: Literal["left", "right"] | None = None
    track: Node | None = None

    def distance(self, values: Values) -> float:
        return float(evaluated(self.behind, values)) if self.behind else 0.0

    def width(self, values: Values) -> float:
        return float(evaluated(self.track, values)) if self.track else TRACK_WIDTH

    @property
    def distance_parameters(self) -> set[str]:
        return self.behind.names() if self.behind else set()

    @property
    def track_parameters(self) -> set[str]:
        return self.track.names() if self.track else set()
