"""A gain is the true peak of its response."""

import math

import numpy as np
import pytest
from pytest import approx

import jounce


def oscillator(ratio, **frequency):
    return jounce.Study(
        "oscillator", parameters={"mass": 2, "stiffness": 800, "damping": 80 * ratio}, frequency=frequency
    )


@pytest.mark.parametrize("points", [2, 400])
@pytest.mark.parametrize("ratio", [0.6, 0.02, 0.005, 0.001, 1e-7])
def test_a_gain_is_the_peak_however_sharp(ratio, points):
    result = jounce.frequency(oscillator(ratio, points=points))
    assert result.metrics["gain.position"] == approx(
        1 / (2 * 800 * ratio * math.sqrt(1 - ratio**2)), rel=1e-9
    )
    assert not result.warnings


@pytest.mark.parametrize("frequency", [{"to": 3}, {"from": 3.3}, {"at": [1, 3]}])
def test_a_gain_keeps_to_the_range_or_the_listed_frequencies(frequency):
    s = 2j * math.pi * frequency.get("from", 3)
    gain = jounce.frequency(oscillator(0.001, **frequency)).metrics["gain.position"]
    assert gain == approx(1 / abs(2 * s**2 + 0.08 * s + 800), rel=1e-12)


def test_a_mode_with_no_damping_has_no_largest_gain():
    study = oscillator(0).replace({"explore": {"vary": {"damping": [1, 0]}, "metrics": ["gain.position"]}})
    assert [warning.code for warning in jounce.frequency(study).warnings] == ["undamped_resonance"]
    assert "(row 1): A mode with no damping" in jounce.explore(study).warnings[0].message


@pytest.mark.parametrize("seed", range(6))
def test_no_frequency_beats_the_gain_of_a_car(seed):
    random = np.random.default_rng(seed)
    dampers = {name: 10 ** random.uniform(1.5, 4) for name in ("damping_front", "damping_rear")}
    study = jounce.Study("half_car", parameters=dampers, road={"speed": random.uniform(1, 40)})
    dense = jounce.frequency(study.replace({"frequency.at": np.geomspace(0.1, 30, 30000).tolist()})).metrics
    gains = {name: gain for name, gain in jounce.frequency(study).metrics.items() if name.startswith("gain.")}
    sweep = jounce.explore(
        study.replace({"explore": {"vary": {"sprung_mass": [900, 1200]}, "metrics": list(gains)}})
    )
    for name, gain in gains.items():
        assert dense[name] * (1 - 1e-11) <= gain <= dense[name] * 1.001
        assert sweep[name][1] == approx(gain, rel=1e-10)


def test_undamped_frequencies_keep_gyroscopic_terms():
    model = {
        "coordinates": {"a": "rad", "b": "rad", "s": "m"},
        "parameters": {
            "Id": "0.02 kg*m^2",
            "Ip": "0.035 kg*m^2",
            "W": "300 rad/s",
            "k": "800 N*m/rad",
            "m": "5 kg",
        },
        "kinetic": "Id*(a_rate^2 + b_rate^2)/2 + Ip*W*a_rate*b + m*s_rate^2/2",
        "potential": "k*(a^2 + b^2)/2",
        "elements": [{"kind": "damper", "along": "a", "damping": "Id*W"}],
    }
    half = 0.035 * 300 / 0.04
    whirls = [(math.hypot(half, 200) + sign * half) / math.tau for sign in (-1, 1)]
    study = jounce.Study(model)
    assert jounce.frequency(study).undamped == approx([0, *whirls], rel=1e-9)
    assert whirls == approx([10.744, 94.301], abs=5e-4)
    # A top stands up although its stiffness is negative, if it spins fast enough.
    assert None not in jounce.frequency(study.replace({"k": -800})).undamped
    assert jounce.frequency(study.replace({"k": -800, "W": 100})).undamped.count(None) == 2


def test_two_gains_without_limit_have_no_direction_between_them():
    found = jounce.compare(oscillator(0).replace({"variants": {"A": {"mass": 2.01}}}), frequency=True)
    assert "gain.position" in found.variants["A"].within_error
    assert "mode_1.frequency" not in found.variants["A"].within_error
