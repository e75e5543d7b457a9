"""This module defines the kinds of quantity, and the factor that takes a unit to a kind's SI unit."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import ArrayLike

from jounce.errors import InputError, refusal
from jounce.units.symbols import TURN, Dimension, Reading, is_unit, pretty, quoted, readings_of


@dataclass(frozen=True)
class Kind:
    """This is a kind of quantity. `si` heads tables, in ASCII; `display` is for plots and summaries."""

    name: str
    si: str
    display: str
    dimension: Dimension
    # A computed dimension cannot tell N·m from N·m/rad, so it takes a unit with any angle in it.
    any_angle: bool = field(default=False, compare=False, repr=False)

    @cached_property
    def scale(self) -> float:
        """An SI value times this is the value in the display unit."""
        return 1.0 if self.display == pretty(self.si) else float(1 / factor(self.display, self))


def _kind(name: str, si: str, kg: int, m: int, s: int, display: str | None = None, amperes: int = 0) -> Kind:
    return Kind(name, si, pretty(display or si), (Fraction(kg), Fraction(m), Fraction(s), Fraction(amperes)))


NUMBER = _kind("number", "1", 0, 0, 0)
FRACTION = _kind("fraction", "1", 0, 0, 0, "%")
LENGTH = _kind("length", "m", 0, 1, 0, "mm")
DISTANCE = _kind("distance", "m", 0, 1, 0)
AREA = _kind("area", "m^2", 0, 2, 0)
TIME = _kind("time", "s", 0, 0, 1)
MASS = _kind("mass", "kg", 1, 0, 0)
INERTIA = _kind("moment of inertia", "kg*m^2", 1, 2, 0)
ANGLE = _kind("angle", "rad", 0, 0, 0, "deg")
VELOCITY = _kind("velocity", "m/s", 0, 1, -1)
SHAFT_VELOCITY = _kind("velocity", "m/s", 0, 1, -1, "mm/s")
SPEED = _kind("speed", "m/s", 0, 1, -1, "km/h")
ANGULAR_VELOCITY = _kind("angular velocity", "rad/s", 0, 0, -1, "deg/s")
SPIN = _kind("angular velocity", "rad/s", 0, 0, -1)
ACCELERATION = _kind("acceleration", "m/s^2", 0, 1, -2)
ANGULAR_ACCELERATION = _kind("angular acceleration", "rad/s^2", 0, 0, -2, "deg/s^2")
FREQUENCY = _kind("frequency", "Hz", 0, 0, -1)
FORCE = _kind("force", "N", 1, 1, -2)
TORQUE = _kind("torque", "N*m", 1, 2, -2)
STIFFNESS = _kind("stiffness", "N/m", 1, 0, -2, "N/mm")
DAMPING = _kind("damping rate", "N*s/m", 1, 0, -1)
ROTARY_STIFFNESS = _kind("rotary stiffness", "N*m/rad", 1, 2, -2)
ROTARY_DAMPING = _kind("rotary damping rate", "N*m*s/rad", 1, 2, -1)
ENERGY = _kind("energy", "J", 1, 2, -2)
POWER = _kind("power", "W", 1, 2, -3)
IMPULSE = _kind("impulse", "N*s", 1, 1, -1)
FORCE_RATE = _kind("rate of force", "N/s", 1, 1, -3)
ANGULAR_MOMENTUM = _kind("angular momentum", "kg*m^2/s", 1, 2, -1)
SLOWNESS = _kind("slowness", "s/m", 0, -1, 1)
DOSE = Kind(
    "vibration dose", "m/s^1.75", "m/s^1.75", (Fraction(0), Fraction(1), Fraction(-7, 4), Fraction(0))
)
DENSITY = _kind("density", "kg/m^3", 1, -3, 0)

# The kinds that a unit or a dimension is named after. Where two share a unit, the first wins.
_NAMED = (
    *(NUMBER, LENGTH, AREA, TIME, MASS, INERTIA, DENSITY, VELOCITY, ACCELERATION, SLOWNESS, FREQUENCY),
    *(ANGLE, ANGULAR_VELOCITY, ANGULAR_ACCELERATION, ROTARY_STIFFNESS, ROTARY_DAMPING, ANGULAR_MOMENTUM),
    *(FORCE, FORCE_RATE, IMPULSE, ENERGY, STIFFNESS, DAMPING),
    POWER,
    _kind("pressure", "Pa", 1, -1, -2),
    _kind("current", "A", 0, 0, 0, amperes=1),
    _kind("voltage", "V", 1, 2, -3, amperes=-1),
    _kind("rate of voltage", "V/s", 1, 2, -4, amperes=-1),
    _kind("resistance", "ohm", 1, 2, -3, amperes=-2),
    _kind("inductance", "H", 1, 2, -2, amperes=-2),
    _kind("capacitance", "F", -1, -2, 4, amperes=2),
    _kind("charge", "C", 0, 0, 1, amperes=1),
    _kind("torque constant", "N*m/A", 1, 2, -2, amperes=-1),
    _kind("force constant", "N/A", 1, 1, -2, amperes=-1),
)
# For a display unit, the sizes in it that read better in another. What is smaller still is likely roundoff.
_OTHER_UNITS = {
    "N/mm": ((1e-9, 1, "N/m"),),
    "mm": ((1e-4, 1e-2, "µm"), (1e4, math.inf, "m")),
    "m": ((1e-7, 1e-5, "µm"), (1e-5, 1e-2, "mm")),
    "mm/s": ((1e4, math.inf, "m/s"),),
    "m/s": ((1e-5, 1e-2, "mm/s"),),
    "N": ((1e-5, 1e-2, "mN"), (1e5, math.inf, "kN")),
    "N/s": ((1e5, math.inf, "kN/s"),),
    "J": ((1e-5, 1e-2, "mJ"), (1e5, math.inf, "kJ")),
}


def factor(unit: str, kind: Kind) -> Fraction:
    """Return the size of one `unit` in the kind's SI unit."""
    try:
        readings = readings_of(unit)
    except InputError as error:
        raise refusal(error.faults[0].problem, _advice(kind)) from None
    sizes = {_size(reading, kind) for reading in readings if _fits(reading, kind)}
    if len(sizes) > 1:
        raise _two_readings(unit)
    if not sizes:
        found = sorted({named.name for reading in readings if (named := _named(reading))} - {"number"})
        what = f"a unit of {' or '.join(found)}, not of" if found else "not a unit of"
        raise refusal(f"{quoted(unit)} is {what} {kind.name}", _likely_meant(unit, kind) or _advice(kind))
    return sizes.pop()


