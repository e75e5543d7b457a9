import math
import tracemalloc

import numpy as np
import pytest
from pytest import approx

import jounce

RIDE = ["rms.heave_acceleration", "peak.travel"]
MODAL = ["mode_1.frequency", "mode_1.damping_ratio"]


def sweep(model, vary, metrics, **sections):
    return jounce.Study(model, explore={"vary": vary, "metrics": metrics}, **sections)


def span(first, last, points):
    return {"from": first, "to": last, "points": points}


def codes(result):
    return [warning.code for warning in result.warnings]


def assert_rows_match(result, metrics, analysis=jounce.run, rows=None):
    for row in rows or range(result.designs):
        alone = analysis(result.promote(row)).metrics
        expected = [math.nan if alone[name] is None else alone[name] for name in metrics]
        assert [result[name][row] for name in metrics] == approx(
            expected, rel=1e-9, abs=1e-14, nan_ok=True
        ), row


def test_rows_are_single_runs_whatever_the_thread_count():
    study = sweep(
        "quarter_car", {"damping": span(500, 3000, 67), "stiffness": ["-20%", "20 N/mm", 3e4]}, RIDE
    )
    one, three = jounce.explore(study, threads=1), jounce.explore(study, threads=3)
    assert all(np.array_equal(one[name], three[name]) for name in RIDE)
    assert one["stiffness"][:4].tolist() == [16000, 20000, 30000, 16000] and one["damping"][2] == 500
    for row in (0, 63, 64, 200):
        car = {name: one[name][row] for name in ("damping", "stiffness")}
        alone = jounce.run(jounce.Study("quarter_car", parameters=car)).metrics
        assert [one[name][row] for name in RIDE] == approx([alone[name] for name in RIDE], rel=1e-9)


def test_a_generated_road_follows_the_speed_and_the_wheelbase():
    metrics = ["rms.pitch", "final.heave", "min.travel_rear"]
    vary = {"road.speed": ["20 km/h", "50 km/h"], "distance_rear": [1.5, 2.5], "initial.heave": [0, "5 mm"]}
    result = jounce.explore(sweep("half_car", vary, metrics, window={"from": 0.25, "to": 1.5}))
    assert len(set(result["rms.pitch"])) == 8
    assert_rows_match(result, metrics)


def test_each_design_meets_each_case():
    cases = {
        "town": {"road.speed": "20 km/h"},
        "laden": {"sprung_mass": "+50%", "road.profile.height": "20 mm"},
        "plain": {},
    }
    result = jounce.explore(sweep("quarter_car", {"damping": [1000, 2000]}, RIDE, cases=cases))
    assert result["case"].tolist() == ["town", "laden", "plain"] * 2
    assert list(result.to_pandas()) == ["damping", "case", *RIDE, "status"]
    laden = jounce.load("quarter_car").replace(
        {"damping": 2000, "sprung_mass": 450, "road.profile.height": 0.02}
    )
    assert result.promote(4).fingerprint == laden.fingerprint
    assert_rows_match(result, RIDE)


def test_cases_alone_make_a_sweep_and_a_value_may_be_varied_inside_one():
    cases = {"low": {"road.profile": {"kind": "sine", "amplitude": 0.01, "frequency": 1}}}
    assert jounce.explore(sweep("quarter_car", {}, RIDE, cases=cases)).designs == 1
    result = jounce.explore(
        sweep("quarter_car", {"road.profile.amplitude": [0.001, 0.003]}, RIDE, cases=cases)
    )
    assert result["peak.travel"][1] == approx(3 * result["peak.travel"][0])


def test_models_with_events_and_named_metrics_are_swept():
    metrics = ["peak_body_weights", "rebound_height", "max.ground_force"]
    result = jounce.explore(
        sweep("drop", {"options.terrain": ["concrete", "mat"], "drop_height": [0.2, 0.5]}, metrics)
    )
    assert result["peak_body_weights"][[1, 3]] == approx([6.96, 3.57], abs=0.005)
    assert_rows_match(result, metrics)


