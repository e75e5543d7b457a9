"""This module warns of what a fit's data cannot tell, of values that a bound holds, and of a model that falls short."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from jounce import units
from jounce.analyses.fit import causes
from jounce.analyses.fit.outcome import Fit, FittedChannel, FittedValue
from jounce.analyses.fit.tolerances import omissions
from jounce.errors import ResultWarning
from jounce.fields import listed

# A model cannot follow a channel if this share of its variance is missed and is not white noise, or this share in all.
_MOST_MISSED, _MOST_UNEXPLAINED = 0.05, 0.5
_WRONG_INPUT = (
    "A wrong input also spoils the motion after it, and can put fitted values off by more than their intervals. "
    "Make each side of a gap its own record, with `rows`, and fit the initial states."
)


def warnings_of(fit: Fit) -> Iterator[ResultWarning]:
    """Yield what the values and scores call for, and then the warnings that the fit already has."""
    by_name = {value.name: value for value in fit.values}
    for group in fit.unidentifiable:
        yield ResultWarning("unidentifiable", _cannot_tell(fit, [by_name[name] for name in group]))
    for value in (value for value in fit.values if value.on_bound):
        yield ResultWarning("on_bound", _held(value))
    for record in fit.records:
        if poor := [channel for channel in record.channels if is_poor(channel)]:
            shares = listed([f"{_share(channel)} of the variance of `{channel.name}`" for channel in poor])
            advice = (
                "The values make up for what the model lacks, so the truth may lie outside their intervals. Check the "
                "columns' signs, units, offsets and delays; then vary more values, or add what is missing to the model."
                if record.is_fitted
                else "The fit does not hold for this test. Check the record's columns and its `set`, or fit to it too."
            )
            sentences = f"it explains {shares}.", *filter(None, map(causes.cause, poor)), advice
            yield ResultWarning(
                "poor_fit", f"The model cannot follow record {record.name}: {' '.join(sentences)}"
            )
        elif record.is_fitted and (delays := " ".join(filter(None, map(causes.delay, record.channels)))):
            message = "is out of step with the model, which can put values off by more than their intervals."
            yield ResultWarning("poor_fit", f"Record {record.name} {message} {delays}")
    if fit.study.spec.fit.samples:
        yield from (ResultWarning("poor_tolerances", message) for message in omissions(fit))
    for warning in fit.warnings:
        is_input = warning.code == "uneven_input"
        yield replace(warning, message=f"{warning.message} {_WRONG_INPUT}") if is_input else warning


def is_poor(channel: FittedChannel) -> bool:
    """Tell whether the model misses a good part of a channel. White noise is independent from sample to sample."""
    if not math.isfinite(channel.rms_error):
        return False  # A failed simulation has a warning of its own.
    residuals = channel.measured - channel.simulated
    missed = float(np.mean(residuals[1:] * residuals[:-1]))
    return missed > _MOST_MISSED * channel.measured.var() or 1 - channel.explained > _MOST_UNEXPLAINED


def _share(channel: FittedChannel) -> str:
    return f"{math.floor(100 * channel.explained)} %" if channel.explained >= 0.01 else "none"


def _cannot_tell(fit: Fit, group: Sequence[FittedValue]) -> str:
    names = listed([f"`{value.name}`" for value in group])
    if len(group) == 1:
        return (
            f"The records do not determine {names}: any effect of its own is lost in the noise and in what the model "
            "misses, so it has no interval. Fix it at a known value, or add a record or a channel on which it acts."
        )
    measures_force = any(
        c.kind.dimension[0] for record in fit.records for c in record.channels if record.is_fitted
    )
    if all(value.kind.dimension[0] for value in group) and not measures_force:
        remedy = "Motion alone gives only their ratios: fix one, such as a mass that was weighed, or measure a force"
    elif any(value.address[-1] == "offset" for value in group):
        remedy = "Fix one of them: a sensor's offset can be read from a stretch at rest"
    elif all(value.address[-1] == "delay" for value in group):
        remedy = "Only the differences between delays show: fix one at 0"
    else:
        remedy = (
            "Fix one at a known value, measure another channel, or add a record with another load or input"
        )
    return (
        f"The records cannot tell {names} apart: other combinations of them fit as well, so they have no intervals. "
        f"{remedy}."
    )


def _held(value: FittedValue) -> str:
    low, high = value.bounds
    side, bound = ("lower", low) if value.value - low < high - value.value else ("upper", high)
    return (
        f"`{value.name}` sits on its {side} bound, {units.readable(bound, value.kind)}, and the records would take it "
        "further. The other values make up for that. Widen the range; or, if the bound is right, fix the value there "
        "and look for what the model lacks."
    )
