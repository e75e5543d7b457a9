"""One run in time: its problem, its metrics and their accuracy."""
