"""A car on a lap, against a plain SciPy model that integrates the distance as one more state."""

import pickle

import numpy as np
import pytest
from scipy.integrate import quad, solve_ivp
from scipy.interpolate import CubicSpline
from scipy.optimize import brentq, fsolve

import jounce
from jounce.errors import InputError
from jounce.models import programs
from jounce.studio.signal_edits import split_road

GEOMETRY = {
    "cg_height": 0.55,
    "hub_height": 0.3,
    "roll_center_front": 0.06,
    "roll_center_rear": 0.12,
    "anti_dive": 0.3,
    "anti_squat": 0.15,
}
MAP = {
    "front_height": [0.02, 0.07, 0.09, 0.2],
    "rear_height": [0.03, 0.1, 0.22],
    "downforce_area": [[3.0, 3.4, 3.1], [2.7, 3.0, 2.9], [2.3, 2.7, 2.6], [1.8, 2.0, 2.1]],
    "front_share": [[0.46, 0.5, 0.53], [0.42, 0.45, 0.49], [0.4, 0.44, 0.46], [0.36, 0.38, 0.41]],
}
AERO = {"ride_height": {"front": 0.11, "rear": 0.13}, "map": MAP}
TIMES, SPEEDS = [0, 0.7, 1.4, 2], [20, 30, 12, 16]
SPEED = {"kind": "table", "time": TIMES, "value": SPEEDS}
BUMP = {"kind": "bump", "position": 14, "length": 9, "height": 0.02}
LAP = {
    "geometry": GEOMETRY,
    "aero": AERO,
    "road": {"speed": SPEED, "profile": BUMP},
    "inputs": {"longitudinal_acceleration": {"kind": "sine", "amplitude": 6, "frequency": 1}},
    "duration": 2,
}
X, Y = np.array([1.2, 1.2, -1.5, -1.5]), 0.775 * np.array([1, -1, 1, -1])
MASS, K, C = np.repeat([40, 35], 2), np.repeat([22e3, 20e3], 2), np.repeat([1800, 1600], 2)


def study_of(keys):
    return jounce.Study(**keys)


def half_car(**keys):
    return study_of({"model": "half_car", **LAP, **keys})


def bump(place):
    return 0.01 * (1 - np.cos(2 * np.pi * np.clip((place - 14) / 9, 0, 1)))


def accelerations(q, v, road=0.0, speed=20.0, ax=0.0, ay=0.0, aero=AERO):
    """Newton's laws for the full car, whose q is heave, pitch, roll and the four wheels. Forces act at corners."""
    body, rate = (z[0] + X * z[1] + Y * z[2] for z in (q, v))
    travel = body - q[3:]
    bars = np.repeat([20e3, 10e3], 2) * (travel - travel[[1, 0, 3, 2]]) / 1.55**2
    links = 1200 * 0.55 / 2.7 / 2 * np.repeat([0.3 * max(-ax, 0), 0.15 * max(ax, 0)], 2)
    links -= np.sign(Y) * ay * 1200 / 2.7 * np.repeat([1.5 * 0.06, 1.2 * 0.12], 2) / 1.55
    lift = links - K * travel - C * (rate - v[3:]) - bars
    heights = np.array([*aero["ride_height"].values()]) + (body - road).reshape(2, 2).mean(axis=1)
    grid = aero["map"]["front_height"], aero["map"]["rear_height"]
    area, share = (
        np.interp(heights[0], grid[0], [np.interp(heights[1], grid[1], row) for row in aero["map"][key]])
        for key in ("downforce_area", "front_share")
    )
    on_body = lift - 1.225 * area * speed**2 / 4 * np.repeat([share, 1 - share], 2)
    hubs = 0.3 * (np.sign(X) * 150 * ax / 2.7 / 2 + np.sign(Y) * 2 * MASS * ay / 1.55)
    pitch, roll = (X @ on_body + 660 * ax) / 2100, (Y @ on_body + 660 * ay) / 450
    return np.r_[on_body.sum() / 1200, pitch, roll, (hubs - lift - 2e5 * (q[3:] - road)) / MASS]


def at_rest(**keys):
    return fsolve(lambda q: accelerations(q, np.zeros(7), **keys), np.zeros(7), xtol=1e-11)


