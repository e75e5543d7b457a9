"""A definition that extends a model of the catalog."""

import base64
import pickle

import numpy as np
import pytest
from pytest import approx
from scipy.integrate import solve_ivp

import jounce
from jounce.models import CATALOG
from jounce.report.motion import motion_of

SEAT = {
    "extends": "quarter_car",
    "coordinates": {"seat": "m"},
    "parameters": {"seat_mass": "75 kg", "cushion": "22 kN/m", "cushion_damping": "700 N*s/m"},
    "kinetic": "seat_mass*seat_rate^2/2",
    "potential": "seat_mass*gravity*seat",
    "elements": [
        {"kind": "spring", "along": "seat - heave", "stiffness": "cushion"},
        {"kind": "damper", "along": "seat - heave", "damping": "cushion_damping"},
    ],
    "comfort": {"seat": "seat_acceleration"},
}
# A mass fixed to the body, which is what `payload` gives.
CARGO = {
    "extends": "half_car",
    "parameters": {"M": "200 kg", "at": "-0.9 m"},
    "define": {"floor": "heave + at*pitch"},
    "kinetic": "M*floor_rate^2/2",
    "potential": "M*gravity*floor",
    "comfort": {"cargo": "heave_acceleration + at*pitch_acceleration"},
}
AS_PAYLOAD = {"payload": [{"mass": 200, "x": -0.9}], "points": {"cargo": {"x": -0.9}}}
EQUIPPED = {
    "options": {"lift_off": True},
    "hardware": {
        "rear": {"spring": {"rate": "30 N/mm"}, "bump_stop": {"gap": "50 mm", "stiffness": "200 N/mm"}}
    },
    "inputs": {"body_force": {"kind": "step", "height": "-500 N"}},
    "duration": 2,
}


def known(figures):
    return {name: value for name, value in figures.items() if value is not None}


def test_a_quarter_car_with_a_seat_has_the_reference_values():
    result = jounce.run(jounce.Study(SEAT))
    assert np.abs(result["seat_acceleration"]).max() == approx(4.99684, abs=1e-5)
    assert result.metrics["peak.seat_acceleration"] == approx(4.99693, abs=1e-5)  # between the samples
    assert result.metrics["rms.seat_acceleration"] == approx(0.845469, abs=1e-6)
    assert result["travel"][0] == approx(-0.0367875, abs=1e-10)
    assert np.ptp(result["seat"][:400]) < 1e-12  # It is at rest until the bump.
    assert result["tire_load"][0] == approx(415 * 9.81)
    assert np.ptp(result["total_energy"]) < 1e-6 * np.ptp(result["input_work"])
    assert 0 < result.summary["accuracy"]["metrics"]["comfort.rms_seat"] < 1e-6
    undamped = jounce.frequency(jounce.Study(SEAT, parameters={"damping": 0, "cushion_damping": 0}))
    hertz = [mode["frequency"] for mode in undamped.summary["modes"]]
    assert hertz == approx([1.0873527, 3.1042971, 11.809915], rel=1e-7)


@pytest.mark.parametrize("name", [name for name, model in CATALOG.items() if model.has_coordinates])
def test_a_model_with_nothing_added_loses_nothing(name):
    plain, extended = (jounce.run(jounce.Study(model, duration=1.5)) for model in (name, {"extends": name}))
    assert known(extended.metrics) == approx(known(plain.metrics), rel=1e-9, abs=1e-9)


def test_an_added_mass_is_a_payload_with_hardware_and_loads_too():
    ours, theirs = jounce.Study(CARGO, **EQUIPPED), jounce.Study("half_car", **EQUIPPED, **AS_PAYLOAD)
    found, expected = jounce.run(ours).metrics, jounce.run(theirs).metrics
    assert expected["on_stops_rear"] > 0
    assert {name: found[name] for name in expected} == approx(dict(expected), rel=1e-7, abs=1e-7)
    for axle in ("front", "rear"):
        assert known(jounce.setup(ours).summary[axle]) == approx(known(jounce.setup(theirs).summary[axle]))


