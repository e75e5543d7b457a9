"""Hardware, payload, aero and points in a study: their faults, addresses, variants, sweeps and saving."""

import numpy as np
import pytest

import jounce
from jounce.analyses.compare.variants import variants_of
from jounce.models import programs

KNEE = {"bump": [1500, 800], "rebound": [3000, 1500], "knee": 0.05}


def corner(**hardware):
    return {"model": "quarter_car", "hardware": hardware}


@pytest.mark.parametrize(
    ("study", "words"),
    [
        (
            corner(spring={"rate": 1e4}) | {"parameters": {"stiffness": 1e4}},
            "parameters.stiffness: `hardware.spring` takes",
        ),
        (corner(damper=KNEE) | {"parameters": {"damping": 1e3}}, "`hardware.damper` takes its place"),
        (corner(spring={"rate": 1e4, "ride_frequency": 1}), "both `rate` and `ride_frequency`"),
        (corner(spring={"ride_frequency": 5}), "hardware.spring.ride_frequency: no spring gives 5 Hz"),
        (corner(spring={"travel": [0, 1]}), "`travel` is given without `force`"),
        (corner(spring={"travel": [-1, 1], "force": [1, -1]}), "does not rise"),
        (corner(spring={"travel": [0, 1], "force": [300, 900]}), "at zero travel the force is 300 N"),
        (corner(spring={"travel": [0, 1, 1], "force": [0, 1, 2]}), "stands twice"),
        (corner(spring={"travel": [0, 1e-8, 1], "force": [0, 1, 2]}), "hardware.spring.travel: two points"),
        (corner(damper={"scale": 2}), "no rate or curve"),
        (corner(damper={"bump": [1, 2], "rebound": 3}), "there is no `knee`"),
        (corner(damper={"bump": 1, "rebound": 3, "knee": 1}), "hardware.damper.knee: it has no effect"),
        (corner(damper=KNEE | {"bump": [1, -2]}), "hardware.damper.bump.1"),
        (corner(damper=KNEE | {"bump": [1, 2, 3]}), "has 3 values"),
        (corner(damper={"velocity": [-1, 1], "force": [5, -5]}), "hardware.damper.force"),
        (corner(damper={"skyhook": {"min": 2, "max": 1, "gain": 1}}), "is above `max`"),
        (corner(damper={"path": "missing.csv"}), "hardware.damper.path: there is no file"),
        (corner(motion_ratio=0), "hardware.motion_ratio"),
        (corner(front={}), "directly under `hardware`"),
        (corner(friction=1) | {"model": "half_car"}, "under `hardware.front`"),
        (corner(friction=1) | {"model": "pendulum"}, "not a car"),
        ({"model": "half_car", "inputs": {"roll_moment": "flat"}}, "inputs.roll_moment: unknown input"),
        ({"model": "half_car", "points": {"a b": {}}}, "points.a b"),
        ({"model": "half_car", "payload": {"mass": 1}}, "not a list"),
        ({"model": "half_car", "extra_channels": ["stop_force_front"]}, "unknown channel"),
        ({"model": "half_car", "options": {"lift_off": "maybe"}}, "neither true nor false"),
        (
            {"model": "half_car", "options": {"lift_off": True}, "payload": [{"mass": 900, "x": -5}]},
            "lift the front",
        ),
        (
            {"model": "full_car", "options": {"lift_off": True}, "payload": [{"mass": 900, "y": 3}]},
            "tips the car",
        ),
    ],
)
def test_a_fault_is_refused_at_its_place(study, words):
    with pytest.raises(jounce.InputError) as error:
        jounce.Study(**study)
    assert words in str(error.value)


def test_springs_that_cannot_carry_the_load_are_refused():
    flat = {"travel": [-0.02, -0.01, 0], "force": [-100, -100, 0]}
    with pytest.raises(jounce.InputError, match="cannot carry"):
        jounce.run(jounce.Study(**corner(spring=flat), payload=[{"mass": 50}]))


def test_a_linear_part_sets_the_wheel_rate_of_both_corners():
    front = {"motion_ratio": 0.8, "spring": {"rate": "350 lb/in"}, "damper": {"rate": 2000, "scale": 1.5}}
    parameters = jounce.Study("half_car", hardware={"front": front}).parameters
    assert parameters["stiffness_front"] == pytest.approx(2 * 0.64 * 350 * 175.12683525)
    assert (parameters["damping_front"], parameters["stiffness_rear"]) == pytest.approx((3840, 40000))


