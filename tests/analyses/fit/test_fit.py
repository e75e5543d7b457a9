"""Fits to records made by closed forms or by SciPy, in which the true values are known."""

import pickle

import numpy as np
import pytest
from scipy.integrate import solve_ivp

import jounce
from jounce.study.records import records_of

RNG = np.random.default_rng


def decay(time, stiffness=400.0, damping=0.4, position=0.1, velocity=0.0):
    """Return the free motion of a unit mass."""
    sigma = damping / 2
    omega = np.sqrt(stiffness - sigma**2)
    swing = position * np.cos(omega * time) + (velocity + sigma * position) / omega * np.sin(omega * time)
    return np.exp(-sigma * time) * swing


def noisy(values, share=0.01, seed=0):
    return (values + share * np.std(values) * RNG(seed).normal(size=len(values))).tolist()


def log(time, inputs=None, **channels):
    return {"time": time.tolist(), "channels": channels, "inputs": inputs or {}}


def oscillator(measured, vary, stiffness=400.0, damping=0.4, fit=(), **sections):
    return jounce.Study(
        "oscillator",
        parameters={"mass": 1, "force": 0, "stiffness": stiffness, "damping": damping},
        measured=measured,
        fit={"vary": vary if isinstance(vary, dict) else {name: {} for name in vary}, **dict(fit)},
        **{"initial": {"position": 0.1}} | sections,
    )


DRIVEN = {
    "coordinates": {"x": "m"},
    "inputs": {"force": "N"},
    "parameters": {"mass": "1 kg", "stiffness": "140 N/m", "damping": "9 N*s/m"},
    "kinetic": "mass*x_rate^2/2",
    "potential": "stiffness*x^2/2",
    "elements": [{"kind": "force", "along": "x", "value": "force - damping*x_rate"}],
}


def holds(result, truth, rel):
    """Check each value against the truth, and that its interval is as wide as its error, within chance."""
    for name, value in truth.items():
        found = result.values[name]
        assert found.value == pytest.approx(value, rel=rel), name
        assert abs(found.value - value) <= found.high - found.low, name


def codes(result):
    return [warning.code for warning in result.warnings]


TIME = np.arange(501) * 0.01
FREE_SWING = {"rig": log(TIME, position=noisy(decay(TIME)))}


@pytest.mark.parametrize("factor", [1 / 9, 1 / 3, 3, 9])
def test_a_long_lightly_damped_record_is_fitted_from_far_off(factor):
    time = np.arange(8001) * 0.02  # 500 periods
    measured = {"rig": log(time, position=noisy(decay(time, damping=0.01, velocity=1.0), 0.1))}
    vary = ["stiffness", "damping", "initial.position", "initial.velocity"]
    result = jounce.fit(oscillator(measured, vary, 400 * factor, 0.01 / factor, initial={"position": 0}))
    holds(result, {"stiffness": 400}, 1e-5)
    holds(result, {"damping": 0.01, "initial.position": 0.1, "initial.velocity": 1.0}, 0.03)
    assert not result.warnings


@pytest.mark.parametrize("solver", [{}, {"method": "euler", "step": 0.01}, {"method": "stiff"}])
def test_the_solvers_error_is_not_fitted(solver):
    time = np.arange(41) * 0.05  # six samples a period, and no noise
    study = oscillator({"rig": log(time, position=decay(time).tolist())}, ["stiffness", "damping"], 300, 1)
    result = jounce.fit(study.replace({"solver": solver}))
    holds(result, {"stiffness": 400, "damping": 0.4}, 1e-5)
    assert not result.warnings
    rerun = jounce.run(records_of(result.promote())[0].study.replace({"solver.sample": 0.05}))
    assert rerun["position"] == pytest.approx(decay(time), abs=1e-6)


def test_each_record_has_its_own_start_and_a_validating_one_moves_nothing(tmp_path):
    measured = {
        "high": log(TIME, position=noisy(decay(TIME, position=0.2))),
        "heavy": log(TIME, position=noisy(decay(TIME, 200, 0.2, -0.05))) | {"set": {"mass": 2}},
        "other": log(TIME, position=noisy(decay(TIME, 410, position=0.3))) | {"use": "validate"},
    }
    result = jounce.fit(oscillator(measured, ["stiffness", "damping", "initial.position"], 150, 1))
    starts = {"measured.high.set.initial.position": 0.2, "measured.heavy.set.initial.position": -0.05}
    holds(result, {"stiffness": 400, "damping": 0.4, **starts}, 0.01)
    assert (
        result.records["high"]["position"].explained > 0.999 > result.records["other"]["position"].explained
    )
    result.promote().save(tmp_path / "fitted.yaml")
    for record in records_of(jounce.load(tmp_path / "fitted.yaml")):
        run, own = jounce.run(record.study), record.channels[0]
        error = np.sqrt(np.mean((np.interp(own.time, run.time, run["position"]) - own.values) ** 2))
        assert error == pytest.approx(result.records[record.name]["position"].rms_error, rel=1e-3)


