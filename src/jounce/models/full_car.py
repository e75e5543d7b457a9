"""The full car is a rigid body that heaves, pitches and rolls on four wheels, with two anti-roll bars."""

from jounce import units
from jounce.fields import NOT_NEGATIVE
from jounce.models.car import describe
from jounce.models.car.car import car
from jounce.models.car.chassis import HEAVE, PITCH, ROLL, Axle, Chassis
from jounce.models.description import Parameter, gravity, panel
from jounce.models.half_car import BODY

FRONT, REAR = Axle("front", two_sided=True), Axle("rear", two_sided=True)
CHASSIS = Chassis((HEAVE, PITCH, ROLL), (FRONT, REAR))


def _bar(axle: Axle, rate: float) -> Parameter:
    label = axle.label("anti-roll bar")
    return Parameter(axle.name("anti_roll"), units.ROTARY_STIFFNESS, label, rate, NOT_NEGATIVE, "Suspension")


DESCRIPTION = car(
    CHASSIS,
    name="full_car",
    title="Full Car · 7 DOF",
    summary="A whole car on a road: body heave, pitch and roll, and four wheels.",
    assumptions=(
        "The body is rigid and its angles small; pitch is positive nose-up, and roll positive left side up.",
        "The left and right corners of an axle are alike, and joined only by the body and an anti-roll bar.",
    ),
    parameters=(
        *BODY,
        Parameter("roll_inertia", units.INERTIA, "Roll inertia", 450, group="Body"),
        Parameter("track_front", units.DISTANCE, "Front track", 1.55, group="Body"),
        Parameter("track_rear", units.DISTANCE, "Rear track", 1.55, group="Body"),
        *describe.parameters(FRONT, mass=40, stiffness=22000, damping=1800, tire=200000),
        _bar(FRONT, 20000),
        *describe.parameters(REAR, mass=35, stiffness=20000, damping=1600, tire=200000),
        _bar(REAR, 10000),
        gravity(),
    ),
    panels=describe.panels(CHASSIS, panel("Pitch (nose up) and roll (left side up)", "pitch", "roll")),
    headline=(
        "peak.heave",
        "peak.pitch",
        "peak.roll",
        "peak.heave_acceleration",
        "rms.heave_acceleration",
        *(f"peak.{name}" for name in CHASSIS.names("travel")),
    ),
    response=describe.response(
        CHASSIS, ("heave_acceleration", "pitch", "roll", "travel_fl", "travel_rl", "tire_deflection_fl")
    ),
)