def test_an_address_changes_a_number_or_replaces_a_form():
    study = jounce.Study(**corner(damper=KNEE, spring={"travel": [0, 0.1], "force": [0, 2000]}))
    changed = study.replace({"hardware.damper.bump.0": "+100%", "hardware.spring.force.1": "+50%"})
    assert (changed.parameters["damping"], changed.parameters["stiffness"]) == pytest.approx((3000, 30000))
    assert changed.fingerprint != study.fingerprint
    assert study.replace({"hardware.damper.rate": 700}).parameters["damping"] == 700
    laden = study.replace({"payload.0.mass": 10}).replace({"payload.1": {"mass": 5}})
    assert [item["mass"] for item in laden.replace({"payload.0": None}).to_dict()["payload"]] == [5]
    with pytest.raises(jounce.InputError, match="does not pitch"):
        laden.replace({"payload.0.x": 1})


@pytest.mark.parametrize("name", ["passenger_car", "formula_student", "loaded_truck"])
@pytest.mark.parametrize("ending", ["yaml", "json"])
def test_saving_keeps_the_parts_and_writes_nothing_derived(name, ending, tmp_path):
    study = jounce.load(name)
    study.save(tmp_path / f"a.{ending}")
    again = jounce.load(tmp_path / f"a.{ending}")
    assert again.fingerprint == study.fingerprint
    assert "stiffness_front" not in again.to_dict()["parameters"]
    heavier = {"sprung_mass": "+10%"}
    assert again.replace(heavier).parameters == study.replace(heavier).parameters


def test_a_damper_file_is_read_saved_and_embedded(tmp_path):
    (tmp_path / "dyno.csv").write_text(
        "Velocity [mm/s],Force [N]\n-300,-500\n-200,-300\n-100,-330\n0,0\n100,400\n200,600\n"
    )
    (tmp_path / "car.yaml").write_text(
        "model: quarter_car\nhardware: {damper: {path: dyno.csv, positive: rebound}}"
    )
    study = jounce.load(tmp_path / "car.yaml")
    assert study.parameters["damping"] == pytest.approx(3650)
    assert [warning.code for warning in study.setup.warnings] == ["damper_not_monotonic"]
    (tmp_path / "other").mkdir()
    study.save(tmp_path / "other" / "car.yaml")
    assert jounce.load(tmp_path / "other" / "car.yaml").fingerprint == study.fingerprint
    assert jounce.Study(**study.to_dict(embed=True)).fingerprint == study.fingerprint


@pytest.mark.parametrize(
    "damper",
    [KNEE, {"rate": 900, "scale": 2}, {"damping_ratio": 0.3}, {"velocity": [-1, 1], "force": [-900, 2000]}],
)
def test_the_default_variant_scales_whichever_damper_is_in_use(damper):
    study = jounce.Study("half_car", hardware={"front": {"damper": damper}})
    raised = variants_of(study)["A"].study.parameters
    for name in ("damping_front", "damping_rear"):
        assert raised[name] == pytest.approx(1.2 * study.parameters[name])


def test_a_variant_keeps_the_speed_that_its_downforce_follows():
    study = jounce.load("formula_student").replace({"variants": {"A": {"aero.downforce_area": "+100%"}}})
    values = variants_of(study)["A"].study.setup.values
    assert values["downforce_front"] == pytest.approx(2 * study.setup.values["downforce_front"])


def test_a_sweep_over_parts_and_loads_runs_side_by_side_and_equals_single_runs():
    vary = {
        "hardware.front.damper.rebound.0": [1500, 4000],
        "hardware.rear.spring.ride_frequency": [2.5, 3.5, 9],
        "hardware.front.bump_stop.gap": [0.004, 0.025],
        "aero.downforce_area": [0, 4],
    }
    metrics = ["comfort.rms", "load_variation_front", "on_stops_front", "min.travel_rear"]
    study = jounce.load("formula_student").replace(
        {"duration": 2, "explore": {"vary": vary, "metrics": metrics}}
    )
    assert all(study.setup.variable_at(study.address(name)) for name in vary)
    jounce.run(study)
    compiled, sweep = len(programs.loaded), jounce.explore(study)
    assert len(programs.loaded) == compiled
    for row, status in enumerate(sweep["status"]):
        values = {name: float(sweep[name][row]) for name in vary}
        if values["hardware.rear.spring.ride_frequency"] == 9:
            assert "no spring gives 9 Hz" in status
        else:
            single = jounce.run(study.replace(values)).metrics
            assert [sweep[m][row] for m in metrics] == pytest.approx([single[m] for m in metrics], rel=1e-8)
    assert np.nanmax(sweep["on_stops_front"]) > 0.5


