"""Each part and load against a car written apart from the engine.

One study has every part, each set so that it changes nothing. A case then brings one of them into play, so the
cases share their compiled code.
"""

import math

import numpy as np
import pytest
import textbook_car as textbook
from scipy.integrate import solve_ivp

import jounce
from jounce.models import programs

FAR = {"gap": 1.0, "stiffness": 200000}
NEUTRAL = {
    "model": "half_car",
    "options": {"lift_off": True},
    "hardware": {
        "front": {
            "spring": {"rate": 22000},
            "damper": {"bump": [1800, 1800], "rebound": [1800, 1800], "knee": 0.05},
            "bump_stop": FAR,
            "rebound_stop": FAR,
        },
        "rear": {
            "spring": {"travel": [-0.01, 0, 0.02], "force": [-200, 0, 400]},
            "damper": {"velocity": [-0.1, 0, 0.1], "force": [-160, 0, 160]},
        },
    },
    "payload": [{"mass": 0}],
    "aero": {"downforce_area": 0},
    "inputs": {"body_force": "flat", "pitch_moment": "flat"},
    "points": {"seat": {"x": 0.4}},
    "duration": 1.6,
    "solver": {"step": "0.1 ms", "sample": "4 ms"},
}
SPRING = [-0.05, -0.02, -0.005, 0, 0.03], [-2500, -600, -100, 0, 450]
DAMPER = [-0.4, -0.1, -0.02, 0, 0.03, 0.25], [-520, -300, -90, 0, 160, 800]
KNEE = textbook.line_through([-1.05, -0.05, 0, 0.05, 1.05], [-875, -75, 0, 150, 1650])


def plain(front=None, rear=None, height=0.05, right=1.0, **body):
    def axle(x, mass, stiffness, damping, start, changes):
        parts = {"spring": lambda d: stiffness * d, "damper": lambda v, _: damping * v, **(changes or {})}
        sides = (0.775, height), (-0.775, right * height)
        return [textbook.Corner(x, y, mass, road=textbook.bump(h, start), **parts) for y, h in sides]

    corners = axle(1.2, 40, 22000, 1800, 0.5, front) + axle(-1.5, 35, 20000, 1600, 0.8, rear)
    return textbook.Car(corners, **{"lift_off": True, **body})


def assert_close(found, wanted, share, what):
    assert np.abs(found - wanted).max() <= share * np.abs(wanted).max(), what


def ramp(t):
    return min(max((t - 0.1) / 0.2, 0), 1)


RAMP = {"kind": "ramp", "start": 0.1, "duration": 0.2}
PRESSURE = 0.5 * 1.225 * 9**2
CASES = {
    "motion ratio": (
        {"hardware.front.motion_ratio": 0.7, "hardware.rear.motion_ratio": 1.3},
        plain({"ratio": 0.7}, {"ratio": 1.3}),
    ),
    "knee": (
        {
            "hardware.front.damper": {
                "bump": [1500, 800],
                "rebound": [3000, 1500],
                "knee": "50 mm/s",
                "scale": 1.1,
            },
            "hardware.front.motion_ratio": 0.8,
        },
        plain({"ratio": 0.8, "damper": lambda v, _: 1.1 * KNEE(v)}),
    ),
    "one slope each way": (
        {"hardware.front.damper": {"bump": 900, "rebound": 2700}},
        plain({"damper": lambda v, _: v * (900 if v < 0 else 2700)}),
    ),
    "damper table": (
        {
            "hardware.rear.damper": {"velocity": DAMPER[0], "force": DAMPER[1], "scale": 1.2},
            "hardware.rear.motion_ratio": 0.9,
        },
        plain(rear={"ratio": 0.9, "damper": lambda v, _: 1.2 * textbook.line_through(*DAMPER)(v)}),
    ),
    "spring table": (
        {
            "hardware.rear.spring": {"travel": SPRING[0], "force": SPRING[1]},
            "hardware.rear.motion_ratio": 1.2,
        },
        plain(rear={"ratio": 1.2, "spring": textbook.line_through(*SPRING)}),
    ),
    "bump stop": ({"hardware.front.bump_stop.gap": "15 mm"}, plain({"bump_stop": (0.015, 200000)})),
    "rebound stop": ({"hardware.front.rebound_stop.gap": "8 mm"}, plain({"rebound_stop": (0.008, 200000)})),
    "lift-off": ({"road.profile.height": 0.15}, plain(height=0.15)),
    "payload onto a stop": (
        {"payload": [{"mass": 400, "x": 0.9}, {"mass": 90, "x": -1.9}], "hardware.front.bump_stop.gap": 0.04},
        plain({"bump_stop": (0.04, 200000)}, payload=[(400, 0.9, 0), (90, -1.9, 0)]),
    ),
    "downforce": (
        {"aero": {"downforce_area": 20, "front_share": 0.3}},
        plain(downforce=(6 * PRESSURE, 14 * PRESSURE)),
    ),
    "braking": (
        {"inputs.pitch_moment": RAMP | {"height": "-2 kN*m"}, "inputs.body_force": RAMP | {"height": -500}},
        plain(loads=lambda t: (-500 * ramp(t), -2000 * ramp(t), 0)),
    ),
}


