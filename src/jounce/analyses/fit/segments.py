"""This module cuts a record on which one long simulation drifts into segments, each from fitted states of its own.

That is multiple shooting, with the segments left unjoined: a force that the model lacks then moves only its own
segment, where it would otherwise add up over the whole record.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

import numpy as np

from jounce import units
from jounce.analyses.fit import guesses
from jounce.analyses.fit.objective import Objective
from jounce.analyses.fit.stretch import Stretch
from jounce.analyses.fit.unknowns import Role, Unknown
from jounce.arrays import Floats
from jounce.engine import stability
from jounce.engine.grid import ListedGrid
from jounce.engine.trace import trace
from jounce.errors import SimulationError, refusal
from jounce.simulate.accuracy import starting_jacobians
from jounce.study.records import Record

MAX_RESTARTS = 1200  # states, over all segments of all records
# Unasked, a record is cut into this many segments, if that leaves so many samples in each for every state.
_SEGMENTS, _SAMPLES_A_STATE = 48, 10
# A mode is free if it would turn or decay by less than this over the record, and unstable if it grows by e to this.
_FREE, _UNSTABLE = 0.1, 10.0
_LOOKS = 24


def can_be_cut(stretch: Stretch) -> bool:
    """Tell whether a simulation can start anew in the middle: from its states alone, with its clock at zero."""
    return not (stretch.layout.timed or stretch.layout.hidden)


def may_drift(stretch: Stretch, values: Floats, is_followed: bool) -> bool:
    """Tell whether errors add up along a record: nothing ever pulls some motion back, or it is mostly unstable.

    A motion that `is_followed` to its end is not unstable enough to matter.
    """
    columns, layout = [], stretch.layout
    for batch in stretch.batches(values[None], stretch.solver(values)) if can_be_cut(stretch) else ():
        problem, duration = batch.problem, batch.times[-1]
        if is_followed and np.abs(np.linalg.eigvals(starting_jacobians(problem))).min() * duration > _FREE:
            return False
        grid = ListedGrid.at(np.linspace(0, duration, _LOOKS), problem.grid)
        single = replace(problem, constants=problem.constants[:, 0], initial=problem.initial[:, 0], grid=grid)
        with suppress(SimulationError), np.errstate(all="ignore"):
            for block in trace(single, channels=False, ledger=False, plain=True):
                columns.append(block.samples[: layout.recorded + layout.size].copy())
        if not columns:
            return True
        rows = np.hstack(columns)
        u = np.zeros((layout.external_size, rows.shape[1]))
        u[: layout.recorded] = rows[: layout.recorded]
        with np.errstate(all="ignore"):
            rates = np.linalg.eigvals(stability.jacobians(single, rows[layout.recorded :], u)) * duration
        is_free = (np.abs(rates) < _FREE).sum(axis=1) > 2 * layout.constraints
        return bool(is_free.all() or np.median(rates.real.max(axis=1)) > _UNSTABLE)
    return False


def usual_length(records: Sequence[Record]) -> float:
    """Return the length of the segments where the study gives none."""
    states = len(records[0].study.setup.model.states)
    samples = sum(len(channel.time) for record in records for channel in record.channels)
    count = min(_SEGMENTS, MAX_RESTARTS // (3 * states), samples // (_SAMPLES_A_STATE * states))
    return sum(record.study.duration for record in records) / max(count, 1)


def lengths_of(objective: Objective) -> dict[str, float]:
    """Return the length of the segments of each record that is cut."""
    lasts = {stretch.record.name: stretch for stretch in objective.stretches if stretch.segment}
    starts = {name: min(channel.time[0] for channel in last.record.channels) for name, last in lasts.items()}
    return {name: float(last.begin - starts[name]) / last.segment for name, last in lasts.items()}


def cut(whole: Objective, values: Floats, lengths: Mapping[str, float]) -> tuple[Objective, Floats]:
    """Return the objective with the named records in segments, and the values with the segments' states after them."""
    unknowns, stretches = list(whole.unknowns), list[Stretch]()
    for stretch in whole.stretches:
        record, length = stretch.record, lengths.get(stretch.record.name, math.inf)
        times = [stretch.measured(index, values)[0] for index in range(len(record.channels))]
        first, last = min(time[0] for time in times), max(time[-1] for time in times)
        count, states = max(1, round((last - first) / length)), record.study.setup.model.states
        if count > 1:
            _check(stretch, len(unknowns) - len(whole.unknowns) + (count - 1) * len(states))
        densest = max(times, key=len)
        places = np.unique(np.searchsorted(densest, np.linspace(first, last, count + 1)[1:-1]))
        begins = densest[
            places[(places > 1) & (places < len(densest) - 2) & (np.diff(places, prepend=0) > 1)]
        ]
        edges = [[0, *np.searchsorted(time, begins).tolist(), len(time)] for time in times]
        for number, begin in enumerate([0.0, *begins.tolist()]):
            samples = tuple(slice(*list(pairwise(own))[number]) for own in edges)
            stretches.append(Stretch(record, unknowns, samples, number, begin))
        for name, (starts, scale) in _restarts(stretch, values, begins).items() if len(begins) else ():
            kind = record.study.setup.model.all_channels[name].kind
            restart = Unknown(name, (), kind, Role.RESTART, name, 0.0, record=record.name, scale=scale)
            unknowns += (
                replace(restart, start=start, segment=n) for n, start in enumerate(starts.tolist(), 1)
            )
    added = unknowns[len(whole.unknowns) :]
    free = [*whole.free, *range(len(whole.unknowns), len(unknowns))]
    return Objective(stretches, free, whole.workers), np.append(values, [unknown.start for unknown in added])


def _check(stretch: Stretch, restarts: int) -> None:
    if not can_be_cut(stretch):
        cause = "this model's equations hold the time itself, or states that cannot be set, so it cannot start anew"
        raise refusal(cause, "Remove it, or give what depends on time as an input", "fit", "segment")
    if restarts > MAX_RESTARTS:
        problem = f"the segments would start from more than the limit of {MAX_RESTARTS:,} fitted states"
        least = units.show(usual_length([stretch.record]), units.TIME)
        raise refusal(problem, f"Lengthen them, as to {least}", "fit", "segment")


def _restarts(stretch: Stretch, values: Floats, times: Floats) -> dict[str, tuple[Floats, float]]:
    """Return each state at these times, as the record or else one long simulation has it, and its usual size."""
    names, record = stretch.layout.states, stretch.record
    simulated = np.zeros((len(names), len(times)))
    for batch in stretch.batches(values[None], stretch.solver(values)):
        rows = replace(batch, times=times, picks=[slice(None)] * len(names)).run(names, lambda: None)
        simulated = np.concatenate(rows)
        simulated[:, ~(np.abs(simulated) < 1e9).all(axis=0)] = 0.0
    shown, found = guesses.measured_states(record, times), {}
    for name, own in zip(names, simulated, strict=True):
        measured = shown.get(name, own)
        if (offset := stretch.column_of(Role.OFFSET, name)) is not None:
            measured = measured + values[offset] + record.channels[stretch.names.index(name)].values.mean()
        starts = np.where(np.isnan(measured), own, measured)
        found[name] = starts, float(np.abs(starts).max()) or 1.0
    return found
