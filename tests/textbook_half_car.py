"""The half car's matrices written out by hand, to judge the linearization against."""

import numpy as np


def matrices(p):
    """M, C and K in (heave, pitch, front wheel, rear wheel)."""
    travels = np.array([[1, p["distance_front"], -1, 0], [1, -p["distance_rear"], 0, -1]])

    def assembled(rate):
        suspension = travels.T @ np.diag([p[f"{rate}_front"], p[f"{rate}_rear"]]) @ travels
        return suspension + np.diag([0, 0, p[f"tire_{rate}_front"], p[f"tire_{rate}_rear"]])

    mass = np.diag([p["sprung_mass"], p["pitch_inertia"], p["unsprung_mass_front"], p["unsprung_mass_rear"]])
    return mass, assembled("damping"), assembled("stiffness")


def responses(p, hertz, delay):
    """The nine, per unit of front road."""
    mass, damping, stiffness = matrices(p)
    s = 2j * np.pi * np.asarray(hertz)
    front, rear = 1 + 0 * s, np.exp(-s * delay)
    tires = [p[f"tire_stiffness_{axle}"] + s * p[f"tire_damping_{axle}"] for axle in ("front", "rear")]
    loads = np.array([0 * s, 0 * s, tires[0] * front, tires[1] * rear]).T
    each = s[:, None, None]
    solved = np.linalg.solve(each**2 * mass + each * damping + stiffness, loads[..., None])
    heave, pitch, wheel_front, wheel_rear = solved[..., 0].T
    return {
        "heave": heave,
        "pitch": pitch,
        "heave_acceleration": s**2 * heave,
        "wheel_front": wheel_front,
        "wheel_rear": wheel_rear,
        "travel_front": heave + p["distance_front"] * pitch - wheel_front,
        "travel_rear": heave - p["distance_rear"] * pitch - wheel_rear,
        "tire_deflection_front": wheel_front - front,
        "tire_deflection_rear": wheel_rear - rear,
    }


def gain(p, name, delay):
    """The peak from 0.1 to 30 Hz, by closing in on it with ever finer grids."""
    ends = 0.1, 30
    for _ in range(3):
        hertz = np.geomspace(*ends, 1000)
        sizes = np.abs(responses(p, hertz, delay)[name])
        ends = hertz[np.clip(sizes.argmax() + np.array([-1, 1]), 0, 999)]
    return sizes.max()
