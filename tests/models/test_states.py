"""First-order states, dampers with a series spring, and inerters."""

import numpy as np
import pytest
from pytest import approx
from scipy.linalg import expm

import jounce

MOTOR = {
    "coordinates": {"angle": "rad"},
    "states": {"current": {"unit": "A", "rate": "(volts - R*current - K*angle_rate)/L"}},
    "parameters": {"J": "0.01 kg*m^2", "b": "0.1 N*m*s/rad", "K": "0.01 N*m/A", "R": "1 ohm", "L": "500 mH"},
    "inputs": {"volts": "V"},
    "kinetic": "J*angle_rate^2/2",
    "elements": [
        {"kind": "force", "along": "angle", "value": "K*current"},
        {"kind": "damper", "along": "angle", "damping": "b"},
    ],
}
MAXWELL = {
    "coordinates": {"x": "m"},
    "parameters": {"m": "250 kg", "k": "18 kN/m", "c": "1600 N*s/m", "bush": "120 kN/m"},
    "inputs": {"base": "m"},
    "kinetic": "m*x_rate^2/2",
    "elements": [
        {"kind": "spring", "along": "x - base", "stiffness": "k"},
        {"kind": "damper", "along": "x - base", "damping": "c", "series_stiffness": "bush"},
    ],
}
CIRCUIT = {
    "states": {"i": {"unit": "A", "rate": "-(R*i + v)/L"}, "v": {"unit": "V", "rate": "i/C"}},
    "parameters": {"R": "10 Ω", "L": "0.5 H", "C": "100 µF"},
}
ONE_VOLT = {"volts": {"kind": "step", "height": "1 V", "start": 0}}


def motor(**keys):
    return jounce.Study(jounce.Model(**MOTOR), inputs=ONE_VOLT, duration=1, **keys)


def real_poles(result):
    return [real.pole for real in result.real_poles]


@pytest.mark.parametrize("method", ["adaptive", "stiff", "rk4"])
def test_a_motor_spins_up_and_its_torque_is_work_put_in(method):
    result = jounce.run(motor(solver={"method": method}))
    assert (result["angle_rate"][-1], result["current"][-1]) == approx((0.0830371, 0.8641302), abs=1e-7)
    work = np.trapezoid(0.01 * result["current"] * result["angle_rate"], result["time"])
    assert result["input_work"][-1] == approx(work, rel=1e-3)
    assert abs(result["total_energy"]).max() < 1e-8 * work
    exact = expm(np.array([[-10, 1, 0], [-0.02, -2, 2], [0, 0, 0]]))[1, 2]
    assert abs(result.metrics["final.current"] - exact) <= result.accuracy.metrics["final.current"] < 1e-7


def test_methods_have_their_orders_or_say_why_they_do_not_apply():
    assert jounce.verify(motor()).passed
    with pytest.raises(jounce.InputError, match="a first-order state is neither"):
        jounce.run(motor(solver={"method": "verlet"}))


def test_a_motor_has_real_poles_and_no_mode():
    result = jounce.frequency(motor())
    assert result.modes == []
    assert real_poles(result) == approx([0, -2.0025008, -9.9974992], abs=1e-7)
    assert [real.state for real in result.real_poles] == ["angle", "current", "angle_rate"]
    s = 2j * np.pi * result.frequency
    exact = 0.01 / (s * ((0.01 * s + 0.1) * (0.5 * s + 1) + 1e-4))
    assert result["angle"] == approx(exact, rel=1e-12)
    assert jounce.linearize(motor()).B[:, 0] == approx([0, 0, 2])


def test_a_series_spring_relaxes_and_the_ledger_counts_it():
    study = jounce.Study(MAXWELL, initial={"x": "20 mm"}, duration=1)
    result, found = jounce.run(study), jounce.frequency(study)
    assert result["x"][-1] == approx(0.04299845e-3, abs=1e-10)
    stored = 18e3 * result["x"] ** 2 / 2 + 120e3 * result["damper_stretch"] ** 2 / 2
    assert result["elastic_energy"] == approx(stored)
    assert result["total_energy"] == approx(3.6, rel=1e-8)
    (mode,) = found.modes
    assert (mode.label, mode.poles[0]) == ("x", approx(-3.4725838 + 8.2029838j))
    assert real_poles(found) == approx([-68.054832])


