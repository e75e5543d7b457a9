"""This rigid body turns free of torque: I·ω̇ = (I·ω) × ω and q̇ = ½·q ⊗ (0, ω), with ω in the body frame."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from jounce import mechanics, units
from jounce.arrays import Floats
from jounce.models.attitude import conjugate, cross, exponential, product, rotated, squared, turn_rate
from jounce.models.description import Description, Option, panel
from jounce.models.shapes import catalog
from jounce.models.variables import Channel, Options, Parameter, Rule, State, Values
from jounce.models.verification import Case, Contrast, Invariant, Misreading, Mistake, Verification

_QUATERNION = ("qw", "qx", "qy", "qz")
_SPIN = {"wx": 0.3, "wy": 2.0, "wz": -0.1}
_INERTIA = {"inertia_x": 2.0, "inertia_y": 3.0, "inertia_z": 4.0}
_MOMENTUM = ("momentum_x", "momentum_y", "momentum_z")
# A quaternion this near to unit length was rounded when it was typed.
_ROUNDED = 0.01


def build(options: Options, mistake: str = "") -> mechanics.System:
    from sympy import sqrt

    q, spin, inertia = (mechanics.symbols(" ".join(names)) for names in (_QUATERNION, _SPIN, _INERTIA))
    momentum = [i * w for i, w in zip(inertia, spin, strict=True)]
    gyroscopic = (0, 0, 0) if mistake == "no_gyroscopic" else cross(momentum, spin)
    spin_rates = {w: (torque / i).factor() for w, torque, i in zip(spin, gyroscopic, inertia, strict=True)}
    in_world = mistake == "world_rate"

    def turned(by: Any) -> dict[Any, Any]:
        return dict(zip(q, product(by, q) if in_world else product(q, by), strict=True))

    read = (q[3], *q[:3]) if mistake == "xyzw" else q
    system = partial(
        mechanics.first_order,
        kinetic=sum(i * w**2 / 2 for i, w in zip(inertia, spin, strict=True)),
        channels={
            "quaternion_norm": sqrt(squared(q)),
            **dict(zip(_MOMENTUM, rotated(read, momentum), strict=True)),
        },
    )
    if options["attitude"] == "exponential":
        # A step integrates a rotation vector from zero, and then turns q by it (Munthe-Kaas).
        turn = mechanics.symbols("turn.x turn.y turn.z")
        turning = dict(zip(turn, turn_rate([-t for t in turn] if in_world else turn, spin), strict=True))
        after_step = turned(exponential(turn)) | dict.fromkeys(turn, 0)
        return system(rates=dict.fromkeys(q, 0) | spin_rates | turning, hidden=3, after_step=after_step)
    normalized = {part: part / sqrt(squared(q)) for part in q}
    return system(
        rates=turned((0, *(w / 2 for w in spin))) | spin_rates,
        after_step=normalized if options["attitude"] == "normalized" else None,
    )


def _length(values: Values) -> Any:
    with np.errstate(over="ignore"):
        return np.sqrt(squared([np.float64(values[name]) for name in _QUATERNION]))


class _Body(Description):
    def completed(self, given: Values, options: Options) -> dict[str, Any]:
        """A rounded quaternion is brought to unit length. One that is far from it is left for the rule."""
        values = super().completed(given, options)
        length = _length(values)
        is_rounded = (abs(length - 1) > 1e-15) & (abs(length - 1) <= _ROUNDED)
        if np.any(is_rounded):
            values |= {name: values[name] / np.where(is_rounded, length, 1) for name in _QUATERNION}
        return values


def _triangle_rule(name: str) -> Rule:
    first, second = (other for other in _INERTIA if other != name)
    return Rule(
        ("parameters", name),
        lambda values: values[name] <= (values[first] + values[second]) * (1 + 1e-12),
        f"no body has these inertias: {{{name}:g}} is more than the sum of the other two, "
        f"{{{first}:g}} + {{{second}:g}} kg·m²",
        "Make it no larger than that sum, which a flat plate reaches",
    )


def _is_steady(values: Values) -> bool:
    """Tell whether the spin is about a principal axis."""
    return len({values[i] for i, w in zip(_INERTIA, _SPIN, strict=True) if values[w]}) <= 1


def _solution(values: Values, times: Floats) -> Floats | None:
    if not _is_steady(values):
        return None
    spin = np.array([values[name] for name in _SPIN])
    half_angle = np.linalg.norm(spin) * times / 2
    turn = (np.cos(half_angle), *np.outer(spin, times / 2 * np.sinc(half_angle / np.pi)))
    return np.array([*product([values[name] for name in _QUATERNION], turn), *np.outer(spin, times**0)])


def _constant_spin(values: Values) -> dict[str, float]:
    """Return a steady spin about the axis of greatest inertia, tilted so that body and world axes differ."""
    rate = float(np.linalg.norm([values[name] for name in _SPIN])) or 1.0
    _, axis = max(zip((values[name] for name in _INERTIA), _SPIN, strict=True))
    return (
        dict(zip(_QUATERNION, (0.8, 0.2, -0.4, 0.4), strict=True)) | dict.fromkeys(_SPIN, 0.0) | {axis: rate}
    )


def _angle_between(states: Floats, others: Floats) -> Floats:
    w, *vector = product(conjugate(list(others[:4])), list(states[:4]))
    return np.asarray(2 * np.arctan2(np.sqrt(squared(vector)), np.abs(w)))


def _shifted(places: int, states: Floats, options: Options) -> Floats:
    return np.concatenate([np.roll(states[:4], places, axis=0), states[4:]])


def _inverted(states: Floats, options: Options) -> Floats:
    return np.concatenate([states[:1], -states[1:4], states[4:]])


_MISTAKES = {
    "xyzw": "the quaternion is integrated as wxyz and read as xyzw",
    "world_rate": "the body rates are applied in the world frame, as ω ⊗ q",
    "no_gyroscopic": "the gyroscopic term ω × Iω is dropped from Euler's equations",
}
_CONSTANT_SPIN = Case("constant spin", _constant_spin)

_VERIFICATION = Verification(
    solution=_solution,
    cases=(_CONSTANT_SPIN,),
    invariants=(
        Invariant("quaternion_norm", "Quaternion norm", ("quaternion_norm",)),
        Invariant("momentum_size", "Momentum size", _MOMENTUM),
        Invariant("momentum_direction", "Momentum direction", _MOMENTUM, "direction"),
    ),
    contrast=Contrast(
        "attitude",
        (_CONSTANT_SPIN, Case("tumbling", lambda values: _INERTIA | _SPIN if _is_steady(values) else {})),
        "Attitude error",
        "rad",
        _angle_between,
        "The exponential update is exact at constant spin, but not once ω changes within a step. Normalizing "
        "restores the quaternion's length and nothing else: no update here conserves energy exactly in tumbling.",
    ),
    mistakes=tuple(Mistake(name, text, partial(build, mistake=name)) for name, text in _MISTAKES.items()),
    misreadings=(
        Misreading("xyzw", _MISTAKES["xyzw"], partial(_shifted, 1)),
        Misreading("xyzw", _MISTAKES["xyzw"], partial(_shifted, 1), partial(_shifted, -1)),
        Misreading("xyzw", "the columns qw, qx, qy, qz hold the quaternion as xyzw", partial(_shifted, -1)),
        Misreading("world_to_body", "the quaternion turns world to body, not body to world", _inverted),
    ),
    either_sign=_QUATERNION,
)

DESCRIPTION = _Body(
    name="rigid_body",
    has_coordinates=False,
    title="Rigid Body",
    summary="A body that tumbles free of torque, with its attitude as a quaternion.",
    assumptions=(
        "The body is rigid and no torque acts on it. Its x, y and z are principal axes through the center of mass.",
        "The quaternion is wxyz, and turns body vectors into world vectors.",
        "The angular velocity is in the body frame, and the angular momentum in the world frame.",
    ),
    parameters=tuple(
        Parameter(name, units.INERTIA, f"Inertia about {name[-1]}", value) for name, value in _INERTIA.items()
    ),
    options=(Option("attitude", "Attitude update", ("normalized", "exponential", "raw")),),
    states=(
        *(State(name, units.NUMBER, f"Quaternion {name[-1]}", float(name == "qw")) for name in _QUATERNION),
        *(State(name, units.SPIN, f"Body rate about {name[-1]}", value) for name, value in _SPIN.items()),
    ),
    rules=(
        *map(_triangle_rule, _INERTIA),
        Rule(
            ("initial",),
            lambda values: abs(_length(values) - 1) <= _ROUNDED,
            "the quaternion ({qw:g}, {qx:g}, {qy:g}, {qz:g}) is more than 1 % from unit length, so it is no attitude",
            "Give all of qw, qx, qy and qz, with squares that sum to 1 (qw is 1 unless it is given)",
        ),
    ),
    channels=(
        Channel("quaternion_norm", units.NUMBER, "Quaternion norm"),
        *(Channel(name, units.ANGULAR_MOMENTUM, f"World angular momentum {name[-1]}") for name in _MOMENTUM),
    ),
    duration=10.0,
    build=build,
    schematic=catalog.rigid_body,
    panels=(
        panel("Angular velocity, body frame", *_SPIN),
        panel("Attitude quaternion", *_QUATERNION),
        panel("Angular momentum, world frame", *_MOMENTUM),
        panel("Energy", "kinetic_energy"),
    ),
    headline=("peak.wx", "peak.wy", "peak.wz", "final.quaternion_norm", "final.kinetic_energy"),
    verification=_VERIFICATION,
)
