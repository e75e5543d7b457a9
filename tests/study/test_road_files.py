"""What a study makes of a file or a table: its tracks, its smoothing, and the warnings about it."""

import numpy as np
import pytest
from crg_writer import write_crg
from pytest import approx

import jounce
from jounce.readers.roads import file as reader
from jounce.study import saving
from jounce.study.road_warnings import road_warnings

PAIR = {"kind": "table", "distance": [0, 9, 18], "left": [1, 1.02, 1], "right": [0, -0.01, 0.03]}
ROUGH = {"kind": "iso8608", "class": "C", "length": 100}


def study_of(profile, model="quarter_car", speed=9, **keys):
    return jounce.Study(model, road={"profile": profile, "speed": speed}, **keys)


def line(profile, **keys):
    (term,) = study_of(profile, speed=1, **keys).setup.inputs["road"].terms
    return term.times, term.values


@pytest.fixture
def twisted(tmp_path):
    """The height is u·v/100."""
    grid = np.outer(np.arange(21) * 0.5, np.linspace(-1, 1, 5)) / 100
    return {"kind": "file", "path": str(write_crg(tmp_path / "twisted.crg", grid))}


def test_one_track_is_the_left_one_unless_the_other_is_asked_for():
    assert line(PAIR)[1] == approx([0, 0.02, 0])
    assert "the left is used" in study_of(PAIR).setup.context.notes[0]
    assert line(PAIR | {"side": "right"})[1] == approx([0, -0.01, 0.03])


def test_one_track_of_a_surface_lies_at_the_offset(twisted):
    along, height = line(twisted | {"offset": "-30 cm"})
    assert height == approx(-0.003 * along)
    assert not line(twisted)[1].any()


def test_the_beginning_can_be_skipped():
    assert np.array(line(PAIR | {"skip": 4.5})) == approx(np.array([[0, 4.5, 13.5], [0, 0.01, -0.01]]))


@pytest.mark.parametrize("wavelength", [0.2, 0.3, 2.0])
def test_a_contact_patch_weakens_a_sine_as_a_moving_average_does(wavelength):
    x = np.arange(6001) / 1000
    table = {"kind": "table", "distance": x.tolist(), "height": np.sin(2 * np.pi * x / wavelength).tolist()}
    along, height = line(table | {"contact_length": "200 mm"})
    inner = (along > 0.1) & (along < 5.9)
    expected = np.sinc(0.2 / wavelength) * np.sin(2 * np.pi * along / wavelength)
    assert np.ptp((height - expected)[inner]) < 1e-4


@pytest.mark.parametrize(("axis", "pace"), [("distance", 1), ("time", 1 / 9)])
def test_a_contact_patch_turns_a_curb_into_a_ramp(axis, pace):
    curb = {"kind": "table", axis: [0, 5 * pace, 5 * pace, 1000 * pace], "height": [0, 0, 0.1, 0.1]}
    road = study_of(curb | {"contact_length": 0.2}).setup.inputs["road"]
    x = np.linspace(0, 10, 1001)
    assert road.at(x / 9) == approx(np.interp(x, [4.9, 5.1], [0, 0.1]), abs=1e-9)
    assert len(road.terms[0].times) < 50


CLEAT = {"kind": "table", "distance": [0, 5.01, 5.02, 5.03, 9], "height": [0, 0, 0.01, 0, 0]}
CURB = {"kind": "table", "distance": [0, 5, 5.001, 9], "height": [0, 0, 0.1, 0.1]}
X = np.arange(5000) / 500
SMOOTH = {"kind": "table", "distance": X.tolist(), "height": (0.01 * np.sin(X)).tolist()}
GRAINY = SMOOTH | {"height": (0.01 * np.sin(X) + 0.001 * np.sin(1e4 * X**2)).tolist()}


@pytest.mark.parametrize(
    ("profile", "speed", "step", "warns"),
    [
        (ROUGH, 69, 0.001, False),
        (ROUGH, 20, 0.01, True),
        (SMOOTH, 20, 0.001, False),
        (GRAINY, 20, 0.001, True),
        (GRAINY, 20, 0.0001, False),
        (CLEAT, 10, 0.01, True),
        (CURB, 10, 0.01, False),
        ({"kind": "bump", "length": 0.05}, 10, 0.01, True),
        ({"kind": "bump"}, 10, 0.01, False),
    ],
)
def test_a_step_too_coarse_for_the_road_warns_and_names_one_that_will_do(profile, speed, step, warns):
    study = study_of(profile, "half_car", speed, solver={"step": step})
    warnings = road_warnings(study.setup)
    assert [warning.code for warning in warnings] == ["coarse_step"] * warns
    for warning in warnings:
        advice = warning.message.split("`solver.step` to ")[1].split(" or less")[0]
        assert not road_warnings(study.replace({"solver.step": advice}).setup)


def test_each_file_is_read_once_whatever_the_speed(tmp_path, monkeypatch):
    read, real = [], reader.read_road
    monkeypatch.setattr(reader, "read_road", lambda path, **keys: read.append(path) or real(path, **keys))
    paths = [tmp_path / f"{number}.csv" for number in range(9)]
    for path in paths:
        path.write_text("0,0\n10,0.01\n")
    study = study_of([{"kind": "file", "path": str(path)} for path in paths])
    assert [study.replace({"road.speed": speed}).duration for speed in (5, 10)] == approx([2, 1])
    assert read == paths


def test_a_surface_is_embedded_as_its_track(twisted):
    study = study_of(twisted | {"offset": 0.4, "contact_length": 0.1, "skip": 1})
    saved = saving.to_dict(study, embed=True)
    assert saved["road"]["profile"]["kind"] == "table"
    assert jounce.Study(**saved).fingerprint == study.fingerprint
    with pytest.raises(jounce.InputError, match="needs its files"):
        saving.to_dict(study.replace({"cases": {"wide": {"road.profile.offset": 0.9}}}), embed=True)


def test_what_makes_no_sense_is_refused(twisted):
    for profile, said in (
        (twisted | {"offset": 750}, "offset: 750 m is off the surface, which reaches from -1 to 1 m"),
        (twisted | {"side": "left"}, "Use `offset`"),
        (PAIR | {"right": None}, "`right` is missing"),
        (PAIR | {"height": [0, 0, 0]}, "both `height` and `left`"),
        (PAIR | {"skip": 18}, "all of the road"),
        (CURB | {"side": "right"}, "there is one track"),
        (CURB | {"contact_length": 200}, "a bare number is in m"),
    ):
        with pytest.raises(jounce.InputError, match=said):
            study_of(profile)


def test_a_damper_s_file_moves_with_the_study_or_is_embedded(tmp_path):
    (tmp_path / "dyno.csv").write_text("velocity [m/s],force [N]\n-1,-900\n0,0\n0.1,300\n1,2000\n")
    (tmp_path / "car.yaml").write_text("model: quarter_car\nhardware: {damper: {path: dyno.csv, scale: 1.1}}")
    study = jounce.load(tmp_path / "car.yaml")
    (tmp_path / "sub").mkdir()
    assert saving.to_dict(study, folder=tmp_path / "sub")["hardware"]["damper"]["path"] == "../dyno.csv"
    saved = saving.to_dict(study, embed=True)
    assert saved["hardware"]["damper"] == {
        "scale": 1.1,
        "velocity": [-1, 0, 0.1, 1],
        "force": [-900, 0, 300, 2000],
        "measured": True,
    }
