"""Comfort and road holding, against formulas and SciPy's filters; and in sweeps, against single runs."""

import numpy as np
import oracles
import pytest
from pytest import approx
from scipy import signal

import jounce
from jounce.measures.weighting import WE, WK

COMFORT = [f"comfort.{name}" for name in ("rms", "vdv", "mtvv", "crest", "total")]
RIDE = [*COMFORT, "load_variation", "airborne", "on_stops"]
HARSH = {"profile": [{"kind": "bump", "height": 0.08, "length": 1}, {"kind": "bump", "start": 7.9}]}


def weighted(result, channel, weighting):
    """By the matrix exponential, which is exact for straight lines between the samples."""
    numerator = denominator = [1.0]
    for above, below in weighting.sections:
        numerator, denominator = np.polymul(numerator, above), np.polymul(denominator, below)
    return signal.lsim((numerator, denominator), result[channel], result.time)[1]


def mean(values, time):
    return np.trapezoid(values, time) / (time[-1] - time[0])


@pytest.mark.parametrize("first, last", [(0, 9), (0.7, 8.2)])
def test_a_half_cars_figures_are_their_definitions(first, last):
    result = jounce.run(jounce.Study("half_car", road=HARSH, duration=9, window={"from": first, "to": last}))
    inside = slice(round(1000 * first), round(1000 * last) + 1)
    time, load = result.time[inside], result["tire_load_rear"][inside]
    heave = weighted(result, "heave_acceleration", WK)[inside]
    pitch = weighted(result, "pitch_acceleration", WE)[inside]
    rms = mean(heave**2, time) ** 0.5
    comfort = [
        rms,
        np.trapezoid(heave**4, time) ** 0.25,
        np.convolve(heave**2, np.r_[0.5, np.ones(999), 0.5] / 1000, "valid").max() ** 0.5,
        np.abs(heave).max() / rms,
        np.hypot(rms, 0.4 * mean(pitch**2, time) ** 0.5),
    ]
    assert [result.metrics[name] for name in COMFORT] == approx(comfort, rel=1e-3)
    assert result.metrics["comfort.total"] ** 2 - result.metrics["comfort.rms"] ** 2 == approx(
        0.16 * mean(pitch**2, time), rel=1e-3
    )
    time, load = oracles.between_samples(time, load)
    deviation = mean((load - mean(load, time)) ** 2, time) ** 0.5
    errors, rises = result.accuracy.metrics, np.flatnonzero(np.diff(load <= 0))
    assert (
        abs(result.metrics["load_variation_rear"] - deviation / mean(load, time))
        < errors["load_variation_rear"]
        < 1e-5
    )
    crossings = time[rises] - load[rises] * (time[1] - time[0]) / (load[rises + 1] - load[rises])
    airborne = (crossings[1::2] - crossings[::2]).sum() / (last - first)
    assert abs(result.metrics["airborne_rear"] - airborne) < errors["airborne_rear"] < 1e-3 * airborne
    assert result.metrics["on_stops_rear"] == 0


def test_a_steady_sine_is_weighted_as_the_standards_table_says():
    road = {"profile": {"kind": "sine", "amplitude": 0.002, "frequency": 2}}
    metrics = jounce.run(jounce.Study("quarter_car", road=road, duration=20, window={"from": 15})).metrics
    rms = metrics["comfort.rms"]
    assert rms / metrics["rms.heave_acceleration"] == approx(0.531, abs=0.001)
    assert metrics["comfort.crest"] == approx(2**0.5, rel=1e-4)
    assert metrics["comfort.mtvv"] == approx(rms, rel=1e-4)
    assert metrics["comfort.vdv"] == approx(rms * (1.5 * 5) ** 0.25, rel=1e-4)


@pytest.mark.parametrize(
    "solver",
    [
        {"step": 7e-4, "sample": 0.0013},
        {"sample": 0.1},
        {"method": "adaptive", "sample": 0.1},
        {"step": 0.0025},
    ],
)
def test_the_figures_do_not_depend_on_the_steps_or_samples(solver):
    usual, other = (jounce.run(jounce.Study("quarter_car", solver=s)).metrics for s in ({}, solver))
    assert [other[name] for name in RIDE] == approx([usual[name] for name in RIDE], rel=2e-3)


def test_what_a_run_does_not_define_is_none():
    still = jounce.run(jounce.Study("quarter_car", road={"profile": {"kind": "flat"}}, duration=0.5)).metrics
    assert [still[name] for name in RIDE] == [0, 0, None, None, 0, 0, 0, 0]


@pytest.mark.parametrize(
    "sections",
    [
        {},
        {"road": HARSH, "duration": 9.0007, "window": {"from": 0.6, "to": 8.9}},
        {"road": HARSH, "duration": 9, "solver": {"step": 7e-4, "sample": 0.0013}},
    ],
)
def test_a_sweeps_rows_are_single_runs(sections):
    dampers = np.linspace(300, 3000, 70)
    study = jounce.Study("quarter_car", **sections, explore={"vary": {"damping": dampers}, "metrics": RIDE})
    sweep = jounce.explore(study)
    for row in (0, 69):
        single = jounce.run(study.replace({"damping": dampers[row]})).metrics
        assert [sweep[name][row] for name in RIDE] == approx([single[name] for name in RIDE], rel=1e-9)
