"""What a model's panels ask of a run's figure."""

import pytest

import jounce
from jounce.analyses.run.view import RunView
from jounce.simulate.run import run


def test_a_panel_states_its_metrics_and_marks_its_band():
    record = run(jounce.load("drop"))
    plots = RunView(record).figure().plots
    assert plots[0].title.endswith(f" · Peak force in body weights {record.metrics['peak_body_weights']:.3g}")
    (band,) = (mark for plot in plots for mark in plot.marks if mark.axis == "y")
    start = 70 * 9.81 * 0.5
    assert (band.label, band.values) == ("±1 %", pytest.approx((0.99 * start, 1.01 * start)))


def test_a_metric_without_a_value_is_left_out():
    record = run(jounce.Study("drop", duration=0.1))
    assert "·" not in RunView(record).figure().plots[0].title
