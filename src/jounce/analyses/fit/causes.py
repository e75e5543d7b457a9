"""This module names the usual cause that a channel's residuals look like: a sensor's offset, scale or delay, say."""

from __future__ import annotations

import numpy as np

from jounce import units
from jounce.analyses.fit.outcome import FittedChannel
from jounce.arrays import Floats

# A cause must account for this share of the squared residuals, and for this share of the channel's variance.
_MOST, _NOTICEABLE = 0.5, 0.005
# A start is to blame if this first share of the samples holds that share of the squared residuals.
_OPENING, _IN_THE_OPENING = 0.2, 0.9


def cause(channel: FittedChannel) -> str:
    """Return a sentence on what the residuals look like, or nothing."""
    residuals, name = channel.measured - channel.simulated, f"`{channel.name}`"
    if not np.ptp(channel.simulated):
        return f"The model's {name} does not move: give the record's `inputs`, or fit its initial states."
    if (offset := _multiple(channel, np.ones(len(residuals)))) is not None:
        return f"{name} looks offset by {units.readable(offset, channel.kind)}: try `offset: fit`."
    if (excess := _multiple(channel, channel.simulated - channel.simulated.mean())) is not None:
        return f"{name} looks like {1 + excess:.3g} times the model's: check its `scale` and unit."
    if np.sum(residuals[: int(_OPENING * len(residuals))] ** 2) > _IN_THE_OPENING * np.sum(residuals**2):
        return f"{name} is missed at the start: fit the initial states, or begin the `window` later."
    return delay(channel)


def delay(channel: FittedChannel) -> str:
    """Return a sentence on the delay that the residuals look like, or nothing."""
    if (lead := _multiple(channel, np.gradient(channel.simulated) / np.gradient(channel.time))) is None:
        return ""
    size = units.readable(float(f"{abs(lead):.2g}"), units.TIME)
    return f"`{channel.name}` looks {size} {'early' if lead > 0 else 'late'}: try `delay: fit`."


def _multiple(channel: FittedChannel, shape: Floats) -> float | None:
    """Return the multiple of a shape that the residuals are, if they mostly are one."""
    residuals = channel.measured - channel.simulated
    product, squares = float(residuals @ shape), float(shape @ shape)
    least = max(_MOST * channel.rms_error**2, _NOTICEABLE * float(channel.measured.var()))
    return product / squares if product**2 > least * len(shape) * squares else None
