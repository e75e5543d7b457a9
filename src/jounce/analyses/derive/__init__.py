"""A model's equations of motion."""
