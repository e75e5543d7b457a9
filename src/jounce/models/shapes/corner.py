"""What the cars' pictures share: a wheel on its pad, under a spring, a damper and any stops."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from jounce.models.shapes import Corner, Flag, Formula, Point, Shape, Trace

# For each stop that is fitted, from its axle and "bump" or "rebound", the name of the parameter that is its gap.
Gaps = Mapping[tuple[str, str], str]

_HUB, _SEAT, BODY_HEIGHT = 0.33, 0.78, 1.4
# From the seat to a stop's base. The automatic scale moves the seat by less.
_STOP_ROOM = 0.32


@dataclass(frozen=True)
class Station:
    """A station is a wheel or an axle. `key` ends its channels' names, and `axle` its parameters'."""

    key: str
    axle: str
    label: str
    body: str
    sprung_mass: str
    lifts_off: bool
    gaps: Gaps
    color: int = 0

    def _channel(self, base: str) -> str:
        return f"{base}_{self.key}".rstrip("_")

    def _parameter(self, base: str) -> str:
        return f"{base}_{self.axle}".rstrip("_")

    @property
    def _tread(self) -> str:
        """Return the tire's lowest point. It leaves the road once the unladen car's tire deflection is undone."""
        if not self.lifts_off:
            return self._channel("road")
        weight = f"({self.sprung_mass} + {self._parameter('unsprung_mass')})*gravity"
        free = f"{self._channel('wheel')} - {weight}/{self._parameter('tire_stiffness')}"
        return f"max({self._channel('road')}, {free})"

    @property
    def _flying(self) -> Formula:
        return f"1 - sign({self._channel('tire_load')})" if self.lifts_off else 0.0

    @property
    def _stops(self) -> dict[str, str]:
        """Return, for each stop that is fitted, a formula that is 1 while it is touched, and otherwise 0."""
        signs = {"bump": "-", "rebound": ""}
        force = self._channel("stop_force")
        return {
            side: f"max({sign}sign({force}), 0)"
            for side, sign in signs.items()
            if (self.axle, side) in self.gaps
        }

    @property
    def trace(self) -> Trace:
        return Trace(self._channel("road"), self.color, dashed=self.axle == "rear")

    @property
    def flags(self) -> tuple[Flag, ...]:
        subject = self.label or "Wheel"
        if self.lifts_off:
            unloaded = Flag(subject, "in the air", self._flying, "caution")
        else:
            unloaded = Flag(
                subject, "would lift off", f"max(-sign({self._channel('tire_load')}), 0)", "caution"
            )
        stopped = (Flag(subject, f"on the {side} stop", when, "alarm") for side, when in self._stops.items())
        return (unloaded, *stopped)

    def corner(self, x: Formula, y: Formula) -> Corner:
        wheel, road = self._channel("wheel"), self._channel("road")
        stopped = " + ".join(self._stops.values()) or 0.0
        return Corner(
            x, y, self.body, wheel, self._tread, road, self._flying, stopped, self.label, self.color
        )

    def shapes(self, x: Formula, y: Formula, scale: Formula) -> tuple[Shape, ...]:
        """Return the station's shapes, with the middle of its pad at x and y."""
        body, wheel, road = self.body, self._channel("wheel"), self._channel("road")

        def at(right: float, up: float, lift: Formula) -> Point:
            return Point(f"({x}) + ({right})*({scale})", f"({y}) + {up}*({scale})", lift)

        def size(width: float) -> str:
            return f"{width}*({scale})"

        hub = at(0, _HUB, wheel)
        # Four pads have room for their wheels' names alone.
        name = f"{self.label} road".strip().capitalize() if self.key == self.axle else self.label
        shapes = [
            Shape("ground", at(-0.5, 0, road), at(0.5, 0, road), name, lit=self._flying),
            Shape("tire", hub, at(0, 0, self._tread)),
            Shape("spring", at(-0.17, _SEAT, wheel), at(-0.17, BODY_HEIGHT, body), size=size(0.2)),
            Shape("damper", at(0.17, _SEAT, wheel), at(0.17, BODY_HEIGHT, body), size=size(0.2)),
            Shape("link", hub, at(0, _SEAT, wheel)),
            Shape("link", at(-0.17, _SEAT, wheel), at(0.49 if self._stops else 0.17, _SEAT, wheel)),
            Shape("link", at(-0.17, BODY_HEIGHT, body), at(0.56 if self._stops else 0.17, BODY_HEIGHT, body)),
            Shape("ball", hub, size=size(0.2), color=self.color),
        ]
        # The stops hang from the body, and the seat strikes them. A tip is a gap from the seat, or pressed against it.
        for side, when in self._stops.items():
            gap, is_bump = self.gaps[self.axle, side], side == "bump"
            base = _SEAT + (_STOP_ROOM if is_bump else -_STOP_ROOM)
            tip = f"max({body} + {gap}, {wheel})" if is_bump else f"min({body} - {gap}, {wheel})"
            shapes += [
                Shape("stop", at(0.43, base, body), at(0.43, _SEAT, tip), size=size(0.13), lit=when),
                Shape("link", at(0.56, BODY_HEIGHT, body), at(0.56, base, body)),
                Shape("link", at(0.56, base, body), at(0.37, base, body)),
            ]
        return tuple(shapes)
