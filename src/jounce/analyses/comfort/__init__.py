"""This analysis rates the ride comfort in an accelerometer's log."""
