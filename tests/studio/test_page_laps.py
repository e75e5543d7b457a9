"""A lap's signals, the geometry and the aero map, in Chromium."""

from playwright.sync_api import expect

ADD = "Add a part or a load"
LOG = "Time [s],Speed [km/h]\n0,90\n1,120\n2,60\n"
MAP = "FRH [mm],RRH [mm],ClA\n20,20,2\n20,200,3\n200,20,1\n200,200,1.5\n"


def test_a_lap_is_put_together_from_cards_and_files(studio):
    for addition in ("Geometry and accelerations", "Aero map"):
        studio.select(ADD, addition)
    studio.select("Add to the road", "A changing speed")
    for label, text in (("Speed", LOG), ("Aero map", MAP)):
        with studio.checked():
            studio.give_file(f"{label}: file to upload", "data.csv", text)
    card = studio.group("Aero map")
    expect(studio.field("Area at front height 2", card)).to_have_value("1, 1.5")
    expect(card.locator(".chart")).to_be_visible()
    studio.type("Front", "120", studio.group("Ride height, unladen"))

    studio.choose("Setup")
    expect(studio.row("Ride height at 0 km/h")).to_contain_text("120110")
    expect(studio.row("Pitch gradient, braking")).to_be_visible()
    with studio.checked():
        studio.button("Remove ride height, unladen").click()
    expect(card).to_have_count(0)
    expect(studio.row("Ride height at 0 km/h")).to_have_count(0)
