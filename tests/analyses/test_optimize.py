"""Searches are checked on the closed forms of a mass that is let go, and against grids."""

import math

import numpy as np
import pytest
from released_mass import (
    BEST_DAMPING,
    CASES,
    DAMPING,
    MASS,
    STIFFNESS,
    messages,
    released,
    rms_position,
    rms_velocity,
)
from scipy.optimize import minimize_scalar

import jounce
from jounce.analyses.optimize import pareto


def dominated(costs, by):
    return ((by <= costs[:, None]).all(axis=2) & (by < costs[:, None]).any(axis=2)).any(axis=1)


@pytest.mark.parametrize("log", [False, True])
def test_it_finds_the_closed_form_optimum(log):
    result = jounce.optimize(released(vary={"damping": {"from": "1 N*s/mm", "to": "+200%", "log": log}}))
    (best,) = result.designs
    assert best.values["damping"] == pytest.approx(BEST_DAMPING, rel=1e-3)
    assert best.metrics["rms.position"] == pytest.approx(rms_position(BEST_DAMPING), rel=1e-6)
    assert not result.warnings


def test_an_optimum_on_a_limit_keeps_within_it():
    vary = DAMPING | {"stiffness": {"from": "5 N/mm", "to": "80 N/mm"}}
    result = jounce.optimize(
        released(vary=vary, limits={"mode_1.frequency": {"max": "1.5 Hz"}}, population=32)
    )
    (best,), stiffness = result.designs, MASS * (2 * math.pi * 1.5) ** 2
    assert best.values == pytest.approx(
        {"damping": math.sqrt(stiffness * MASS), "stiffness": stiffness}, rel=2e-3
    )
    assert 1.5 - 1e-5 < best.metrics["mode_1.frequency"] <= 1.5


def test_a_lower_limit_and_an_objective_to_maximize():
    least = float(rms_velocity(4000))
    result = jounce.optimize(
        released(minimize=[], maximize="mode_1.damping_ratio", limits={"rms.velocity": {"min": least}})
    )
    assert result["damping"] == pytest.approx([4000], rel=1e-4)


def test_the_front_is_the_closed_form_one():
    result = jounce.optimize(released(minimize=["rms.position", "rms.velocity"]))
    damping = result["damping"]
    assert len(damping) == 16
    assert (damping[0], damping[-1]) == (pytest.approx(BEST_DAMPING, rel=0.01), 6000)
    assert 0 < np.diff(damping).min() <= np.diff(damping).max() < (6000 - BEST_DAMPING) / 6
    assert result["rms.position"] == pytest.approx(rms_position(damping), rel=1e-6)
    assert result["rms.velocity"] == pytest.approx(rms_velocity(damping), rel=1e-6)
    assert 0 < result.balanced < 15
    assert "damping is on its upper bound" in messages(result)["on_bound"]


RANGES = {"damping": {"from": 300, "to": 5000}, "stiffness": {"from": 10000, "to": 40000}}
RIDE = ["rms.heave_acceleration", "rms.tire_deflection", "peak.travel"]


@pytest.fixture(scope="module")
def car():
    """A study, and the metrics of those designs of a fine grid that keep within its limit."""
    study = jounce.Study(
        "quarter_car",
        road={"speed": 20, "profile": {"kind": "iso8608", "class": "C", "length": 40}},
        solver={"step": "2 ms"},
        explore={"vary": {name: ends | {"points": 100} for name, ends in RANGES.items()}, "metrics": RIDE},
        optimize={"vary": RANGES, "limits": {"peak.travel": {"max": "30 mm"}}, "population": 32},
    )
    grid = jounce.explore(study)
    within = grid["peak.travel"] <= 0.03
    assert not within[grid[RIDE[0]].argmin()], "the limit must bind"
    return study, np.column_stack([grid[name][within] for name in RIDE])


def test_it_finds_the_minimum_that_a_fine_grid_finds(car):
    study, grid = car
    (best,) = jounce.optimize(study.replace({"optimize.minimize": RIDE[:1]})).designs
    assert 0.99 * grid[:, 0].min() < best.metrics[RIDE[0]] <= grid[:, 0].min()
    assert best.metrics["peak.travel"] <= 0.03


