import csv

import numpy as np
import pycrg
import pytest
from crg_writer import write_crg
from pytest import approx

from jounce.errors import InputError
from jounce.readers.roads.file import read_road

GRID = np.sin(np.arange(99.0) ** 2).reshape(9, 11).round(4) / 10
RAGGED = GRID.copy()
RAGGED[2, :3] = RAGGED[5, -2:] = np.nan


def test_the_heights_of_the_reference_library(public_data):
    with (public_data / "crg" / "expected_heights.csv").open() as stream:
        rows = list(csv.DictReader(stream))
    surfaces = {name: read_road(public_data / "crg" / name) for name in {row["file"] for row in rows}}
    for row in rows:
        surface = surfaces[row["file"]]
        height = np.interp(float(row["u_m"]), surface.along, surface.track(float(row["v_m"])))
        assert height == approx(float(row["z_after_modifiers_m"]), abs=6e-7), row
    assert (len(rows), len(surfaces)) == (51, 13)


def test_a_grid_with_no_stated_edge_is_centered(public_data):
    assert read_road(public_data / "crg" / "handmade_straight_minimalist.crg").extent == "-1.5 to 1.5 m"


@pytest.mark.parametrize("encoding", ["LRFI", "LDFI", "KRBI", "KDBI"])
@pytest.mark.parametrize("width", [3, 11])
def test_every_encoding(tmp_path, encoding, width):
    grid = GRID[:, :width]
    surface = read_road(write_crg(tmp_path / "a.crg", grid, encoding, more="$ROAD_CRG_MODS\n$"))
    assert surface.along.tolist() == [0.5 * row for row in range(9)]
    assert surface.track(-1) == approx(grid[:, 0], abs=1e-8)
    assert surface.track(1 - 0.5 / (width - 1)) == approx(0.75 * grid[:, -1] + 0.25 * grid[:, -2], abs=1e-8)


def modifiers(*lines):
    return {"more": "\n".join(["$ROAD_CRG_MODS", *lines, "$"])}


def options(*lines):
    return {"more": "\n".join(["$ROAD_CRG_OPTS", *lines, "$"])}


SLOPED = {"names": ["slope", "banking"]}
CASES = {
    "defaults": {"grid": RAGGED, "road": "REFERENCE_LINE_START_U = 7\nREFERENCE_LINE_END_U = 11"},
    "constant slope": {"road": "REFERENCE_LINE_START_S = 0.1\nREFERENCE_LINE_START_B = -0.2"},
    "raised line": SLOPED | {"road": "REFERENCE_LINE_START_Z = 2"} | modifiers(),
    "heights scaled": SLOPED | modifiers("SCALE_Z_GRID = 2", "SCALE_SLOPE = 3", "SCALE_BANKING = -1"),
    "plan scaled": SLOPED | modifiers("SCALE_LENGTH = 2", "SCALE_WIDTH = 1.5"),
    "zero for gaps": {"grid": RAGGED} | modifiers("GRID_NAN_MODE = 1", "GRID_NAN_OFFSET = 0.3"),
    "copies for gaps": {"grid": RAGGED} | modifiers("GRID_NAN_MODE = 2", "GRID_NAN_OFFSET = 0.3"),
    "a misplaced sign": {"grid": RAGGED} | modifiers("GRID_NAN_MODE = 2.000000000+e00", "SCALE_Z_GRID = 2 x"),
    "point moved": modifiers("REFPOINT_U = 1.2", "REFPOINT_V = 0.3", "REFPOINT_Z = 4"),
    "fractions": modifiers("REFPOINT_U_FRACTION = 0.5", "REFPOINT_U_OFFSET = 0.1", "REFPOINT_V_FRACTION = 1"),
    "line moved": modifiers("REFLINE_OFFSET_Z = 1.5"),
    **{
        f"border {n}": SLOPED | options(f"BORDER_MODE_V = {n}", "BORDER_OFFSET_V = 0.2") for n in (1, 2, 3, 4)
    },
    "fades": options("BORDER_SMOOTH_UBEG = 1.5", "BORDER_SMOOTH_UEND = 1"),
    "fades on a slope": SLOPED | options("BORDER_SMOOTH_UBEG = 1.5", "BORDER_SMOOTH_UEND = 1"),
}