def _likely_meant(unit: str, kind: Kind) -> str:
    """Suggest a force's unit for a mass's, or the reverse: spring makers write kg/mm for kgf/mm."""
    for written, meant in ((r"kgs?(?!f)", "kgf"), ("kgf", "kg"), ("lbm", "lbf"), ("lbf", "lbm")):
        other = re.sub(written, meant, unit, flags=re.IGNORECASE)
        if is_unit(other) and any(_fits(reading, kind) for reading in readings_of(other)):
            return f"Did you mean {quoted(other)}?"
    return ""


def suited(kind: Kind, *values: ArrayLike | None) -> Kind:
    """Return the kind in a display unit that suits the largest of these SI values: 20 N/m, not 0.02 N/mm."""
    if kind.display not in _OTHER_UNITS:
        return kind
    sizes = [np.abs(np.asarray(each, float)) for each in values if each is not None]
    size = kind.scale * max((float(s.max(initial=0, where=np.isfinite(s))) for s in sizes), default=0)
    for low, high, unit in _OTHER_UNITS[kind.display]:
        if low <= size < high:
            return _displayed_in(kind, unit)
    return kind


@lru_cache(maxsize=64)
def _displayed_in(kind: Kind, unit: str) -> Kind:
    return replace(kind, display=unit)


