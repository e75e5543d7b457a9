"""Constraints, against closed forms and reduced models that are written apart."""

import math

import numpy as np
import pytest
from scipy.integrate import solve_ivp

import jounce

G = 9.81
TIGHT = {"tolerance": 1e-11}


def rod(*more, along="sqrt(x^2 + y^2) - l", **keys):
    return jounce.Model(
        coordinates={"x": "m", "y": "m"},
        parameters={"m": "1 kg", "l": "1 m", "g": "9.81 m/s^2"},
        kinetic="m*(x_rate^2 + y_rate^2)/2",
        potential="m*g*y",
        elements=[*more, {"kind": "constraint", "name": "rod", "along": along}],
        **keys,
    )


def slider_crank(*more, with_angle=False, **keys):
    loops = ["x - r*cos(th) - sqrt(l^2 - (r*sin(th))^2)"]
    if with_angle:
        loops = ["x - r*cos(th) - l*cos(phi)", "r*sin(th) - l*sin(phi)"]
    return jounce.Model(
        coordinates={"th": "rad", "x": "m", **({"phi": "rad"} if with_angle else {})},
        parameters={"J": "0.02 kg*m^2", "r": "0.1 m", "l": "0.3 m", "m": "2 kg", "torque": "1 N*m"},
        kinetic="J*th_rate^2/2 + m*x_rate^2/2",
        elements=[
            {"kind": "force", "along": "th", "value": "torque"},
            *more,
            *({"kind": "constraint", "along": loop} for loop in loops),
        ],
        **keys,
    )


def run(model, duration=1.0, **keys):
    return jounce.run(jounce.Study(model, duration=duration, **keys))


def ledger(result):
    return np.ptp(result["total_energy"])


def test_a_point_on_a_rod():
    result = run(rod(), 3, initial={"x": 1})
    assert (result["x"][-1], result["y"][-1]) == pytest.approx((-0.17665179, -0.98427341), abs=2e-7)
    assert result.metrics["peak.rod_force"] == pytest.approx(3 * G, rel=1e-7)
    assert result["rod_force"] == pytest.approx(3 * G * result["y"], abs=1e-6)
    assert not result.warnings


@pytest.mark.parametrize("method", ["euler", "semi_implicit_euler", "rk4", "adaptive", "stiff"])
def test_no_sample_drifts(method):
    solver = {"method": method, "check": False}
    solver |= {"tolerance": 1e-4} if method in ("adaptive", "stiff") else {"step": 0.02}
    result = run(rod(), 3, initial={"x": 1}, solver=solver)
    x, y = result["x"], result["y"]
    assert np.abs(np.hypot(x, y) - 1).max() < 1e-13
    assert np.abs(x * result["x_rate"] + y * result["y_rate"]).max() < 1e-13


def test_rk4_keeps_its_order():
    swing = solve_ivp(
        lambda t, s: [s[1], -G * math.sin(s[0])], (0, 1), [math.pi / 2, 0], rtol=1e-13, atol=1e-14
    )
    runs = [run(rod(), initial={"x": 1}, solver={"method": "rk4", "step": step}) for step in (0.004, 0.002)]
    errors = [abs(each["x"][-1] - math.sin(swing.y[0, -1])) for each in runs]
    assert math.log2(errors[0] / errors[1]) == pytest.approx(4, abs=0.15)


@pytest.mark.parametrize("with_angle", [False, True])
def test_a_slider_crank_with_a_massless_rod(with_angle):
    result = run(slider_crank(with_angle=with_angle), initial={"th": 0.5}, solver=TIGHT)
    assert (result["th"][0], result["x"][0]) == (0.5, pytest.approx(0.38390267, abs=1e-8))
    assert (result["th"][-1], result["th_rate"][-1]) == pytest.approx((16.9107542, 31.3971693), abs=2e-7)
    assert ledger(result) < 1e-8


def test_the_start_keeps_what_is_given_and_moves_the_rest_least():
    result = run(rod(along="sqrt((x - 3*l)^2 + (y - 4*l)^2) - l"), 0.01)
    assert (result["x"][0], result["y"][0]) == pytest.approx((2.4, 3.2), abs=1e-9)
    result = run(rod(along="sqrt(x^2 + (y - l/10)^2) - l"), 0.01, initial={"x": 0.6, "x_rate": 2})
    assert [result[name][0] for name in ("x", "y", "x_rate", "y_rate")] == pytest.approx([0.6, -0.7, 2, 1.5])