def test_channels_are_weighted_by_their_noise():
    velocity = (decay(TIME + 1e-6) - decay(TIME - 1e-6)) / 2e-6
    measured = {"rig": log(TIME, position=noisy(decay(TIME), 0.002), velocity=noisy(velocity, 1.0, seed=1))}
    holds(jounce.fit(oscillator(measured, ["stiffness", "damping"], 200, 1)), {"damping": 0.4}, 1e-3)


def test_offsets_and_delays_of_inputs_and_channels():
    def force(t):
        return 5 * np.sin(7 * t) + 4 * np.sin(23 * t)

    def rates(t, x):
        return x[1], force(max(t - 0.012, 0)) + 1.5 - 400 * x[0] - 3 * x[1]

    x = solve_ivp(rates, (0, 5), (0.1, 0), dense_output=True, rtol=1e-9, atol=1e-11).sol
    inputs = {
        "force": {"values": force(TIME).tolist(), "offset": "fit", "delay": "fit", "interpolation": "smooth"}
    }
    position = {"values": noisy(x(TIME)[0] - 2.0, 0.002), "offset": "fit"}
    velocity = {"values": noisy(x(np.maximum(TIME - 0.02, 0))[1], 0.002, 1), "delay": "fit"}
    measured = {"rig": log(TIME, inputs, x=position, x_rate=velocity)}
    result = jounce.fit(
        jounce.Study(
            DRIVEN, initial={"x": 0.1}, measured=measured, fit={"vary": {"stiffness": {}, "damping": {}}}
        )
    )
    own = {"inputs.force.offset": 1.5, "inputs.force.delay": 0.012, "channels.x.offset": 2.0}
    own["channels.x_rate.delay"] = 0.02
    holds(
        result, {"stiffness": 400, "damping": 3} | {f"measured.rig.{key}": v for key, v in own.items()}, 0.02
    )
    assert records_of(result.promote())[0].channels[0].values[0] == pytest.approx(0.1, abs=1e-3)


def refitted(truth, channels, starts, every=5, share=0.005):
    """Fit a study's own run, from other values."""
    run = jounce.run(truth)
    measured = {"rig": log(run.time[::every], **{c: noisy(run[c][::every], share, len(c)) for c in channels})}
    return jounce.fit(
        truth.replace(starts | {"measured": measured, "fit.vary": {name: {} for name in starts}})
    )


def test_hardware_and_numbers_that_change_the_road():
    truth = jounce.Study(
        "quarter_car",
        hardware={"damper": {"velocity": [-1, -0.1, 0, 0.1, 1], "force": [-1200, -200, 0, 400, 2500]}},
        road={"speed": 10, "profile": {"kind": "bump", "height": 0.05, "length": 2}},
        duration=2,
    )
    values = {
        "road.speed": 10,
        "road.profile.height": 0.05,
        "hardware.damper.force.4": 2500,
        "stiffness": 20000,
    }
    truth = truth.replace({"stiffness": 20000})
    starts = dict(zip(values, (7, 0.1, 900, 50000), strict=True))
    holds(refitted(truth, ["travel", "heave_acceleration"], starts), values, 0.02)


def test_a_models_table():
    model = {
        "coordinates": {"x": "m"},
        "parameters": {"m": "1 kg"},
        "tables": {"spring": {"x": ["-1 m", "0 m", "1 m"], "value": ["-90 N", "0 N", "30 N"]}},
        "kinetic": "m*x_rate^2/2",
        "elements": [{"kind": "force", "along": "x", "value": "-spring(x)"}],
    }
    truth = jounce.Study(model, initial={"x": 0.5}, duration=3)
    starts = {"model.tables.spring.value.0": -30.0, "model.tables.spring.value.2": 80.0}
    result = refitted(truth, ["x"], starts, every=10)
    holds(result, dict(zip(starts, (-90, 30), strict=True)), 0.01)


