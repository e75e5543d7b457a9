"""`jounce run` beside a measured record, and what the other analyses make of one."""

import pickle

import numpy as np
import pytest
import yaml
from pypdf import PdfReader
from scipy.signal import lsim

import jounce
from jounce.report.overlays import percent

TIME = np.arange(2001) / 500
POST = 0.01 * np.sin(2 * np.pi * 1.5 * TIME) ** 3
CAR = {
    "sprung_mass": 300,
    "unsprung_mass": 40,
    "stiffness": 2e4,
    "damping": 1500,
    "tire_stiffness": 2e5,
    "tire_damping": 0,
}


def true_travel():
    m, u, k, c, t, _ = CAR.values()
    a = [[0, 1, 0, 0], [-k / m, -c / m, k / m, c / m], [0, 0, 0, 1], [k / u, c / u, -(k + t) / u, -c / u]]
    return lsim((a, [[0], [0], [0], [t / u]], [[1, 0, -1, 0]], [[0]]), POST, TIME)[1]


def on_the_rig(travel, sections=None, **keys):
    record = {"time": TIME, "inputs": {"road": POST}, "channels": {"travel": travel}} | keys
    return jounce.Study("quarter_car", parameters=CAR, measured={"rig": record}, **sections or {})


def codes(result):
    return [warning.code for warning in result.warnings]


def test_the_error_is_what_was_added_to_an_independent_solution():
    noise = np.random.default_rng(1).normal(0, 2e-5, len(TIME))
    result = jounce.run(on_the_rig(true_travel() + noise, window={"from": 1}))
    expected = np.sqrt(np.mean(noise[500:] ** 2))
    assert abs(result.metrics["error.travel"] - expected) < result.accuracy.metrics["error.travel"] < 1e-8
    assert result.measured["travel"].residual == pytest.approx(noise[500:], abs=1e-8)
    assert codes(result) == []
    assert pickle.loads(pickle.dumps(result)).summary == result.summary


def test_the_stated_error_covers_a_poor_solver_and_accuracy_mends_it():
    poor = jounce.run(on_the_rig(true_travel(), {"solver": {"method": "euler"}}))
    assert 1e-5 < poor.metrics["error.travel"] < 1.1 * poor.accuracy.metrics["error.travel"]
    assert any("`error.travel` may be off" in warning.message for warning in poor.warnings)
    solver = {"step": "2 ms", "accuracy": 1e-6}
    assert jounce.run(on_the_rig(true_travel(), {"solver": solver})).metrics["error.travel"] < 1e-10


def test_uneven_times_are_met_exactly():
    time = np.sort(np.random.default_rng(2).uniform(0, 3, 40)) * (np.arange(40) > 0)
    record = {
        "time": time,
        "channels": {"position": 0.1 * np.cos(4 * time)},
        "set": {"initial.position": 0.1},
    }
    values = {"mass": 1, "stiffness": 16, "damping": 0, "force": 0}
    study = jounce.Study("oscillator", parameters=values, measured={"free": record})
    assert jounce.run(study).metrics["error.position"] < 1e-8


@pytest.mark.parametrize(
    ("scale", "offset", "said"), [(-1, 0, "scale: -1"), (1000, 0, "`unit`"), (1, 0.05, "offset: fit")]
)
def test_a_sensor_s_sign_unit_or_zero_is_suspected(scale, offset, said):
    (warning,) = jounce.run(on_the_rig(scale * true_travel() + offset)).warnings
    assert (warning.code, said in warning.message) == ("measured_mismatch", True)


def test_a_channel_s_offset_is_fitted_in_a_run():
    pair = jounce.run(on_the_rig({"values": true_travel() + 0.05, "offset": "fit"})).measured["travel"]
    assert (pair.offset, pair.explained) == pytest.approx((-0.05, 1))


