"""A run in time."""
