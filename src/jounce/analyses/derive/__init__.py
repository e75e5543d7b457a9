"""This analysis writes out a model's equations of motion."""
