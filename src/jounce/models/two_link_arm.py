"""The arm has two point masses on massless links in a vertical plane. With no torques it is a double pendulum."""

from __future__ import annotations

import numpy as np

from jounce import mechanics, units
from jounce.arrays import Floats
from jounce.fields import ANY, NOT_NEGATIVE
from jounce.models.description import Description, Option, gravity, panel
from jounce.models.shapes import catalog
from jounce.models.variables import Channel, Options, Parameter, State
from jounce.models.verification import NO_CORIOLIS, KnownMass, Misreading, Verification


def build(options: Options) -> mechanics.Mechanism:
    from sympy import cos, sin

    q1, v1, q2, v2 = mechanics.symbols("angle_1 angle_1_rate angle_2 angle_2_rate")
    m1, m2, l1, l2, g = mechanics.symbols("mass_1 mass_2 length_1 length_2 gravity")
    torque_1, torque_2 = mechanics.symbols("torque_1 torque_2")
    # The second link's angle from the vertical, and its rate.
    outer, outer_rate = (q1 + q2, v1 + v2) if options["angles"] == "relative" else (q2, v2)
    elbow = outer - q1
    return mechanics.Mechanism(
        coordinates={q1: v1, q2: v2},
        kinetic=(m1 + m2) * l1**2 * v1**2 / 2
        + m2 * l2**2 * outer_rate**2 / 2
        + m2 * l1 * l2 * v1 * outer_rate * cos(elbow),
        potential=-(m1 + m2) * g * l1 * cos(q1) - m2 * g * l2 * cos(outer),
        elements=[
            mechanics.Force(name="shoulder", along=q1, value=torque_1),
            mechanics.Force(name="elbow", along=elbow, value=torque_2),
        ],
        channels={"tip_x": l1 * sin(q1) + l2 * sin(outer), "tip_y": -l1 * cos(q1) - l2 * cos(outer)},
    )


def _to_other_angles(states: Floats, options: Options) -> Floats:
    sign = 1 if options["angles"] == "relative" else -1
    return np.concatenate([states[:2], states[2:] + sign * states[:2]])


def _from_other_angles(states: Floats, options: Options) -> Floats:
    return 2 * states - _to_other_angles(states, options)


_OTHER_ANGLES = (
    "angle_2 is measured the other way, from the first link or from the vertical (`options.angles`)"
)

DESCRIPTION = Description(
    name="two_link_arm",
    title="Two-Link Arm",
    summary="Two point masses on massless links; with no torques, a double pendulum.",
    assumptions=(
        "Each mass is a point at the end of a rigid, massless link. The joints have no friction.",
        "Angles are counterclockwise from the downward vertical; a relative angle_2 is from the first link.",
        "The torques are constant and act at the joints. From the shoulder, x is to the right and y is up.",
    ),
    parameters=(
        Parameter("mass_1", units.MASS, "Mass at the elbow", 1),
        Parameter("mass_2", units.MASS, "Mass at the tip", 1),
        Parameter("length_1", units.DISTANCE, "Length of the first link", 1),
        Parameter("length_2", units.DISTANCE, "Length of the second link", 1),
        Parameter("torque_1", units.TORQUE, "Shoulder torque", 0, ANY),
        Parameter("torque_2", units.TORQUE, "Elbow torque", 0, ANY),
        gravity(allowed=NOT_NEGATIVE),
    ),
    options=(Option("angles", "Angles", ("absolute", "relative")),),
    states=(
        State("angle_1", units.ANGLE, "First angle", 1),
        State("angle_1_rate", units.ANGULAR_VELOCITY, "First angular rate"),
        State("angle_2", units.ANGLE, "Second angle", 0.5),
        State("angle_2_rate", units.ANGULAR_VELOCITY, "Second angular rate"),
    ),
    channels=(Channel("tip_x", units.DISTANCE, "Tip x"), Channel("tip_y", units.DISTANCE, "Tip y")),
    kinematic=dict.fromkeys(("tip_x", "tip_y"), ("angle_1", "angle_2")),
    build=build,
    schematic=catalog.two_link_arm,
    panels=(
        panel("Angles", "angle_1", "angle_2"),
        panel("Angular rates", "angle_1_rate", "angle_2_rate"),
        panel("Tip position", "tip_x", "tip_y"),
        panel("Energy", "kinetic_energy", "gravity_energy", "input_work", "total_energy"),
    ),
    headline=("final.angle_1", "final.angle_2", "peak.angle_1_rate", "peak.angle_2_rate"),
    verification=Verification(
        known=(
            KnownMass(
                "aligned_pose",
                "unit masses and lengths, links aligned",
                {"mass_1": 1, "mass_2": 1, "length_1": 1, "length_2": 1, "angle_1": 0, "angle_2": 0},
                lambda options: [[5, 2], [2, 1]] if options["angles"] == "relative" else [[2, 1], [1, 1]],
            ),
        ),
        mistakes=(NO_CORIOLIS,),
        misreadings=(
            Misreading("other_angles", _OTHER_ANGLES, _to_other_angles),
            Misreading("other_angles", _OTHER_ANGLES, _to_other_angles, _from_other_angles),
        ),
    ),
)
