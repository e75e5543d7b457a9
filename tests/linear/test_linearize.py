import math

import numpy as np
import pytest
import textbook_half_car as textbook
from pytest import approx

import jounce
from jounce.linear.linearize import _across_kinks

DAMPED_TIRES = {"tire_damping_front": 300, "tire_damping_rear": 450}


def one_mass(*elements, potential="0", **sections):
    model = {
        "name": "one_mass",
        "coordinates": {"x": "m"},
        "parameters": {"m": "2 kg", "k": "50 N/m", "c": "3 N*s/m", "F": "5 N", "l": "0.2 m", "v": "1 m/s"},
        "kinetic": "m*x_rate^2/2",
        "potential": potential,
        "elements": list(elements),
    }
    return jounce.Study(model, **sections)


def force(value):
    return {"kind": "force", "name": "odd", "along": "x", "value": value}


def messages(result):
    return " ".join(f"{warning.code}: {warning.message}" for warning in result.warnings)


def test_a_is_the_textbook_matrix_and_the_signals_are_named():
    study = jounce.Study("half_car")
    system = jounce.linearize(study)
    mass, damping, stiffness = textbook.matrices(study.parameters)
    assert system.A[1::2, ::2] == approx(-np.linalg.solve(mass, stiffness), rel=1e-14)
    assert system.A[1::2, 1::2] == approx(-np.linalg.solve(mass, damping), rel=1e-14)
    assert system.states[:3] == ["heave", "heave_velocity", "pitch"]
    assert system.inputs == ["road_front", "road_rear"]
    assert len(system.outputs) == 18 and not system.shift.any() and not system.warnings
    assert np.array_equal(system.to_scipy().B, system.B)


@pytest.mark.parametrize("parameters", [{}, DAMPED_TIRES])
def test_python_control_gets_the_same_modes_and_responses_from_the_matrices(parameters):
    control = pytest.importorskip("control")
    study = jounce.Study("half_car", parameters=parameters)
    system, result = jounce.linearize(study).to_control(), jounce.frequency(study)
    s = 2j * np.pi * result.frequency
    both = system(s)
    for name, expected in textbook.responses(study.parameters, result.frequency, 0.3).items():
        front, rear = both[system.output_index[name]]
        assert front + rear * np.exp(-0.3 * s) == approx(expected, rel=1e-8), name
        assert result[name] == approx(front + rear * np.exp(-0.3 * s), rel=1e-8), name
    omega, ratios, _ = control.damp(system, doprint=False)
    assert [math.tau * mode.frequency for mode in result.modes] == approx(np.sort(omega)[::2])
    assert [mode.damping_ratio for mode in result.modes] == approx(ratios[np.argsort(omega)][::2])


def test_a_step_through_the_matrices_is_the_run_over_a_step_under_a_damped_tire():
    from scipy import signal

    road = {"profile": {"kind": "step", "height": "5 mm", "start": "10 ms"}}
    study = jounce.Study("quarter_car", parameters={"tire_damping": 400}, road=road, duration=1)
    system, run = jounce.linearize(study), jounce.run(study)
    _, outputs = signal.step(system.to_scipy(), T=run.time[:-10])
    for name in ("heave", "wheel_velocity", "heave_acceleration", "suspension_force"):
        expected = run[name][11:]
        stepped = 0.005 * outputs[1:, system.outputs.index(name)]
        assert stepped == approx(expected, abs=1e-5 * np.abs(expected).max()), name


def test_an_output_that_follows_the_roads_rate_is_left_out_and_said_so():
    system = jounce.linearize(
        jounce.Study("half_car", parameters=DAMPED_TIRES, extra_channels=["tire_load_rear"])
    )
    assert "tire_load_rear" not in system.outputs
    assert "improper_output: Left out of the outputs: tire_load_rear" in messages(system)


@pytest.mark.parametrize("angle", [1, -2, math.pi / 2, "179 deg"])
def test_a_pendulum_is_linearized_where_it_would_come_to_hang(angle):
    system = jounce.linearize(jounce.Study("pendulum", initial={"angle": angle}))
    assert system.equilibrium == {"angle": 0}
    assert system.A[1, 0] == approx(-9.81, rel=1e-14)
    assert system.inputs == ["torque_on_angle"] and not system.warnings


@pytest.mark.parametrize("angle", ["180 deg", 3.14])
def test_a_pendulum_stood_on_end_stays_there_and_is_called_unstable(angle):
    study = jounce.Study("pendulum", initial={"angle": angle})
    assert jounce.linearize(study).equilibrium["angle"] == approx(math.pi, rel=1e-14)
    result = jounce.frequency(study)
    assert result.undamped == [None] and "unstable_equilibrium" in messages(result)
    assert (result.modes[0].frequency, result.modes[0].damping_ratio) == approx(
        (math.sqrt(9.81) / math.tau, -1)
    )


def test_the_arm_has_the_double_pendulums_frequencies_and_sags_under_a_torque():
    squares = [(math.tau * hertz) ** 2 for hertz in jounce.frequency("two_link_arm").undamped]
    assert squares == approx([9.81 * (2 - math.sqrt(2)), 9.81 * (2 + math.sqrt(2))], rel=1e-12)
    rest = jounce.linearize(jounce.Study("two_link_arm", parameters={"torque_1": 9.81})).equilibrium
    assert rest == approx({"angle_1": math.pi / 6, "angle_2": 0}, abs=1e-12)


