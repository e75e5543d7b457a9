"""Seeded fits to noisy records of a known machine, which count how often a 95 % interval holds the truth.

    python tests/fit_trials.py [COUNT [FIRST_SEED]]

prints the figures that docs/fitting.md gives. The records come from SciPy's `lsim`, and not from Jounce.
"""

import sys
from functools import cache

import numpy as np
from scipy import signal

import jounce

TRUTH = {"stiffness": 16e3, "damping": 1000.0, "tire_stiffness": 190e3, "unsprung_mass": 60.0}
SPRUNG_MASS, OFFSET = 300.0, "measured.rig.channels.travel.offset"
TIME = np.arange(1201) / 200
POST = 0.01 * np.sin(np.pi * TIME * (1 + 2.2 * TIME)) / (1 + TIME)
GAP = range(300, 470)


def memory(seconds):
    """Return a source of stationary AR(1) noise with this time constant."""
    kept = np.exp(-TIME[1] / seconds)
    return lambda white: signal.lfilter(
        [1], [1, -kept], np.append(white[0], white[1:] * np.sqrt(1 - kept**2))
    )


def walk(white):
    return np.cumsum(white) / np.sqrt(len(white) / 2)


NOISES = {
    "white": lambda draw: draw(),
    "AR(1), 0.05 s": lambda draw: memory(0.05)(draw()),
    "AR(1), 1 s": lambda draw: memory(1)(draw()),
    "random walk": lambda draw: walk(draw()),
    "white and a random walk": lambda draw: draw() + walk(draw()),
}
CASES = [
    *((noise, "") for noise in NOISES),
    *(
        (noise, gap)
        for noise in ("white", "random walk")
        for gap in ("travel", "travel, body", "post, travel, body")
    ),
]


@cache
def clean():
    """Return the quarter car's travel and its body's acceleration."""
    k, c, tire, wheel = TRUTH.values()
    force = np.array([-k, k, -c, c])
    a = [[0, 0, 1, 0], [0, 0, 0, 1], force / SPRUNG_MASS, (-force - [0, tire, 0, 0]) / wheel]
    system = a, [[0], [0], [0], [tire / wheel]], [[1, -1, 0, 0], force / SPRUNG_MASS], [[0], [0]]
    return signal.lsim(system, POST, TIME)[1].T


def study(noise, seed, gap=""):
    """Return a fit to a noisy record. The columns that are named in `gap` lack a seventh of their samples."""
    random = np.random.default_rng(seed)
    noisy = [own + 0.05 * own.std() * NOISES[noise](lambda: random.normal(size=len(TIME))) for own in clean()]
    post, travel, body = (
        [None if name in gap and row in GAP else value for row, value in enumerate(column.tolist())]
        for name, column in zip(("post", "travel", "body"), (POST, *noisy), strict=True)
    )
    rig = {
        "sample_rate": 200,
        "inputs": {"road": post},
        "channels": {"travel": {"values": travel, "offset": "fit"}, "heave_acceleration": body},
    }
    starts = {name: 1.3 * value for name, value in TRUTH.items()} | {"sprung_mass": SPRUNG_MASS}
    fit = {"vary": {name: {} for name in TRUTH}, "starts": 1}
    return jounce.Study("quarter_car", parameters=starts, measured={"rig": rig}, fit=fit)


def trials(noise, seeds, gap=""):
    """Return the errors over the half-widths, by trial and value. Beyond ±1, or NaN, is a miss."""
    found = [jounce.fit(study(noise, seed, gap), threads=1).values for seed in seeds]
    value, low, high = (
        np.array([[getattr(one[name], end) for name in (*TRUTH, OFFSET)] for one in found], float)
        for end in ("value", "low", "high")
    )
    return (value - [*TRUTH.values(), 0]) / ((high - low) / 2)


if __name__ == "__main__":
    count, first = (*map(int, sys.argv[1:]), *(200, 5000)[len(sys.argv) - 1 :])
    print(f"{'held [%]':42}", *(f"{name:>15}" for name in (*TRUTH, "offset")))
    for noise, gap in CASES:
        shares = np.mean(abs(trials(noise, range(first, first + count), gap)) <= 1, axis=0)
        name = f"{noise}{gap and f'; a gap in {gap}'}"
        print(f"{name:42}", *(f"{100 * share:15.1f}" for share in shares), flush=True)
