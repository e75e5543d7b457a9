"""This model is a person as one mass, who falls onto ground that acts as a spring and damper."""

from __future__ import annotations

from jounce import mechanics, units
from jounce.fields import NOT_NEGATIVE
from jounce.measures.landing import Landing
from jounce.models.description import Description, Idle, Option, Response, gravity, panel
from jounce.models.shapes import catalog
from jounce.models.variables import Channel, Options, Parameter, State, Values, Watch

# N/m and N·s/m, of leg and surface together. Illustrative: no published damping was found for any terrain.
TERRAINS = {
    "grass": (24000.0, 750.0),
    "concrete": (40000.0, 700.0),
    "wood": (32000.0, 700.0),
    "sand": (14000.0, 850.0),
    "mat": (9000.0, 650.0),
}


def build(options: Options) -> mechanics.Mechanism:
    y, v, m, k, g = mechanics.symbols("position velocity mass stiffness gravity")
    damping = mechanics.symbol("dissipation" if options["contact"] == "hunt_crossley" else "damping")
    spring_force = mechanics.Select(y, -k * y, 0)
    return mechanics.Mechanism(
        coordinates={y: v},
        kinetic=m * v**2 / 2,
        potential=m * g * y,
        elements=[
            mechanics.CONTACT_LAWS[options["contact"]](name="ground", along=y, stiffness=k, damping=damping)
        ],
        channels={
            "spring_force": spring_force,
            "damper_force": mechanics.push("ground") - spring_force,
            "ground_force": mechanics.push("ground"),
        },
    )


def _idle(given: Values, options: Options) -> dict[str, Idle]:
    used, unused = "damping", "dissipation"
    if options["contact"] == "hunt_crossley":
        used, unused = unused, used
    idle = {
        f"parameters.{unused}": Idle(f"the {options['contact']} contact uses `{used}`", "options.contact")
    }
    if "stiffness" in given and ("damping" in given or unused == "damping"):
        idle["options.terrain"] = Idle("the given rates take its place", "parameters.stiffness")
    if "position" in given:
        idle["parameters.drop_height"] = Idle("the initial position takes its place", "initial.position")
    return idle


DESCRIPTION = Description(
    name="drop",
    title="Drop Landing",
    summary="A person as one mass, landing on springy ground. The terrain presets are illustrative.",
    assumptions=(
        "The body is one rigid mass, and position is its height above the ground.",
        "Leg and surface act together as one spring and damper, only below ground level.",
        "The terrain presets are illustrative, not measured. Give `stiffness` and `damping` for a real surface.",
    ),
    parameters=(
        Parameter("mass", units.MASS, "Mass", 70),
        Parameter("drop_height", units.DISTANCE, "Drop height", 0.5, NOT_NEGATIVE),
        Parameter("stiffness", units.STIFFNESS, "Ground stiffness", lambda _, o: TERRAINS[o["terrain"]][0]),
        Parameter(
            "damping", units.DAMPING, "Ground damping", lambda _, o: TERRAINS[o["terrain"]][1], NOT_NEGATIVE
        ),
        Parameter("dissipation", units.SLOWNESS, "Hunt–Crossley dissipation", 0.5, NOT_NEGATIVE),
        gravity(),
    ),
    options=(
        Option("terrain", "Terrain (illustrative)", tuple(TERRAINS)),
        Option("contact", "Contact law", ("push_only", "kelvin_voigt", "hunt_crossley")),
    ),
    states=(
        State("position", units.DISTANCE, "Height", lambda values, options: values["drop_height"]),
        State("velocity", units.VELOCITY, "Velocity"),
    ),
    channels=(
        Channel("spring_force", units.FORCE, "Spring force"),
        Channel("damper_force", units.FORCE, "Damper force"),
        Channel("ground_force", units.FORCE, "Ground force"),
    ),
    duration=3.0,
    kinematic={"spring_force": ("position",)},
    build=build,
    idle=_idle,
    schematic=catalog.drop,
    panels=(
        panel(
            "Ground reaction force",
            "ground_force",
            metrics=("peak_body_weights",),
            second_scale=("Body weights", lambda values: values["mass"] * values["gravity"]),
        ),
        panel("Height above the ground", "position"),
        panel("Energy by form", "kinetic_energy", "gravity_energy", "elastic_energy"),
        panel("Energy ledger", "mechanical_energy", "dissipated_energy", "total_energy"),
        panel("Velocity", "velocity"),
        panel("Total energy, which should stay level", "total_energy", band=0.01),
    ),
    response=Response(dampers=("damping", "dissipation"), compared=("ground_force", "position")),
    headline=("max.ground_force",),
    watches=(
        Watch(
            "ground_force",
            "contact_pulls",
            "the ground pulls on the body",
            "That is the kelvin_voigt law's known flaw; `push_only` and `hunt_crossley` never pull",
        ),
    ),
    meters=lambda values, inputs: [
        Landing(("position", "velocity", "ground_force"), values["mass"], values["gravity"])
    ],
)
