"""This analysis simulates a study in time."""
