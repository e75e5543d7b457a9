import re

import numpy as np
import pytest
from pytest import approx
from scipy import signal

import jounce
from jounce.analyses.road.rating import rate, rate_file, rate_study
from jounce.measures import iso8608


def generated(model="quarter_car", speed=20, **keys):
    profile = {"kind": "iso8608", "class": "C", "length": 2000} | keys
    return jounce.Study(model, road={"profile": profile, "speed": speed})


@pytest.mark.parametrize(("number", "letter"), list(enumerate("ABCDEFGH")))
def test_a_generated_road_classifies_as_what_was_asked_for(number, letter):
    left, right = rate_study(generated("full_car", seed=number, **{"class": letter})).tracks
    for track in (left, right):
        assert track.classification.letter == letter
        assert track.classification.roughness == approx(16e-6 * 4**number, rel=0.08)
        assert track.classification.waviness == approx(2, abs=0.06)
        assert track.iri == approx(0.543 * 4 * 2**number, rel=0.02)
    assert left.iri != right.iri


def test_the_limits_of_the_classes():
    limits = [0, 31.9, 32, 127, 128, 511, 513, 131071, 131073, 1e9]
    assert "".join(iso8608.class_of(1e-6 * limit) for limit in limits) == "AABBCCDGHH"


def test_the_spectrum_is_welch_s_and_white_heights_have_no_waviness():
    heights = 100 + 0.001 * np.random.default_rng(2).standard_normal(40_000)
    found = iso8608.classify(heights, 0.1)
    frequency, density = signal.welch(heights, 10, nperseg=2000, detrend="linear")
    assert found.spectrum.density == approx(np.interp(found.spectrum.frequency, frequency, density), rel=1e-7)
    assert found.waviness == approx(0, abs=0.1)


def test_a_linear_car_s_rms_matches_the_spectral_integral():
    result = jounce.run(generated().replace({"solver.check": False}))
    n = np.geomspace(0.011, 2.83, 20_000)
    s = 2j * np.pi * 20 * n
    strut = 1500 * s + 20_000
    body = strut / (300 * s**2 + strut)
    wheel = 2e5 / (40 * s**2 + 2e5 + strut * (1 - body))
    gains = {
        "heave_acceleration": s**2 * body * wheel,
        "heave": body * wheel,
        "travel": (body - 1) * wheel,
        "tire_deflection": wheel - 1,
    }
    for channel, gain in gains.items():
        variance = np.trapezoid(np.abs(gain) ** 2 * 256e-6 * (n / 0.1) ** -2, n)
        assert result.metrics[f"rms.{channel}"] == approx(np.sqrt(variance), rel=0.005)


def test_uneven_points_and_rounded_distances_rate_as_the_even_road_does():
    (even,) = rate_study(generated(length=500)).tracks
    rng = np.random.default_rng(3)
    uneven = np.union1d(even.along, rng.uniform(0, 500, 7000))
    rounded = even.along + np.append(0, rng.uniform(-0.0005, 0.0005, 10_000))
    for line in ((uneven, np.interp(uneven, even.along, even.height)), (rounded, even.height)):
        (track,) = rate("", [line], 100).tracks
        assert track.segments[:5] == approx(even.segments, rel=0.005)
        assert track.classification.roughness == approx(even.classification.roughness, rel=0.03)


def test_a_few_corners_are_rated_as_the_lines_between_them():
    rating = rate("", [(np.array([0, 1, 3, 5, 30.0]), np.array([0, 0, 0.02, 0, 0]))], 100)
    assert rating.tracks[0].iri == approx(2.06073, abs=1e-5)
    assert [warning.code for warning in rating.warnings] == ["short_road"]


def test_what_is_added_to_a_study_s_road_is_rated_too():
    plain = generated(length=300)
    pothole = {"kind": "bump", "height": -0.1, "position": 150, "length": 1}
    added = plain.replace({"road.profile": [plain.data["road"]["profile"], pothole]})
    before, after = (rate_study(study).tracks[0].segments for study in (plain, added))
    assert after[[0, 2]] == approx(before[[0, 2]], rel=0.005)
    assert after[1] > before[1] + 0.5


@pytest.mark.parametrize(
    ("length", "height", "said"),
    [(0.5, 0, "too short"), (1e9, 0, "past the limit"), (10, 1e200, "heights span")],
)
def test_what_is_no_road_is_refused(length, height, said):
    with pytest.raises(jounce.InputError, match=said):
        rate("", [(np.array([0, length]), np.array([0, height]))], 100)


def measured(tmp_path, along, heights, **keys):
    np.savetxt(tmp_path / "road.csv", np.c_[along, heights], delimiter=",", header="x [m],z [m]")
    return {"kind": "file", "path": str(tmp_path / "road.csv")} | keys


