"""What a fit says of itself: its intervals, its warnings, its tolerance study and its report."""

import json

import fit_trials
import numpy as np
import pytest
from fit_trials import OFFSET, TRUTH
from scipy import stats

import jounce
from jounce.display import Grid, Text

RIG = fit_trials.study("white", 1)
VARY = {name: {} for name in TRUTH}


def warned(result):
    return {warning.code: warning.message for warning in result.warnings}


def report(result):
    return " ".join(block.text for block in result.view.report() if isinstance(block, Text))


def with_second_record(**keys):
    second = fit_trials.study("white", 2).data["measured"]["rig"] | {"use": "validate", **keys}
    return RIG.replace({"measured": {**RIG.data["measured"], "second": second}})


@pytest.fixture(scope="module")
def fitted():
    return jounce.fit(RIG)


def test_intervals_hold_the_truth_as_often_as_they_say():
    white = fit_trials.trials("white", range(15))
    held = abs(np.vstack([white, fit_trials.trials("white and a random walk", range(15, 30), "travel")])) <= 1
    assert 0.9 <= held.mean() <= 0.99


def test_a_gap_in_an_input_widens_the_intervals_and_warns(fitted):
    result = jounce.fit(fit_trials.study("white", 1, "post, travel, body"))
    assert list(warned(result)) == ["uneven_input"]
    assert "more than their intervals" in warned(result)["uneven_input"]
    for name, truth in TRUTH.items():
        assert result.values[name].low < min(truth, fitted.values[name].low)
        assert result.values[name].high > max(truth, fitted.values[name].high)


def test_motion_alone_cannot_tell_masses_from_rates(tmp_path):
    result = jounce.fit(RIG.replace({"fit.vary": VARY | {"sprung_mass": {}}, "fit.samples": 16}))
    messages = warned(result)
    assert list(messages) == ["unidentifiable", "poor_tolerances"]
    assert all(f"`{name}`" in messages["unidentifiable"] for name in (*TRUTH, "sprung_mass"))
    assert "weighed" in messages["unidentifiable"]
    result.save(tmp_path / "fit.json")
    values = json.loads((tmp_path / "fit.json").read_text("utf-8"))["values"]
    assert [name for name, one in values.items() if (one["low"], one["high"]) != (None, None)] == [OFFSET]
    assert "no tolerance study" in result.promote().spec.notes


def test_a_value_without_effect_leaves_the_others_their_intervals(fitted):
    result = jounce.fit(RIG.replace({"fit.vary": VARY | {"gravity": {}}}))
    assert "`gravity`" in warned(result)["unidentifiable"]
    assert result.values["gravity"].low is None
    assert result.values["damping"].low == pytest.approx(fitted.values["damping"].low, rel=1e-4)


def test_a_value_on_its_bound_is_named_and_poor_tolerances():
    result = jounce.fit(RIG.replace({"damping": 700, "fit.vary": VARY | {"damping": {"to": 900}}}))
    assert "`damping` sits on its upper bound, 900" in warned(result)["on_bound"]
    assert set(result.promote(samples=8).spec.explore.vary) == set(TRUTH) - {"damping"}


@pytest.mark.parametrize("names", [["damping"], list(TRUTH)])
def test_draws_are_cut_off_at_a_bound(fitted, names):
    one = fitted.values["damping"]
    std = (one.high - one.value) / 1.96
    vary = {name: {} for name in names} | {"damping": {"to": one.value + std / 2}}
    starts = {name: fitted.values[name].value for name in TRUTH}
    study = jounce.fit(RIG.replace(starts | {"fit.vary": vary})).promote(samples=512)
    spread = study.data["explore"]["vary"]["damping"]
    drawn = (jounce.explore(study.replace({"duration": 1}))["damping"] - spread["mean"]) / spread["std"]
    end = (spread["max"] - spread["mean"]) / spread["std"]
    assert drawn.max() < end < 1
    assert drawn.mean() == pytest.approx(stats.truncnorm.mean(-np.inf, end), abs=0.05)


