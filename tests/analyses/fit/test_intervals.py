"""Intervals from plain arrays, on a problem that is linear in its values, so that a trial is one product."""

import numpy as np
import pytest
from scipy.signal import lfilter

from jounce.analyses.fit.intervals import Block, uncertainty

COUNT = 600
TIME = np.arange(COUNT) * 0.01
NOISES = {
    "white": lambda white: white,
    "memory": lambda white: lfilter([1], [1, -0.98], np.append(white[0] / np.sqrt(1 - 0.98**2), white[1:])),
    "walk": np.cumsum,
}


def ringing(time):
    """Return the slopes of a decaying oscillation by its size, damping and frequency."""
    wave = np.exp((-0.5 + 12j) * time)
    return np.column_stack([wave.real, time * wave.real, time * wave.imag])


def fitted(times, jacobians, noises, **options):
    """Fit one record whose true values are zero, and return the errors with their uncertainty."""
    errors = np.linalg.lstsq(np.vstack(jacobians), np.concatenate(noises))[0]
    blocks = [Block(t, e - j @ errors, j) for t, j, e in zip(times, jacobians, noises, strict=True)]
    return errors, uncertainty([blocks], **options)


def held(kind, *rows):
    """Return the share of 200 trials that hold each true value. Each channel takes its `rows` of the same noise."""
    hits = []
    for seed in range(200):
        noise = NOISES[kind](np.random.default_rng(seed).normal(size=COUNT))
        errors, found = fitted(
            [TIME[r] for r in rows], [ringing(TIME[r]) for r in rows], [noise[r] for r in rows]
        )
        hits.append(abs(errors) <= found.half_widths)
    return np.mean(hits, axis=0)


ALL = np.arange(COUNT)
UNEVEN = np.sort(np.random.default_rng(0).choice(COUNT, 300, replace=False))


@pytest.mark.parametrize(
    ("kind", "rows"),
    [("white", [ALL]), ("walk", [ALL]), ("memory", [UNEVEN]), ("memory", [ALL, ALL, ALL[::3]])],
    ids=["white", "walk", "uneven", "shared"],
)
def test_intervals_hold_the_truth_as_often_as_they_say(kind, rows):
    shares = held(kind, *rows)
    assert ((shares >= 0.9) & (shares <= 0.99)).all(), shares


def test_a_drift_that_jumps_across_a_long_gap_errs_on_the_wide_side():
    rows = np.r_[:250, 330:COUNT]
    noises = (NOISES["memory"](np.random.default_rng(seed).normal(size=COUNT))[rows] for seed in range(100))
    trials = [fitted([TIME[rows]], [ringing(TIME[rows])], [noise]) for noise in noises]
    needed = 1.96 * np.std([errors for errors, _ in trials], axis=0)
    ratios = np.median([found.half_widths for _, found in trials], axis=0) / needed
    assert ((ratios > 1) & (ratios < 2)).all(), ratios


def test_long_white_noise_gives_the_textbook_covariance():
    time = np.arange(100_000) * 1e-3
    jacobian = np.random.default_rng(1).normal(size=(len(time), 2)) @ [[1, 5], [0, 3]]
    _, found = fitted([time], [jacobian], [np.random.default_rng(2).normal(0, 0.1, len(time))])
    textbook = 0.1**2 * np.linalg.inv(jacobian.T @ jacobian)
    assert found.covariance == pytest.approx(textbook, rel=0.03)
    assert found.half_widths == pytest.approx(1.96 * np.sqrt(np.diag(textbook)), rel=0.02)


@pytest.mark.parametrize(("lag", "gain"), [(25, 2), (-25, 0)])
def test_noise_that_reaches_two_channels_a_quarter_cycle_apart_adds_or_cancels(lag, gain):
    time = np.arange(20_000.0)
    noise = np.random.default_rng(3).normal(size=len(time))
    wave = np.sin(2 * np.pi * time / 100)[:, None] * np.hanning(len(time))[:, None]
    first, second = Block(time, noise, wave), Block(time, np.roll(noise, lag), np.roll(wave, 25))
    together, apart = (
        uncertainty(records).covariance for records in ([[first, second]], [[first], [second]])
    )
    assert together / apart == pytest.approx(gain, abs=0.1)


def test_values_with_one_effect_are_grouped_and_the_rest_keep_their_intervals():
    a, b, c = ringing(TIME).T
    noise = [np.random.default_rng(4).normal(size=COUNT)]
    _, found = fitted([TIME], [np.column_stack([a, b, -1e3 * a, 0 * a, c])], noise)
    assert found.groups == ((0, 2), (3,))
    assert np.isnan(found.half_widths[[0, 2, 3]]).all()
    assert found.half_widths[[1, 4]] == pytest.approx(
        fitted([TIME], [ringing(TIME)], noise)[1].half_widths[1:]
    )


def test_values_that_the_noise_hides_are_grouped():
    a, b, c = ringing(TIME).T
    noise = [np.random.default_rng(5).normal(size=COUNT)]
    _, found = fitted([TIME], [np.column_stack([a, a + 0.01 * b, c])], noise, sizes=np.ones(3))
    assert found.groups == ((0, 1),)
    assert np.isfinite(found.half_widths).tolist() == [False, False, True]


def test_a_perfect_fit_has_no_width_unless_it_has_no_sample_to_spare():
    assert not uncertainty([[Block(TIME, 0 * TIME, ringing(TIME))]]).half_widths.any()
    few = TIME[10:40:10]
    assert np.isnan(uncertainty([[Block(few, 0 * few, ringing(few))]]).half_widths).all()
