"""A damper's settings from one file, and its series stiffness from a dyno's log."""

from itertools import zip_longest

import numpy as np
import openpyxl
import pytest
from scipy.integrate import solve_ivp

import jounce
from jounce.study.fingerprint import fingerprint

SPEEDS = np.array([0, 50, 100, 200, 400])
CLICKS = {"bump_clicks": 3, "rebound_clicks": 9}


def study_of(path, /, **damper):
    return jounce.Study(
        "quarter_car", hardware={"damper": damper or {"settings": {"path": str(path)}, **CLICKS}}
    )


def size(click, speed, side):
    return (1 + click / 6) * speed * (1 if side == "bump" else 2)


def by_side(heading):
    sides = [(click, side) for click in (0, 6, 12) for side in ("bump", "rebound")]
    head = ["Velocity (mm/s)", *(heading(*each) for each in sides)]
    return [head, *([v, *(size(click, v, side) for click, side in sides)] for v in SPEEDS)]


def with_own_speeds(speed, force):
    """Each curve has speeds of its own, and not as many as the others."""
    columns = []
    for click in (0, 6, 12):
        for side, sign, speeds in (
            ("bump", 1, SPEEDS[1:] + click),
            ("rebound", -1, 2 * SPEEDS[: 3 + click // 6]),
        ):
            columns += [
                [speed(click, side), *speeds],
                [force(click, side), *sign * size(click, speeds, side)],
            ]
    return list(zip_longest(*columns, fillvalue=""))


def signed(heading, clicks=(12, 0, 6)):
    rows = ([v, *(size(c, v, "bump" if v < 0 else "rebound") for c in clicks)] for v in {*SPEEDS, *-SPEEDS})
    return [["Velocity (mm/s)", *map(heading, clicks)], *sorted(rows)]


def write(path, rows):
    path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    return path


def assert_read(study):
    setup = study.setup
    (trace,) = setup.model.suspension[0].damper_traces(setup.values)
    assert np.interp([-0.1, 0.1], trace.x, trace.force) == pytest.approx([-150, 500])
    assert not setup.warnings


@pytest.mark.parametrize(
    "rows",
    [
        by_side(lambda click, side: f"{side.title()} {click} clicks (N)"),
        by_side(lambda click, side: f"{'C' if side == 'bump' else 'R'}{click} [N]"),
        with_own_speeds(
            lambda click, side: f"({click}-4.3) V-{'C' if side == 'bump' else 'R'} [mm/s]",
            lambda click, side: f"({click}-4.3) {'C' if side == 'bump' else 'R'} [N]",
        ),
        with_own_speeds(
            lambda *at: "Speed {} {} (mm/s)".format(*at), lambda *at: "Force {} {} (N)".format(*at)
        ),
        signed(lambda click: f"Force click-{click} (N)"),
        signed(lambda click: f"TTX25 LS {click} HS 4.3 (N)"),
    ],
)
def test_a_column_for_each_setting(tmp_path, rows):
    study = study_of(write(tmp_path / "family.csv", rows))
    assert_read(study)
    study.save(tmp_path / "whole.yaml", embed=True)
    (tmp_path / "family.csv").unlink()
    assert fingerprint(jounce.load(tmp_path / "whole.yaml").setup) == fingerprint(study.setup)


def test_columns_of_unequal_length_between_tabs(tmp_path):
    rows = with_own_speeds(*(f"{what} {{}} {{}}".format for what in ("Speed (mm/s)", "Force (N)")))
    rows += [[*[""] * 10, speed, -size(12, speed, "rebound")] for speed in range(900, 1900, 100)]
    (path := tmp_path / "family.txt").write_text("".join("\t".join(map(str, row)) + "\n" for row in rows))
    assert_read(study_of(path))


def test_a_sheet_for_each_setting(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Tested warm"])
    book.active.title = "Notes"
    for click in (0, 6, 12):
        sheet = book.create_sheet(f"{click} clicks")
        for row in signed(lambda _: "Force (N)", [click]):
            sheet.append(row)
    book.save(tmp_path / "family.xlsx")
    assert_read(study_of(tmp_path / "family.xlsx"))


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        (lambda click: f"Force {click or 'soft'} (N)", "no click in the name of column 3"),
        (lambda click: f"LS {click} HS {click % 12} (N)", "not clear which number"),
        (lambda click: f"Click {click % 12} (N)", "Click 0 has column 2"),
    ],
)
def test_headings_that_do_not_tell_the_click_are_refused(tmp_path, heading, words):
    with pytest.raises(jounce.InputError, match=words):
        study_of(write(tmp_path / "family.csv", signed(heading)))


def test_the_series_stiffness_and_the_curve_are_found_from_a_log(tmp_path):
    velocity, force = [-1, -0.05, 0, 0.04, 1], [-2200, -400, 0, 700, 4000]
    time, turn = np.arange(0, 2, 1 / 300), 2 * np.pi * 2.1

    def rise(t, held):
        return 450e3 * (0.02 * turn * np.sin(turn * t) - np.interp(held, force, velocity))

    noise = np.random.default_rng(1).normal(size=(2, len(time)))
    held = solve_ivp(rise, (0, 2), [0], t_eval=time, rtol=1e-6).y[0]
    rows = zip(time, 20 * np.cos(turn * time) + 0.005 * noise[0], 150 - held + 3 * noise[1], strict=True)
    path = write(tmp_path / "log.csv", [["Time (s)", "Compression displacement (mm)", "Force (N)"], *rows])
    plain, fitted = (study_of(None, path=str(path), **more) for more in ({}, {"series_stiffness": "fit"}))
    before, after = (jounce.setup(study).summary for study in (plain, fitted))
    assert after["series_stiffness"] == pytest.approx(450e3, rel=0.03)
    assert (
        after["dyno_logs"][0]["rms_error"] < 5 < 100 < before["dyno_logs"][0]["rms_error"]
    )  # The noise is 3 N.
    gas = after["dyno_logs"][0]["gas_force"]
    assert gas == pytest.approx(150, abs=10)
    assert "off by 19" in {warning.code: warning.message for warning in plain.setup.warnings}["damper_offset"]
    assert not fitted.setup.warnings
    curve, speeds = fitted.setup.model.suspension[0].source, [-0.2, -0.1, 0.1, 0.2]
    found = np.interp(speeds, curve.velocity, curve.force) - gas
    assert found == pytest.approx(np.interp(speeds, velocity, force) - 150, abs=5)
    fitted.save(tmp_path / "whole.yaml", embed=True)
    assert fingerprint(jounce.load(tmp_path / "whole.yaml").setup) == fingerprint(fitted.setup)