def rated(profile):
    return rate_study(jounce.Study("quarter_car", road={"speed": 20, "profile": profile}))


@pytest.fixture(scope="module")
def smooth_road():
    """Low in class B, with a point every 0.25 m."""
    (track,) = rate_study(generated(length=600, roughness=42e-6, band=[0.011, 1.9], **{"class": None})).tracks
    along = np.arange(2400) * 0.25
    return along, np.interp(along, track.along, track.height)


@pytest.mark.parametrize("step", [1, 2])
def test_a_rating_keeps_to_the_band_that_the_file_holds(tmp_path, smooth_road, step):
    road = measured(tmp_path, *(values[::step] for values in smooth_road))
    (plain,) = rated(road).tracks
    speck = {"kind": "bump", "height": 1e-5, "position": 100, "length": 1}
    for profile in ([road, speck], road | {"contact_length": 0.15}):
        (track,) = rated(profile).tracks
        assert track.classification.band[1] <= plain.classification.band[1] <= 1.6 / step
        assert track.classification.roughness == approx(plain.classification.roughness, rel=0.15)
        assert track.classification.letter == "B"


def test_a_cleat_between_two_points_still_counts(tmp_path, smooth_road):
    road, cleat = measured(tmp_path, *smooth_road), {"kind": "bump", "height": 0.05, "length": 0.1}
    before, after = (rated(p).tracks[0].segments[1] for p in (road, [road, cleat | {"position": 150.07}]))
    along = np.arange(24_000) * 0.025
    heights = np.interp(along, *smooth_road)
    added = 0.05 * np.sin(np.pi * np.clip((along - 150.07) / 0.1, 0, 1)) ** 2
    without, fine = (rate("", [(along, z)], 100).tracks[0].segments[1] for z in (heights, heights + added))
    # The file's own step spreads the cleat further than the moving average alone does.
    assert 0.5 < (after - before) / (fine - without) < 1


@pytest.mark.parametrize(
    ("level", "said"), [(64e-6, None), (33e-6, "class B, but could be rated A: .*a limit")]
)
def test_a_class_near_a_limit_is_said_to_be(tmp_path, smooth_road, level, said):
    along, heights = smooth_road
    scale = np.sqrt(level / rate("", [smooth_road], 100).tracks[0].classification.roughness)
    notes = rated(measured(tmp_path, along, scale * heights)).notes[1:]
    assert re.search(said, notes[0]) if said else not notes


def test_a_real_road_whose_class_depends_on_the_bands(public_data):
    rating = rate_file(public_data / "profiles" / "sorel_profile_1.txt", {})
    assert re.search(r"class B, but could be rated A.*twelfth.*\(class A\).*\(class B\)", rating.notes[-1])
    assert not rating.warnings


def test_far_end_points_are_left_out(tmp_path, smooth_road):
    along, heights = smooth_road
    rows = np.c_[[-10000, *along, 10000], np.pad(heights, 1, "edge")]
    np.savetxt(tmp_path / "road.rdf", rows, header="[UNITS]\nLENGTH = 'meter'\n(XZ_DATA)", comments="")
    wanted = rate("", [smooth_road], 100)
    road = {"kind": "file", "path": str(tmp_path / "road.rdf")}
    for rating in (rate_file(tmp_path / "road.rdf", {}), rated(road)):
        assert (rating.length, rating.tracks[0].iri) == approx((wanted.length, wanted.tracks[0].iri))
        assert [warning.code for warning in rating.warnings] == ["far_ends"]

    def run_warns(duration=None, **keys):
        sections = {"road": {"speed": 20, "profile": road | keys}, "duration": duration}
        return "far_ends" in [warning.code for warning in jounce.Study("half_car", **sections).setup.warnings]

    assert run_warns()
    assert run_warns(skip=10000)
    assert run_warns(duration=5)
    assert not run_warns(skip=10000, duration=along[-1] / 20)


@pytest.mark.parametrize(
    ("scale", "codes"), [(1, []), (25.4, ["implausible_road"]), (1e-3, ["implausible_road"])]
)
def test_an_iri_that_no_road_has(tmp_path, smooth_road, scale, codes):
    road = measured(tmp_path, smooth_road[0], scale * smooth_road[1])
    for rating in (rate_file(tmp_path / "road.csv", {}), rated(road)):
        assert [warning.code for warning in rating.warnings] == codes
        assert all("`units`" in warning.message for warning in rating.warnings)


def test_bands_that_a_filter_has_emptied_do_not_count():
    (track,) = rate_study(generated(band=[0.03, 1.2])).tracks
    assert track.classification.band == approx((0.025, 1.25), rel=0.25)
    assert track.classification.roughness == approx(256e-6, rel=0.3)
