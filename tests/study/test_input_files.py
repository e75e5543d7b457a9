"""Inputs that come from files, and the ways of joining their points."""

import math

import numpy as np
import pytest
from scipy.integrate import solve_ivp
from scipy.interpolate import CubicSpline

import jounce
from jounce.signals import Spline

FORCE = "Time (s),Force (N)\n0,0\n0.5,18\n1,18\n"
PUSHED = {
    "coordinates": {"x": "m"},
    "parameters": {"m": "2 kg"},
    "inputs": {"F": "N"},
    "kinetic": "m*x_rate^2/2",
    "elements": [{"kind": "force", "along": "x", "value": "F"}],
}
SHAKEN = PUSHED | {
    "inputs": {"road": "m"},
    "elements": [
        {"kind": "spring", "along": "x - road", "stiffness": "50 N/m"},
        {"kind": "damper", "along": "x - road", "damping": "3 N*s/m"},
    ],
}
TIMES = np.array([0, 0.13, 0.31, 0.42, 0.6, 0.77, 0.89, 1])
LEVELS = np.sin(5 * TIMES)


@pytest.fixture
def pushed(tmp_path):
    def study(text=FORCE, signal=None, **keys):
        (path := tmp_path / "force.csv").write_text(text)
        return jounce.Study(
            PUSHED, inputs={"F": {"kind": "file", "path": str(path), **(signal or {})}}, **keys
        )

    return study


def rows(times, values):
    return "t,F\n" + "".join(f"{time},{value}\n" for time, value in zip(times, values, strict=True))


def codes(study):
    return [warning.code for warning in study.setup.warnings]


def shaken(interpolation, **solver):
    table = {
        "kind": "table",
        "time": TIMES.tolist(),
        "value": LEVELS.tolist(),
        "interpolation": interpolation,
    }
    return jounce.Study(SHAKEN, inputs={"road": table}, duration=1, solver=solver)


def spline_by_scipy(times, values):
    ends = [
        (1, np.polynomial.Polynomial.fit(t, v, len(t) - 1).deriv()(t[0]))
        for t, v in ((times[:4], values[:4]), (times[:-5:-1], values[:-5:-1]))
    ]
    return CubicSpline(times, values, bc_type=ends)


def shaken_by_scipy(interpolation):
    """Gives x at the end. With x' − 1.5 road as a state, the road's rate is not needed."""
    curve, state = spline_by_scipy(TIMES, LEVELS), [0, 0]
    for index in range(len(TIMES) - 1):

        def rates(t, s, index=index):
            road = {"smooth": curve(t), "linear": np.interp(t, TIMES, LEVELS), "hold": LEVELS[index]}[
                interpolation
            ]
            rate = s[1] + 1.5 * road
            return rate, -1.5 * rate - 25 * (s[0] - road)

        state = solve_ivp(rates, TIMES[index : index + 2], state, "DOP853", rtol=1e-13, atol=1e-14).y[:, -1]
    return state[0]


@pytest.mark.parametrize(
    ("text", "signal"),
    [
        (FORCE, {}),
        ("0;0\n0,5;18\n1;18\n", {}),
        ("n,Load [kN],Stroke [mm],time [ms]\n1,0,3,0\n2,0.018,4,500\n3,0.018,5,1000\n", {}),
        ("t,G [N],F [N]\n0,1,0\n0.5,1,18\n1,1,18\n", {}),
        ("a,b,c\n0,7,0\n-9,7,0.5\n-9,7,1\n", {"columns": {"time": "c", "value": "a"}, "scale": -2}),
        ("t,U (V)\n0,0\n0.5,3\n1,3\n", {"columns": {"height": 2}, "units": "N", "scale": 6}),
        ("0\n18\n18\n", {"sample_rate": "2 Hz"}),
        ("Sample Rate,2,Hz\nForce (N)\n0\n18\n18\n", {}),
        ("timestamp,F\n1700000000000,0\n1700000000500,18\n1700000001000,18\n", {}),
    ],
)
def test_a_force_from_a_file(pushed, text, signal):
    result = jounce.run(pushed(text, signal))
    assert (result["time"][-1], result["x"][-1]) == pytest.approx((1, 2.625), abs=1e-10)
    assert not result.warnings and "Read 3 points from force.csv" in result.summary["notes"][0]


