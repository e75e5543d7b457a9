"""How well one mass and two masses follow a real person: the figures of docs/fitting.md."""

import numpy as np
import pytest
from scipy.optimize import curve_fit

import jounce

MASS = 665.5 / 9.81  # from the plate's reading at rest
VELOCITY = -9.81 * 0.487 / 2  # The flight from row 2146 to row 2633 lasts 0.487 s.


def landing(public_data, channel):
    path = public_data / "forceplate" / "Single-DJ-Fz.txt"
    record = {"path": str(path), "sample_rate": 1000, "rows": {"from": 2633, "to": 3632}}
    return {"landing": record | {"channels": {channel: {"column": 1, "unit": "N"}}}}


def figures(result):
    """Return the variance explained in %, the RMS error and the peak force."""
    assert "poor_fit" in [warning.code for warning in result.warnings]
    channel = result.record.records[0].channels[0]
    assert round(channel.measured.max(), -1) == 2380
    return (
        round(100 * channel.explained),
        5 * round(channel.rms_error / 5),
        round(channel.simulated.max(), -1),
    )


def ground_force(time, stiffness, damping):
    """Return the closed form for one mass that stays on the ground."""
    root, sag = np.roots([MASS, damping, stiffness])[0], MASS * 9.81 / stiffness
    swing = (sag + 1j * (sag * root.real - VELOCITY) / root.imag) * np.exp(root * time)
    return (time > 0) * (MASS * 9.81 - ((stiffness + damping * root) * swing).real)


def test_one_mass(public_data):
    study = jounce.Study(
        "drop",
        parameters={"mass": MASS, "stiffness": 10e3, "damping": 700},
        initial={"position": 0, "velocity": VELOCITY},
        measured=landing(public_data, "ground_force"),
        fit={"vary": {"stiffness": {}, "damping": {}}},
    )
    result = jounce.fit(study)
    assert figures(result) == (83, 180, 1740)
    channel = result.record.records[0].channels[0]
    best = curve_fit(ground_force, channel.time, channel.measured, (10e3, 700))[0]
    assert [one.value for one in result.values.values()] == pytest.approx(best, rel=2e-3)


def test_two_masses(public_data):
    changes = {
        "initial": {"body": 0, "foot": 0, "body_rate": VELOCITY, "foot_rate": VELOCITY},
        "m_body": MASS - 8,
        "measured": landing(public_data, "surface_force"),
        "fit": {"vary": {name: {} for name in ("k_leg", "c_leg", "k_surface", "c_surface")}},
    }
    assert figures(jounce.fit(jounce.load("two_mass_landing").replace(changes))) == (93, 115, 1890)
