"""Named expressions, and the rates that are worked out for them."""

import numpy as np
import pytest
from pytest import approx

import jounce

PENDULUM = {
    "coordinates": {"th": "rad"},
    "parameters": {"m": "2 kg", "l": "0.5 m", "g": "9.81 m/s^2"},
    "define": {"speed2": "X_rate^2 + y_rate^2", "X": "l*sin(th)", "y": "-l*cos(th)", "weight": "m*g"},
    "kinetic": "m*speed2/2",
    "potential": "weight*y",
}


def study(**changes):
    return jounce.Study(PENDULUM | changes, initial={"th": 1}, duration=2)


def test_definitions_in_any_order_give_the_motion_and_are_channels():
    result = jounce.run(
        study(channels={"vx": "X_rate", "ax": "vx_rate", "turn": "2*th", "spin": "turn_rate"})
    )
    plain = jounce.run(study(define={}, kinetic="m*l^2*th_rate^2/2", potential="-m*g*l*cos(th)"))
    th, rate = plain["th"], plain["th_rate"]
    assert result["th"] == approx(th, abs=1e-7)
    assert result["X"] == approx(0.5 * np.sin(th), abs=1e-7)
    assert result["weight"] == approx(19.62)
    assert result["vx"] == approx(0.5 * np.cos(th) * rate, abs=1e-6)
    assert result["ax"] == approx(-np.sin(th) * (9.81 * np.cos(th) + 0.5 * rate**2), abs=1e-5)
    assert result["spin"] == approx(2 * rate, abs=1e-6)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"define": {"a": "b", "b": "c_rate", "c": "a*th"}}, "in a circle: a uses b uses c uses a"),
        ({"define": {"a": "a + 1"}}, "model.define.a: 'a' is defined in a circle"),
        ({"define": {"a": "2*b", "b": "lenght"}}, r"^model.define.b: unknown name 'lenght'[^\n]*$"),
        ({"define": {"a": "3 mm"}}, "Put it under `parameters`"),
        ({"define": {"m": "2"}}, "already a parameter"),
        ({"potential": "m*speed2"}, "'speed2' depends on 'th_rate', which is a rate"),
        ({"channels": {"s": "sign(th)", "r": "s_rate"}}, "'s' jumps"),
        ({"channels": {"a": "th_acceleration", "j": "a_rate"}}, "whose rate is not known"),
    ],
)
def test_a_faulty_definition_is_refused_by_name(changes, said):
    with pytest.raises(jounce.InputError, match=said):
        study(**changes)


def test_a_definition_may_use_a_force_but_then_no_element_may_use_it():
    damper = {"kind": "damper", "name": "air", "along": "th", "damping": "0.1 N*m*s/rad"}
    define = PENDULUM["define"] | {"drag": "air_force"}
    result = jounce.run(study(define=define, elements=[damper]))
    assert result["drag"] == approx(-0.1 * result["th_rate"])
    with pytest.raises(jounce.InputError, match="depends on an element's force"):
        study(define=define, elements=[damper, {"kind": "force", "along": "th", "value": "drag"}])


def test_a_models_own_name_wins_over_a_rate():
    own = study(parameters=PENDULUM["parameters"] | {"tip_rate": 3}, channels={"tip": "X", "c": "2*tip_rate"})
    assert jounce.run(own)["c"] == approx(6)


def test_the_fingerprint_follows_only_the_definitions_that_move_the_model():
    def fingerprint(**changes):
        return study(define=PENDULUM["define"] | changes).fingerprint

    assert (
        fingerprint()
        == fingerprint(unused="2*l")
        == fingerprint(weight="m * g")
        != fingerprint(weight="2*m*g")
    )
