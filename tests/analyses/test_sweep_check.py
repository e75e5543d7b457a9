"""A sweep or a search is as honest as its designs' own runs."""

import io
import math
import re

import numpy as np
import pytest
from pytest import approx
from stiff_stop import STIFF_STOP

import jounce
from jounce.analyses.explore import check
from jounce.analyses.explore.sweep import Store, explore
from jounce.simulate.metrics import shown
from jounce.study import Study
from jounce.sweep.overview import in_rows

METRICS = ["peak.heave_acceleration", "comfort.vdv"]
BY_SPEED = {"vary": {"road.speed": {"from": 2, "to": 40, "points": 14}}, "metrics": METRICS}


def rows_by_code(result):
    """The rows that the warnings name, by their code."""
    found = {}
    for warning in result.warnings:
        named = re.match(r"In [^(:]* designs \(rows? ([^)]*)\)", warning.message)
        runs = (
            [[*map(int, run.split(" to "))] for run in named[1].split(", ")]
            if named
            else [[0, result.designs - 1]]
        )
        found.setdefault(warning.code, set()).update(
            row for run in runs for row in range(run[0], run[-1] + 1)
        )
    return found


def test_a_contact_shorter_than_a_sample_has_its_peak():
    stiffness = [1e5, 1e6, 1e7, 1e8]
    sweep = {"vary": {"stiffness": stiffness}, "metrics": ["peak.ground_force"]}
    result = jounce.explore(
        jounce.Study("drop", parameters={"mass": 1, "damping": 0}, duration=0.5, explore=sweep)
    )
    right = [9.81 + math.sqrt(9.81**2 + 9.81 * k) for k in stiffness]
    assert result["peak.ground_force"] == approx(right, rel=1e-7)
    assert (
        np.abs(result["peak.ground_force"] - right).max()
        < result.accuracy.metrics["peak.ground_force"]
        < 0.01
    )
    assert rows_by_code(result) == {"coarse_sample": {2, 3}}


@pytest.mark.parametrize("method", ["euler", "semi_implicit_euler", "rk4"])
def test_side_by_side_every_metric_is_that_of_a_run(method):
    edge = {"kind": "table", "distance": [0, 5.002, 5.014, 40], "height": [0, 0, 0.03, 0.03]}
    metrics = [*METRICS, "min.tire_load", "final.wheel", "rms.travel", "comfort.mtvv", "airborne", "on_stops"]
    study = jounce.Study("quarter_car", **STIFF_STOP).replace(
        {
            "road.speed": 10,
            "road.profile": [edge, STIFF_STOP["road"]["profile"] | {"height": 0.07}],
            "window": {"from": 0.30123, "to": 1.40456},
            "solver": {"method": method, "step": 2e-4, "check": False},
            "explore": {"vary": {"tire_damping": [0, 300]}, "metrics": metrics},
        }
    )
    result = jounce.explore(study)
    own = jounce.run(result.promote(1)).metrics
    assert [result[name][1] for name in metrics] == approx(
        [own[name] for name in metrics], rel=1e-9, abs=1e-11
    )
    assert own["airborne"] and own["on_stops"]


def test_a_small_sweep_is_checked_whole():
    result = jounce.explore(jounce.Study("quarter_car", explore=BY_SPEED, **STIFF_STOP))
    assert result.accuracy.checked == 14
    assert result["peak.heave_acceleration"][4] == approx(178.5, rel=0.005)
    right = jounce.explore(
        jounce.Study("quarter_car", explore=BY_SPEED, solver={"method": "adaptive"}, **STIFF_STOP)
    )
    is_off = np.max([abs(result[name] / right[name] - 1) for name in METRICS], axis=0) > 0.01
    assert (
        set() < set(np.flatnonzero(is_off)) <= rows_by_code(result)["inaccurate_metric"] <= set(range(2, 11))
    )


def test_a_sweep_refines_until_its_metrics_are_as_good_as_asked():
    result = jounce.explore(
        jounce.Study("quarter_car", explore=BY_SPEED, solver={"accuracy": "0.1 %"}, **STIFF_STOP)
    )
    assert result["peak.heave_acceleration"][4] == approx(178.5, abs=0.05)
    assert result.accuracy.error < 1e-3
    assert result.accuracy.step < 1e-3
    assert "inaccurate_metric" not in rows_by_code(result)


def test_a_search_refines_until_its_metrics_are_as_good_as_asked():
    search = {"vary": {"sprung_mass": {"from": 280, "to": 320}}, "minimize": METRICS[:1], "population": 8}
    study = jounce.Study(
        "quarter_car", optimize=search | {"generations": 2}, solver={"accuracy": 2e-3}, **STIFF_STOP
    )
    result = jounce.optimize(study)
    assert result.designs[0].errors[METRICS[0]] < 2e-3 * result.designs[0].metrics[METRICS[0]]
    assert result.promote(0).to_dict()["solver"]["step"] < 1e-3


