"""Hardware, loads, the full car's roads, ratings, figures and tolerances, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

import jounce

ADD = "Add a part or a load"
DYNO = "velocity [mm/s],force [N]\n-400,-500\n-100,-200\n0,0\n100,400\n400,900\n"


def curve_ends(card):
    """The least and the greatest force on a card's plot."""
    low, high = json.loads(card.locator(".chart").get_attribute("data-view"))[1]
    margin = 0.07 * (high - low) / 1.14
    return pytest.approx([low + margin, high - margin])


def test_a_damper_takes_its_parameters_place_and_its_curve_follows_the_form(studio):
    studio.choose("Compare")
    expect(studio.field("Front damping", studio.group("Variant A"))).to_be_visible()
    studio.choose("Study")
    studio.type("Front damping", "4000")
    studio.select(ADD, "Front damper")
    card = studio.group("Front damper")
    expect(studio.field("Front damping")).to_have_count(0)
    expect(studio.field("Rate", card)).to_have_value("2000")  # one corner of the two

    studio.select("Front damper given as", "With a knee")
    for name, text in (("Rebound, low speed", "3000"), ("Rebound, high speed", "1000"), ("Knee", "50")):
        studio.type(name, text, card)
    assert curve_ends(card) == [-(1333 * 0.05 + 666.7 * 0.45), 3000 * 0.05 + 1000 * 0.45]
    studio.type("Knee", "", card)
    expect(studio.field("Knee", card)).to_have_attribute("aria-invalid", "true")
    expect(card.locator(".chart")).to_be_visible()

    studio.select("Front damper given as", "Rate")
    studio.type("Rate", "1000", card)
    studio.type("Motion ratio", "0.5")
    studio.choose("Setup")
    expect(studio.row("Damping at the wheel")).to_contain_text("2501600")

    studio.choose("Compare")
    expect(studio.field("Front damper: scale", studio.group("Variant A"))).to_have_value("+20%")
    with studio.checked():
        studio.button("Remove front damper").click()
    expect(studio.field("Front damping", studio.group("Suspension"))).to_have_value("500")
    expect(studio.field("Front damping", studio.group("Variant A"))).to_have_value("+20%")
    assert "hardware" not in studio.download("Save").read_text()


def test_a_dropped_dyno_file_becomes_a_table_in_the_study(studio):
    studio.select(ADD, "Rear damper")
    card = studio.group("Rear damper")
    with studio.checked():
        studio.drop(card, "dyno.csv", DYNO)
    expect(studio.notice).to_contain_text("Read 5 rows from dyno.csv")
    assert curve_ends(card) == [-500, 900]

    studio.button("Read it another way…").click()
    studio.page.get_by_label("Positive is").select_option("bump")
    with studio.checked():
        studio.button("Read it again").click()
    studio.type("Force 5", "600", card)
    damper = jounce.load(studio.download("Save")).spec.hardware.rear.damper
    assert damper.velocity.tolist() == [-0.4, -0.1, 0, 0.1, 0.4]
    assert damper.force.tolist() == [-900, -400, 0, 200, 600]

    studio.drop(studio.stage, "other.yaml", "model: pendulum")
    expect(studio.page.get_by_role("radio", name="Setup")).to_have_count(0)
    expect(studio.notice).to_contain_text("kept under Recent")
    studio.drop(studio.stage, "dyno.csv", DYNO)
    expect(studio.notice).to_contain_text("this model has no road, input or damper")


def test_loads_and_points_are_added_named_and_removed(studio):
    for what in ("Payload", "Payload", "Downforce", "A point, such as a seat", "Pitch moment"):
        studio.select(ADD, what)
    expect(studio.group("Pitch moment")).to_be_in_viewport()
    studio.type("Mass", "120", studio.group("Payload 2"))
    studio.type("Name", "driver")
    with studio.checked():
        studio.button("Remove payload 1").click()
    with studio.checked():
        studio.page.get_by_label("Tires can leave the road").check()
    saved = jounce.load(studio.download("Save")).spec
    assert [item.mass for item in saved.payload] == [120]
    assert (list(saved.points), list(saved.inputs)) == (["driver"], ["pitch_moment"])
    assert saved.aero.downforce_area == 1
    assert saved.options == {"lift_off": True}


def test_the_full_cars_road_is_parted_by_side_and_by_wheel_unchanged(studio):
    def fingerprint():
        return jounce.load(studio.download("Save")).fingerprint

    studio.open("{model: full_car, road: {profile: {kind: iso8608, class: C, length: 30 m}}}")
    whole = fingerprint()
    with studio.checked():
        studio.page.get_by_label("A road for each side").click()
    expect(studio.field("Offset to the left", studio.group("Right road"))).to_have_value("-1.55")
    with studio.checked():
        studio.choose("Independent")
    expect(studio.field("Delay", studio.group("Rear right road"))).to_have_value("0.3")
    assert fingerprint() == whole
    with studio.checked():
        studio.choose("Front then rear")
    expect(studio.page.get_by_label("A road for each side")).to_be_checked()
    assert fingerprint() == whole


def test_a_generated_road_is_rated_and_a_spectrum_needs_no_new_run(studio):
    expect(studio.page.get_by_role("radio", name="Road", exact=True)).to_have_count(0)
    studio.select("Profile", "iso8608")
    studio.select("Class", "D")
    expect(studio.page.locator(".preview")).to_contain_text("class D · IRI")
    studio.choose("Road")
    expect(studio.stage.locator(".subtitle")).to_contain_text("250 m · ISO 8608 class D · IRI")
    expect(studio.charts).to_have_count(3)

    studio.choose("Study")
    studio.run()
    expect(studio.row("comfort.rms")).to_be_visible()
    expect(studio.stage.get_by_text("Accuracy: estimated error")).to_be_in_viewport()
    plots, runs = studio.charts.count(), studio.calls.count("analyze")
    studio.button("Figures…").click()
    studio.select("Add to spectra", "pitch")
    expect(studio.charts).to_have_count(plots + 1)
    expect(studio.badge).to_have_text("Current")
    assert studio.calls.count("analyze") == runs


def test_two_axes_give_heat_maps_and_tolerances_give_bands(studio):
    with studio.checked():
        studio.choose("Explore")
    studio.select("Vary another value", "stiffness_front")
    studio.run()
    expect(studio.stage.locator(".color-bar").first).to_be_visible()
    assert studio.view()[1] == pytest.approx([16.5, 71.5])  # five cells, from 22 to 66 N/mm

    with studio.checked():
        studio.choose("Tolerance study")
    studio.type("Samples", "64")
    expect(studio.field("Standard deviation").first).to_have_value("5%")
    studio.run()
    expect(studio.stage.locator(".figure-key")).to_contain_text("5 to 95 % of the first 64 samples")
    expect(studio.page.get_by_label("Tables")).to_contain_text("Sobol indices")
    bands = studio.download("PNG").read_bytes()
    studio.choose("Metrics")
    assert studio.download("PNG").read_bytes() != bands
    expect(studio.stage.locator(".bars").first).to_contain_text("Front stiffness")

    with studio.checked():
        studio.choose("Grid")
    expect(studio.group("Designs")).to_contain_text("25 designs")
