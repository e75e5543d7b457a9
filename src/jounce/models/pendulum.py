"""The pendulum is a point mass on a massless rod: m·l²·θ̈ + c·θ̇ + m·g·l·sin θ = 0."""

from __future__ import annotations

import numpy as np

from jounce import mechanics, units
from jounce.arrays import Floats
from jounce.fields import NOT_NEGATIVE
from jounce.models.description import Description, gravity, panel
from jounce.models.shapes import catalog
from jounce.models.variables import Options, Parameter, State, Values
from jounce.models.verification import Verification


def build(options: Options) -> mechanics.Mechanism:
    from sympy import cos

    angle, rate, m, length, c, g = mechanics.symbols("angle angle_rate mass length damping gravity")
    return mechanics.Mechanism(
        coordinates={angle: rate},
        kinetic=m * length**2 * rate**2 / 2,
        potential=-m * g * length * cos(angle),
        elements=[mechanics.Damper(name="pivot", along=angle, damping=c)],
    )


def _solution(values: Values, times: Floats) -> Floats | None:
    """Return the closed form, in Jacobi's elliptic functions, if it is undamped and released from rest."""
    # Nearer the top than this, SciPy's elliptic functions lose digits.
    if values["damping"] or values["angle_rate"] or abs(values["angle"]) > 3:
        return None
    from scipy.special import ellipj

    k, omega = np.sin(values["angle"] / 2), np.sqrt(values["gravity"] / values["length"])
    sn, cn, _, _ = ellipj(omega * times, k**2)
    dn = np.sqrt(1 - (k * sn) ** 2)
    return np.array([2 * np.arcsin(k * cn / dn), -2 * k * omega * np.sqrt(1 - k**2) * sn / dn])


DESCRIPTION = Description(
    name="pendulum",
    title="Pendulum",
    summary="A point mass on a massless rod, at any amplitude.",
    assumptions=(
        "The mass is a point on a rigid, massless rod, and swings in a plane.",
        "The angle is measured from the downward vertical, and height from the pivot.",
        "Damping is a torque at the pivot, in proportion to the angular rate.",
    ),
    parameters=(
        Parameter("mass", units.MASS, "Mass", 1),
        Parameter("length", units.DISTANCE, "Length", 1),
        Parameter("damping", units.ROTARY_DAMPING, "Damping at the pivot", 0, NOT_NEGATIVE),
        gravity(allowed=NOT_NEGATIVE),
    ),
    states=(
        State("angle", units.ANGLE, "Angle", 1),
        State("angle_rate", units.ANGULAR_VELOCITY, "Angular rate"),
    ),
    duration=10.0,
    build=build,
    schematic=catalog.pendulum,
    panels=(
        panel("Angle from the downward vertical", "angle"),
        panel("Angular rate", "angle_rate"),
        panel("Energy by form", "kinetic_energy", "gravity_energy"),
        panel("Energy ledger", "mechanical_energy", "dissipated_energy", "total_energy"),
    ),
    headline=("final.angle", "peak.angle", "peak.angle_rate"),
    verification=Verification(solution=_solution),
)
