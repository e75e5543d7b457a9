"""Phase portraits, and sweeps that follow a branch, in Chromium."""

import re

from playwright.sync_api import expect

import jounce


def test_a_continued_sweep_gains_a_bifurcation_diagram_and_a_row_keeps_its_start(studio):
    studio.pick("example:duffing_jump")
    with studio.checked():
        points = studio.page.get_by_label(re.compile("points", re.I))
        points.fill("3")
        points.press("Enter")
    studio.select("Each design starts", "true")
    studio.run()
    runs = studio.calls.count("analyze")
    studio.button("Bifurcation diagram…").click()
    studio.select("Plot one channel against another", "Poincaré section")
    expect(studio.stage.get_by_text("each period of force")).to_have_count(2)
    assert studio.calls.count("analyze") == runs
    studio.page.keyboard.press("Escape")

    with studio.checked():
        studio.page.get_by_label("Promote design 1").click()
    saved = jounce.load(studio.download("Save"))
    assert saved.spec.explore.continued is True and saved.spec.figures.xy[1].strobe == "force"
    assert saved.spec.inputs["force"].phase and saved.spec.initial["x"]
    studio.choose("Study")
    studio.run()
    expect(studio.stage.get_by_text("x_rate against x")).to_have_count(2)
