"""Closed loops in frequency, against python-control and against runs."""

import control
import numpy as np
import pytest
from active_car import FILTERED, MODEL, SKYHOOK, active
from scipy import linalg

import jounce

LAGGED = SKYHOOK | {"A": [[-40, 0], [40, -40]], "B": [[40], [0]], "C": [[0, -9000]], "D": [[0]]}


@pytest.fixture(scope="module")
def plant():
    return jounce.linearize(jounce.Study(MODEL)).to_control()


def check_margins(found, loop):
    hertz = np.geomspace(1e-3, 0.5 / loop.dt if loop.dt else 1e3, 4000)
    response = control.frequency_response(loop, 2 * np.pi * hertz * (1 - 1e-12))
    gain, phase, distance, at_phase, at_gain, _ = control.stability_margins(response)
    assert (found.gain_margin, found.phase_margin) == pytest.approx((gain, np.radians(phase)), rel=1e-5)
    assert (found.phase_crossover, found.gain_crossover) == pytest.approx(
        np.array([at_phase, at_gain]) / 2 / np.pi, rel=1e-5
    )
    assert found.stability_margin == pytest.approx(distance, rel=1e-4)


def test_a_continuous_loop_has_the_poles_and_margins_of_python_control(plant):
    loop = -control.ss(*(LAGGED[key] for key in "ABCD")) * plant["heave_velocity", "u"]
    result = jounce.frequency(active(LAGGED))
    check_margins(result.margins["u"], loop)
    poles = np.sort_complex(jounce.linearize(active(LAGGED)).to_control().poles())
    np.testing.assert_allclose(poles, np.sort_complex(control.feedback(loop).poles()), rtol=1e-9)
    assert result.stable
    assert result.summary["margins"]["u"]["gain_margin"] == result.metrics["gain_margin"]


def test_a_sampled_loop_has_the_poles_and_margins_of_python_control(plant):
    gains = FILTERED | {"D": [[-7000, -40]], "delay": 0.02}
    law = control.ss(*(gains[key] for key in "ABCD"), 0.01)
    loop = (
        -law * control.c2d(plant[gains["measures"], "u"], 0.01) * control.ss(control.tf(1, [1, 0, 0], 0.01))
    )
    result, closed = jounce.frequency(active(gains)), jounce.linearize(active(gains)).to_control()
    check_margins(result.margins["u"], loop)
    z = control.feedback(loop).poles()
    np.testing.assert_allclose(np.sort_complex(closed.poles()), np.sort_complex(z), rtol=1e-8)
    assert closed.dt == 0.01
    for mode in result.modes:
        assert abs(np.exp(0.01 * mode.poles[0]) - z).min() < 1e-9


def test_the_margins_of_a_loop_with_part_of_a_sample_of_delay_lead_to_the_edge():
    study = active(FILTERED | {"D": [[-7000, 0]], "C": [[0]]})
    margins = jounce.frequency(study).margins["u"]
    edges = {"D.0.0": -7000 * margins.gain_margin, "delay": 0.013 + margins.delay_margin}
    for key, edge in edges.items():
        near = [study.replace({f"controllers.sky.{key}": share * edge}) for share in (0.99, 1.01)]
        within, beyond = map(jounce.frequency, near)
        assert within.stable
        assert not beyond.stable
        assert "unstable_equilibrium" in [warning.code for warning in beyond.warnings]
        assert beyond.metrics["stability_margin"] == 0


@pytest.mark.parametrize("delay", [0, 0.013, 0.02])
def test_responses_and_the_discrete_system_match_runs(delay):
    channels = ["heave", "heave_acceleration", "u"]
    study = active(FILTERED | {"delay": delay}, frequency={"at": [10], "channels": channels})
    sine = {"kind": "sine", "amplitude": 0.001, "frequency": 10}
    run = jounce.run(study.replace({"road.profile": sine, "duration": 6, "solver.step": 1e-4}))
    for name in channels:
        # A held value is set at its sample, and so belongs to the step that follows.
        middle = 5e-5 * (name == "u")
        part = (run[name] * np.exp(-20j * np.pi * (run["time"] + middle)))[-10001:-1].mean() * 2j / 0.001
        assert jounce.frequency(study)[name][0] == pytest.approx(part, rel=1e-3 if "acc" in name else 1e-5)
    system = jounce.linearize(study)
    run = jounce.run(
        study.replace({"road.profile": "flat", "inputs.u": {"kind": "step", "height": 1}, "duration": 1})
    )
    stepped = control.forced_response(system.to_control(), U=np.outer([0, 1], np.ones(101))).outputs
    for name in channels:
        own = stepped[system.outputs.index(name)]
        np.testing.assert_allclose(own, run[name][::10], atol=1e-6 * abs(own).max())


def test_margins_are_swept():
    vary = {"controllers.sky.D.0.0": [-5000, -7000], "controllers.sky.delay": [0.01, 0.025]}
    table = jounce.explore(
        active(FILTERED, explore={"vary": vary, "metrics": ["phase_margin", "gain.heave"]})
    )
    alone = jounce.frequency(table.promote(3)).metrics
    assert (table["phase_margin"][3], table["gain.heave"][3]) == pytest.approx(
        (alone["phase_margin"], alone["gain.heave"])
    )


def test_no_actuator_moves_the_invariant_zeros():
    values = {"unsprung_mass": 60, "stiffness": 16e3, "tire_stiffness": 190e3}
    system = jounce.linearize(active(LAGGED, parameters=values))
    for name, omega in (("heave_acceleration", 56.27), ("travel", 22.97)):
        row = system.outputs.index(name)
        pencil = np.block([[system.A, system.B[:, 1:]], [system.C[[row]], system.D[[row], 1:]]])
        zeros = linalg.eigvals(pencil, np.diag([1] * len(system.A) + [0]))
        assert abs(zeros - 1j * omega).min() < 0.005
