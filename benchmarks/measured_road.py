"""A full car with knee dampers, stops and lift-off on a measured road, against SciPy's `solve_ivp`.

The road is `profile_1.txt` of github.com/michalsorel/iri. Give its path, unless it is where the tests find it.
"""

import bisect
import functools
import itertools
import sys
from pathlib import Path

import numpy as np
from scipy.integrate import solve_ivp
from timing import best_times, report

import jounce

ROAD = Path(__file__).parents[2] / "shared" / "data" / "profiles" / "sorel_profile_1.txt"
SPEED, DURATION = 20.0, 27.0
TIMES = np.arange(27001) * 0.001
STOP = {"gap": 0.015, "stiffness": 2e5}
CORNER = {
    "damper": {"bump": [1500, 800], "rebound": [3000, 1500], "knee": 0.05},
    "bump_stop": STOP,
    "rebound_stop": STOP,
}
METRICS = ["rms.heave_acceleration", "rms.travel_fl", "rms.tire_deflection_rl"]
WEIGHTS = (600 * 1.5 / 2.7 + 40) * 9.81, (600 * 1.2 / 2.7 + 35) * 9.81


def suspension(stiffness, travel, rate):
    damper = 800 * rate + 700 * max(rate, -0.05) if rate < 0 else 1500 * rate + 1500 * min(rate, 0.05)
    return stiffness * travel + damper + 2e5 * (min(travel + 0.015, 0.0) + max(travel - 0.015, 0.0))


def full_car_rates(x, front_road, rear_road):
    """Heave, pitch, roll and the wheels fl, fr, rl and rr, and then their rates."""
    z, pitch, roll, fl, fr, rl, rr, z_rate, pitch_rate, roll_rate, fl_rate, fr_rate, rl_rate, rr_rate = x
    side, side_rate = 0.775 * roll, 0.775 * roll_rate
    front, front_rate = z + 1.2 * pitch, z_rate + 1.2 * pitch_rate
    rear, rear_rate = z - 1.5 * pitch, z_rate - 1.5 * pitch_rate
    front_bar, rear_bar = 20000 / 1.55**2 * (2 * side - fl + fr), 10000 / 1.55**2 * (2 * side - rl + rr)
    on_fl = suspension(22000, front + side - fl, front_rate + side_rate - fl_rate) + front_bar
    on_fr = suspension(22000, front - side - fr, front_rate - side_rate - fr_rate) - front_bar
    on_rl = suspension(20000, rear + side - rl, rear_rate + side_rate - rl_rate) + rear_bar
    on_rr = suspension(20000, rear - side - rr, rear_rate - side_rate - rr_rate) - rear_bar
    return (
        *x[7:],
        -(on_fl + on_fr + on_rl + on_rr) / 1200,
        (1.5 * (on_rl + on_rr) - 1.2 * (on_fl + on_fr)) / 2100,
        0.775 * (on_fr + on_rr - on_fl - on_rl) / 450,
        (on_fl - min(2e5 * (fl - front_road), WEIGHTS[0])) / 40,
        (on_fr - min(2e5 * (fr - front_road), WEIGHTS[0])) / 40,
        (on_rl - min(2e5 * (rl - rear_road), WEIGHTS[1])) / 35,
        (on_rr - min(2e5 * (rr - rear_road), WEIGHTS[1])) / 35,
    )


def by_scipy(road, method, tolerance):
    times, heights = (road[:, 0] - road[0, 0]) / SPEED, road[:, 1] - road[0, 1]
    points, levels, slopes = times.tolist(), heights.tolist(), (np.diff(heights) / np.diff(times)).tolist()

    def height(t):
        index = bisect.bisect(points, t) - 1
        return levels[index] + slopes[index] * (t - points[index]) if t > 0 else 0.0

    def rates(t, x):
        return full_car_rates(x.tolist(), height(t), height(t - 2.7 / SPEED))

    x = solve_ivp(rates, (0, DURATION), np.zeros(14), method, TIMES, rtol=tolerance, atol=tolerance / 100).y
    force = 0.0
    for lever, stiffness, wheel, side in zip(
        (1.2, 1.2, -1.5, -1.5), (22000, 22000, 20000, 20000), range(3, 7), itertools.cycle((0.775, -0.775))
    ):
        travel, rate = (x[i] + lever * x[i + 1] + side * x[i + 2] - x[i + wheel] for i in (0, 7))
        slow = np.clip(rate, -0.05, 0.05)
        force += np.where(rate < 0, 800 * rate + 700 * slow, 1500 * (rate + slow))
        force += stiffness * travel + 2e5 * (travel - np.clip(travel, -0.015, 0.015))
    travel = x[0] + 1.2 * x[1] + 0.775 * x[2] - x[3]
    deflection = x[5] - np.interp(TIMES - 2.7 / SPEED, times, heights)
    return np.sqrt(np.trapezoid(np.square([force / 1200, travel, deflection]), TIMES) / DURATION)


def main(path=ROAD):
    if not Path(path).exists():
        print(f"nonlinear full car, measured road: NOT RUN, for want of {path}")
        return
    study = jounce.Study(
        "full_car",
        options={"lift_off": True},
        hardware={"front": CORNER, "rear": CORNER},
        road={"speed": SPEED, "profile": {"kind": "file", "path": str(path), "units": "m"}},
        duration=DURATION,
    )

    def by_jounce():
        result = jounce.run(study)
        assert result.accuracy.metrics  # Reading it makes the run check itself.
        return np.array([result.metrics[name] for name in METRICS])

    # The finest run of all is sampled as the others are. SciPy's coming near it shows that the two cars agree.
    finest = jounce.run(study.replace({"solver": {"step": 0.001 / 32, "sample": 0.001, "check": False}}))
    truth = np.sqrt([np.trapezoid(finest[name[4:]] ** 2, TIMES) / DURATION for name in METRICS])

    def error(work):
        return np.abs(work() / truth - 1).max()

    ours, road, forms = error(by_jounce), np.loadtxt(path), {}
    for method in ("RK45", "LSODA"):
        works = (functools.partial(by_scipy, road, method, 10**-digits) for digits in np.arange(3, 9, 0.5))
        forms[method] = next((work, off) for work in works if (off := error(work)) <= ours)
    our_time, *times = best_times(
        by_jounce, *(work for work, _ in forms.values()), rounds=2, repeats=[10, 1, 1]
    )
    best = list(forms)[np.argmin(times)]
    note = f"errors {ours:.1e} and {forms[best][1]:.1e}"
    report("nonlinear full car, measured road", our_time, f"solve_ivp {best}", min(times), note=note)


if __name__ == "__main__":
    main(*sys.argv[1:])
