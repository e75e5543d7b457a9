"""Exported FMUs and C files, run in FMPy and by a C program, against Jounce's own runs."""

import subprocess
import zipfile

import fmpy
import numpy as np
import pytest
from fmpy.fmi1 import FMICallException
from fmpy.validation import validate_fmu
from fmu_runs import CC, STRICT, built, differences, simulated
from scipy.integrate import solve_ivp
from scipy.optimize import brentq

import jounce
from jounce.export.fmu import binaries

INTERFACES = ("CoSimulation", "ModelExchange")
FINE = {"step": "0.1 ms", "sample": "1 ms", "check": False}
BUMP = {"speed": 10, "profile": {"kind": "bump", "height": 0.07, "length": 1, "start": "10 ms"}}
STEP = {"profile": {"kind": "step", "height": 0.02, "start": "10 ms"}}
SHORT = {"duration": 0.2, "solver": FINE}
TABLES = {
    "spring": {"travel": [-0.05, -0.01, 0, 0.05], "force": [-2500, -200, 0, 1000]},
    "damper": {
        "settings": {
            0: {"bump": 600, "rebound": 900},
            10: {"bump": [2000, 900], "rebound": 3000, "knee": 0.05},
        },
        "bump_clicks": 4,
        "rebound_clicks": 7,
    },
    "bump_stop": {"gap": "20 mm", "stiffness": "200 N/mm"},
}
ACTIVE = {
    "extends": "quarter_car",
    "inputs": {"u": "N"},
    "elements": [{"kind": "force", "along": "travel", "value": "u"}],
}
SKYHOOK = {"measures": ["heave_velocity"], "drives": ["u"], "D": [[-3000]], "limit": 300}
LAG = {"measures": ["travel"], "drives": ["u"], "A": [[-50]], "B": [[50]], "C": [[-2000]]}


def laden_car(**sections):
    """This quarter car has tables, clicks, a stop, tire damping and lift-off, and starts sagged by a payload."""
    sections = {"options": {"lift_off": True}, "payload": [{"mass": 40}], "road": BUMP, **SHORT} | sections
    return jounce.Study("quarter_car", parameters={"tire_damping": 300}, hardware=TABLES, **sections)


def states_of(study):
    return [state.name for state in study.setup.model.states]


def worst(table, study, names=None):
    return max(differences(table, jounce.run(study), names or states_of(study)).values())


@pytest.fixture(scope="module")
def laden(tmp_path_factory):
    return built(laden_car(), tmp_path_factory.mktemp("laden"))


def instance(folder, interface):
    description = fmpy.read_model_description(folder)
    unit = fmpy.instantiate_fmu(str(folder), description, interface)
    unit.setupExperiment(startTime=0.0)
    unit.enterInitializationMode()
    unit.exitInitializationMode()
    return unit, {variable.name: variable.valueReference for variable in description.modelVariables}


@pytest.mark.parametrize("model", ["quarter_car", "half_car", "full_car"])
def test_every_car_is_valid_and_gives_its_run_through_both_interfaces(model, tmp_path):
    study = jounce.Study(model, road=BUMP | {"speed": 20}, **SHORT)
    assert validate_fmu(str(built(study, tmp_path) / "model.fmu")) == []
    # A road that goes on straight is off by up to (ωh)²/2 of the bump's height, and an energy by a few times that.
    result, bound = jounce.run(study), 2 * (2 * np.pi * 20 * 2.5e-4) ** 2
    for interface in INTERFACES:
        table = simulated(tmp_path, study, interface, 2.5e-4)
        moving = [name for name in table.dtype.names if name in result.keys() and np.ptp(result[name]) > 1e-4]  # noqa: SIM118
        assert {*states_of(study), "time"} - {"roll", "roll_rate"} <= {*moving}
        assert max(differences(table, result, set(moving) - {"total_energy"}).values()) < bound


@pytest.mark.parametrize(("lift_off", "order"), [(False, 2), (True, 1)])
def test_the_error_falls_with_the_communication_step(lift_off, order, laden, tmp_path):
    """A tire that cannot pull takes the impulse of a correction upward only, which costs an order."""
    plain = jounce.Study("quarter_car", parameters={"tire_damping": 300}, road=BUMP, **SHORT)
    study, folder = (laden_car(), laden) if lift_off else (plain, built(plain, tmp_path))
    assert not lift_off or jounce.run(study)["tire_load"].min() == 0
    coarse, fine = (worst(simulated(folder, study, "CoSimulation", step), study) for step in (2e-4, 1e-4))
    assert np.log2(coarse / fine) == pytest.approx(order, abs=0.1)


@pytest.mark.parametrize("interface", INTERFACES)
def test_a_step_in_the_road_gives_the_tire_dampers_impulse(laden, interface):
    study = laden_car(road=STEP)
    table = simulated(laden, study, interface)
    result, later = jounce.run(study), slice(11, None)
    for name in (*states_of(study), "tire_load", "input_work"):
        assert table[name][later] == pytest.approx(result[name][later], abs=1e-4 * np.ptp(result[name]))


