import csv
from pathlib import Path

import pytest
from pypdf import PdfReader
from pytest import approx

import jounce
from jounce.analyses.compare.comparison import compare, compare_frequency
from jounce.analyses.compare.view import ComparisonView, FrequencyComparisonView

SIX = [
    "Heave acceleration",
    "Pitch",
    "Front travel",
    "Rear travel",
    "Front tire deflection",
    "Rear tire deflection",
]


def header_of(path):
    return next(csv.reader(Path(path).read_text().splitlines()))


def test_the_summary_and_the_table(cli):
    summary = cli("compare", "half_car", "--json", "-o", "both.csv").json
    variant = summary["variants"]["A"]
    assert variant["changes"] == {"damping_front": 4320, "damping_rear": 3840}
    assert len(summary["headline"]) == 12
    for name in summary["headline"]:
        assert variant["deltas"][name] == variant["metrics"][name] - summary["baseline"]["metrics"][name]
    header = header_of("both.csv")
    assert (len(header), header[0], header[1], header[19]) == (
        37,
        "time [s]",
        "baseline.heave [m]",
        "A.heave [m]",
    )


def test_the_terminal_gives_eight_directions_and_flags_what_is_within_error(cli):
    out, _, ride = cli("compare", "half_car").out.partition("comfort and grip")
    assert ride.index("comfort.vdv") < ride.index("comfort.rms") < ride.index("load_variation_rear")
    assert (out.count(" higher"), out.count(" lower")) == (5, 3) and "+14.3 %" in out
    outcome = cli("compare", "half_car", "--set", "variants.A.damping_front=3600.000001", "--strict")
    assert outcome.status == 1 and outcome.out.partition("comfort and grip")[0].count("within error") == 8


def test_in_frequency(cli):
    outcome = cli(
        "compare", "half_car", "--frequency", "--set", "variants.B.pitch_inertia=5000", "-o", "both.csv"
    )
    assert "The modes of B come in another order: pitch, heave" in outcome.out
    assert header_of("both.csv")[37] == "B.heave.real [m/m]"
    summary = cli("compare", "half_car", "--frequency", "--json").json
    assert summary["baseline"]["metrics"]["mode_1.damping_ratio"] == approx(0.289287, abs=1e-6)
    assert summary["variants"]["A"]["deltas"]["mode_1.damping_ratio"] > 0


@pytest.mark.parametrize(
    ("analysis", "view"), [(compare, ComparisonView), (compare_frequency, FrequencyComparisonView)]
)
def test_six_plots_with_the_baseline_solid_and_eight_variants_dashed(analysis, view):
    variants = {f"v{n}": {"damping_rear": 3000 + 100 * n} for n in range(8)}
    plots = view(analysis(jounce.Study("half_car", variants=variants, duration=1.5))).figure().plots
    assert [plot.title for plot in plots] == SIX
    for plot in plots:
        assert [curve.style for curve in plot.curves] == ["solid"] + ["dashed"] * 8
        assert len({curve.color for curve in plot.curves}) == 9


@pytest.mark.parametrize(("options", "metric"), [((), "peak.travel"), (("--frequency",), "gain.travel")])
def test_a_variants_name_stays_text_in_the_report_and_the_table(cli, options, metric):
    Path("car.yaml").write_text('model: quarter_car\nvariants: {"=1+$x$ #b": {damping: +50%}}\n')
    assert cli("compare", "car.yaml", *options, "-o", "report.pdf", "-o", "table.csv").status == 0
    text = " ".join(page.extract_text() for page in PdfReader("report.pdf").pages)
    assert "Variant =1+$x$ #b" in text and "2250" in text and metric in text
    assert header_of("table.csv")[-1].startswith("'=1+$x$ #b.")


def test_every_fault_is_shown_at_its_line(cli):
    Path("car.yaml").write_text(
        "model: half_car\nvariants:\n  A:\n    road.speed: 20\n  B:\n    sprung_mass: -5\n"
    )
    outcome = cli("compare", "car.yaml")
    assert outcome.status == 2
    assert "line 4: variants.A.road.speed" in outcome.err and "line 6: variants.B.sprung_mass" in outcome.err
