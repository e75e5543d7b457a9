import copy

import numpy as np
import oracles
import pytest
from pytest import approx

import jounce
from jounce.study.examples import examples

BLOCK = {
    "coordinates": {"x": "m"},
    "parameters": {"m": "2 kg", "k": "8 N/m", "F": "1 N"},
    "kinetic": "m*x_rate^2/2",
    "elements": [{"kind": "spring", "along": "x", "stiffness": "k"}],
}


def test_the_cart_pole_follows_newtons_equations():
    result = jounce.run(jounce.load("cart_pole").replace({"initial.theta": "120 deg"}))

    def rates(t, state):
        _, v, theta, w = state
        mass = [[1.2, 0.1 * np.cos(theta)], [0.1 * np.cos(theta), 0.05]]
        a = np.linalg.solve(mass, [(t > 0.5) - 0.1 * v + 0.1 * w**2 * np.sin(theta), -0.981 * np.sin(theta)])
        return v, a[0], w, a[1]

    truth = oracles.solve(rates, [0, 0, np.radians(120), 0], result.time, [0.5])
    assert oracles.error(result, ["x", "x_rate", "theta", "theta_rate"], truth) < 1e-6
    assert result["bob_height"] == approx(-0.5 * np.cos(result["theta"]))
    assert result["input_work"][-1] == approx(result["x"][-1] - result["x"][500])
    assert list(result.to_pandas()) == ["time", "x", "x_rate", "theta", "theta_rate", "bob_height"]
    assert result.to_pandas().attrs["units"]["theta_rate"] == "rad/s"


def test_the_two_mass_landing_follows_newtons_equations():
    result = jounce.run("two_mass_landing")

    def rates(t, state):
        body, body_rate, foot, foot_rate = state
        leg = 14000 * (foot - body) + 700 * (foot_rate - body_rate)
        surface = max(0, -2e5 * foot - 600 * foot_rate)
        return body_rate, leg / 62 - 9.81, foot_rate, (surface - leg) / 8 - 9.81

    touchdown, names = np.sqrt(0.6 / 9.81), ["body", "body_rate", "foot", "foot_rate"]
    truth = oracles.solve(rates, [0, -9.81 * touchdown] * 2, result.time[248:] - touchdown)
    assert oracles.error({name: result[name][248:] for name in names}, names, truth) < 1e-7
    assert result["body_weights"] == approx(result["surface_force"] / 70 / 9.81)


def test_a_model_from_sympy_in_a_rotating_frame():
    """A bead on a spinning hoop. Its energy changes by the motor's work, which the ledger must book."""
    import sympy

    q, q_rate, m, r, g, spin = sympy.symbols("q q_rate m r g spin")
    hoop = jounce.Model(
        "hoop",
        coordinates={q: "rad"},
        parameters={m: "1 kg", r: "0.5 m", g: "9.81 m/s^2", spin: "7 rad/s"},
        kinetic=m * r**2 * (q_rate**2 + (spin * sympy.sin(q)) ** 2) / 2,
        potential=-m * g * r * sympy.cos(q),
        elements=[{"kind": "damper", "along": q, "damping": "0.05 N*m*s/rad"}],
    )
    result = jounce.run(jounce.Study(hoop, initial={"q": 0.2}))

    def rates(t, x):
        return x[1], np.sin(x[0]) * (49 * np.cos(x[0]) - 19.62) - 0.2 * x[1]

    assert oracles.error(result, ["q", "q_rate"], oracles.solve(rates, [0.2, 0], result.time)) < 1e-6
    assert result["input_work"] == approx(0.25 * 49 * (np.sin(result["q"]) ** 2 - np.sin(0.2) ** 2), abs=1e-6)
    assert result.accuracy.energy_residual < 1e-7


