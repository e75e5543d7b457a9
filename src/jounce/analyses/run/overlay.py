"""This module runs a record's study, and sets the simulation beside what was measured."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from jounce.analyses.run.dampers import PairedHistogram, noise_warnings, paired_histograms
from jounce.arrays import Floats
from jounce.engine.problem import Problem
from jounce.engine.sampling import sample_batch
from jounce.errors import ResultWarning, SimulationError
from jounce.measures.residual import ERROR, Pair, rms
from jounce.simulate import refinement
from jounce.simulate.metric_errors import SAFETY
from jounce.simulate.problem import Progress, checked_problem, finer
from jounce.simulate.run import Run, run_once
from jounce.study import Study
from jounce.study.records import MeasuredChannel, Record, record_of

# Where the model follows closer than this share of a channel's swing, the solver is judged against that much.
_CLOSE = 0.01
_ROUNDOFF = 1e-12
# Mistaking one usual unit for another changes a size by at least this much: g is 9.8 m/s².
_OTHER_UNIT = 8.0
_OTHER_UNIT_AND_ROAD = 100.0  # On another road, a size may differ widely by right.
_MIRRORED = -0.8  # a correlation


@dataclass(frozen=True, eq=False)
class Overlay:
    """`run` is that of the record `name` of `study`, and has the metrics `error.CHANNEL` too."""

    study: Study
    name: str
    run: Run
    pairs: Mapping[str, Pair]
    histograms: tuple[PairedHistogram, ...]
    notes: tuple[str, ...]

    @property
    def warnings(self) -> tuple[ResultWarning, ...]:
        return self.run.warnings


def overlay(study: Study, name: str | None = None, progress: Progress | None = None) -> Overlay:
    """Run the record of this name, or else the first."""
    record = record_of(study, name)

    def attempt(factor: int) -> tuple[tuple[Run, dict[str, Pair]], int]:
        run, pairs = _scored(record, run_once(record.study, progress, factor), progress)
        return (run, pairs), run.needs

    run, pairs = refinement.refined(record.study.setup, attempt)
    samples = {key: (pair.time, pair.measured, pair.simulated) for key, pair in pairs.items()}
    histograms = tuple(paired_histograms(run.setup, samples))
    noisy = noise_warnings(histograms, study.spec.figures.damper_split)
    is_same_test = all(warning.code != "road_not_measured" for warning in record.warnings)
    run = replace(run, warnings=(*record.warnings, *_doubts(pairs, is_same_test), *noisy, *run.warnings))
    return Overlay(study, record.name, run, pairs, histograms, (*record.notes, *_unfitted(record)))


def _simulated(problem: Problem, record: Record, progress: Progress | None) -> dict[str, Floats]:
    """Return each measured channel at its own times, on which the solver lands."""
    times = np.unique(np.concatenate([channel.time for channel in record.channels]))
    alone = replace(problem, constants=problem.constants[:, None], initial=problem.initial[:, None])
    names = [channel.name for channel in record.channels]
    (samples,) = sample_batch(alone, names, times, lambda: progress(1, 1) if progress else None, plain=True)
    for channel, row in zip(record.channels, samples, strict=True):
        for time in times[~np.isfinite(row)][:1]:
            raise SimulationError(f"{channel.name} has no value at {time:.6g} s, to compare with the record.")
    return {
        c.name: row[np.searchsorted(times, c.time)] for c, row in zip(record.channels, samples, strict=True)
    }


def _pair(channel: MeasuredChannel, simulated: Floats) -> Pair:
    offset = float(np.mean(simulated - channel.values)) if channel.fits_offset else None
    return Pair(channel.time, channel.values + (offset or 0.0), simulated, offset)


def _scored(record: Record, run: Run, progress: Progress | None) -> tuple[Run, dict[str, Pair]]:
    """Add each channel's RMS error to a run's metrics, with the solver's share in it if the run was checked."""
    setup = run.setup
    problem = replace(checked_problem(record.study), grid=setup.grid, tolerance=setup.tolerance)
    simulated = _simulated(problem, record, progress)
    pairs = {channel.name: _pair(channel, simulated[channel.name]) for channel in record.channels}
    metrics = {ERROR.name(name): pair.rms_error for name, pair in pairs.items()}
    run = replace(run, readings=replace(run.readings, metered=run.readings.metered | metrics))
    if not run.accuracy.metrics:
        return run, pairs
    better, errors, shares = _simulated(finer(problem)[0], record, progress), {}, {}
    for name, pair in pairs.items():
        # By the triangle inequality, an RMS error is off by no more than the RMS of the solver's own error.
        error = SAFETY * rms(pair.simulated - better[name]) + _ROUNDOFF * rms(pair.simulated)
        errors[ERROR.name(name)] = error
        shares[ERROR.name(name)] = error / max(pair.rms_error, _CLOSE * float(pair.measured.std()))
    shares = dict(sorted(shares.items(), key=lambda item: -item[1]))
    excess = max(shares.values()) / refinement.allowed_by(setup)
    needs = refinement.factor_for(problem, excess) if excess > 1 else 1
    accuracy = replace(run.accuracy, metrics=run.accuracy.metrics | errors)
    warnings = (*run.warnings, *refinement.inaccurate_metrics(setup, shares, needs))
    return replace(run, accuracy=accuracy, warnings=warnings, needs=max(run.needs, needs)), pairs


def _doubts(pairs: Mapping[str, Pair], is_same_test: bool) -> Iterator[ResultWarning]:
    """Warn of differences that look more like a sensor's unit, sign or zero than like a poor model."""
    most = _OTHER_UNIT if is_same_test else _OTHER_UNIT_AND_ROAD
    for name, pair in pairs.items():
        swing, modeled = float(pair.measured.std()), float(pair.simulated.std())
        if modeled <= _ROUNDOFF * max(swing, rms(pair.simulated)):
            cause = "stands still in the simulation. Give the record the `inputs`, or `set` the start, that moved it"
        elif not 1 / most < swing / modeled < most:
            cause = (
                f"swings {swing / modeled:.3g} times as far as the simulated one. Check its `unit` and `scale`, "
                "and those of the inputs"
            )
        elif np.corrcoef(pair.measured, pair.simulated)[0, 1] < _MIRRORED:
            cause = "mirrors the simulated one. If the sensor counts the other way, give it `scale: -1`"
        elif abs(pair.residual.mean()) > 2 * max(swing, modeled):
            cause = (
                "lies far from the simulated one on average, as with a sensor's zero, sag or gravity. "
                "Give it an `offset`, or `offset: fit`"
            )
        else:
            continue
        yield ResultWarning("measured_mismatch", f"The measured channel {name} {cause}.")


def _unfitted(record: Record) -> Iterator[str]:
    waiting = [f"the offset of {one.name}" for one in record.inputs if one.fits_offset]
    waiting += [f"the delay of {one.name}" for one in record.inputs if one.fits_delay]
    waiting += [f"the delay of {channel.name}" for channel in record.channels if channel.fits_delay]
    if waiting:
        yield f"Left at the default here, since only a fit finds it: {', '.join(waiting)}."
