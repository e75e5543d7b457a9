"""Motion ratios by travel, bump rubbers and heave springs, against a car written apart from the engine."""

import math

import pytest
import race_car
from textbook_car import line_through

import jounce
from jounce.study.fingerprint import fingerprint

RATIO = {"travel": ["-40 mm", 0, "40 mm"], "ratio": [1.1, 1.0, 0.9]}
REFERENCE = {"motion_ratio": RATIO, "spring": {"rate": "20 N/mm"}}
SPRING = [-0.05, -0.01, 0, 0.03], [-2500, -300, 0, 700]
RUBBER = [0, 0.005, 0.03], [0, 400, 6000]
THIRD = [-0.03, -0.01, 0], [-2500, -300, 0]
KNEE = {"bump": [1500, 800], "rebound": [3000, 1500], "knee": 0.05}
knee = line_through([-1.05, -0.05, 0, 0.05, 1.05], [-875, -75, 0, 150, 1650])
CAR = {
    "model": "full_car",
    "parameters": {"anti_roll_front": 0, "anti_roll_rear": 0},
    "hardware": {
        "front": {
            "motion_ratio": {"travel": [-0.06, 0.06], "ratio": [0.95, 0.65]},
            "spring": {"rate": 30000},
            "damper": KNEE | {"series_stiffness": 1.5e5},
            "bump_stop": {"gap": 0.015, "travel": RUBBER[0], "force": RUBBER[1]},
            "heave": {
                "spring": {"travel": THIRD[0], "force": THIRD[1]},
                "damper": {"rate": 800},
                "gap": 0.005,
            },
        },
        "rear": {
            "motion_ratio": {"travel": [-0.06, 0.06], "ratio": [1.2, 1.0]},
            "spring": {"travel": SPRING[0], "force": SPRING[1]},
            "damper": {"rate": 1400},
            "rebound_stop": {"gap": 0.01, "travel": RUBBER[0][1:], "force": RUBBER[1][1:]},
            "heave": {"spring": {"rate": 15000}, "damper": KNEE},
        },
    },
    "road": {
        "left": {"kind": "bump", "height": 0.05},
        "right": {"kind": "bump", "height": 0.02},
    },
    "duration": 1.3,
    "solver": {"step": "0.1 ms", "sample": "5 ms"},
}


def quarter(**hardware):
    return jounce.Study("quarter_car", hardware=hardware)


def test_every_part_together_matches_the_plain_car():
    rubber, third = line_through(*RUBBER), line_through(*THIRD)
    front = race_car.Axle(
        lambda s: 30000 * s,
        knee,
        ratio=lambda d: 0.8 - 2.5 * d,
        shaft=lambda d: 0.8 * d - 1.25 * d**2,
        series=1.5e5,
        stops=lambda d: -rubber(max(-d - 0.015, 0)),
        heave=lambda d, v: third(min(d + 0.005, 0)) + 800 * v,
    )
    rear = race_car.Axle(
        line_through(*SPRING),
        lambda v: 1400 * v,
        ratio=lambda d: 1.1 - d / 0.6,
        shaft=lambda d: 1.1 * d - d**2 / 1.2,
        stops=lambda d: rubber(max(d - 0.01, 0)),
        heave=lambda d, v: 15000 * d + knee(v),
    )
    run = jounce.run(jounce.Study(**CAR))
    race_car.assert_same(run, race_car.Car(front, rear, right=0.4))
    assert run["stop_force_fl"].min() < -400 < 400 < run["stop_force_rl"].max()


def test_it_saves_and_reopens(tmp_path):
    study = jounce.Study(**CAR)
    study.save(tmp_path / "car.yaml")
    assert fingerprint(jounce.load(tmp_path / "car.yaml").setup) == fingerprint(study.setup)
    for address in ("motion_ratio.ratio.0", "bump_stop.force.1", "heave.gap", "heave.damper.rate"):
        changed = study.replace({f"hardware.front.{address}": "+1%"}).setup
        assert fingerprint(changed) != fingerprint(study.setup)
        assert changed.model.form == study.setup.model.form


def test_the_static_load_adds_to_the_wheel_rate():
    sheet = jounce.setup(quarter(**REFERENCE)).summary
    assert sheet["wheel_rate"] == pytest.approx(27357.5)
    assert sheet["spring_rate"] == pytest.approx(20000)
    assert sheet["laden_ride_frequency"] == pytest.approx(sheet["ride_frequency"])
    found, wanted = (
        jounce.frequency(study).summary["modes"]
        for study in (quarter(**REFERENCE), jounce.Study("quarter_car", parameters={"stiffness": 27357.5}))
    )
    assert [mode["frequency"] for mode in found] == pytest.approx([mode["frequency"] for mode in wanted])


def test_the_sheet_counts_half_of_the_heave_spring_at_each_wheel():
    heave = {"spring": {"rate": 30000}, "damper": {"rate": 1000}, "gap": 0.01}
    sheet = jounce.setup(quarter(heave=heave)).summary
    assert (sheet["wheel_rate"], sheet["heave_wheel_rate"]) == (20000, 35000)
    assert sheet["heave_damping_ratio"] == pytest.approx(2000 / (2 * math.sqrt(35000 * 300)))


def test_leaving_the_table_of_ratios_warns():
    high = quarter(**REFERENCE).replace({"road.profile.height": 0.1, "duration": 1.5})
    assert "table_extrapolated" in [warning.code for warning in jounce.run(high).warnings]
    assert not jounce.run(high.replace({"road.profile.height": 0.02})).warnings


@pytest.mark.parametrize(
    ("hardware", "words"),
    [
        ({"motion_ratio": {"travel": [0.01, 0.02], "ratio": [1, 1]}}, "motion_ratio.travel: .*unladen"),
        ({"motion_ratio": {"travel": [0, 0.02], "ratio": [1]}}, "motion_ratio.ratio: `travel` has 2"),
        (REFERENCE | {"motion_ratio": {"travel": [-0.01, 0.01], "ratio": [0.9, 1.1]}}, "would collapse"),
        ({"motion_ratio": {"travel": [-0.01, 0.01], "ratio": [1.1, 0.9]}}, "weight alone"),
        ({"bump_stop": {"gap": 0, "travel": [0, 0.01], "force": [5, 9]}}, "bump_stop.force: where it first"),
        ({"bump_stop": {"gap": 0, "travel": [0.01, 0.02], "force": [9, 5]}}, "does not rise after 10 mm"),
        ({"heave": {"gap": 0.01}}, "hardware.heave: it has no `spring`"),
        (
            {"heave": {"spring": {"travel": [0, 0.01], "force": [0, 9]}}},
            "spring.travel: it has no point in bump",
        ),
    ],
)
def test_what_cannot_be_is_refused_with_its_place(hardware, words):
    with pytest.raises(jounce.InputError, match=words):
        quarter(**hardware)
