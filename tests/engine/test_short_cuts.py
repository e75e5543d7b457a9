"""Each way of going quicker, against the plain way."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

import jounce
from jounce.engine.accumulators import ChannelStatistics, Histogram
from jounce.engine.batch import run_batch
from jounce.engine.problem import Workspace
from jounce.engine.trace import trace
from jounce.engine.work import NODE_STRIDE, WIDTH
from jounce.measures.meter import Statistic
from jounce.mechanics.layout import Layout
from jounce.simulate import accuracy
from jounce.simulate.problem import problem_of

SKIPPABLE = [
    Statistic(*name.split("."))
    for name in [
        "rms.heave_acceleration",
        "rms.travel",
        "min.wheel",
        "max.heave",
        "peak.heave_velocity",
        "final.heave",
        "variation.tire_load",
        "share_negative.tire_load",
    ]
] + [Statistic("lowest", "tire_load", bound=0.0), Statistic("highest", "heave")]
STEP = {"profile": {"kind": "step", "height": 0.01, "start": 1}}


def rows_of(problem, **options):
    return np.hstack([block.rows for block in trace(problem, **options)])


def pieces_of(problem, **options):
    taken = []
    for _ in trace(problem, lambda pieces: taken.append(pieces.copy()), **options):
        pass
    return np.concatenate(taken, axis=2)


def share_skipped(problem, **options):
    *_, last = trace(problem, **options)
    return last.skipped_steps / (problem.grid.step_count * problem.substeps)


def share_skipped_in_lanes(problem, statistics=SKIPPABLE, **options):
    groups = -(-problem.constants.shape[1] // WIDTH)
    skipped = run_batch(problem, statistics, lambda: None, **options).skipped_steps
    return skipped / (groups * problem.grid.step_count)


def batch_of(study, **columns):
    return problem_of(study.setup, {**study.setup.values, **columns})


def statistics_of(study, problem, statistics=SKIPPABLE, **options):
    return run_batch(problem, statistics, lambda: None, **options).values


@pytest.mark.parametrize("substeps", [1, 3])
@pytest.mark.parametrize(
    "study",
    [
        jounce.Study("half_car", duration=9.0004),
        jounce.Study("quarter_car", road=STEP, parameters={"tire_damping": 300}, initial={"wheel": 0.01}),
        jounce.Study("oscillator", solver={"method": "semi_implicit_euler"}),
        jounce.Study("oscillator", solver={"method": "rk4"}, parameters={"damping": 0, "force": 1e15}),
    ],
)
def test_a_run_that_skips_is_the_run_that_steps(study, substeps):
    problem = replace(problem_of(study.setup), substeps=substeps)
    assert share_skipped(problem) > 0.9 and share_skipped(problem, plain=True) == 0
    skipped, stepped = rows_of(problem), rows_of(problem, plain=True)
    # The last row is the ledger's total, a small difference of those before it.
    scales = np.append(np.abs(stepped[:-1]).max(axis=1), np.abs(stepped[-4:]).max())
    assert (np.abs(skipped - stepped).max(axis=1) <= 1e-11 * scales).all()
    apart = np.abs(pieces_of(problem) - pieces_of(problem, plain=True))
    assert (apart.max(axis=(1, 2)) <= 1e-11 * scales).all()


def test_the_kernel_calls_a_step_stable_only_where_the_eigenvalues_do():
    verdicts = set()
    for step in np.geomspace(0.001, 0.06, 30):
        problem = problem_of(jounce.Study("half_car", solver={"step": step}).setup)
        is_unstable = accuracy.unstable(problem, accuracy.starting_jacobians(problem)).item()
        verdicts.add((next(trace(problem)).proven_stable, is_unstable))
    assert verdicts == {(True, False), (False, True)}


@pytest.mark.parametrize("place", [0, 17, 599])
def test_one_unstable_design_denies_a_batch_its_proof_of_stability(place):
    study, masses = jounce.Study("quarter_car"), np.full(600, 40.0)

    def proven_stable():
        problem = batch_of(study, unsprung_mass=masses)
        return run_batch(problem, SKIPPABLE, lambda: None).proven_stable

    assert proven_stable()
    masses[place] = 0.1
    assert not proven_stable()


def test_skipping_keeps_its_digits_at_a_very_short_step():
    solver = {"method": "rk4", "step": 1e-6, "check": False}
    free = {"damping": 0, "force": 0, "stiffness": 400}
    result = jounce.run(
        jounce.Study("oscillator", solver=solver, duration=1, parameters=free, initial={"position": 1})
    )
    assert np.abs(result["position"] - np.cos(result.time)).max() < 1e-13
    assert share_skipped(problem_of(result.study.setup)) > 0.9


def test_a_short_step_is_found_stable_without_eigenvalues(monkeypatch):
    problem = problem_of(jounce.Study("half_car").setup)
    monkeypatch.delattr(np.linalg, "eigvals")
    assert not accuracy.unstable(problem, accuracy.starting_jacobians(problem)).item()


@pytest.mark.parametrize(
    "sections",
    [
        {},
        {"duration": 20.0003, "window": {"from": 0.9, "to": 17}},
        {"road": STEP},
        # The largest heave comes long after the road has stopped.
        {"road": {"profile": {"kind": "bump", "duration": 0.01}}, "parameters": {"stiffness": 300}},
    ],
)
def test_a_batch_that_skips_gives_what_stepping_gives(sections):
    study = jounce.Study("quarter_car", **sections)
    problem = batch_of(study, damping=np.linspace(0, 3000, 41))
    skipped, stepped = (statistics_of(study, problem, short_cuts=short_cuts) for short_cuts in (True, False))
    assert np.isfinite(stepped).all()
    assert skipped == approx(stepped, rel=2e-9, abs=1e-15)
    assert share_skipped_in_lanes(problem) > 0.25 and share_skipped_in_lanes(problem, short_cuts=False) == 0


def test_steps_are_not_skipped_where_the_sums_cancel():
    """Here the travel is a small difference of large states."""
    rigid = {"stiffness": 4e9, "tire_stiffness": 2e3}
    study = jounce.Study("quarter_car", road=STEP, parameters=rigid, solver={"step": 1e-4})
    problem, travel = batch_of(study, damping=np.linspace(0, 3000, 5)), [Statistic("rms", "travel")]
    stepped = statistics_of(study, problem, travel, short_cuts=False)
    assert statistics_of(study, problem, travel) == approx(stepped, rel=1e-8, abs=0)
    assert share_skipped_in_lanes(problem, travel) < 0.5


def test_a_design_owes_nothing_to_its_neighbors():
    study, damping = jounce.Study("quarter_car"), np.append(np.linspace(0, 3000, 36), np.nan)
    together = statistics_of(study, batch_of(study, damping=damping))
    for chosen in ([20], [36, 3, 20], range(35, -1, -1)):
        apart = statistics_of(study, batch_of(study, damping=damping[chosen]))
        assert np.array_equal(apart, together[:, chosen], equal_nan=True)


@pytest.mark.parametrize("width", [2, 4, 8, 16])
@pytest.mark.parametrize(
    "hardware", [{}, {"damper": {"velocity": [-1, 0, 0.1, 1], "force": [-900, 0, 400, 2e3]}}]
)
def test_every_width_of_lanes_gives_what_one_lane_does(width, hardware):
    """LLVM splits a vector that is too wide for the processor, so this runs anywhere."""
    study = jounce.Study("quarter_car", hardware=hardware, duration=2)
    problem = batch_of(study, unsprung_mass=np.linspace(30, 60, 19))
    one, many = (statistics_of(study, problem, width=lanes) for lanes in (1, width))
    assert np.ptp(one[0]) > 0 and many == approx(one, rel=1e-11, abs=1e-15)


def test_a_run_in_short_calls_is_the_same_run(monkeypatch):
    road = {"profile": {"kind": "iso8608", "class": "C", "length": 30, "seed": 1}}
    study = jounce.Study("quarter_car", road=road)
    single, batch, polls = problem_of(study.setup), batch_of(study, damping=np.array([500.0, 900])), []
    whole = rows_of(single), statistics_of(study, batch)
    monkeypatch.setattr(Workspace, "WORK_PER_CALL", 7 * len(single.program.source))
    assert np.array_equal(rows_of(single), whole[0])
    in_parts = run_batch(batch, SKIPPABLE, lambda: polls.append(1)).values
    assert np.array_equal(in_parts, whole[1])
    assert len(polls) > single.grid.step_count / 8


def table_of(times, *functions):
    """Pieces between these times, with a row for each function of time."""
    nodes = np.array([times[:-1], (times[:-1] + times[1:]) / 2, times[1:]])
    pieces = np.empty((1 + len(functions), 3, NODE_STRIDE))[:, :, : len(times) - 1]
    pieces[:] = [nodes, *(function(nodes) for function in functions)]
    return pieces


def accumulated(pieces, kinked=False):
    names = tuple("abcd"[: len(pieces) - 1])
    found = ChannelStatistics(names, Layout(names, 0, 0, (), (), (), False, kinked))
    for part in np.array_split(pieces, 2, axis=2):
        found.add(part)
    return found


@pytest.mark.parametrize("count", [1, 2, 15, 16, 17, 1000])
def test_channel_statistics_find_the_vertex_of_a_parabola_and_the_integral_of_a_square(count):
    times = np.append(0, np.sort(np.append(np.random.default_rng(count).random(count - 1), 1)))
    found = accumulated(
        table_of(times, lambda t: 2 - (t - 0.3) ** 2, lambda t: t - 3, lambda t: np.where(t < 1, t, np.nan))
    )
    assert found.greatest == approx([2, -2, np.nan], rel=1e-13, nan_ok=True)
    assert found.least[:2] == approx([1.51, -3], rel=1e-13)
    assert (found.squares[1], found.last[1]) == approx((19 / 3, -2), rel=1e-13)


@pytest.mark.parametrize("at", [0.503, 0.52, 0.56, 0.59])
def test_a_parabola_does_not_overshoot_a_jump_or_a_force_that_lets_go(at):
    shapes = lambda t: 1 + (t > at), lambda t: np.maximum(at - t, 0) * (2 - t), lambda t: 5 - abs(t - at)
    found = accumulated(table_of(np.linspace(0, 1, 11), *shapes), kinked=True)
    assert (found.least[0], found.greatest[0], found.least[1]) == (1, 2, 0)
    assert found.greatest[2] < 5 <= found.ceiling[2]


def test_a_histogram_holds_the_time_between_crossings():
    edges = np.array([-2, -0.5, 0.1, 0.11, 0.9])
    histogram = Histogram([1], edges)
    histogram.add(table_of(np.linspace(0, 2 * np.pi, 2001), np.sin))
    below = 0.5 + np.arcsin(np.clip(edges, -1, 1)) / np.pi
    assert histogram.spent / (2 * np.pi) == approx(np.diff([0, *below, 1]), abs=1e-6)


def test_every_elementary_function_is_the_same_in_lanes_in_a_run_and_in_numpy():
    formulas = [
        f"{name}(x)"
        for name in [
            "sin",
            "cos",
            "tan",
            "asin",
            "acos",
            "atan",
            "sinh",
            "cosh",
            "tanh",
            "exp",
            "log",
            "sqrt",
            "abs",
        ]
    ]
    formulas += ["atan2(x, 2)", "atan2(2, x)", "x^7", "x^-3", "x^1.3", "2^x", "min(x, 0.3)", "max(x, k)"]
    model = {
        "coordinates": {"x": "1"},
        "parameters": {"k": 0.4, "m": "1 kg*m^2"},
        "kinetic": "m*x_rate^2/2",
        "channels": {f"c{index}": formula for index, formula in enumerate(formulas)},
    }
    study, x = jounce.Study(model, solver={"method": "rk4"}, duration=0.01), np.linspace(0.1, 0.9, 19)
    plain = [getattr(np, formula[:-3])(x) for formula in formulas[:13]]
    plain += [np.atan2(x, 2), np.atan2(2, x), x**7, x**-3, x**1.3, 2**x, np.fmin(x, 0.3), np.fmax(x, 0.4)]
    lanes = statistics_of(
        study, batch_of(study, x=x), [Statistic("final", name) for name in model["channels"]]
    )
    assert lanes == approx(np.array(plain), rel=1e-14)
    single = jounce.run(study.replace({"initial.x": x[5]}))
    assert [single[name][-1] for name in model["channels"]] == approx(lanes[:, 5], rel=1e-14)
