"""Every pair of 12 bump and 12 rebound clicks on both axles, against the sweep of knee dampers in rough_road.py.

Both are half cars with stops and lift-off, on 200 m of class C road.
"""

import numpy as np
from timing import best_times, report

import jounce

STOP = {"gap": 0.03, "stiffness": 2e5}
METRICS = ["comfort.rms", "load_variation_front", "peak.travel_front"]
AXLES = ("front", "rear")


def study(damper, vary):
    corner = {"damper": damper, "bump_stop": STOP, "rebound_stop": STOP}
    vary = {f"hardware.{axle}.damper.{key}": values for axle in AXLES for key, values in vary.items()}
    return jounce.Study(
        "half_car",
        options={"lift_off": True},
        hardware=dict.fromkeys(AXLES, corner),
        road={"speed": 20, "profile": {"kind": "iso8608", "class": "C", "length": 200, "seed": 1}},
        explore={"vary": vary, "metrics": METRICS},
    )


def setting(click):
    """A digressive curve of 41 points, whose knee moves with the click."""
    velocity, knee = np.linspace(-1, 1, 41), 0.04 + 0.004 * click
    force = (600 + 200 * click) * knee * np.tanh(velocity / knee) + (500 + 40 * click) * velocity
    return {"velocity": velocity, "force": force * np.where(velocity < 0, 1, 2)}


def main():
    knee = {"bump": [1500, 800], "rebound": [3000, 1500], "knee": 0.05}
    family = {
        "settings": {click: setting(click) for click in range(12)},
        "bump_clicks": 6,
        "rebound_clicks": 6,
    }
    scales = study(knee, {"scale": np.linspace(0.25, 2, 64)})
    clicks = study(family, dict.fromkeys(("bump_clicks", "rebound_clicks"), np.arange(12)))
    works = (lambda each=each: jounce.explore(each, threads=2) for each in (clicks, scales))
    ours, theirs = best_times(*works, rounds=2)
    report("20,736 half cars by clicks", ours, "as many with knee dampers", theirs * 12**4 / 64**2)


if __name__ == "__main__":
    main()
