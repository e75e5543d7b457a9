import math

import numpy as np
import pytest
import scipy.linalg
import textbook_half_car as textbook
from pytest import approx

import jounce

DAMPED_TIRES = {"tire_damping_front": 300, "tire_damping_rear": 450}
SYMMETRIC = {"distance_rear": 1.2, "unsprung_mass_rear": 80, "stiffness_rear": 44000, "damping_rear": 3600}
BUMP = {"kind": "bump", "duration": 0.2, "start": 0.5}


def half_car(parameters=None, **sections):
    return jounce.Study("half_car", parameters=parameters, **sections)


def random_car(seed):
    random = np.random.default_rng(seed)
    usual = half_car(DAMPED_TIRES).parameters
    return {name: value * 2 ** random.uniform(-1, 1) for name, value in usual.items()}


def codes(result):
    return [warning.code for warning in result.warnings]


def test_half_car_modes_match_the_reference():
    result = jounce.frequency("half_car")
    assert result.undamped == approx([1.233352, 1.324682, 11.863927, 12.625229], abs=1e-6)
    assert [m.frequency for m in result.modes] == approx([1.257571, 1.351362, 11.634804, 12.376645], abs=1e-6)
    assert [m.damping_ratio for m in result.modes] == approx(
        [0.289287, 0.306953, 0.313864, 0.299652], abs=1e-6
    )
    assert [m.label for m in result.modes] == ["bounce", "pitch", "wheel hop", "wheel hop"]
    assert [m.coordinate for m in result.modes[2:]] == ["wheel_front", "wheel_rear"]
    assert not result.warnings


def test_half_car_responses_match_the_reference():
    result = jounce.frequency(half_car(frequency={"at": ["1 Hz", "10 Hz"]}))
    assert result.delay == approx(0.3)
    assert result["heave"] == approx([0.44342474 - 1.10308201j, -0.13345090 - 0.05906468j], abs=1e-8)
    assert result["pitch"] == approx([1.03187136 + 0.18816780j, 0.00224278 + 0.01189069j], abs=1e-8)


def test_quarter_car_matches_the_published_frequencies():
    car = {"sprung_mass": 317.5, "unsprung_mass": 45.4, "stiffness": "22 kN/m", "tire_stiffness": "192 kN/m"}
    result = jounce.frequency(jounce.Study("quarter_car", parameters=car))
    assert [math.tau * hertz for hertz in result.undamped] == approx([7.878634, 68.708623], abs=1e-6)
    assert [mode.label for mode in result.modes] == ["bounce", "wheel hop"]


@pytest.mark.parametrize("seed", range(5))
def test_random_cars_match_matrices_written_by_hand(seed):
    car = random_car(seed)
    result = jounce.frequency(half_car(car))
    delay = (car["distance_front"] + car["distance_rear"]) / 9
    for name, expected in textbook.responses(car, result.frequency, delay).items():
        assert result[name] == approx(expected, rel=1e-9)
        assert result.metrics[f"gain.{name}"] == approx(textbook.gain(car, name, delay), rel=1e-9)
    mass, damping, stiffness = textbook.matrices(car)
    for mode in result.modes:
        pole, shape = mode.poles[0], np.array(list(mode.shape.values()))
        assert mode.shape[mode.coordinate] == approx(1)
        assert mode.damped_frequency == approx(pole.imag / math.tau)
        assert (pole**2 * mass + pole * damping) @ shape == approx(-stiffness @ shape, abs=1e-6)


@pytest.mark.parametrize("hertz", [1.25, 10])
def test_responses_are_what_a_long_run_on_a_sine_road_settles_into(hertz):
    road = {"profile": {"kind": "sine", "amplitude": "2 mm", "frequency": hertz}}
    channels = {"frequency": {"at": [hertz]}, "extra_channels": ["tire_load_rear"]}
    study = half_car(DAMPED_TIRES, road=road, duration=12, **channels)
    run, result = jounce.run(study), jounce.frequency(study)
    last = slice(-801, -1)  # Whole cycles at both frequencies.
    for name in [*textbook.responses(study.parameters, [hertz], 0), "tire_load_rear"]:
        measured = 2j * np.mean(run[name][last] * np.exp(-2j * np.pi * hertz * run.time[last])) / 0.002
        assert result[name][0] == approx(measured, rel=2e-5), name