def test_a_step_response_is_counted_from_the_sag_and_ends_where_the_additions_leave_it():
    step = {"road": {"profile": {"kind": "step", "height": 0.03}}}
    found, expected = (
        jounce.run(study).metrics
        for study in (jounce.Study(CARGO, **step), jounce.Study("half_car", **step, **AS_PAYLOAD))
    )
    for name in ("overshoot", "rise_time", "settling_time"):
        assert found[name] == approx(expected[name])
    # A second spring makes the oscillator's damping ratio 2000/(2·√(400·30000)).
    stiffer = {
        "extends": "oscillator",
        "elements": [{"kind": "spring", "along": "position", "stiffness": 1e4}],
    }
    ratio = 1000 / np.sqrt(400 * 30000)
    overshoot = jounce.run(jounce.Study(stiffer)).metrics["overshoot"]
    assert overshoot == approx(np.exp(-np.pi * ratio / np.sqrt(1 - ratio**2)), rel=1e-5)
    # A later step is measured apart from the constant force's.
    stiffer |= {
        "roads": {"r": {}},
        "elements": [{"kind": "spring", "along": "position - r", "stiffness": 1e4}],
    }
    road = {"profile": {"kind": "step", "height": 0.03, "start": 7}}
    assert jounce.run(jounce.Study(stiffer, road=road)).metrics["overshoot"] == approx(overshoot, rel=1e-5)


def test_the_rate_of_a_channel_may_stand_in_the_kinetic_energy():
    inerter = {"extends": "quarter_car", "parameters": {"b": "20 kg"}, "kinetic": "b*travel_rate^2/2"}
    modes = jounce.frequency(jounce.Study(inerter, parameters={"damping": 0})).summary["modes"]
    assert [mode["frequency"] for mode in modes] == approx([1.2054994, 9.6922437], rel=1e-7)
    assert [warning.code for warning in jounce.setup(jounce.Study(inerter)).warnings] == ["added_at_wheel"]


def test_a_pendulum_on_the_slider_moves_as_equations_written_apart_say():
    model = jounce.Model(
        extends="slider",
        coordinates={"th": "rad"},
        parameters={"m": "1 kg", "l": "0.5 m"},
        define={"x": "position + l*sin(th)", "y": "-l*cos(th)"},
        kinetic="m*(x_rate^2 + y_rate^2)/2",
        potential="m*gravity*y",
        elements=[{"kind": "friction", "along": "th", "sliding": "0 N*m"}],
    )

    def slope(t, state):
        x, v, th, w = state
        pull = -20 * (1 - 1 / np.hypot(1, x)) * x
        mass = [[6, 0.5 * np.cos(th)], [0.5 * np.cos(th), 0.25]]
        a, alpha = np.linalg.solve(mass, [pull + 0.5 * w**2 * np.sin(th), -5 * np.sin(th)])
        return v, a, w, alpha

    study = jounce.Study(model, parameters={"friction": 0}, initial={"position": 1, "th": 1}, duration=2)
    truth = solve_ivp(slope, (0, 2), [1, 0, 1, 0], rtol=1e-11, atol=1e-12).y[:, -1]
    result = jounce.run(study)
    assert [result[name][-1] for name in ("position", "velocity", "th", "th_rate")] == approx(truth, abs=1e-5)


def test_a_landing_with_a_pack_takes_its_impulse_and_rebound_from_the_motion():
    pack = {
        "extends": "drop",
        "coordinates": {"pack": "m"},
        "parameters": {"M": "20 kg"},
        "kinetic": "M*(velocity + pack_rate)^2/2",
        "potential": "M*gravity*(position + pack)",
        "elements": [{"kind": "spring", "along": "pack", "stiffness": 5000}],
    }
    result = jounce.run(
        jounce.Study(pack, parameters={"damping": 200}, solver={"sample": 1e-4}, duration=1.5)
    )
    force = result["ground_force"]
    _, release, landing = np.flatnonzero(np.diff(force > 0))[:3] + 1
    assert result.metrics["impulse"] == approx(force[:release].sum() * 1e-4, rel=1e-3)
    assert result.metrics["rebound_height"] == approx(result["position"][release:landing].max(), rel=1e-5)


def test_an_added_pendulum_starts_hanging_and_a_weight_on_nothing_is_refused():
    hung = {
        "extends": "quarter_car",
        "coordinates": {"th": "rad"},
        "parameters": {"m": "5 kg", "l": "0.3 m"},
        "define": {"x": "l*cos(th + 1.2)", "y": "heave + l*sin(th + 1.2)"},  # At zero it is nearly upright.
        "kinetic": "m*(x_rate^2 + y_rate^2)/2",
        "potential": "m*gravity*y",
    }
    result = jounce.run(jounce.Study(hung, duration=1.5))
    assert result["y"][0] - result["heave"][0] == approx(-0.3)
    with pytest.raises(jounce.InputError, match="model: the car has no static equilibrium"):
        jounce.run(jounce.Study(SEAT | {"elements": []}))


def test_a_weight_that_tips_the_car_over_is_refused():
    cargo, options = {"M": "900 kg", "at": "-4 m"}, {"lift_off": True}
    seat = SEAT | {
        "extends": "half_car",
        "parameters": SEAT["parameters"] | {"seat_mass": "900 kg", "at": "4 m"},
    }
    seat["elements"] = [{"kind": "spring", "along": "seat - heave + at*pitch", "stiffness": 222000}]
    for model in (seat, CARGO | {"parameters": cargo}):
        with pytest.raises(jounce.InputError, match="no static equilibrium"):
            jounce.run(jounce.Study(model, options=options))


