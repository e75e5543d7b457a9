"""A generated road's band goes with every figure that depends on it, and so does the way a file was read."""

import pytest

import jounce
from jounce.display import Text

ROAD = {"profile": {"kind": "iso8608", "class": "B", "length": 20, "band": [0.1, 2]}}
BAND = "0.1 to 2 cycles/m"
SEARCH = {"vary": {"damping": {"from": 900, "to": 2000}}, "minimize": ["peak.travel"], "population": 8}


def sweep(vary, metric="peak.travel"):
    return jounce.Study("quarter_car", road=ROAD, explore={"vary": vary, "metrics": [metric]})


def texts(blocks):
    return " ".join(block.text for block in blocks if isinstance(block, Text))


@pytest.mark.parametrize("analysis", [jounce.run, jounce.compare, jounce.explore, jounce.optimize])
def test_the_band_is_in_the_summary_the_json_and_the_figure(analysis):
    study = sweep({"damping": [900, 2000]}).replace({"optimize": SEARCH | {"generations": 2}})
    view = analysis(study).view
    assert BAND in texts(view.brief())
    assert BAND in " ".join(view.summary()["notes"])
    assert BAND in view.figure().subtitle


def test_a_sweep_over_roads_gives_their_bands_and_no_one_seed():
    view = jounce.explore(
        sweep({"road.profile.seed": [2, 1], "road.profile.band": [[0.2, 2], [0.3, 2]]})
    ).view
    assert view.summary()["notes"] == ["Generated road band 0.2 to 2, 0.3 to 2 cycles/m."]
    assert "0.2 to 2, 0.3 to 2" in texts(view.report())


def test_a_sweep_in_frequency_says_nothing_of_the_road():
    assert jounce.explore(sweep({"damping": [900, 2000]}, "mode_1.frequency")).view.summary()["notes"] == []


@pytest.mark.parametrize("command", ["setup", "frequency"])
def test_the_json_says_how_a_damper_file_was_read(cli, tmp_path, command):
    (tmp_path / "d.csv").write_text("velocity [mm/s],force [N]\n-100,-150\n0,0\n100,300\n")
    done = cli(command, "quarter_car", "--set", "hardware.damper.path=d.csv", "--json")
    assert "d.csv" in done.json["notes"][0]
