import numpy as np
import pytest

import jounce
from jounce.sweep.designs import designs_of


def study(correlation, samples=1024, **others):
    vary = {
        "damping": {"from": 100, "to": 200},
        "parameters.mass": {"mean": 100, "std": 1},
        "stiffness": {"mean": 1e4, "std": 100, "correlation": correlation},
    }
    explore = {"samples": samples, "vary": vary | others, "metrics": ["mode_1.frequency"]}
    return jounce.Study("oscillator", explore=explore)


@pytest.mark.parametrize("coefficient", [-0.6, 0.9, 1])
def test_values_are_drawn_with_their_correlation_and_their_own_spread(coefficient):
    damping, mass, stiffness = designs_of(study({"mass": coefficient})).columns()
    assert np.corrcoef(mass, stiffness)[0, 1] == pytest.approx(coefficient, abs=0.01)
    assert [mass.std(), stiffness.std(), damping.std()] == pytest.approx([1, 100, 100 / 12**0.5], rel=0.01)
    assert abs(np.corrcoef(damping, mass)[0, 1]) < 0.02


def test_a_ratio_of_correlated_values_scatters_as_error_propagation_says(tmp_path):
    study({"parameters.mass": 0.9}).save(tmp_path / "saved.yaml")
    result = jounce.explore(tmp_path / "saved.yaml")
    (spread,) = result.tolerance
    assert spread["std"] / spread["mean"] == pytest.approx(0.5 * 0.01 * np.sqrt(2 - 2 * 0.9), rel=0.02)
    assert spread["sobol"] is None
    assert "correlation 0.90 with parameters.mass" in result._repr_html_()
    assert result.promote(700).parameters["mass"] == result["parameters.mass"][700]


@pytest.mark.parametrize(
    ("correlation", "others", "words"),
    [
        ({"mass": 1.5}, {}, "from -1 to 1"),
        ({"damping": 0.5}, {}, "not another value with a `std`"),
        ({"stiffness": 0.5}, {}, "not another value with a `std`"),
        (
            {"mass": 0.5},
            {"parameters.mass": {"std": 1, "correlation": {"stiffness": 0.4}}},
            "another correlation",
        ),
        ({"mass": 0.9, "damping": 0.9}, {"damping": {"std": 1}}, "cannot all hold"),
    ],
)
def test_correlations_that_make_no_sense_are_refused(correlation, others, words):
    with pytest.raises(jounce.InputError, match=words):
        designs_of(study(correlation, **others))


def test_a_normal_value_is_cut_off_at_its_limits(tmp_path):
    spread = {"std": "20%", "min": "-10%", "max": "1.6 N*s/mm"}
    explore = {"samples": 64, "vary": {"damping": spread}, "metrics": ["peak.travel"]}
    study = jounce.Study("quarter_car", duration=1, explore=explore)
    study.save(tmp_path / "cut.yaml")
    drawn = jounce.explore(tmp_path / "cut.yaml")["damping"]
    assert 1350 < drawn.min() < 1360 < 1590 < drawn.max() < 1600
    with pytest.raises(jounce.InputError, match="the mean is not between"):
        jounce.explore(study.replace({"explore.vary.damping.min": 1550}))