def test_friction():
    """Each half swing of a mass with dry friction is a cosine about ±F/k, until it sticks."""
    time, half = np.arange(301) * 0.01, np.pi / 10
    swings = np.minimum(time // half, 7)
    centers, left = 0.007 * (-1) ** swings, 0.1 - 0.014 * swings
    position = np.where(swings < 7, centers + (left - 0.007) * np.cos(10 * time), -0.002)
    model = {
        "coordinates": {"x": "m"},
        "parameters": {"m": "1 kg", "k": "300 N/m", "drag": "0.25 N"},
        "kinetic": "m*x_rate^2/2",
        "potential": "k*x^2/2",
        "elements": [{"kind": "friction", "along": "x", "sliding": "drag"}],
    }
    measured, vary = {"rig": log(time, x=noisy(position))}, {"k": {}, "drag": {}}
    result = jounce.fit(jounce.Study(model, initial={"x": 0.1}, measured=measured, fit={"vary": vary}))
    holds(result, {"k": 100, "drag": 0.7}, 0.01)


def test_contact():
    truth = jounce.Study("drop", duration=1)
    values = {name: truth.parameters[name] for name in ("stiffness", "damping")}
    starts = {"stiffness": 3 * values["stiffness"], "damping": values["damping"] / 3}
    holds(refitted(truth, ["ground_force"], starts, every=2), values, 0.02)


def test_a_constraint():
    """A mass on a rod, in Cartesian coordinates, is a pendulum."""
    time = np.arange(201) * 0.02
    rates = lambda t, x: (x[1], -9.81 * np.sin(x[0]) - 0.3 * x[1])  # noqa: E731
    angle = solve_ivp(rates, (0, 4), (1.0, 0), t_eval=time, rtol=1e-9, atol=1e-11).y[0]
    model = {
        "coordinates": {"x": "m", "y": "m"},
        "parameters": {"m": "1 kg", "g": "4 m/s^2", "c": "0.9 N*s/m", "rod": "1 m"},
        "kinetic": "m*(x_rate^2 + y_rate^2)/2",
        "potential": "-m*g*y",
        "elements": [
            {"kind": "constraint", "along": "sqrt(x^2 + y^2) - rod"},
            *({"kind": "damper", "along": name, "damping": "c"} for name in "xy"),
        ],
    }
    measured, vary = {"rig": log(time, x=noisy(np.sin(angle)))}, {"g": {}, "c": {}, "initial.x": {}}
    initial = {"x": 0.5}
    result = jounce.fit(jounce.Study(model, initial=initial, measured=measured, fit={"vary": vary}))
    holds(result, {"g": 9.81, "c": 0.3, "initial.x": np.sin(1.0)}, 0.02)


def test_a_free_mass_that_drifts_is_fitted_in_segments():
    time = np.arange(2001) * 0.01
    force, unseen = 10 * np.sin(9 * time) + 10 * np.sin(14 * time), 0.2 * np.sin(0.5 * time)
    rates = lambda t, x: (x[1], (np.interp(t, time, force + unseen) - x[1]) / 2)  # noqa: E731
    position = solve_ivp(rates, (0, 20), (0, 0), t_eval=time, max_step=0.01).y[0]
    measured = {
        "rig": log(time, {"force": force.tolist()}, x=(position + 1e-5 * RNG(0).normal(size=2001)).tolist())
    }
    study = jounce.Study(
        DRIVEN, parameters={"stiffness": 0, "damping": 1}, measured=measured, fit={"vary": {"mass": {}}}
    )
    result = jounce.fit(study)
    holds(result, {"mass": 2}, 0.003)
    assert result.record.records[0].restarts and "segments" in " ".join(result.summary["notes"])
    assert not jounce.fit(study.replace({"fit.segment": 0, "fit.starts": 1})).record.records[0].restarts


def test_segments_do_not_hide_a_fit_that_is_lost():
    """No spring follows a motion that grows, and the best of them is none."""
    growing = {"rig": log(TIME, position=noisy(0.1 * np.cosh(TIME / 2)))}
    result = jounce.fit(oscillator(growing, ["stiffness"], 1, 4, fit={"starts": 1}))
    assert not result.record.records[0].restarts
    assert "poor_fit" in codes(result)


def test_a_bound_holds_and_an_inert_value_stays():
    result = jounce.fit(oscillator(FREE_SWING, {"stiffness": {}, "damping": {"from": 0.6, "to": 5}}, 300, 2))
    assert result.values["damping"].value == pytest.approx(0.6, rel=1e-4)
    assert [value.on_bound for value in result.record.values] == [False, True]
    result = jounce.fit(oscillator(FREE_SWING, ["mass", "stiffness", "damping"], 300, 1))
    assert result.record.unidentifiable == (("mass", "stiffness", "damping"),)
    assert result.values["stiffness"].value / result.values["mass"].value == pytest.approx(400, rel=1e-3)
    assert 0.3 < result.values["mass"].value < 3


def test_progress_previews_and_cancelling():
    class Watcher:
        def __init__(self):
            self.reports, self.drawings = [], []

        def __call__(self, done, total):
            self.reports.append(done / total)

        def preview(self, draw):
            self.drawings.append(draw)

    study, watcher = oscillator(FREE_SWING, ["stiffness", "damping"], 150, 1), Watcher()
    result = jounce.fit(study, progress=watcher)
    assert watcher.reports == sorted(watcher.reports) and watcher.reports[-1] == 1
    first, last = (
        [curve.y for curve in draw().plots[0].curves]
        for draw in watcher.drawings[:: len(watcher.drawings) - 1]
    )
    assert np.std(last[0] - last[1]) < np.std(first[0] - first[1]) / 10
    assert pickle.loads(pickle.dumps(result)).values == jounce.fit(study, threads=1).values

    def cancel(done, total):
        if done > 10:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        jounce.fit(study, progress=cancel)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"measured": None}, "measured: there is no record to fit to"),
        ({"measured.rig.use": "validate"}, "every record only validates"),
        ({"fit.vary": {}}, "there is nothing to fit"),
        ({"fit.vary": {"stifness": {}}}, "fit.vary.stifness: .*Did you mean 'stiffness'"),
        ({"fit.vary": {"initial.positon": {}}}, "fit.vary.initial.positon: .*Did you mean 'position'"),
        ({"fit.vary": {"solver.step": {}}}, "cannot be fitted"),
        ({"fit.vary": {"damping": {"from": "1 kg"}}}, "fit.vary.damping: "),
        ({"fit.vary": {"damping": {"from": 1, "to": 1}}}, "the range is a single value"),
        ({"fit.vary": {"damping": {}, "parameters.damping": {}}}, "the same address as `damping`"),
        ({"measured.rig.set": {"damping": 1}}, "every fitted record sets it"),
        ({"fit.vary": {"measured.rig.channels.position.offset": {}}}, "Write `offset: fit`"),
    ],
)
def test_refusals(changes, words):
    with pytest.raises(jounce.InputError, match=words):
        jounce.fit(oscillator(FREE_SWING, ["damping"]).replace(changes))


