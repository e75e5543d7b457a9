"""A mass let go from x0 has ∫x² dt = x0²·(m/c + c/k)/2, least at c = √(km), and ∫v² dt = k·x0²/(2c)."""

import math

import numpy as np

import jounce

MASS, STIFFNESS, START, DURATION = 400, 20000, 0.1, 8
BEST_DAMPING = math.sqrt(STIFFNESS * MASS)
DAMPING = {"damping": {"from": 1000, "to": 6000}}
CASES = {"light": {"mass": 100}, "heavy": {"mass": 900}}


def released(solver=None, cases=None, **asked):
    return jounce.Study(
        "oscillator",
        parameters={"force": 0},
        initial={"position": START},
        duration=DURATION,
        solver=solver or {"method": "rk4", "step": "4 ms"},
        cases=cases,
        optimize={"vary": DAMPING, "minimize": ["rms.position"], "population": 16} | asked,
    )


def rms_position(damping, mass=MASS, stiffness=STIFFNESS):
    return START * np.sqrt((mass / damping + damping / stiffness) / 2 / DURATION)


def rms_velocity(damping):
    return START * np.sqrt(STIFFNESS / damping / 2 / DURATION)


def messages(result):
    return {warning.code: warning.message for warning in result.warnings}
