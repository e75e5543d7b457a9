"""This module gives a run's channels at chosen instants, as a Poincaré section needs them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from jounce.arrays import Floats
from jounce.engine.methods import METHODS
from jounce.engine.sampling import sample_batch
from jounce.simulate.problem import problem_of
from jounce.study.setup import Setup


def channels_at(setup: Setup, channels: Sequence[str], times: Floats) -> Floats:
    """Run again with samples at just these rising times, and return a row for each channel."""
    problem, grid = problem_of(setup), setup.grid
    if not METHODS[setup.method].fixed_step:  # Its steps do not hang on the samples, so none need be between.
        grid = replace(grid, step=grid.duration)
    batch = replace(
        problem, grid=grid, constants=problem.constants[:, None], initial=problem.initial[:, None]
    )
    # With the same end, an adaptive method takes the same steps as in the run itself.
    found = sample_batch(batch, channels, np.union1d(times, [grid.duration]), lambda: None, plain=True)
    return found[0, :, : len(times)]