def test_a_design_that_fails_is_marked_and_the_others_finish():
    result = jounce.explore(sweep("quarter_car", {"unsprung_mass": [40, 0.01, 50]}, RIDE))
    assert [status.partition(":")[0] for status in result["status"]] == ["ok", "unstable_step", "ok"]
    assert result.failed == 1 and np.isnan(result["peak.travel"][1])
    assert "The first is row 1 (unsprung_mass = 0.01 kg)" in result.warnings[0].message
    assert_rows_match(result, RIDE, rows=[0, 2])
    slow = jounce.explore(sweep("quarter_car", {"road.speed": [1, 9]}, RIDE, duration=1))
    assert "cuts the bump short" in slow["status"][0] and slow["status"][1] == "ok"


def test_a_design_that_breaks_a_rule_or_stops_its_run_is_marked():
    vary = {"static_friction": [0.5, 0.8], "height": [1, 6]}
    status = jounce.explore(sweep("slider", vary, ["final.position"]))["status"]
    assert "below sliding friction" in status[0] and status[2] == "ok" and "lift the block" in status[3]


def test_warnings_count_the_designs_that_they_apply_to():
    result = jounce.explore(sweep("quarter_car", {"road.profile.height": [0.01, 0.3, 0.4]}, RIDE))
    assert codes(result) == ["tire_lift_off"] and result.warnings[0].message.startswith("In 2 of 3 designs")
    timed = {"profile": {"kind": "bump", "duration": 0.3, "height": 0.01}}
    assert "timed_bump" in codes(
        jounce.explore(
            sweep(
                "half_car",
                {"road.speed": [5, 9]},
                ["gain.heave", "rms.pitch", "final.heave", "min.travel_rear"],
                road=timed,
            )
        )
    )
    assert "inaccurate" in codes(
        jounce.explore(sweep("quarter_car", {"damping": [900, 1500]}, RIDE, solver={"step": 0.025}))
    )


def test_frequency_metrics_have_their_closed_forms():
    vary = {"stiffness": [0, 1e4, 4e4], "damping": [1000, 20000]}
    result = jounce.explore(sweep("oscillator", vary, [*MODAL, "gain.position"], frequency={"points": 4000}))
    assert all("no static equilibrium" in status for status in result["status"][:2]) and result.failed == 2
    k, c = result["stiffness"][2:], result["damping"][2:]
    ratio = c / (2 * np.sqrt(400 * k))
    assert result["mode_1.frequency"][2:] == approx(np.sqrt(k / 400) / math.tau, rel=1e-12)
    assert result["mode_1.damping_ratio"][2:] == approx(ratio, rel=1e-12)
    light = ratio[::2]
    assert result["gain.position"][2::2] == approx(1 / (2 * k[::2] * light * np.sqrt(1 - light**2)), rel=2e-5)


def test_frequency_metrics_are_those_of_single_studies():
    metrics = [*MODAL, "mode_4.damped_frequency", "gain.pitch"]
    vary = {"damping_front": [500, 4000, 40000], "road.speed": [5, 20], "tire_damping_rear": [0, 300]}
    assert_rows_match(jounce.explore(sweep("half_car", vary, metrics)), metrics, jounce.frequency)


def test_each_design_finds_its_own_equilibrium():
    vary = {"torque_1": [0, 5, 15, 30], "initial.angle_2": [0.5, 2.5]}
    result = jounce.explore(sweep("two_link_arm", vary, MODAL))
    assert (result["status"] == "ok").tolist() == [True] * 6 + [False] * 2
    assert_rows_match(result, MODAL, jounce.frequency, rows=range(6))


def test_no_trajectories_are_kept():
    study = sweep("quarter_car", {"damping": span(500, 3000, 1024)}, RIDE).replace({"solver.check": False})
    jounce.explore(study)
    tracemalloc.start()
    jounce.explore(study, threads=1)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1024 * 5001 * 8 / 10  # A tenth of one channel of every design.


