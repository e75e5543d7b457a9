"""The ways to write a model hold when they are combined."""

import numpy as np
import pytest

import jounce
from jounce.report.mathematics.pieces import dotted, letter

METHODS = ("rk4", "adaptive", "stiff")


def study(model, **keys):
    return jounce.Study(jounce.Model(units="none", **model), **keys)


def codes(result):
    return [warning.code for warning in result.warnings]


# A mass on a spring, whose other end has no mass and is made to follow an input.
DRIVEN = {
    "coordinates": ["x", "z"],
    "inputs": ["p"],
    "kinetic": "x_rate^2/2",
    "elements": [
        {"kind": "spring", "along": "x - z", "stiffness": 4},
        {"kind": "constraint", "name": "drive", "along": "z - p"},
    ],
    "channels": {"push": "drive_force"},
}


def test_a_constraint_drives_a_coordinate_without_mass():
    wave = {"kind": "sine", "amplitude": 1, "frequency": "3 rad/s"}
    driven = study(DRIVEN, inputs={"p": wave}, initial={"x_rate": 0}, duration=3)
    result = jounce.run(driven)
    t = result["time"]
    x = -0.8 * np.sin(3 * t) + 1.2 * np.sin(2 * t)
    assert result["x"] == pytest.approx(x, abs=1e-7)
    assert result["push"] == pytest.approx(4 * (np.sin(3 * t) - x), abs=1e-6)
    assert result["z_acceleration"] == pytest.approx(-9 * np.sin(3 * t), abs=1e-6)
    response = jounce.frequency(driven)
    squared = (2 * np.pi * response.frequency) ** 2
    assert response["push"] == pytest.approx(-4 * squared / (4 - squared))


def test_a_constraint_that_gives_an_impulse_is_warned_of():
    ramp = {"kind": "ramp", "height": 1, "duration": 1}
    assert codes(jounce.run(study(DRIVEN, inputs={"p": ramp}, duration=2))) == ["impulse"]


@pytest.mark.parametrize("method", METHODS)
def test_an_input_that_ends_with_the_run_gives_no_jolt(method):
    carried = {"coordinates": ["x"], "inputs": ["p"], "kinetic": "(x_rate + p_rate)^2/2"}
    keys = {"inputs": {"p": {"kind": "ramp", "height": 2, "duration": 2}}, "solver": {"method": method}}
    result = jounce.run(study(carried, duration=2, **keys))
    assert (result["p"][-1], result["kinetic_energy"][-1]) == pytest.approx((2, 0.5))
    assert result["x_rate"][-1] == result.metrics["final.x_rate"] == 0
    assert jounce.run(study(DRIVEN, duration=2, **keys))["z_rate"][-1] == pytest.approx(1)


@pytest.mark.parametrize("method", METHODS)
def test_a_short_where_in_a_channel_is_seen(method):
    gate = {"inside": "where(0.50011 < x < 0.50013, 1, 0)"}
    model = {"coordinates": ["x"], "kinetic": "x_rate^2/2", "channels": gate}
    metrics = jounce.run(study(model, initial={"x_rate": 1}, duration=1, solver={"method": method})).metrics
    assert (metrics["max.inside"], metrics["rms.inside"]) == pytest.approx((1, 2e-5**0.5))


@pytest.mark.parametrize("method", METHODS)
def test_a_where_may_change_at_a_stop(method):
    weight = {"kind": "force", "along": "y", "value": "where(y > 0, -2, -5)"}
    floor = {"kind": "impact", "along": "y", "restitution": 0.5}
    model = {"coordinates": ["y"], "kinetic": "y_rate^2/2", "elements": [weight, floor]}
    result = jounce.run(study(model, initial={"y": 1}, duration=4, solver={"method": method}))
    assert [event.time for event in result.events[:3]] == pytest.approx([1, 2, 2.5])
    assert result.events[-1].time == pytest.approx(3, abs=1e-4)
    assert result["y"][-1] == pytest.approx(0, abs=1e-12)


def test_a_force_that_is_switched_in_time_is_said_to_be_frozen():
    push = {"kind": "force", "along": "x", "value": "where(t < 50, 1, 0)"}
    model = {"coordinates": ["x"], "kinetic": "x_rate^2/2", "potential": "x^2/2", "elements": [push]}
    assert "time_varying" in codes(jounce.frequency(study(model)))


