from functools import cache

import numpy as np
import pytest
from scipy.integrate import solve_ivp
from scipy.linalg import expm

import jounce
from jounce.analyses.verify.equations import check_equations
from jounce.analyses.verify.reference import Reference
from jounce.analyses.verify.subject import Subject
from jounce.analyses.verify.verification import verify
from jounce.engine.program import Program
from jounce.models import CATALOG
from jounce.study.examples import examples

ORDERS = {"euler": 1, "semi_implicit_euler": 1, "verlet": 2, "rk4": 4}
# Its frame turns and shakes, its base moves, and its damper has a kink.
HOOP = {
    "name": "hoop",
    "coordinates": {"th": "rad", "r": "m"},
    "parameters": {
        "m": "1 kg",
        "k": "80 N/m",
        "L": "0.5 m",
        "W": "3 rad/s",
        "g": "9.81 m/s^2",
        "c": "0.2 kg/m",
    },
    "inputs": {"base": "m"},
    "kinetic": "m*(r_rate^2 + r^2*th_rate^2 + r^2*W^2*sin(th)^2)/2 + m*L*W*cos(W*t)*r_rate/10",
    "potential": "-m*g*r*cos(th)",
    "elements": [
        {"kind": "spring", "along": "r - L - base", "stiffness": "k"},
        {"kind": "damper", "along": "r", "damping": "c*abs(r_rate)"},
    ],
}


@cache
def _evidence(name, fault=None):
    return verify(jounce.load(name), mistake=fault).studies[0]


def _changed(name, changes, fault=None):
    return verify(jounce.load(name).replace(changes), mistake=fault).studies[0]


def _failed(evidence):
    return {check.name for check in evidence.checks if not check.passed}


def _orders(refinement):
    return {series.method: series.fit.order for series in refinement.stepped}


def _distinct_studies():
    """Examples that differ only in another command's section pose the same run."""
    studies = {}
    for name in [*CATALOG, *examples()]:
        studies.setdefault(jounce.load(name).fingerprint, name)
    return list(studies.values())


@pytest.mark.parametrize("name", _distinct_studies())
def test_every_model_and_example_passes_with_nothing_left_unchecked(name):
    evidence = _evidence(name)
    assert not _failed(evidence)
    assert "not_checked" not in [warning.code for warning in evidence.warnings()]
    assert {"order.euler", "invariant.energy", "power_balance"} <= {check.name for check in evidence.checks}


@pytest.mark.parametrize("name", ["oscillator", "pendulum", "two_link_arm", "half_car", "slider", "drop"])
def test_the_observed_orders_are_those_of_theory(name):
    assert _orders(_evidence(name).convergence[0]) == pytest.approx(ORDERS, abs=0.15)


def test_the_oscillator_is_refined_against_its_solution_in_all_three_regimes():
    own, *cases = _evidence("oscillator").convergence
    assert [case.case.partition(",")[0] for case in cases] == [
        "underdamped",
        "critically damped",
        "overdamped",
    ]
    assert own.uses_largest, "its motion has died by the end"
    for case in cases:
        assert case.is_analytic
        assert _orders(case) == pytest.approx(ORDERS, abs=0.15)


@pytest.mark.parametrize("ratio", [0, 0.3, 1 - 1e-12, 1, 1 + 1e-12, 2, 300])
def test_the_oscillators_solution_is_the_matrix_exponential(ratio):
    values = {"mass": 2, "stiffness": 8, "damping": 8 * ratio, "force": 3, "position": -1, "velocity": 4}
    times, system = np.linspace(0, 5, 9), np.array([[0, 1, 0], [-4, -4 * ratio, 1.5], [0, 0, 0]])
    right = np.transpose([(expm(system * time) @ [-1, 4, 1])[:2] for time in times])
    assert CATALOG["oscillator"].verification.solution(values, times) == pytest.approx(right, abs=1e-11)


def test_the_reported_error_is_that_of_a_plain_euler_loop():
    refinement = _evidence("pendulum").convergence[0]
    euler = refinement.stepped[0]
    step, angle, rate = euler.settings[8], 1.0, 0.0
    for _ in range(round(10 / step)):
        angle, rate = angle + step * rate, rate - step * 9.81 * np.sin(angle)
    right = solve_ivp(
        lambda t, y: [y[1], -9.81 * np.sin(y[0])], (0, 10), [1, 0], "DOP853", rtol=1e-12, atol=1e-12
    )
    peaks = [1, np.sqrt(2 * 9.81 * (1 - np.cos(1)))]
    assert (refinement.final_time, refinement.uses_largest) == (10, False)
    assert euler.final[8] == pytest.approx(max(np.abs([angle, rate] - right.y[:, -1]) / peaks), rel=1e-4)


