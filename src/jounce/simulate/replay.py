"""A simulation that was stepped from Python becomes a run by a replay, which takes the very same steps."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from jounce.engine.holds import Holds
from jounce.engine.problem import Problem
from jounce.errors import Fault, SimulationError, suggestion
from jounce.fields import quoted
from jounce.signals import Polyline, Signal
from jounce.simulate.deferred import DeferredRun
from jounce.simulate.run import run
from jounce.study import Study
from jounce.study.records import record_of
from jounce.study.setup import Setup

_JUMP = Signal((Polyline(np.ones(2), np.array([0.0, 1.0])),))


def as_run(study: Study) -> Study:
    """Return what `run` would solve: any first record, with the step that `solver.accuracy` chooses."""
    study = record_of(study).study if study.logs else study
    if study.setup.accuracy:
        # It may last only under the caller's controller. The replay then judges the study's own step.
        with suppress(SimulationError):
            return study.with_setup(run(study).setup)
    return study


def hold_faults(setup: Setup, problem: Problem, name: object) -> Iterator[Fault]:
    """Refuse to hold what is not an input, or one that the model does not allow to jump."""
    inputs = problem.program.layout.inputs
    if name not in (known := [each for each in inputs if each != setup.model.speed_input]):
        remedy = suggestion(name, known) if known else "Add one to the model, under its `inputs`"
        yield Fault(f"the model has no input {quoted(name)}", remedy, ("inputs",))
        return
    signals = (_JUMP if each == name else own for each, own in zip(inputs, problem.inputs, strict=True))
    for fault in setup.model.check_start(replace(problem, inputs=tuple(signals))):
        remedy = "Make it a state or a coordinate of the model, and give its rate or a force on it"
        yield replace(fault, problem=f"held for a step, {fault.problem}", remedy=remedy)


def replayed(study: Study, holds: Holds, time: float) -> DeferredRun:
    """Run the study up to this time, with these holds."""
    setup, notes = study.setup, list(study.setup.context.notes)
    window = setup.window[0], min(setup.window[1], time)
    if window[0] >= time * (1 - 1e-9):
        window = 0.0, time
        notes.append("The simulation has not reached the study's `window`, so the metrics cover all of it.")
    if holds.held:
        notes.append(
            f"Given step by step: {', '.join(holds.held)}. The errors are estimated with the same values, and so "
            "leave out how a controller would respond to them."
        )
    grid, context = replace(setup.grid, duration=time), replace(setup.context, notes=notes)
    return DeferredRun(
        study.with_setup(replace(setup, grid=grid, window=window, context=context, holds=holds))
    )
