"""A context carries what is needed to turn a section into signals, and gathers what is found on the way."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from jounce import units
from jounce.arrays import Floats
from jounce.errors import ResultWarning, refusal
from jounce.models.description import Values, Wheel
from jounce.signals.speed import SpeedTrace
from jounce.study.source import Source


@dataclass(frozen=True)
class Place:
    """A place says where a wheel runs on a road with two sides. Each width comes with its parameters' names.

    `is_shared` says that its signal is also the other side's.
    """

    side: Literal["left", "right"]
    own_width: tuple[frozenset[str], float]
    front_width: tuple[frozenset[str], float]
    is_shared: bool

    @classmethod
    def of(cls, wheel: Wheel, key: str, wheels: tuple[Wheel, ...], values: Values) -> Place | None:
        """Return a wheel's place, if it has a side. `key` is the one that holds the wheel's signal."""
        if wheel.side is None:
            return None
        first = next((other for other in wheels if other.track), wheel)
        own, front = (
            (frozenset(w.track_parameters), w.width(values)) for w in (wheel if wheel.track else first, first)
        )
        return cls(wheel.side, own, front, key == "profile")

    @classmethod
    def under(cls, key: str, wheels: tuple[Wheel, ...], values: Values) -> list[Place]:
        """Return the places of the wheels that a key of the road section would reach."""
        reached = (wheel for wheel in wheels if key in ("profile", wheel.side, wheel.key))
        return [place for wheel in reached if (place := cls.of(wheel, key, wheels, values))]


@dataclass
class Context:
    """A context is passed along while signals are made. `speed` is None off a road, and `place` on a single track."""

    source: Source
    speed: float | None = None
    files: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    bands: list[tuple[float, float]] = field(default_factory=list)  # of generated roads, in cycles/m
    warnings: list[ResultWarning] = field(default_factory=list)
    contents: list[object] = field(default_factory=list)  # of the files, held so that none is read twice
    profile_spans: list[tuple[float, float]] = field(default_factory=list)  # when each begins and ends
    # By its span, when a wheel meets each of a measured road's own points.
    measured_times: dict[tuple[float, float], Floats] = field(default_factory=dict)
    trace: SpeedTrace | None = None  # of a speed that changes; `speed` is then the one at the start
    uses_speed: bool = False
    has_timed_obstacle: bool = False
    place: Place | None = None
    track_parameters: set[str] = field(default_factory=set)  # those that the road depends on
    quantity: tuple[str, units.Kind] = (
        "height",
        units.LENGTH,
    )  # the name and the kind of the signal's values

    def off_road(self, name: str, kind: units.Kind) -> Context:
        """Return the context of another input, whose files, notes and warnings are gathered here."""
        return Context(
            self.source,
            files=self.files,
            notes=self.notes,
            warnings=self.warnings,
            contents=self.contents,
            quantity=(name, kind),
        )

    @property
    def has_profile(self) -> bool:
        """Tell whether the road is measured or generated, and so can be rated."""
        return bool(self.profile_spans)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def warn(self, code: str, message: str) -> None:
        if (warning := ResultWarning(code, message)) not in self.warnings:
            self.warnings.append(warning)

    def from_middle(self) -> float:
        """Return how far the wheel is to the left of the car's middle."""
        if self.place is None:
            return 0.0
        names, width = self.place.own_width
        self.track_parameters |= names
        return width / 2 if self.place.side == "left" else -width / 2

    def from_left_track(self) -> float:
        """Return how far the wheel is to the left of the left front one. A rear wheel follows a front one's track."""
        if self.place is None or self.place.side == "left" or not self.place.is_shared:
            return 0.0
        names, width = self.place.front_width
        self.track_parameters |= names
        return -width

    def seconds_per_meter(self, key: str) -> float:
        if self.speed is None:
            raise refusal(
                f"`{key}` is a distance along a road, and this is not one", "Give a time instead", key
            )
        self.uses_speed = True
        return 1 / self.speed
