"""This package makes one run in time: its problem, its metrics and their accuracy."""
