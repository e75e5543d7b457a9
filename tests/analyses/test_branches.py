"""Sweeps that follow a branch, and plots of one channel against another."""

import math
import pickle

import numpy as np
import pytest
from scipy.integrate import solve_ivp

import jounce
from jounce.analyses.explore.resuming import store_for
from jounce.analyses.explore.sweep import explore
from jounce.errors import InputError

FREQUENCY = "inputs.force.frequency"
LOWER, UPPER = 0.53988, 2.72198


def duffing(omegas, continued=True, **changes):
    vary = {FREQUENCY: [omega / math.tau for omega in omegas]}
    section = {"vary": vary, "metrics": ["peak.x", "final.x"], "continue": continued}
    return jounce.load("duffing_jump").replace({"explore": section, **changes})


def short(omegas, continued=True, **changes):
    return duffing(omegas, continued, window=None, duration=7.3, **changes)


def plain_duffing(pieces, times=None):
    """Solve through pieces of (ω, duration), with the drive's angle as a state."""
    state = [0.0, 0.0, 0.0]
    for omega, duration in pieces:

        def rates(t, y, omega=omega):
            return y[1], 0.5 * math.sin(y[2]) - 0.1 * y[1] - y[0] - 0.2 * y[0] ** 3, omega

        solved = solve_ivp(rates, (0, duration), state, "DOP853", dense_output=True, rtol=1e-12, atol=1e-12)
        state = solved.y[:, -1]
    return state if times is None else solved.sol(times)


def codes(result):
    return [warning.code for warning in result.warnings]


def test_a_sweep_up_finds_the_larger_amplitude_and_one_down_the_smaller():
    up, down = (jounce.explore(duffing(way)) for way in ([1.2, 1.25, 1.3, 1.35, 1.4], [1.6, 1.5, 1.4]))
    assert [up["peak.x"][-1], down["peak.x"][-1]] == pytest.approx([UPPER, LOWER], abs=1e-5)
    assert up.keys() == [FREQUENCY, "peak.x", "final.x", "status"] and not up.warnings
    assert jounce.run(up.promote(4)).metrics["peak.x"] == pytest.approx(UPPER, abs=1e-5)


def test_both_ways_are_one_unbroken_motion_and_two_curves():
    sweep = jounce.explore(short([1.0, 1.3, 1.7], "both"))
    assert sweep["direction"].tolist() == ["up"] * 3 + ["down"] * 3
    pieces = [(omega, 7.3) for omega in (1.0, 1.3, 1.7, 1.7, 1.3, 1.0)]
    ends = [plain_duffing(pieces[:count])[0] for count in (1, 2, 3, 6, 5, 4)]
    assert sweep["final.x"] == pytest.approx(ends, abs=1e-7)
    assert [curve.label for curve in sweep.view.figure().plots[0].curves] == ["up", "down"]
    assert pickle.loads(pickle.dumps(sweep)).promote(3).fingerprint == sweep.promote(3).fingerprint


def test_each_other_value_and_case_has_a_branch_and_a_failure_does_not_break_it():
    vary = {"initial.x": [0, 1], "m": [1, 1e-30, 1.5]}
    cases = {"usual": {}, "soft": {"k": 0.5}}
    study = short([1], cases=cases, **{"explore.vary": vary, "solver.method": "rk4", "solver.step": 0.05})
    whole = jounce.explore(study)["final.x"].reshape(2, 3, 2)
    alone = study.replace({"cases": None, "k": 0.5, "initial.x": 1, "explore.vary": {"m": [1, 1.5]}})
    assert np.isnan(whole[:, 1]).all()
    assert whole[1, ::2, 1].tolist() == jounce.explore(alone)["final.x"].tolist()


def test_a_car_goes_on_as_if_it_had_never_stopped():
    """Its start is counted from equilibrium, and its rear wheel must not wait for the road again."""
    road = {"profile": [{"kind": "sine", "amplitude": 0.01, "wavelength": 7, "start": 0.1}]}
    car = jounce.Study("half_car", road=road, duration=0.9, payload=[{"mass": 80, "x": 0.5}])
    section = {"vary": {"damping_front": [900, 900, 900]}, "metrics": ["final.pitch"], "continue": True}
    car = car.replace({"damping_front": 900, "explore": section})
    unbroken = jounce.run(car.replace({"duration": 2.7})).metrics["final.pitch"]
    assert jounce.explore(car)["final.pitch"][-1] == pytest.approx(unbroken, rel=1e-7)


def test_a_resumed_sweep_has_the_same_rows(tmp_path):
    study = short([1.0, 1.2, 1.4, 1.6], "both")

    def stop(done, total):
        if done >= 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), store_for([tmp_path / "a.csv"]) as store:
        explore(study, progress=stop, store=store)
    with store_for([tmp_path / "a.csv"]) as store:
        resumed = explore(study, store=store)
        found = resumed.metrics["final.x"].tolist()
    assert resumed.resumed == 5
    assert found == jounce.explore(study)["final.x"].tolist()


@pytest.mark.parametrize(
    "section",
    [
        {"vary": {"m": [1, 2]}, "samples": 8},
        {"vary": {"m": [1]}},
        {"vary": {"initial.x": [1, 2]}},
        {"vary": {"m": [1, 2]}, "continue": "up"},
    ],
)
def test_what_cannot_be_continued_is_refused(section):
    with pytest.raises(InputError, match=r"explore\.continue"):
        jounce.explore(short([1], explore={"continue": True} | section))


