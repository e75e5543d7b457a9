"""`jounce.start` steps a study as `run` solves it, and holds the inputs that it is given."""

import copy
import math
import pickle

import numpy as np
import pytest
from scipy.integrate import solve_ivp

import jounce
from jounce.engine.stepper import Stepper

ACTIVE = {
    "extends": "quarter_car",
    "inputs": {"u": "N"},
    "elements": [{"kind": "force", "along": "travel", "value": "u"}],
}
STUDIES = {
    "linear car": lambda: jounce.Study("quarter_car", duration=9),  # More than one block of times.
    "nonlinear car": lambda: jounce.Study(
        "quarter_car",
        road={"profile": {"kind": "iso8608", "class": "E"}},
        hardware={"damper": {"bump": 1000, "rebound": 2500}},
        options={"lift_off": True},
        duration=2,
    ),
    "block": lambda: jounce.load("slider"),
    "drop": lambda: jounce.load("drop"),
    "linkage": lambda: jounce.load("four_bar").replace({"duration": 0.5}),
}
OWN_SIGNALS = {
    "sine": {"kind": "sine", "amplitude": 200, "frequency": 3},
    "ramp": {"kind": "ramp", "height": 300, "duration": 0.45},
    "spline": {
        "kind": "table",
        "time": [0, 0.2, 0.4, 0.6],
        "value": [0, 200, -99, 0],
        "interpolation": "smooth",
    },
}


def stepped(simulation, dt, law=lambda simulation: None, until=math.inf):
    """Every channel at the start and after each step."""
    rows = [dict(simulation)]
    while simulation.time < min(until - 1e-9, simulation.duration):
        simulation.step(dt, law(simulation))
        rows.append(dict(simulation))
    return {name: np.array([row[name] for row in rows]) for name in simulation}


def assert_alike(seen, result, share, names=None):
    where = np.searchsorted(result.time, seen["time"] - 1e-12)
    for name in names or result:
        scale = max(abs(result[name]).max(), 1.0)
        np.testing.assert_allclose(seen[name], result[name][where], rtol=0, atol=share * scale, err_msg=name)


def skyhook(simulation):
    return {"u": -3000 * simulation["heave_velocity"]}


@pytest.mark.parametrize(
    ("name", "method"),
    [(name, "rk4") for name in STUDIES] + [("block", m) for m in ("euler", "semi_implicit_euler", "verlet")],
)
def test_fixed_steps_give_the_samples_of_run(name, method):
    study = STUDIES[name]().replace({"solver.method": method})
    simulation, run = jounce.start(study), jounce.run(study)
    assert_alike(stepped(simulation, 0.007), run, 1e-11)
    result = simulation.result()
    assert result.fingerprint == run.fingerprint and result.events == run.events
    assert bool(run.events) == (name in ("block", "drop"))
    assert result.metrics == pytest.approx(run.metrics, rel=1e-9, abs=1e-9)


@pytest.mark.parametrize("method", ["adaptive", "stiff"])
@pytest.mark.parametrize("name", ["block", "drop"])
def test_adaptive_steps_give_them_within_the_tolerance(name, method):
    study = STUDIES[name]().replace({"solver.method": method})
    simulation, run = jounce.start(study), jounce.run(study)
    assert_alike(stepped(simulation, 0.007), run, 1e-6)
    assert [event.kind for event in simulation.result().events] == [event.kind for event in run.events]


@pytest.mark.parametrize("dt", [0.0003, 0.0025, 1 / 60, 100])
def test_a_step_need_not_be_the_solvers_and_the_last_is_cut_short(dt):
    study = jounce.Study("quarter_car", duration=1, solver={"sample": 0.0015})
    simulation = jounce.start(study)
    seen = stepped(simulation, dt)
    np.testing.assert_allclose(seen["time"], np.minimum(dt * np.arange(math.ceil(1 / dt) + 1), 1), atol=1e-12)
    assert seen["heave"][-1] == simulation.result()["heave"][-1]
    assert seen["heave"][-1] == pytest.approx(jounce.run(study)["heave"][-1], rel=1e-6)
    with pytest.raises(jounce.InputError, match="ended, at 1 s"):
        simulation.step(dt)


