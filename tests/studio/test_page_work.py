"""The page never loses or changes the user's work, in Chromium."""

import json
from pathlib import Path

from playwright.sync_api import expect
from studio_page import StudioPage

ADD = "Add a part or a load"
ROAD = "distance [m],height [mm]\n" + "\n".join(f"{0.25 * i},{i % 5}" for i in range(80))
FIRST_RELEASE = Path(__file__).parents[1] / "study" / "saved" / "half_car.yaml"


def test_a_file_of_the_first_release_opens_on_study_and_warns_of_its_duration(studio, serve):
    studio.visit(serve(FIRST_RELEASE))
    expect(studio.page.get_by_role("radio", name="Study", exact=True)).to_be_checked()
    studio.select("Profile", "iso8608")
    expect(studio.group("Time")).to_contain_text("The run stops at 5 s")
    with studio.checked():
        studio.choose("Explore")
    studio.choose("Study")
    assert "explore" not in studio.download("Save").read_text()


def test_a_part_starts_from_what_was_just_typed_and_a_double_click_removes_one(studio):
    held = []
    studio.page.route("**/check", lambda route: held.append(route), times=1)
    studio.field("Rear stiffness").fill("95")
    studio.field("Speed").fill("abc")
    studio.page.get_by_label(ADD).select_option("Rear spring")
    held[0].continue_()
    expect(studio.field("Rate", studio.group("Rear spring"))).to_have_value("47.5")

    studio.open("{model: half_car, variants: {A: {}, B: {}, C: {}}}")
    studio.choose("Compare")
    studio.button("Remove variant A").dblclick(delay=60)
    expect(studio.group("Variants").locator(".card")).to_have_count(2)


def test_a_refused_unit_can_be_mended_and_is_not_lent_to_the_next_number(studio):
    studio.type("Rear stiffness", "5 kg/mm")
    expect(studio.field("Rear stiffness")).to_have_value("5 kg/mm")
    studio.type("Rear stiffness", "50")
    expect(studio.field("Rear stiffness")).to_have_attribute("aria-description", "in N/mm, per axle")
    studio.type("Rear stiffness", "-5 lb/in")
    studio.type("Rear stiffness", "350")
    expect(studio.field("Rear stiffness")).to_have_attribute("aria-description", "in lb/in, per axle")


def test_a_list_is_shown_as_it_was_read_and_sorting_keeps_the_ticks(studio):
    studio.open("{model: half_car, explore: {vary: {damping_front: [1000]}}}")
    studio.choose("Explore")
    axis = studio.group("Vary Front damping")
    for text in ("2000,4000", "700,800,900", "700 800 900"):
        studio.type("Values", text, axis)
        expect(axis.get_by_role("alert")).to_contain_text("one number or several")
        expect(studio.field("Values", axis)).to_have_value(text)
    studio.type("Values", "500, +500", axis)
    expect(axis.get_by_role("alert")).to_contain_text("may be a change or a value")
    expect(axis).not_to_contain_text("Read as")
    studio.type("Values", "2000,5; -50%,+50%", axis)
    expect(axis).to_contain_text("Read as 3 values: 2000.5 N·s/m; 1800 N·s/m; 5400 N·s/m")

    studio.run()
    studio.page.get_by_label("Show design 1").uncheck()
    studio.stage.locator("th button").first.click()
    expect(studio.stage.locator("[aria-sort]")).to_have_count(1)
    expect(studio.page.get_by_label("Show design 1")).not_to_be_checked()


def test_a_signal_keeps_its_values_in_another_way_or_kind(studio):
    studio.type("Length", "4.5")
    studio.select("Duration or Length", "Duration")
    duration = studio.field("Duration", studio.group("Road"))
    expect(duration).to_have_value("0.5")
    studio.type("Duration", "", studio.group("Road"))
    expect(duration).to_have_attribute("aria-invalid", "true")

    studio.type("Duration", "0.4", studio.group("Road"))
    studio.type("Height", "3 in")
    studio.select("Profile", "step")
    expect(studio.field("Height")).to_have_value("3")
    expect(studio.notice).to_contain_text("Left behind: duration")


def test_each_study_and_each_tab_keeps_its_own_draft(studio, server):
    with studio.page.expect_response("**/draft"):
        studio.type("Sprung mass", "1111")
    other = StudioPage(studio.page.context.new_page(), studio.folder)
    other.visit(server)
    other.type("Sprung mass", "2222")
    other.page.reload()
    expect(other.field("Sprung mass")).to_have_value("2222")
    other.page.close()
    studio.page.reload()
    expect(studio.field("Sprung mass")).to_have_value("1111")

    studio.pick("own:new")
    studio.type("Kinetic energy", "m*")
    studio.page.reload()
    expect(studio.field("Kinetic energy")).to_have_value("m*")
    recent = studio.page.locator('.picker [label="Recent"] option')
    expect(recent).to_have_count(2)
    studio.pick(recent.last.get_attribute("value"))
    expect(studio.field("Sprung mass")).to_have_value("1111")


def test_the_browser_s_draft_of_the_first_release_is_taken_over(studio, server):
    draft = {"study": {"model": "half_car", "title": "Old"}, "edited": 1}
    kept = json.dumps({"workspace": server.call("start")["workspace"], "draft": draft})
    studio.page.evaluate("(kept) => { sessionStorage.clear(); localStorage['jounce.draft'] = kept; }", kept)
    studio.page.reload()
    expect(studio.field("Title")).to_have_value("Old")


def test_reset_and_the_name_to_save_by_follow_the_study(studio):
    studio.open("{model: half_car, parameters: {sprung_mass: 900}}", "a.yaml")
    studio.open("model: pendulum", "b.yaml")
    with studio.checked():
        studio.button("Undo").click()
    assert studio.download("Save").name == "a.yaml"
    studio.type("Sprung mass", "950")
    studio.page.reload()
    studio.button("Reset").click()
    expect(studio.field("Sprung mass")).to_have_value("900")


def test_a_table_keeps_its_file_s_name_and_warnings_and_can_be_read_again(studio):
    studio.select(ADD, "Rear damper")
    with studio.checked():
        studio.drop(
            studio.group("Rear damper"),
            "dyno.csv",
            "velocity [m/s],force [N]\n0.1,400\n0.4,900\n0.1,-200\n0.4,-500\n",
        )
    with studio.checked():
        studio.give_file("Profile: file to upload", "lane.csv", ROAD)
    studio.type("Skip", "2")
    studio.open(studio.download("Save").read_text(encoding="utf-8"))
    studio.page.reload()
    expect(studio.group("Rear damper")).to_contain_text("From dyno.csv")
    expect(studio.group("Rear damper").locator(".warning")).to_contain_text("rebound")

    studio.group("Road").get_by_role("button", name="Read it another way…").click()
    studio.page.get_by_role("dialog").get_by_label("Columns").fill("1, 2")
    with studio.checked():
        studio.button("Read it again").click()
    expect(studio.field("Skip")).to_have_value("2")


def test_live_goes_on_after_a_restart_of_the_server(studio, server, serve):
    studio.page.get_by_role("switch", name="Live").click()
    expect(studio.badge).to_have_text("Current")
    server.stop()
    studio.field("Height").fill("25")
    expect(studio.stage.get_by_role("alert")).to_contain_text("does not answer")
    serve(port=server.port)
    expect(studio.row("peak.heave")).to_contain_text("10.93")
    expect(studio.badge).to_have_text("Current")
    studio.complaints[:] = [text for text in studio.complaints if "net::ERR_" not in text]