def test_pots_alone_give_the_histogram_of_a_sine_at_the_shaft():
    travel = 0.01 * np.sin(2 * np.pi * TIME)
    travel[500:1000] = np.nan
    record = {"sample_rate": 500, "channels": {"travel": travel}}
    result = jounce.run(jounce.Study("quarter_car", hardware={"motion_ratio": 0.8}, measured={"lap": record}))
    low = np.arcsin(0.025 / (0.8 * 0.01 * 2 * np.pi)) / np.pi
    shares = result.summary["measured"]["dampers"]["corner"]["measured"]["shares"]
    assert list(shares.values()) == pytest.approx([0.5 - low, low, low, 0.5 - low], abs=0.007)
    assert codes(result) == ["road_not_measured"]


def test_a_histogram_follows_a_ratio_that_changes_and_takes_the_dampers_own_travel():
    """The ratio is 0.8 + 4·bump, so the shaft moves by 0.8·bump + 2·bump²."""
    bump = 0.02 + 0.01 * np.sin(2 * np.pi * TIME)
    shaft = 0.8 * bump + 2 * bump**2
    hardware = {"motion_ratio": {"travel": [-0.05, 0], "ratio": [1.0, 0.8]}}
    for channel, travel in (("travel", -bump), ("damper_travel", -shaft)):
        record = {"sample_rate": 500, "channels": {channel: travel}}
        result = jounce.run(jounce.Study("quarter_car", hardware=hardware, measured={"lap": record}))
        (histogram,) = result.record.histograms
        assert histogram.measured == pytest.approx((shaft[:-5] - shaft[5:]) / 0.01, abs=1e-9)


def test_a_logged_speed_among_the_inputs_is_shown_its_place(tmp_path):
    (log := tmp_path / "lap.csv").write_text("time [s],v [m/s],pot [mm]\n0,9,0\n1,10,1\n2,11,0\n3,12,1\n")
    record = {"path": log.as_posix(), "channels": {"travel": "pot"}}
    with pytest.raises(jounce.InputError) as caught:
        jounce.Study("quarter_car", measured={"lap": record | {"inputs": {"speed": "v"}}})
    told = yaml.safe_load(str(caught.value).split("`")[1])
    assert jounce.run(jounce.Study("quarter_car", measured={"lap": record | told}))["speed"][-1] == 12


def test_a_share_is_not_rounded_up_to_all():
    assert [*map(percent, (0.5, 0.9999, 0.99996, 1.0))] == ["50.00", "99.99", "> 99.99", "100.00"]


def test_a_coarse_pot_is_said_to_blur_its_histogram():
    assert codes(jounce.run(on_the_rig(true_travel().round(3)))) == ["coarse_travel"]


def test_the_command_runs_a_chosen_record_and_reports_it(cli):
    study = on_the_rig(true_travel())
    soft = study.data["measured"]["rig"] | {"set": {"damping": 700}, "use": "validate"}
    study.replace({"measured.soft": soft}).save("rig.json")
    first, second = (
        cli("run", "rig.json", "--json").json,
        cli("run", "rig.json", "--record", "soft", "--json").json,
    )
    assert (first["measured"]["record"], second["measured"]["record"]) == ("rig", "soft")
    assert first["metrics"]["error.travel"] < 1e-7 < 1e-3 < second["metrics"]["error.travel"]
    assert "Record soft sets damping to 700" in second["notes"][0]
    assert "Choose from: rig, soft" in cli("run", "rig.json", "--record", "x").err
    assert "no `measured` section" in cli("run", "quarter_car", "--record", "x").err
    assert "error.travel" in cli("run", "rig.json", "-o", "rig.pdf").out
    text = "".join(page.extract_text() for page in PdfReader("rig.pdf").pages)
    assert all(words in text for words in ("RMS error of travel", "spectrum", "measured, in the record"))


def test_other_analyses_say_that_they_run_no_record():
    study = on_the_rig(true_travel(), {"explore": {"vary": {"damping": [1000, 2000]}}})
    assert "records_unused" in codes(jounce.compare(study))
    assert "records_unused" in codes(jounce.explore(study))
    assert codes(jounce.setup(study)) == []
    own = jounce.explore(study.replace({"road.profile.height": "30 mm"}))
    assert (codes(own), own.summary["notes"][0][:16]) == ([], "Only run and fit")
    with pytest.raises(jounce.InputError, match=r"needs a record.*jounce fit"):
        jounce.explore(study.replace({"explore.metrics": ["error.travel"]}))