def test_a_force_written_in_time_and_a_step_are_said_to_restart():
    study = jounce.load("stick_slip").replace({"explore": {"vary": {"k": [40, 50]}, "continue": True}})
    assert "not_continued" in codes(jounce.explore(study.replace({"duration": 0.5})))
    stepped = short(
        [1], **{"inputs.force": {"kind": "step", "height": 1, "start": 1}, "explore.vary": {"m": [1, 2]}}
    )
    assert codes(jounce.explore(stepped)) == ["not_continued"]


def test_a_relative_range_takes_a_share_as_its_step():
    vary = {"m": {"from": "+20%", "to": "-20%", "step": "10%"}}
    assert jounce.explore(short([1], m=2, **{"explore.vary": vary}))["m"].tolist() == [2.4, 2.2, 2, 1.8, 1.6]


def test_frequencies_typed_in_radians_are_shown_so():
    sweep = jounce.explore(short([1], **{"explore.vary": {FREQUENCY: ["1 rad/s", "2 rad/s"]}}))
    assert "2 rad/s" in sweep.promote(1).spec.notes


def test_a_plain_sweep_tells_of_another_branch_only_if_there_is_one():
    lower = jounce.explore(duffing([1.4, 1.45], False))
    assert lower["peak.x"][0] == pytest.approx(LOWER, abs=1e-5)
    assert codes(lower) == ["other_branch"]
    assert codes(jounce.explore(duffing([1.55, 1.56], False))) == ["other_branch"]  # The upper ends at 1.58.
    assert not jounce.explore(duffing([0.9, 1.0, 1.1], False, hardening=0.001)).warnings


def test_the_pendulum_doubles_its_period_and_then_is_chaotic(tmp_path):
    study = jounce.load("driven_pendulum").replace(
        {"explore.vary": {"inputs.torque.amplitude": [0.9, 1.07, 1.5]}, "duration": 1200, "window.from": 900}
    )
    sweep = jounce.explore(study)
    angle, rate = (plot.curves[0] for plot in sweep.view.figure().plots[:2])
    counts = [1 + (np.diff(np.sort(rate.y[rate.x == drive])) > 1e-3).sum() for drive in (0.9, 1.07, 1.5)]
    assert counts[:2] == [1, 2] and counts[2] > 20
    assert abs(angle.y).max() <= math.pi
    assert [(w.code, "(row 2)" in w.message) for w in sweep.warnings] == [("chaotic", True)]
    sweep.promote(2).save(tmp_path / "row.yaml")
    assert jounce.run(tmp_path / "row.yaml").metrics["peak.angle_rate"] == sweep["peak.angle_rate"][2]


@pytest.mark.parametrize("solver", [{"sample": 1}, {"method": "rk4", "step": 0.007, "sample": 1}])
@pytest.mark.parametrize(("strobe", "period"), [("force", math.tau / 1.4), ("2345.6 ms", 2.3456)])
def test_strobed_points_are_as_accurate_as_the_solver(solver, strobe, period):
    figures = {"xy": [{"x": "x", "y": "x_rate", "strobe": strobe}]}
    study = duffing([1], duration=40, window={"from": 10, "to": 35}, solver=solver, figures=figures)
    (curve,) = jounce.run(study).view.figure().plots[-1].curves
    times = [count * period for count in range(20) if 10 <= count * period <= 35]
    assert np.array([curve.x, curve.y]) == pytest.approx(plain_duffing([(1.4, 40)], times)[:2], abs=1e-7)


def test_the_one_point_of_a_periodic_motion_is_drawn_on_its_orbit():
    study = duffing([1], **{"figures.xy.0.strobe": "force"})
    points, orbit = jounce.run(study).view.figure().plots[-1].curves
    assert np.ptp(points.x) < 1e-5 and orbit.x.max() == pytest.approx(LOWER, rel=1e-3)


def test_a_wrapped_line_breaks_where_the_angle_wraps():
    plots = [{"x": "angle", "y": "angle_rate", "wrap": wrap} for wrap in (True, None)]
    study = jounce.Study("pendulum", initial={"angle_rate": 8}, duration=3, figures={"xy": plots})
    wrapped, whole = (plot.curves[0].x for plot in jounce.run(study).view.figure().plots[-2:])
    assert np.isnan(wrapped).sum() == round(whole[-1] / math.tau) > 1
    assert np.nanmax(abs(np.diff(wrapped))) < 0.01


@pytest.mark.parametrize(
    ("key", "value"), [("x", "angel"), ("strobe", "mass"), ("strobe", "2 m"), ("strobe", 1e-6)]
)
def test_a_plot_at_fault_is_refused(key, value):
    with pytest.raises(InputError, match=rf"figures\.xy.0.{{1,2}}{key}"):
        jounce.Study("pendulum", figures={"xy": [{"x": "angle", "y": "angle_rate", key: value}]})


def test_plot_takes_channels():
    from matplotlib import pyplot

    result = jounce.run(short([1]))
    assert len(result.plot(["x", "force"]).axes) == len(result.plot("x", "force").axes) == 2
    assert result.plot("x_rate", x="force").axes[0].lines[0].get_xdata().max() == pytest.approx(0.5, rel=1e-3)
    with pytest.raises(InputError, match="x_rate"):
        result.plot("x_rat")
    pyplot.close("all")
