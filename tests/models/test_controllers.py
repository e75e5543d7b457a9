"""Controllers in a run, against reference values and a loop written with SciPy."""

import control
import numpy as np
import pytest
from active_car import FILTERED, MODEL, SAMPLED_SKYHOOK, SKYHOOK, active
from scipy import linalg, signal

import jounce
from jounce.models.programs import program_of

DROP = {"road": {"profile": "flat"}, "initial": {"heave": 0.02}, "duration": 0.4}


@pytest.mark.parametrize(
    ("controller", "peak", "later"),
    [
        (SKYHOOK | {"limit": 1e9}, 24.49900, 4.033199),
        (SKYHOOK | {"limit": "300 N"}, 30.11240, 6.654278),
        (SAMPLED_SKYHOOK, 24.86736, 3.866945),
        (SAMPLED_SKYHOOK | {"delay": "20 ms"}, 26.85293, 3.309020),
    ],
)
def test_skyhook_gives_the_reference_values(controller, peak, later):
    result = jounce.run(active(controller, solver={"method": "adaptive"}))
    assert 1000 * abs(result["heave"]).max() == pytest.approx(peak, abs=1e-5)
    assert 1000 * result["heave"][1000] == pytest.approx(later, abs=1e-6)
    assert result.accuracy.energy_residual < 1e-7
    assert not result.warnings


def exact_drop(study, delay, limit=np.inf):
    """Return the heave, the force and the actuator's work every 1 ms, by the matrix exponential."""
    m, w, k, c, kt = (
        study.parameters[n]
        for n in ("sprung_mass", "unsprung_mass", "stiffness", "damping", "tire_stiffness")
    )
    ct, spring = study.parameters["tire_damping"], np.array([-k, -c, k, c, 1])
    rates = np.array(
        [[0, 1, 0, 0, 0], spring / m, [0, 0, 0, 1, 0], (-spring - [0, 0, kt, ct, 0]) / w, [0] * 5]
    )
    step, x, state, waiting, rows = linalg.expm(rates / 1000), np.array([0.02, 0, 0, 0, 0]), 0.0, {}, []
    work = 0.0
    for now in range(401):
        x[4] = waiting.pop(now, x[4])
        if now % 10 == 0:
            y = np.array([x[1], rates[1] @ x])
            waiting[now + delay] = np.clip(-900 * state + y @ [-2000, -40], -limit, limit)
            state, x[4] = 0.5 * state + y @ [0.2, 0.01], waiting.pop(now, x[4])
        rows.append((x[0], x[4], work))
        before, x = x, step @ x
        work += x[4] * (x[0] - x[2] - before[0] + before[2])
    return np.transpose(rows)


@pytest.mark.parametrize("method", ["rk4", "adaptive"])
@pytest.mark.parametrize(("delay", "limit"), [(0, 1e9), (4, 1e9), (10, 1e9), (13, 60), (30, 1e9), (79, 1e9)])
def test_a_delay_of_any_length_and_the_work_match_an_exact_loop(method, delay, limit):
    study = active(FILTERED | {"delay": f"{delay} ms", "limit": limit}, solver={"method": method}, **DROP)
    result, (heave, force, work) = jounce.run(study), exact_drop(study, delay, limit)
    np.testing.assert_allclose(result["heave"], heave, atol=1e-8)
    np.testing.assert_allclose(result["u"], force, atol=1e-3)
    np.testing.assert_allclose(result["input_work"], work, atol=1e-5)
    rate = result["heave_velocity"] - result["wheel_velocity"]
    np.testing.assert_allclose(result["u_power"], force * rate, atol=1e-3)
    assert result.metrics["peak.u"] == pytest.approx(abs(force).max(), rel=1e-5)


