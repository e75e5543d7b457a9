"""This module reads from a record itself what a search needs to begin: a short stretch, and the states."""

from __future__ import annotations

import numpy as np

from jounce.arrays import Floats
from jounce.study.records import MeasuredChannel, Record

# The motion has begun once a channel has moved by this share of its range.
_ONSET = 0.2
# The first period is sought in so many samples.
_SPECTRUM = 2**14
# A parabola through the samples of this share of a period gives a value and its slope.
_NEARBY = 0.05


def onset_and_period(channel: MeasuredChannel) -> tuple[float, float]:
    """Return when a channel begins to move, and the period of its strongest motion from then on."""
    time, values = channel.time, channel.values
    first = int((np.abs(values - values[0]) > _ONSET * np.ptp(values)).argmax())
    onset, time, values = float(time[first]), time[max(first - 2, 0) :], values[max(first - 2, 0) :]
    even = np.linspace(time[0], time[:_SPECTRUM][-1], 2 ** int(np.log2(min(len(time), _SPECTRUM))))
    amplitudes = np.abs(np.fft.rfft(np.interp(even, time[:_SPECTRUM], values[:_SPECTRUM])))
    return onset, float(even[-1] - even[0]) / (1 + int(amplitudes[1:].argmax()))


def first_stretch(record: Record, samples: int) -> tuple[float, float]:
    """Return when scoring begins, and the end of a stretch that holds one swing and so many samples of every channel.

    Over one swing even a wrong frequency is not yet a whole turn out of phase.
    """
    onsets, periods = zip(*map(onset_and_period, record.channels), strict=True)
    enough = max(float(channel.time[:samples][-1]) for channel in record.channels)
    begin = min(float(channel.time[0]) for channel in record.channels)
    return max(begin, min(onsets) - max(periods)), max(enough, min(onsets) + float(np.median(periods)))


def measured_states(record: Record, times: Floats) -> dict[str, Floats]:
    """Return the states that a record shows at some times, with NaN where it has no samples.

    They are the measured ones, and the velocities of measured positions. An offset that is to be fitted is taken
    to be what centers the channel.
    """
    model, found = record.study.setup.model, dict[str, Floats]()
    names = [state.name for state in model.states]
    for channel in (channel for channel in record.channels if channel.name in names):
        reach = _NEARBY * min(onset_and_period(channel)[1], record.study.duration / 50)
        level, slope = np.array([_level_and_slope(channel, time, reach) for time in times]).T
        found[channel.name] = level - channel.fits_offset * channel.values.mean()
        if model.has_coordinates and channel.name in (state.name for state in model.positions):
            found.setdefault(names[names.index(channel.name) + 1], slope)
    return found


def _level_and_slope(channel: MeasuredChannel, time: float, reach: float) -> tuple[float, float]:
    first, at, last = np.searchsorted(channel.time, [time - reach, time, time + reach]).tolist()
    near = slice(max(0, min(first, at - 3)), max(last, at + 3))
    offsets = channel.time[near] - time
    if np.abs(offsets).min() > np.ptp(offsets) / 2:
        return np.nan, np.nan
    level, slope, _ = np.polynomial.polynomial.polyfit(offsets, channel.values[near], 2)
    return float(level), float(slope)
