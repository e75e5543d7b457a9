"""Warnings of motion that grows, and of controllers that do not do what they seem to."""

import numpy as np
import pytest
from active_car import FILTERED, SAMPLED_SKYHOOK, SKYHOOK, active

import jounce


def codes(result):
    return [warning.code for warning in result.warnings]


def swinging(force, start, duration):
    model = {"coordinates": {"x": "none"}, "units": "none", "kinetic": "x_rate^2/2"}
    model["elements"] = [{"kind": "force", "along": "x", "value": force}]
    return jounce.Study(model, initial={"x": start}, duration=duration)


def test_a_model_that_runs_away_is_warned_of_and_a_fall_that_ends_is_not():
    (warning,) = jounce.run(swinging("4*x", 1e-3, 2)).warnings
    assert warning.code == "unbounded_growth" and f"{np.log(2) / 2:.3f} s" in warning.message
    assert codes(jounce.run(swinging("x_rate - x - sin(x)", 1e-3, 20))) == ["unbounded_growth"]
    for start, duration in ((1e-9, 1), (1e-3, 2), (1e-3, 4), (0.1, 20)):  # A pendulum falls from upright.
        assert not jounce.run(swinging("4*sin(x)", start, duration)).warnings


def test_an_unstable_loop_is_warned_of_even_if_it_is_sampled_or_limited():
    wrong = SKYHOOK | {"D": [[3000]]}
    assert {"unbounded_growth", "unstable_loop"} & {*codes(jounce.run(active(wrong)))}
    assert codes(jounce.run(active(wrong | {"limit": 300}))) == ["unstable_loop"]
    late = active(SAMPLED_SKYHOOK, variants={"wrong": {"controllers.sky.D.0.0": 3000}})
    (warning,) = (w for w in jounce.compare(late).warnings if w.code == "unstable_loop")
    assert "wrong" in warning.message
    vary = {"controllers.sky.D.0.0": [-3000, 0, 3000]}
    swept = jounce.explore(late.replace({"explore": {"vary": vary, "metrics": ["peak.heave"]}}))
    assert [w.message[:9] for w in swept.warnings if w.code == "unstable_loop"] == ["In 1 of 3"]


def test_sweeps_searches_and_linearize_tell_of_an_offset_and_an_idle_controller():
    study = active(SKYHOOK | {"measures": "tire_load", "D": 0.1, "limit": 50}, duration=1)
    assert codes(jounce.linearize(study)) == ["idle_controller", "controller_offset"]
    metrics = ["peak.heave", "mode_1.frequency"]
    sweep = {"vary": {"controllers.sky.limit": [0, 50, 500]}, "metrics": metrics}
    told = {w.code: w.message[:9] for w in jounce.explore(study.replace({"explore": sweep})).warnings}
    assert told == {"controller_offset": "In 2 of 3", "idle_controller": "In 1 of 3"}
    search = {
        "vary": {"damping": {"from": 1000, "to": 2000}},
        "minimize": metrics,
        "generations": 2,
        "population": 8,
    }
    assert told.keys() <= {*codes(jounce.optimize(study.replace({"optimize": search})))}


def test_another_sample_for_the_same_matrices_is_warned_of():
    sample = "controllers.sky.sample"
    sweep = {"vary": {sample: [0.01, 0.02]}, "metrics": ["peak.heave"]}
    study = active(FILTERED, duration=1, explore=sweep, variants={"slow": {sample: 0.02}})
    assert "sample_changed" in codes(jounce.explore(study))
    assert "sample_changed" in codes(jounce.compare(study))
    anew = {"slow": {sample: 0.02, "controllers.sky.A.0.0": 0.25}}
    assert "sample_changed" not in codes(jounce.compare(study.replace({"variants": anew})))


def test_a_step_response_ends_where_friction_holds_it():
    """Each half swing of an undamped mass is shorter by twice friction over stiffness."""
    seal = {"kind": "friction", "along": "position", "sliding": 100}
    study = jounce.Study({"extends": "oscillator", "elements": [seal]}, parameters={"damping": 0}, duration=4)
    result = jounce.run(study.replace({"force": 900}))
    # About 45 mm ∓ 5 mm, it turns at 80, 20, 60 and 40 mm, and sticks there.
    assert result.metrics["final.position"] == pytest.approx(0.04)
    assert result.metrics["overshoot"] == pytest.approx(1.0, rel=1e-4)
    assert jounce.run(study.replace({"force": 90})).metrics["overshoot"] is None
    assert jounce.run(study.replace({"force": 900, "duration": 1})).metrics["overshoot"] is None
