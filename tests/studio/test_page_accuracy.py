from playwright.sync_api import expect

COARSE = """
model: quarter_car
road: {profile: {kind: bump, height: 20 mm, length: 0.9 m}}
solver: {step: 20 ms}
"""


def test_the_warning_about_a_figure_has_a_button_that_refines_it(studio):
    studio.open(COARSE)
    studio.run()
    warning = studio.stage.get_by_title("inaccurate_metric", exact=True)
    expect(warning).to_contain_text("Vibration dose (VDV) by")
    expect(studio.row("comfort.vdv")).to_contain_text("2.0±0.2")
    expect(studio.row("comfort.vdv").get_by_text("±0.2")).to_have_css("white-space", "nowrap")
    studio.button("Refine to 0.1 %").click()
    expect(studio.stage).to_contain_text("For the accuracy of 0.1 % that was asked for, it used rk4 at")
    expect(warning).to_have_count(0)
    expect(studio.badge).to_have_text("Current")
    assert studio.metric("comfort.vdv") == 2.04
    studio.button("Undo").click()
    studio.run()
    expect(studio.button("Refine to 0.1 %")).to_be_visible()
