"""The quarter car is one corner's share of the body's mass, above one wheel."""

from jounce import units
from jounce.models.car import describe
from jounce.models.car.car import car
from jounce.models.car.chassis import HEAVE, Axle, Chassis
from jounce.models.description import Parameter, Response, gravity, panel

CORNER = Axle()

DESCRIPTION = car(
    Chassis((HEAVE,), (CORNER,)),
    name="quarter_car",
    title="Quarter Car · 2 DOF",
    summary="One corner of a car on a road: body heave and one wheel.",
    parameters=(
        Parameter("sprung_mass", units.MASS, "Sprung mass", 300, group="Body"),
        *describe.parameters(CORNER, mass=40, stiffness=20000, damping=1500, tire=200000),
        gravity(),
    ),
    panels=(
        panel("Heave and wheel", "heave", "wheel"),
        panel("Heave acceleration", "heave_acceleration"),
        panel("Suspension travel (positive in extension)", "travel"),
        panel("Tire deflection", "tire_deflection"),
        panel("Tire load", "tire_load"),
        panel("Road", "road"),
    ),
    headline=(
        "peak.heave",
        "peak.heave_acceleration",
        "rms.heave_acceleration",
        "peak.travel",
        "peak.tire_deflection",
    ),
    response=Response(
        plots={
            "Heave and wheel": ("heave", "wheel"),
            "Heave acceleration": ("heave_acceleration",),
            "Travel and tire deflection": ("travel", "tire_deflection"),
        },
        labels={"heave": "bounce", "wheel": "wheel hop"},
        compared=("heave", "heave_acceleration", "travel", "tire_deflection"),
        dampers=("damping",),
    ),
)