@pytest.mark.parametrize("model", ["half_car", "full_car"])
def test_a_lap_with_an_aero_map_agrees_with_scipy(model):
    def rates(t, x):
        speed, ax = np.interp(t, TIMES, SPEEDS), 6 * np.sin(2 * np.pi * t)
        ay = 5 * np.sin(3 * np.pi * t) * (model == "full_car")
        return np.r_[x[7:14], accelerations(x[:7], x[7:14], bump(x[14] + X - 1.2), speed, ax, ay), speed]

    study = study_of({"model": model, **LAP})
    if model == "full_car":
        study = study.replace(
            {"inputs.lateral_acceleration": {"kind": "sine", "amplitude": 5, "frequency": 1.5}}
        )
    result = jounce.run(study)
    start, time = np.r_[at_rest(), np.zeros(8)], result["time"]
    x = solve_ivp(rates, (0, 2), start, t_eval=time, rtol=1e-7, atol=1e-9).y
    expected = {
        "heave": x[0],
        "pitch": x[1],
        "ride_height_rear": 0.13 + x[0] - 1.5 * x[1] - bump(x[14] - 2.7),
    }
    expected |= {"roll": x[2], "wheel_fl": x[3], "wheel_rr": x[6]} if model == "full_car" else {}
    for name, values in expected.items():
        assert result[name] == pytest.approx(values, abs=2e-7), name
    assert result.summary["accuracy"]["energy_residual"] < 1e-6
    assert {warning.code for warning in result.warnings} <= {"tire_lift_off"}


def test_steady_braking_transfers_the_same_load_whatever_the_anti_dive():
    braking = {"longitudinal_acceleration": {"kind": "step", "height": -9.81}}
    for anti in (0.0, 1.0):
        study = half_car(aero=AERO, inputs=braking, duration=8, geometry=GEOMETRY | {"anti_dive": anti})
        result = jounce.run(study.replace({"aero.air_density": 1e-12}))
        assert result["tire_load_front"][-1] - result["tire_load_front"][0] == pytest.approx(2561.5, abs=1e-3)
        assert result["travel_front"][-1] == pytest.approx((anti - 1) * 660 * 9.81 / 2.7 / 44e3, abs=1e-7)


POINTS = {"distance": [0, 3, 7, 7, 12, 90], "height": [0, 0.01, -0.02, 0.01, 0.03, 0]}
SMOOTH = CubicSpline(TIMES, SPEEDS)
STEADY = {"kind": "step", "height": 20}


@pytest.mark.parametrize(
    ("typed", "speed"),
    [
        (SPEED, lambda t: np.interp(t, TIMES, SPEEDS)),
        (SPEED | {"interpolation": "hold"}, lambda t: SPEEDS[np.searchsorted(TIMES, t, "right") - 1]),
        (SPEED | {"interpolation": "smooth"}, SMOOTH),
        (
            [STEADY, {"kind": "sine", "amplitude": 8, "frequency": 0.7}],
            lambda t: 20 + 8 * np.sin(1.4 * np.pi * t),
        ),
        (
            [STEADY, {"kind": "sweep", "amplitude": 8, "from": 0.5, "to": 1.5, "duration": 2}],
            lambda t: 20 + 8 * np.sin(2 * np.pi * (0.5 * t + t**2 / 4)),
        ),
    ],
)
def test_every_kind_of_road_is_met_by_distance(typed, speed):
    def driven(time):
        return quad(speed, 0, time, points=[t for t in TIMES if 0 < t < time] or None, epsabs=1e-12)[0]

    def when(place):
        return brentq(lambda t: driven(t) - place, 0, 2, xtol=1e-14) if place > 0 else 0.0

    rough = {"kind": "iso8608", "class": "C", "length": 90}
    generated = study_of({"model": "quarter_car", "road": {"speed": 1, "profile": rough}}).setup.inputs[
        "road"
    ]
    roads = [
        (BUMP, bump),
        (
            {"kind": "sine", "amplitude": 0.01, "wavelength": 3},
            lambda s: 0.01 * np.sin(2 * np.pi * max(s, 0) / 3),
        ),
        ({"kind": "sine", "amplitude": 0.01, "frequency": 2}, lambda s: 0.01 * np.sin(4 * np.pi * when(s))),
        (
            {"kind": "ramp", "height": 0.01, "start": 0.5, "length": 9},
            lambda s: np.clip(s - driven(0.5), 0, 9) / 900,
        ),
        ({"kind": "step", "height": 0.01, "start": 0.5}, lambda s: 0.01 * (s > driven(0.5))),
        ({"kind": "table", **POINTS}, lambda s: np.interp(s, *POINTS.values())),
        (rough, generated.at),
    ]
    times = np.linspace(0.013, 1.99, 24)
    places = [driven(time) for time in times]
    for profile, height in roads:
        inputs = half_car(road={"speed": typed, "profile": profile}).setup.inputs
        for name, behind in (("road_front", 0), ("road_rear", 2.7)):
            expected = [height(place - behind) for place in places]
            assert inputs[name].at(times) == pytest.approx(expected, abs=2e-10), (profile["kind"], name)


