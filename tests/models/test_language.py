"""`where`, `units: none`, moving pivots, a start from equilibrium, SymPy's own notation, and the hints."""

import numpy as np
import pytest
import sympy
from pytest import approx
from scipy.integrate import solve_ivp

import jounce

PLAIN = {"units": "none", "coordinates": ["x"], "kinetic": "x_rate^2/2"}
PIVOT = {
    "coordinates": {"th": "rad"},
    "parameters": {"m": "1 kg", "l": "0.5 m", "g": "9.81 m/s^2"},
    "inputs": {"u": "m"},
    "kinetic": "m*((u_rate + l*th_rate*cos(th))^2 + (l*th_rate*sin(th))^2)/2",
    "potential": "-m*g*l*cos(th)",
}
BUMP = {"kind": "bump", "height": "0.1 m", "start": "0 s", "duration": "1 s"}


def pushed(value, **changes):
    return PLAIN | {"elements": [{"kind": "force", "along": "x", "value": value}]} | changes


def codes(result):
    return [warning.code for warning in result.warnings]


def test_a_textbook_equation_runs_as_it_stands():
    swept_up = "where(t < 600, 0.8*t + t^2/2000, 660 + 1.4*(t - 600))"
    for phase, amplitude in (("1.4*t", 0.53988), (swept_up, 2.72198)):
        duffing = pushed(f"0.5*sin({phase}) - 0.1*x_rate", potential="x^2/2 + 0.2*x^4/4")
        study = jounce.Study(duffing, duration=1000, window={"from": 980}, solver={"sample": 0.05})
        assert jounce.run(study).metrics["peak.x"] == approx(amplitude, abs=1e-5)
    with pytest.raises(jounce.InputError, match="`units: none` skips"):
        jounce.Study(duffing | {"units": None, "coordinates": {"x": "m"}})


def test_a_list_of_names_has_addresses():
    study = jounce.Study(PLAIN).replace({"model.coordinates.x": "rad", "initial.x": "180 deg"})
    assert jounce.run(study)["x"] == approx(np.pi)


def test_where_chooses_by_every_kind_of_comparison():
    channels = {
        "a": "where(t < 0.5, 1, 2)",
        "b": "where(t <= 0.5, 1, 2)",
        "c": "where(0.25 < t ≤ 0.75, 1, 2)",
        "d": "where(t > 0.75 or t >= 0.25 and t < 0.5, 1, where(1 < 2, 2, 3))",
    }
    result = jounce.run(jounce.Study(PLAIN | {"channels": channels}, duration=1, solver={"sample": 0.25}))
    assert [result[name].tolist() for name in channels] == [
        [1, 1, 2, 2, 2],
        [1, 1, 1, 2, 2],
        [2, 2, 1, 1, 2],
        [2, 1, 2, 2, 1],
    ]


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"potential": "where(x < a, x^2, 1 + 2*(x - a))"}, None),
        ({"potential": "where(x < a, x^2, where(x < 2, 1, 1 + x - 2))"}, None),
        ({"potential": "sign(x)*x^3"}, None),
        ({"potential": "where(x < a, x^2, 1.001)"}, "model.potential: .* jumps"),
        ({"potential": "where(x^2 + t^2 < a, x, 0)"}, "model.potential: .* jumps"),
        ({"kinetic": "where(t < a, 1, 2)*x_rate^2"}, "model.kinetic: .* jumps"),
        ({"define": {"y": "x + max(x - a, 0)^2"}, "kinetic": "y_rate^2"}, None),
        ({"define": {"y": "x + max(x - a, 0)"}, "kinetic": "y_rate^2"}, "model.kinetic: 'y' .* has a corner"),
        (pushed("-y_rate", define={"y": "sign(x)"}), "elements.0.value: 'y' jumps"),
        ({"potential": "where(x, 1, 2)"}, "A comparison belongs here"),
        ({"potential": "x*(x < 1)"}, "only as in where"),
    ],
)
def test_only_what_takes_an_infinite_force_is_refused(changes, said):
    model = PLAIN | {"parameters": {"a": 1}} | changes
    if said is None:
        jounce.Study(model)
    else:
        with pytest.raises(jounce.InputError, match=said):
            jounce.Study(model)


def test_the_two_sides_must_meet_with_the_values_that_run():
    model = PLAIN | {"parameters": {"a": 1}, "potential": "where(x < a, x^2, 1)"}
    sweep = {"vary": {"a": [1, 2]}, "metrics": ["final.x"]}
    first, second = jounce.explore(jounce.Study(model, duration=0.1, explore=sweep))["status"]
    assert first == "ok"
    assert "jumps" in second