@pytest.mark.parametrize(("count", "gap"), [(2, 0.05), (3, 0.1)])
def test_the_front_is_a_fine_grids(car, count, gap):
    study, grid = car[0].replace({"optimize.minimize": RIDE[:count]}), car[1][:, :count]
    result = jounce.optimize(study)
    found = np.column_stack([result[name] for name in RIDE[:count]])
    assert not dominated(found, found).any()
    assert result["peak.travel"].max() <= 0.03
    assert not dominated(found, grid * 1.002).any()
    # No design of the grid is far ahead of the front, so no stretch of it is missing.
    ahead = ((found - grid[:, None]) / np.ptp(found, axis=0)).max(axis=2).min(axis=1)
    assert ahead.max() < gap
    for number in (0, result.balanced):
        single = jounce.run(result.promote(number))
        assert result.designs[number].metrics.items() <= single.metrics.items()


def test_a_seed_repeats_on_any_number_of_threads(car):
    study = car[0].replace({"optimize.minimize": RIDE[:2], "optimize.generations": 5})
    one, three = (jounce.optimize(study, threads=threads) for threads in (1, 3))
    assert one.designs == three.designs
    assert one.designs != jounce.optimize(study.replace({"optimize.seed": 1})).designs
    assert "by generation 5" in messages(one)["not_settled"]


def test_the_worst_case_and_the_mean():
    (worst,) = (result := jounce.optimize(released(cases=CASES))).designs
    assert worst.values["damping"] == pytest.approx(math.sqrt(STIFFNESS * 900), rel=1e-3)
    assert worst.metrics == worst.cases["heavy"] != worst.cases["light"]
    assert jounce.run(result.promote(0, "light")).metrics["rms.position"] == result["light.rms.position"][0]
    assert jounce.explore(result.promote(0)).designs == 2

    exact = minimize_scalar(lambda c: (rms_position(c, 100) + rms_position(c, 900)) / 2, bounds=(1000, 6000))
    (mean,) = jounce.optimize(released(cases=CASES, over="mean")).designs
    assert mean.values["damping"] == pytest.approx(exact.x, rel=1e-3)
    assert mean.metrics["rms.position"] == pytest.approx(exact.fun, rel=1e-5)


def test_a_case_keeps_a_value_that_it_sets():
    result = jounce.optimize(released(cases={"free": {}, "set": {"damping": 5000}}, over="mean"))
    assert result["damping"] == pytest.approx([BEST_DAMPING], rel=1e-3)
    assert result["set.rms.position"] == pytest.approx([rms_position(5000)], rel=1e-6)
    assert list(messages(result)) == ["set_by_case"]


def test_a_design_that_wins_by_a_trifle_is_left_off_the_front():
    costs = np.array([[1.5, 0.99999], [1.0, 2.0], [1.1, 1.0], [1.2, 1.1], [1.0, 2.0]])
    assert pareto.front(costs).tolist() == [1, 2]


def test_a_limit_holds_in_every_case_also_under_the_mean():
    study = released(cases=CASES, over="mean", limits={"mode_1.damping_ratio": {"min": 0.5}})
    result = jounce.optimize(study)
    assert result["damping"] == pytest.approx([math.sqrt(STIFFNESS * 900)], rel=1e-4)
    assert result["mode_1.damping_ratio"] == result["heavy.mode_1.damping_ratio"]


def test_it_says_which_design_came_nearest_to_limits_that_none_meets():
    result = jounce.optimize(released(minimize="rms.velocity", limits={"rms.position": {"max": "5 mm"}}))
    assert result.designs == [] and result["damping"].size == 0
    assert result.nearest.values["damping"] == pytest.approx(BEST_DAMPING, rel=1e-3)
    assert "rms.position is 13.3 mm, and must be at most 5 mm" in messages(result)["infeasible"]
    with pytest.raises(jounce.InputError, match="The search found none"):
        result.promote(0)


