"""Friction in a plane, against closed forms and SciPy."""

import math

import numpy as np
import pytest
from scipy.integrate import solve_ivp

import jounce

METHODS = ["adaptive", "rk4", "stiff", "verlet"]


def block(*more, along=("x", "y"), static="3 N", **keys):
    return jounce.Model(
        coordinates={"x": "m", "y": "m"},
        parameters={"m": "1 kg", "fx": "0 N", "fy": "0 N", "belt": "1 m/s", "second": "1 s"},
        kinetic="m*(x_rate^2 + y_rate^2)/2",
        potential="-fx*x - fy*y",
        elements=[
            {"kind": "friction", "name": "floor", "along": along, "sliding": "3 N", "static": static},
            *more,
        ],
        **keys,
    )


def run(model, method="adaptive", duration=2.0, **keys):
    return jounce.run(jounce.Study(model, duration=duration, solver={"method": method}, **keys))


def events(result):
    return [(event.kind, event.element, event.time) for event in result.events]


@pytest.mark.parametrize("method", METHODS)
def test_a_block_slides_straight_to_rest_and_stays(method):
    result = run(block(), method, initial={"x_rate": 2.4, "y_rate": 1.8})
    assert events(result) == [("stick", "floor", pytest.approx(1, abs=1e-9))]
    late = result["time"] > 1.0005
    assert (result["x"][-1], result["y"][-1]) == pytest.approx((1.2, 0.9), abs=1e-10)
    assert np.ptp(result["x"][late]) == 0 and not result["y_rate"][late].any()
    assert [result[f"floor{part}_force"][10] for part in ("", "_1", "_2")] == pytest.approx([3, -2.4, -1.8])
    assert result["dissipated_energy"][-1] == pytest.approx(4.5)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("pull", [0.5, 2.0])
def test_a_curved_slide_ends_where_scipy_says(method, pull):
    def rates(t, s):
        return [*s[2:], *(np.array([0, pull]) - 3 * s[2:] / math.hypot(*s[2:]))]

    stop = 2 * 3 / (9 - pull**2)
    right = solve_ivp(rates, (0, stop - 1e-7), [0, 0, 2, 0], "DOP853", rtol=1e-12, atol=1e-14).y[:2, -1]
    result = run(block(), method, initial={"x_rate": 2}, parameters={"fy": pull})
    assert events(result) == [("stick", "floor", pytest.approx(stop, abs=1e-4))]
    assert [result["x"][-1], result["y"][-1]] == pytest.approx(
        right, abs=1e-5 if method == "verlet" else 1e-7
    )
    assert result["floor_2_force"][-1] == pytest.approx(-pull)
    assert np.ptp(result["total_energy"]) < (1e-5 if method == "verlet" else 1e-7)


@pytest.mark.parametrize("method", ["adaptive", "rk4"])
@pytest.mark.parametrize("static", [3, 4])
def test_it_breaks_away_where_the_force_leaves_the_circle(method, static):
    push = {"kind": "force", "along": "x", "value": "fy*t/second"}
    result = run(block(push, static=f"{static} N"), method, parameters={"fy": 2.4})
    start = math.sqrt(static**2 - 2.4**2) / 2.4
    assert events(result) == [("slip", "floor", pytest.approx(start, abs=1e-9))]

    def rates(t, v):
        return np.array([2.4 * t, 2.4]) - 3 * v / math.hypot(*v)

    first = 1e-12 * np.array([start, 1])
    right = solve_ivp(rates, (start, 2), first, "LSODA", rtol=1e-11, atol=1e-18).y[:, -1]
    assert [result["x_rate"][-1], result["y_rate"][-1]] == pytest.approx(right, abs=1e-6)


def test_a_belt_takes_a_block_along():
    result = run(block(along=["x - 0.8*belt*t", "y"]), initial={"y_rate": 0.6})
    assert events(result) == [("stick", "floor", pytest.approx(1 / 3))]
    assert (result["x_rate"][-1], result["y"][-1]) == pytest.approx((0.8, 0.1))
    assert (result["dissipated_energy"][-1], result["input_work"][-1]) == pytest.approx((0.5, 0.64))


@pytest.mark.parametrize(("pull", "acceleration"), [(3.5, 0), (5, 1.2)])
def test_a_guide_leaves_it_one_direction(pull, acceleration):
    guide = {"kind": "constraint", "along": "0.6*x - 0.8*y"}
    result = run(block(guide), parameters={"fx": pull, "fy": pull / 15})
    along = 0.8 * result["x"][-1] + 0.6 * result["y"][-1]
    assert along == pytest.approx(2 * acceleration, abs=1e-8)


def test_it_rests_against_a_wall_that_takes_what_it_cannot():
    wall = {"kind": "impact", "name": "wall", "along": "x + belt*second", "restitution": 0}
    result = run(block(wall), duration=3, parameters={"fx": -10, "fy": 1})
    assert [result[name][-1] for name in ("x", "y_rate", "wall_force")] == pytest.approx(
        [-1, 0, 10], abs=1e-5
    )
    assert len(result.events) <= 4


@pytest.mark.parametrize(("pull", "top", "bottom"), [(2, 0, 0), (4, 0.5, 0.5), (9, 1, 5)])
def test_a_block_on_a_block(pull, top, bottom):
    model = jounce.Model(
        coordinates=dict.fromkeys("xyab", "m"),
        parameters={"m": "1 kg", "f": "0 N"},
        kinetic="m*(x_rate^2 + y_rate^2 + a_rate^2 + b_rate^2)/2",
        potential="-f*(0.6*x + 0.8*y)",
        elements=[
            {"kind": "friction", "along": ["x", "y"], "sliding": "3 N"},
            {"kind": "friction", "along": ["a - x", "b - y"], "sliding": "1 N"},
        ],
    )
    result = run(model, duration=1, parameters={"f": pull})
    assert [result["b_rate"][-1], result["x_rate"][-1]] == pytest.approx([0.8 * top, 0.6 * bottom], abs=1e-9)


def test_frictions_that_share_a_motion_are_refused_by_name():
    with pytest.raises(jounce.InputError, match="'floor' resists a motion that another friction resists"):
        run(block({"kind": "friction", "along": "x + y", "sliding": "1 N"}))


def test_the_two_directions_may_be_typed_as_one_text():
    result = run(block(along="x + max(belt, belt)*second, y"), initial={"x_rate": 2.4, "y_rate": 1.8})
    assert (result["x"][-1], result["y"][-1]) == pytest.approx((1.2, 0.9))
    with pytest.raises(jounce.InputError):
        run(block(along="x - 0,5*y"))
