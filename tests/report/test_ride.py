import numpy as np
import pytest

from jounce import Study
from jounce.analyses.compare.comparison import compare
from jounce.analyses.compare.view import ComparisonView
from jounce.analyses.run.view import RunView
from jounce.display import Grid, Text
from jounce.export.tables import to_json
from jounce.measures.vibration import vibration, weighted
from jounce.measures.weighting import WK
from jounce.report import changes
from jounce.simulate.run import run

ROUGH = {"speed": 20, "profile": {"kind": "iso8608", "class": "C", "length": 200, "seed": 1}}
SINE = {"profile": {"kind": "sine", "amplitude": 0.01, "frequency": 2, "start": 0}}


def viewed(**keys):
    return RunView(run(Study(model="quarter_car", **keys)))


def words(blocks):
    return " ".join(block.text for block in blocks if isinstance(block, Text))


def plot_of(view, title):
    return next(plot for plot in view.figure().plots if title in plot.title)


@pytest.mark.parametrize(
    ("road", "is_sustained"),
    [
        ({}, False),
        ({"profile": {"kind": "ramp", "height": 0.1, "start": 0, "duration": 5}}, False),
        ({"profile": {"kind": "bump", "start": 0, "duration": 4}}, False),
        (ROUGH, True),
        (SINE, True),
    ],
)
def test_only_sustained_roughness_gets_a_band_and_a_bump_leads_with_vdv(road, is_sustained):
    view = viewed(road=road)
    comfort = next(b for b in view.brief() if isinstance(b, Grid) and b.header[0] == "ISO 2631-1")
    assert comfort.rows[0][0].key == ("comfort.rms" if is_sustained else "comfort.vdv")
    assert ("uncomfortable" in words(view.brief())) == bool(view.summary()["reactions"]) == is_sustained
    assert any(plot.title == "Damper velocity" for plot in view.figure().plots) == is_sustained


def test_a_run_and_its_samples_as_a_log_agree():
    record = viewed(road=ROUGH).run
    figures = vibration(weighted(record.channels["heave_acceleration"], 1e-3, WK), 1e-3)
    for name, value in vars(figures).items():
        assert record.metrics[f"comfort.{name}"] == pytest.approx(value, rel=0.005)


def test_shares_and_spectra_cover_the_window_and_follow_the_study():
    figures = {"damper_split": "50 mm/s", "spectra": ["road"]}
    view = viewed(road=SINE, duration=15, window={"from": 5}, figures=figures)
    slow = np.arcsin(0.05 / view.run.metrics["peak.damper_velocity"]) / np.pi
    shares = view.summary()["dampers"]["corner"]["shares"]
    assert list(shares.values()) == pytest.approx([0.5 - slow, slow, slow, 0.5 - slow], abs=0.003)
    (curve,) = plot_of(view, "spectrum").curves
    assert curve.x[np.nanargmax(curve.y)] == 2
    assert np.nansum(curve.y) * curve.x[0] == pytest.approx(0.01**2 / 2, rel=0.005)


def test_compared_runs_share_their_bins():
    view = ComparisonView(
        compare(Study(model="quarter_car", road=ROUGH, variants={"soft": {"damping": 500}}))
    )
    hard, soft = plot_of(view, "Damper velocity").curves
    assert list(hard.x) == list(soft.x)
    assert (hard.y.sum() / 2, soft.y.sum() / 2) == pytest.approx((1, 1))
    assert soft.y.max() < hard.y.max()


def test_a_variant_with_a_damper_file_says_how_it_was_read(tmp_path):
    (tmp_path / "dyno.csv").write_text("v [mm/s],bump [N],rebound [N]\n50,100,200\n100,150,300\n")
    variants = {"A": {"hardware.damper": {"path": str(tmp_path / "dyno.csv"), "scale": 2}}}
    study = Study(model="quarter_car", hardware={"damper": {"rate": 1500}}, variants=variants)
    view = ComparisonView(compare(study))
    text = words(view.brief())
    assert "Damper: (rate 1500 N·s/m) → (scale 2, path" in text
    assert "bump in N from column 2" in text
    assert "faster than its table goes" in text
    _, points, used = plot_of(view, "Damper curve").curves
    assert sorted(points.y) == [-150, -100, 200, 300]
    assert np.interp(0.1, used.x, used.y) == pytest.approx(600)
    assert changes.equipment(study) == [("hardware.damper", "(rate 1500 N·s/m)")]
    assert b'"scale": 2.0' in to_json(view.summary())