def test_a_large_sweep_is_checked_at_its_extremes_and_on_its_stops():
    gaps = np.append(np.linspace(0.3, 0.2, 997), [0.05, 0.052, 0.054])
    gaps[[401, 402, 403]], gaps[-3:] = gaps[-3:], 0.2
    vary = {"hardware.bump_stop.gap": gaps.tolist()}
    study = jounce.Study("quarter_car", **STIFF_STOP).replace(
        {"road.speed": 16, "road.profile.height": 0.048, "explore": {"vary": vary, "metrics": METRICS}}
    )
    sweep = explore(study)
    assert {401, 402, 403} <= set(sweep.check.by_row)
    assert len(sweep.check.by_row) < 10
    warning = next(warning for warning in sweep.warnings if warning.code == "inaccurate_metric")
    assert re.search(r"\(rows? 40[123]", warning.message)


def test_a_rare_stop_is_checked_among_many_designs_that_leave_the_ground(monkeypatch):
    gaps = np.full(5000, 0.3)
    gaps[[401, 2402, 4403]] = 0.05
    changes = {"road.speed": 16, "road.profile.height": 0.048, "options.lift_off": True, "duration": 1}
    explored = {"vary": {"hardware.bump_stop.gap": gaps.tolist()}, "metrics": ["max.tire_deflection"]}
    study = jounce.Study("quarter_car", **STIFF_STOP).replace({**changes, "explore": explored})
    chosen, at_risk = [], check._at_risk
    monkeypatch.setattr(check, "_at_risk", lambda *given: chosen.append(at_risk(*given)) or chosen[-1])
    rare, common = sorted(explore(study).overview.touching_by_kind.values())
    assert rare == 3 and common > 4000
    assert {401, 2402, 4403} <= set(chosen[0]) and len(chosen[0]) < 1100


def test_every_warning_of_a_run_reaches_the_sweep_with_its_rows():
    vary = {"road.profile.height": [0.01, 0.2], "road.profile.start": [0.1, 3], "solver.step": [0.001, 0.025]}
    study = jounce.Study(
        "quarter_car",
        road={"profile": {"kind": "ramp", "height": 0.01, "duration": 0.03}},
        duration=2,
        window={"from": 0.2},
        explore={"vary": vary, "metrics": shown(jounce.Study("quarter_car").setup)},
    )
    result, expected = jounce.explore(study), {}
    for row in range(result.designs):
        for warning in jounce.run(result.promote(row)).warnings:
            expected.setdefault(warning.code, set()).add(row)
    assert {"idle_input", "tire_lift_off", "inaccurate", "inaccurate_metric"} <= set(expected)
    assert rows_by_code(result) == expected


def test_a_warning_of_a_large_sweep_names_its_rows_whatever_the_window():
    vary = {"sprung_mass": {"from": 300, "to": 20, "points": 300}}
    study = jounce.Study("quarter_car", explore={"vary": vary}, window={"from": 4}, solver={"check": False})
    result = jounce.explore(study)
    first = min(rows_by_code(result)["tire_lift_off"])
    pulls = [bool(jounce.run(result.promote(row)).warnings) for row in (first - 1, first)]
    assert pulls == [False, True]


def test_rows_are_named_in_runs():
    assert in_rows([3], 1, 9) == " (row 3)"
    assert in_rows([0, 1, 4, 5, 6], 5, 9) == " (rows 0, 1, 4 to 6)"
    assert in_rows(list(range(0, 20, 2)), 1010, 5000) == " (rows 0, 2, 4, 6, 8, 10 and 1,004 more)"
    assert in_rows([0, 1], 2, 2) == ""


def test_each_case_is_checked_once_however_many_there_are(monkeypatch):
    study = jounce.Study(
        "quarter_car", cases={f"c{n}": {"sprung_mass": 200 + n} for n in range(50)}, duration=1
    )
    check, seen = Study._check, []
    monkeypatch.setattr(
        Study, "_check", lambda *given: seen.append(len(given[1].get("cases", ()))) or check(*given)
    )
    assert jounce.explore(study).designs == 50
    assert len(seen) >= 50
    assert sum(seen) == 0


def test_a_sweep_that_has_shortened_its_step_resumes_at_that_step():
    vary = {"tire_stiffness": [1e5, 2e6, 1.1e5], "damping": {"from": 1000, "to": 2000, "points": 200}}
    sweep = {"vary": vary, "metrics": ["peak.tire_deflection"]}
    study = jounce.Study(
        "quarter_car", duration=2, solver={"step": "5 ms", "accuracy": "0.1 %"}, explore=sweep
    )
    journals = []
    store = Store(io.BytesIO(), journals.append)
    first = explore(study, store=store)
    assert len(journals) > 1
    assert not any(journal.replaced_another for journal in journals)
    again = explore(study, store=store)
    assert (again.resumed, again.factor) == (600, first.factor)


@pytest.mark.parametrize(
    "sections",
    [
        {"cases": {"a": {"solver.accuracy": "1 %"}}},
        {"cases": {"a": {"solver": {"accuracy": "1 %"}}}},
        {"explore": {"vary": {"solver.accuracy": [0.01, 0.001]}}},
    ],
)
def test_an_accuracy_is_for_the_whole_sweep(sections):
    with pytest.raises(jounce.InputError, match=r"cannot (change this|be swept)"):
        jounce.explore(jounce.Study("quarter_car", **sections))