def test_given_rates_are_followed_and_a_saved_state_repeats(laden):
    study = laden_car(road={"profile": {"kind": "table", "time": [0, 0.05, 1], "height": [0, 0.03, 0.03]}})
    unit, at = instance(laden, "CoSimulation")
    saved, ends = unit.getFMUState(), []
    for _ in range(2):
        unit.setFMUState(saved)
        for time, height, rate, duration in ((0.0, 0.0, 0.6, 0.05), (0.05, 0.03, 0.0, 0.15)):
            unit.setReal([at["road"]], [height])
            unit.setRealInputDerivatives([at["road"]], [1], [rate])
            unit.doStep(time, duration)
        ends += unit.getReal([at["heave"]])
    assert ends[0] == ends[1] == pytest.approx(jounce.run(study)["heave"][-1], rel=1e-5)
    with pytest.raises(FMICallException):
        unit.setReal([at["sprung_mass"]], [100.0])


def test_a_solver_that_sets_the_road_within_its_steps_gets_its_rate(laden):
    study, (unit, at) = laden_car(), instance(laden, "ModelExchange")
    unit.newDiscreteStates()
    unit.enterContinuousTimeMode()
    x = np.zeros(fmpy.read_model_description(laden).numberOfContinuousStates)
    unit.getContinuousStates(np.ctypeslib.as_ctypes(x), len(x))

    def rates(time, x):
        out = np.zeros_like(x)
        unit.setTime(time)
        unit.setReal([at["road"]], [study.setup.inputs["road"].value(time)])
        unit.setContinuousStates(np.ctypeslib.as_ctypes(x.copy()), len(x))
        unit.getDerivatives(np.ctypeslib.as_ctypes(out), len(x))
        return out

    times = jounce.run(study)["time"]
    solved = solve_ivp(rates, (0, times[-1]), x, "LSODA", times, rtol=1e-6, atol=1e-9, max_step=5e-3)
    assert worst({"time": times, **dict(zip(states_of(study), solved.y, strict=False))}, study) < 1e-3


def test_parameters_bring_their_equilibrium_and_are_checked(laden, capsys):
    changes = {"payload.0.mass": 150.0, "hardware.damper.bump_clicks": 9.0, "initial.heave": 0.01}
    changes |= {"hardware.bump_stop.gap": 0.012, "tire_stiffness": 150e3}
    study = laden_car(road=STEP).replace(changes)
    table = simulated(laden, study, "ModelExchange", start_values=changes)
    assert table["heave"][0] == pytest.approx(jounce.run(study)["heave"][0], rel=1e-10)
    assert worst(table, study) < 1e-4
    for wrong, words in (
        ({"sprung_mass": 0.0}, "sprung_mass must be >"),
        ({"hardware.damper.bump_clicks": 11.0}, "clicks"),
    ):
        with pytest.raises(FMICallException):
            simulated(laden, study, "CoSimulation", start_values=wrong)
        assert words in capsys.readouterr().out


def test_a_wheel_rate_follows_the_numbers_that_it_comes_from(tmp_path):
    hardware = {"motion_ratio": 0.8, "spring": {"ride_frequency": 1.5}, "damper": {"damping_ratio": 0.3}}
    study, changes = (
        jounce.Study("quarter_car", hardware=hardware, road=STEP, **SHORT),
        {"sprung_mass": 200.0},
    )
    table = simulated(built(study, tmp_path), study, "CoSimulation", start_values=changes)
    assert worst(table, study.replace(changes)) < 1e-7


def test_a_strut_that_buckles_starts_on_the_side_of_its_load_or_not_at_all(tmp_path):
    model = {
        "units": "none",
        "coordinates": ["a"],
        "parameters": {"k": 12, "load": 0},
        "kinetic": "a_rate^2/2",
    }
    study = jounce.Study(model | {"potential": "k*a^2/2 + 10*cos(a) - load*a"}, start="equilibrium", **SHORT)
    changes = {"k": 8, "load": 0.01}
    angle = simulated(built(study, tmp_path), study, "CoSimulation", start_values=changes)["a"][0]
    assert angle == pytest.approx(brentq(lambda a: 8 * a - 10 * np.sin(a) - 0.01, 0.5, 2), rel=1e-9)
    with pytest.raises(FMICallException):
        simulated(tmp_path, study, "CoSimulation", start_values={"k": 8})


