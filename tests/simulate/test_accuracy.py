import re

import numpy as np
import oracles
import pytest
from pytest import approx

import jounce

CAR_Q = {
    "sprung_mass": 300,
    "unsprung_mass": 60,
    "stiffness": 16000,
    "damping": 1000,
    "tire_stiffness": 190000,
}
STEPS = {
    "euler": (1e-5, 2e-3),
    "semi_implicit_euler": (1e-5, 5e-3),
    "verlet": (1e-4, 1e-2),
    "rk4": (2e-4, 2e-2),
}


def codes(result):
    return [warning.code for warning in result.warnings]


@pytest.mark.parametrize("seed", range(12))
def test_the_estimate_is_between_half_and_ten_times_the_true_error(seed):
    random = np.random.default_rng(seed)
    p = {
        name: value * 2 ** random.uniform(-1, 1) for name, value in jounce.load("half_car").parameters.items()
    }
    p["tire_damping_front"] = random.choice([0, 300])
    speed, length, start = random.uniform(8, 30), random.uniform(0.3, 3), random.uniform(0, 0.2)
    delay, crossing = (p["distance_front"] + p["distance_rear"]) / speed, length / speed
    roads = [oracles.bump(0.02, begin, crossing) for begin in (start, start + delay)]
    corners = [begin + part for begin in (start, start + delay) for part in (0, crossing)]
    truth = oracles.solve(oracles.half_car(p, *roads), np.zeros(8), np.arange(76) * 0.02, corners)
    road = {"speed": speed, "profile": {"kind": "bump", "height": 0.02, "start": start, "length": length}}
    solvers = [
        {"method": m, "step": np.exp(random.uniform(*np.log(span)))} for m, span in [*STEPS.items()] * 3
    ]
    solvers += [{"method": m, "tolerance": 10 ** random.uniform(-10, -2)} for m in ("adaptive", "stiff") * 3]
    ratios = []
    for solver in solvers:
        result = jounce.run(
            jounce.Study("half_car", parameters=p, road=road, duration=1.5, solver=solver | {"sample": 0.02})
        )
        error = oracles.error(result, oracles.HALF_CAR_STATES, truth)
        if 1e-10 < error < 0.1:
            ratios.append(result.accuracy.error / error)
            assert ("inaccurate" in codes(result)) == (result.accuracy.error > 1e-3)
    assert len(ratios) >= 10
    assert 0.5 <= min(ratios) <= max(ratios) <= 10


@pytest.mark.parametrize("solver", [{"step": 0.02}, {"method": "adaptive", "tolerance": 1e-2}])
def test_the_estimate_holds_where_the_roads_corners_set_the_steps(solver):
    time, height = np.arange(201) * 0.005, np.append(0, np.random.default_rng(0).normal(0, 1e-3, 200))

    def road(t):
        return np.interp(t, time, height), 0

    roads = {"mode": "same", "profile": {"kind": "table", "time": time, "height": height}}
    study = jounce.Study("half_car", road=roads, solver=solver | {"sample": 0.02})
    result = jounce.run(study)
    truth = oracles.solve(oracles.half_car(study.parameters, road, road), np.zeros(8), result.time, time)
    assert 0.5 < result.accuracy.error / oracles.error(result, oracles.HALF_CAR_STATES, truth) < 2


def test_a_state_that_is_only_roundoff_does_not_count():
    twins = {"distance_rear": 1.2, "stiffness_rear": 44000, "damping_rear": 3600, "unsprung_mass_rear": 80}
    result = jounce.run(jounce.Study("half_car", parameters=twins, road={"mode": "same"}))
    assert result.metrics["peak.pitch"] < 1e-15
    assert result.accuracy.error < 1e-6


def test_a_car_at_rest_has_no_error():
    accuracy = jounce.run(jounce.Study("half_car", road={"profile": "flat"})).accuracy
    assert (accuracy.error, accuracy.energy_residual) == (0, 0)


def test_the_check_can_be_skipped():
    assert jounce.run(jounce.Study("half_car", solver={"check": False})).accuracy.error is None


def test_the_ledger_shows_the_energy_that_euler_adds():
    solver = {"method": "euler", "step": 1e-3}
    parameters = {"damping": 0, "force": 0}
    result = jounce.run(
        jounce.Study("oscillator", parameters=parameters, initial={"position": 1}, solver=solver)
    )
    assert result.accuracy.energy_residual == approx(1 - (1 + 50e-6) ** -3000)
    assert "no step is stable" in result.warnings[0].message


