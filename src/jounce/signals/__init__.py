"""This package represents roads and other inputs as functions of time."""

from jounce.signals.signal import Polyline, Signal, Wave

__all__ = ["Polyline", "Signal", "Wave"]