@pytest.mark.parametrize(
    ("car", "delay"), [({}, 0.3), (DAMPED_TIRES, 1.7), ({"damping_front": 60, "damping_rear": 40}, 0.1)]
)
def test_the_phase_on_a_coarse_grid_is_that_of_a_very_fine_one(car, delay):
    study = half_car(car, frequency={"points": 4, "delay": delay})
    result = jounce.frequency(study)
    fine = np.union1d(np.linspace(0.1, 30, 150_000), result.frequency)
    for name, response in textbook.responses(study.parameters, fine, delay).items():
        expected = np.unwrap(np.angle(response))[np.searchsorted(fine, result.frequency)]
        assert result[f"{name}.phase"] == approx(expected, abs=1e-8), name
    assert result["wheel_rear.phase"][-1] < -2 * np.pi * 30 * delay


def test_the_phase_does_not_depend_on_where_the_grid_starts_or_on_its_order():
    whole = jounce.frequency("half_car")
    part = jounce.frequency(half_car(frequency={"at": whole.frequency[[399, 350]]}))
    assert part["pitch.phase"] == approx(whole["pitch.phase"][[399, 350]], abs=1e-12)


def test_an_undamped_resonance_lags_as_a_lightly_damped_one_does():
    spring = {"damping": 0, "mass": 1, "stiffness": math.tau**2}
    result = jounce.frequency(jounce.Study("oscillator", parameters=spring, frequency={"at": [0.5, 1, 2]}))
    assert result["position.phase"][[0, 2]] == approx([0, -np.pi])
    assert result["acceleration.phase"][[0, 2]] == approx([np.pi, 0])
    assert 1e10 < result["position.magnitude"][1] < math.inf


def test_the_phase_is_followed_through_notches_of_zero_and_says_when_roundoff_loses_it():
    study = half_car(SYMMETRIC, frequency={"points": 7})
    both, front = jounce.frequency(study), jounce.frequency(study.replace({"frequency.input": "road_front"}))
    # 1 + exp(−jωτ) lags by ωτ/2, and gains half a turn at each of its zeros.
    cycles = 2.4 / 9 * both.frequency
    assert both["heave.phase"] - front["heave.phase"] == approx(np.pi * (np.round(cycles) - cycles), abs=1e-9)
    assert not both.warnings
    assert "ill_conditioned" in codes(
        jounce.frequency(half_car({"tire_stiffness_front": 1e18, "sprung_mass": 1e9}))
    )


def test_a_symmetric_car_on_one_road_does_not_pitch():
    result = jounce.frequency(half_car(SYMMETRIC, road={"mode": "same"}))
    assert not result["pitch"].any() and not result["pitch.phase"].any()
    assert result.centers == {"bounce": None, "pitch": approx(0, abs=1e-9)}


def test_each_center_stands_still_in_its_undamped_mode():
    study = half_car()
    mass, _, stiffness = textbook.matrices(study.parameters)
    heave, pitch = scipy.linalg.eigh(stiffness, mass)[1][:2, :2]
    centers = jounce.frequency(study).centers
    assert heave + np.array([centers["bounce"], centers["pitch"]]) * pitch == approx([0, 0], abs=1e-12)
    assert centers["bounce"] < -1.5 < centers["pitch"] < 1.2


def test_labels_follow_the_shape_and_not_the_order():
    result = jounce.frequency(half_car({"pitch_inertia": 5000, "unsprung_mass_rear": 120}))
    assert [mode.coordinate for mode in result.modes] == ["pitch", "heave", "wheel_rear", "wheel_front"]


def test_a_model_with_no_input_is_driven_by_a_unit_force():
    result = jounce.frequency("oscillator")
    s = 2j * np.pi * result.frequency
    assert result["position"] == approx(1 / (400 * s**2 + 2000 * s + 20000), rel=1e-12)
    assert result["acceleration"] == approx(s**2 * result["position"], rel=1e-12)
    assert (result.modes[0].frequency, result.modes[0].damping_ratio) == approx(
        (1.125395, 0.353553), abs=1e-6
    )


@pytest.mark.parametrize("ratio", [0.999, 1, 1.001, 3, 1e4])
def test_heavy_damping_leaves_one_mode_with_its_true_ratio(ratio):
    damping = 2 * ratio * math.sqrt(400 * 20000)
    (mode,) = jounce.frequency(jounce.Study("oscillator", parameters={"damping": damping})).modes
    assert (mode.frequency, mode.damping_ratio) == approx((math.sqrt(50) / math.tau, ratio), rel=1e-7)


