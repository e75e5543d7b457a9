"""A race car's parts, in Chromium."""

import numpy as np
import pytest
from playwright.sync_api import expect

import jounce

ADD = "Add a part or a load"
FAMILY = "Velocity (mm/s),0 clicks (N),6 clicks (N),12 clicks (N)\n" + "".join(
    f"{v},{v * k},{2 * v * k},{3 * v * k}\n" for v, k in ((-400, 1), (-100, 1), (0, 1), (100, 2), (400, 2))
)


def test_a_dropped_family_gets_sliders_for_its_clicks_beside_a_rocker_and_a_heave_spring(studio):
    for part in ("Front damper", "Front spring", "Front motion ratio by travel", "Front heave spring"):
        studio.select(ADD, part)
    card = studio.group("Front damper")
    with studio.checked():
        studio.drop(card, "family.csv", FAMILY)
    expect(studio.group("Front damper at click 12")).to_be_visible()
    expect(card).to_contain_text("settings, 0 to 12")
    slider = card.get_by_role("slider").first
    expect(slider).to_have_attribute("max", "12")
    with studio.checked():
        slider.press("ArrowLeft")
    expect(studio.field("Bump clicks", card)).to_have_value("5")
    studio.type("Rebound clicks", "13", card)
    expect(card).to_contain_text("Click 13 is outside the settings")
    studio.type("Rebound clicks", "9", card)
    studio.type("Series stiffness", "450", card)
    studio.type("Ratio 1", "1.1", studio.group("Front motion ratio"))
    studio.type("Gap", "", studio.group("Front heave spring"))

    sheet = jounce.setup(jounce.load(studio.download("Save"))).summary["front"]
    assert sheet["damper_rate"] == pytest.approx((1000 * (1 + 5 / 6) + 2000 * (1 + 9 / 6)) / 2)
    assert sheet["series_stiffness"] == 450e3
    assert sheet["wheel_rate"] > sheet["spring_rate"]
    assert sheet["heave_wheel_rate"] == pytest.approx(sheet["wheel_rate"] + 22000)


def test_a_dropped_log_is_read_again_with_a_series_stiffness(studio):
    # A rate of 4000 N·s/m behind 300 N/mm, in a steady sine stroke
    time, turn = np.arange(300) / 200, 13.0
    stroke = 0.02 * np.exp(1j * turn * time)
    force = stroke / (1 / 300e3 + 1 / (4000j * turn))
    rows = zip(time, stroke.real, force.real, strict=True)
    log = "Time [s],Extension displacement [m],Force [N]\n" + "".join(f"{t},{x},{f}\n" for t, x, f in rows)
    studio.select(ADD, "Front damper")
    with studio.checked():
        studio.drop(studio.group("Front damper"), "log.csv", log)
    studio.button("Read it another way…").click()
    studio.page.get_by_label("A log's hysteresis").select_option("fit")
    with studio.checked():
        studio.button("Read it again").click()

    sheet = jounce.setup(jounce.load(studio.download("Save"))).summary["front"]
    assert (sheet["series_stiffness"], sheet["damper_rate"]) == pytest.approx((300e3, 4000), rel=0.02)