@pytest.fixture(scope="module")
def neutral():
    return jounce.run(jounce.Study(**NEUTRAL))


@pytest.mark.parametrize("name", CASES)
def test_a_part_acts_as_in_a_plain_model(name, neutral):
    changes, car = CASES[name]
    compiled = len(programs.loaded)
    result = jounce.run(neutral.study.replace(changes))
    wanted = car.run(result.time)
    pairs = {
        "heave": wanted["heave"],
        "pitch": wanted["pitch"],
        "wheel_front": wanted["wheel"][0],
        "wheel_rear": wanted["wheel"][2],
        "tire_load_front": 2 * wanted["tire_load"][0],
        "acceleration_seat": wanted["acceleration_at"](0.4, 0),
    }
    for channel, values in pairs.items():
        assert_close(result[channel], values, 2e-5, channel)
    assert np.abs(result["pitch"] - neutral["pitch"]).max() > 0.01 * neutral.metrics["peak.pitch"]
    assert result.accuracy.energy_residual < 1e-6
    assert not result.warnings
    assert len(programs.loaded) == compiled


def test_straight_line_hardware_is_the_linear_car(neutral):
    linear = jounce.run(jounce.Study("half_car", duration=1.6, solver=NEUTRAL["solver"]))
    for name in linear.study.setup.model.all_channels:
        if name != "total_energy":
            assert_close(neutral[name], linear[name], 1e-10, name)


def test_a_damped_tire_lets_go_and_lands_again(neutral):
    damped = {"tire_damping_front": 1200, "tire_damping_rear": 1200, "road.profile.height": 0.15}
    result = jounce.run(neutral.study.replace(damped))
    tire = {"tire": (200000, 600)}
    wanted = plain(tire, tire, height=0.15).run(result.time)
    # The damper's force jumps at touchdown, which costs a step's worth of accuracy.
    error = np.abs(result["wheel_front"] - wanted["wheel"][0]).max() / np.abs(wanted["wheel"][0]).max()
    assert error < min(1e-3, 3 * result.accuracy.error)
    assert result.metrics["min.tire_load_front"] == 0
    assert result.metrics["airborne_front"] == pytest.approx(np.mean(wanted["tire_load"][0] == 0), abs=0.006)
    assert result.accuracy.energy_residual < 1e-4


@pytest.mark.parametrize("name", ["knee", "bump stop", "lift-off", "damper table"])
@pytest.mark.parametrize("step", ["1 ms", "4 ms"])
def test_the_error_estimate_is_honest_across_kinks(name, step, neutral):
    study = neutral.study.replace(CASES[name][0])
    truth, result = (
        jounce.run(study.replace({"solver.step": "0.02 ms"})),
        jounce.run(study.replace({"solver.step": step})),
    )
    states = [state.name for state in study.setup.model.states]
    error = max(np.abs(result[s] - truth[s]).max() / np.abs(truth[s]).max() for s in states)
    assert error / 2 < result.accuracy.error < 5 * error


def test_a_loaded_car_starts_at_rest_plus_its_initial_state(neutral):
    laden = neutral.study.replace({**CASES["payload onto a stop"][0], "road.profile": "flat"})
    still, lifted = jounce.run(laden), jounce.run(laden.replace({"initial.heave": "10 mm"}))
    assert np.ptp(still["heave"]) < 1e-12
    assert still.metrics["on_stops_front"] == pytest.approx(1, abs=1e-12)
    assert still["tire_load_front"][0] + still["tire_load_rear"][0] == pytest.approx(9.81 * (1350 + 490))
    assert lifted["heave"][0] - still["heave"][0] == pytest.approx(0.01)


def test_verlet_starts_from_a_loaded_equilibrium(neutral):
    laden = neutral.study.replace(CASES["payload onto a stop"][0])
    assert_close(
        jounce.run(laden.replace({"solver.method": "verlet"}))["pitch"], jounce.run(laden)["pitch"], 1e-4, ""
    )


