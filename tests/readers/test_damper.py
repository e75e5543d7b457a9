from datetime import datetime, timedelta

import numpy as np
import pytest

from jounce import InputError
from jounce.engine.curve import Curve
from jounce.models.car.damper_curve import damper_curve
from jounce.study.damper_file import curve_of as read_damper

INCH, POUND = 0.0254, 4.4482216152605
VELOCITY = np.array([-0.3, -0.05, 0, 0.05, 0.3])
FORCE = np.array([-400.0, -150, 0, 300, 900])
SPEEDS, BUMP, REBOUND = [50, 300], [150, 400], [300, 900]


@pytest.fixture
def read(tmp_path):
    def read(text, **settings):
        (tmp_path / "dyno.csv").write_text(text, encoding="utf-8")
        return read_damper(tmp_path / "dyno.csv", **settings)

    return read


def rows(header, *columns):
    return header + "\n" + "".join(",".join(map(str, row)) + "\n" for row in zip(*columns, strict=True))


def codes(curve):
    return [warning.code for warning in curve.warnings]


FORMS = {
    "si": (rows("velocity_m_per_s,force_N", VELOCITY, FORCE), {}),
    "bare": (rows("", VELOCITY, FORCE), {}),
    "force first": (rows("Force (kN),Speed (mm/s)", FORCE / 1000, VELOCITY * 1000), {}),
    "imperial": (rows("Velocity,Force\nin/sec,lbs", VELOCITY / INCH, FORCE / POUND), {}),
    "kilograms": (rows("v [m/s],F [kg]", VELOCITY, FORCE / 9.80665), {}),
    "units given": (rows("a,b", VELOCITY / INCH, FORCE / POUND), {"units": ["ips", "lbf"]}),
    "columns given": (rows("a,b,c", FORCE * 2, FORCE, VELOCITY), {"columns": ["c", 2]}),
    "no slash": (rows("velocity_mm_s,force_n", VELOCITY * 1000, FORCE), {}),
    "no slash, in inches": (rows("vel_in_s,force_lbf", VELOCITY / INCH, FORCE / POUND), {}),
    "mps": (rows("v_mps,F_N", VELOCITY, FORCE), {}),
    "the crank's speed too": (rows("Motor speed (rpm),v,F", abs(VELOCITY) * 380, VELOCITY, FORCE), {}),
    "a remark on a row": (rows("v,F,Notes", VELOCITY, FORCE, ["check bump stop", *[""] * 4]), {}),
    "a valve named B": (rows("v,F,Valve", VELOCITY, FORCE, "BBBBB"), {}),
    "clicks are no sign": (rows("Setting: compression +2\nv,F", VELOCITY, FORCE), {}),
    "nor is an and": (rows("With bump stop + spacer\nv,F", VELOCITY, FORCE), {}),
    "said with a plus": (rows("+ compression / - rebound\nv,F", -VELOCITY, -FORCE), {}),
    "said with a plus last": (rows("Sign of bump: +\nv,F", -VELOCITY, -FORCE), {}),
    "bump positive": (rows("v,F", -VELOCITY, -FORCE), {"positive": "bump"}),
    "said in a comment": (rows("# Compression positive, rebound negative\nv,F", -VELOCITY, -FORCE), {}),
    "said in a heading": (rows("Velocity (+ = bump) [m/s],F [N]", -VELOCITY, FORCE), {}),
    "said of the force": (rows("v [m/s],compression force [N]", VELOCITY, -FORCE), {}),
    "opposed": (rows("v,F", VELOCITY, -FORCE), {"positive": "rebound"}),
    "a column each": (rows("Speed (mm/s),Compression (N),Rebound (N)", SPEEDS, BUMP, REBOUND), {}),
    "a column each, signed": (rows("v [mm/s],Reb [N],Comp [N]", SPEEDS, [-300, -900], BUMP), {}),
    "german": ("v [m/s];Zug [N];Druck [N]\n0,05;300;150\n0,3;900;400\n", {}),
    "own speeds": (
        "Bump vel (mm/s),Bump force (N),Rebound vel (mm/s),Rebound force (N)\n"
        "0,0,-50,-300\n50,150,-300,-900\n300,400,,\n",
        {},
    ),
    "staggered": ("v [mm/s],bump [N],rebound [N]\n-300,400,\n-50,150,0\n50,,300\n300,0,900\n", {}),
    "labelled": (
        rows("Way,v [mm/s],F [N]", ["Bump"] * 2 + ["Rebound"] * 2, SPEEDS * 2, BUMP + REBOUND),
        {},
    ),
    "unsigned, repeated, unordered": (
        rows("v [mm/s],F [N]", [300, 50, 50, 0, 50, 300], [400, 140, 160, 0, -300, -900]),
        {},
    ),
    "unsigned, rebound positive": (
        rows("v [mm/s],F [N]", SPEEDS * 2, [-150, -400, *REBOUND]),
        {"positive": "rebound"},
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_curve(read, form):
    text, settings = FORMS[form]
    curve = read(text, **settings)
    assert curve.velocity == pytest.approx(VELOCITY)
    assert curve.force == pytest.approx(FORCE)
    assert not curve.warnings
    assert "dyno.csv" in curve.notes[0]


@pytest.mark.parametrize(
    ("velocity", "force", "expected", "code"),
    [
        (-VELOCITY, -FORCE, -FORCE[::-1], "damper_direction"),
        (-VELOCITY, FORCE, FORCE, "damper_direction"),
        (VELOCITY, -FORCE, FORCE, "damper_direction"),
        (abs(VELOCITY), FORCE, FORCE, "damper_direction"),
        (VELOCITY, FORCE - 200, FORCE, "damper_offset"),
        (VELOCITY[2:], FORCE[2:], [-900, -300, 0, 300, 900], "damper_one_sided"),
    ],
)
def test_a_doubtful_reading_warns(read, velocity, force, expected, code):
    curve = read(rows("v,F", velocity, force))
    assert curve.force == pytest.approx(expected)
    assert codes(curve) == [code]


@pytest.mark.parametrize(
    ("text", "settings", "cause"),
    [
        (rows("v,F", VELOCITY, [-400, 150, 0, 300, 900]), {}, "50 mm/s in bump.*add energy"),
        (rows("v,F", VELOCITY, abs(FORCE)), {}, "add energy"),
        (rows("v,F", VELOCITY, [-400, -150, 0, 300, 200]), {}, "falls over the last quarter.*add energy"),
        (rows("v,F", VELOCITY * 1000, FORCE), {}, "300 m/s is too fast"),
        (rows("v [in/s],F", VELOCITY, FORCE), {}, "may not be SI"),
        (rows("# forces in lbs\nv,F", VELOCITY, FORCE), {}, "may not be SI"),
        (rows("v [m/s],soft [N],hard [N]", VELOCITY, FORCE, FORCE), {}, "open whether the force"),
        (rows("v [mm/s],F [N]", SPEEDS * 2, BUMP + REBOUND), {}, "no sign tells them apart"),
        (rows("x [mm],F [N]", VELOCITY, FORCE), {}, "neither a time nor a velocity"),
        ("v,F\n-1,-100\n0.5,\n1,200\n", {}, "line 3.*missing"),
        (rows("v,F", VELOCITY, FORCE), {"positive": "up"}, "positive: Unknown"),
        (rows("v,F", VELOCITY, FORCE), {"units": {"force": "mm"}}, "units: "),
        (rows("v,F", VELOCITY, FORCE), {"columns": {"forse": 2}}, "Did you mean 'force'"),
    ],
)
def test_refusals_name_the_cause(read, text, settings, cause):
    with pytest.raises(InputError, match=cause):
        read(text, **settings)


def test_a_real_table_with_a_typing_error_warns(public_data):
    curve = read_damper(public_data / "damper" / "chrono_polaris_front.csv")
    assert list(curve.force) == [-12500, -262, -1625, 0, 2000, 2875, 15000]
    assert codes(curve) == ["damper_not_monotonic"]
    assert "1625 N at 130 mm/s to 262 N at 330 mm/s in bump" in curve.warnings[0].message


def dyno_run(noise=1.0):
    """4.3 cycles at 300 Hz, then rest: with gas force, a gas spring, a lag, and a sensor's steps."""
    time, omega, random = np.arange(1500) / 300, 0.3 / 0.04, np.random.default_rng(1)
    phase = np.minimum(omega * time, 8.5 * np.pi)
    displacement, velocity = 0.04 * np.sin(phase), 0.3 * np.cos(phase)
    force = np.interp(velocity, VELOCITY, FORCE) - 180 + 900 * displacement
    force += noise * (25 * np.sin(phase) * (phase < 8.5 * np.pi) + random.normal(0, 4, len(time)))
    sensed = displacement + noise * random.normal(0, 2e-5, len(time))
    return time, 1000 * sensed.round(5 if noise else 12), velocity, force


def error_of(curve):
    speeds = np.linspace(-0.29, 0.29, 59)
    return np.abs(np.interp(speeds, curve.velocity, curve.force) - np.interp(speeds, VELOCITY, FORCE)).max()


STAMPS = {
    "microseconds": lambda moment: moment.isoformat(timespec="microseconds") + "+02:00",
    "milliseconds": lambda moment: moment.strftime("%d/%m/%Y %H:%M:%S.%f")[:-3],
    "whole seconds": lambda moment: moment.strftime("%m/%d/%Y %I:%M:%S %p"),
    "tenths": lambda moment: moment.strftime("%M:%S.%f")[:-5],
}


@pytest.mark.parametrize("stamp", STAMPS)
def test_a_raw_log_with_stamps_across_midnight(read, stamp):
    time, displacement, _, force = dyno_run()
    start = datetime(2024, 3, 1, 23, 59, 58, 250_000)
    stamps = [STAMPS[stamp](start + timedelta(seconds=t)) for t in time]
    header = "Timestamp,Force (N),Displacement (mm),Temperature (C)"
    curve = read(rows(header, stamps, -force, displacement, 25 + time), positive="rebound")
    assert error_of(curve) < 18  # 2 % of the top force
    assert not curve.warnings
    assert "opposite sign" in curve.notes[-1]


def test_a_clean_log_gives_the_curve_and_the_gas_force(read):
    time, displacement, _, force = dyno_run(noise=0)
    text = rows("t [ms],x [in],F [lbf]", 1000 * time, -displacement / 25.4, -force / POUND)
    curve = read(text, positive="bump")
    assert error_of(curve) < 9
    assert float(curve.notes[2].partition("at rest of ")[2].split()[0]) == pytest.approx(180, abs=3)


def rig_velocities():
    """At 1 kHz, each with the step of its sensor in mm."""
    time = np.arange(12_000) / 1000
    hertz = np.select([time < 8, time < 11], [0.125, 1.0], 2.0)
    strokes = [sign * speed for speed in (0.025, 0.05, 0.1, 0.3) for sign in (1, -1)]
    return {
        "several speeds": (0.15 * hertz * np.cos(2 * np.pi * np.cumsum(hertz) / 1000), 0.01),
        "steady strokes": (np.concatenate([[speed] * round(45 / abs(speed)) for speed in strokes]), 1e-6),
        "mostly at rest": (0.3 * np.cos(7.5 * time) * (time < 2.5), 0.1),
        "in step with the sampling": (0.3 * np.cos(2 * np.pi * 10 * time), 1e-6),
    }


@pytest.mark.parametrize("rig", rig_velocities())
def test_logs_that_are_hard_to_fit(read, rig):
    velocity, step = rig_velocities()[rig]
    displacement = np.round((np.cumsum(velocity) - velocity / 2) / step) * step
    force = np.interp(velocity, VELOCITY, FORCE) - 150 + np.random.default_rng(0).normal(0, 2, len(velocity))
    curve = read(rows("t [ms],x [mm],F [N]", range(len(force)), displacement.round(6), force.round(1)))
    assert error_of(curve) < 18
    # Steady strokes never pass slowly through rest, so the force there is a guess.
    assert [warning.code for warning in curve.warnings] == ["damper_offset"] * (rig == "steady strokes")


def test_speeds_that_differ_by_roundoff_are_one(read):
    curve = read(rows("v,F", [*VELOCITY, 1e-17, 0.3 + 1e-12], [*FORCE, -1e-13, 900]))
    assert (curve.velocity, curve.force) == (pytest.approx(VELOCITY), pytest.approx(FORCE))
    assert not curve.warnings


def test_a_workbook_with_date_cells(tmp_path):
    from openpyxl import Workbook

    book, (time, displacement, _, force) = Workbook(), dyno_run()
    book.active.append([1, 2])
    sheet = book.create_sheet("Run 2")
    sheet.append(["Time", "Position (mm)", "Load (N)"])
    for t, x, f in zip(time, displacement, force, strict=True):
        sheet.append([datetime(2024, 3, 1, 10) + timedelta(seconds=t), x, f])
    book.save(tmp_path / "dyno.xlsx")
    assert error_of(read_damper(tmp_path / "dyno.xlsx", sheet="Run 2")) < 18


def test_a_loop_of_force_against_velocity_is_averaged(read):
    _, _, velocity, force = dyno_run()
    curve = read(rows("v [m/s],F [N]", velocity[:1005], force[:1005]))
    assert error_of(curve) < 18
    assert len(curve.velocity) < 40
    assert len(curve.measured[0]) == 1005


def test_a_long_smooth_table_is_kept_as_it_is(read):
    velocity = np.linspace(-0.3, 0.3, 200)
    curve = read(rows("v,F", velocity, np.interp(velocity, VELOCITY, FORCE)))
    assert list(np.delete(curve.velocity, 100)) == list(velocity)


def test_typed_lists_are_ordered_and_pass_through_zero():
    curve = damper_curve([0.3, -0.3, 0.05, -0.05], [900, -400, 300, -150])
    assert (list(curve.velocity), list(curve.force)) == (list(VELOCITY), list(FORCE))
    assert codes(damper_curve([0, 0.1, 0.3], [0, 200, 300])) == ["damper_one_sided"]


@pytest.mark.parametrize(
    ("velocity", "force", "cause"),
    [
        (VELOCITY, -FORCE, "force: .*add energy"),
        (VELOCITY, FORCE + 10, "10 N at rest"),
        (VELOCITY, [-100, -150, 0, 300, 900], "beyond 800 mm/s in bump"),
        ([0.1, 0.1], [1, 2], "velocity: There are two forces"),
        ([0.1, 0.2], [1], "2 velocities and 1 forces"),
        ([], [], "no point"),
    ],
)
def test_typed_lists_are_refused_with_the_cause(velocity, force, cause):
    with pytest.raises(InputError, match=cause):
        damper_curve(velocity, force)


def test_bare_forces_that_can_only_be_kilonewtons_are_refused(read):
    text = rows("v,F", VELOCITY, FORCE / 1000)
    with pytest.raises(InputError, match=r"0\.9 N is too weak"):
        read(text)
    assert read(text, units={"velocity": "m/s", "force": "kN"}).force == pytest.approx(FORCE)


def law(velocity):
    return np.where(velocity > 0, 1.4, 1) * (300 * np.tanh(velocity / 0.02) + 1500 * velocity)


def loose_run(play, spikes):
    """Two cycles at each of three speeds. While the mounts cross their play, the damper stands still."""
    random = np.random.default_rng(2)
    pace = np.concatenate([[top / 0.012] * round(4 * np.pi * 6 / top) for top in (0.05, 0.15, 0.3)])
    phase = np.cumsum(pace) / 500
    rig, velocity = 0.012 * np.sin(phase), 0.012 * pace * np.cos(phase)
    is_slack = 0.012 + np.sign(velocity) * rig < play
    force = np.where(is_slack, 0, law(velocity)) + random.normal(0, 2, len(rig))
    force += (random.random(len(rig)) < spikes) * random.normal(0, 3000, len(rig))
    rig += (random.random(len(rig)) < spikes) * random.normal(0, 0.004, len(rig))
    return rows("t [ms],x [mm],F [N]", range(0, 2 * len(rig), 2), (1000 * rig).round(4), force.round(1))


@pytest.mark.parametrize(("play", "spikes"), [(0.0008, 0), (0.002, 0), (0, 0.02), (0.0008, 0.02)])
def test_free_play_and_spikes_leave_no_mark(read, play, spikes):
    curve, speeds = read(loose_run(play, spikes), positive="rebound"), np.linspace(-0.28, 0.28, 57)
    assert np.interp(speeds, curve.velocity, curve.force) == pytest.approx(law(speeds), abs=15)
    assert np.diff(curve.force).min() > 0
    assert "left out" in curve.notes[2]
    assert not curve.warnings


def beyond(curve, velocity):
    return Curve(*curve.extended()).at(velocity)


def test_a_last_point_that_falls_is_put_on_the_trend(read):
    speeds = np.linspace(0, 0.254, 41)
    bump = -law(-speeds)
    bump[-1] = bump[-2] - 0.9
    curve = read(rows("v,Compression,Rebound", speeds, bump, law(speeds)))
    assert beyond(curve, np.array([-0.254, -1, 1])) == pytest.approx([-681, -1800, 2520], abs=0.1)
    assert "put on the curve's trend, at 681 N" in curve.notes[-1]
    assert not curve.warnings
    bump[-1] = 0
    assert codes(read(rows("v,Compression,Rebound", speeds, bump, law(speeds)))) == ["damper_not_monotonic"]


@pytest.mark.parametrize("dropped", range(4))
def test_the_last_rows_of_a_noisy_curve_do_not_decide_its_extension(read, dropped):
    speeds, noise = np.linspace(0.002, 0.254, 110), np.random.default_rng(3).normal(0, 3, (2, 110))
    columns = np.array([speeds, -law(-speeds) + noise[0], law(speeds) + noise[1]])[:, : 110 - dropped]
    curve = read(rows("v,Compression,Rebound", *columns))
    assert beyond(curve, np.array([-1, 1])) == pytest.approx([-1800, 2520], rel=0.03)
    assert not curve.warnings


def test_a_curve_that_levels_off_is_held_level(read):
    curve = read(rows("v,F", VELOCITY, [-400, -150, 0, 300, 298]))
    assert beyond(curve, np.array([-0.55, 5])) == pytest.approx([-650, 298])


def test_typed_lists_follow_their_last_segment_unless_they_are_measured():
    velocity, force = [-1, 0, 0.5, 0.99, 1], [-1000, 0, 500, 990, 1020]
    assert beyond(damper_curve(velocity, force), 2) == pytest.approx(4020)
    assert beyond(damper_curve(velocity, force, is_measured=True), 2) == pytest.approx(2020)
