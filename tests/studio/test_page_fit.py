"""The Fit tab, from a dropped log to a tolerance study."""

import numpy as np
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import jounce
from jounce.readers.tables.table import read_table
from jounce.studio.matching import suggested
from jounce.studio.wire import messages as wire
from jounce.studio.wire.base import ANALYSES


@pytest.fixture
def server(serve, tmp_path):
    (tmp_path / "rig.yaml").write_text(
        "model: oscillator\nparameters: {force: 0}\ninitial: {position: 50 mm}"
    )
    return serve(tmp_path / "rig.yaml")


def decay(damping):
    """The closed form for 400 kg on 20 kN/m, from a sensor that reads backwards."""
    time, rate = np.arange(300) / 100, damping / 800
    pace = np.sqrt(50 - rate**2)
    position = 50 * np.exp(-rate * time) * (np.cos(pace * time) + rate / pace * np.sin(pace * time))
    logged = np.random.default_rng(0).normal(-position, 0.05)
    return "time [s],pos [mm]\n" + "\n".join(f"{t},{x}" for t, x in zip(time, logged, strict=True))


def add_record(studio, name, damping):
    studio.drop(studio.stage, f"{name}.csv", decay(damping))
    studio.field("Scale of pos [mm]").fill("-1")
    with studio.checked():
        studio.button("Use these columns").click()


def test_a_dropped_log_is_fitted_promoted_and_overlaid(studio):
    studio.choose("Fit")
    add_record(studio, "soft", 700)
    add_record(studio, "firm", 1400)
    studio.select("Use", "validate", studio.group("Record firm"))
    with studio.checked():
        studio.page.get_by_role("checkbox", name="Damping", exact=True).check()
    studio.run()
    with studio.checked():
        studio.button("Promote").click()
    expect(studio.badge).to_have_text("Current")
    front = PdfReader(studio.download("Engineering Report")).pages[0].extract_text()
    assert "Validation report" in front and "STALE" not in front.upper()
    saved = jounce.load(studio.download("Save"))
    assert saved.parameters["damping"] == pytest.approx(700, rel=2e-3)

    studio.choose("Study")
    studio.run()
    assert studio.metric("error.position") == pytest.approx(0.05, rel=0.1)
    studio.page.get_by_label("Measured record").select_option("firm")
    expect(studio.stage.locator(".subtitle")).to_contain_text("record firm")
    assert studio.metric("error.position") > 1

    studio.choose("Fit")
    studio.button("Tolerance study").click()
    expect(studio.field("Standard deviation", studio.group("Vary Damping"))).to_be_visible()
    expect(studio.badge).to_have_text("Current")
    studio.page.reload()
    expect(studio.page.get_by_role("radio", name="Explore", exact=True)).to_be_checked()


def test_promoting_names_a_record_that_was_renamed_since(calls):
    time = np.arange(50) / 50
    record = {"time": time.tolist(), "channels": {"position": {"values": time.tolist(), "offset": "fit"}}}
    study = {"model": "oscillator", "measured": {"rig": record}}
    result = calls.analyze(wire.Work(analysis="fit", study=study), lambda *_: None).id
    renamed = study | {"measured": {"bench": record}}
    (warning,) = calls.fitted(wire.FitPromotion(result=result, study=renamed)).warnings
    assert "record rig" in warning
    # Promoting keeps a current fit current, and a stale one stale.
    promoted = calls.fitted(wire.FitPromotion(result=result, study=study))
    assert promoted.key == ANALYSES["fit"].key(jounce.Study(**promoted.study))
    heavier = study | {"parameters": {"mass": 500}}
    assert calls.fitted(wire.FitPromotion(result=result, study=heavier)).key is None


def test_a_loggers_other_channels_are_not_taken_for_the_models(tmp_path):
    meant = {
        "Post FL (mm)": ("inputs", "road_fl"),
        "Damper Pos RR (mm)": ("channels", "damper_travel_rr"),
        "Shock Pot FL (mm)": ("channels", "damper_travel_fl"),
        "Damper Vel FR (mm/s)": ("channels", "damper_velocity_fr"),
        "Susp Travel RL (mm)": ("channels", "travel_rl"),
        "Body Accel Z (g)": ("channels", "heave_acceleration"),
        "Ground Speed (km/h)": None,
        "Wheel Speed FL (km/h)": None,
        "Lat Accel (g)": None,
        "Hub Accel FL (g)": None,
    }
    (tmp_path / "log.csv").write_text("\n".join([",".join(meant), *[",".join("1" * len(meant))] * 3]))
    headings = read_table(tmp_path / "log.csv", what="log").layout.headings
    model = jounce.load("full_car").setup.model
    assert {
        name: suggested({0: headings[0], i: headings[i]}, model).get(i) for i, name in enumerate(meant)
    } == meant


def test_a_fit_of_offsets_alone_gives_no_tolerance_study(calls):
    time = np.arange(50) / 50
    record = {"time": time.tolist(), "channels": {"position": {"values": time.tolist(), "offset": "fit"}}}
    study = {"model": "oscillator", "measured": {"rig": record}}
    result = calls.analyze(wire.Work(analysis="fit", study=study), lambda *_: None).id
    with pytest.raises(jounce.InputError, match="has an interval to draw from"):
        calls.fitted(wire.FitPromotion(result=result, study=study, as_tolerances=True))
