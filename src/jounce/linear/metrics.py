"""A frequency study's metrics are its modes, its largest gains and its expected ride."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence

import numpy as np

from jounce import units
from jounce.arrays import Floats, Mask
from jounce.errors import ResultWarning
from jounce.linear import margins, transfer
from jounce.linear.excitation import Excitation
from jounce.linear.gains import NARROWEST, peak_gains
from jounce.linear.linearize import Linear
from jounce.linear.modes import Spectrum
from jounce.measures.family import Family
from jounce.measures.ride import EXPECTED
from jounce.models.controlled import steady
from jounce.models.description import Channel, Description

UNSTABLE = ResultWarning(
    "unstable_equilibrium",
    "The equilibrium is unstable: a mode grows, so the system would never settle into these responses.",
)
UNBOUNDED = ResultWarning(
    "undamped_resonance",
    "A mode with no damping lies among the frequencies, so a response has no largest gain. "
    "A huge number stands for infinity.",
)
RENUMBERED = ResultWarning(
    "modes_renumbered",
    "A motion is too damped to oscillate. With first-order states it is then no mode, so faster modes take its number.",
)
GAIN, MODE = Family("gain", "Largest gain of {}", "."), Family("mode", "Mode {}")
FAMILIES = (GAIN, MODE, EXPECTED, *margins.FAMILIES)
_MODAL = {"frequency": units.FREQUENCY, "damped_frequency": units.FREQUENCY, "damping_ratio": units.NUMBER}


def is_metric(name: str) -> bool:
    """Tell whether a known metric belongs to a frequency study, and not to a run."""
    return any(name in family for family in FAMILIES)


def modal_metrics(found: Spectrum) -> dict[str, Floats]:
    """Return the modes' metrics, each with a value per design."""
    modes = range(found.frequency.shape[1])
    return {
        MODE.name(f"{mode + 1}.{what}"): getattr(found, what)[:, mode] for mode in modes for what in _MODAL
    }


def is_renumbered(linear: Linear, found: Spectrum) -> Mask:
    """Tell for each design whether it has modes, but fewer than the degrees of freedom that something holds."""
    count = np.isfinite(found.frequency).sum(axis=1)
    return np.asarray((count > 0) & (count < linear.freedoms - (found.real_poles == 0).sum(axis=1)))


def largest_gains(
    linear: Linear, found: Spectrum, excitation: Excitation, channels: Sequence[str]
) -> tuple[Floats, Floats]:
    """Return the largest magnitude within the study's range, or of those that it lists, and its frequency.

    Both are by design and channel.
    """
    drive = excitation.drive(linear)
    if excitation.band:
        return peak_gains(linear, found, drive, channels, excitation.band)
    sizes = np.abs(transfer.responses(linear, drive, channels, excitation.hertz))
    return sizes.max(axis=2), excitation.hertz[sizes.argmax(axis=2)]


def gain_metrics(channels: Sequence[str], gains: Floats) -> dict[str, Floats]:
    return {GAIN.name(name): gain for name, gain in zip(channels, gains.T, strict=True)}


def resonates(found: Spectrum, gains: Floats, places: Floats) -> Mask:
    """Tell for each design whether one of its largest gains lies at a mode with no damping."""
    poles = found.poles[:, None, :, 0] / math.tau
    is_at = abs(poles.imag - places[..., None]) < 10 * NARROWEST * abs(poles)
    is_undamped = abs(poles.real) < NARROWEST * abs(poles)
    return np.asarray((is_at & is_undamped & (gains[..., None] > 0)).any(axis=(1, 2)))


def modal_kinds(model: Description) -> dict[str, units.Kind]:
    modes = range(1, len(steady(model).states) // 2 + 1)
    return {MODE.name(f"{mode}.{what}"): kind for mode in modes for what, kind in _MODAL.items()}


def metric_kinds(model: Description, driven: Channel, channels: Sequence[str]) -> dict[str, units.Kind]:
    gains = {GAIN.name(name): gain_kind(model.all_channels[name].kind, driven.kind) for name in channels}
    return modal_kinds(model) | gains | (margins.KINDS if model.controllers else {})


@functools.lru_cache(maxsize=256)
def gain_kind(output: units.Kind, driven: units.Kind) -> units.Kind:
    """Return a gain's kind. Both units stay in view, as m/m, and are SI but for angles, in degrees."""
    si = "/".join(f"({unit})" if "/" in unit or "*" in unit else unit for unit in (output.si, driven.si))
    is_angle = output.si.startswith("rad")
    dimension = tuple(a - b for a, b in zip(output.dimension, driven.dimension, strict=True))
    return units.Kind("gain", si, units.pretty(si.replace("rad", "deg", is_angle)), dimension)  # type: ignore[arg-type]