@pytest.mark.parametrize("method", ["rk4", "adaptive"])
@pytest.mark.parametrize(("late", "peak", "at_1_s"), [(0, 24.86736, 3.866945), (2, 26.85293, 3.309020)])
def test_a_skyhook_in_python_gives_the_reference_values(method, late, peak, at_1_s):
    simulation, queue = jounce.start(jounce.Study(ACTIVE, solver={"method": method})), [{"u": 0}] * late

    def delayed(simulation):
        queue.append(skyhook(simulation))
        return queue.pop(0)

    stepped(simulation, 0.01, delayed, until=1)
    result = simulation.result()
    assert 1000 * simulation["heave"] == pytest.approx(at_1_s, abs=2e-6)
    assert 1000 * result["heave"].max() == pytest.approx(peak, abs=1e-5)  # It is the highest of the samples.
    assert 0 <= result.metrics["peak.heave"] - result["heave"].max() < 1e-6
    assert not result.warnings and result.accuracy.error < 1e-5 and result.accuracy.energy_residual < 1e-5


@pytest.mark.parametrize("dt", [0.001, 0.007])
def test_the_studys_own_controllers_are_stepped_too(dt):
    controllers = {
        "sampled": {
            "measures": ["heave_velocity"],
            "drives": ["u"],
            "D": [[-3000]],
            "sample": 0.0035,
            "delay": 0.005,
        },
        "continuous": {
            "measures": ["travel"],
            "drives": ["u"],
            "A": [[-30]],
            "B": [[30]],
            "C": [[-4000]],
            "limit": 60,
        },
    }
    study = jounce.Study(ACTIVE, controllers=controllers, duration=1)
    assert_alike(stepped(jounce.start(study), dt), jounce.run(study), 1e-11)


def test_a_controller_adds_to_a_held_input_and_reads_before_it_changes():
    def study(gain):
        fed = {"measures": ["heave_velocity", "heave_acceleration"], "drives": ["u"], "sample": 0.01}
        return jounce.Study(
            ACTIVE, controllers={"half": fed | {"D": [[gain * -3000, gain * -100]]}}, duration=1
        )

    simulation = jounce.start(study(0.5))  # The other half is given, as a copy of its output.
    stepped(simulation, 0.01, lambda s: {"u": s["half_u"]})
    assert_alike(simulation.result(), jounce.run(study(1)), 1e-11, ["heave", "wheel_velocity"])
    assert simulation.result()["heave"][-1] == simulation["heave"]


@pytest.mark.parametrize("signal", OWN_SIGNALS.values(), ids=OWN_SIGNALS)
def test_an_input_follows_its_signal_in_the_steps_that_do_not_give_it(signal):
    study = jounce.Study(ACTIVE, inputs={"u": signal}, road={"profile": "flat"}, duration=0.6)
    simulation, state, dt = jounce.start(study), np.zeros(4), 0.0625

    def rates(t, x, given):
        u = study.setup.inputs["u"].value(t) if given is None else given
        force = u - 20000 * (x[0] - x[2]) - 1500 * (x[1] - x[3])
        return [x[1], force / 300, x[3], (-force - 200000 * x[2]) / 40]

    for k, given in enumerate([None, 500, None, None, 0, 0, -80, None]):
        simulation.step(dt, {} if given is None else {"u": given})
        state = solve_ivp(rates, (k * dt, k * dt + dt), state, args=(given,), rtol=1e-10, atol=1e-13).y[:, -1]
        assert simulation["heave"] == pytest.approx(state[0], abs=1e-9)
        assert simulation["u"] == (
            pytest.approx(study.setup.inputs["u"].value(k * dt + dt)) if given is None else given
        )
    assert simulation.result()["heave"][-1] == simulation["heave"]


