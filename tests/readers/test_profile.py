import math
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from jounce.errors import InputError
from jounce.readers.roads.file import read_road

MEASURED = Path(__file__).parents[3] / "shared" / "data" / "profiles"
measured = pytest.mark.skipif(not MEASURED.is_dir(), reason="the measured profiles are not distributed")

MM = "0,0\n0.5,9\n1,-3\n"
METERS = "0,0\n0.5,0.009\n1,-0.003\n"


@pytest.fixture
def read(tmp_path):
    def written(text, name="road.csv", **options):
        path = tmp_path / name
        path.write_text(text, encoding="utf-8")
        return read_road(path, **options)

    return written


def sampled(step=0.25, without=(), marked=None):
    heights = {i: -9999 if i == marked else round(0.01 * math.sin(i), 5) for i in range(60)}
    return "".join(f"{i * step:g},{height}\n" for i, height in heights.items() if i not in without)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (METERS, {}),
        ("Road profile\n" + METERS.replace(",", " "), {}),
        ("Sampled every 500 mm\n" + METERS, {}),
        ("x,y\n" + METERS, {}),
        ("s,h\n" + METERS, {}),
        ("Weg [m],Höhe [mm]\n" + MM, {}),
        ("m,mm\n" + MM, {}),
        ("距離（m）,高さ（mm）\n" + MM, {}),
        ("x,z [mm]\n" + MM, {}),
        ("distance,height\n" + MM, {"units": "mm"}),
        ("distance [m],height [m]\n" + MM, {"units": "mm"}),
        (MM, {"units": ["m", "mm"]}),
        ("0,0\n50,9\n100,-3\n", {"units": {"distance": "cm", "height": "mm"}}),
        ("Elevation (mm),Station (km)\n0,0\n9,0.0005\n-3,0.001\n", {}),
        (",distance_m,height_mm,speed\n0,0,0,20\n1,0.5,9,20\n2,1,-3,21\n", {}),
        ("time,road,distance,z_mm\n9:00,A1,0,0\n9:01,A1,0.5,9\n9:02,A1,1,-3\n", {}),
        ("x,left_mm,right_mm\n0,1,0\n0.5,2,9\n1,3,-3\n", {"columns": {"height": "right"}}),
        ("x,left_mm,right_mm\n0,1,0\n0.5,2,9\n1,3,-3\n", {"columns": ["X", 3]}),
        ("0,7,0\n0.009,7,0.5\n-0.003,7,1\n", {"columns": {"distance": 3, "height": 1}}),
        ("0\n0.009\n-0.003\n", {"spacing": 0.5}),
        ("0\n0,009\n-0,003\n", {"spacing": 0.5}),
        ("height [mm]\n0\n9\n-3\n", {"spacing": 0.5}),
        ("9,0\n8,0.009\n7,-0.003\n", {"columns": [2], "spacing": 0.5}),
        ("distance,height\n" + METERS, {"spacing": 0.5}),
        (METERS, {"spacing": 0.5}),
    ],
)
def test_forms_of_the_same_road(read, text, options):
    profile = read(text, **options)
    assert profile.axis == "distance"
    assert list(profile.along) == [0, 0.5, 1]
    assert list(profile.tracks[0]) == [0, 0.009, -0.003]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("t,h\n" + METERS, {}),
        ("Zeit [ms],Höhe [mm]\n0,0\n500,9\n1000,-3\n", {}),
        (METERS, {"columns": {"time": 1, "height": 2}}),
        (MM, {"units": ["s", "mm"]}),
        (METERS, {"units": {"time": "s"}}),
    ],
)
def test_a_road_along_time(read, text, options):
    profile = read(text, **options)
    assert (profile.axis, list(profile.along), list(profile.tracks[0])) == (
        "time",
        [0, 0.5, 1],
        [0, 0.009, -0.003],
    )


def test_the_description_says_what_was_assumed(read):
    assert read("x;z [cm]\n0;0\n0,5;1\n").description == (
        "Read 2 points from road.csv (separated by semicolons, with decimal commas): "
        "distance in m (assumed) from column 1 ('x'), height in cm from column 2 ('z [cm]')."
    )


