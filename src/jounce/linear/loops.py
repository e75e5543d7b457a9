"""This module warns of a closed loop that is unstable, which a run shows only as a motion that does not end."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from jounce.arrays import Mask
from jounce.errors import InputError, ResultWarning
from jounce.linear.linearize import linearize, static_problem
from jounce.linear.margins import idle_loops
from jounce.linear.modes import spectrum
from jounce.models.description import Values
from jounce.simulate.growth import swings
from jounce.simulate.run import Run
from jounce.study.setup import Setup

_LASTING = 0.5  # A motion that ends with this share of its largest swing has not died down.
_UNSTABLE = ResultWarning(
    "unstable_loop",
    "The closed loop is unstable at its equilibrium, so a small motion grows, without bound or until it meets a "
    "limit. Check the gains' signs, `sample` and `delay`; `jounce frequency` shows the mode that grows.",
)


def unstable_loops(setup: Setup, values: Values) -> Iterator[tuple[ResultWarning, Mask]]:
    """Yield the warning, and which designs have it. One whose controllers are all idle has no loop."""
    if not setup.model.controllers:
        return
    try:
        linear = linearize(setup, static_problem(setup, values))
    except InputError:  # Not all that runs has a linearization.
        return
    if (is_unstable := spectrum(linear).is_unstable).any():
        idle = [which for _, which in idle_loops(linear, setup, values, even_unused=True)]
        yield _UNSTABLE, is_unstable & ~np.all(idle, axis=0)


def with_loop_checked(run: Run) -> Run:
    """Return the run with a warning if its loop is unstable, unless it came to rest somewhere else."""
    setup, told = run.setup, {warning.code for warning in run.warnings}
    if not setup.model.controllers or setup.holds or told & {_UNSTABLE.code, "unbounded_growth"}:
        return run
    ranges = swings(np.array([run.channels[s.name] for s in setup.model.states if s.name in run.channels]))
    if not (ranges[-1] > _LASTING * ranges.max(axis=0)).any():
        return run
    found = [warning for warning, which in unstable_loops(setup, setup.values) if which[0]]
    return replace(run, warnings=(*found, *run.warnings)) if found else run
