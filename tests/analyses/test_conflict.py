"""The conflict diagram is checked against single runs, the setup sheet, and a quarter car's covariances."""

import numpy as np
import pytest
from scipy.integrate import quad

import jounce

ROAD = {"speed": 20, "profile": {"kind": "iso8608", "class": "B", "length": 30}}
FEW = {"springs": [0.5, 2], "dampers": [0.5, 3]}
SOFT_AND_DAMPED = 3  # The row with half the springs and three times the dampers.


def rms(response, stiffness, damping, car):
    """Integrate a quarter car's response to the class B road at 20 m/s."""

    def spectrum(wavenumber):
        s = 2j * np.pi * 20 * wavenumber
        link, tire = stiffness + damping * s, car["tire_stiffness"] + car.get("tire_damping", 0) * s
        matrix = [
            [car["sprung_mass"] * s**2 + link, -link],
            [-link, car["unsprung_mass"] * s**2 + link + tire],
        ]
        body, wheel = np.linalg.solve(matrix, [0, tire])
        return abs(response(body, wheel, tire)) ** 2 * 64e-6 * (0.1 / wavenumber) ** 2

    return np.sqrt(quad(spectrum, 0.011, 2.83, points=[0.06, 0.6], limit=200)[0])


def test_a_linear_car_gets_its_expected_ride():
    study = jounce.load("conflict_diagram").replace({"payload": [{"mass": 20}]})
    result, car = jounce.conflict(study), dict(study.parameters)
    car["sprung_mass"] += 20
    weight = (car["sprung_mass"] + car["unsprung_mass"]) * car["gravity"]
    assert result.summary["expected"]
    for row in (0, 100, -1):
        rates = result["springs"][row] * car["stiffness"], result["dampers"][row] * car["damping"]
        load = rms(lambda body, wheel, tire: tire * (1 - wheel), *rates, car) / weight
        travel = 3 * rms(lambda body, wheel, tire: body - wheel, *rates, car) + 20 * car["gravity"] / rates[0]
        assert result["load_variation"][row] == pytest.approx(load, rel=1e-5)
        assert result["travel_used"][row] == pytest.approx(travel / 0.018, rel=1e-5)


def test_a_row_is_a_run_of_its_design_and_the_stops_are_the_limit():
    study = jounce.load("formula_student").replace({"road": ROAD, "conflict": FEW})
    result = jounce.conflict(study)
    for row, design in ((0, result.promote(0)), (-1, study)):
        metrics = jounce.run(design).metrics
        loads = metrics["load_variation_front"], metrics["load_variation_rear"]
        assert (result["comfort"][row], result["load_variation"][row]) == pytest.approx(
            (metrics["comfort.rms"], max(loads))
        )
        assert (result["travel_used"][row] > 1) == (metrics["on_stops_front"] + metrics["on_stops_rear"] > 0)
    assert result["travel_used"][0] > 1 > result["travel_used"][-1]
    within = result["comfort"][result["travel_used"] <= 1]
    assert result.summary["best_comfort"]["comfort"] == within.min() > result["comfort"].min()


@pytest.mark.parametrize(
    "hardware",
    [
        {"motion_ratio": 0.8, "spring": {"rate": 30000}, "damper": {"rate": 2000, "scale": 1.5}},
        {"spring": {"ride_frequency": 1.3}, "damper": {"damping_ratio": 0.3}},
        {"spring": {"travel": [-0.1, 0, 0.1], "force": [-3000, 0, 2000]}},
    ],
)
def test_each_form_of_spring_and_damper_is_scaled_alone(hardware):
    study = jounce.Study("quarter_car", hardware=hardware, road=ROAD, conflict=FEW | {"expected": True})
    before, after = (jounce.setup(s) for s in (study, jounce.conflict(study).promote(SOFT_AND_DAMPED)))
    assert after["spring_rate"] == pytest.approx(0.5 * before["spring_rate"])
    assert after["damper_rate"] == pytest.approx(3 * before["damper_rate"])


@pytest.mark.parametrize(
    ("sections", "words"),
    [
        ({"model": "oscillator"}, "no springs and dampers of a car"),
        ({"conflict": {"springs": [1, 1]}}, "conflict.springs: a carpet has 2 to 12 lines"),
        ({"parameters": {"damping": 0}}, "conflict.dampers: the car has no damping"),
        ({"road": {"profile": {"kind": "flat"}}, "duration": 0.1, "conflict": FEW}, "road: nothing moves"),
        ({"conflict": {"expected": True}}, "conflict.expected: .*iso8608"),
    ],
)
def test_bad_input_is_refused(sections, words):
    with pytest.raises(jounce.InputError, match=words):
        jounce.conflict(jounce.Study(**{"model": "quarter_car"} | sections))
