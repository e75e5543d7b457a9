from dataclasses import replace

import numpy as np
import pytest
from pytest import approx
from scipy.linalg import expm

import jounce
from jounce.engine.grid import TimeGrid
from jounce.engine.trace import trace
from jounce.simulate.problem import problem_of

FAST = ["euler", "semi_implicit_euler", "rk4"]


def oscillator_error(damping=2000, stiffness=20000, **solver):
    parameters = {"damping": damping, "stiffness": stiffness}
    result = jounce.run(
        jounce.Study("oscillator", parameters=parameters, duration=1, solver=solver | {"sample": 0.04})
    )
    matrix, rest = np.array([[0, 1], [-stiffness / 400, -damping / 400]]), 800 / stiffness
    exact = np.array([rest - rest * expm(matrix * t)[0, 0] for t in result.time])
    return np.abs(result["position"] - exact).max() / rest


@pytest.mark.parametrize(
    ("method", "order"), [("euler", 1), ("semi_implicit_euler", 1), ("verlet", 2), ("rk4", 4)]
)
def test_a_fixed_step_method_has_its_order(method, order):
    coarse, fine = (oscillator_error(method=method, step=step) for step in (0.002, 0.001))
    assert np.log2(coarse / fine) == approx(order, abs=0.03)


@pytest.mark.parametrize("method", ["adaptive", "stiff"])
@pytest.mark.parametrize("tolerance", [1e-4, 1e-8, 1e-12])
def test_an_adaptive_method_meets_its_tolerance_between_its_steps_too(method, tolerance):
    assert oscillator_error(method=method, tolerance=tolerance) < 10 * tolerance


def test_stiff_takes_long_steps_where_adaptive_cannot():
    """The time constants are a second and a nanosecond."""
    assert oscillator_error(4e11, 4e11, method="stiff") < 1e-7
    with pytest.raises(jounce.SimulationError, match="use the method `stiff`"):
        oscillator_error(4e13, 4e13, method="adaptive")


@pytest.mark.parametrize("method", FAST)
@pytest.mark.parametrize("substeps", [1, 2])
def test_the_fast_path_gives_what_the_general_solver_gives(method, substeps):
    profile = [
        {"kind": "step", "height": 0.004, "start": 0.3333},
        {"kind": "sweep", "peak_velocity": 0.05, "from": 1, "to": 9, "duration": 0.77, "start": 0.01},
        {"kind": "table", "distance": np.linspace(0, 90, 997), "height": np.sin(np.arange(997.0)) / 1000},
    ]
    solver = {"method": method, "step": 7e-4, "sample": 0.0025}
    study = jounce.Study(
        "quarter_car", parameters={"tire_damping": 400}, road={"profile": profile}, solver=solver
    )
    problem = replace(problem_of(study.setup), substeps=substeps)
    fast, plain = (
        np.hstack([block.rows for block in trace(problem, plain=plain)]) for plain in (False, True)
    )
    assert (np.abs(fast - plain).max(axis=1) <= 1e-9 * np.abs(plain).max(axis=1) + 1e-10).all()
    fast, plain = [], []
    for taken in (fast, plain):
        list(trace(problem, lambda pieces, taken=taken: taken.append(pieces.copy()), plain=taken is plain))
    fast, plain = (np.concatenate(taken, axis=2).reshape(len(taken[0]), -1) for taken in (fast, plain))
    assert (np.abs(fast - plain).max(axis=1) <= 1e-9 * np.abs(plain).max(axis=1) + 1e-10).all()


@pytest.mark.parametrize(
    ("duration", "step", "sample"),
    [
        (5, 1e-3, 1e-3),
        (1, 0.3, 0.3),
        (0.3, 0.1, 0.1),
        (30, 1e-3, 0.01),
        (20, 3e-4, 1e-3),
        (9.99, 1e-4, 7),
        (1, 5, 5),
    ],
)
def test_samples_fall_at_multiples_of_the_sample_and_end_at_the_duration(duration, step, sample):
    grid = TimeGrid(duration, step, sample)
    blocks = list(grid.blocks())
    times = np.concatenate([times for times, _ in blocks])
    samples = np.concatenate([times if chosen is None else times[chosen] for times, chosen in blocks])
    multiples = [i * sample for i in range(100_000) if i * sample < duration * (1 - 1e-9)]
    assert samples.tolist() == [*multiples, duration]
    assert len(samples) == grid.sample_count
    assert 1e-7 * step < np.diff(times).min() <= np.diff(times).max() < step * (1 + 1e-6)
