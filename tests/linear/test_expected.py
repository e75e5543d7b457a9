"""The expected ride, against closed forms and the mean of many seeds."""

import math
import pickle

import numpy as np
import pytest
from active_car import FILTERED, SKYHOOK, active

import jounce

ROAD = {"speed": 20, "profile": {"kind": "iso8608", "class": "C"}}
SMOOTH = {"speed": 20, "profile": {"kind": "iso8608", "class": "A"}}
SPRUNG = {
    "coordinates": {"x": "m"},
    "parameters": {"m": "1 kg", "k": "100 N/m", "c": "2 N*s/m"},
    "roads": {"r": {"behind": "0 m"}},
    "define": {"squash": "x - r"},
    "kinetic": "m*x_rate^2/2",
    "elements": [
        {"kind": "spring", "along": "squash", "stiffness": "k"},
        {"kind": "damper", "along": "squash", "damping": "c"},
    ],
}


def codes(result):
    return [warning.code for warning in result.warnings]


def check_against_seeds(study, names, count):
    """The runs leave out their start. Their mean must be within four standard errors, and what the step adds."""
    settings = {("solver",): {"method": "rk4", "step": 0.002, "check": False}, ("window",): {"from": 2}}
    studies = (study.with_values(settings | {("road", "profile", "seed"): seed}) for seed in range(count))
    runs = [jounce.run(one).metrics for one in studies]
    expected = jounce.frequency(study).metrics
    for name in names:
        squares = np.array([metrics[name] for metrics in runs]) ** 2
        error = squares.std(ddof=1) / squares.mean() / 2 / math.sqrt(count)
        assert error < 0.02
        assert expected[f"expected.{name}"] == pytest.approx(
            math.sqrt(squares.mean()), rel=4 * error + 5e-4
        ), name


@pytest.mark.parametrize(
    ("car", "right"),
    [
        (
            "quarter_car",
            {
                "rms.heave_acceleration": 1.480414,
                "comfort.rms": 1.253753,
                "rms.travel": 10.69925e-3,
                "load_variation": 0.238574,
            },
        ),
        ("half_car", {"rms.heave_acceleration": 1.098016, "rms.pitch": 4.105520e-3}),
    ],
)
def test_the_reference_values(car, right):
    result = jounce.frequency(jounce.Study(car, road=ROAD))
    assert {name: result.metrics[f"expected.{name}"] for name in right} == pytest.approx(right, rel=1e-6)
    assert not result.warnings
    assert pickle.loads(pickle.dumps(result)).summary == result.summary


@pytest.mark.parametrize("ratio", [1e-8, 1e-5, 1])
def test_a_resonance_of_any_sharpness_is_within_the_stated_error(ratio):
    result = jounce.frequency(jounce.Study(SPRUNG, parameters={"c": 20 * ratio}, road=ROAD))
    low, high = (math.tau * 20 * end for end in (0.011, 2.83))
    if ratio == 1:  # The pole is double.
        integral = np.diff([math.atan(w / 10) / 20 - w / (w * w + 100) / 2 for w in (low, high)]).item()
    else:  # From the integral over all frequencies go the two tails, where the damping does not matter.
        tails = [w / (100 - w * w) / 2 - math.log(abs((10 + w) / (10 - w))) / 40 for w in (low, high)]
        integral = math.pi / (40 * ratio) - tails[0] + tails[1]
    right = math.sqrt(256e-6 * 0.01 * math.tau * 20 * integral)
    error = result.summary["accuracy"]["metrics"]["expected.rms.squash"]
    assert abs(result.metrics["expected.rms.squash"] - right) <= error < 1e-5 * right


@pytest.mark.parametrize(("damping", "why"), [(0, "no damping"), (-1, "grows")])
def test_a_system_that_never_settles_gets_no_number(damping, why):
    result = jounce.frequency(jounce.Study(SPRUNG, parameters={"c": damping}, road=ROAD))
    assert result.metrics["expected.rms.x"] is None
    assert [why in w.message for w in result.warnings if w.code == "no_expected_ride"] == [True]
    assert result.view.figure().plots


@pytest.mark.parametrize(
    ("car", "names", "count"),
    [
        ("quarter_car", ["comfort.rms", "load_variation", "rms.travel", "rms.tire_load"], 8),
        ("half_car", ["comfort.rms", "comfort.total", "load_variation_rear", "rms.pitch_acceleration"], 8),
        (
            "full_car",
            ["comfort.rms", "comfort.total", "load_variation_rr", "rms.roll_rate", "rms.travel_fr"],
            24,
        ),
    ],
)
def test_the_cars_agree_with_the_mean_of_many_seeds(car, names, count):
    road = {"speed": 20, "profile": {**SMOOTH["profile"], "contact_length": 0.15}}
    check_against_seeds(jounce.Study(car, road=road), names, count)


@pytest.mark.parametrize("controller", [SKYHOOK, FILTERED | {"sample": 0.02}])
def test_a_controlled_car_agrees_with_the_mean_of_many_seeds(controller):
    check_against_seeds(
        active(controller, road=SMOOTH), ["rms.u", "rms.heave_acceleration", "comfort.rms"], 6
    )


