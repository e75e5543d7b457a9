import json
import math
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader
from pytest import approx
from scipy import stats

import jounce
from jounce.analyses.explore import percentiles, tolerance
from jounce.analyses.explore.sweep import explore
from jounce.analyses.explore.view import SweepView
from jounce.display import Bars, HeatMap
from jounce.sweep import journal
from jounce.sweep.designs import designs_of

HERTZ = "mode_1.frequency"
SPRING = {"stiffness": {"from": 1e4, "to": 9e4}, "mass": {"from": 100, "to": 400}}


def sampled(vary, samples, metrics=(HERTZ,), seed=None, **sections):
    explore = {"vary": vary, "samples": samples, "seed": seed, "metrics": list(metrics)}
    return jounce.Study("oscillator", explore=explore, **sections)


def drawn(vary, samples, **options):
    return designs_of(sampled(vary, samples, **options)).columns()


def uniform_moment(first, last, power):
    if power == -1:
        return math.log(last / first) / (last - first)
    return (last ** (power + 1) - first ** (power + 1)) / ((power + 1) * (last - first))


def test_indices_and_moments_are_those_of_a_product():
    # The frequency is √k · 1/√m over 2π, and the variance of a product splits in closed form.
    result = jounce.explore(sampled(SPRING | {"damping": {"from": 0, "to": 500}}, 4096))
    means = np.array([uniform_moment(1e4, 9e4, 0.5), uniform_moment(100, 400, -0.5)])
    squares = np.array([uniform_moment(1e4, 9e4, 1), uniform_moment(100, 400, -1)])
    variances, whole = squares - means**2, squares.prod() - means.prod() ** 2
    (found,) = result.tolerance
    first, total = (list(found["sobol"][order].values()) for order in ("first_order", "total_order"))
    assert first == approx([*(variances * means[::-1] ** 2 / whole), 0], abs=2e-3)
    assert total == approx([*(variances * squares[::-1] / whole), 0], abs=2e-3)
    assert total[0] - first[0] > 0.01 and 0 < found["sobol"]["error"] < 0.01
    assert (found["mean"], found["std"]) == approx((means.prod() / math.tau, whole**0.5 / math.tau), rel=1e-3)
    assert list(found["percentiles"].values()) == approx(
        np.percentile(result[HERTZ], [1, 5, 50, 95, 99]), rel=1e-14
    )
    assert result.designs == 4096


def test_the_probes_give_the_indices_of_the_ishigami_function():
    angle = {"from": -math.pi, "to": math.pi}
    plan = designs_of(
        sampled(dict.fromkeys(["force", "initial.position", "initial.velocity"], angle), 8192)
    ).plan
    x, y, z = plan.values(np.arange(len(plan) + plan.probes))
    found = tolerance.sobol_indices((np.sin(x) * (1 + 0.1 * z**4) + 7 * np.sin(y) ** 2).reshape(5, -1))
    of_x, of_y, of_xz = (1 + 0.1 * math.pi**4 / 5) ** 2 / 2, 49 / 8, 0.01 * math.pi**8 * (1 / 18 - 1 / 50)
    exact = np.array([[of_x, of_y, 0], [of_x + of_xz, of_y, of_xz]]) / (of_x + of_y + of_xz)
    assert np.abs([found.first_order, found.total_order] - exact).max() < 2 * found.error < 0.03


def test_each_case_has_its_own_spread_across_pages(monkeypatch):
    monkeypatch.setattr(journal, "PAGE", 64)
    cases = {"free": {}, "fixed": {"mass": 200}, "damped": {"damping": 10}}
    result = jounce.explore(sampled(SPRING, 300, cases=cases))
    assert result.designs == 900 and [entry["case"] for entry in result.tolerance] == list(cases)
    for number, entry in enumerate(result.tolerance):
        values = result[HERTZ][number::3]
        assert (entry["percentiles"]["95"], entry["std"]) == approx(
            (np.percentile(values, 95), values.std(ddof=1))
        )
    assert result.tolerance[1]["sobol"]["total_order"] == approx({"stiffness": 1, "mass": 0}, abs=0.02)
    assert result[HERTZ] == approx(np.sqrt(result["stiffness"] / result["mass"]) / math.tau)
    assert result.promote(700).parameters["stiffness"] == result["stiffness"][700]


@pytest.mark.parametrize("kind", ["distinct", "ties", "constant", "rising", "late"])
def test_percentiles_in_two_passes_are_exact(kind):
    random = np.random.default_rng(1)
    values = {
        "distinct": random.normal(1e6, 1, 30_001),
        "ties": random.integers(0, 7, 30_000).astype(float),
        "constant": np.full(9000, 0.1),
        "rising": np.arange(20_000.0),
        "late": np.r_[np.full(8000, np.nan), 3.0],
    }[kind]
    (quantiles,) = percentiles.quantiles_of(lambda: ([page] for page in np.array_split(values, 5)), 1)
    assert quantiles.percentiles() == approx(np.nanpercentile(values, percentiles.PERCENTS), rel=1e-15)
    assert quantiles.moments()[0] == approx(np.nanmean(values), rel=1e-14)


