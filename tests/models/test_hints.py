"""A hint offers only what is then accepted in the same place."""

import copy
import re

import pytest

import jounce

# Its numbers have no units, so that any name fits wherever its role allows it.
MODEL = {
    "units": "none",
    "coordinates": ["x", "y"],
    "parameters": {"k": 2},
    "inputs": ["u"],
    "states": {"s": {"rate": "-s"}},
    "tables": {"f": {"x": [0, 1], "value": [0, 1]}},
    "define": {"a": "k*x", "b": "x_rate", "c": "pad_force", "d": "sign(x)", "e": "f(x)", "g": "2*k"},
    "kinetic": "x_rate^2 + y_rate^2",
    "potential": "x^2",
    "elements": [
        {"kind": "spring", "name": "pad", "along": "x", "stiffness": "k"},
        {"kind": "damper", "along": "x", "damping": "k", "series_stiffness": "k"},
        {"kind": "force", "along": "x", "value": "k"},
        {"kind": "contact", "along": "y", "stiffness": "k"},
    ],
    "channels": {"z": "x"},
    "comfort": {"seat": "x_acceleration"},
    "roads": {"r": {"behind": "k"}},
    "shapes": [{"kind": "mass", "at": ["x", "y"]}],
}
SECTIONS = {
    "model": MODEL,
    "extra_channels": ["x"],
    "initial": {"x": 0},
    "frequency": {"channels": ["x"], "input": "u"},
}


def study(address, text):
    sections = copy.deepcopy(SECTIONS)
    *path, last = (int(key) if key.isdigit() else key for key in address.split("."))
    place = sections
    for key in path:
        place = place[key]
    place[last] = f"{place[last]} + {text}" if address.startswith("model") else text
    return jounce.Study(**sections)


def offered(attempt):
    with pytest.raises(jounce.InputError, match="Choose from") as raised:
        attempt()
    return re.search("Choose from: (.*?)\\.?$", str(raised.value), re.MULTILINE)[1].split(", ")


@pytest.mark.parametrize(
    "address",
    [
        "model.kinetic",
        "model.potential",
        "model.define.a",
        "model.channels.z",
        "model.states.s.rate",
        "model.elements.0.along",
        "model.elements.0.stiffness",
        "model.elements.1.damping",
        "model.elements.2.value",
        "model.elements.3.along",
        "model.comfort.seat",
        "model.roads.r.behind",
        "model.shapes.0.at.0",
        "extra_channels.0",
    ],
)
def test_every_name_that_is_offered_is_accepted(address):
    names = offered(lambda: study(address, "qqq"))
    assert "x" in names or "k" in names
    for text in [" + ".join(names)] if address.startswith("model") else names[::4]:
        study(address, text)


@pytest.mark.parametrize(
    ("model", "changes", "kept", "left_out"),
    [
        ("pendulum", {"qqq": 1}, {"initial", "start"}, {"road", "hardware", "payload", "aero", "points"}),
        ("quarter_car", {"qqq": 1}, {"road", "hardware", "inputs"}, set()),
        ("quarter_car", {"road.qqq": 1}, {"profile"}, {"front", "fl", "left"}),
        ("half_car", {"road.qqq": 1}, {"front", "rear"}, {"fl", "left"}),
        ("quarter_car", {"road.profile.kind": "qqq"}, {"iso8608", "file"}, set()),
        ("quarter_car", {"road.profile.qqq": 1}, {"length", "position"}, set()),
        (MODEL, {"inputs.u": "qqq"}, {"file"}, {"iso8608"}),
        (MODEL, {"inputs.u": {"kind": "bump", "qqq": 1}}, {"duration"}, {"length", "position"}),
        (MODEL, {"model.extends": "qqq"}, {"half_car"}, {"rigid_body"}),
    ],
)
def test_keys_and_kinds_are_offered_only_where_they_apply(model, changes, kept, left_out):
    names = set(offered(lambda: jounce.Study(model).replace(changes)))
    assert kept <= names
    assert not left_out & names


def test_an_acceleration_in_a_force_is_not_offered_and_is_told_where_it_belongs():
    with pytest.raises(jounce.InputError, match="unknown name") as raised:
        study("model.elements.2.value", "x_acceleraton")
    assert "x_acceleration" not in str(raised.value)
    with pytest.raises(jounce.InputError, match="Write inertia in `kinetic`"):
        study("model.elements.2.value", "x_acceleration")