def test_a_held_road_jumps_as_a_step_does_and_back_when_let_go():
    damped = {"parameters": {"tire_damping": 400}, "duration": 1}
    steps = [{"kind": "step", "height": height, "start": at} for height, at in ((0.02, 0.1), (-0.02, 0.3))]
    simulation = jounce.start(jounce.Study("quarter_car", road={"profile": "flat"}, **damped))
    for dt, inputs in ((0.1, None), (0.2, {"road": 0.02}), (0.7, None)):
        simulation.step(dt, inputs)
    run = jounce.run(jounce.Study("quarter_car", road={"profile": steps}, **damped))
    assert_alike(simulation.result(), run, 1e-11)


def test_a_held_force_frees_a_block_only_past_static_friction():
    friction = {"kind": "friction", "along": "x", "sliding": "4 N", "static": "5 N"}
    model = {"coordinates": {"x": "m"}, "parameters": {"m": "2 kg"}, "kinetic": "m*x_rate^2/2"}
    model |= {"inputs": {"u": "N"}, "elements": [friction, {"kind": "force", "along": "x", "value": "u"}]}
    simulation = jounce.start(jounce.Study(model))
    simulation.step(1, {"u": 4.9})
    assert simulation["x"] == 0
    simulation.step(1, {"u": 6})
    simulation.step(2)
    assert (simulation["x"], simulation["x_rate"]) == (pytest.approx(0.75), 0)
    events = [(event.time, event.kind) for event in simulation.result().events]
    assert events == [(1, "slip"), (pytest.approx(2.5), "stick")]


@pytest.mark.parametrize("method", ["rk4", "adaptive"])
def test_the_replay_of_a_balanced_pole_does_not_fall_over(method):
    """Any difference in roundoff would grow by e^50."""
    changes = {"initial.theta": math.pi + 0.1, "duration": 20, "solver.method": method}
    simulation = jounce.start(jounce.load("cart_pole").replace(changes))

    def balance(s):
        return {"push": -60 * (s["theta"] - math.pi) - 12 * s["theta_rate"] + 3 * s["x"] + 5 * s["x_rate"]}

    stepped(simulation, 0.0075, balance, until=10.5)
    result = simulation.result()
    assert result["theta"][-1] == simulation["theta"] == pytest.approx(math.pi, abs=1e-3)
    assert [warning.code for warning in result.warnings] == ["unchecked"]
    assert result.accuracy.error is None


def test_the_result_is_an_ordinary_one_and_stepping_goes_on(tmp_path):
    step = {"profile": {"kind": "step", "height": 0.02}}
    study = jounce.Study(ACTIVE, road=step, window={"from": 0.5})
    simulation = jounce.start(study)
    stepped(simulation, 0.01, skyhook, until=0.3)
    early = simulation.result()
    seen = stepped(simulation, 0.01, skyhook, until=2)
    result = simulation.result()
    assert early.time[-1] == pytest.approx(0.3) and "not reached" in " ".join(early.summary["notes"])
    assert result.metrics["max.heave"] == pytest.approx(result["heave"][500:].max(), rel=1e-5)
    np.testing.assert_array_equal(result["u"][300:-1:10], -3000 * seen["heave_velocity"][:-1])
    assert "overshoot" in jounce.run(study).metrics and "overshoot" not in result.metrics
    assert len({study.fingerprint, early.fingerprint, result.fingerprint}) == 3
    again = pickle.loads(pickle.dumps(result))
    assert again.summary == result.summary and again.study.fingerprint == result.study.fingerprint
    assert result.study is study
    result.save(tmp_path / "run.csv")
    lines = (tmp_path / "run.csv").read_text("utf-8").splitlines()
    assert len(lines) == 2002 and "u [N]" in lines[0]


def test_the_stated_error_is_that_of_the_held_inputs():
    def result(**solver):
        simulation = jounce.start(jounce.Study(ACTIVE, road={"profile": "flat"}, solver=solver))
        stepped(simulation, 0.02, lambda s: {"u": 900 * math.cos(70 * s.time)}, until=1)
        return simulation.result()

    coarse, fine = result(step=0.01), result(step=0.0005)
    true = abs(coarse.metrics["rms.wheel"] - fine.metrics["rms.wheel"])
    assert true <= coarse.accuracy.metrics["rms.wheel"] < 10 * true