def test_kinks_time_and_awkward_names():
    model = {
        "coordinates": {"θ": "m"},
        "parameters": {"lambda": "2 kg", "x": "50 N/m", "p": "0.3 kg/m", "out": "3 N", "where": "2 rad/s"},
        "kinetic": "lambda*θ_rate^2/2",
        "potential": "x*max(θ, 0)^2/2",
        "elements": [
            {"kind": "damper", "along": "θ", "damping": "p*abs(θ_rate)"},
            {"kind": "force", "along": "θ", "value": "out*sin(where*t)"},
        ],
        "channels": {"root": "sqrt(θ)"},
    }
    result = jounce.run(jounce.Study(model, duration=3))

    def rates(t, x):
        return x[1], (3 * np.sin(2 * t) - 50 * max(x[0], 0) - 0.3 * abs(x[1]) * x[1]) / 2

    error = oracles.error(result, ["θ", "θ_rate"], oracles.solve(rates, [0, 0], result.time))
    assert 0.5 * error < result.accuracy.error < 1e-6
    assert result.accuracy.energy_residual < 1e-6
    assert [warning.code for warning in result.warnings] == ["undefined_channel"]


def test_a_model_in_a_file_of_its_own(tmp_path):
    (tmp_path / "block.yaml").write_text("coordinates: {x: m}\nparameters: {m: 1 kg}\nkinetic: m*x_rat^2/2\n")
    (tmp_path / "study.yaml").write_text("model: block.yaml\nparameters: {m: 3 kg}\n")
    with pytest.raises(
        jounce.InputError, match=r"block.yaml, line 3: model.kinetic: .*'x_rat'. Did you mean 'x_rate'"
    ):
        jounce.load(tmp_path / "study.yaml")
    (tmp_path / "block.yaml").write_text(
        "coordinates: {x: m}\nparameters: {m: 1 kg}\nkinetic: m*x_rate^2/2\n"
    )
    assert jounce.load(tmp_path / "study.yaml").parameters == {"m": 3}


def element(**keys):
    return {"elements": [{"along": "x", **keys}]}


@pytest.mark.parametrize(
    ("changes", "place", "said"),
    [
        ({"kinetic": "m*x_rate/2"}, "kinetic", "is in N·s, where what is needed is in J"),
        ({"potential": "k*x^2/2 + F"}, "potential", "'k\\*x\\^2/2' is in J, but 'F' is in N"),
        ({"potential": "F*x*cos(x)"}, "potential", "needs pure numbers"),
        ({"potential": "m*x_rate^2"}, "potential", "'x_rate' is a rate, and cannot stand here"),
        ({"parameters": {"m": 2, "k": "8 N/m"}}, "kinetic", "a bare number has no unit"),
        ({"parameters": {"m": "2 lb"}}, "parameters.m", "more than one way"),
        ({"parameters": {"x_rate": "2 kg"}}, "parameters.x_rate", "already a rate"),
        ({"parameters": {"t": "2 kg"}}, "parameters.t", "already the time"),
        ({"parameters": {"my mass": "2 kg"}}, "parameters.my mass", "cannot be a name"),
        ({"coordinates": {f"q{i}": "m" for i in range(101)}}, "coordinates", "limit of 100"),
        ({"channels": {"x": "2*x"}}, "channels.x", "already a coordinate"),
        ({"kinetc": "0"}, "kinetc", "Did you mean 'kinetic'"),
        (element(kind="sprung"), "elements.0", "Did you mean 'spring'"),
        (element(kind="spring"), "elements.0", "`stiffness` is missing"),
        (element(kind="spring", stiffness="F"), "elements.0.stiffness", "needed is in N/m"),
        (element(kind="spring", stiffness="3 kg"), "elements.0.stiffness", "unit of mass"),
        (element(kind="spring", stiffness="F/x"), "elements.0.stiffness", "nonlinear spring in `potential`"),
        (element(kind="damper", along="x_rate", damping=1), "elements.0.along", "Give a position"),
        (element(kind="force", along="F/k", value=1), "elements.0.along", "no coordinate"),
        (element(kind="friction", sliding="2 N", static="1 N"), "elements.0.static", "below sliding"),
        (element(kind="friction", sliding="-2 N", static="1 N"), "elements.0.sliding", "not its sign"),
        (element(kind="impact", restitution=1.2), "elements.0.restitution", "from 0 to 1"),
        (element(kind="impact", along="x - F/k", restitution=1), "elements.0.along", "beyond the stop"),
        (element(kind="spring", stiffness=""), "elements.0.stiffness", "not an expression"),
        (element(kind="contact", stiffness=-1), "elements.0.stiffness", "not its sign"),
        ({"potential": "F^2/k*sign(x)"}, "potential", "jumps"),
        ({"kinetic": "0"}, "kinetic", "singular: 'x' has no inertia"),
        ({"kinetic": "m^2*x_rate^4/(k*x^2)"}, "kinetic", "not quadratic"),
        ({"parameters": {"m": "-2 kg", "k": "8 N/m"}}, "kinetic", "the inertia of 'x' is -2"),
        (
            {"coordinates": {"x": "m", "y": "m"}, "kinetic": "m*(x_rate + y_rate)^2"},
            "kinetic",
            "x and y together",
        ),
    ],
)
def test_a_fault_is_shown_at_its_place(changes, place, said):
    with pytest.raises(jounce.InputError, match=f"model.{place}: .*{said}"):
        jounce.run(jounce.Study(copy.deepcopy(BLOCK) | changes))


