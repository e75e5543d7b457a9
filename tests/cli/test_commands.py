import csv
import json
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from matplotlib.image import imread

import jounce
from jounce.models import CATALOG
from jounce.study.examples import examples

HEADER = (
    "time [s],heave [m],heave_velocity [m/s],pitch [rad],pitch_rate [rad/s],wheel_front [m],"
    "wheel_velocity_front [m/s],wheel_rear [m],wheel_velocity_rear [m/s],heave_acceleration [m/s^2],"
    "pitch_acceleration [rad/s^2],road_front [m],road_rear [m],travel_front [m],travel_rear [m],"
    "tire_deflection_front [m],tire_deflection_rear [m],suspension_force_front [N],suspension_force_rear [N]"
)


def test_run_writes_every_format_and_a_summary_with_units(cli):
    done = cli("run", "half_car", "-o", "a.csv", "-o", "a.png", "-o", "a.svg", "-o", "a.json")
    assert done.status == 0
    assert all(
        text in done.out
        for text in ("21.86  ±1e-05  mm", "1.105  ±5e-07  deg", "rear delay 0.300 s", "estimated error")
    )
    header, *rows = csv.reader(Path("a.csv").read_text().splitlines())
    assert ",".join(header) == HEADER
    result = jounce.run("half_car")
    assert np.array(rows, float).T.tolist() == [result[name.split()[0]].tolist() for name in header]
    assert imread("a.png").shape[:2] == (1000, 1600)
    assert "Suspension travel" in Path("a.svg").read_text()
    assert json.loads(Path("a.json").read_text())["metrics"] == result.metrics


def test_json_and_settings(cli):
    done = cli("run", "drop", "--json", "--set", "mass=80 kg", "--set", "options={contact: kelvin_voigt}")
    assert list(done.json) == ["model", "fingerprint", "metrics", "events", "accuracy", "notes", "warnings"]
    assert done.json["metrics"]["max.gravity_energy"] == pytest.approx(80 * 9.81 * 0.5)
    assert done.json["events"][0] == {
        "time": pytest.approx(0.319275428),
        "kind": "touchdown",
        "element": "ground",
    }
    assert [warning["code"] for warning in done.json["warnings"]] == ["contact_pulls"]


def test_extra_channels_join_the_table_when_listed(cli):
    cli("run", "half_car", "--set", "extra_channels=[total_energy, tire_load_rear]", "-o", "a.csv")
    assert Path("a.csv").read_text().splitlines()[0] == HEADER + ",total_energy [J],tire_load_rear [N]"


def test_a_setting_can_mend_the_file(cli):
    Path("car.yaml").write_text("model: half_car\nduration: 1 s\n")
    assert cli("run", "car.yaml").status == 2
    assert cli("run", "car.yaml", "--set", "duration=2s", "--set", "damping_rear=3000").status == 0


def test_exit_statuses(cli):
    fast = ("run", "half_car", "--set", "road.speed=80km/h")
    assert (cli(*fast).status, cli(*fast, "--strict").status) == (0, 1)
    assert "warning [tire_lift_off]" in cli(*fast).err
    failed = cli("run", "half_car", "--set", "tire_stiffness_front=1e12", "-o", "a.csv")
    assert (failed.status, failed.out, Path("a.csv").exists()) == (1, "", False)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["run", "halfcar"], "Did you mean 'half_car'"),
        (["run", "missing.yaml"], "missing.yaml"),
        (["run", "."], "folder"),
        (["run", "half_car", "--set", "sprung_mass"], "PATH=VALUE"),
        (["run", "half_car", "--set", "sprung_mass=-1"], "parameters.sprung_mass: -1 is out of range"),
        (["run", "half_car", "--set", "road=[1"], "not valid YAML"),
        (["run", "half_car", "-o", "a.docx"], ".csv"),
        (["run", "half_car", "-o", "nowhere/a.csv"], "no folder"),
        (["run", "half_car", "--jsno"], "--json"),
        (["models", "slidr"], "Did you mean 'slider'"),
        (["new", "nothing"], "Choose from"),
    ],
)
def test_bad_input_exits_with_2(cli, arguments, said):
    done = cli(*arguments)
    assert (done.status, done.out) == (2, "")
    assert said in done.err and "Traceback" not in done.err


def test_an_output_never_replaces_an_input(cli):
    Path("road.csv").write_text("0,0\n100,0.01\n")
    Path("car.json").write_text(
        '{"model": "half_car", "road": {"profile": {"kind": "file", "path": "road.csv"}}}'
    )
    for name in ("road.csv", "car.json"):
        assert "one of the input files" in cli("run", "car.json", "-o", name).err
    assert cli("new", "drop", "-o", "car.json").status == 2
    assert Path("road.csv").read_text() == "0,0\n100,0.01\n"


@pytest.mark.parametrize("name", [*CATALOG, *examples()])
def test_a_starter_file_means_what_its_name_does(cli, name):
    text = cli("new", name).out
    Path("new.yaml").write_text(text, "utf-8")
    assert "#" in text or name not in CATALOG
    assert jounce.load("new.yaml").fingerprint == jounce.load(name).fingerprint
    assert name in cli("models" if name in CATALOG else "examples").out


def test_a_starter_file_can_be_explored(cli):
    cli("new", "quarter_car", "-o", "car.yaml")
    assert cli("explore", "car.yaml", "--json").json["designs"] == 21


@pytest.mark.parametrize("name", CATALOG)
def test_a_model_is_described(cli, name):
    out = cli("models", name).out
    assert all(channel in out for channel in CATALOG[name].all_channels)


def test_the_schema_is_made_from_the_sections(cli):
    schema = cli("schema").json
    assert (schema["required"], schema["additionalProperties"]) == (["model"], False)
    assert "jounce__" not in json.dumps(schema)
    assert '"maxItems": 2' in json.dumps(schema["$defs"]["CarDamper"]["properties"]["bump"])
    assert "rk4" in json.dumps(schema["$defs"]["Solver"])
    assert schema["$defs"]["Sweep"]["required"] == ["kind", "from", "to", "duration"]


def test_ctrl_c_stops_a_run_that_would_take_minutes():
    program = """
import signal, threading, jounce, jounce.cli
jounce.run("half_car")
threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
jounce.cli.main(["run", "half_car", "--set", "solver={step: 3e-9, sample: 1}"])
"""
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, timeout=120, check=False
    )
    assert (done.returncode, done.stderr.strip()) == (128 + signal.SIGINT, "error: Interrupted.")
