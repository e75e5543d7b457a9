"""Any table of designs gives what its studies give one by one."""

import numpy as np
import pytest
from pytest import approx

import jounce
from jounce.sweep import jobs
from jounce.sweep.designs import designs_of
from jounce.sweep.evaluator import Evaluator

RIDE = ["rms.heave_acceleration", "peak.travel"]
SKYHOOK = {"damper": {"skyhook": {"min": 500, "max": 3000, "gain": 2500}}}


@pytest.fixture
def batches(monkeypatch):
    """The number of designs in each call of the engine."""
    counts, score = [], jobs.score

    def counted(study, columns, count, *rest, **options):
        counts.append(count)
        return score(study, columns, count, *rest, **options)

    monkeypatch.setattr(jobs, "score", counted)
    return counts


def sweep(vary, metrics=RIDE, threads=1, **sections):
    explore = {"vary": vary, "metrics": metrics}
    study = jounce.Study("quarter_car", explore=explore, solver={"check": False}, **sections)
    return jounce.explore(study, threads=threads)


def assert_rows_are_their_studies(result, metrics=RIDE):
    for row, status in enumerate(result["status"]):
        try:
            alone = jounce.run(result.promote(row)).metrics
        except jounce.InputError as error:
            assert status == str(error.faults[0]), row
        else:
            expected = [alone.get(name, np.nan) for name in metrics]
            assert status == "ok", row
            assert [result[name][row] for name in metrics] == approx(expected, rel=1e-9, nan_ok=True), row


def test_a_listed_table_is_grouped_by_experiment_and_keeps_its_order(batches):
    study = jounce.Study("quarter_car", cases={"empty": {}, "laden": {"sprung_mass": 400}})
    vary = {"damping": [1, 2], "road.speed": [5, 9], "road.profile.kind": ["bump", "step"]}
    space = designs_of(study.replace({"road.profile.height": 0.02}), vary, "optimize")
    table = space.listed([[900, 1700, 2500, 1200], [5, 7.5, 5, 5], [0, 0, 0, 1]])
    with Evaluator(space, RIDE, threads=1) as evaluator:
        scores = evaluator.scores(table)
    assert sorted(batches) == [1, 1, 1, 1, 2, 2]
    assert (
        table.shown(3) == "damping = 1700 N·s/m, road.speed = 27 km/h, road.profile.kind = bump, case = laden"
    )
    for row in range(8):
        alone = jounce.run(table.promoted(row)).metrics
        assert scores.metrics[:, row] == approx([alone[name] for name in RIDE], rel=1e-9)


def test_hardware_that_only_the_sweep_adds_runs_side_by_side(batches):
    result = sweep({"hardware.spring.rate": [2e4, 3e4], "hardware.motion_ratio": [0.7, 0.8, 0.9]})
    assert batches == [6]
    assert_rows_are_their_studies(result)


def test_a_rule_between_hardware_numbers_fails_only_the_rows_that_break_it(batches):
    vary = {"hardware.damper.skyhook.min": [4000, 100, 3500], "hardware.damper.skyhook.max": [200, 3800]}
    result = sweep(vary, hardware=SKYHOOK)
    assert (result["status"] == "ok").tolist() == [False, False, True, True, False, True]
    assert len(batches) == 1
    assert_rows_are_their_studies(result)


def test_a_row_is_sound_though_the_study_with_only_its_shared_values_is_not():
    # The wheelbase shapes the road, and at the study's own tires no spring gives this frequency on a heavy nose.
    study = jounce.Study(
        "half_car",
        hardware={"front": {"spring": {"ride_frequency": 3.5}}},
        explore={
            "vary": {"distance_rear": [4], "tire_stiffness_front": [4e5, 8e5]},
            "metrics": ["mode_1.frequency"],
        },
    )
    with pytest.raises(jounce.InputError, match="no spring gives"):
        study.replace({"distance_rear": 4})
    result = jounce.explore(study)
    assert "no spring gives" in result["status"][0] and result["status"][1] == "ok"
    assert result["mode_1.frequency"][1] == approx(
        jounce.frequency(result.promote(1)).metrics["mode_1.frequency"]
    )


def test_a_metric_of_a_part_that_only_some_rows_have_is_empty_in_the_others():
    cases = {"bare": {}, "stopped": {"hardware.bump_stop": {"gap": 0.01, "stiffness": 1e5}}}
    metrics = ["min.stop_force", "peak.travel"]
    result = sweep({"damping": [1000, 2000]}, metrics, cases=cases)
    assert np.isnan(result["min.stop_force"][0]) and result["min.stop_force"][1] < 0
    assert_rows_are_their_studies(result, metrics)


def test_a_parameter_that_a_part_replaces_is_refused():
    with pytest.raises(jounce.InputError, match=r"explore\.vary\.damping"):
        sweep({"damping": [1000, 2000]}, hardware=SKYHOOK)


def test_a_payload_that_a_case_brings_is_varied_side_by_side(batches):
    result = sweep({"payload.0.mass": [50, 100, 150]}, cases={"laden": {"payload": [{"mass": 10}]}})
    assert batches == [3]
    assert_rows_are_their_studies(result)


def test_a_road_that_fails_is_not_tried_for_each_design(monkeypatch):
    built, with_values = [], jounce.Study.with_values
    monkeypatch.setattr(jounce.Study, "with_values", lambda *a: built.append(1) or with_values(*a))
    result = sweep({"road.speed": [1, 9], "damping": {"from": 500, "to": 900, "points": 200}}, duration=1)
    assert result.failed == 200 and "cuts the bump short" in result["status"][199] and len(built) < 20
