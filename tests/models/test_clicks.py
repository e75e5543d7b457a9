"""Dampers with clicks and with a spring in series, against a car written apart from the engine."""

import numpy as np
import pytest
import race_car
from scipy.integrate import solve_ivp
from textbook_car import line_through

import jounce
from jounce.models import programs
from jounce.study.fingerprint import fingerprint

POINTS = [-0.4, -0.07, 0, 0.03, 0.3], [-900, -300, 0, 200, 1300]
SETTINGS = {
    0: {"bump": [3000, 1500], "rebound": [5000, 2500], "knee": 0.05, "scale": 2},
    4: {"velocity": POINTS[0], "force": POINTS[1]},
    12: {"rate": 900},
}
CURVES = (
    line_through([-1.05, -0.05, 0, 0.05, 1.05], [-3300, -300, 0, 500, 5500]),
    line_through(*POINTS),
    lambda v: 900 * v,
)
CLICKED = {"settings": SETTINGS, "bump_clicks": 2.5, "rebound_clicks": 9}
CAR = {
    "model": "half_car",
    "hardware": {
        "front": {"motion_ratio": 0.8, "spring": {"rate": 30000}, "damper": CLICKED},
        "rear": {
            "spring": {"rate": 20000},
            "damper": CLICKED | {"series_stiffness": "200 N/mm", "scale": 1.2},
        },
    },
    "duration": 1.3,
    "solver": {"step": "0.1 ms", "sample": "5 ms"},
}


def clicked(bump, rebound, scale=1.0):
    return lambda v: scale * np.interp(bump if v < 0 else rebound, [0, 4, 12], [curve(v) for curve in CURVES])


def quarter(**damper):
    return jounce.Study("quarter_car", hardware={"damper": damper})


def test_clicks_with_and_without_a_spring_in_series_match_the_plain_car():
    front = race_car.Axle(lambda s: 30000 * s, clicked(2.5, 9), lambda d: 0.8, lambda d: 0.8 * d)
    rear = race_car.Axle(lambda s: 20000 * s, clicked(2.5, 9, 1.2), series=2e5)
    race_car.assert_same(jounce.run(jounce.Study(**CAR)), race_car.Car(front, rear))


def test_clicks_sweep_side_by_side_and_give_what_single_runs_do():
    study = jounce.Study(**CAR)
    vary = {"hardware.front.damper.bump_clicks": [0, 7], "hardware.rear.damper.rebound_clicks": [1, 12]}
    jounce.run(study)
    compiled = set(programs.loaded)
    swept = jounce.explore(jounce.Study(**CAR, explore={"vary": vary, "metrics": ["rms.damper_force_rear"]}))
    assert all(study.setup.variable_at(tuple(address.split("."))) for address in vary)
    assert set(programs.loaded) == compiled
    assert len(set(swept["rms.damper_force_rear"])) == 4
    single = jounce.run(study.replace(dict(zip(vary, (7, 1), strict=True))))
    assert swept["rms.damper_force_rear"][2] == pytest.approx(
        single.metrics["rms.damper_force_rear"], rel=1e-6
    )


def test_it_saves_and_reopens(tmp_path):
    study = jounce.Study(**CAR)
    study.save(tmp_path / "car.yaml")
    assert fingerprint(jounce.load(tmp_path / "car.yaml").setup) == fingerprint(study.setup)
    assert fingerprint(study.replace({"hardware.front.damper.settings.12.rate": 901}).setup) != fingerprint(
        study.setup
    )


@pytest.mark.parametrize(
    ("damper", "words"),
    [
        (
            CLICKED | {"bump_clicks": 13},
            "hardware.damper.bump_clicks: click 13 is outside the settings.*0 to 12",
        ),
        (CLICKED | {"settings": {0: {"rate": 900}}}, "hardware.damper.settings: it has 1"),
        (
            CLICKED | {"settings": {"soft": {"rate": 1}, 2: {"rate": 2}}},
            "settings.soft: this is not a number",
        ),
        (CLICKED | {"settings": SETTINGS | {6: {"damping_ratio": 0.3}}}, "settings.6.damping_ratio"),
        (CLICKED | {"settings": SETTINGS | {6: {"velocity": [1], "force": [-1]}}}, "settings.6.force"),
        ({"settings": SETTINGS, "bump_clicks": 1}, "without `rebound_clicks`"),
        ({"rate": 900, "bump_clicks": 1}, "both `rate` and `bump_clicks`"),
        ({"rate": 900, "series_stiffness": "fit"}, "series_stiffness: `fit` needs"),
        ({"bump": [900, 0], "rebound": 900, "knee": 0.1, "series_stiffness": 1e5}, "slope of zero"),
    ],
)
def test_what_cannot_be_is_refused_with_its_place(damper, words):
    with pytest.raises(jounce.InputError, match=words):
        quarter(**damper)


