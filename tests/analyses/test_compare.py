import numpy as np
import oracles
import pytest
import textbook_half_car as textbook
from pytest import approx

import jounce

# The peaks are those of the samples.
REFERENCE = {
    "peak.heave": (0.02186294, 0.02233997),
    "peak.pitch": (0.01928418, 0.01914358),
    "peak.heave_acceleration": (2.864140, 3.274869),
    "rms.heave_acceleration": (0.5534645, 0.6202257),
    "peak.travel_front": (0.03719255, 0.03684844),
    "peak.travel_rear": (0.03890495, 0.03815916),
    "peak.tire_deflection_front": (0.00861111, 0.01015650),
    "peak.tire_deflection_rear": (0.00798206, 0.00931954),
}


def half_car(variants, **sections):
    return jounce.Study("half_car", variants=variants, **sections)


def codes(result):
    return [warning.code for warning in result.warnings]


def test_the_default_comparison_matches_the_reference():
    result = jounce.compare("half_car")
    variant = result.variants["A"]
    for metric, (before, after) in REFERENCE.items():
        if metric.startswith("peak."):
            samples = [result[f"{run}.{metric[5:]}"] for run in ("baseline", "A")]
            assert np.abs(samples).max(axis=1) == approx((before, after), rel=2e-6)
            before, after = (abs(oracles.between_samples(result["time"], y)[1]).max() for y in samples)
        assert (result.baseline.metrics[metric], variant.metrics[metric]) == approx((before, after), rel=2e-6)
        assert variant.deltas[metric] == approx(after - before, abs=2e-6 * before)
        assert variant.percent[metric] == approx(100 * (after / before - 1), abs=2e-4)
    assert (result["A.heave"][1000], result["A.pitch"][1000]) == approx((0.01504296, -0.01802899), abs=2e-8)
    assert list(result.variants) == ["A"] and not result.warnings


def test_a_variant_follows_the_baseline_in_all_that_it_does_not_list():
    shared = {
        "initial": {"heave": "5 mm"},
        "duration": 2,
        "window": {"from": 0.5},
        "solver": {"step": "2 ms"},
    }
    variants = {"flat": {"damping_front": "+20%"}, "nested": {"parameters": {"damping_front": "2.4 N*s/mm"}}}
    result = jounce.compare(
        half_car(variants, parameters={"sprung_mass": 900, "damping_front": 2000}, **shared)
    )
    alone = jounce.run(
        jounce.Study("half_car", parameters={"sprung_mass": 900, "damping_front": 2400}, **shared)
    )
    for name in variants:
        assert np.array_equal(result[f"{name}.pitch"], alone["pitch"])
        assert result.variants[name].metrics == alone.metrics
        assert result.variants[name].result.fingerprint == alone.fingerprint


def test_a_longer_car_meets_the_baselines_road_even_if_its_own_would_not_fit():
    result = jounce.compare(half_car({"long": {"distance_rear": 4}}, duration=1.1))
    assert np.array_equal(result["long.road_rear"], result["baseline.road_rear"])
    bump = {"kind": "bump", "duration": 0.25}
    road = {"front": bump, "rear": bump | {"delay": 0.3}}
    alone = jounce.run(jounce.Study("half_car", parameters={"distance_rear": 4}, road=road, duration=1.1))
    assert result["long.pitch"] == approx(alone["pitch"], abs=1e-12)
    assert abs(result.variants["long"].percent["peak.pitch"]) > 10


def test_in_frequency_a_longer_car_keeps_the_baselines_delay():
    study = half_car({"long": {"distance_rear": 2.5}})
    result = jounce.compare(study, frequency=True)
    longer = study.parameters | {"distance_rear": 2.5}
    after = textbook.responses(longer, result["frequency"], 0.3)["pitch"]
    assert result["long.pitch.real"] + 1j * result["long.pitch.imag"] == approx(after)
    assert result.variants["long"].deltas["gain.pitch"] == approx(
        textbook.gain(longer, "pitch", 0.3) - textbook.gain(study.parameters, "pitch", 0.3)
    )


def test_the_default_variant_raises_the_dampers_and_not_the_tires():
    study = jounce.Study("quarter_car", parameters={"tire_damping": 100})
    assert jounce.compare(study, frequency=True).variants["A"].result.study.parameters == study.parameters | {
        "damping": 1800
    }
    own = jounce.compare("two_mass_landing", frequency=True).variants["A"].result.study.parameters
    assert (own["c_leg"], own["c_surface"], own["k_leg"]) == (840, 720, 14000)


