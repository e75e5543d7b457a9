import re

import pytest

import jounce
from jounce.display import Grid, Named
from jounce.export import terminal
from jounce.linear.metrics import modal_kinds
from jounce.models import CATALOG
from jounce.report.names import in_words, metric_name, value_name
from jounce.simulate.metrics import metric_kinds

OWN = {"coordinates": {"X": "m", "x": "m"}, "parameters": {"m": "1 kg"}, "kinetic": "m*X_rate^2 + m*x_rate^2"}
SEATED = jounce.Study("full_car", points={"driver": {"x": 0.3}})


@pytest.mark.parametrize(
    ("study", "key", "name"),
    [
        (SEATED, "peak.heave", "Peak heave"),
        (SEATED, "comfort.rms", "Weighted RMS"),
        (SEATED, "comfort.rms_driver", "Weighted RMS, driver"),
        (SEATED, "min.tire_load_rl", "Minimum rear left tire load"),
        (SEATED, "load_variation_fr", "Tire load variation, front right"),
        (SEATED, "mode_2.damping_ratio", "Mode 2 damping ratio"),
        (jounce.Study(OWN), "rms.X_rate", "RMS X rate"),
    ],
)
def test_a_metric_has_a_name_and_keeps_its_key(study, key, name):
    named = metric_name(study.setup.model, key)
    assert (named, named.key) == (name, key)


@pytest.mark.parametrize(
    "study", [*map(jounce.Study, CATALOG), *map(jounce.load, ["formula_student"]), SEATED, jounce.Study(OWN)]
)
def test_no_two_metrics_or_values_share_a_name_and_none_looks_like_a_key(study):
    model = study.setup.model
    metrics = [metric_name(model, key) for key in (*metric_kinds(study.setup), *modal_kinds(model))]
    values = [value_name(model, ".".join(map(str, address))) for address in model.variables]
    for names in (metrics, values):
        assert len(set(names)) == len(names)
        assert not [name for name in names if re.search("[._]", name)]


def test_a_report_names_the_metrics_of_a_message():
    said = in_words(SEATED.setup, "`peak.heave` may be off. Halve `solver.step`.")
    assert said == "Peak heave (peak.heave) may be off. Halve `solver.step`."


def test_the_terminal_gives_the_key_beside_the_name_or_under_it_where_that_is_too_wide(capsys, monkeypatch):
    grid = Grid(("metric", Named("Mass", "mass")), ((Named("Peak heave", "peak.heave"), "21.86"),), (1,))
    terminal.show([grid])
    assert capsys.readouterr().out.splitlines() == [
        "  metric                   Mass",
        "                           mass",
        "  Peak heave  peak.heave  21.86",
    ]
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "25")
    terminal.show([grid])
    assert capsys.readouterr().out.splitlines()[2:] == ["  Peak heave    21.86", "    peak.heave"]
