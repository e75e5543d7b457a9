from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

import jounce
from jounce.engine.batch import run_batch
from jounce.measures.meter import Statistic
from jounce.simulate.problem import problem_of

METRICS = ["min.travel", "max.road", "peak.heave", "rms.heave_acceleration", "final.wheel_velocity"]
STATISTICS = [Statistic(*name.split(".")) for name in METRICS]
LATE_BUMP = {"kind": "bump", "start": 8.3004}


@pytest.mark.parametrize(
    "sections",
    [
        {},
        {
            "road": {"profile": [{"kind": "bump"}, LATE_BUMP]},
            "duration": 9.0007,
            "window": {"from": 2, "to": 8.9},
        },
        {
            "road": {"profile": {"kind": "step", "height": 0.01, "start": 1}},
            "initial": {"heave": 0.02},
            "duration": 2,
        },
        {"solver": {"step": 7e-4, "sample": 0.1}},
    ],
)
@pytest.mark.parametrize("substeps", [1, 2])
def test_skipping_gives_what_stepping_gives_and_both_what_a_single_run_does(sections, substeps):
    study = jounce.Study("quarter_car", **sections)
    damping = np.linspace(200, 1500, 83)
    problem = replace(problem_of(study.setup, {**study.setup.values, "damping": damping}), substeps=substeps)
    skipped, stepped = (
        run_batch(problem, STATISTICS, lambda: None, short_cuts=c).values for c in (True, False)
    )
    assert skipped == approx(stepped, rel=1e-9, abs=0)
    assert (skipped != stepped).any()
    if substeps == 1:
        single = jounce.run(study).metrics
        assert skipped[:, -1] == approx([single[name] for name in METRICS], rel=1e-9, abs=0)


def test_a_constant_force_is_not_skipped_past():
    study = jounce.Study("oscillator", solver={"method": "rk4"})
    problem = problem_of(study.setup, {**study.setup.values, "force": np.array([0.0, 800.0])})
    (final,) = run_batch(problem, [Statistic("final", "position")], lambda: None).values
    assert final == approx([0, jounce.run(study).metrics["final.position"]], rel=1e-12)