def test_a_method_that_is_exact_has_no_order():
    assert _orders(_evidence("bouncing_ball").convergence[0])["rk4"] is None


def test_the_exponential_update_keeps_rk4_fourth_order_and_is_exact_at_constant_spin():
    tumbling, steady = _changed("rigid_body", {"options.attitude": "exponential"}).convergence
    assert _orders(tumbling) == pytest.approx({"euler": 1, "rk4": 4}, abs=0.15)
    assert [series.fit.verdict for series in steady.stepped] == ["exact", "exact"]


def test_the_attitude_updates_are_compared():
    evidence = _evidence("rigid_body")
    runs = {(run.case, run.method, run.choice): run for run in evidence.schemes}
    step, spin = evidence.conservation.step, np.linalg.norm([0.3, 2, -0.1])
    lag = 10 * spin - 10 / step * 2 * np.arctan(spin * step / 2)
    assert runs["constant spin", "euler", "normalized"].error[-1] == pytest.approx(lag)
    assert runs["constant spin", "euler", "exponential"].error.max() < 1e-13
    growth = (1 + (spin * step / 2) ** 2) ** (5 / step) - 1
    assert runs["constant spin", "euler", "raw"].drifts.largest["quaternion_norm"] == pytest.approx(growth)
    assert runs["tumbling", "euler", "exponential"].error.max() > 0.01
    normalized = runs["tumbling", "rk4", "normalized"].drifts
    assert normalized.largest["quaternion_norm"] < 1e-15
    assert normalized.largest["energy"] > 1e-10


@pytest.mark.parametrize("fault", ["xyzw", "world_rate", "no_gyroscopic"])
def test_a_wrong_convention_keeps_norm_and_energy_and_loses_the_momentums_direction(fault):
    failed = _failed(_evidence("rigid_body", fault))
    assert {name for name in failed if not name.endswith("constant_spin")} == {
        "invariant.momentum_direction",
        "rate.momentum_direction",
    }
    assert ("order.rk4.constant_spin" in failed) == (fault == "world_rate")


@pytest.mark.parametrize("name", ["two_link_arm", "cart_pole"])
def test_dropped_coriolis_terms_are_caught(name):
    failed = _failed(_evidence(name, "no_coriolis"))
    assert failed >= {"bias", "power_balance", "invariant.energy"}
    assert "mass_matrix" not in failed


def test_a_fault_is_caught_even_where_the_studys_motion_hides_it():
    assert _failed(_changed("rigid_body", {"initial.wx": 0, "initial.wz": 0}, "xyzw")) == {
        "rate.momentum_direction"
    }
    hanging = _changed("two_link_arm", {"initial.angle_1": 0, "initial.angle_2": 0}, "no_coriolis")
    assert _failed(hanging) == {"bias", "power_balance"}
    assert [warning.code for warning in hanging.warnings()] == ["at_rest"]


def test_a_fault_lasts_for_its_own_run_only():
    assert not _changed("two_link_arm", {"duration": 1}, "no_coriolis").passed
    assert _changed("two_link_arm", {"duration": 1}).passed


def test_a_driven_model_of_ones_own_passes_until_it_is_broken():
    sine = {"kind": "sine", "amplitude": "1 cm", "frequency": "2 Hz"}
    study = jounce.Study(HOOP, inputs={"base": sine}, initial={"th": 0.4, "r": 0.6}, duration=2)
    assert verify(study).passed
    assert {"bias", "power_balance"} <= _failed(verify(study, mistake="no_coriolis").studies[0])


@pytest.mark.parametrize(
    ("function", "index", "caught_by"),
    [
        ("mass", 1, {"mass_matrix", "bias", "aligned_pose"}),
        ("derivative", 3, {"bias", "power_balance"}),
        ("derivative", 5, {"power_balance"}),
    ],
)
def test_differences_find_a_hundredth_of_a_percent_in_the_generated_code(
    monkeypatch, function, index, caught_by
):
    reference = Reference.of(
        Subject(jounce.Study("two_link_arm", parameters={"torque_1": 3}, duration=1).setup)
    )
    evaluate = Program.evaluate

    def slightly_off(self, name, *arguments):
        values = evaluate(self, name, *arguments)
        if name == function:
            values[index] *= 1.0001
        return values

    monkeypatch.setattr(Program, "evaluate", slightly_off)
    assert {check.name for check in check_equations(reference).checks if not check.passed} == caught_by


