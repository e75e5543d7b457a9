"""What a seed is worth: a run's estimate of its scatter, ranges of seeds, and a search on one road."""

import numpy as np
import pytest

import jounce


def on_road(car, length, **sections):
    road = {"speed": 20, "profile": {"kind": "iso8608", "class": "B", "length": length}}
    return jounce.Study(car, road=road, solver={"method": "rk4", "step": 0.002, "check": False}, **sections)


@pytest.mark.parametrize(
    ("car", "length", "wheel"), [("quarter_car", 100, ""), ("quarter_car", 450, ""), ("full_car", 500, "_fl")]
)
def test_a_run_tells_about_how_much_other_seeds_differ(car, length, wheel):
    """Forty seeds give a deviation within 23 %, 19 times in 20. The estimate may be as far off again."""
    study = on_road(car, length)
    runs = [jounce.run(study.with_values({("road", "profile", "seed"): seed})) for seed in range(40)]
    for name in ("comfort.rms", "comfort.vdv", f"load_variation{wheel}"):
        deviation = np.std([run.metrics[name] for run in runs], ddof=1)
        assert 1 / 1.5 < runs[0].summary["scatter"][name] / deviation < 1.5, name


def test_only_a_generated_road_has_a_scatter():
    assert jounce.run("quarter_car").scatter == {}
    assert "scatter" not in jounce.run("quarter_car").summary


def test_seeds_as_an_axis_or_as_cases_give_each_design_a_mean_and_a_spread(tmp_path):
    seeds, dampers = {"road.profile.seed": {"from": 1, "to": 4}}, {"damping": [1000, 2000]}
    swept = jounce.explore(on_road("quarter_car", 50, explore={"vary": seeds | dampers}))
    cases = {"rough": seeds, "fast": {"road.speed": 30}}
    on_road("quarter_car", 50, explore={"vary": dampers}, cases=cases).save(tmp_path / "study.yaml")
    study = jounce.load(tmp_path / "study.yaml")
    assert study.to_dict()["cases"] == cases
    in_cases = jounce.explore(study)
    assert list(in_cases["case"][:5]) == ["rough 1", "rough 2", "rough 3", "rough 4", "fast"]
    firm = swept["comfort.rms"][swept["damping"] == 2000]
    for result, case in ((swept, {}), (in_cases, {"case": "rough 1 to rough 4"})):
        _, entry = result.seeds
        assert (entry["design"], entry["count"]) == ({"damping": 2000, **case}, 4)
        assert entry["mean"]["comfort.rms"] == pytest.approx(firm.mean())
        assert entry["std"]["comfort.rms"] == pytest.approx(firm.std(ddof=1))


@pytest.mark.parametrize(
    "seeds", [{"from": 5, "to": 1}, {"from": 0, "to": 10**9}, {"from": 1}, {"from": 0.5, "to": 2}]
)
def test_a_bad_range_of_seeds_is_refused_where_it_stands(seeds):
    with pytest.raises(jounce.InputError, match=r"cases\.rough\.road\.profile\.seed"):
        on_road("quarter_car", 50, cases={"rough": {"road.profile.seed": seeds}})


@pytest.mark.parametrize(
    ("least", "cases", "is_warned"),
    [
        (0.97, {}, True),
        (0.4, {}, False),
        (0.97, {"rough": {"road.profile.seed": {"from": 1, "to": 3}}}, False),
    ],
)
def test_a_search_on_one_road_says_when_its_gain_is_within_the_scatter(least, cases, is_warned):
    own = jounce.load("quarter_car").parameters["damping"]
    search = {"vary": {"damping": [least * own, own]}, "minimize": "comfort.rms", "population": 8}
    result = jounce.optimize(on_road("quarter_car", 100, optimize=search, cases=cases))
    assert ("within_scatter" in [warning.code for warning in result.warnings]) == is_warned