def test_a_step_stretches_the_series_spring_and_gives_no_impulse():
    step = {"base": {"kind": "step", "height": "10 mm", "start": 0.5}}
    result = jounce.run(jounce.Study(MAXWELL, inputs=step, duration=1))
    matrix = np.array([[0, 1, 0], [-72, 0, -480], [0, 1, -75]])
    assert result["x"][-1] == approx(0.01 + (expm(matrix / 2) @ [-0.01, 0, -0.01])[0], abs=1e-9)
    assert result["input_work"][-1] == approx(138e3 * 0.01**2 / 2)
    assert abs(result["total_energy"]).max() < 1e-7


def test_a_sweep_has_no_mode_where_nothing_oscillates():
    sweep = {"vary": {"c": [1600, 5000, 1e5]}, "metrics": ["mode_1.frequency", "gain.x"]}
    study = jounce.Study(MAXWELL, parameters={"bush": "1 MN/m"}, explore=sweep)
    result = jounce.explore(study)
    for c, hertz in zip((1600, 5000, 1e5), result["mode_1.frequency"], strict=True):
        roots = np.roots([250 * c, 250 * 1e6, c * (18e3 + 1e6), 18e3 * 1e6])
        assert hertz == approx(max(abs(roots[roots.imag > 0]), default=np.nan) / (2 * np.pi), nan_ok=True)
    assert np.isnan(result["mode_1.frequency"]).tolist() == [False, True, False]
    assert np.isfinite(result["gain.x"]).all()


def test_a_sweep_says_where_a_faster_mode_takes_a_slower_one_s_number():
    bush = {"kind": "damper", "along": "travel", "damping": "100 N*s/m", "series_stiffness": "50 kN/m"}
    sweep = {"vary": {"damping": [1500, 6000]}, "metrics": ["mode_1.frequency"]}
    result = jounce.explore(jounce.Study({"extends": "quarter_car", "elements": [bush]}, explore=sweep))
    assert result["mode_1.frequency"][1] > 2 * result["mode_1.frequency"][0]
    assert [warning.code for warning in result.warnings] == ["modes_renumbered"]


def test_states_alone_make_a_model(tmp_path):
    study = jounce.Study(CIRCUIT, initial={"v": "2 V"}, duration=0.1)
    assert jounce.run(study)["v"][-1] == approx(2 * expm(0.1 * np.array([[-20, -2], [1e4, 0]]))[1, 1])
    assert jounce.run(study).accuracy.energy_residual is None
    assert "residual" not in str(jounce.run(study).view.accuracy())
    (mode,) = jounce.frequency(study).modes
    assert (2 * np.pi * mode.frequency, mode.damping_ratio) == approx((2e4**0.5, 10 / 2e4**0.5))
    derived = jounce.derive(study)
    assert len(derived.summary["equations"]) == 2
    for result, name in ((derived, "mass.png"), (jounce.run(study), "run.pdf")):
        result.save(tmp_path / name)
        assert (tmp_path / name).stat().st_size


@pytest.mark.parametrize(
    ("matrix", "poles"),
    [
        ([[0, 1, 0], [0, 0, 1], [-27, -27, -9]], [-3, -3, -3]),
        ([[0, 1, 0], [0, 0, 1], [0, 0, -3]], [0, 0, -3]),
        ([[0, 1, 0], [0, -1, 0], [0, 0, -1e7]], [0, -1, -1e7]),
    ],
)
def test_roundoff_makes_no_mode_of_a_repeated_pole_and_no_zero_of_a_slow_one(matrix, poles):
    mixing = np.array([[1, 0.3, 0.1], [0.7, 2, 0.1], [0.1, 0.9, 3]])
    rows = (mixing @ matrix @ np.linalg.inv(mixing)).tolist()
    model = {
        "states": {a: {"unit": "1", "rate": " + ".join(f"{a}{b}*{b}" for b in "xyz")} for a in "xyz"},
        "parameters": {
            a + b: f"{rows[i][j]!r} 1/s" for i, a in enumerate("xyz") for j, b in enumerate("xyz")
        },
    }
    result = jounce.frequency(jounce.Study(model))
    assert (result.modes, result.warnings) == ([], [])
    assert real_poles(result) == approx(poles, rel=1e-4, abs=0)


