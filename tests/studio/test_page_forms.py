"""Choosing a model, its form, and its road, in Chromium."""

import pytest
from playwright.sync_api import expect

import jounce
from jounce.models import CATALOG
from jounce.study.examples import examples


def test_it_opens_on_the_half_car_one_click_from_a_result(studio):
    expect(studio.page.locator(".picker option:checked")).to_have_text("Half Car · 4 DOF")
    expect(studio.page.locator(".group > h2:visible")).to_have_text(["Body", "Suspension", "Road", "Time"])
    studio.run()
    assert studio.metric("peak.heave") == 21.86
    expect(studio.charts).to_have_count(6)

    hidden = ("Front tire stiffness", "Rear unsprung mass", "Pitch rate")
    assert not any(studio.field(name).is_visible() for name in hidden)
    studio.advanced()
    assert all(studio.field(name).is_visible() for name in hidden)


def test_units_are_taken_as_typed_and_a_fault_stands_at_its_field(studio):
    field = studio.field("Front stiffness")
    row = studio.page.locator(".row").filter(has=field)
    studio.type("Front stiffness", "350 lb/in")
    expect(field).to_have_value("350")
    expect(row.locator(".unit")).to_have_text("lb/in")
    studio.type("Front stiffness", "300")
    studio.type("Rear stiffness", "50")
    studio.type("Pitch inertia", "2 t*m^2")
    expect(studio.page.get_by_text("t·m²", exact=True)).to_be_visible()
    studio.type("Pitch inertia", "3")
    saved = jounce.load(studio.download("Save")).parameters
    assert saved["stiffness_front"] == pytest.approx(300 * 4.4482216152605 / 0.0254)
    assert saved["stiffness_rear"] == 50_000
    assert saved["pitch_inertia"] == 3000

    studio.type("Front stiffness", "3 kg")
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(row.get_by_role("alert")).to_contain_text("unit of mass")


def test_a_fault_out_of_sight_is_led_to(studio):
    studio.advanced()
    studio.type("Gravity", "heavy")
    studio.advanced()
    studio.button("Show").click()
    expect(studio.field("Gravity")).to_be_focused()

    studio.type("Gravity", "")
    studio.advanced()
    studio.type("Duration", "1e9")
    studio.button("Run").click()
    expect(studio.stage.get_by_role("alert")).to_contain_text("past the limit")
    studio.button("Go to the value").click()
    expect(studio.field("Step")).to_be_focused()


def test_every_model_and_example_can_be_chosen(studio):
    for name, model in reversed(CATALOG.items()):
        studio.pick(name)
        expect(studio.stage.get_by_role("heading")).to_have_text(model.title)
        assert studio.page.locator(".sidebar .quantity").count() > len(model.parameters) + len(model.states)
    offered = studio.page.locator('.picker [label="Examples"] option').evaluate_all(
        "(all) => all.map((o) => o.value)"
    )
    assert offered == [f"example:{name}" for name in examples()]
    for name in list(examples())[::5]:  # The forms of them all are tested without a browser.
        studio.pick(f"example:{name}")
        expect(studio.field("Title")).to_have_value(jounce.load(name).title)
        expect(studio.page.locator(".fault, .fault-list")).to_have_count(0)
    studio.pick("example:damper_search")
    expect(studio.page.get_by_role("radio", name="Optimize")).to_be_checked()


def test_a_model_of_ones_own_is_typed_in_shown_and_run(studio):
    studio.pick("own:new")
    equations = studio.stage.locator(".equation annotation")
    expect(equations.nth(1)).to_contain_text("x^{2}")

    studio.type("Potential energy", "k*x^2/2 + m*g*x")
    expect(studio.field("Potential energy")).to_have_attribute("aria-invalid", "true")
    studio.button("Add parameter").click()
    studio.type("Name of parameter 4", "g")
    studio.type("The default of g", "10 m/s^2")
    studio.type("The default of c", "13 N*s/m")
    expect(equations.nth(1)).to_contain_text("g")

    studio.choose("Study")
    studio.run()
    assert studio.metric("final.x") == -0.25  # −m·g/k


def test_a_definition_shows_what_the_form_gives_and_an_input_takes_a_file(studio):
    studio.pick("own:new")
    definition = studio.group("Your own model")
    expect(definition.get_by_text("Initial state: x = 100 mm.")).to_be_in_viewport()
    studio.type("k", "55")
    expect(definition).to_contain_text("The form overrules this with 55 N/m.")
    studio.type("Name of parameter 2", "spring")
    studio.type("Potential energy", "-u1*x")
    expect(definition).to_contain_text("The form overrules this with 55 N/m.")
    studio.button("Use the default of spring").click()
    expect(definition).not_to_contain_text("overrules")

    studio.button("Add input").click()
    studio.type("The default of c", "0 N*s/m")
    with studio.checked():
        studio.give_file("u1: file to upload", "force.csv", "Time (s),Force (kN)\n0,0\n0.5,0.016\n1,0\n")
    studio.select("Interpolation", "hold")
    studio.choose("Study")
    studio.run()
    assert studio.metric("final.x") == 2.1