def _si(kind: Kind) -> Reading:
    (reading,) = (reading for reading in readings_of(kind.si) if reading.dimension == kind.dimension)
    return reading


def _fits(reading: Reading, kind: Kind) -> bool:
    if reading.dimension != kind.dimension:
        return False
    typed, wanted = reading.radians + reading.cycles, _si(kind).radians + _si(kind).cycles
    if kind.any_angle or typed == wanted:
        return True
    # The angle may go unsaid (1/s, N*m for N*m/rad), but a percentage is not an angle.
    return typed == 0 and (any(kind.dimension) or reading.size == 1)


def _size(reading: Reading, kind: Kind) -> Fraction:
    si = _si(kind)
    turns = -reading.radians if si.cycles else reading.cycles if si.radians else 0
    return reading.size * Fraction(TURN**turns)


def _advice(kind: Kind) -> str:
    if kind.si == "1":
        return "Give a plain number or a percentage" if kind.display == "%" else "Give a plain number"
    return f"Use a unit such as {' or '.join(dict.fromkeys([pretty(kind.si), kind.display]))}"


def _two_readings(unit: str) -> InputError:
    return refusal(
        f"{quoted(unit)} can be read in more than one way",
        "Write lbm or lbf for lb, gram or gn for g, prefixes in their own case, and brackets after a slash",
    )


def _named(reading: Reading) -> Kind | None:
    alike = (kind for kind in _NAMED if kind.dimension == reading.dimension)
    return next((kind for kind in alike if _si(kind).exponents == reading.exponents), None)


def _coherent(exponents: Iterable[Fraction | int]) -> Kind:
    """Return the kind with these exponents of kg, m, s, A, radians and cycles."""
    reading = Reading(Fraction(1), tuple(map(Fraction, exponents)))
    if named := _named(reading):
        return named
    powers = list(zip(("kg", "m", "s", "A", "rad", "cycle"), reading.exponents, strict=True))
    above = [_raised(symbol, power) for symbol, power in powers if power > 0]
    below = [_raised(symbol, -power) for symbol, power in powers if power < 0]
    si = "*".join(above) or "1"
    if below:
        si += f"/{below[0]}" if len(below) == 1 else f"/({'*'.join(below)})"
    return Kind(f"quantity in {pretty(si)}", si, pretty(si), reading.dimension)


def _raised(symbol: str, power: Fraction) -> str:
    if power == 1:
        return symbol
    return f"{symbol}^{power}" if power.denominator == 1 else f"{symbol}^({power})"


def _as_released(unit: str) -> str:
    """Where a unit says its own kind, H has always been an hour, as in KM/H. Alone it is a henry."""
    return "henry" if unit.strip() == "H" else re.sub(r"(?<![A-Za-zµ])H(?![A-Za-z])", "h", unit)


def kind_of(unit: str) -> Kind:
    """Return the kind that a unit measures, displayed in that unit. A unit with two readings is refused."""
    try:
        reading, *others = readings_of(_as_released(unit))
    except InputError as error:
        raise refusal(error.faults[0].problem, "Use a unit such as m, rad, kg or N*s/m") from None
    if others:
        raise _two_readings(unit)
    kind = _coherent(reading.exponents)
    if kind is ENERGY and "j" not in unit.lower():
        kind = TORQUE
    return replace(kind, display=pretty(unit.strip()))


def kind_with(dimension: Iterable[Fraction | int]) -> Kind:
    """Return a kind for computed exponents of kg, m, s and A, displayed in SI."""
    kind = _coherent((*dimension, 0, 0))
    return replace(kind, display=pretty(kind.si), any_angle=True)


def rate_of(kind: Kind) -> Kind:
    """Return the kind of this kind's time derivative."""
    kg, m, s, *others = _si(kind).exponents
    return replace(_coherent((kg, m, s - 1, *others)), any_angle=kind.any_angle)