def test_the_solver_keeps_its_order_and_an_honest_error_on_ones_own_roads():
    model = {
        "coordinates": {"z": "m"},
        "parameters": {"m": "300 kg", "k": "200 kN/m", "c": "2000 N*s/m"},
        "roads": {"r": {"behind": "2 m"}},
        "kinetic": "m*z_rate^2/2",
        "elements": [
            {"kind": "spring", "along": "z - r", "stiffness": "k"},
            {"kind": "damper", "along": "z - r", "damping": "c"},
        ],
    }

    def rates(t, x):
        speed, phase = np.interp(t, TIMES, SPEEDS), 2 * np.pi * np.clip((x[2] - 16) / 9, 0, 1)
        rise = 0.01 * np.sin(phase) * 2 * np.pi / 9 * speed
        return x[1], (2e5 * (bump(x[2] - 2) - x[0]) + 2e3 * (rise - x[1])) / 300, speed

    exact = solve_ivp(rates, (0, 1.2), [0, 0, 0], "DOP853", rtol=1e-12, atol=1e-14, max_step=0.02).y[0, -1]
    study = study_of({"model": model, "road": LAP["road"], "duration": 1.2})
    coarse, fine = (jounce.run(study.replace({"solver.step": step})) for step in (0.004, 0.002))
    errors = [abs(result.metrics["final.z"] - exact) for result in (coarse, fine)]
    assert np.log2(errors[0] / errors[1]) == pytest.approx(4, abs=0.3)
    assert errors[0] < coarse.summary["accuracy"]["metrics"]["final.z"] < 1e-6


def test_the_setup_sheet_has_the_gradients_and_ride_heights_of_the_plain_model():
    sheet, rest = jounce.setup(study_of({"model": "full_car", **LAP})).summary, at_rest()
    cornering, braking = (
        (at_rest(**{key: size}) - rest) / size for key, size in (("ay", 1e-3), ("ax", -1e-3))
    )
    assert sheet["roll_gradient"] == pytest.approx(cornering[2], rel=1e-4)
    assert sheet["pitch_gradient"] == pytest.approx(braking[1], rel=1e-4)
    assert sheet["lateral_transfer_front"] == pytest.approx(cornering[3] / cornering[[3, 5]].sum(), rel=1e-4)
    assert sheet["front"]["ride_height"] == pytest.approx(0.11 + rest[0] + 1.2 * rest[1])
    by_speed = sheet["ride_height_by_speed"]
    fastest = at_rest(speed=by_speed["speed"][-1])
    assert by_speed["rear"][0] == pytest.approx(0.13)
    assert by_speed["rear"][-1] == pytest.approx(0.13 + fastest[0] - 1.5 * fastest[1])


def test_frequency_finds_the_mode_that_a_map_makes_unstable():
    # Lowering the rear unloads the front, and lowering the front loads the rear, so two modes feed each other.
    front, rear = np.array([[0.6, 6.6], [0.6, 6.6]]), np.array([[6.6, 6.6], [0.6, 0.6]])
    grid = {"front_height": [0.0, 0.2], "rear_height": [0.0, 0.2], "downforce_area": (front + rear).tolist()}
    aero = {
        "ride_height": {"front": 0.2, "rear": 0.2},
        "map": grid | {"front_share": (front / (front + rear)).tolist()},
    }
    study = half_car(aero=aero, road={"speed": SPEED | {"value": [45, 45, 45, 46]}})
    assert "porpoising" not in [warning.code for warning in jounce.frequency(half_car()).warnings]
    result, rest = jounce.frequency(study), np.r_[at_rest(aero=aero, speed=45), np.zeros(7)]

    def rates(x):
        return np.r_[x[7:], accelerations(x[:7], x[7:], aero=aero, speed=45)]

    poles = np.linalg.eigvals([(rates(rest + d) - rates(rest - d)) / 2e-6 for d in 1e-6 * np.eye(14)])
    pole = poles[poles.real.argmax()]
    ratios = [value for name, value in result.metrics.items() if name.endswith("damping_ratio")]
    assert pole.real > 0
    assert min(ratios) == pytest.approx(-pole.real / abs(pole), rel=1e-4)
    assert {"porpoising", "starting_speed"} <= {warning.code for warning in result.warnings}