@pytest.mark.parametrize("height", [0, 0.5, 100])
def test_a_dropped_mass_is_linearized_on_the_ground(height):
    ground = {"drop_height": height, "stiffness": 5e6, "damping": 1000}
    system = jounce.linearize(jounce.Study("drop", parameters=ground))
    assert system.equilibrium["position"] == approx(-70 * 9.81 / 5e6, rel=1e-12)
    assert system.A[1] == approx([-5e6 / 70, -1000 / 70], rel=1e-12)
    assert not system.warnings


def test_a_cart_that_nothing_holds_has_a_free_mode():
    result = jounce.frequency(
        jounce.load("cart_pole").replace({"c": 0, "initial.x": 3, "initial.theta": 0.5})
    )
    free, swing = result.modes
    assert (free.label, free.frequency, free.damping_ratio) == ("x", 0, None)
    assert (swing.label, swing.damping_ratio) == ("theta", 0)
    assert math.tau * swing.frequency == approx(math.sqrt(1.2 * 9.81 / 0.5), rel=1e-12)
    assert result["x.phase"][0] == approx(-np.pi)
    assert [warning.code for warning in result.warnings] == ["undamped_resonance"]


def test_friction_is_left_out_and_said_so():
    system = jounce.linearize(jounce.Study("slider", parameters={"rest_length": 1.25}))
    assert system.equilibrium["position"] == approx(0.75, rel=1e-12)
    assert system.A[1] == approx([-20 * (0.75 / 1.25) ** 2 / 5, 0], rel=1e-12)
    assert "no_single_slope: The friction 'friction' has no slope at rest. It was left out" in messages(
        system
    )
    assert jounce.frequency("slider").undamped == [0]


@pytest.mark.parametrize(
    ("value", "slopes", "warning"),
    [
        ("-c*x_rate - 2*c*max(x_rate, 0*v)", [-25, -3], "no single slope at equilibrium in odd_force"),
        ("F - k*max(x - F/k, 0*l)", [-37.5, 0], "The mean of the slopes"),
        ("-F*sign(x_rate)", [-25, 0], "any jump left out"),
        ("-c*x_rate*abs(x_rate)/v - k*max(x - l, 0*l)", [-25, 0], ""),
        ("F*sin(t*v/l)", [-25, 0], "time_varying"),
    ],
)
def test_it_says_what_was_used_only_where_there_is_no_single_slope(value, slopes, warning):
    system = jounce.linearize(one_mass(force(value), potential="k*x^2/2"))
    assert system.A[1] == approx(slopes, abs=1e-12)
    assert warning in messages(system) and bool(warning) == bool(system.warnings)


def test_a_contact_that_just_touches_is_taken_as_pressed():
    wall = {"kind": "contact", "name": "wall", "along": "x + F/k", "stiffness": "3*k", "damping": "c"}
    study = one_mass(wall, potential="k*x^2/2")
    assert jounce.linearize(study).A[1] == approx([-25, 0])
    touching = jounce.linearize(study.replace({"F": 0}))
    assert touching.A[1] == approx([-100, -1.5])
    assert (
        "'wall' just touches at equilibrium, so it has no single slope. It was taken as pressed"
        in messages(touching)
    )


def test_an_unstable_equilibrium_is_found_if_there_is_no_other():
    system = jounce.linearize(one_mass(potential="-F*l*cosh(x/l)", initial={"x": 0.3}))
    assert system.equilibrium == {"x": 0} and "unstable_equilibrium" in messages(system)


@pytest.mark.parametrize(
    ("study", "message"),
    [
        (lambda: jounce.Study("oscillator", parameters={"stiffness": 0}), "no static equilibrium was found"),
        (
            lambda: jounce.Study("two_link_arm", parameters={"torque_1": 30}),
            "no static equilibrium was found",
        ),
        (lambda: one_mass(potential="F*l*exp(-x/l)"), "no static equilibrium was found"),
        (lambda: jounce.load("bouncing_ball"), "It may rest on 'floor', but that is rigid"),
        (lambda: jounce.Study("slider", parameters={"rest_length": 0, "height": 3}), "would lift the block"),
        (
            lambda: one_mass(
                {"kind": "impact", "along": "x - l", "restitution": 0.5},
                potential="k*x^2/2",
                initial={"x": 1},
            ),
            "comes to rest against 'impact'",
        ),
    ],
)
def test_a_system_with_no_linearization_is_refused(study, message):
    with pytest.raises(jounce.InputError, match=message):
        jounce.linearize(study())


def test_roundoff_in_a_slope_of_zero_is_no_kink():
    probes = np.tile([0.0, 4e5, 0.0], (6, 1, 1, 1))
    probes[1, ..., 2] = 1e-12
    assert not _across_kinks(probes, [])[1].any()
    probes[1, ..., 2] = 1e-3
    assert _across_kinks(probes, [])[1].all()
