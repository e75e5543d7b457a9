"""An outside engine, given only masses and geometry. Each test also shows that it tells a planted fault."""

import numpy as np
import pytest

import jounce
from jounce.analyses.verify.reference import tight_run
from jounce.analyses.verify.subject import Subject
from jounce.engine.grid import TimeGrid
from jounce.models import CATALOG
from jounce.models.verification import NO_CORIOLIS

mujoco = pytest.importorskip("mujoco")  # It has no wheels for Intel Macs.

ARM = {"mass_1": 1.3, "mass_2": 0.7, "length_1": 0.9, "length_2": 0.6}
OPTION = '<option timestep="0.0001" integrator="RK4" gravity="0 0 {}"/>'
# MuJoCo has no point masses. The hinges turn about −y, so a positive angle swings the tip toward +x.
ARM_XML = f"""<mujoco>{OPTION.format(-9.81)}<worldbody>
  <body><joint axis="0 -1 0"/><inertial pos="0 0 -0.9" mass="1.3" diaginertia="1e-12 1e-12 1e-12"/>
    <body pos="0 0 -0.9"><joint axis="0 -1 0"/><inertial pos="0 0 -0.6" mass="0.7" diaginertia="1e-12 1e-12 1e-12"/>
      <site pos="0 0 -0.6"/></body></body></worldbody></mujoco>"""
BODY_XML = f"""<mujoco>{OPTION.format(0)}<worldbody>
  <body><joint type="ball"/><inertial pos="0 0 0" mass="1" diaginertia="2 3 4"/></body></worldbody></mujoco>"""
# From Jounce's angles to MuJoCo's, which are those of the joints.
TO_JOINTS = {"relative": np.eye(2), "absolute": np.array([[1.0, 0], [-1, 1]])}
BODY_MISTAKES = {mistake.name: mistake for mistake in CATALOG["rigid_body"].verification.mistakes}


def _posed(xml, positions, velocities):
    model = mujoco.MjModel.from_xml_string(xml)
    data = mujoco.MjData(model)
    data.qpos[:], data.qvel[:] = positions, velocities
    mujoco.mj_forward(model, data)
    return model, data


def _mass(model, data):
    columns = np.zeros((model.nv, model.nv))
    for column, unit in zip(columns, np.eye(model.nv), strict=True):
        mujoco.mj_mulM(model, data, column, unit)
    return columns


def _after_one_second(study, mistake=None):
    return tight_run(Subject(study.setup, mistake), TimeGrid(1, 1, 1))


@pytest.mark.parametrize("angles", TO_JOINTS)
def test_the_arms_mass_matrix_and_bias_at_random_poses(angles):
    study, joints = (
        jounce.Study("two_link_arm", parameters=ARM, options={"angles": angles}),
        TO_JOINTS[angles],
    )
    right, wrong = (Subject(study.setup, mistake).own for mistake in (None, NO_CORIOLIS))
    derivation = jounce.derive(study)

    def terms(problem, state):
        x, u = np.append(state, [0, 0]), problem.external()
        mass = problem.program.evaluate("mass", x, u, problem.constants).reshape(2, 2)
        return mass, -mass @ problem.program.evaluate("derivative", x, u, problem.constants)[1:4:2]

    for state in np.random.default_rng(1).uniform(-3, 3, (25, 4)):
        model, data = _posed(ARM_XML, joints @ state[::2], joints @ state[1::2])
        mass, bias = joints.T @ _mass(model, data) @ joints, joints.T @ data.qfrc_bias
        named = dict(zip(right.program.layout.states, state.tolist(), strict=True))
        for ours in (terms(right, state), (derivation.mass_matrix(named), derivation.bias(named))):
            assert ours[0] == pytest.approx(mass, abs=1e-10)
            assert ours[1] == pytest.approx(bias, abs=1e-10)
        assert terms(wrong, state)[1] != pytest.approx(bias, abs=1e-4)


@pytest.mark.parametrize("angles", TO_JOINTS)
def test_the_driven_arms_trajectory(angles):
    study = jounce.Study(
        "two_link_arm",
        parameters=ARM | {"torque_1": 2, "torque_2": -0.5},
        options={"angles": angles},
        initial={"angle_1_rate": -1, "angle_2_rate": 2},
    )
    joints = TO_JOINTS[angles]
    model, data = _posed(ARM_XML, joints @ [1, 0.5], joints @ [-1, 2])
    data.qfrc_applied[:] = 2, -0.5
    mujoco.mj_step(model, data, 10_000)
    mujoco.mj_forward(model, data)
    theirs, ours = np.column_stack([data.qpos, data.qvel]), _after_one_second(study)
    assert joints @ ours.states[:, -1].reshape(2, 2) == pytest.approx(theirs, abs=1e-9)
    assert [ours.channels[name][-1] for name in ("tip_x", "tip_y")] == pytest.approx(data.site_xpos[0, ::2])
    wrong = _after_one_second(study, NO_CORIOLIS)
    assert joints @ wrong.states[:, -1].reshape(2, 2) != pytest.approx(theirs, abs=1e-2)


def test_the_bodys_inertia_and_gyroscopic_term_at_random_states():
    study = jounce.Study("rigid_body")
    right, wrong = (Subject(study.setup, mistake).own for mistake in (None, BODY_MISTAKES["no_gyroscopic"]))
    derivation = jounce.derive(study)
    for state in np.random.default_rng(2).normal(size=(25, 7)):
        state[:4] /= np.linalg.norm(state[:4])
        model, data = _posed(BODY_XML, state[:4], state[4:])
        named = dict(zip(right.program.layout.states, state.tolist(), strict=True))
        assert derivation.mass_matrix(named) == pytest.approx(_mass(model, data), abs=1e-12)
        assert derivation.bias(named) == pytest.approx(data.qfrc_bias, abs=1e-12)
        ours, broken = (
            p.program.evaluate("derivative", np.append(state, [0, 0]), p.external(), p.constants)
            for p in (right, wrong)
        )
        assert ours[4:7] == pytest.approx(data.qacc, abs=1e-12)
        assert broken[4:7] != pytest.approx(data.qacc, abs=1e-4)


@pytest.mark.parametrize(
    ("update", "fault"),
    [
        *((update, None) for update in ("normalized", "exponential", "raw")),
        *(("normalized", n) for n in BODY_MISTAKES),
    ],
)
def test_the_tumbling_bodys_trajectory(update, fault):
    start = {"qw": 0.8, "qx": 0.2, "qy": -0.4, "qz": 0.4}
    ours = _after_one_second(
        jounce.Study("rigid_body", options={"attitude": update}, initial=start), BODY_MISTAKES.get(fault)
    )
    model, data = _posed(BODY_XML, list(start.values()), [0.3, 2, -0.1])
    mujoco.mj_step(model, data, 10_000)
    mujoco.mj_forward(model, data)
    mujoco.mj_subtreeVel(model, data)
    mine = [*ours.states[:, -1], *(ours.channels[f"momentum_{axis}"][-1] for axis in "xyz")]
    gap = np.abs(mine - np.concatenate([data.qpos, data.qvel, data.subtree_angmom[1]])).max()
    # MuJoCo's RK4 is of second order in the attitude.
    assert gap > 1e-2 if fault else gap < 1e-7