def test_a_very_fast_state_is_pointed_to_the_stiff_method():
    damper = {"kind": "damper", "along": "x", "damping": 1, "series_stiffness": 1e7}
    model = {"coordinates": ["x"], "kinetic": "x_rate^2/2", "elements": [damper]}
    with pytest.raises(jounce.SimulationError, match="`stiff`"):
        jounce.run(study(model, initial={"x_rate": 1}, solver={"method": "rk4"}))["x"]


@pytest.mark.parametrize(
    ("model", "work"),
    [
        ({"kinetic": "(x_rate + 3*t)^2/2", "elements": [{"kind": "force", "along": "x", "value": 3}]}, 4.5),
        ({"kinetic": "x_rate^2/2", "potential": "t^2"}, 1),
    ],
)
def test_the_ledger_follows_the_time_where_the_forces_do_not(model, work):
    result = jounce.run(study({"coordinates": ["x"], **model}, duration=1, solver={"method": "rk4"}))
    assert result["input_work"][-1] == pytest.approx(work)
    assert not result.warnings


def test_a_puck_slides_onto_rougher_ground_at_full_order():
    ground = {"kind": "friction", "along": ["x", "y"], "sliding": "where(x < 0.6, 1, 3)"}
    model = {"coordinates": ["x", "y"], "kinetic": "(x_rate^2 + y_rate^2)/2", "elements": [ground]}
    keys = {"initial": {"x_rate": 1.2, "y_rate": 1.6}, "duration": 2, "solver": {"method": "rk4"}}
    assert jounce.run(study(model, **keys))["x"][-1] == pytest.approx(0.8, abs=1e-10)


def pushed_by(table, call="F(t)"):
    push = {"kind": "force", "along": "x", "value": call}
    return {"coordinates": ["x"], "kinetic": "x_rate^2/2", "tables": {"F": table}, "elements": [push]}


def test_a_run_that_leaves_its_table_far_behind_says_so():
    rising, level = {"x": [0, 1, 2], "value": [0, 1, 3]}, {"x": [0, 1, 2], "value": [0, 1, 1]}
    result = jounce.run(study(pushed_by(rising), duration=3))
    assert codes(result) == ["table_extrapolated"]
    assert "'t' leaves the table 'F', by up to 1" in result.warnings[0].message
    assert not [name for name in result.keys() if name.startswith("F")]  # noqa: SIM118
    assert not jounce.run(study(pushed_by(rising), duration=2.1)).warnings
    assert not jounce.run(study(pushed_by(level), duration=3)).warnings
    assert not jounce.run(study(pushed_by(rising, "where(t < 2, F(t), 0)"), duration=3)).warnings


def test_a_sweep_warns_of_the_designs_that_leave_a_table():
    model = pushed_by({"x": [-1, 0, 1], "value": [2, 0, -1]}, "F(x)")
    explore = {"vary": {"initial.x": [0.5, 2]}, "metrics": ["final.x"]}
    (warning,) = jounce.explore(study(model, explore=explore, solver={"method": "rk4"})).warnings
    assert warning.code == "table_extrapolated"
    assert "1 of" in warning.message


def test_a_pulse_that_the_steps_pass_over_is_warned_of():
    hammer = pushed_by({"x": [0, 1e-4, 2e-4, 1], "value": [0, 1e4, 0, 0]})
    assert "coarse_step" in codes(jounce.run(study(hammer, duration=1, solver={"method": "rk4"})))
    fine = jounce.run(study(hammer, duration=1, solver={"method": "rk4", "step": 1e-5, "sample": 1e-3}))
    assert fine["x_rate"][-1] == pytest.approx(1)
    assert "coarse_step" not in codes(fine)


LAG = {"states": {"i": {"rate": "1 - i"}}}


def test_a_hint_offers_only_the_methods_that_suit_the_model():
    with pytest.raises(jounce.InputError, match=r"Choose from: euler, rk4, adaptive, stiff\."):
        study(LAG, solver={"method": "xyz"})


def test_states_alone_have_no_ledger_to_show_or_check():
    lag = study(LAG, duration=1)
    assert [panel.title for panel in lag.setup.model.panels] == ["i"]
    verified = jounce.verify(lag)
    assert verified.passed
    assert "ledger" not in str(verified)


def test_the_rate_of_i_is_told_from_i():
    assert {dotted(letter("i"), 1).latex, dotted(letter("x"), 1).latex} == {"{i'}", r"\dot{x}"}