def test_progress_counts_the_designs_and_may_cancel():
    study, seen = sweep("quarter_car", {"damping": span(500, 3000, 300)}, RIDE), []
    jounce.explore(study, threads=2, progress=lambda *counts: seen.append(counts))
    assert len(seen) > 1 and seen[-1] == (300, 300)

    def cancel(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        jounce.explore(study, progress=cancel)


@pytest.mark.parametrize("row", [-1, 2, 0.5, True])
def test_only_a_row_of_the_table_can_be_promoted(row):
    with pytest.raises(jounce.InputError, match="Count the rows from 0 to 1"):
        jounce.explore(sweep("quarter_car", {"damping": [1, 2]}, MODAL)).promote(row)


@pytest.mark.parametrize(
    ("vary", "metrics", "cases", "message"),
    [
        ({}, RIDE, {}, "there is nothing to vary"),
        ({"dampng": [1]}, RIDE, {}, "explore.vary.dampng: .*Did you mean 'damping'"),
        ({"damping": [1, -1]}, RIDE, {}, "explore.vary.damping: -1 is out of range"),
        ({"damping": [1]}, ["rms.heav"], {}, "explore.metrics.0: .*Did you mean 'rms.heave'"),
        ({"damping": [1]}, ["mode_3.frequency"], {}, "'mode_3.frequency' is not a metric"),
        (
            {"damping": span(1, 2, 10**5), "stiffness": span(1, 2, 10**4)},
            RIDE,
            {},
            "past the limit of 100,000,000",
        ),
        ({"damping": span(0, 2, 3) | {"log": True}}, RIDE, {}, "must be above zero"),
        ({"title": ["a"]}, RIDE, {}, "cannot be swept"),
        ({"solver.tolerance": [1e-6]}, RIDE, {}, "it has no effect, because the method rk4"),
        ({"frequency.to": [10, 20]}, RIDE, {}, "no metric is a gain"),
        ({"road.speed": [5, 9]}, ["gain.heave"], {}, "no effect on these frequency metrics"),
        ({"initial.heave": [0, 1]}, MODAL, {}, "no effect on these frequency metrics"),
        ({"damping": [1]}, MODAL, {"a": {"duration": 9}}, "cases.a.duration: it has no effect"),
        ({"damping": [1]}, RIDE, {"a": {"damping": 9}}, "every case sets it too"),
        ({"solver.tolerance": [1e-6], "solver.method": ["rk4"]}, RIDE, {}, "because the method rk4"),
        (
            {"damping": [1]},
            RIDE,
            {"a": {"solver.tolerance": 1e-6}, "b": {"solver.method": "adaptive"}},
            "cases.a.solver.tolerance: it has no effect",
        ),
        ({"damping": [1]}, RIDE, {"a": {"road.speed": "900 km/h"}}, "cases.a.road.speed: .*out of range"),
        ({"damping": [1]}, RIDE, {"a": {"model": "drop"}}, "cases.a.model: a case cannot change this"),
    ],
)
def test_bad_sweeps_are_refused(vary, metrics, cases, message):
    with pytest.raises(jounce.InputError, match=message):
        jounce.explore(sweep("quarter_car", vary, metrics, cases=cases))


def test_a_case_that_sets_a_varied_address_keeps_its_value_and_the_table_says_so():
    vary = {"damping": [1000, 2000], "road.speed": ["20 km/h", "36 km/h"]}
    cases = {"town": {"road.speed": "18 km/h"}, "soft": {"damping": 700}}
    result = jounce.explore(sweep("quarter_car", vary, RIDE, cases=cases))
    assert result["road.speed"] == approx([5, 50 / 9, 5, 10] * 2)
    assert list(result["damping"]) == [1000, 700, 1000, 700, 2000, 700, 2000, 700]
    assert codes(result).count("set_by_case") == 2
    for row in range(result.designs):
        alone = jounce.load("quarter_car").replace({name: float(result[name][row]) for name in vary})
        assert result.promote(row).fingerprint == alone.fingerprint
    assert_rows_match(result, RIDE)
    assert "road.speed = 18 km/h" in result.promote(2).spec.notes


def test_an_address_that_every_design_makes_idle_is_refused():
    vary = {"options.terrain": ["mat", "concrete"], "stiffness": [1e4], "damping": [100]}
    with pytest.raises(jounce.InputError, match=r"options\.terrain: it has no effect"):
        jounce.explore(sweep("drop", vary, ["depth"]))


def test_a_kind_of_road_can_be_varied_beside_the_height_that_it_needs():
    vary = {"road.profile.height": [0.01, 0.02], "road.profile.kind": ["bump", "step"]}
    result = jounce.explore(sweep("quarter_car", vary, ["final.heave"]))
    assert result["final.heave"] == approx([0, 0.01, 0, 0.02], abs=1e-5)


def test_a_ledger_that_stays_at_zero_is_not_called_inaccurate():
    result = jounce.explore(sweep("quarter_car", {"damping": [1500, 2000]}, ["final.total_energy"]))
    assert "inaccurate" not in codes(result)
    assert result["final.total_energy"] == approx([0, 0], abs=1e-4)


HIGHER = {"road.profile": {"kind": "bump", "height": "70 mm"}}


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("heights", "case", "message"),
    [
        (["-10%", "+10%"], HIGHER, "it is relative, and the cases have different values"),
        ([0.01], {"road.profile": {"kind": "flat"}}, "height: in the case 'other', unknown key"),
    ],
)
def test_a_varied_value_means_the_same_in_every_case(heights, case, message, order):
    cases = dict([("plain", {}), ("other", case)][::order])
    with pytest.raises(jounce.InputError, match=message):
        jounce.explore(sweep("quarter_car", {"road.profile.height": heights}, RIDE, cases=cases))


