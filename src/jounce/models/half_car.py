"""The half car is seen from the side: a rigid body heaves and pitches on two axles."""

from jounce import units
from jounce.models.car import describe
from jounce.models.car.car import car
from jounce.models.car.chassis import HEAVE, PITCH, Axle, Chassis
from jounce.models.description import Parameter, gravity, panel

FRONT, REAR = Axle("front", lumps=2), Axle("rear", lumps=2)
CHASSIS = Chassis((HEAVE, PITCH), (FRONT, REAR))

BODY = (
    Parameter("sprung_mass", units.MASS, "Sprung mass", 1200, group="Body"),
    Parameter("pitch_inertia", units.INERTIA, "Pitch inertia", 2100, group="Body"),
    Parameter("distance_front", units.DISTANCE, "Center of mass to front axle", 1.2, group="Body"),
    Parameter("distance_rear", units.DISTANCE, "Center of mass to rear axle", 1.5, group="Body"),
)

DESCRIPTION = car(
    CHASSIS,
    name="half_car",
    title="Half Car · 4 DOF",
    summary="A car seen from the side, on a road: body heave and pitch, and two axles.",
    assumptions=(
        "The body is rigid and its pitch angle small; pitch is positive nose-up.",
        "Each axle stands for both of its wheels.",
    ),
    parameters=(
        *BODY,
        *describe.parameters(FRONT, mass=80, stiffness=44000, damping=3600, tire=400000),
        *describe.parameters(REAR, mass=70, stiffness=40000, damping=3200, tire=400000),
        gravity(),
    ),
    panels=describe.panels(CHASSIS, panel("Pitch (positive nose-up)", "pitch")),
    headline=(
        "peak.heave",
        "peak.pitch",
        "peak.heave_acceleration",
        "rms.heave_acceleration",
        *(f"peak.{name}" for name in CHASSIS.names("travel", "tire_deflection")),
    ),
    response=describe.response(
        CHASSIS, ("heave_acceleration", "pitch", *CHASSIS.names("travel", "tire_deflection"))
    ),
)