def test_controllers_run_inside(tmp_path):
    controllers = {"sky": SKYHOOK | {"sample": "10 ms", "delay": "23 ms"}, "lag": LAG}
    study = jounce.Study(ACTIVE, controllers=controllers, payload=[{"mass": 40}], road=STEP, **SHORT)
    assert validate_fmu(str(built(study, tmp_path) / "model.fmu")) == []
    changes = {"controllers.sky.D.0.0": -5000.0, "controllers.sky.sample": 0.0075, "payload.0.mass": 80.0}
    for interface, given in zip(INTERFACES * 2, ({}, {}, changes, changes), strict=True):
        result = jounce.run(study.replace(given))
        table = simulated(tmp_path, study, interface, start_values=given)
        assert np.abs(result["sky_u"]).max() == 300
        assert max(differences(table, result, [*states_of(study), "sky_u"]).values()) < 1e-5
        assert table["u.total"][-1] == pytest.approx(result["u"][-1], rel=1e-5)
    with pytest.raises(FMICallException):
        simulated(tmp_path, study, "CoSimulation", start_values={"controllers.sky.delay": 1.0})


def test_names_stay_text_and_a_short_pulse_is_not_missed(tmp_path):
    title = 'End */ ??/ "quoted" <a>&amp; \\ ü 悬架 /* \x01 %s'
    model = {
        "name": "größe",
        "units": "none",
        "coordinates": ["double", "θ"],
        "parameters": {"int": 2.0, "NULL": 30.0, "u03B8": 1.0, "initial_double": 0.5},
        "tables": {"static": {"x": [0, 1, 2, 4], "value": [0, 1, 3, 4], "interpolation": "smooth"}},
        "kinetic": "int*double_rate^2/2 + u03B8*θ_rate^2/2",
        "potential": "NULL*(double - θ)^2/2 + static(θ + initial_double)",
        "elements": [
            {"kind": "force", "along": "double", "value": "where(t > 0.0502 and t < 0.0503, 1e4, 0)"}
        ],
    }
    study = jounce.Study(model, title=title, duration=0.2)
    assert validate_fmu(str(built(study, tmp_path) / "model.fmu")) == []
    assert fmpy.read_model_description(tmp_path).description == title.replace("\x01", "\ufffd")
    for interface in INTERFACES:
        assert worst(simulated(tmp_path, study, interface), study) < 1e-5

    study.export(tmp_path / "model.c")
    program = """#include "model.c"
        #include <stdio.h>
        int main(void) {
            Jounce m;
            jounce_defaults(&m);
            m.parameters[PARAMETER_int] = 3.0;
            return jounce_start(&m) || jounce_step(&m, 0.2) || printf("%.17g %s", m.outputs[OUTPUT_double], TITLE) < 0;
        }
    """
    (tmp_path / "main.c").write_text(program.rstrip() + "\n")
    subprocess.run([*CC, *STRICT, "main.c", "-o", "main.exe", "-lm"], cwd=tmp_path, check=True)
    end, _, printed = subprocess.check_output([tmp_path / "main.exe"]).decode().partition(" ")
    assert printed == title
    assert float(end) == pytest.approx(jounce.run(study.replace({"int": 3}))["double"][-1], rel=1e-6)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("stick_slip", "the friction 'floor'"),
        ("drop", "the contact 'ground'"),
        ("bouncing_ball", "the impact 'floor'"),
        ("four_bar", "the constraint 'pin_x'"),
    ],
)
def test_what_cannot_be_followed_is_refused_by_name_and_an_older_file_stays(name, words, cli, tmp_path):
    (tmp_path / "old.fmu").write_text("kept")
    outcome = cli("export", name, "-o", "old.fmu")
    assert (outcome.status, (tmp_path / "old.fmu").read_text()) == (2, "kept")
    assert f"{words} cannot be exported" in outcome.err


def test_without_the_extra_it_says_so_and_the_same_study_gives_the_same_bytes(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(binaries, "has_compiler", lambda: False)
    assert "source_only" in cli("export", "half_car", "-o", "first.fmu").err
    with pytest.warns(UserWarning, match="no binaries"):
        jounce.load("half_car").export("second.fmu")
    assert (tmp_path / "first.fmu").read_bytes() == (tmp_path / "second.fmu").read_bytes()
    assert zipfile.ZipFile("first.fmu").namelist() == ["modelDescription.xml", "sources/half_car.c"]
    assert ".fmu, .c" in cli("export", "half_car", "-o", "car.zip").err


@pytest.mark.skipif(fmpy.platform_tuple == "aarch64-linux", reason="an FMU has no binary for this platform")
def test_zig_builds_a_binary_that_runs(tmp_path, monkeypatch):
    """`scripts/check-platforms fmu` tries the other platforms."""
    monkeypatch.setattr(binaries, "PLATFORMS", {fmpy.platform: binaries.PLATFORMS[fmpy.platform]})
    study = laden_car(road=STEP)
    study.export(tmp_path / "car.fmu")
    table = simulated(tmp_path / "car.fmu", study, "CoSimulation")
    assert table["heave"][-1] == pytest.approx(jounce.run(study)["heave"][-1], rel=1e-5)
