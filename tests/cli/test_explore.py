import csv
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader
from pytest import approx

import jounce
from jounce.analyses.explore.sweep import explore
from jounce.analyses.explore.view import SweepView
from jounce.display import HeatMap

STUDY = """\
model: quarter_car
road:
  profile: {kind: file, path: road.csv}
explore:
  vary:
    unsprung_mass: [40 kg, 10 g]
  metrics: [rms.heave_acceleration, peak.travel]
cases:
  town: {road.speed: 20 km/h}
  =fast: {road.speed: 40 km/h}
"""


@pytest.fixture
def study_file(cli):
    Path("road.csv").write_text("distance [m],height [mm]\n0,0\n2,10\n4,-5\n20,0\n")
    Path("sweep.yaml").write_text(STUDY)
    return "sweep.yaml"


def plots(vary, **sections):
    study = jounce.Study("oscillator", explore={"vary": vary, "metrics": ["mode_1.frequency"]}, **sections)
    return SweepView(explore(study)).figure().plots


def hertz(stiffness, mass):
    return np.sqrt(stiffness / mass) / (2 * np.pi)


def test_a_promoted_row_runs_on_its_own_from_another_folder(cli, study_file):
    outcome = cli("explore", study_file, "--json", "--threads", 2, "-o", "rows.csv")
    assert (outcome.status, outcome.json["designs"], outcome.json["failed"]) == (0, 4, 2)
    header, *rows = csv.reader(Path("rows.csv").read_text().splitlines())
    assert header == [
        "unsprung_mass [kg]",
        "case",
        "rms.heave_acceleration [m/s^2]",
        "peak.travel [m]",
        "status",
    ]
    assert rows[1][1] == "'=fast" and rows[2][2] == ""
    Path("chosen").mkdir()
    assert cli("promote", study_file, 1, "-o", "chosen/row.yaml").status == 0
    assert cli("run", "chosen/row.yaml", "--json").json["metrics"]["peak.travel"] == approx(
        float(rows[1][3]), rel=1e-9
    )
    assert "nothing to vary" in cli("explore", "chosen/row.yaml").err


def test_promote_prints_a_study_and_overwrites_nothing(cli, study_file):
    assert "damping: 900" in cli("promote", study_file, 0, "--set", "damping=900").out
    assert cli("promote", study_file, 0, "-o", study_file).status == 2
    assert Path(study_file).read_text() == STUDY
    assert "Count the rows from 0 to 3" in cli("promote", study_file, 4).err


def test_a_sweep_in_which_every_design_fails_exits_with_one(cli, study_file):
    outcome = cli("explore", study_file, "--set", "explore.vary.unsprung_mass=[10 g]", "-o", "empty.svg")
    assert outcome.status == 1 and "2 of 2 designs failed" in outcome.err


def test_the_report_lists_the_grid_the_rows_and_the_failures(cli, study_file):
    assert cli("explore", study_file, "-o", "sweep.pdf").status == 0
    text = " ".join(page.extract_text() for page in PdfReader("sweep.pdf").pages)
    for expected in ("40 kg, 0.01 kg", "Road speed: 20 km/h", "Every design", "past the stability limit"):
        assert expected in text


def test_one_quantity_gives_a_curve_for_each_case():
    (plot,) = plots({"stiffness": [3e4, 1e4, 2e4]}, cases={"light": {"mass": 100}, "heavy": {"mass": 900}})
    assert [curve.label for curve in plot.curves] == ["light", "heavy"]
    assert plot.curves[1].x.tolist() == [1e4, 2e4, 3e4]
    assert plot.curves[1].y == approx(hertz(plot.curves[1].x, 900))


def test_two_quantities_give_a_heat_map_the_right_way_round():
    (heat,) = plots(
        {"mass": [300, 100, 200], "stiffness": {"from": 1e5, "to": 1e3, "points": 5, "log": True}}
    )
    assert isinstance(heat, HeatMap) and (heat.x.label, heat.x.log, heat.y.log) == ("Mass", False, True)
    assert heat.values == approx(hertz(heat.ys[:, None], heat.xs))


def test_three_quantities_give_the_range_against_each():
    by_mass, _, _ = plots({"mass": [100, 200, 300], "stiffness": [1e4, 2e4, 4e4], "damping": [0, 10, 20]})
    for curve, stiffness in zip(by_mass.curves, [4e4, 2e4, 1e4], strict=True):
        assert curve.y == approx(hertz(stiffness, curve.x))


def test_a_curve_is_labeled_with_the_values_that_it_ran_with():
    (plot,) = plots({"stiffness": [1e4, 2e4, 3e4], "mass": [100, 200]}, cases={"a": {}, "b": {"mass": 900}})
    assert [curve.label for curve in plot.curves] == [
        "Mass = 100 kg, a",
        "Mass = 900 kg, b",
        "Mass = 200 kg, a",
    ]
    for curve, mass in zip(plot.curves, [100, 900, 200], strict=True):
        assert curve.y == approx(hertz(curve.x, mass))


def test_seeds_are_drawn_at_their_own_numbers():
    road = {"profile": {"kind": "iso8608", "class": "B", "length": "20 m"}}
    asked = {"vary": {"road.profile.seed": [2, 7, 5]}, "metrics": ["rms.heave_acceleration", "peak.travel"]}
    plot, _ = SweepView(explore(jounce.Study("quarter_car", road=road, explore=asked))).figure().plots
    assert (plot.x.label, plot.curves[0].x.tolist()) == ("Road profile seed", [2, 7, 5])
