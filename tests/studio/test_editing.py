"""The second step of an edit keeps what the user has typed, and no entry is read in a way that was not meant."""

import base64

import pytest

import jounce
from jounce.analyses.explore.sweep import explore
from jounce.analyses.explore.view import SweepView
from jounce.errors import InputError
from jounce.studio.interpretation import check_signs
from jounce.studio.wire import messages as wire
from jounce.studio.wire.base import ANALYSES
from jounce.study.addresses import with_value

HALF_CAR = {"model": "half_car"}
TYPOS = [{"road": {"speed": "abc"}}, {"duration": "1e9 s"}, {"payload": [{"mass": "x"}]}, {"variants": 3}]


def check(calls, study):
    return calls.check(wire.OfStudy(study=study))


def field(calls, study, *address):
    return next(f for group in check(calls, study).groups for f in group.fields if f.address == address)


def labelled(actions, label):
    return next(action for action in actions if action.label == label)


@pytest.mark.parametrize("typo", TYPOS)
def test_parts_start_from_the_typed_car_while_something_else_is_at_fault(calls, typo):
    study = HALF_CAR | {"parameters": {"stiffness_rear": "95 N/mm", "damping_front": "soft"}} | typo
    added = labelled(field(calls, study, "hardware").actions, "Rear spring")
    assert (added.edits[0].value, added.warning) == ({"rate": "47.5 N/mm"}, "")

    study = HALF_CAR | {"hardware": {"rear": {"spring": {"rate": "350 lb/in"}}}} | typo
    card = field(calls, study, "hardware", "rear", "spring")
    assert (card.removal[-1].value, card.removal_warning) == ("700 lb/in", "")
    spring = labelled(card.forms, "Ride frequency").edits[0].value
    rate = jounce.Study("half_car", hardware={"rear": {"spring": spring}}).parameters["stiffness_rear"]
    assert rate == pytest.approx(2 * 350 * 175.1268, rel=2e-3)


def test_a_start_from_a_default_says_so(calls):
    actions = field(calls, HALF_CAR | {"parameters": {"stiffness_rear": "9x"}}, "hardware").actions
    assert {action.label for action in actions if action.warning} == {
        "Rear spring",
        "Rear bump stop",
        "Rear rebound stop",
        "Rear heave spring",
    }

    spring = {"hardware": {"rear": {"spring": {"rate": "30 N/mm"}}}}
    card = field(
        calls, HALF_CAR | spring | {"parameters": {"sprung_mass": "x"}}, "hardware", "rear", "spring"
    )
    assert ([form.label for form in card.forms if form.warning], card.removal_warning) == (
        ["Ride frequency"],
        "",
    )
    for key, value in (("spring", {"rate": ""}), ("motion_ratio", "x")):
        card = field(
            calls,
            with_value(HALF_CAR | spring, ("hardware", "rear", key), value),
            "hardware",
            "rear",
            "spring",
        )
        assert "Rear stiffness starts from a default" in card.removal_warning


def test_hints_and_units_outlast_a_typo(calls):
    study = {"model": "drop", "options": {"terrain": "sand"}, "parameters": {"mass": "x"}}
    assert field(calls, study, "parameters", "stiffness").hint == "14"
    study = HALF_CAR | TYPOS[0] | {"optimize": {"limits": {"peak.heave": {}}}}
    assert field(calls, study, "optimize").limits["peak.heave"].unit == "mm"


def test_a_chaotic_row_is_promoted_to_the_last_digit(calls):
    study = calls.example(wire.Named(name="driven_pendulum")).study | {"initial": {"angle": "0.1 rad"}}
    study["explore"] = study["explore"] | {"vary": {"inputs.torque.amplitude": [1.49, 1.5]}}
    result = calls.analyze(wire.Work(analysis="explore", study=study), print).id
    promoted = calls.promote(wire.Promotion(result=result, design=1, study=study)).study
    assert (
        jounce.Study(**promoted).spec.initial == jounce.explore(jounce.Study(**study)).promote(1).spec.initial
    )


def test_promote_takes_the_design_and_not_the_case(calls):
    study = calls.example(wire.Named(name="loading_cases")).study | {"parameters": {"damping": "2 N*s/mm"}}
    study["explore"] = {"vary": {"damping": [1000, 3000]}, "metrics": ["peak.travel"]}
    study["cases"] = {"empty": {}, "laden": {"sprung_mass": "+40%", "damping": "+10%"}}
    result = calls.analyze(wire.Work(analysis="explore", study=study), print).id
    for row, damping in ((3, "3 N*s/mm"), (0, "1 N*s/mm")):
        promoted = calls.promote(wire.Promotion(result=result, design=row, study=study)).study
        assert promoted == study | {"parameters": {"damping": damping}}