def test_an_inerter_lowers_a_car_s_frequencies():
    inerter = {"kind": "inerter", "along": "travel", "inertance": "20 kg"}
    study = jounce.Study({"extends": "quarter_car", "elements": [inerter]}, extra_channels=["inerter_force"])
    assert jounce.frequency(study).undamped == approx([1.2054994, 9.6922437])
    result = jounce.run(study)
    pushes = result["inerter_force"] - 20e3 * result["travel"]
    pushes -= 1500 * (result["heave_velocity"] - result["wheel_velocity"])
    assert 300 * result["heave_acceleration"] == approx(pushes, abs=1e-6)


def test_an_inerter_passes_on_its_base_s_acceleration():
    inerter = {"kind": "inerter", "along": "x - base", "inertance": "50 kg"}
    model = MAXWELL | {"elements": [MAXWELL["elements"][0], inerter], "define": {"half": "m/2"}}
    result = jounce.frequency(jounce.Study(model))
    squares = (2 * np.pi * result.frequency) ** 2
    assert result["x"] == approx((18e3 - 50 * squares) / (18e3 - 300 * squares))
    assert "gain.half" not in result.metrics


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"coordinates": {"angle": "rad", "y": "m"}}, "'y' has no inertia.*`states`.*`series_stiffness`"),
        ({"states": {"current": {"unit": "A", "rate": "volts/R"}}}, "states.current.rate: .*A/s"),
        ({"states": {"R": {"unit": "A", "rate": "0"}}}, "states.R: the name 'R' is already a parameter"),
        ({"kinetic": "L*current^2/2"}, "'current' is a state, and cannot stand here"),
    ],
)
def test_faults_are_named(changes, said):
    with pytest.raises(jounce.InputError, match=said):
        jounce.run(jounce.Study(MOTOR | changes))


def test_the_largest_model_follows_its_matrix_exponential():
    names = [f"x{i}" for i in range(100)]
    model = {
        "coordinates": dict.fromkeys(names, "m"),
        "parameters": {"m": "1 kg", "k": "100 N/m"},
        "kinetic": " + ".join(f"m*{name}_rate^2/2" for name in names),
        "potential": " + ".join(f"k*(x{i} - x{i - 1})^2/2" for i in range(1, 100)),
    }
    result = jounce.run(jounce.Study(model, initial={"x99": 1}, duration=1))
    links = np.diff(np.eye(100), axis=0)
    exact = expm(np.kron([[0, 1], [0, 0]], np.eye(100)) - np.kron([[0, 0], [100, 0]], links.T @ links))
    assert [result[name][-1] for name in names] == approx(exact[:100, 99], abs=1e-7)


def test_a_motor_shows_no_step_figures_of_its_angle():
    study = jounce.Study(
        MOTOR, inputs={"volts": {"kind": "step", "height": 1}}, explore={"vary": {"R": [1, 2]}}
    )
    assert "none" not in str(jounce.run(study).view.metrics())
    assert "overshoot" not in list(jounce.explore(study).keys())


@pytest.mark.parametrize(
    ("bush", "method", "is_warned"),
    [(1.5e9, "adaptive", True), (1.5e9, "stiff", False), (1e6, "adaptive", False)],
)
def test_a_very_fast_series_spring_suggests_the_stiff_method(bush, method, is_warned):
    solver = {"method": method, "check": False}
    study = jounce.Study(MAXWELL, parameters={"bush": bush}, initial={"x": 0.02}, duration=1, solver=solver)
    assert [warning.code for warning in jounce.run(study).warnings] == ["stiff_model"] * is_warned


@pytest.mark.parametrize("events", [True, False])
def test_an_unstable_step_suggests_the_stiff_method_only_where_it_is_accepted(events):
    stop = {"kind": "impact", "along": "x", "restitution": 0.5}
    model = MAXWELL | {"elements": [*MAXWELL["elements"], stop]}
    solver = {"method": "rk4", "events": events}
    study = jounce.Study(model, parameters={"bush": 1e9}, initial={"x": 0.02}, solver=solver)
    with pytest.raises(jounce.SimulationError, match="stability limit") as failure:
        jounce.run(study)
    assert ("`stiff`" in str(failure.value)) == events
