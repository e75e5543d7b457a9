import math

import pytest

import jounce

CORNER = ("quarter_car", "--set", "sprung_mass=60", "--set", "tire_stiffness=100 kN/m")
LEVER = ("--set", "hardware.motion_ratio=0.8")


def test_from_a_ride_frequency_to_a_spring_and_back(cli):
    targets = (
        "--set",
        "hardware.spring.ride_frequency=2.5 Hz",
        "--set",
        "hardware.damper.damping_ratio=0.65",
    )
    sheet = cli("setup", *CORNER, *LEVER, *targets, "--json").json
    assert [sheet[k] for k in ("ride_rate", "wheel_rate", "spring_rate")] == pytest.approx(
        [14804, 17377, 27152], abs=0.5
    )
    assert sheet["damper_rate"] == pytest.approx(0.65 * 2 * math.sqrt(17377 * 60) / 0.64, rel=1e-4)
    parts = [f"--set=hardware.{part}.rate={sheet[f'{part}_rate']}" for part in ("spring", "damper")]
    back = cli("setup", *CORNER, *LEVER, *parts, "--json").json
    assert (back["ride_frequency"], back["damping_ratio"], back["sag"]) == pytest.approx((2.5, 0.65, 0))
    assert "155" in next(
        line for line in cli("setup", *CORNER, *LEVER, *targets).out.splitlines() if "lb/in" in line
    )


def test_a_half_car_and_a_full_car_have_the_same_corners(cli):
    half, full = (cli("setup", model, "--json").json for model in ("half_car", "full_car"))
    assert half["front"]["wheel_rate"] == 22000
    assert (half["front"], half["rear"]) == (pytest.approx(full["front"]), pytest.approx(full["rear"]))
    assert half["frequency_ratio"] == pytest.approx(
        half["rear"]["ride_frequency"] / half["front"]["ride_frequency"]
    )


def test_loads_use_up_travel(cli):
    sheet = cli("setup", "formula_student", "--set", "initial.heave=5 mm", "--json").json["front"]
    sag = 0.5 * 1.225 * 3.5 * (60 / 3.6) ** 2 * 0.45 / 2 / sheet["wheel_rate"]
    assert [sheet[k] for k in ("sag", "bump_travel", "rebound_travel")] == pytest.approx(
        [sag, 0.025 - sag, 0.025 + sag]
    )
    pressed = cli("setup", "formula_student", "--set", "road.speed=140 km/h", "--json").json
    assert pressed["front"]["bump_travel"] < 0
    assert {warning["code"] for warning in pressed["warnings"]} == {"on_stop"}


def test_the_sheet_names_the_speed_of_its_downforce(cli):
    assert "downforce is that at 60 km/h" in cli("setup", "formula_student").out
    assert "downforce is that" not in cli("setup", "half_car").out


def test_a_spring_without_stops_is_drawn_well_past_a_small_sag():
    setup = jounce.Study("quarter_car", payload=[{"mass": 5}]).setup
    trace = setup.model.suspension[0].wheel_trace(setup.values, 0.003)
    assert (trace.x[0], trace.force[0]) == pytest.approx((-0.05, -1000))


def test_it_writes_a_table_a_figure_and_a_sheet(cli, tmp_path):
    assert cli("setup", "formula_student", "-o", "a.csv", "-o", "a.svg", "-o", "a.pdf").status == 0
    header, front, _ = (tmp_path / "a.csv").read_text().splitlines()
    assert float(
        dict(zip(header.split(","), front.split(","), strict=True))["ride_frequency [Hz]"]
    ) == pytest.approx(2.8)


def test_only_a_car_has_one(cli):
    outcome = cli("setup", "pendulum")
    assert (outcome.status, "no suspension" in outcome.err) == (2, True)


@pytest.mark.parametrize(("gap", "wheel_rate"), [("100 mm", 20_000), ("5 mm", 20_000 + 80_000)])
def test_the_laden_ride_frequency_has_the_payload_and_a_stop_that_it_rests_on(cli, gap, wheel_rate):
    stop = f"hardware.bump_stop={{gap: {gap}, stiffness: 80 N/mm}}"
    laden = (*CORNER, "--set", "stiffness=20 N/mm", "--set", "payload=[{mass: 40}]", "--set", stop)
    sheet = cli("setup", *laden, "--json").json
    in_series = 1 / (1 / wheel_rate + 1 / 100_000)
    assert sheet["laden_ride_frequency"] == pytest.approx(math.sqrt(in_series / 100) / math.tau)
    assert "Ride frequency, laden" in cli("setup", *laden).out
