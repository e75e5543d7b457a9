"""This analysis finds modes and frequency responses."""
