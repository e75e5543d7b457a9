"""A measured record on the Run tab, in Chromium."""

import numpy as np
import pytest
from playwright.sync_api import expect

import jounce

STUDY = """
model: quarter_car
measured:
  rig: {path: rig.csv, inputs: {road: post}, channels: {travel: {column: pot, delay: 1 ms, offset: 1 mm}}}
"""


def write_log(folder, size):
    time = np.arange(400) / 200
    rows = np.column_stack([time, 10 * np.sin(9 * time), size * np.sin(9 * time - 1)])
    np.savetxt(folder / "rig.csv", rows, delimiter=",", header="time [s],post [mm],pot [mm]", comments="")


@pytest.fixture
def server(serve, tmp_path):
    write_log(tmp_path, 10)
    (tmp_path / "rig.yaml").write_text(STUDY)
    return serve(tmp_path / "rig.yaml")


def test_a_run_shows_its_record_and_goes_stale_with_the_file(studio, tmp_path):
    studio.run()
    expect(studio.charts).to_have_count(4)
    studio.type("Title", "Retitled")
    expect(studio.badge).to_have_text("Current")
    write_log(tmp_path, 20)
    studio.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(studio.badge).to_contain_text("Stale")
    studio.run()
    expected = jounce.run(tmp_path / "rig.yaml").metrics["error.travel"]
    assert studio.metric("error.travel") == pytest.approx(1000 * expected, rel=1e-3)
