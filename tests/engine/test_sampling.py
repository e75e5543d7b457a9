import numpy as np
import pytest
from numpy.testing import assert_allclose

import jounce
from jounce.engine.sampling import sample_batch
from jounce.simulate.problem import problem_of

UNEVEN = np.sort(np.random.default_rng(1).uniform(0.01, 20, 9000))


def batch(study, **values):
    return problem_of(study.setup, {**study.setup.values, **values})


@pytest.mark.parametrize("times", [UNEVEN, np.arange(9001) * 0.001, np.array([0.0, 0.5, 17.3])])
@pytest.mark.parametrize(("method", "plain"), [("rk4", False), ("rk4", True), ("adaptive", False)])
def test_free_vibrations_are_sampled_at_any_times(times, method, plain):
    values = {"mass": 2, "damping": 0, "force": 0}
    study = jounce.Study(
        "oscillator", parameters=values, initial={"position": 0.1}, solver={"method": method}
    )
    omega = np.linspace(3, 9, 7)
    found = sample_batch(batch(study, stiffness=2 * omega**2), ["position"], times, lambda: None, plain=plain)
    assert_allclose(found[:, 0], 0.1 * np.cos(omega[:, None] * times), rtol=0, atol=3e-8)


@pytest.mark.parametrize("width", [1, 4, 16])
def test_lanes_give_what_the_general_solver_gives_across_a_jump_of_the_road(width):
    road = {"profile": [{"kind": "step", "height": 0.01, "start": 0.3004}, {"kind": "bump"}]}
    problem = batch(jounce.Study("quarter_car", road=road), damping=np.linspace(500, 3000, 6))
    asked = ["heave_acceleration", "road", "travel", "total_energy"], UNEVEN[:800], lambda: None
    plain = sample_batch(problem, *asked, plain=True)
    assert_allclose(sample_batch(problem, *asked, width=width), plain, rtol=1e-9, atol=1e-12)


def test_a_design_that_fails_spoils_no_other():
    study = jounce.Study("slider", solver={"method": "rk4"})
    found = sample_batch(
        batch(study, mass=study.parameters["mass"] * np.array([1, 1e-9, 2])),
        ["position"],
        UNEVEN[:200],
        lambda: None,
    )
    assert np.isfinite(found).all(axis=(1, 2)).tolist() == [True, False, True]
