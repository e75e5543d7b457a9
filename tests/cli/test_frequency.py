import csv
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader
from pytest import approx

import jounce
from jounce.analyses.frequency.response import frequency
from jounce.analyses.frequency.view import FrequencyView

NINE = [
    "heave",
    "pitch",
    "heave_acceleration",
    *(f"{what}_{axle}" for what in ("wheel", "travel", "tire_deflection") for axle in ("front", "rear")),
]


def test_the_summary_and_the_table(cli):
    outcome = cli("frequency", "half_car", "--json", "-o", "response.csv", "--strict")
    assert (outcome.status, outcome.json["warnings"]) == (0, [])
    assert outcome.json["undamped"][0] == approx(1.233352)
    assert {"frequency", "damped_frequency", "damping_ratio", "label"} < set(outcome.json["modes"][0])
    header, *rows = csv.reader(Path("response.csv").read_text().splitlines())
    parts = [f"{name}.{part}" for name in NINE for part in ("real", "imag", "magnitude", "phase")]
    assert [cell.split(" [")[0] for cell in header] == ["frequency", *parts]
    assert (header[0], header[5], header[8]) == ("frequency [Hz]", "pitch.real [rad/m]", "pitch.phase [rad]")
    hertz, real, imaginary, magnitude, phase = np.array(rows, float).T[:5]
    assert (len(hertz), hertz[0], hertz[-1]) == (400, 0.1, 30)
    assert np.array_equal(real + 1j * imaginary, jounce.frequency("half_car")["heave"])
    assert magnitude * np.exp(1j * phase) == approx(real + 1j * imaginary)


def test_the_figure_has_all_nine_and_each_phase_under_its_magnitude():
    figure = FrequencyView(frequency(jounce.load("half_car"))).figure()
    magnitudes = [(index, plot) for index, plot in enumerate(figure.plots) if plot.y.log]
    assert sum(len(plot.curves) for _, plot in magnitudes) == 9
    for index, plot in magnitudes:
        assert figure.plots[index + figure.columns].title == f"{plot.title}: phase"
    assert (figure.plots[1].y.unit, figure.plots[1].y.factor) == ("deg/m", approx(180 / np.pi))


def test_the_report_holds_the_findings_and_repeats_exactly(cli):
    assert cli("frequency", "half_car", "-o", "a.pdf", "-o", "b.pdf").status == 0
    text = " ".join(page.extract_text() for page in PdfReader("a.pdf").pages)
    for expected in ("1.2576", "wheel hop", "bounce -1.81 m", "rear delay 0.300 s", "Model boundary"):
        assert expected in text
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


@pytest.mark.parametrize("study", ["quarter_car", "slider", "two_link_arm", "cart_pole"])
def test_other_models_are_shown(cli, study):
    outcome = cli("frequency", study, "--set", "frequency.at=[1]", "-o", "figure.svg")
    assert outcome.status == 0 and "Static equilibrium" in outcome.out
    assert ": phase" in Path("figure.svg").read_text()


def test_a_fault_is_shown_at_its_line(cli):
    Path("car.yaml").write_text("model: quarter_car\nfrequency:\n  delay: 0.3 s\n  channels: [heeve]\n")
    outcome = cli("frequency", "car.yaml")
    assert outcome.status == 2
    assert "line 3: frequency.delay" in outcome.err and "line 4: frequency.channels.0" in outcome.err
