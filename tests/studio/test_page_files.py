"""Exports and study_files, in Chromium."""

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

import jounce

ROAD = "distance [m],height [mm]\n" + "\n".join(f"{0.25 * i},{i % 5}" for i in range(80))


def pages(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def test_exports_are_of_the_finished_result_and_a_stale_report_says_so(studio, monkeypatch):
    expected = jounce.run("half_car")
    expected.save(studio.folder / "expected.csv")
    studio.run()
    monkeypatch.setattr("jounce.engine.trace.Workspace", lambda *_: pytest.fail("an export ran the physics"))

    studio.type("Title", "Retitled")
    current = pages(studio.download("Engineering Report"))
    assert "Retitled" in current[0]
    assert not any("STALE" in page for page in current)

    studio.type("Height", "10")
    assert studio.download("CSV").read_bytes() == (studio.folder / "expected.csv").read_bytes()
    with Image.open(studio.download("PNG")) as image:
        assert image.size == (1600, 1000)
    stale = pages(studio.download("Engineering Report"))
    assert all("STALE" in page for page in stale)
    assert "21.86" in "".join(stale)
    assert studio.calls.count("analyze") == 1


def test_copy_as_python_gives_what_is_on_screen(studio, monkeypatch):
    monkeypatch.setattr("matplotlib.pyplot.show", lambda: None)
    monkeypatch.setattr("jounce.Result.plot", lambda self: None)
    studio.type("Title", '"""\'\\ 🚗')
    studio.type("Rear stiffness", "200 lb/in")
    studio.run()
    studio.button("Copy as Python").click()
    expect(studio.page.get_by_role("dialog")).to_contain_text("Copied")
    names = {}
    exec(studio.page.evaluate("navigator.clipboard.readText()"), names)
    studio.button("Close").click()
    assert names["study"].title == '"""\'\\ 🚗'
    assert studio.metric("peak.pitch") == pytest.approx(
        np.degrees(names["result"].metrics["peak.pitch"]), rel=5e-4
    )
    assert studio.metric("peak.pitch") != 1.105


def test_a_saved_project_runs_alike_on_the_command_line_and_opens_as_it_was(studio, cli):
    studio.choose("Independent")
    with studio.checked():
        studio.give_file("Rear road: file to upload", "road.csv", ROAD)
    studio.advanced()
    studio.type("Pitch", "0.5")
    studio.type("Rear wheel velocity", "-0.1")
    studio.run()
    shown, project = studio.download("CSV").read_bytes(), studio.download("Save")
    assert cli("run", project, "-o", "command.csv").status == 0
    assert (studio.folder / "command.csv").read_bytes() == shown

    with studio.checked():
        studio.button("Reset").click()
    studio.run()
    studio.open(project.read_text())
    expect(studio.page.get_by_role("radio", name="Independent")).to_be_checked()
    expect(studio.group("Rear road")).to_contain_text("80 points")
    expect(studio.field("Pitch")).to_have_value("0.5")
    expect(studio.field("Rear wheel velocity")).to_have_value("-0.1")
    expect(studio.charts).to_have_count(0)
    studio.run()
    assert studio.download("CSV").read_bytes() == shown


def test_roads_given_per_axle_open_as_independent(studio):
    studio.open("model: half_car\nroad: {front: {kind: step, height: 1 in}}")
    expect(studio.page.get_by_role("radio", name="Independent")).to_be_checked()
    expect(studio.field("Height", studio.group("Front road"))).to_have_value("1")
    expect(studio.group("Rear road").get_by_role("combobox")).to_have_value("flat")


def test_an_invalid_file_leaves_the_workspace_and_names_the_cause(studio):
    studio.type("Sprung mass", "1300")
    studio.run()
    studio.give_file("Study file to open", "bad.yaml", "model: half_car\nparameters:\n  dampng_front: 3")
    expect(studio.notice).to_contain_text("bad.yaml, line 3")
    expect(studio.notice).to_contain_text("Did you mean 'damping_front'?")
    expect(studio.field("Sprung mass")).to_have_value("1300")
    expect(studio.badge).to_have_text("Current")


def test_undo_and_redo(studio):
    mass = studio.field("Sprung mass")
    mass.select_text()
    mass.press_sequentially("1500")
    studio.type("Title", "Laden")
    studio.pick("pendulum")
    for _ in range(2):
        studio.page.keyboard.press("Control+z")
    expect(studio.field("Title")).to_have_value("")
    expect(mass).to_have_value("1500")
    studio.page.keyboard.press("Control+z")
    expect(mass).to_have_value("1200")
    expect(studio.button("Undo")).to_be_disabled()
    studio.page.keyboard.press("Control+Shift+z")
    expect(mass).to_have_value("1500")


def test_no_edit_is_lost_to_a_reload_or_a_restart(studio, server, serve):
    mass, inertia = studio.field("Sprung mass"), studio.field("Pitch inertia")
    mass.fill("1350")
    studio.page.reload()
    expect(mass).to_have_value("1350")

    server.stop()
    inertia.fill("2222")
    expect(studio.notice).to_contain_text("The server does not answer")
    with studio.page.expect_response("**/draft"):
        serve(port=server.port)
    expect(studio.notice).not_to_contain_text("The server does not answer")
    studio.complaints[:] = [text for text in studio.complaints if "net::ERR_" not in text]

    # At another port the browser has nothing stored.
    studio.visit(serve())
    expect(mass).to_have_value("1350")
    expect(inertia).to_have_value("2222")


def test_export_fmu_gives_the_commands_file_or_says_why_not(studio, cli, monkeypatch):
    monkeypatch.setattr("jounce.export.fmu.binaries.has_compiler", lambda: False)
    studio.type("Sprung mass", "1234")
    exported = studio.download("Export FMU").read_bytes()
    expect(studio.page.get_by_text("no binaries")).to_be_visible()
    assert cli("export", studio.download("Save"), "-o", "command.fmu").status == 0
    assert (studio.folder / "command.fmu").read_bytes() == exported
    studio.open("model: drop")
    studio.button("Export FMU").click()
    expect(studio.page.get_by_text("contact 'ground' cannot be exported")).to_be_visible()
