"""A controller's card, in Chromium."""

from playwright.sync_api import expect

import jounce


def test_a_controller_is_tuned_removed_and_added_again(studio):
    studio.pick("example:active_suspension")
    card = studio.group("Controller lqr")
    for label, text in (("Limit", "250"), ("Sample", "4"), ("Delay", "3"), ("travel → u (D)", "4000")):
        studio.type(label, text, card)
    saved = jounce.load(studio.download("Save")).spec.controllers["lqr"]
    assert (saved.limit, saved.sample, saved.delay, saved.D[0][:2]) == (250, 0.004, 0.003, (4000, -621.6))
    for change in ("Measure heave", "Stop measuring travel"):
        studio.select("Change what lqr measures or drives", change)
    saved = jounce.load(studio.download("Save")).spec.controllers["lqr"]
    assert (saved.measures[::3], saved.D) == (("heave_velocity", "heave"), ((-621.6, -471.5, -421.4, 0),))
    with studio.checked():
        studio.button("Remove controller lqr").click()
    studio.advanced()
    studio.select("Add a controller", "State feedback to u")
    expect(studio.field("wheel → u (D)", studio.group("Controller feedback"))).to_have_value("0")
