"""A controller's form is plain data: what it reads and drives, and the names of its numbers and states."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Controller:
    """A controller gives u = C·x + D·y, from ẋ = A·x + B·y or, if it `is_sampled`, from x ← A·x + B·y.

    It has `order` states, and room for `queue` samples of its outputs that are delayed. The entries of D in
    `absent` are zero, and have no parameter.
    """

    name: str
    measures: tuple[str, ...]
    drives: tuple[str, ...]
    order: int = 0
    is_sampled: bool = False
    is_limited: bool = False
    queue: int = 0
    absent: tuple[tuple[int, int], ...] = ()

    def parameter(self, *keys: str | int) -> str:
        """Return the name of one of its numbers, which is that number's address in a study."""
        return ".".join(map(str, ("controllers", self.name, *keys)))

    def uses(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """Say for each measurement whether it has a gain, by design if there are many. A limit of zero leaves none."""
        rows, found = {"B": self.order, "D": len(self.drives)}, {}
        for j, name in enumerate(self.measures):
            gains = (values.get(self.parameter(key, i, j), 0) for key in rows for i in range(rows[key]))
            found[name] = (sum(map(abs, gains)) > 0) & (values.get(self.parameter("limit")) != 0)
        return found

    @property
    def states(self) -> tuple[str, ...]:
        return tuple(f"{self.name}_state_{number + 1}" for number in range(self.order))

    @property
    def outputs(self) -> tuple[str, ...]:
        """Return the channels of what it adds to each input."""
        return tuple(f"{self.name}_{name}" for name in self.drives)

    @property
    def size(self) -> int:
        """Count the entries that it adds to x."""
        return self.order + self.is_sampled * (len(self.drives) * (1 + self.queue) + bool(self.queue))


def power_of(driven: str) -> str:
    """Return the channel of the power that an input's actuator gives to the mechanism."""
    return f"{driven}_power"
