"""The expected ride in the Studio."""

from playwright.sync_api import expect

import jounce

STUDY = """
model: half_car
road: {speed: 20 m/s, profile: {kind: iso8608, class: B, length: 100 m}}
"""


def test_the_expected_ride_follows_a_live_slider_and_the_road(studio):
    def check(letter, **values):
        road = {"speed": 20, "profile": {"kind": "iso8608", "class": letter}}
        right = jounce.frequency(jounce.Study("half_car", road=road, parameters=values)).metrics
        expect(studio.row("expected.comfort.rms")).to_contain_text(f"{right['expected.comfort.rms']:.4g}")

    studio.open(STUDY)
    studio.choose("Frequency")
    studio.page.get_by_role("switch", name="Live").click()
    check("B")
    studio.page.get_by_label("Front damping slider").click(position={"x": 20, "y": 5})
    damping = float(studio.field("Front damping").input_value())
    assert damping < 3000
    check("B", damping_front=damping)
    studio.select("Class", "C")
    check("C", damping_front=damping)