def test_friction_that_turns_negative_stops_the_run():
    model = BLOCK | element(kind="friction", name="pad", sliding="F - k*x")
    with pytest.raises(jounce.SimulationError, match="sliding force of 'pad' turned negative"):
        jounce.run(jounce.Study(model, initial={"x_rate": 1}))


@pytest.mark.parametrize("name", examples())
def test_every_example_loads_and_has_a_title(name):
    assert jounce.load(name).spec.title


@pytest.mark.parametrize("when", [0.5, 2.5037])
def test_a_hammer_blow_written_in_time_is_not_stepped_over(when):
    model = copy.deepcopy(BLOCK)
    model["parameters"] |= {"w": "1 ms", "t0": f"{when} s"}
    model["elements"].append({"kind": "force", "along": "x", "value": "F*exp(-((t - t0)/w)^2)"})
    assert jounce.run(jounce.Study(model)).metrics["peak.x"] == approx(np.sqrt(np.pi) * 0.001 / 4, rel=1e-5)


def test_a_power_law_contact_may_have_its_exponent_as_a_parameter():
    parameters = {"m": "2 kg", "E": "100 J", "L": "1 m", "n": 2.5}
    model = BLOCK | {"parameters": parameters, "potential": "E*max(0, -x/L)^n", "elements": []}
    result = jounce.run(jounce.Study(model, initial={"x": 1, "x_rate": -1}))
    assert result.metrics["min.x"] == approx(-(0.01**0.4), rel=1e-4)


def test_sliding_friction_may_grow_past_the_static_force_with_speed():
    model = BLOCK | element(kind="friction", sliding="F + sqrt(k*m)*abs(x_rate)", static="1.1*F")
    result = jounce.run(jounce.Study(model, initial={"x_rate": 1}))
    assert [(event.kind, event.time) for event in result.events] == [("stick", approx(np.log(5) / 2))]


def test_inputs_that_jump_and_tables_that_begin_before_the_run():
    model = BLOCK | {"inputs": {"u": "m"}} | element(kind="force", value="sqrt(k*m)*(u_rate - x_rate)")
    with pytest.raises(jounce.InputError, match=r"inputs\.u: it jumps"):
        jounce.run(jounce.Study(model, inputs={"u": {"kind": "step", "height": 1}}))
    model |= element(kind="damper", along="x - u", damping=1)
    logged = {"kind": "table", "time": [-2, -1, 3], "height": [0, 1, 1]}
    assert jounce.run(jounce.Study(model, inputs={"u": logged})).metrics["peak.x"] == 0


def test_a_force_that_chatters_ends_an_adaptive_run_with_advice():
    with pytest.raises(jounce.SimulationError, match="flips back and forth"):
        jounce.run(jounce.Study("slider", duration=10, solver={"events": False}))
