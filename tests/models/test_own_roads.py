"""Models of one's own on a road, with comfort and step-response figures."""

import numpy as np
import pytest
from pytest import approx

import jounce

# The catalog's half car, typed.
HALF_CAR = {
    "coordinates": {"heave": "m", "pitch": "rad", "wf": "m", "wr": "m"},
    "parameters": {"distance_front": "1.2 m", "b": "1.5 m", "kg": "1 kg", "m": "1 m"},
    "roads": {"road_front": {}, "road_rear": {"behind": "distance_front + b"}},
    "define": {"tf": "heave + distance_front*pitch - wf", "tr": "heave - b*pitch - wr"},
    "kinetic": "kg*(1200*heave_rate^2 + 2100*(m*pitch_rate)^2 + 80*wf_rate^2 + 70*wr_rate^2)/2",
    "elements": [
        {"kind": "spring", "along": "tf", "stiffness": 44000},
        {"kind": "spring", "along": "tr", "stiffness": 40000},
        {"kind": "damper", "along": "tf", "damping": 3600},
        {"kind": "damper", "along": "tr", "damping": 3200},
        {"kind": "spring", "along": "wf - road_front", "stiffness": 4e5},
        {"kind": "spring", "along": "wr - road_rear", "stiffness": 4e5},
    ],
    "comfort": {"body": "heave_acceleration", "Back": "heave_acceleration - b*pitch_acceleration"},
}
ROUGH = {"kind": "iso8608", "class": "B", "length": 30, "seed": 3}
MASS = {
    "coordinates": {"x": "m"},
    "parameters": {"m": "2 kg", "k": "200 N/m", "c": "8 N*s/m"},
    "inputs": {"F": "N"},
    "kinetic": "m*x_rate^2/2",
    "potential": "k*x^2/2",
    "elements": [
        {"kind": "damper", "along": "x", "damping": "c"},
        {"kind": "force", "along": "x", "value": "F"},
    ],
}


@pytest.mark.parametrize(
    "road",
    [
        {},
        {"speed": 15, "profile": ROUGH},
        {"mode": "same", "profile": {"kind": "step", "height": 0.02}},
        {"front": {"kind": "bump"}, "rear": {"kind": "ramp", "height": 0.01, "duration": 0.2}},
    ],
)
def test_a_typed_half_car_gives_the_catalogs_figures_on_any_road(road):
    ours = jounce.run(jounce.Study(HALF_CAR, road=road)).metrics
    theirs = jounce.run(jounce.Study("half_car", road=road, points={"Back": {"x": -1.5}})).metrics
    pairs = {f"comfort.{figure}_body": f"comfort.{figure}" for figure in ("rms", "vdv", "mtvv", "crest")}
    same = ("comfort.rms_Back", "peak.pitch", *theirs.keys() & {"overshoot", "rise_time", "settling_time"})
    assert ("overshoot" in ours) == ("overshoot" in theirs)
    for name, other in (pairs | {name: name for name in same}).items():
        assert ours[name] == approx(theirs[other], rel=1e-9), name


def test_its_sweeps_in_time_and_in_frequency_follow_the_wheelbase_and_the_speed():
    vary = {"distance_front": [1.0, 1.4], "road.speed": [10, 20]}
    for metrics in (["peak.pitch", "rms.heave"], ["gain.pitch"]):
        ours, theirs = (
            jounce.explore(jounce.Study(model, explore={"vary": vary, "metrics": metrics}))
            for model in (HALF_CAR, "half_car")
        )
        assert len(set(ours[metrics[0]])) == 4
        assert ours[metrics[0]] == approx(theirs[metrics[0]], rel=1e-9)


def test_inputs_beside_a_full_cars_wheels_meet_their_roads_earlier_or_later():
    roads = {"ahead": {"behind": "-1 m", "side": "left"}, "late": {"behind": "5 m", "side": "right"}}
    road = {"speed": 10, "profile": ROUGH}
    result = jounce.run(jounce.Study({"extends": "full_car", "roads": roads}, road=road, duration=2))
    assert result["ahead"][:-100] == approx(result["road_fl"][100:], abs=1e-12)
    assert result["late"][500:] == approx(result["road_fr"][:-500], abs=1e-12)
    assert np.abs(result["road_fl"] - result["road_fr"]).max() > 1e-3


def test_an_input_ahead_ends_the_run_with_no_warning_and_a_jump_is_the_roads_fault():
    feeler = MASS | {"roads": {"r": {"behind": "-5 m"}}, "channels": {"y": "x - r"}}
    assert not jounce.run(jounce.Study(feeler, road={"profile": ROUGH})).warnings
    feeler["elements"] = [{"kind": "force", "along": "x", "value": "c*r_rate"}]
    with pytest.raises(jounce.InputError, match=r"^road: it jumps"):
        jounce.run(jounce.Study(feeler, road={"profile": {"kind": "step", "height": 0.01, "start": 1}}))


def test_a_step_response_ends_at_the_equilibrium_and_can_be_swept():
    step, ratios = {"F": {"kind": "step", "height": 10}}, np.array([0.2, 0.5])
    explore = {"vary": {"c": 40 * ratios}, "metrics": ["overshoot"]}
    found = jounce.explore(jounce.Study(MASS, inputs=step, explore=explore))["overshoot"]
    assert found == approx(np.exp(-np.pi * ratios / np.sqrt(1 - ratios**2)), rel=1e-5)
    assert jounce.run(jounce.Study(MASS, inputs=step, parameters={"k": 0})).metrics["overshoot"] is None
    assert (
        "overshoot"
        not in jounce.run(
            jounce.Study(MASS, inputs={"F": {"kind": "sine", "amplitude": 1, "frequency": 1}})
        ).metrics
    )


