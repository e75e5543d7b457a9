"""This module cleans up a measured log, and rates its ride comfort by ISO 2631-1."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from jounce.arrays import Floats
from jounce.errors import ResultWarning
from jounce.measures import vibration
from jounce.measures.vibration import BAND, Vibration
from jounce.measures.weighting import SEATED
from jounce.readers.logs.file import GRAVITY, TILT, Log, is_gravity
from jounce.readers.text import file_fault

_LOWEST_RATE = 45.0  # Hz: a phone that is asked for 50 may give a little less.
_HIGHEST_RATE = 1e6
_PEAK_RATE = 500.0  # Hz: slower logs are interpolated to about this, since peaks fall between their samples.
_SHORTEST = 1.0  # s
_PAUSE = 0.25  # s
_LEAST_RANGE = 1.4 * GRAVITY  # of an accelerometer


@dataclass(frozen=True, eq=False)
class Comfort:
    """This rates a log. `measured` has each axis less its mean, `step` apart; `weighted` is `finer` times denser."""

    file: str
    step: float
    finer: int
    measured: Mapping[str, Floats]
    weighted: Mapping[str, Floats]
    axes: Mapping[str, Vibration]
    band: tuple[float, float]
    notes: tuple[str, ...]
    warnings: tuple[ResultWarning, ...]

    @property
    def files(self) -> list[Path]:
        return [Path(self.file)]

    @property
    def duration(self) -> float:
        return self.step * len(next(iter(self.measured.values())))

    @property
    def total(self) -> float:
        return vibration.total({axis: figures.rms for axis, figures in self.axes.items()})

    @property
    def is_sustained(self) -> bool:
        strongest = max(self.axes, key=lambda axis: self.axes[axis].rms)
        return vibration.is_sustained(self.weighted[strongest], self.duration)


def comfort(log: Log) -> Comfort:
    notes, warnings = list(log.notes), list(log.warnings)
    step, values = _uniformly_sampled(log, notes, warnings)
    means = dict(zip(log.axes, values.mean(axis=1).tolist(), strict=True))
    # Taking off the first value leaves a dead axis at exactly zero.
    values = values - values[:, :1]
    measured = dict(zip(log.axes, values - values.mean(axis=1, keepdims=True), strict=True))
    listed = ", ".join(f"{axis} {round(mean, 3) + 0:g}" for axis, mean in means.items())
    notes.append(f"The means (gravity and offsets) are taken off: {listed} m/s².")
    finer = max(1, round(_PEAK_RATE * step))
    weighted = {axis: vibration.weighted(measured[axis], step, SEATED[axis][0], finer) for axis in measured}
    axes = {axis: vibration.vibration(weighted[axis], step / finer) for axis in weighted}
    held = max(map(_held_for, log.axes.values()))
    band = (BAND[0], min(BAND[1], 0.5 / step / held))
    warnings += [*_narrow_band(band, 1 / step, held), *_misalignment(means), *_clipping(log)]
    file = str(Path(log.file).absolute())
    return Comfort(file, step, finer, measured, weighted, axes, band, tuple(notes), tuple(warnings))


def _uniformly_sampled(log: Log, notes: list[str], warnings: list[ResultWarning]) -> tuple[float, Floats]:
    """Return the step, and a row of even samples for each axis. Pauses are cut out, and short gaps bridged."""
    time, values = log.time - log.time[0], np.array(list(log.axes.values()))
    steps = np.diff(time)
    usual = float(np.median(steps))
    pauses = steps > max(_PAUSE, 5 * usual)
    paused, steps = float(steps[pauses].sum()), np.where(pauses, usual, steps)
    if not steps.mean() < 4 * usual:
        problem = "The times repeat or come in bursts, and do not show when each sample was taken"
        raise file_fault(log.file, problem, "If the samples are evenly spaced, give their rate with --rate")
    gaps = steps > 3.5 * usual
    step = float(f"{steps[~gaps].mean():.12g}")  # Roundoff would make 50 Hz 49.999….
    _check_timing(log, step, float(steps.sum()))
    if np.ptp(steps) < 1e-4 * step and not paused:
        return step, values
    time = np.r_[0, np.cumsum(steps)]
    if paused:
        message = f"The log pauses {pauses.sum()} times, for {paused:.4g} s in all. The figures cover the rest, joined."
        warnings.append(ResultWarning("log_gaps", message))
    if (bridged := steps[gaps].sum() / time[-1]) > 0.01:
        message = f"Short gaps take up {100 * bridged:.2g} % of the log. Straight lines bridge them, which reads low."
        warnings.append(ResultWarning("log_gaps", message))
    notes.append(
        f"The steps are uneven ({1000 * steps.min():.3g} to {1000 * steps.max():.3g} ms), "
        f"so the log is resampled at {1 / step:.4g} Hz."
    )
    return step, _resampled(time, values, gaps, step)


def _resampled(time: Floats, values: Floats, gaps: np.typing.NDArray[np.bool_], step: float) -> Floats:
    """Resample by a spline, since straight lines lose a tenth of a wave that has six samples."""
    from scipy.interpolate import make_interp_spline

    even = np.arange(math.floor(time[-1] / step + 1e-6) + 1) * step
    # Two noisy samples at nearly one time would throw a spline far off.
    apart = np.r_[True, np.diff(time) > 0.2 * step]
    curved: Floats = make_interp_spline(time[apart], values[:, apart], k=3, axis=1)(even)
    in_gap = gaps[np.clip(np.searchsorted(time, even) - 1, 0, len(gaps) - 1)]
    curved[:, in_gap] = [np.interp(even[in_gap], time, row) for row in values]
    return curved


def _check_timing(log: Log, step: float, duration: float) -> None:
    other_unit = "If its time is not in seconds, say so, as in --units time=ms"
    if step > 1 / _LOWEST_RATE:
        problem = (
            f"The log has {1 / step:.3g} samples a second, which miss most of the vibration that people feel"
        )
        raise file_fault(log.file, problem, f"Record or export it at 50 Hz or more. {other_unit}")
    if duration + step < _SHORTEST * (1 - 1e-9) or step < 1 / _HIGHEST_RATE:
        problem = f"The log lasts {duration:.3g} s, at {1 / step:.3g} samples a second"
        raise file_fault(log.file, problem, f"Record at least {_SHORTEST:g} s, at up to 1 MHz. {other_unit}")


def _held_for(values: Floats) -> int:
    """Count the rows for which each value repeats, as when a slow channel is exported beside fast ones."""
    runs = np.diff(np.flatnonzero(np.diff(values)))
    return int(runs.min()) if len(runs) >= 50 else 1


def _narrow_band(band: tuple[float, float], rate: float, held: int) -> Iterator[ResultWarning]:
    if band[1] < 0.999 * BAND[1]:
        repeated = f", with each value held for {held} rows," * (held > 1)
        yield ResultWarning(
            "limited_band",
            f"At {rate:.4g} Hz{repeated} the log covers {band[0]:g} to {band[1]:.3g} Hz, where ISO 2631-1 goes to "
            f"{BAND[1]:g} Hz. Faster vibration is missing, or folded into that band.",
        )


def _clipping(log: Log) -> Iterator[ResultWarning]:
    """Warn where samples pile up on one value, as they do at the end of a sensor's range."""
    for axis, values in log.axes.items():
        if np.abs(values).max() < _LEAST_RANGE:
            continue
        levels, counts = np.unique(values, return_counts=True)
        ends = [(0, 1), (-1, -2)] if len(levels) > 3 else []
        is_far = np.abs(levels) >= _LEAST_RANGE
        if piled := [end for end, inner in ends if is_far[end] and counts[end] > 5 * counts[inner]]:
            yield ResultWarning(
                "log_clipped",
                f"Along {axis}, {counts[piled].sum()} samples stop at {levels[piled[0]] / GRAVITY:.3g} g, as at the "
                "end of a sensor's range. The figures then read low, VDV most: record with a wider range.",
            )


def _misalignment(means: dict[str, float]) -> Iterator[ResultWarning]:
    if "z" not in means:
        message = "No column is read as vertical, so the total leaves it out. Name it with --columns."
        yield ResultWarning("no_vertical", message)
    level = math.hypot(means.get("x", 0), means.get("y", 0))
    has_gravity = is_gravity(math.hypot(*means.values()))
    if has_gravity and (tilt := math.degrees(math.atan2(level, abs(means.get("z", 0))))) > TILT:
        yield ResultWarning(
            "sensor_tilted",
            f"Gravity is {tilt:.0f}° from the z axis, and lies most along {max(means, key=lambda a: abs(means[a]))}. "
            "Only z is weighted as vertical: mount the sensor level, or name the vertical with --columns z=NAME.",
        )
