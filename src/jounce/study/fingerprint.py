"""A fingerprint names a run's physics, whatever the title, the order of keys or the units typed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import astuple, replace

import numpy as np
from numpy.typing import ArrayLike

from jounce.engine.cache import digest
from jounce.engine.grid import TimeGrid
from jounce.engine.methods import METHODS
from jounce.signals import Polyline, Signal
from jounce.study.setup import Setup

# The first fingerprints held the versions, which were all 1. A study keeps its fingerprint when they rise.
_EDITION = 1


def fingerprint(setup: Setup) -> str:
    model, idle = setup.model, setup.idle
    # Adding zero turns −0.0 into 0.0.
    used = (name for name in setup.values if f"parameters.{name}" not in idle and name not in model.curves)
    values = sorted((name, setup.values[name] + 0.0) for name in used)
    # A switch that is off counts for nothing, so that adding one to a model keeps its fingerprints.
    options = sorted(item for item in setup.options.items() if item[1] and f"options.{item[0]}" not in idle)
    control = setup.grid.step if METHODS[setup.method].fixed_step else setup.tolerance
    solver = (_EDITION, setup.method, control, setup.grid.sample, setup.grid.duration, setup.events)
    head = repr((model.physics or model.name + model.form, _EDITION, options, values, solver))
    head += repr((setup.accuracy, setup.window)) if setup.accuracy else ""  # Together they choose the step.
    if model.has_constraints:  # They keep the states that are given, and move the others.
        head += repr([state.name for state in model.states if state.name in setup.given])
    signals = (part for name in sorted(setup.inputs) for part in _parts(name, setup.inputs[name]))
    curves = (_bytes(curve.numbers) for _, curve in sorted(model.curves.items()))
    holds = [b"holds" + _bytes(setup.holds.rows)] if setup.holds and setup.holds.rows.size else []
    return digest(head, *signals, *curves, *holds)[:16]


def machine_fingerprint(setup: Setup) -> str:
    """Return a fingerprint that leaves out the road, the inputs, the time and the solver."""
    return fingerprint(replace(setup, inputs={}, grid=TimeGrid(1.0, 1.0, 1.0), method="rk4", events=True))


def _bytes(numbers: ArrayLike) -> bytes:
    return bytes((np.asarray(numbers, "<f8") + 0.0).tobytes())


def _parts(name: str, signal: Signal) -> Iterator[bytes]:
    yield name.encode()
    for term in signal.terms:
        numbers = np.concatenate([term.times, term.values]) if isinstance(term, Polyline) else astuple(term)
        yield type(term).__name__.encode() + _bytes(numbers)