@pytest.mark.parametrize("with_angle", [False, True])
def test_a_driven_crank_books_its_work_also_where_its_speed_jumps(with_angle):
    drive = {"kind": "constraint", "name": "drive", "along": "th - turn"}
    ramp = {"kind": "ramp", "height": 2, "start": 0.2, "duration": 0.5}
    model = slider_crank(drive, with_angle=with_angle, inputs={"turn": "rad"})
    result = run(model, inputs={"turn": ramp}, solver=TIGHT)
    assert result["th"] == pytest.approx(np.clip(4 * (result["time"] - 0.2), 0, 2), abs=1e-12)
    assert result["input_work"] == pytest.approx(result["kinetic_energy"], abs=1e-8)
    assert result["kinetic_energy"].max() > 0.2
    assert result["drive_force"][-1] == pytest.approx(-1)


def test_a_rod_that_shortens_with_time_starts_at_that_rate():
    result = run(rod(along="sqrt(x^2 + y^2) - l + g*t*sqrt(l/g)/20"), initial={"x": 0, "y": -1})
    assert result["y_rate"] == pytest.approx(math.sqrt(G) / 20)
    assert result["input_work"][-1] == pytest.approx(G * math.sqrt(G) / 20)


def test_a_pendulum_bounces_off_a_wall_and_comes_to_rest_on_it():
    wall = {"kind": "impact", "name": "wall", "along": "x - 0.6*l", "restitution": 0.5}
    result = run(rod(wall), 4, initial={"x": 1})
    first = result.events[0].time
    after = result["y"][result["time"] > first].max()
    assert after == pytest.approx(-0.8 + 0.25 * 0.8, abs=1e-5)
    assert result["wall_force"][-1] == pytest.approx(0.75 * G)
    assert result["dissipated_energy"][-1] == pytest.approx(0.8 * G)
    assert ledger(result) < 1e-7 and not result.warnings


def test_two_frictions_hold_a_linkage_together():
    frictions = [
        {"kind": "friction", "along": "th", "sliding": "0.5 N*m"},
        {"kind": "friction", "along": "x", "sliding": "5.1 N"},
    ]
    held = run(slider_crank(*frictions), initial={"th": math.pi / 2})
    assert np.ptp(held["th"]) < 1e-13
    slips = run(slider_crank(*frictions), initial={"th": math.pi / 2}, parameters={"torque": 1.02})
    assert slips["th_acceleration"][0] == pytest.approx(0.01 / 0.04)
    assert ledger(slips) < 1e-8


@pytest.mark.parametrize(
    ("model", "keys", "message"),
    [
        (rod, {"initial": {"x": 2}}, r"elements.*along.*'rod' cannot close"),
        (rod, {"initial": {"x": 1, "x_rate": 1}}, "'rod' cannot hold with the rates.*dead center"),
        (rod, {"solver": {"method": "verlet"}}, "verlet does not apply.*Use rk4"),
        (rod, {"solver": {"events": False}}, "Remove `events: false`"),
        (lambda: rod({"kind": "constraint", "along": "x^2 + y^2 - l^2"}), {}, "'rod' is redundant"),
        (lambda: rod(along="x*y"), {}, "'rod' starts at a dead center"),
    ],
)
def test_a_linkage_that_cannot_start_is_refused(model, keys, message):
    with pytest.raises(jounce.InputError, match=message):
        run(model(), **keys)


@pytest.mark.parametrize("method", ["adaptive", "rk4"])
def test_driving_a_rod_past_its_reach_stops_at_the_dead_center(method):
    drive = {"kind": "constraint", "name": "drive", "along": "x - pull"}
    ramp = {"kind": "ramp", "height": 2, "start": 0, "duration": 1}
    with pytest.raises(jounce.SimulationError, match=r"at t = 0\.(5|4999).*'rod' reached a dead center"):
        run(rod(drive, inputs={"pull": "m"}), inputs={"pull": ramp}, solver={"method": method})