@pytest.mark.parametrize(
    ("text", "signal", "message"),
    [
        ("t,a [N],b [N]\n0,0,0\n1,1,1\n", {}, "open whether F is in column 2"),
        ("t,n,x [mm]\n0,0,0\n1,1,1\n", {}, "open whether F is in column 2"),
        ("t,x [mm]\n0,0\n1,1\n", {}, "column 2.*Set `units`"),
        ("F\n0\n1\n", {}, "No column is named as the time.*sample_rate"),
        ("t,F\n0,0\n2,1\n1,1\n3,1\n", {}, "line 4.*runs backwards"),
        ("t,F\n0,0\n1,1\n1,2\n1,3\n", {}, "line 5.*Three rows"),
        ("t,F\n0,0\n1,1\n1,2\n", {"interpolation": "smooth"}, "interpolation: points 2 and 3 make a jump"),
        (rows(range(60), [1] * 59 + [-9999]), {}, "line 61.*mark a missing value"),
        (FORCE, {"sample_rate": 2, "columns": [1, 2]}, "both a time column and `sample_rate`"),
        (FORCE, {"spacing": 2}, "spacing: it has no effect"),
    ],
)
def test_a_doubtful_file_is_refused(pushed, text, signal, message):
    with pytest.raises(jounce.InputError, match=message):
        pushed(text, signal)


def test_what_is_assumed_of_a_file_is_warned_of(pushed):
    assert codes(pushed(duration=2)) == ["input_ended"]
    assert codes(pushed("t,F\n2,0\n3,1\n")) == ["input_shifted"]
    assert not codes(late := pushed("t,F\n2,0\n3,1\n", {"start": 2})) and late.duration == 3
    assert codes(pushed(rows([*range(60), 90], range(61)))) == ["uneven_input"]
    assert codes(pushed(rows(np.arange(90) / 4, [*range(60), *["NaN"] * 30]))) == ["uneven_input"]
    assert not codes(pushed(rows(np.arange(121) / 4, [1, ""] * 60 + [1])))
    assert codes(pushed("t,F\n0,0\n0.01,1\n1,1\n2,0\n", {"interpolation": "smooth"})) == ["spline_overshoot"]


def test_a_model_without_units_takes_a_files_numbers_when_told_to(pushed):
    model = PUSHED | {"units": "none", "coordinates": ["x"], "parameters": {"m": 2}, "inputs": ["F"]}
    signal = pushed().data["inputs"]["F"]
    with pytest.raises(jounce.InputError, match="Set `units: 1`"):
        jounce.Study(model, inputs={"F": signal})
    assert jounce.Study(model, inputs={"F": signal | {"units": 1}}).setup.inputs["F"].value(1) == 18


def test_a_short_file_does_not_cut_a_roads_bump_short(tmp_path):
    (tmp_path / "force.csv").write_text(FORCE)
    car = jounce.Study(
        "half_car", inputs={"body_force": {"kind": "file", "path": str(tmp_path / "force.csv")}}
    )
    assert car.duration == pytest.approx(1.05) and codes(car) == ["input_ended"]


def test_a_logs_rounded_times_are_made_even(pushed):
    times = np.arange(257) / 128
    (line,) = pushed(rows(times.round(3), times)).setup.inputs["F"].terms
    assert np.diff(line.values) / np.diff(line.times) == pytest.approx(1, rel=1e-4)


@pytest.mark.parametrize("embed", [False, True])
def test_a_saved_study_gives_the_same_input(pushed, tmp_path, embed):
    study = pushed("0\n9\n7\n8\n", {"sample_rate": 2, "scale": 2, "interpolation": "hold", "start": 0.1})
    study.save(tmp_path / "saved.yaml", embed=embed)
    if embed:
        (tmp_path / "force.csv").unlink()
    assert jounce.load(tmp_path / "saved.yaml").fingerprint == study.fingerprint


def test_each_interpolation_has_its_own_fingerprint():
    assert len({shaken(way).fingerprint for way in ("linear", "hold", "smooth")}) == 3


def test_value_is_another_name_for_height():
    for signal in ({"kind": "step"}, {"kind": "ramp", "duration": 1}, {"kind": "bump", "duration": 1}):
        one, other = (
            jounce.Study(PUSHED, inputs={"F": signal | {key: "2 kN"}}) for key in ("height", "value")
        )
        assert one.fingerprint == other.fingerprint
    assert one.replace({"inputs.F.value": 5}).fingerprint == other.replace({"inputs.F.height": 5}).fingerprint