def test_a_quarter_car_starts_where_its_map_balances_its_springs():
    aero = {"ride_height": 0.1, "map": {"height": [0.12, 0.0], "downforce_area": [0.4, 1.0]}}
    result = jounce.run(
        study_of({"model": "quarter_car", "aero": aero, "road": {"speed": 40, "profile": "flat"}})
    )
    height = brentq(lambda h: (0.1 - h) / (1 / 2e4 + 1 / 2e5) - 1.225 * 800 * (1 - 5 * h), 0, 0.1)
    assert result["ride_height"] == pytest.approx(height)


def test_leaving_the_map_and_touching_the_ground_warn():
    study = half_car().replace({"aero.ride_height.front": "30 mm"})
    assert {"off_aero_map", "ground_contact"} <= {warning.code for warning in jounce.run(study).warnings}
    for analysis in (jounce.setup, jounce.frequency):
        assert "off_aero_map" in [warning.code for warning in analysis(study).warnings]


def test_designs_and_variants_match_single_runs_without_compiling():
    study = half_car()
    jounce.run(study)
    vary = {
        "geometry.anti_dive": [0, 0.5],
        "aero.ride_height.front": [0.1, 0.12],
        "road.speed.scale": [1, 1.1],
    }
    loaded = len(programs.loaded)
    table = jounce.explore(study.replace({"explore": {"vary": vary, "metrics": ["rms.ride_height_front"]}}))
    changes = {address: values[-1] for address, values in vary.items()}
    single = jounce.run(study.replace(changes)).metrics["rms.ride_height_front"]
    assert table["rms.ride_height_front"][-1] == pytest.approx(single, rel=1e-9)
    assert len(set(table["rms.ride_height_front"])) == 8
    assert len(programs.loaded) == loaded
    variant = {"aero.map.downforce_area": "+10%", "geometry.cg_height": 0.5}
    compared = jounce.compare(study.replace({"variants": {"A": variant}}))
    assert compared.variants["A"].result["pitch"] == pytest.approx(
        jounce.run(study.replace(variant))["pitch"]
    )


def test_an_extended_car_keeps_its_lap():
    model = {
        "extends": "half_car",
        "define": {"rake": "ride_height_rear - ride_height_front", "load": "downforce_rear"},
    }
    plain, extended = jounce.run(half_car()), jounce.run(half_car(model=model))
    assert extended["rake"] == pytest.approx(plain["ride_height_rear"] - plain["ride_height_front"])
    assert extended["load"] == pytest.approx(plain["downforce_rear"])


