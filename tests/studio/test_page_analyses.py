"""The analyses, their plots and their freshness, in Chromium."""

import pytest
from playwright.sync_api import expect

import jounce

# How far down its frame the curve's first blue pixel is, as a share.
HIGHEST_INK = """(chart) => {
    const [canvas, frame] = [chart.querySelector("canvas"), chart.querySelector(".u-over")];
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const first = data.findIndex((red, at) => at % 4 === 0 && data[at + 2] > red + 100 && data[at + 3] > 40);
    return (Math.floor(first / 4 / width) - frame.offsetTop) / frame.offsetHeight;
}"""


def drag(studio, chart, start, end):
    box = chart.locator(".u-over").bounding_box()
    mouse, y = studio.page.mouse, box["y"] + box["height"] / 2
    mouse.move(box["x"] + start * box["width"], y)
    mouse.down()
    mouse.move(box["x"] + end * box["width"], y, steps=3)
    mouse.up()


def test_frequency_shows_the_modes(studio):
    studio.choose("Frequency")
    studio.run()
    expect(studio.stage.get_by_role("row").filter(has_text="bounce")).to_contain_text("1.2576")
    assert studio.view()[0] == pytest.approx([0.1, 30])


def test_compare_starts_with_more_damping_and_takes_any_parameter(studio):
    with studio.checked():
        studio.choose("Compare")
    variant = studio.group("Variant A")
    expect(studio.field("Rear damping", variant)).to_have_value("+20%")
    studio.run()
    expect(studio.row("peak.heave")).to_contain_text("21.8622.34")

    variant.get_by_label("Add a difference").select_option("tire_stiffness_front")
    studio.type("Front tire stiffness", "-3", variant)
    expect(variant.get_by_role("alert")).to_contain_text("out of range")
    studio.type("Front tire stiffness", "300", variant)
    expect(studio.badge).to_have_text("Stale")
    studio.choose("Frequency")
    studio.run()
    expect(studio.stage).to_contain_text("Front tire stiffness: 400 N/mm → 300 N/mm")
    expect(studio.row("mode_3.frequency")).to_contain_text("lower")


def test_a_candidate_enters_the_study_only_by_promote(studio):
    with studio.checked():
        studio.choose("Explore")
    studio.run()
    legend, damping = studio.stage.locator(".figure-key li"), studio.field("Front damping")
    expect(legend).to_have_text([f"{row}: {1800 + 900 * row} N·s/m" for row in range(5)])
    studio.page.get_by_label("Show design 0").uncheck()
    expect(legend).to_have_count(4)
    studio.button("Sort by Peak pitch").click()
    expect(studio.page.locator(".candidates tbody tr").first).to_contain_text("5400")
    studio.choose("Metrics")
    expect(studio.stage.locator(".plot-title").first).to_have_text("Peak heave")
    expect(damping).to_have_value("3600")

    studio.button("Promote design 1").click()
    expect(damping).to_have_value("2700")
    studio.button("Undo").click()
    expect(damping).to_have_value("3600")


def test_a_cases_range_of_seeds_can_be_edited(studio):
    road = "road: {speed: 20 m/s, profile: {kind: iso8608, class: B, length: 50 m}}"
    studio.open(f"model: quarter_car\n{road}\ncases: {{A: {{road.profile.seed: {{from: 1, to: 3}}}}}}")
    studio.choose("Explore")
    with studio.checked():
        studio.group("Case A").get_by_label("seed, to").fill("4")
    assert [*jounce.load(studio.download("Save")).spec.cases] == ["A 1", "A 2", "A 3", "A 4"]
    with studio.checked():
        studio.group("Case A").get_by_label("seed, to").fill("")
    assert [*jounce.load(studio.download("Save")).spec.cases] == ["A"]


def test_a_sweep_takes_lists_and_cases_and_shows_their_faults_before_it_runs(studio):
    with studio.checked():
        studio.choose("Explore")
    axis = studio.group("Vary Front damping")
    axis.get_by_label("Values given as").select_option("List")
    studio.type("Values", "3000, 4 kg", axis)
    expect(axis.get_by_role("alert")).to_contain_text("unit of mass")
    studio.type("Values", "3000, 4 N*s/mm", axis)
    expect(axis.get_by_role("alert")).to_have_count(0)
    for name, height in (("A", "20"), ("B", "40")):
        studio.button("+ Add a case").click()
        case = studio.group(f"Case {name}")
        case.get_by_label("Add a difference").select_option("road.profile.height")
        studio.type("Profile: height", height, case)
    assert "analyze" not in studio.calls

    studio.run()
    last = jounce.load("half_car").replace({"damping_front": 4000, "road.profile.height": 0.04})
    peak = f"{1000 * jounce.run(last).metrics['peak.heave']:.4g}"
    expect(studio.page.locator(".candidates tbody tr").nth(3)).to_contain_text(f"4000B{peak}")
    for values, badge in (("3000, 5000", "Stale"), ("3 kN*s/m, 4000", "Current")):
        studio.type("Values", values, axis)
        expect(studio.badge).to_have_text(badge)


def test_verify_shows_its_checks(studio):
    studio.choose("Verify")
    studio.page.get_by_label("Choose only some methods").select_option("rk4")
    studio.type("Steps for the orders", "4 ms, 0.002, 1 ms")
    studio.run()
    expect(studio.page.get_by_label("Findings")).to_contain_text("checks passed")
    expect(studio.row("this study")).to_contain_text("4.0")
    expect(studio.stage).not_to_contain_text("euler")