@pytest.mark.parametrize("count", [2, 3, 4, 5, 6, 37, 256])
def test_the_spline_is_scipys(count):
    random = np.random.default_rng(count)
    times, values = np.cumsum(random.uniform(0.1, 1, count)) - 1, random.normal(size=count)
    times -= times[:2].mean()
    spline, right = Spline.through(times, values), spline_by_scipy(times, values)
    between = np.linspace(times[0], times[-1], 999)
    assert spline.at(between) == pytest.approx(right(between), abs=1e-11)
    assert spline.starting_rate == pytest.approx(right(0, 1))
    assert spline.at([-9, 999]) == pytest.approx(values[[0, -1]])


@pytest.mark.parametrize("interpolation", ["linear", "hold", "smooth"])
def test_no_method_loses_its_order_or_overstates_its_accuracy(interpolation):
    right = shaken_by_scipy(interpolation)
    for method, order, step in [("semi_implicit_euler", 1, 1e-4), ("verlet", 2, 1e-3), ("rk4", 4, 5e-3)]:
        runs = [jounce.run(shaken(interpolation, method=method, step=h)) for h in (step, step / 2)]
        errors = [abs(run["x"][-1] - right) for run in runs]
        assert math.log2(errors[0] / errors[1]) == pytest.approx(order, abs=0.1)
        assert errors[0] < 1.1 * runs[0].accuracy.metrics["final.x"]
    for method in ("adaptive", "stiff"):
        run = jounce.run(shaken(interpolation, method=method, tolerance=1e-7))
        assert abs(run["x"][-1] - right) < min(1.1 * run.accuracy.metrics["final.x"], 1e-6)
        assert np.ptp(run["total_energy"]) < 1e-4


def test_a_constraint_gets_a_splines_acceleration():
    model = SHAKEN | {"elements": [{"kind": "constraint", "name": "rod", "along": "x - road"}]}
    result = jounce.run(jounce.Study(model, inputs=shaken("smooth").data["inputs"], duration=0.99))
    assert result["rod_force"] == pytest.approx(
        2 * spline_by_scipy(TIMES, LEVELS)(result["time"], 2), abs=1e-8
    )


@pytest.mark.parametrize("interpolation", ["hold", "smooth"])
def test_a_sweep_meets_the_same_input(interpolation):
    sweep = {"vary": {"m": [1, 2, 3]}, "metrics": ["final.x"]}
    result = jounce.explore(shaken(interpolation, method="rk4").replace({"explore": sweep}))
    assert result["final.x"][1] == pytest.approx(shaken_by_scipy(interpolation), abs=1e-9)


def test_a_road_may_be_smooth_and_come_at_a_sample_rate(tmp_path):
    (tmp_path / "road.csv").write_text(
        "z [mm]\n" + "\n".join(map(str, 10 * np.sin(np.arange(201) * math.tau / 20)))
    )
    profile = {
        "kind": "file",
        "path": str(tmp_path / "road.csv"),
        "sample_rate": 100,
        "interpolation": "smooth",
    }
    roads = (profile, {"kind": "sine", "amplitude": 0.01, "frequency": 5})
    sampled, exact = (
        jounce.run(jounce.Study("half_car", road={"profile": road}, duration=2)) for road in roads
    )
    assert sampled["pitch"] == pytest.approx(exact["pitch"], abs=2e-4 * np.ptp(exact["pitch"]))


@pytest.mark.parametrize(
    ("text", "values"),
    [("7,10\n1,\n2,30\n2,NaN\n1,50\n", [10, 20, 30, 40, 50]), ("0,1\n1,\n2,\n3,\n4,5\n", [1, 2, 3, 4, 5])],
)
def test_whole_numbers_with_gaps_are_two_columns(tmp_path, text, values):
    (tmp_path / "u.csv").write_text(text)
    signal = {"kind": "file", "path": str(tmp_path / "u.csv"), "sample_rate": 1, "columns": {"value": 2}}
    model = jounce.Model(units="none", inputs=["u"], states={"v": {"rate": "u"}})
    result = jounce.run(jounce.Study(model, inputs={"u": signal}, duration=4, solver={"sample": 1}))
    assert result["u"] == pytest.approx(values)