def test_a_first_order_state_is_typed_in_and_gives_a_real_pole(studio):
    studio.pick("own:new")
    with studio.checked():
        studio.button("Add first-order state").click()
    studio.type("The unit of s1", "m")
    studio.type("The rate of s1", "x - s1")
    expect(studio.field("The rate of s1")).to_have_attribute("aria-invalid", "true")
    studio.type("The rate of s1", "(x - s1)*sqrt(k/m)")
    studio.choose("Study", "Frequency")
    studio.run()
    expect(studio.stage.get_by_role("columnheader", name="real pole")).to_be_visible()


def test_the_road_modes_and_their_preview(studio):
    preview = studio.page.locator(".preview")
    expect(preview).to_contain_text("Rear delay 0.300 s")
    expect(preview.locator(".legend li")).to_have_text(["front", "rear"])
    studio.type("Speed", "54")
    expect(preview).to_contain_text("Rear delay 0.180 s")

    studio.run()
    staggered = studio.metric("peak.pitch")
    studio.choose("Same at both axles")
    expect(preview).not_to_contain_text("delay")
    studio.run()
    assert studio.metric("peak.pitch") < staggered / 2


def test_independent_writes_both_roads_out_unchanged(studio):
    studio.run()
    with studio.checked():
        studio.choose("Independent")
    front, rear = studio.group("Front road"), studio.group("Rear road")
    for road, delay in ((front, "0"), (rear, "0.3")):
        expect(studio.field("Height", road)).to_have_value("50")
        expect(studio.field("Delay", road)).to_have_value(delay)
    expect(studio.badge).to_have_text("Current")

    studio.type("Delay", "0.5", rear)
    expect(studio.badge).to_have_text("Stale")
    studio.type("Delay", "0.3", rear)
    expect(studio.badge).to_have_text("Current")


def test_an_upload_asks_for_what_the_file_does_not_say(studio):
    studio.give_file("Profile: file to upload", "heights.txt", "\n".join(str(i % 7) for i in range(100)))
    dialog = studio.page.get_by_role("dialog")
    expect(dialog).to_contain_text("heights.txt was not read")
    dialog.get_by_label("Units").fill("mm")
    dialog.get_by_label("Spacing").fill("0.25 m")
    studio.button("Read it again").click()
    expect(studio.group("Road")).to_contain_text("100 points, held in the study")
    studio.run()
    x, y = studio.view(5)
    assert x[1] == pytest.approx(99 * 0.25 / 9)
    assert sum(y) == pytest.approx(6)  # 0 to 6 mm, with even margins


def test_it_is_worked_by_keyboard_with_every_control_labelled_in_both_themes(studio):
    page = studio.page
    page.get_by_label("Front damping slider").press("ArrowRight")
    expect(studio.field("Front damping")).to_have_value("3700")
    page.keyboard.press("Control+Enter")
    expect(studio.badge).to_have_text("Current")
    studio.charts.first.press("+")
    assert studio.view(3)[0] == [1.25, 3.75]
    studio.charts.first.press("ArrowRight")
    expect(page.locator(".plots .readout")).to_have_count(6)
    page.get_by_role("radio", name="Study").press("ArrowRight")
    expect(studio.group("Designs").get_by_label("Points")).to_have_value("5")

    studio.advanced()
    unnamed = page.evaluate("""[...document.querySelectorAll("input, select, textarea, button")]
        .filter((c) => !(c.ariaLabel || c.labels.length || (c.tagName === "BUTTON" && c.innerText)))
        .map((c) => c.outerHTML)""")
    assert unnamed == []
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
        1280,
        720,
    ]
    expect(studio.button("Engineering Report")).to_be_in_viewport(ratio=1)

    studio.button("Switch to the dark theme").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 21, 27)")


def test_a_car_is_extended_beside_its_form_and_keeps_its_values(studio):
    studio.open("{model: quarter_car, parameters: {stiffness: 25000}}")
    studio.choose("Model")
    studio.button("Extend this model").click()
    studio.type("Potential energy", "load*heave")
    expect(studio.field("Potential energy")).to_have_attribute("aria-invalid", "true")
    expect(studio.field("Sprung mass")).to_be_visible()
    studio.button("Add parameter").click()
    studio.type("Name of parameter 1", "load")
    studio.type("The default of load", "1000 N")
    studio.choose("Study")
    studio.run()
    assert studio.metric("peak.travel") > 40  # The load alone takes 40 mm.
    studio.choose("Setup")
    expect(studio.row("Sag under payload and downforce")).to_contain_text("40")


def test_a_table_is_typed_in_and_the_run_starts_from_its_equilibrium(studio):
    studio.open("model: {units: none, coordinates: [x], kinetic: x_rate^2/2}")
    studio.choose("Model")
    studio.button("Add table").click()
    table = studio.group("Table 1")
    studio.type("x", "0, 1, 2", table)
    studio.type("y", "0; 1", table)
    expect(table.get_by_role("alert")).to_be_visible()
    studio.type("Values", "0, 0\n1, 1\n5, 5", table)
    expect(studio.field("Name of coordinate 1")).to_have_value("x")
    studio.type("Potential energy", "(x - f1(1.5, 0))^2")
    studio.choose("Study")
    studio.select("Counted from", "equilibrium")
    studio.run()
    assert studio.metric("peak.x") == 3
