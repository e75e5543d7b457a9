"""This analysis makes a car's setup sheet."""