@pytest.mark.parametrize("rear", [(44000, 3), (4_400_000, 1.2)])
def test_overdamped_poles_pair_up_by_their_shapes(rear):
    # With this inertia and rigid tires, each end is an oscillator of its own. Their poles nest, or do not.
    car = SYMMETRIC | {"pitch_inertia": 1200 * 1.2**2}
    for axle, (stiffness, ratio) in {"front": (44000, 1.5), "rear": rear}.items():
        car[f"stiffness_{axle}"], car[f"tire_stiffness_{axle}"] = stiffness, 1e12
        car[f"damping_{axle}"] = 2 * ratio * math.sqrt(stiffness * 600)
    modes = jounce.frequency(half_car(car)).modes
    assert sorted(mode.damping_ratio for mode in modes[:2]) == approx(sorted([1.5, rear[1]]), rel=1e-4)


@pytest.mark.parametrize(
    ("sections", "delay", "warnings"),
    [
        ({"road": {"speed": "54 km/h"}}, 0.18, []),
        ({"road": {"mode": "same"}}, 0, []),
        ({"road": {"mode": "same"}, "frequency": {"delay": "120 ms"}}, 0.12, []),
        ({"frequency": {"delay": 0}}, 0, []),
        ({"road": {"front": BUMP, "rear": BUMP | {"delay": 0.45}}}, 0.45, []),
        ({"road": {"front": BUMP, "rear": BUMP | {"start": 0.3}}}, -0.2, []),
        ({"road": {"front": BUMP, "rear": BUMP | {"start": 0.9, "height": 0.01}}}, 0.4, ["road_timing"]),
        ({"road": {"front": BUMP}}, 0.3, ["road_timing"]),
    ],
)
def test_the_delay_comes_from_the_road_unless_it_is_given(sections, delay, warnings):
    study = half_car(**sections)
    result = jounce.frequency(study)
    assert (result.delay, codes(result)) == (approx(delay), warnings)
    assert result["heave"] == approx(textbook.responses(study.parameters, result.frequency, delay)["heave"])


def test_the_wheels_driven_alone_add_up_to_the_road():
    def heave(**frequency):
        return jounce.frequency(half_car(frequency=frequency))["heave"]

    assert heave(input="road_front") + heave(input="road_rear") == approx(heave(delay=0))


@pytest.mark.parametrize(
    ("model", "section", "message"),
    [
        ("half_car", {"from": "40 Hz"}, "frequency.from: 40 Hz to 30 Hz is not a rising range"),
        ("half_car", {"from": 0}, "frequency.from: 0 is out of range"),
        ("half_car", {"at": [1, -2]}, "frequency.at.1: -2 is out of range"),
        ("half_car", {"at": []}, "it lists 0 frequencies"),
        ("half_car", {"at": [1], "points": 5}, "both `points` and `at`"),
        ("half_car", {"points": 1}, "whole number from 2"),
        ("half_car", {"delay": "2 m"}, "not of time"),
        ("half_car", {"to": "1 MHz"}, "past the limit of 5,000 cycles"),
        ("half_car", {"channels": ["heav"]}, "Did you mean 'heave'"),
        ("half_car", {"input": "road_frnt"}, "Did you mean 'road_front'"),
        ("quarter_car", {"delay": 0.3}, "frequency.delay: it has no effect"),
        ("rigid_body", {}, "no static equilibrium or modes"),
    ],
)
def test_bad_input_is_refused(model, section, message):
    with pytest.raises(jounce.InputError, match=message):
        jounce.frequency(jounce.Study(model, frequency=section))


@pytest.mark.parametrize(("damping", "hertz", "warns"), [(0, 1, True), (0, 1.001, False), (0.01, 1, False)])
def test_an_undamped_mode_driven_at_its_own_frequency_is_said_to_have_no_response(damping, hertz, warns):
    parameters = {"mass": 1, "stiffness": math.tau**2, "damping": damping}
    result = jounce.frequency(jounce.Study("oscillator", parameters=parameters, frequency={"at": [hertz]}))
    assert codes(result) == ["undamped_resonance"] * warns


def test_modes_that_are_lost_in_roundoff_are_said_to_be_and_free_ones_are_not():
    lost = jounce.frequency(half_car({"sprung_mass": 1e-12, "damping_rear": 3000}))
    assert "modes_unresolved" in [warning.code for warning in lost.warnings]
    free = jounce.frequency("cart_pole")
    assert free.modes[0].frequency == 0
    assert "modes_unresolved" not in [warning.code for warning in free.warnings]