def test_a_log_and_a_map_are_read_in_their_units_and_embedded(tmp_path):
    rows = (f"{t},{3.6 * v},{-0.1 * v}\n" for t, v in zip(TIMES, SPEEDS, strict=True))
    (tmp_path / "lap.csv").write_text("Time [s],Speed [km/h],Long G [g]\n" + "".join(rows))
    cells = [
        f"{1000 * rear:g};{1000 * front:g};{MAP['downforce_area'][i][j]};{100 * MAP['front_share'][i][j]:g}\n"
        for j, rear in enumerate(MAP["rear_height"])
        for i, front in enumerate(MAP["front_height"])
    ]
    (tmp_path / "map.csv").write_text("RRH [mm];FRH [mm];ClA [m^2];Balance [%]\n" + "".join(cells))
    log, aero = (
        {"kind": "file", "path": str(tmp_path / "lap.csv")},
        AERO | {"map": {"path": str(tmp_path / "map.csv")}},
    )
    keys = {"road": {"speed": log, "profile": BUMP}, "aero": aero, "duration": None}
    study = half_car(**keys, inputs={"longitudinal_acceleration": log | {"columns": {"value": "Long G"}}})
    assert study.duration == 2
    assert study.setup.inputs["longitudinal_acceleration"].at(0.7) == pytest.approx(-3 * 9.80665, rel=1e-3)
    assert jounce.run(study.replace({"inputs": LAP["inputs"]}))["pitch"] == pytest.approx(
        jounce.run(half_car())["pitch"]
    )
    (tmp_path / "sub").mkdir()
    for embed in (False, True):
        study.save(tmp_path / "sub" / "saved.yaml", embed=embed)
        again = jounce.load(tmp_path / "sub" / "saved.yaml")
        assert again.fingerprint == pickle.loads(pickle.dumps(study)).fingerprint
        assert ("map.csv" in (tmp_path / "sub" / "saved.yaml").read_text()) != embed
    (tmp_path / "map.csv").write_text("RRH [mm];FRH [mm];ClA [m^2];Balance [%]\n" + "".join(cells[1:]))
    with pytest.raises(InputError, match=r"no value at front_height = 0\.02, rear_height = 0\.03"):
        half_car(aero=aero)


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"road.speed.value": [20, 30, -30, 16]}, r"road.speed.*reaches zero at 1.05 s"),
        ({"road.speed": {"kind": "ramp", "height": 20, "duration": 1}}, "0 km/h at 0 s"),
        ({"road.speed.value": [90, 200, 90, 90]}, "bare number is in m/s"),
        ({"aero.map.downforce_area.2": [2.3, 2.7]}, r"downforce_area.2.*not a grid"),
        ({"aero.map.rear_height": [0.03, 0.1]}, "4 by 3 values for 4 by 2 heights"),
        ({"aero.map.rear_height.2": 0.1}, r"rear_height.2.*100 mm follows 100 mm"),
        ({"aero.ride_height": None}, "needs `ride_height`"),
        ({"geometry": None}, "only with `geometry`"),
        ({"geometry.roll_center_rear": 0.1}, "does not roll"),
    ],
)
def test_a_fault_is_refused_with_its_place(changes, told):
    with pytest.raises(InputError, match=told):
        half_car().replace(changes)


def test_a_road_split_by_wheel_stays_where_it_was():
    study, times = half_car(), np.linspace(0, 2, 50)
    split = study_of(split_road(study, by_side=False))
    assert split.setup.inputs["road_rear"].at(times) == pytest.approx(
        study.setup.inputs["road_rear"].at(times)
    )


def test_a_stop_after_the_run_does_no_harm():
    study = half_car(duration=1.3).replace({"road.speed.value": [20, 30, 12, 0]})
    assert jounce.run(study)["pitch"] == pytest.approx(jounce.run(half_car(duration=1.3))["pitch"], abs=1e-9)


@pytest.mark.parametrize(("factor", "told"), [(1, None), (-1, "`scale: -1`"), (1 / 9.81, "0.1 times")])
def test_an_acceleration_that_belies_the_speed_is_warned_of(factor, told):
    time = np.arange(0, 6.11, 0.05)
    # As in a logger, the speed's last sample comes before the acceleration's.
    speed = {"kind": "table", "time": time[:-1].tolist(), "value": (20 + 5 * np.cos(time[:-1])).tolist()}
    forward = {"kind": "table", "time": time.tolist(), "value": (-5 * factor * np.sin(time)).tolist()}
    speed, forward = (table | {"measured": True} for table in (speed, forward))
    study = jounce.Study(
        "half_car",
        geometry=GEOMETRY,
        road={"speed": speed, "profile": BUMP},
        inputs={"longitudinal_acceleration": forward},
    )
    assert [warning.code for warning in study.setup.warnings] == ["acceleration_mismatch"] * bool(told)
    assert all(told in warning.message for warning in study.setup.warnings)


def test_one_lap_is_taken_from_a_session_that_starts_and_ends_at_rest(tmp_path):
    (tmp_path / "session.csv").write_text("Time [s],Speed [m/s]\n0,0\n5,0\n15,20\n25,10\n30,0\n")
    speed = {"kind": "file", "path": str(tmp_path / "session.csv")}
    with pytest.raises(InputError, match="`between"):
        jounce.Study("half_car", road={"speed": speed})
    study = jounce.Study("half_car", road={"speed": speed | {"between": ["10 s", 26]}})
    study.save(tmp_path / "whole.yaml", embed=True)
    for each in (study, jounce.load(tmp_path / "whole.yaml")):
        assert each.duration == 16
        assert each.setup.context.trace.at([0, 5, 16]) == pytest.approx([10, 20, 8])
    with pytest.raises(InputError, match=r"road\.speed\.between: .* 0 s to 30 s"):
        study.replace({"road.speed.between": [10, 31]})