@pytest.mark.parametrize("text", ["2000,4000", "700,800,900", "700 800 900"])
@pytest.mark.parametrize(
    "address", [("explore", "vary", "gravity"), ("frequency", "at"), ("verify", "steps")]
)
def test_a_list_that_cannot_be_parted_is_at_fault(calls, text, address):
    (fault,) = check(calls, with_value(HALF_CAR, address, text)).faults
    assert (fault.address, "one number or several" in fault.message) == (address, True)


def test_each_entry_says_how_it_was_read(calls):
    study = HALF_CAR | {
        "parameters": {"sprung_mass": "1200,5 kg", "stiffness_front": "350 lb/in"},
        "variants": {"A": {"stiffness_front": "+20%", "damping_rear": "500 N*s/m"}},
        "explore": {"vary": {"road.profile.height": {"from": "-50%", "to": "60 mm", "points": 2}}},
    }
    assert {entry.address: entry.text for entry in check(calls, study).entries} == {
        ("parameters", "sprung_mass"): "1200.5 kg",
        ("variants", "A", "stiffness_front"): "350 lb/in → 420 lb/in",
        ("variants", "A", "damping_rear"): "3200 N·s/m → 500 N·s/m",
        ("explore", "vary", "road.profile.height", "from"): "25 mm",
    }


@pytest.mark.parametrize(
    ("analysis", "section"),
    [
        ("compare", {"variants": {"A": {"damping_front": "+500 N*s/m"}}}),
        ("compare_frequency", {"variants": {"A": {"damping_front": "+500 N*s/m"}}}),
        ("explore", {"cases": {"A": {"damping_front": "+500 N*s/m"}}}),
        ("explore", {"explore": {"vary": {"damping_front": [1, "+500 N*s/m"]}}}),
        ("optimize", {"optimize": {"vary": {"damping_front": {"from": 1, "to": "+500 N*s/m"}}}}),
    ],
)
def test_a_plus_without_a_percent_is_refused(calls, analysis, section):
    work = wire.Work(analysis=analysis, study=HALF_CAR | section)
    for call in (calls.vet, lambda work: calls.analyze(work, print)):
        with pytest.raises(InputError, match="4100 N·s/m for that much more, or 500 N·s/m"):
            call(work)


def test_a_plus_on_a_zero_has_one_meaning(calls):
    sweep = {"vary": {"initial.heave": ["-5 mm", "+5 mm"]}}
    assert (
        calls.vet(wire.OfAnalysis(analysis="explore", study=HALF_CAR | {"explore": sweep})) == wire.Nothing()
    )


def converted(calls, signal, key, speed="36 km/h"):
    study = HALF_CAR | {"road": {"speed": speed, "profile": signal}}
    answer = calls.convert(wire.Conversion(study=study, address=("road", "profile"), key=key))
    return answer.study["road"]["profile"], answer.notes


@pytest.mark.parametrize(
    ("signal", "key", "value"),
    [
        ({"kind": "bump", "length": "4 m"}, "duration", 0.4),
        ({"kind": "bump", "duration": "300 ms"}, "length", 3),
        ({"kind": "bump", "start": "2 s"}, "position", 20),
        ({"kind": "bump", "position": "7 m"}, "start", 0.7),
        ({"kind": "bump"}, "duration", 0.225),
        ({"kind": "bump"}, "position", 5),
        ({"kind": "bump", "length": ""}, "duration", ""),
        ({"kind": "sine", "wavelength": "4 m"}, "frequency", 2.5),
        ({"kind": "iso8608", "class": "C"}, "roughness", 256e-6),
    ],
)
def test_a_value_is_converted_to_its_other_way(calls, signal, key, value):
    assert converted(calls, signal, key) == ({"kind": signal["kind"], key: value}, [])


def test_a_conversion_that_is_not_exact_says_so(calls):
    assert converted(calls, {"kind": "iso8608", "roughness": 300e-6}, "class")[1]
    assert converted(calls, {"kind": "bump", "length": "abc"}, "duration")[1]
    with pytest.raises(InputError, match="needs the speed"):
        converted(calls, {"kind": "bump"}, "duration", speed="abc")


def test_a_rate_says_what_it_is_for(calls):
    for model, per in (("half_car", "per axle"), ("full_car", "per wheel")):
        for name in ("stiffness_front", "damping_rear", "tire_stiffness_rear", "unsprung_mass_front"):
            assert field(calls, {"model": model}, "parameters", name).per == per
            assert field(calls, {"model": model}, "variants").targets[name].per == per


