"""Metrics see the whole motion, and say how accurate they are. The right values come from SciPy or a closed form."""

import json
import math
import re

import hunt
import numpy as np
import pytest
from pytest import approx
from stiff_stop import STIFF_STOP

import jounce
from jounce.simulate.metrics import shown

EDGE = {"kind": "table", "distance": [0, 5.002, 5.014, 40], "height": [0, 0, 0.01, 0.01]}
LONG_STEP = {"road": {"profile": {"kind": "bump", "height": "30 mm", "length": 0.9}}}


def codes(result):
    return [warning.code for warning in result.warnings]


def message(result, code):
    return next(warning.message for warning in result.warnings if warning.code == code)


def over_an_edge(speed, **sections):
    road = {"speed": speed, "profile": EDGE}
    return jounce.Study("quarter_car", parameters={"tire_damping": 300}, duration=1, road=road, **sections)


@pytest.mark.parametrize(
    "solver", [{}, {"sample": 0.5}, {"method": "adaptive", "sample": 0.5}, {"method": "stiff"}]
)
@pytest.mark.parametrize(("speed", "load", "variation"), [(20, 10304, 0.079961), (30, 12807, 0.084122)])
def test_both_sides_of_a_sharp_edge_count(solver, speed, load, variation):
    result = jounce.run(over_an_edge(speed, solver=solver))
    assert result.metrics["max.tire_load"] == approx(load, abs=0.5)
    assert result.metrics["load_variation"] == approx(variation, abs=5e-7)
    assert set(codes(result)) <= {"coarse_sample", "coarse_step"}


def test_a_peak_between_two_steps_is_found():
    road = {"speed": "110 km/h", "profile": {"kind": "bump", "height": "15 mm", "length": "150 mm"}}
    result = jounce.run(jounce.Study("quarter_car", duration=1, road=road))
    for name, right in {"peak.tire_deflection": 0.014935, "max.tire_load": 6322.3}.items():
        assert abs(result.metrics[name] - right) < result.accuracy.metrics[name] < 5e-4 * right
    assert result["tire_load"].max() < 6100
    assert not result.warnings


@pytest.mark.parametrize("method", ["rk4", "adaptive"])
def test_a_window_may_end_between_steps_and_changes_no_sample(method):
    whole = jounce.Study("quarter_car", solver={"method": method, "step": "2 ms"})
    result = jounce.run(whole.replace({"window": {"from": 0.5511, "to": 0.5519}}))
    assert result.metrics["final.heave"] == approx(0.717e-3, abs=5e-7)
    road = 0.025 * (1 - np.cos(2 * np.pi * np.array([0.0511, 0.0519]) / 0.25))
    assert [result.metrics["min.road"], result.metrics["max.road"]] == approx(road, rel=1e-12)
    assert result["wheel"] == approx(jounce.run(whole)["wheel"], rel=0, abs=1e-15)


@pytest.mark.parametrize("sample", [None, 5])
def test_a_coarse_sample_does_not_blind_the_errors(sample):
    result = jounce.run(jounce.Study("quarter_car", solver={"step": "20 ms", "sample": sample}, **LONG_STEP))
    error = abs(result.metrics["comfort.vdv"] - 3.06)
    assert 0.02 * 3.06 < error < result.accuracy.metrics["comfort.vdv"] < 4 * error
    assert "`comfort.vdv` by" in message(result, "inaccurate_metric")


@pytest.mark.parametrize("sample", [0.001, 0.1])
def test_the_histogram_does_not_depend_on_the_sample(cli, sample):
    road = {"profile": {"kind": "sine", "amplitude": "2 mm", "frequency": 10}}
    jounce.Study("quarter_car", road=road, duration=10, window={"from": 2}, solver={"sample": sample}).save(
        "a.yaml"
    )
    dampers = cli("run", "a.yaml", "--json").json["dampers"]["corner"]
    s = 20j * math.pi
    strut = 20000 + 1500 * s
    body = strut / (strut + 300 * s**2)
    speed = abs(s * 0.002 * 2e5 * (body - 1) / (2e5 + 40 * s**2 + strut * (1 - body)))
    assert dampers["shares"]["high_speed_bump"] == approx(math.acos(0.025 / speed) / math.pi, abs=1e-4)
    below = 0.5 + np.arcsin(np.clip(np.array(dampers["edges"]) / speed, -1, 1)) / math.pi
    assert dampers["histogram"] == approx(np.diff(below), abs=5e-4)