@pytest.mark.parametrize("case", CASES)
def test_modifiers_and_options_agree_with_the_reference_library(tmp_path, case):
    path = write_crg(tmp_path / "a.crg", **{"grid": GRID, "encoding": "LDFI"} | CASES[case])
    surface = read_road(path)
    with pycrg.RoadSurface.open(path) as theirs:
        for v in (-0.93, 0, 0.85, 1.7, -2.1):
            assert surface.track(v) == approx([theirs.uv_to_z(u, v) for u in surface.along], abs=1e-6), v


def test_the_closing_error_of_the_slopes_is_spread_along_the_line(tmp_path):
    grid = [[0, 0, 0], [1, 0, 0], [0, 0, 0]]
    path = write_crg(tmp_path / "a.crg", grid, names=["slope"], road="REFERENCE_LINE_END_Z = 0.502")
    assert read_road(path).track(0) == approx([0, 0.501, 0.502])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_text_file_that_an_editor_saved_again_under_another_name(tmp_path, encoding):
    path = write_crg(tmp_path / "a.crg", RAGGED, "LRFI")
    text = path.read_text("latin-1").lower().replace("\n", " \r\n") + "\r\n"
    (tmp_path / "a.txt").write_bytes(text.encode(encoding))
    assert read_road(tmp_path / "a.txt").track(-0.9).tolist() == read_road(path).track(-0.9).tolist()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("REFERENCE_LINE_INCREMENT = 0.5", "", "no REFERENCE_LINE_INCREMENT"),
        ("INCREMENT = 0.5", "INCREMENT = 0,5", "line 5: .*'0,5', not a usable positive number"),
        ("$ROAD_CRG\n", "$ROAD_CRG\nREFERENCE_LINE_END_U = 9\n", "holds 9 rows.*calls for 19"),
        (
            "$ROAD_CRG\n",
            "$ROAD_CRG\nREFERENCE_LINE_END_U = 2\n",
            "calls for 5. It has more rows than it says",
        ),
        ("$CT", "$ROAD_CRG_FILE\nother.crg\n$\n$CT", "includes another"),
        ("LRFI", "LXFI", "'LXFI' is unknown"),
        ("LRFI", "LDFI", "In LDFI, each number takes exactly 20"),
        ("section 2,m", "section 2,mm", "heights in meters"),
        ("section 2,m", "section 1,m", "each have a place"),
        ("D:long section 11,m\n", "", "line 25: This line has 30 characters"),
        (" 0.0841500", " 0,0841500", "line 25: Characters 11 to 20"),
        (" 0.0841500", " *missing*", "no usable height at u = 0 m, v = -0.8 m"),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, old, new, said):
    path = write_crg(tmp_path / "a.crg", GRID, "LRFI")
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    with pytest.raises(InputError, match=said):
        read_road(path).track(-0.8)


def test_keys_that_mean_nothing_here_are_refused(tmp_path):
    with pytest.raises(InputError, match="units: it has no effect on an OpenCRG file"):
        read_road(write_crg(tmp_path / "a.crg", GRID), units="mm")


@pytest.mark.parametrize(("old", "new"), [(b"\n", b"\r\n"), (b"\r\n", b"\n"), (b"\n", b"\r")])
def test_a_binary_file_whose_line_endings_were_converted(tmp_path, old, new):
    # The bytes of this height hold a carriage return and a line feed.
    grid = np.where(GRID > 0.095, np.frombuffer(b"\x3d\xc0\r\n", ">f4"), GRID)
    path = write_crg(tmp_path / "a.crg", grid, "KRBI")
    whole = path.read_bytes()
    path.write_bytes(whole + b"\r\n")
    assert read_road(path).grid == approx(grid, abs=1e-8)
    path.write_bytes(whole.replace(old, new))
    with pytest.raises(InputError, match=r"conversion of line endings.*as binary"):
        read_road(path)
