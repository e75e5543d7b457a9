"""This analysis fits a model's values to measured records."""
