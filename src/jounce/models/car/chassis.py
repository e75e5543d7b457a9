"""A chassis gives a car's layout and what is fitted to it. Its formulas take numbers, arrays or symbols."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from jounce import units
from jounce.errors import Address
from jounce.models.variables import Values

LINEAR = "linear"
WHEELS = {"fl": "front left", "fr": "front right", "rl": "rear left", "rr": "rear right"}
SIDES = ("bump", "rebound")
# The inputs that transfer load, by the lever that each acts along.
ACCELERATIONS = {"x": "longitudinal_acceleration", "y": "lateral_acceleration"}
# What an aero map may give, and the name of each one's table.
AERO_MAP = {"downforce_area": "area_map", "front_share": "share_map"}
STARTING_SPEED, SPEED_CHANGE = "starting_speed", "speed_change"


@dataclass(frozen=True)
class Motion:
    """A motion is one way in which the body moves. `lever` names the coordinate of a point that it lifts by."""

    name: str
    rate: str
    inertia: str
    lever: Literal["", "x", "y"]
    load: str

    @property
    def acceleration(self) -> str:
        return f"{self.name}_acceleration"

    @property
    def load_kind(self) -> units.Kind:
        return units.TORQUE if self.lever else units.FORCE


HEAVE = Motion("heave", "heave_velocity", "sprung_mass", "", "body_force")
PITCH = Motion("pitch", "pitch_rate", "pitch_inertia", "x", "pitch_moment")
ROLL = Motion("roll", "roll_rate", "roll_inertia", "y", "roll_moment")


@dataclass(frozen=True)
class Place:
    place: str = ""

    def name(self, base: str) -> str:
        return f"{base}_{self.place}" if self.place else base

    def label(self, base: str) -> str:
        return f"{WHEELS.get(self.place, self.place)} {base}".strip().replace("_", " ").capitalize()


@dataclass(frozen=True, repr=False)
class Parts:
    """These say what an axle's hardware changes in the equations.

    `laws` pairs the key of each part with the name of its force law, such as `table`. A spring or damper that is
    linear only sets a wheel rate, and is not listed.
    """

    has_ratio: bool = False
    laws: tuple[tuple[str, str], ...] = ()

    def law(self, key: str) -> str:
        return dict(self.laws).get(key, LINEAR)

    @property
    def stops(self) -> tuple[str, ...]:
        return tuple(side for side in SIDES if f"{side}_stop" in dict(self.laws))

    def __repr__(self) -> str:
        """Fingerprints hold this text, so it must stay as it is. A part that it does not name follows at its end."""
        laws = dict(self.laws)
        plain = (key for key in ("bump_stop", "rebound_stop", "friction") if laws.get(key) == "plain")
        later = sorted(laws.keys() - {"spring", "damper", *plain})
        return (
            f"Parts(has_ratio={self.has_ratio}, spring={self.law('spring')!r}, damper={self.law('damper')!r}, "
            f"stops={self.stops}, friction={'friction' in laws}{''.join(f', {k}={laws[k]!r}' for k in later)})"
        )


@dataclass(frozen=True)
class Axle(Place):
    """An axle has one wheel in the model, or two if it is `two_sided`. Each stands for `lumps` real wheels."""

    lumps: int = 1
    two_sided: bool = False
    parts: Parts = Parts()

    @property
    def address(self) -> Address:
        """Return where a study gives its hardware."""
        return ("hardware", self.place) if self.place else ("hardware",)

    @property
    def corners(self) -> tuple[Corner, ...]:
        if not self.two_sided:
            return (Corner(self.place, self),)
        return Corner(f"{self.place[0]}l", self, "left"), Corner(f"{self.place[0]}r", self, "right")

    def x(self, values: Values) -> Any:
        return (1 if self.place == "front" else -1) * values[self.name("distance")] if self.place else 0

    def share(self, values: Values, force: Any, moment: Any = 0) -> Any:
        """Return what one of its wheels carries of a force at the center of mass, and of that force's moment in x."""
        if not self.place:
            return force
        a, b = values["distance_front"], values["distance_rear"]
        whole = (force * b + moment if self.place == "front" else force * a - moment) / (a + b)
        return whole / 2 if self.two_sided else whole

    def sprung_mass(self, values: Values) -> Any:
        """Return the unladen sprung mass on one of the axle's wheels."""
        return self.share(values, values["sprung_mass"])

    def critical_damping(self, values: Values) -> Any:
        return 2 * np.sqrt(values[self.name("stiffness")] * self.sprung_mass(values))

    def weight(self, values: Values) -> Any:
        """Return the static load on one of its tires, unladen."""
        return (self.sprung_mass(values) + values[self.name("unsprung_mass")]) * values["gravity"]


@dataclass(frozen=True)
class Corner(Place):
    axle: Axle = Axle()
    side: Literal["left", "right"] | None = None

    def y(self, values: Values) -> Any:
        return (1 if self.side == "left" else -1) * values[self.axle.name("track")] / 2 if self.side else 0


@dataclass(frozen=True)
class Lap:
    """This says which of the things that a lap needs are given. `aero_map` has the keys that a map tabulates."""

    geometry: bool = False
    speed_changes: bool = False
    ride_height: bool = False
    aero_map: tuple[str, ...] = ()


@dataclass(frozen=True)
class Chassis:
    """A chassis is all that shapes a car's equations. `inputs` names the body's loads that follow a signal."""

    motions: tuple[Motion, ...]
    axles: tuple[Axle, ...]
    payload: bool = False
    aero: bool = False
    inputs: tuple[str, ...] = ()
    points: tuple[str, ...] = ()
    lap: Lap = field(default=Lap(), repr=False)

    @property
    def form(self) -> str:
        """Return the text that tells its equations from others. Fingerprints hold it, so a plain `lap` adds none."""
        return repr(self) + repr(self.lap) * (self.lap != Lap())

    @property
    def downforce_changes(self) -> bool:
        return self.aero and bool(self.lap.speed_changes or self.lap.aero_map)

    @property
    def corners(self) -> tuple[Corner, ...]:
        return tuple(corner for axle in self.axles for corner in axle.corners)

    def names(self, *bases: str) -> tuple[str, ...]:
        """Return each of these names for every wheel."""
        return tuple(corner.name(base) for base in bases for corner in self.corners)

    @property
    def levers(self) -> tuple[str, ...]:
        """Return the coordinates of a point that make a difference."""
        return tuple(motion.lever for motion in self.motions if motion.lever)


def payload_moment(*levers: str) -> str:
    """Return the name of the sum of each payload's mass times these coordinates."""
    return "_".join(filter(None, ["payload_mass", "".join(sorted(levers))]))