def test_it_says_when_the_optimum_is_on_a_bound():
    result = jounce.optimize(released(vary={"damping": {"from": 6000, "to": 4000}}))
    assert result["damping"].tolist() == [4000]
    assert "damping is on its lower bound, 4000" in messages(result)["on_bound"]


def test_it_says_when_the_objective_does_not_decide_a_value():
    """With no force, a mass let go never gets farther than where it starts."""
    assert (
        "does not decide damping"
        in messages(jounce.optimize(released(minimize="peak.position")))["undecided"]
    )


def test_it_cannot_win_by_a_coarse_step():
    """Euler's method takes k·h from the damping, which at this step moves the optimum by a seventh."""
    study = released({"method": "euler", "step": "20 ms", "check": False})
    result = jounce.optimize(study)
    assert result["damping"] == pytest.approx([BEST_DAMPING], rel=0.01)
    assert result["rms.position"] == pytest.approx([rms_position(BEST_DAMPING)], rel=2e-3)
    assert "too coarse" in result.warnings[0].message
    assert jounce.run(result.promote(0)).metrics["rms.position"] == result["rms.position"][0]


def test_designs_that_fail_are_passed_over():
    result = jounce.optimize(released(vary={"damping": {"from": 1000, "to": 1e7, "log": True}}))
    assert result["damping"] == pytest.approx([BEST_DAMPING], rel=1e-3)
    assert "unstable_step" in messages(result)["failed_designs"]

    result = jounce.optimize(released(vary={"damping": {"from": 1e6, "to": 1e7}}))
    assert (result.designs, result.nearest, list(messages(result))) == ([], None, ["failed_designs"])


def test_a_design_that_lacks_a_metric_does_not_win():
    study = released(minimize="settling_time", vary={"damping": {"from": 10, "to": 9000}})
    result = jounce.optimize(study.replace({"force": 800, "initial.position": 0}))
    # The quickest to settle within 2 % overshoots by just that.
    ratio = -math.log(0.02) / math.hypot(math.pi, math.log(0.02))
    assert result["damping"] == pytest.approx([2 * ratio * BEST_DAMPING], rel=2e-3)
    assert "settling_time has no value" in messages(result)["failed_designs"]


def test_a_number_of_the_experiment_can_be_varied(car):
    speeds, bump = {"from": 2, "to": 30}, {"kind": "bump", "height": "40 mm", "length": "1 m"}
    study = car[0].replace(
        {
            "road.profile": bump,
            "duration": 2,
            "explore.vary": {"road.speed": speeds | {"points": 100}},
            "optimize": {"vary": {"road.speed": speeds}, "maximize": "peak.travel", "population": 8},
        }
    )
    grid, (worst,) = jounce.explore(study), jounce.optimize(study).designs
    assert worst.values["road.speed"] == pytest.approx(
        grid["road.speed"][grid["peak.travel"].argmax()], abs=0.5
    )
    assert worst.metrics["peak.travel"] == pytest.approx(grid["peak.travel"].max(), rel=1e-3)