def test_a_variant_may_change_an_option_and_with_it_the_defaults():
    result = jounce.compare(jounce.Study("drop", variants={"mat": {"options.terrain": "mat"}}))
    assert result.baseline.metrics["peak_body_weights"] == approx(5.40, abs=0.005)
    assert result.variants["mat"].metrics["peak_body_weights"] == approx(3.57, abs=0.005)


def test_a_delta_is_flagged_when_the_runs_own_error_is_larger():
    def compared(step, check=True):
        return jounce.compare(
            half_car({"A": {"damping_front": "+0.01%"}}, solver={"step": step, "check": check})
        )

    coarse, fine = compared("10 ms"), compared("0.5 ms")
    metric = "peak.travel_front"
    true_error = abs(coarse.baseline["travel_front"] - fine.baseline["travel_front"][::20]).max()
    assert abs(coarse.variants["A"].deltas[metric]) < true_error
    assert metric in coarse.variants["A"].within_error and "delta_within_error" in codes(coarse)
    assert metric not in fine.variants["A"].within_error
    assert not compared("10 ms", check=False).variants["A"].within_error


def test_a_baseline_of_zero_has_no_percentage():
    study = jounce.Study("oscillator", parameters={"force": 0}, variants={"A": {"force": 100}})
    variant = jounce.compare(study).variants["A"]
    assert variant.deltas["final.position"] == approx(0.005, rel=1e-2)
    assert variant.percent["final.position"] is None and variant.deltas["overshoot"] is None


def test_warnings_and_failures_name_their_variant():
    result = jounce.compare(
        half_car({"same": {"tire_damping_front": "+20%"}, "hard": {"damping_front": 30000}})
    )
    assert codes(result) == ["tire_lift_off", "same_as_baseline"]
    assert result.warnings[0].message.startswith("Variant hard: ")
    with pytest.raises(jounce.SimulationError, match="Variant light: A state overflowed"):
        jounce.compare(half_car({"light": {"unsprung_mass_front": 0.01}}))


def test_progress_rises_to_the_whole():
    shares = []
    jounce.compare("half_car", progress=lambda done, total: shares.append(done / total))
    assert shares == sorted(shares) and shares[0] < 0.5 and shares[-1] == 1


@pytest.mark.parametrize(
    ("model", "variants", "message"),
    [
        *(
            (
                "half_car",
                {"A": {address: value}},
                f"variants.A.{address}: a variant may change only the machine",
            )
            for address, value in [
                ("road.speed", 20),
                ("duration", 4),
                ("solver.step", 0.002),
                ("initial.heave", 0.01),
                ("model", "quarter_car"),
                ("frequency.delay", 0.1),
            ]
        ),
        ("drop", {"A": {"drop_height": 1}}, "variants.A: it would change the initial position"),
        ("drop", {"A": {"dissipation": 1}}, "variants.A.dissipation: it has no effect"),
        ("half_car", {"A": {"dampng_front": 1}}, "variants.A.dampng_front: .*Did you mean 'damping_front'"),
        (
            "half_car",
            {"A": {"sprung_mass": -1}, "B": {"gravity": "1 kg"}},
            "A.sprung_mass: .*\n.*B.gravity: ",
        ),
        ("half_car", {"A": {"gravity": 9, "parameters.gravity": 8}}, "the same address as `gravity`"),
        ("half_car", {"A": 3}, "variants.A: 3 is not a set of keys"),
        ("half_car", {"Baseline": {}}, "the study itself is the baseline"),
        ("half_car", {name: {} for name in "ABCDEFGHI"}, "9 variants are past the limit of 8"),
        ("pendulum", {}, "no damping for the default one to raise"),
    ],
)
def test_bad_variants_are_refused(model, variants, message):
    with pytest.raises(jounce.InputError, match=message):
        jounce.compare(jounce.Study(model, variants=variants))


@pytest.mark.parametrize(
    ("sections", "frequency"), [({"duration": 2000}, False), ({"frequency": {"points": 4000}}, True)]
)
def test_the_variants_share_the_limit_on_stored_values(monkeypatch, sections, frequency):
    if frequency:  # The baseline is worked out first, which at the real limit takes seconds.
        monkeypatch.setattr("jounce.analyses.compare.comparison.MAX_STORED", 500_000)
    study = half_car({f"V{n}": {"damping_front": 1000 + n} for n in range(8)}, **sections)
    with pytest.raises(
        jounce.InputError, match=r"baseline and its variants store [\d,]+ values, past the limit"
    ):
        jounce.compare(study, frequency=frequency)