BODY = "measured.rig.channels.heave_acceleration"


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"offset": 9.81}, "looks offset by 9.8"),
        ({"scale": -1}, "looks like -1 times"),
        ({"delay": "-3 ms"}, "late: try `delay: fit`"),
    ],
)
def test_a_sensors_fault_is_named(keys, words):
    body = {"values": RIG.data["measured"]["rig"]["channels"]["heave_acceleration"], **keys}
    result = jounce.fit(RIG.replace(TRUTH | {BODY: body, "fit.vary": {"damping": {}}}))
    assert words in warned(result)["poor_fit"]


def test_a_model_that_follows_nothing_has_no_intervals():
    reversed_ = {BODY: None, "measured.rig.channels.travel.scale": -1, "fit.vary": {"damping": {}}}
    result = jounce.fit(RIG.replace(reversed_))
    assert "poor_fit" in warned(result)
    assert {one.low for one in result.values.values()} == {None}


def test_a_default_that_the_values_rest_on_is_named(fitted):
    assert "default" not in " ".join(fitted.summary["notes"])
    assert "sprung_mass 300 kg" in " ".join(jounce.fit(RIG.replace({"sprung_mass": None})).summary["notes"])


def test_a_value_that_a_part_replaces_is_refused():
    with pytest.raises(jounce.InputError, match=r"vary.damping: `hardware.damper` takes its place"):
        jounce.fit(RIG.replace({"damping": None, "hardware": {"damper": {"bump": 800, "rebound": 900}}}))


def test_the_report_lists_what_was_not_fitted():
    initial, vary = {"heave": 1e-5, "wheel": 1e-5}, VARY | {"initial.wheel": {}}
    blocks = jounce.fit(RIG.replace({"initial": initial, "fit.vary": vary})).view.report()
    (grid,) = (block for block in blocks if isinstance(block, Grid) and block.header[0] == "not fitted")
    assert {row[0].key: row[-1] for row in grid.rows} == {
        "sprung_mass": "the study",
        "tire_damping": "the model's default",
        "gravity": "the model's default",
        "initial.heave": "the study",
    }


def test_a_wrong_model_is_a_poor_fit_and_much_white_noise_is_not():
    assert list(warned(jounce.fit(RIG.replace({"fit.vary": {"damping": {}}})))) == ["poor_fit"]
    body = fit_trials.clean()[1]
    noisy = body + 0.6 * body.std() * np.random.default_rng(0).normal(size=len(body))
    result = jounce.fit(RIG.replace({"measured.rig.channels.heave_acceleration": noisy.tolist()}))
    assert result.records["rig"]["heave_acceleration"].explained < 0.8
    assert not result.warnings


def test_the_tolerance_study_draws_the_intervals_and_their_correlation(fitted, tmp_path):
    fitted.promote(samples=512).replace({"duration": 1}).save(tmp_path / "car.yaml")
    designs = jounce.explore(tmp_path / "car.yaml")
    drawn = np.array([designs[name] for name in TRUTH])
    for name, own in zip(TRUTH, drawn, strict=True):
        one = fitted.values[name]
        assert np.mean((one.low <= own) & (own <= one.high)) == pytest.approx(0.95, abs=0.015)
    assert np.corrcoef(drawn) == pytest.approx(fitted.correlation[:4, :4], abs=0.03)


def test_the_report_claims_no_more_validation_than_there_was(fitted):
    assert "calibrated, not validated" in report(fitted)
    passed, failed = (jounce.fit(with_second_record(**keys)) for keys in ({}, {"set": {"sprung_mass": 600}}))
    assert "That validates the measured channels" in report(passed)
    assert "not validation" not in report(passed)
    assert "not validated: it does not follow second." in report(failed)
    assert "record second" in warned(failed)["poor_fit"]
    assert failed.values["damping"] == passed.values["damping"]
    assert failed.records["rig"] == passed.records["rig"]