@pytest.mark.parametrize(
    ("slip", "meant", "words"),
    [
        ({"spring": {"rate": 350}}, {"spring": {"rate": "350 lb/in"}}, "spring.rate` is 0.35 N/mm"),
        ({"damper": {"rate": 1.5}}, {"damper": {"rate": "1.5 N*s/mm"}}, "bare number is in N·s/m"),
        (
            {"bump_stop": {"gap": 25, "stiffness": 2e5}},
            {"bump_stop": {"gap": "25 mm", "stiffness": 2e5}},
            "bump_stop.gap",
        ),
        (
            {"spring": {"travel": [0, 0.02, 0.05], "force": [0, 400, 2000]}},
            {"spring": {"travel": [0, -0.02, -0.05], "force": [0, -400, -2000]}},
            "no point in bump",
        ),
    ],
)
def test_a_likely_slip_of_unit_or_sign_is_a_warning(slip, meant, words):
    (warning,) = jounce.Study("quarter_car", hardware=slip).setup.warnings
    assert words in warning.message
    assert not jounce.Study("quarter_car", hardware=meant).setup.warnings


@pytest.mark.parametrize(("typed", "key"), [("1.5 N*s/mm", "rate"), (1500, "rate"), ("dyno.csv", "path")])
def test_a_part_given_as_one_value_is_shown_its_key(typed, key):
    with pytest.raises(jounce.InputError) as refused:
        jounce.Study("quarter_car", hardware={"damper": typed})
    assert f"{{{key}: {typed}}}" in str(refused.value)


def test_a_loaded_car_has_the_step_response_of_a_heavier_one():
    road = {"profile": {"kind": "step", "height": 0.02, "start": 0.5}}
    loaded = jounce.Study("quarter_car", payload=[{"mass": 80}], road=road)
    heavier = jounce.run(jounce.Study("quarter_car", parameters={"sprung_mass": 380}, road=road)).metrics
    metrics = jounce.run(loaded).metrics
    for name in ("overshoot", "rise_time", "settling_time"):
        assert metrics[name] == pytest.approx(heavier[name], rel=1e-9)
    assert jounce.run(loaded.replace({"initial.heave": 0.01})).metrics["overshoot"] is None


def test_the_road_stays_the_first_input_beside_a_load_on_the_body():
    study = jounce.Study("quarter_car", inputs={"body_force": {"kind": "step", "height": 100}})
    system = jounce.linearize(study)
    assert system.inputs == ["road", "body_force"]
    assert system.B[1::2].ravel() == pytest.approx([0, 1 / 300, 200000 / 40, 0])


@pytest.mark.parametrize("extreme", [1e-300, 1e300])
@pytest.mark.parametrize(
    ("key", "section"),
    [
        ("motion_ratio", lambda x: {"hardware": {"motion_ratio": x}}),
        ("ride_frequency", lambda x: {"hardware": {"spring": {"ride_frequency": x}}}),
        ("travel", lambda x: {"hardware": {"spring": {"travel": [-x, 0], "force": [-1, 0]}}}),
        ("velocity", lambda x: {"hardware": {"damper": {"velocity": [-x, 0, 1], "force": [-1, 0, 1]}}}),
        ("rebound", lambda x: {"hardware": {"damper": KNEE | {"rebound": [1, x]}}}),
        ("gap", lambda x: {"hardware": {"bump_stop": {"gap": x, "stiffness": 1e5}}}),
        ("mass", lambda x: {"payload": [{"mass": x}]}),
        ("downforce_area", lambda x: {"aero": {"downforce_area": -x}}),
    ],
)
def test_a_number_too_extreme_to_compute_with_is_refused_at_its_key(key, section, extreme):
    with pytest.raises(jounce.InputError, match=rf"{key}.*(too extreme|from 0\.01 to 100)"):
        jounce.Study("quarter_car", **section(extreme))


YIELDING = corner(spring={"travel": [-0.2, -0.1, 0, 0.1], "force": [-2000, -2000, 0, 2000]})
OVERLOADED = "the springs cannot carry the loads"


@pytest.mark.parametrize("metric", ["peak.travel", "mode_1.frequency"])
def test_a_design_whose_springs_cannot_carry_the_loads_fails_alone_even_as_the_first(metric):
    explore = {"vary": {"payload.0.mass": [500, 50]}, "metrics": [metric]}
    swept = jounce.explore(jounce.Study(**YIELDING, payload=[{"mass": 50}], explore=explore))
    assert list(swept["status"]) == [OVERLOADED, "ok"]


def test_a_search_passes_over_designs_that_cannot_carry_the_loads():
    vary = {"hardware.motion_ratio": {"from": 0.2, "to": 1.5}}
    search = {"vary": vary, "minimize": ["peak.travel"], "population": 8, "generations": 2}
    found = jounce.optimize(jounce.Study(**YIELDING, payload=[{"mass": 150}], optimize=search))
    assert found.designs[0].values["hardware.motion_ratio"] > 150 * 9.81 / 2000
    assert any(OVERLOADED in warning.message for warning in found.warnings)


def test_a_variant_that_cannot_carry_the_loads_is_named():
    study = jounce.Study(**YIELDING, payload=[{"mass": 50}], variants={"laden": {"payload.0.mass": 500}})
    with pytest.raises(jounce.InputError, match=f"variants.laden.*{OVERLOADED}"):
        jounce.compare(study)
