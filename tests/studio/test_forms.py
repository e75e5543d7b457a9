"""Whatever a form offers must give a sound study, and files of every format must be read."""

import base64

import numpy as np
import pytest

import jounce
from jounce.models import CATALOG
from jounce.studio.wire import messages as wire
from jounce.study.addresses import with_value
from jounce.study.examples import examples
from jounce.sweep.designs import designs_of

CARS = [name for name, model in CATALOG.items() if model.suspension]


def fields(calls, study, kind):
    checked = calls.check(wire.OfStudy(study=study))
    assert checked.faults == []
    return [field for group in checked.groups for field in group.fields if field.type == kind]


def edited(study, edits):
    for edit in edits:
        study = with_value(study, edit.address, edit.value)
    return study


def with_everything(calls, model):
    study = {"model": model}
    for action in fields(calls, study, "menu")[0].actions:
        study = edited(study, action.edits)
    return study


@pytest.mark.parametrize("model", CARS)
def test_every_form_of_a_part_starts_from_the_rates_that_the_car_has(calls, model):
    study, plain = with_everything(calls, model), jounce.Study(model).parameters
    for card in fields(calls, study, "card"):
        for form in card.forms:
            changed = edited(study, form.edits)
            (shown,) = (each for each in fields(calls, changed, "card") if each.address == card.address)
            assert shown.form == form.label
            if form.label != "Skyhook":
                assert jounce.Study(**changed).parameters == pytest.approx(plain, rel=1e-3), form.label


@pytest.mark.parametrize("model", CARS)
def test_taking_every_part_out_leaves_the_plain_car(calls, model):
    study = with_everything(calls, model)
    while cards := fields(calls, study, "card"):
        study = edited(study, cards[0].removal)
    assert study.keys() == {"model", "parameters", "inputs"}
    assert jounce.Study(**study).parameters == jounce.Study(model).parameters


@pytest.mark.parametrize("model", CARS)
def test_every_number_of_the_equations_can_be_compared_and_swept(calls, model):
    study = with_everything(calls, model)
    damper = next(card for card in fields(calls, study, "card") if card.address[-1] == "damper")
    study = edited(study, next(form for form in damper.forms if form.label == "With a knee").edits)
    variants, cases = fields(calls, study, "variants")
    variables = jounce.Study(**study).setup.model.variables
    offered = {target.address for target in variants.targets.values()}
    assert offered == {at for at in variables if at[0] not in ("initial", "points")} | {
        ("options", "lift_off")
    }
    for name, target in cases.targets.items():
        values = [c.value for c in target.choices] if target.type == "choice" else ["+1%", "+2%"]
        assert len(designs_of(jounce.Study(**study, explore={"vary": {name: values}}))) == 2


def test_every_example_has_a_form_and_sound_sections_to_start_with(calls):
    for name in examples():
        study = calls.example(wire.Named(name=name)).study
        checked = calls.check(wire.OfStudy(study=study))
        assert checked.faults == []
        assert designs_of(jounce.Study(**checked.sections["explore"] | study)), name


@pytest.mark.parametrize(
    "nonsense",
    [
        {"hardware": 3},
        {"hardware": {"front": [1], "rear": {"damper": "soft", "spring": {"travel": 2}, "bump_stop": None}}},
        {"payload": {"mass": 1}, "points": [1], "aero": "yes", "inputs": {"body_force": 3}},
        {"payload": [3, None], "road": {"profile": [3, {"kind": []}]}},
        {"road": {"profile": {"kind": "iso8608", "class": [], "length": {}}}, "parameters": {"gravity": []}},
    ],
)
def test_nonsense_still_gets_its_form(calls, nonsense):
    checked = calls.check(wire.OfStudy(study={"model": "half_car", **nonsense}))
    assert checked.faults
    assert "Road" in [group.title for group in checked.groups]


def read(calls, name, content, address, model="half_car", **answers):
    upload = {"name": name, "content": base64.b64encode(content), "study": {"model": model}}
    return calls.read(wire.Reading(**upload, address=address, answers=answers))


@pytest.mark.parametrize("model", ["half_car", "full_car"])
@pytest.mark.parametrize("name", ["crg/belgian_block.crg", "profiles/sorel_profile_1.txt"])
def test_an_uploaded_road_is_the_road_that_its_file_gives(calls, public_data, name, model):
    path = public_data / name
    table = read(calls, path.name, path.read_bytes(), ("road", "profile"), model).value
    from_file = jounce.Study(model, road={"profile": {"kind": "file", "path": str(path)}})
    assert jounce.Study(model, road={"profile": table}).fingerprint == from_file.fingerprint


def test_an_uploads_answers_choose_its_columns_and_units(calls):
    table = read(
        calls,
        "a.csv",
        b"0,9,1,2\n1,9,3,5\n2,9,2,1\n",
        ("road", "profile"),
        columns="1, 3,4",
        units="m, cm, cm",
    )
    assert (table.value["left"], table.value["right"]) == ([0.01, 0.03, 0.02], [0.02, 0.05, 0.01])
    answers = {"columns": "{Force: 1, velocity: 2}", "units": "velocity: in/s, force: kN", "path": "../b.csv"}
    curve = read(calls, "a.csv", b"-1,-10\n0,0\n2,10\n", ("hardware", "front", "damper"), **answers)
    assert curve.value == {"velocity": [-0.254, 0, 0.254], "force": [-1000, 0, 2000], "measured": True}


def test_a_band_holds_nine_tenths_of_the_responses(calls):
    # The response of a linear car is proportional to the bump, so its percentiles are those of the height.
    explore = {
        "samples": 128,
        "vary": {"road.profile.height": {"from": 0.0, "to": 0.05}},
        "metrics": ["peak.heave"],
    }
    work = wire.Work(analysis="explore", study={"model": "half_car", "duration": 2, "explore": explore})
    shown = calls.bands(wire.FollowUp(result=calls.analyze(work, print).id), print)
    plot = calls.workspace.results[shown.id].figure.plots[0]
    peak = jounce.run("half_car").metrics["max.heave_acceleration"]
    tops = [plot.bands[0].low.max(), plot.curves[0].y.max(), plot.bands[0].high.max()]
    assert np.array(tops) / peak == pytest.approx([0.05, 0.5, 0.95], abs=1 / 128)
    sent = np.frombuffer(base64.b64decode(shown.figure.plots[0].bands[0].high))
    assert (len(sent), sent.max()) == (1200, tops[2])


def test_a_slider_suits_a_value_that_is_far_from_the_default(calls):
    for inertia in (95, 2100, 15000):
        study = {"model": "half_car", "parameters": {"pitch_inertia": inertia}}
        slider = next(f.slider for f in fields(calls, study, "quantity") if f.address[-1] == "pitch_inertia")
        assert slider.low + 10 * slider.step < inertia < slider.high
