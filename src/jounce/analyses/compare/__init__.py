"""This analysis compares a baseline with its variants."""
