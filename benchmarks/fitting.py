"""Fits of the Silverbox record and of a four-post test, against SciPy, CasADi and JAX, and a fit's memory.

All start from the same values, and must end within a quarter of the 95 % half-widths of Jounce's. The peers are given
the weights and the step that Jounce has to find. Jounce has one thread, and its time includes its intervals and its
accuracy check.
"""

import time
import tracemalloc
from dataclasses import replace
from pathlib import Path

import fitting_peers as peers
import numpy as np
from timing import best_times, report

import jounce

SILVERBOX = Path(__file__).parents[2] / "shared" / "data" / "measured" / "silverbox.csv"
CORNERS = ("fl", "fr", "rl", "rr")
CAR = {
    "pitch_inertia": 2100,
    "roll_inertia": 450,
    **{"stiffness_front": 22000, "stiffness_rear": 20000},
    **{"tire_stiffness_front": 200000, "tire_stiffness_rear": 200000},
    **{"anti_roll_front": 20000, "anti_roll_rear": 10000},
    **{"hardware.front.damper.bump": 1200, "hardware.rear.damper.bump": 1000},
    **{"hardware.front.damper.rebound": 2600, "hardware.rear.damper.rebound": 2300},
}
# SciPy would take minutes, so it is stopped after this many times as long as Jounce takes.
PATIENCE = 100
GAP, STOP = 0.015, 60000.0


def duffing(x, u, p, larger):
    m, c, k, k3, offset, _ = p
    return x[1], (u[0] + offset - c * x[1] - (k + k3 * x[0] * x[0]) * x[0]) / m


def silverbox():
    rate, start = 1e7 / 2**14, {"m": 6.5e-6, "c": 3e-4, "k": 0.9, "k3": 3.0}
    u, x = np.loadtxt(SILVERBOX, delimiter=",", skiprows=1, usecols=(0, 1))[40650:48842].T
    model = jounce.Model(
        units="none",
        coordinates=["x"],
        inputs=["u"],
        parameters=start,
        kinetic="m*x_rate^2/2",
        potential="k*x^2/2 + k3*x^4/4",
        elements=[
            {"kind": "damper", "along": "x", "damping": "c"},
            {"kind": "force", "along": "x", "value": "u"},
        ],
    )
    record = {
        "sample_rate": rate,
        "window": {"from": 500 / rate},
        "inputs": {"u": {"values": u.tolist(), "offset": "fit", "interpolation": "smooth"}},
        "channels": {"x": {"values": x.tolist(), "offset": "fit"}},
    }
    study = jounce.Study(model, measured={"rig": record}, fit={"vary": {name: {} for name in start}})
    rows, first = np.arange(len(u)), np.array([*start.values(), 0, 0])
    scored = rows[:, None] >= 500
    problem = peers.Problem(
        duffing, lambda x, _, p: [x[0] - p[5]], 2, rows / rate, u[:, None], first, x[:, None], scored
    )
    return study, problem


def travels(heave, pitch, roll, wheels):
    front, rear, side = heave + 1.2 * pitch, heave - 1.5 * pitch, 0.775 * roll
    return (
        front + side - wheels[0],
        front - side - wheels[1],
        rear + side - wheels[2],
        rear - side - wheels[3],
    )


def car(x, u, p, larger):
    """The default full car, with bump stops and with dampers that are firmer in rebound. Positions come first."""
    d, v, tension, wheels = travels(x[0], x[1], x[2], x[3:7]), travels(x[7], x[8], x[9], x[10:14]), [], []
    for i, axle in enumerate((0, 0, 1, 1)):
        spring, tire, bar, bump, rebound = p[2 + axle :: 2]
        force = spring * d[i] + bar / 1.55**2 * (d[i] - d[i ^ 1]) - STOP * larger(-d[i] - GAP, 0.0)
        tension.append(force + bump * v[i] + (rebound - bump) * larger(v[i], 0.0))
        wheels.append((tension[i] - tire * (x[3 + i] - u[i])) / (40, 35)[axle])
    fl, fr, rl, rr = tension
    pitching, rolling = 1.5 * (rl + rr) - 1.2 * (fl + fr), 0.775 * (fr + rr - fl - rl)
    return *x[7:], -(fl + fr + rl + rr) / 1200, pitching / p[0], rolling / p[1], *wheels


def sensors(x, rates, p):
    return *travels(x[0], x[1], x[2], [x[i] for i in range(3, 7)]), rates[7]


