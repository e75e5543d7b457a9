"""The slider is a block on a rough floor, tied by a spring to a point above the origin."""

from __future__ import annotations

from jounce import mechanics, units
from jounce.fields import NOT_NEGATIVE
from jounce.models.description import Description, Response, gravity, panel
from jounce.models.shapes import catalog
from jounce.models.variables import Channel, Options, Parameter, Rule, State


def build(options: Options) -> mechanics.Mechanism:
    import sympy

    x, v, m, k, rest_length, height = mechanics.symbols("position velocity mass stiffness rest_length height")
    sliding, static, g = mechanics.symbols("friction static_friction gravity")
    length = sympy.sqrt(height**2 + x**2)
    tension = k * (length - rest_length)
    normal = m * g - tension * height / length
    return mechanics.Mechanism(
        coordinates={x: v},
        kinetic=m * v**2 / 2,
        elements=[
            mechanics.Spring(name="spring", along=length - rest_length, stiffness=k),
            mechanics.Friction(name="friction", along=x, sliding=sliding * normal, static=static * normal),
        ],
        channels={
            "spring_force": tension,
            "normal_force": normal,
            "friction_force": mechanics.push("friction"),
        },
        limits={"the spring would lift the block off the floor, which this model does not cover": normal},
    )


DESCRIPTION = Description(
    name="slider",
    title="Slider",
    summary="A block with Coulomb friction, tied by a spring to a point above the floor.",
    assumptions=(
        "The block is a point mass that stays on the floor; the run stops if the spring would lift it.",
        "The spring is linear and massless. Its force is positive in tension, and its pull lessens the normal force.",
        "Friction follows Coulomb's law. Its force is positive along the position.",
    ),
    parameters=(
        Parameter("mass", units.MASS, "Mass", 5),
        Parameter("stiffness", units.STIFFNESS, "Spring stiffness", 20, NOT_NEGATIVE),
        Parameter("rest_length", units.DISTANCE, "Spring rest length", 1, NOT_NEGATIVE),
        Parameter("height", units.DISTANCE, "Height of the anchor", 1),
        Parameter("friction", units.NUMBER, "Sliding friction coefficient", 0.7, NOT_NEGATIVE),
        Parameter(
            "static_friction",
            units.NUMBER,
            "Static friction coefficient",
            lambda values, options: values["friction"],
            NOT_NEGATIVE,
        ),
        gravity(10),
    ),
    rules=(
        Rule(
            ("parameters", "static_friction"),
            lambda values: values["static_friction"] >= values["friction"],
            "static friction {static_friction:g} is below sliding friction {friction:g}",
            "Make it at least as large, or leave it out",
        ),
    ),
    states=(State("position", units.DISTANCE, "Position", 10), State("velocity", units.VELOCITY, "Velocity")),
    channels=(
        Channel("spring_force", units.FORCE, "Spring force"),
        Channel("normal_force", units.FORCE, "Normal force"),
        Channel("friction_force", units.FORCE, "Friction force"),
    ),
    kinematic=dict.fromkeys(("spring_force", "normal_force"), ("position",)),
    build=build,
    schematic=catalog.slider,
    panels=(
        panel("Position", "position"),
        panel("Velocity", "velocity"),
        panel("Forces", "spring_force", "normal_force", "friction_force"),
        panel("Energy", "kinetic_energy", "elastic_energy", "dissipated_energy", "total_energy"),
    ),
    response=Response(dampers=("friction",)),
    headline=(
        "final.position",
        "final.velocity",
        "peak.velocity",
        "min.normal_force",
        "final.dissipated_energy",
    ),
)