@pytest.mark.parametrize(("method", "order"), [("euler", 1), ("verlet", 2), ("rk4", 4)])
def test_no_method_loses_its_order_when_samples_fall_within_steps(method, order):
    errors = []
    for count in (37, 74, 148) if order > 1 else (370, 740, 1480):
        solver = {"method": method, "step": 0.1 / count, "sample": 0.1, "check": False}
        study = active(FILTERED | {"limit": 60}, solver=solver, **DROP)
        errors.append(abs(jounce.run(study)["heave"] - exact_drop(study, 13, 60)[0, ::100]).max())
    assert np.log2(errors[1] / errors[2]) == pytest.approx(order, abs=0.3)


def test_every_number_is_swept_without_new_equations():
    vary = {
        "D.0.0": [-1000, -2500],
        "limit": ["50 N", "1 kN"],
        "sample": ["5 ms", 0.01],
        "delay": [0, "17 ms"],
    }
    explore = {"vary": {f"controllers.sky.{key}": values for key, values in vary.items()}}
    study = active(FILTERED, explore=explore | {"metrics": ["rms.heave"]}, **DROP)
    table = jounce.explore(study)
    programs = {program_of(table.promote(row).setup.model, study.setup.options) for row in range(16)}
    assert programs == {program_of(study.setup.model, study.setup.options)}
    alone = [jounce.run(table.promote(row)).metrics["rms.heave"] for row in range(16)]
    np.testing.assert_allclose(table["rms.heave"], alone, rtol=1e-10)
    assert len(set(alone)) == 16


def test_systems_go_in_as_they_are_and_save_as_matrices(tmp_path):
    wiring = {"measures": "heave_velocity", "drives": "u"}
    lag = control.c2d(control.tf([-3000], [0.02, 1]), 0.005)
    for system in (lag, control.ss(lag), signal.dlti(lag.num[0][0], lag.den[0][0], dt=0.005)):
        study = active(wiring | {"system": system})
        study.save(tmp_path / "saved.yaml")
        assert jounce.load(tmp_path / "saved.yaml").fingerprint == study.fingerprint
        saved = study.to_dict()["controllers"]["sky"]
        assert control.ss(*(saved[key] for key in "ABCD"), saved["sample"])(0.3j) == pytest.approx(lag(0.3j))
    gain = study.replace({"controllers.sky.system": signal.lti([-3000], [1]), "controllers.sky.sample": None})
    assert gain.fingerprint == active(SKYHOOK).fingerprint
    assert gain.replace({"controllers": None}).fingerprint == jounce.Study(MODEL).fingerprint


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"measures": ["heave_acceleration"]}, "algebraic loop: 'heave_acceleration' follows 'u'.*`sample`"),
        ({"measures": ["heave_velocty"]}, "Did you mean 'heave_velocity'"),
        ({"drives": ["road"]}, "'road' is not an input .* that a controller can drive"),
        ({"D": [[1, 2]]}, "is 1 × 2, and must be 1 × 1"),
        ({"A": [[1]], "B": [[1]]}, "C.*is missing, and must be 1 × 1"),
        ({"B": [[1]]}, "`A` is missing"),
        ({"D": [["fast"]]}, r"D\W+0\W+0"),
        ({"delay": "5 ms"}, "needs a `sample`"),
        ({"limit": "3 mm"}, "not of force"),
        ({"sample": "1 ms", "delay": "1 s"}, "shorter delay"),
        ({"system": control.tf([1, 0], [1])}, "proper system"),
        ({"system": control.tf([1], [1, 1]), "sample": 0.01}, "c2d"),
        ({"system": control.tf([1], [1, 1], 0.1), "sample": 0.01}, "is not the `sample`"),
    ],
)
def test_a_faulty_controller_is_refused_with_the_remedy(changes, words):
    with pytest.raises(jounce.InputError, match=words):
        jounce.run(active(SKYHOOK | changes))


def test_an_input_that_moves_a_part_cannot_be_driven():
    model = {"coordinates": {"x": "m"}, "inputs": {"base": "m"}, "kinetic": "x_rate^2/2", "units": "none"}
    model |= {
        "coordinates": ["x"],
        "inputs": ["base"],
        "elements": [{"kind": "damper", "along": "x - base", "damping": 1}],
    }
    with pytest.raises(jounce.InputError, match=r"cannot change at once.*`states`"):
        jounce.run(jounce.Study(model, controllers={"c": {"measures": "x", "drives": "base", "D": 1}}))