def test_it_takes_the_step_that_the_accuracy_needs():
    study = jounce.Study("quarter_car", solver={"step": 0.02, "accuracy": "0.01 %"})
    simulation, run = jounce.start(study), jounce.run(study)
    assert_alike(stepped(simulation, 0.02), run, 1e-11)
    assert simulation.result().accuracy.step == run.accuracy.step < 0.02


def test_reset_forgets_everything():
    simulation = jounce.start(jounce.Study(ACTIVE))
    first = stepped(simulation, 0.0007, skyhook, until=0.8)  # More holds than there is room for at first.
    result = simulation.result()
    simulation.reset()
    with pytest.raises(jounce.InputError, match="still at its start"):
        simulation.result()
    np.testing.assert_equal(stepped(simulation, 0.0007, skyhook, until=0.8), first)
    assert (
        result["heave"][-1] == simulation["heave"] and result.fingerprint == simulation.result().fingerprint
    )


@pytest.mark.parametrize(
    ("dt", "inputs", "message"),
    [
        *(
            (dt, {"u": 9}, "dt: .* is not a length of time")
            for dt in (0, -1, 1e-20, math.nan, math.inf, "1", None)
        ),
        *(
            (0.1, {"u": u}, "inputs.u: .* not a finite")
            for u in (math.nan, -math.inf, None, "1", [1, 2], 1j, 10**999)
        ),
        (0.1, {"u": 9, "raod": 1}, "no input 'raod'. Did you mean 'road'"),
        (0.1, {"heave": 1}, "no input 'heave'. Choose from: road, u"),
        (0.1, [9], "does not name its values"),
    ],
    ids=lambda value: f"{value!r:.20}",
)
def test_a_bad_step_is_refused_and_changes_nothing(dt, inputs, message):
    simulation = jounce.start(jounce.Study(ACTIVE))
    simulation.step(0.1, {"u": np.zeros(1)})
    with pytest.raises(jounce.InputError, match=message):
        simulation.step(dt, inputs)
    simulation.step(0.1)
    assert (simulation.time, simulation["heave"]) == (0.2, 0)


def test_other_mistakes_are_named():
    simulation = jounce.start("quarter_car")
    with pytest.raises(KeyError, match="Did you mean 'heave'"):
        simulation["haeve"]
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.deepcopy(simulation)
    model = {"coordinates": {"x": "m"}, "inputs": {"base": "m"}, "parameters": {"m": "1 kg"}}
    shaken = jounce.start(jounce.Study(model | {"kinetic": "m*(x_rate + base_rate)^2/2"}))
    with pytest.raises(jounce.InputError, match=r"inputs\.base: held for a step, it jumps"):
        shaken.step(0.1, {"base": 1})


def test_a_diverged_run_keeps_its_last_step_until_it_is_reset():
    simulation = jounce.start(jounce.Study("quarter_car", duration=100, solver={"step": 0.1}))
    assert "unstable_step" in [warning.code for warning in simulation.warnings]
    with pytest.raises(jounce.SimulationError, match=r"overflowed.*largest stable step"):
        stepped(simulation, 1)
    assert simulation.result()["heave"][-1] == simulation["heave"] and 1 < simulation.time < 100
    with pytest.raises(jounce.SimulationError, match="reset"):
        simulation.step(1)
    simulation.reset()
    simulation.step(0.2)
    assert simulation.time == 0.2


def test_an_interrupted_step_is_not_mistaken_for_the_next(monkeypatch):
    def interrupt(self):
        raise KeyboardInterrupt

    simulation = jounce.start(jounce.Study("quarter_car", duration=20))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Stepper, "_go_on", interrupt)
        simulation.step(10)
    with pytest.raises(jounce.SimulationError, match="t = 0 s did not finish"):
        simulation.step(1)
