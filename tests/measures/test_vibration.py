import numpy as np
import pytest

from jounce.measures.histogram import Distribution, equal_bins, possible_edges
from jounce.measures.spectrum import spectrum
from jounce.measures.vibration import is_sustained, reactions, total

TIME = np.arange(20_000) / 1000


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (0.3, ["not uncomfortable"]),
        (0.55, ["a little uncomfortable", "fairly uncomfortable"]),
        (0.7, ["fairly uncomfortable"]),
        (1.1, ["uncomfortable"]),
        (2.2, ["very uncomfortable", "extremely uncomfortable"]),
    ],
)
def test_a_value_in_an_overlap_gets_both_bands(value, expected):
    assert reactions(value) == expected


def test_the_total_takes_the_comfort_factors():
    assert total({"x": 3, "z": 4}) == 5
    assert total({"pitch": 10, "roll": 0, "y": 3}) == pytest.approx(5)


def test_one_shock_is_not_sustained():
    noise = np.random.default_rng(0).normal(size=len(TIME))
    assert is_sustained(noise, 20)
    assert not is_sustained(noise * (0.01 + np.exp(-((TIME - 3) ** 2))), 20)
    assert not is_sustained(noise, 1)


def test_a_spectrum_peaks_at_a_wave_and_levels_at_white_noise():
    noise = np.random.default_rng(0).normal(0, 0.5, len(TIME))
    frequency, density = spectrum(9.81 + 2 * np.sin(2 * np.pi * 7 * TIME) + noise, 1e-3)
    assert frequency[density.argmax()] == 7
    assert density[abs(frequency - 7) < 1].sum() * frequency[0] == pytest.approx(2, rel=0.02)
    assert density[frequency > 20].mean() == pytest.approx(0.25 / 500, rel=0.03)


@pytest.mark.parametrize("start", [0.3, 9.0, 19.5])
def test_a_spectrum_holds_a_bump_wherever_it_is(start):
    bump = np.exp(-(((TIME - start) / 0.05) ** 2)) * np.sin(60 * (TIME - start))
    frequency, density = spectrum(bump, 1e-3)
    assert density.sum() * frequency[0] == pytest.approx(bump.var(), rel=1e-3)


@pytest.mark.parametrize("top", [0, 0.05, 0.12, 0.7, 1.125, 3, 40, 1e4])
def test_a_run_is_binned_at_every_edge_that_a_histogram_can_have(top):
    edges = equal_bins(top, 0.025)
    assert edges[-1] > top and len(edges) <= 93
    assert np.isclose(edges[edges != 0, None], possible_edges(0.025), rtol=1e-12, atol=0).any(axis=1).all()


def test_time_at_rest_favors_neither_direction():
    edges = possible_edges(0.025)
    spent = np.bincount(np.searchsorted(edges, [0, 0, -1, 1]), minlength=len(edges) + 1)
    assert list(Distribution.of(edges, spent).speed_shares(0.025).values()) == [0.25] * 4