def test_the_default_search_keeps_every_wheel_on_the_road(calls):
    search = check(calls, HALF_CAR).sections["optimize"]["optimize"]
    wheels = ["load_variation_front", "load_variation_rear"]
    extra = {"population": 16, "metrics": ["airborne_front", "airborne_rear", *wheels]}
    found = jounce.optimize(jounce.Study("half_car", optimize=search | extra))
    assert (found["airborne_front"].max(), found["airborne_rear"].max()) == (0, 0)
    assert found["load_variation"].tolist() == list(map(max, *(found[wheel] for wheel in wheels)))


def carried(calls, study, model):
    return calls.carry(wire.ModelChange(study=study, model=model))


def test_a_half_car_is_the_same_car_as_a_full_one(calls):
    study = HALF_CAR | {
        "parameters": {"sprung_mass": "1.4 t", "stiffness_front": "350 lb/in", "unsprung_mass_rear": 90},
        "hardware": {"rear": {"damper": {"rate": 2100}}},
        "road": {"speed": "50 km/h", "front": "bump", "rear": {"kind": "bump", "delay": 0.2}},
        "variants": {"A": {"damping_front": "5000 N*s/m", "stiffness_front": "+10%"}},
    }
    full = carried(calls, study, "full_car")
    assert (full.warnings, "halved" in full.notes[0]) == ([], True)
    assert full.study["parameters"]["stiffness_front"] == "175 lb/in"
    assert full.study["variants"] == {"A": {"damping_front": "2500 N*s/m", "stiffness_front": "+10%"}}
    half, whole = (jounce.run(jounce.Study(**data)) for data in (study, full.study))
    assert whole["pitch"] == pytest.approx(half["pitch"], abs=1e-12)
    assert jounce.Study(**carried(calls, full.study, "half_car").study).fingerprint == half.fingerprint


def test_what_does_not_fit_another_car_is_named(calls):
    study = {
        "model": "full_car",
        "parameters": {
            "roll_inertia": 500,
            "stiffness_front": "30 N/mm",
            "stiffness_rear": 1e4,
            "gravity": "x",
        },
        "payload": [{"mass": 80}],
        "road": {"left": "bump", "right": {"kind": "step", "height": 0.01}},
    }
    assert carried(calls, study, "half_car").warnings == [
        "Not carried over: gravity, right road, roll inertia."
    ]
    corner = carried(calls, study, "quarter_car")
    assert all(name in corner.warnings[0] for name in ("payload", "rear stiffness", "roll inertia"))
    values = jounce.Study(**corner.study).parameters
    assert (values["stiffness"], values["sprung_mass"]) == (30_000, pytest.approx(1200 * 1.5 / 2.7 / 2))
    assert (
        jounce.Study(**carried(calls, corner.study, "half_car").study).parameters["stiffness_rear"] == 60_000
    )
    assert carried(calls, jounce.load("half_car").to_dict(), "full_car").warnings == []


def reopened(calls, study):
    text = calls.save(wire.Save(study=study, as_typed=True)).text
    return calls.open(wire.Upload(name="a.yaml", content=base64.b64encode(text.encode()))).study


def test_typed_units_outlast_saving_and_the_slider(calls):
    study = HALF_CAR | {
        "parameters": {"stiffness_front": "350 lb/in"},
        "hardware": {"rear": {"damper": {"velocity": ["-1 in/s", 0, "1 in/s"], "force": ["-9 lbf", 0, 50]}}},
    }
    again = reopened(calls, study)
    assert again["parameters"]["stiffness_front"] == "350 lb/in"
    assert again["hardware"]["rear"]["damper"]["force"] == ["-9 lbf", 0, 50]
    assert jounce.Study(**again).fingerprint == jounce.Study(**study).fingerprint
    slider = field(calls, again, "parameters", "stiffness_front").slider.as_typed
    assert (slider.unit, slider.value, slider.step) == ("lb/in", pytest.approx(350), 10)


def test_an_unfinished_model_is_saved_and_opens_as_it_was(calls):
    study = {"model": {"name": "mine", "coordinates": {"X": "m"}, "kinetic": "m*X_rate^", "potential": ""}}
    assert reopened(calls, study) == {"format": "jounce.study.v1", **study}
    with pytest.raises(InputError):
        calls.save(wire.Save(study=study))


def keys(calls, study):
    return check(calls, study).keys