def test_the_full_car_rolls_as_a_plain_model_does():
    damper = {"bump": [1500, 800], "rebound": [3000, 1500], "knee": 0.05}
    stops = {"bump_stop": {"gap": 0.03, "stiffness": 2e5}, "rebound_stop": {"gap": 0.02, "stiffness": 1e5}}
    study = jounce.Study(
        "full_car",
        options={"lift_off": True},
        hardware={"front": {"damper": damper, **stops}},
        payload=[{"mass": 150, "x": -0.6, "y": 0.5}],
        inputs={"roll_moment": RAMP | {"height": 900}},
        points={"seat": {"x": 0.3, "y": -0.4}},
        road={"left": {"kind": "bump", "height": 0.11}, "right": {"kind": "bump", "height": -0.055}},
        duration=1.6,
        solver=NEUTRAL["solver"],
    )
    result = jounce.run(study)
    front = {"damper": lambda v, _: KNEE(v), "bump_stop": (0.03, 2e5), "rebound_stop": (0.02, 1e5)}
    body = {"bars": (20000, 10000), "payload": [(150, -0.6, 0.5)], "loads": lambda t: (0, 0, 900 * ramp(t))}
    wanted = plain(front, height=0.11, right=-0.5, **body).run(result.time)
    for name in ("heave", "pitch", "roll"):
        assert_close(result[name], wanted[name], 2e-5, name)
    for index, wheel in enumerate(("fl", "fr", "rl", "rr")):
        assert_close(result[f"tire_load_{wheel}"], wanted["tire_load"][index], 2e-5, wheel)
    assert_close(result["acceleration_seat"], wanted["acceleration_at"](0.3, -0.4), 2e-5, "seat")
    assert result.metrics["airborne_fl"] > 0 < result.metrics["on_stops_fl"]
    assert result.accuracy.energy_residual < 1e-6


SKYHOOK = {"motion_ratio": 0.9, "damper": {"skyhook": {"min": 400, "max": 3500, "gain": 2500}}}


def test_a_skyhook_sets_its_rate_from_the_body_velocity():
    result = jounce.run(jounce.Study("quarter_car", hardware=SKYHOOK, duration=1.6, solver=NEUTRAL["solver"]))
    corners = [
        textbook.Corner(
            x, y, 40, lambda d: 20000 / 0.81 * d, lambda v, share: v * min(max(2500 * share, 400), 3500),
            textbook.bump(0.05, 0.5), ratio=0.9,
        )
        for x in (1, -1) for y in (1, -1)
    ]  # fmt: skip
    wanted = textbook.Car(corners).run(result.time)
    assert_close(result["heave"], wanted["heave"], 2e-5, "heave")
    assert_close(result["wheel"], wanted["wheel"][0], 2e-5, "wheel")
    assert np.diff(result["dissipated_energy"]).min() >= 0


def test_a_skyhook_is_linearized_as_its_mean_damper_and_says_so():
    found = jounce.frequency(jounce.Study("quarter_car", hardware=SKYHOOK))
    wanted = jounce.frequency(jounce.Study("quarter_car", parameters={"damping": 0.81 * 1950}))
    assert found["heave.magnitude"] == pytest.approx(wanted["heave.magnitude"], rel=1e-9)
    assert [warning.code for warning in found.warnings] == ["no_single_slope"]


def stick_slip(times, friction):
    """The default quarter car's heave, with a seal that holds until the force across it passes `friction`."""
    road = textbook.bump(0.05, 0.5)

    def tire(t, x):
        return 200000 * (road(t)[0] - x[2])

    def needed(t, x):
        return -300 * tire(t, x) / 340 - 20000 * (x[0] - x[2])

    def rates(t, x, sign):
        pull = 20000 * (x[0] - x[2]) + (1500 * (x[1] - x[3]) + sign * friction if sign else needed(t, x))
        return x[1], -pull / 300, x[3], (pull + tire(t, x)) / 40

    def guard(t, x, sign):
        return sign * (x[1] - x[3]) + 1e-13 if sign else friction - abs(needed(t, x))

    guard.terminal, guard.direction = True, -1
    t, x, sign, heave = 0.0, np.zeros(4), 0, []
    while len(heave) < len(times):
        options = {"events": guard, "args": (sign,), "rtol": 1e-11, "atol": 1e-13, "max_step": 2e-3}
        piece = solve_ivp(rates, (t, times[-1]), x, "DOP853", times[len(heave) :], **options)
        heave += list(np.reshape(piece.y, (4, -1))[0])
        if piece.status:
            t, x = piece.t_events[0][0], piece.y_events[0][0]
            x[3] = x[1]
            sign = 0 if sign and abs(needed(t, x)) <= friction else math.copysign(1, needed(t, x))
    return np.array(heave)


def test_seal_friction_sticks_and_slips():
    result = jounce.run(
        jounce.Study("quarter_car", hardware={"friction": "125 N", "motion_ratio": 0.8}, duration=3)
    )
    assert_close(result["heave"], stick_slip(result.time, 100), 2e-6, "heave")
    assert result.events[0].kind == "slip"
    assert result.events[-1].kind == "stick"
    assert np.ptp(result["travel"][-100:]) < 1e-13
    assert result.accuracy.energy_residual < 1e-6
