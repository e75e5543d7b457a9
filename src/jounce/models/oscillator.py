"""The oscillator is a mass on a spring and damper, under a constant force: m·ẍ + c·ẋ + k·x = F."""

from __future__ import annotations

import numpy as np

from jounce import mechanics, units
from jounce.arrays import Floats
from jounce.fields import ANY, NOT_NEGATIVE
from jounce.measures.step import StepResponse
from jounce.models.description import Description, panel
from jounce.models.shapes import catalog
from jounce.models.variables import Channel, Options, Parameter, State, Values
from jounce.models.verification import Case, Verification


def build(options: Options) -> mechanics.Mechanism:
    x, v, m, c, k, force = mechanics.symbols("position velocity mass damping stiffness force")
    return mechanics.Mechanism(
        coordinates={x: v},
        kinetic=m * v**2 / 2,
        elements=[
            mechanics.Spring(name="spring", along=x, stiffness=k),
            mechanics.Damper(name="damper", along=x, damping=c),
            mechanics.Force(name="load", along=x, value=force),
        ],
        channels={"acceleration": mechanics.acceleration(v)},
    )


def _rest(values: Values) -> float:
    """Return where the mass settles. Without a spring there is no such place, and so no step to measure."""
    return float(values["force"] / values["stiffness"] if values["stiffness"] else values["position"])


def _solution(values: Values, times: Floats) -> Floats | None:
    """Return the closed form for any damping. With no spring, or next to none, it would lose its digits."""
    m, c, k = values["mass"], values["damping"], values["stiffness"]
    if k * times[-1] ** 2 < 1e-3 * (m + c * times[-1]):
        return None
    decay, offset, speed = c / (2 * m), values["position"] - _rest(values), values["velocity"]
    excess = decay**2 - k / m
    root = np.sqrt(abs(excess))
    # `even` and `odd` are e^(−decay·t) times cos(root·t) and sin(root·t)/root, or their hyperbolic kin.
    if excess <= 0:
        envelope = np.exp(-decay * times)
        even, odd = envelope * np.cos(root * times), envelope * times * np.sinc(root * times / np.pi)
    else:
        slow, gap = np.exp(-k / m / (decay + root) * times), -np.expm1(-2 * root * times)
        even, odd = slow * (1 - gap / 2), slow * gap / (2 * root)
    position = _rest(values) + offset * even + (speed + decay * offset) * odd
    return np.array([position, speed * even - (decay * speed + k / m * offset) * odd])


def _damped(label: str, ratio: float) -> Case:
    def changes(values: Values) -> dict[str, float] | None:
        critical = 2 * float(np.sqrt(values["stiffness"] * values["mass"]))
        return {"damping": ratio * critical} if critical else None

    return Case(f"{label}, ζ = {ratio:g}", changes)


DESCRIPTION = Description(
    name="oscillator",
    title="Oscillator",
    summary="A mass on a spring and damper, under a constant force.",
    assumptions=(
        "The spring and damper are linear and massless.",
        "The force is applied at t = 0. Position is measured along it: downward, for a weight.",
    ),
    parameters=(
        Parameter("mass", units.MASS, "Mass", 400),
        Parameter("damping", units.DAMPING, "Damping", 2000, NOT_NEGATIVE),
        Parameter("stiffness", units.STIFFNESS, "Stiffness", 20000, NOT_NEGATIVE),
        Parameter("force", units.FORCE, "Force", 800, ANY),
    ),
    states=(State("position", units.LENGTH, "Position"), State("velocity", units.VELOCITY, "Velocity")),
    channels=(Channel("acceleration", units.ACCELERATION, "Acceleration"),),
    duration=3.0,
    build=build,
    schematic=catalog.oscillator,
    panels=(
        panel(
            "Sag, positive downward",
            "position",
            downward=True,
            metrics=("overshoot", "rise_time", "settling_time"),
        ),
        panel("Velocity", "velocity"),
        panel("Acceleration", "acceleration"),
        panel("Energy", "kinetic_energy", "elastic_energy", "dissipated_energy", "input_work"),
    ),
    headline=("final.position", "peak.position", "peak.acceleration"),
    meters=lambda values, inputs: [StepResponse("position", _rest(values))],
    verification=Verification(
        solution=_solution,
        cases=(_damped("underdamped", 0.1), _damped("critically damped", 1), _damped("overdamped", 2)),
    ),
)
