"""A run works out only what is read, and gives the same numbers in whatever order that is."""

import pickle

import numpy as np
import pytest

import jounce
from jounce.simulate import run as simulation


@pytest.fixture
def passes(monkeypatch):
    """Lists each pass of the solver as (whether it measures, its steps to a step of the study)."""
    taken, trace = [], simulation.trace

    def noted(problem, measure=None, **options):
        taken.append((measure is not None, problem.substeps))
        return trace(problem, measure, **options)

    monkeypatch.setattr(simulation, "trace", noted)
    monkeypatch.setattr(simulation.accuracy, "trace", noted)
    return taken


def test_each_stage_waits_until_it_is_read_and_is_done_once(passes):
    result = jounce.run("half_car")
    assert result["heave"].any() and result.time[-1] == 5 and result.events == []
    assert passes == [(False, 1)]
    assert result.metrics["peak.heave"] > 0 and result["travel_front"].any()
    assert passes == [(False, 1), (True, 1)]
    assert result.accuracy.error > 0 and result.warnings == [] and result.summary
    assert passes == [(False, 1), (True, 1), (True, 2)]


def test_a_result_is_finished_before_it_leaves_its_process(passes):
    packed = pickle.dumps(jounce.run("half_car"))
    passes.clear()
    assert pickle.loads(packed).accuracy.error > 0 and passes == []


@pytest.mark.parametrize(
    "name", ["half_car", "formula_student", "stick_slip", "bouncing_ball", "chaotic_arm", "tumbling_body"]
)
def test_states_that_are_read_first_are_those_of_a_run_that_does_all_at_once(name):
    study = jounce.load(name).replace({"window": {"from": 0.1234}})
    deferred, whole = jounce.run(study), jounce.run(study, progress=lambda done, total: None)
    for state in study.setup.model.states:
        assert np.array_equal(deferred[state.name], whole[state.name])
    assert deferred.events == whole.events and deferred.summary == whole.summary