def test_a_step_response_is_judged_against_the_level_of_the_closed_loop():
    law = FILTERED | {"measures": ["heave", "heave_velocity"], "C": [[0]], "D": [[-10_000, -500]]}
    pushed = {"road": {"profile": "flat"}, "inputs": {"u": {"kind": "step", "height": 100}}}
    result = jounce.run(active(law, **pushed))
    level = 100 / (20_000 + 10_000)
    assert result.metrics["overshoot"] == pytest.approx(result["heave"].max() / level - 1, rel=1e-4)


def test_active_and_passive_are_compared_and_derived():
    study = active(FILTERED, variants={"off": {"controllers.sky.limit": 0}}, **DROP)
    passive = jounce.compare(study).summary["variants"]["off"]["metrics"]
    assert passive["final.heave"] == pytest.approx(exact_drop(study, 13, limit=0)[0, -1], rel=1e-6)
    assert jounce.derive(study).summary["controllers"]["sky"]["delay"] == 0.013


def test_the_force_of_a_constraint_cannot_be_fed_straight_back():
    elements = [
        {"kind": "constraint", "name": "rod", "along": "x - y"},
        {"kind": "force", "along": "x", "value": "f"},
    ]
    model = {
        "units": "none",
        "coordinates": ["x", "y"],
        "inputs": ["f"],
        "kinetic": "x_rate^2 + y_rate^2",
        "elements": elements,
    }
    with pytest.raises(jounce.InputError, match="algebraic loop: 'rod_force'"):
        jounce.run(jounce.Study(model, controllers={"c": {"measures": "rod_force", "drives": "f", "D": 1}}))


def test_preview_delayed_by_its_lead_gives_the_road_under_the_wheel():
    preview = {"measures": "ahead", "drives": "u", "D": 1000, "sample": 0.01, "delay": 0.05}
    model = MODEL | {"roads": {"ahead": {"behind": "-0.45 m"}}}
    result = jounce.run(jounce.Study(model, controllers={"preview": preview}, road={"speed": 9}))
    assert result["u"].max() > 40
    np.testing.assert_allclose(result["u"][::10], 1000 * result["road"][::10], atol=1e-9)


def test_a_limited_force_never_reads_past_its_limit():
    vary = {"controllers.sky.D.0.0": [-3000, -5000, -8000]}
    study = active(SKYHOOK | {"limit": 300}, explore={"vary": vary, "metrics": ["peak.u", "min.sky_u"]})
    table, metrics = jounce.explore(study), jounce.run(study).metrics
    assert {*table["peak.u"], *-table["min.sky_u"], metrics["peak.u"], metrics["peak.sky_u"]} == {300}
    pushed = study.replace({"inputs.u": {"kind": "step", "height": 100}})
    assert jounce.run(pushed).metrics["peak.u"] == pytest.approx(400, rel=1e-3)


def test_a_transfer_matrix_goes_in_without_slycot():
    s = control.tf("s")
    system = control.combine_tf([[-300 / s - 20, (s + 3) / (s * (s + 40))]])
    saved = active({"measures": "heave, travel", "drives": "u", "system": system}).spec.controllers["sky"]
    np.testing.assert_allclose(control.ss(saved.A, saved.B, saved.C, saved.D)(2j), system(2j), rtol=1e-10)


def test_a_measurement_that_is_not_zero_at_rest_is_pointed_out():
    study = active(SKYHOOK | {"measures": "tire_load", "D": 0.1, "limit": 50}, duration=1)
    assert [warning.code for warning in jounce.run(study).warnings] == ["controller_offset"]
    # That holds the actuator at its limit, where it has no gain.
    assert [warning.code for warning in jounce.frequency(study).warnings] == ["idle_controller"]
    assert not jounce.frequency(study.replace({"controllers.sky.limit": 500})).warnings
    off = study.replace({"controllers.sky.limit": 0})
    assert not (jounce.run(off).warnings or jounce.frequency(off).warnings)
