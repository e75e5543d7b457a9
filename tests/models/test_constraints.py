"""Constraints, against closed forms and reduced models that are written apart."""

import math

import numpy as np
import pytest
from scipy.integrate import solve_ivp

import jounce
from jounce.linear.linearize import linearized
from jounce.linear.transfer import Drive, responses

G = 9.81
TIGHT = {"tolerance": 1e-11}


def rod(*more, along="sqrt(x^2 + y^2) - l", **keys):
    return jounce.Model(
        coordinates={"x": "m", "y": "m"},
        parameters={"m": "1 kg", "l": "1 m", "g": "9.81 m/s^2"},
        kinetic="m*(x_rate^2 + y_rate^2)/2",
        potential="m*g*y",
        elements=[*more, {"kind": "constraint", "name": "rod", "along": along}],
        **keys,
    )


def slider_crank(*more, with_angle=False, **keys):
    loops = ["x - r*cos(th) - sqrt(l^2 - (r*sin(th))^2)"]
    if with_angle:
        loops = ["x - r*cos(th) - l*cos(phi)", "r*sin(th) - l*sin(phi)"]
    return jounce.Model(
        coordinates={"th": "rad", "x": "m", **({"phi": "rad"} if with_angle else {})},
        parameters={"J": "0.02 kg*m^2", "r": "0.1 m", "l": "0.3 m", "m": "2 kg", "torque": "1 N*m"},
        kinetic="J*th_rate^2/2 + m*x_rate^2/2",
        elements=[
            {"kind": "force", "along": "th", "value": "torque"},
            *more,
            *({"kind": "constraint", "along": loop} for loop in loops),
        ],
        **keys,
    )


def run(model, duration=1.0, **keys):
    return jounce.run(jounce.Study(model, duration=duration, **keys))


def ledger(result):
    return np.ptp(result["total_energy"])


def test_a_point_on_a_rod():
    result = run(rod(), 3, initial={"x": 1})
    assert (result["x"][-1], result["y"][-1]) == pytest.approx((-0.17665179, -0.98427341), abs=2e-7)
    assert result.metrics["peak.rod_force"] == pytest.approx(3 * G, rel=1e-7)
    assert result["rod_force"] == pytest.approx(3 * G * result["y"], abs=1e-6)
    assert not result.warnings


@pytest.mark.parametrize("method", ["euler", "semi_implicit_euler", "rk4", "adaptive", "stiff"])
def test_no_sample_drifts(method):
    solver = {"method": method, "check": False}
    solver |= {"tolerance": 1e-4} if method in ("adaptive", "stiff") else {"step": 0.02}
    result = run(rod(), 3, initial={"x": 1}, solver=solver)
    x, y = result["x"], result["y"]
    assert np.abs(np.hypot(x, y) - 1).max() < 1e-13
    assert np.abs(x * result["x_rate"] + y * result["y_rate"]).max() < 1e-13


def test_rk4_keeps_its_order():
    swing = solve_ivp(
        lambda t, s: [s[1], -G * math.sin(s[0])], (0, 1), [math.pi / 2, 0], rtol=1e-13, atol=1e-14
    )
    runs = [run(rod(), initial={"x": 1}, solver={"method": "rk4", "step": step}) for step in (0.004, 0.002)]
    errors = [abs(each["x"][-1] - math.sin(swing.y[0, -1])) for each in runs]
    assert math.log2(errors[0] / errors[1]) == pytest.approx(4, abs=0.15)


@pytest.mark.parametrize("with_angle", [False, True])
def test_a_slider_crank_with_a_massless_rod(with_angle):
    result = run(slider_crank(with_angle=with_angle), initial={"th": 0.5}, solver=TIGHT)
    assert (result["th"][0], result["x"][0]) == (0.5, pytest.approx(0.38390267, abs=1e-8))
    assert (result["th"][-1], result["th_rate"][-1]) == pytest.approx((16.9107542, 31.3971693), abs=2e-7)
    assert ledger(result) < 1e-8


def test_the_start_keeps_what_is_given_and_moves_the_rest_least():
    result = run(rod(along="sqrt((x - 3*l)^2 + (y - 4*l)^2) - l"), 0.01)
    assert (result["x"][0], result["y"][0]) == pytest.approx((2.4, 3.2), abs=1e-9)
    result = run(rod(along="sqrt(x^2 + (y - l/10)^2) - l"), 0.01, initial={"x": 0.6, "x_rate": 2})
    assert [result[name][0] for name in ("x", "y", "x_rate", "y_rate")] == pytest.approx([0.6, -0.7, 2, 1.5])


