"""The page in its least window: its words, its room, and files dropped on it."""

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

ROAD = "distance [m],height [mm]\n" + "".join(f"{n / 4},{n % 7}\n" for n in range(80))
DYNO = "velocity [in/s],force [lbf]\n-15.1,-123.3\n-4.1,-45.7\n0,0\n4.1,91.3\n15.1,213.7\n"
CLIPPED = """() => [...document.querySelectorAll('.sidebar input:not([type]), .sidebar .unit, .groups, .tabs')]
    .filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.value ?? it.className)"""
# The controls that lie under a notice.
COVERED = """() => { const box = document.querySelector('.notices').getBoundingClientRect();
    return [...document.querySelectorAll('main :is(button, input, select)')].filter((it) => {
        const own = it.getBoundingClientRect();
        return own.bottom > box.top && own.right > box.left;
    }).length }"""


@pytest.fixture
def small(studio):
    usual = studio.page.viewport_size
    studio.page.set_viewport_size({"width": 1024, "height": 640})
    yield studio
    studio.page.set_viewport_size(usual)


def test_files_dropped_anywhere_find_their_place_and_everything_stays_in_reach(small):
    small.type("Rear damping", "3000")
    with small.checked():
        small.drop(small.page.locator(".preview"), "lane.csv", ROAD)
    expect(small.group("Profile")).to_contain_text("From lane.csv")
    small.drop(small.group("Profile"), "dyno.csv", DYNO)
    with small.checked():
        small.page.get_by_role("dialog").get_by_role("button", name="Rear damper").click()
    expect(small.group("Rear damper")).to_contain_text("From dyno.csv")
    expect(small.group("Profile")).to_contain_text("From lane.csv")
    expect(small.page.locator(".fault")).to_have_count(0)

    small.type("Pitch inertia", "1548.88123 slug*ft^2")
    expect(small.button("Run")).to_be_in_viewport(ratio=1)
    assert small.page.evaluate(CLIPPED) == []

    small.drop(small.group("Profile"), "car.txt", "model: half_car\nduration: 2 s")
    expect(small.group("Rear damper")).to_have_count(0)
    small.run()
    small.choose("Motion")
    expect(small.page.get_by_role("timer")).to_be_visible()
    small.drop(small.stage, "broken.yaml", "model: [")
    expect(small.notice).to_contain_text("broken.yaml was not opened")
    assert small.page.evaluate(COVERED) == 0


def test_messages_and_metrics_are_in_the_form_s_words(small):
    small.open("model: half_car\nroad: {profile: {kind: bump, height: 150 mm, length: 1 m}}\nduration: 2 s")
    small.run()
    expect(small.row("Peak heave").get_by_title("peak.heave", exact=True)).to_be_visible()
    expect(small.stage.locator(".warning").first).to_contain_text("Set Tires can leave the road.")

    small.open("model: drop\noptions: {contact: hunt_crossley}")
    expect(small.page.locator(".sidebar")).to_contain_text("uses Hunt–Crossley dissipation")
    small.open("model: half_car\nhardware: {rear: {spring: {ride_frequency: 1.4 Hz}}}")
    small.type("Ride frequency", "30")
    small.page.locator(".fault").get_by_role("button", name="Rear tire stiffness").click()
    expect(small.field("Rear tire stiffness")).to_be_focused()
    assert "`" not in small.page.locator("body").inner_text()


def test_an_old_zoom_gives_way_to_a_result_that_it_would_miss(small):
    small.run()
    for key in ("+", "+", *["Shift+ArrowRight"] * 5):
        small.charts.first.press(key)
    zoomed = small.view()[0]
    assert zoomed[0] > 2
    small.type("Sprung mass", "1000")
    small.run()
    assert small.view()[0] == zoomed
    for duration in (2, 5):
        small.type("Duration", str(duration), small.group("Time"))
        small.run()
        assert small.view()[0] == [0, duration]


def test_a_search_s_files_mark_the_design_that_is_picked(small):
    search = "vary: {damping: {from: 500, to: 4000}}, minimize: [comfort.rms, peak.travel], generations: 2"
    small.open(f"model: quarter_car\noptimize: {{{search}, population: 8}}")
    small.choose("Optimize")
    small.run()
    expect(small.page.get_by_label("Response", exact=True).locator(".chart").first).to_be_visible()
    balanced = small.download("PNG").read_bytes()
    small.choose("Choose design 0")
    assert small.download("PNG").read_bytes() != balanced
    small.type("Title", "Renamed")
    first = PdfReader(small.download("Engineering Report")).pages[0].extract_text()
    assert first.startswith("Renamed") and "The one picked: design 0" in first
