"""Tables in a model of one's own, against SciPy's interpolation and against the formulas that they sample."""

import json
import pickle

import numpy as np
import pytest
from pytest import approx
from scipy.integrate import solve_ivp
from scipy.interpolate import CubicSpline, RegularGridInterpolator

import jounce
from jounce.engine.table import Table
from jounce.simulate.problem import problem_of

RUBBER = {"x": ["0 mm", "10 mm", "20 mm"], "value": ["0 N", "300 N", "1500 N"]}
MOUNT = {
    "coordinates": {"d": "m"},
    "parameters": {"m": "60 kg", "g": "10 m/s^2"},
    "kinetic": "m*d_rate^2/2",
    "potential": "-m*g*d",
    "elements": [{"kind": "force", "along": "d", "value": "-Rubber(d)"}],
}
X, Y = np.array([-1, -0.7, 0, 0.1, 0.9]), np.array([-2, 0.5, 1, 3.0])
Z = np.cos(np.arange(20.0) ** 2).reshape(5, 4)


def mount(table=RUBBER, **sections):
    return jounce.Study(MOUNT | {"tables": {"Rubber": table}}, **{"duration": 0.3} | sections)


def spline(x, y, at, order=0):
    """SciPy's natural spline, continued in straight lines."""
    curve, end = CubicSpline(x, y, bc_type="natural"), np.clip(at, x[0], x[-1])
    return curve(end, order) + (at - end) * curve(end, 1) * (order == 0)


@pytest.mark.parametrize("orders", [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (1, 2)])
def test_a_smooth_surface_and_its_derivatives_are_those_of_a_natural_spline(orders):
    for x, y in np.random.default_rng(0).uniform([-1.5, -3], [1.5, 4], (30, 2)):
        expected = spline(Y, spline(X, Z, x, orders[0]), y, orders[1])
        assert Table([X, Y], Z, 3)(x, y, orders=orders) == approx(expected, abs=1e-11)


def test_compiled_surfaces_move_a_mass_as_scipy_does_also_side_by_side():
    surface = {"x": X.tolist(), "y": Y.tolist(), "value": Z.tolist()}
    model = {
        "units": "none",
        "coordinates": ["q"],
        "parameters": {"k": 4},
        "tables": {"flat": surface, "round": surface | {"interpolation": "smooth"}},
        "kinetic": "q_rate^2/2",
        "potential": "k*q^2/2 + round(q, t)/10",
        "elements": [{"kind": "force", "along": "q", "value": "flat(q, q_rate)/5"}],
    }
    flat = RegularGridInterpolator((X, Y), Z, bounds_error=False, fill_value=None)

    def final(k):
        def rates(t, s):
            return s[1], -k * s[0] - spline(Y, spline(X, Z, s[0], 1), t) / 10 + flat(s)[0] / 5

        return solve_ivp(rates, (0, 1.2), [1.5, 0], rtol=1e-8, atol=1e-10).y[0, -1]

    sweep = {"vary": {"k": [4, 9]}, "metrics": ["final.q"]}
    study = jounce.Study(model, initial={"q": 1.5}, duration=1.2, solver={"method": "rk4"}, explore=sweep)
    expected, result = [final(4), final(9)], jounce.run(study)
    assert result["q"][-1] == approx(expected[0], abs=2e-6)
    assert result.accuracy.energy_residual < 1e-6
    assert jounce.explore(study)["final.q"] == approx(expected, abs=2e-6)


def test_a_mount_rests_on_its_table_and_has_the_slope_there():
    study = mount(start="equilibrium")
    assert jounce.run(study)["d"] == approx(0.0125)
    assert jounce.frequency(study).metrics["mode_1.frequency"] == approx(np.sqrt(120e3 / 60) / 2 / np.pi)
    assert jounce.run(study.replace({"m": 270}))["d"] == approx(0.03)  # beyond the last point


def test_a_motion_ratio_from_a_table_has_the_right_inertia_and_derivation():
    angles = np.linspace(-1.5, 1.5, 61)
    lift = {"x": angles.tolist(), "value": [f"{z} m" for z in np.sin(angles)], "interpolation": "smooth"}
    model = {
        "coordinates": {"th": "rad"},
        "parameters": {"m": "2 kg", "J": "1 kg*m^2", "k": "50 N/m", "r": "1 m"},
        "tables": {"lift": lift},
        "define": {"z": "lift(th)"},
        "kinetic": "J*th_rate^2/2 + m*z_rate^2/2",
        "elements": [{"kind": "spring", "along": "z", "stiffness": "k"}],
    }
    tabled, exact = (
        jounce.Study(model | changes, initial={"th": 0.8}, duration=1)
        for changes in ({}, {"define": {"z": "r*sin(th)"}})
    )
    assert jounce.run(tabled)["th"] == approx(jounce.run(exact)["th"], abs=1e-5)
    assert r"{\text{lift}}'" in jounce.derive(tabled)._repr_latex_()
    assert jounce.derive(tabled).bias({"th_rate": 3}) == approx(
        jounce.derive(exact).bias({"th_rate": 3}), rel=1e-3
    )
    with pytest.raises(jounce.InputError, match=r"model.kinetic: the table 'lift' has corners.*smooth"):
        jounce.Study(model | {"tables": {"lift": lift | {"interpolation": "linear"}}})


