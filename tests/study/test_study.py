import numpy as np
import pytest
from pytest import approx

import jounce
from jounce.study.source import Source

FAULTY = """\
model: half_car
parameters:
  sprung_mas: 1300
  unsprung_mass_front: -80 kg
  damping_rear: 3 kg
  stiffness_rear: .nan
  stiffness_front: true
road:
  speed: 300 km/h
  profile: {kind: bump, heigth: 1}
solver: {method: rk5}
duration: 1
duration: 2
"""


def test_every_fault_is_listed_with_its_line_value_and_remedy(tmp_path):
    (tmp_path / "car.yaml").write_text(FAULTY)
    with pytest.raises(jounce.InputError) as caught:
        jounce.load(tmp_path / "car.yaml")
    expected = [
        (3, "1300", "Did you mean 'sprung_mass'?"),
        (4, "-80 kg", "above 0 kg"),
        (5, "kg", "N·s/m"),
        (6, "nan", "number"),
        (7, "true", "number"),
        (9, "300 km/h", "from 1 km/h to 250 km/h"),
        (10, "1", "Did you mean 'height'?"),
        (11, "rk5", "euler"),
        (13, "repeated", "Keep one"),
    ]
    for fault, (line, value, remedy) in zip(caught.value.faults, expected, strict=True):
        assert (fault.file, fault.line) == (str(tmp_path / "car.yaml"), line)
        assert value in fault.problem.lower() and remedy in fault.remedy


@pytest.mark.parametrize(
    ("sections", "said"),
    [
        ({"model": "halfcar"}, "Did you mean 'half_car'"),
        ({"durations": 1}, "Did you mean 'duration'"),
        ({"duration": 1}, "cuts the bump short on road_rear. Use a duration of 1.05 s or more"),
        ({"road": {"speed": 100}}, "a bare number is in m/s"),
        ({"road": {"speed": "0.9 km/h"}}, "out of range"),
        ({"road": []}, "not a set of keys"),
        ({"initial": {"heav": 1}}, "Did you mean 'heave'"),
        ({"options": {"terrain": "mat"}}, "unknown option of half_car"),
        ({"extra_channels": ["kinetic"]}, "unknown channel"),
        ({"window": {"from": 2, "to": 6}}, "not a span of the run"),
        ({"window": {"from": 2, "to": 2 + 1e-12}}, "no more than an instant"),
        ({"solver": {"step": 1e-9}}, "limit of 2,000,000,000 steps"),
        ({"solver": {"step": 1e-7}}, "limit of 200,000,000 stored values"),
        ({"solver": {"sample": 1e-4}}, "shorter than the step"),
        ({"solver": {"events": "maybe"}}, "neither true nor false"),
        ({"versions": {"model": 2}}, "saved with version 2 of the model"),
        ({"model": "oscillator", "road": {"speed": 9}}, "does not run on a road"),
    ],
)
def test_bad_input_is_refused(sections, said):
    with pytest.raises(jounce.InputError, match=said):
        jounce.Study(**{"model": "half_car"} | sections)


@pytest.mark.parametrize("speed", ["1 km/h", "250 km/h"])
def test_the_ends_of_the_speed_range_are_allowed(speed):
    assert jounce.Study("half_car", road={"speed": speed}).duration >= 5


def test_replace_gives_a_new_study_and_leaves_the_old():
    given = {"damping_front": np.float32(4000)}
    study = jounce.Study("half_car", parameters=given)
    given["damping_front"] = 1
    changed = study.replace(
        {"damping_front": "+20%", "parameters.stiffness_rear": "42 N/mm", "road.speed": "-50%"}
    )
    assert study.parameters["damping_front"] == 4000
    assert (changed.parameters["damping_front"], changed.parameters["stiffness_rear"]) == (4800, 42000)
    assert changed.setup.road.speed == 4.5
    assert study.replace({"road.profile.height": "+20%"}).spec.road.profile.height == approx(0.06)
    assert changed.replace({"damping_front": None}).parameters["damping_front"] == 3600


def test_a_percentage_scales_each_number_of_a_list():
    study = jounce.load("formula_student").replace({"hardware.front.damper.rebound": "+25%"})
    assert study.spec.hardware.front.damper.rebound == (3000, 1500)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"lift_off": True}, "Did you mean 'options.lift_off'"),
        ({"aero.front_share": 45}, "a bare number is a fraction"),
    ],
)
def test_a_likely_slip_is_named(changes, said):
    with pytest.raises(jounce.InputError, match=said):
        jounce.load("formula_student").replace(changes)


def test_setting_one_of_two_alternatives_replaces_the_other():
    study = jounce.Study("half_car", road={"profile": [{"kind": "bump", "length": 9}]})
    (wave,) = study.replace({"road.profile.0.duration": 0.1}).setup.inputs["road_front"].terms
    assert wave.end - wave.start == approx(0.1)
    stepped = study.replace({"road.profile.0.kind": "step", "road.profile.0.height": 0.01})
    assert stepped.setup.inputs["road_front"].at(9) == 0.01


@pytest.mark.parametrize(
    ("model", "changes", "said"),
    [
        ("half_car", {"dampin_front": 1}, "Did you mean 'damping_front'"),
        ("half_car", {"heave": 1}, "Did you mean 'initial.heave'"),
        ("half_car", {"solver.tolerance": 1e-6}, "no effect, because the method rk4 takes a `step`"),
        ("oscillator", {"solver.step": 1e-4}, "no effect"),
        ("drop", {"dissipation": 1}, "no effect"),
        ("half_car", {"model.x": 1}, "has no part `x`"),
        ("half_car", {"road.profile.length": 1, "road.profile.duration": 1}, "a later setting replaces it"),
        ("half_car", {"gravity": 1, "parameters.gravity": 2}, "set twice"),
        ("half_car", {"road.profile.length": 1e-323}, "too extreme"),
        ("half_car", {"title": "+5%"}, "no number here"),
    ],
)
def test_an_address_that_cannot_work_is_refused(model, changes, said):
    with pytest.raises(jounce.InputError, match=said):
        jounce.load(model).replace(changes)


def test_a_value_that_follows_another_does_so_after_a_change():
    assert jounce.load("slider").replace({"friction": 0.2}).parameters["static_friction"] == 0.2
    assert jounce.load("drop").replace({"options.terrain": "mat"}).parameters["stiffness"] == 9000


@pytest.mark.parametrize("path", ["../road.csv", "link.csv", "{outside}"])
def test_a_confined_study_reads_nothing_outside_its_folder(tmp_path, path):
    (tmp_path / "road.csv").write_text("0,0\n100,0.01\n")
    (tmp_path / "project").mkdir()
    (tmp_path / "project/link.csv").symlink_to(tmp_path / "road.csv")
    profile = {"kind": "file", "path": path.format(outside=tmp_path / "road.csv")}
    data = {"model": "half_car", "road": {"profile": profile}}
    assert jounce.Study.of(data, Source(tmp_path / "project")).duration == approx(100 / 9)
    with pytest.raises(jounce.InputError, match="outside the study's folder"):
        jounce.Study.of(data, Source(tmp_path / "project", confined=True))