def test_a_result_is_stale_only_if_it_would_differ(calls):
    first, second = (
        {"variants": {"A": dict.fromkeys(names, "+20%")}}
        for names in (("gravity", "sprung_mass"), ("sprung_mass", "gravity"))
    )
    assert keys(calls, HALF_CAR | first) == keys(calls, HALF_CAR | second)
    plain = keys(calls, HALF_CAR)
    for change, is_same in (
        ({"duration": 9, "solver": {"method": "stiff"}}, True),
        ({"road": {"profile": {"kind": "step", "height": 0.1}}}, True),
        ({"road": {"speed": 20}}, False),
        ({"road": {"front": "bump", "rear": {"kind": "bump", "delay": 1}}}, False),
        ({"parameters": {"damping_rear": 1}}, False),
    ):
        for analysis in ("frequency", "compare_frequency"):
            assert (keys(calls, HALF_CAR | change)[analysis] == plain[analysis]) == is_same, change
    own = calls.start(wire.Nothing()).own_model
    assert keys(calls, own)["run"] != keys(calls, with_value(own, ("model", "channels", "y"), "2*x"))["run"]


def test_a_sweep_stays_current_while_every_design_replaces_what_changed(calls):
    def swept(values, **parameters):
        explore = {"vary": {"damping": values}, "metrics": ["peak.travel", "mode_1.damping_ratio"]}
        cases = {"empty": {}, "laden": {"sprung_mass": "+40%"}}
        return {"model": "quarter_car", "parameters": parameters, "explore": explore, "cases": cases}

    for values, change, is_same in (
        ([900, 2000], {"damping": 900}, True),
        ([900, 2000], {"stiffness": 25000}, False),
        ([900, "+20%"], {"damping": 900}, False),
    ):
        before, after = swept(values), swept(values, **change)
        assert (keys(calls, before)["explore"] == keys(calls, after)["explore"]) == is_same
        first, second = (explore(calls.workspace.study(study)) for study in (before, after))
        assert (list(first.metrics["peak.travel"]) == list(second.metrics["peak.travel"])) == is_same
    assert ("case laden", "Sprung mass: +40%") in SweepView(first).varied().rows
    assert SweepView(first).figure().subtitle.startswith("Quarter Car · 4 designs")


def test_a_remedy_holds_for_a_field_too(calls):
    (fault,) = check(calls, HALF_CAR | {"road": {"speed": "abc"}}).faults
    assert "m/s" not in fault.message  # In the field, a bare number is in km/h.
    with pytest.raises(InputError, match=r"Write \+20% for that much more"):
        check_signs(calls.workspace.study(HALF_CAR | {"variants": {"A": {"sprung_mass": "20%"}}}), "variants")
    check_signs(calls.workspace.study(HALF_CAR | {"variants": {"A": {"solver.accuracy": "1%"}}}), "variants")


def test_compare_runs_no_variant_that_the_form_lacks(calls):
    for analysis in ("compare", "compare_frequency"):
        with pytest.raises(InputError, match="no variant"):
            calls.analyze(wire.Work(analysis=analysis, study=HALF_CAR | {"variants": {}}), print)


def test_the_terrain_is_marked_idle_once_the_rates_are_typed(calls):
    for rates, is_idle in (({"stiffness": 1e4}, False), ({"stiffness": 1e4, "damping": 500}, True)):
        assert (
            bool(field(calls, {"model": "drop", "parameters": rates}, "options", "terrain").idle) == is_idle
        )


def test_a_file_is_read_again_from_its_copy_and_keeps_its_settings(calls):
    request = {"name": "road.csv", "address": ("road", "profile"), "answers": {"units": "m, mm"}}
    first = calls.read(wire.Reading(**request, content=base64.b64encode(b"0,1\n5,3\n9,2\n"), study=HALF_CAR))
    settings = {"skip": "1 m", "contact_length": "200 mm", "delay": 0.1}
    study = HALF_CAR | {"road": {"profile": first.value | settings}}
    request |= {"answers": {"units": "m, cm"}, "copy_name": first.copy_name}
    again = calls.read(wire.Reading(**request, content=b"", study=study))
    assert (again.value["height"], again.kept) == ([0.01, 0.03, 0.02], settings)


def test_sorting_lists_the_ticked_designs_wherever_they_rank(calls):
    sweep = {"vary": {"damping_front": {"from": 1000, "to": 5000, "points": 110}}, "metrics": ["peak.heave"]}
    result = calls.analyze(wire.Work(analysis="explore", study=HALF_CAR | {"explore": sweep}), print).id
    best = calls.candidates(wire.Ranking(result=result)).rows[0].design
    rows = calls.candidates(wire.Ranking(result=result, descending=True, also=[best])).rows
    assert (len(rows), rows[-1].design) == (101, best)


def test_a_study_with_a_table_keeps_its_keys_from_one_check_to_the_next(calls):
    study = calls.example(wire.Named(name="loaded_truck")).study
    held = [calls.workspace.study(study) for _ in range(2)]  # so that their tables lie at different addresses
    assert held[0].setup.model.curves
    assert [name for name, a in ANALYSES.items() if a.key(held[0]) != a.key(held[1])] == []