def test_progress_can_cancel():
    def progress(done, total):
        if done > 40:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        jounce.optimize(released(), progress=progress)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"vary": {}}, "optimize: there is nothing to vary"),
        ({"minimize": []}, "optimize: there is no objective"),
        ({"minimize": ["rms.positon"]}, "optimize.minimize.0: .*Did you mean 'rms.position'"),
        ({"minimize": ["rms.position"], "maximize": ["rms.position"]}, "an objective twice"),
        ({"minimize": list("abcd")}, "past the limit of 3"),
        ({"metrics": ["nothing"]}, "optimize.metrics.0: 'nothing' is not a metric"),
        ({"vary": {"dampng": {"from": 1, "to": 2}}}, "optimize.vary.dampng: .*Did you mean 'damping'"),
        ({"vary": {"damping": 2}}, r"optimize.vary.damping: .*\{from: LOW, to: HIGH\}"),
        ({"vary": {"damping": {"from": 1}}}, "`to` is missing"),
        ({"vary": {"damping": {"from": 1, "to": "2 mm"}}}, "optimize.vary.damping: .*'2 mm'"),
        ({"vary": {"damping": {"from": 1000, "to": "1 N*s/mm"}}}, "a single value"),
        ({"vary": {"damping": {"from": 0, "to": 9, "log": True}}}, "must be above zero"),
        ({"vary": {"mass": {"from": -1, "to": 9}}}, "out of range"),
        ({"vary": {"solver.step": {"from": 0.001, "to": 0.1}}}, "only find the solver's error"),
        ({"vary": {"solver.method": {"from": "euler", "to": "rk4"}}}, "optimize.vary.solver.method"),
        ({"vary": {"initial.velocity": {"from": 0, "to": 1}}, "minimize": "mode_1.frequency"}, "no effect"),
        ({"limits": {"peak.position": "4 mm"}}, r"optimize.limits.peak.position: .*\{max: VALUE\}"),
        ({"limits": {"peak.position": {}}}, "sets no limit"),
        ({"limits": {"peak.position": {"max": "4 kg"}}}, "optimize.limits.peak.position.max: .*'4 kg'"),
        ({"limits": {"peak.position": {"min": "5 mm", "max": "4 mm"}}}, "Put `min` below `max`"),
        ({"limits": {"peak.travel": {"max": 1}}}, "optimize.limits.peak.travel: .*not a metric"),
        ({"over": "best"}, "Choose from: worst, mean|Did you mean"),
    ],
)
def test_bad_input_is_refused_at_its_place(asked, message):
    with pytest.raises(jounce.InputError, match=message):
        jounce.optimize(released(**asked))


def test_a_saved_search_is_the_same_search(tmp_path):
    study = released(cases=CASES, limits={"peak.velocity": {"max": "2 m/s"}}, generations=3)
    study = study.replace({"optimize.limits.peak.velocity.min": "0.1 m/s"})
    study.save(tmp_path / "search.yaml")
    again = jounce.load(tmp_path / "search.yaml")
    assert again.to_dict()["optimize"]["limits"] == {"peak.velocity": {"min": "0.1 m/s", "max": "2 m/s"}}
    assert jounce.optimize(again).designs == jounce.optimize(study).designs != []


def test_it_cannot_hide_a_resonance_between_two_frequencies():
    """The peak is 1/(c·ω_d), so the stiffest spring is best. At 12 frequencies a softer one would seem to be."""
    study = released(vary={"stiffness": {"from": 1e4, "to": 4e4}}, minimize=["gain.position"])
    study = study.replace({"damping": 400, "frequency": {"from": 0.3, "to": 3, "points": 12}})
    result = jounce.optimize(study)
    assert result["stiffness"] == pytest.approx([4e4], rel=0.01)
    peak = 1 / 400 / math.sqrt(result["stiffness"][0] / MASS - 0.25)
    assert result["gain.position"] == pytest.approx([peak], rel=1e-9)


def test_progress_ends_whole_when_the_search_settles_early():
    reports = []
    jounce.optimize(released(), progress=lambda *report: reports.append(report))
    assert reports[-1][0] == reports[-1][1] < reports[0][1]


def test_it_says_when_a_peak_has_no_top():
    study = released(vary={"stiffness": {"from": 1e4, "to": 4e4}}, minimize=["gain.position"], generations=5)
    result = jounce.optimize(study.replace({"damping": 0, "frequency.points": 12}))
    assert "no largest gain" in messages(result)["undamped_resonance"]


def test_a_relative_case_changes_each_design():
    """The mean square is the same at c and at km/c, so the worse of c and c/4 is least at 2√(km)."""
    cases = {"new": {}, "worn": {"damping": "-75%"}}
    result = jounce.optimize(released(cases=cases, vary={"damping": {"from": 3000, "to": 9000}}))
    assert result["damping"] == pytest.approx([2 * BEST_DAMPING], rel=1e-3)
    assert jounce.run(result.promote(0, "worn")).metrics["rms.position"] == pytest.approx(
        rms_position(BEST_DAMPING / 2), rel=1e-3
    )
    assert not result.warnings
