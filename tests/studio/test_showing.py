"""What the server makes for the page: thinned plots, previews, freshness keys and written-out roads."""

import base64

import numpy as np
import pytest

import jounce
from jounce.display import Axis, Curve, Plot
from jounce.studio import figures
from jounce.studio.preview import preview
from jounce.studio.signal_edits import split_road
from jounce.studio.wire.base import ANALYSES

SWEEPS = {"explore", "optimize"}


def numbers(packed):
    return np.frombuffer(base64.b64decode(packed), "<f8")


def test_thinning_keeps_lone_peaks_and_a_zoom_gives_every_sample():
    x = np.arange(1_000_000) / 1000
    first, second = np.random.default_rng(1).normal(size=(2, len(x)))
    first[123_457], second[876_543] = 50, -60
    plot = Plot("", Axis("t"), Axis("", "mm", 1000), (Curve("a", x, first), Curve("b", x, second)))

    whole = figures.plot(plot)
    times = numbers(whole.xs[0])
    assert whole.thinned and len(times) < 5000
    assert (times[numbers(whole.curves[0].y).argmax()], numbers(whole.curves[0].y).max()) == (123.457, 50_000)
    assert (times[numbers(whole.curves[1].y).argmin()], numbers(whole.curves[1].y).min()) == (
        876.543,
        -60_000,
    )
    assert numbers(figures.plot(plot, (10.0005, 10.9995)).xs[0]).tolist() == x[10_000:11_001].tolist()


def test_the_preview_shows_a_short_bump_in_a_long_run_at_both_axles():
    road = {"profile": {"kind": "bump", "height": "30 mm", "duration": "10 ms", "start": 1}}
    (plot,) = preview(jounce.Study("half_car", road=road, duration=500)).plots["road"]
    for curve, time in zip(plot.curves, (1.005, 1.305), strict=True):
        heights = numbers(curve.y)
        assert (numbers(plot.xs[0])[heights.argmax()], heights.max()) == pytest.approx((time, 30))


@pytest.mark.parametrize("mode", ["front_then_rear", "same"])
@pytest.mark.parametrize(
    "profile",
    [
        None,
        "flat",
        [{"kind": "step", "height": "1 in", "position": "3 m"}, {"kind": "bump", "delay": "250 ms"}],
        {"kind": "table", "distance": [0, 5, 40], "height": [0, 0.01, 0]},
    ],
)
def test_independent_roads_are_those_that_the_wheels_met(mode, profile):
    study = jounce.Study("half_car", road={"mode": mode, "speed": "47 km/h", "profile": profile})
    written = jounce.Study(**split_road(study, by_side=False))
    assert written.setup.road.chosen_mode == "independent"
    assert written.duration == study.duration
    time = np.linspace(0, 3, 1001)
    for name, signal in study.setup.inputs.items():
        np.testing.assert_allclose(written.setup.inputs[name].at(time), signal.at(time), atol=1e-15)


@pytest.mark.parametrize(
    ("change", "stale"),
    [
        ({"title": "New", "notes": "New"}, set()),
        ({"parameters": {"damping_front": "3.6 N*s/mm"}}, set()),
        ({"parameters": {"damping_front": 1}}, set(ANALYSES)),
        ({"window": {"from": 1}}, {"run", "compare", "conflict", *SWEEPS}),
        ({"solver": {"check": False}}, {"run", "compare", "conflict", *SWEEPS}),
        ({"frequency": {"points": 9}}, {"frequency", "compare_frequency", *SWEEPS}),
        (
            {"road": {"profile": "flat", "speed": 20}},
            {"frequency", "compare_frequency", "road", "fit", *SWEEPS},
        ),
        ({"variants": {"A": {"sprung_mass": 1}}}, {"compare", "compare_frequency"}),
        ({"cases": {"laden": {"sprung_mass": 2000}}}, SWEEPS),
        ({"verify": {"step": 0.01}}, {"verify"}),
    ],
)
def test_an_edit_makes_stale_the_results_that_it_bears_on(change, stale):
    data = {"model": "half_car", "road": {"profile": "flat"}}
    before, after = jounce.Study(**data), jounce.Study(**data | change)
    assert {name for name, offer in ANALYSES.items() if offer.key(before) != offer.key(after)} == stale


def test_a_variants_downforce_makes_the_speed_count_and_its_units_do_not():
    def key(speed, area):
        road, variants = {"profile": "flat", "speed": speed}, {"A": {"aero.downforce_area": area}}
        return ANALYSES["compare"].key(
            jounce.Study("half_car", road=road, aero={"downforce_area": 0}, variants=variants)
        )

    assert key(10, 2) == key(10, "20000 cm^2") != key(20, 2)


@pytest.mark.parametrize("count", [1201, 1800, 5001, 77_777])
def test_a_peak_is_kept_wherever_it_is(count):
    x = np.arange(count) / 1000
    for place in (0, 1, count // 3, count - 3, count - 2, count - 1):
        for gap in ([], [count // 2]):
            y = np.sin(x)
            y[place], y[gap] = -9, np.nan
            plot = figures.plot(Plot("", Axis("t"), Axis(""), (Curve("a", x, y),)))
            assert numbers(plot.xs[0])[np.nanargmin(numbers(plot.curves[0].y))] == x[place]
