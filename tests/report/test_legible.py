"""What was asked for is drawn, in units that suit it."""

import io

import pytest
from matplotlib.image import imread

import jounce
from jounce import units
from jounce.analyses.compare.comparison import compare_frequency
from jounce.analyses.compare.view import FrequencyComparisonView
from jounce.analyses.explore.sweep import explore
from jounce.analyses.explore.view import SweepView
from jounce.analyses.frequency.response import frequency
from jounce.analyses.frequency.view import FrequencyView
from jounce.analyses.run.view import RunView
from jounce.errors import InputError
from jounce.export.figures import write_png
from jounce.simulate.run import run


@pytest.mark.parametrize(
    ("kind", "values", "unit"),
    [
        (units.STIFFNESS, [20], "N/m"),
        (units.STIFFNESS, [20, 20_000], "N/mm"),
        (units.LENGTH, [-25, float("nan")], "m"),
        (units.LENGTH, [2e-6], "µm"),
        (units.LENGTH, [1e-17, 0], "mm"),
        (units.FORCE, [3e5], "kN"),
    ],
)
def test_a_display_unit_suits_the_largest_value(kind, values, unit):
    assert units.suited(kind, values).display == unit
    assert units.parse(f"{values[0] * units.suited(kind, values).scale} {unit}", kind) == pytest.approx(
        values[0]
    )


def test_a_weak_spring_s_long_stretch_is_in_meters_in_the_table_and_the_plot():
    view = RunView(run(jounce.Study("oscillator", parameters={"stiffness": 20}, duration=900)))
    assert ("Final position", "40", "m") in [(row[0], row[1][:2], row[-1]) for row in view.metrics().rows]
    assert (view.figure().plots[0].y.unit, view.figure().plots[0].y.factor) == ("m", 1)


@pytest.mark.parametrize(
    ("typed", "kind", "meant"),
    [("8 kg/mm", units.STIFFNESS, "kgf/mm"), ("50 kg", units.FORCE, "kgf"), ("9 kgf", units.MASS, "kg")],
)
def test_a_mass_in_place_of_a_force_is_refused_with_what_was_meant(typed, kind, meant):
    with pytest.raises(InputError, match=f"Did you mean '{meant}'"):
        units.parse(typed, kind)


def test_a_tolerance_study_draws_every_metric():
    metrics = [
        f"mode_{n}.{what}" for n in (1, 2) for what in ("frequency", "damped_frequency", "damping_ratio")
    ]
    vary = {name: {"std": "5%"} for name in ("stiffness", "damping", "sprung_mass")}
    study = jounce.Study("quarter_car", explore={"vary": vary, "samples": 64, "metrics": metrics})
    figure, stream = SweepView(explore(study)).figure(), io.BytesIO()
    assert [plot.title.key for plot in figure.plots[::3]] == metrics
    write_png(figure, stream)
    assert imread(io.BytesIO(stream.getvalue())).shape[:2] == (1500, 1600)


def test_a_further_channel_in_frequency_leaves_the_other_plots_as_they_were():
    study = jounce.Study("half_car")
    usual = frequency(study)
    more = study.replace({"frequency.channels": [*usual.responses, "suspension_force_rear"]})
    before, after = (
        {p.title for p in FrequencyView(found).figure().plots} for found in (usual, frequency(more))
    )
    assert after == before | {"Rear suspension force", "Rear suspension force: phase"}
    compared = FrequencyComparisonView(compare_frequency(more)).figure()
    assert compared.plots[-1].title == "Rear suspension force"
