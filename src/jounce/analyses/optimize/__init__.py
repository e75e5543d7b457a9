"""This analysis searches for the best design."""