def test_numbers_have_addresses_and_need_no_compiling():
    study, at = mount(start="equilibrium"), "model.tables.Rubber.value"
    for changes, rest in (({f"{at}.2": 900}, 0.015), ({at: "+100%"}, 0.01), ({f"{at}.1": "+100%"}, 0.01)):
        changed = study.replace(changes)
        assert problem_of(changed.setup).program is problem_of(study.setup).program
        assert changed.fingerprint != study.fingerprint
        assert jounce.run(pickle.loads(pickle.dumps(changed)))["d"] == approx(rest)
    vary = {f"{at}.2": {"from": "0.9 kN", "to": "1.5 kN", "points": 2}}
    swept = jounce.explore(study.replace({"explore": {"vary": vary, "metrics": ["final.d"]}}))
    assert swept["final.d"] == approx([0.015, 0.0125])


SURFACE = {"x": ["0 mm", "10 mm"], "y": ["1 s", "2 s", "4 s"], "value": [["1 N", 2, 3], [4, 5, 6.5]]}
IN_UNITS = {"units": {"x": "mm", "y": "s", "value": "N"}}


@pytest.mark.parametrize(
    ("text", "keys", "typed"),
    [
        ("travel [mm];force [kN]\n20;1,5\n0;0\n10;0,3\n", {}, RUBBER),
        (
            "n,F,d\n1,0,0\n2,300,10\n3,1500,20\n",
            {"columns": {"x": "d", "value": 2}, "units": {"x": "mm", "value": "N"}},
            RUBBER,
        ),
        ("h [mm],t [s],F [N]\n0,1,1\n10,1,4\n0,2,2\n10,2,5\n0,4,3\n10,4,6.5\n", {}, SURFACE),
        (",1,2,4\n0,1,2,3\n10,4,5,6.5\n", IN_UNITS, SURFACE),
        ("front \\ rear;1;2;4\n0;1;2;3\n10;4;5;6,5\n", IN_UNITS, SURFACE),
    ],
)
def test_a_file_gives_what_is_typed_and_follows_a_saved_study(tmp_path, text, keys, typed):
    def model(table):
        call = "Rubber(d, t)" if "y" in typed else "Rubber(d)"
        return MOUNT | {
            "tables": {"Rubber": table},
            "elements": [{"kind": "force", "along": "d", "value": call}],
        }

    (tmp_path / "parts").mkdir()
    (tmp_path / "parts/map.csv").write_text(text)
    (tmp_path / "parts/model.json").write_text(json.dumps(model({"path": "map.csv", **keys})))
    (tmp_path / "study.yaml").write_text("model: parts/model.json")
    study, expected = jounce.load(tmp_path / "study.yaml"), jounce.Study(model(typed)).fingerprint
    assert study.fingerprint == expected
    study.save(tmp_path / "parts/moved.yaml")
    study.save(tmp_path / "embedded.yaml", embed=True)
    assert jounce.load(tmp_path / "parts/moved.yaml").fingerprint == expected
    (tmp_path / "parts/map.csv").unlink()
    assert jounce.load(tmp_path / "embedded.yaml").fingerprint == expected


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"x": ["0 mm", "30 mm", "20 mm"]}, "x.2: 20 mm follows 30 mm"),
        ({"x": [0, 10, "20 mm"]}, "10 has no unit"),
        ({"x": ["0 s", "1 s", "2 s"]}, "'d' is in m, but the x of 'Rubber' is in s"),
        ({"value": ["0 N", "1 N"]}, "2 values, where 3 are needed"),
        ({"value": ["0 N", "1 m", "2 N"]}, "value.1"),
        ({"x": [-1e308, 0, 1e308]}, "too large"),
        ({"y": [1, 2]}, "3 values, where 3 rows of 2 are needed"),
        ({"path": "none.csv"}, "both `x` and `path`"),
        ({"x": None, "value": None, "path": "none.csv"}, "Rubber.path: there is no file"),
    ],
)
def test_a_faulty_table_is_refused_at_its_place(changes, said):
    with pytest.raises(jounce.InputError, match=said):
        mount(RUBBER | changes)