def test_added_bodies_are_drawn_where_they_are_joined():
    run = jounce.run(jounce.load("seat_and_engine").replace({"duration": 0.2}))
    (take,) = motion_of(run.view).takes
    drawn = {shape.label: shape.start for shape in take.shapes if shape.kind == "mass"}
    for name, x in (("seat", -0.2), ("engine", 1.0)):
        place, lift = (
            np.frombuffer(base64.b64decode(take.tracks[i])) for i in (drawn[name].x, drawn[name].lift)
        )
        assert place == approx(x)
        assert lift == approx(run[name])


def test_it_is_saved_reopened_pickled_and_swept(tmp_path):
    vary = {"seat_mass": [50, 75], "stiffness": [20000, 30000]}
    metrics = ["comfort.rms_seat", "min.travel"]
    study = jounce.Study(jounce.Model(**SEAT), explore={"vary": vary, "metrics": metrics})
    study.save(tmp_path / "seat.yaml")
    assert "sprung_mass: 300" in (tmp_path / "seat.yaml").read_text()
    for copy in (jounce.load(tmp_path / "seat.yaml"), pickle.loads(pickle.dumps(study))):
        assert copy.fingerprint == study.fingerprint
        table = jounce.explore(copy)
        for row in (0, 3):
            single = jounce.run(jounce.Study(SEAT, parameters={name: table[name][row] for name in vary}))
            assert [table[name][row] for name in metrics] == approx([single.metrics[n] for n in metrics])


@pytest.mark.parametrize(
    ("changes", "sections", "said"),
    [
        ({"extends": "quater_car"}, {}, "model.extends: .*quarter_car"),
        ({"extends": "rigid_body"}, {}, "not made of coordinates"),
        ({"coordinates": {"seat": "m", "heave": "m"}}, {}, "'heave' is already a coordinate"),
        ({"parameters": {"damping": 3}}, {}, "of quarter_car, which the study's `parameters` sets"),
        ({"comfort": {"seat": "acceleration_seat"}}, {}, "unknown name 'acceleration_seat'"),
        ({"channels": {"travel_rate": "seat_rate"}}, {}, "'travel_rate' is already a rate"),
        ({"potential": "tire_load*seat"}, {}, "'tire_load' is an element's force"),
        ({"channels": {"motion_ratio": "seat"}}, {"hardware": {"motion_ratio": 0.8}}, "already used by this"),
        ({}, {"points": {"seat": {}}}, "`points` already gives comfort.rms_seat"),
    ],
)
def test_a_faulty_extension_is_refused(changes, sections, said):
    with pytest.raises(jounce.InputError, match=said):
        jounce.Study(SEAT | changes, **sections)


def test_names_that_the_study_brings_may_be_used_and_swept():
    model = {
        "extends": "half_car",
        "parameters": {"b": "40 kg"},
        "elements": [
            {"kind": "inerter", "along": "motion_ratio_rear*travel_rear", "inertance": "b"},
            {"kind": "force", "along": "heave", "value": "-body_force"},
        ],
        "channels": {"room": "travel_rear + bump_stop_gap_rear", "stops": "stop_force_rear/2"},
        "comfort": {"again": "acceleration_driver"},
    }
    plain = {
        "extends": "half_car",
        "elements": [{"kind": "inerter", "along": "travel_rear", "inertance": 10}],
    }
    sections = EQUIPPED | {
        "points": {"driver": {"x": 0.3}},
        "inputs": {},
        "payload": [{"mass": 200, "x": -1}],
    }
    ratio = "hardware.rear.motion_ratio"
    expected = jounce.run(jounce.Study(plain, **sections).replace({ratio: 0.5})).metrics
    names = ["min.room", "peak.stops", "comfort.rms_again"]
    explore = {"vary": {ratio: [0.5, 1]}, "metrics": names}
    study = jounce.Study(jounce.Model(**model), **sections | {"inputs": EQUIPPED["inputs"]}, explore=explore)
    table = jounce.explore(study)
    assert expected["peak.stop_force_rear"] > 0
    assert [table[name][0] for name in names] == approx(
        [
            expected["min.travel_rear"] + 0.05,
            expected["peak.stop_force_rear"] / 2,
            expected["comfort.rms_driver"],
        ]
    )
    with pytest.raises(jounce.InputError, match=r"'body_force', which .* only with `inputs\.body_force`"):
        jounce.Study(model, **sections)
    with pytest.raises(jounce.InputError, match=r"only with `points\.driver`"):
        jounce.Study(model)
