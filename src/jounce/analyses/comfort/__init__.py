"""The rating of an accelerometer's log."""