def test_every_metric_with_a_value_has_an_error(cli):
    printed = cli("run", "half_car", "--json", "--set", "window.to=0.9").json
    assert printed["metrics"]["comfort.mtvv"] is None
    assert set(printed["accuracy"]["metrics"]) == {k for k, v in printed["metrics"].items() if v is not None}
    assert cli("run", "half_car", "--json", "--set", "solver.check=false").json["accuracy"]["metrics"] == {}


@pytest.mark.parametrize("check", ["true", "false"])
def test_roundoff_is_shown_as_zero(cli, check):
    assert jounce.run("full_car").metrics["peak.roll"] < 1e-15
    shown = cli("run", "full_car", "--set", f"solver.check={check}")
    assert re.search(r"peak\.roll +0 ", shown.out)
    assert "inaccurate" not in shown.err
    plots = jounce.compare("full_car").view.figure().plots
    assert [plot.title for plot in plots if not plot.curves[0].y.any()] == ["Roll"]


def test_a_summary_shows_no_digit_that_the_error_does_not_support(cli):
    jounce.Study("quarter_car", solver={"step": "20 ms"}, **LONG_STEP).save("a.yaml")
    assert re.search(r"comfort\.vdv +3\.0 +±0\.2 ", cli("run", "a.yaml").out)


def test_the_step_that_a_warning_names_will_do():
    study = jounce.Study("quarter_car", **STIFF_STOP)
    warning = message(jounce.run(study), "inaccurate_metric")
    assert "`peak.heave_acceleration`" in warning
    finer = study.replace({"solver.step": re.search(r"step` of (\S+ ms)", warning)[1]})
    assert "inaccurate_metric" not in codes(jounce.run(finer))


def test_a_warning_about_the_curves_says_that_the_figures_are_good():
    result = jounce.run(jounce.Study("quarter_car", **STIFF_STOP).replace({"road.speed": 40}))
    assert codes(result) == ["inaccurate"]
    assert message(result, "inaccurate").startswith("Every headline figure is good to 0.")


@pytest.mark.parametrize("solver", [{}, {"step": "50 ms"}, {"method": "adaptive", "tolerance": 0.01}])
def test_an_accuracy_that_is_asked_for_is_reached(solver):
    study = jounce.Study("quarter_car", solver=solver | {"accuracy": "0.1 %"}, **STIFF_STOP)
    result = jounce.run(study)
    right = jounce.run(jounce.Study("quarter_car", solver={"method": "adaptive"}, **STIFF_STOP)).metrics
    for name in (name for name in shown(study.setup) if right[name]):
        assert result.accuracy.metrics[name] <= 1e-3 * result.metrics[name]
        assert result.metrics[name] == approx(right[name], rel=1e-3)
    assert "inaccurate_metric" not in codes(result)
    used = (
        {"step": result.accuracy.step} if result.accuracy.step else {"tolerance": result.accuracy.tolerance}
    )
    again = jounce.run(study.replace({"solver": solver | used | {"sample": study.setup.grid.sample}}))
    assert again.metrics == result.metrics
    assert np.array_equal(again["heave"], result["heave"])


def test_a_fine_accuracy_is_not_held_up_by_the_worst_second():
    result = jounce.run(jounce.Study("quarter_car", solver={"accuracy": "0.0001 %"}))
    assert result.accuracy.step >= 1e-4
    assert not result.warnings


def test_an_accuracy_that_is_out_of_reach_is_said_to_be():
    study = jounce.load("chaotic_arm").replace({"duration": 60, "solver.accuracy": "0.1 %"})
    assert "`solver.accuracy` was not reached" in message(jounce.run(study), "inaccurate_metric")