def four_post(seconds):
    """Each post plays its own sum of sines up to 20 Hz. The log is at 500 Hz, with 2 % of noise."""
    random, t, hertz = np.random.default_rng(0), np.arange(500 * seconds + 1) / 500, np.geomspace(0.5, 20, 24)
    posts = np.sin(2 * np.pi * (t[:, None, None] * hertz + random.random((4, 24)))) @ (0.004 / hertz**0.7)
    posts *= np.sin(np.pi / 2 * np.minimum(t / 0.5, 1))[:, None] ** 2
    truth = np.array([*CAR.values()], float)
    problem = peers.Problem(car, sensors, 14, t, posts, truth * np.resize([1.3, 0.75, 0.8, 1.25], 12))
    clean = np.asarray(peers.simulated(problem, problem.stages(4), truth.tolist(), 4))
    assert clean[:, :4].min() < -GAP, "no bump stop is reached"
    log = clean + 0.02 * clean.std(axis=0) * random.standard_normal(clean.shape)
    names = [*(f"travel_{corner}" for corner in CORNERS), "heave_acceleration"]
    record = {
        "sample_rate": 500,
        "inputs": {
            f"road_{corner}": {"values": post, "interpolation": "smooth"}
            for corner, post in zip(CORNERS, posts.T.tolist(), strict=True)
        },
        "channels": dict(zip(names, log.T.tolist(), strict=True)),
    }
    parts = {"damper": {"bump": 1000, "rebound": 2000}, "bump_stop": {"gap": GAP, "stiffness": STOP}}
    sections = {"measured": {"rig": record}, "fit": {"vary": {name: {} for name in CAR}}}
    study = jounce.Study("full_car", hardware={"front": parts, "rear": parts}, **sections)
    start = dict(zip(CAR, problem.start.tolist(), strict=True))
    return study.replace(start), replace(problem, measured=log, weights=np.ones_like(log))


def compare(work, study, problem, steps, *, only=None):
    """`steps` is the fewest RK4 steps a sample with which CasADi and JAX reach the optimum."""

    def ours():
        return jounce.fit(study, threads=1)

    fit = ours()
    values, low, high = np.transpose([(one.value, one.low, one.high) for one in fit.values.values()])
    problem = replace(
        problem, weights=problem.weights / [one.rms_error for one in fit.records["rig"].values()]
    )

    def agreement(found):
        apart = (np.abs(found - values) / ((high - low) / 2)).max()
        assert apart <= 0.25, apart
        return f"{apart:.2f} half-widths apart"

    for name, peer in {"CasADi": peers.with_casadi, "JAX": peers.with_jax}.items():
        if only not in (None, name):
            continue
        began = time.perf_counter()
        note = agreement((solve := peer(problem, steps))())
        first, (mine, theirs) = time.perf_counter() - began, best_times(ours, solve, rounds=3)
        report(
            f"{work}, against {name}",
            mine,
            name,
            theirs,
            note=f"{note}; compiling took {first - theirs:.1f} s more",
        )
    if not only:
        began = time.perf_counter()
        try:
            note = agreement(peers.with_scipy(problem, began + PATIENCE * mine)())
        except TimeoutError:
            note = "SciPy was stopped before it got there, so this is a lower bound"
        report(
            f"{work}, against least_squares around solve_ivp",
            mine,
            "SciPy",
            time.perf_counter() - began,
            note=note,
        )


def memory():
    peaks = {}
    for seconds in (4, 16, 64):
        study, problem = four_post(seconds)
        tracemalloc.start()
        jounce.fit(study, threads=1)
        peaks[problem.measured.size] = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    power = np.polyfit(np.log([*peaks]), np.log([*peaks.values()]), 1)[0]
    each = "; ".join(f"{count:,} samples {peak / 1e6:.1f} MB" for count, peak in peaks.items())
    print(f"Peak memory of the four-post fit: as the samples to the power {power:.2f}\n    {each}")


def main():
    if SILVERBOX.exists():
        compare("Silverbox, 6 values", *silverbox(), 3)
    else:
        print(f"Silverbox: skipped, since there is no {SILVERBOX}")
    compare("Four-post test of 4 s, 12 values", *four_post(4), 1)
    compare("Four-post test of 32 s, 12 values", *four_post(32), 1, only="JAX")  # the fastest peer
    memory()


if __name__ == "__main__":
    main()