def test_settings_that_cross_are_warned_of():
    assert not quarter(**CLICKED).setup.warnings
    crossed = SETTINGS | {8: {"bump": 1500, "rebound": 500}}
    (warning,) = quarter(**CLICKED | {"settings": crossed}).setup.warnings
    assert warning.code == "damper_settings_cross"
    assert "8 and 12" in warning.message
    assert "in rebound" in warning.message


def test_a_stack_keeps_a_step_that_is_narrower_than_its_cells():
    seal = {"velocity": [-1, -1e-5, 1e-5, 1], "force": [-1050, -50, 50, 1050]}
    setup = quarter(settings={0: seal, 1: {"rate": 900}}, bump_clicks=0, rebound_clicks=0).setup
    (trace,) = setup.model.suspension[0].damper_traces(setup.values)
    assert np.interp([-0.01, 0.01], trace.x, trace.force) == pytest.approx([-60, 60], rel=1e-3)


@pytest.mark.parametrize(
    "damper",
    [
        {"rate": 1500},
        {"velocity": [-1, 1], "force": [-1500, 1500], "equivalent_speed": 0.1},
        {"skyhook": {"min": 1000, "max": 2000, "gain": 900}},
        {
            "settings": {0: {"rate": 3000}, 12: {"rate": 600}},
            "bump_clicks": 6,
            "rebound_clicks": 9,
            "equivalent_speed": 0.1,
        },
    ],
)
def test_any_form_in_series_has_the_poles_of_a_maxwell_element(damper):
    hardware = {"motion_ratio": 0.8, "damper": damper | {"series_stiffness": 1e5}}
    modes = jounce.frequency(jounce.Study("quarter_car", hardware=hardware)).summary["modes"]
    rate, s = 1500, np.polynomial.Polynomial([0, 1])
    lag = 1e5 + rate * s
    strut = 20000 * lag + 0.8**2 * 1e5 * rate * s  # times `lag`
    poles = (300 * s**2 * (40 * s**2 + 2e5) * lag + strut * (340 * s**2 + 2e5)).roots()
    assert [mode["frequency"] for mode in modes] == pytest.approx(
        np.sort(abs(poles[poles.imag > 0])) / (2 * np.pi)
    )


@pytest.mark.parametrize(
    ("damper", "flow"),
    [
        ({"rate": 1500}, lambda force, *_: force / 1500),
        (
            {"velocity": POINTS[0], "force": POINTS[1]},
            lambda force, *_: line_through(*POINTS[::-1])(force),
        ),
        (
            {"skyhook": {"min": 1000, "max": 2000, "gain": 2500}},
            lambda force, body, rate: force / np.clip(2500 * body / (rate or 1), 1000, 2000),
        ),
    ],
)
def test_any_form_in_series_moves_as_a_plain_quarter_car_does(damper, flow):
    def rates(t, state):
        body, wheel, rising, hopping, force = state
        road = 0.025 * (1 - np.cos(2 * np.pi * np.clip(t / 0.2, 0, 1)))
        strut, rate = 20000 * (body - wheel) + 0.8 * force, rising - hopping
        lag = 1e5 * (0.8 * rate - flow(force, rising, rate))
        return rising, hopping, -strut / 300, (strut + 2e5 * (road - wheel)) / 40, lag

    road = {"profile": {"kind": "bump", "height": 0.05, "start": 0, "duration": 0.2}}
    hardware = {"motion_ratio": 0.8, "damper": damper | {"series_stiffness": 1e5}}
    solver = {"step": "0.1 ms", "sample": "5 ms"}
    run = jounce.run(jounce.Study("quarter_car", hardware=hardware, road=road, duration=0.8, solver=solver))
    plain = solve_ivp(rates, (0, 0.8), np.zeros(5), t_eval=run.time, rtol=1e-8, atol=1e-10).y
    for name, wanted in (("heave", plain[0]), ("damper_force", plain[4])):
        assert run[name] == pytest.approx(wanted, abs=1e-3 * np.abs(wanted).max())


def test_a_search_that_ends_on_the_last_click_does_not_ask_for_a_wider_range():
    vary = {
        "hardware.front.damper.bump_clicks": [8, 10, 12],
        "hardware.front.damper.rebound_clicks": [6, 8, 10],
    }
    study = jounce.Study(**CAR, optimize={"vary": vary, "minimize": ["rms.damper_force_front"]})
    result = jounce.optimize(study)
    assert list(result.designs[0].values.values()) == [12, 10]
    (message,) = (warning.message for warning in result.warnings if warning.code == "on_bound")
    assert "rebound_clicks" in message
    assert "bump_clicks" not in message
