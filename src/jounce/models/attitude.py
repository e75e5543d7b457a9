"""This module has the algebra of wxyz quaternions and the attitude updates, for symbols or arrays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from jounce import mechanics

Vector = Sequence[Any]

# Below this squared angle a closed form loses digits, and its series is exact to roundoff.
_SMALL = 1e-4


def cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def squared(vector: Vector) -> Any:
    return sum(part**2 for part in vector)


def product(p: Vector, q: Vector) -> Vector:
    """Return Hamilton's product p ⊗ q."""
    scalar = p[0] * q[0] - p[1] * q[1] - p[2] * q[2] - p[3] * q[3]
    return (
        scalar,
        *(p[0] * b + q[0] * a + c for a, b, c in zip(p[1:], q[1:], cross(p[1:], q[1:]), strict=True)),
    )


def conjugate(q: Vector) -> Vector:
    return (q[0], -q[1], -q[2], -q[3])


def rotated(q: Vector, vector: Vector) -> Vector:
    """Return the vector turned by q, whatever q's length."""
    once = cross(q[1:], vector)
    twice = cross(q[1:], once)
    return tuple(v + 2 * (q[0] * a + b) / squared(q) for v, a, b in zip(vector, once, twice, strict=True))


def exponential(turn: Vector) -> Vector:
    """Return the quaternion of a symbolic rotation vector."""
    from sympy import cos, sin, sqrt

    s = squared(turn)
    scalar = mechanics.Select(s - _SMALL, 1 - s / 8 + s**2 / 384, cos(sqrt(s) / 2))
    share = mechanics.Select(s - _SMALL, (1 - s / 24 + s**2 / 1920) / 2, sin(sqrt(s) / 2) / sqrt(s))
    return (scalar, *(share * part for part in turn))


def turn_rate(turn: Vector, spin: Vector) -> Vector:
    """Return the rate of the rotation vector θ in q ⊗ exp(θ) that gives the body the angular velocity `spin`."""
    from sympy import sqrt, tan

    s = squared(turn)
    share = mechanics.Select(
        s - _SMALL, (1 + s / 60 + s**2 / 2520) / 12, (1 - sqrt(s) / 2 / tan(sqrt(s) / 2)) / s
    )
    once = cross(turn, spin)
    return tuple(w + a / 2 + share * b for w, a, b in zip(spin, once, cross(turn, once), strict=True))
