"""These studies have a quarter car with an actuator beside its spring."""

import jounce

MODEL = {
    "extends": "quarter_car",
    "inputs": {"u": "N"},
    "elements": [{"kind": "force", "along": "travel", "value": "u"}],
}
SKYHOOK = {"measures": ["heave_velocity"], "drives": ["u"], "D": [[-3000]]}
# This form has a state and a queue, and measures what its own output moves at once.
FILTERED = {
    "measures": ["heave_velocity", "heave_acceleration"],
    "drives": ["u"],
    **{"A": [[0.5]], "B": [[0.2, 0.01]], "C": [[-900]], "D": [[-2000, -40]]},
    **{"sample": 0.01, "delay": 0.013},
}
SAMPLED_SKYHOOK = FILTERED | {"C": [[0]], "D": [[-3000, 0]], "delay": 0}


def active(controller, **sections):
    return jounce.Study(MODEL, controllers={"sky": controller}, **sections)
