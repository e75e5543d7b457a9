"""A car's corner is drawn as a wheel on its pad, under a spring, a damper and any stops."""

from __future__ import annotations

from dataclasses import dataclass

from jounce.models.car import chassis
from jounce.models.shapes import Corner, Flag, Formula, Mount, Point, Shape, Trace

_HUB, _SEAT, BODY_HEIGHT = 0.33, 0.78, 1.4
# From the seat to a stop's base. The automatic scale moves the seat by less.
_STOP_ROOM = 0.32


@dataclass(frozen=True)
class Station:
    """A station draws one corner of the chassis, in the color that its curves have in the plots."""

    place: chassis.Corner
    lifts_off: bool
    color: int

    @property
    def x(self) -> str:
        return "distance_front" if self.place.axle.place == "front" else "-distance_rear"

    @property
    def y(self) -> str:
        return f"{0.5 if self.place.side == 'left' else -0.5}*{self.place.axle.name('track')}"

    @property
    def body(self) -> str:
        """Return the height of the body above it."""
        pitch, roll = f" + ({self.x})*pitch", f" + ({self.y})*roll"
        return "heave" + (pitch if self.place.place else "") + (roll if self.place.side else "")

    @property
    def _tread(self) -> str:
        """Return the tire's lowest point. It leaves the road once the unladen car's tire deflection is undone."""
        if not self.lifts_off:
            return self.place.name("road")
        axle = self.place.axle
        other = {"front": "distance_rear", "rear": "distance_front"}.get(axle.place)
        share = (f"*{other}/(distance_front + distance_rear)" if other else "") + "/2" * axle.two_sided
        weight = f"(sprung_mass{share} + {axle.name('unsprung_mass')})*gravity"
        free = f"{self.place.name('wheel')} - {weight}/{axle.name('tire_stiffness')}"
        return f"max({self.place.name('road')}, {free})"

    @property
    def _flying(self) -> Formula:
        return f"1 - sign({self.place.name('tire_load')})" if self.lifts_off else 0.0

    @property
    def _stops(self) -> dict[str, str]:
        """Return, for each stop that is fitted, a formula that is 1 while it is touched, and otherwise 0."""
        signs, force = {"bump": "-", "rebound": ""}, self.place.name("stop_force")
        return {side: f"max({signs[side]}sign({force}), 0)" for side in self.place.axle.parts.stops}

    @property
    def trace(self) -> Trace:
        return Trace(self.place.name("road"), self.color, dashed=self.place.axle.place == "rear")

    @property
    def flags(self) -> tuple[Flag, ...]:
        subject, load = self.place.label("") or "Wheel", self.place.name("tire_load")
        state, when = (
            ("in the air", self._flying) if self.lifts_off else ("would lift off", f"max(-sign({load}), 0)")
        )
        stopped = (Flag(subject, f"on the {side} stop", when, "alarm") for side, when in self._stops.items())
        return (Flag(subject, state, when, "caution"), *stopped)

    def corner(self, x: Formula, y: Formula) -> Corner:
        wheel, road = self.place.name("wheel"), self.place.name("road")
        stopped = " + ".join(self._stops.values()) or 0.0
        label = self.place.label("")
        return Corner(x, y, self.body, wheel, self._tread, road, self._flying, stopped, label, self.color)

    def mount(self, x: Formula, y: Formula, scale: Formula) -> dict[str, Mount]:
        """Return where a body stands that is added to the wheel: beside the hub."""
        wheel = self.place.name("wheel")
        hub = Point(x, y, wheel).moved(up=f"{_HUB}*{scale}")
        return {wheel: Mount(hub.moved(f"-0.5*{scale}"), f"0.7*{scale}", held_at=hub)}

    def shapes(self, x: Formula, y: Formula, scale: Formula) -> tuple[Shape, ...]:
        """Return the station's shapes, with the middle of its pad at x and y."""
        body, wheel, road = self.body, self.place.name("wheel"), self.place.name("road")

        def at(right: float, up: float, lift: Formula) -> Point:
            return Point(f"({x}) + ({right})*({scale})", f"({y}) + {up}*({scale})", lift)

        def size(width: float) -> str:
            return f"{width}*({scale})"

        hub = at(0, _HUB, wheel)
        # Four pads have room for their wheels' names alone.
        name = self.place.label("" if self.place.side else "road")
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
            gap, is_bump = self.place.axle.name(f"{side}_stop_gap"), side == "bump"
            base = _SEAT + (_STOP_ROOM if is_bump else -_STOP_ROOM)
            tip = f"max({body} + {gap}, {wheel})" if is_bump else f"min({body} - {gap}, {wheel})"
            shapes += [
                Shape("stop", at(0.43, base, body), at(0.43, _SEAT, tip), size=size(0.13), lit=when),
                Shape("link", at(0.56, BODY_HEIGHT, body), at(0.56, base, body)),
                Shape("link", at(0.56, base, body), at(0.37, base, body)),
            ]
        return tuple(shapes)
