"""A run says when its model has left its ground."""

import pytest
from pytest import approx

import jounce


def codes(result):
    return [warning.code for warning in result.warnings]


def balls(gap, restitution):
    stop = {"kind": "impact", "restitution": "e"}
    model = {
        "coordinates": {"a": "m", "b": "m", "c": "m"},
        "parameters": {"m": "0.2 kg", "e": restitution},
        "kinetic": "m*(a_rate^2 + b_rate^2 + c_rate^2)/2",
        "elements": [stop | {"name": "ab", "along": "b - a"}, stop | {"name": "bc", "along": "c - b"}],
    }
    return jounce.Study(model, initial={"a": -0.1, "a_rate": 0.6, "c": gap}, duration=1)


def test_impacts_whose_outcome_hangs_on_their_order_are_warned_of():
    result = jounce.run(balls(0, 1))
    assert codes(result) == ["impact_order"]
    assert "t = 0.166667 s" in result.warnings[0].message
    sweep = balls(0, 1).replace({"explore": {"vary": {"initial.c": [0.001, 0]}}})
    (warning,) = jounce.explore(sweep).warnings
    assert (warning.code, warning.message[:25]) == ("impact_order", "In 1 of 2 designs (row 1)")


@pytest.mark.parametrize(("gap", "restitution", "rates"), [(1e-4, 1, [0, 0, 0.6]), (0, 0, [0.2, 0.2, 0.2])])
def test_impacts_with_one_outcome_are_not(gap, restitution, rates):
    result = jounce.run(balls(gap, restitution))
    assert [result.metrics[f"final.{ball}_rate"] for ball in "abc"] == approx(rates, abs=1e-12)
    assert "impact_order" not in codes(result)


@pytest.mark.parametrize(("rise", "is_far"), [(0.6, False), (0.8, True)])
def test_a_car_pitched_far_past_small_angles_is_warned_of(rise, is_far):
    """The wheelbase is 2.7 m, so 15° is a rise of 0.71 m."""
    ramp = {"kind": "ramp", "height": rise, "duration": 4}
    result = jounce.run(jounce.Study("half_car", road={"front": ramp}, duration=6))
    assert codes(result) == ["large_angle"] * is_far


@pytest.mark.parametrize(
    ("sections", "words"),
    [
        (
            {"road": {"profile": {"kind": "step", "height": 0.01, "start": 3}}},
            "The input road_front begins at 3 s",
        ),
        ({"road": {"profile": {"kind": "step", "height": 0.01, "start": 1.9}}}, "road_rear begins at 2.2 s"),
        (
            {
                "road": {
                    "profile": [
                        {"kind": "bump"},
                        {"kind": "sine", "amplitude": 0.01, "frequency": 1, "start": 2},
                    ]
                }
            },
            "A part",
        ),
        (
            {"inputs": {"pitch_moment": {"kind": "table", "time": [0, 4, 5], "height": [0, 0, 9]}}},
            "pitch_moment begins at 4 s",
        ),
    ],
)
def test_an_input_that_never_acts_is_warned_of(sections, words):
    warnings = jounce.Study("half_car", duration=2, **sections).setup.warnings
    assert words in next(warning.message for warning in warnings if warning.code == "idle_input")
    assert "idle_input" not in [
        w.code for w in jounce.Study("half_car", duration=4.5, **sections).setup.warnings
    ]