def test_samples_are_sobol_points_of_their_distributions():
    vary = {
        "mass": {"mean": "0.3 t", "std": "2%"},
        "stiffness": {"std": "1 N/mm"},
        "damping": {"from": 10, "to": 1000, "log": True},
        "force": {"from": "-50%", "to": "+50%", "points": 3},
        "initial.position": [0, 1],
    }
    mass, stiffness, damping, force, position = drawn(vary, 256)
    shares = stats.norm.cdf(mass, 300, 6), stats.norm.cdf(stiffness, 2e4, 1e3), np.log10(damping / 10) / 2
    for share in (*shares, (force - 400) / 800):
        assert sorted((share * 256).astype(int)) == list(range(256))  # One in each 256th.
    assert position.sum() == 128


def test_samples_repeat_with_their_seed_whatever_their_number_or_the_order_of_asking():
    designs = designs_of(sampled(SPRING, 40_000, seed=7))
    late = designs.columns(np.array([39_999]))[0]
    whole = designs.columns()[0]
    assert late == whole[-1] and len(set(whole)) == 40_000
    assert np.array_equal(drawn(SPRING, 100, seed=7)[0], whole[:100])
    assert not np.array_equal(drawn(SPRING, 100, seed=8)[0], whole[:100])


def test_a_saved_study_states_its_seed_and_draws_the_same(tmp_path):
    study = sampled({"mass": {"std": "5%"}, "stiffness": {"from": 1e4, "to": 2e4}}, 10)
    study.save(tmp_path / "saved.yaml")
    again = jounce.load(tmp_path / "saved.yaml")
    assert again.data["explore"]["seed"] == 0
    assert np.array_equal(designs_of(again).columns(), designs_of(study).columns())


def test_a_tail_that_leaves_the_allowed_range_fails_as_that_study_would():
    result = jounce.explore(sampled({"damping": {"mean": 100, "std": 100}, "mass": {"std": 1}}, 128))
    assert np.array_equal(result["status"] != "ok", result["damping"] < 0) and result.failed > 10
    assert all("parameters.damping" in s and "out of range" in s for s in result["status"] if s != "ok")
    assert (result.tolerance[0]["count"], result.tolerance[0]["sobol"]) == (128 - result.failed, None)
    rare = jounce.explore(sampled({"damping": {"mean": 260, "std": 100}, "mass": {"std": 1}}, 1024))
    assert rare.failed and rare.tolerance[0]["sobol"]["total_order"]["mass"] == approx(1, abs=0.02)


@pytest.mark.parametrize(
    ("vary", "samples", "cause"),
    [
        (SPRING, 1, "they take 64 samples or more"),
        ({"mass": {"std": 5}}, 64, "only one value is varied"),
        ({"damping": {"from": 1, "to": 9}, "force": {"std": 5}}, 64, "it does not vary"),
    ],
)
def test_missing_indices_are_explained(vary, samples, cause):
    view = SweepView(explore(sampled(vary, samples)))
    assert f"No Sobol indices: {cause}." in [getattr(block, "text", "") for block in view.brief()]
    assert not any(isinstance(plot, Bars) for plot in view.figure().plots)


@pytest.mark.parametrize(
    ("vary", "samples", "message"),
    [
        ({"mass": {"std": "5%"}}, None, "explore.vary.mass: a distribution makes no grid. Add `samples"),
        ({"mass": {"from": 1, "to": 2}}, None, "explore.vary.mass: `points` is missing"),
        ({"mass": {"mean": 300}}, 8, "`std` is missing"),
        ({"mass": {"std": 0}}, 8, "is not above zero"),
        ({"mass": {"std": "3 mm"}}, 8, "explore.vary.mass"),
        ({"mass": {"mean": -1, "std": 1}}, 8, "out of range"),
        ({"initial.position": {"std": "5%"}}, 8, "of a mean of zero is zero"),
        ({"solver.method": {"mean": "rk4", "std": 1}}, 8, "is not a quantity"),
        ({}, 8, "there is nothing to vary"),
        (SPRING, 0, "explore.samples: 0 is out of range"),
    ],
)
def test_bad_samples_are_refused(vary, samples, message):
    with pytest.raises(jounce.InputError, match=message):
        jounce.explore(sampled(vary, samples))


def test_the_map_the_band_and_the_bars_show_the_closed_form():
    heat, band, bars = SweepView(explore(sampled(SPRING, 4096))).figure().plots
    assert isinstance(heat, HeatMap) and (heat.x.label, heat.y.label) == ("Stiffness", "Mass")
    assert heat.values == approx(np.sqrt(heat.xs / heat.ys[:, None]) / math.tau, rel=0.02)
    (fill,) = band.bands
    assert band.x.label == "Stiffness" and bars.names == ("Stiffness", "Mass")
    assert fill.low[4:] == approx(np.sqrt(fill.x[4:] / 385) / math.tau, rel=0.03)
    assert fill.high[4:] == approx(np.sqrt(fill.x[4:] / 115) / math.tau, rel=0.03)


def test_the_terminal_the_json_and_the_report_give_the_same_findings(cli):
    outcome = cli(
        "explore", "build_tolerances", "--set", "explore.samples=100", "-o", "t.json", "-o", "t.pdf"
    )
    saved = json.loads(Path("t.json").read_text())
    assert saved["designs"] == len(saved["data"]["stiffness"]) == 100
    entry = saved["tolerance"][2]
    report = " ".join(page.extract_text() for page in PdfReader("t.pdf").pages)
    for text in (outcome.out, report):
        assert f"{entry['percentiles']['95']:.4g}" in text
        assert f"{entry['sobol']['total_order']['stiffness']:.3f}" in text
