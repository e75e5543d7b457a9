import numpy as np
import pytest
from crg_writer import write_crg
from pytest import approx

import jounce
from jounce.readers.roads.file import read_road
from jounce.study import saving

KEYS = ("fl", "fr", "rl", "rr")
ROUGH = {"kind": "iso8608", "class": "C", "length": 50, "seed": 3}
PAIR = {"kind": "table", "distance": [0, 9, 18], "left": [1, 1.02, 1], "right": [0, -0.01, 0.03]}
TIME = np.linspace(0, 0.7, 50)


def car(rear_track=1.55, **road):
    return jounce.Study("full_car", parameters={"track_rear": rear_track}, road=road)


def tracks(study):
    """Each wheel's road, with the rear's delay taken out."""
    return np.array([study.setup.inputs[f"road_{key}"].at(TIME + 0.3 * (key[0] == "r")) for key in KEYS])


@pytest.fixture
def twisted(tmp_path):
    """The height is u·v/100."""
    grid = np.outer(np.arange(21) * 0.5, np.linspace(-1, 1, 5)) / 100
    return {"kind": "file", "path": str(write_crg(tmp_path / "twisted.crg", grid))}


def test_a_generated_road_has_two_tracks_and_the_left_is_the_half_car_s():
    study = car(rear_track=1.4, profile=ROUGH)
    fl, fr, rl, rr = tracks(study)
    assert (rl, rr) == (approx(fl, abs=1e-12), approx(fr, abs=1e-12))
    for track, offset in ((fl, 0), (fr, -1.55)):
        half = jounce.Study("half_car", road={"profile": ROUGH | {"offset": offset}})
        assert track.tolist() == half.setup.inputs["road_front"].at(TIME).tolist()
    assert "track_front" in study.setup.road_parameters
    assert "track_front" not in car().setup.road_parameters


def test_each_side_may_have_its_own_road():
    fl, fr, rl, rr = tracks(car(left="bump"))
    assert fl.max() == approx(0.05, rel=0.01) and rl == approx(fl)
    assert not fr.any() and not rr.any()
    assert np.ptp(tracks(car(left=ROUGH, right=ROUGH)), axis=0).max() < 1e-12


@pytest.mark.parametrize("road", [{"profile": PAIR}, {"left": PAIR, "right": PAIR}])
def test_two_tracks_go_to_their_sides(road):
    assert tracks(car(**road)) == approx(np.outer([0.02, -0.01, 0.02, -0.01], TIME))


def test_each_wheel_meets_a_surface_at_its_own_place(twisted):
    def places(**road):
        return tracks(car(rear_track=1.2, **road))[:, -1] / (9 * TIME[-1] / 100)

    assert places(profile=twisted) == approx([0.775, -0.775, 0.6, -0.6])
    assert places(profile=twisted | {"offset": 0.1}) == approx([0.875, -0.675, 0.7, -0.5])
    assert places(left=twisted | {"offset": 0.1}, right=twisted) == approx([0.1, -0.775, 0.1, -0.6])
    assert car(profile=twisted).setup.road_parameters >= {"track_front", "track_rear"}
    assert [w.code for w in car(profile=twisted | {"offset": 0.5}).setup.context.warnings] == ["off_surface"]


def test_a_road_is_the_same_when_saved_embedded_or_written_out_for_each_wheel(twisted):
    for profile in (ROUGH, PAIR, twisted, [twisted | {"offset": 0.1}, {"kind": "step", "height": 0.01}]):
        study = car(profile=profile)
        road, wheels = study.setup.road, study.setup.model.wheels
        own = {w.key: road.written_out(profile, w, wheels, study.setup.values) for w in wheels}
        assert tracks(car(**own)) == approx(tracks(study), abs=1e-12)
        for original in (study, car(**own), car(right=profile)):
            for embed in (False, True):
                assert (
                    jounce.Study(**saving.to_dict(original, embed=embed)).fingerprint == original.fingerprint
                )
    with pytest.raises(jounce.InputError, match="different tracks"):
        saving.to_dict(car(rear_track=1.2, profile=twisted), embed=True)


@pytest.mark.parametrize(
    ("model", "road", "said"),
    [
        ("half_car", {"left": "bump"}, "no left and right"),
        ("half_car", {"fl": "bump"}, "no such wheel. Use `front` and `rear`"),
        ("full_car", {"front": "bump"}, "Use `fl`, `fr`, `rl` and `rr`"),
        ("full_car", {"profile": "bump", "right": "flat"}, "both `profile` and `right`"),
        ("full_car", {"left": "bump", "rr": "flat"}, "a signal for each wheel"),
    ],
)
def test_keys_that_do_not_go_together_are_refused(model, road, said):
    with pytest.raises(jounce.InputError, match=said):
        jounce.Study(model, road=road)


def test_the_full_car_drives_the_belgian_block(public_data):
    path = public_data / "crg" / "belgian_block.crg"
    result = jounce.run(car(profile={"kind": "file", "path": str(path)}, speed=5))
    surface = read_road(path)
    for key, lateral, behind in (("fl", 0.775, 0), ("rr", -0.775, 2.7)):
        track = surface.track(lateral)
        expected = np.interp(730 + 5 * result.time - behind, surface.along, track - track[0])
        assert result[f"road_{key}"] == approx(expected, abs=1e-10)
    assert result.time[-1] == approx(2)
    assert result.metrics["peak.roll"] > 0.005
    assert result.accuracy.error < 1e-3 and result.accuracy.energy_residual < 1e-4
