"""This package reads quantities as people type them into SI, and shows SI values in display units."""

# Every name imported here is exported.
# mypy: implicit-reexport
# ruff: noqa: F401

from jounce.units.kinds import (
    ACCELERATION,
    ANGLE,
    ANGULAR_ACCELERATION,
    ANGULAR_MOMENTUM,
    ANGULAR_VELOCITY,
    AREA,
    DAMPING,
    DENSITY,
    DISTANCE,
    DOSE,
    ENERGY,
    FORCE,
    FORCE_RATE,
    FRACTION,
    FREQUENCY,
    IMPULSE,
    INERTIA,
    LENGTH,
    MASS,
    NUMBER,
    POWER,
    ROTARY_DAMPING,
    ROTARY_STIFFNESS,
    SHAFT_VELOCITY,
    SLOWNESS,
    SPEED,
    SPIN,
    STIFFNESS,
    TIME,
    TORQUE,
    VELOCITY,
    Kind,
    factor,
    kind_of,
    kind_with,
    rate_of,
    suited,
)
from jounce.units.symbols import is_unit, pretty, quoted
from jounce.units.values import parse, parse_free, readable, show, unit_of
