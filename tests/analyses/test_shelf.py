"""A search among lists and stepped ranges is checked on the closed forms of a mass that is let go."""

import itertools
import json

import numpy as np
import pytest
from released_mass import MASS, messages, released, rms_position, rms_velocity

import jounce

CLICKS = {"from": "1 N*s/mm", "to": "6 N*s/mm", "step": "0.25 N*s/mm"}
DAMPINGS, SPRINGS = np.arange(1000, 6001, 250), [30000, 10000, 20000]


def test_few_designs_are_all_tried_and_the_neighbors_cost_what_they_should():
    result = jounce.optimize(released(vary={"damping": CLICKS, "stiffness": SPRINGS}))
    (best,), designs = result.designs, list(itertools.product(DAMPINGS, SPRINGS))
    damping, stiffness = min(designs, key=lambda design: rms_position(design[0], MASS, design[1]))
    assert (
        best.values == {"damping": damping, "stiffness": stiffness} == {"damping": 3500, "stiffness": 30000}
    )
    assert result.summary["tried"] == len(designs)
    steps = [(near["address"], near["value"]) for near in best.neighbors]
    assert steps == [("damping", 3250), ("damping", 3750), ("stiffness", 20000)]
    for near in best.neighbors:
        expected = rms_position(**best.values | {near["address"]: near["value"]})
        assert near["metrics"] == pytest.approx({"rms.position": expected}, rel=1e-6)
    assert list(messages(result)) == ["on_bound"]
    assert result.promote(0).parameters["damping"] == 3500


def test_a_neighbor_that_breaks_a_limit_says_so():
    limits = {"rms.velocity": {"max": float(rms_velocity(3900))}}
    result = jounce.optimize(released(vary={"damping": CLICKS}, limits=limits))
    (best,) = result.designs
    assert best.values == {"damping": 4000}
    assert [near["within_limits"] for near in best.neighbors] == [False, True]
    assert "past the limit on rms.velocity" in str(result.view.brief())


def test_the_front_of_a_shelf_is_whole():
    vary = {"damping": CLICKS | {"step": 500}}
    result = jounce.optimize(released(vary=vary, minimize=["rms.position", "rms.velocity"]))
    assert list(result["damping"]) == list(range(3000, 6001, 500))


def test_a_list_beside_a_continuous_range():
    result = jounce.optimize(released(vary={"damping": {"from": 1000, "to": 6000}, "mass": [500, 300, 700]}))
    assert result.designs[0].values == {"damping": pytest.approx(np.sqrt(300 * 20000), rel=1e-3), "mass": 300}
    assert "undecided" not in messages(result)


def test_a_short_search_of_many_designs_ends_where_no_step_is_better():
    vary = {"damping": CLICKS, "stiffness": {"from": 10000, "to": 20000, "step": 250}}
    vary["mass"] = {"from": 300, "to": 700, "step": 10}
    result = jounce.optimize(released(vary=vary, population=8, generations=40))
    assert result.designs[0].values == {"damping": 2500, "stiffness": 20000, "mass": 300}
    assert result.summary["tried"] < 1000


def test_a_list_may_hold_whole_sections(tmp_path):
    sets = [{"force": 0, "damping": damping} for damping in (6000, 2800, 1000)]
    study = released(vary={"parameters": sets})
    study.save(tmp_path / "shelf.yaml")
    result = jounce.optimize(tmp_path / "shelf.yaml")
    assert result.designs[0].values == {"parameters": sets[1]}
    assert json.loads(result["parameters"][0]) == sets[1]
    assert result.promote(0).parameters["damping"] == 2800


@pytest.mark.parametrize(
    ("ends", "values"),
    [
        ({"from": 0.1, "to": 0.4, "step": "100 mm"}, [0.1, 0.2, 0.3, 0.4]),
        ({"from": 0.3, "to": -0.05, "step": 0.1}, [0.3, 0.2, 0.1, 0]),
    ],
)
def test_a_sweep_takes_steps_too(ends, values):
    study = released().replace({"explore": {"vary": {"initial.position": ends}}})
    assert list(jounce.explore(study)["initial.position"]) == values


@pytest.mark.parametrize(
    ("values", "words"),
    [
        (CLICKS | {"step": 0}, "does not suit a range"),
        (CLICKS | {"step": 9000}, "does not suit a range"),
        (CLICKS | {"step": "1 mm"}, "mm"),
        (CLICKS | {"log": True}, "both `step` and `log`"),
        ([2000, "2 N*s/mm"], "a single value"),
        ([], "list the values"),
    ],
)
def test_a_bad_shelf_is_refused_with_its_place(values, words):
    with pytest.raises(jounce.InputError, match=rf"(?s)optimize\.vary\.damping.*{words}"):
        jounce.optimize(released(vary={"damping": values}))