@pytest.mark.parametrize(
    ("text", "line", "cause", "key"),
    [
        (MM, None, "span 12 m", "`units: mm`"),
        ("t,h\n" + MM, None, "span 12 m", "`units: mm`"),
        ("# Heights in feet\n" + METERS, None, "mentions 'feet'", "`units`"),
        ("x,z (0.1 mm)\n" + METERS, None, "(0.1 mm)", "`units`"),
        ("x,z [furlong]\n" + METERS, None, "'furlong'", "`units`"),
        ("distance_m,iri_m_per_km\n" + METERS, None, "'m/km'", "`columns`"),
        ("0 m 0 mm\n1 m 0.1 mm\n", None, "holds a unit", "`units`"),
        (sampled(step=250), None, "steps of 250 m", "`units`"),
        ("x,z\n2,0\n1,0.01\n0,0\n", 3, "runs backwards, from 2 to 1", "`columns: [2]` and `spacing`"),
        ("0.01,0\n0,1\n0.02,2\n", 2, "runs backwards", "`columns: [2, 1]`"),
        ("0,0\n1,0\n\n1,0.01\n", 4, "repeats 1", "`spacing`"),
        (sampled(without=range(30, 40)), 31, "gap of 2.75 m", "`spacing: 2.75 m`"),
        (sampled(marked=7), 8, "-9999", "Fill the gap"),
        (
            "x [m],z [m]\n" + "".join(f"{i},{0 if i == 9 else 583.1}\n" for i in range(30)),
            11,
            "height 0",
            "gap",
        ),
        (",height\n" + sampled(step=1), None, "count the rows", "`columns: [2]` and `spacing`"),
        ("Sample,z\n" + sampled(step=1), None, "count the rows", "`units: {distance: m}`"),
        ("x [ft],z\n" + METERS, None, "mentions 'ft'", "`units: {height"),
        ("x [mm],z\n" + METERS, None, "mentions 'mm'", "`units: {height"),
        ("x,z [in]\n" + METERS, None, "mentions 'in'", "`units: {distance"),
        ("x,left [mm],right\n0,0,0\n1,0.1,0.1\n", None, "mentions 'mm'", "`units: {height"),
        ("0,0\n1,3.4e38\n", 2, "too large", "fill the gap"),
        ("x,z1,z2\n0,0,0\n1,0,0\n", None, "column 2 ('z1') or column 3 ('z2')", "`columns`"),
        ("x,left,right\n0,0,0\n1,0,9\n", None, "span 9 m", "`units: mm`"),
        ("left,right\n0,0\n0.01,0\n", None, "two tracks", "`spacing`"),
        ("time,distance,z\n0,0,0\n1,9,0\n", None, "the distance or time", "`columns`"),
        ("x,y,z\n0,0,0\n1,1,0\n", None, "coordinates", "`columns: [x, z]`"),
        ("0,0,0\n1,0,0\n", None, "column 1, column 2 or column 3", "`columns`"),
        ("0.01\n0.02\n", None, "one column", "`spacing`"),
        ("0,0.01\n", None, "one point", "two"),
    ],
)
def test_an_open_meaning_is_refused_with_what_settles_it(read, text, line, cause, key):
    with pytest.raises(InputError) as caught:
        read(text)
    (fault,) = caught.value.faults
    assert (Path(fault.file).name, fault.line) == ("road.csv", line)
    assert cause in fault.problem
    assert key in fault.remedy


def test_the_named_keys_do_settle_it(read):
    assert read(MM, units="m").tracks[0][1] == 9
    assert read(",height\n" + sampled(step=1), columns=[2], spacing=0.1).along[1] == 0.1
    assert read("Sample,z\n" + sampled(step=1), units={"distance": "m"}).along[1] == 1
    assert read("x [ft],z\n0,0\n1,1\n", units="in").tracks[0][1] == 0.0254
    assert len(read(sampled(without=range(30, 40)), spacing=2.75).along) == 50
    assert read(sampled(step=250), units={"distance": "mm"}).along[1] == 0.25
    assert read("x,y,z\n0,0,0\n1,1,0.1\n", columns=["x", "z"]).tracks[0][1] == 0.1


