"""The Optimize tab, in Chromium."""

import threading

import pytest
from playwright.sync_api import expect

import jounce
from jounce.analyses.optimize import reruns

SEARCH = """
model: half_car
road: {speed: 60 km/h, profile: {kind: iso8608, class: B, length: 30 m}}
optimize:
  vary: {damping_front: {from: 500, to: 8000}}
  minimize: [comfort.rms, load_variation_front]
  population: 16
cases: {light: {}, heavy: {sprung_mass: 1500}}
"""


def opened(studio):
    studio.open(SEARCH)
    studio.choose("Optimize")


def test_the_front_fills_in_while_the_search_goes(studio, monkeypatch):
    seen, confirmed = threading.Event(), reruns.confirmed
    monkeypatch.setattr(reruns, "confirmed", lambda *arguments: seen.wait(120) and confirmed(*arguments))
    opened(studio)
    studio.button("Run").click()
    expect(studio.badge).to_have_text("So far")
    expect(studio.stage.locator(".figure-key")).to_contain_text("front")
    expect(studio.stage.locator(".plot-title")).to_have_text(["Tire load variation, front", "Front damping"])
    seen.set()
    expect(studio.badge).to_have_text("Current")
    expect(studio.page.locator(".search-table tbody tr")).to_have_count(16)


def test_a_point_of_the_front_shows_its_response_and_can_be_adopted(studio, tmp_path):
    (tmp_path / "search.yaml").write_text(SEARCH)
    found = jounce.optimize(tmp_path / "search.yaml")
    opened(studio)
    studio.run()
    legend = studio.page.get_by_label("Response", exact=True).locator(".figure-key li")
    expect(legend).to_have_text(["the study", f"design {found.balanced}"])

    (left, right), (low, high) = studio.view()
    frame = studio.charts.first.locator(".u-over").bounding_box()
    x, y = found["comfort.rms"][2], 100 * found["load_variation_front"][2]
    studio.page.mouse.click(
        frame["x"] + frame["width"] * (x - left) / (right - left),
        frame["y"] + frame["height"] * (high - y) / (high - low),
    )
    expect(legend).to_have_text(["the study", "design 2"])
    studio.page.get_by_label("Choose design 2", exact=True).press("ArrowDown")
    expect(legend).to_have_text(["the study", "design 3"])
    heave = studio.charts.nth(1)
    light = heave.get_attribute("data-view")
    studio.page.get_by_label("Case shown").select_option("heavy")
    expect(heave).not_to_have_attribute("data-view", light)

    studio.button("Send to Compare").dblclick()
    expect(studio.stage.locator(".figure-key li").last).to_have_text("design 3")
    expect(studio.notice).not_to_contain_text("not sent")
    sent = studio.field("Front damping", studio.group("Variant design 3"))
    assert float(sent.input_value()) == pytest.approx(found["damping_front"][3])

    studio.choose("Optimize")
    expect(studio.badge).to_have_text("Current")
    studio.button("Promote").click()
    expect(studio.field("Front damping")).to_have_value(f"{found['damping_front'][3]:.7g}")
    studio.button("Undo").click()
    expect(studio.field("Front damping")).to_have_value("3600")


def test_the_form_sets_a_limit_in_its_own_unit(studio):
    with studio.checked():
        studio.choose("Optimize")
    search = studio.group("Search")
    expect(search.locator(".chip")).to_have_text(["Weighted RMS", "Tire load variation, worst wheel"])
    expect(studio.field("From", studio.group("Vary Rear damping"))).to_have_value("-75%")
    search.get_by_label("Limit a metric").select_option("peak.travel_front")
    limit = studio.group("Limit Peak front travel")
    expect(limit.get_by_role("alert")).to_contain_text("sets no limit")
    studio.type("At most", "2", limit)
    expect(limit.get_by_role("alert")).to_have_count(0)
    studio.type("Step", "2000", studio.group("Vary Rear damping"))
    studio.select("Values given as", "List", studio.group("Vary Front damping"))
    studio.run()
    expect(studio.stage).to_contain_text("one step away")
    expect(studio.stage).to_contain_text("must be at most 2 mm")
    expect(studio.stage).to_contain_text("No design to choose")
    studio.type("At most", "60", limit)
    expect(studio.badge).to_have_text("Stale")


def test_a_design_that_changes_the_experiment_is_not_sent_to_compare(server):
    search = {"vary": {"road.speed": {"from": 5, "to": 9}}, "minimize": "peak.pitch", "generations": 1}
    study = {"model": "half_car", "optimize": search | {"population": 8}}
    result = server.call("analyze", analysis="optimize", study=study)["id"]
    refusal = server.call("adopt", result=result, study=study, as_variant=True)
    assert "only the machine" in refusal["faults"][0]["message"]
    assert 5 <= server.call("adopt", result=result, study=study)["study"]["road"]["speed"] <= 9
    assert "no design 7" in server.call("front", result=result, design=7)["faults"][0]["message"]


def test_the_conflict_tab_draws_the_carpet(studio):
    studio.open("model: half_car\nroad: {speed: 20, profile: {kind: iso8608, class: B}}")
    studio.choose("Conflict")
    studio.type("Travel limit", "15")
    studio.run()
    expect(studio.stage).to_contain_text("travel limit, 15 mm")
    studio.select("Figures from", "Runs on the road")
    expect(studio.badge).to_have_text("Stale")
