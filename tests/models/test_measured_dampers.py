"""A measured damper in a car: its extension, and the linear rate that stands for it."""

import numpy as np
import pytest
from pytest import approx
from scipy.integrate import quad

import jounce
from jounce.analyses.setup_sheet.sheet import setup_sheet

VELOCITY = np.linspace(-0.25, 0.25, 251)


def law(velocity):
    return np.where(velocity > 0, 1.4, 1) * (300 * np.tanh(velocity / 0.02) + 1500 * velocity)


LISTS = {"velocity": VELOCITY.tolist(), "force": law(VELOCITY).tolist()}


def car(damper, height=0.02, **keys):
    road = {"profile": {"kind": "bump", "height": height, "duration": 0.1}}
    return jounce.Study(
        "quarter_car", hardware={"motion_ratio": 0.8, "damper": damper}, road=road, duration=1.5, **keys
    )


def codes(result):
    return [warning.code for warning in result.warnings]


@pytest.fixture
def from_file(tmp_path):
    forces = law(VELOCITY) + np.random.default_rng(0).normal(0, 2, len(VELOCITY)) * (VELOCITY != 0)
    np.savetxt(tmp_path / "dyno.csv", np.c_[VELOCITY, forces], delimiter=",", header="v [m/s],F [N]")
    return {"path": str(tmp_path / "dyno.csv")}


def test_a_run_that_leans_on_the_extension_warns(from_file):
    result = jounce.run(car(from_file))
    fastest = 1000 * result.metrics["peak.damper_velocity"]
    (message,) = (warning.message for warning in result.warnings if warning.code == "damper_extrapolated")
    assert float(message.partition("by up to ")[2].split()[0]) == approx(fastest - 250, abs=0.1)
    assert "250 mm/s in bump" in message
    assert "damper_extrapolated" not in codes(jounce.run(car(from_file, height=0.004)))
    assert "damper_extrapolated" not in codes(jounce.run(car(LISTS)))


def test_an_embedded_file_runs_and_warns_as_the_file_does(from_file, tmp_path):
    car(from_file).save(tmp_path / "car.json", embed=True)
    embedded = jounce.load(tmp_path / "car.json")
    assert embedded.fingerprint == car(from_file).fingerprint
    assert jounce.run(embedded).warnings == jounce.run(car(from_file)).warnings


def test_a_sweep_counts_the_designs_that_lean_on_it(from_file):
    explore = {"vary": {"hardware.damper.scale": [0.1, 1, 2]}, "metrics": ["rms.travel"]}
    warnings = jounce.explore(car(from_file, height=0.006, explore=explore)).warnings
    (message,) = (warning.message for warning in warnings if warning.code == "damper_extrapolated")
    alone = [jounce.run(car(from_file | {"scale": scale}, height=0.006)) for scale in (0.1, 1, 2)]
    assert ["damper_extrapolated" in codes(result) for result in alone] == [True, False, False]
    assert message.startswith("In 1 of 3 designs")


def absorbing(force, speed):
    """The energy of a cycle over that of a damper whose rate is 1."""
    power = quad(lambda t: force(speed * np.cos(t)) * speed * np.cos(t), 0, 2 * np.pi, limit=200)[0]
    return power / (np.pi * speed**2)


KNEE = {"bump": [3000, 1000], "rebound": [5000, 2000], "knee": 0.05}


def knee_law(velocity):
    return np.interp(velocity, [-1.05, -0.05, 0, 0.05, 1.05], [-1150, -150, 0, 250, 2250])


@pytest.mark.parametrize(
    ("damper", "speed", "rate"),
    [
        (LISTS | {"measured": True, "scale": 0.5}, 0.1, 0.5 * absorbing(law, 0.1)),
        (LISTS | {"equivalent_speed": "200 mm/s"}, 0.2, absorbing(law, 0.2)),
        (KNEE | {"equivalent_speed": 0.3}, 0.3, absorbing(knee_law, 0.3)),
    ],
)
def test_the_sheet_and_the_frequency_response_use_the_equivalent_rate(damper, speed, rate):
    corner = setup_sheet(car(damper)).corners[""]
    assert (corner["damper_rate"], corner["equivalent_speed"]) == approx((rate, speed), rel=1e-3)
    assert corner["damping_ratio"] == approx(0.64 * rate / (2 * np.sqrt(20000 * 300)), rel=1e-3)
    found = jounce.frequency(car(damper))
    linear = jounce.frequency(jounce.Study("quarter_car", parameters={"damping": 0.64 * rate}))
    assert found["heave.magnitude"] == approx(linear["heave.magnitude"], rel=2e-3)
    (warning,) = found.warnings
    assert f"{1000 * speed:g} mm/s" in warning.message


@pytest.mark.parametrize(
    "damper", [KNEE, {"velocity": [-1, -0.05, 0.05, 1], "force": [-900, -150, 250, 2000]}]
)
def test_typed_low_speed_slopes_stand_for_their_damper(damper):
    corner = setup_sheet(car(damper)).corners[""]
    assert (corner["damper_rate"], corner["equivalent_speed"]) == (approx(4000), None)


def test_the_equivalent_speed_can_be_swept():
    speeds, damper = [0.05, 0.2], LISTS | {"equivalent_speed": 0.1}
    explore = {"vary": {"hardware.damper.equivalent_speed": speeds}, "metrics": ["gain.heave"]}
    alone = [
        jounce.frequency(car(LISTS | {"equivalent_speed": speed})).metrics["gain.heave"] for speed in speeds
    ]
    assert jounce.explore(car(damper, explore=explore))["gain.heave"] == approx(alone)
    assert alone[0] != approx(alone[1], rel=0.1)
