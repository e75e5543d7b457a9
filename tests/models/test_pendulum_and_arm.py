from dataclasses import replace

import numpy as np
import pytest
from scipy.special import ellipk

import jounce
from jounce.analyses.verify.subject import Subject
from jounce.engine.grid import TimeGrid

ARM = ("angle_1", "angle_1_rate", "angle_2", "angle_2_rate")
UNEVEN = {"mass_1": 1.3, "mass_2": 0.7, "length_1": 0.9, "length_2": 0.6}


def test_a_wide_swing_has_the_elliptic_period():
    period = 4 * np.sqrt(0.5 / 9.81) * ellipk(np.sin(1.5) ** 2)
    study = jounce.Study("pendulum", parameters={"length": 0.5}, initial={"angle": 3}, duration=period / 4)
    result = jounce.run(study)
    assert result["angle"][-1] == pytest.approx(0, abs=1e-6)
    assert result["angle_rate"][-1] == pytest.approx(-2 * np.sqrt(9.81 / 0.5) * np.sin(1.5))


def test_a_small_swing_decays_at_the_linear_rate():
    parameters = {"mass": 2, "length": 0.5, "damping": 0.1}
    result = jounce.run(jounce.Study("pendulum", parameters=parameters, initial={"angle": 1e-4}))
    decay, time = 0.1 / (2 * 2 * 0.5**2), result.time
    omega = np.sqrt(9.81 / 0.5 - decay**2)
    linear = 1e-4 * np.exp(-decay * time) * (np.cos(omega * time) + decay / omega * np.sin(omega * time))
    assert result["angle"] == pytest.approx(linear, abs=1e-10)


def test_the_arm_reaches_its_reference_state():
    result = jounce.run(jounce.Study("two_link_arm", duration=2))
    assert [result[name][-1] for name in ARM] == pytest.approx(
        [-0.20525917, 2.62999496, 0.05219719, 0.95305979], abs=2e-8
    )


def test_relative_angles_describe_the_same_motion():
    shared = {"parameters": UNEVEN | {"torque_1": 2, "torque_2": -0.5}, "duration": 2}
    absolute = jounce.run(jounce.Study("two_link_arm", **shared))
    relative = jounce.run(
        jounce.Study("two_link_arm", options={"angles": "relative"}, initial={"angle_2": -0.5}, **shared)
    )
    assert relative["angle_1"] + relative["angle_2"] == pytest.approx(absolute["angle_2"], abs=1e-7)
    assert relative["tip_x"] == pytest.approx(absolute["tip_x"], abs=1e-7)
    assert absolute["tip_y"][0] == pytest.approx(-0.9 * np.cos(1) - 0.6 * np.cos(0.5))


def test_joint_torques_hold_the_arm_out_level():
    torques = {"torque_1": 9.81 * (1.3 * 0.9 + 0.7 * 1.5), "torque_2": 9.81 * 0.7 * 0.6}
    level = {"angle_1": "90 deg", "angle_2": "90 deg"}
    result = jounce.run(jounce.Study("two_link_arm", parameters=UNEVEN | torques, initial=level, duration=1))
    assert result["tip_x"] == pytest.approx(1.5)
    assert result["tip_y"] == pytest.approx(0, abs=1e-9)


def _symplectic_defect(method):
    """How far the Jacobian J of one long step, in positions and momenta, is from JᵀΩJ = Ω."""
    subject = Subject(jounce.Study("two_link_arm", parameters=UNEVEN).setup)
    problem = subject.stepped(method, TimeGrid(0.1, 0.1, 0.1))

    def mass(q):
        coupling = 0.7 * 0.9 * 0.6 * np.cos(q[0] - q[1])
        return np.array([[2.0 * 0.9**2, coupling], [coupling, 0.7 * 0.6**2]])

    def step(z):
        initial = np.column_stack([z[:2], np.linalg.solve(mass(z[:2]), z[2:])]).ravel()
        q, v = subject.solve(replace(problem, initial=initial)).states[:, -1].reshape(2, 2).T
        return np.concatenate([q, mass(q) @ v])

    z = np.array([1.0, -0.4, 2.0, -0.5])
    jacobian = np.array([(step(z + d) - step(z - d)) / 2e-5 for d in 1e-5 * np.eye(4)]).T
    omega = np.kron([[0, 1], [-1, 0]], np.eye(2))
    return np.abs(jacobian.T @ omega @ jacobian - omega).max()


def test_only_verlet_is_symplectic_where_the_mass_matrix_varies():
    assert _symplectic_defect("verlet") < 1e-8
    assert min(map(_symplectic_defect, ["euler", "semi_implicit_euler", "rk4"])) > 1e-4


@pytest.mark.parametrize(("method", "least", "most"), [("verlet", 0.8, 1.2), ("rk4", 8, 12)])
def test_the_arms_energy_error_is_bounded_by_verlet_and_grows_by_rk4(method, least, most):
    subject = Subject(jounce.Study("two_link_arm").setup)
    energy = subject.solve(subject.stepped(method, TimeGrid(1000, 0.02, 0.1))).channels["total_energy"]
    drift = np.abs(energy - energy[0])
    assert least < drift.max() / drift[: len(drift) // 10].max() < most