def test_a_sweep_fails_just_the_designs_that_a_run_would_refuse():
    explore = {"vary": {"m": [-1, 0, 2]}, "metrics": ["peak.x"]}
    table = jounce.explore(jounce.Study(MASS, initial={"x": 1}, explore=explore))
    assert ["singular or negative" in status for status in table["status"]] == [True, True, False]


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"roads": {"r": {"behind": "x"}}}, "model.roads.r.behind: 'x' is a coordinate"),
        ({"roads": {"r": {"behind": "m"}}}, "model.roads.r.behind: 'm' "),
        ({"roads": {"r": {"track": "1 m"}}}, "no effect without a `side`"),
        ({"roads": {"F": {}}}, "model.roads.F: "),
        ({"comfort": {"seat": "x_rate"}}, "model.comfort.seat: 'x_rate' "),
        ({"comfort": {"rear seat": "x_acceleration"}}, "cannot be part of a metric's name"),
    ],
)
def test_faulty_roads_and_ratings_are_refused(changes, said):
    with pytest.raises(jounce.InputError, match=said):
        jounce.Study(MASS | changes)


def test_a_step_response_starts_with_the_step_and_is_none_where_the_level_stays():
    step, ratio = {"F": {"kind": "step", "height": 10, "start": 5}}, 0.5
    sagging = MASS | {
        "parameters": MASS["parameters"] | {"c": "20 N*s/m", "W": "9 N"},
        "potential": "W*x + k*x^2/2",
    }
    found = jounce.run(jounce.Study(sagging, inputs=step, duration=8)).metrics["overshoot"]
    assert found == approx(np.exp(-np.pi * ratio / np.sqrt(1 - ratio**2)), rel=1e-5)
    balanced = MASS | {
        "coordinates": {"tilt": "m", "x": "m"},
        "kinetic": "m*(x_rate^2 + tilt_rate^2)/2",
        "elements": [
            {"kind": "spring", "along": "x + 0.3*tilt", "stiffness": "0.7*k"},
            {"kind": "spring", "along": "x - 0.7*tilt", "stiffness": "0.3*k"},
            {"kind": "damper", "along": "x + tilt", "damping": "c"},
            {"kind": "force", "along": "x", "value": "F"},
        ],
    }
    assert jounce.run(jounce.Study(balanced, inputs=step, duration=8)).metrics["overshoot"] is None


def test_a_step_response_is_no_default_of_a_model_that_could_be_saved_without_it():
    step = {"F": {"kind": "step", "height": 10}}
    study = jounce.Study(MASS, inputs=step, explore={"vary": {"c": [8, 20]}})
    assert list(jounce.explore(study).keys()) == ["c", "peak.x", "final.x", "status"]
    assert "Overshoot" in str(jounce.run(study).view.metrics())
    coarse = jounce.run(study.replace({"c": 38, "solver": {"method": "rk4", "step": 0.04}}))
    assert coarse.summary["accuracy"]["metrics"]["overshoot"] > 0.01 * coarse.metrics["overshoot"]
    assert not coarse.warnings
    assert "Overshoot" not in str(coarse.view.metrics())


def test_a_typed_distance_is_swept_and_a_variant_that_moves_a_wheel_is_warned_of():
    typed = HALF_CAR | {"roads": {"road_front": {}, "road_rear": {"behind": "2.7 m"}}}
    vary = {"model.roads.road_rear.behind": {"from": "2 m", "to": "2700 mm", "points": 2}}
    metrics = ["peak.pitch", "gain.pitch"]
    table = jounce.explore(jounce.Study(typed, explore={"vary": vary, "metrics": metrics}))
    expected = jounce.run("half_car").metrics | jounce.frequency("half_car").metrics
    for name in metrics:
        assert table[name][1] == approx(expected[name])
        assert table[name][0] != approx(expected[name], rel=0.01)
    study = jounce.Study(HALF_CAR, variants={"long": {"b": "2 m"}, "heavy": {"kg": 1.1}})
    (warning,) = (w for w in jounce.compare(study).warnings if w.code == "road_timing")
    assert warning.message.startswith("Variant long changes b, but")


def test_a_bump_that_an_input_has_passed_and_an_input_with_no_side_are_mentioned():
    roads = {"near": {"behind": "-1 m", "side": "right"}, "far": {"behind": "-18 m"}}
    result = jounce.run(jounce.Study(MASS | {"roads": roads}, road={"left": "bump", "right": "bump"}))
    (warning,) = result.warnings
    assert "far is ahead, and meets a part of the road 1.5 s before" in warning.message
    assert "With no `side`, the left road is under far." in result.summary["notes"]


def test_a_step_response_is_none_where_the_run_leaves_its_equilibrium_behind():
    two_wells = {
        "units": "none",
        "coordinates": ["x"],
        "parameters": {"c": 0.05},
        "inputs": ["u"],
        "kinetic": "x_rate^2/2",
        "potential": "x^4/4 - x^2/2",
        "elements": [{"kind": "force", "along": "x", "value": "u - c*x_rate"}],
    }

    def run(height, **parameters):
        step = {"u": {"kind": "step", "height": height}}
        study = jounce.Study(two_wells, inputs=step, initial={"x": -1}, parameters=parameters, duration=40)
        return jounce.run(study).metrics

    swinging, level = run(0.1), min(np.roots([1, 0, -1, -0.1]))
    assert swinging["settling_time"] is None
    assert swinging["overshoot"] == approx((swinging["max.x"] - level) / (level + 1))
    snapped, growing = run(0.36, c=0.1), run(0.1, c=-0.02)
    assert snapped["final.x"] > 0 > growing["max.x"]
    for metrics in (snapped, growing):
        assert metrics["overshoot"] is metrics["rise_time"] is None
