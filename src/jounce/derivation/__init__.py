"""This package derives a model's equations of motion in a form that people can read."""