def test_it_says_when_a_varied_value_takes_the_place_of_one_inside_a_case():
    vary, cases = {"road.profile.height": ["10 mm"]}, {"plain": {}, "high": HIGHER}
    result = jounce.explore(sweep("quarter_car", vary, RIDE, cases=cases))
    assert result["peak.travel"][1] == approx(result["peak.travel"][0])
    assert codes(result) == ["set_by_case"] and "also varied under 'high'" in result.warnings[0].message


def test_it_says_what_a_case_drops_by_replacing_a_section():
    road = {"profile": {"kind": "bump", "height": "10 mm", "length": 2.25}}
    cases = {"one": {"road.speed": 5}, "all": {"road": {"speed": 5}}}
    result = jounce.explore(sweep("quarter_car", {}, RIDE, road=road, cases=cases))
    assert result["peak.travel"][1] == approx(5 * result["peak.travel"][0])  # the default bump of 50 mm
    (warning,) = result.warnings
    assert warning.code == "replaced_section"
    assert "'all' replaces all of `road`, and so drops the study's `road.profile`. " in warning.message


@pytest.mark.parametrize(
    "worn",
    [{"damping": "-30%", "road.speed": "+100%"}, {"parameters": {"damping": "-30%"}, "road.speed": "+100%"}],
)
def test_a_relative_case_changes_each_design(worn):
    vary = {"damping": [1000, 2000], "road.speed": [3, 4]}
    result = jounce.explore(sweep("quarter_car", vary, RIDE, cases={"new": {}, "worn": worn}))
    plain = jounce.explore(sweep("quarter_car", {"damping": [700, 1400], "road.speed": [6, 8]}, RIDE))
    assert result["peak.travel"][1::2] == approx(plain["peak.travel"], rel=1e-9)
    assert list(result["damping"]) == [1000] * 4 + [2000] * 4 and "set_by_case" not in codes(result)
    assert_rows_match(result, RIDE, rows=[0, 7])


def test_a_relative_case_inside_a_varied_section_is_refused():
    vary, cases = {"road.profile": [{"kind": "step", "height": 0.01}]}, {"a": {"road.profile.height": "+10%"}}
    with pytest.raises(jounce.InputError, match="the case 'a' has a relative value inside it"):
        jounce.explore(sweep("quarter_car", vary, RIDE, cases=cases))


@pytest.mark.parametrize(("speeds", "is_coarse"), [([1, 2], False), ([1, 60, 2], True)])
def test_the_step_is_checked_against_the_road_at_the_highest_speed(speeds, is_coarse):
    road = {"speed": 1, "profile": {"kind": "sine", "amplitude": "0.1 mm", "wavelength": "0.1 m"}}
    result = jounce.explore(sweep("quarter_car", {"road.speed": speeds}, RIDE, road=road))
    assert ("coarse_step" in codes(result)) == is_coarse