@pytest.mark.parametrize("method", ["adaptive", "rk4", "verlet"])
def test_a_moving_pivot_gives_the_reference_and_its_ledger_closes(method):
    study = jounce.Study(PIVOT, inputs={"u": BUMP}, duration=3, solver={"method": method})
    result, limit = jounce.run(study), 1e-5 if method == "verlet" else 1e-7
    assert result["th"][-1] == approx(-0.3158930, abs=limit)
    assert result.accuracy.energy_residual < limit
    th, time = result["th"], result["time"]
    pivot = 0.05 * (2 * np.pi) ** 2 * np.cos(2 * np.pi * time) * (time < 1)
    assert result["th_acceleration"] == approx(-2 * (pivot * np.cos(th) + 9.81 * np.sin(th)), abs=1e-9)
    assert not result.warnings


@pytest.mark.parametrize("method", ["adaptive", "rk4"])
def test_momentum_outlasts_the_corners_of_a_ramp(method):
    def swing(state, duration):
        rates = lambda t, s: (s[1], -19.62 * np.sin(s[0]))  # noqa: E731
        return solve_ivp(rates, (0, duration), state, rtol=1e-11, atol=1e-12).y[:, -1]

    th, rate = swing([0, -0.4 / 0.5], 0.5)
    ramp = {"kind": "ramp", "height": 0.2, "start": 0.2, "duration": 0.5}
    result = jounce.run(jounce.Study(PIVOT, inputs={"u": ramp}, duration=1, solver={"method": method}))
    assert result["th"][-1] == approx(swing([th, rate + 0.4 / 0.5 * np.cos(th)], 0.3)[0], abs=1e-8)
    assert result.accuracy.energy_residual < 1e-8
    assert codes(result) == ["impulse"]
    with pytest.raises(jounce.InputError, match=r"inputs\.u: it jumps"):
        jounce.run(jounce.Study(PIVOT, inputs={"u": {"kind": "step", "height": 0.1}}))


def test_a_pivot_follows_a_sampled_signal_and_an_inerter_follows_the_ground():
    time = np.linspace(0, 3, 601)
    values = 0.05 * (1 - np.cos(2 * np.pi * time.clip(0, 1)))
    table = {"kind": "table", "time": time.tolist(), "value": values.tolist(), "interpolation": "smooth"}
    assert jounce.run(jounce.Study(PIVOT, inputs={"u": table}, duration=3))["th"][-1] == approx(
        -0.3158930, abs=1e-6
    )
    model = PLAIN | {"inputs": ["u"], "elements": [{"kind": "inerter", "along": "x - u", "inertance": 3}]}
    result = jounce.run(jounce.Study(model, inputs={"u": BUMP | {"height": 1}}, duration=1))
    assert result["x"] == approx(0.75 * result["u"], abs=1e-8)
    assert result["inerter_force"] == approx(result["x_acceleration"])


@pytest.mark.parametrize("method", ["adaptive", "stiff", "rk4", "verlet"])
def test_a_jump_in_time_or_position_costs_no_accuracy(method):
    pulse = "where(abs(t - 0.40037) < 1e-5, 1e5, 0)"  # far shorter than a step
    study = jounce.Study(pushed(f"{pulse} + where(x > 0.5, -3, 0)"), duration=1, solver={"method": method})
    beyond = 1 - 0.40037 - 0.25
    assert jounce.run(study)["x"][-1] == approx(0.5 + 2 * beyond - 1.5 * beyond**2, abs=1e-9)


def test_more_conditions_than_the_solver_has_room_for_are_refused():
    with pytest.raises(jounce.InputError, match="65 switches"):
        jounce.run(jounce.Study(pushed(" + ".join(f"where(t < {i}, 1, 0)" for i in range(65)))))


def test_a_branch_may_have_no_value_on_the_other_side():
    hertz = PLAIN | {"potential": "where(x < 0, 1e3*(-x)^2.5, 0)"}
    result = jounce.run(jounce.Study(hertz, initial={"x": 0.1, "x_rate": -1}, duration=1))
    assert result["x_rate"][-1] == approx(1, abs=1e-7)


@pytest.mark.parametrize("method", ["adaptive", "rk4"])
def test_a_jump_with_the_speed_is_within_the_stated_error(method):
    study = jounce.Study(pushed("where(x_rate < 0.4567, 3, 1)"), duration=1, solver={"method": method})
    result = jounce.run(study)
    error = abs(result["x_rate"][-1] - (0.4567 + 1 - 0.4567 / 3)) / result["x_rate"][-1]
    assert error < 1.5 * result.accuracy.error
    assert result.accuracy.error < 2e-3  # the jump times one step