def test_accuracy_and_warnings_stand_beside_the_result(studio):
    studio.type("Height", "150")
    studio.run()
    findings = studio.page.get_by_label("Findings")
    expect(findings.locator(".warning").first).to_contain_text("pulls on the road")
    expect(findings.get_by_text("Accuracy: estimated error")).to_be_in_viewport()
    findings.get_by_role("button", name="Tires can leave the road").click()
    expect(studio.page.get_by_role("checkbox", name="Tires can leave the road")).to_be_focused()


def test_a_million_samples_keep_their_peak_and_zoom_to_single_samples(studio):
    studio.open(
        "{model: half_car, duration: 1000 s, road: {profile: {kind: bump, start: 500 s, height: 50 mm}}}"
    )
    studio.run()
    low, high = studio.view()[1]
    margin = 0.07 * (high - low) / 1.14
    assert high - margin == pytest.approx(21.86294, abs=1e-5)
    assert studio.charts.first.evaluate(HIGHEST_INK) == pytest.approx(0.07 / 1.14, abs=0.02)

    for _ in range(3):
        with studio.page.expect_response("**/detail"):
            x = studio.view()[0]
            middle = (500.25 - x[0]) / (x[1] - x[0])
            drag(studio, studio.charts.first, middle - 0.04, middle + 0.04)
    x = studio.view()[0]
    assert x[0] < 500.25 < x[1] < x[0] + 1
    assert studio.view(5)[0] == x

    box = studio.charts.first.locator(".u-over").bounding_box()
    studio.page.mouse.move(box["x"] + box["width"] / 4, box["y"] + 20)
    readouts = studio.stage.locator(".readout")
    expect(readouts).to_have_count(6)
    # Within a pixel of the pointer, where the whole run's plot has a sample only now and then.
    studio.page.wait_for_function(
        "(time) => Math.abs(parseFloat(document.querySelector('.plots .place').innerText) - time) < 0.004",
        arg=x[0] + (x[1] - x[0]) / 4,
    )
    assert len(set(readouts.locator(".place").all_inner_texts())) == 1
    time, heave = (float(text.split()[0]) for text in readouts.first.locator("> span").all_inner_texts())
    assert heave == pytest.approx(
        1000 * jounce.run("half_car")["heave"][round(1000 * (time - 499.5))], rel=1e-3
    )

    studio.button("Reset zoom").click()
    assert studio.view()[0] == [0, 1000]


def test_a_result_is_stale_exactly_while_the_physics_differ(studio):
    studio.run()
    studio.type("Title", "Another name")
    expect(studio.badge).to_have_text("Current")
    studio.advanced()
    for name, other, same in (
        ("Front damping", "4000", "3.6 N*s/mm"),
        ("Metrics from", "1", "0"),
        ("Height", "?", "5 cm"),
    ):
        studio.type(name, other)
        expect(studio.badge).to_have_text("Stale")
        assert studio.metric("peak.heave") == 21.86
        studio.type(name, same)
        expect(studio.badge).to_have_text("Current")

    studio.pick("quarter_car")
    expect(studio.charts).to_have_count(0)
    expect(studio.button("Engineering Report")).to_be_disabled()
    expect(studio.field("Front damping")).to_have_count(0)


def test_a_late_answer_never_replaces_a_newer_one(studio):
    # The first answer is read whole, beyond the reach of an abort, and then held back.
    studio.page.evaluate("""() => {
        const original = fetch;
        window.fetch = async (address, options) => {
            if (!address.endsWith("analyze")) return original(address, options);
            window.fetch = original;
            const text = await (await original(address, { ...options, signal: null })).text();
            await new Promise((release) => { window.release = release; });
            return new Response(text);
        };
    }""")
    studio.button("Run").click()
    studio.page.wait_for_function("() => window.release")
    studio.type("Height", "25")
    studio.run()
    studio.page.evaluate("() => release()")
    studio.type("Title", "Time enough for it to arrive")
    assert studio.metric("peak.heave") == 10.93
    expect(studio.badge).to_have_text("Current")


def test_live_reruns_as_a_slider_moves_over_a_ghost(studio):
    studio.page.get_by_role("switch", name="Live").click()
    expect(studio.badge).to_have_text("Current")
    expect(studio.stage.locator("[data-ghost]")).to_have_count(0)
    before = studio.view(1)[1]

    box = studio.page.get_by_label("Front damping slider").bounding_box()
    mouse, y = studio.page.mouse, box["y"] + box["height"] / 2
    mouse.move(box["x"] + 0.4 * box["width"], y)
    mouse.down()
    mouse.move(box["x"] + 0.2 * box["width"], y, steps=6)
    damping = float(studio.field("Front damping").input_value())
    result = jounce.run(jounce.Study("half_car", parameters={"damping_front": damping}))
    assert damping < 2000
    expect(studio.row("rms.heave_acceleration")).to_contain_text(
        f"{result.metrics['rms.heave_acceleration']:.4g}"
    )
    mouse.up()

    expect(studio.stage.locator("[data-ghost]")).to_have_count(6)
    # The softer damper gives a smaller acceleration, so the ghost of the first run still sets the range.
    assert studio.view(1)[1] == before
    studio.button("Undo").click()
    expect(studio.row("peak.heave")).to_contain_text("21.86")