def test_an_accuracy_is_saved_and_changes_the_fingerprint(tmp_path):
    plain = jounce.Study("quarter_car")
    study = plain.replace({"solver.accuracy": "0.1 %"})
    study.save(tmp_path / "a.json")
    assert json.loads((tmp_path / "a.json").read_text())["solver"]["accuracy"] == approx(1e-3)
    assert jounce.load(tmp_path / "a.json").fingerprint == study.fingerprint != plain.fingerprint
    with pytest.raises(jounce.InputError, match="needs the check"):
        study.replace({"solver.check": False})


def test_a_delta_has_the_right_sign_and_the_errors_of_both_metrics():
    road = {"speed": "108 km/h", "profile": {"kind": "iso8608", "class": "B", "length": 100, "seed": 2}}
    found = jounce.compare(jounce.Study("quarter_car", road=road, variants={"A": {"damping": "+20%"}}))
    variant, name = found.variants["A"], "max.tire_load"
    assert variant.deltas[name] == approx(6.63, abs=0.005)
    assert (
        variant.errors[name] == found.baseline.accuracy.metrics[name] + variant.result.accuracy.metrics[name]
    )


def test_a_comparison_refines_all_its_runs_alike():
    variants = {"soft": {"hardware.bump_stop.stiffness": 1e5}}
    found = jounce.compare(
        jounce.Study("quarter_car", solver={"accuracy": "1 %"}, variants=variants, **STIFF_STOP)
    )
    assert found.variants["soft"].result.accuracy.step == found.baseline.accuracy.step < 1e-3


def test_stated_errors_hold_against_brute_force():
    verdicts = [verdict for seed in range(24) for verdict in hunt.verdicts(seed, quick=True)[2]]
    assert [v for v in verdicts if v.is_understated or v.is_silently_wrong] == []
    assert np.mean([verdict.is_tight for verdict in verdicts]) > 0.9
    assert any(verdict.error > 0.01 * verdict.size for verdict in verdicts)


def spinning(speed, duration, **solver):
    model = {
        "coordinates": {"th": "rad"},
        "parameters": {"J": "1 kg*m^2"},
        "kinetic": "J*th_rate^2/2",
        "channels": {"height": "sin(th)", "wrapped": "atan2(sin(th), cos(th))", "side": "sign(sin(th))"},
    }
    return jounce.run(jounce.Study(model, initial={"th_rate": speed}, duration=duration, solver=solver))


def test_a_channel_may_turn_faster_than_the_adaptive_steps():
    result = spinning(100 * math.pi, 60)
    assert abs(result.metrics["rms.height"] - 0.5**0.5) < result.accuracy.metrics["rms.height"] < 1e-6


@pytest.mark.parametrize("method", ["adaptive", "rk4"])
def test_a_channel_that_jumps_has_no_peak_that_it_never_reaches(method):
    result = spinning(8, 10, method=method)
    errors = result.accuracy.metrics
    assert 0 <= math.pi - result.metrics["peak.wrapped"] < errors["peak.wrapped"] < 0.02
    assert result.metrics["peak.side"] == 1
    assert errors["peak.side"] < 1e-4


def test_a_force_that_only_switches_is_not_taken_for_linear():
    model = {
        "coordinates": {"x": "m"},
        "parameters": {"m": "1 kg", "k": "100 N/m", "F": "2 N"},
        "kinetic": "m*x_rate^2/2",
        "potential": "k*x^2/2",
        "elements": [{"kind": "force", "along": "x", "value": "-F*sign(x_rate)"}],
    }
    result = jounce.run(jounce.Study(model, initial={"x": 1}, duration=2, solver={"method": "rk4"}))
    # Each of the six half swings loses 2F/k, and the seventh is about F/k.
    right = 0.02 + (1 - 6 * 0.04 - 0.02) * math.cos(20)
    assert abs(result.metrics["final.x"] - right) < result.accuracy.metrics["final.x"] < 1e-3


def test_a_figure_that_has_run_away_is_shown_with_its_exponent(cli):
    shown = cli("run", "quarter_car", "--set", "solver.step=50ms").out
    assert re.search(r"peak\.heave +[\d.]+e\+\d\d ", shown)
    assert not re.search(r"\d{12}", shown)