def test_a_moving_pivot_in_frequency_and_in_a_derivation():
    study = jounce.Study(PIVOT, inputs={"u": BUMP}, frequency={"at": [2]})
    omega = 4 * np.pi
    assert jounce.frequency(study)["th.magnitude"] == approx(omega**2 / (0.5 * omega**2 - 9.81))
    assert jounce.derive(study).bias() == approx([0.5 * 0.05 * (2 * np.pi) ** 2], rel=1e-6)


def test_a_start_from_equilibrium_adds_the_initial_state_and_sweeps(tmp_path):
    model = PLAIN | {"parameters": {"g": 2}, "potential": "x^4/4 + x^2/2 + g*x"}
    study = jounce.Study(model, start="equilibrium", duration=0.5)
    assert jounce.run(study)["x"] == approx(-1)
    assert jounce.derive(study).bias() == approx([0], abs=1e-9)
    assert jounce.run(study.replace({"initial.x": 0.25}))["x"][0] == approx(-0.75)
    swept = jounce.explore(study.replace({"explore": {"vary": {"g": [2, 10]}, "metrics": ["final.x"]}}))
    assert swept["final.x"] == approx([-1, -2])
    study.save(tmp_path / "saved.yaml")
    assert jounce.load(tmp_path / "saved.yaml").fingerprint == study.fingerprint
    assert study.replace({"start": None}).fingerprint != study.fingerprint
    with pytest.raises(jounce.InputError, match="start: no static equilibrium"):
        jounce.run(jounce.Study(PLAIN | {"potential": "x"}, start="equilibrium"))


def test_a_catalog_model_and_a_linkage_start_from_equilibrium():
    drop = jounce.Study("drop", parameters={"stiffness": 7e4}, start="equilibrium", duration=0.2)
    assert jounce.run(drop)["position"] == approx(-9.81e-3)
    with pytest.raises(jounce.InputError, match="start: rigid_body is not made of coordinates"):
        jounce.Study("rigid_body", start="equilibrium")
    lag = {
        "units": "none",
        "states": {"s": {"rate": "f(2) - s"}},
        "tables": {"f": {"x": [0, 1], "value": [1, 3]}},
    }
    assert jounce.run(jounce.Study(lag, start="equilibrium", duration=0.1))["s"] == approx(5)
    rod = {
        "units": "none",
        "coordinates": ["x", "y"],
        "kinetic": "(x_rate^2 + y_rate^2)/2",
        "potential": "3*x + 4*y",
        "elements": [{"kind": "constraint", "along": "x^2 + y^2 - 1"}],
    }
    result = jounce.run(jounce.Study(rod, start="equilibrium", duration=0.2))
    assert (result["x"][-1], result["y"][-1]) == approx((-0.6, -0.8))


def test_sympy_may_write_functions_of_time_and_cases():
    from sympy.physics.mechanics import dynamicsymbols

    (th, u), (m, length, g, t) = dynamicsymbols("th u"), sympy.symbols("m l g t")
    x, y = u + length * sympy.sin(th), -length * sympy.cos(th)
    cases = sympy.Piecewise((1, (th > 0) & ((t < 1) | (t > 2))), (2, th < -0.1), (3, True))
    model = jounce.Model(
        units="none",
        coordinates=[th],
        inputs=[u],
        parameters={m: 1, length: 0.5, g: 9.81},
        tables={"f": {"x": np.array([0, 1]), "value": [0, 2]}},
        kinetic=m * (x.diff(t) ** 2 + sympy.Derivative(y, t) ** 2) / 2,
        potential=m * g * y,
        channels={"case": cases, "rest": th.diff(t, 2) + sympy.Function("f")(t) + sympy.Heaviside(t - 1)},
    )
    result = jounce.run(jounce.Study(model, inputs={"u": BUMP | {"height": 0.1}}, duration=3))
    angle, time = result["th"], result["time"]
    assert angle[-1] == approx(-0.3158930, abs=1e-7)
    assert result["case"] == approx(
        np.select([(angle > 0) & (abs(time - 1.5) > 0.5), angle < -0.1], [1, 2], 3)
    )
    assert result["rest"] == approx(result["th_acceleration"] + 2 * time + (time >= 1))
    with pytest.raises(jounce.InputError, match="Piecewise has no value"):
        jounce.Model(units="none", coordinates=[th], kinetic=sympy.Piecewise((1, th > 0)))


def test_python_takes_every_key_of_a_model():
    import inspect

    from jounce.models.custom import Definition

    assert inspect.signature(jounce.Model).parameters.keys() == Definition.attributes().keys()
