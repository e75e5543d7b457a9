"""Expected comfort and load variation of 4,096 half cars: against time stepping, and a loop over python-control.

Time stepping gets the shortest road that puts each figure of each design within 1 % for 19 of 20 seeds.
Everything runs on one thread. Run it with `python benchmarks/expected.py`. It exits with 1 if the results disagree.
"""

import sys

import control
import numpy as np
from timing import best_times, report

import jounce
from jounce.measures.weighting import WK

SPEED, ROUGHNESS, BAND = 20.0, 64e-6, (0.011, 2.83)
METRICS = ["comfort.rms", "load_variation_front", "load_variation_rear"]
EXPECTED = [f"expected.{name}" for name in METRICS]
LENGTHS = range(200, 2001, 100)
STEP = 0.008  # The road's points cut the steps to 2.5 ms, so a longer one saves nothing.
LOOPED = 64  # python-control is timed on so many of the designs


def sweep(metrics, points, length=1000, seed=0):
    vary = {
        "stiffness_front": {"from": 25000, "to": 70000, "points": points},
        "damping_front": {"from": 1500, "to": 6000, "points": points},
    }
    profile = {"kind": "iso8608", "roughness": ROUGHNESS, "length": length, "seed": seed}
    return jounce.Study(
        "half_car",
        road={"speed": SPEED, "profile": profile},
        solver={"method": "rk4", "step": STEP, "check": False},
        explore={"vary": vary, "metrics": metrics},
    )


def figures(study):
    table = jounce.explore(study, threads=1)
    return np.array([table[name] for name in study.spec.explore.metrics])


def shortest_road():
    """It is judged on a coarse grid, which has the corners: the least damped designs scatter most."""
    right = figures(sweep(EXPECTED, 4))
    for length in LENGTHS:
        errors = [abs(figures(sweep(METRICS, 4, length, seed)) / right - 1) for seed in range(40)]
        if np.quantile(errors, 0.95, axis=0).max() < 0.01:
            return length
    raise SystemExit("No run comes within 1 % of the expected figures.")


def with_control(p, stiffness, damping):
    """Builds the half car, and integrates over 100 frequencies, which are enough for 1 %."""
    masses = np.array(
        [p["sprung_mass"], p["pitch_inertia"], p["unsprung_mass_front"], p["unsprung_mass_rear"]]
    )
    travel = np.array([[1, p["distance_front"], -1, 0], [1, -p["distance_rear"], 0, -1]])
    tires = np.eye(4, 2, -2) * [p["tire_stiffness_front"], p["tire_stiffness_rear"]]
    K = travel.T * [stiffness, p["stiffness_rear"]] @ travel + np.diag(tires.sum(axis=1))
    C = travel.T * [damping, p["damping_rear"]] @ travel
    A = np.block([[np.zeros((4, 4)), np.eye(4)], [-K / masses[:, None], -C / masses[:, None]]])
    B = np.vstack([np.zeros((4, 2)), tires / masses[:, None]])
    system = control.ss(
        A, B, np.vstack([A[4], np.pad(-tires.T, ((0, 0), (0, 4)))]), np.vstack([B[4], tires[2:]])
    )
    wheelbase, hertz = p["distance_front"] + p["distance_rear"], SPEED * np.geomspace(*BAND, 100)
    both = control.frequency_response(system, 2 * np.pi * hertz).complex
    gains = abs(both[:, 0] + both[:, 1] * np.exp(-2j * np.pi * hertz * wheelbase / SPEED))
    gains[0] *= abs(WK.response(hertz))
    loads = p["gravity"] * (masses[0] * abs(travel[::-1, 1]) / wheelbase + masses[2:])
    return np.sqrt(np.trapezoid(gains**2 * ROUGHNESS * 0.01 * SPEED / hertz, np.log(hertz))) / [1, *loads]


def main():
    length = shortest_road()
    spectral, stepped = sweep(EXPECTED, 64), sweep(METRICS, 64, length)
    table, values = jounce.explore(spectral), dict(spectral.parameters)
    rows = slice(None, None, table.designs // LOOPED + 1)
    designs = list(zip(table["stiffness_front"][rows], table["damping_front"][rows], strict=True))

    def loop():
        return np.array([with_control(values, *design) for design in designs]).T

    difference = abs(loop() / figures(spectral)[:, rows] - 1).max()
    ours, in_time, looped = best_times(lambda: figures(spectral), lambda: figures(stepped), loop, rounds=3)
    work = f"expected ride of {table.designs:,} half cars"
    off = abs(figures(stepped) / figures(spectral) - 1).max()
    note = f"that takes {length} m of road, and its worst figure is off by {100 * off:.2f} %"
    report(work, ours, "time stepping", in_time, note=note)
    name = f"python-control {'with' if control.exception.slycot_check() else 'without'} Slycot"
    note = f"they differ by {difference:.1e}; its time is scaled up from {len(designs)} designs"
    report(work, ours, name, looped * table.designs / len(designs), note=note)
    return int(difference > 0.01)


if __name__ == "__main__":
    sys.exit(main())
