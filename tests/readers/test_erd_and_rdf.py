import numpy as np
import pytest
from pytest import approx

from jounce.errors import InputError
from jounce.readers.roads.file import read_road

ERD = """ERDFILEV2.00
2, 3, -1, 1, 5, 0.5, -1,
TITLE   A test road
SHORTNAMLElev.  RElev.
UNITSNAMmm      mm
XUNITS  m
END
 0.00  1.00
 9.00  2.00
-3.00  4.00
"""
RDF = """$------------------------- a comment
[MDI_HEADER]
FILE_TYPE = 'rdf'
[UNITS]
LENGTH = 'meter'
[MODEL]
METHOD    = '2D'
ROAD_TYPE = 'poly_line'
[PARAMETERS]
OFFSET = 0.0   $ added everywhere
(XZ_DATA)
{x left right}
0    0      0.001
0.5  0.009  0.002
1   -0.003  0.004
"""
TRACKS = np.array([[0, 0.009, -0.003], [0.001, 0.002, 0.004]])
ERD_ROWS, RDF_ROWS = ERD.partition("END\n")[2], RDF.partition("}\n")[2]


@pytest.fixture
def read(tmp_path):
    def edited(text, edits=(), encoding="utf-8", **options):
        for old, new in dict(edits).items():
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "road.txt").write_bytes(text.encode(encoding))
        return read_road(tmp_path / "road.txt", **options)

    return edited


@pytest.mark.parametrize(
    ("text", "edits", "options"),
    [
        (ERD, {}, {}),
        (ERD.lower(), {"\n": "\r\n"}, {"encoding": "utf-16"}),
        (ERD, {"2, 3,": "2, -1,", ERD_ROWS: "0, 1, 9, 2,\n\n-3, 4D0\n"}, {}),
        (ERD, {"SHORTNAMLElev.  RElev.\n": ""}, {}),
        (ERD, {"LElev.  RElev.": "RElev.  LElev.", ERD_ROWS: "1 0\n2 9\n4 -3"}, {}),
        (ERD, {"mm      mm": "mm\n&16     mm"}, {}),
        (ERD, {"END": "GAIN    0.5, 2\nOFFSET  1, 0\nEND", ERD_ROWS: "-2 .5\n16 1\n-8 2"}, {}),
        (ERD, {"END": "FORMAT  (2F4.2)\nEND", ERD_ROWS: "0.001.00\n9.002.00\n-3.04.00"}, {}),
        (ERD, {"0.5,": "50,", "XUNITS  m": "XUNITS  cm"}, {}),
        (ERD, {"UNITSNAMmm      mm\nXUNITS  m\n": ""}, {"units": ["m", "mm"]}),
        (
            ERD,
            {"2, 3": "3, 3", "mm      mm": "mm      mm      km/h", "0\n": "0 80\n", "V2.00 80": "V2.00"},
            {},
        ),
        (RDF, {}, {}),
        (RDF.upper(), {"\n": "\r\n"}, {"encoding": "utf-8-sig"}),
        (RDF, {"meter": "mm", "= 0.0 ": "= 1 ", RDF_ROWS: "0 -1 0\n! note\n\n500\t8\t1 $ top\n1e3 -4 3"}, {}),
        (RDF + "[GRAPHICS]\nLENGTH = 160\n", {"{x left right}\n": ""}, {}),
        (RDF, {"LENGTH = 'meter'": ""}, {"units": "m"}),
    ],
)
def test_forms_of_the_same_road(read, text, edits, options):
    profile = read(text, edits, **options)
    assert (profile.axis, profile.along.tolist()) == ("distance", [0, 0.5, 1])
    assert np.array(profile.tracks) == approx(TRACKS, abs=1e-18)


def test_feet_and_inches_and_a_chosen_channel(read):
    profile = read(ERD, {"mm      mm": "in      in", "XUNITS  m": "XUNITS  ft\nXSTART  10"}, columns="relev")
    assert profile.along == approx([3.048, 3.2004, 3.3528])
    assert np.array(profile.tracks) == approx(np.array([[0.0254, 0.0508, 0.1016]]))


def test_far_ends_and_vertical_edges_stay_as_they_are(read):
    profile = read(RDF, {RDF_ROWS: "-10000 0 0\n5 0 0\n5 0.04 0.02\n10000 0.04 0.02\n"})
    assert profile.along.tolist() == [-10000, 5, 5, 10000]


@pytest.mark.parametrize(
    ("text", "edits", "said"),
    [
        (ERD, {"1, 5,": "1, 1,"}, r"binary numbers \(KEYNUM 1\).*Export it as text ERD"),
        (ERD, {"1, 5,": "1, 15,"}, "one whole channel after another"),
        (ERD, {"2, 3,": "2, 4,"}, "holds 6 numbers.*4 samples of 2"),
        (ERD, {"0.5,": "0,5,"}, "second line"),
        (ERD, {"UNITSNAMmm      mm\n": ""}, "UNITSNAM is missing. Set `units`"),
        (ERD, {"XUNITS  m": "XUNITS  kg"}, "unit of mass, not of distance. Set `units`"),
        (ERD, {"9.00": "NaN"}, "line 9: .*not a row of numbers"),
        (ERD, {"2, 3,": "2, -1,", ".00": ",00"}, "decimal commas"),
        (ERD, {"END\n": ""}, "no whole ERD file"),
        (RDF, {"OFFSET = 0.0": "OFFSET = 1e308"}, "OFFSET.* too large"),
        (RDF, {"poly_line": "pot_hole"}, "ROAD_TYPE is 'pot_hole'.*Export it as"),
        (RDF, {"'2D'": "'3D_SPLINE'"}, "METHOD is '3D_SPLINE'"),
        (RDF, {"LENGTH = 'meter'": ""}, r"LENGTH in \[UNITS\] is missing"),
        (RDF, {"0.5  0.009": "1.5  0.009"}, "line 15: The distance runs backwards"),
        (RDF, {"0.009  0.002": "0.009"}, "line 14: .*missing"),
        (RDF, {"0.009": "0,009"}, "line 14: .*decimal mark"),
    ],
)
def test_refusals(read, text, edits, said):
    with pytest.raises(InputError, match=said):
        read(text, edits)