def test_plausible_roads_in_meters_pass(read):
    assert read("0,0\n10,0\n10.001,0.15\n50,0.15\n").tracks[0][-1] == 0.15  # a curb
    assert read("0,0\n100,12\n100.01,12.1\n300,0\n").tracks[0][1] == 12  # a hill with a curb
    assert read("x,z\n" + sampled(step=1)).along[1] == 1
    assert read("0,1\n50,1.1\n").tracks[0][0] == 1
    assert read("-50,0\n" + sampled()).along[0] == -50  # a level approach


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"columns": ["distance", "heigth"]}, "Did you mean 'height'"),
        ({"columns": [1, 1]}, "twice"),
        ({"columns": [1, 2, 3, 4]}, "4 entries"),
        ({"columns": {"left": 2}}, "not a pair"),
        ({"sheet": 1}, "not a workbook"),
        ({"columns": {"distance": 1, "time": 2}}, "Both"),
        ({"columns": {"hieght": 2}}, "Did you mean 'height'"),
        ({"units": "kg"}, "unit of mass"),
        ({"spacing": 0.0}, "not a positive"),
        ({"spacing": 0.1}, "no effect"),
    ],
)
def test_a_bad_argument_is_addressed_by_its_key(read, options, said):
    with pytest.raises(InputError, match=said) as caught:
        read("distance,height\n" + METERS, **options)
    assert caught.value.faults[0].address == tuple(options)


PAIR = "0,0,1\n0.5,9,2\n1,-3,4\n"


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("distance [m],left [mm],right [mm]\n" + PAIR, {}),
        ("Station (m),Left Elevation (mm),Right Elevation (mm)\n" + PAIR, {}),
        ("x_m,z_l_mm,z_r_mm\n" + PAIR, {}),
        ("Weg [m],links [mm],rechts [mm]\n" + PAIR, {}),
        ("x,L,R\n" + PAIR, {"units": "mm"}),
        ("x,RIGHT_MM,LEFT_MM,speed\n0,1,0,20\n0.5,2,9,20\n1,4,-3,20\n", {}),
        (PAIR, {"columns": [1, 2, 3], "units": ["m", "mm"]}),
        (PAIR, {"columns": {"left": 2, "right": 3}, "units": ["m", "mm", "mm"]}),
        ("left [mm],right [mm]\n0,1\n9,2\n-3,4\n", {"spacing": 0.5}),
    ],
)
def test_forms_of_the_same_two_tracks(read, text, options):
    profile = read(text, **options)
    assert list(profile.along) == [0, 0.5, 1]
    assert np.array(profile.tracks).tolist() == [[0, 0.009, -0.003], [0.001, 0.002, 0.004]]


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("road.PPF", METERS, "ProVAL.*as text ERD or CSV"),
        ("road.dat", "SPPF1.05", "ProVAL"),
        ("road.xodr", "<OpenDRIVE/>", "OpenDRIVE.*OpenCRG"),
        ("road.CRG", METERS, "no whole OpenCRG file"),
        ("road.erd", METERS, "no whole ERD file"),
        ("road.rdf", METERS, "no table .XZ_DATA"),
    ],
)
def test_other_road_formats_are_refused_by_name(read, name, text, said):
    with pytest.raises(InputError, match=said):
        read(text, name=name)


PIECES = [*'0123456789,,;. \t\n\n\n-"#', "0.5", "1e308", "x", "z", "time", "[mm]", "NaN", "sep=,", "\n1,2\n"]


@settings(
    derandomize=True,
    max_examples=300,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.sampled_from([None, 0.5]))
def test_any_text_gives_a_sound_profile_or_an_input_error(read, text, spacing):
    try:
        profile = read(text, spacing=spacing)
    except InputError:
        return
    assert (np.diff(profile.along) > 0).all()
    assert np.isfinite(profile.tracks[0]).all()


@measured
@pytest.mark.parametrize("name", ["sorel_profile_1.txt", "sorel_profile_2.txt"])
def test_measured_roads(name):
    profile = read_road(MEASURED / name)
    assert np.array_equal([profile.along, profile.tracks[0]], np.loadtxt(MEASURED / name).T)


@measured
def test_the_published_pulse():
    profile = read_road(MEASURED / "iri_pulse_wtp46.csv")
    assert (len(profile.along), profile.along[-1], profile.tracks[0][5]) == (121, 30, 0.0025)
