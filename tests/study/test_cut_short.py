"""A run that stops before its road or input does says so."""

from pathlib import Path

import pytest

import jounce

ROUGH = {"kind": "iso8608", "class": "C", "length": 150}
SWEEP = {"kind": "sweep", "amplitude": 0.001, "from": 1, "to": 5, "duration": 20}
LATE_STEP = {"kind": "step", "height": 0.01, "start": 9}


def told(warnings):
    return [warning.message for warning in warnings if warning.code == "cut_short"]


@pytest.mark.parametrize(
    ("model", "sections", "said"),
    [
        ("half_car", {"road": {"profile": ROUGH}}, "the road goes on until 16.67 s"),
        ("half_car", {"road": {"profile": SWEEP}}, "the road goes on until 20 s"),
        ("half_car", {"road": {"front": "bump", "rear": SWEEP}}, "the road goes on until 20 s"),
        ("half_car", {"road": {"profile": ["bump", LATE_STEP]}}, "the road goes on until 9 s"),
        ("half_car", {"inputs": {"body_force": SWEEP}}, "the input body_force goes on until 20 s"),
    ],
)
def test_only_a_stated_duration_can_stop_short(model, sections, said):
    (message,) = told(jounce.Study(model, duration=5, **sections).setup.warnings)
    assert "stops at 5 s" in message
    assert said in message
    assert not told(jounce.Study(model, **sections).setup.warnings)


@pytest.mark.parametrize(
    ("profile", "duration"),
    [(SWEEP, 20), (ROUGH, 16.66), ({"kind": "sine", "amplitude": 0.01, "frequency": 1}, 2)],
)
def test_a_run_to_the_front_wheel_s_end_is_whole(profile, duration):
    assert not told(jounce.Study("half_car", road={"profile": profile}, duration=duration).setup.warnings)


def test_a_file_of_the_first_release_warns_on_a_longer_road():
    study = jounce.load(Path(__file__).parent / "saved" / "half_car.yaml").replace({"road.profile": ROUGH})
    assert told(jounce.run(study).warnings)


def test_a_sweep_warns_if_one_design_stops_short():
    vary = {"road.speed": [30, 10]}
    study = jounce.Study("half_car", road={"profile": ROUGH}, duration=5, explore={"vary": vary})
    assert "until 15 s" in told(jounce.explore(study).warnings)[0]