def test_a_method_that_has_lost_its_order_fails(monkeypatch):
    stepped = Subject.stepped
    monkeypatch.setattr(
        Subject, "stepped", lambda s, method, *rest: stepped(s, method.replace("rk4", "verlet"), *rest)
    )
    assert _failed(_changed("pendulum", {"duration": 2})) == {"order.rk4"}


def test_the_aligned_pose_in_both_conventions():
    relative = _changed("two_link_arm", {"options.angles": "relative", "mass_2": 3, "duration": 1})
    assert relative.equations.poses[0].differenced == pytest.approx(np.array([[5, 2], [2, 1]]))
    assert _evidence("two_link_arm").equations.poses[0].derived.tolist() == [[2, 1], [1, 1]]


def test_a_chaotic_run_is_trusted_just_as_long_as_it_is_right():
    evidence = _evidence("chaotic_arm")

    def rates(_, y):
        s, c = np.sin(y[0] - y[2]), np.cos(y[0] - y[2])
        loads = [-s * y[3] ** 2 - 2 * 9.81 * np.sin(y[0]), s * y[1] ** 2 - 9.81 * np.sin(y[2])]
        first, second = np.linalg.solve([[2, c], [c, 1]], loads)
        return [y[1], first, y[3], second]

    run, until = jounce.run("chaotic_arm"), evidence.trust.until
    time = run.time[run.time < until + 3]
    start = np.radians([150, 0, 170, 0])
    right = solve_ivp(rates, (0, time[-1]), start, "DOP853", time, rtol=1e-13, atol=1e-13).y
    states = np.array([run[state.name][: len(time)] for state in run.study.setup.model.states])
    error = (np.abs(states - right) / evidence.reference.scales).max(axis=0)
    assert error[time <= until].max() < 1.5e-3 < error.max()
    assert [warning.code for warning in evidence.warnings()] == ["sensitive"]
    assert _evidence("two_link_arm").trust.until == 5


def test_a_coarse_run_warns_and_an_unstable_one_fails():
    assert [warning.code for warning in _evidence("drop_euler").warnings()] == ["inaccurate"]
    unstable = _changed("drop_euler", {"solver.step": "20 ms", "stiffness": "5 MN/m"})
    assert _failed(unstable) == {"own_run"}
    assert "unstable_step" in [warning.code for warning in unstable.warnings()]


def test_stepping_through_events_is_held_to_first_order_only():
    evidence = _changed("drop", {"solver.events": False, "duration": 0.6})
    assert evidence.passed
    assert _orders(evidence.convergence[0])["rk4"] == pytest.approx(1, abs=0.4)


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("pendulum", {"initial.angle": "179 deg"}),
        ("pendulum", {"duration": 500}),
        ("oscillator", {"damping": 1e8, "solver.method": "stiff"}),
        ("oscillator", {"stiffness": 0, "damping": 0}),
        ("rigid_body", {"initial.wx": 0, "initial.wy": 0, "initial.wz": 0}),
        ("stick_slip", {"m": 0.214, "k": 41.8, "g": 8.31, "mu": 0.147, "speed": 0.0477, "duration": 2}),
        ("bouncing_ball", {"g": 2, "initial.y_rate": 0}),
        ("bouncing_ball", {"solver.method": "euler", "solver.step": "5 ms"}),
    ],
)
def test_awkward_studies_raise_no_false_alarm(name, changes):
    evidence = _changed(name, changes)
    assert not _failed(evidence)
    assert "not_checked" not in [warning.code for warning in evidence.warnings()]


def test_the_corners_of_a_measured_road_cost_no_order():
    heights = np.cumsum(np.random.default_rng(3).normal(0, 0.002, 200))
    profile = {"kind": "table", "distance": (0.23 * np.arange(200)).tolist(), "height": heights.tolist()}
    evidence = verify(jounce.Study("quarter_car", road={"speed": 20, "profile": profile})).studies[0]
    assert evidence.passed
    assert _orders(evidence.convergence[0]) == pytest.approx(ORDERS, abs=0.15)


def test_the_ledger_of_a_run_that_loses_energy_unbooked_drifts(monkeypatch):
    solve = Subject.solve

    def unbooked(self, problem, **options):
        motion = solve(self, problem, **options)
        motion.x[-2] *= 0.999
        return motion

    monkeypatch.setattr(Subject, "solve", unbooked)
    assert _failed(_changed("pendulum", {"damping": 0.5, "duration": 2})) == {"invariant.energy"}


def test_progress_reaches_its_total_and_can_cancel():
    seen = []
    verify(jounce.load("pendulum"), progress=lambda *pair: seen.append(pair))
    assert seen == sorted(seen)
    assert seen[-1][0] == seen[-1][1]

    def cancel(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        verify(jounce.load("pendulum"), progress=cancel)