@pytest.mark.parametrize("with_angle", [False, True])
def test_a_driven_crank_books_its_work_also_where_its_speed_jumps(with_angle):
    drive = {"kind": "constraint", "name": "drive", "along": "th - turn"}
    ramp = {"kind": "ramp", "height": 2, "start": 0.2, "duration": 0.5}
    model = slider_crank(drive, with_angle=with_angle, inputs={"turn": "rad"})
    result = run(model, inputs={"turn": ramp}, solver=TIGHT)
    assert result["th"] == pytest.approx(np.clip(4 * (result["time"] - 0.2), 0, 2), abs=1e-12)
    assert result["input_work"] == pytest.approx(result["kinetic_energy"], abs=1e-8)
    assert result["kinetic_energy"].max() > 0.2
    assert result["drive_force"][-1] == pytest.approx(-1)


def test_a_rod_that_shortens_with_time_starts_at_that_rate():
    result = run(rod(along="sqrt(x^2 + y^2) - l + g*t*sqrt(l/g)/20"), initial={"x": 0, "y": -1})
    assert result["y_rate"] == pytest.approx(math.sqrt(G) / 20)
    assert result["input_work"][-1] == pytest.approx(G * math.sqrt(G) / 20)


def test_a_pendulum_bounces_off_a_wall_and_comes_to_rest_on_it():
    wall = {"kind": "impact", "name": "wall", "along": "x - 0.6*l", "restitution": 0.5}
    result = run(rod(wall), 4, initial={"x": 1})
    first = result.events[0].time
    after = result["y"][result["time"] > first].max()
    assert after == pytest.approx(-0.8 + 0.25 * 0.8, abs=1e-5)
    assert result["wall_force"][-1] == pytest.approx(0.75 * G)
    assert result["dissipated_energy"][-1] == pytest.approx(0.8 * G)
    assert ledger(result) < 1e-7 and not result.warnings


def test_two_frictions_hold_a_linkage_together():
    frictions = [
        {"kind": "friction", "along": "th", "sliding": "0.5 N*m"},
        {"kind": "friction", "along": "x", "sliding": "5.1 N"},
    ]
    held = run(slider_crank(*frictions), initial={"th": math.pi / 2})
    assert np.ptp(held["th"]) < 1e-13
    slips = run(slider_crank(*frictions), initial={"th": math.pi / 2}, parameters={"torque": 1.02})
    assert slips["th_acceleration"][0] == pytest.approx(0.01 / 0.04)
    assert ledger(slips) < 1e-8


@pytest.mark.parametrize(
    ("model", "keys", "message"),
    [
        (rod, {"initial": {"x": 2}}, r"elements.*along.*'rod' cannot close"),
        (rod, {"initial": {"x": 1, "x_rate": 1}}, "'rod' cannot hold with the rates.*dead center"),
        (rod, {"solver": {"method": "verlet"}}, "verlet does not apply.*Use rk4"),
        (rod, {"solver": {"events": False}}, "Remove `events: false`"),
        (lambda: rod({"kind": "constraint", "along": "x^2 + y^2 - l^2"}), {}, "'rod' is redundant"),
        (lambda: rod(along="x*y"), {}, "'rod' starts at a dead center"),
    ],
)
def test_a_linkage_that_cannot_start_is_refused(model, keys, message):
    with pytest.raises(jounce.InputError, match=message):
        run(model(), **keys)


@pytest.mark.parametrize("method", ["adaptive", "rk4"])
def test_driving_a_rod_past_its_reach_stops_at_the_dead_center(method):
    drive = {"kind": "constraint", "name": "drive", "along": "x - pull"}
    ramp = {"kind": "ramp", "height": 2, "start": 0, "duration": 1}
    with pytest.raises(jounce.SimulationError, match=r"at t = 0\.(5|4999).*'rod' reached a dead center"):
        run(rod(drive, inputs={"pull": "m"}), inputs={"pull": ramp}, solver={"method": method})


@pytest.mark.parametrize("start", [{"x": 1}, {"x": 0.6, "y": 0.8}, {"x": 0, "y": -1}])
def test_a_point_on_a_rod_has_the_pendulums_one_mode(start):
    found = jounce.linearize(jounce.Study(rod(), initial=start))
    assert found.equilibrium == pytest.approx({"x": 0, "y": -1})
    assert found.states == ["x", "x_rate"]
    assert pytest.approx(np.array([[0, 1], [-G, 0]])) == found.A
    (mode,) = jounce.frequency(jounce.Study(rod(), initial=start)).modes
    assert mode.frequency == pytest.approx(math.sqrt(G) / math.tau, rel=1e-12)


def test_a_rod_on_a_shaken_pivot_responds_as_a_pendulum_does():
    model = rod(along="sqrt((x - sway)^2 + (y - lift)^2) - l", inputs={"sway": "m", "lift": "m"})
    study = jounce.Study(model, initial={"y": -1})
    linear, hertz = linearized(study), np.array([0.1, 2.0])
    squares = (math.tau * hertz) ** 2
    sway, lift = (
        responses(linear, Drive(w, np.zeros(2)), ["x", "y", "rod_force"], hertz)[0] for w in np.eye(2)
    )
    assert sway == pytest.approx(np.array([G / (G - squares), [0, 0], [0, 0]]))
    assert lift == pytest.approx(np.array([[0, 0], [1, 1], squares]))