def test_the_command(tmp_path, cli):
    oscillator(FREE_SWING, ["stiffness", "damping"], 150, 1).save(tmp_path / "rig.yaml")
    arguments = "fit", tmp_path / "rig.yaml", "--json", "--promote", tmp_path / "fitted.yaml"
    found = cli(*arguments).json
    assert found["values"]["stiffness"]["low"] < 400 < found["values"]["stiffness"]["high"]
    assert found["records"]["rig"]["position"]["explained"] == pytest.approx(1 - 1e-4, abs=2e-5)
    assert (
        jounce.load(tmp_path / "fitted.yaml").parameters["stiffness"] == found["values"]["stiffness"]["value"]
    )
    assert "already exists" in cli(*arguments).err


def test_a_promoted_study_finds_its_log_from_another_folder_and_an_embedded_one_needs_none(tmp_path, cli):
    columns = np.column_stack([TIME, 1000 * np.array(FREE_SWING["rig"]["channels"]["position"])])
    np.savetxt("rig.csv", columns, delimiter=",", header="time [s],pot [mm]", comments="")
    study = oscillator({"rig": {"path": "rig.csv", "channels": {"position": "pot"}}}, ["damping"], 400, 1)
    study.save("rig.yaml")
    study.save("embedded.yaml", embed=True)
    (tmp_path / "fitted").mkdir()
    found = cli("fit", "rig.yaml", "--json", "--promote", "fitted/rig.yaml").json
    error = cli("run", "fitted/rig.yaml", "--json").json["metrics"]["error.position"]
    assert error == pytest.approx(found["records"]["rig"]["position"]["rms_error"], rel=1e-4)
    (tmp_path / "rig.csv").unlink()
    assert cli("fit", "embedded.yaml", "--json").json["values"] == found["values"]


def test_the_limits(monkeypatch):
    many = {f"rig{number}": FREE_SWING["rig"] for number in range(25)}
    with pytest.raises(jounce.InputError, match="51 fitted values are past the limit of 50"):
        jounce.fit(oscillator(many, ["damping", "initial.position", "initial.velocity"]))
    monkeypatch.setattr("jounce.analyses.fit.unknowns.MAX_SAMPLES", 500)
    with pytest.raises(jounce.InputError, match="501 scored samples are past the limit"):
        jounce.fit(oscillator(FREE_SWING, ["damping"]))
