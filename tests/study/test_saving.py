"""Saved studies mean what the study meant: as they are, moved, embedded and edited."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jounce
from jounce.models import CATALOG
from jounce.study import saving
from jounce.study.document import parse_document
from jounce.study.examples import examples
from jounce.study.writing import WRITERS

ROAD = "distance [m],height [mm]\n0,3\n1.5,10\n3.1,-7\n20,0\n"
SHAPES = [
    {"kind": "flat"},
    {"kind": "bump"},
    {"kind": "bump", "position": "4 m", "duration": "0.1 s", "height": "-3 cm", "delay": 0.1},
    {"kind": "step", "height": "1 in", "start": 7},
    {"kind": "ramp", "height": 0.01, "length": 3},
    {"kind": "sine", "amplitude": "2 mm", "wavelength": "7 m"},
    {"kind": "sweep", "peak_velocity": 0.1, "from": 1, "to": "20 Hz", "duration": 2},
    {"kind": "table", "distance": [0, "1 ft", 30], "height": [0, 1e-7, 0.3], "detrend": True},
    [{"kind": "bump"}, [{"kind": "step", "height": 0.01}]],
    [],
]


def reloaded(study, path, **options):
    saving.save(study, path, **options)
    return jounce.load(path)


def same_run(first, second):
    times = np.linspace(0, first.duration, 999)
    inputs = first.setup.inputs
    return (
        first.fingerprint == second.fingerprint
        and (first.parameters, first.setup.grid) == (second.parameters, second.setup.grid)
        and all((inputs[name].at(times) == second.setup.inputs[name].at(times)).all() for name in inputs)
    )


@pytest.fixture
def on_file(tmp_path):
    folder = tmp_path / "work"
    (folder / "roads").mkdir(parents=True)
    (folder / "roads" / "lane.csv").write_text(ROAD)
    (folder / "roads" / "other.csv").write_text(ROAD.replace("10", "12"))
    profile = {"kind": "file", "path": "roads\\lane.csv", "detrend": True}
    (folder / "car.json").write_text(json.dumps({"model": "half_car", "road": {"profile": profile}}))
    return jounce.load(folder / "car.json")


@pytest.mark.parametrize("ending", [".yaml", ".json"])
@pytest.mark.parametrize("name", [*CATALOG, *examples()])
def test_every_model_and_example_comes_back(name, ending, tmp_path):
    study = jounce.load(name)
    again = reloaded(study, tmp_path / f"saved{ending}")
    assert same_run(study, again)
    assert again.title == study.title
    assert saving.to_text(again, ending) == (tmp_path / f"saved{ending}").read_text(encoding="utf-8")


@pytest.mark.parametrize("shape", SHAPES)
def test_every_kind_of_road_comes_back(shape, tmp_path):
    for road in ({"profile": shape, "speed": "47 km/h"}, {"rear": shape}, {"profile": shape, "mode": "same"}):
        study = jounce.Study("half_car", road=road)
        assert same_run(study, reloaded(study, tmp_path / "saved.yaml"))


def test_the_samples_are_identical(cli):
    changes = ("--set", "road.speed=47 mph", "--set", "damping_front=+13%", "--set", "initial.pitch=1 deg")
    assert cli("save", "half_car", "saved.yaml", *changes).status == 0
    assert cli("run", "half_car", "-o", "first.csv", *changes).status == 0
    assert cli("run", "saved.yaml", "-o", "second.csv").status == 0
    assert Path("first.csv").read_bytes() == Path("second.csv").read_bytes()


def test_a_rounded_quaternion_is_not_normalized_twice(tmp_path):
    study = jounce.Study("rigid_body", initial={"qw": 0.707, "qx": 0.707})
    assert saving.to_dict(study)["initial"]["qw"] == 0.707
    assert same_run(study, reloaded(study, tmp_path / "saved.yaml"))


def test_every_default_is_stated():
    data = saving.to_dict(jounce.load("half_car"))
    assert (data["format"], data["versions"]) == ("jounce.study.v1", {"model": 1, "solver": 1})
    assert (len(data["parameters"]), len(data["initial"])) == (15, 8)
    assert not data.keys() & {"duration", "verify", "optimize", "explore"}
    bump = {"kind": "bump", "start": 0.5, "delay": 0, "height": 0.05, "length": 2.25}
    assert data["road"] == {"mode": "front_then_rear", "speed": 9, "profile": bump}
    assert data["solver"] == {
        "method": "rk4",
        "step": 0.001,
        "tolerance": 1e-9,
        "events": True,
        "check": True,
    }
    assert data["frequency"] == {"from": 0.1, "to": 30, "points": 400}


def test_later_defaults_do_not_change_it(tmp_path, monkeypatch):
    study, model = jounce.load("half_car"), CATALOG["half_car"]
    saving.save(study, tmp_path / "saved.yaml")
    changed = {
        key: tuple(replace(v, default=v.default + 1) for v in getattr(model, key))
        for key in ("parameters", "states")
    }
    monkeypatch.setitem(CATALOG, "half_car", replace(model, method="adaptive", **changed))
    monkeypatch.setattr("jounce.study.signals.Bump.default_start", 1.0)
    assert not same_run(study, jounce.load("half_car"))
    assert same_run(study, jounce.load(tmp_path / "saved.yaml"))


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("half_car", {"road.speed": "50 km/h", "distance_rear": 1.8}),
        ("half_car", {"road.profile.duration": 0.1, "road.profile.position": 3}),
        ("half_car", {"solver.step": "2 ms", "duration": 2}),
        ("half_car", {"solver.method": "adaptive", "frequency.at": [1, 2]}),
        ("half_car", {"road.profile": {"kind": "iso8608", "class": "C", "length": 150}}),
        ("half_car", {"road.speed": "1 km/h"}),
        ("drop", {"options.terrain": "sand", "drop_height": 1}),
        ("drop", {"solver.method": "rk4", "solver.step": "2 ms"}),
        ("slider", {"friction": 0.9}),
        ("cart_pole", {"model.parameters.m": "3 kg", "l": 2}),
    ],
)
def test_an_edit_does_what_it_did_before_saving(name, changes, tmp_path):
    study = jounce.load(name)
    edited = reloaded(study, tmp_path / "saved.yaml").replace(changes)
    assert same_run(study.replace(changes), edited)
    assert edited.fingerprint != study.fingerprint


def test_a_saved_bump_does_not_lend_its_length_to_a_rough_road(tmp_path):
    saved = reloaded(jounce.load("half_car"), tmp_path / "saved.yaml")
    assert saved.replace({"road.profile.kind": "iso8608", "road.profile.class": "C"}).duration > 1000 / 9


def test_the_sections_of_other_analyses_are_kept(tmp_path):
    sections = {
        "frequency": {"at": [1, "2 Hz"], "delay": 0},
        "variants": {"null": {"damping_front": "+20%", "stiffness_rear": None}},
        "explore": {
            "vary": {"road.speed": ["30 km/h", 9], "gravity": {"from": "-5%", "to": 11, "points": 3}}
        },
        "cases": {"1e3": {"sprung_mass": 1500}},
        "extra_channels": ["total_energy"],
        "window": {"from": 1, "to": 2},
    }
    study = jounce.Study("half_car", **sections)
    again = reloaded(study, tmp_path / "saved.yaml")
    for name in ("variants", "explore", "cases", "extra_channels", "window"):
        assert getattr(again.spec, name) == getattr(study.spec, name)
    assert (list(again.spec.frequency.hertz), again.spec.frequency.delay) == ([1, 2], 0)


@pytest.mark.parametrize(
    "case",
    [
        {"road.speed": "1 km/h"},
        {"road.profile.kind": "step", "road.profile.height": 0.01},
        {"road.rear": {"kind": "bump"}},
    ],
)
def test_the_designs_of_a_sweep_are_as_they_were(case, tmp_path):
    study = jounce.Study("half_car", cases={"other": case})
    assert same_run(study.replace(case), reloaded(study, tmp_path / "saved.yaml").replace(case))


def test_paths_follow_into_another_folder(on_file, tmp_path):
    sweep = {"vary": {"road.profile.path": ["roads/lane.csv", "roads/other.csv"]}}
    cases = {"other": {"road.profile": {"kind": "file", "path": "roads/other.csv"}}}
    study = on_file.with_values({("explore",): sweep, ("cases",): cases})
    (tmp_path / "deep" / "down").mkdir(parents=True)
    (tmp_path / "link").symlink_to(tmp_path / "deep" / "down")
    again = reloaded(study, tmp_path / "link" / "saved.yaml")
    assert same_run(study, again)
    assert again.data["road"]["profile"]["path"] == "../../work/roads/lane.csv"
    assert again.data["explore"]["vary"]["road.profile.path"][1] == "../../work/roads/other.csv"
    assert again.data["cases"]["other"]["road.profile"]["path"] == "../../work/roads/other.csv"
    assert same_run(study, jounce.Study(**saving.to_dict(study)))
    with pytest.raises(jounce.InputError, match="needs its files"):
        saving.to_dict(study, embed=True)


def test_a_finite_road_goes_on_setting_the_duration(on_file, tmp_path):
    assert reloaded(on_file, tmp_path / "saved.yaml").replace({"road.speed": 20}).duration == 1


def test_an_embedded_road_needs_no_file(on_file, tmp_path):
    saving.save(on_file, tmp_path / "saved.json", embed=True)
    (tmp_path / "work" / "roads" / "lane.csv").unlink()
    again = jounce.load(tmp_path / "saved.json")
    assert again.data["road"]["profile"]["kind"] == "table"
    assert same_run(on_file, again)


def test_a_road_that_changed_since_loading_is_refused(on_file, tmp_path):
    (tmp_path / "work" / "roads" / "lane.csv").write_text(ROAD.replace("10", "110"))
    with pytest.raises(jounce.InputError, match="changed since"):
        saving.save(on_file, tmp_path / "saved.yaml", embed=True)


def test_a_model_s_file_is_taken_in_and_not_overwritten(tmp_path):
    (tmp_path / "model.json").write_text(json.dumps(jounce.load("cart_pole").data["model"]))
    (tmp_path / "study.yaml").write_text("model: model.json")
    study = jounce.load(tmp_path / "study.yaml")
    with pytest.raises(jounce.InputError, match="reads that file"):
        saving.save(study, tmp_path / "model.json")
    assert reloaded(study, tmp_path / "study.yaml").files == [tmp_path / "study.yaml"]


@pytest.mark.parametrize(
    ("name", "reason"),
    [("a.csv", "YAML or JSON"), ("none/a.yaml", "no folder"), ("a" * 300 + ".yaml", "too long")],
)
def test_a_bad_destination_is_refused(cli, name, reason):
    outcome = cli("save", "drop", name)
    assert outcome.status == 2
    assert reason in outcome.err


def test_what_could_not_be_loaded_is_not_written(on_file, tmp_path, monkeypatch):
    (tmp_path / "saved.yaml").write_text("as it was")
    monkeypatch.setattr("jounce.study.document.MAX_BYTES", 500)
    with pytest.raises(jounce.InputError, match="past the limits"):
        saving.save(on_file, tmp_path / "saved.yaml", embed=True)
    assert (tmp_path / "saved.yaml").read_text() == "as it was"


@pytest.mark.parametrize(
    ("change", "named"),
    [({"format": "jounce.study.v2"}, "jounce.study.v2"), ({"versions": {"model": 7}}, "version 7")],
)
def test_a_newer_file_is_refused_by_name(change, named):
    with pytest.raises(jounce.InputError, match=named):
        jounce.Study(**saving.to_dict(jounce.load("drop")) | change)


WORDS = st.sampled_from(
    ["tRUE", "no", "1e3", "~", "", "a: b # c", "1,5", "[\n1]", "\u2028 \x85", "\udc80", "😀"]
)
TEXTS = WORDS | st.text()
VALUES = (
    TEXTS
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.integers(-99, 99)
    | st.booleans()
    | st.none()
)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.dictionaries(TEXTS, VALUES | st.lists(VALUES, max_size=4), min_size=1, max_size=4))
def test_any_text_and_any_float_read_back(data):
    for write in WRITERS.values():
        document = parse_document(write(data).encode().decode())
        assert (repr(document.data), document.faults) == (repr(data), ())
