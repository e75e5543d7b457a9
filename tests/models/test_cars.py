import numpy as np
import oracles
import pytest
from pytest import approx

import jounce

METHODS = ["euler", "semi_implicit_euler", "verlet", "rk4", "adaptive", "stiff"]
CAR_Q = {
    "sprung_mass": 300,
    "unsprung_mass": 60,
    "stiffness": 16000,
    "damping": 1000,
    "tire_stiffness": 190000,
}
# The peaks are those of the samples.
DEFAULT_BUMP = {
    "peak.heave": 0.02186294,
    "peak.pitch": 0.01928418,
    "peak.heave_acceleration": 2.864140,
    "rms.heave_acceleration": 0.5534645,
    "peak.travel_front": 0.03719255,
    "peak.travel_rear": 0.03890495,
    "peak.tire_deflection_front": 0.00861111,
    "peak.tire_deflection_rear": 0.00798206,
}


@pytest.mark.parametrize("method", ["rk4", "adaptive", "stiff"])
def test_the_default_half_car_gives_the_reference_values(method):
    result = jounce.run(jounce.Study("half_car", solver={"method": method}))
    for name, value in DEFAULT_BUMP.items():
        if name.startswith("peak."):
            assert abs(result[name[5:]]).max() == approx(value, rel=1e-6)
            value = abs(oracles.between_samples(result.time, result[name[5:]])[1]).max()
        assert result.metrics[name] == approx(value, rel=1e-6)
    assert (result["heave"][1000], result["pitch"][1000]) == approx((0.01486612, -0.01717093), abs=1e-8)
    assert result.warnings == []
    assert result.accuracy.energy_residual < 1e-7


def test_the_half_car_on_a_measured_road(public_data):
    road = {
        "speed": "72 km/h",
        "profile": {"kind": "file", "path": public_data / "profiles/sorel_profile_1.txt"},
    }
    result = jounce.run(jounce.Study("half_car", road=road, duration=27))
    assert result.metrics["rms.heave_acceleration"] == approx(0.49683, abs=5e-6)
    for name, sampled in {"travel_front": 0.030098, "travel_rear": 0.030208}.items():
        assert abs(result[name]).max() == approx(sampled, abs=5e-7)
        peak = abs(oracles.between_samples(result.time, result[name], 20)[1]).max()
        assert result.metrics[f"peak.{name}"] == approx(peak, abs=5e-7)


def test_every_channel_of_the_half_car_follows_the_sign_conventions():
    changes = {"tire_damping_front": 300, "tire_damping_rear": 200, "initial.pitch": "1 deg", "duration": 1.5}
    study = jounce.load("half_car").replace(changes | {"solver.method": "adaptive"})
    result, p = jounce.run(study), study.parameters
    roads = oracles.bump(0.05, 0.5, 0.25), oracles.bump(0.05, 0.8, 0.25)
    rates = oracles.half_car(p, *roads)
    x = oracles.solve(rates, [0, 0, np.radians(1), 0, 0, 0, 0, 0], result.time, (0.5, 0.75, 0.8, 1.05))
    slopes = np.transpose([rates(t, state) for t, state in zip(result.time, x.T, strict=True)])
    expected = dict(zip(oracles.HALF_CAR_STATES, x, strict=True))
    expected |= {"heave_acceleration": slopes[1], "pitch_acceleration": slopes[3]}
    for axle, arm, road, wheel, share in (
        ("front", 1.2, roads[0], x[4:6], 1.5),
        ("rear", -1.5, roads[1], x[6:], 1.2),
    ):
        travel, tire = x[:2] + arm * x[2:4] - wheel, wheel - np.transpose([road(t) for t in result.time])
        weight = (1200 * share / 2.7 + p[f"unsprung_mass_{axle}"]) * 9.81
        expected |= {
            f"road_{axle}": wheel[0] - tire[0],
            f"travel_{axle}": travel[0],
            f"damper_velocity_{axle}": travel[1],
            f"tire_deflection_{axle}": tire[0],
            f"suspension_force_{axle}": p[f"stiffness_{axle}"] * travel[0] + p[f"damping_{axle}"] * travel[1],
            f"tire_load_{axle}": weight - 400000 * tire[0] - p[f"tire_damping_{axle}"] * tire[1],
        }
    expected["kinetic_energy"] = np.array([1200, 2100, 80, 70]) @ x[1::2] ** 2 / 2
    assert oracles.error(result, expected, np.array(list(expected.values()))) < 1e-7


def test_an_uncoupled_half_car_is_two_quarter_cars():
    """With a pitch inertia of m·a·b, each end of the body moves on its own."""
    half = jounce.run(jounce.Study("half_car", parameters={"pitch_inertia": 1200 * 1.2 * 1.5}))
    corner = {"sprung_mass": 1200 * 1.5 / 2.7, "unsprung_mass": 80, "stiffness": 44000, "damping": 3600}
    quarter = jounce.run(jounce.Study("quarter_car", parameters=corner | {"tire_stiffness": 400000}))
    for channel in ("travel", "tire_deflection", "suspension_force", "tire_load"):
        assert half[f"{channel}_front"] == approx(
            quarter[channel], abs=1e-9 * quarter.metrics[f"peak.{channel}"]
        )


@pytest.mark.parametrize("method", METHODS)
def test_no_method_steps_over_a_short_bump(method):
    road = {"profile": {"kind": "bump", "height": "50 mm", "start": 2, "duration": 0.05}}
    solver = {"method": method, "step": 1e-5 if "euler" in method else 1e-4, "sample": 1e-4, "check": False}
    result = jounce.run(jounce.Study("quarter_car", parameters=CAR_Q, road=road, solver=solver, duration=2.5))
    assert result.metrics["max.heave"] == approx(0.0083835, rel=1e-3 if "euler" in method else 1e-5)
    assert result.time[result["heave"].argmax()] == approx(2.0887, abs=1e-4)


@pytest.mark.parametrize("method", ["rk4", "adaptive"])
@pytest.mark.parametrize("start", [0, 0.1, 0.10037])
def test_a_road_step_under_a_damped_tire_is_the_limit_of_a_steep_ramp(method, start):
    def over(profile):
        solver = {"method": method, "step": 2e-4, "sample": 1e-3}
        road = {"profile": profile | {"height": 0.01, "start": start}}
        return jounce.run(
            jounce.Study("quarter_car", parameters={"tire_damping": 500}, road=road, solver=solver)
        )

    step, ramp = over({"kind": "step"}), over({"kind": "ramp", "duration": 1e-9})
    assert step["wheel_velocity"][102:] == approx(ramp["wheel_velocity"][102:], abs=1e-6)
    assert step.accuracy.energy_residual < 1e-7
    # The tire's spring takes ½·k·h², and the wheel the speed c·h/m. Nothing else is booked.
    assert step["input_work"][-1] == approx(200000 * 0.01**2 / 2 + (500 * 0.01) ** 2 / 40 / 2, rel=1e-12)


def test_a_step_in_the_road_gives_step_metrics_of_the_heave():
    road = {"profile": {"kind": "step", "height": "-10 mm", "start": 1}}
    result = jounce.run(jounce.Study("quarter_car", road=road))
    assert result.metrics["overshoot"] == approx(result["heave"].min() / -0.01 - 1)
    last_outside = result.time[np.abs(result["heave"] + 0.01) > 0.0002][-1]
    assert result.metrics["settling_time"] == approx(last_outside - 1, abs=1e-3)
    assert "overshoot" not in jounce.run("quarter_car").metrics