def car_q(method, step, duration=5):
    solver = {"method": method, "step": step}
    return jounce.run(jounce.Study("quarter_car", parameters=CAR_Q, solver=solver, duration=duration))


def test_euler_past_its_limit_names_the_largest_stable_step():
    result = car_q("euler", 0.01)
    assert codes(result)[:2] == ["unstable_step", "inaccurate"]
    assert "largest stable step is 5.05" in result.warnings[0].message
    assert "unstable_step" not in codes(car_q("euler", 0.00505))


@pytest.mark.parametrize("method", list(STEPS))
def test_motion_dies_away_just_below_the_named_step_and_grows_just_above(method):
    message = car_q(method, 0.06, 1.2).warnings[0].message
    limit = float(re.search(r"stable step is ([\d.]+) ms", message)[1]) / 1000
    below, above = (car_q(method, share * limit, 200 if method == "euler" else 30) for share in (0.99, 1.01))
    assert abs(below["wheel"][-1]) < 1e-3 < 1 < np.abs(above["wheel"][-10:]).max()
    assert "unstable_step" in codes(above) and "unstable_step" not in codes(below)


def test_a_stiff_contact_counts_for_stability_before_it_is_met():
    solver = {"method": "rk4", "step": 0.01}
    result = jounce.run(jounce.Study("drop", parameters={"stiffness": 1e7}, solver=solver, duration=0.2))
    assert codes(result) == ["unstable_step"]


@pytest.mark.parametrize("method", ["rk4", "verlet"])
def test_an_overflow_ends_the_run_with_the_time_and_the_cause(method):
    with pytest.raises(
        jounce.SimulationError, match=r"overflowed at t = \d+.*step is too long.*largest stable step"
    ):
        car_q(method, 0.06, 100)


def test_a_tire_that_pulls_on_the_road_warns():
    result = jounce.run(jounce.load("half_car").replace({"road.speed": "80 km/h"}))
    first_pull = result.time[result["tire_load_front"] < 0][0]
    assert codes(result) == ["tire_lift_off"] * 2
    assert f"From t = {first_pull:.4g} s the front tire pulls" in result.warnings[0].message


def test_metrics_cover_the_window_and_the_motion_between_the_samples():
    result = jounce.run(jounce.Study("half_car", duration=20, window={"from": 0.9, "to": "17 s"}))
    time, values = oracles.between_samples(result.time[900:17001], result["travel_rear"][900:17001])
    rms = np.sqrt(np.trapezoid(values**2, time) / 16.1)
    expected = [values.min(), values.max(), np.abs(values).max(), rms, values[-1]]
    for what, value in zip(("min", "max", "peak", "rms", "final"), expected, strict=True):
        name = f"{what}.travel_rear"
        assert abs(result.metrics[name] - value) <= result.accuracy.metrics[name] < 1e-5 * expected[2]


def test_a_result_cannot_be_changed():
    result = jounce.run("half_car")
    with pytest.raises(ValueError, match="read-only"):
        result["heave"][0] = 1
    with pytest.raises(KeyError, match="Did you mean 'heave'"):
        result["haeve"]


@pytest.mark.parametrize(
    ("model", "changes"),
    [
        ("drop", {"stiffness": 1e9, "damping": 0, "duration": 0.5}),
        ("drop", {"solver.sample": 0.1}),
        ("oscillator", {"solver.sample": 0.4}),
    ],
)
def test_samples_that_miss_the_peaks_of_an_adaptive_run_warn(model, changes):
    study = jounce.load(model).replace(changes)
    assert codes(jounce.run(study)) == ["coarse_sample"]
    assert (
        codes(jounce.run(study.replace({"solver.sample": 1e-5 if "stiffness" in changes else 0.002}))) == []
    )


@pytest.mark.parametrize(
    ("model", "changes", "metric"),
    [
        ("oscillator", {"window.from": 0.3}, "overshoot"),
        ("oscillator", {"duration": 0.35}, "overshoot"),
        ("oscillator", {"duration": 0.27}, "overshoot"),
        ("drop", {"window.from": 0.4}, "peak_body_weights"),
        ("drop", {"duration": 0.34}, "peak_body_weights"),
    ],
)
def test_a_named_metric_is_none_where_only_part_of_its_event_is_seen(model, changes, metric):
    assert jounce.run(jounce.load(model).replace(changes)).metrics[metric] is None


@pytest.mark.parametrize("ratio", [1, 1.5, 3])
def test_a_response_that_creeps_up_has_no_overshoot(ratio):
    assert (
        jounce.run(jounce.Study("oscillator", parameters={"damping": ratio * 5657})).metrics["overshoot"] == 0
    )