def test_an_input_that_accelerates_the_free_motion_has_a_state_space():
    model = jounce.Model(
        coordinates={"x": "m", "y": "m"},
        parameters={"m": "1 kg", "k": "8 N/m"},
        inputs={"gap": "m"},
        kinetic="m*(x_rate^2 + 3*y_rate^2)/2",
        potential="k*x^2/2",
        elements=[{"kind": "constraint", "along": "y - x - gap"}],
    )
    found, s = jounce.linearize(jounce.Study(model)), 3j
    gains = found.C @ np.linalg.solve(s * np.eye(2) - found.A, found.B) + found.D
    assert gains[found.outputs.index("x"), 0] == pytest.approx(-3 * s**2 / (4 * s**2 + 8))
    assert "x_rate" not in found.outputs


def test_a_sweep_assembles_each_design():
    sweep = {"vary": {"l": [0.5, 1, 2]}, "metrics": ["peak.rod_force", "min.y", "mode_1.frequency"]}
    model = rod(along="sqrt(x^2 + y^2) - l")
    result = jounce.explore(jounce.Study(model, initial={"y": 0}, duration=2, explore=sweep))
    assert result["min.y"] == pytest.approx([-0.5, -1, -2])
    assert result["mode_1.frequency"] == pytest.approx(np.sqrt(G / np.array([0.5, 1, 2])) / math.tau)


class FourBar:
    """The example's linkage in the crank's angle alone, with its other joints placed by geometry."""

    a, b, c, d, rho = 0.1, 0.35, 0.25, 0.3, 2.0

    def joints(self, angle):
        tip = self.a * np.array([np.cos(angle), np.sin(angle)])
        span = np.array([self.d, 0]) - tip
        square = span @ span
        ahead = (self.b**2 - self.c**2 + square) / (2 * square)
        return tip, tip + ahead * span + np.sqrt(self.b**2 / square - ahead**2) * np.array(
            [-span[1], span[0]]
        )

    def inertia(self, angle):
        u, v = (joint.imag / 1e-30 for joint in self.joints(angle + 1e-30j))
        return self.rho / 3 * (self.a * u @ u + self.b * (u @ u + u @ v + v @ v) + self.c * v @ v)

    def torque(self, angle):
        u, v = (joint.imag[1] / 1e-30 for joint in self.joints(angle + 1e-30j))
        return -self.rho * G / 2 * ((self.a + self.b) * u + (self.b + self.c) * v)

    def rates(self, t, state):
        angle, rate = state
        slope = (self.inertia(angle + 1e-5) - self.inertia(angle - 1e-5)) / 2e-5
        return rate, (0.9 - 0.1 * rate + self.torque(angle) - slope * rate**2 / 2) / self.inertia(angle)


def test_the_four_bar_moves_as_a_reduced_model_does():
    result, linkage = jounce.run("four_bar"), FourBar()
    right = solve_ivp(linkage.rates, (0, 3), [math.pi / 3, 0], "DOP853", rtol=1e-10, atol=1e-12).y[:, -1]
    assert right[0] > 3 * math.tau
    assert (result["crank"][-1], result["crank_rate"][-1]) == pytest.approx(right, rel=1e-7)
    assert (result["bx"][-1], result["by"][-1]) == pytest.approx(linkage.joints(right[0])[1], abs=1e-7)
    assert not result.warnings


def test_the_four_bar_rests_and_swings_as_a_reduced_model_does():
    study, linkage = jounce.load("four_bar").replace({"torque": 0}), FourBar()
    found = jounce.linearize(study)
    angle = found.equilibrium["crank"]
    stiffness = (linkage.torque(angle - 1e-5) - linkage.torque(angle + 1e-5)) / 2e-5
    assert linkage.torque(angle) == pytest.approx(0, abs=1e-12) and stiffness > 0
    assert np.poly(found.A) == pytest.approx([1, *(np.array([0.1, stiffness]) / linkage.inertia(angle))])


def test_a_derivation_states_the_constraint_at_the_assembled_start():
    found = jounce.derive(jounce.Study(slider_crank(with_angle=True), initial={"th": 0.5})).summary
    assert {state["name"]: state["value"] for state in found["states"]}["x"] == pytest.approx(0.38390267)
    assert "is kept by" in found["latex"]["elements"][-1] and not found["warnings"]


def test_verify_finds_each_methods_order():
    assert jounce.verify(jounce.Study(rod(), initial={"x": 1}, duration=1)).passed


def test_a_saved_linkage_is_assembled_as_before(tmp_path):
    study = jounce.Study(slider_crank(), initial={"th": 0.5}, duration=0.01)
    study.save(tmp_path / "saved.yaml")
    assert jounce.run(tmp_path / "saved.yaml")["x"][0] == pytest.approx(0.38390267)
    assert jounce.load(tmp_path / "saved.yaml").fingerprint == study.fingerprint
    assert study.replace({"initial.x": 0}).fingerprint != study.fingerprint
