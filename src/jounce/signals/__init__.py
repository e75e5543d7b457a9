"""This package represents roads and other inputs as functions of time."""

from jounce.signals.signal import Polyline, Signal, Spline, Wave

__all__ = ["Polyline", "Signal", "Spline", "Wave"]