def test_two_sides_are_as_alike_as_their_seeds():
    def figures(right):
        road = {"speed": 20, "left": SMOOTH["profile"], "right": SMOOTH["profile"] | right}
        return jounce.frequency(jounce.Study("full_car", road=road)).metrics

    same, apart = figures({}), figures({"seed": 1})
    assert same["expected.rms.roll"] < 1e-12 * apart["expected.rms.roll"]
    assert same["expected.rms.heave"] == pytest.approx(math.sqrt(2) * apart["expected.rms.heave"])


def test_what_makes_the_figures_doubtful_is_told():
    def result(road, gap):
        stops = {f"{side}_stop": {"gap": gap, "stiffness": 3e5} for side in ("bump", "rebound")}
        return jounce.frequency(jounce.Study("quarter_car", road=road, hardware=stops))

    clear, struck = result(ROAD, 0.08), result(ROAD, 0.015)
    assert not clear.warnings
    assert "linearization" in clear.summary["notes"][-1]
    assert codes(struck) == ["expected_doubtful"]
    vary = {"vary": {"road.profile.class": ["C", "D"], "hardware.bump_stop.gap": [0.015, 0.08]}}
    swept = jounce.explore(clear.study.replace({"explore": vary | {"metrics": ["expected.comfort.rms"]}}))
    assert [w.message[:32] for w in swept.warnings] == ["In 3 of 4 designs (rows 0, 2, 3)"]
    rough = jounce.frequency(
        jounce.Study("quarter_car", road=ROAD | {"profile": {"kind": "iso8608", "class": "D"}})
    )
    assert ["leave the ground" in warning.message for warning in rough.warnings] == [True]
    bumpy = jounce.Study("quarter_car", road=ROAD | {"profile": [ROAD["profile"], {"kind": "bump"}]})
    assert codes(jounce.frequency(bumpy)) == ["expected_road_only"]


def test_a_channel_that_the_linearization_loses_is_named():
    model = SPRUNG | {"define": {"squash": "x - r", "square": "squash^2"}}
    (warning,) = jounce.frequency(jounce.Study(model, road=ROAD)).warnings
    assert (warning.code, "`square`" in warning.message) == ("expected_doubtful", True)


def test_a_linkage_is_doubted_only_where_it_swings_far():
    """The mass stands on an arm whose pivot follows the road, and swings by less as the arm is longer."""
    spring, damper = (element | {"along": "arm*angle"} for element in SPRUNG["elements"])
    model = SPRUNG | {
        "coordinates": {"x": "m", "angle": "rad"},
        "parameters": SPRUNG["parameters"] | {"arm": "1 m"},
        "kinetic": "m*x_rate^2/2 + m*(arm*angle_rate)^2/20",
        "elements": [spring, damper, {"kind": "constraint", "along": "squash - arm*tan(angle)"}],
    }
    long, short = (jounce.frequency(jounce.Study(model, parameters={"arm": a}, road=ROAD)) for a in (1, 0.03))
    assert (codes(long), codes(short)) == ([], ["expected_doubtful"])


def test_a_sweep_gives_each_design_its_own_figures():
    names = ["expected.comfort.rms", "expected.load_variation"]
    vary = {"damping": [0, 5, 1500, 9000], "road.speed": [10, 20], "road.profile.class": ["A", "B"]}
    table = jounce.explore(jounce.Study("quarter_car", road=ROAD, explore={"vary": vary, "metrics": names}))
    assert np.isnan(table[names[0]][:4]).all()
    assert "no_expected_ride" in codes(table)
    for row in (5, 10, 15):
        alone = jounce.frequency(table.promote(row)).metrics
        assert [table[name][row] for name in names] == pytest.approx(
            [alone[name] for name in names], rel=1e-12
        )


@pytest.mark.parametrize(
    ("road", "address", "metric", "words"),
    [
        (ROAD, "road.profile.seed", "expected.comfort.rms", "no effect"),
        (ROAD, "damping", "expected.peak.travel", "no expected value"),
        (None, "damping", "expected.comfort.rms", "needs a road's spectrum"),
    ],
)
def test_a_sweep_that_cannot_have_them_is_refused(road, address, metric, words):
    with pytest.raises(jounce.InputError, match=words):
        jounce.explore(
            jounce.Study("quarter_car", road=road, explore={"vary": {address: [1, 2]}, "metrics": [metric]})
        )


def test_a_case_on_another_road_says_why_it_has_none():
    cases = {"rough": {}, "bump": {"road.profile": {"kind": "bump"}}}
    study = jounce.Study("quarter_car", road=ROAD, cases=cases, explore={"metrics": ["expected.comfort.rms"]})
    assert [(w.code, "(row 1)" in w.message) for w in jounce.explore(study).warnings] == [
        ("no_expected_ride", True)
    ]


def test_a_search_and_a_comparison_take_them():
    name, dampings = "expected.comfort.rms", {"from": 200, "to": 3000}
    study = jounce.Study(
        "quarter_car",
        road=SMOOTH,
        optimize={"vary": {"damping": dampings}, "minimize": name, "population": 8},
        explore={"vary": {"damping": dampings | {"points": 281}}, "metrics": [name]},
    )
    assert jounce.optimize(study)[name][0] == pytest.approx(jounce.explore(study)[name].min(), rel=1e-3)
    compared = jounce.compare(study, frequency=True).summary
    firmer = jounce.frequency(
        study.with_values({("parameters", "damping"): 1.2 * study.parameters["damping"]})
    )
    assert name in compared["headline"]
    assert compared["variants"]["A"]["metrics"][name] == pytest.approx(firmer.metrics[name])
