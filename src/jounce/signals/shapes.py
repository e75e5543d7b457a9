"""The standard shapes of a road or a force, in time."""

from __future__ import annotations

import math

import numpy as np

from jounce.signals.signal import Polyline, Signal, Wave


def bump(height: float, start: float, duration: float) -> Signal:
    """Return the signal height/2 · (1 − cos 2π(t − start)/duration)."""
    return Signal((Wave(start, start + duration, height / 2, math.tau / duration, phase=-math.pi / 2),))


def ramp(height: float, start: float, duration: float) -> Signal:
    """Return a ramp, which is a step if it has no duration."""
    return Signal((Polyline(np.array([start, start + duration]), np.array([0.0, height])),))


def sine(amplitude: float, start: float, frequency: float) -> Signal:
    return Signal((Wave(start, math.inf, amplitude, math.tau * frequency),))


def sweep(
    size: float, start: float, duration: float, band: tuple[float, float], even_velocity: bool
) -> Signal:
    """Return a sine whose frequency changes linearly over `band`, in Hz. It then stays where it ended."""
    first, last = (math.tau * frequency for frequency in band)
    chirp = (last - first) / duration
    return Signal((Wave(start, start + duration, size, first, chirp, even_velocity=even_velocity),))
